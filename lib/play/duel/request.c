/* A move as a position writes it, and which legal move that asks for. */
#include "play/duel/position.h"

#include <string.h>

static void read_targets(const fi_position *position, const fi_node *node, fi_request *request)
{
    const fi_node *one = fi_node_get(node, "target"), *several = fi_node_get(node, "targets");
    const size_t count = fi_read_list(position->document, several);
    if (count > FI_MOST_TARGETS || (one && several))
        fi_document_fail(position->document, node->line,
                         "a move has a \"target\", or up to %d \"targets\"", FI_MOST_TARGETS);
    for (size_t i = 0; i < FI_MOST_TARGETS; i++)
        request->targets[i] =
            (short)fi_position_place(position, several && i < count ? &several->items[i]
                                               : i                  ? NULL
                                                                    : one);
}

static void require_keys(fi_document *document, const fi_node *node, const fi_request *request)
{
    const int kind = request->kind;
    const bool needs_card =
        kind == FI_MOVE_DEPLOY || kind == FI_MOVE_RECYCLE || kind == FI_MOVE_USE;
    const char *lacking = request->seat < 0                 ? "seat"
                          : kind < 0                        ? "do"
                          : needs_card && request->card < 0 ? "card"
                          : (kind == FI_MOVE_DEPLOY || kind == FI_MOVE_ATTACK) && request->lane < 0
                              ? "lane"
                              : NULL;
    if (lacking)
        fi_document_fail(document, node->line, "this move needs \"%s\"", lacking);
}

static fi_by_hand read_by_hand(const fi_position *position, const fi_node *node,
                               const fi_request *request)
{
    fi_document *document = position->document;
    const fi_node *into = fi_node_get(node, "into"), *to = fi_node_get(node, "to");
    const char *amount = request->resource < 0 ? "durability" : "amount";
    fi_by_hand change = {
        (fi_hand_verb)(request->kind < FI_MOVE_BY_HAND ? 0 : request->kind - FI_MOVE_BY_HAND),
        request->targets[0],
        request->card,
        (fi_pile)fi_read_choice(document, fi_node_get(node, "pile"), FI_PILE_WORDS, FI_HAND),
        fi_position_place(position, to),
        (fi_destination)fi_read_choice(document, into, FI_DESTINATION_WORDS, FI_INTO_HAND),
        request->resource,
        fi_read_number(document, fi_node_get(node, amount), -FI_MOST_AMOUNT, FI_MOST_AMOUNT, 0),
        fi_read_number(document, fi_node_get(node, "weapons"), -FI_MOST_AMOUNT, FI_MOST_AMOUNT, 0)};
    if (change.verb == FI_HAND_PUTS &&
        (!into == !to || change.into == FI_INTO_YOUR_HAND || change.into > FI_INTO_NOWHERE))
        fi_document_fail(document, node->line,
                         "\"put\" needs a slot under \"to\", or one of hand, scrap, top, bottom, "
                         "shuffle and nowhere under \"into\"");
    return change;
}

fi_request fi_request_read(fi_position *position, const fi_node *node)
{
    fi_document *document = position->document;
    const fi_game_rules *rules = &fi_game_board(position->game)->rules;
    fi_request request = {.line = node->line};
    if (!fi_read_map(document, node,
                     "seat do card lane target targets from ability event option resource pay when "
                     "seal turn "
                     "pile into to amount weapons durability"))
        return request;
    const fi_node *card = fi_node_get(node, "card"), *from = fi_node_get(node, "from");
    request.seat = fi_position_seat(position, fi_node_get(node, "seat"), -1);
    request.kind = fi_read_choice(document, fi_node_get(node, "do"), FI_MOVE_WORDS, -1);
    request.card = card ? fi_position_any_card(position, card, NULL) : -1;
    request.lane = fi_read_number(document, fi_node_get(node, "lane"), 1, rules->lanes, 0) - 1;
    request.from = from && fi_read_map(document, from, "ship structure")
                       ? fi_position_slot(position, from)
                       : -1;
    request.ability =
        fi_read_number(document, fi_node_get(node, "ability"), 1, FI_MOST_ABILITIES, 0) - 1;
    request.trigger = fi_read_number(document, fi_node_get(node, "event"), 1, FI_MOST_TASKS, 0) - 1;
    request.option =
        fi_read_number(document, fi_node_get(node, "option"), 1, FI_MOST_ABILITIES, 0) - 1;
    const char *resource = fi_read_text(document, fi_node_get(node, "resource"), NULL),
               *kind = resource ? strstr(rules->cards->letters, resource) : NULL;
    request.resource = kind ? (int)(kind - rules->cards->letters) : -1;
    if (resource && (!kind || strlen(resource) != 1))
        fi_document_fail(document, node->line, "\"resource\" takes one of the letters %s",
                         rules->cards->letters);
    request.when =
        (unsigned)fi_read_choice(document, fi_node_get(node, "when"), "due now start", 0);
    for (const char *letter = fi_read_text(document, fi_node_get(node, "pay"), ""); *letter;
         letter++)
        if (strchr(rules->cards->letters, *letter))
            request.pay_first |=
                1U << (strchr(rules->cards->letters, *letter) - rules->cards->letters);
        else
            fi_document_fail(document, node->line, "\"pay\" takes the letters %s",
                             rules->cards->letters);
    read_targets(position, node, &request);
    request.turn = fi_read_number(document, fi_node_get(node, "turn"), 0, INT_MAX, 0);
    request.by_hand = read_by_hand(position, node, &request);
    require_keys(document, node, &request);
    return request;
}

