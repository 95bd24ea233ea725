/* The handler of each route, and what handlers lend each other. */
#ifndef FI_SERVE_HANDLERS_H
#define FI_SERVE_HANDLERS_H

#include "serve/command.h"

/* pages.c */
fi_handler fi_web_page, fi_web_translations;

/* cards.c */
/* Adds the options for the request's cards: its room's, or else the builder's. */
void fi_web_add_cards(fi_web_request *request, fi_web_command *command);
/* The same for the cards that a game's notes name. */
void fi_web_add_cards_of(fi_web_request *request, fi_web_command *command, const json_t *notes);
/* With a `signer`, the address of its picture is for that room's cards. */
json_t *fi_web_card_json(fi_web_request *request, const fi_cardset *set, const fi_card *card,
                         const fi_served_room *signer);
/* Only the set's terms. */
json_t *fi_web_set_json(fi_web_request *request, const fi_cardset *set);
/* The set's terms and these cards, or for NULL all of them. */
json_t *fi_web_cards_json(fi_web_request *request, const fi_format *format, const fi_tally *cards);
const char *fi_web_format_title(const fi_format *format);
/* The text of a list of these cards, if none can be built from them; or NULL. */
const char *fi_web_example(fi_web_request *request, const fi_cardset *set);
fi_handler fi_web_cards, fi_web_picture, fi_web_qr;

/* builder.c */
fi_handler fi_web_validate, fi_web_stats, fi_web_read, fi_web_write, fi_web_search, fi_web_complete,
    fi_web_suggest, fi_web_duel, fi_web_print, fi_web_rules;

/* owner.c, new_room.c and season.c */
fi_handler fi_web_rooms, fi_web_owner, fi_web_new_room, fi_web_season;
/* Either may be NULL. Refuses unless the server has a set and a format of those names. */
bool fi_web_check_cards(fi_web_request *request, const char *set, const char *name);
/* A name for a new file that begins so, or for NULL in the owner's folder. */
const char *fi_web_new_path(fi_web_request *request, const char *start, fi_room_kind kind);
/* Serves that file, with these further notes, whose reference it takes. NULL after a refusal. */
fi_served_room *fi_web_serve_new(fi_web_request *request, const char *path, json_t *notes);

/* views.c and stream.c */
fi_handler fi_web_view, fi_web_stream;
/* The room's fault, as far as the visitor may know it. */
const char *fi_web_fault(const fi_served_room *served, fi_visitor visitor);

/* links.c */
/* Finds the token's room and visitor. */
bool fi_web_find_visitor(fi_web_request *request, const char *token);
/* The same for one room, whose lock is held. */
bool fi_web_knows(const fi_served_room *served, const char *token, fi_visitor *visitor);
/* NULL if no room has the token. */
fi_served_room *fi_web_room_of(fi_server *server, const char *token, fi_visitor *visitor);
/* "draft", "event" or "game", which is also the name of its page. */
const char *fi_web_kind_name(fi_room_kind kind);
json_t *fi_web_link_json(const fi_server *server, const char *page, const char *token);
json_t *fi_web_room_links(const fi_server *server, fi_served_room *served);
json_t *fi_web_owner_link(fi_server *server);
fi_handler fi_web_link;

/* draft_*.c */
fi_handler fi_web_draft, fi_web_draft_cards, fi_web_draft_search, fi_web_select, fi_web_pick,
    fi_web_draft_pace, fi_web_draft_undo, fi_web_replace, fi_web_draft_result, fi_web_arsenal,
    fi_web_swap;

/* game_*.c and new_game.c */
fi_handler fi_web_game, fi_web_game_story, fi_web_game_cards, fi_web_why, fi_web_move, fi_web_hint,
    fi_web_game_wish, fi_web_stops, fi_web_ready, fi_web_replay, fi_web_position, fi_web_branch,
    fi_web_play, fi_web_event_play, fi_web_draft_play;
/* Under which the notes have a match's game. */
const char *fi_web_table_key(fi_arena *arena, const fi_event *event, const fi_event_match *match);
/* Those that a draft's seat is in. */
json_t *fi_web_games_of_seat(const json_t *notes, int seat);

/* event_*.c */
fi_handler fi_web_join, fi_web_enter, fi_web_report, fi_web_drop, fi_web_return, fi_web_add,
    fi_web_rename, fi_web_pair, fi_web_result, fi_web_event_undo, fi_web_set, fi_web_round_clock,
    fi_web_paper, fi_web_event_page, fi_web_event_table, fi_web_event_lists, fi_web_draw_table,
    fi_web_roster, fi_web_check, fi_web_settle, fi_web_remove, fi_web_fix_table, fi_web_seat,
    fi_web_event_game, fi_web_penalty, fi_web_keep_bracket;
/* Adds a player, or a team of the request's "members", with no list; or refuses. */
bool fi_web_register(fi_web_request *request, const char *name);
/* Whom the organiser names, or else the player who asks. FI_UNKNOWN after a refusal. */
int fi_web_take_player(fi_web_request *request);
/* Both reply with the event's warnings, or refuse. */
void fi_web_warn_or_refuse(fi_web_request *request, bool is_allowed);
void fi_web_act(fi_web_request *request, fi_event_action action);
/* Only until the player is first paired, so that no list is chosen against a known opponent. */
bool fi_web_may_send_list(const fi_event *event, int player);
/* A page's score: the games that each player won, and then those drawn. At a table of two it is
 * from the side of `player`, and at a larger one in the order of the seats. */
json_t *fi_web_score(const fi_event_match *match, int player);
/* The score that the player has given for the latest round's match, while it has no result. It is
 * borrowed, or NULL. */
json_t *fi_web_reported(const fi_web_reading *state, int player);
/* Their public names in one text; NULL for a bye. */
const char *fi_web_opponents(const fi_event *event, const fi_event_match *match, int player);
/* The number of the action that paired the latest round, or FI_NONE. */
int fi_web_pairing(const fi_event *event);
/* The same for the last that changed any table or result. */
int fi_web_last_play(const fi_event *event);

#endif
