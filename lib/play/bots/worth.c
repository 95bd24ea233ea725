/* What cards, bases and losses are worth. The weights were tuned by playing the bot against itself.
 */
#include "play/bots/private.h"

enum {
    PER_WEAPON = 6,
    PER_INCOME = 18,
    LIFE_START = 13, /* as if it had this much more durability */
    PER_DURABILITY = 3,
    PER_PLATING = 4,
    BASE_URGENCY = 7,
    PER_CARD = 116, /* that is drawn, less the next for each in the hand */
    PER_CARD_HELD = 15,
    ATTACK_WEIGHT = 8,
    BLOCK_WEIGHT = 16,
    EXPOSURE_WEIGHT = 9,
    STRUCTURE_BLOCK_WEIGHT = 7,
    PER_ACTION = 6,
    PER_SPREAD = 17,
    WEIGHT_SCALE = 8,
};

static int smaller(int one, int other)
{
    return one < other ? one : other;
}

static int output_of_ability(const fi_ability *ability)
{
    if (ability->triggers == FI_ON_USE)
        return ability->steps[0].verb == FI_DO_DAMAGE ? PER_ACTION : PER_ACTION / 8;
    int output = 0;
    for (int i = 0; i < ability->step_count && ability->about.pick != FI_PICK_SELF; i++) {
        const fi_step *step = &ability->steps[i];
        const int amount = step->amount > 0 ? smaller(step->amount, 20) : 1;
        if (step->verb == FI_DO_DAMAGE)
            output += step->target.whose == FI_YOURS ? -10 * amount : 7 * amount;
        else if (step->verb == FI_DO_REPAIR)
            output += step->target.pick == FI_PICK_SELF ? 3 * amount : 7 * amount;
        else if (step->verb == FI_DO_DRAW || step->verb == FI_DO_GAIN)
            output += 15;
        else if (step->verb == FI_DO_TOKEN || step->verb == FI_DO_TAKE || step->verb == FI_DO_BOOST)
            output += step->verb == FI_DO_TAKE && step->target.whose == FI_YOURS &&
                              step->into > FI_INTO_HAND && step->into < FI_INTO_GRID
                          ? -10
                          : 12;
    }
    return output;
}

/* An aura is taken to reach two cards, and one with a condition to hold half the time. */
static int output_of_aura(const fi_ability *aura)
{
    const fi_step *step = aura->steps;
    const int amount = step->amount < -20 ? -20 : smaller(step->amount, 20) * (step->scale ? 2 : 1);
    const int sign =
        (step->target.whose == FI_ENEMYS ? -1 : 1) *
        (step->power & (FI_GROUNDED | FI_BEYOND_REPAIR | FI_NO_GAIN | FI_SLOW) ? -1 : 1);
    const int reach = step->target.pick ? 1 : step->target.whose || step->target.where ? 2 : 0;
    const int each =
        step->verb == FI_DO_DISCOUNT
            ? (step->target.pick
                   ? 0
                   : PER_INCOME * (step->resources.total ? step->resources.total : 1) / 2)
            : PER_WEAPON;
    return sign * amount * reach * each / (aura->condition ? 2 : 1);
}

static int output_of(const fi_duel_card *card)
{
    int output = card->weapons * PER_WEAPON + card->income.total * PER_INCOME +
                 card->bombard * PER_WEAPON * 2 / 3 + card->spread * PER_SPREAD +
                 card->retaliate * PER_WEAPON / 2;
    for (int i = 0; i < card->aura_count; i++)
        output += output_of_aura(&card->auras[i]);
    for (int i = 0; i < card->ability_count; i++)
        output += output_of_ability(&card->abilities[i]);
    return smaller(output, 2000);
}

/* Its output for as long as it is likely to live, and the losses that it takes for the base. */
card_worth fi_worth_of_card(const fi_duel_card *card)
{
    const int output = output_of(card),
              toughness = WEIGHT_SCALE + smaller(card->plating, 8) * PER_PLATING;
    int stake = 0;
    for (int i = 0;
         card->about_itself & (FI_ON_REPLACED | FI_ON_DESTROYED) && i < card->ability_count; i++)
        stake = card->abilities[i].steps[0].verb == FI_DO_LOSE ? WORTH_OF_GAME : stake;
    return (card_worth){output * LIFE_START / LIFE_SCALE,
                        (output + PER_DURABILITY * LIFE_SCALE) * toughness / WEIGHT_SCALE, stake};
}

