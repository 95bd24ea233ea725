/* The board as a page shows it. A place is a number that the page only compares. */
#include "serve/served_game.h"

fi_naming fi_web_naming(fi_arena *arena, const fi_served_game *game)
{
    fi_naming naming = game->kept.live.narrator.naming;
    return (fi_naming){arena, naming.names, .has_icons = true};
}

static json_t *name_json(const fi_board *board, int card)
{
    return fi_json_text(fi_board_card(board, card)->facts->name[FI_ENGLISH]);
}

json_t *fi_web_pile(const fi_game *game, int seat, fi_pile pile)
{
    const fi_board *board = fi_game_board(game);
    json_t *names = json_array();
    for (int i = 0; i < board->seats[seat].counts[pile]; i++)
        json_array_append_new(names, name_json(board, fi_game_pile(game, seat, pile)[i]));
    return names;
}

/* Its keywords as they are now. */
static json_t *notes_json(const fi_naming *naming, const fi_board *board, int place)
{
    static const unsigned powers[] = {FI_SLOW,   FI_OVERGROWN, FI_BLOSSOMING,
                                      FI_IMMUNE, FI_GROUNDED,  FI_BEYOND_REPAIR};
    const fi_unit *unit = fi_board_unit(board, place);
    json_t *notes = json_array();
    for (fi_quantity figure = FI_ITS_BOMBARD; figure <= FI_ITS_REPAIR; figure++)
        if (unit->figures[figure])
            json_array_append_new(
                notes, json_sprintf("%s %d", fi_say_figure(figure), unit->figures[figure]));
    for (size_t i = 0; i < FI_COUNT(powers); i++)
        if (unit->powers & powers[i] && (powers[i] != FI_SLOW || unit->arrived))
            json_array_append_new(notes, fi_json_text(fi_say_power(powers[i])));
    if (unit->owner != fi_seat_at(place))
        json_array_append_new(notes, json_sprintf(_("owned by %s"), naming->names[unit->owner]));
    return notes;
}

static json_t *slot_json(const fi_naming *naming, const fi_board *board, int place)
{
    json_t *slot = json_pack("{si}", "place", place);
    if (!fi_board_has_unit(board, place))
        return slot;
    const fi_unit *unit = fi_board_unit(board, place);
    const fi_duel_card *card = fi_board_card(board, unit->card);
    json_object_update_new(
        slot,
        json_pack("{so si so* si si ss so sb sb}", "card", name_json(board, unit->card), "serial",
                  unit->serial, "weapons",
                  card->kind == FI_SHIP ? json_integer(fi_unit_weapons(unit)) : NULL, "durability",
                  unit->durability, "full", unit->figures[FI_ITS_FULL_DURABILITY], "income",
                  fi_say_price(naming->arena, board->rules.cards, &card->income), "notes",
                  notes_json(naming, board, place), "attacked", unit->attacked, "token",
                  card->maker != NULL));
    return slot;
}

static json_t *seat_json(const fi_naming *naming, const fi_game *game, int number)
{
    const fi_board *board = fi_game_board(game);
    const fi_seat *seat = &board->seats[number];
    json_t *rows[] = {json_array(), json_array()}, *faces = json_array(), *waiting = json_array();
    for (int lane = 0; lane < board->rules.lanes; lane++) {
        const int opposite = fi_board_opposite(board, number, lane);
        for (int row = 0; row < 2; row++)
            json_array_append_new(
                rows[row], slot_json(naming, board, fi_place(number, row * FI_BACK_ROW + lane)));
        json_array_append_new(faces, json_pack("{si si}", "seat", fi_seat_at(opposite) + 1, "lane",
                                               fi_slot_at(opposite) + 1));
    }
    for (int i = 0; i < board->waiting_count; i++)
        if (board->waiting[i].seat == number)
            json_array_append_new(waiting, name_json(board, board->waiting[i].card));
    const int base = fi_board_base(board, number);
    return json_pack("{si so si si si ss si si so so so so so so sb sb}", "seat", number + 1,
                     "name", fi_json_text(naming->names[number]), "side", seat->side + 1, "place",
                     fi_place(number, FI_SLOT_BASE), "base", base > 0 ? base : 0, "resources",
                     fi_say_resources(naming->arena, board->rules.cards, seat->held), "hand_size",
                     seat->counts[FI_HAND], "arsenal_size", seat->counts[FI_ARSENAL], "scrap",
                     fi_web_pile(game, number, FI_SCRAP), "removed",
                     fi_web_pile(game, number, FI_REMOVED), "waiting", waiting, "ships", rows[0],
                     "structures", rows[1], "faces", faces, "out", seat->fate != FI_IN_PLAY, "won",
                     fi_has_won(board, number));
}

