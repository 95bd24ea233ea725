#include "common/data.h"
#include "edit/edit.h"
#include "read/line.h"
#include "read/packed.h"

#include <fi/file.h>
#include <fi/text.h>

#include <string.h>

static const fi_option options[] = {
    {"to", 't', FI_CHOICE, "text|csv|json|yaml|markdown|canonical",
     .help = "the form to write; text unless -o's extension tells"},
    {"in-place", 'i', FI_FLAG, .help = "replace each file, in its own form"},
    {"check", 0, FI_FLAG, .help = "only name the files that --in-place would change"},
    {"json", 0, FI_FLAG, .help = "the same as --to json"},
    CLI_PUBLIC,
    CLI_LANG,
    CLI_FORMAT,
    CLI_CARDS,
    CLI_OUTPUT,
    CLI_QUIET,
    {0},
};

static const fi_command command = {
    "fi-fmt",
    "[LIST|FOLDER]...",
    "Tidy lists, or convert them to another form.",
    options,
    .examples = "fi-fmt --in-place arsenal.txt\n"
                "fi-fmt --to csv --lang fr arsenal.txt\n"
                "fi-fmt --to canonical arsenal.txt | sha256sum\n",
};

static fi_form chosen_form(const cli *app, fi_form fallback)
{
    return (fi_form)cli_choice(
        app, "to",
        (int)(cli_flag(app, "check") && !app->json ? fallback : cli_output_form(app, fallback)));
}

static void convert(cli *app, fi_list *list, void *data)
{
    size_t *written = data;
    const fi_form form = chosen_form(app, FI_FORM_TEXT);
    if (!cli_require_convertible(app, list, true))
        return;
    cli_print(app, "%s", (*written)++ && form != FI_FORM_JSON ? "---\n" : "");
    fi_list_write(&app->out, list, form, app->language);
}

/* One file's lists, tidied. */
typedef struct {
    fi_buffer text;
    fi_slice rest; /* of the file as it was, from `line` on */
    int line;
    size_t lists;
    bool whole;
    const char *obstacle;
} tidied;

static bool has_comments(const fi_list *list)
{
    for (size_t i = 0; i < list->remark_count; i++)
        if (*list->remarks[i].text)
            return true;
    for (size_t i = 0; i < list->count; i++)
        if (list->entries[i].comment)
            return true;
    return false;
}

/* Moves on to `line`. What stands between two lists is kept unless they change their form. */
static void skip_to(tidied *file, int line, bool keeps)
{
    for (fi_slice text; file->line < line && fi_slice_next(&file->rest, '\n', &text); file->line++)
        if (keeps)
            fi_buffer_print(&file->text, "%.*s\n", (int)text.length, text.data);
}

static void tidy_list(cli *app, fi_list *list, const fi_list_source *source, void *data)
{
    tidied *file = data;
    const fi_form form = chosen_form(app, list->form);
    const bool converts = cli_flag(app, "to") || app->json;
    const char *obstacle = fi_edit_obstacle(list);
    const char *unkept = form != FI_FORM_TEXT && form != FI_FORM_MARKDOWN && has_comments(list)
                             ? "comments"
                             : list->unkept;
    file->whole &= cli_require_convertible(app, list, true);
    skip_to(file, source->first_line, !converts);
    fi_slice text = source->text;
    for (fi_slice line; fi_slice_next(&text, '\n', &line);)
        skip_to(file, file->line + 1, false);
    fi_buffer_text(&file->text, file->lists++ && converts && form != FI_FORM_JSON ? "---\n" : "");
    if (!obstacle && file->whole && !converts && fi_edit_keeps_layout(list)) {
        obstacle =
            fi_edit_respell(&app->scratch, source->text, list, cli_language_of(app, list), &text);
        fi_buffer_add(&file->text, text);
    } else if (!obstacle) {
        fi_list_write(&file->text, list, form, cli_language_of(app, list));
        obstacle = unkept
                       ? fi_arena_print(&app->scratch, "writing it again would lose its %s", unkept)
                       : NULL;
    }
    if (obstacle && !file->obstacle)
        file->obstacle = fi_arena_copy(app->arena, fi_slice_of(obstacle));
}

static void settle(cli *app, fi_arena *arena, const char *path, tidied *file, fi_slice original)
{
    fi_slice bytes;
    skip_to(file, INT_MAX, !cli_flag(app, "to") && !app->json);
    const char *obstacle = fi_edit_encode(arena, original, fi_buffer_slice(&file->text), &bytes);
    obstacle = file->obstacle ? file->obstacle : obstacle;
    if (!file->whole)
        cli_fail(app, CLI_TROUBLE, "%s could not be read whole, so it is left as it is", path);
    else if (bytes.length == original.length && !memcmp(bytes.data, original.data, bytes.length))
        return;
    else if (cli_flag(app, "check")) {
        cli_raise(app, CLI_NO);
        if (!app->quiet)
            cli_print(app, "%s\n", fi_text_line(&app->scratch, fi_slice_of(path)));
    } else if (obstacle)
        cli_fail(app, CLI_TROUBLE, "%s: %s; use -o to write a new file", path, obstacle);
    else if (!fi_file_replace(path, bytes, &app->error))
        cli_fail(app, CLI_TROUBLE, "%s", app->error.message);
}

static void tidy_file(cli *app, const char *path)
{
    bool checking = cli_flag(app, "check");
    int lock = checking ? -1 : fi_file_lock(path, &app->error);
    fi_arena arena = {0};
    fi_slice original;
    tidied file = {.line = 1, .whole = true};
    if ((checking || lock >= 0) &&
        fi_file_read(&arena, path, FI_MAX_SET_BYTES, "a file that is tidied whole", &original,
                     &app->error)) {
        file.rest = fi_packing_of(original, path) || fi_why_not_text(original)
                        ? original
                        : fi_lines_decode(&arena, original);
        cli_each_list_in(app, path, file.rest, tidy_list, &file);
        settle(app, &arena, path, &file, original);
    } else {
        cli_fail(app, CLI_TROUBLE, "%s", app->error.message);
    }
    fi_file_unlock(lock);
    fi_buffer_release(&file.text);
    fi_arena_release(&arena);
}

static void run(cli *app)
{
    const fi_names *operands = &app->arguments.operands;
    size_t written = 0;
    cli_at_most_one(app, "in-place check public");
    cli_choose_output_form(app, cli_flag(app, "check") ? "txt" : CLI_LIST_FORMS);
    cli_at_most_one(app, "in-place output");
    cli_at_most_one(app, "to json");
    for (size_t i = 0; cli_flag(app, "in-place") && (!i || i < operands->count); i++)
        cli_require_editable(app, operands->count ? operands->items[i] : "-");
    if (cli_flag(app, "in-place") && chosen_form(app, FI_FORM_TEXT) == FI_FORM_CANONICAL)
        cli_usage(app,
                  "the canonical form drops names and reserves, so it is not written in place");
    if (cli_flag(app, "in-place") || cli_flag(app, "check")) {
        cli_each_file(app, operands, tidy_file);
        return;
    }
    cli_each_list(app, operands, convert, &written);
    cli_require_all_read(app);
}

int main(int argc, char **argv)
{
    return cli_main(&command, argc, argv, run);
}
