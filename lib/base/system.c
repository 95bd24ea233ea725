#include "base/system.h"

#include <fi/file.h>

#include <unistd.h>

const char *fi_program_folder(fi_arena *arena)
{
    char program[PATH_MAX];
    ssize_t length = readlink("/proc/self/exe", program, sizeof program);
    return length > 0
               ? fi_path_folder(arena, fi_arena_copy(arena, (fi_slice){program, (size_t)length}))
               : NULL;
}
