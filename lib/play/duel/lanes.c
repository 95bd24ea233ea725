/* Future Invaders as an fi_engine. */
#include "play/duel/lanes.h"

#include "base/text/text.h"
#include "cards/format/figure.h"

static fi_standing standing(const fi_game *game)
{
    const fi_board *board = fi_game_board(game);
    const bool is_over = fi_board_is_over(board);
    return (fi_standing){is_over ? -1 : board->decider,
                         board->active,
                         board->first,
                         board->round,
                         .is_turn = !is_over && board->question == FI_ASK_TURN,
                         .is_drawn = board->phase == FI_DRAWN};
}

static fi_view deciders_view(const fi_game *game)
{
    return fi_game_view(game, fi_game_board(game)->decider);
}

static int list_moves(const fi_game *game, fi_move *moves, int room)
{
    const fi_view view = deciders_view(game);
    return fi_view_moves(&view, moves, room);
}

static const fi_game_rules *rules_of(const fi_game *game)
{
    return &fi_game_board(game)->rules;
}

static fi_ending ending(const fi_game *game, int seat)
{
    return fi_ending_for(fi_game_board(game), seat);
}

static fi_move choose(fi_bot_room *bots, fi_bot_kind kind, const fi_game *game, fi_dice *dice)
{
    bool had_choice;
    const fi_view view = deciders_view(game);
    return fi_bot_choose(bots, kind, &view, dice, &had_choice);
}

/* A view holds for the whole game, but for cards that a step lets it see. */
static long play_out(fi_game *game, fi_bot_room *bots, const fi_bot_kind *kinds, fi_dice *dice)
{
    const fi_board *board = fi_game_board(game);
    fi_view views[FI_MAX_SEATS], fuller;
    long decisions = 0;
    for (int seat = 0; seat < board->rules.seat_count; seat++)
        views[seat] = fi_game_view(game, seat);
    for (fi_game_advance(game); !fi_board_is_over(board);) {
        bool had_choice;
        const int seat = board->decider;
        const fi_view *view = &views[seat];
        if (board->question == FI_ASK_STEP) {
            fuller = fi_game_view(game, seat);
            view = &fuller;
        }
        const fi_move move = fi_bot_choose(bots, kinds[seat], view, &dice[seat], &had_choice);
        decisions += had_choice;
        fi_game_play(game, &move);
    }
    return decisions;
}

static bool fit(fi_game_rules *rules, const fi_format *format, fi_error *error)
{
    const fi_table_rules *table = &format->table;
    for (const fi_table_figure *figure = table->figures;
         figure && figure < FI_END(table->figures, table->figure_count); figure++)
        if (!strcmp(figure->id, "base_durability") && !figure->step_count)
            rules->full_base =
                fi_table_figure_grown(table, figure, figure->value, rules->seat_count);
    return fi_game_rules_check(rules, error);
}

static struct json_t *move_json(const fi_game *game, const fi_play_entry *entry)
{
    return fi_json_move(fi_game_board(game), entry);
}

static void tell_to(fi_game *game, fi_narrator *narrator)
{
    fi_game_listen(game, narrator ? &narrator->listener : NULL);
}

static const char *picture(const fi_naming *naming, const fi_game *game, int seat)
{
    return seat == FI_EVERY_SEAT ? fi_picture_of_board(naming, fi_game_board(game))
                                 : fi_picture_from_seat(naming, fi_game_board(game), seat);
}

static const char *say_outcome(const fi_naming *naming, const fi_game *game)
{
    return fi_say_outcome(naming, fi_game_board(game));
}

static const char *name_of(const fi_game *game, int card)
{
    return fi_say_card(fi_game_board(game), card);
}

static const char *say_card(const fi_naming *naming, const fi_game *game, int card)
{
    const fi_board *board = fi_game_board(game);
    const fi_duel_card *played = fi_board_card(board, card);
    const char *name = fi_text_shorten(naming->arena, fi_say_card(board, card), 17);
    const char *cost = fi_say_price(naming->arena, board->rules.cards, &played->cost);
    const char *figures = played->kind & FI_DEPLOYABLE
                              ? fi_say_figures(naming->arena, board,
                                               &(fi_unit){card, played->durability, .serial = 0})
                          : played->kind == FI_ACTION ? C_("a kind of card", "action")
                                                      : C_("a kind of card", "reaction");
    const int padding = 9 - (int)fi_text_width(fi_slice_of(figures));
    return fi_arena_print(naming->arena, "%s%*s%-6s %s%*s %s", name,
                          (int)(18 - fi_text_width(fi_slice_of(name))), "",
                          *cost ? cost : C_("a cost", "free"), figures, padding > 0 ? padding : 0,
                          "", fi_say_text(naming, board->rules.cards->set, played->facts));
}

