/* A list as CSV, YAML or JSON. */
#include "base/document/document.h"
#include "base/text/csv.h"
#include "lists/read/line.h"
#include "lists/write/writer.h"

#include <jansson.h>
#include <string.h>
#include <strings.h>

fi_entries fi_list_merged(fi_arena *arena, const fi_list *list, fi_zone zone)
{
    fi_entries merged = {0};
    fi_buffer *comments = NULL;
    size_t comment_count = 0;
    fi_index latest = {0}; /* for each card, the line that has room for more */
    for (size_t i = 0; i < list->count; i++) {
        const fi_entry *entry = &list->entries[i];
        if (entry->zone != zone)
            continue;
        size_t *at = fi_index_slot(&latest, arena, fi_slice_of(entry->card->key), sizeof *at);
        if (merged.count && *at && merged.items[*at - 1].count + entry->count <= FI_MAX_COPIES) {
            merged.items[*at - 1].count += entry->count;
        } else {
            FI_PUSH(arena, merged.items, merged.count) = *entry;
            FI_PUSH(arena, comments, comment_count) = (fi_buffer){0};
            *at = merged.count;
        }
        if (entry->comment)
            fi_buffer_print(&comments[*at - 1], "%s%s", comments[*at - 1].length ? "  " : "",
                            entry->comment);
    }
    for (size_t i = 0; i < merged.count; i++)
        merged.items[i].comment = comments[i].length ? fi_buffer_finish(&comments[i], arena) : NULL;
    return merged;
}

void fi_list_headers(const fi_list *list, fi_header headers[FI_HEADERS])
{
    headers[0] = (fi_header){"name", {"Name", "Nom"}, list->name};
    headers[1] = (fi_header){"player", {"Player", "Joueur"}, list->player};
    headers[2] = (fi_header){"format", {"Format", "Format"}, list->format_name};
    headers[3] = (fi_header){"side", {"Side", "Camp"}, list->side};
}

const char *fi_zone_key(const fi_list *list, fi_zone zone)
{
    const char *const keys[] = {"cards", "reserves", list->set->aside.id};
    return keys[zone];
}

const char *fi_zone_id(const fi_list *list, fi_zone zone)
{
    return zone == FI_MAIN ? "main" : fi_zone_key(list, zone);
}

static const char *question_key(bool is_harmless)
{
    return is_harmless ? "to_check" : "to_settle";
}

static fi_names questions_of(fi_arena *arena, const fi_list *list, bool harmless)
{
    fi_names messages = {0};
    for (size_t i = 0; i < list->question_count; i++)
        if (list->questions[i].is_harmless == harmless)
            fi_names_add(&messages, arena, list->questions[i].message);
    return messages;
}

/* A name that looks struck out gets a backslash, so that it reads back. */
static const char *cell_name(fi_arena *arena, const fi_card *card, fi_language language)
{
    const char *name = fi_card_name(card, language);
    const char *strike = fi_cell_find_strike(fi_slice_of(name));
    return strike ? fi_arena_print(arena, "%.*s\\%s", (int)(strike - name), name, strike) : name;
}

/* The list's name, player and format go in columns, so that the first row can be the header. */
static void end_csv_row(fi_buffer *out, const fi_header *headers, bool is_header)
{
    for (size_t i = 0; i < FI_HEADERS; i++) {
        if (!headers[i].value)
            continue;
        fi_buffer_byte(out, ',');
        fi_csv_write_cell(out, is_header ? (i ? headers[i].key : "list") : headers[i].value);
    }
    fi_buffer_byte(out, '\n');
}

static void write_csv(fi_buffer *out, fi_arena *arena, const fi_list *list, fi_language language)
{
    fi_header headers[FI_HEADERS];
    fi_list_headers(list, headers);
    fi_buffer_text(out, "count,name,zone");
    end_csv_row(out, headers, true);
    for (fi_zone zone = FI_MAIN; zone < FI_ZONES; zone++) {
        fi_entries entries = fi_list_merged(arena, list, zone);
        for (size_t i = 0; i < entries.count; i++) {
            fi_buffer_print(out, "%d,", entries.items[i].count);
            fi_csv_write_cell(out, cell_name(arena, entries.items[i].card, language));
            fi_buffer_print(out, ",%s", fi_zone_id(list, zone));
            end_csv_row(out, headers, false);
        }
    }
    for (const fi_question *question = list->questions;
         question && question < FI_END(list->questions, list->question_count); question++) {
        fi_buffer_byte(out, ',');
        fi_csv_write_cell(out, fi_question_line(arena, question, language));
        fi_buffer_byte(out, ',');
        end_csv_row(out, headers, false);
    }
    if (!list->count) {
        fi_buffer_text(out, ",,");
        end_csv_row(out, headers, false);
    }
}

