/* The rules that every action is held to, when it is made and whenever the file is read. */
#include "base/core/language.h"
#include "base/text/text.h"
#include "lists/model/public.h"
#include "rooms/event/private.h"

static void index_name(fi_event *event, const char *name, int holder)
{
    const char *shown = fi_public_name(event->arena, name);
    *fi_event_index_slot(event, FI_KEY_NAME, name) = holder;
    if (shown != name)
        *fi_event_index_slot(event, FI_KEY_SHOWN, shown) = holder;
}

static bool check_name(fi_event *event, const char *name, fi_error *error)
{
    const size_t width = fi_text_width(fi_slice_trim(fi_slice_of(name)));
    if (!width)
        return fi_fail(error, _("a player needs a name"));
    if (width > FI_WIDEST_NAME)
        return fi_fail(error, _("the name \"%s\" is over the limit of %d columns"),
                       fi_text_shorten(event->arena, name, FI_WIDEST_NAME), FI_WIDEST_NAME);
    return true;
}

static bool take_name(fi_event *event, int player, const char *name, fi_error *error)
{
    if (!check_name(event, name, error))
        return false;
    const int holder = fi_event_lookup(event, name);
    if (holder != FI_NONE && holder != player)
        return fi_fail(error, _("%s is registered already; another player needs another name"),
                       event->players[holder].name);
    if ((size_t)player < event->player_count)
        index_name(event, event->players[player].name, 0);
    index_name(event, name, player + 1);
    return true;
}

static bool add_player(fi_event *event, const fi_event_action *action, fi_error *error)
{
    if (event->player_count == FI_MOST_PLAYERS)
        return fi_fail(error, _("over the limit of %d players"), FI_MOST_PLAYERS);
    if (fi_event_latest_round(event)->is_knockout)
        return fi_fail(error,
                       _("the bracket is drawn, so %s cannot enter; take back its pairing first"),
                       action->name);
    if (action->player != (int)event->player_count)
        return fi_fail(error, _("the next player has the number %zu"), event->player_count + 1);
    if (!take_name(event, action->player, action->name, error))
        return false;
    fi_event_player *player = &FI_PUSH(event->arena, event->players, event->player_count);
    *player = (fi_event_player){action->name, action->address, .draft = action->draft,
                                .is_unnamed = action->is_unnamed};
    for (size_t i = 0; i < action->members.count; i++)
        fi_names_add(&player->members, event->arena, action->members.items[i]);
    if (action->address && fi_event_index_find(event, FI_KEY_ADDRESS, action->address) == FI_NONE)
        *fi_event_index_slot(event, FI_KEY_ADDRESS, action->address) = action->player + 1;
    return true;
}

static void release_key(fi_event *event, fi_event_key kind, const char *text, int player)
{
    if (fi_event_index_find(event, kind, text) == player)
        *fi_event_index_slot(event, kind, text) = 0;
}

/* The number stays taken, since later actions go by it. */
static bool remove_player(fi_event *event, int number, fi_error *error)
{
    fi_event_player *player = &event->players[number];
    if (fi_event_has_played(event, number))
        return fi_fail(error, _("%s has been paired, and can only drop"), player->name);
    index_name(event, player->name, 0);
    release_key(event, FI_KEY_ADDRESS, player->address, number);
    for (fi_event_entry *entry = event->entries;
         entry != FI_END(event->entries, event->entry_count); entry++)
        if (entry->player == number && fi_wait_is_held(entry->wait)) {
            entry->player = FI_NONE;
        } else if (entry->player == number) {
            release_key(event, FI_KEY_ADDRESS, entry->address, number);
            release_key(event, FI_KEY_HANDLE, entry->handle, number);
            entry->wait = FI_WAIT_NONE;
            entry->is_registered = false;
        }
    *player = (fi_event_player){player->name, .has_dropped = true, .is_removed = true};
    return true;
}

static bool fix_table(fi_event *event, const fi_event_action *action, fi_error *error)
{
    for (size_t i = 0; action->table && i < event->player_count; i++)
        if (event->players[i].fixed_table == action->table && (int)i != action->player)
            return fi_fail(error, _("table %d is %s's"), action->table, event->players[i].name);
    event->players[action->player].fixed_table = action->table;
    return true;
}

static bool change_player(fi_event *event, const fi_event_action *action, fi_error *error)
{
    fi_event_player *player = &event->players[action->player];
    switch (action->kind) {
    case FI_DID_LIST: return fi_event_apply_list(event, action, error);
    case FI_DID_CHECK: player->checks++; return true;
    case FI_DID_REMOVE: return remove_player(event, action->player, error);
    case FI_DID_TABLE: return fix_table(event, action, error);
    case FI_DID_PENALTY: return fi_event_apply_penalty(event, action, error);
    case FI_DID_SEAT: return fi_event_apply_seat(event, action, error);
    case FI_DID_GAME:
    case FI_DID_RESULT: return fi_event_apply_result(event, action, error);
    case FI_DID_RENAME:
        if (action->members.count)
            return check_name(event, action->name, error) &&
                   fi_event_rename_member(event, action, error);
        if (!take_name(event, action->player, action->name, error))
            return false;
        player->name = action->name;
        player->is_unnamed = action->is_unnamed;
        return true;
    default:
        if (player->is_disqualified)
            return fi_fail(error, _("%s is disqualified"), player->name);
        if (player->has_dropped == (action->kind == FI_DID_DROP))
            return fi_fail(
                error, player->has_dropped ? _("%s has dropped already") : _("%s has not dropped"),
                player->name);
        player->has_dropped = !player->has_dropped;
        return true;
    }
}

bool fi_event_apply(fi_event *event, const fi_event_action *action, fi_error *error)
{
    switch (action->kind) {
    case FI_DID_ADD: return add_player(event, action, error);
    case FI_DID_PAIR: return fi_event_apply_pairing(event, action, error);
    case FI_DID_STAND: fi_event_accept_bracket(event); return true;
    case FI_DID_FORMAT: event->format = action->format; return true;
    case FI_DID_KEEP: return fi_event_apply_keep(event, action, error);
    case FI_DID_CLOSE: return fi_event_apply_close(event, action, error);
    case FI_DID_SET:
        if (!fi_settings_check(event, &action->settings, error))
            return false;
        event->settings = action->settings;
        return true;
    default:
        if (action->player < 0 || (size_t)action->player >= event->player_count ||
            event->players[action->player].is_removed)
            return fi_fail(error, _("there is no player %d"), action->player + 1);
        return change_player(event, action, error);
    }
}
