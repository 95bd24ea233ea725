/* Which moves are legal, and making one. */
#include "play/engine/private.h"

int fi_game_move_room(const fi_game_rules *rules)
{
    return 2048 * rules->seat_count;
}

static bool has_discounts(const fi_view *view)
{
    return view->board->has_boosts | ((view->sums->triggers & FI_OWN_DISCOUNT) != 0);
}

static bool may_deploy(const fi_board *board)
{
    return !board->is_fighting & (board->choice != FI_CHOSE_TO_DRAW) & !is_crowded(board);
}

static fi_move deployment(const fi_board *board, int card, int lane)
{
    return fi_move_of(FI_MOVE_DEPLOY, card,
                      lane + (fi_board_card(board, card)->kind == FI_SHIP ? 0 : FI_BACK_ROW));
}

static inline bool may_draw_instead(const fi_board *board)
{
    return !board->is_fighting & !board->choice & may_draw(board, board->active);
}

static void offer_deployments(const fi_view *view, int card, move_list *moves)
{
    const fi_board *board = view->board;
    const fi_duel_card *played = fi_board_card(board, card);
    fi_price room;
    if (has_discounts(view) &&
        !fi_board_affords(board, view->seat,
                          fi_board_price(board, view->seat, played, NULL, -1, &room)))
        return;
    fi_move move = deployment(board, card, 0);
    for (int lane = 0; lane < board->rules.lanes; lane++, move.slot++)
        if (!(played->in_hand & FI_ENTERS_ON_TERMS) || fi_may_enter(view, card, move.slot))
            offer(moves, move);
}

static void offer_attacks(const fi_board *board, move_list *moves)
{
    for (unsigned lanes = fi_board_attackers(board); lanes;) {
        const int lane = fi_take_slot(&lanes);
        const fi_unit *ship = &board->seats[board->active].units[lane];
        fi_move move = fi_move_of(FI_MOVE_ATTACK, ship->card, lane);
        offer(moves, move);
        if (!(ship->powers & FI_BYPASSES))
            continue;
        const int opposite = fi_board_opposite(board, board->active, lane);
        move.targets[0] = (short)fi_board_behind(board, opposite);
        if (fi_board_has_unit(board, opposite))
            offer(moves, move);
    }
}

static void offer_turn(const fi_view *view, move_list *moves)
{
    const fi_board *board = view->board;
    const int count = may_deploy(board) ? board->seats[view->seat].counts[FI_HAND] : 0;
    for (int start = 0; start < count; start += SUMMED)
        for (unsigned found = open_cards(view, FI_DEPLOYS, start); found;)
            offer_deployments(view, view->hand[start + fi_take_slot(&found)], moves);
    if (may_draw_instead(board))
        offer(moves, fi_move_of(FI_MOVE_DRAW, -1, 0));
    offer_attacks(board, moves);
}

static inline void offer_any_time(const fi_view *view, move_list *moves)
{
    const fi_seat *own = &view->board->seats[view->seat];
    if (may_afford(own, view->sums, FI_ACTS))
        fi_offer_actions(view, moves);
    if (own->counts[FI_SCRAP])
        fi_offer_recycling(view, moves);
}

int fi_view_moves(const fi_view *view, fi_move *moves, int room)
{
    const fi_board *board = view->board;
    const fi_decision_kind question =
        board->decider == view->seat ? board->question : FI_ASK_NOTHING;
    move_list list = {moves, moves + room};
    if (question == FI_ASK_TARGET) {
        fi_offer_forced_targets(board, &list);
    } else if (question == FI_ASK_STEP) {
        fi_offer_choices(view, &list);
    } else if (question == FI_ASK_REDRAW) {
        offer(&list, fi_move_of(FI_MOVE_PASS, -1, 0));
        offer(&list, fi_move_of(FI_MOVE_REDRAW, -1, 0));
    } else if (question != FI_ASK_NOTHING) {
        offer(&list, fi_move_of(question == FI_ASK_TURN ? FI_MOVE_END : FI_MOVE_PASS, -1, 0));
        if (question == FI_ASK_TURN)
            offer_turn(view, &list);
        if (question == FI_ASK_REACTION) {
            fi_offer_reactions(view, &list);
            fi_offer_recycling(view, &list);
        } else {
            offer_any_time(view, &list);
        }
    }
    return (int)(list.next - moves);
}

