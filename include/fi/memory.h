/* Arenas own loaded data, buffers build text, and an index finds things by name.
 * All three start zeroed: `fi_arena arena = {0};`. Allocation never returns NULL.
 * Each is for one thread at a time, though any may read what is in an arena. */
#ifndef FI_MEMORY_H
#define FI_MEMORY_H

#include <fi/base.h>

#include <stdint.h>

/* Sets the process's handler for exhausted memory. It must not return; without one, abort() is
 * called. Set it before any thread starts. */
void fi_memory_on_exhaustion(void (*handler)(void));
/* realloc() of `count` items that goes to that handler on failure. The caller frees the result. */
void *fi_memory_resize(void *memory, size_t count, size_t size);

typedef struct {
    struct fi_arena_block *block;
    size_t used;
} fi_arena;

/* Zeroed memory that lives until the arena is reset or released. */
void *fi_arena_alloc(fi_arena *arena, size_t count, size_t size);
char *fi_arena_copy(fi_arena *arena, fi_slice text);
char *fi_arena_print(fi_arena *arena, const char *pattern, ...) FI_PRINTF(2, 3);
char *fi_arena_vprint(fi_arena *arena, const char *pattern, va_list values) FI_PRINTF(2, 0);
/* The items or a copy, with room for as many again, and for four at least. */
void *fi_arena_double(fi_arena *arena, void *items, size_t count, size_t size);

/* Returns `items` or a larger copy, with room for one more. See FI_PUSH. */
inline void *fi_arena_extend(fi_arena *arena, void *items, size_t count, size_t size)
{
    const bool is_full = !count || (count >= 4 && !(count & (count - 1)));
    return is_full ? fi_arena_double(arena, items, count, size) : items;
}

/* Both end the life of everything in the arena; a reset keeps some memory for the next use. */
void fi_arena_reset(fi_arena *arena);
void fi_arena_release(fi_arena *arena);

#define FI_NEW(arena, type, count) ((type *)fi_arena_alloc(arena, count, sizeof(type)))

/* The new last item of a growing array, to assign to. Its capacity follows from its count, so the
 * array must have begun as NULL and grown by FI_PUSH alone. Pointers into it do not survive. */
#define FI_PUSH(arena, items, count)                                                               \
    (*((items) = fi_arena_extend(arena, items, count, sizeof *(items)), &(items)[(count)++]))

/* Bytes on the heap, owned by the buffer until fi_buffer_release(). */
typedef struct {
    char *data;
    size_t length, capacity;
} fi_buffer;

void fi_buffer_grow(fi_buffer *buffer, size_t more);

/* Room for `more` bytes after the contents; the caller then adds to `length`. */
inline char *fi_buffer_reserve(fi_buffer *buffer, size_t more)
{
    if (!buffer->data || buffer->capacity - buffer->length < more)
        fi_buffer_grow(buffer, more);
    return buffer->data + buffer->length;
}

inline void fi_buffer_byte(fi_buffer *buffer, char byte)
{
    *fi_buffer_reserve(buffer, 1) = byte;
    buffer->length++;
}

void fi_buffer_add(fi_buffer *buffer, fi_slice bytes);
void fi_buffer_text(fi_buffer *buffer, const char *text);
void fi_buffer_number(fi_buffer *buffer, long number);
void fi_buffer_print(fi_buffer *buffer, const char *pattern, ...) FI_PRINTF(2, 3);
void fi_buffer_vprint(fi_buffer *buffer, const char *pattern, va_list values) FI_PRINTF(2, 0);
/* The contents, valid until the buffer next changes. */
fi_slice fi_buffer_slice(const fi_buffer *buffer);
/* Moves the contents into `arena` as a C string and releases the buffer. */
char *fi_buffer_finish(fi_buffer *buffer, fi_arena *arena);
void fi_buffer_release(fi_buffer *buffer);

/* A hash table in an arena. It borrows its keys and values. */
typedef struct {
    struct fi_index_slot *slots;
    size_t count, capacity;
} fi_index;

/* Makes room for `count` keys at once. */
void fi_index_reserve(fi_index *index, fi_arena *arena, size_t count);
/* Adds `value` and returns NULL, or returns the value already under `key` and changes nothing. */
const void *fi_index_add(fi_index *index, fi_arena *arena, fi_slice key, const void *value);
const void *fi_index_find(const fi_index *index, fi_slice key);
/* A value that may be changed: `size` bytes, zeroed at first, under a copy of `key`. An index that
 * is filled this way must be read this way too. */
void *fi_index_slot(fi_index *index, fi_arena *arena, fi_slice key, size_t size);

/* A list of borrowed strings. */
typedef struct {
    const char **items;
    size_t count;
} fi_names;

void fi_names_add(fi_names *names, fi_arena *arena, const char *name);
bool fi_names_has(const fi_names *names, const char *name);
char *fi_names_join(const fi_names *names, fi_arena *arena, const char *separator);
/* The trimmed pieces of `text` that are not empty, copied into `arena`. */
fi_names fi_names_split(fi_arena *arena, const char *text, char separator);

#endif
