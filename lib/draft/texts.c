/* The cards' texts. They are much of a file and no pick needs them, so they have a line of their
 * own, which is parsed only on demand and is tied to the setup by its hash. */
#include "base/find.h"
#include "base/language.h"
#include "draft/private.h"

#include <jansson.h>
#include <string.h>

static const char line_start[] = "\n\"texts\":";

static void set_translated(json_t *map, const char *key, const char *french_key,
                           const char *const texts[FI_LANGUAGES])
{
    if (texts[FI_ENGLISH])
        json_object_set_new(map, key, fi_json_text(texts[FI_ENGLISH]));
    if (texts[FI_FRENCH])
        json_object_set_new(map, french_key, fi_json_text(texts[FI_FRENCH]));
}

const char *fi_draft_write_texts(fi_arena *arena, const fi_tally *pool)
{
    json_t *list = json_array();
    for (size_t i = 0; i < pool->count; i++) {
        json_t *map = json_object();
        set_translated(map, "text", "text_fr", pool->items[i].card->text);
        set_translated(map, "summary", "summary_fr", pool->items[i].card->summary);
        json_array_append_new(list, map);
    }
    fi_buffer out = {0};
    fi_draft_write_json(&out, list);
    json_decref(list);
    return fi_buffer_finish(&out, arena);
}

fi_slice fi_draft_set_texts_aside(fi_draft *draft, fi_slice text)
{
    const char *start = fi_slice_find(text, fi_slice_of(line_start));
    if (!start)
        return text;
    size_t before = (size_t)(start - text.data) + strlen(line_start);
    fi_slice rest = fi_slice_after(text, before);
    fi_slice line;
    if (!fi_slice_next(&rest, '\n', &line) || !fi_slice_chop(&line, ",") ||
        !fi_slice_ends_with_any(line, "]"))
        return text;
    draft->unread_texts = line;
    fi_buffer others = {0};
    fi_buffer_add(&others, fi_slice_part(text, 0, before));
    fi_buffer_text(&others, "null");
    fi_buffer_add(&others, fi_slice_after(text, before + line.length));
    size_t length = others.length;
    return (fi_slice){fi_buffer_finish(&others, draft->arena), length};
}

void fi_draft_read_texts(fi_document *document, const fi_draft_state *state, const fi_node *list)
{
    for (size_t i = 0; i < fi_read_list(document, list) && i < state->cards.count; i++) {
        fi_card *card = &state->format->set->cards[state->cards.items[i].card->index];
        fi_read_translated(document, &list->items[i], "text", card->text);
        fi_read_translated(document, &list->items[i], "summary", card->summary);
    }
}

/* Parses the texts if they are unread, and gives them to the cards. NULL on a fault. */
static const fi_node *give_texts(const fi_draft *draft, fi_error *error)
{
    fi_error unreadable;
    fi_document document = {.arena = draft->arena, .file = draft->log.path, .error = &unreadable};
    const fi_node *texts = draft->unread_texts.length
                               ? fi_document_parse_json(&document, draft->unread_texts)
                               : draft->texts;
    if (!texts || strcmp(fi_log_commit_to(draft->arena, texts), draft->texts_hash) != 0) {
        fi_fail(error, _("%s: the cards' texts are not those of the commitment"), draft->log.path);
        return NULL;
    }
    fi_draft_read_texts(&document, &draft->state, texts);
    return !document.failed || fi_fail(error, "%s", unreadable.message) ? texts : NULL;
}

bool fi_draft_lend_texts(const fi_draft *draft, fi_error *error)
{
    return give_texts(draft, error);
}

bool fi_draft_load_texts(fi_draft *draft, fi_error *error)
{
    draft->texts = give_texts(draft, error);
    draft->unread_texts = (fi_slice){0};
    return draft->texts;
}