/* The last points are worth most. */
int fi_worth_of_base(int durability)
{
    if (durability <= 0)
        return -WORTH_OF_GAME;
    const int low = durability < 20 ? 20 - durability : 0;
    return 10 * durability - low * low * BASE_URGENCY / 16;
}

/* What the seat's ships have yet to take from a place in this turn. */
static int coming_damage(const outlook *own, int place)
{
    const fi_board *board = own->board;
    int damage = 0;
    for (unsigned lanes = own->attackers; lanes;) {
        const int lane = fi_take_slot(&lanes);
        if (fi_board_target(board, own->seat, lane) == place)
            damage += fi_unit_weapons(&board->seats[own->seat].units[lane]);
    }
    return damage;
}

static int wound(const outlook *own, int card, int durability, int loss)
{
    return loss < durability ? own->worths[card].per_durability * loss / LIFE_SCALE
                             : fi_worth_of_unit(own, card, durability) + own->worths[card].stake;
}

static int plain_harm(const outlook *own, int place, int amount, const fi_cause *cause)
{
    if (fi_slot_at(place) == FI_SLOT_BASE) {
        const int base = fi_board_base(own->board, fi_seat_at(place));
        return fi_worth_of_base(base) - fi_worth_of_base(base - amount);
    }
    const fi_unit *unit = fi_board_unit(own->board, place);
    return wound(own, unit->card, unit->durability,
                 fi_board_loss(own->board, place, amount, cause));
}

int fi_worth_of_harm(const outlook *own, int place, int amount, const fi_cause *cause)
{
    const int worth = plain_harm(own, place, amount, cause);
    if (fi_board_allies(own->board, own->seat, fi_seat_at(place)))
        return -worth;
    const int coming = cause->means == FI_BY_WEAPONS || !worth ? 0 : coming_damage(own, place);
    if (!coming)
        return worth;
    if (fi_slot_at(place) == FI_SLOT_BASE) {
        const int base = fi_board_base(own->board, fi_seat_at(place));
        return amount >= base
                   ? worth
                   : fi_worth_of_base(base - coming) - fi_worth_of_base(base - coming - amount);
    }
    /* Judged by what it adds to the attack, which goes on to what is behind if this kills. */
    const fi_unit *unit = fi_board_unit(own->board, place);
    const int loss = fi_board_loss(own->board, place, amount, cause);
    const int left = unit->durability - fi_board_loss(own->board, place, coming, cause);
    return (left > 0 ? wound(own, unit->card, left, loss) : 0) +
           (loss >= unit->durability ? 10 * coming : 0);
}

int fi_worth_of_slot(const outlook *own, int card, int durability, int slot)
{
    const fi_board *board = own->board;
    const fi_duel_card *played = fi_board_card(board, card);
    const fi_cause cause = {.means = FI_BY_WEAPONS};
    const int opposite = fi_board_opposite(board, own->seat, slot),
              place = fi_place(own->seat, slot);
    int worth = 0;
    if (played->weapons) {
        const int harm =
            plain_harm(own, fi_board_target(board, own->seat, slot), played->weapons, &cause);
        worth +=
            (smaller(harm, played->powers & FI_SLOW ? 200 : WORTH_OF_GAME) - 10 * played->weapons) *
            ATTACK_WEIGHT;
    }
    const bool is_screened = slot >= FI_BACK_ROW && fi_board_has_unit(board, place - FI_BACK_ROW);
    if (!is_screened && fi_board_has_unit(board, opposite)) {
        const int weapons = fi_unit_weapons(fi_board_unit(board, opposite));
        const int spared = plain_harm(own, fi_board_behind(board, place), weapons, &cause);
        worth += smaller(spared, WORTH_OF_GAME / 8) *
                 (slot < FI_BACK_ROW ? BLOCK_WEIGHT : STRUCTURE_BLOCK_WEIGHT);
        if (weapons > played->plating)
            worth -= wound(own, card, durability, weapons - played->plating) * EXPOSURE_WEIGHT;
    }
    return worth / WEIGHT_SCALE + is_screened;
}

int fi_worth_of_drawing(const outlook *own, int seat, int count)
{
    const int *counts = own->board->seats[seat].counts;
    const int each = PER_CARD - PER_CARD_HELD * counts[FI_HAND];
    const int left = counts[FI_ARSENAL] - count;
    const int worth = left < 0                      ? -WORTH_OF_GAME
                      : left + counts[FI_SCRAP] < 4 ? -100
                                                    : count * (each > 4 ? each : 4);
    return fi_board_allies(own->board, own->seat, seat) ? worth : -worth;
}
