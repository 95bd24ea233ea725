/* Dealing a game from its notes: the first one, and each that then takes its place. */
#include "base/core/file.h"
#include "play/duel/matchup.h"
#include "rooms/draft/arsenal.h"
#include "serve/served_game.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { SEED_BYTES = 16, MOST_CARDS = 500 };

/* A drafted arsenal is as the draft has it now, with its swaps. */
static bool fetch_drafted(fi_web_request *request, json_t *seat)
{
    const char *path;
    int number;
    if (json_unpack(json_object_get(seat, "draft"), "{ss si}", "file", &path, "seat", &number))
        return true;
    fi_draft *draft = fi_draft_open_in(request->server->plan.context, &request->arena, path, false,
                                       &request->error);
    const fi_list *list =
        draft && number > 0 && number <= fi_draft_get_status(draft).rules.seats
            ? fi_draft_arsenal(draft, &request->arena, number - 1, &request->error)
            : NULL;
    if (list)
        json_object_set_new(seat, "list", fi_json_list(list, FI_ENGLISH));
    if (draft)
        fi_room_close(fi_draft_room(draft));
    return list ||
           fi_fail(&request->error, _("the server cannot read its file just now; tell the host"));
}

static fi_list *list_of(fi_arena *arena, const fi_cardset *set, const json_t *seat,
                        const json_t *cards)
{
    fi_list *list = FI_NEW(arena, fi_list, 1);
    *list = (fi_list){.file = json_string_value(json_object_get(seat, "name")), .set = set};
    for (size_t i = 0; i < json_array_size(cards); i++) {
        const json_t *stack = json_array_get(cards, i);
        const fi_slice name = fi_slice_of(json_string_value(json_object_get(stack, "name")));
        const json_int_t count = json_integer_value(json_object_get(stack, "count"));
        const fi_card *card = fi_cardset_find(set, arena, name);
        if (count > 0 && fi_list_size(list, FI_MAIN) <= MOST_CARDS)
            fi_list_add(list, arena, FI_MAIN, card ? card : fi_card_unlisted(arena, name),
                        count > MOST_CARDS ? MOST_CARDS + 1 : (long)count);
    }
    return list;
}

bool fi_web_deck_of(fi_web_request *request, const fi_effects *effects, const json_t *seat,
                    const json_t *list, fi_duel_deck *deck)
{
    fi_error *error = &request->error;
    const fi_list *own =
        list_of(&request->arena, effects->cards.set, seat, json_object_get(list, "cards"));
    fi_entrant entrant;
    if (fi_list_size(own, FI_MAIN) > MOST_CARDS)
        return fi_fail(error, _("%s: over the limit of %d cards an arsenal in a duel"), own->file,
                       MOST_CARDS);
    if (!fi_entrant_make(&entrant, &request->arena, effects, own, error))
        return false;
    *deck = entrant.deck;
    /* After the place, since a page's list has no lines. */
    return !entrant.unplayable.count ||
           fi_fail(error, "%s%s%s", own->file, _(": "),
                   strchr(entrant.unplayable.items[0] + strlen(own->file), ' ') + 1);
}

