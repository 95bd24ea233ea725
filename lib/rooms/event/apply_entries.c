/* How the actions on entries change the state, and finding things in it. */
#include "base/core/language.h"
#include "rooms/event/private.h"

#include <ctype.h>
#include <string.h>

/* One index serves all the kinds, told apart by a first letter. */
static fi_slice key_of(fi_arena *arena, fi_event_key kind, const char *text)
{
    char *key = fi_arena_print(arena, "%c%s", 'a' + kind,
                               kind == FI_KEY_NAME ? fi_name_key(arena, text).data : text);
    for (char *at = key; kind == FI_KEY_ADDRESS && *at; at++)
        *at = (char)tolower((unsigned char)*at);
    return fi_slice_of(key);
}

int *fi_event_index_slot(fi_event *event, fi_event_key kind, const char *text)
{
    return fi_index_slot(&event->index, event->arena, key_of(event->arena, kind, text),
                         sizeof(int));
}

int fi_event_index_find(const fi_event *event, fi_event_key kind, const char *text)
{
    /* A slot's value is the pointer that fi_index_slot() returns. */
    int *const *slot = text ? fi_index_find(&event->index, key_of(event->arena, kind, text)) : NULL;
    return slot && **slot ? **slot - 1 : FI_NONE;
}

/* An address or a handle stays with the first player who had it. */
static bool claim(fi_event *event, fi_event_key kind, const char *text, int player)
{
    int *holder = text ? fi_event_index_slot(event, kind, text) : NULL;
    if (holder && !*holder)
        *holder = player + 1;
    return holder && *holder == player + 1;
}

fi_registered_list *fi_player_list_in(const fi_event_player *player, const char *slot)
{
    for (size_t i = 0; i < player->list_count; i++)
        if (!strcmp(player->lists[i].slot, slot))
            return &player->lists[i];
    return NULL;
}

/* The list that it had displaced comes back, if there is one. */
static void withdraw(fi_event *event, fi_event_entry *entry)
{
    if (!entry->is_registered)
        return;
    fi_event_player *player = &event->players[entry->player];
    fi_registered_list *list = fi_player_list_in(player, entry->list.slot);
    fi_event_entry *before = entry->displaced == FI_NONE ? NULL : &event->entries[entry->displaced];
    entry->is_registered = false;
    if (before && !before->is_registered && !before->wait && before->player == entry->player &&
        !strcmp(before->list.slot, list->slot)) {
        *list = before->list;
        before->is_registered = true;
        before->wait = list->verdict == FI_UNDECIDED ? FI_WAIT_UNDECIDED : FI_WAIT_NONE;
    } else {
        memmove(list, list + 1,
                (size_t)(&player->lists[--player->list_count] - list) * sizeof *list);
    }
}

/* A new entry, or a new form of one that is there. NULL if its number is neither. */
static fi_event_entry *put(fi_event *event, fi_event_entry entry, const fi_registered_list *list)
{
    if ((size_t)entry.number > event->entry_count)
        return NULL;
    entry.list = *list;
    entry.list.entry = entry.number;
    entry.is_registered = false;
    entry.displaced = FI_NONE;
    if ((size_t)entry.number < event->entry_count) {
        withdraw(event, &event->entries[entry.number]);
        entry.same_mark = event->entries[entry.number].same_mark;
        event->entries[entry.number] = entry;
    } else {
        entry.same_mark = fi_event_index_find(event, FI_KEY_MARK, entry.mark);
        if (entry.mark)
            *fi_event_index_slot(event, FI_KEY_MARK, entry.mark) = entry.number + 1;
        FI_PUSH(event->arena, event->entries, event->entry_count) = entry;
    }
    return &event->entries[entry.number];
}

static bool no_such_entry(int number, fi_error *error)
{
    return fi_fail(error, _("there is no entry %d"), number + 1);
}

static fi_event_entry implied_entry(const fi_event *event, const fi_event_action *action)
{
    const bool is_member = *action->list.slot && !event->format->sides;
    const char *name = event->players[action->player].name;
    return (fi_event_entry){.number = (int)event->entry_count,
                            .name = is_member ? action->list.slot : name,
                            .team = is_member ? name : NULL,
                            .address = action->address,
                            .added = fi_event_read_time(action->time),
                            .wait = action->list.verdict == FI_UNDECIDED ? FI_WAIT_UNDECIDED
                                                                         : FI_WAIT_NONE};
}

bool fi_event_apply_list(fi_event *event, const fi_event_action *action, fi_error *error)
{
    const fi_event_entry sent = action->entry ? *action->entry : implied_entry(event, action);
    fi_event_entry *entry = put(event, sent, &action->list);
    if (!entry)
        return no_such_entry(sent.number, error);
    fi_event_player *player = &event->players[action->player];
    fi_registered_list *old = fi_player_list_in(player, action->list.slot);
    if (old) {
        entry->displaced = old->entry;
        event->entries[old->entry].is_registered = false;
        event->entries[old->entry].wait = FI_WAIT_NONE;
        *old = entry->list;
    } else {
        FI_PUSH(event->arena, player->lists, player->list_count) = entry->list;
    }
    entry->player = action->player;
    entry->is_registered = true;
    player->address = player->address ? player->address : action->address;
    if (entry->team && !fi_event_is_member(event, player, action->list.slot))
        fi_names_add(&player->members, event->arena, action->list.slot);
    if (!entry->team) {
        player->has_own_address |= claim(event, FI_KEY_ADDRESS, entry->address, action->player);
        player->has_own_handle |= claim(event, FI_KEY_HANDLE, entry->handle, action->player);
    }
    return true;
}

bool fi_event_apply_keep(fi_event *event, const fi_event_action *action, fi_error *error)
{
    if (action->entry->player >= (int)event->player_count)
        return fi_fail(error, _("there is no player %d"), action->entry->player + 1);
    const fi_event_entry *entry = put(event, *action->entry, &action->list);
    if (!entry)
        return no_such_entry(action->entry->number, error);
    const fi_registered_list *later =
        entry->wait || entry->player == FI_NONE
            ? NULL
            : fi_player_list_in(&event->players[entry->player], entry->list.slot);
    if (later)
        event->entries[later->entry].displaced = entry->number;
    return true;
}

bool fi_event_apply_close(fi_event *event, const fi_event_action *action, fi_error *error)
{
    if ((size_t)action->closed >= event->entry_count)
        return no_such_entry(action->closed, error);
    withdraw(event, &event->entries[action->closed]);
    event->entries[action->closed].wait = FI_WAIT_NONE;
    return true;
}
