/* The rules bot: it makes the move that looks best at once. */
#include "play/bots/private.h"

enum {
    PER_UNIT_DEPLOYED = 4,
    PER_UNIT_USED = 4,
    PER_CARD_USED = 15,
    PER_UNIT_RECYCLED = 11,
    PER_REACTION = 27,
    SECOND_CARD_WEIGHT = 18,
};

/* For a better moment. A reaction is kept less the more of them the hand has. */
static int worth_of_keeping(const fi_view *view, int card)
{
    if (fi_board_card(view->board, card)->kind != FI_REACTION)
        return PER_CARD_USED;
    int reactions = 0;
    for (int i = 0; i < view->board->seats[view->seat].counts[FI_HAND]; i++)
        reactions += fi_board_card(view->board, view->hand[i])->kind == FI_REACTION;
    return reactions > 1 ? PER_REACTION / (2 * reactions) : PER_REACTION;
}

static int cost_of(const fi_view *view, const fi_move *move)
{
    const fi_board *board = view->board;
    const fi_seat *own = &board->seats[view->seat];
    const fi_price price = fi_move_price(board, view->seat, move);
    const int recycled = fi_board_must_recycle(board, view->seat, &price)
                             ? fi_board_lack(board, own->held, &price)
                             : 0;
    /* Its income is about to come, and would pay instead. */
    if (recycled && board->question == FI_ASK_ACTION && board->active == view->seat)
        return WORTH_OF_GAME;
    /* Outside its own turn, what a seat does not spend is about to be lost. */
    const int per_unit = board->question != FI_ASK_TURN ? 0
                         : move->kind == FI_MOVE_DEPLOY ? PER_UNIT_DEPLOYED
                                                        : PER_UNIT_USED;
    int cost = price.total * per_unit + recycled * PER_UNIT_RECYCLED;
    if (move->kind == FI_MOVE_USE && move->slot == FI_SLOT_HAND)
        cost += own->counts[FI_ARSENAL] ? worth_of_keeping(view, move->card) : -PER_CARD_USED;
    return cost;
}

/* What the seat would gain by the answered ability, with one target changed. */
static int worth_of_redirecting(const outlook *own, const fi_task *task, int index, int place)
{
    fi_task changed = own->board->tasks[task->answers];
    const outlook theirs = {own->board, own->worths, changed.seat, NULL, 0};
    changed.targets[index] = fi_board_mark(own->board, place);
    const int worth = fi_worth_of_task(&theirs, &changed);
    return fi_board_allies(own->board, own->seat, changed.seat) ? worth : -worth;
}

/* What taking an option adds for its seat to declining it. */
static int worth_of_accepting(const outlook *own, fi_task task, const fi_step *step)
{
    const outlook theirs = {own->board, own->worths, task.seat,
                            task.seat == own->seat ? own->hand : NULL, 0};
    fi_task declining = task;
    declining.step += step->length + 1;
    declining.was_done = false;
    task.step++;
    task.was_done = true;
    return fi_sympathy(own, task.seat) *
           (fi_worth_of_steps(&theirs, &task) - fi_worth_of_steps(&theirs, &declining));
}

/* The resource that the hand asks for most, beyond what the seat has. */
static int worth_of_resource(const outlook *own, int kind)
{
    const fi_seat *seat = &own->board->seats[own->seat];
    int worth = kind == own->board->rules.cards->wild ? 0 : 1;
    for (int i = 0; worth && i < seat->counts[FI_HAND]; i++)
        worth += fi_board_card(own->board, own->hand[i])->cost.units[kind] > seat->held[kind];
    return worth;
}

static int worth_of_choice(const outlook *own, const fi_move *move)
{
    const fi_board *board = own->board;
    const fi_view view = fi_view_of_outlook(own);
    fi_task task = board->tasks[board->depth - 1];
    const int place = move->targets[0];
    if (board->question == FI_ASK_TARGET) {
        for (int i = 0; i < FI_MOST_TARGETS; i++)
            task.targets[i] = fi_board_mark(board, move->targets[i]);
        task.ability += move->ability;
        return fi_worth_of_task(own, &task);
    }
    const fi_step *step = fi_task_step(board, &task);
    const fi_unit *seized = step->verb == FI_DO_SEIZE
                                ? fi_board_unit(board, fi_select_one(board, &step->target, &task))
                                : NULL;
    switch (step->verb) {
    case FI_DO_MAY: return worth_of_accepting(own, task, step);
    case FI_DO_TAKE: return fi_worth_of_taking(own, step, fi_seat_at(task.current), move->card);
    case FI_DO_TRADE: return worth_of_resource(own, move->ability);
    case FI_DO_TOKEN:
        return fi_worth_of_slot(own, step->token, fi_board_card(board, step->token)->durability,
                                fi_slot_at(place));
    case FI_DO_SEIZE:
        return seized ? fi_worth_of_slot(own, seized->card, seized->durability, fi_slot_at(place))
                      : 0;
    case FI_DO_KEEP_ONE:
        return fi_worth_of_unit(own, fi_board_unit(board, place)->card,
                                fi_board_unit(board, place)->durability);
    case FI_DO_REDIRECT: break;
    default: return fi_worth_of_doing(own, &task, step, place, fi_step_amount(&view, &task, step));
    }
    const int worth = worth_of_redirecting(own, &task, move->ability, place);
    const int other = move->targets[1] == FI_NOWHERE
                          ? worth
                          : worth_of_redirecting(own, &task, move->ability, move->targets[1]);
    return worth < other ? worth : other;
}

