/* fi-draft play: the turns, and the screen between them. */
#include "play.h"

#include "common/screen.h"

#include <string.h>
#include <strings.h>
#include <sys/stat.h>

enum { POLL_MILLISECONDS = 250 };

/* This ends the life of the old draft and of `app->scratch`. */
static void load(play_state *play)
{
    cli *app = play->app;
    play->pages = (fi_draft_rows){0};
    play->input.cards = (fi_names){0};
    fi_arena_reset(&app->scratch);
    fi_arena_reset(&play->arena);
    play->draft = cli_open_draft(app, &play->arena, play->path, false);
    cli_check(app, fi_draft_load_texts(play->draft, &app->error));
}

static void hide_cards(play_state *play)
{
    if (play->viewer != FI_NONE)
        cli_clear_screen(play->app);
    fi_prompt_forget(&play->input);
    play->viewer = FI_NONE;
}

static void tell_news(play_state *play)
{
    draft_print_news(play->app, play->draft, play->told, play->viewer);
    play->told = fi_draft_log_length(play->draft);
}

static void hand_over(play_state *play, int seat)
{
    cli *app = play->app;
    const char *name = fi_draft_seat_name(play->draft, seat);
    hide_cards(play);
    tell_news(play);
    cli_print(app,
              "Pass the keyboard to %s. (\"undo\" takes back the last pick; \"quit\" stops.)\n",
              name);
    const char *line = play_ask(play, fi_arena_print(&app->scratch, "%s, press Enter: ", name));
    if (line && !strcasecmp(line, "undo"))
        play_undo(play, "");
    else if (line && (!*line || !play->input.edits)) /* A mistyped "undo" must show nothing. */
        play->viewer = seat;
}

static bool is_unchanged(const char *path, const struct stat *before)
{
    struct stat now;
    return stat(path, &now) == 0 && now.st_ino == before->st_ino && now.st_size == before->st_size;
}

static void wait_for_others(play_state *play, const struct stat *as_read)
{
    const int seat = fi_draft_awaited(play->draft, play->viewer);
    if (seat != play->awaited)
        cli_print(play->app, "Waiting for %s. (Enter gives a prompt; \"quit\" stops.)\n",
                  fi_draft_seat_name(play->draft, seat));
    play->awaited = seat;
    cli_flush(play->app);
    while (is_unchanged(play->path, as_read)) {
        const char *line = fi_prompt_waits(POLL_MILLISECONDS) ? play_ask(play, "waiting> ") : NULL;
        if (play->quits || (line && play_run_command(play, line)))
            return;
        cli_flush(play->app);
    }
}

static void take_turn(play_state *play, int seat)
{
    cli *app = play->app;
    fi_tally choices = fi_draft_choices(play->draft, &app->scratch, seat);
    for (size_t i = 0; i < choices.count; i++)
        fi_names_add(&play->input.cards, &app->scratch,
                     fi_card_name(choices.items[i].card, app->language));
    /* Only after a wait: against bots it would ring at every pick. */
    if (play->awaited != FI_NONE && app->terminal && !app->quiet)
        fi_buffer_byte(&app->out, '\a');
    play->awaited = FI_NONE;
    cli_print(app, "\n");
    draft_print_pile(app, play->draft, seat, false);
    draft_print_heading(app, play->draft, seat);
    play_list(play, NULL);
    cli_paint(app, CLI_DIM,
              "Type a number or a name; or ?NUMBER, hint, sort, pile, undo, help, quit.");
    cli_print(app, "\n");
    const char *text = fi_arena_print(&app->scratch, "%s> ", fi_draft_seat_name(play->draft, seat));
    const char *line = play_ask(play, text);
    while (line && !play_run_command(play, line))
        line = play_ask(play, text);
}

/* False once there is nothing more to do. */
static bool go_on(play_state *play)
{
    struct stat as_read = {0};
    stat(play->path, &as_read);
    load(play);
    fi_draft_status status = fi_draft_get_status(play->draft);
    if (status.done || status.paused)
        return false;
    if (play->is_to_hand_over)
        hide_cards(play);
    play->is_to_hand_over = false;
    /* Whoever has the keyboard keeps it while they have a packet. */
    const int next = fi_draft_may_pick(play->draft, play->viewer) ? play->viewer : status.next;
    if (play_shares_keyboard(play) && play->viewer != next) {
        hand_over(play, next);
        return !play->quits;
    }
    tell_news(play);
    play->viewer = play->own_seat == FI_NONE ? next : play->own_seat;
    if (fi_draft_may_pick(play->draft, play->viewer))
        take_turn(play, play->viewer);
    else
        wait_for_others(play, &as_read);
    return !play->quits;
}

static void say_goodbye(play_state *play)
{
    cli *app = play->app;
    if (play_shares_keyboard(play))
        hide_cards(play);
    else
        tell_news(play);
    if (app->json)
        cli_json(app, fi_json_draft_status(play->draft));
    else if (fi_draft_get_status(play->draft).done || fi_draft_get_status(play->draft).paused)
        draft_print_status(app, play->draft);
    else
        cli_print(app, "Every pick is saved; the same command resumes the draft.\n");
}

void draft_play(cli *app)
{
    play_state play = {.app = app,
                       .path = draft_path(app, false),
                       .viewer = FI_NONE,
                       .order = (fi_draft_order)cli_choice(app, "sort", FI_ORDER_FACTION),
                       .awaited = FI_NONE};
    if (!strcmp(play.path, "-"))
        cli_usage(app, "play needs the draft's own file, not standard input");
    load(&play);
    play.own_seat = draft_seat(app, play.draft, FI_NONE, "play");
    if (play.own_seat != FI_NONE && fi_draft_get_seat(play.draft, play.own_seat).bot)
        cli_die(app, "a bot has that seat; fi-draft replace --person hands it back");
    play.told = fi_draft_log_length(play.draft);
    if (play_shares_keyboard(&play))
        cli_clear_screen_on_signals(app);
    fi_prompt_open(&play.input, play_command_names(app->arena));
    while (go_on(&play))
        continue;
    say_goodbye(&play);
    fi_prompt_close(&play.input);
    fi_arena_release(&play.arena);
    fi_arena_release(&play.latest);
}
