#include <fi/memory.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

extern inline char *fi_buffer_reserve(fi_buffer *buffer, size_t more);
extern inline void fi_buffer_byte(fi_buffer *buffer, char byte);

void fi_buffer_grow(fi_buffer *buffer, size_t more)
{
    const size_t needed = buffer->length + more;
    const size_t doubled = buffer->capacity ? buffer->capacity * 2 : 512;
    buffer->capacity = needed > doubled ? needed : doubled;
    buffer->data = fi_memory_resize(buffer->data, buffer->capacity, 1);
}

void fi_buffer_add(fi_buffer *buffer, fi_slice bytes)
{
    if (!bytes.length)
        return;
    memcpy(fi_buffer_reserve(buffer, bytes.length), bytes.data, bytes.length);
    buffer->length += bytes.length;
}

void fi_buffer_text(fi_buffer *buffer, const char *text)
{
    fi_buffer_add(buffer, fi_slice_of(text));
}

void fi_buffer_number(fi_buffer *buffer, long number)
{
    if (number < 0) {
        fi_buffer_print(buffer, "%ld", number);
        return;
    }
    if (number > 9)
        fi_buffer_number(buffer, number / 10);
    fi_buffer_byte(buffer, (char)('0' + number % 10));
}

void fi_buffer_vprint(fi_buffer *buffer, const char *pattern, va_list values)
{
    if (!strcmp(pattern, "%s")) {
        fi_buffer_text(buffer, va_arg(values, const char *));
        return;
    }
    va_list again;
    va_copy(again, values);
    char *end = fi_buffer_reserve(buffer, 128);
    size_t room = buffer->capacity - buffer->length;
    int printed = vsnprintf(end, room, pattern, values);
    size_t length = printed < 0 ? 0 : (size_t)printed;
    if (length >= room)
        vsnprintf(fi_buffer_reserve(buffer, length + 1), length + 1, pattern, again);
    buffer->length += length;
    va_end(again);
}

void fi_buffer_print(fi_buffer *buffer, const char *pattern, ...)
{
    va_list values;
    va_start(values, pattern);
    fi_buffer_vprint(buffer, pattern, values);
    va_end(values);
}

fi_slice fi_buffer_slice(const fi_buffer *buffer)
{
    return (fi_slice){buffer->data ? buffer->data : "", buffer->length};
}

char *fi_buffer_finish(fi_buffer *buffer, fi_arena *arena)
{
    char *text = fi_arena_copy(arena, fi_buffer_slice(buffer));
    fi_buffer_release(buffer);
    return text;
}

void fi_buffer_release(fi_buffer *buffer)
{
    free(buffer->data);
    *buffer = (fi_buffer){0};
}
