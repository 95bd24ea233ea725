/* --play and --resume: the prompt and its commands. */
#include "base/core/file.h"
#include "base/text/text.h"
#include "common/prompt.h"
#include "common/screen.h"
#include "duel.h"

#include <string.h>

typedef struct {
    cli *app;
    fi_live_game live;
    fi_prompt prompt;
    fi_saved_game saved; /* its path is NULL if it is not saved */
    int people, at_keyboard;
    bool has_quit;
} session;

static const char help[] =
    N_("A number makes that move, and \"2 3\" takes its third choice. Enter passes.\n"
       "  card NAME   a card's text; alone, the hand's and the grid's\n"
       "  board [N]   the board again, or as seat N faces it\n"
       "  hint        what the search bot would do\n"
       "  undo        take back the last move\n"
       "  stops       ask at every chance to act, or again only before combat\n"
       "  save FILE   keep the game there from now on, for fi-duel --resume FILE\n"
       "  adjust, put, make   carry out an unplayed card by hand; each alone says how\n"
       "  agree       offer a draw;  surrender;  quit\n"
       "A card shows weapons/durability and +income. Paying recycles what it must.\n"
       "On the grid, * is an ability, and Pl1, Bo2, Sp1 or Re1 a keyword cut short.\n");

static const char *ask(session *game, const char *prompt)
{
    cli_flush(game->app);
    const char *line = fi_prompt_read(&game->prompt, &game->app->scratch, prompt);
    game->has_quit = !line;
    return line ? line : "";
}

/* With a `path`, in that new file from now on. */
static bool save(session *game, const char *path)
{
    cli *app = game->app;
    if (path)
        game->saved = (fi_saved_game){.path = fi_arena_copy(app->arena, fi_slice_of(path))};
    const bool is_saved = fi_saved_game_save(&game->saved, path, &game->live, &app->error);
    if (!is_saved) {
        cli_print(app, "Not saved: %s\n", app->error.message);
        game->saved.path = NULL;
    }
    return is_saved;
}
static void save_as(session *game, const char *path)
{
    const bool is_new = *path && !fi_file_is_same(path, game->saved.path);
    if (is_new && fi_file_exists(path))
        cli_print(game->app, "%s exists already; choose another name.\n", path);
    else if (!is_new && !game->saved.path)
        cli_print(game->app, _("Say where: save FILE\n"));
    else if (save(game, is_new ? path : NULL))
        cli_print(game->app, _("Saved. Play on with fi-duel --resume %s\n"), game->saved.path);
}
static void show_cards(session *game, const fi_view *view, const char *name)
{
    const fi_board *board = view->board;
    const fi_cardset *set = board->rules.cards->set;
    const fi_card *card = fi_cardset_find(set, &game->app->scratch, fi_slice_of(name));
    fi_names shown = {0};
    if (card && fi_board_card(board, card->index)->fault) {
        cli_print(game->app, "That card is in no game: it has %s.\n",
                  fi_board_card(board, card->index)->fault);
        return;
    }
    if (card) {
        show_card(game->app, &game->live, card->index);
        return;
    }
    const int places = board->rules.seat_count * FI_SLOTS_A_SEAT;
    for (int i = 0; i < places + board->seats[view->seat].counts[FI_HAND]; i++) {
        if (i < places && !fi_board_has_unit(board, i))
            continue;
        const int index = i < places ? fi_board_unit(board, i)->card : view->hand[i - places];
        card = fi_board_card(board, index)->facts;
        if (!fi_names_has(&shown, card->key) &&
            strstr(card->key, fi_text_key(&game->app->scratch, fi_slice_of(name)))) {
            fi_names_add(&shown, &game->app->scratch, card->key);
            show_card(game->app, &game->live, index);
        }
    }
    cli_print(game->app, shown.count ? "" : _("There is no such card in sight.\n"));
}

