/* A round of a coach's games: random variants of the arsenal, and what their results teach. */
#include "play/tune/coach.h"

enum {
    SHORTLIST = 32, /* cards that games try */
    HOPE = 2,
    CARDS_A_SWAP = 6,
    MOST_SWAPS = 12,
    ATTEMPTS_A_SWAP = 8,
    GAMES_A_VARIANT = 12,
    GROUP = 8,              /* variants that play the same games, and so have the same luck */
    AT_A_TIME = 12 * GROUP, /* variants */
};

/* Nearer to 0 or 1, a win rate would blow its noise up. */
#define LEAST_RATE 0.1
/* The rest of a swap's evidence is lost to the variants of its group that make it too. */
#define OWN_EVIDENCE 0.75

typedef struct {
    const size_t *slots;
    double expected; /* by the score, in log odds */
} variant;

static int draw_up_shortlist(fi_coach *coach, fi_arena *scratch, size_t shortlist[SHORTLIST])
{
    const fi_exchanges swaps = fi_coach_advice(coach, scratch, HOPE);
    long *met = FI_NEW(scratch, long, coach->deck->problem->count);
    int count = 0;
    for (size_t i = 0; i < swaps.count && count < SHORTLIST; i++)
        if (!met[swaps.items[i].in]++)
            shortlist[count++] = swaps.items[i].in;
    return count;
}

static variant vary(fi_coach *coach, fi_arena *scratch, const size_t *shortlist, int listed)
{
    fi_deck *deck = coach->deck;
    int64_t parts[FI_PARTS];
    /* Not always as many, or a short list would give the same arsenal each time. */
    long swaps = fi_least(fi_most((long)deck->size / CARDS_A_SWAP, 1), MOST_SWAPS) -
                 fi_dice_below(&coach->dice, 2);
    for (long attempts = swaps * ATTEMPTS_A_SWAP; attempts && swaps; attempts--) {
        const size_t slot = (size_t)fi_dice_below(&coach->dice, (int)deck->size);
        const size_t in = shortlist[fi_dice_below(&coach->dice, listed)];
        if (fi_deck_allows(deck, slot, in)) {
            fi_deck_put(deck, slot, in);
            swaps--;
        }
    }
    return (variant){fi_deck_save(deck, scratch),
                     (double)fi_deck_strength(deck, parts) / FI_POINT / FI_POINTS_OF_ODDS};
}

static void correct(fi_belief *belief, double surprise, double weight)
{
    belief->precision += weight * OWN_EVIDENCE;
    belief->effect += weight * surprise / belief->precision;
}

/* Each card of a swap takes a share of what the group's luck and the beliefs leave unexplained: the
 * less is known of it, the more. `slope` turns log odds into a share of games. */
static void learn_from(fi_coach *coach, const variant group[GROUP], const fi_ending *endings,
                       double slope)
{
    const fi_deck *deck = coach->deck;
    double surprises[GROUP], luck = 0;
    for (size_t i = 0; i < GROUP; i++) {
        const long wins = fi_count_endings(endings + i * GAMES_A_VARIANT, GAMES_A_VARIANT).wins;
        surprises[i] = (double)wins / GAMES_A_VARIANT / slope - group[i].expected;
        for (size_t slot = 0; slot < deck->size; slot++)
            surprises[i] -= coach->beliefs[group[i].slots[slot]].effect;
        luck += surprises[i] / GROUP;
    }
    for (size_t i = 0; i < GROUP; i++)
        for (size_t slot = 0; slot < deck->size; slot++) {
            const size_t out = deck->slots[slot], in = group[i].slots[slot];
            if (in == out)
                continue;
            correct(&coach->beliefs[in], surprises[i] - luck, GAMES_A_VARIANT * slope);
            correct(&coach->beliefs[out], luck - surprises[i], GAMES_A_VARIANT * slope);
        }
}

static void play(fi_coach *coach, fi_arena *scratch, const variant *variants, size_t count,
                 fi_win_count *record)
{
    const fi_opponents *field = coach->job->field;
    const size_t games = count * GAMES_A_VARIANT;
    fi_trial *trials = FI_NEW(scratch, fi_trial, count);
    for (size_t i = 0; i < count; i++)
        trials[i] = (fi_trial){fi_coach_cards(coach, scratch, variants[i].slots),
                               coach->games_played + i / GROUP * GAMES_A_VARIANT};
    const fi_ending *endings =
        fi_opponents_play(field, scratch, trials, count, GAMES_A_VARIANT, coach->games);
    fi_record_add(record, fi_count_endings(endings, games), 1);
    const double rate = fi_record_rate(*record).mean;
    coach->games_played += games / GROUP;
    const double slope = rate * (1 - rate), least = LEAST_RATE * (1 - LEAST_RATE);
    for (size_t i = 0; i < count; i += GROUP)
        learn_from(coach, &variants[i], endings + i * GAMES_A_VARIANT,
                   slope > least ? slope : least);
}

void fi_coach_learn(fi_coach *coach, size_t percent)
{
    fi_arena scratch = {0};
    fi_game_meter *meter = coach->job->field->meter;
    const size_t games = fi_coach_games(coach, percent), done = meter->done;
    const int64_t limit = meter->decisions + (int64_t)games * FI_USUAL_DECISIONS;
    const bool is_first = !coach->games_played;
    size_t shortlist[SHORTLIST];
    const int listed = draw_up_shortlist(coach, &scratch, shortlist);
    const size_t *present = fi_deck_save(coach->deck, &scratch);
    fi_win_count record = {0};
    for (size_t left = listed ? (games / GAMES_A_VARIANT / GROUP + 1) * GROUP : 0, count;
         left && meter->decisions < limit; left -= count) {
        fi_arena lot = {0};
        variant *variants = FI_NEW(&lot, variant, AT_A_TIME);
        count = (size_t)fi_least((long)left, AT_A_TIME);
        for (size_t i = 0; i < count; i++) {
            variants[i] = vary(coach, &lot, shortlist, listed);
            fi_deck_restore(coach->deck, present);
        }
        play(coach, &lot, variants, count, &record);
        fi_arena_release(&lot);
    }
    coach->first_rate = is_first ? fi_record_rate(record).mean : coach->first_rate;
    meter->done = done + (size_t)fi_most((long)games, record.games);
    fi_arena_release(&scratch);
}
