#include "list/details.h"

#include "base/language.h"

#include <fi/text.h>

#include <string.h>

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
    own->doubt_count = 0;
    for (size_t i = 0; i < old->doubt_count; i++)
        FI_PUSH(arena, own->doubts, own->doubt_count) = old->doubts[i];
    list->details = own;
    return own;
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
    for (size_t i = 0; i < count; i++)
        FI_PUSH(arena, list->remarks, list->remark_count) = old[i];
}

fi_truth fi_list_same_player(const fi_list *one, const fi_list *other)
{
    fi_arena arena = {0};
    if (!one->player || !other->player)
        return FI_MAYBE;
    const bool is_same = !strcmp(fi_text_key(&arena, fi_slice_of(one->player)),
                                 fi_text_key(&arena, fi_slice_of(other->player)));
    fi_arena_release(&arena);
    return is_same ? FI_TRUE : FI_FALSE;
}

static const char *unless_an_address(const char *text)
{
    const char *at = text ? strchr(text, '@') : NULL;
    return at && at != text && strchr(at, '.') ? NULL : text;
}

/* A sender with no name is known by an address or, in a chat, by a phone number. */
static const char *public_name(const char *player)
{
    enum { PHONE_DIGITS = 7 };
    size_t digits = 0;
    for (const char *at = player; at && *at; at++)
        digits += *at >= '0' && *at <= '9';
    return digits < PHONE_DIGITS ? unless_an_address(player) : NULL;
}

const char *fi_public_name(fi_arena *arena, const char *name)
{
    enum { LAST_DIGITS = 3 };
    if (!name || public_name(name))
        return name;
    const char *at = strchr(name, '@');
    if (at)
        return fi_public_name(arena, fi_arena_copy(arena, (fi_slice){name, (size_t)(at - name)}));
    char digits[LAST_DIGITS + 1] = "";
    for (; *name; name++)
        if (*name >= '0' && *name <= '9') {
            memmove(digits, digits + 1, LAST_DIGITS - 1);
            digits[LAST_DIGITS - 1] = *name;
        }
    return fi_arena_print(arena, "Player %s", digits);
}

void fi_list_make_public(fi_list *list, fi_arena *arena)
{
    fi_list_details *details = fi_list_change_details(list, arena);
    list->player = public_name(list->player);
    list->name = unless_an_address(list->name);
    list->remark_count = details->uncounted_count = details->uncounted_remark_count = 0;
    for (size_t i = 0; i < list->count; i++)
        list->entries[i].comment = NULL;
    details->address = NULL;
    for (size_t i = 0; i < details->doubt_count; i++) {
        details->doubts[i].message = N_("a part of the entry was not understood");
        details->doubts[i].spoken = _(details->doubts[i].message);
        details->doubts[i].is_comment = false;
    }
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
