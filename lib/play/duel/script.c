/* A position's moves: matching each to the question that it answers. */
#include "play/duel/lanes.h"

#include <string.h>

void fi_lanes_play(fi_game *game, const fi_play_entry *entry)
{
    if (entry->kind == FI_MOVE_SURRENDER)
        fi_game_surrender(game, entry->seat);
    else if (entry->kind == FI_MOVE_AGREE)
        fi_game_agree_to_draw(game, entry->seat);
    else if (entry->kind >= FI_MOVE_BY_HAND)
        fi_game_do_by_hand(game, entry->seat, &entry->by_hand);
    else
        fi_game_play(game, &entry->move);
}

typedef struct {
    fi_game *game;
    fi_move_log *log;
    fi_move *moves;
    int most_moves, count;
} runner;

/* The first of the legal moves that fit the request best, or NULL. */
static const fi_move *find_among(const fi_board *board, const fi_move *moves, int count,
                                 const fi_request *request, bool *is_vague)
{
    const fi_move *found = NULL;
    fi_fit best = FI_FITS_NOT;
    for (const fi_move *move = moves;
         move < FI_END(moves, count) && request->seat == board->decider; move++) {
        const fi_fit fit = fi_request_fit(board, request, move);
        if (fit > best && (!found || fit != FI_FITS_EXACTLY || move->ability == found->ability ||
                           request->targets[0] != FI_NOWHERE)) {
            found = move;
            best = fit;
            *is_vague = false;
        } else if (fit && fit == best) {
            *is_vague |= found->ability == move->ability &&
                         memcmp(found->targets, move->targets, sizeof move->targets) != 0;
        }
    }
    return found;
}

static const fi_move *find_move(const runner *run, const fi_request *request, bool *is_vague)
{
    return find_among(fi_game_board(run->game), run->moves, run->count, request, is_vague);
}

static fi_play_entry entry_of(const fi_request *request, fi_move move)
{
    move.pay_first = (unsigned char)request->pay_first;
    return (fi_play_entry){request->seat,
                           request->kind < FI_MOVE_SURRENDER ? move.kind : request->kind, move,
                           request->by_hand, request->turn};
}

static bool may_make_unasked(const fi_game *game, const fi_request *request)
{
    const fi_board *board = fi_game_board(game);
    return request->kind >= FI_MOVE_BY_HAND
               ? !fi_game_check_by_hand(game, request->seat, &request->by_hand)
               : !fi_board_is_over(board) && !board->seats[request->seat].fate;
}

static fi_refusal too_vague(void)
{
    return (fi_refusal){.rule = "actions",
                        .message = _("it could have several targets, so it must say which")};
}

fi_refusal fi_request_match(const fi_naming *naming, const fi_game *game, const fi_request *request,
                            fi_play_entry *entry)
{
    const fi_view view = fi_game_view(game, request->seat);
    const int room = fi_game_move_room(&view.board->rules);
    fi_move *moves = FI_NEW(naming->arena, fi_move, (size_t)room);
    bool is_vague = false;
    const fi_move *found =
        request->kind < FI_MOVE_SURRENDER
            ? find_among(view.board, moves, fi_view_moves(&view, moves, room), request, &is_vague)
        : may_make_unasked(game, request) ? moves
                                          : NULL;
    if (!found || is_vague)
        return found ? too_vague() : fi_explain_refusal(naming, game, request);
    *entry = entry_of(request, *found);
    return (fi_refusal){0};
}

/* An `end` runs on until the next seat has its card. Actions wait for that unless they say
 * otherwise, and recycling waits unless it pays for an answer. */
static bool is_due(const runner *run, const fi_request *request, const fi_request *end)
{
    const fi_board *board = fi_game_board(run->game);
    if (request->when == FI_WHEN_TURN_STARTS)
        return board->phase == FI_TURN_START;
    if (request->when == FI_WHEN_NOW || !(board->is_ending || board->phase == FI_TURN_START))
        return true;
    if (request->kind != FI_MOVE_RECYCLE)
        return board->question != FI_ASK_ACTION || request->kind == FI_MOVE_PASS;
    while (request < end && request->kind == FI_MOVE_RECYCLE)
        request++;
    bool is_vague = false;
    return request < end && is_due(run, request, end) && find_move(run, request, &is_vague);
}

static void list_moves(runner *run)
{
    const fi_view view = fi_game_view(run->game, fi_game_board(run->game)->decider);
    run->count = fi_view_moves(&view, run->moves, run->most_moves);
}

/* A seat that is not heard from pays if it can, and otherwise passes or takes the first choice. */
static bool answer_unasked(runner *run)
{
    const fi_board *board = fi_game_board(run->game);
    if (fi_board_is_over(board) || board->question == FI_ASK_TURN)
        return false;
    list_moves(run);
    const fi_move move = run->moves[run->count > 1 && run->moves[1].kind == FI_MOVE_PAY];
    fi_move_log_play(run->log, run->game,
                     (fi_play_entry){board->decider, (int)move.kind, .move = move});
    return true;
}