/* The first few steps are taken whether or not they count, which spares the processor a guess. */
static inline int nth_bit(unsigned bits, unsigned skipped)
{
#pragma GCC unroll 3
    for (unsigned i = 0; i < 3; i++)
        bits &= bits - (i < skipped);
    for (; skipped > 3; skipped--)
        bits &= bits - 1;
    return __builtin_ctz(bits);
}

/* In most turns, a bit of a sum stands for each card that can be deployed, and for each attack.
 * Only the other moves are listed. */
__attribute__((always_inline)) static inline fi_move random_in_turn(const fi_view *view,
                                                                    const fi_move *others,
                                                                    int other_count, unsigned roll,
                                                                    bool *had_choice)
{
    const fi_board *board = view->board;
    const unsigned lanes = fi_board_attackers(board);
    unsigned cards = 0, deployments = 0, draws = 0;
    if (!board->is_fighting) {
        cards = open_cards(view, FI_DEPLOYS, 0) & -(unsigned)may_deploy(board);
        deployments = (unsigned)(fi_count_bits(cards) * board->rules.lanes);
        draws = may_draw_instead(board);
    }
    const unsigned attacks = (unsigned)fi_count_lanes(lanes);
    const int count = (int)(deployments + draws + attacks) + other_count;
    unsigned at = (unsigned)fi_roll_below(roll, count + 1) - 1;
    *had_choice = count;
    if (at < deployments) {
        const unsigned nth = at * board->per_lane >> 16;
        return deployment(board, view->hand[nth_bit(cards, nth)],
                          (int)at - (int)nth * board->rules.lanes);
    }
    if ((at -= deployments + draws) < attacks) {
        const int lane = nth_bit(lanes, at);
        return fi_move_of(FI_MOVE_ATTACK, board->seats[view->seat].units[lane].card, lane);
    }
    if (at - attacks < (unsigned)other_count)
        return others[at - attacks];
    return fi_move_of(draws && at == UINT_MAX ? FI_MOVE_DRAW : FI_MOVE_END, -1, 0);
}

APART static fi_move random_with_others(const fi_view *view, fi_move *moves, int room,
                                        unsigned roll, bool *had_choice)
{
    move_list others = {moves, moves + room};
    offer_any_time(view, &others);
    return random_in_turn(view, moves, (int)(others.next - moves), roll, had_choice);
}

APART static fi_move random_of_all(const fi_view *view, fi_move *moves, int room, unsigned roll,
                                   bool *had_choice)
{
    const int count = fi_view_moves(view, moves, room);
    *had_choice = count > 1;
    return moves[fi_roll_below(roll, count)];
}

fi_move fi_view_random_move(const fi_view *view, fi_move *moves, int room, fi_dice *dice,
                            bool *had_choice)
{
    const fi_board *board = view->board;
    const fi_seat *own = &board->seats[view->seat];
    const unsigned roll = fi_dice_roll(dice);
    if (board->question != FI_ASK_TURN ||
        board->has_boosts | (view->sums->triggers & (FI_OWN_DISCOUNT | FI_ENTERS_ON_TERMS)) |
            (view->sums->open & MORE_CARDS) | (own->powers & FI_BYPASSES))
        return random_of_all(view, moves, room, roll, had_choice);
    if (may_afford(own, view->sums, FI_ACTS) | (own->counts[FI_SCRAP] != 0))
        return random_with_others(view, moves, room, roll, had_choice);
    return random_in_turn(view, NULL, 0, roll, had_choice);
}

APART static void redraw(fi_game *game, int seat)
{
    fi_seat *own = &board_of(game)->seats[seat];
    const int count = own->counts[FI_HAND];
    own->redraws++;
    for (int i = 0; i < count; i++) {
        const int card = pile_of(game, seat, FI_HAND)[0];
        fi_take_card(game, seat, FI_HAND, card);
        fi_game_add_card(game, seat, FI_ARSENAL, card);
        show_card(own, card);
        mark_draw(game, seat, card, 0);
        tell(game, FI_NEWS_REDREW, base_of(seat), card, i, NULL);
    }
    for (int i = 0; i < count; i++)
        fi_draw(game, seat);
}

static fi_task *start_use(fi_game *game, int seat, const fi_move *move)
{
    fi_board *board = board_of(game);
    fi_task *task = push(board);
    fi_move_task(board, seat, move, task);
    task->is_trial = false;
    if (task->holds_card)
        show_card(&board->seats[seat], move->card);
    if (task->trigger == FI_ON_REACTION) {
        board->tasks[move->trigger].is_answered = true;
    } else if (move->trigger >= 0) {
        fi_task *trigger = &board->tasks[move->trigger];
        trigger->options_taken =
            (trigger->current == seat ? trigger->options_taken : 0) | 1U << move->slot;
        trigger->current = (short)seat;
    }
    fi_note_use(board, task);
    return task;
}

