/* One list at a time is tuned against the field as it stands, and then the shares are found anew.
 * Cards that served one list are likely to serve the next, so the coaches pass on what they learn.
 */
#include "play/tune/field.h"

#include "play/builder/rank.h"
#include "play/tune/coach.h"

#include <string.h>

enum {
    MOST_TUNINGS = 24,
    FEWEST_GAMES = 18000, /* of a tuning */
    ROUNDS = 4,
    ROUND_PERCENT = 21,
    GAMES_TO_A_PAIRS = 80, /* of a tuning, to one in each pairing that measures it */
    CALM_TUNINGS = 5,      /* in a row, which end the search */
    LEAST_SHARE = 2,
    SETTLING_STEPS = 1000,
};

/* A lead is the share of wins less that of losses. */
#define NOTABLE_LEAD 0.06
#define HOPE_OF_FIRST_TUNING 1.5
#define HOPE_OF_WAITING 0.1 /* for each tuning */
#define CHOOSINESS 8        /* a lead that is lower by 1 over this leaves a third of the share */
#define FORGETTING 0.3

static const char share_label[] = "# Share of the field:";

typedef struct {
    fi_arena *arena;
    fi_opponents *field;
    size_t games; /* of a tuning */
    fi_dice dice;
    double *leads; /* of each list over each */
    double *shares;
    int *tuned_at;     /* the last tuning of a list of its factions, from 1 */
    fi_belief *memory; /* by card */
} league;

static double lead_over_field(const league *all, const double *leads)
{
    double lead = 0;
    for (size_t other = 0; other < all->field->count; other++)
        lead += all->shares[other] * leads[other];
    return lead;
}

static double lead_of(const league *all, size_t own)
{
    return lead_over_field(all, &all->leads[own * all->field->count]);
}

/* Near to exp(), which is not the same on every machine. */
static double growth(double exponent)
{
    double factor = 1 + exponent / 64;
    for (int i = 0; i < 6; i++)
        factor *= factor;
    return factor;
}

/* Players favour the lists that do best against the field, but not all of them do. */
static void settle_shares(league *all)
{
    const size_t count = all->field->count;
    double *appeals = FI_NEW(all->arena, double, count);
    for (int step = 0; step < SETTLING_STEPS; step++) {
        double total = 0;
        for (size_t i = 0; i < count; i++)
            total += appeals[i] = growth(CHOOSINESS * lead_of(all, i));
        for (size_t i = 0; i < count; i++)
            all->shares[i] += (appeals[i] / total - all->shares[i]) / (step ? 50 : 1);
    }
    for (size_t i = 0; i < count; i++)
        all->field->opponents[i].share = (int)(100 * all->shares[i] + 0.5);
}

static double *leads_over(league *all, fi_duel_deck deck, size_t count)
{
    double *leads = FI_NEW(all->arena, double, count);
    for (size_t other = 0; other < count; other++) {
        const fi_opponents one = fi_opponents_only(all->field, other);
        const fi_win_count record = fi_opponents_meet(&one, deck, all->games / GAMES_TO_A_PAIRS,
                                                      (fi_dice){fi_dice_next(&all->dice)});
        leads[other] = fi_record_part(record, record.wins - fi_record_losses(record));
    }
    return leads;
}

static void keep_leads(league *all, size_t own, const double *leads, size_t count)
{
    for (size_t other = 0; other < count; other++) {
        all->leads[own * all->field->count + other] = other == own ? 0 : leads[other];
        all->leads[other * all->field->count + own] = other == own ? 0 : -leads[other];
    }
}

static bool are_akin(const league *all, size_t one, size_t other)
{
    const fi_opponent *lists = all->field->opponents;
    const bool *factions[] = {lists[one].wish->factions, lists[other].wish->factions};
    return factions[0] && factions[1]
               ? !memcmp(factions[0], factions[1], lists[one].list->set->factions.count)
               : factions[0] == factions[1];
}

/* The field moves on, so there is more hope for factions that have long been left alone. */
static size_t most_promising(const league *all)
{
    size_t best = 0;
    double most = -2;
    for (size_t i = 0; i < all->field->count; i++) {
        const double promise =
            lead_of(all, i) + (all->tuned_at[i]
                                   ? HOPE_OF_WAITING * (all->field->tunings - all->tuned_at[i])
                                   : HOPE_OF_FIRST_TUNING);
        best = promise > most ? i : best;
        most = promise > most ? promise : most;
    }
    return best;
}

/* A list stays beside its offspring, since each may beat what the other loses to. The one to go is
 * the weakest whose factions would still have a list. */
static size_t most_spare(const league *all, size_t parent)
{
    size_t worst = parent;
    for (size_t i = 0; i < all->field->count; i++)
        for (size_t other = 0; other < all->field->count; other++)
            if (other != i && are_akin(all, i, other) && lead_of(all, i) < lead_of(all, worst))
                worst = i;
    return worst;
}

static const fi_list *coached(league *all, const fi_opponent *own, fi_duel_deck *deck)
{
    const fi_tuning job = {own->wish, all->field, .games = all->games};
    fi_coach *coach = fi_coach_new(all->arena, own->list, &job, (fi_dice){fi_dice_next(&all->dice)},
                                   &(fi_error){0});
    if (!coach)
        return NULL;
    const fi_problem *problem = coach->deck->problem;
    for (size_t i = 0; i < problem->count; i++) {
        const fi_belief *known = &all->memory[problem->choices[i].card->index];
        coach->beliefs[i].effect = known->effect;
        coach->beliefs[i].precision += FORGETTING * known->precision;
    }
    fi_coach_train(coach, ROUNDS, ROUND_PERCENT);
    for (size_t i = 0; i < problem->count; i++)
        all->memory[problem->choices[i].card->index] = coach->beliefs[i];
    *deck = fi_coach_cards(coach, all->arena, coach->deck->slots);
    return fi_coach_list(coach, own->list);
}

