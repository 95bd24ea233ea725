/* The learned bot: it scores each move with weights that were fitted to its games against itself.
 * Questions from within an ability, which foresight answers well, are left to the rules bot. */
#include "play/bots/survey.h"

enum { MOST_GAIN = 400, GOOD_GAIN = 60, LEAST_STEP = 90, LONGEST_TURN = 60, WORTH_OF_A_POINT = 30 };

/* One decision. Each part is worked out when a move first needs it. */
typedef struct {
    fi_bot_room *bots;
    const fi_view *view;
    outlook own;
    fi_moment moment;
    int count;               /* of the options so far */
    const fi_move *offering; /* a move of the card and the ability that `offer` is of, or NULL */
    unsigned surveyed;       /* slots */
    int blows[2];
    fi_part table, offer;
    fi_slot_survey slots[FI_SLOT_BASE];
} decision;

FI_UNROLLED void add_option(decision *now, fi_net net, const fi_move *move, fi_part part, int head)
{
    now->bots->options[now->count++] = (fi_option){move, fi_net_score(net, part, head)};
}

/* Doing nothing is the first option, once there is another. */
FI_UNROLLED void look_at_table(decision *now, fi_net net)
{
    if (now->count)
        return;
    now->table = fi_survey_table(now->bots, now->view, now->moment, now->blows);
    add_option(now, net, now->bots->moves, now->table, FI_HEAD_WAIT + (int)now->moment);
}

FI_UNROLLED void look_at_offer(decision *now, fi_net net, const fi_move *move)
{
    const fi_move *last = now->offering;
    if (last && last->card == move->card && last->kind == move->kind &&
        last->ability == move->ability && last->trigger == move->trigger)
        return;
    look_at_table(now, net);
    const fi_view *view = now->view;
    const fi_board *board = view->board;
    const fi_seat *own = &board->seats[view->seat];
    const fi_price price = fi_move_price(board, view->seat, move);
    int amounts[FI_OF_OFFER] = {price.total, fi_board_must_recycle(board, view->seat, &price)
                                                 ? fi_board_lack(board, own->held, &price)
                                                 : 0};
    /* What else in the hand could still be paid for. */
    for (int i = 0; i < own->counts[FI_HAND]; i++) {
        const fi_duel_card *other = fi_board_card(board, view->hand[i]);
        const int is_open =
            (view->hand[i] != move->card) &
            !fi_board_shortfall(board, own->spendable, other->cost.packed + price.packed);
        amounts[2] += is_open;
        amounts[3] += is_open & (other->kind <= FI_DEPLOYABLE);
    }
    const int kind = move->kind == FI_MOVE_DEPLOY ? 0 : move->slot == FI_SLOT_HAND ? 1 : 2;
    now->offering = move;
    now->offer = fi_net_add(
        net, fi_net_join(net, now->table, &fi_parts_of_card(now->bots, board, move->card)->to_play),
        FI_ROWS_OFFER + kind * FI_OF_OFFER, amounts, FI_OF_OFFER);
}

FI_UNROLLED fi_part with_gain(fi_net net, fi_part part, int row, int gain)
{
    const int amounts[] = {fi_capped(gain, MOST_GAIN), fi_capped(gain, GOOD_GAIN)};
    return fi_net_add(net, part, row, amounts, 2);
}

/* Most replacements are not worth a thought. */
static inline bool is_step_back(const outlook *own, int card, int place, int gain)
{
    const fi_unit *old = fi_board_unit(own->board, place);
    return fi_worth_of_unit(own, card, fi_board_card(own->board, card)->durability) + gain -
               LEAST_STEP <=
           fi_worth_of_unit(own, old->card, old->durability) + own->worths[old->card].stake;
}

