/* Taking cards from a hand, a scrap pile or an arsenal, and putting them elsewhere. */
#include "play/engine/private.h"

#include <string.h>

static int smaller(int one, int other)
{
    return one < other ? one : other;
}

static fi_pile pile_for(fi_source_pile source)
{
    return source == FI_FROM_HAND ? FI_HAND : source == FI_FROM_SCRAP ? FI_SCRAP : FI_ARSENAL;
}

static fi_cards_in_view seen_cards(const fi_game *game, const fi_task *task)
{
    const int all = fi_game_board(game)->seats[task->seen_seat].counts[FI_ARSENAL];
    const int end = all - smaller(task->put_back, all), count = smaller(task->seen, end);
    return (fi_cards_in_view){fi_game_pile(game, task->seen_seat, FI_ARSENAL) + end - count, count};
}

static fi_cards_in_view cards_of(const fi_game *game, const fi_task *task, fi_source_pile source)
{
    const int seat = fi_seat_at(task->current);
    const fi_pile pile = pile_for(source);
    return source == FI_FROM_SEEN
               ? seen_cards(game, task)
               : (fi_cards_in_view){fi_game_pile(game, seat, pile),
                                    fi_game_board(game)->seats[seat].counts[pile]};
}

fi_cards_in_view fi_cards_at_stake(const fi_game *game, const fi_task *task)
{
    const fi_step *step = fi_task_step(fi_game_board(game), task);
    const fi_source_pile source = step->target.pile;
    if (step->verb == FI_DO_LOOK) {
        const fi_cards_in_view all = cards_of(game, task, FI_FROM_ARSENAL);
        return (fi_cards_in_view){all.cards + all.count - smaller(all.count, 1),
                                  smaller(all.count, 1)};
    }
    const bool is_opened = step->verb == FI_DO_TAKE &&
                           (source == FI_FROM_ARSENAL ||
                            (source == FI_FROM_HAND && fi_seat_at(task->current) != task->seat));
    return cards_of(game, task, is_opened ? source : FI_FROM_SEEN);
}

/* Its `cards` are NULL where the view does not show them. */
static fi_cards_in_view cards_in_view(const fi_view *view, const fi_task *task,
                                      fi_source_pile source, int seat)
{
    const int count = view->board->seats[seat].counts[pile_for(source)];
    if (source == FI_FROM_SCRAP)
        return (fi_cards_in_view){fi_board_pile(view->board, seat, FI_SCRAP), count};
    if (source == FI_FROM_HAND && seat == view->seat)
        return (fi_cards_in_view){view->hand, count};
    return (fi_cards_in_view){NULL, source == FI_FROM_SEEN ? smaller(task->seen, count) : count};
}

int fi_count_in_pile(const fi_view *view, const fi_task *task, const fi_selector *selector,
                     int seat)
{
    const fi_cards_in_view pile = selector->pile == FI_FROM_SEEN && view->seen
                                      ? (fi_cards_in_view){view->seen, view->seen_count}
                                      : cards_in_view(view, task, selector->pile, seat);
    bool has_own_copy = task->is_trial && selector->pile == FI_FROM_HAND && seat == task->seat;
    if (!pile.cards)
        return pile.count - (has_own_copy && pile.count);
    int count = 0;
    for (int i = 0; i < pile.count; i++)
        if (has_own_copy && pile.cards[i] == task->card)
            has_own_copy = false;
        else
            count += fi_selects_card(selector, fi_board_card(view->board, pile.cards[i]), NULL);
    return count;
}

static void offer_slots(const fi_view *view, const fi_task *task, int card, move_list *moves)
{
    const fi_board *board = view->board;
    const fi_step *step = fi_task_step(board, task);
    const fi_duel_card *played = fi_board_card(board, card);
    const unsigned open =
        fi_slots_where(board, &step->to, task, view->seat) &
        ~(step->into == FI_INTO_EMPTY_SLOT ? board->seats[view->seat].occupied : 0);
    for (int lane = 0;
         played->kind & FI_DEPLOYABLE && !is_crowded(board) && lane < board->rules.lanes; lane++) {
        const int slot = lane + (played->kind == FI_SHIP ? 0 : FI_BACK_ROW);
        if (open >> slot & 1 && fi_may_enter(view, card, slot))
            offer(moves, fi_move_of(FI_MOVE_DEPLOY, card, slot));
    }
}

static const fi_unit *fallen_unit(const fi_board *board, const fi_task *task)
{
    return fi_board_recall(board, fi_picked(board, fi_task_step(board, task)->target.pick, task));
}

void fi_offer_cards(const fi_view *view, const fi_task *task, move_list *moves)
{
    const fi_step *step = fi_task_step(view->board, task);
    fi_cards_in_view pile = cards_in_view(view, task, step->target.pile, fi_seat_at(task->current));
    if (step->target.pile == FI_FROM_FALLEN)
        pile = fi_can_do(view, task, step)
                   ? (fi_cards_in_view){&fallen_unit(view->board, task)->card, 1}
                   : (fi_cards_in_view){0};
    else if (!pile.cards)
        pile = (fi_cards_in_view){view->seen, view->seen_count};
    /* An arsenal is offered from its top. */
    for (int i = 0; i < pile.count; i++) {
        const int at = step->target.pile >= FI_FROM_ARSENAL ? pile.count - 1 - i : i,
                  card = pile.cards[at];
        if (!fi_selects_card(&step->target, fi_board_card(view->board, card), NULL) ||
            !is_first_copy(pile.cards, at))
            continue;
        if (step->into >= FI_INTO_GRID)
            offer_slots(view, task, card, moves);
        else
            offer(moves, fi_move_of(FI_MOVE_CHOOSE, card, FI_SLOT_HAND));
    }
}

