/* A Swiss round at tables of three or more. */
#include "base/core/language.h"
#include "play/builder/rank.h"
#include "rooms/event/grouping.h"
#include "rooms/event/private.h"

/* By position among the free players. */
typedef struct {
    int *points, *shorts, *firsts;
    int *lateness; /* the sum of the seats that it has had */
    unsigned char *meetings;
} history;

static void add_round(const history *past, const fi_round *round, const int *positions,
                      size_t count)
{
    int largest = 0;
    for (size_t i = 0; i < round->count; i++)
        largest = round->matches[i].size > largest ? round->matches[i].size : largest;
    for (const fi_event_match *match = round->matches; match < FI_END(round->matches, round->count);
         match++)
        for (int seat = 0; match->table && seat < match->size; seat++) {
            const int own = positions[match->players[seat]] - 1;
            if (own < 0)
                continue;
            past->shorts[own] += match->size < largest;
            past->firsts[own] += !seat;
            past->lateness[own] += seat;
            for (int other = 0; other < match->size; other++)
                if (positions[match->players[other]])
                    past->meetings[(size_t)own * count + (size_t)positions[match->players[other]] -
                                   1]++;
        }
}

static history history_of(const fi_pairing *pairing)
{
    fi_arena *arena = pairing->arena;
    const size_t count = pairing->free_count;
    const history past = {FI_NEW(arena, int, count), FI_NEW(arena, int, count),
                          FI_NEW(arena, int, count), FI_NEW(arena, int, count),
                          FI_NEW(arena, unsigned char, count *count)};
    int *positions = FI_NEW(arena, int, pairing->event->player_count);
    for (size_t i = 0; i < count; i++) {
        positions[pairing->free[i]] = (int)i + 1;
        past.points[i] = pairing->of_player[pairing->free[i]]->points;
    }
    for (int round = 0; round < pairing->event->round_count; round++)
        add_round(&past, &pairing->event->rounds[round], positions, count);
    return past;
}

/* The first seat goes to one who has had it least, and the others to those who have sat latest. */
static fi_event_match in_seat_order(const fi_pairing *pairing, const history *past,
                                    const int *seated, int size)
{
    fi_ranked ranked[FI_LARGEST_TABLE];
    int players[FI_LARGEST_TABLE], first = 0;
    for (int seat = 0; seat < size; seat++)
        ranked[seat] = (fi_ranked){past->lateness[seated[seat]], (size_t)seated[seat]};
    fi_rank(ranked, (size_t)size);
    for (int seat = 1; seat < size; seat++)
        first = past->firsts[ranked[seat].position] < past->firsts[ranked[first].position] ? seat
                                                                                           : first;
    for (int seat = 0; seat < size; seat++)
        players[seat] = pairing->free[ranked[!seat ? first : seat - (seat <= first)].position];
    return fi_match_of(players, size);
}

bool fi_pair_large_tables(fi_pairing *pairing, fi_error *error)
{
    const fi_event *event = pairing->event;
    const int count = (int)pairing->free_count, size = event->settings.table_size;
    if (count < 2)
        return !count || fi_fail(error, _("that leaves %s alone; give them a table or a bye too"),
                                 event->players[*pairing->free].name);
    const history past = history_of(pairing);
    const fi_grouping all = {
        count, (count + size - 1) / size, past.points, past.shorts, past.firsts, past.meetings};
    const fi_groups groups =
        count <= FI_MOST_GROUPED_EXACTLY
            ? fi_group_exactly(pairing->arena, &all)
            : fi_group_by_search(pairing->arena, &all,
                                 (fi_dice){event->luck + (uint64_t)event->round_count});
    for (const int *start = groups.starts; start < groups.starts + all.tables; start++)
        FI_PUSH(pairing->arena, pairing->round.matches, pairing->round.count) =
            in_seat_order(pairing, &past, groups.seated + *start, start[1] - *start);
    return true;
}
