/* Corrections that change who qualified for a bracket, or who advanced in it. */
#include "base/core/advice.h"
#include "base/core/language.h"
#include "lists/model/public.h"
#include "rooms/event/private.h"

typedef struct {
    int round;   /* the first that is in doubt, or FI_NONE */
    int in, out; /* who should be in it and who should not; either may be FI_NONE */
} conflict;

/* By player. */
static bool *qualified_now(const fi_event *event)
{
    bool *is_in = FI_NEW(event->arena, bool, event->player_count);
    for (const int *seed = fi_bracket_seeds(event, fi_bracket_start(event), event->was_out);
         *seed != FI_NONE; seed++)
        is_in[*seed] = true;
    return is_in;
}

static conflict find_conflict(const fi_event *event)
{
    const int start = fi_bracket_start(event);
    conflict found = {FI_NONE, FI_NONE, FI_NONE};
    const bool *is_in = start && start < event->round_count ? qualified_now(event) : NULL;
    for (int player = 0; is_in && player < (int)event->player_count; player++)
        if (is_in[player] != event->qualified[player]) {
            found.round = start;
            *(is_in[player] ? &found.in : &found.out) = player;
        }
    for (int number = start; found.round == FI_NONE && number + 1 < event->round_count; number++)
        for (size_t i = 0; i < event->rounds[number].count; i++) {
            const fi_event_match *match = &event->rounds[number].matches[i];
            if (match->winner != match->accepted && match->winner != match->advanced)
                return (conflict){number + 1, match->winner, match->advanced};
        }
    return found;
}

int fi_event_doubted_round(const fi_event *event)
{
    return find_conflict(event).round;
}

static const char *name_of(const fi_event *event, int player)
{
    return player == FI_NONE ? _("nobody")
                             : fi_public_name(event->arena, event->players[player].name);
}

const char *fi_event_conflict(const fi_event *event)
{
    const conflict found = find_conflict(event);
    if (found.round == FI_NONE)
        return NULL;
    return fi_arena_print(
        event->arena, _("after a correction, %s should have had the place of %s in round %d; %s"),
        name_of(event, found.in), name_of(event, found.out), found.round + 1,
        fi_advise(FI_ADVICE_KEEP_BRACKET));
}

void fi_event_accept_bracket(fi_event *event)
{
    const int start = fi_bracket_start(event);
    if (start && start < event->round_count)
        event->qualified = qualified_now(event);
    for (int number = start; number < event->round_count; number++)
        for (size_t i = 0; i < event->rounds[number].count; i++)
            event->rounds[number].matches[i].accepted = event->rounds[number].matches[i].winner;
}
