#include "list/details.h"

#include <string.h>
#include <time.h>

#define NAME(constant, name) [constant] = (name),

const char *fi_label_name(fi_label label)
{
    static const char *const names[] = {FI_LABELS(NAME)};
    return names[label];
}

const fi_list_details *fi_list_details_of(const fi_list *list)
{
    static const fi_list_details none = {0};
    return list->details ? list->details : &none;
}

fi_list_details *fi_list_change_details(fi_list *list, fi_arena *arena)
{
    const fi_list_details *old = fi_list_details_of(list);
    fi_list_details *own = FI_NEW(arena, fi_list_details, 1);
    *own = *old;
    own->question_count = 0;
    for (size_t i = 0; i < old->question_count; i++)
        FI_PUSH(arena, own->questions, own->question_count) = old->questions[i];
    list->details = own;
    return own;
}

static void drop_warning(fi_findings *findings, const fi_question *question)
{
    size_t kept = 0;
    for (size_t i = 0; i < findings->count; i++)
        if (findings->items[i].line != question->line ||
            strcmp(findings->items[i].message, question->spoken) != 0)
            findings->items[kept++] = findings->items[i];
    findings->count = kept;
}

void fi_list_answer(fi_list *list, fi_arena *arena, size_t question, size_t answer)
{
    fi_list_details *details = fi_list_change_details(list, arena);
    if (question >= details->question_count)
        return;
    const fi_question asked = details->questions[question];
    const fi_answer *chosen = &asked.answers[answer];
    for (size_t i = 0; i < chosen->shifts.count; i++) {
        const fi_shift shift = chosen->shifts.items[i];
        if (shift.copies > 0)
            fi_list_add(list, arena, shift.zone, shift.card, shift.copies);
        else
            fi_list_remove(list, arena, shift.zone, shift.card, -shift.copies);
    }
    list->format_name = chosen->format ? chosen->format : list->format_name;
    drop_warning(&list->findings, &asked);
    memmove(&details->questions[question], &details->questions[question + 1],
            (--details->question_count - question) * sizeof asked);
}

long fi_list_size_between(const fi_list *list, int above, int below)
{
    long size = 0;
    for (size_t i = 0; i < list->count; i++)
        size += list->entries[i].line > above && list->entries[i].line < below
                    ? list->entries[i].count
                    : 0;
    return size;
}

const char *fi_list_place(const fi_list *list, fi_arena *arena)
{
    return list->first_line > 1 ? fi_arena_print(arena, "%s:%d", list->file, list->first_line)
                                : list->file;
}

void fi_list_note_origin(fi_list *list, fi_arena *arena)
{
    const fi_list_details *details = fi_list_details_of(list);
    const fi_remark *old = list->remarks;
    const size_t count = list->remark_count;
    bool has_address = !details->address;
    for (size_t i = 0; i < count && !has_address; i++)
        has_address = strstr(old[i].text, details->address) != NULL;
    list->remark_count = 0;
    if (details->path)
        FI_PUSH(arena, list->remarks, list->remark_count) =
            (fi_remark){.text = fi_arena_print(arena, "Source: %s", list->file)};
    if (!has_address)
        FI_PUSH(arena, list->remarks, list->remark_count) =
            (fi_remark){.text = fi_arena_print(arena, "Email: %s", details->address)};
    const time_t sent = (time_t)details->time;
    char date[sizeof "Sent: 2026-12-20 10:00:00 UTC"];
    struct tm parts;
    /* With the address, it tells which of a player's lists is the latest. */
    if (!has_address && sent && !details->other_time && gmtime_r(&sent, &parts) &&
        strftime(date, sizeof date, "Sent: %Y-%m-%d %H:%M:%S UTC", &parts))
        FI_PUSH(arena, list->remarks, list->remark_count) =
            (fi_remark){.text = fi_arena_copy(arena, fi_slice_of(date))};
    for (size_t i = 0; i < count; i++)
        FI_PUSH(arena, list->remarks, list->remark_count) = old[i];
}

static void compare_zone(fi_differences *all, fi_arena *arena, fi_zone zone, const fi_tally *before,
                         const fi_tally *after)
{
    for (size_t i = 0, j = 0; i < before->count || j < after->count;) {
        int order = i == before->count ? 1
                    : j == after->count
                        ? -1
                        : strcmp(before->items[i].card->key, after->items[j].card->key);
        fi_difference difference = {order <= 0 ? before->items[i].card : after->items[j].card,
                                    .zone = zone};
        difference.before = order <= 0 ? before->items[i++].count : 0;
        difference.after = order >= 0 ? after->items[j++].count : 0;
        if (difference.before != difference.after)
            FI_PUSH(arena, all->items, all->count) = difference;
    }
}

fi_differences fi_list_compare(fi_arena *arena, const fi_list *before, const fi_list *after)
{
    fi_differences all = {0};
    for (fi_zone zone = FI_MAIN; zone < FI_ZONES; zone++) {
        const fi_tally tallies[] = {fi_list_tally(arena, before, FI_IN(zone)),
                                    fi_list_tally(arena, after, FI_IN(zone))};
        compare_zone(&all, arena, zone, &tallies[0], &tallies[1]);
    }
    return all;
}
