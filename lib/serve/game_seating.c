/* Taking a seat before a game, and being ready for the next one, with a swap. */
#include "serve/served_game.h"

#include <string.h>

/* An invitation has passed through other hands, so the page chooses a token to take its place. */
static bool take_invitation(fi_web_request *request, json_t *seat)
{
    json_t *notes = request->state->notes;
    const char *name = NULL, *token = NULL;
    json_t *given;
    if (!fi_web_take(request, "{so s?s s?s}", "list", &given, "name", &name, "token", &token))
        return false;
    if (token && (strlen(token) != FI_TOKEN_DIGITS || token[strspn(token, "0123456789abcdef")] ||
                  fi_web_room_of(request->server, token, &(fi_visitor){0})))
        return fi_web_refuse(request, MHD_HTTP_BAD_REQUEST,
                             _("the request cannot be understood: %s"), "token");
    if (name)
        fi_web_name_seat(&request->arena, notes, request->visitor.id, name);
    if (json_object_set_new(seat, "list", fi_web_take_list(request, notes, given)) ||
        !fi_web_allow(request, fi_web_deck_of(request, fi_web_live(request)->effects, seat,
                                              json_object_get(seat, "list"), &(fi_duel_deck){0})))
        return false;
    json_object_del(seat, "invited");
    if (token)
        json_object_set_new(fi_notes_part(fi_notes_part(notes, "tokens"), "seats"),
                            fi_arena_print(&request->arena, "%d", request->visitor.id + 1),
                            json_string(token));
    return true;
}

static void add_stacks(fi_web_request *request, fi_web_command *command, const char *key)
{
    const json_t *stacks = json_object_get(request->input, key);
    for (size_t i = 0; i < json_array_size(stacks); i++) {
        const json_t *stack = json_array_get(stacks, i);
        const char *name = json_string_value(json_object_get(stack, "name"));
        fi_web_add_option(request, command, key,
                          fi_arena_print(&request->arena, "%lld %s",
                                         json_integer_value(json_object_get(stack, "count")),
                                         name ? name : ""));
    }
}

static const char *reasons_in(fi_arena *arena, const json_t *swap)
{
    const json_t *findings = json_object_get(swap, "findings");
    fi_names reasons = {0};
    for (size_t i = 0; i < json_array_size(findings); i++) {
        const json_t *finding = json_array_get(findings, i);
        if (fi_slice_is(fi_slice_of(json_string_value(json_object_get(finding, "severity"))),
                        "error"))
            fi_names_add(&reasons, arena, json_string_value(json_object_get(finding, "message")));
    }
    return fi_names_join(&reasons, arena, "\n");
}

/* It starts from the last game's list, so that sending it twice swaps once. */
static bool swap(fi_web_request *request, json_t *seat)
{
    const json_t *notes = request->state->notes;
    const fi_board *board = fi_game_board(fi_web_live(request)->game);
    json_object_del(seat, "next_list");
    if (!json_array_size(json_object_get(request->input, "out")) &&
        !json_array_size(json_object_get(request->input, "in")))
        return true;
    if (!fi_is_noted(notes, "over") || !json_object_get(seat, "list") ||
        json_object_get(seat, "draft"))
        return fi_web_refuse(request, MHD_HTTP_CONFLICT, _("there is no swap to make here"));
    fi_web_command command =
        fi_web_command_of(request, FI_WORK_QUICK, "fi-swap", "--json", "-", NULL);
    json_t *list = json_copy(json_object_get(seat, "list"));
    json_object_set(list, "format", json_object_get(notes, "format"));
    fi_buffer text = {0};
    fi_json_write_line(&text, list);
    command.input = fi_slice_of(fi_buffer_finish(&text, &request->arena));
    fi_web_add_cards_of(request, &command, notes);
    fi_web_add_option(request, &command, "result",
                      board->phase == FI_DRAWN                 ? "drawn"
                      : fi_has_won(board, request->visitor.id) ? "won"
                                                               : "lost");
    add_stacks(request, &command, "out");
    add_stacks(request, &command, "in");
    if (!fi_web_run(request, &command))
        return false;
    json_t *reply = json_loadb(request->reply.data, request->reply.length, 0, NULL);
    request->type = NULL;
    const bool is_made =
        json_is_false(json_object_get(reply, "refused"))
            ? !json_object_set_new(seat, "next_list",
                                   fi_web_take_list(request, notes, json_object_get(reply, "list")))
            : fi_web_refuse(request, MHD_HTTP_CONFLICT, "%s", reasons_in(&request->arena, reply));
    json_decref(reply);
    return is_made && fi_web_allow(request, fi_web_deck_of(request, fi_web_live(request)->effects,
                                                           seat, json_object_get(seat, "next_list"),
                                                           &(fi_duel_deck){0}));
}

/* It names how many games have been dealt, so that one sent twice does not deal twice. */
void fi_web_ready(fi_web_request *request)
{
    json_t *notes = request->state->notes, *seat = fi_seat_notes(notes, request->visitor.id);
    json_int_t played;
    int is_ready = true;
    if (!fi_web_take(request, "{sI s?b}", "played", &played, "ready", &is_ready) ||
        played < json_integer_value(json_object_get(notes, "played")))
        return;
    if (!fi_is_noted(notes, "gathering") && !fi_is_noted(notes, "over")) {
        fi_web_refuse(request, MHD_HTTP_CONFLICT, _("the game is not over"));
        return;
    }
    if (fi_is_noted(notes, "over"))
        fi_web_report_game(request->server, request->state);
    if (is_ready && !(fi_is_noted(seat, "invited") ? take_invitation : swap)(request, seat))
        return;
    json_object_set_new(seat, "ready", json_boolean(is_ready));
    for (int i = 0; (seat = fi_seat_notes(notes, i)); i++)
        is_ready &= json_object_get(seat, "bot") || fi_is_noted(seat, "ready");
    if (is_ready)
        fi_web_deal_again(request);
}
