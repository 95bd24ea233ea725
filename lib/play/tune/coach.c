#include "play/tune/coach.h"

#include "base/core/language.h"

#include <math.h>

enum {
    LONGLIST = 150, /* cards that are scored for a place */
    FEWEST_GAMES = 24,
    RANKING_SCALE = 1 << 20,
};

/* In log odds: how far a copy's worth may be from the score's guess, and the least gain to act on.
 */
#define DOUBT_OF_SCORE 0.07
#define LEAST_GAIN 0.005

fi_coach *fi_coach_new(fi_arena *arena, const fi_list *list, const fi_tuning *job, fi_dice dice,
                       fi_error *error)
{
    if (job->field && fi_list_size(list, FI_MAIN) > FI_MOST_DUEL_CARDS) {
        fi_fail(error, _("%s: over the limit of %d cards an arsenal in a duel"), list->file,
                FI_MOST_DUEL_CARDS);
        return NULL;
    }
    fi_deck *deck = fi_deck_of_list(arena, list, job->options, error);
    if (!deck)
        return NULL;
    fi_coach *coach = FI_NEW(arena, fi_coach, 1);
    *coach = (fi_coach){arena,
                        job,
                        deck,
                        fi_deck_save(deck, arena),
                        .beliefs = FI_NEW(arena, fi_belief, deck->problem->count),
                        .dice = fi_dice_branch(dice, 0),
                        .games = fi_dice_branch(dice, 1)};
    deck->is_in_duels = job->field;
    for (size_t i = 0; i < deck->problem->count; i++) {
        fi_choice *choice = &deck->problem->choices[i];
        coach->beliefs[i].precision = 1 / (DOUBT_OF_SCORE * DOUBT_OF_SCORE);
        if (fi_tally_copies(&job->keep, choice->card))
            choice->kept = deck->copies[i];
        if (job->field && !deck->merits[i].is_played)
            choice->kept = choice->most = deck->copies[i];
    }
    return coach;
}

bool fi_fits_factions(const fi_tuning *job, const fi_deck *deck, const fi_card *card)
{
    return job->options->factions || card->faction == FI_UNKNOWN ||
           deck->faction_sums[card->faction] ||
           deck->problem->format->set->factions.items[card->faction].neutral;
}

static double gain_of(fi_coach *coach, size_t slot, size_t in, int64_t before)
{
    const size_t out = fi_deck_put(coach->deck, slot, in);
    const int64_t points = fi_deck_score(coach->deck) - before;
    fi_deck_put(coach->deck, slot, out);
    return (double)points / FI_POINT / FI_POINTS_OF_ODDS + coach->beliefs[in].effect -
           coach->beliefs[out].effect;
}

fi_exchanges fi_coach_advice(fi_coach *coach, fi_arena *arena, double hope)
{
    fi_deck *deck = coach->deck;
    const int64_t before = fi_deck_score(deck);
    const fi_ranked *longlist = fi_deck_candidates(deck, arena, 0);
    long *met = FI_NEW(arena, long, deck->problem->count);
    fi_exchange *found = NULL;
    fi_ranked *ranked = NULL;
    size_t count = 0, found_count = 0;
    for (size_t slot = 0; slot < deck->size; slot++) {
        if (met[deck->slots[slot]]++)
            continue;
        for (size_t i = 0, scored = 0; i < deck->problem->count && scored < LONGLIST; i++) {
            const size_t in = longlist[i].position;
            if (!fi_deck_allows(deck, slot, in))
                continue;
            scored++;
            const double gain =
                gain_of(coach, slot, in, before) + hope / sqrt(coach->beliefs[in].precision);
            if (hope <= 0 && gain < LEAST_GAIN)
                continue;
            FI_PUSH(arena, ranked, count) =
                (fi_ranked){(int64_t)(gain * RANKING_SCALE), found_count};
            FI_PUSH(arena, found, found_count) = (fi_exchange){slot, in, gain};
        }
    }
    fi_rank(ranked, count);
    const fi_exchanges sorted = {FI_NEW(arena, fi_exchange, count), count};
    for (size_t i = 0; i < count; i++)
        sorted.items[i] = found[ranked[i].position];
    return sorted;
}

