/* Positions and their moves, as in fi-position(5). */
#ifndef FI_DUEL_POSITION_H
#define FI_DUEL_POSITION_H

#include "base/document/document.h"
#include "play/duel/entrant.h"
#include "play/duel/words.h"

/* Besides the engine's moves, those that need not be the decider's. From FI_MOVE_BY_HAND on there
 * is one for each fi_hand_verb. */
enum { FI_MOVE_SURRENDER = FI_MOVE_BOTTOM + 1, FI_MOVE_AGREE, FI_MOVE_BY_HAND };

/* In the order of those and of fi_fate. */
#define FI_MOVE_WORDS                                                                              \
    "pass end redraw deploy draw recycle use attack choose pay bottom surrender agree adjust put " \
    "make"
#define FI_PILE_WORDS "scrap removed hand arsenal"
#define FI_FATE_WORDS "no base arsenal surrender card"

typedef struct {
    int seat;
    int kind; /* an fi_move_kind, or one of those above */
    fi_move move;
    fi_by_hand by_hand;
    int turn; /* 0 unless a person chose it; then the server's number for that decision, or -1 */
} fi_play_entry;

/* The moves that have been made, passes too. */
typedef struct {
    fi_arena *arena;
    fi_play_entry *items;
    size_t count;
} fi_move_log;

void fi_entry_play(fi_game *game, const fi_play_entry *entry);
/* Makes the move and, unless `log` is NULL, adds it there. */
void fi_move_log_play(fi_move_log *log, fi_game *game, fi_play_entry entry);

typedef struct {
    fi_document *document;
    const fi_node *root;
    const fi_effects *effects;
    fi_game *game;
    fi_names unplayed;
    bool is_undecided; /* the document's fault is a card with an unknown figure */
    /* Its engine asks for a figure only when a move needs it; and the first card that lacks one. */
    bool takes_any_card;
    const fi_node *unplayable;
} fi_position;

/* Whether the root can be a position of this release. */
bool fi_position_check_version(fi_document *document, const fi_node *root);
/* Whether it is a game as release 1.1 saved it. */
bool fi_position_is_of_1_1(const fi_node *root);
/* Sets up the game, in the document's arena, without its moves. */
bool fi_position_read(fi_position *position, fi_document *document, const fi_node *root,
                      const fi_format *format, const fi_effects *effects);
/* units.c: a row of a seat's grid, and what has happened to its cards. */
void fi_position_read_row(fi_position *position, int seat, int row, const fi_node *list);
void fi_position_read_this_turn(const fi_position *position, int seat, const fi_node *node);
void fi_position_read_boost(const fi_position *position, int seat, const fi_node *node);
/* For the readers of its parts: a card by its name, or -1 after a fault; a seat; a target. */
int fi_position_card(fi_position *position, const fi_node *node);
/* The same for what may be a token; `maker` is NULL, or names the card that makes it. */
int fi_position_any_card(fi_position *position, const fi_node *name, const fi_node *maker);
int fi_position_seat(const fi_position *position, const fi_node *node, int fallback);
int fi_position_slot(const fi_position *position, const fi_node *map);
int fi_position_place(const fi_position *position, const fi_node *node);

/* A move as it is written. What is not given is -1. */
typedef struct {
    int line, seat, kind, card, lane, from, ability, trigger, option, resource;
    short targets[FI_MOST_TARGETS];
    unsigned pay_first;
    enum { FI_WHEN_DUE, FI_WHEN_NOW, FI_WHEN_TURN_STARTS } when;
    fi_by_hand by_hand;
    int turn;
} fi_request;

typedef enum { FI_FITS_NOT, FI_FITS_LOOSELY, FI_FITS, FI_FITS_EXACTLY } fi_fit;

fi_request fi_request_read(fi_position *position, const fi_node *node);
fi_fit fi_request_fit(const fi_board *board, const fi_request *request, const fi_move *move);
/* Whether its lane is for a question that the move will ask. */
bool fi_request_leaves_lane(const fi_board *board, const fi_request *request, const fi_move *move);

typedef struct {
    size_t move; /* from 1; 0 if none was refused */
    int line;
    const char *rule; /* its entry in fi-rules */
    const char *message;
} fi_refusal;

/* Makes the position's moves, up to one that is refused. With `settles`, whatever is then pending
 * resolves. False on a fault in the document. */
bool fi_position_play(fi_position *position, bool settles, fi_move_log *log, fi_refusal *refusal);
/* Why the request is none of the legal moves. Without names, seats go by their numbers, and the
 * active one must be the decider. */
fi_refusal fi_explain_refusal(const fi_naming *naming, const fi_game *game,
                              const fi_request *request);
/* The move that the request means just now, with no other made first. */
fi_refusal fi_request_match(const fi_naming *naming, const fi_game *game, const fi_request *request,
                            fi_play_entry *entry);

/* A new reference to a move that is about to be made on this board. */
struct json_t *fi_json_move(const fi_board *board, const fi_play_entry *entry);

/* A new reference to a position that reads back, with its state, winners and legal moves. */
struct json_t *fi_json_position(fi_arena *scratch, const fi_game *game, const fi_names *unplayed,
                                const fi_refusal *refusal);
/* Records a fault where the position is not as the document's `expect` says. */
bool fi_position_meets(fi_document *document, const fi_node *expected,
                       const struct json_t *position);

#endif
