/* Wins, draws and losses, which are always shown together. */
#ifndef FI_DUEL_RECORD_H
#define FI_DUEL_RECORD_H

#include "play/engine/board.h"
#include "play/solo/estimate.h"

typedef enum { FI_ENDS_LOST, FI_ENDS_WON, FI_ENDS_DRAWN, FI_ENDS_AT_LIMIT } fi_ending;

typedef struct {
    long games, wins, draws;
    long at_limit; /* those of the draws that ran out of rounds */
} fi_win_count;

static inline bool fi_is_at_limit(const fi_board *board)
{
    return board->phase == FI_DRAWN && board->round == FI_MOST_ROUNDS;
}

/* Of a game that is over. */
static inline fi_ending fi_ending_for(const fi_board *board, int seat)
{
    if (fi_is_at_limit(board))
        return board->seats[seat].fate ? FI_ENDS_LOST : FI_ENDS_AT_LIMIT;
    return board->phase == FI_DRAWN  ? FI_ENDS_DRAWN
           : fi_has_won(board, seat) ? FI_ENDS_WON
                                     : FI_ENDS_LOST;
}

static inline fi_win_count fi_record_of(fi_ending ending)
{
    return (fi_win_count){1, ending == FI_ENDS_WON, ending >= FI_ENDS_DRAWN,
                          ending == FI_ENDS_AT_LIMIT};
}

static inline void fi_record_add(fi_win_count *sum, fi_win_count more, long times)
{
    sum->games += more.games * times;
    sum->wins += more.wins * times;
    sum->draws += more.draws * times;
    sum->at_limit += more.at_limit * times;
}

static inline long fi_record_losses(fi_win_count record)
{
    return record.games - record.wins - record.draws;
}

/* `count` as a share of its games; 0 without any. */
static inline double fi_record_part(fi_win_count record, long count)
{
    return record.games ? (double)count / (double)record.games : 0;
}

/* The share of wins, with its interval; all of 0 to 1 without games. */
static inline fi_estimate fi_record_rate(fi_win_count record)
{
    return record.games ? fi_estimate_share(record.wins, record.games) : (fi_estimate){0, 0, 1};
}

#endif