static void give_hint(session *game, const fi_view *view)
{
    const fi_naming *naming = &game->live.narrator.naming;
    const fi_move move = fi_live_game_hint(&game->live);
    const char *detail = fi_say_move_detail(naming, view->board, &move);
    cli_wrap(game->app,
             fi_arena_print(naming->arena, _("Hint: %s%s%s"),
                            fi_say_move(naming, view->board, &move), detail ? " -> " : "",
                            detail ? detail : ""),
             0);
}

/* These return whether the game has changed. */
static bool make_move(session *game, const fi_view *view, const fi_menu_item *item, fi_slice which)
{
    const fi_naming *naming = &game->live.narrator.naming;
    long number = 1;
    if (item->count > 1 && !which.length) {
        for (int i = 0; i < item->count; i++)
            cli_print(game->app, "%3d %s\n", i + 1,
                      fi_say_move_detail(naming, view->board, &item->moves[i]));
        which = fi_slice_of(ask(game, _("Which? (Enter goes back) > ")));
        if (!which.length)
            return !game->has_quit;
    }
    if (which.length && !fi_slice_number(which, 1, item->count, &number)) {
        cli_print(game->app,
                  P_("That move has %d choice.\n", "That move has %d choices.\n", item->count),
                  item->count);
        return false;
    }
    fi_live_game_play(&game->live, (fi_play_entry){view->seat, (int)item->moves->kind,
                                                   .move = item->moves[number - 1]});
    return true;
}

static void offer_draw(session *game, int from)
{
    const fi_board *board = fi_game_board(game->live.game);
    for (int seat = 0; seat < board->rules.seat_count; seat++) {
        const fi_player *player = &game->live.players[seat];
        if (seat == from || board->seats[seat].fate ||
            (player->is_person &&
             *ask(game, fi_arena_print(&game->app->scratch, _("%s, do you agree to a draw? (y/n) "),
                                       player->name)) == 'y'))
            continue;
        cli_print(game->app, _("%s plays on.\n"), player->name);
        return;
    }
    for (int seat = 0; seat < board->rules.seat_count; seat++)
        if (!board->seats[seat].fate)
            fi_live_game_play(&game->live, (fi_play_entry){seat, .kind = FI_MOVE_AGREE});
}

static bool obey(session *game, const fi_view *view, const fi_menu *menu, const char *line)
{
    cli *app = game->app;
    fi_slice rest = fi_slice_of(line), word = {0};
    long number = 0;
    fi_slice_next(&rest, ' ', &word);
    rest = fi_slice_trim(rest);
    const long first = (long)first_number(menu);
    if (fi_slice_number(word, first, first + (long)menu->count - 1, &number) ||
        (!*line && menu->items->moves->kind == FI_MOVE_PASS) ||
        (!first && (fi_slice_is(word, "end") || fi_slice_is(word, "pass"))))
        return make_move(game, view, &menu->items[number ? number - first : 0], rest);
    if (fi_slice_is(word, "undo") && fi_live_game_undo(&game->live, -1)) {
        cli_print(app, _("Your last move is taken back, with all that followed it.\n"));
        return true;
    }
    if (fi_slice_is(word, "surrender")) {
        fi_live_game_play(&game->live, (fi_play_entry){view->seat, .kind = FI_MOVE_SURRENDER});
        return true;
    }
    if (fi_slice_is(word, "adjust") || fi_slice_is(word, "put") || fi_slice_is(word, "make"))
        return play_by_hand(app, &game->live, view->seat, line);
    if (fi_slice_is(word, "agree")) {
        offer_draw(game, view->seat);
        return fi_board_is_over(view->board);
    }
    if (fi_slice_is(word, "board") &&
        fi_slice_number(rest, 1, view->board->rules.seat_count, &number))
        cli_print(app, "%s",
                  fi_picture_from_seat(&game->live.narrator.naming, view->board, (int)number - 1));
    else if (fi_slice_is(word, "board"))
        show_screen(app, &game->live, view, menu);
    else if (fi_slice_is(word, "card"))
        show_cards(game, view, fi_arena_copy(&app->scratch, rest));
    else if (fi_slice_is(word, "hint"))
        give_hint(game, view);
    else if (fi_slice_is(word, "save"))
        save_as(game, fi_arena_copy(&app->scratch, rest));
    else if (fi_slice_is(word, "stops"))
        cli_print(app, (game->live.stops_always[view->seat] ^= true)
                           ? _("You are asked at every chance.\n")
                           : _("You are asked before combat.\n"));
    else if (fi_slice_is(word, "quit"))
        game->has_quit = true;
    else if (fi_slice_is(word, "help") || fi_slice_is(word, "?"))
        cli_print(app, "%s", _(help));
    else if (*line)
        cli_print(app, fi_slice_is(word, "undo")
                           ? _("There is no move to take back.\n")
                           : _("That is no move here. Type a number shown, or help.\n"));
    return false;
}

