/* The official game as the files of a set. Their values are written as JSON, which is YAML too. */
#include "cards/sets/read.h"
#include "cards/sync/private.h"

#include <jansson.h>

/* A list has an item a line, and an empty one is left out. It drops the reference. */
static void write_file(fi_sync *sync, int file, json_t *map)
{
    fi_buffer out = {0};
    fi_buffer_print(&out, "# Written by fi-sync, which replaces this folder whole.\nversion: %d",
                    FI_SYNC_VERSION);
    for (void *at = json_object_iter(map); at; at = json_object_iter_next(map, at)) {
        const json_t *value = json_object_iter_value(at);
        if (!json_is_array(value)) {
            fi_buffer_print(&out, "\n%s: ", json_object_iter_key(at));
            fi_json_write(&out, value);
        } else if (json_array_size(value)) {
            fi_buffer_print(&out, "\n%s:", json_object_iter_key(at));
        }
        for (size_t i = 0; i < json_array_size(value); i++) {
            fi_buffer_text(&out, "\n- ");
            fi_json_write(&out, json_array_get(value, i));
        }
    }
    fi_buffer_byte(&out, '\n');
    sync->files[file] = fi_slice_of(fi_buffer_finish(&out, sync->arena));
    json_decref(map);
}

/* Only those that differ from the game's. A rarity without a limit would read as unlimited. */
static json_t *terms_json(const fi_terms *terms, const fi_terms *known, bool need_copies)
{
    json_t *list = json_array();
    for (size_t i = 0; i < terms->count; i++) {
        const fi_term *term = &terms->items[i];
        if (i < known->count ? term->copies == known->items[i].copies
                             : need_copies && term->copies == FI_UNKNOWN)
            continue;
        const char letter[] = {term->letter, '\0'};
        json_array_append_new(list,
                              json_pack("{ss ss ss* ss* so* so* so*}", "id", term->id, "name",
                                        term->name[FI_ENGLISH], "name_fr", term->name[FI_FRENCH],
                                        "letter", *letter ? letter : NULL, "deployed",
                                        term->deployed ? json_true() : NULL, "armed",
                                        term->armed ? json_true() : NULL, "copies",
                                        need_copies ? json_integer(term->copies) : NULL));
    }
    return list;
}

static json_t *row_json(const fi_cardset *set, const fi_card *card, const fi_names *columns)
{
    json_t *facts = fi_json_card_facts(set, card);
    json_t *row = json_array();
    for (size_t i = 0; i < columns->count; i++) {
        json_t *fact = json_object_get(facts, columns->items[i]);
        json_array_append(row, fact ? fact : json_null());
    }
    json_decref(facts);
    return row;
}

static void write_cards(fi_sync *sync)
{
    const fi_cardset *set = &sync->set;
    const fi_cardset *game = sync->game;
    const fi_names columns = fi_names_split(sync->arena,
                                            "name name_fr faction type rarity cost income weapons "
                                            "durability keywords tags uuid former_names namesakes",
                                            ' ');
    json_t *rows = json_array();
    json_t *texts = json_array();
    for (const fi_card *card = set->cards; card < FI_END(set->cards, set->count); card++) {
        json_array_append_new(rows, row_json(set, card, &columns));
        json_array_append_new(texts,
                              json_pack("{ss ss* ss*}", "name", card->name[FI_ENGLISH], "text",
                                        card->text[FI_ENGLISH], "text_fr", card->text[FI_FRENCH]));
    }
    const char *title = fi_arena_print(sync->arena, "Official %s cards", game->game_title);
    write_file(sync, FI_SET_FILE,
               json_pack("{ss ss ss ss so sb so so so so so}", "name", game->name, "title", title,
                         "game", game->game, "date", sync->ledger.date, "source",
                         fi_json_text(sync->ledger.source), "complete", set->complete, "factions",
                         terms_json(&set->factions, &game->factions, false), "types",
                         terms_json(&set->types, &game->types, false), "rarities",
                         terms_json(&set->rarities, &game->rarities, true), "columns",
                         fi_json_names(&columns), "cards", rows));
    write_file(sync, FI_TEXTS_FILE, json_pack("{so}", "cards", texts));
}

static json_t *entries_json(const fi_rules *entries)
{
    json_t *list = json_array();
    for (const fi_rule *rule = entries->items; rule < FI_END(entries->items, entries->count);
         rule++)
        json_array_append_new(
            list, json_pack("{ss ss* ss* ss* ss* so* so* ss* ss*}", "id", rule->id, "title",
                            rule->title[FI_ENGLISH], "title_fr", rule->title[FI_FRENCH], "date",
                            rule->date, "keyword", rule->keyword, "cards",
                            rule->cards.count ? fi_json_names(&rule->cards) : NULL, "tags",
                            rule->tags.count ? fi_json_names(&rule->tags) : NULL, "text",
                            rule->text[FI_ENGLISH], "text_fr", rule->text[FI_FRENCH]));
    return list;
}

void fi_sync_write_set(fi_sync *sync)
{
    write_cards(sync);
    for (int kind = 0; kind < FI_RULE_KINDS; kind++)
        if (sync->entries[kind].count)
            write_file(sync, kind,
                       json_pack("{so}", "entries", entries_json(&sync->entries[kind])));
    if (json_array_size(sync->arsenals))
        write_file(sync, FI_ARSENALS_FILE, json_pack("{sO}", "arsenals", sync->arsenals));
}

void fi_sync_write_ledger(fi_sync *sync)
{
    const fi_ledger *ledger = &sync->ledger;
    json_t *withdrawn = json_array();
    json_t *pictures = json_array();
    for (size_t i = 0; i < ledger->withdrawn_count; i++)
        json_array_append_new(withdrawn,
                              json_pack("{ss so}", "uuid", ledger->withdrawn[i].uuid, "names",
                                        fi_json_names(&ledger->withdrawn[i].former_names)));
    for (size_t i = 0; i < ledger->picture_count; i++) {
        const fi_picture *picture = &ledger->pictures[i];
        json_array_append_new(pictures, json_pack("{ss ss ss* ss*}", "path", picture->path, "stamp",
                                                  picture->stamp, "etag", picture->validators.etag,
                                                  "last_modified", picture->validators.modified));
    }
    write_file(sync, FI_LEDGER_FILE,
               json_pack("{so ss so so}", "source", fi_json_text(ledger->source), "date",
                         ledger->date, "withdrawn", withdrawn, "pictures", pictures));
}
