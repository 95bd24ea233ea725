/* Lists and formats, made ready for the engine. */
#ifndef FI_DUEL_ENTRANT_H
#define FI_DUEL_ENTRANT_H

#include "play/effects/effects.h"
#include "play/engine/game.h"

#include <fi/list.h>

typedef struct {
    const fi_list *list;
    fi_tally tally;
    fi_duel_deck deck;
    fi_names unplayed; /* the cards of which something is not played */
    const char *doubt; /* a warning about the list, or NULL */
    fi_names
        unplayable; /* for each card with an unknown figure, where and why; `deck` is then empty */
} fi_entrant;

/* Of the list's arsenal. Fails if that is empty, or past the limit of a duel. */
bool fi_entrant_make(fi_entrant *entrant, fi_arena *arena, const fi_effects *effects,
                     const fi_list *list, fi_error *error);
/* The rules for so many seats, with `most_cards` yet to be set. Fails if the format bars them. */
bool fi_game_rules_of(fi_game_rules *rules, const fi_format *format, const fi_effects *effects,
                      int seats, fi_error *error);
/* Fails unless the engine can seat them so. */
bool fi_game_rules_check(const fi_game_rules *rules, fi_error *error);

#endif
