/* The commitment and the seals, as fi-draft(5) defines them. Both hash values and not their layout,
 * so a file stays sound when a mail program or an editor changes its white space. */
#include "document/log.h"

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

/* Releases `bytes`. */
static const char *digest(fi_arena *arena, fi_buffer *bytes, size_t digits)
{
    unsigned char hash[crypto_hash_sha256_BYTES];
    crypto_hash_sha256(hash, (const unsigned char *)bytes->data, bytes->length);
    fi_buffer_release(bytes);
    return sodium_bin2hex(FI_NEW(arena, char, digits + 1), digits + 1, hash, digits / 2);
}

const char *fi_log_commit_to(fi_arena *arena, const fi_node *value)
{
    fi_buffer bytes = {0};
    add_node(&bytes, value);
    return digest(arena, &bytes, COMMITMENT_DIGITS);
}

void fi_log_append(fi_log *log, json_t *event)
{
    fi_buffer bytes = {0};
    fi_buffer_text(&bytes, log->seal);
    fi_json_write_line(&bytes, json_incref(event));
    bytes.length--; /* its line feed */
    log->seal = digest(log->arena, &bytes, SEAL_DIGITS);
    if (!log->replayed.length) {
        json_object_set_new(event, "seal", json_string(log->seal));
        fi_json_write_line(&bytes, json_incref(event));
        log->replayed = fi_slice_trim(fi_slice_of(fi_buffer_finish(&bytes, log->arena)));
    }
    FI_PUSH(log->arena, log->events, log->count) = log->replayed;
    log->replayed = (fi_slice){0};
    json_decref(event);
}
