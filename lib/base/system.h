/* What POSIX has no call for. */
#ifndef FI_BASE_SYSTEM_H
#define FI_BASE_SYSTEM_H

#include <fi/memory.h>

/* The folder of the running program, or NULL if the system does not tell. */
const char *fi_program_folder(fi_arena *arena);

#endif
