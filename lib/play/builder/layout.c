/* From a deck to the list that a player reads. */
#include "play/builder/rating.h"
#include "play/builder/score.h"

enum { FOR_AN_ANSWER = FI_RATING_FAIR / 4, USEFUL_COPIES = 2 };

long fi_missing_reserves(const fi_build_options *options)
{
    return options->reserves - (options->start ? fi_list_size(options->start, FI_RESERVES) : 0);
}

/* By choice. Reserves are for swapping in between games, so copies that could never join those in
 * the arsenal come only when nothing else is left. */
static const long *choose_reserves(fi_deck *deck, fi_arena *arena)
{
    const fi_problem *problem = deck->problem;
    const fi_ranked *ranked = fi_deck_candidates(deck, arena, FOR_AN_ANSWER);
    long *reserves = FI_NEW(arena, long, problem->count);
    long count = fi_missing_reserves(problem->options);
    for (int round = 0; round < 2; round++)
        for (size_t i = 0; i < problem->count && count > 0; i++) {
            const size_t at = ranked[i].position;
            const fi_choice *choice = &problem->choices[at];
            long room = choice->stock - deck->copies[at] - reserves[at];
            if (!round)
                room = fi_least(fi_least(room, USEFUL_COPIES),
                                choice->most - deck->copies[at] - choice->reserved);
            room = fi_most(fi_least(room, count), 0);
            reserves[at] += room;
            count -= room;
        }
    return reserves;
}

/* New lines go by type and then by cost, as a player would lay the cards out. */
static void add_cards(fi_list *list, fi_arena *arena, fi_zone zone, const fi_problem *problem,
                      const long *copies)
{
    fi_ranked *ranked = FI_NEW(arena, fi_ranked, problem->count);
    size_t count = 0;
    for (size_t i = 0; i < problem->count; i++) {
        const fi_card *card = problem->choices[i].card;
        const int64_t type = card->type == FI_UNKNOWN ? INT16_MAX : card->type;
        const int64_t cost = card->cost ? fi_card_units(card->cost) : INT_MAX;
        if (copies[i])
            ranked[count++] = (fi_ranked){-(type << 32) - cost, i};
    }
    fi_rank(ranked, count);
    for (size_t i = 0; i < count; i++)
        fi_list_add(list, arena, zone, problem->choices[ranked[i].position].card,
                    copies[ranked[i].position]);
}

/* One of each that the deck's side has, unless the list came with its own. */
static void add_aside(fi_list *list, fi_arena *arena, const fi_problem *problem)
{
    const fi_cardset *set = problem->format->set;
    const int side =
        list->count && !fi_list_size(list, FI_ASIDE) ? list->entries->card->faction : FI_UNKNOWN;
    const fi_tally *pool = problem->options->pool;
    for (size_t i = 0; side != FI_UNKNOWN && set->aside_type && i < set->count; i++) {
        const fi_card *card = &set->cards[i];
        if (fi_card_is_aside(set, card) && card->faction == side &&
            (!pool || fi_tally_copies(pool, card)))
            fi_list_add(list, arena, FI_ASIDE, card, 1);
    }
}

fi_list *fi_deck_list(fi_deck *deck, fi_arena *arena)
{
    const fi_problem *problem = deck->problem;
    const fi_list *start = problem->options->start;
    fi_list *list = start ? fi_list_copy(arena, start) : fi_list_new(arena, problem->format);
    long *added = FI_NEW(arena, long, problem->count);
    list->format = problem->format;
    list->findings = (fi_findings){0};
    for (size_t i = 0; i < problem->count; i++)
        added[i] = deck->copies[i] - problem->choices[i].kept;
    add_cards(list, arena, FI_MAIN, problem, added);
    add_cards(list, arena, FI_RESERVES, problem, choose_reserves(deck, arena));
    add_aside(list, arena, problem);
    return list;
}
