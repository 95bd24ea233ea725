/* Small questions about an event's players. */
#include "base/core/language.h"
#include "base/text/nearest.h"
#include "base/text/text.h"
#include "lists/model/public.h"
#include "play/engine/dice.h"
#include "rooms/event/private.h"

#include <string.h>

const char *fi_event_style_name(fi_event_style style)
{
    static const char *const names[] = {"swiss", "round-robin", "knockout", "double-elimination"};
    return names[style];
}

/* A name of signs alone is its own key. */
fi_slice fi_name_key(fi_arena *arena, const char *name)
{
    const char *key = fi_text_key(arena, fi_slice_of(name));
    return fi_slice_of(*key ? key : fi_arena_copy(arena, fi_slice_trim(fi_slice_of(name))));
}

int fi_event_lookup(const fi_event *event, const char *name)
{
    return fi_event_index_find(event, FI_KEY_NAME, name);
}

/* The only player whom the pages call so, having no name but an address. */
static int shown_as(const fi_event *event, const char *name)
{
    int found = FI_UNKNOWN, count = 0;
    for (size_t i = 0; i < event->player_count; i++)
        if (!event->players[i].is_removed &&
            !strcmp(fi_public_name(event->arena, event->players[i].name), name) && !count++)
            found = (int)i;
    return count == 1 ? found : FI_UNKNOWN;
}

bool fi_event_check_shown_name(const fi_event *event, int player, const char *name, fi_error *error)
{
    const char *shown = fi_public_name(event->arena, name);
    if (shown == name || fi_event_lookup(event, name) != FI_NONE)
        return true;
    const int holders[] = {fi_event_lookup(event, shown),
                           fi_event_index_find(event, FI_KEY_SHOWN, shown)};
    for (size_t i = 0; i < FI_COUNT(holders); i++)
        if (holders[i] != FI_NONE && holders[i] != player)
            return fi_fail(error, _("%s would be shown as %s, like another player; give a name"),
                           name, shown);
    return true;
}

int fi_event_find_whole(const fi_event *event, const char *name, fi_error *error)
{
    const int player = fi_event_lookup(event, name);
    if (player != FI_NONE)
        return player;
    const char *shown = fi_text_line(event->arena, fi_slice_of(name));
    fi_names all = {0};
    for (size_t i = 0; i < event->player_count; i++)
        if (!event->players[i].is_removed)
            fi_names_add(&all, event->arena, event->players[i].name);
    const char *typo = fi_text_guesses(event->arena, name, &all);
    if (typo)
        fi_fail(error, _("no player is called \"%s\"; did you mean \"%s\"?"), shown, typo);
    else
        fi_fail(error, _("no player is called \"%s\""), shown);
    return shown_as(event, name);
}

int fi_event_find(const fi_event *event, const char *name, fi_error *error)
{
    enum { MOST_OFFERED = 4 };
    int player = fi_event_find_whole(event, name, error);
    const char *part = player == FI_UNKNOWN ? fi_text_key(event->arena, fi_slice_of(name)) : "";
    fi_names fitting = {0};
    for (size_t i = 0; *part && i < event->player_count && fitting.count < MOST_OFFERED; i++)
        if (!event->players[i].is_removed &&
            strstr(fi_text_key(event->arena, fi_slice_of(event->players[i].name)), part)) {
            fi_names_add(&fitting, event->arena, event->players[i].name);
            player = (int)i;
        }
    if (fitting.count < 2)
        return player;
    fi_fail(error, _("\"%s\" fits several players; did you mean \"%s\"?"),
            fi_text_line(event->arena, fi_slice_of(name)),
            fi_names_join(&fitting, event->arena, _("\" or \"")));
    return FI_UNKNOWN;
}

const fi_round *fi_event_latest_round(const fi_event *event)
{
    static const fi_round none;
    return event->round_count ? &event->rounds[event->round_count - 1] : &none;
}

bool fi_event_has_played(const fi_event *event, int player)
{
    for (int round = 0; round < event->round_count; round++)
        if (fi_round_find(&event->rounds[round], player))
            return true;
    return false;
}

bool fi_event_takes_part(const fi_event *event, int player)
{
    return !event->players[player].has_dropped || fi_event_has_played(event, player);
}

size_t fi_event_field(const fi_event *event)
{
    size_t size = 0;
    for (int player = 0; player < (int)event->player_count; player++)
        size += fi_event_takes_part(event, player);
    return size;
}

int fi_event_points(const fi_event *event, fi_result result)
{
    if (event->settings.points[FI_RESULT_WON])
        return event->settings.points[result];
    return result == FI_RESULT_WON ? 2 * event->settings.table_size - 1 : result == FI_RESULT_DRAWN;
}

int fi_event_team_size(const fi_event *event)
{
    const fi_table_rules *table = &event->format->table;
    return event->settings.team_size ? event->settings.team_size
           : table->teams            ? table->players.min / table->teams
                                     : 0;
}

const char *fi_event_names(const fi_event *event, const fi_event_match *match, int without,
                           const char *separator)
{
    fi_names names = {0};
    for (int seat = 0; seat < match->size; seat++)
        if (match->players[seat] != without)
            fi_names_add(&names, event->arena, event->players[match->players[seat]].name);
    return fi_names_join(&names, event->arena, separator);
}

size_t fi_event_active(const fi_event *event)
{
    size_t active = 0;
    for (size_t i = 0; i < event->player_count; i++)
        active += !event->players[i].has_dropped;
    return active;
}

void fi_event_warn(fi_event *event, const char *pattern, ...)
{
    va_list values;
    va_start(values, pattern);
    fi_names_add(&event->room.warnings, event->arena,
                 fi_arena_vprint(event->arena, pattern, values));
    va_end(values);
}

uint64_t fi_event_lot(const fi_event *event, uint64_t purpose, int player)
{
    return fi_dice_branch(fi_dice_branch((fi_dice){event->luck}, purpose), (uint64_t)player).state;
}