/* A target that is not chosen may still be named, if the ability does reach it. */
static bool reaches(const fi_board *board, int seat, const fi_move *move, int place)
{
    if (move->kind == FI_MOVE_ATTACK)
        return place == fi_board_target(board, seat, move->slot);
    if (move->kind != FI_MOVE_USE)
        return false;
    fi_task task;
    fi_move_task(board, seat, move, &task);
    const fi_ability *ability = fi_task_ability(board, &task);
    for (int i = 0; i < ability->step_count; i++)
        if (fi_select(board, &ability->steps[i].target, &task, fi_seat_at(place)) >>
                fi_slot_at(place) &
            1)
            return true;
    return move->trigger >= 0 && board->tasks[move->trigger].source.place == place;
}

/* A single target may be either of the move's. */
static fi_fit fit_of_targets(const fi_board *board, const fi_request *request, const fi_move *move)
{
    if (!memcmp(request->targets, move->targets, sizeof move->targets))
        return FI_FITS_EXACTLY;
    if (move->kind == FI_MOVE_ATTACK && request->targets[0] == FI_NOWHERE)
        return FI_FITS_NOT;
    for (int i = 0; i < FI_MOST_TARGETS; i++) {
        const int place = request->targets[i];
        if (place != FI_NOWHERE && place != move->targets[i] &&
            (move->targets[i] != FI_NOWHERE || !reaches(board, request->seat, move, place)))
            return request->targets[1] == FI_NOWHERE && place == move->targets[1] ? FI_FITS_LOOSELY
                                                                                  : FI_FITS_NOT;
    }
    return FI_FITS;
}

static bool asks_for_slot(const fi_ability *ability)
{
    for (const fi_step *step = ability->steps; step < ability->steps + ability->step_count; step++)
        if (step->verb == FI_DO_TOKEN || step->verb == FI_DO_SEIZE || step->into >= FI_INTO_GRID)
            return true;
    return false;
}

bool fi_request_leaves_lane(const fi_board *board, const fi_request *request, const fi_move *move)
{
    return request->lane >= 0 && move->kind == FI_MOVE_USE &&
           asks_for_slot(&fi_board_card(board, move->card)->abilities[move->ability]);
}

/* In a use or a choice, a lane is the empty one that a card goes to, or else the card's own. */
static bool has_lane(const fi_board *board, const fi_request *request, const fi_move *move)
{
    int slot = move->kind == FI_MOVE_CHOOSE ? fi_slot_at(move->targets[0]) : move->slot;
    for (int i = 0; move->kind == FI_MOVE_USE && i < FI_MOST_TARGETS; i++)
        if (fi_board_card(board, move->card)->abilities[move->ability].targets[i].empty &&
            move->targets[i] >= 0)
            slot = fi_slot_at(move->targets[i]);
    return request->lane < 0 || fi_request_leaves_lane(board, request, move) ||
           (slot < FI_SLOT_BASE && slot % FI_MOST_LANES == request->lane);
}

static bool is_of_kind(const fi_board *board, const fi_request *request, const fi_move *move)
{
    const bool is_card = request->card < 0 || request->card == move->card;
    /* A forced ability's target may be given as if its card were used. */
    if (board->question == FI_ASK_TARGET && request->kind == FI_MOVE_USE)
        return request->card == board->tasks[board->depth - 1].card;
    if (board->question == FI_ASK_STEP && request->kind == FI_MOVE_CHOOSE &&
        move->kind == FI_MOVE_DEPLOY)
        return is_card;
    return request->kind == (int)move->kind && is_card &&
           (request->from < 0 || request->from == move->slot);
}

fi_fit fi_request_fit(const fi_board *board, const fi_request *request, const fi_move *move)
{
    const int trigger =
        move->trigger < 0 ? -1 : move->trigger - board->tasks[board->depth - 1].answers;
    const bool is_mode = board->question == FI_ASK_TARGET;
    if (!is_of_kind(board, request, move) ||
        (request->trigger >= 0 && request->trigger != trigger) || !has_lane(board, request, move))
        return FI_FITS_NOT;
    const int mode = move->kind == FI_MOVE_USE
                         ? fi_board_card(board, move->card)->abilities[move->ability].mode
                     : is_mode ? move->ability
                               : -1;
    if ((request->ability >= 0 && request->ability != move->ability &&
         !(is_mode && request->kind == FI_MOVE_USE)) ||
        (request->option >= 0 && request->option != mode) ||
        (request->resource >= 0 && request->resource != move->ability))
        return FI_FITS_NOT;
    return fit_of_targets(board, request, move);
}