static const char *say_move(const fi_naming *naming, const fi_game *game, const fi_move *move)
{
    return fi_say_move(naming, fi_game_board(game), move);
}

static const char *say_detail(const fi_naming *naming, const fi_game *game, const fi_move *move)
{
    return fi_say_move_detail(naming, fi_game_board(game), move);
}

static const char *say_question(const fi_naming *naming, const fi_game *game)
{
    const fi_view view = deciders_view(game);
    return fi_say_question(naming, &view);
}

static fi_duel_deck cards_in(fi_arena *arena, const fi_game *game, fi_sight sight)
{
    const fi_view view = deciders_view(game);
    const fi_board *board = view.board;
    if (sight == FI_IN_HAND)
        return (fi_duel_deck){view.hand, .count = board->seats[view.seat].counts[FI_HAND]};
    if (sight == FI_AT_STAKE && board->question != FI_ASK_REACTION)
        return (fi_duel_deck){view.seen, .count = view.seen_count};
    if (sight == FI_AT_STAKE) {
        const fi_task *last = &board->tasks[board->depth - 2];
        return (fi_duel_deck){&last->card, .count = last->kind == FI_TASK_ABILITY};
    }
    int *cards = NULL;
    size_t count = 0;
    for (int place = 0; place < board->rules.seat_count * FI_SLOTS_A_SEAT; place++)
        if (fi_board_has_unit(board, place))
            FI_PUSH(arena, cards, count) = fi_board_unit(board, place)->card;
    return (fi_duel_deck){cards, .count = (int)count};
}

static bool are_alike(const fi_move *one, const fi_move *other)
{
    if (one->kind != other->kind || one->kind == FI_MOVE_CHOOSE)
        return false;
    return one->kind == FI_MOVE_ATTACK || one->kind == FI_MOVE_RECYCLE ||
           (one->card == other->card &&
            (one->kind == FI_MOVE_DEPLOY ||
             (one->slot == other->slot && one->ability == other->ability)));
}

const fi_engine fi_lanes_engine = {
    .standing = standing,
    .moves = list_moves,
    .play = fi_lanes_play,
    .create = fi_game_new,
    .copy = fi_game_copy,
    .mark_draws = fi_game_mark_draws,
    .deal = fi_game_deal,
    .seed = fi_game_seed,
    .advance = fi_game_advance,
    .move_room = fi_game_move_room,
    .rules = rules_of,
    .ending = ending,
    .bots = (1U << FI_BOT_KINDS) - 1,
    .usual_bot = FI_BOT_LEARNED,
    .new_bots = fi_bot_room_new,
    .choose = choose,
    .play_out = play_out,
    .fit = fit,
    .fault = fi_duel_card_fault,
    .explain = fi_explain_card,
    .entry_json = fi_json_effect,
    .position_keys = "first chose combat",
    .read_position = fi_lanes_read_position,
    .play_position = fi_lanes_play_position,
    .board_json = fi_lanes_board_json,
    .move_json = move_json,
    .whole_move_json = move_json,
    .listen = tell_to,
    .picture = picture,
    .say_piles = fi_say_piles,
    .say_outcome = say_outcome,
    .name = name_of,
    .say_card = say_card,
    .say_move = say_move,
    .say_detail = say_detail,
    .say_question = say_question,
    .help = N_("  stops       ask at every chance to act, or again only before combat\n"
               "  adjust, put, make   carry out an unplayed card by hand; each alone says how\n"
               "  agree       offer a draw\n"
               "A card shows weapons/durability and +income. Paying recycles what it must.\n"
               "On the grid, * is an ability, and Pl1, Bo2, Sp1 or Re1 a keyword cut short.\n"),
    .cards = cards_in,
    .are_alike = are_alike,
    .is_worth_asking = fi_lanes_is_worth_asking,
};