/* What has been announced and waits to resolve, the next one first. */
static json_t *chain_json(const fi_naming *naming, const fi_board *board)
{
    json_t *chain = json_array();
    for (int i = board->depth; i--;) {
        const fi_task *task = &board->tasks[i];
        if (task->kind == FI_TASK_ABILITY || task->kind == FI_TASK_DEPLOY ||
            task->kind == FI_TASK_ATTACK)
            json_array_append_new(chain, json_pack("{so so si sb}", "text",
                                                   fi_json_text(fi_say_task(naming, board, task)),
                                                   "card", name_json(board, task->card), "target",
                                                   task->kind == FI_TASK_DEPLOY
                                                       ? task->source.place
                                                       : fi_board_find(board, task->targets[0]),
                                                   "fails", task->fails));
    }
    return chain;
}

typedef struct {
    fi_listener listener;
    json_t *losses;
} foresight;

static void hear_loss(fi_listener *listener, const fi_board *board, const fi_news *news)
{
    (void)board;
    if (news->kind == FI_NEWS_LOSS)
        json_array_append_new(((foresight *)listener)->losses,
                              json_pack("{si si}", "place", news->place, "loss", news->amount));
}

/* What each attack would cost whom, if nobody answers it. */
static json_t *attacks_json(fi_arena *arena, const fi_game *game)
{
    const fi_board *board = fi_game_board(game);
    json_t *attacks = json_array();
    unsigned lanes = board->phase == FI_TURN_MAIN && !board->depth ? fi_board_attackers(board) : 0;
    fi_game *trial = lanes ? fi_game_new(arena, &board->rules) : NULL;
    while (lanes) {
        const int lane = fi_take_slot(&lanes);
        foresight seen = {{hear_loss}, json_array()};
        fi_game_copy(trial, game);
        fi_game_listen(trial, &seen.listener);
        fi_game_try_attack(trial, lane);
        json_array_append_new(
            attacks, json_pack("{si si so}", "from", fi_place(board->active, lane), "target",
                               fi_board_target(board, board->active, lane), "losses", seen.losses));
    }
    return attacks;
}

json_t *fi_web_board(const fi_naming *naming, const fi_game *game)
{
    const fi_board *board = fi_game_board(game);
    const bool is_over = fi_board_is_over(board);
    json_t *seats = json_array();
    for (int seat = 0; seat < board->rules.seat_count; seat++)
        json_array_append_new(seats, seat_json(naming, game, seat));
    return json_pack("{ss si si si si sb so so so ss?}", "state",
                     board->phase == FI_WON ? "won"
                     : is_over              ? "drawn"
                                            : "playing",
                     "round", board->round, "active", board->active + 1, "waits_for",
                     is_over ? 0 : board->decider + 1, "full_base", board->rules.full_base, "teams",
                     board->rules.teams != 0, "seats", seats, "chain", chain_json(naming, board),
                     "attacks", attacks_json(naming->arena, game), "outcome",
                     is_over ? fi_say_outcome(naming, board) : NULL);
}
