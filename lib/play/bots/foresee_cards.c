/* What boosts, tokens and cards that change piles are worth. */
#include "play/bots/private.h"

enum { UNKNOWN_CARD = 40, PER_CARD_GAINED = 35, TURNS_FOR_GOOD = 3 };

static int smaller(int one, int other)
{
    return one < other ? one : other;
}

/* What the opposite ship would take from the place in a turn. */
static int threat_to(const fi_board *board, int place)
{
    if (fi_slot_at(place) == FI_SLOT_BASE)
        return 4;
    const int opposite = fi_board_opposite(board, fi_seat_at(place), fi_slot_at(place));
    return fi_board_has_unit(board, opposite) ? fi_unit_weapons(fi_board_unit(board, opposite)) : 0;
}

int fi_worth_of_boost(const outlook *own, const fi_step *step, int place, int amount)
{
    static const int per_point[FI_FIGURES] = {10, 0, 5, 15, 4, 6, 7, 4, 7};
    const fi_board *board = own->board;
    const int seat = fi_seat_at(place), slot = fi_slot_at(place);
    const fi_unit *unit = fi_board_has_unit(board, place) ? fi_board_unit(board, place) : NULL;
    const bool is_brief = step->lasts == FI_FOR_THIS_TURN || step->lasts == FI_FOR_THIS_ATTACK;
    const bool attacks =
        seat == board->active && slot < FI_BACK_ROW &&
        (fi_board_attackers(board) >> slot & 1 || (board->depth && board->is_fighting));
    const int turns = step->lasts == FI_FOR_GOOD ? TURNS_FOR_GOOD : 1;
    const int attacking = slot >= FI_BACK_ROW ? 0
                          : is_brief          ? attacks
                                              : turns,
              defending = is_brief ? seat != board->active : turns;
    const int now = unit ? unit->figures[step->figure] : 0;
    const int change = step->sets ? amount - now : amount < -now ? -now : amount;
    int worth =
        per_point[step->figure] * change * (step->figure <= FI_ITS_SPREAD ? attacking : defending);
    if (step->power == FI_IMMUNE)
        worth = 6 * threat_to(board, place) * defending;
    else if (step->power == FI_GROUNDED)
        worth = unit ? -10 * fi_unit_weapons(unit) * attacking : 0;
    else if (step->power == FI_NO_GAIN)
        worth = -2 * PER_RESOURCE * __builtin_popcount(board->seats[seat].occupied) *
                (!is_brief || (seat == board->active && board->phase == FI_TURN_START));
    else if (step->power)
        worth =
            step->power & (FI_OVERGROWN | FI_BLOSSOMING)
                ? 0
                : (step->power & (FI_SLOW | FI_BEYOND_REPAIR | FI_ONE_DRAW) ? -amount : amount) *
                      4 * turns;
    else if (step->figure == FI_ITS_FULL_DURABILITY && unit)
        worth = own->worths[unit->card].per_durability * change / LIFE_SCALE / (is_brief ? 4 : 1);
    else if (step->figure == FI_ITS_PLATING)
        worth = per_point[step->figure] * smaller(change, threat_to(board, place) + !is_brief) *
                defending;
    return fi_sympathy(own, seat) * worth;
}

/* What having a card there is worth to its owner. `card` is -1 for one that is not seen. */
static int worth_in(const outlook *own, int card, bool is_in_hand, bool is_in_scrap)
{
    const int in_hand = card < 0 ? UNKNOWN_CARD : fi_worth_in_hand(own, card);
    return is_in_hand ? in_hand
           : is_in_scrap
               ? PER_RESOURCE * (card < 0 ? 1 : fi_board_card(own->board, card)->income.total)
               : 0;
}