/* A card is wanted if its owner could soon pay for it, and it is worth a draw. */
static int worth_of_burying(const outlook *own, int card)
{
    const fi_board *board = own->board;
    const int owner = fi_seat_at(board->tasks[board->depth - 1].current);
    const int soon = __builtin_popcount(board->seats[owner].occupied) + 1;
    const int worth =
        fi_board_card(board, card)->cost.total > soon ? -1 : fi_worth_in_hand(own, card) - 25;
    return fi_board_allies(board, own->seat, owner) ? -worth : worth;
}

/* An end attacks from the first lane up, so only passing a ship by needs a move of its own. */
int fi_worth_of_attack(const outlook *own, const fi_move *move)
{
    const fi_board *board = own->board;
    if (move->targets[0] == FI_NOWHERE)
        return 0;
    const fi_cause cause = {.means = FI_BY_WEAPONS};
    const int weapons = fi_unit_weapons(&board->seats[own->seat].units[move->slot]);
    return fi_worth_of_harm(own, move->targets[0], weapons, &cause) >
           fi_worth_of_harm(own, fi_board_target(board, own->seat, move->slot), weapons, &cause);
}

/* The commonest action, one blow at one target, is judged without a task. */
int fi_worth_of_use(const outlook *own, const fi_move *move)
{
    const fi_duel_card *card = fi_board_card(own->board, move->card);
    const fi_ability *ability = &card->abilities[move->ability];
    const fi_step *step = ability->steps;
    if (ability->step_count == 1 && step->verb == FI_DO_DAMAGE &&
        step->target.pick == FI_PICK_FIRST && !step->scale && move->targets[0] != FI_NOWHERE)
        return fi_seat_at(move->targets[0]) == own->seat
                   ? -WORTH_OF_GAME
                   : fi_worth_of_harm(own, move->targets[0], step->amount,
                                      &(fi_cause){.powers = card->powers});
    fi_task task;
    fi_move_task(own->board, own->seat, move, &task);
    return fi_worth_of_steps(own, &task);
}

/* Before what it costs. */
static int gain_of(const outlook *own, const fi_view *view, const fi_move *move)
{
    const fi_board *board = view->board;
    switch (move->kind) {
    case FI_MOVE_DEPLOY: return fi_worth_of_deploying(own, move->card, move->slot);
    case FI_MOVE_USE: return fi_worth_of_use(own, move);
    case FI_MOVE_DRAW: return fi_worth_of_drawing(own, view->seat, 1) * SECOND_CARD_WEIGHT / 8;
    case FI_MOVE_RECYCLE: return board->seats[view->seat].counts[FI_ARSENAL] < 2 ? 1 : -1;
    case FI_MOVE_ATTACK: return fi_worth_of_attack(own, move);
    case FI_MOVE_CHOOSE: return worth_of_choice(own, move);
    case FI_MOVE_BOTTOM: return worth_of_burying(own, *view->seen);
    case FI_MOVE_REDRAW:
    case FI_MOVE_PAY: return 1;
    default: return 0;
    }
}

void fi_weigh_moves(fi_bot_room *bots, const fi_view *view, int count)
{
    const outlook own = fi_outlook_of(bots, view);
    int cost = 0;
    for (int i = 0; i < count; i++) {
        const fi_move *move = &bots->moves[i];
        const bool is_paid = move->kind == FI_MOVE_USE ||
                             (move->kind == FI_MOVE_DEPLOY && view->board->question == FI_ASK_TURN);
        if (!is_paid)
            cost = 0;
        else if (!i || move->card != move[-1].card || move->kind != move[-1].kind ||
                 move->ability != move[-1].ability || move->trigger != move[-1].trigger)
            cost = cost_of(view, move);
        bots->worths[i] = cost >= WORTH_OF_GAME ? -cost : gain_of(&own, view, move) - cost;
    }
}

static bool faces_defeat(const fi_view *view)
{
    const fi_board *board = view->board;
    int base = fi_board_base(board, view->seat);
    for (unsigned lanes = base < 20 ? fi_board_attackers(board) : 0; lanes;) {
        const int lane = fi_take_slot(&lanes);
        if (fi_board_target(board, board->active, lane) == fi_place(view->seat, FI_SLOT_BASE))
            base -= fi_unit_weapons(&board->seats[board->active].units[lane]);
    }
    return base <= 0;
}

/* Outside its main phase it acts only to save itself, or with what would otherwise be lost. */
bool fi_rules_is_idle(const fi_view *view)
{
    const fi_board *board = view->board;
    const fi_seat *own = &board->seats[view->seat];
    if (board->question != FI_ASK_ACTION)
        return false;
    const fi_awaited triggers = view->sums->triggers | own->may;
    if (board->phase == FI_TURN_MAIN)
        return !(triggers & FI_ON_USE) || !faces_defeat(view);
    if (board->active != view->seat)
        return !(triggers & FI_AT_ENEMY_START);
    return own->counts[FI_ARSENAL] > 1 && !(own->at_hand && triggers & FI_ON_USE);
}

fi_move fi_rules_choose(fi_bot_room *bots, const fi_view *view, bool *had_choice)
{
    *had_choice = true;
    if (fi_rules_is_idle(view))
        return fi_move_of(FI_MOVE_PASS, -1, 0);
    const int count = fi_view_moves(view, bots->moves, bots->room);
    int best = 0;
    fi_weigh_moves(bots, view, count);
    for (int i = 1; i < count; i++)
        best = bots->worths[i] > bots->worths[best] ? i : best;
    *had_choice = count > 1;
    return bots->moves[best];
}
