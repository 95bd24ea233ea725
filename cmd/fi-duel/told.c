/* A game told move by move: a trace, or a position. */
#include "base/text/text.h"
#include "duel.h"

typedef struct {
    fi_narrator narrator;
    cli *app;
    const fi_game *game;
} tracer;

static void print_picture(cli *app, const fi_naming *naming, const fi_game *game)
{
    cli_print(app, "\n%s", fi_engine_of(game)->picture(naming, game, FI_EVERY_SEAT));
    cli_wrap(app, fi_engine_of(game)->say_piles(naming, game, true), 0);
    cli_print(app, "\n");
}

static void print_board(fi_narrator *narrator)
{
    const tracer *self = (const tracer *)narrator;
    print_news(self->app, narrator);
    print_picture(self->app, &narrator->naming, self->game);
    fi_arena_reset(narrator->naming.arena);
}

void run_trace(cli *app, const setting *game, const entrants *seats)
{
    const fi_matchup matchup = plan_matchup(app, game, seats->items, seats->count);
    const char **names = name_seats(app, seats->items, seats->count);
    const long number = cli_number(app, "trace", 1);
    fi_playroom room = fi_playroom_new(app->arena, &matchup.rules);
    tracer trace = {fi_narrator_new((fi_naming){&app->scratch, names, false}, FI_NARRATE_ALL), app,
                    room.game};
    cli_print(app, _("Game %ld of seed %s in %s, played by bots.\n"), number,
              fi_text_line(app->arena, fi_slice_of(game->seed)), game->format->name);
    for (size_t seat = 0; seat < seats->count; seat++) {
        cli_print(app, _("Seat %zu is %s, played by the %s bot.\n"), seat + 1, names[seat],
                  fi_bot_name(matchup.bots[seat]));
        print_unplayed(app, names[seat], &seats->items[seat].unplayed);
    }
    trace.narrator.between_turns = print_board;
    game->engine->listen(room.game, &trace.narrator);
    fi_playroom_play(&room, matchup.decks, matchup.bots, matchup.seed, (size_t)number - 1);
    print_board(&trace.narrator);
    cli_print(app, "%s\n", game->engine->say_outcome(&trace.narrator.naming, room.game));
}

const fi_player *open_position(cli *app, const char *path, fi_saved_game *saved,
                               fi_document *document, fi_position *position)
{
    const fi_position_options options = {cli_text(app, "format"), cli_text(app, "effects"),
                                         cli_flag(app, "cards"), true};
    *document = (fi_document){.arena = app->arena, .file = path, .error = &app->error};
    const fi_player *players =
        fi_saved_game_open(saved, position, &app->context, document, &options);
    for (size_t i = 0; position->effects && i < position->effects->warnings.count; i++)
        cli_warn(app, "%s", position->effects->warnings.items[i]);
    return players;
}

void run_position(cli *app)
{
    fi_saved_game saved;
    fi_document document;
    fi_position position;
    fi_refusal refusal;
    cli_protect_input(app, cli_text(app, "position"));
    const fi_player *players =
        open_position(app, cli_text(app, "position"), &saved, &document, &position);
    fi_live_game live = {0};
    if (players) {
        fi_live_game_start(&live, app->arena, app->arena, position.effects, position.game, players,
                           fi_read_text(&document, fi_node_get(position.root, "seed"), ""));
        live.narrator.viewer = FI_NARRATE_ALL;
    }
    if (!players || !fi_position_play(&position, true, NULL, &refusal)) {
        fi_buffer_release(&live.narrator.text);
        cli_fail(app, position.is_undecided ? CLI_UNDECIDED : CLI_TROUBLE, "%s",
                 app->error.message);
        return;
    }
    const char *format = position.effects->cards.engine
                             ? position.effects->cards.set->default_format
                             : NULL,
               *of_game = format ? fi_arena_print(app->arena, "-f %s ", format) : "";
    json_t *result = fi_json_position(app->arena, position.game, &position.unplayed, &refusal);
    const fi_node *expected = fi_node_get(position.root, "expect");
    const bool is_as_expected = !expected || fi_position_meets(&document, expected, result);
    if (app->json) {
        fi_narrator_take(&live.narrator);
        cli_json(app, result);
    } else {
        json_decref(result);
        print_news(app, &live.narrator);
        print_picture(app, &live.narrator.naming, position.game);
        cli_print(app, "%s\n", live.engine->say_outcome(&live.narrator.naming, position.game));
        print_unplayed(app, _("this position"), &position.unplayed);
        const fi_node *ruling = fi_node_get(position.root, "ruling");
        if (ruling && ruling->text)
            cli_print(app, _("See fi-rules %s.\n"),
                      fi_arena_print(app->arena, "%s%s", of_game, ruling->text));
    }
    if (refusal.move && !fi_node_get(expected, "illegal"))
        cli_fail(app, CLI_NO, "%s:%d: move %zu is illegal: %s (fi-rules %s%s)", document.file,
                 refusal.line, refusal.move, refusal.message, of_game, refusal.rule);
    else if (refusal.move)
        cli_note(app, "move %zu is illegal: %s", refusal.move, refusal.message);
    if (!is_as_expected)
        cli_fail(app, CLI_NO, "%s", app->error.message);
}
