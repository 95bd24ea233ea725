/* The commitment and the seals, as fi-draft(5) defines them. Both hash values and not their layout,
 * so a file stays sound when a mail program or an editor changes its white space. */
#include "rooms/log/private.h"

#include <jansson.h>
#include <sodium.h>

enum { COMMITMENT_DIGITS = 64, SEAL_DIGITS = 16 };

static void add_count(fi_buffer *out, char tag, size_t count)
{
    const char bytes[] = {tag, (char)(count >> 24), (char)(count >> 16), (char)(count >> 8),
                          (char)count};
    fi_buffer_add(out, (fi_slice){bytes, sizeof bytes});
}

static void add_text(fi_buffer *out, const char *text)
{
    fi_slice bytes = fi_slice_of(text);
    add_count(out, 't', bytes.length);
    fi_buffer_add(out, bytes);
}

static void add_node(fi_buffer *out, const fi_node *node)
{
    static const char tags[] = {[FI_NODE_NULL] = 'n', [FI_NODE_LIST] = 'l', [FI_NODE_MAP] = 'm'};
    if (node->kind == FI_NODE_TEXT) {
        add_text(out, node->text);
        return;
    }
    add_count(out, tags[node->kind], node->count);
    for (size_t i = 0; i < node->count; i++) {
        if (node->kind == FI_NODE_MAP)
            add_text(out, node->items[i].key);
        add_node(out, &node->items[i]);
    }
}

const char *fi_sha256_digits(fi_arena *arena, fi_slice bytes, size_t digits)
{
    unsigned char hash[crypto_hash_sha256_BYTES];
    crypto_hash_sha256(hash, (const unsigned char *)bytes.data, bytes.length);
    return sodium_bin2hex(FI_NEW(arena, char, digits + 1), digits + 1, hash, digits / 2);
}

/* Releases `bytes`. */
static const char *digest(fi_arena *arena, fi_buffer *bytes, size_t digits)
{
    const char *text = fi_sha256_digits(arena, fi_buffer_slice(bytes), digits);
    fi_buffer_release(bytes);
    return text;
}

const char *fi_room_commit_to(fi_arena *arena, const fi_node *value)
{
    fi_buffer bytes = {0};
    add_node(&bytes, value);
    return digest(arena, &bytes, COMMITMENT_DIGITS);
}

const char *fi_room_next_seal(const fi_room *room, const json_t *action)
{
    fi_buffer bytes = {0};
    fi_buffer_text(&bytes, room->seal);
    fi_json_write(&bytes, action);
    return digest(room->arena, &bytes, SEAL_DIGITS);
}

const char *fi_room_seal_of_line(const fi_room *room, fi_slice line)
{
    fi_slice_chop(&line, ",");
    if (!fi_slice_chop(&line, "\"}") || line.length < SEAL_DIGITS)
        return NULL;
    const fi_slice given = fi_slice_after(line, line.length - SEAL_DIGITS);
    line.length -= SEAL_DIGITS;
    if (!fi_slice_chop(&line, ",\"seal\":\""))
        return NULL;
    fi_buffer bytes = {0};
    fi_buffer_text(&bytes, room->seal);
    fi_buffer_add(&bytes, line);
    fi_buffer_byte(&bytes, '}');
    const char *seal = digest(room->arena, &bytes, SEAL_DIGITS);
    return fi_slice_is(given, seal) ? seal : NULL;
}
