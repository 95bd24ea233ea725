/* --field. */
#include "play/tune/field.h"

#include "base/core/file.h"
#include "base/text/text.h"
#include "common/folder.h"
#include "common/rows.h"
#include "fi-build/modes.h"
#include "show/report/duel.h"
#include "show/report/tuning.h"

#include <string.h>

enum {
    GAMES = 1100000,
    FEWEST_GAMES = 20000,
    GAMES_TO_A_RECORD = 400, /* of the search, to one that measures each list afterwards */
    STALLING_PERCENT = 10,
    SEARCH_GAMES = 12,
};

/* Other lists there would become a part of the field, or be lost. */
static void require_empty(cli *app, const char *path)
{
    fi_names names = {0};
    if (fi_folder_exists(path))
        cli_check(app, fi_folder_list(app->arena, path, &names, &app->error));
    if (names.count)
        cli_die(app, "%s: --field needs a new or empty folder, and this one holds %s", path,
                names.items[0]);
}

static const char *write_list(cli *app, cli_folder *folder, const fi_opponent *own)
{
    fi_list *list = fi_list_copy(app->arena, own->list);
    fi_buffer text = {0};
    list->name = own->name;
    name_format(app, list);
    fi_list_write(&text, list, FI_FORM_TEXT, app->language);
    fi_buffer_print(&text, "\n%s\n", fi_share_comment(app->arena, own->share));
    char *file = fi_arena_print(app->arena, "%s.txt", own->name);
    for (char *space = file; (space = strchr(space, ' '));)
        *space = '-';
    const char *path = fi_path_join(app->arena, folder->path, file);
    cli_folder_put(app, folder, path, fi_slice_of(fi_buffer_finish(&text, app->arena)));
    return path;
}

static bool is_stalling(fi_win_count record)
{
    return 100 * record.at_limit >= STALLING_PERCENT * record.games;
}

/* Many draws may be the bot's fault, so a stronger one is asked. */
static void tell_of_stalling(cli *app, const fi_opponents *field, size_t slowest, fi_dice dice)
{
    fi_opponents mirror = fi_opponents_only(field, slowest);
    mirror.bot = FI_BOT_SEARCH;
    const fi_win_count record =
        fi_opponents_meet(&mirror, mirror.opponents->deck, SEARCH_GAMES, dice);
    cli_note(app, "between search bots, %ld of %ld games of %s against itself reach it: %s",
             record.at_limit, record.games, mirror.opponents->name,
             is_stalling(record) ? "these cards favour stalling"
                                 : "the stalling is more the learned bot's than the cards'");
}

static void deliver(cli *app, cli_folder *folder, const fi_opponents *field, size_t games,
                    fi_dice dice)
{
    static const fi_listing_column columns[] = {{.heading = "List"},
                                                {"Share", .kind = FI_COLUMN_NUMBER},
                                                {.heading = "  Wins"},
                                                {.heading = " Draws"},
                                                {.heading = "Losses"}};
    fi_listing table = FI_LISTING(app->arena, columns);
    json_t *rows = json_array();
    fi_win_count all = {0}, worst = {0};
    size_t slowest = 0;
    for (const fi_opponent *own = field->opponents; own < field->opponents + field->count; own++) {
        const fi_win_count record = fi_opponents_meet(field, own->deck, games, dice);
        const char *path = write_list(app, folder, own);
        fi_record_add(&all, record, 1);
        if (fi_record_part(record, record.at_limit) > fi_record_part(worst, worst.at_limit)) {
            worst = record;
            slowest = (size_t)(own - field->opponents);
        }
        json_array_append_new(rows, fi_json_field_list(own, path, record));
        fi_listing_add(&table, path);
        fi_listing_put(&table, "%d%%", own->share);
        fi_listing_add_record(&table, record);
    }
    if (!cli_print_rows(app, rows, FI_FIELD_COLUMNS))
        cli_print_listing(app, &table);
    if (all.at_limit)
        cli_note(app, "%s", fi_limit_in_words(app->arena, all));
    if (worst.games && is_stalling(worst))
        tell_of_stalling(app, field, slowest, dice);
}

void write_field(cli *app)
{
    const size_t games = (size_t)cli_number(app, "games", GAMES);
    if (games < FEWEST_GAMES)
        cli_usage(app, "--field needs at least %d games", FEWEST_GAMES);
    require_empty(app, cli_text(app, "field"));
    const request asked = read_request(app, cli_format(app, NULL), NULL, NULL);
    fi_opponents *field = empty_field(app, &asked);
    fi_opponents_vary(field, app->arena, asked.format, &asked.wishes, 0);
    if (!field->count) {
        build_list(app, NULL, &asked);
        return;
    }
    cli_check_outputs(app);
    cli_folder folder = cli_folder_open(app, "field", false);
    start_progress(field, games);
    const bool is_settled = fi_field_tune(field, app->arena, games);
    finish_progress(field);
    deliver(app, &folder, field, games / GAMES_TO_A_RECORD,
            fi_dice_of(asked.wishes.seed, "measure"));
    cli_note(app, "each line is up to %zu duels between bots against this field; seed %s",
             games / GAMES_TO_A_RECORD, asked.wishes.seed);
    cli_note(app, "after %d tuning%s, %s", field->tunings, fi_plural(field->tunings),
             is_settled ? "no list gains much any more"
                        : "lists may still gain; more --games go on for longer");
    if (field->unplayed.count)
        cli_note(app, "not played in full: %s", fi_names_join(&field->unplayed, app->arena, ", "));
}
