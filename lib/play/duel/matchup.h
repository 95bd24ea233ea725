/* Many games between bots. The result rests on the setup alone, not on the number of threads. */
#ifndef FI_DUEL_MATCHUP_H
#define FI_DUEL_MATCHUP_H

#include "base/core/parallel.h"
#include "play/duel/engine.h"

/* What one thread needs to play games under one set of rules. */
typedef struct {
    fi_game *game;
    fi_bot_room *bots;
    fi_dice *dice;  /* by seat */
    long decisions; /* so far, with more than one legal move */
} fi_playroom;

fi_playroom fi_playroom_new(fi_arena *arena, const fi_game_rules *rules);
/* Plays game `number` of a seed to its end. The seats take turns to start, where the rules let
 * them. */
const fi_game *fi_playroom_play(fi_playroom *room, const fi_duel_deck *decks,
                                const fi_bot_kind *bots, fi_dice seed, size_t number);

typedef struct {
    fi_game_rules rules; /* `most_cards` is taken from the decks */
    const fi_duel_deck *decks;
    const fi_bot_kind *bots;
    size_t games;
    fi_dice seed;
    int jobs;
} fi_matchup;

typedef struct {
    fi_win_count all, starting;
    fi_win_count *when_drawn; /* by the deck's different cards, in its order */
    long wins_by_cause[FI_MOST_CAUSES];
} fi_seat_result;

static inline fi_win_count fi_record_not_starting(const fi_seat_result *seat)
{
    fi_win_count record = seat->all;
    fi_record_add(&record, seat->starting, -1);
    return record;
}

typedef struct {
    long games, draws, at_limit, decisions;
    sample rounds;
    long *wins_by_turn_order;
    fi_seat_result *seats;
    /* From fi_matchup_try_handicaps(), the lowest first. */
    struct fi_start {
        int marker;
        const fi_seat_result *seats;
    } * starts;
    size_t start_count;
} fi_matchup_result;

/* `progress` may be NULL. */
fi_matchup_result fi_matchup_play(fi_arena *arena, const fi_matchup *matchup,
                                  const fi_progress *progress);
/* Plays the same games from the marker's usual start, and from each of its handicaps. */
void fi_matchup_try_handicaps(fi_matchup_result *result, fi_arena *arena, const fi_matchup *matchup,
                              const fi_format *format, const fi_progress *progress);
void fi_rules_make_room(fi_game_rules *rules, const fi_duel_deck *decks);

#endif
