/* A team has the event's size, and nobody is in two. */
#include "base/core/advice.h"
#include "base/core/language.h"
#include "rooms/event/admit.h"

#include <string.h>
#include <strings.h>

static bool has_key(const fi_event *event, const char *name, fi_slice key)
{
    return fi_slice_is(key, fi_name_key(event->arena, name).data);
}

bool fi_event_is_member(const fi_event *event, const fi_event_player *team, const char *name)
{
    const fi_slice key = fi_name_key(event->arena, name);
    for (size_t i = 0; i < team->members.count; i++)
        if (has_key(event, team->members.items[i], key))
            return true;
    return false;
}

const char *fi_event_member_address(const fi_event *event, const fi_event_player *team,
                                    const char *name)
{
    const fi_slice key = fi_name_key(event->arena, name);
    for (size_t i = 0; i < team->list_count; i++)
        if (has_key(event, team->lists[i].slot, key))
            return event->entries[team->lists[i].entry].address;
    return NULL;
}

/* Two addresses make two people of one name. One captain may send the lists of several. */
static bool check_member(const fi_event *event, const fi_event_player *team, const char *name,
                         fi_error *error)
{
    const char *address = fi_event_member_address(event, team, name);
    for (const fi_event_player *other = event->players;
         other < FI_END(event->players, event->player_count); other++) {
        if (other == team || !fi_event_is_member(event, other, name))
            continue;
        const char *theirs = fi_event_member_address(event, other, name);
        if (!address || !theirs || !strcasecmp(address, theirs))
            return fi_fail(error, _("%s is in the team %s already"), name, other->name);
    }
    return true;
}

/* The member's lists and entries go by the new name too. */
bool fi_event_rename_member(fi_event *event, const fi_event_action *action, fi_error *error)
{
    fi_event_player *team = &event->players[action->player];
    const char *old = action->members.items[0], *name = action->name;
    const fi_slice key = fi_name_key(event->arena, old);
    if (!fi_event_is_member(event, team, old))
        return fi_fail(error, _("%s is not in the team %s"), old, team->name);
    if (!has_key(event, name, key) && fi_event_is_member(event, team, name))
        return fi_fail(error, _("%s is in the team %s already"), name, team->name);
    if (!has_key(event, name, key) && !check_member(event, team, name, error))
        return false;
    for (size_t i = 0; i < team->members.count; i++)
        if (has_key(event, team->members.items[i], key))
            team->members.items[i] = name;
    for (size_t i = 0; i < team->list_count; i++)
        if (has_key(event, team->lists[i].slot, key))
            team->lists[i].slot = name;
    for (fi_event_entry *entry = event->entries;
         entry != FI_END(event->entries, event->entry_count); entry++)
        if (entry->player == action->player && has_key(event, entry->list.slot, key))
            entry->list.slot = entry->name = name;
    return true;
}

bool fi_event_check_teams(const fi_event *event, size_t position, fi_error *error)
{
    const size_t size = (size_t)fi_event_team_size(event);
    for (const fi_event_action *action = event->actions + position;
         action < event->actions + event->action_count; action++) {
        if (action->kind != FI_DID_ADD && action->kind != FI_DID_LIST)
            continue;
        const fi_event_player *team = &event->players[action->player];
        const size_t count = team->members.count;
        if (size && !count && action->kind == FI_DID_ADD)
            return fi_fail(error, _("%s is played in teams of %zu; %s"), event->format->name, size,
                           fi_advise(FI_ADVICE_NAME_TEAM));
        if (size && (action->kind == FI_DID_ADD ? count != size : count > size))
            return fi_fail(error, _("a team has %zu players, and %s would have %zu: %s"), size,
                           team->name, count, fi_names_join(&team->members, event->arena, ", "));
        for (size_t i = 0; i < count; i++)
            if (!check_member(event, team, team->members.items[i], error))
                return false;
    }
    return true;
}
