/* An event's log in words. */
#include "base/core/finding_words.h"
#include "base/core/language.h"
#include "rooms/event/register.h"
#include "show/report/event_listings.h"

/* The name at that time, since the player may have been renamed or taken back since. */
/* Standard input, by which a page's lists come too, has no name to give. */
static bool is_piped(const fi_event_action *action)
{
    return fi_slice_starts_with_any(fi_slice_of(action->list.source), "-");
}

static const char *name_before(const fi_event *event, const fi_event_action *action, int player)
{
    for (const fi_event_action *at = action; at-- > event->actions;)
        if ((at->kind == FI_DID_ADD || (at->kind == FI_DID_RENAME && !at->members.count)) &&
            at->player == player &&
            (!fi_event_is_undone(event, at) || fi_event_is_undone(event, action)))
            return at->name;
    return "?";
}

static const char *pairing_in_words(fi_arena *arena, const fi_event_action *action)
{
    long tables = 0, byes = 0;
    for (size_t i = 0; i < action->pairings.count; i++) {
        tables += action->pairings.matches[i].size > 1;
        byes += action->pairings.matches[i].size == 1;
    }
    return fi_arena_print(
        arena, P_("round %d is paired: %ld table%s", "round %d is paired: %ld tables%s", tables),
        action->round + 1, tables,
        byes ? fi_arena_print(arena, P_(" and %ld bye", " and %ld byes", byes), byes) : "");
}

static const char *settings_in_words(fi_arena *arena, const fi_event_settings *settings)
{
    const int *points = settings->points;
    const char *usual = fi_arena_print(
        arena, _("set: %s%s%s, %s, best of %d, %s"), settings->name ? settings->name : "",
        settings->name ? ", " : "",
        settings->rounds
            ? fi_arena_print(arena, P_("%d round", "%d rounds", settings->rounds), settings->rounds)
            : _("the usual rounds"),
        settings->cut ? fi_arena_print(arena, _("top %d"), settings->cut) : _("no cut"),
        settings->best_of, settings->shows_lists ? _("lists shown") : _("lists hidden"));
    return fi_arena_print(
        arena, "%s%s%s", usual, settings->has_third_place ? _(", a match for third place") : "",
        points[FI_RESULT_WON] ? fi_arena_print(arena, _(", points %d,%d,%d"), points[FI_RESULT_WON],
                                               points[FI_RESULT_DRAWN], points[FI_RESULT_LOST])
                              : "");
}

static const char *play_in_words(fi_arena *arena, const fi_event_action *action, const char *who)
{
    const int round = action->round + 1;
    if (action->kind == FI_DID_SEAT)
        return action->table
                   ? fi_arena_print(arena, _("%s joins round %d, at table %d"), who, round,
                                    action->table)
                   : fi_arena_print(arena, _("%s joins round %d, with a bye"), who, round);
    if (action->kind == FI_DID_GAME)
        return fi_arena_print(arena,
                              action->score.won ? _("%s wins a game in round %d")
                                                : _("%s draws a game in round %d"),
                              who, round);
    return action->is_lost_by_all
               ? fi_arena_print(arena, _("all at %s's table lose round %d"), who, round)
               : fi_arena_print(arena, _("%s scores %s in round %d"), who,
                                fi_score_write(arena, action->score), round);
}

const char *fi_event_action_in_words(const fi_event *event, fi_arena *arena,
                                     const fi_event_action *action)
{
    switch (action->kind) {
    case FI_DID_ADD: return fi_arena_print(arena, _("%s enters"), action->name);
    case FI_DID_PAIR: return pairing_in_words(arena, action);
    case FI_DID_SET: return settings_in_words(arena, &action->settings);
    case FI_DID_STAND: return _("the bracket is kept as it was paired");
    case FI_DID_FORMAT:
        return fi_arena_print(arena, _("the lists are judged in %s, with a draft's cards"),
                              action->format->name);
    case FI_DID_UNDO: return _("the last change is taken back");
    case FI_DID_KEEP:
        if (is_piped(action) && action->entry->name)
            return fi_arena_print(arena, _("the entry of %s is %s"), action->entry->name,
                                  action->entry->wait ? fi_wait_word(action->entry->wait)
                                                      : _("older"));
        return fi_arena_print(arena, _("entry %d, from %s, is %s"), action->entry->number + 1,
                              action->list.source,
                              action->entry->wait ? fi_wait_word(action->entry->wait) : _("older"));
    case FI_DID_CLOSE: return fi_arena_print(arena, _("entry %d is set aside"), action->closed + 1);
    default: break;
    }
    const char *who = name_before(event, action, action->player);
    switch (action->kind) {
    case FI_DID_LIST:
        if (is_piped(action))
            return fi_arena_print(arena, _("%s registers a list, which is %s"), who,
                                  fi_verdict_word(action->list.verdict));
        return fi_arena_print(arena, _("%s registers %s, which is %s, from %s"), who,
                              action->list.fingerprint, fi_verdict_word(action->list.verdict),
                              action->list.source);
    case FI_DID_RENAME:
        return fi_arena_print(arena, _("%s is now %s"),
                              action->members.count ? action->members.items[0] : who, action->name);
    case FI_DID_DROP: return fi_arena_print(arena, _("%s drops"), who);
    case FI_DID_RETURN: return fi_arena_print(arena, _("%s returns"), who);
    case FI_DID_CHECK:
        return fi_arena_print(arena, _("%s's deck is checked: %s"), who,
                              fi_verdict_word(action->verdict));
    case FI_DID_REMOVE: return fi_arena_print(arena, _("%s is removed"), who);
    case FI_DID_TABLE:
        return action->table ? fi_arena_print(arena, _("%s keeps to table %d"), who, action->table)
                             : fi_arena_print(arena, _("%s has no fixed table"), who);
    case FI_DID_PENALTY:
        return fi_arena_print(arena, _("%s gets a penalty: %s%s%s"), who,
                              fi_penalty_word(action->penalty), action->why ? _("; ") : "",
                              action->why ? action->why : "");
    default: return play_in_words(arena, action, who);
    }
}