static void play(runner *run, const fi_request *request, fi_move move)
{
    fi_move_log_play(run->log, run->game, entry_of(request, move));
}

static bool make_unasked(runner *run, const fi_request *request)
{
    while (request->when != FI_WHEN_NOW && answer_unasked(run))
        continue;
    if (!may_make_unasked(run->game, request))
        return false;
    play(run, request, (fi_move){0});
    return true;
}

/* Whether the seat is asked "you may", and the request can only mean yes. */
static bool takes_option(runner *run, const fi_request *request)
{
    const fi_board *board = fi_game_board(run->game);
    const fi_task *task = &board->tasks[board->depth ? board->depth - 1 : 0];
    if (fi_board_is_over(board) || board->question != FI_ASK_STEP ||
        board->decider != request->seat || fi_task_step(board, task)->verb != FI_DO_MAY)
        return false;
    const fi_step *first = fi_task_step(board, task) + 1;
    const bool is_meant = request->kind == FI_MOVE_USE   ? request->card == task->card
                          : request->kind == FI_MOVE_PAY ? first->verb == FI_DO_PAY
                          : request->kind == FI_MOVE_DEPLOY
                              ? first->into >= FI_INTO_GRID
                              : request->kind == FI_MOVE_CHOOSE && first->asks;
    if (is_meant)
        play(run, request, fi_move_of(FI_MOVE_CHOOSE, -1, 0));
    return is_meant;
}

static bool make_move(runner *run, const fi_request *request, const fi_request *end,
                      bool *is_vague);

/* A deployment's target, or the lane of a use, answers a question that comes after the move. */
static bool finish_move(runner *run, const fi_request *request, const fi_move *move, bool *is_vague)
{
    const fi_board *board = fi_game_board(run->game);
    const bool leaves_lane = fi_request_leaves_lane(board, request, move),
               was_forced = board->question == FI_ASK_TARGET;
    play(run, request, *move);
    if (was_forced && request->kind == FI_MOVE_USE)
        takes_option(run, request);
    const fi_request rest = {request->line,
                             request->seat,
                             FI_MOVE_CHOOSE,
                             -1,
                             request->lane,
                             -1,
                             -1,
                             -1,
                             -1,
                             -1,
                             .targets = {FI_NOWHERE, FI_NOWHERE}};
    return !leaves_lane || make_move(run, &rest, &rest, is_vague);
}

static bool make_move(runner *run, const fi_request *request, const fi_request *end, bool *is_vague)
{
    if (request->kind >= FI_MOVE_SURRENDER)
        return make_unasked(run, request);
    if (request->kind == FI_MOVE_DEPLOY &&
        (request->targets[0] != FI_NOWHERE || request->option >= 0)) {
        fi_request first = *request, rest = *request;
        first.targets[0] = first.targets[1] = FI_NOWHERE;
        first.option = rest.lane = -1;
        rest.kind = FI_MOVE_USE;
        return make_move(run, &first, end, is_vague) && make_move(run, &rest, end, is_vague);
    }
    for (;;) {
        list_moves(run);
        const fi_move *found = is_due(run, request, end) ? find_move(run, request, is_vague) : NULL;
        if (found)
            return !*is_vague && finish_move(run, request, found, is_vague);
        const bool takes = takes_option(run, request);
        if (takes && (request->kind == FI_MOVE_USE || request->kind == FI_MOVE_PAY))
            return true;
        if (!takes && !answer_unasked(run))
            return false;
    }
}

bool fi_lanes_play_position(fi_position *position, bool settles, fi_move_log *log,
                            fi_refusal *refusal)
{
    fi_document *document = position->document;
    const fi_node *moves = fi_node_get(position->root, "moves");
    const size_t count = fi_read_list(document, moves);
    fi_request *requests = FI_NEW(document->arena, fi_request, count);
    for (size_t i = 0; i < count && !document->failed; i++)
        requests[i] = fi_request_read(position, &moves->items[i]);
    if (document->failed)
        return false;
    runner run = {position->game, log,
                  .most_moves = fi_game_move_room(&fi_game_board(position->game)->rules)};
    run.moves = FI_NEW(document->arena, fi_move, (size_t)run.most_moves);
    fi_game_advance(run.game);
    for (size_t i = 0; i < count && !refusal->move; i++) {
        bool is_vague = false;
        if (make_move(&run, &requests[i], requests + count, &is_vague))
            continue;
        *refusal = is_vague ? too_vague()
                            : fi_explain_refusal(&(fi_naming){.arena = document->arena}, run.game,
                                                 &requests[i]);
        refusal->move = i + 1;
        refusal->line = requests[i].line;
    }
    while (settles && answer_unasked(&run))
        continue;
    return true;
}
