/* The ways that commands take their lists: all at once, just one, or to edit. */
#include "common/data.h"
#include "common/report.h"

#include <fi/file.h>

#include <string.h>

static void gather(cli *app, fi_list *list, const fi_list_source *source, void *data)
{
    cli_lists *lists = data;
    (void)source;
    FI_PUSH(app->arena, lists->items, lists->count) = list;
}

cli_lists cli_all_lists(cli *app, const fi_names *operands)
{
    cli_lists lists = {0};
    cli_walk(app, operands, NULL, app->arena, gather, &lists);
    return lists;
}

bool cli_require_whole(cli *app, const fi_list *list, bool may_be_empty)
{
    fi_arena arena = {0};
    fi_findings shown = {0};
    for (size_t i = 0; i < list->findings.count; i++)
        if (!may_be_empty || list->findings.items[i].code != FI_EMPTY_LIST)
            FI_PUSH(&arena, shown.items, shown.count) = list->findings.items[i];
    cli_tell_findings(app, list->file, &shown);
    fi_arena_release(&arena);
    bool whole = fi_list_is_whole(list, may_be_empty);
    if (!whole)
        cli_raise(app, CLI_TROUBLE);
    return whole;
}

static void keep_the_only(cli *app, fi_list *list, const fi_list_source *source, void *data)
{
    fi_list **only = data;
    (void)source;
    if (*only)
        cli_die(app, "%s:%d: a second list starts here, where only one is wanted", list->file,
                list->first_line);
    *only = list;
}

fi_list *cli_one_list(cli *app, const char *operand, const fi_format *format)
{
    fi_list *list = NULL;
    cli_walk(app, &(fi_names){&operand, 1}, format, app->arena, keep_the_only, &list);
    if (!list)
        cli_die(app, "%s: this folder holds no lists", operand);
    if (!cli_require_whole(app, list, true))
        cli_die(app, "%s could not be read whole, so nothing was done", list->file);
    return list;
}

fi_tally cli_pool(cli *app, const char *operand, const fi_format *format)
{
    const fi_list *list = cli_one_list(app, operand, format ? format : cli_format(app, NULL));
    cli_warn_of_unknown_names(app, list);
    return fi_list_tally(app->arena, list, FI_IN_ANY_ZONE);
}

fi_form cli_output_form(const cli *app, fi_form fallback)
{
    const char *dot = app->output_file ? strrchr(fi_path_name(app->output_file), '.') : NULL;
    if (dot)
        fi_form_from_name(dot + 1, &fallback);
    return app->json ? FI_FORM_JSON : fallback;
}

fi_language cli_language_of(const cli *app, const fi_list *list)
{
    return !cli_flag(app, "lang") && list->french_lines * 2 > (long)list->count ? FI_FRENCH
                                                                                : app->language;
}

void cli_require_editable(cli *app, const char *path)
{
    if (!strcmp(path, "-") || (path[0] == '@' && !fi_file_exists(path)))
        cli_usage(app, "--in-place needs a file, not %s",
                  path[0] == '@' ? "a prebuilt arsenal" : "standard input");
}

cli_edit cli_begin_edit(cli *app, const char *path)
{
    cli_require_editable(app, path);
    cli_edit edit = {path, fi_file_lock(path, &app->error), NULL};
    cli_check(app, edit.lock >= 0);
    edit.list = cli_one_list(app, path, NULL);
    if (edit.list->unkept)
        cli_die(app, "%s: writing it again would lose its %s; use -o to write a new file",
                edit.list->file, edit.list->unkept);
    return edit;
}

void cli_finish_edit(cli *app, cli_edit *edit, const fi_list *edited)
{
    fi_buffer text = {0};
    fi_list_write(&text, edited, edit->list->form, cli_language_of(app, edit->list));
    bool written = fi_file_replace(edit->path, fi_buffer_slice(&text), &app->error);
    fi_buffer_release(&text);
    fi_file_unlock(edit->lock);
    edit->lock = -1;
    cli_check(app, written);
}
