/* The opponents that an arsenal is measured against, in games between bots. */
#ifndef FI_TUNE_OPPONENTS_H
#define FI_TUNE_OPPONENTS_H

#include "play/builder/appraisal.h"
#include "play/duel/matchup.h"

#include <fi/build.h>

typedef struct {
    const char *name;
    fi_duel_deck deck;
    const fi_list *list;
    const fi_build_options *wish; /* that it was built by; NULL if it was given */
    int share;                    /* of the games, as against the others' shares */
} fi_opponent;

/* A long game counts as several, or a slow arsenal would take many times as long. */
enum { FI_USUAL_DECISIONS = 300 };

/* Counts the games of a whole job, for its progress. */
typedef struct {
    fi_progress progress; /* `show` may be NULL */
    size_t done, total;
    int64_t decisions; /* in all its games: a measure of time that is the same on every machine */
} fi_game_meter;

typedef struct {
    fi_game_rules rules;
    fi_duel_cards *cards; /* those of the rules */
    fi_bot_kind bot;
    fi_opponent *opponents;
    size_t count;
    fi_names unplayed; /* the opponents' cards of which something is not played */
    long pile; /* the cards that each was built from; 0 for the whole set, or if they were given */
    int tunings; /* that they have had among them */
    int jobs;
    fi_game_meter *meter;
} fi_opponents;

/* With no opponent yet. A card with an unknown figure is played as one that does nothing. */
bool fi_opponents_init(fi_opponents *field, fi_arena *arena, const fi_format *format,
                       const fi_effects *effects, fi_error *error);
/* Whether most of the cards that an arsenal needs are there, with their figures. Wins against
 * any other would say nothing. */
bool fi_is_fair_opponent(const fi_list *list, const fi_appraisal *appraisal);
/* The name is made different from those before it. Fails on an arsenal that is empty or too large.
 */
bool fi_opponents_add(fi_opponents *field, fi_arena *arena, const fi_appraisal *appraisal,
                      const fi_list *list, const char *name, fi_error *error);
/* Adds built lists of each faction and speed, and of some pairs of factions; or, if `pile` is not
 * 0, lists built from random piles of that many cards. */
void fi_opponents_vary(fi_opponents *field, fi_arena *arena, const fi_format *format,
                       const fi_build_options *options, long pile);
/* Opponents that give the list a chance, since lost games tell little: lists that are tuned in
 * `games` games, or else built ones, or else those from ever smaller piles. */
void fi_opponents_match(fi_opponents *field, fi_arena *arena, const fi_list *list,
                        const fi_build_options *options, size_t games);
/* Adds the names of the arsenal's cards that are not played in full, each once. */
void fi_add_unplayed(fi_names *names, fi_arena *arena, const fi_list *list,
                     const fi_appraisal *appraisal);
/* The number that the engine knows a card by. */
int fi_opponents_card(const fi_opponents *field, const fi_card *card);
/* Makes a copy of a card with another cost, and returns its number. It replaces the last copy. */
int fi_opponents_reprice(fi_opponents *field, fi_arena *arena, int card, fi_price cost);
/* The same field with just one of its opponents. */
fi_opponents fi_opponents_only(const fi_opponents *field, size_t opponent);

/* An arsenal, and the first of the games that it is to play. Two arsenals that play a game of the
 * same number meet the same opponent with the same shuffles. */
typedef struct {
    fi_duel_deck deck;
    size_t first_game;
} fi_trial;

/* Plays `games` games with each, and says how they ended: by trial, and then by game. */
const fi_ending *fi_opponents_play(const fi_opponents *field, fi_arena *arena,
                                   const fi_trial *trials, size_t count, size_t games,
                                   fi_dice seed);
fi_win_count fi_count_endings(const fi_ending *endings, size_t games);
/* Both, for one arsenal. It plays fewer games if they are very long. */
fi_win_count fi_opponents_meet(const fi_opponents *field, fi_duel_deck deck, size_t games,
                               fi_dice seed);
/* What the first wins beyond the second, in the same games. */
fi_estimate fi_gain_of(const fi_ending *after, const fi_ending *before, size_t games);

#endif