static size_t count_lines(const cli *app)
{
    size_t lines = 0;
    for (size_t i = 0; i < app->out.length; i++)
        lines += app->out.data[i] == '\n';
    return lines;
}

/* Waits where the next hand must not be seen, or the board would push the news off the screen. */
static void show_turn(session *game, const fi_view *view, const fi_menu *menu)
{
    cli *app = game->app;
    const bool changes_hands = game->people > 1 && game->at_keyboard != view->seat;
    if (changes_hands) {
        cli_clear_screen(app);
        fi_prompt_forget(&game->prompt);
    }
    print_news(app, &game->live.narrator);
    const size_t news = app->out.length;
    show_screen(app, &game->live, view, menu);
    if (game->prompt.edits && (changes_hands || (news && count_lines(app) >= cli_height(app)))) {
        app->out.length = news;
        /* A move that is typed here would be made unseen, so only quit counts. */
        const char *line =
            ask(game, changes_hands
                          ? fi_arena_print(&app->scratch, _("%s, press Enter to see your hand. "),
                                           game->live.players[view->seat].name)
                          : _("Press Enter for the board. "));
        game->has_quit |= !strcmp(line, "quit");
        if (!game->has_quit)
            show_screen(app, &game->live, view, menu);
        if (!game->has_quit && *line)
            cli_print(app, _("Nothing was done; type it again now that you see the board.\n"));
    }
    game->at_keyboard = view->seat;
}

static void play(session *game)
{
    cli *app = game->app;
    const fi_board *board = fi_game_board(game->live.game);
    for (int seat = 0; seat < board->rules.seat_count; seat++)
        game->people += game->live.players[seat].is_person;
    fi_prompt_open(
        &game->prompt,
        fi_names_split(app->arena,
                       "card board hint undo stops save agree surrender quit help adjust put make",
                       ' '));
    if (game->people > 1)
        cli_clear_screen_on_signals(app);
    cli_print(app, _("Type help for the commands.\n"));
    for (game->at_keyboard = -1; !game->has_quit; fi_arena_reset(&app->scratch)) {
        fi_live_game_advance(&game->live);
        if (game->saved.path)
            save(game, NULL);
        if (fi_board_is_over(board))
            break;
        const fi_view view = fi_game_view(game->live.game, board->decider);
        const fi_menu menu = fi_menu_of(&app->scratch, &view);
        const char *prompt = fi_arena_print(&app->scratch, _("Round %d, %s> "), board->round,
                                            game->live.players[view.seat].name);
        show_turn(game, &view, &menu);
        for (bool has_changed = false; !has_changed && !game->has_quit;) {
            const char *line = ask(game, prompt);
            has_changed = !game->has_quit && obey(game, &view, &menu, line);
        }
    }
    if (game->people > 1)
        cli_clear_screen(app);
    print_news(app, &game->live.narrator);
    if (fi_board_is_over(board))
        cli_print(app, "%s%s\n",
                  fi_picture_from_seat(&game->live.narrator.naming, board,
                                       game->at_keyboard < 0 ? 0 : game->at_keyboard),
                  fi_say_outcome(&game->live.narrator.naming, board));
    else if (game->saved.path)
        cli_print(app, _("Play on with fi-duel --resume %s\n"), game->saved.path);
    fi_prompt_close(&game->prompt);
}

