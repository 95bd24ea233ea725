/* What -o may name, and the form that its extension chooses. */
#include "base/find.h"
#include "common/data.h"
#include "common/private.h"

#include <fi/file.h>

#include <fcntl.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

/* Other extensions, such as .deck, name no form. */
static const char known_extensions[] =
    "txt text csv tsv json jsonl yaml yml md markdown canonical pdf svg png jpg jpeg html htm "
    "xml xlsx xls ods docx doc odt rtf zip eml mbox cod o8d dek";

static bool is_among(fi_slice extension, const char *extensions)
{
    fi_slice rest = fi_slice_of(extensions);
    for (fi_slice other; fi_slice_next(&rest, ' ', &other);)
        if (other.length == extension.length &&
            !strncasecmp(other.data, extension.data, other.length))
            return true;
    return false;
}

const char *cli_extension_of(fi_form form)
{
    static const char *const usual_names[] = {"txt", "csv", "json", "yaml", "md", "txt"};
    return usual_names[form];
}

void cli_choose_output_form(cli *app, const char *extensions)
{
    const char *name = app->output_file ? fi_path_name(app->output_file) : "",
               *dot = strrchr(name, '.');
    fi_form form = FI_FORM_TEXT;
    if (!dot || dot == name || !is_among(fi_slice_of(dot + 1), known_extensions))
        return;
    const bool is_ours = fi_form_from_name(dot + 1, &form);
    /* An option that names the form comes before the extension. */
    if (is_ours && (app->json || cli_flag(app, "csv") || cli_flag(app, "to"))) {
        if (form != FI_FORM_TEXT && form != cli_output_form(app, form))
            cli_warn(app, "%s gets %s, whatever its name says", app->output_file,
                     app->json ? "JSON" : "CSV");
        return;
    }
    if (!is_ours || !is_among(fi_slice_of(cli_extension_of(form)), extensions)) {
        const fi_names forms = fi_names_split(app->arena, extensions, ' ');
        cli_usage(app, "-o %s: this result cannot be written as %s; end the name in .%s",
                  app->output_file, dot, fi_names_join(&forms, app->arena, " or ."));
    }
    /* A list's own JSON is left to cli_output_form(), since --json may ask for a report around it.
     */
    app->json |= form == FI_FORM_JSON && !is_among(fi_slice_of("yaml"), extensions);
}

fi_form cli_output_form(const cli *app, fi_form fallback)
{
    const char *dot = app->output_file ? strrchr(fi_path_name(app->output_file), '.') : NULL;
    if (dot)
        fi_form_from_name(dot + 1, &fallback);
    return app->json ? FI_FORM_JSON : cli_flag(app, "csv") ? FI_FORM_CSV : fallback;
}

bool cli_wants_csv(const cli *app)
{
    return cli_output_form(app, FI_FORM_TEXT) == FI_FORM_CSV;
}

/* By its first keys, so that a damaged draft or one of a later version is safe too. */
bool cli_is_draft(const char *path)
{
    static const char key[] = "\"commitment\"";
    char start[256];
    struct stat file;
    const int descriptor =
        stat(path, &file) == 0 && S_ISREG(file.st_mode) ? open(path, O_RDONLY | O_CLOEXEC) : -1;
    const ssize_t length = descriptor < 0 ? 0 : read(descriptor, start, sizeof start);
    if (descriptor >= 0)
        close(descriptor);
    const char *version =
        length > 0 && start[0] == '{'
            ? fi_slice_find((fi_slice){start, (size_t)length}, fi_slice_of("\"version\""))
            : NULL;
    return version && fi_slice_has((fi_slice){start, (size_t)length}, key);
}

void cli_protect_draft(cli *app, const char *path)
{
    if (path && cli_is_draft(path))
        cli_usage(app, "-o would replace %s, which is a draft or an event; choose another name",
                  path);
}

static bool edits_lists(const cli *app)
{
    return fi_command_option(app->arguments.command, app->arguments.subcommand,
                             fi_slice_of("--in-place"));
}

void cli_protect_input(cli *app, const char *path)
{
    if (fi_file_is_same(app->output_file, path))
        cli_usage(app, "-o would replace %s, which is an input; choose another name%s",
                  strcmp(path, "/dev/stdin") != 0 ? path : app->output_file,
                  edits_lists(app) ? ", or --in-place to change a list" : "");
}

/* The operands of a command that edits lists are left to the walk, since it may take -o over its
 * list for --in-place. */
void cli_protect_inputs(cli *app)
{
    const fi_arguments *arguments = &app->arguments;
    for (size_t i = 0; !edits_lists(app) && i < arguments->operands.count; i++)
        cli_protect_input(app, arguments->operands.items[i]);
    for (size_t i = 0; i < arguments->given_count; i++) {
        const fi_option *option = arguments->given[i].option;
        if (option->letter != 'o' && option->value &&
            (strstr(option->value, "FILE") || strstr(option->value, "LIST") ||
             !strcmp(option->value, "SET")))
            cli_protect_input(app, arguments->given[i].value);
    }
}
