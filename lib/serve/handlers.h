/* The handler of each route, and what handlers lend each other. */
#ifndef FI_SERVE_HANDLERS_H
#define FI_SERVE_HANDLERS_H

#include "serve/command.h"

/* pages.c */
fi_handler fi_web_page, fi_web_translations;

/* cards.c */
/* Adds the options for the request's cards: its room's, or else the builder's. */
void fi_web_add_cards(fi_web_request *request, fi_web_command *command);
/* The set's terms and these cards, or for NULL all of them. */
json_t *fi_web_cards_json(fi_web_request *request, const fi_format *format, const fi_tally *cards);
fi_handler fi_web_cards, fi_web_picture, fi_web_qr;

/* builder.c */
fi_handler fi_web_validate, fi_web_stats, fi_web_read, fi_web_write, fi_web_search, fi_web_complete,
    fi_web_suggest, fi_web_duel, fi_web_print;

/* stream.c */
fi_handler fi_web_view, fi_web_stream;
/* The room's fault, as far as the visitor may know it. */
const char *fi_web_fault(const fi_served_room *served, fi_visitor visitor);

/* links.c */
/* Finds the token's room and visitor. */
bool fi_web_find_visitor(fi_web_request *request, const char *token);
/* The same for one room, whose lock is held. */
bool fi_web_knows(const fi_served_room *served, const char *token, fi_visitor *visitor);
/* Whether there is such a seat or player. */
bool fi_web_is_present(const fi_web_reading *state, fi_visitor visitor);
json_t *fi_web_link_json(const fi_server *server, const char *page, const char *token);
fi_handler fi_web_link;

/* The two halves of a page's view: what all may see, and what is the visitor's own. */
json_t *fi_draft_shared_view(fi_served_room *served, fi_arena *scratch);
json_t *fi_draft_own_view(fi_served_room *served, fi_arena *scratch, fi_visitor visitor);
json_t *fi_event_shared_view(fi_served_room *served);
json_t *fi_event_own_view(fi_served_room *served, fi_visitor visitor);

/* draft_*.c */
fi_handler fi_web_draft, fi_web_draft_cards, fi_web_draft_search, fi_web_select, fi_web_pick,
    fi_web_draft_pace, fi_web_draft_undo, fi_web_replace, fi_web_draft_result, fi_web_arsenal,
    fi_web_swap;

/* event_*.c */
fi_handler fi_web_join, fi_web_enter, fi_web_report, fi_web_drop, fi_web_return, fi_web_add,
    fi_web_rename, fi_web_pair, fi_web_result, fi_web_event_undo, fi_web_set, fi_web_round_clock,
    fi_web_paper, fi_web_event_page;
/* Adds a player with no list, or refuses. */
bool fi_web_register(fi_web_request *request, const char *name);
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

#endif
