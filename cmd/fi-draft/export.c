/* What comes out of a draft: lists, the log, and the audit. */
#include "draft.h"

#include <fi/text.h>

#include <string.h>
#include <sys/stat.h>

enum { COMMITMENT_DIGITS = 64 };

fi_list *draft_list_of(cli *app, const fi_format *format, const fi_tally *cards)
{
    fi_list *list = fi_list_new(app->arena, format);
    for (size_t i = 0; i < cards->count; i++) {
        const fi_stack *stack = &cards->items[i];
        for (long left = stack->count; left > 0; left -= FI_MAX_COPIES)
            FI_PUSH(app->arena, list->entries, list->count) = (fi_entry){
                stack->card, left < FI_MAX_COPIES ? (int)left : FI_MAX_COPIES, .zone = FI_MAIN};
    }
    return list;
}

void draft_write_list(cli *app, const fi_list *list, const char *remark)
{
    if (app->json) {
        cli_json(app, fi_json_list(list, app->language));
        return;
    }
    if (remark)
        cli_print(app, "# %s\n", fi_text_line(app->arena, fi_slice_of(remark)));
    if (list->set->made_up)
        cli_print(app, "# These cards are made up: read the list with --cards %s\n",
                  fi_text_line(app->arena, fi_slice_of(list->set->name)));
    fi_list_write(&app->out, list, FI_FORM_TEXT, app->language);
}

/* A list can name only a format that its reader can look up. */
static const char *findable_name(cli *app, const fi_format *format)
{
    fi_names names = fi_context_format_names(&app->context);
    return fi_names_has(&names, format->name) ? format->name : NULL;
}

static void export_seat(cli *app, const fi_draft *draft)
{
    const fi_format *format = fi_draft_format(draft);
    int seat = draft_seat(app, draft, FI_NONE, NULL);
    bool builds = cli_flag(app, "build");
    fi_tally pile = fi_draft_pile(draft, app->arena, seat);
    fi_list *list = builds ? fi_draft_build(draft, app->arena, seat, &app->error)
                           : draft_list_of(app, format, &pile);
    if (!list) {
        cli_fail(app, CLI_NO, "%s", app->error.message);
        return;
    }
    list->player = fi_draft_seat_name(draft, seat);
    list->format_name = builds ? findable_name(app, format) : NULL;
    draft_write_list(app, list, NULL);
    long left_out = pile.size - fi_list_size(list, FI_MAIN) - fi_list_size(list, FI_RESERVES);
    if (left_out)
        cli_note(app, "the format's rules for reserves leave out %ld of the pile's cards",
                 left_out);
}

static void export_pool(cli *app, const fi_draft *draft)
{
    if (draft_is_secret(draft)) {
        cli_fail(app, CLI_NO, "that would show packets still to come; ask again after the draft");
        return;
    }
    fi_tally cards =
        cli_flag(app, "all") ? fi_draft_pool(draft, app->arena) : fi_draft_rest(draft, app->arena);
    draft_write_list(app, draft_list_of(app, fi_draft_format(draft), &cards), NULL);
}

static void export_log(cli *app, const fi_draft *draft)
{
    if (!app->json) {
        draft_print_log(app, draft);
        return;
    }
    json_t *events = draft_events_json(draft, 0, FI_NONE);
    for (size_t i = 0; i < json_array_size(events); i++)
        cli_json(app, json_incref(json_array_get(events, i)));
    json_decref(events);
}

static bool is_same_file(const char *one, const char *other)
{
    struct stat first;
    struct stat second;
    return stat(one, &first) == 0 && stat(other, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

void draft_export(cli *app)
{
    const char *path = draft_path(app, false);
    cli_at_most_one(app, "seat rest all log");
    cli_needs(app, "build", "seat");
    if (app->output_file && is_same_file(path, app->output_file))
        cli_usage(app, "-o would overwrite the draft itself; choose another name");
    void (*export)(cli *, const fi_draft *) = cli_flag(app, "seat")  ? export_seat
                                              : cli_flag(app, "log") ? export_log
                                                                     : export_pool;
    if (export == export_pool && !cli_flag(app, "rest") && !cli_flag(app, "all"))
        cli_usage(app, "say what to export: --seat SEAT, --rest, --all or --log");
    export(app, draft_open(app, path, FI_DRAFT_READ));
}

static long count_events(const fi_draft *draft, fi_draft_event_kind kind)
{
    size_t count = 0;
    const fi_draft_event *events = fi_draft_log(draft, &count);
    long found = 0;
    for (size_t i = 0; i < count; i++)
        found += events[i].kind == kind;
    return found;
}

static json_t *audit_json(cli *app, const fi_draft_audit *audit)
{
    json_t *reply = json_pack("{sb so}", "verified", audit->draft != NULL, "problems",
                              fi_json_names(&audit->problems));
    if (!audit->draft)
        return reply;
    json_object_update_new(reply, draft_status_json(app, audit->draft));
    json_object_set_new(reply, "undos", json_integer(count_events(audit->draft, FI_EVENT_UNDO)));
    json_object_set_new(reply, "swaps", json_integer(count_events(audit->draft, FI_EVENT_SWAP)));
    return reply;
}

static void print_audit(cli *app, const fi_draft_audit *audit)
{
    for (size_t i = 0; i < audit->problems.count; i++)
        cli_print(app, "%s\n", fi_text_line(app->arena, fi_slice_of(audit->problems.items[i])));
    if (!audit->draft) {
        cli_paint(app, CLI_BAD, "Not verified");
        cli_print(app, ": this is not the draft that was begun and recorded.\n");
        return;
    }
    fi_draft_status status = fi_draft_get_status(audit->draft);
    long undos = count_events(audit->draft, FI_EVENT_UNDO);
    long swaps = count_events(audit->draft, FI_EVENT_SWAP);
    draft_print_status(app, audit->draft);
    cli_paint(app, CLI_GOOD, status.done ? "Verified" : "Verified so far");
    cli_print(app, ": %d pick%s, %ld undo%s and %ld swap%s, all by the rules.\n", status.picks,
              fi_plural(status.picks), undos, fi_plural(undos), swaps, fi_plural(swaps));
    if (!cli_flag(app, "commitment"))
        cli_print(app, "Check the commitment against your note, or give it as --commitment.\n");
}

void draft_verify(cli *app)
{
    const char *path = draft_path(app, false);
    const char *noted = cli_text(app, "commitment");
    if (noted && (strlen(noted) != COMMITMENT_DIGITS ||
                  strspn(noted, "0123456789abcdefABCDEF") != COMMITMENT_DIGITS))
        cli_usage(app, "--commitment takes all %d hex digits that fi-draft new printed",
                  COMMITMENT_DIGITS);
    fi_draft_audit audit;
    cli_check(app, fi_draft_verify(&app->context, path, noted, &audit, &app->error));
    cli_raise(app, audit.draft ? CLI_YES : CLI_NO);
    if (app->json)
        cli_json(app, audit_json(app, &audit));
    else
        print_audit(app, &audit);
}
