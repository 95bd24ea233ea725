#include "base/text/text.h"
#include "common/data.h"

static const fi_option options[] = {
    {"to", 't', FI_CHOICE, "text|csv|json|yaml|markdown|canonical",
     .help = "the form to write; text unless -o's extension tells"},
    {"in-place", 'i', FI_FLAG, .help = "replace each file, in its own form"},
    {"check", 0, FI_FLAG, .help = "only name the files that --in-place would change"},
    {"csv", 0, FI_FLAG, .help = "the same as --to csv"},
    {"json", 0, FI_FLAG, .help = "as --to json; with --check, name the files in JSON"},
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

/* With --check, --json is the form of the report and not of the lists. */
static bool names_form(const cli *app)
{
    return cli_flag(app, "to") || cli_flag(app, "csv") || (app->json && !cli_flag(app, "check"));
}

static fi_form chosen_form(const cli *app, fi_form fallback)
{
    if (!cli_flag(app, "check"))
        fallback = cli_output_form(app, fallback);
    return cli_flag(app, "csv") ? FI_FORM_CSV : (fi_form)cli_choice(app, "to", (int)fallback);
}

static void convert(cli *app, fi_list *list, void *data)
{
    size_t *written = data;
    const fi_form form = chosen_form(app, FI_FORM_TEXT);
    /* Nothing at all is more often a pipeline's failure than a list that has only been begun. */
    if (!cli_require_convertible(app, list, list->name || list->player || list->format_name))
        return;
    cli_print(app, "%s", (*written)++ && form != FI_FORM_JSON ? "---\n" : "");
    fi_list_write(&app->out, list, form, app->language);
}

typedef struct {
    fi_tidier tidier;
    bool is_whole;
} tidying;

static void tidy_list(cli *app, fi_list *list, const fi_list_source *source, void *data)
{
    tidying *job = data;
    job->is_whole &= cli_require_convertible(app, list, true);
    fi_tidier_add(&job->tidier, &app->scratch, list, source, cli_language_of(app, list));
}

static void name_untidy(cli *app, const char *path)
{
    cli_raise(app, CLI_NO);
    if (app->json)
        cli_json(app, json_pack("{so}", "file", fi_json_text(path)));
    else if (!app->quiet)
        cli_print(app, "%s\n", fi_text_line(&app->scratch, fi_slice_of(path)));
}

static void tidy_held_file(cli *app, fi_held_file *file)
{
    const fi_form form = chosen_form(app, FI_FORM_TEXT);
    tidying job = {fi_tidier_start(file, names_form(app) ? &form : NULL), true};
    fi_slice bytes;
    cli_each_list_in(app, file->path, job.tidier.rest, tidy_list, &job);
    const char *obstacle = fi_tidier_finish(&job.tidier, &bytes);
    if (!job.is_whole)
        cli_explain(app, CLI_TROUBLE, "%s could not be read whole, so it is left as it is",
                    file->path);
    else if (!fi_held_differs(file, bytes))
        return;
    else if (cli_flag(app, "check"))
        name_untidy(app, file->path);
    else if (obstacle)
        cli_fail(app, CLI_TROUBLE, "%s: %s" CLI_WRITE_ELSEWHERE, file->path, obstacle);
    else if (!cli_may_edit(app, file->path) || !fi_held_replace(file, bytes, &app->error))
        cli_fail(app, CLI_TROUBLE, "%s", app->error.message);
}

static void tidy_file(cli *app, const char *path)
{
    fi_arena arena = {0};
    fi_held_file file;
    if (fi_held_open(&file, &arena, path, !cli_flag(app, "check"), &app->error))
        tidy_held_file(app, &file);
    else
        cli_fail(app, CLI_TROUBLE, "%s", app->error.message);
    fi_held_close(&file);
    fi_arena_release(&arena);
}

static void run(cli *app)
{
    const fi_names *operands = &app->arguments.operands;
    size_t written = 0;
    cli_at_most_one(app, "in-place check public");
    cli_choose_output_form(app, cli_flag(app, "check") ? "txt json" : CLI_LIST_FORMS);
    cli_at_most_one(app, "in-place output");
    cli_at_most_one(app, cli_flag(app, "check") ? "to csv" : "to json csv");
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
