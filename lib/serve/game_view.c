/* What the pages see of a game. Only a seat's own half has anything of its hand. */
#include "serve/served_game.h"
#include "serve/views.h"

#include <stdio.h>
#include <string.h>

static fi_game *shown_game(fi_arena *arena, const fi_served_game *game)
{
    return fi_game_after(arena, game->kept.live.start, &game->shown, game->shown.count);
}

int fi_web_chosen_moves(const fi_move_log *log, int seat)
{
    int count = 0;
    for (size_t i = 0; i < log->count; i++)
        count += log->items[i].seat == seat && log->items[i].turn;
    return count;
}

json_t *fi_web_wish(const json_t *notes, const fi_move_log *log)
{
    json_t *wish = json_object_get(notes, "wish");
    int seat, moves;
    return !fi_is_noted(notes, "over") &&
                   !json_unpack(wish, "{si si}", "seat", &seat, "moves", &moves) &&
                   moves == fi_web_chosen_moves(log, seat - 1)
               ? wish
               : NULL;
}

static json_t *people_json(const json_t *notes)
{
    json_t *people = json_array();
    const json_t *seat;
    for (int i = 0; (seat = fi_seat_notes(notes, i)); i++)
        json_array_append_new(
            people,
            json_pack("{sO sO? sb sb sb}", "name", json_object_get(seat, "name"), "bot",
                      json_object_get(seat, "bot"), "ready", fi_is_noted(seat, "ready"), "invited",
                      fi_is_noted(seat, "invited"), "illegal", fi_is_noted(seat, "illegal")));
    return people;
}

json_t *fi_game_shared_view(fi_served_room *served, fi_arena *scratch)
{
    const fi_served_game *game = served->game;
    const json_t *notes = served->state->notes, *link = json_object_get(notes, "reports_to");
    const json_t *wish = fi_web_wish(notes, &game->shown);
    const fi_naming naming = fi_web_naming(scratch, game);
    json_t *view = fi_is_noted(notes, "gathering")
                       ? json_pack("{ss}", "state", "waiting")
                       : fi_web_board(&naming, shown_game(scratch, game));
    json_object_update_new(
        view, json_pack("{ss sO? so sI so? so? sO? sO? sI}", "kind", "game", "late",
                        json_object_get(notes, "late"), "people", people_json(notes), "played",
                        json_integer_value(json_object_get(notes, "played")), "deadline",
                        game->deadline ? json_integer(game->deadline) : NULL, "wish",
                        wish ? json_pack("{sO sO sO}", "what", json_object_get(wish, "what"),
                                         "seat", json_object_get(wish, "seat"), "agreed",
                                         json_object_get(wish, "agreed"))
                             : NULL,
                        "reports_to", json_object_get(link, "kind"), "reported",
                        json_object_get(notes, "reported"), "clock",
                        json_integer_value(json_object_get(notes, "clock"))));
    return view;
}

const char *fi_web_say_move(const fi_naming *naming, const fi_board *board, const fi_move *move)
{
    const char *what = fi_say_move(naming, board, move),
               *where = fi_say_move_detail(naming, board, move);
    return where ? fi_arena_print(naming->arena, "%s%s%s", what, _(": "), where) : what;
}

/* The letters of which a person could choose what pays the move's neutral part. */
static const char *ways_to_pay(fi_arena *arena, const fi_view *view, const fi_move *move)
{
    const fi_duel_cards *cards = view->board->rules.cards;
    if (cards->wild < 0 || (move->kind != FI_MOVE_DEPLOY && move->kind != FI_MOVE_USE))
        return "";
    const fi_price price = fi_move_price(view->board, view->seat, move);
    int spare[FI_RESOURCE_KINDS] = {0}, kinds = 0, units = 0;
    for (int kind = 0; kind < cards->kinds; kind++) {
        const int left = view->board->seats[view->seat].held[kind] -
                         (kind == cards->wild ? 0 : price.units[kind]);
        spare[kind] = left > 0 && (kind != cards->wild || price.takes_credits);
        kinds += spare[kind];
        units += spare[kind] * left;
    }
    return price.units[cards->wild] && kinds > 1 && units > price.units[cards->wild]
               ? fi_say_resources(arena, cards, spare)
               : "";
}

