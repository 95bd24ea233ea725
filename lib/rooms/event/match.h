/* An event's matches and rounds. */
#ifndef FI_EVENT_MATCH_H
#define FI_EVENT_MATCH_H

#include <fi/swap.h>

enum { FI_LARGEST_TABLE = 16, FI_LAST_TABLE = 9999, FI_MOST_GAMES = 99 };

typedef struct {
    int won, lost, drawn;
} fi_score;

/* Where a match is in its bracket. The first is for a main round and for a single bracket. */
typedef enum {
    FI_PLAIN_MATCH,
    FI_THIRD_PLACE,
    FI_UPPER,
    FI_LOWER,
    FI_GRAND_FINAL,
    FI_DECIDER
} fi_bracket_part;

/* A bye has one player, and an empty place in a bracket has none. */
typedef struct {
    int players[FI_LARGEST_TABLE]; /* in seat order; FI_NONE from `size` on */
    int size;
    int table; /* from 1; 0 unless players meet */
    fi_bracket_part part;
    bool is_awarded; /* a bye that no latecomer takes away */
    bool has_result, is_lost_by_all;
    int winner;        /* or FI_NONE */
    fi_score score;    /* the first of two players', so far */
    unsigned forfeits; /* a bit for each seat that a penalty has cost the match */
    int *games;        /* the winner of each game that was told of, or FI_NONE */
    size_t game_count;
    /* In a bracket: its winner when the next round was paired, and as the organiser last knew. */
    int advanced, accepted;
} fi_event_match;

typedef struct {
    fi_event_match *matches; /* in a knockout round, from the top of the bracket */
    size_t count;
    bool is_knockout;
    bool has_sides; /* the seat says which side is played */
    int *places;    /* by player: the position of their match, from 1 */
    size_t place_count;
} fi_round;

/* Of these players, without any FI_NONE. */
fi_event_match fi_match_of(const int *players, int count);
/* FI_NONE if the player is not in it. */
int fi_match_seat(const fi_event_match *match, int player);
/* The other of two; FI_NONE for a bye. */
int fi_match_opponent(const fi_event_match *match, int player);
bool fi_match_has_same_players(const fi_event_match *one, const fi_event_match *other);
/* Whether a table has a result or a game. */
bool fi_match_is_begun(const fi_event_match *match);
/* Both are from the side of one of its players. A larger table plays one game. */
fi_score fi_match_score(const fi_event_match *match, int player);
fi_result fi_match_result(const fi_event_match *match, int player);

bool fi_score_equals(fi_score one, fi_score other);
/* Reads "2-1" or "1-1-1". */
bool fi_score_read(const char *text, fi_score *score);
const char *fi_score_write(fi_arena *arena, fi_score score);

/* Both are NULL if the round has no such match. */
fi_event_match *fi_round_find(const fi_round *round, int player);
fi_event_match *fi_round_table(const fi_round *round, int table);
size_t fi_round_missing(const fi_round *round);
/* By number, and then the byes. It ends with NULL, and has no empty places. */
const fi_event_match **fi_round_in_order(const fi_round *round, fi_arena *arena);

#endif
