/* --list-formats and --all-formats. */
#include "base/finding_words.h"
#include "base/language.h"
#include "cards/expansion.h"
#include "common/report.h"
#include "common/rows.h"
#include "report/lookups.h"
#include "validate.h"

enum { NAME_WIDTH = 15, VERDICT_WIDTH = 11 };

typedef struct {
    const fi_format **items;
    size_t count;
    const fi_validate_options *options;
} format_list;

static format_list load_formats(cli *app)
{
    format_list formats = {0};
    fi_names names = fi_context_format_names(&app->context);
    for (size_t i = 0; i < names.count; i++) {
        const fi_format *format =
            fi_context_named_format(&app->context, names.items[i], &app->error);
        if (format)
            FI_PUSH(app->arena, formats.items, formats.count) = format;
        else
            cli_fail(app, CLI_TROUBLE, "%s", app->error.message);
    }
    return formats;
}

void list_formats(cli *app)
{
    if (app->arguments.operands.count)
        cli_usage(app, "--list-formats takes no list; --all-formats says where one is legal");
    cli_set(app);
    format_list formats = load_formats(app);
    for (size_t i = 0; i < formats.count; i++) {
        const fi_format *format = formats.items[i];
        const char *description = fi_spoken_text(format->description);
        if (cli_print_row(app, fi_json_format(format), FI_FORMAT_COLUMNS))
            continue;
        cli_cell(app, CLI_BOLD, format->name, NAME_WIDTH);
        cli_print(app, "%s\n", description ? description : _("A house format."));
    }
}

/* The heaviest finding, which is the reason for the verdict. */
static void print_reason(cli *app, const fi_report *report)
{
    const fi_finding *heaviest = NULL;
    for (size_t i = 0; i < report->findings.count; i++)
        if (!heaviest || report->findings.items[i].severity > heaviest->severity)
            heaviest = &report->findings.items[i];
    if (heaviest) {
        size_t others = fi_findings_count(&report->findings, heaviest->severity) - 1;
        cli_print(app, "%s", heaviest->message);
        if (others)
            cli_print(app, P_(", and %zu more", ", and %zu more", others), others);
    }
}

static void show(cli *app, const fi_report *report)
{
    const char *verdict = fi_verdict_word(report->verdict);
    if (chosen_style(app) == AS_JSON) {
        cli_json(app, fi_json_report(report));
    } else if (chosen_style(app) == AS_CSV) {
        print_csv_row(app, report);
    } else if (chosen_style(app) == AS_TEXT) {
        cli_print(app, "  ");
        cli_cell(app, CLI_PLAIN, report->format->name, NAME_WIDTH);
        if (report->findings.count)
            cli_cell(app, cli_verdict_style(report->verdict), verdict, VERDICT_WIDTH);
        else
            cli_paint(app, CLI_GOOD, verdict);
        print_reason(app, report);
        cli_print(app, "\n");
    }
}

/* A list counts as legal if it is legal somewhere. */
static void check_everywhere(cli *app, fi_list *list, void *data)
{
    const format_list *formats = data;
    bool as_text = chosen_style(app) == AS_TEXT;
    bool whole = fi_list_is_whole(list, false);
    cli_status best = whole ? CLI_NO : CLI_TROUBLE;
    if (as_text && !cli_require_whole(app, list, false))
        return;
    if (as_text)
        cli_print(app, _("%s, with the cards of %s:\n"), list->file,
                  fi_cardset_in_words(list->set, &app->scratch));
    for (size_t i = 0; i < formats->count; i++) {
        if (whole ? formats->items[i]->set != list->set : i > 0)
            continue;
        fi_report report = fi_validate(&app->scratch, list,
                                       whole ? formats->items[i] : list->format, formats->options);
        cli_status status = status_of(app, report.verdict, &report.findings);
        best = status < best ? status : best;
        show(app, &report);
    }
    cli_raise(app, best);
}

void check_in_all_formats(cli *app, const fi_validate_options *options)
{
    format_list formats = load_formats(app);
    formats.options = options;
    cli_each_list(app, &app->arguments.operands, check_everywhere, &formats);
}
