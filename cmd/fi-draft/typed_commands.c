/* What can be typed in fi-draft play. */
#include "play.h"

#include <fi/text.h>

#include <string.h>
#include <strings.h>
#include <sys/ioctl.h>
#include <unistd.h>

/* The rows of a screen that are neither choices nor the round's picks, and the fewest choices on a
 * page. */
enum { OTHER_ROWS = 9, SHORTEST_PAGE = 10 };

static bool refuse(play_state *play, const char *why)
{
    cli_paint(play->app, CLI_DOUBT, "No:");
    cli_print(play->app, " %s%s\n", fi_text_line(&play->app->scratch, fi_slice_of(why)),
              fi_slice_ends_with_any(fi_slice_of(why), "?") ? "" : ".");
    return false;
}

static size_t page_length(const play_state *play)
{
    struct winsize size;
    if (!play->app->terminal || ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || !size.ws_row)
        return SIZE_MAX;
    int rows = size.ws_row - OTHER_ROWS - fi_draft_get_status(play->draft).rules.seats;
    return rows > SHORTEST_PAGE ? (size_t)rows : SHORTEST_PAGE;
}

static bool turn_page(play_state *play)
{
    fi_draft_rows page = play->pages;
    if (!page.count)
        return false;
    page.count = page.count < page_length(play) ? page.count : page_length(play);
    draft_print_rows(play->app, fi_draft_format(play->draft)->set, page, true);
    play->pages = (fi_draft_rows){page.items + page.count, play->pages.count - page.count};
    if (play->pages.count)
        cli_print(play->app, "     %zu more: press Enter, or narrow them as in \"list cost<=2\"\n",
                  play->pages.count);
    return false;
}

void play_list(play_state *play, const fi_query *query)
{
    play->pages = fi_draft_offer(play->draft, &play->app->scratch, play->viewer, query);
    if (!play->pages.count)
        cli_print(play->app, "Nothing on offer%s.\n", query ? " is known to match" : " now");
    turn_page(play);
}

static bool list(play_state *play, const char *text)
{
    cli *app = play->app;
    const fi_query *query = fi_query_parse(&app->scratch, fi_draft_format(play->draft)->set, text,
                                           FI_SEARCH_SUMMARIES, &app->error);
    if (!query)
        return refuse(play, app->error.message);
    play_list(play, query);
    return false;
}

/* The name of the choice with this number, or else the text itself. NULL for a wrong number. */
static const char *name_meant(play_state *play, const char *text)
{
    fi_draft_rows rows = fi_draft_offer(play->draft, &play->app->scratch, play->viewer, NULL);
    long number = 0;
    if (fi_slice_number(fi_slice_of(text), 1, (long)rows.count, &number))
        return rows.items[number - 1].card->name[FI_ENGLISH];
    if (text[strspn(text, "0123456789")])
        return text;
    refuse(play, rows.count ? fi_arena_print(&play->app->scratch,
                                             "give a name, or a number from 1 to %zu", rows.count)
                            : "nothing is on offer now");
    return NULL;
}

static bool describe(play_state *play, const char *text)
{
    cli *app = play->app;
    const fi_cardset *set = fi_draft_format(play->draft)->set;
    const char *name = name_meant(play, text);
    if (!name)
        return false;
    const fi_card *card = fi_draft_card_seen(play->draft, &app->scratch, play->viewer, name);
    if (!card)
        return refuse(play, "no such card is on offer or in your pile");
    draft_print_card(app, set, card);
    return false;
}

static bool hint(play_state *play, const char *unused)
{
    (void)unused;
    cli *app = play->app;
    if (fi_draft_get_status(play->draft).next != play->viewer)
        return refuse(play, "it is not your turn");
    const char *reason = NULL;
    const fi_card *card = fi_draft_hint(play->draft, &app->scratch, &reason);
    fi_draft_rows rows = fi_draft_offer(play->draft, &app->scratch, play->viewer, NULL);
    for (size_t i = 0; i < rows.count; i++)
        if (rows.items[i].card == card)
            cli_print(app, "A bot would take %zu, %s: %s.\n", rows.items[i].number,
                      fi_card_name(card, app->language), reason);
    return false;
}

