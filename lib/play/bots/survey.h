/* What the learned bot notices: figures and abilities, and never which card it is. */
#ifndef FI_BOTS_SURVEY_H
#define FI_BOTS_SURVEY_H

#include "play/bots/private.h"

static inline int fi_above(int amount, int floor)
{
    return amount > floor ? amount - floor : 0;
}

static inline int fi_capped(int amount, int most)
{
    return amount < most ? amount : most;
}

/* The neighbour who is nearer to defeat. */
static inline int fi_foe_of(const fi_board *board, int seat)
{
    const fi_seat *own = &board->seats[seat];
    return own->left != own->right &&
                   fi_board_base(board, own->left) < fi_board_base(board, own->right)
               ? own->left
               : own->right;
}

/* The multiplication adds all the fields up in the last. */
static inline int fi_income_total(const fi_seat *seat)
{
    const fi_income mask = (1 << FI_INCOME_BITS) - 1;
    const int last = (FI_RESOURCE_KINDS - 1) * FI_INCOME_BITS;
    return (int)(seat->income * ((((fi_income)1 << (last + FI_INCOME_BITS)) - 1) / mask) >> last &
                 mask);
}

/* How many such blows destroy a card, up to 6; 7 if none would, and 0 if there is no card. */
static inline int fi_pace_of(int blow, int durability)
{
    const int least = blow > 1 ? blow : 1, left = durability > 0 ? durability : 0;
    return (fi_capped((left + least - 1) / least, FI_PACES - 2) | ((FI_PACES - 1) & -(blow <= 0))) &
           -(left > 0);
}

typedef struct {
    int weapons, durability, plating;
} fi_fighter;

/* What a card in a slot would meet. A durability is 0 where there is no card. */
typedef struct {
    fi_part part;
    fi_fighter attacker, target;
} fi_slot_survey;

/* By a mask, since the processor cannot foresee which slots are taken. */
static inline fi_fighter fi_fighter_at(const fi_board *board, int place)
{
    const fi_unit *unit = fi_board_unit(board, place);
    const int mask = -(int)(board->seats[fi_seat_at(place)].occupied >> fi_slot_at(place) & 1);
    return (fi_fighter){fi_unit_weapons(unit) & mask, unit->durability & mask,
                        unit->figures[FI_ITS_PLATING] & mask};
}

/* The row for how a fight would go. */
static inline int fi_fight_row(fi_fighter own, fi_fighter attacker, fi_fighter target)
{
    return FI_ROWS_FIGHT + fi_pace_of(own.weapons - target.plating, target.durability) * FI_PACES +
           (fi_pace_of(attacker.weapons - own.plating, own.durability) &
            -(attacker.durability > 0));
}

/* survey.c */
/* `blows` gets what the seat's ships would take from bases, and what its own base would lose. */
fi_part fi_survey_table(const fi_bot_room *bots, const fi_view *view, fi_moment moment,
                        int blows[2]);
/* `as_it_is` is false for a slot that is about to be filled. */
void fi_survey_slot(const fi_bot_room *bots, const fi_board *board, int place, bool as_it_is,
                    fi_slot_survey *survey);
void fi_survey_card(fi_bot_room *bots, const fi_board *board, int card);

static inline const fi_card_parts *fi_parts_of_card(fi_bot_room *bots, const fi_board *board,
                                                    int card)
{
    if (!bots->is_surveyed[card])
        fi_survey_card(bots, board, card);
    return &bots->card_parts[card];
}

#endif
