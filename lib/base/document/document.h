/* YAML and JSON as one tree whose nodes know their lines.
 *
 * A document remembers its first fault. After one, the readers below return their fallbacks, so a
 * loader reads straight through and looks at `failed` once. Everything lives in the arena. */
#ifndef FI_DOCUMENT_DOCUMENT_H
#define FI_DOCUMENT_DOCUMENT_H

#include <fi/memory.h>

#define FI_SET_TOO_LARGE "over the limit of 50,000 cards a card set"

typedef enum { FI_NODE_NULL, FI_NODE_TEXT, FI_NODE_LIST, FI_NODE_MAP } fi_node_kind;

typedef struct fi_node {
    fi_node_kind kind;
    int line;
    const char *key;  /* its key in a map, otherwise NULL */
    const char *text; /* of FI_NODE_TEXT, numbers and booleans too; safe for a terminal */
    const struct fi_node *items;
    size_t count;
    /* Offsets in the text, if the document `wants_offsets`: where its key starts (or its value, in
     * a list), where its value starts, and where that ends. */
    unsigned start, value_start, end;
} fi_node;

typedef struct {
    fi_arena *arena;
    const char *file;
    fi_error *error; /* the caller's; filled as "FILE:LINE: cause" */
    bool failed;
    int failed_line;
    const char *cause; /* the message without its place */
    bool is_card_set;  /* so that too many cards are refused before they fill the memory */
    bool wants_offsets;
    struct json_t **json; /* if set, gets a new reference to the value of a JSON text */
} fi_document;

/* Each returns the root, or NULL on a fault. Nesting and YAML aliases are bounded. */
const fi_node *fi_document_parse_yaml(fi_document *document, fi_slice text);
const fi_node *fi_document_parse_json(fi_document *document, fi_slice text);
/* The text without a code fence around it, // lines above it, or no-break spaces where YAML needs
 * plain ones. The result is `text` itself or lives in `arena`. */
fi_slice fi_document_unpaste(fi_arena *arena, fi_slice text);
/* Reads `document->file` in any encoding that fi_text_decode() knows, as JSON if it is named so
 * and as YAML otherwise. `limit` and `what` are as for fi_file_read(). */
const fi_node *fi_document_load(fi_document *document, size_t limit, const char *what);
/* The same through the cache, and without offsets: for the large files of a game or a set. */
const fi_node *fi_document_load_cached(fi_document *document, size_t limit, const char *what);

/* Records a fault, unless there is one already. Returns false. */
bool fi_document_fail(fi_document *document, int line, const char *pattern, ...) FI_PRINTF(3, 4);

/* The value under `key`, or NULL if it is absent or null, or if `map` is NULL or no map. */
const fi_node *fi_node_get(const fi_node *map, const char *key);

/* The readers take NULL for an absent value, and record a fault for one of the wrong kind. */

/* Whether `node` is a map that has only `keys` (separated by spaces), each at most once. */
bool fi_read_map(fi_document *document, const fi_node *node, const char *keys);
/* The number of items in `node->items`. */
size_t fi_read_list(fi_document *document, const fi_node *node);
const char *fi_read_text(fi_document *document, const fi_node *node, const char *fallback);
/* With `max` FI_UNLIMITED, the word "unlimited" is accepted too. */
int fi_read_number(fi_document *document, const fi_node *node, int min, int max, int fallback);
bool fi_read_flag(fi_document *document, const fi_node *node, bool fallback);
/* The position of the value among `words` (separated by spaces). */
int fi_read_choice(fi_document *document, const fi_node *node, const char *words, int fallback);
/* A list of texts; one text counts as a list of one. */
fi_names fi_read_names(fi_document *document, const fi_node *node);
/* Sets `texts` from `key` and `key`_fr of `map`, leaving alone what is absent. */
void fi_read_translated(fi_document *document, const fi_node *map, const char *key,
                        const char *texts[FI_LANGUAGES]);
/* Refuses a `version` in `map` that is above `newest`. */
void fi_read_version(fi_document *document, const fi_node *map, int newest);

/* Appends `text` as a YAML scalar that any reader takes for that text, in a block or in a flow. */
void fi_yaml_write_text(fi_buffer *out, const char *text);

/* Jansson values, each a new reference. */
struct json_t;
/* A string, with invalid bytes replaced; null for NULL. */
struct json_t *fi_json_text(const char *text);
struct json_t *fi_json_names(const fi_names *names);
/* A parsed tree, every scalar as a string, which the readers of document.h take back. */
struct json_t *fi_json_node(const fi_node *node);
/* Appends `value` with no white space. */
void fi_json_write(fi_buffer *out, const struct json_t *value);
/* The same with a line feed, and it drops the reference. */
void fi_json_write_line(fi_buffer *out, struct json_t *value);

#endif