/* Returns the lead over the field of what it found. */
static double tune_one(league *all, size_t parent)
{
    fi_opponent child = all->field->opponents[parent];
    child.list = coached(all, &child, &child.deck);
    all->field->tunings++;
    for (size_t i = 0; i < all->field->count; i++)
        all->tuned_at[i] = are_akin(all, i, parent) ? all->field->tunings : all->tuned_at[i];
    if (!child.list)
        return 0;
    const double *leads = leads_over(all, child.deck, all->field->count);
    const double lead = lead_over_field(all, leads);
    if (lead > lead_of(all, parent)) {
        const size_t place = most_spare(all, parent);
        all->field->opponents[place] = child;
        all->tuned_at[place] = all->field->tunings;
        keep_leads(all, place, leads, all->field->count);
        settle_shares(all);
    }
    return lead;
}

/* The lists are entered afresh, for the cards that are not played. */
static void keep_those_with_a_share(league *all)
{
    fi_opponents *field = all->field;
    const fi_opponents before = *field;
    fi_ranked *ranked = FI_NEW(all->arena, fi_ranked, before.count);
    int total = 0, given = 0;
    for (size_t i = 0; i < before.count; i++) {
        ranked[i] = (fi_ranked){before.opponents[i].share, i};
        total += before.opponents[i].share >= LEAST_SHARE ? before.opponents[i].share : 0;
    }
    fi_rank(ranked, before.count);
    field->opponents = NULL;
    field->count = 0;
    field->unplayed = (fi_names){0};
    for (size_t i = 0; total && i < before.count; i++) {
        const fi_opponent *own = &before.opponents[ranked[i].position];
        if (own->share >= LEAST_SHARE && fi_opponents_add(field, all->arena, own->wish->appraisal,
                                                          own->list, own->name, &(fi_error){0}))
            given += field->opponents[field->count - 1].share = 100 * own->share / total;
    }
    for (size_t i = 0; i < field->count; i++)
        field->opponents[i].share += (int)i < 100 - given;
}

bool fi_field_tune(fi_opponents *field, fi_arena *arena, size_t games)
{
    const size_t count = field->count,
                 tunings = (size_t)fi_least((long)games / FEWEST_GAMES, MOST_TUNINGS);
    if (!count || !tunings)
        return false;
    league all = {arena,
                  field,
                  games / tunings,
                  fi_dice_of(field->opponents->wish->seed, "league"),
                  FI_NEW(arena, double, count *count),
                  FI_NEW(arena, double, count),
                  FI_NEW(arena, int, count),
                  FI_NEW(arena, fi_belief, (size_t)field->cards->count)};
    field->opponents =
        memcpy(FI_NEW(arena, fi_opponent, count), field->opponents, count * sizeof(fi_opponent));
    for (size_t i = 0; i < count; i++)
        keep_leads(&all, i, leads_over(&all, field->opponents[i].deck, i), i);
    settle_shares(&all);
    int calm = 0;
    for (size_t i = 0; i < tunings && calm < CALM_TUNINGS; i++)
        calm = tune_one(&all, most_promising(&all)) < NOTABLE_LEAD ? calm + 1 : 0;
    keep_those_with_a_share(&all);
    return calm == CALM_TUNINGS;
}

const char *fi_share_comment(fi_arena *arena, int share)
{
    return fi_arena_print(arena, "%s %d%%", share_label, share);
}

/* In tenths of a per cent, or -1 if it names none. */
static bool read_share(const fi_list *list, int *share, fi_error *error)
{
    *share = -1;
    for (const fi_remark *own = list->remarks; own != FI_END(list->remarks, list->remark_count);
         own++) {
        fi_slice text = fi_slice_trim(fi_slice_of(own->text)), whole = {0};
        long percent = 0;
        if (!fi_slice_skip(&text, share_label))
            continue;
        const bool has_sign = fi_slice_chop(&text, "%");
        text = fi_slice_trim(text);
        if (!has_sign || !fi_slice_next(&text, '.', &whole) ||
            !fi_slice_number(whole, 0, 100, &percent) ||
            (text.length && !fi_slice_number(text, 0, LONG_MAX, &(long){0})))
            return fi_fail(error, "%s:%d: a share is from 0%% to 100%%, such as 12.5%%", list->file,
                           own->line);
        *share = 10 * (int)percent + (text.length ? *text.data - '0' : 0);
    }
    return true;
}

const int *fi_shares_of(fi_arena *arena, const fi_list *const *lists, size_t count, fi_error *error)
{
    int *shares = FI_NEW(arena, int, count + 1), total = 0, named = 0;
    for (size_t i = 0; i < count; i++) {
        if (!read_share(lists[i], &shares[i], error))
            return NULL;
        total += shares[i] > 0 ? shares[i] : 0;
        named += shares[i] >= 0;
    }
    for (size_t i = 0; i < count; i++)
        if (shares[i] < 0 || !total)
            shares[i] = total ? (total + named - 1) / named : 1;
    return shares;
}
