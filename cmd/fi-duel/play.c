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

#define COMMANDS "card board piles hint undo save surrender quit help"

static const char help[] =
    N_("A number makes that move, and \"2 3\" takes its third choice. Enter passes.\n"
       "  card NAME   a card's text; alone, the hand's and the table's\n"
       "  board [N]   the board again, or as seat N faces it\n"
       "  piles       the piles that lie face up\n"
       "  hint        what the search bot would do\n"
       "  undo        take back the last move\n"
       "  save FILE   keep the game there from now on, for fi-duel --resume FILE\n"
       "  surrender;  quit\n");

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

static void show_cards(session *game, const char *name)
{
    const fi_live_game *live = &game->live;
    fi_arena *scratch = &game->app->scratch;
    const fi_card *card = fi_cardset_find(live->effects->cards.set, scratch, fi_slice_of(name));
    const char *fault = card ? live->effects->coverage[card->index].fault : NULL;
    fi_names shown = {0};
    if (fault)
        cli_print(game->app, "That card is in no game: it has %s.\n", fault);
    else if (card)
        show_card(game->app, live, card->index);
    for (int sight = FI_ON_TABLE; !card && sight >= FI_IN_HAND; sight--) {
        const fi_duel_deck seen = live->engine->cards(scratch, live->game, (fi_sight)sight);
        for (int i = 0; i < seen.count; i++) {
            const char *key =
                fi_text_key(scratch, fi_slice_of(live->engine->name(live->game, seen.cards[i])));
            if (!fi_names_has(&shown, key) &&
                strstr(key, fi_text_key(scratch, fi_slice_of(name)))) {
                fi_names_add(&shown, scratch, key);
                show_card(game->app, live, seen.cards[i]);
            }
        }
    }
    cli_print(game->app, card || shown.count ? "" : _("There is no such card in sight.\n"));
}

static void give_hint(session *game)
{
    const fi_live_game *live = &game->live;
    const fi_naming *naming = &live->narrator.naming;
    const fi_move move = fi_live_game_hint(&game->live);
    const char *detail = live->engine->say_detail(naming, live->game, &move);
    cli_wrap(game->app,
             fi_arena_print(naming->arena, _("Hint: %s%s%s"),
                            live->engine->say_move(naming, live->game, &move), detail ? " -> " : "",
                            detail ? detail : ""),
             0);
}

