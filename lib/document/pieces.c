/* A piece travels as its kind, its marks, its line, its texts, a message's sender and its items.
 * A number takes seven bits a byte. A text is 0 for none, or its length + 1, its bytes and a NUL.
 */
#include "document/pieces.h"

#include <fi/text.h>

enum { BITS = 7, MORE = 1 << BITS, DEEPEST = 32 };

static void write_number(fi_buffer *out, uint64_t number)
{
    char *at = fi_buffer_reserve(out, sizeof number * 2);
    for (; number >= MORE; number >>= BITS)
        *at++ = (char)(number % MORE + MORE);
    *at++ = (char)number;
    out->length = (size_t)(at - out->data);
}

static void write_text(fi_buffer *out, fi_slice text)
{
    write_number(out, text.length ? text.length + 1 : 0);
    if (text.length) {
        fi_buffer_add(out, text);
        fi_buffer_byte(out, '\0');
    }
}

static void write_sender(fi_buffer *out, const fi_sender *sender)
{
    const char *const texts[] = {sender->name, sender->address, sender->handle, sender->recipients,
                                 sender->subject};
    for (size_t i = 0; i < FI_COUNT(texts); i++)
        write_text(out, fi_slice_of(texts[i]));
    write_number(out, (uint64_t)sender->time);
    write_number(out, (uint64_t)sender->other_time);
}

void fi_piece_write(fi_buffer *out, const fi_piece *piece)
{
    write_number(out, piece->kind);
    write_number(out, piece->marks);
    write_number(out, (uint64_t)piece->line);
    write_text(out, piece->text);
    write_text(out, fi_slice_of(piece->name));
    write_text(out, fi_slice_of(piece->note));
    write_text(out, fi_slice_of(piece->unstruck));
    if (piece->kind == FI_PIECE_MESSAGE)
        write_sender(out, piece->sender);
    write_number(out, piece->count);
    for (size_t i = 0; i < piece->count; i++)
        fi_piece_write(out, &piece->items[i]);
}

typedef struct {
    fi_arena *arena;
    fi_slice rest;
    size_t room; /* for more pieces */
    bool is_damaged;
} wire;

static uint64_t read_number(wire *in, uint64_t most)
{
    uint64_t number = 0;
    for (unsigned shift = 0; in->rest.length && shift < 64; shift += BITS) {
        const unsigned char byte = (unsigned char)*in->rest.data++;
        in->rest.length--;
        number |= (uint64_t)(byte % MORE) << shift;
        if (number > most)
            break;
        if (byte < MORE)
            return number;
    }
    in->is_damaged = true;
    return 0;
}

static fi_slice read_text(wire *in)
{
    const size_t size = (size_t)read_number(in, SIZE_MAX);
    const char *start = in->rest.data;
    in->is_damaged |= size && (size > in->rest.length || start[size - 1]);
    if (!size || in->is_damaged)
        return (fi_slice){"", 0};
    in->rest = fi_slice_after(in->rest, size);
    return (fi_slice){start, size - 1};
}

/* These are shown as they are, so they are made safe here. */
static const char *read_name(wire *in, char *(*make_safe)(fi_arena *, fi_slice))
{
    const fi_slice text = read_text(in);
    return text.length ? make_safe(in->arena, text) : NULL;
}

static const fi_sender *read_sender(wire *in)
{
    fi_sender *sender = FI_NEW(in->arena, fi_sender, 1);
    const char **const texts[] = {&sender->name, &sender->address, &sender->handle,
                                  &sender->recipients, &sender->subject};
    for (size_t i = 0; i < FI_COUNT(texts); i++)
        *texts[i] = read_name(in, fi_text_line);
    sender->time = (int64_t)read_number(in, UINT64_MAX);
    sender->other_time = (int64_t)read_number(in, UINT64_MAX);
    return sender;
}

static void read_piece(wire *in, fi_piece *piece, int depth)
{
    piece->kind = (unsigned char)read_number(in, FI_PIECE_FAULT);
    piece->marks = (unsigned char)read_number(in, UCHAR_MAX);
    piece->line = (int)read_number(in, INT_MAX);
    piece->text = read_text(in);
    piece->name = read_name(in, fi_text_line);
    piece->note = read_name(in, fi_text_safe);
    piece->unstruck = read_name(in, fi_text_safe);
    piece->sender = piece->kind == FI_PIECE_MESSAGE ? read_sender(in) : NULL;
    piece->count = (size_t)read_number(in, depth < DEEPEST ? in->room : 0);
    in->room -= piece->count;
    in->is_damaged |= piece->kind == FI_PIECE_MESSAGE && !piece->count;
    piece->items = piece->count ? FI_NEW(in->arena, fi_piece, piece->count) : NULL;
    for (size_t i = 0; i < piece->count && !in->is_damaged; i++)
        read_piece(in, &piece->items[i], depth + 1);
}

const fi_piece *fi_piece_read(fi_arena *arena, fi_slice bytes)
{
    wire in = {arena, bytes, .room = bytes.length};
    fi_piece *tree = FI_NEW(arena, fi_piece, 1);
    read_piece(&in, tree, 0);
    return in.is_damaged || in.rest.length ? NULL : tree;
}
