/* The course of a game when nothing is under way: redraws, and the parts of a turn. */
#include "play/engine/private.h"

static bool may_redraw(fi_game *game, int seat)
{
    const fi_board *board = board_of(game);
    const fi_seat *own = &board->seats[seat];
    for (int i = 0; i < own->counts[FI_HAND]; i++)
        if (fi_card_opens(fi_board_card(board, pile_of(game, seat, FI_HAND)[i])))
            return false;
    /* After that many, every card has come round. */
    return !own->fate && own->redraws < board->rules.redraws &&
           own->redraws * board->rules.hand < own->counts[FI_OWNED];
}

APART static void resume_waiting(fi_game *game, int awaited)
{
    fi_board *board = board_of(game);
    for (int i = board->waiting_count - 1; i >= 0; i--)
        if (board->waiting[i].progress == awaited) {
            fi_task *resumed = push(board);
            *resumed = board->waiting[i];
            resumed->progress = 0;
            board->waiting[i].holds_card = false;
            fi_drop_waiting(game, i);
        }
}

static void begin_turn(fi_game *game, int seat)
{
    fi_board *board = board_of(game);
    board->active = seat;
    board->phase = FI_TURN_START;
    open_lanes(board);
    board->choice = FI_UNDECIDED_YET;
    board->is_fighting = board->is_ending = board->has_ended = board->owes_draw = false;
    board->asked = board->turn_moves = board->seats[seat].drawn = 0;
    tell(game, FI_NEWS_TURN, base_of(seat), -1, 0, NULL);
    if (board->has_boosts || board->seats[seat].powers & FI_HAS_UPKEEP)
        fi_begin_upkeep(game);
    fi_raise(game, FI_ON_TURN, seat, -1, (fi_mark){base_of(seat), 0});
    fi_open_window(board, 0);
    if (board->waiting_count)
        resume_waiting(game, seat);
}

static void draw_first_card(fi_game *game)
{
    fi_board *board = board_of(game);
    fi_draw(game, board->active);
    board->owes_draw = false;
    fi_open_window(board, 0);
}

APART static void collect_and_draw(fi_game *game)
{
    fi_board *board = board_of(game);
    fi_seat *own = &board->seats[board->active];
    const bool collects = !own->has_no_income && !(own->own_powers & FI_NO_GAIN);
    int total = 0;
#pragma GCC unroll 6
    for (int kind = 0; kind < FI_RESOURCE_KINDS; kind++)
        total += own->held[kind] = (int)((collects ? own->income : 0) >> kind * FI_INCOME_BITS &
                                         ((1 << FI_INCOME_BITS) - 1));
    if (collects && total < FI_MOST_UNITS)
        add_to_spendable(board, board->active, own->packed_income - own->at_hand,
                         own->packed_income - own->at_hand);
    else
        fi_refresh_spendable(board, board->active);
    own->has_no_income = false;
    board->phase = FI_TURN_MAIN;
    board->asked = 0;
    tell(game, FI_NEWS_INCOME, base_of(board->active), -1, 0, NULL);
    board->owes_draw =
        fi_raise(game, FI_ON_INCOME, board->active, -1, (fi_mark){base_of(board->active), 0});
    if (board->owes_draw)
        fi_open_window(board, 0);
    else
        draw_first_card(game);
}

static void forget_marks(fi_board *board, int seat)
{
    fi_seat *own = &board->seats[seat];
    for (fi_unit *ship = own->units; ship < own->units + board->rules.lanes; ship++)
        ship->arrived = ship->attacked = ship[FI_BACK_ROW].arrived = ship[FI_BACK_ROW].attacked =
            false;
    own->idle_lanes = 0;
    if (own->powers & FI_GROUNDED)
        fi_refresh_seat(board, seat);
}

static void forget_turn(fi_game *game)
{
    fi_board *board = board_of(game);
    forget_marks(board, board->active);
    for (int seat = 0; board->has_marks && seat < board->rules.seat_count; seat++) {
        board->seats[seat].agrees_to_draw = false;
        for (int slot = 0; slot < FI_SLOT_BASE; slot++)
            board->seats[seat].units[slot].uses &= ~(uint64_t)0 << FI_USED_UP;
        forget_marks(board, seat);
    }
    board->has_marks = false;
    if (board->boost_count) {
        fi_end_boosts(board, FI_FOR_THIS_ATTACK, -1);
        fi_end_boosts(board, FI_FOR_THIS_TURN, -1);
    }
    for (int i = 0; i < board->waiting_count;)
        if (board->waiting[i].progress < 0)
            fi_drop_waiting(game, i);
        else
            i++;
}