/* Until an invited seat brings a list, it has the first one. */
static bool deal(fi_web_request *request, json_t *notes, const fi_effects *effects,
                 fi_game_rules rules, const char *path)
{
    fi_arena *arena = &request->arena;
    fi_duel_deck *decks = FI_NEW(arena, fi_duel_deck, (size_t)rules.seat_count);
    fi_player *players = FI_NEW(arena, fi_player, (size_t)rules.seat_count);
    const json_t *first = NULL;
    for (int i = 0; i < rules.seat_count; i++) {
        if (!fetch_drafted(request, fi_seat_notes(notes, i)))
            return false;
        first = first ? first : json_object_get(fi_seat_notes(notes, i), "list");
    }
    for (int i = 0; i < rules.seat_count; i++) {
        const json_t *seat = fi_seat_notes(notes, i), *list = json_object_get(seat, "next_list");
        const char *bot = json_string_value(json_object_get(seat, "bot"));
        list = list ? list : json_object_get(seat, "list");
        players[i] =
            (fi_player){json_string_value(json_object_get(seat, "name")), .is_person = !bot};
        if (bot && !fi_bot_from_name(bot, &players[i].bot))
            return fi_fail(&request->error, _("there is no bot \"%s\""), bot);
        /* The reason would name a card of a list that is secret. */
        if (!fi_web_deck_of(request, effects, seat, list ? list : first, &decks[i]))
            return json_object_get(notes, "reports_to") &&
                   fi_fail(&request->error, _("not every card of these lists can be played on a "
                                              "page, so play this game with cards"));
    }
    rules.most_cards = 1;
    rules.is_of_1_1 = false;
    fi_rules_make_room(&rules, decks);
    const char *seed = fi_random_seed(arena, SEED_BYTES);
    fi_dice dice = fi_dice_of(seed, "duel");
    fi_game *game = fi_game_new(arena, &rules);
    const int starter = fi_dice_below(&dice, rules.seat_count);
    fi_game_deal(game, decks, starter, dice);
    fi_live_game live;
    fi_live_game_start(&live, arena, arena, effects, game, players, seed);
    return fi_saved_game_save(&(fi_saved_game){.path = path}, true, &live, &request->error);
}

const char *fi_web_game_path(fi_web_request *request, const char *prefix)
{
    const char *folder = request->server->games_folder;
    if (!prefix)
        return fi_web_new_path(request, NULL, FI_ROOM_GAME);
    if (folder && fi_folder_make(&request->arena, folder))
        return fi_web_new_path(request, fi_arena_print(&request->arena, "%s/%s-", folder, prefix),
                               FI_ROOM_GAME);
    fi_web_refuse(request, MHD_HTTP_SERVICE_UNAVAILABLE,
                  _("the server could not save that; tell the host, and try again"));
    return NULL;
}

/* The builder's cards are loaded already. Others need a context that no other thread uses. */
static const fi_format *format_of(fi_web_request *request, fi_context *context, const json_t *notes)
{
    const fi_server_plan *plan = &request->server->plan;
    const char *cards = json_string_value(json_object_get(notes, "cards")),
               *name = json_string_value(json_object_get(notes, "format"));
    if (cards && strcmp(cards, plan->format->set->name) != 0) {
        context->cards = cards;
        if (!fi_room_has_format(cards))
            return fi_context_named_format(context, name, &request->error);
        const fi_draft *draft =
            fi_room_kind_of_file(cards) == FI_ROOM_DRAFT
                ? fi_draft_open_in(context, &context->arena, cards, false, &request->error)
                : NULL;
        const fi_event *event =
            draft ? NULL : fi_event_open(context, &context->arena, cards, false, &request->error);
        return draft && fi_draft_load_texts(draft, &request->error) ? fi_draft_format(draft)
               : event                                              ? event->format
                                                                    : NULL;
    }
    for (const fi_format **format = plan->formats; name && *format; format++)
        if (!strcmp((*format)->name, name) && (*format)->set == plan->format->set)
            return *format;
    return plan->format;
}

static void note_verdicts(fi_web_request *request, json_t *notes, const fi_format *format)
{
    json_t *seat;
    for (int i = 0; (seat = fi_seat_notes(notes, i)) && !json_object_get(notes, "reports_to");
         i++) {
        const json_t *cards = json_object_get(json_object_get(seat, "list"), "cards");
        fi_list *list = list_of(&request->arena, format->set, seat, cards);
        list->format = format;
        if (cards && fi_validate(&request->arena, list, format, NULL).verdict == FI_ILLEGAL)
            json_object_set_new(seat, "illegal", json_true());
    }
}

