#include "rooms/event/match.h"

#include "play/builder/rank.h"

fi_event_match fi_match_of(const int *players, int count)
{
    fi_event_match match = {.winner = FI_NONE};
    for (int seat = 0; seat < FI_LARGEST_TABLE; seat++) {
        match.players[seat] = FI_NONE;
        if (seat < count && players[seat] != FI_NONE)
            match.players[match.size++] = players[seat];
    }
    return match;
}

int fi_match_seat(const fi_event_match *match, int player)
{
    for (int seat = 0; seat < match->size; seat++)
        if (match->players[seat] == player)
            return seat;
    return FI_NONE;
}

int fi_match_opponent(const fi_event_match *match, int player)
{
    return match->players[match->players[0] == player];
}

bool fi_match_has_same_players(const fi_event_match *one, const fi_event_match *other)
{
    bool is_same = one->size == other->size;
    for (int seat = 0; seat < one->size; seat++)
        is_same &= fi_match_seat(other, one->players[seat]) != FI_NONE;
    return is_same;
}

bool fi_match_is_begun(const fi_event_match *match)
{
    return match->table && (match->has_result || match->game_count);
}

fi_result fi_match_result(const fi_event_match *match, int player)
{
    if (match->winner != FI_NONE)
        return match->winner == player ? FI_RESULT_WON : FI_RESULT_LOST;
    const int seat = fi_match_seat(match, player);
    return match->is_lost_by_all || (seat != FI_NONE && match->forfeits >> seat & 1)
               ? FI_RESULT_LOST
               : FI_RESULT_DRAWN;
}

fi_score fi_match_score(const fi_event_match *match, int player)
{
    const fi_score score = match->score;
    if (match->size <= 2 || !match->has_result)
        return player == match->players[0] ? score : (fi_score){score.lost, score.won, score.drawn};
    const fi_result result = fi_match_result(match, player);
    return (fi_score){result == FI_RESULT_WON, result == FI_RESULT_LOST, result == FI_RESULT_DRAWN};
}

bool fi_score_equals(fi_score one, fi_score other)
{
    return one.won == other.won && one.lost == other.lost && one.drawn == other.drawn;
}

bool fi_score_read(const char *text, fi_score *score)
{
    fi_slice rest = fi_slice_trim(fi_slice_of(text)), part;
    long games[3] = {0};
    size_t count = 0;
    if (fi_slice_ends_with_any(rest, "-"))
        return false;
    while (fi_slice_next(&rest, '-', &part))
        if (count == FI_COUNT(games) || !fi_slice_number(part, 0, FI_MOST_GAMES, &games[count++]))
            return false;
    *score = (fi_score){(int)games[0], (int)games[1], (int)games[2]};
    return count >= 2;
}

const char *fi_score_write(fi_arena *arena, fi_score score)
{
    return score.drawn ? fi_arena_print(arena, "%d-%d-%d", score.won, score.lost, score.drawn)
                       : fi_arena_print(arena, "%d-%d", score.won, score.lost);
}

size_t fi_round_missing(const fi_round *round)
{
    size_t missing = 0;
    for (size_t i = 0; i < round->count; i++)
        missing += round->matches[i].table && !round->matches[i].has_result;
    return missing;
}

fi_event_match *fi_round_find(const fi_round *round, int player)
{
    return (size_t)player < round->place_count && round->places[player]
               ? &round->matches[round->places[player] - 1]
               : NULL;
}

fi_event_match *fi_round_table(const fi_round *round, int table)
{
    for (size_t i = 0; table && i < round->count; i++)
        if (round->matches[i].table == table)
            return &round->matches[i];
    return NULL;
}

const fi_event_match **fi_round_in_order(const fi_round *round, fi_arena *arena)
{
    fi_ranked *ranked = FI_NEW(arena, fi_ranked, round->count);
    const fi_event_match **ordered = FI_NEW(arena, const fi_event_match *, round->count + 1);
    size_t count = 0;
    for (size_t i = 0; i < round->count; i++)
        if (round->matches[i].size)
            ranked[count++] =
                (fi_ranked){round->matches[i].table ? -round->matches[i].table : INT64_MIN, i};
    fi_rank(ranked, count);
    for (size_t i = 0; i < count; i++)
        ordered[i] = &round->matches[ranked[i].position];
    return ordered;
}