FI_UNROLLED void consider_deploying(decision *now, fi_net net, const fi_move *move)
{
    const fi_board *board = now->view->board;
    const fi_duel_card *card = fi_board_card(board, move->card);
    const int place = fi_place(now->view->seat, move->slot);
    const int gain = card->about_itself & FI_ON_ARRIVAL
                         ? fi_worth_of_arriving(&now->own, move->card, move->slot)
                         : 0;
    if (fi_board_has_unit(board, place) ? is_step_back(&now->own, move->card, place, gain)
                                        : gain < -WORTH_OF_GAME / 2)
        return;
    look_at_offer(now, net, move);
    fi_slot_survey *slot = &now->slots[move->slot];
    if (!(now->surveyed >> move->slot & 1))
        fi_survey_slot(now->bots, board, place, false, slot);
    now->surveyed |= 1U << move->slot;
    const fi_fighter fighter = {card->weapons, card->durability, card->plating};
    fi_part part =
        fi_net_add(net, fi_net_join(net, now->offer, &slot->part),
                   fi_fight_row(fighter, slot->attacker, slot->target), (const int[]){1}, 1);
    if (gain)
        part = with_gain(net, part, FI_ROWS_GAIN, gain);
    if (!slot->target.durability && !(card->powers & FI_SLOW)) {
        const int left =
            fi_board_base(board,
                          fi_seat_at(fi_board_opposite(board, now->view->seat, move->slot))) -
            now->blows[0];
        if (left > 0 && card->weapons >= left)
            part = fi_net_add(net, part, FI_ROW_LAST_BLOW, (const int[]){1}, 1);
    }
    add_option(now, net, move, part, FI_HEAD_DEPLOY + (move->slot >= FI_BACK_ROW));
}

FI_UNROLLED fi_part with_target(const decision *now, fi_net net, fi_part part, int place)
{
    const fi_board *board = now->view->board;
    const fi_unit *unit = fi_board_unit(board, place);
    const int opposite = fi_board_opposite(board, fi_seat_at(place), fi_slot_at(place));
    const int amounts[FI_OF_TARGET] = {
        fi_seat_at(place) == now->view->seat,
        unit->durability,
        fi_unit_weapons(unit),
        fi_board_card(board, unit->card)->income.total,
        now->own.worths[unit->card].standing,
        fi_board_has_unit(board, opposite),
    };
    return fi_net_add(net, part, FI_ROWS_TARGET, amounts, FI_OF_TARGET);
}

/* How a shot at a ship turns the fight in its lane. */
FI_UNROLLED fi_part with_shot(const fi_board *board, fi_net net, fi_part part, const fi_move *move)
{
    const fi_step *step = fi_board_card(board, move->card)->abilities[move->ability].steps;
    const int place = move->targets[0];
    if (step->verb != FI_DO_DAMAGE || step->target.pick != FI_PICK_FIRST ||
        fi_slot_at(place) >= FI_BACK_ROW)
        return part;
    const fi_fighter own =
        fi_fighter_at(board, fi_board_opposite(board, fi_seat_at(place), fi_slot_at(place)));
    fi_fighter hit = fi_fighter_at(board, place);
    part = fi_net_add(net, part, fi_fight_row(own, hit, hit) + 2 * FI_FIGHTS, (const int[]){-1}, 1);
    hit.durability -= fi_above(step->amount, hit.plating);
    return fi_net_add(net, part, fi_fight_row(own, hit, hit) + 2 * FI_FIGHTS, (const int[]){1}, 1);
}

/* A used card goes under the arsenal, so free cards can draw each other for ever. */
static inline bool goes_in_circles(const fi_board *board, int seat, const fi_move *move)
{
    return board->turn_moves > LONGEST_TURN ||
           (board->seats[seat].drawn > board->seats[seat].counts[FI_ARSENAL] &&
            fi_board_card(board, move->card)->abilities[move->ability].steps->verb == FI_DO_DRAW);
}

/* Returns whether it decides the game. */
FI_UNROLLED bool consider_using(decision *now, fi_net net, const fi_move *move, int gain)
{
    const fi_board *board = now->view->board;
    const int seat = now->view->seat;
    /* A card that does nothing still goes under the arsenal, which may need it. */
    if (gain < (move->slot != FI_SLOT_HAND || board->seats[seat].counts[FI_ARSENAL] > 1))
        return false;
    if (gain > WORTH_OF_GAME / 2)
        return true;
    if (goes_in_circles(board, seat, move))
        return false;
    if (now->moment == FI_BEFORE_INCOME) {
        const fi_price price = fi_move_price(board, seat, move);
        if (fi_board_must_recycle(board, seat, &price))
            return false;
    }
    look_at_offer(now, net, move);
    fi_part part = with_gain(net, now->offer, FI_ROWS_GAIN + 2, gain);
    if (fi_board_has_unit(board, move->targets[0]))
        part = with_shot(board, net, with_target(now, net, part, move->targets[0]), move);
    add_option(now, net, move, part, FI_HEAD_USE + (int)now->moment);
    return false;
}