/* What to tap for a move: its card in the hand or its place, and then its targets. */
static json_t *taps_json(const fi_naming *naming, const fi_view *view, const fi_move *move)
{
    const fi_board *board = view->board;
    const bool is_on_grid = move->kind == FI_MOVE_ATTACK ||
                            (move->kind == FI_MOVE_USE && move->slot < FI_SLOT_BASE &&
                             fi_board_has_unit(board, fi_place(view->seat, move->slot)));
    json_t *targets = json_array();
    if (move->kind == FI_MOVE_DEPLOY)
        json_array_append_new(targets, json_integer(fi_place(view->seat, move->slot)));
    if (move->kind == FI_MOVE_ATTACK && move->targets[0] == FI_NOWHERE)
        json_array_append_new(targets,
                              json_integer(fi_board_target(board, view->seat, move->slot)));
    for (int i = 0; i < FI_MOST_TARGETS; i++)
        if (move->targets[i] != FI_NOWHERE)
            json_array_append_new(targets, json_integer(move->targets[i]));
    const bool is_from_hand = move->kind != FI_MOVE_CHOOSE && fi_move_is_from_hand(move);
    const bool is_paid = move->kind == FI_MOVE_DEPLOY || move->kind == FI_MOVE_USE;
    const fi_price price = is_paid ? fi_move_price(board, view->seat, move) : (fi_price){0};
    return json_pack("{sb so so so? so? so ss}", "recycles",
                     fi_board_lack(board, board->seats[view->seat].held, &price) > 0, "what",
                     fi_json_text(fi_say_move(naming, board, move)), "text",
                     fi_json_text(fi_web_say_move(naming, board, move)), "hand",
                     is_from_hand
                         ? fi_json_text(fi_board_card(board, move->card)->facts->name[FI_ENGLISH])
                         : NULL,
                     "place", is_on_grid ? json_integer(fi_place(view->seat, move->slot)) : NULL,
                     "targets", targets, "pays", ways_to_pay(naming->arena, view, move));
}

static bool is_unplayed(const fi_effects *effects, int card)
{
    return card < effects->cards.count && effects->coverage[card].gaps.count;
}

/* Where the result counts, only while a card needs it. */
bool fi_web_allows_by_hand(const json_t *notes, const fi_served_game *own, const fi_game *game,
                           int seat)
{
    const fi_effects *effects = own->kept.live.effects;
    const fi_board *board = fi_game_board(game);
    bool allows = !json_object_get(notes, "reports_to");
    for (int place = 0; place < fi_place(board->rules.seat_count, 0); place++)
        allows |= fi_board_has_unit(board, place) &&
                  is_unplayed(effects, fi_board_unit(board, place)->card);
    for (fi_pile pile = FI_SCRAP; pile <= FI_HAND; pile++)
        for (int i = 0; i < board->seats[seat].counts[pile]; i++)
            allows |= is_unplayed(effects, fi_game_pile(game, seat, pile)[i]);
    return allows;
}

static void add_moves(json_t *own, const fi_naming *naming, const fi_view *view)
{
    static const char *const questions[] = {NULL,       "redraw", "turn",  "action",
                                            "reaction", "choice", "choice"};
    const fi_board *board = view->board;
    const int room = fi_game_move_room(&board->rules);
    fi_move *moves = FI_NEW(naming->arena, fi_move, (size_t)room);
    const int count = fi_view_moves(view, moves, room);
    for (int i = 0; i < count; i++) {
        json_array_append_new(
            json_object_get(own, "legal"),
            fi_json_move(board, &(fi_play_entry){view->seat, moves[i].kind, .move = moves[i]}));
        json_array_append_new(json_object_get(own, "taps"), taps_json(naming, view, &moves[i]));
    }
    if (count)
        json_object_update_new(own,
                               json_pack("{ss so}", "asks", questions[board->question], "question",
                                         fi_json_text(fi_say_question(naming, view))));
}

/* What a seat needs before a game and after it. */
static void add_seating(json_t *own, json_t *notes, int seat)
{
    const json_t *noted = fi_seat_notes(notes, seat), *other;
    json_t *invitations = json_object();
    for (int i = 0; (other = fi_seat_notes(notes, i)); i++) {
        char number[16];
        snprintf(number, sizeof number, "%d", i + 1);
        if (i != seat && fi_is_noted(other, "invited") && !fi_is_noted(noted, "invited"))
            json_object_set_new(
                invitations, number,
                json_string(fi_notes_token(notes, (fi_visitor){FI_SEAT, i}, false)));
    }
    json_object_update_new(own, json_pack("{so sO? sb sb}", "invitations", invitations, "list",
                                          json_object_get(noted, "list"), "drafted",
                                          json_object_get(noted, "draft") != NULL, "stops",
                                          fi_is_noted(noted, "stops")));
}