/* NULL if --save is absent, or names the game that is resumed. */
static const char *new_file(cli *app, const char *resumed)
{
    const char *path = cli_text(app, "save");
    if (fi_file_is_same(path, resumed))
        return NULL;
    if (path && fi_file_exists(path))
        cli_die(app, "%s exists already; play on with --resume, or choose another name", path);
    return path;
}
static const fi_player *seat_players(cli *app, const entrants *seats, const fi_bot_kind *bots)
{
    const fi_names people = fi_names_split(
        app->arena, cli_flag(app, "people") ? cli_text(app, "people") : "Player", ',');
    fi_player *players = FI_NEW(app->arena, fi_player, seats->count);
    if (people.count > seats->count)
        cli_usage(app, "--people names %zu, but there are %zu seats", people.count, seats->count);
    for (size_t seat = 0; seat < seats->count; seat++) {
        const bool is_person = seat < people.count && strcmp(people.items[seat], "-") != 0;
        const char *name = is_person ? fi_text_line(app->arena, fi_slice_of(people.items[seat]))
                           : seats->count == 2 && seat && players[0].is_person
                               ? "Bot"
                               : fi_arena_print(app->arena, "Bot %zu", seat + 1);
        players[seat] = (fi_player){name, is_person, bots[seat]};
        if (is_person)
            cli_print(app, _("%s plays %s.\n"), name, seats->items[seat].list->file);
        else
            cli_print(app, _("%s plays %s, as the %s bot.\n"), name, seats->items[seat].list->file,
                      fi_bot_name(bots[seat]));
        print_unplayed(app, seats->items[seat].list->file, &seats->items[seat].unplayed);
    }
    return players;
}

void run_new_game(cli *app, const setting *rules, const entrants *seats)
{
    const fi_matchup matchup = plan_matchup(app, rules, seats->items, seats->count);
    const fi_player *players = seat_players(app, seats, matchup.bots);
    const char *path = new_file(app, NULL);
    session game = {.app = app};
    fi_game *dealt = fi_game_new(app->arena, &matchup.rules);
    fi_dice dice = matchup.seed;
    const int first = fi_dice_below(&dice, (int)seats->count);
    fi_game_deal(dealt, matchup.decks, first, dice);
    fi_live_game_start(&game.live, app->arena, &app->scratch, rules->effects, dealt, players,
                       rules->seed);
    if (path && !save(&game, path))
        cli_raise(app, CLI_TROUBLE);
    else
        play(&game);
}

void run_saved_game(cli *app)
{
    fi_document document;
    fi_position position;
    fi_refusal refusal;
    const char *path = new_file(app, cli_text(app, "resume"));
    session game = {.app = app};
    const fi_player *players =
        open_position(app, cli_text(app, "resume"), &game.saved, &document, &position);
    cli_check(app, players);
    const char *seed = fi_read_text(&document, fi_node_get(position.root, "seed"), "");
    fi_live_game_start(&game.live, app->arena, &app->scratch, position.effects, position.game,
                       players, seed);
    cli_check(app, fi_position_play(&position, false, &game.live.log, &refusal));
    if (refusal.move)
        cli_die(app, "%s:%d: move %zu is illegal: %s", document.file, refusal.line, refusal.move,
                refusal.message);
    fi_live_game_resume(&game.live);
    print_unplayed(app, _("this game"), &position.unplayed);
    /* A position that someone wrote is written over only if they ask. */
    if (path)
        save(&game, path);
    else if (!fi_node_get(position.root, "set") && !cli_flag(app, "save"))
        game.saved.path = NULL;
    play(&game);
}
