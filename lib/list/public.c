/* Whose list it is, and what of it is for the public. */
#include "list/public.h"

#include "base/language.h"

#include <fi/text.h>

#include <string.h>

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
    for (size_t i = 0; i < details->question_count; i++) {
        details->questions[i].message = N_("a part of the entry was not understood");
        details->questions[i].spoken = _(details->questions[i].message);
        details->questions[i].is_comment = false;
    }
}
