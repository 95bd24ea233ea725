/* What players do to a draft, and the bots' answers. */
#include "base/core/language.h"
#include "base/text/nearest.h"
#include "base/text/text.h"
#include "rooms/draft/private.h"
#include "rooms/draft/turns.h"

static fi_bots *wake_bots(const fi_draft *draft, fi_arena *arena)
{
    fi_bots *bots = fi_bots_new(arena, &draft->state);
    fi_bots_reset(bots, draft->luck);
    return bots;
}

/* The furthest behind goes first, so that the log reads round by round. */
int fi_draft_ready_bot(const fi_draft *draft)
{
    const fi_draft_state *state = &draft->state;
    int found = FI_NONE;
    for (int seat = 0; seat < state->rules.seats && !draft->is_paused; seat++)
        if (draft->players[seat].bot &&
            (found == FI_NONE || state->made[seat] < state->made[found]) &&
            fi_draft_state_may_pick(state, seat))
            found = seat;
    return found;
}

void fi_draft_advance(fi_draft *draft)
{
    const fi_draft_state *state = &draft->state;
    fi_arena arena = {0};
    fi_bots *bots = NULL;
    fi_error never;
    while (!draft->done) {
        fi_draft_action action = {.kind = FI_DRAFT_END, .seat = FI_NONE};
        if (!fi_draft_state_is_finished(&draft->state)) {
            int seat = fi_draft_ready_bot(draft);
            if (seat == FI_NONE)
                break;
            bots = bots ? bots : wake_bots(draft, &arena);
            action = (fi_draft_action){FI_DRAFT_PICK, seat,
                                       state->cards.items[fi_bots_choose(bots, seat)].card,
                                       .by = FI_BY_BOT};
        }
        if (!fi_draft_apply(draft, &action, &never))
            break;
    }
    fi_arena_release(&arena);
}

const fi_card *fi_draft_hint(const fi_draft *draft, fi_arena *arena, int seat, const char **reason)
{
    if (!fi_draft_may_pick(draft, seat))
        return NULL;
    fi_bots *bots = wake_bots(draft, arena);
    int kind = fi_bots_choose(bots, seat);
    if (reason)
        *reason = fi_bots_explain(bots, arena, kind);
    return draft->state.cards.items[kind].card;
}

/* The same words whether or not the card is in the pool, which may be secret. */
static bool refuse_name(const fi_draft *draft, int seat, const char *name, fi_error *error)
{
    fi_arena *arena = draft->arena;
    fi_tally choices = fi_draft_choices(draft, arena, seat);
    fi_names names = {0};
    for (size_t i = 0; i < choices.count; i++)
        for (int language = 0; language < FI_LANGUAGES; language++)
            fi_names_add(&names, arena, fi_card_name(choices.items[i].card, (fi_language)language));
    const char *near = fi_text_guesses(arena, name, &names);
    return fi_fail(error, _("\"%s\" is not on offer to %s; %s"),
                   fi_text_shorten(arena, fi_text_line(arena, fi_slice_of(name)), 80),
                   draft->players[seat].name,
                   near ? fi_arena_print(arena, _("did you mean \"%s\"?"), near)
                        : _("look at the choices again"));
}

static bool apply_and_advance(fi_draft *draft, const fi_draft_action *action, fi_error *error)
{
    if (!fi_draft_apply(draft, action, error))
        return false;
    fi_draft_advance(draft);
    return true;
}

bool fi_draft_pick(fi_draft *draft, int seat, const char *name, fi_error *error)
{
    const fi_draft_state *state = &draft->state;
    if (!fi_draft_check_turn(draft, seat, error))
        return false;
    const fi_card *card = name
                              ? fi_cardset_find(state->format->set, draft->arena, fi_slice_of(name))
                              : fi_draft_hint(draft, draft->arena, seat, NULL);
    if (!card || !fi_draft_state_offers(state, seat, fi_draft_state_kind(state, card)))
        return refuse_name(draft, seat, name, error);
    fi_draft_action pick = {FI_DRAFT_PICK, seat, card, .by = name ? FI_BY_PERSON : FI_BY_HINT};
    return apply_and_advance(draft, &pick, error);
}

bool fi_draft_undo(fi_draft *draft, int seat, fi_error *error)
{
    fi_draft_action undo;
    if (!fi_draft_find_undo(draft, seat, &undo, error))
        return false;
    if (seat != FI_NONE && undo.seat != FI_NONE && undo.seat != seat)
        return fi_fail(error, _("the latest pick is %s's, so %s cannot take it back"),
                       draft->players[undo.seat].name, draft->players[seat].name);
    return apply_and_advance(draft, &undo, error);
}

bool fi_draft_pause(fi_draft *draft, bool pauses, fi_error *error)
{
    const fi_draft_action action = {pauses ? FI_DRAFT_PAUSE : FI_DRAFT_RESUME, .seat = FI_NONE};
    return draft->is_paused == pauses || apply_and_advance(draft, &action, error);
}

bool fi_draft_replace(fi_draft *draft, int seat, bool bot, fi_error *error)
{
    fi_draft_action replace = {FI_DRAFT_REPLACE, seat, .by = bot ? FI_BY_BOT : FI_BY_PERSON};
    return apply_and_advance(draft, &replace, error);
}