int fi_worth_of_taking(const outlook *own, const fi_step *step, int owner, int card)
{
    const fi_source_pile from = step->target.pile;
    const int had = worth_in(own, card, from == FI_FROM_HAND, from == FI_FROM_SCRAP),
              in_hand = worth_in(own, card, true, false);
    const int sympathy = fi_sympathy(own, owner);
    switch (step->into) {
    case FI_INTO_HAND: return sympathy * (in_hand + PER_CARD_GAINED - had);
    case FI_INTO_YOUR_HAND: return in_hand + PER_CARD_GAINED - sympathy * had;
    case FI_INTO_TOP:
        return sympathy * (in_hand - had - (from == FI_FROM_SEEN ? 0 : 5 * PER_RESOURCE));
    case FI_INTO_GRID:
    case FI_INTO_EMPTY_SLOT:
        return sympathy *
               ((card < 0 ? 2 : fi_board_card(own->board, card)->cost.total) * 4 * PER_RESOURCE +
                (from == FI_FROM_HAND ? 0 : in_hand + PER_CARD_GAINED));
    default:
        return sympathy * (worth_in(own, card, false, step->into == FI_INTO_SCRAP) - had -
                           (from == FI_FROM_SEEN ? in_hand / 8 : 0));
    }
}

/* The best that the chooser finds among the cards, as often as the step takes one. */
static int worth_from_pile(const outlook *own, fi_task *task, const fi_step *step, int seat)
{
    const fi_view view = fi_view_of_outlook(own);
    const fi_source_pile from = step->target.pile;
    const int *cards = from == FI_FROM_SCRAP ? fi_board_pile(own->board, seat, FI_SCRAP)
                       : from == FI_FROM_HAND && seat == own->seat ? own->hand
                                                                   : NULL;
    const int all = from == FI_FROM_SEEN
                        ? task->seen
                        : own->board->seats[seat].counts[from == FI_FROM_SCRAP  ? FI_SCRAP
                                                         : from == FI_FROM_HAND ? FI_HAND
                                                                                : FI_ARSENAL];
    int best = cards ? INT_MIN : fi_worth_of_taking(own, step, seat, -1), fitting = cards ? 0 : all,
        own_copies = task->is_trial && cards == own->hand;
    for (int i = 0; cards && i < all; i++) {
        if ((cards[i] == task->card && own_copies-- > 0) ||
            !fi_selects_card(&step->target, fi_board_card(own->board, cards[i]), NULL))
            continue;
        const int worth = fi_worth_of_taking(own, step, seat, cards[i]);
        best = worth > best ? worth : best;
        fitting++;
    }
    task->current = (short)fi_place(seat, FI_SLOT_BASE);
    const int amount = fi_step_amount(&view, task, step),
              taken = smaller(step->sets ? fitting - amount : amount,
                              step->into >= FI_INTO_GRID ? smaller(fitting, 2) : fitting);
    if (taken <= 0 || (step->is_optional && best < 0))
        return 0;
    task->tally = (short)(task->tally + taken);
    task->seen = (short)(task->seen - (from == FI_FROM_SEEN ? taken : 0));
    return taken * best;
}

int fi_worth_of_takings(const outlook *own, fi_task *task, const fi_step *step)
{
    const fi_board *board = own->board;
    const fi_unit *fallen = step->target.pick
                                ? fi_board_recall(board, fi_picked(board, step->target.pick, task))
                                : NULL;
    int worth = fallen ? fi_worth_of_taking(own, step, fallen->owner, fallen->card) : 0;
    task->tally = (short)(fallen != NULL);
    for (int seat = 0; seat < board->rules.seat_count && !step->target.pick; seat++)
        if (!board->seats[seat].fate &&
            (step->target.pile == FI_FROM_SEEN ? seat == task->seen_seat
                                               : fi_is_whose(board, &step->target, task, seat)))
            worth += worth_from_pile(own, task, step, seat);
    task->count = task->tally;
    return worth;
}

int fi_worth_of_tokens(const outlook *own, fi_task *task, const fi_step *step)
{
    const fi_board *board = own->board;
    const fi_view view = fi_view_of_outlook(own);
    const fi_duel_card *token = fi_board_card(board, step->token);
    const int place =
        step->who.kinds || step->who.pick ? fi_select_one(board, &step->who, task) : FI_NOWHERE;
    const int seat = place == FI_NOWHERE ? task->seat : fi_seat_at(place);
    const int taken = __builtin_popcount(
        board->seats[seat].occupied >> (token->kind == FI_SHIP ? 0 : FI_BACK_ROW) & FI_FRONT_SLOTS);
    task->count = smaller(fi_step_amount(&view, task, step), board->rules.lanes - taken);
    return fi_sympathy(own, seat) * task->count *
           fi_worth_of_unit(own, step->token, token->durability);
}
