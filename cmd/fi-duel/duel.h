#ifndef FI_DUEL_COMMAND_H
#define FI_DUEL_COMMAND_H

#include "cards/query/search.h"
#include "common/data.h"
#include "rooms/log/game.h"
#include "show/report/duel.h"

/* The format, its cards and the seed. */
typedef struct {
    const fi_format *format;
    const fi_effects *effects;
    const fi_engine *engine;
    const char *seed;
} setting;

typedef struct {
    fi_entrant *items;
    size_t count;
} entrants;

/* setting.c */
/* The format is that of -f, or else of the first list, which may be NULL. */
setting load_setting(cli *app, const fi_list *first);
/* The cards that the operands name or ask for. None raises the status. */
fi_found_cards find_cards(cli *app, const setting *game);
/* Those of the lists that can be played; the others raise the status. */
entrants enter_lists(cli *app, const setting *game, const cli_lists *lists);
/* The matchup of these seats, with the bots of --bots. */
fi_matchup plan_matchup(cli *app, const setting *game, const fi_entrant *seats, size_t count);
/* Whether the format lets the two play each other, which by their sides it may not. */
bool can_meet(const setting *game, const fi_entrant pair[2]);
/* Short names that differ. */
const char **name_seats(cli *app, const fi_entrant *seats, size_t count);
void print_unplayed(cli *app, const char *whose, const fi_names *cards);
void print_news(cli *app, fi_narrator *narrator);

void run_matchup(cli *app, const setting *game, const entrants *seats);
/* Each of `own` against each of `field`; without one, against each other. */
void run_field(cli *app, const setting *game, const entrants *own, const entrants *field);
void run_trace(cli *app, const setting *game, const entrants *seats);
/* Returns its players; or NULL, and `app->error` says why. */
const fi_player *open_position(cli *app, const char *path, fi_saved_game *saved,
                               fi_document *document, fi_position *position);
void run_position(cli *app);
void run_coverage(cli *app);
void run_explain(cli *app);
void run_balance(cli *app);
void run_new_game(cli *app, const setting *rules, const entrants *seats);
void run_saved_game(cli *app);

/* screen.c */
/* The board, the hand, the moves and the question. */
void show_screen(cli *app, const fi_live_game *live, const fi_menu *menu);
void show_card(cli *app, const fi_live_game *live, int card);
/* Items are numbered from 0 if the first is a pass or an end, and otherwise from 1. */
size_t first_number(const fi_menu *menu);

/* by_hand.c: obeys "adjust", "put" or "make", and returns whether the game has changed. */
bool play_by_hand(cli *app, fi_live_game *live, int seat, const char *line);

#endif
