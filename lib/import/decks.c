/* The XML decks of Cockatrice, OCTGN, Lackey and Magic Online. Each becomes a JSON list with every
 * card on the line that it had, and the readers then judge the names of its zones. */
#include "base/language.h"
#include "import/unpack.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    fi_arena arena;
    fi_buffer json, text;
    int line;
    size_t cards;
    const char *root, *zone, *name, *count, *title, *notes;
} deck;

static const char *first_attribute(fi_markup *markup, const char *names)
{
    deck *own = markup->data;
    const fi_names all = fi_names_split(&own->arena, names, ' ');
    for (size_t i = 0; i < all.count; i++)
        if (fi_markup_attribute(markup, all.items[i]).length)
            return fi_arena_copy(&own->arena, fi_markup_attribute(markup, all.items[i]));
    return NULL;
}

static void write_key(deck *own, const char *before, const char *key, const char *value)
{
    fi_buffer_print(&own->json, "%s\"%s\":", before, key);
    fi_json_write_line(&own->json, fi_json_text(value ? value : ""));
    own->json.length--; /* its line feed */
}

static void open_element(fi_markup *markup, const char *name)
{
    deck *own = markup->data;
    own->text.length = 0;
    if (!own->root) {
        own->root = fi_arena_copy(&own->arena, fi_slice_of(name));
        markup->skip = !fi_name_is_among(name, "deck Deck cockatrice_deck");
    } else if (fi_name_is_among(name, "zone superzone section")) {
        own->zone = first_attribute(markup, "name");
    } else if (fi_name_is_among(name, "card Cards")) {
        own->name = first_attribute(markup, "name Name");
        own->count = first_attribute(markup, "number qty Quantity count quantity");
        if (fi_markup_attribute(markup, "Sideboard").length)
            own->zone =
                fi_slice_is(fi_markup_attribute(markup, "Sideboard"), "true") ? "reserves" : "main";
    }
}

static void take_text(fi_markup *markup, fi_slice text)
{
    fi_buffer_add(&((deck *)markup->data)->text, text);
}

static void close_element(fi_markup *markup, const char *name)
{
    deck *own = markup->data;
    const char *text = fi_arena_copy(&own->arena, fi_slice_trim(fi_buffer_slice(&own->text)));
    own->text.length = 0;
    if (!strcmp(name, "name")) {
        own->name = text;
    } else if (!strcmp(name, "deckname")) {
        own->title = text;
    } else if (fi_name_is_among(name, "comments notes")) {
        own->notes = text;
    } else if (fi_name_is_among(name, "card Cards") && own->json.length <= FI_MAX_LIST_BYTES) {
        for (; own->line < fi_markup_line(markup); own->line++)
            fi_buffer_text(&own->json, "\n ");
        write_key(own, own->cards++ ? ",{" : "{", "name", own->name ? own->name : text);
        write_key(own, ",", "count", own->count ? own->count : "1");
        write_key(own, ",", "zone", own->zone);
        fi_buffer_byte(&own->json, '}');
    }
}

void fi_unpack_xml(fi_unpacker *unpacker, fi_part part, fi_slice bytes)
{
    deck own = {.line = 1};
    fi_buffer_text(&own.json, "{\"cards\":[");
    const char *fault =
        fi_markup_read((fi_markup){open_element, close_element, take_text, .data = &own},
                       &own.arena, bytes, false);
    write_key(&own, "],", "name", own.title);
    write_key(&own, ",", "notes", own.notes);
    fi_buffer_text(&own.json, "}\n");
    if (!fault && !strcmp(own.root, "document"))
        fi_unpack_open_document(unpacker, part, bytes);
    else if (fault || !own.cards)
        fi_unpack_fail(unpacker, part,
                       fault ? fault
                             : _("this XML holds no deck of Cockatrice, OCTGN or Lackey; export "
                                 "the list as text"));
    else
        fi_unpack_add(unpacker, part, fi_buffer_slice(&own.json));
    fi_buffer_release(&own.json);
    fi_buffer_release(&own.text);
    fi_arena_release(&own.arena);
}