void fi_coach_improve(fi_coach *coach, int most)
{
    fi_arena scratch = {0};
    for (; most > 0; most--) {
        const fi_exchanges swaps = fi_coach_advice(coach, &scratch, 0);
        if (!swaps.count)
            break;
        fi_deck_put(coach->deck, swaps.items->slot, swaps.items->in);
        coach->beliefs[swaps.items->in].gain = swaps.items->gain;
        fi_arena_reset(&scratch);
    }
    fi_arena_release(&scratch);
}

fi_duel_deck fi_coach_cards(const fi_coach *coach, fi_arena *arena, const size_t *slots)
{
    const fi_deck *deck = coach->deck;
    int *cards = FI_NEW(arena, int, deck->size);
    for (size_t slot = 0; slot < deck->size; slot++)
        cards[slot] =
            fi_opponents_card(coach->job->field, deck->problem->choices[slots[slot]].card);
    return (fi_duel_deck){cards, .count = (int)deck->size};
}

size_t fi_coach_games(const fi_coach *coach, size_t percent)
{
    return (size_t)fi_most((long)(coach->job->games * percent / 100), FEWEST_GAMES);
}

static fi_swap_change net_change(const fi_coach *coach)
{
    const fi_deck *deck = coach->deck;
    long *first = FI_NEW(coach->arena, long, deck->problem->count);
    fi_swap_change change = {0};
    for (size_t slot = 0; slot < deck->size; slot++)
        first[coach->first_slots[slot]]++;
    for (size_t i = 0; i < deck->problem->count; i++) {
        const long net = deck->copies[i] - first[i];
        fi_tally *side = net < 0 ? &change.out : &change.in;
        if (net)
            FI_PUSH(coach->arena, side->items, side->count) =
                (fi_stack){deck->problem->choices[i].card, .count = net < 0 ? -net : net};
    }
    fi_tally_settle(&change.out);
    fi_tally_settle(&change.in);
    return change;
}

fi_list *fi_coach_list(const fi_coach *coach, const fi_list *list)
{
    fi_arena *arena = coach->arena;
    const fi_swap_change change = net_change(coach);
    fi_list *result = fi_list_copy(arena, list);
    long vacant = 0;
    for (size_t i = 0; i < change.in.count; i++) {
        const fi_stack *in = &change.in.items[i];
        vacant += fi_list_remove(result, arena, FI_RESERVES, in->card, in->count);
        fi_list_add(result, arena, FI_MAIN, in->card, in->count);
    }
    for (size_t i = 0; i < change.out.count; i++) {
        const fi_stack *out = &change.out.items[i];
        const long reserved = fi_least(out->count, vacant);
        fi_list_remove(result, arena, FI_MAIN, out->card, out->count);
        if (reserved)
            fi_list_add(result, arena, FI_RESERVES, out->card, reserved);
        vacant -= reserved;
    }
    return result;
}

static const fi_ending *endings_of(const fi_coach *coach, const size_t *slots, size_t games)
{
    const fi_trial trial = {fi_coach_cards(coach, coach->arena, slots), 0};
    return fi_opponents_play(coach->job->field, coach->arena, &trial, 1, games,
                             fi_dice_of(coach->job->options->seed, "measure"));
}

fi_tuned_change fi_coach_measure(fi_coach *coach, size_t percent)
{
    const size_t games = fi_coach_games(coach, percent);
    if (!coach->first_endings)
        coach->first_endings = endings_of(coach, coach->first_slots, games);
    const fi_swap_change change = net_change(coach);
    const fi_ending *before = coach->first_endings;
    const fi_ending *after =
        change.in.count ? endings_of(coach, coach->deck->slots, games) : before;
    fi_tuned_change result = {.games = (long)games,
                              .before = fi_count_endings(before, games),
                              .after = fi_count_endings(after, games),
                              .gain = fi_gain_of(after, before, games)};
    if (result.gain.low > 0)
        result.change = change;
    return result;
}
