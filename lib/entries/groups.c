/* The parts of one message or workbook belong together: a sheet called Reserves is a zone of a
 * list, and a covering letter is read with the list that it came with. */
#include "base/language.h"
#include "entries/parts.h"
#include "read/packed.h"
#include "write/writer.h"

#include <fi/stream.h>

#include <string.h>

enum { MOST_JOINED = 200, MOST_COVERED = 20 };

typedef struct {
    fi_arrivals *found;
    const char *path;
    size_t first;       /* of its lists in `found` */
    fi_arrivals spare;  /* texts with no list */
    fi_arrivals faults; /* attachments that cannot be read */
    size_t sheets;      /* that are lists */
} group;

static fi_zone zone_of(const group *parts, const fi_part *part, fi_slice *owner)
{
    return part->fault ? FI_MAIN : fi_title_zone(parts->found->set, part->title, owner);
}

/* The sheets of a workbook that holds several lists are called after their players. */
static const char *sheet_player(const group *parts, const fi_part *part)
{
    fi_slice owner = {0};
    zone_of(parts, part, &owner);
    char *key = fi_text_key(parts->found->arena, owner);
    key[strcspn(key, FI_DIGITS)] = '\0';
    return part->kind != FI_PART_SHEET || !*key || fi_word_means(key, FI_WORD_SHEET)
               ? NULL
               : fi_arena_copy(parts->found->arena, owner);
}

/* Many paste the list that they attach. */
static bool repeats_the_attachment(const group *parts, const fi_arrival *letter)
{
    const fi_arrivals *found = parts->found;
    if (found->count != parts->first + 1)
        return false;
    fi_arena arena = {0};
    const fi_arrival *const texts[] = {letter, &found->items[parts->first]};
    const fi_list *lists[2];
    for (size_t i = 0; i < FI_COUNT(lists); i++)
        lists[i] =
            fi_list_read(&arena, found->set, &(fi_list_source){"", .text = texts[i]->source.text},
                         (fi_read_options){.origin = &texts[i]->origin});
    const bool is_same = fi_list_is_whole(lists[0], false) && !lists[0]->details->question_count &&
                         !lists[0]->format_name &&
                         !fi_list_compare(&arena, lists[0], lists[1]).count;
    fi_arena_release(&arena);
    return is_same;
}

static void take_text(group *parts, const fi_part *part, fi_arrival text, size_t fewest_cards)
{
    fi_arrivals *to = parts->found;
    if (fi_arrivals_split(to, &text))
        return;
    if (text.source.fault || fi_why_not_text(text.source.text))
        to = part->kind == FI_PART_ATTACHMENT ? &parts->faults : to;
    else if (part->kind != FI_PART_FILE &&
             fi_text_count_cards(to->set, text.source.text, NULL) < fewest_cards)
        to = &parts->spare;
    else if (part->kind == FI_PART_MESSAGE && repeats_the_attachment(parts, &text))
        return;
    text.origin.name = sheet_player(parts, part);
    parts->sheets += part->kind == FI_PART_SHEET && to == parts->found;
    FI_PUSH(parts->found->arena, to->items, to->count) = text;
}

static void take_part(group *parts, const fi_part *part)
{
    const bool is_message = part->kind == FI_PART_MESSAGE;
    fi_arrival text = {
        {.first_line = 1, .fault = part->fault},
        {parts->path, part->place, part->player, part->address, .is_message = is_message}};
    fi_stream stream = {0};
    if (part->fault) {
        take_text(parts, part, text, 1);
        return;
    }
    fi_stream_open_bytes(&stream, parts->path, part->text);
    while (fi_stream_next(&stream, &text.source)) {
        text.source.text.data = fi_arena_copy(parts->found->arena, text.source.text);
        /* Beside another list, or an attachment that may be one, a few cards are a remark. */
        const bool has_company = parts->found->count > parts->first || parts->faults.count;
        take_text(parts, part, text, is_message && has_company ? FI_FEWEST_LIST_LINES : 1);
    }
    fi_stream_release(&stream);
}