fi_served_room *fi_web_new_game(fi_web_request *request, json_t *notes, const char *prefix)
{
    const char *path = fi_web_game_path(request, prefix);
    const int seats = (int)json_array_size(json_object_get(notes, "seats"));
    fi_context context;
    fi_context_init(&context, request->server->plan.context->data_folder);
    const fi_format *format = path ? format_of(request, &context, notes) : NULL;
    const fi_effects *effects =
        format ? fi_effects_load(&context, &request->arena, format->set, NULL, &request->error)
               : NULL;
    fi_game_rules rules;
    const bool is_dealt = effects &&
                          (seats <= FI_MOST_SERVED_SEATS ||
                           fi_fail(&request->error, _("a game takes 2 to %d seats, not %d"),
                                   FI_MOST_SERVED_SEATS, seats)) &&
                          fi_game_rules_of(&rules, format, effects, seats, &request->error) &&
                          deal(request, notes, effects, rules, fi_web_hidden_path(request, path));
    if (is_dealt) {
        json_object_set_new(notes, "format", fi_json_text(format->name));
        note_verdicts(request, notes, format);
    }
    fi_context_release(&context);
    if (path && fi_web_allow(request, is_dealt))
        return fi_web_serve_game(request, path, notes);
    json_decref(notes);
    return NULL;
}

const char *fi_web_hidden_path(fi_web_request *request, const char *path)
{
    return fi_arena_print(&request->arena, "%s/.%s", fi_path_folder(&request->arena, path),
                          fi_path_name(path));
}

/* The notes come first, so that no bot begins a game which still waits for its players. */
fi_served_room *fi_web_serve_game(fi_web_request *request, const char *path, json_t *notes)
{
    const char *hidden = fi_web_hidden_path(request, path),
               *notes_path = fi_arena_print(&request->arena, "%s.serve", path);
    fi_error *error = &request->error;
    json_t *all =
        fi_notes_prepare(notes_path, fi_room_commitment_of_file(&request->arena, hidden), error)
            ? fi_notes_read(notes_path, error)
            : NULL;
    json_object_update_new(all, notes);
    const bool is_there = all && fi_notes_save(notes_path, all, error) && !rename(hidden, path);
    json_decref(all);
    if (is_there)
        return fi_web_serve_new(request, path, json_object());
    unlink(hidden);
    fi_web_refuse(request, MHD_HTTP_SERVICE_UNAVAILABLE,
                  _("the server could not save that; tell the host, and try again"));
    return NULL;
}

/* A game that `fi-duel` dealt has no lists in its notes. */
static void note_dealt_lists(json_t *notes, const fi_game *start)
{
    json_t *seat;
    for (int i = 0; (seat = fi_seat_notes(notes, i)); i++) {
        if (json_object_get(seat, "list"))
            continue;
        json_t *names = fi_web_pile(start, i, FI_OWNED), *cards = json_array();
        for (size_t at = 0; at < json_array_size(names); at++)
            json_array_append_new(
                cards, json_pack("{sO si}", "name", json_array_get(names, at), "count", 1));
        json_object_set_new(seat, "list", json_pack("{so}", "cards", cards));
        json_decref(names);
    }
}

bool fi_web_deal_again(fi_web_request *request)
{
    fi_served_room *served = request->served;
    json_t *notes = request->state->notes;
    const fi_live_game *live = fi_web_live(request);
    const char *next = fi_web_hidden_path(request, served->path);
    unlink(next);
    note_dealt_lists(notes, live->start);
    if (!fi_web_note_match(request, notes) ||
        !fi_web_allow(request,
                      deal(request, notes, live->effects, fi_game_board(live->start)->rules, next)))
        return false;
    /* The owner keeps each game that was played. */
    const bool is_kept =
        !fi_is_noted(notes, "over") || fi_rooms_is_players_own(request->server, served) ||
        !link(served->path,
              fi_web_new_path(request,
                              fi_arena_print(&request->arena, "%s/",
                                             fi_path_folder(&request->arena, served->path)),
                              FI_ROOM_GAME));
    return (is_kept && fi_served_game_replace(served, request->state, next, &request->error)) ||
           fi_web_refuse(request, MHD_HTTP_SERVICE_UNAVAILABLE,
                         _("the server could not save that; tell the host, and try again"));
}
