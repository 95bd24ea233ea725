/* The parts of one message or workbook belong together: a sheet called Reserves is a zone of the
 * list before it, and a covering letter is read with the list that it came with. */
#include "entries/parts.h"
#include "read/packed.h"

#include <fi/stream.h>

#include <string.h>

typedef struct {
    fi_arrivals *found;
    size_t first;      /* of its lists in `found` */
    fi_arrival *spare; /* texts with no list, to report if the group has none */
    size_t spare_count;
    const fi_part **zones;
    size_t zone_count;
    size_t sheets; /* that are lists */
} group;

static fi_slice without_extension(const char *title)
{
    const char *dot = title ? strrchr(title, '.') : NULL;
    return dot ? (fi_slice){title, (size_t)(dot - title)} : fi_slice_of(title);
}

static bool is_a_zone(const group *parts, const fi_part *part)
{
    return part->kind != FI_PART_FILE && !part->fault &&
           fi_heading_read(parts->found->set, without_extension(part->title)).zone != FI_MAIN;
}

/* The sheets of a workbook that holds several lists are called after their players. */
static const char *sheet_player(fi_arena *arena, const fi_part *part)
{
    char *key = fi_text_key(arena, fi_slice_of(part->title));
    key[strcspn(key, FI_DIGITS)] = '\0';
    return part->kind != FI_PART_SHEET || fi_word_means(key, FI_WORD_SHEET) ||
                   fi_word_means(key, FI_WORD_MAIN)
               ? NULL
               : part->title;
}

static void take_text(group *parts, const fi_part *part, fi_arrival text, bool has_other_lists)
{
    fi_arrivals *found = parts->found;
    if (fi_arrivals_split(found, &text))
        return;
    const size_t fewest =
        part->kind == FI_PART_MESSAGE && has_other_lists ? FI_FEWEST_LIST_LINES : 1;
    if (part->kind == FI_PART_FILE || text.source.fault || fi_why_not_text(text.source.text) ||
        fi_text_count_cards(found->set, text.source.text, NULL) >= fewest) {
        text.origin.name = sheet_player(found->arena, part);
        parts->sheets += part->kind == FI_PART_SHEET;
        FI_PUSH(found->arena, found->items, found->count) = text;
    } else {
        FI_PUSH(found->arena, parts->spare, parts->spare_count) = text;
    }
}

static void take_part(group *parts, const char *path, const fi_part *part, bool has_other_lists)
{
    fi_arrival text = {{.first_line = 1, .fault = part->fault},
                       {path, part->place, part->player, part->address,
                        .is_message = part->kind == FI_PART_MESSAGE}};
    fi_stream stream = {0};
    if (part->fault) {
        take_text(parts, part, text, false);
        return;
    }
    fi_stream_open_bytes(&stream, path, part->text);
    while (fi_stream_next(&stream, &text.source)) {
        text.source.text.data = fi_arena_copy(parts->found->arena, text.source.text);
        /* A "---" in a letter may only set off its signature. */
        take_text(parts, part, text,
                  has_other_lists || (part->kind == FI_PART_MESSAGE && stream.lists > 1));
    }
    fi_stream_release(&stream);
}

static void join_zone(fi_arena *arena, fi_arrival *list, const fi_part *zone)
{
    const fi_slice heading = without_extension(zone->title);
    const fi_slice main = fi_lines_decode(arena, list->source.text),
                   more = fi_lines_decode(arena, zone->text);
    list->source.text =
        fi_slice_of(fi_arena_print(arena, "%.*s\n%.*s:\n%.*s", (int)main.length, main.data,
                                   (int)heading.length, heading.data, (int)more.length, more.data));
}

static void settle(group *parts, const char *path)
{
    enum { MOST_COVERED = 20 };
    fi_arrivals *found = parts->found;
    fi_arrival *only = found->count == parts->first + 1 ? &found->items[parts->first] : NULL;
    const bool joins = only && !only->origin.lines && !only->source.fault &&
                       !fi_looks_like_json(only->source.text) && parts->zone_count <= FI_ZONES;
    for (size_t i = 0; i < parts->zone_count; i++)
        if (joins)
            join_zone(found->arena, only, parts->zones[i]);
        else
            take_part(parts, path, parts->zones[i], false);
    for (size_t i = parts->first; i < found->count; i++) {
        fi_origin *origin = &found->items[i].origin;
        if (!origin->lines) {
            origin->player = parts->sheets > 1 && origin->name ? origin->name : origin->player;
            origin->name = NULL;
        }
        for (size_t j = 0;
             j < parts->spare_count && j < MOST_COVERED && i < parts->first + MOST_COVERED; j++)
            fi_names_add(&origin->cover, found->arena,
                         fi_arena_copy(found->arena,
                                       fi_lines_decode(found->arena, parts->spare[j].source.text)));
    }
    if (found->count == parts->first && parts->spare_count)
        FI_PUSH(found->arena, found->items, found->count) = parts->spare[0];
}

static void take_group(fi_arrivals *found, const char *path, const fi_part *first,
                       const fi_part *end)
{
    group parts = {found, .first = found->count};
    /* Attachments come first, since they decide whether the letter is a list. */
    for (const fi_part *part = first; part < end; part++)
        if (is_a_zone(&parts, part) && end - first > 1)
            FI_PUSH(found->arena, parts.zones, parts.zone_count) = part;
        else if (part->kind != FI_PART_MESSAGE)
            take_part(&parts, path, part, false);
    const bool has_lists = found->count > parts.first;
    for (const fi_part *part = first; part < end; part++)
        if (part->kind == FI_PART_MESSAGE)
            take_part(&parts, path, part, has_lists);
    settle(&parts, path);
}

void fi_arrivals_from_parts(fi_arrivals *found, const char *path, const fi_parts *parts)
{
    for (size_t first = 0, end = 0; first < parts->count; first = end) {
        while (end < parts->count && parts->items[end].group == parts->items[first].group)
            end++;
        take_group(found, path, parts->items + first, parts->items + end);
    }
}
