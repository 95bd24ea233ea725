/* Points and tie-breaks, as fi-event(1) defines them. */
#include "rooms/event/private.h"

#include <stdlib.h>

enum { FOR_A_GAME = 3, FOR_A_DRAWN_GAME = 1 };

/* Equal shares can differ by the order in which they were added up. */
#define SAME_SHARE 1e-12

typedef struct {
    int game_points, games, opponents;
} sums;

typedef struct {
    const fi_event *event;
    fi_event_standing *standings;
    sums *totals;
} table;

static void count_match(const table *all, int player, const fi_event_match *match)
{
    const fi_score score = fi_match_score(match, player);
    const fi_result result = fi_match_result(match, player);
    fi_event_standing *own = &all->standings[player];
    own->wins += result == FI_RESULT_WON;
    own->losses += result == FI_RESULT_LOST;
    own->draws += result == FI_RESULT_DRAWN;
    own->byes += !match->table;
    own->points += fi_event_points(all->event, result);
    sums *total = &all->totals[player];
    total->game_points += FOR_A_GAME * score.won + FOR_A_DRAWN_GAME * score.drawn;
    total->games += match->is_lost_by_all ? all->event->settings.best_of / 2 + 1
                                          : score.won + score.lost + score.drawn;
    own->gw = total->games ? (double)total->game_points / (FOR_A_GAME * total->games) : 0;
}

static double raised(const table *all, double share)
{
    const double least = 1.0 / (2 * all->event->settings.table_size - 1);
    return share > least ? share : least;
}

static void count_opponents(const table *all, int player, const fi_event_match *match)
{
    for (int seat = 0; seat < match->size; seat++) {
        if (match->players[seat] == player)
            continue;
        const fi_event_standing *other = &all->standings[match->players[seat]];
        const int played = other->wins + other->losses + other->draws;
        all->standings[player].omw += raised(
            all, (double)other->points / (fi_event_points(all->event, FI_RESULT_WON) * played));
        all->standings[player].ogw += raised(all, other->gw);
        all->totals[player].opponents++;
    }
}

/* A cut changes the order, and no figure. In a double bracket, losing can lead to a bye. */
static void each_result(const table *all, int rounds,
                        void (*count)(const table *, int, const fi_event_match *))
{
    const fi_event *event = all->event;
    for (const fi_round *round = event->rounds; round < event->rounds + rounds; round++)
        for (const fi_event_match *match = round->matches;
             match < FI_END(round->matches, round->count); match++)
            if (match->has_result && (!round->is_knockout || event->style >= FI_KNOCKOUT) &&
                (match->table || match->part != FI_LOWER))
                for (int seat = 0; seat < match->size; seat++)
                    count(all, match->players[seat], match);
}

/* In a double bracket, those who are still in come before all who are out. */
static int progress_by(const fi_event *event, int rounds, int number, const fi_event_match *match,
                       int player)
{
    enum { LOST = 1, PLAYING, WON, STEPS = 2 * WON };
    const int state = !match->has_result ? PLAYING : match->winner == player ? WON : LOST;
    const bool is_still_in = match->part >= FI_UPPER && !event->players[player].has_dropped &&
                             (state != LOST || (match->part == FI_UPPER && !match->is_lost_by_all));
    if (is_still_in && match->part < FI_GRAND_FINAL)
        return STEPS * rounds + (match->part == FI_UPPER && state != LOST);
    return STEPS * number + state + (match->part == FI_THIRD_PLACE ? 0 : WON);
}

static void mark_progress(const fi_event *event, int rounds, fi_event_standing *standings)
{
    for (int number = 0; number < rounds; number++) {
        const fi_round *round = &event->rounds[number];
        for (size_t i = 0; round->is_knockout && i < round->count; i++)
            for (int seat = 0; seat < round->matches[i].size; seat++) {
                const int player = round->matches[i].players[seat];
                standings[player].progress =
                    progress_by(event, rounds + 1, number, &round->matches[i], player);
            }
    }
}

static int compare_standings(const void *first, const void *second)
{
    const fi_event_standing *one = first, *other = second;
    const double leads[] = {one->progress - other->progress, one->points - other->points,
                            one->omw - other->omw, one->gw - other->gw, one->ogw - other->ogw};
    for (size_t i = 0; i < FI_COUNT(leads); i++)
        if (leads[i] > SAME_SHARE || leads[i] < -SAME_SHARE)
            return leads[i] > 0 ? -1 : 1;
    return (one->lot > other->lot) - (one->lot < other->lot);
}

fi_event_standing *fi_event_ranking(const fi_event *event, fi_arena *arena, int rounds)
{
    const table all = {event, FI_NEW(arena, fi_event_standing, event->player_count),
                       FI_NEW(arena, sums, event->player_count)};
    each_result(&all, rounds, count_match);
    each_result(&all, rounds, count_opponents);
    mark_progress(event, rounds, all.standings);
    for (int player = 0; player < (int)event->player_count; player++) {
        fi_event_standing *own = &all.standings[player];
        const int opponents = all.totals[player].opponents;
        own->player = player;
        own->omw /= opponents ? opponents : 1;
        own->ogw /= opponents ? opponents : 1;
        own->lot = fi_event_lot(event, 0, player);
    }
    qsort(all.standings, event->player_count, sizeof *all.standings, compare_standings);
    return all.standings;
}

fi_event_standing *fi_event_standings(const fi_event *event, fi_arena *arena, int rounds)
{
    enum { RANKED, DISQUALIFIED, ABSENT };
    const fi_event_standing *ranking = fi_event_ranking(event, arena, rounds);
    fi_event_standing *standings = FI_NEW(arena, fi_event_standing, event->player_count),
                      *next = standings;
    for (int group = RANKED; group <= ABSENT; group++)
        for (const fi_event_standing *own = ranking; own < ranking + event->player_count; own++)
            if (group == (!fi_event_takes_part(event, own->player)
                              ? ABSENT
                              : event->players[own->player].is_disqualified))
                *next++ = *own;
    return standings;
}

int fi_event_champion(const fi_event *event)
{
    return fi_event_is_over(event)
               ? fi_event_standings(event, event->arena, event->round_count)->player
               : FI_NONE;
}
