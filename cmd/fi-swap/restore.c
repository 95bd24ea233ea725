/* --undo and --reset. */
#include "fi-swap/swap.h"

#include <fi/file.h>

static bool has_trade(const fi_history *history, size_t first)
{
    for (size_t i = first; i < history->count; i++)
        if (history->steps[i].kind == FI_STEP_TRADE)
            return true;
    return false;
}

/* Why the list from before step `first` is not to be had, or NULL. */
static const char *obstacle(cli *app, const fi_history *history, size_t first)
{
    if (first == history->count)
        return "it has had no swap with --in-place to take back";
    if (cli_flag(app, "force") || cli_flag(app, "output"))
        return NULL;
    if (fi_history_is_edited(history))
        return "it was edited since fi-swap last wrote it, and going back would overwrite that; "
               "write the earlier list elsewhere with -o, or give --force";
    if (has_trade(history, first))
        return "its swap was a trade with a draft, which would keep the cards that left; swap "
               "them back with --draft, or give --force if the draft has them back already";
    return NULL;
}

static const fi_list *parse(cli *app, const char *path, fi_slice text)
{
    const fi_list_source source = {.file = path, .first_line = 1, .text = text};
    const fi_format *format = cli_flag(app, "format") ? cli_format(app, NULL) : NULL;
    const fi_list *list = fi_list_load(&app->context, app->arena, format, &source, &app->error);
    if (!list)
        cli_die(app, "%s", app->error.message);
    return list;
}

static void tell(cli *app, const fi_list *was, const fi_list *is)
{
    bool undone = cli_flag(app, "undo");
    const fi_change change = fi_change_between(app->arena, was, is);
    if (app->json) {
        cli_json(app, json_pack("{so ss so so so}", "file", fi_json_text(is->file), "restored",
                                undone ? "previous" : "registered", "out",
                                fi_json_tally(&change.out, app->language), "in",
                                fi_json_tally(&change.in, app->language), "list",
                                fi_json_list(is, app->language)));
        return;
    }
    fi_buffer lines = {0};
    fi_buffer_print(&lines, "%s: %s the %s list\n", is->file,
                    cli_flag(app, "output") ? "left as it is; the output is" : "back to",
                    undone ? "previous" : "registered");
    swap_write_change(app, &lines, &change);
    swap_note(app, &lines);
}

static void go_back(cli *app, fi_history *history, fi_slice earlier)
{
    const fi_list *was = parse(app, history->list_path, history->current);
    const fi_list *is = parse(app, history->list_path, earlier);
    if (cli_flag(app, "output"))
        fi_buffer_add(&app->out, app->json ? fi_slice_of("") : earlier);
    else if (cli_flag(app, "undo"))
        cli_check(app, fi_history_undo(history, &app->error));
    else
        cli_check(app, fi_history_commit(history, FI_STEP_RESET, earlier, &app->error));
    tell(app, was, is);
}

void swap_restore(cli *app)
{
    bool undo = cli_flag(app, "undo");
    const char *path = swap_operand(app, undo ? "undo" : "reset");
    fi_history history;
    int lock = fi_file_lock(path, &app->error);
    if (lock < 0 || !fi_history_open(&history, app->arena, path, &app->error))
        cli_die(app, "%s", app->error.message);
    size_t first = undo && history.count ? history.count - 1 : fi_history_start(&history);
    const char *reason = obstacle(app, &history, first);
    if (reason)
        cli_fail(app, CLI_NO, "%s: %s", path, reason);
    else
        go_back(app, &history, history.steps[first].before);
    fi_file_unlock(lock);
    if (history.untidy)
        fi_history_tidy(path);
}
