/* Making a swap. The draft is written first, then the history, then the list. */
#include "fi-swap/swap.h"

#include <fi/file.h>

#include <string.h>

typedef struct {
    const char *path;
    bool in_place;
    int lock;
    fi_history history;
    fi_draft *draft;
    const fi_list *list;
} subject;

static void require_a_swap(cli *app)
{
    if (!swap_is_asked(app) && !cli_flag(app, "draft"))
        cli_usage(app, "say what to swap with --out and --in, or give --check, --undo or --reset");
}

/* Every process takes the list's lock before the draft's, so none waits for another in a ring. */
static subject open_subject(cli *app)
{
    subject held = {.in_place = cli_flag(app, "in-place"), .lock = -1};
    held.path = swap_operand(app, held.in_place ? "in-place" : NULL);
    /* -o over the list itself deserves the lock and the history too. */
    if (swap_is_output(app, held.path)) {
        held.in_place = true;
        app->output_file = NULL;
    }
    if (held.in_place) {
        held.lock = fi_file_lock(held.path, &app->error);
        cli_check(app, held.lock >= 0 &&
                           fi_history_open(&held.history, app->arena, held.path, &app->error));
    }
    held.draft = swap_open_draft(app, FI_DRAFT_CHANGE);
    held.list = swap_list(app, held.path, held.draft);
    if (held.list->unkept && !held.in_place)
        cli_warn(app, "%s: the new list does not keep its %s", held.list->file, held.list->unkept);
    return held;
}

static void require_written(cli *app, const subject *held, bool written)
{
    if (!written)
        cli_die(app, "%s\n%s", app->error.message,
                held->draft ? "The draft has the swap: the same command again finishes it."
                            : "Nothing was changed.");
}

/* Written here and not at exit, so that a failure comes before any word of success. */
static void write_new_list(cli *app, const subject *held, const fi_list *list)
{
    fi_list_write(&app->out, list, cli_output_form(app, held->list->form),
                  cli_language_of(app, held->list));
    if (!app->output_file)
        return;
    require_written(app, held,
                    fi_file_replace(app->output_file, fi_buffer_slice(&app->out), &app->error));
    app->output_file = NULL;
    app->out.length = 0;
}

static void replace_list(cli *app, subject *held, fi_slice contents)
{
    if (fi_history_is_edited(&held->history) &&
        fi_history_start(&held->history) < held->history.count)
        cli_note(app,
                 "%s was edited since its last swap, and --reset still goes back to before that; "
                 "if it is a new arsenal, remove %s",
                 held->path, held->history.path);
    fi_step_kind kind = held->draft ? FI_STEP_TRADE : FI_STEP_SWAP;
    require_written(app, held, fi_history_commit(&held->history, kind, contents, &app->error));
}

static bool changes_list(cli *app, const subject *held, const fi_swap *swap)
{
    return fi_change_between(app->arena, held->list, swap->after.list).in.size > 0;
}

static void write_all(cli *app, subject *held, const fi_swap *swap)
{
    /* First, since an edit that is refused must leave the draft as it is. */
    const bool edits = held->in_place && changes_list(app, held, swap);
    const fi_slice contents =
        edits ? cli_edited_bytes(app, &(cli_edit){held->path, .list = held->list}, swap->after.list)
              : (fi_slice){0};
    if (held->draft) {
        fi_swap_record(swap, app->arena, held->draft);
        cli_check(app, fi_draft_save(held->draft, &app->error));
    }
    if (edits)
        replace_list(app, held, contents);
    else if (!held->in_place && !app->json)
        write_new_list(app, held, swap->after.list);
}

void swap_apply(cli *app)
{
    require_a_swap(app);
    subject held = open_subject(app);
    const fi_swap_terms terms = swap_terms(app, held.list, held.draft);
    const fi_swap_names names = fi_swap_names_of(app->arena, &terms, held.list);
    const fi_plan *plan = swap_plan(app, &names);
    const fi_change wanted = swap_wanted(app, &names, plan);
    const fi_swap swap = swap_try(app, app->arena, &terms, held.list, &wanted);
    cli_raise(app, cli_verdict_status(swap.verdict));
    if (!fi_swap_is_refused(&swap))
        write_all(app, &held, &swap);
    if (held.draft)
        fi_draft_close(held.draft);
    fi_file_unlock(held.lock);
    swap_report_made(app, &swap, plan);
}
