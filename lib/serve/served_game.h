/* A game that is being served. Its file is loaded while someone needs it. Whoever holds the room's
 * `changing` plays on it, so that a bot may think; the pages are shown a copy of the moves.
 * Its notes have what the file lacks, as in fi-serve(7). */
#ifndef FI_SERVE_SERVED_GAME_H
#define FI_SERVE_SERVED_GAME_H

#include "rooms/log/kept_game.h"
#include "serve/handlers.h"

enum { FI_MOST_SERVED_SEATS = 6 };

typedef struct fi_served_game {
    fi_kept_game kept;
    size_t counted;     /* of the file's actions, in the next two */
    int public_actions; /* those that every seat knows of */
    int passes[FI_MAX_SEATS];
    json_t *chances; /* of a game that is over, once they have been asked for */

    /* Under the room's lock: */
    fi_move_log shown;
    size_t shown_room, shown_bytes;
    int turns[FI_MAX_SEATS];
    int64_t deadline; /* of the person who is asked, or 0 */
    int timed_turn;
    bool is_deferred, is_stale;
} fi_served_game;

/* served_game.c. All need the room's `changing`, and not its lock. */
/* Loads the file unless it is loaded and current. */
bool fi_served_game_load(fi_served_room *served, fi_web_reading *state, fi_error *error);
/* Plays on until someone is asked, saves, and shows it. */
bool fi_served_game_save(fi_served_room *served, fi_web_reading *state, fi_error *error);
void fi_served_game_unload(fi_served_room *served);
/* Puts the new game at `path` in the place of the room's own, with the same links. */
bool fi_served_game_replace(fi_served_room *served, fi_web_reading *state, const char *path,
                            fi_error *error);
/* A move as in fi-position(5), made by `seat`. False if it cannot be read. */
bool fi_served_game_read_move(fi_served_game *game, json_t *move, int seat, fi_request *request,
                              fi_error *error);

static inline json_t *fi_seat_notes(const json_t *notes, int seat)
{
    return json_array_get(json_object_get(notes, "seats"), (size_t)seat);
}

static inline bool fi_is_noted(const json_t *notes, const char *key)
{
    return json_is_true(json_object_get(notes, key));
}

static inline fi_live_game *fi_web_live(const fi_web_request *request)
{
    return &request->state->game->kept.live;
}

/* game_moves.c. Both refuse if it is not so. */
bool fi_web_check_is_playing(fi_web_request *request);
bool fi_web_check_game_has_room(fi_web_request *request);

/* game_wishes.c: asks for an "undo" or a "draw", or agrees to it. */
bool fi_web_offer(fi_web_request *request, const char *what);

/* game_tending.c: a thread's loop, for what games do by themselves. */
void *fi_games_tend(void *data);
/* Loads the request's game if need be, or refuses. */
bool fi_web_ready_game(fi_web_request *request);

/* game_board.c */
fi_naming fi_web_naming(fi_arena *arena, const fi_served_game *game);
/* What every seat may know. */
json_t *fi_web_board(const fi_naming *naming, const fi_game *game);
json_t *fi_web_pile(const fi_game *game, int seat, fi_pile pile);

/* game_story.c. The turns that these moves have begun, as `viewer` may be told them: the last
 * `most` of them, or all for 0. */
json_t *fi_web_story(const fi_naming *naming, const fi_game *start, const fi_move_log *log,
                     int viewer, int most);

/* game_view.c */
json_t *fi_game_shared_view(fi_served_room *served, fi_arena *scratch);
json_t *fi_game_own_view(fi_served_room *served, fi_arena *scratch, fi_visitor visitor);
/* A move in words. */
const char *fi_web_say_move(const fi_naming *naming, const fi_board *board, const fi_move *move);
/* Whether that seat may change the board by hand. */
bool fi_web_allows_by_hand(const json_t *notes, const fi_served_game *own, const fi_game *game,
                           int seat);
/* What the seats are asked to agree to, while it still holds; borrowed, or NULL. */
json_t *fi_web_wish(const json_t *notes, const fi_move_log *log);
/* How many moves that person has chosen. */
int fi_web_chosen_moves(const fi_move_log *log, int seat);

/* game_deal.c */
/* Makes a game with these notes, whose reference it takes, as a file of this name's beginning in
 * the folder for games, or for NULL in the owner's. NULL after a refusal. */
fi_served_room *fi_web_new_game(fi_web_request *request, json_t *notes, const char *prefix);
/* Deals the request's game afresh, from its notes. */
bool fi_web_deal_again(fi_web_request *request);
/* A path for fi_web_new_game(). NULL after a refusal. */
const char *fi_web_game_path(fi_web_request *request, const char *prefix);
/* The name under which a game is written, and serving it from there under `path`. The second takes
 * the reference, and is NULL after a refusal. */
const char *fi_web_hidden_path(fi_web_request *request, const char *path);
fi_served_room *fi_web_serve_game(fi_web_request *request, const char *path, json_t *notes);
/* Fails, in the request's error, if the seat cannot play that list. */
bool fi_web_deck_of(fi_web_request *request, const fi_effects *effects, const json_t *seat,
                    const json_t *list, fi_duel_deck *deck);

/* links.c */
json_t *fi_web_seat_link(const fi_server *server, fi_served_room *served, int seat);

/* new_game.c */
fi_served_room *fi_web_make_game(fi_web_request *request, const char *prefix);
/* False after a refusal. It may delete another guest's old game. */
bool fi_web_admit_guest_game(fi_web_request *request);
/* A new reference to {"cards","reserves"} from any list, or NULL after a refusal. */
json_t *fi_web_take_list(fi_web_request *request, const json_t *notes, const json_t *given);
/* Short, and unlike the other seats'. */
void fi_web_name_seat(fi_arena *arena, json_t *notes, int seat, const char *given);

/* game_results.c */
/* Notes where its match stands, for a game that reports to an event; or refuses. */
bool fi_web_note_match(fi_web_request *request, json_t *notes);
/* Gives the result to the draft or the event, and notes that. */
void fi_web_report_game(fi_server *server, fi_web_reading *state);

#endif
