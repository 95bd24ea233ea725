/* Trades between a defeated seat and the rest of the pool. */
#include "base/core/advice.h"
#include "base/core/language.h"
#include "base/core/numbers.h"
#include "rooms/draft/arsenal.h"
#include "rooms/draft/private.h"

#include <string.h>

static const fi_swap_window *window_of(const fi_draft *draft, int seat)
{
    static const fi_swap_window closed;
    return draft->players[seat].window ? draft->players[seat].window : &closed;
}

/* Adds `sign` times the copies to `by_kind`. Returns those of cards that the pool never had. */
static long add_copies(const fi_draft_state *state, int *by_kind, const fi_tally *cards, int sign)
{
    long strangers = 0;
    for (size_t i = 0; i < cards->count; i++) {
        int kind = fi_draft_state_kind(state, cards->items[i].card);
        long count = cards->items[i].count;
        if (kind == FI_UNKNOWN || count > FI_MAX_POOL)
            strangers += count;
        else
            by_kind[kind] += sign * (int)count;
    }
    return strangers;
}

static int *copy_net(const fi_draft *draft, fi_arena *arena, int seat)
{
    const int *net = window_of(draft, seat)->net;
    int *copy = FI_NEW(arena, int, draft->state.cards.count);
    return net ? memcpy(copy, net, draft->state.cards.count * sizeof *net) : copy;
}

fi_draft_swap fi_draft_swapped(const fi_draft *draft, fi_arena *arena, int seat)
{
    int *net = copy_net(draft, arena, seat);
    fi_draft_swap swapped = {.seat = seat, .in = fi_draft_state_tally(&draft->state, arena, net)};
    for (size_t kind = 0; kind < draft->state.cards.count; kind++)
        net[kind] = -net[kind];
    swapped.out = fi_draft_state_tally(&draft->state, arena, net);
    return swapped;
}

bool fi_draft_has_swap(const fi_draft *draft, const fi_draft_swap *swap)
{
    const fi_swap_window *window = window_of(draft, swap->seat);
    return window->net && !strcmp(window->latest.arsenal.digits, swap->arsenal.digits) &&
           fi_tally_equals(&window->latest.out, &swap->out) &&
           fi_tally_equals(&window->latest.in, &swap->in);
}

static void check_defeat(const fi_draft *draft, fi_arena *arena, int seat, fi_findings *findings)
{
    const fi_swap_window *window = window_of(draft, seat);
    if (window->defeated)
        return;
    const char *name = draft->players[seat].name;
    const char *why = !draft->done    ? _("the draft is not over")
                      : !draft->games ? _("the draft has no result yet")
                      : !window->game
                          ? fi_arena_print(arena, _("%s's table has no result yet"), name)
                          : fi_arena_print(arena, _("%s did not lose game %d"), name, window->game);
    fi_findings_add(findings, arena, FI_ERROR, FI_NOT_DEFEATED, 0,
                    _("only a defeated seat may swap, and %s"), why)
        ->remedy = !draft->done          ? _("finish the draft first")
                   : draft->leader.stage ? _("the event's results say who may")
                                         : fi_advise(FI_ADVICE_RECORD_RESULT);
}

static void check_counts(const fi_draft *draft, fi_arena *arena, const fi_draft_swap *swap,
                         fi_findings *findings)
{
    const fi_draft_state *state = &draft->state;
    if (swap->out.size != swap->in.size) {
        fi_finding *uneven =
            fi_findings_add(findings, arena, FI_ERROR, FI_UNEVEN_SWAP, 0, _("%ld out and %ld in"),
                            swap->out.size, swap->in.size);
        fi_finding_set_figures(uneven, swap->in.size, swap->out.size);
        uneven->remedy = _("swap one card for one");
    }
    int *net = copy_net(draft, arena, swap->seat);
    add_copies(state, net, &swap->out, -1);
    long changed = add_copies(state, net, &swap->in, 1);
    changed += fi_draft_state_tally(state, arena, net).size;
    int most = state->format->swap.max;
    if (changed <= most)
        return;
    fi_finding *many = fi_findings_add(
        findings, arena, FI_ERROR, FI_TOO_MANY_SWAPS, 0,
        P_("that makes %ld cards swapped since the last result, and %s allows %d",
           "that makes %ld cards swapped since the last result, and %s allows %d", changed),
        changed, state->format->name, most);
    fi_finding_set_figures(many, changed, most);
    many->remedy = fi_arena_print(arena, _("swap %ld fewer"), changed - most);
}

/* By kind; NULL if the seat has none yet, and the swap names none. */
static const int *arsenal_of(const fi_draft *draft, fi_arena *arena, const fi_draft_swap *swap)
{
    if (draft->players[swap->seat].arsenal || !swap->from)
        return draft->players[swap->seat].arsenal;
    int *copies = FI_NEW(arena, int, draft->state.cards.count);
    add_copies(&draft->state, copies, swap->from, 1);
    return copies;
}

static void check_start(const fi_draft *draft, fi_arena *arena, const fi_draft_swap *swap,
                        fi_findings *findings)
{
    const fi_tally kept = fi_draft_kept_cards(draft, arena, swap->seat);
    if (kept.count && swap->from && !fi_tally_equals(&kept, swap->from))
        fi_findings_add(findings, arena, FI_ERROR, FI_FINGERPRINT_MISMATCH, 0,
                        _("this is not the arsenal that the draft has for %s"),
                        draft->players[swap->seat].name)
            ->remedy = fi_advise(FI_ADVICE_SEE_ARSENAL);
}