static void take_from_arsenal(fi_game *game, int seat, const int *card)
{
    int *cards = pile_of(game, seat, FI_ARSENAL),
        *count = &board_of(game)->seats[seat].counts[FI_ARSENAL];
    const long at = card - cards;
    memmove(&cards[at], &cards[at + 1], (size_t)(--*count - at) * sizeof *cards);
}

static void take_out(fi_game *game, fi_task *task, fi_source_pile source, int card)
{
    const int seat = fi_seat_at(task->current);
    if (source == FI_FROM_FALLEN) {
        fi_take_card(game, seat, (fi_pile)fallen_unit(board_of(game), task)->rests_in, card);
    } else if (source >= FI_FROM_TOP) {
        const fi_cards_in_view pile = cards_of(game, task, source);
        const int *found = pile.cards + pile.count - 1;
        while (*found != card)
            found--;
        take_from_arsenal(game, seat, found);
        task->seen = (short)(task->seen - (source == FI_FROM_SEEN));
    } else {
        fi_take_card(game, seat, pile_for(source), card);
    }
    task->taken = card;
    task->left--;
    task->tally++;
}

/* Of cards that are put back on top, the first is uppermost. */
static void put_back(fi_game *game, fi_task *task, int card)
{
    int *cards = pile_of(game, task->seen_seat, FI_ARSENAL),
        *count = &board_of(game)->seats[task->seen_seat].counts[FI_ARSENAL];
    const int above = smaller(task->put_back++, *count), at = (*count)++ - above;
    memmove(&cards[at + 1], &cards[at], (size_t)above * sizeof *cards);
    cards[at] = card;
}

static void move_card(fi_game *game, fi_task *task, const fi_step *step, int card)
{
    const int seat = fi_seat_at(task->current);
    const fi_source_pile source = step->target.pile;
    take_out(game, task, source, card);
    if (source == FI_FROM_SEEN && step->into == FI_INTO_TOP)
        put_back(game, task, card);
    else
        fi_put_card(game, seat, card, step->into, task->seat);
    const bool is_open = source == FI_FROM_SCRAP || source == FI_FROM_FALLEN ||
                         step->into == FI_INTO_SCRAP || step->into == FI_INTO_NOWHERE;
    tell(game, is_open ? FI_NEWS_STEP : FI_NEWS_SECRET, base_of(seat), card, 0, task);
    if (source == FI_FROM_HAND && step->into == FI_INTO_SCRAP)
        fi_raise(game, FI_ON_DISCARDED, seat, card, (fi_mark){base_of(seat), 0});
}

/* The fitting card that comes after `skipped` others, or -1. `count` is how many fit. */
static int fitting_card(fi_game *game, const fi_task *task, const fi_step *step, int skipped,
                        int *count)
{
    const fi_cards_in_view pile = cards_of(game, task, step->target.pile);
    int found = -1;
    *count = 0;
    for (int i = 0; i < pile.count; i++) {
        const int card = pile.cards[step->target.pile >= FI_FROM_ARSENAL ? pile.count - 1 - i : i];
        if (fi_selects_card(&step->target, fi_board_card(board_of(game), card), NULL) &&
            (*count)++ == skipped)
            found = card;
    }
    return found;
}

bool fi_take_unasked(fi_game *game, fi_task *task)
{
    const fi_board *board = board_of(game);
    const fi_step *step = fi_task_step(board, task);
    const bool is_random = step->chooser == FI_CHANCE_CHOOSES;
    if (step->into >= FI_INTO_GRID || step->is_optional || step->is_in_order)
        return false;
    if (step->target.pile == FI_FROM_FALLEN) {
        const fi_view view = view_of(game, task->seat);
        if (fi_can_do(&view, task, step))
            move_card(game, task, step, fallen_unit(board, task)->card);
        return true;
    }
    if (!is_random && step->target.pile != FI_FROM_TOP &&
        (step->amount != FI_MOST_AMOUNT || step->sets))
        return false;
    /* A card may go back into its own pile, so they are counted first. */
    int count;
    fitting_card(game, task, step, 0, &count);
    for (task->left = (short)smaller(task->left, count); task->left > 0;) {
        fitting_card(game, task, step, 0, &count);
        move_card(game, task, step,
                  fitting_card(game, task, step, is_random ? fi_dice_below(&game->dice, count) : 0,
                               &count));
    }
    return true;
}

bool fi_take_chosen(fi_game *game, fi_task *task, const fi_move *move)
{
    fi_board *board = board_of(game);
    const fi_step *step = fi_task_step(board, task);
    if (move->kind != FI_MOVE_DEPLOY) {
        move_card(game, task, step, move->card);
        return false;
    }
    take_out(game, task, step->target.pile, move->card);
    await_triggers(game, fi_board_card(board, move->card));
    fi_task *deployment = fi_start_deployment(game, board->decider, move);
    deployment->is_halved = step->halved;
    deployment->answers = (int)(task - board->tasks);
    board->turn_moves++;
    tell(game, FI_NEWS_DEPLOYING, deployment->source.place, move->card, 0, deployment);
    return true;
}