static void write_yaml(fi_buffer *out, fi_arena *arena, const fi_list *list, fi_language language)
{
    fi_header headers[FI_HEADERS];
    fi_list_headers(list, headers);
    for (size_t i = 0; i < FI_HEADERS; i++) {
        if (!headers[i].value)
            continue;
        fi_buffer_print(out, "%s: ", headers[i].key);
        fi_yaml_write_text(out, headers[i].value);
        fi_buffer_byte(out, '\n');
    }
    for (fi_zone zone = FI_MAIN; zone < FI_ZONES; zone++) {
        fi_entries entries = fi_list_merged(arena, list, zone);
        if (entries.count || zone == FI_MAIN)
            fi_buffer_print(out, "%s:%s\n", fi_zone_key(list, zone), entries.count ? "" : " []");
        for (size_t i = 0; i < entries.count; i++) {
            fi_buffer_text(out, "- {name: ");
            fi_yaml_write_text(out, cell_name(arena, entries.items[i].card, language));
            fi_buffer_print(out, ", count: %d}\n", entries.items[i].count);
        }
    }
    for (int harmless = 0; harmless < 2; harmless++) {
        const fi_names questions = questions_of(arena, list, harmless);
        for (size_t i = 0; i < questions.count; i++) {
            fi_buffer_print(out, "%s%s- ", i ? "" : question_key(harmless), i ? "" : ":\n");
            fi_yaml_write_text(out, questions.items[i]);
            fi_buffer_byte(out, '\n');
        }
    }
}

json_t *fi_json_tally(const fi_tally *tally, fi_language language)
{
    json_t *array = json_array();
    for (size_t i = 0; i < tally->count; i++)
        json_array_append_new(array,
                              json_pack("{s:o,s:I}", "name",
                                        fi_json_text(fi_card_name(tally->items[i].card, language)),
                                        "count", (json_int_t)tally->items[i].count));
    return array;
}

json_t *fi_json_list(const fi_list *list, fi_language language)
{
    fi_arena arena = {0};
    fi_header headers[FI_HEADERS];
    fi_list_headers(list, headers);
    json_t *object = json_object();
    for (size_t i = 0; i < FI_HEADERS; i++)
        if (headers[i].value || strcmp(headers[i].key, "side") != 0)
            json_object_set_new(object, headers[i].key, fi_json_text(headers[i].value));
    for (fi_zone zone = FI_MAIN; zone < FI_ZONES && fi_zone_key(list, zone); zone++) {
        fi_entries entries = fi_list_merged(&arena, list, zone);
        json_t *cards = json_array();
        for (size_t i = 0; i < entries.count; i++)
            json_array_append_new(
                cards, json_pack("{s:o,s:i}", "name",
                                 fi_json_text(cell_name(&arena, entries.items[i].card, language)),
                                 "count", entries.items[i].count));
        json_object_set_new(object, fi_zone_key(list, zone), cards);
    }
    for (int harmless = 0; harmless < 2; harmless++) {
        const fi_names questions = questions_of(&arena, list, harmless);
        if (questions.count)
            json_object_set_new(object, question_key(harmless), fi_json_names(&questions));
    }
    fi_arena_release(&arena);
    return object;
}

void fi_list_write(fi_buffer *out, const fi_list *list, fi_form form, fi_language language)
{
    fi_arena arena = {0};
    if (form == FI_FORM_CSV) {
        write_csv(out, &arena, list, language);
    } else if (form == FI_FORM_YAML) {
        write_yaml(out, &arena, list, language);
    } else if (form == FI_FORM_JSON) {
        fi_json_write_line(out, fi_json_list(list, language));
    } else if (form == FI_FORM_CANONICAL) {
        fi_tally main = fi_list_tally(&arena, list, FI_IN(FI_MAIN));
        fi_tally_write_canonical(out, &main);
    } else {
        fi_write_text_list(out, &arena, list, language, form == FI_FORM_MARKDOWN);
    }
    fi_arena_release(&arena);
}

bool fi_form_from_name(const char *name, fi_form *form)
{
    static const char *const names[][2] = {{"text", "txt"},    {"csv", "csv"},
                                           {"json", "jsonl"},  {"yaml", "yml"},
                                           {"markdown", "md"}, {"canonical", "canonical"}};
    for (size_t i = 0; i < FI_COUNT(names); i++)
        if (!strcasecmp(name, names[i][0]) || !strcasecmp(name, names[i][1])) {
            *form = (fi_form)i;
            return true;
        }
    return false;
}