APART static void pay_and_start(fi_game *game, int seat, const fi_move *move)
{
    fi_board *board = board_of(game);
    const bool deploys = move->kind == FI_MOVE_DEPLOY;
    const fi_duel_card *card = fi_board_card(board, move->card);
    fi_price room;
    const fi_price *price = fi_board_price(
        board, seat, card, deploys ? NULL : &card->abilities[move->ability], move->trigger, &room);
    if (deploys || move->slot == FI_SLOT_HAND)
        fi_take_from_hand(game, seat, move->card);
    fi_task *task = deploys ? fi_start_deployment(game, seat, move) : start_use(game, seat, move);
    const int first = board->depth;
    if (price->total)
        fi_pay(game, task, seat, price, move->pay_first);
    tell(game, deploys ? FI_NEWS_DEPLOYING : FI_NEWS_USED, task->source.place, move->card,
         price->total, task);
    fi_open_window(board, first);
    board->asked = 0;
}

static void deploy(fi_game *game, int seat, const fi_move *move)
{
    fi_board *board = board_of(game);
    board->choice = FI_CHOSE_TO_DEPLOY;
    board->asked = 0;
    board->turn_moves++;
    if (!fi_deploy_at_once(game, seat, move))
        pay_and_start(game, seat, move);
}

APART static void take_targets(fi_game *game, const fi_move *move)
{
    fi_board *board = board_of(game);
    fi_task *task = &board->tasks[board->depth - 1];
    for (int i = 0; i < FI_MOST_TARGETS; i++)
        task->targets[i] = fi_board_mark(board, move->targets[i]);
    task->ability += move->ability;
    task->stage = FI_TO_ANNOUNCE;
    tell(game, FI_NEWS_USED, task->source.place, task->card, 0, task);
}

APART static void draw_second_card(fi_game *game, int seat)
{
    fi_board *board = board_of(game);
    board->choice = FI_CHOSE_TO_DRAW;
    board->asked = 0;
    if (fi_draw(game, seat))
        fi_raise(game, FI_ON_SECOND_DRAW, seat, -1, (fi_mark){base_of(seat), 0});
    fi_open_window(board, 0);
}

APART static void recycle(fi_game *game, int seat, int card)
{
    fi_board *board = board_of(game);
    const int depth = board->depth;
    fi_recycle(game, seat, card, depth > 0);
    board->asked = board->question == FI_ASK_TURN ? 0 : board->asked;
    fi_open_window(board, depth);
}

void fi_game_play(fi_game *game, const fi_move *move)
{
    fi_board *board = board_of(game);
    const int seat = board->decider;
    if (move->kind == FI_MOVE_ATTACK)
        fi_start_attack(game, move->slot, move->targets[0] != FI_NOWHERE);
    else if (move->kind == FI_MOVE_END)
        board->is_ending = true;
    else if (move->kind == FI_MOVE_RECYCLE)
        recycle(game, seat, move->card);
    else if (board->question == FI_ASK_STEP)
        fi_make_choice(game, move);
    else if (move->kind == FI_MOVE_DEPLOY)
        deploy(game, seat, move);
    else if (move->kind == FI_MOVE_PASS)
        ++*(board->depth ? &board->tasks[board->depth - 1].count : &board->asked);
    else if (move->kind == FI_MOVE_USE)
        pay_and_start(game, seat, move);
    else if (move->kind == FI_MOVE_DRAW)
        draw_second_card(game, seat);
    else if (move->kind == FI_MOVE_REDRAW)
        redraw(game, seat);
    else
        take_targets(game, move);
    fi_game_advance(game);
}

void fi_game_surrender(fi_game *game, int seat)
{
    fi_put_out(game, seat, FI_SURRENDERED);
    fi_settle_outcome(game);
    fi_game_advance(game);
}

void fi_game_agree_to_draw(fi_game *game, int seat)
{
    fi_board *board = board_of(game);
    board->seats[seat].agrees_to_draw = board->has_marks = true;
    for (int other = 0; other < board->rules.seat_count; other++)
        if (!board->seats[other].fate && !board->seats[other].agrees_to_draw)
            return;
    board->phase = FI_DRAWN;
    fi_game_advance(game);
}