static bool show_pile(play_state *play, const char *unused)
{
    (void)unused;
    draft_print_pile(play->app, play->draft, play->viewer, true);
    return false;
}

static bool show_status(play_state *play, const char *unused)
{
    (void)unused;
    draft_print_status(play->app, play->draft);
    return false;
}

/* Makes a change on a second, locked reading of the file, so that a refusal leaves the screen's
 * draft as it is. For an undo `name` is ignored; for a pick NULL takes the hint. */
static bool change(play_state *play, bool undoes, const char *name)
{
    cli *app = play->app;
    fi_arena arena = {0};
    fi_draft *draft =
        fi_draft_open_in(&app->context, &arena, play->path, FI_DRAFT_CHANGE, &app->error);
    cli_check(app, draft != NULL);
    size_t first = fi_draft_log_length(draft);
    bool is_stale = first != fi_draft_log_length(play->draft);
    bool made = !is_stale &&
                (undoes ? fi_draft_undo(draft, play->own_seat, &app->error)
                        : fi_draft_pick(draft, play->viewer, name, &app->error)) &&
                fi_draft_save(draft, &app->error);
    fi_draft_close(draft);
    const char *excess =
        made && !undoes ? fi_draft_excess(draft, &app->scratch, first, app->language) : NULL;
    fi_arena_release(&arena);
    if (!made)
        refuse(play,
               is_stale ? "the draft has moved on meanwhile, so look again" : app->error.message);
    if (excess)
        cli_print(app, "Warning: %s.\n", excess);
    if (excess && play_shares_keyboard(play))
        play_ask(play, "Press Enter: ");
    return made || is_stale;
}

static bool pick(play_state *play, const char *text)
{
    const char *name = name_meant(play, text);
    return name && change(play, false, name);
}

static bool take_hint(play_state *play, const char *unused)
{
    (void)unused;
    return change(play, false, NULL);
}

bool play_undo(play_state *play, const char *unused)
{
    (void)unused;
    return change(play, true, NULL);
}

static bool help(play_state *play, const char *unused);

static const struct {
    const char *name, *operand, *help;
    bool (*run)(play_state *play, const char *operand);
} commands[] = {
    {"pick", "CARD", "take a card; its number or name alone does too, and Tab completes", pick},
    {"info", "CARD", "show all of a card; ?CARD does too", describe},
    {"list", "[QUERY]", "list the choices, such as: list faction:pirate cost<=2", list},
    {"hint", "", "say what a bot would take, and why", hint},
    {"auto", "", "take that card", take_hint},
    {"pile", "", "list your cards", show_pile},
    {"status", "", "show how the seats stand", show_status},
    {"undo", "", "take back the last pick", play_undo},
    {"help", "", "show this", help},
    {"quit", "", "stop for now; every pick is saved", NULL},
};

static bool help(play_state *play, const char *unused)
{
    (void)unused;
    for (size_t i = 0; i < FI_COUNT(commands); i++)
        cli_print(play->app, "  %-6s %-7s %s\n", commands[i].name, commands[i].operand,
                  commands[i].help);
    return false;
}

fi_names play_command_names(fi_arena *arena)
{
    fi_names names = {0};
    for (size_t i = 0; i < FI_COUNT(commands); i++)
        fi_names_add(&names, arena, commands[i].name);
    return names;
}

bool play_run_command(play_state *play, const char *line)
{
    if (!*line)
        return turn_page(play);
    if (*line == '?')
        return line[1] ? describe(play, line + 1 + strspn(line + 1, " ")) : help(play, "");
    size_t length = strcspn(line, " ");
    const char *operand = line + length + strspn(line + length, " ");
    for (size_t i = 0; i < FI_COUNT(commands); i++)
        if (commands[i].run && strlen(commands[i].name) == length &&
            !strncasecmp(line, commands[i].name, length) && (*commands[i].operand || !*operand))
            return commands[i].run(play, operand);
    return pick(play, line);
}
