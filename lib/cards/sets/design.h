/* What a designer gives a card beyond its rules, and whose work the card is. */
#ifndef FI_SETS_DESIGN_H
#define FI_SETS_DESIGN_H

#include "base/core/advice.h"

#include <fi/cards.h>

typedef enum {
    FI_CARD_STOCK,     /* as a bundled or synced set has it; also a name that the set lacks */
    FI_CARD_HOME_MADE, /* it comes from the user's file */
    FI_CARD_CHANGED,   /* a stock card whose facts the user's file changes or fills in */
} fi_card_standing;

/* The texts live as long as the set, and any of them may be NULL. */
typedef struct {
    fi_card_standing standing;
    /* Of the set or the expansion that made the card, or that last changed it. */
    const char *set_name, *mark;
    const char *art; /* a path that can be opened as it is, though the file may be missing */
    const char *flavor[FI_LANGUAGES], *artist;
} fi_card_design;

fi_card_design fi_card_design_of(const fi_cardset *set, const fi_card *card);

/* Whether a set is the user's own work, and neither bundled nor synced. */
bool fi_cardset_is_home_made(const fi_cardset *set);
void fi_cardset_call_home_made(fi_cardset *set);
/* Whether it is the bundled part of the official cards, which a sync completes. */
bool fi_cardset_awaits_sync(const fi_cardset *set);
/* What to do about a card or a fact that a partial set lacks: `to_sync`, where that would help. */
const char *fi_advise_on_gap(const fi_cardset *set, fi_advice to_sync);

#endif
