/* Parsed trees in the cache: each node as a `packed_node`, its key, its text and then its items. */
#include "base/core/cache.h"
#include "base/core/inputs.h"
#include "base/document/document.h"

#include <string.h>

/* The sizes count a text's closing zero, so that 0 stands for none. */
typedef struct {
    uint32_t kind, line, key_size, text_size, count;
} packed_node;

static uint32_t size_of(const char *text)
{
    return text ? (uint32_t)strlen(text) + 1 : 0;
}

static void pack(fi_buffer *out, const fi_node *node)
{
    const packed_node head = {node->kind, (uint32_t)node->line, size_of(node->key),
                              size_of(node->text), (uint32_t)node->count};
    fi_buffer_add(out, (fi_slice){(const char *)&head, sizeof head});
    fi_buffer_add(out, (fi_slice){node->key, head.key_size});
    fi_buffer_add(out, (fi_slice){node->text, head.text_size});
    for (size_t i = 0; i < node->count; i++)
        pack(out, &node->items[i]);
}

/* The bytes are what pack() wrote, as the cache has checked. Returns where the node's end. */
static const char *unpack(fi_arena *arena, const char *bytes, fi_node *node)
{
    packed_node head;
    memcpy(&head, bytes, sizeof head);
    const char *key = bytes + sizeof head, *text = key + head.key_size;
    fi_node *items = head.count ? FI_NEW(arena, fi_node, head.count) : NULL;
    *node = (fi_node){.kind = (fi_node_kind)head.kind,
                      .line = (int)head.line,
                      .key = head.key_size ? key : NULL,
                      .text = head.text_size ? text : NULL,
                      .items = items,
                      .count = head.count};
    bytes = text + head.text_size;
    for (size_t i = 0; i < head.count; i++)
        bytes = unpack(arena, bytes, &items[i]);
    return bytes;
}

const fi_node *fi_document_load_cached(fi_document *document, size_t limit, const char *what)
{
    /* One command reads several, and two that shared a slot would push each other out. */
    static const fi_cache_kind trees = {"tree", 1024};
    const fi_cache_place place = fi_cache_find(document->arena, trees, document->file, limit);
    const fi_slice copy = fi_cache_read(document->arena, &place);
    if (copy.length) {
        fi_node *root = FI_NEW(document->arena, fi_node, 1);
        unpack(document->arena, copy.data, root);
        fi_inputs_add(document->file);
        return root;
    }
    const fi_node *root = fi_document_load(document, limit, what);
    if (root && fi_cache_prepare(&place)) {
        fi_buffer packed = {0};
        pack(&packed, root);
        fi_cache_write(&place, fi_buffer_slice(&packed));
        fi_buffer_release(&packed);
    }
    return root;
}
