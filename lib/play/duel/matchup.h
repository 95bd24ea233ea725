/* Many games between bots. The result rests on the setup alone, not on the number of threads. */
#ifndef FI_DUEL_MATCHUP_H
#define FI_DUEL_MATCHUP_H

#include "base/core/parallel.h"
#include "play/bots/bot.h"
#include "play/duel/record.h"

typedef struct {
    fi_view view; /* holds for the whole game, but for cards that a step lets it see */
    fi_dice dice;
    fi_bot_kind bot;
} fi_seat_in_play;

/* What one thread needs to play games under one set of rules. */
typedef struct {
    fi_game *game;
    fi_bot_room *bots;
    fi_seat_in_play *seats;
    long decisions; /* so far, with more than one legal move */
} fi_playroom;

fi_playroom fi_playroom_new(fi_arena *arena, const fi_game_rules *rules);
/* Plays game `number` of a seed to its end, and returns its board. The seats take turns to start.
 */
const fi_board *fi_playroom_play(fi_playroom *room, const fi_duel_deck *decks,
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
} fi_matchup_result;

/* `progress` may be NULL. */
fi_matchup_result fi_matchup_play(fi_arena *arena, const fi_matchup *matchup,
                                  const fi_progress *progress);
void fi_rules_make_room(fi_game_rules *rules, const fi_duel_deck *decks);

#endif