static int only_option(fi_bot_room *bots, const fi_move *move)
{
    bots->options[0] = (fi_option){move, 0};
    return 1;
}

FI_UNROLLED int score_moves(fi_bot_room *bots, fi_net net, const fi_view *view, int count)
{
    const fi_board *board = view->board;
    const fi_move *closing = bots->moves;
    decision now;
    now.bots = bots, now.view = view, now.own = fi_outlook_of(bots, view);
    now.count = 0, now.offering = NULL, now.surveyed = 0;
    now.moment = board->question == FI_ASK_TURN       ? FI_IN_TURN
                 : board->question == FI_ASK_REACTION ? FI_IN_ANSWER
                 : board->active == view->seat        ? FI_BEFORE_INCOME
                                                      : FI_IN_OTHERS_TURN;
    for (const fi_move *move = bots->moves + 1; move < bots->moves + count; move++)
        if (move->kind == FI_MOVE_DEPLOY && board->turn_moves <= LONGEST_TURN) {
            consider_deploying(&now, net, move);
        } else if (move->kind == FI_MOVE_USE) {
            if (consider_using(&now, net, move, fi_worth_of_use(&now.own, move)))
                return only_option(bots, move);
        } else if (move->kind == FI_MOVE_DRAW && board->seats[view->seat].counts[FI_ARSENAL]) {
            look_at_table(&now, net);
            add_option(&now, net, move, now.table, FI_HEAD_DRAW);
        } else if (move->kind == FI_MOVE_RECYCLE &&
                   board->seats[view->seat].counts[FI_ARSENAL] < 2) {
            return only_option(bots, move);
        } else if (move->kind == FI_MOVE_ATTACK && move->targets[0] != FI_NOWHERE &&
                   fi_worth_of_attack(&now.own, move)) {
            closing = move;
        }
    if (!now.count)
        return only_option(bots, closing);
    bots->options->move = closing;
    return now.count;
}

/* With no card to draw, its last chance to put one back comes before its income. */
static bool leaves_to_rules(const fi_view *view)
{
    const fi_board *board = view->board;
    if (board->question == FI_ASK_ACTION)
        return board->active == view->seat && !board->seats[view->seat].counts[FI_ARSENAL];
    return board->question != FI_ASK_TURN && board->question != FI_ASK_REACTION;
}

int fi_learned_options(fi_bot_room *bots, const fi_view *view, int count)
{
    if (leaves_to_rules(view)) {
        fi_weigh_moves(bots, view, count);
        for (int i = 0; i < count; i++)
            bots->options[i] =
                (fi_option){&bots->moves[i], (float)bots->worths[i] / WORTH_OF_A_POINT};
        return count;
    }
    /* Compiled twice, so that play does not pay for teaching. */
    return bots->net.teacher ? score_moves(bots, bots->net, view, count)
                             : score_moves(bots, (fi_net){bots->net.rows, NULL}, view, count);
}

/* In another's turn it waits for the attack, when it knows most. */
bool fi_learned_is_idle(const fi_view *view)
{
    const fi_board *board = view->board;
    if (board->question == FI_ASK_ACTION && board->phase == FI_TURN_MAIN &&
        board->is_ending != board->is_fighting)
        return !((view->sums->triggers | board->seats[view->seat].may) & FI_ON_USE);
    return fi_rules_is_idle(view);
}

fi_move fi_learned_choose(fi_bot_room *bots, const fi_view *view, bool *had_choice)
{
    *had_choice = true;
    if (fi_learned_is_idle(view))
        return fi_move_of(FI_MOVE_PASS, -1, 0);
    const int count = fi_view_moves(view, bots->moves, bots->room);
    *had_choice = count > 1;
    return *fi_best_option(bots->options, fi_learned_options(bots, view, count))->move;
}