/* To the group's one list, or to the one whose title starts as the zone's does. */
static bool join_zone(const group *parts, const fi_part *part)
{
    fi_arrivals *found = parts->found;
    fi_slice owner = {0};
    const fi_zone zone = zone_of(parts, part, &owner);
    for (fi_arrival *list = found->items + parts->first;
         found->count > parts->first && list < FI_END(found->items, found->count); list++) {
        const bool is_own = found->count == parts->first + 1 ||
                            (list->origin.name && fi_slice_is(owner, list->origin.name));
        if (!is_own || list->origin.lines || list->source.fault ||
            fi_looks_like_json(list->source.text) ||
            list->source.text.length > FI_MAX_LIST_BYTES / MOST_JOINED)
            continue;
        const fi_slice main = fi_lines_decode(found->arena, list->source.text),
                       more = fi_lines_decode(found->arena, part->text);
        list->source.text = fi_slice_of(fi_arena_print(
            found->arena, "%.*s\n%s:\n%.*s", (int)main.length, main.data,
            fi_zone_title(found->set, zone, FI_ENGLISH), (int)more.length, more.data));
        return true;
    }
    return false;
}

static void settle(group *parts)
{
    fi_arrivals *found = parts->found;
    const bool has_lists = found->count > parts->first;
    for (size_t i = parts->first; i < found->count; i++) {
        fi_origin *origin = &found->items[i].origin;
        if (!origin->lines) {
            origin->player = parts->sheets > 1 && origin->name ? origin->name : origin->player;
            origin->name = NULL;
        }
        /* A sheet of instructions in a workbook of many lists is nobody's. */
        for (size_t j = 0;
             j < parts->spare.count && j < MOST_COVERED && i < parts->first + MOST_COVERED; j++)
            if (parts->spare.items[j].origin.is_message || found->count == parts->first + 1)
                fi_names_add(&origin->cover, found->arena,
                             fi_arena_copy(
                                 found->arena,
                                 fi_lines_decode(found->arena, parts->spare.items[j].source.text)));
    }
    for (size_t i = 0; i < parts->faults.count; i++)
        if (has_lists)
            fi_names_add(&found->notes, found->arena,
                         fi_arena_print(found->arena,
                                        _("%s is not read, but its message has a list"),
                                        parts->faults.items[i].origin.part));
        else
            FI_PUSH(found->arena, found->items, found->count) = parts->faults.items[i];
    if (found->count == parts->first && parts->spare.count)
        FI_PUSH(found->arena, found->items, found->count) = parts->spare.items[0];
}

static void take_group(fi_arrivals *found, const char *path, const fi_part *first,
                       const fi_part *end)
{
    group parts = {found, path, .first = found->count};
    fi_slice owner;
    /* The letter comes last, since the others decide whether it is a list. */
    for (const fi_part *part = first; part < end; part++)
        if (part->kind != FI_PART_MESSAGE && zone_of(&parts, part, &owner) == FI_MAIN)
            take_part(&parts, part);
    for (const fi_part *part = first; part < end; part++)
        if (part->kind != FI_PART_MESSAGE && zone_of(&parts, part, &owner) != FI_MAIN &&
            !join_zone(&parts, part))
            take_part(&parts, part);
    for (const fi_part *part = first; part < end; part++)
        if (part->kind == FI_PART_MESSAGE)
            take_part(&parts, part);
    settle(&parts);
}

void fi_arrivals_from_parts(fi_arrivals *found, const char *path, const fi_parts *parts)
{
    for (size_t first = 0, end = 0; first < parts->count; first = end) {
        while (end < parts->count && parts->items[end].group == parts->items[first].group)
            end++;
        take_group(found, path, parts->items + first, parts->items + end);
    }
}