static void end_turn(fi_game *game)
{
    fi_board *board = board_of(game);
    int seat = board->active;
    forget_turn(game);
    if (board->seats[seat].turns_left && !--board->seats[seat].turns_left) {
        fi_put_out(game, seat, FI_BASE_FELL);
        fi_settle_outcome(game);
        if (fi_board_is_over(board))
            return;
    }
    int round = board->round;
    do {
        seat = fi_board_seat_after(board, seat, 1);
        round += seat == board->first;
    } while (board->seats[seat].fate);
    if (round > FI_MOST_ROUNDS) {
        board->phase = FI_DRAWN;
        return;
    }
    board->round = round;
    begin_turn(game, seat);
}

APART static bool has_action(fi_game *game, int seat)
{
    const fi_view view = view_of(game, seat);
    fi_move move;
    move_list moves = {&move, &move + 1};
    fi_offer_actions(&view, &moves);
    return is_full(&moves);
}

static inline bool can_act(fi_game *game, int seat)
{
    const fi_seat *own = &board_of(game)->seats[seat];
    if (own->counts[FI_SCRAP])
        return !own->fate;
    if (may_afford(own, &game->hands[seat], FI_ACTS))
        return !own->fate && has_action(game, seat);
    if (board_of(game)->rules.seat_count <= 64)
        game->may_act &= ~bit_of_seat(seat);
    return false;
}

APART static bool ask_those_who_may(fi_game *game, int count)
{
    fi_board *board = board_of(game);
    for (int asked = board->asked; asked < count; board->asked = ++asked) {
        const int seat = fi_board_seat_after(board, board->active, asked + 1);
        if (can_act(game, seat))
            return ask(board, seat, FI_ASK_ACTION);
    }
    return false;
}

/* Asks the next seat that can act, if there is one: the others, and then perhaps the active one. */
static inline bool ask_for_action(fi_game *game, bool has_active)
{
    fi_board *board = board_of(game);
    const int count = board->rules.seat_count - !has_active;
    const bool is_shared = board->rules.seat_count > 64;
    if (board->asked < count &&
        game->may_act & (has_active || is_shared ? UINT64_MAX : ~bit_of_seat(board->active)))
        return ask_those_who_may(game, count);
    board->asked = count;
    return false;
}

APART static bool run_setup(fi_game *game)
{
    fi_board *board = board_of(game);
    for (; board->asked < board->rules.seat_count; board->asked++) {
        const int seat = fi_board_seat_after(board, board->first, board->asked);
        if (may_redraw(game, seat))
            return ask(board, seat, FI_ASK_REDRAW);
    }
    begin_turn(game, board->first);
    return false;
}

/* What the end sets off is resolved before the next turn begins. */
APART static void close_turn(fi_game *game)
{
    fi_board *board = board_of(game);
    if (!board->has_ended) {
        board->has_ended = true;
        fi_raise(game, FI_ON_TURN_END, board->active, -1, (fi_mark){base_of(board->active), 0});
        fi_open_window(board, 0);
        if (board->waiting_count)
            resume_waiting(game, FI_WAITS_FOR_END);
    }
    if (!board->depth)
        end_turn(game);
}

/* Before each of the active seat's moves, the others may act, in turn order. */
static inline bool run_main_phase(fi_game *game)
{
    fi_board *board = board_of(game);
    if (ask_for_action(game, false))
        return true;
    if (!board->is_ending)
        return ask(board, board->active, FI_ASK_TURN);
    unsigned attackers = board->has_ended ? 0 : fi_board_attackers(board);
    if (attackers)
        fi_start_attack(game, fi_take_slot(&attackers), false);
    else
        close_turn(game);
    return false;
}

static inline bool run_turn(fi_game *game)
{
    if (board_of(game)->phase == FI_TURN_MAIN)
        return run_main_phase(game);
    if (board_of(game)->phase == FI_SETTING_UP)
        return run_setup(game);
    if (ask_for_action(game, true))
        return true;
    collect_and_draw(game);
    return false;
}

/* What few games need at any one time, and that comes before all else. */
APART static bool run_with_care(fi_game *game)
{
    fi_board *board = board_of(game);
    fi_refresh_figures(game);
    if (board->someone_is_losing)
        fi_announce_falls(game);
    if (board->depth)
        return fi_run_task(game);
    if (board->phase != FI_SETTING_UP && board->seats[board->active].fate)
        end_turn(game);
    else if (board->owes_draw)
        draw_first_card(game);
    else
        return run_turn(game);
    return false;
}

void fi_game_advance(fi_game *game)
{
    fi_board *board = board_of(game);
    board->question = FI_ASK_NOTHING;
    while (!fi_board_is_over(board))
        if ((board->has_boosts | board->someone_is_losing | board->owes_draw | board->has_losers)
                ? run_with_care(game)
            : board->depth ? fi_run_task(game)
                           : run_turn(game))
            return;
    /* The cards of a chain that the end cut short. */
    for (; board->depth; board->depth--) {
        const fi_task *task = &board->tasks[board->depth - 1];
        if (task->holds_card)
            fi_game_add_card(game, task->seat, FI_ARSENAL, task->card);
    }
}