json_t *fi_game_own_view(fi_served_room *served, fi_arena *scratch, fi_visitor visitor)
{
    const fi_served_game *own = served->game;
    json_t *notes = served->state->notes;
    const fi_naming naming = fi_web_naming(scratch, own);
    const bool is_seat = visitor.role == FI_SEAT, has_begun = !fi_is_noted(notes, "gathering");
    const fi_game *game = shown_game(scratch, own);
    json_t *view = json_pack("{ss si si s[] s[] so}", "role",
                             is_seat                   ? "seat"
                             : visitor.role == FI_HOST ? "host"
                                                       : "guest",
                             "seat", is_seat ? visitor.id + 1 : 0, "turn",
                             is_seat ? own->turns[visitor.id] : 0, "legal", "taps", "story",
                             has_begun ? fi_web_story(&naming, own->kept.live.start, &own->shown,
                                                      is_seat ? visitor.id : FI_NARRATE_NO_SECRETS,
                                                      fi_game_board(game)->rules.seat_count + 1)
                                       : json_array());
    if (is_seat && (!has_begun || fi_board_is_over(fi_game_board(game))))
        add_seating(view, notes, visitor.id);
    if (!is_seat || !has_begun)
        return view;
    const fi_view seen = fi_game_view(game, visitor.id);
    json_object_update_new(
        view, json_pack("{so sb sb sb}", "hand", fi_web_pile(game, visitor.id, FI_HAND), "by_hand",
                        fi_web_allows_by_hand(notes, own, game, visitor.id), "may_undo",
                        fi_web_chosen_moves(&own->shown, visitor.id) > 0, "stops",
                        fi_is_noted(fi_seat_notes(notes, visitor.id), "stops")));
    if (own->kept.live.players[visitor.id].is_person)
        add_moves(view, &naming, &seen);
    return view;
}

void fi_web_game(fi_web_request *request)
{
    json_t *view = fi_game_shared_view(request->served, &request->arena), *winners = json_array();
    const json_t *seats = json_object_get(view, "seats");
    for (size_t i = 0; i < json_array_size(seats); i++)
        if (fi_is_noted(json_array_get(seats, i), "won"))
            json_array_append_new(winners, json_integer((json_int_t)i + 1));
    json_object_set_new(view, "winners", winners);
    json_object_update_new(view,
                           fi_game_own_view(request->served, &request->arena, request->visitor));
    fi_web_reply(request, view);
}

static json_t *token_json(const fi_duel_cards *cards, const char *name)
{
    for (const fi_duel_card *token = cards->items + cards->count;
         token < cards->items + cards->count + cards->token_count; token++)
        if (!strcmp(token->facts->name[FI_ENGLISH], name))
            return json_pack(
                "{ss so so* sb}", "name", name, "title",
                fi_json_text(fi_spoken_text(token->facts->name)), "faction",
                token->facts->faction < 0
                    ? NULL
                    : fi_json_text(cards->set->factions.items[token->facts->faction].id),
                "is_unlisted", true);
    return json_pack("{ss ss sb}", "name", name, "title", name, "is_unlisted", true);
}

/* The whole set is public, so a page may ask about any of it. */
void fi_web_game_cards(fi_web_request *request)
{
    const fi_effects *effects = request->served->game->kept.live.effects;
    const fi_cardset *set = effects->cards.set;
    const json_t *names = json_object_get(request->input, "names");
    const char *source = json_string_value(json_object_get(request->state->notes, "cards"));
    const bool is_builders = !source || !strcmp(source, request->server->plan.format->set->name);
    json_t *reply = fi_web_set_json(request, set);
    for (size_t i = 0; i < json_array_size(names); i++) {
        const char *name = json_string_value(json_array_get(names, i));
        const fi_card *card = fi_cardset_find(set, &request->arena, fi_slice_of(name));
        json_t *facts =
            card ? fi_web_card_json(request, set, card, is_builders ? NULL : request->served)
                 : token_json(&effects->cards, name ? name : "");
        json_object_set_new(facts, "is_unplayed",
                            json_boolean(card && is_unplayed(effects, card->index)));
        json_array_append_new(json_object_get(reply, "cards"), facts);
    }
    json_object_update_new(
        reply, json_pack("{so so sO?}", "url", fi_json_text(request->server->url), "spectators",
                         json_string(fi_notes_token(request->state->notes,
                                                    (fi_visitor){FI_GUEST, 0}, false)),
                         "format", json_object_get(request->state->notes, "format")));
    json_object_set_new(reply, "example", fi_json_text(fi_web_example(request, set)));
    fi_web_reply(request, reply);
}
