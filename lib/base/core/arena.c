#include <fi/memory.h>

#include <stdalign.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A sanitizer sees an overrun only if each allocation is a block of its own. */
#ifdef FI_SANITIZE
enum { BLOCK_SIZE = 0, ALIGNMENT = 1 };
#else
enum { BLOCK_SIZE = 64 << 10, ALIGNMENT = alignof(max_align_t) };
#endif

struct fi_arena_block {
    struct fi_arena_block *previous;
    size_t size;
    alignas(max_align_t) char bytes[];
};

static void (*exhaustion_handler)(void);

void fi_memory_on_exhaustion(void (*handler)(void))
{
    exhaustion_handler = handler;
}

static _Noreturn void give_up(void)
{
    if (exhaustion_handler)
        exhaustion_handler();
    abort();
}

static size_t checked_size(size_t count, size_t size)
{
    size_t total = 0;
    if (__builtin_mul_overflow(count, size, &total) || total > SIZE_MAX / 2)
        give_up();
    return total;
}

void *fi_memory_resize(void *memory, size_t count, size_t size)
{
    size_t total = checked_size(count, size);
    void *resized = realloc(memory, total ? total : 1);
    if (!resized)
        give_up();
    return resized;
}

static struct fi_arena_block *new_block(size_t size, struct fi_arena_block *previous)
{
    struct fi_arena_block *block = fi_memory_resize(NULL, 1, sizeof *block + size);
    block->previous = previous;
    block->size = size;
    return block;
}

static void *take(fi_arena *arena, size_t size, size_t alignment)
{
    size_t start = (arena->used + alignment - 1) & ~(alignment - 1);
    if (arena->block && size > BLOCK_SIZE / 4) {
        /* A large piece goes behind the current block, whose free space stays in use. */
        arena->block->previous = new_block(size, arena->block->previous);
        return arena->block->previous->bytes;
    }
    if (!arena->block || start + size > arena->block->size) {
        arena->block = new_block(size > BLOCK_SIZE ? size : BLOCK_SIZE, arena->block);
        start = 0;
    }
    arena->used = start + size;
    return arena->block->bytes + start;
}

void *fi_arena_alloc(fi_arena *arena, size_t count, size_t size)
{
    size_t total = checked_size(count, size);
    return memset(take(arena, total, ALIGNMENT), 0, total);
}

char *fi_arena_copy(fi_arena *arena, fi_slice text)
{
    char *copy = take(arena, text.length + 1, 1);
    if (text.length)
        memcpy(copy, text.data, text.length);
    copy[text.length] = '\0';
    return copy;
}

char *fi_arena_vprint(fi_arena *arena, const char *pattern, va_list values)
{
    fi_buffer text = {0};
    fi_buffer_vprint(&text, pattern, values);
    return fi_buffer_finish(&text, arena);
}

char *fi_arena_print(fi_arena *arena, const char *pattern, ...)
{
    va_list values;
    va_start(values, pattern);
    char *text = fi_arena_vprint(arena, pattern, values);
    va_end(values);
    return text;
}

extern inline void *fi_arena_extend(fi_arena *arena, void *items, size_t count, size_t size);

void *fi_arena_double(fi_arena *arena, void *items, size_t count, size_t size)
{
    const size_t held = count * size, wanted = checked_size(count > 2 ? count * 2 : 4, size);
    /* What was taken last can grow where it is. */
    if (count && arena->block && (char *)items + held == arena->block->bytes + arena->used &&
        arena->used - held + wanted <= arena->block->size) {
        arena->used += wanted - held;
        return items;
    }
    void *larger = take(arena, wanted, ALIGNMENT);
    return count ? memcpy(larger, items, held) : larger;
}

static void free_blocks(struct fi_arena_block *block)
{
    while (block) {
        struct fi_arena_block *previous = block->previous;
        free(block);
        block = previous;
    }
}

void fi_arena_reset(fi_arena *arena)
{
    if (!arena->block || arena->block->size != BLOCK_SIZE) {
        fi_arena_release(arena);
        return;
    }
    free_blocks(arena->block->previous);
    arena->block->previous = NULL;
    arena->used = 0;
}

void fi_arena_release(fi_arena *arena)
{
    free_blocks(arena->block);
    *arena = (fi_arena){0};
}