/* A card on both sides of a swap counts net, so only the difference has to be there. */
static void check_supply(const fi_draft *draft, fi_arena *arena, const fi_draft_swap *swap,
                         fi_code code, fi_findings *findings)
{
    const fi_draft_state *state = &draft->state;
    bool taking = code == FI_NOT_IN_POOL;
    const fi_tally *cards = taking ? &swap->in : &swap->out;
    const int *held = fi_draft_state_held(state, swap->seat),
              *arsenal = arsenal_of(draft, arena, swap);
    const int *supply = taking ? state->rest : arsenal ? arsenal : held;
    for (size_t i = 0; i < cards->count; i++) {
        const fi_card *card = cards->items[i].card;
        int kind = fi_draft_state_kind(state, card);
        long there = kind == FI_UNKNOWN ? 0 : supply[kind];
        long wanted =
            cards->items[i].count - fi_tally_copies(taking ? &swap->out : &swap->in, card);
        const long unused =
            taking && arsenal && kind != FI_UNKNOWN ? held[kind] - arsenal[kind] : 0;
        if (wanted <= there + (unused > 0 ? unused : 0))
            continue;
        const char *name = fi_spoken_text(card->name);
        const char *message =
            taking ? fi_arena_print(arena,
                                    _("the rest of the pool has %ld of %s, and the swap needs %ld"),
                                    there, name, wanted)
                   : fi_arena_print(arena, _("%s's pile has %ld of %s, and the swap needs %ld"),
                                    draft->players[swap->seat].name, there, name, wanted);
        fi_finding *lack = fi_findings_add(findings, arena, FI_ERROR, code, 0, "%s", message);
        fi_finding_set_figures(lack, wanted, there);
        lack->card = card->name[FI_ENGLISH];
        lack->remedy = fi_advise(taking ? FI_ADVICE_SEE_REST : FI_ADVICE_SEE_PILE);
    }
}

fi_findings fi_draft_check_swap(const fi_draft *draft, fi_arena *arena, const fi_draft_swap *swap)
{
    fi_findings findings = {0};
    check_defeat(draft, arena, swap->seat, &findings);
    /* While picking goes on, what the rest lacks would give away the packets to come. */
    if (!draft->done)
        return findings;
    check_start(draft, arena, swap, &findings);
    check_counts(draft, arena, swap, &findings);
    check_supply(draft, arena, swap, FI_NOT_IN_ARSENAL, &findings);
    check_supply(draft, arena, swap, FI_NOT_IN_POOL, &findings);
    return findings;
}

/* For each unused pick that comes in, a card that goes out stays in the pile. */
static void trade(fi_draft *draft, fi_arena *scratch, const fi_draft_swap *swap)
{
    fi_draft_state *state = &draft->state;
    fi_swap_window *window = draft->players[swap->seat].window;
    int *arsenal = draft->players[swap->seat].arsenal;
    int *change = FI_NEW(scratch, int, state->cards.count);
    long staying = 0;
    add_copies(state, change, &swap->out, -1);
    add_copies(state, change, &swap->in, 1);
    if (!window->net)
        window->net = FI_NEW(draft->arena, int, state->cards.count);
    for (size_t kind = 0; kind < state->cards.count; kind++)
        staying += fi_most(change[kind] - state->rest[kind], 0);
    for (size_t kind = 0; kind < state->cards.count; kind++) {
        const long stays = fi_least(fi_most(-change[kind], 0), staying);
        staying -= stays;
        fi_draft_state_move(state, swap->seat, (int)kind,
                            (int)(fi_least(change[kind], state->rest[kind]) + stays));
        window->net[kind] += change[kind];
        if (arsenal)
            arsenal[kind] += change[kind];
    }
    window->latest = *swap;
}

bool fi_draft_apply_swap(fi_draft *draft, const fi_draft_swap *swap, fi_error *error)
{
    fi_arena scratch = {0};
    fi_findings findings = fi_draft_check_swap(draft, &scratch, swap);
    if (findings.count)
        fi_fail(error, "%s", findings.items[0].message);
    else
        trade(draft, &scratch, swap);
    fi_arena_release(&scratch);
    return !findings.count;
}

/* The same tally, pointing to the draft's own cards, which outlive the caller's. */
static fi_tally own_copy(fi_draft *draft, const fi_tally *cards)
{
    int *copies = FI_NEW(draft->arena, int, draft->state.cards.count);
    add_copies(&draft->state, copies, cards, 1);
    return fi_draft_state_tally(&draft->state, draft->arena, copies);
}

fi_findings fi_draft_record_swap(fi_draft *draft, fi_arena *arena, const fi_draft_swap *swap)
{
    fi_findings findings = fi_draft_check_swap(draft, arena, swap);
    if (findings.count || !swap->in.size)
        return findings;
    fi_draft_action action = {FI_DRAFT_SWAP, swap->seat, .swap = *swap};
    action.swap.out = own_copy(draft, &swap->out);
    action.swap.in = own_copy(draft, &swap->in);
    action.swap.from = NULL;
    fi_error why;
    if ((swap->from && !fi_draft_keep_arsenal(draft, swap->seat, swap->from, NULL, &why)) ||
        !fi_draft_apply(draft, &action, &why))
        fi_findings_add(&findings, arena, FI_ERROR, FI_NOT_IN_POOL, 0, "%s", why.message);
    return findings;
}
