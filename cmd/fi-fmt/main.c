#include "common/data.h"

#include <fi/file.h>
#include <fi/text.h>

#include <string.h>

static const fi_option options[] = {
    {"to", 't', FI_CHOICE, "text|csv|json|yaml|markdown|canonical",
     .help = "the form to write; text unless -o's extension tells"},
    {"in-place", 'i', FI_FLAG, .help = "replace each file, in its own form"},
    {"check", 0, FI_FLAG, .help = "only name the files that --in-place would change"},
    {"json", 0, FI_FLAG, .help = "the same as --to json"},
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

/* Tidying needs no format, so a list may name one that is not installed here. */
static bool is_readable(cli *app, fi_list *list)
{
    for (size_t i = 0; i < list->findings.count; i++)
        if (list->findings.items[i].code == FI_UNKNOWN_FORMAT)
            list->findings.items[i].severity = FI_WARNING;
    if (!cli_require_whole(app, list, true))
        return false;
    cli_warn_of_unknown_names(app, list);
    return true;
}

static void write_next(const cli *app, fi_buffer *out, const fi_list *list, fi_form form,
                       size_t written)
{
    fi_buffer_text(out, written && form != FI_FORM_JSON ? "---\n" : "");
    bool tidies = cli_flag(app, "in-place") || cli_flag(app, "check");
    fi_list_write(out, list, form, tidies ? cli_language_of(app, list) : app->language);
}

static void convert(cli *app, fi_list *list, void *data)
{
    size_t *written = data;
    if (is_readable(app, list))
        write_next(app, &app->out, list, chosen_form(app, FI_FORM_TEXT), (*written)++);
}

/* One file's lists, tidied. */
typedef struct {
    fi_buffer text;
    size_t lists;
    bool whole;
    const char *unkept;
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

static void tidy_list(cli *app, fi_list *list, void *data)
{
    tidied *file = data;
    fi_form form = chosen_form(app, list->form);
    file->whole &= is_readable(app, list);
    if (form != FI_FORM_TEXT && form != FI_FORM_MARKDOWN && has_comments(list))
        file->unkept = "comments";
    if (list->unkept)
        file->unkept = list->unkept;
    write_next(app, &file->text, list, form, file->lists++);
}

static void settle(cli *app, const char *path, const tidied *file, fi_slice original)
{
    fi_slice text = fi_buffer_slice(&file->text);
    if (!file->whole)
        cli_fail(app, CLI_TROUBLE, "%s could not be read whole, so it is left as it is", path);
    else if (text.length == original.length && !memcmp(text.data, original.data, text.length))
        return;
    else if (cli_flag(app, "check")) {
        cli_raise(app, CLI_NO);
        if (!app->quiet)
            cli_print(app, "%s\n", fi_text_line(&app->scratch, fi_slice_of(path)));
    } else if (file->unkept)
        cli_fail(app, CLI_TROUBLE,
                 "%s: writing it again would lose its %s; use -o to write a new file", path,
                 file->unkept);
    else if (!fi_file_replace(path, text, &app->error))
        cli_fail(app, CLI_TROUBLE, "%s", app->error.message);
}

static void tidy_file(cli *app, const char *path)
{
    bool checking = cli_flag(app, "check");
    int lock = checking ? -1 : fi_file_lock(path, &app->error);
    fi_arena arena = {0};
    fi_slice original;
    tidied file = {.whole = true};
    if ((checking || lock >= 0) &&
        fi_file_read(&arena, path, FI_MAX_SET_BYTES, "a file that is tidied whole", &original,
                     &app->error)) {
        cli_each_list_in(app, path, original, tidy_list, &file);
        settle(app, path, &file, original);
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
    cli_at_most_one(app, "in-place check");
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
    /* A part of the lists must not pass for all of them. */
    if (app->output_file && app->status == CLI_TROUBLE)
        cli_die(app, "%s is not written, since a list could not be read", app->output_file);
}

int main(int argc, char **argv)
{
    return cli_main(&command, argc, argv, run);
}
