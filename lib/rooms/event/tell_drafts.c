/* An event owns its results, and a draft its arsenals and swaps. Each save of the event gives the
 * draft what it needs, if this very file is the one that the draft follows. */
#include "base/core/file.h"
#include "base/core/language.h"
#include "rooms/draft/arsenal.h"
#include "rooms/draft/tables.h"
#include "rooms/event/admit.h"

#include <string.h>

typedef struct {
    fi_event *event;
    const fi_drafted_seat *seat; /* any of the draft's */
    fi_draft *draft;
    const char *source;
} telling;

static bool is_own(const telling *self, int player)
{
    return (size_t)player < self->event->player_count &&
           fi_event_is_from_draft(self->event, player, self->seat);
}

/* Whether this save brings an action of that kind, or takes one back. */
static bool is_news(const fi_event *event, fi_event_action_kind kind, int player)
{
    for (const fi_event_action *action = event->actions + event->first_undone;
         action < event->actions + event->action_count; action++)
        if (action->kind == kind &&
            (kind == FI_DID_PAIR ? !action->round : action->player == player) &&
            (kind != FI_DID_LIST || action->entry))
            return true;
    return false;
}

static bool is_to_lead(const telling *self, const fi_draft_leader *leader)
{
    const fi_event *event = self->event;
    const bool is_same = leader->source && !strcmp(leader->source, self->source);
    bool is_added = false;
    for (int player = 0; player < (int)event->player_count; player++)
        is_added |= is_own(self, player) && is_news(event, FI_DID_ADD, player);
    if (!is_same || leader->stage == FI_STAGE_LEFT)
        return !leader->source || is_added;
    if (fi_file_is_same(leader->path, event->room.path))
        return true;
    /* An event that was moved or recovered takes over, and a copy does not. */
    const fi_event *other =
        fi_event_open(event->context, event->arena, leader->path, false, &(fi_error){0});
    return !other || strcmp(other->room.commitment, event->room.commitment) != 0;
}

static bool tell_results(const telling *self, fi_error *error)
{
    const fi_event *event = self->event;
    fi_match_outcome *outcomes = NULL;
    size_t count = 0;
    for (int round = 0; round < event->round_count; round++)
        for (size_t i = 0; i < event->rounds[round].count; i++) {
            const fi_event_match *match = &event->rounds[round].matches[i];
            int *seats = FI_NEW(event->arena, int, FI_LARGEST_TABLE), size = 0;
            for (; size < match->size && is_own(self, match->players[size]); size++)
                seats[size] = event->players[match->players[size]].draft.seat;
            for (size_t game = 0; size == match->size && game < match->game_count; game++)
                FI_PUSH(event->arena, outcomes, count) = (fi_match_outcome){
                    round + 1, (int)game, seats, (size_t)size,
                    match->games[game] == FI_NONE ? FI_NONE
                                                  : event->players[match->games[game]].draft.seat};
        }
    return fi_draft_follow(self->draft, outcomes, count, error);
}

/* A list that the organiser has registered; and for one who has built none, the bot's at the start.
 */
static void tell_arsenal(const telling *self, int number)
{
    fi_event *event = self->event;
    const fi_event_player *player = &event->players[number];
    const bool starts = event->round_count &&
                        (is_news(event, FI_DID_PAIR, number) || is_news(event, FI_DID_ADD, number));
    fi_error error;
    if (!player->list_count ||
        !(is_news(event, FI_DID_LIST, number) ||
          (starts && !fi_draft_kept_cards(self->draft, event->arena, player->draft.seat).count)))
        return;
    const fi_tally cards = fi_list_tally(
        event->arena, fi_kept_list_read(event, event->arena, player->lists), FI_IN(FI_MAIN));
    if (!fi_draft_keep_arsenal(self->draft, player->draft.seat, &cards, self->source, &error))
        fi_event_warn(event, _("the draft does not take %s's list: %s"), player->name,
                      error.message);
}

static bool tell(const telling *self, fi_error *error)
{
    fi_event *event = self->event;
    const fi_draft_leader leader = fi_draft_get_leader(self->draft);
    bool has_players = false;
    for (int player = 0; player < (int)event->player_count; player++)
        has_players |= is_own(self, player);
    if (!is_to_lead(self, &leader)) {
        if (has_players && leader.stage == FI_STAGE_LEFT)
            fi_event_warn(event,
                          _("the draft has had games of its own since, so this changes no swaps"));
        else if (has_players)
            fi_event_warn(event, _("the draft follows %s, so this changes no swaps"), leader.path);
        return true;
    }
    const fi_event_stage stage = !has_players              ? FI_STAGE_LEFT
                                 : !event->round_count     ? FI_STAGE_ENTRIES
                                 : fi_event_is_over(event) ? FI_STAGE_OVER
                                                           : FI_STAGE_GAMES;
    if (!fi_draft_set_leader(self->draft, (fi_draft_leader){self->source, event->room.path, stage},
                             error) ||
        !tell_results(self, error))
        return false;
    for (int player = 0; player < (int)event->player_count; player++)
        if (is_own(self, player))
            tell_arsenal(self, player);
    if (!fi_draft_save(self->draft, error))
        return false;
    for (int player = 0; player < (int)event->player_count; player++)
        if (is_own(self, player))
            event->players[player].may_swap =
                fi_draft_get_seat(self->draft, event->players[player].draft.seat).defeated;
    return true;
}

/* A draft whose entry is being taken back is told too. */
void fi_event_tell_drafts(void *state)
{
    fi_event *event = state;
    for (size_t i = 0; i < event->action_count; i++) {
        const fi_drafted_seat *seat = &event->actions[i].draft;
        if (!seat->path || seat->seat ||
            (!fi_room_stands(&event->room, i) && i < event->first_undone))
            continue;
        fi_error error;
        const telling self = {event, seat, fi_event_open_draft(event, seat, true, &error),
                              fi_arena_print(event->arena, "%.12s", event->room.commitment)};
        if (!self.draft || !tell(&self, &error))
            fi_event_warn(
                event,
                _("the draft's swaps were not changed: %s; once that is mended, giving any "
                  "result again brings them up to date"),
                error.message);
        if (self.draft)
            fi_draft_close(self.draft);
    }
}