/* These return whether the game has changed. */
static bool make_move(session *game, int seat, const fi_menu_item *item, fi_slice which)
{
    const fi_live_game *live = &game->live;
    const fi_naming *naming = &live->narrator.naming;
    /* An item that trails off does not say what its one choice is. */
    fi_slice words = fi_slice_of(live->engine->say_move(naming, live->game, item->moves));
    long number = 1;
    if ((item->count > 1 || fi_slice_chop(&words, "...")) && !which.length) {
        for (int i = 0; i < item->count; i++)
            cli_print(game->app, "%3d %s\n", i + 1,
                      cli_wrapped(game->app, naming->arena,
                                  live->engine->say_detail(naming, live->game, &item->moves[i]),
                                  4));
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
    fi_live_game_play(&game->live, (fi_play_entry){seat, (int)item->moves->kind,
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

/* Another person's move is taken back only if they agree. */
static bool undo(session *game, int seat)
{
    const int mover = fi_live_game_last_mover(&game->live);
    if (mover < 0) {
        cli_print(game->app, _("There is no move to take back.\n"));
        return false;
    }
    if (mover != seat &&
        *ask(game, fi_arena_print(&game->app->scratch,
                                  _("%s, the last move was yours. Take it back? (y/n) "),
                                  game->live.players[mover].name)) != 'y')
        return false;
    while (fi_live_game_undo(&game->live, -1) && fi_standing_of(game->live.game).is_midway)
        continue;
    cli_print(game->app, _("Your last move is taken back, with all that followed it.\n"));
    return true;
}

/* The commands that only Future Invaders has. False if the word is none of them. */
static bool obey_in_lanes(session *game, int seat, fi_slice word, const char *line,
                          bool *has_changed)
{
    if (fi_slice_is(word, "adjust") || fi_slice_is(word, "put") || fi_slice_is(word, "make")) {
        *has_changed = play_by_hand(game->app, &game->live, seat, line);
    } else if (fi_slice_is(word, "agree")) {
        offer_draw(game, seat);
        *has_changed = fi_standing_of(game->live.game).decider < 0;
    } else if (fi_slice_is(word, "stops")) {
        cli_print(game->app, (game->live.stops_always[seat] ^= true)
                                 ? _("You are asked at every chance.\n")
                                 : _("You are asked before combat.\n"));
    } else {
        return false;
    }
    return true;
}

static bool obey(session *game, int seat, const fi_menu *menu, const char *line)
{
    cli *app = game->app;
    const fi_live_game *live = &game->live;
    bool has_changed = false;
    fi_slice rest = fi_slice_of(line), word = {0};
    long number = 0;
    fi_slice_next(&rest, ' ', &word);
    rest = fi_slice_trim(rest);
    const long first = (long)first_number(menu);
    if (fi_slice_number(word, first, first + (long)menu->count - 1, &number) ||
        (!*line && menu->items->moves->kind == FI_MOVE_PASS) ||
        (!first && (fi_slice_is(word, "end") || fi_slice_is(word, "pass"))))
        return make_move(game, seat, &menu->items[number ? number - first : 0], rest);
    if (fi_slice_is(word, "undo"))
        return undo(game, seat);
    if (fi_slice_is(word, "surrender")) {
        fi_live_game_play(&game->live, (fi_play_entry){seat, .kind = FI_MOVE_SURRENDER});
        return true;
    }
    if (live->engine == &fi_lanes_engine && obey_in_lanes(game, seat, word, line, &has_changed))
        return has_changed;
    if (fi_slice_is(word, "board") &&
        fi_slice_number(rest, 1, live->engine->rules(live->game)->seat_count, &number))
        cli_print(app, "%s",
                  live->engine->picture(&live->narrator.naming, live->game, (int)number - 1));
    else if (fi_slice_is(word, "board"))
        show_screen(app, &game->live, menu);
    else if (fi_slice_is(word, "piles"))
        cli_wrap(app, live->engine->say_piles(&live->narrator.naming, live->game, false), 0);
    else if (fi_slice_is(word, "card"))
        show_cards(game, fi_arena_copy(&app->scratch, rest));
    else if (fi_slice_is(word, "hint"))
        give_hint(game);
    else if (fi_slice_is(word, "save"))
        save_as(game, fi_arena_copy(&app->scratch, rest));
    else if (fi_slice_is(word, "quit"))
        game->has_quit = true;
    else if (fi_slice_is(word, "help") || fi_slice_is(word, "?"))
        cli_print(app, "%s%s", _(help), _(live->engine->help));
    else if (*line)
        cli_print(app, _("That is no move here. Type a number shown, or help.\n"));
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
static void show_turn(session *game, int seat, const fi_menu *menu)
{
    cli *app = game->app;
    const bool changes_hands = game->people > 1 && game->at_keyboard != seat;
    if (changes_hands) {
        cli_clear_screen(app);
        fi_prompt_forget(&game->prompt);
    }
    print_news(app, &game->live.narrator);
    const size_t news = app->out.length;
    show_screen(app, &game->live, menu);
    if (game->prompt.edits && (changes_hands || (news && count_lines(app) >= cli_height(app)))) {
        app->out.length = news;
        /* A move that is typed here would be made unseen, so only quit counts. */
        const char *line =
            ask(game, changes_hands
                          ? fi_arena_print(&app->scratch, _("%s, press Enter to see your hand. "),
                                           game->live.players[seat].name)
                          : _("Press Enter for the board. "));
        game->has_quit |= !strcmp(line, "quit");
        if (!game->has_quit)
            show_screen(app, &game->live, menu);
        if (!game->has_quit && *line)
            cli_print(app, _("Nothing was done; type it again now that you see the board.\n"));
    }
    game->at_keyboard = seat;
}

static void play(session *game)
{
    cli *app = game->app;
    const fi_live_game *live = &game->live;
    for (int seat = 0; seat < live->engine->rules(live->game)->seat_count; seat++)
        game->people += game->live.players[seat].is_person;
    fi_prompt_open(&game->prompt, fi_names_split(app->arena,
                                                 live->engine == &fi_lanes_engine ? COMMANDS
                                                     " stops agree adjust put make"
                                                                                  : COMMANDS,
                                                 ' '));
    if (game->people > 1)
        cli_clear_screen_on_signals(app);
    cli_print(app, _("Type help for the commands.\n"));
    for (game->at_keyboard = -1; !game->has_quit; fi_arena_reset(&app->scratch)) {
        fi_live_game_advance(&game->live);
        if (game->saved.path)
            save(game, NULL);
        const fi_standing now = fi_standing_of(live->game);
        if (now.decider < 0)
            break;
        const fi_menu menu = fi_menu_of(&app->scratch, live->game);
        const char *prompt = fi_arena_print(&app->scratch, _("Round %d, %s> "), now.round,
                                            game->live.players[now.decider].name);
        show_turn(game, now.decider, &menu);
        for (bool has_changed = false; !has_changed && !game->has_quit;) {
            const char *line = ask(game, prompt);
            has_changed = !game->has_quit && obey(game, now.decider, &menu, line);
        }
    }
    if (game->people > 1)
        cli_clear_screen(app);
    print_news(app, &game->live.narrator);
    if (fi_standing_of(live->game).decider < 0)
        cli_print(app, "%s%s\n",
                  live->engine->picture(&live->narrator.naming, live->game,
                                        game->at_keyboard < 0 ? 0 : game->at_keyboard),
                  live->engine->say_outcome(&live->narrator.naming, live->game));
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
    fi_game *dealt = rules->engine->create(app->arena, &matchup.rules);
    fi_dice dice = matchup.seed;
    const int first = fi_dice_below(&dice, (int)seats->count);
    rules->engine->deal(dealt, matchup.decks, first, dice);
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
    if (position.unplayable)
        cli_die(app, "%s:%d: \"%s\" has unknown figures, so this cannot be played on",
                document.file, position.unplayable->line, position.unplayable->text);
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
