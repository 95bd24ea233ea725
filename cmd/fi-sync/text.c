/* A status and a report in words. */
#include "fi-sync/fi-sync.h"

#include <string.h>

enum { LABEL_WIDTH = 11 };

static void print_row(cli *app, const char *label, const char *value)
{
    cli_print_field(app, 0, label, LABEL_WIDTH, value);
}

static void print_count(cli *app, const char *label, size_t count, const char *instead)
{
    print_row(app, label, count || !instead ? fi_arena_print(app->arena, "%zu", count) : instead);
}

void print_status(cli *app, const fi_sync_status *status)
{
    static const char summaries[] = "0 (the bundled summaries are used)";
    print_row(app, "Folder", status->folder);
    print_row(app, "Source", status->source);
    print_row(app, "Date", status->date);
    print_count(app, "Cards", status->cards, NULL);
    print_count(app, "Arsenals", status->arsenals, NULL);
    print_count(app, "Rulings", status->entries[FI_RULING], summaries);
    print_count(app, "Rules", status->entries[FI_RULE], summaries);
    print_count(app, "Reminders", status->entries[FI_REMINDER], summaries);
    print_count(app, "Lore", status->entries[FI_LORE], NULL);
    print_count(app, "Pictures", status->pictures,
                cli_flag(app, "images") || cli_flag(app, "force") ? NULL
                                                                  : "0 (--images fetches them)");
}

static const char *describe_fact(fi_arena *arena, const fi_card_change *change)
{
    if (!strcmp(change->fact, "text"))
        return "new text";
    if (!strcmp(change->fact, "text_fr"))
        return "new French text";
    if (!strcmp(change->fact, "name"))
        return fi_arena_print(arena, "was %s", change->from);
    return fi_arena_print(arena, "%s %s -> %s",
                          change->kind == FI_RENAMED ? "French name" : change->fact,
                          *change->from ? change->from : "none", *change->to ? change->to : "none");
}

/* A line a card. */
static fi_names describe_changes(fi_arena *arena, const fi_sync_report *report, fi_change_kind kind)
{
    fi_names lines = {0};
    const char *card = "";
    for (size_t i = 0; i < report->change_count; i++) {
        const fi_card_change *change = &report->changes[i];
        if (change->kind != kind)
            continue;
        bool is_first = !lines.count || strcmp(card, change->card) != 0;
        card = change->card;
        if (is_first)
            fi_names_add(&lines, arena, card);
        const char **line = &lines.items[lines.count - 1];
        if (change->fact)
            *line = fi_arena_print(arena, "%s%s %s", *line, is_first ? ":" : ";",
                                   describe_fact(arena, change));
    }
    return lines;
}

static void print_changes(cli *app, const fi_sync_report *report, fi_change_kind kind,
                          const char *heading)
{
    fi_names lines = describe_changes(app->arena, report, kind);
    if (!lines.count)
        return;
    cli_print(app, "\n");
    cli_paint(app, CLI_BOLD, fi_arena_print(app->arena, "%s (%zu)", heading, lines.count));
    cli_print(app, "\n");
    if (!report->since && kind == FI_REMOVED)
        cli_wrap(app, fi_names_join(&lines, app->arena, ", "), 2);
    else
        cli_print(app, "  %s\n", fi_names_join(&lines, app->arena, "\n  "));
}

static void print_news(cli *app, const fi_sync_report *report)
{
    cli_print(app, "\n");
    if (!report->since)
        cli_print(app, "This is the first sync: %zu cards added.\n",
                  describe_changes(app->arena, report, FI_ADDED).count);
    else if (report->change_count)
        cli_print(app, "Changes since %s:\n", report->since);
    else
        cli_print(app, "No card has changed since %s.\n", report->since);
    if (report->since)
        print_changes(app, report, FI_ADDED, "Added");
    print_changes(app, report, FI_REMOVED,
                  report->since ? "Removed" : "In the bundled set, but renamed or removed since");
    print_changes(app, report, FI_RENAMED, "Renamed");
    print_changes(app, report, FI_REBALANCED, "Rebalanced");
    if (report->arsenals.count)
        cli_wrap(app,
                 fi_arena_print(app->arena, "\nNew or changed arsenals: %s",
                                fi_names_join(&report->arsenals, app->arena, ", ")),
                 0);
    if (report->before)
        cli_print(app,
                  "\nTo print those of a list again, until the cards next change:\n  fi-print "
                  "--changed-since '%s' LIST\n",
                  report->before);
}

void print_report(cli *app, const fi_sync_request *request, const fi_sync_report *report)
{
    print_status(app, &report->status);
    if (request->pictures)
        print_count(app, request->dry_run ? "To fetch" : "Fetched", report->pictures_fetched, NULL);
    print_news(app, report);
    if (request->dry_run)
        cli_print(app, "\nThis was a dry run: nothing was written.\n");
}
