/* The entries that wait: showing them, and settling them by options or by prompts. */
#include "base/core/language.h"
#include "common/ask.h"
#include "common/rows.h"
#include "event.h"
#include "show/report/event_entries.h"

#include <string.h>

void event_entries(cli *app)
{
    cli_choose_output_form(app, "txt csv json");
    const fi_event *event = open_event(app, false, 0, 0);
    if (!cli_print_rows(app, fi_json_waiting_entries(event), FI_ENTRY_COLUMNS))
        fi_waiting_entries_write(&app->out, event);
}

static void settle_by_options(cli *app)
{
    const fi_names texts = fi_arguments_values(&app->arguments, app->arena, "answer");
    int *answers = FI_NEW(app->arena, int, texts.count);
    for (size_t i = 0; i < texts.count; i++) {
        long answer = 0;
        fi_slice_number(fi_slice_of(texts.items[i]), 0, INT_MAX, &answer);
        answers[i] = answer ? (int)answer - 1 : FI_NONE;
    }
    const fi_settlement wish = {cli_text(app, "player"),
                                cli_flag(app, "new"),
                                cli_flag(app, "accept"),
                                cli_flag(app, "dismiss"),
                                answers,
                                texts.count};
    if (wish.dismisses == (wish.player || wish.is_new_player || wish.accepts || texts.count))
        cli_usage(app, "--entry takes --dismiss alone, or any of --player, --new, --answer and "
                       "--accept");
    fi_event *event = open_event(app, true, 0, 0);
    fi_registration result;
    const int number = (int)cli_number(app, "entry", 0) - 1;
    const bool was_registered =
        (size_t)number < event->entry_count && event->entries[number].is_registered;
    if (!cli_finish_change(app, &event->room,
                           fi_event_settle(event, number, &wish, &result, &app->error)))
        return;
    tell_registration(app, event, &result);
    if (was_registered && result.outcome == FI_ENTRY_REFUSED)
        cli_warn(app, _("that list is withdrawn, but %s stays in the event; add another, or undo"),
                 result.player);
}

/* False if every question is left open. */
static bool ask_questions(cli_asker *asker, const fi_event *event, const fi_event_entry *entry,
                          fi_settlement *wish)
{
    int *answers = FI_NEW(event->arena, int, entry->question_count);
    bool has_answer = false;
    for (size_t i = 0; i < entry->question_count; i++) {
        const fi_kept_question *question = &entry->questions[i];
        fi_names texts = {0};
        for (size_t j = 0; j < question->answer_count; j++)
            fi_names_add(&texts, event->arena, question->answers[j].text);
        answers[i] =
            cli_ask(asker, fi_event_entry_heading(event, entry), question->message, &texts);
        has_answer |= answers[i] != FI_NONE;
    }
    *wish = (fi_settlement){.answers = answers, .answer_count = entry->question_count};
    return has_answer;
}

static bool ask_about(cli_asker *asker, const fi_event *event, const fi_event_entry *entry,
                      fi_settlement *wish)
{
    if (entry->wait == FI_WAIT_UNDECIDED && entry->question_count)
        return ask_questions(asker, event, entry, wish);
    const fi_settlement_choices all = fi_settlement_choices_on(event, entry);
    const int chosen = cli_ask(asker, fi_event_entry_heading(event, entry),
                               fi_event_entry_reason(event, entry), &all.texts);
    if (chosen != FI_NONE)
        *wish = all.wishes[chosen];
    return chosen != FI_NONE;
}

static bool is_as_shown(const fi_event *event, const fi_event_entry *shown)
{
    const fi_event_entry *entry =
        (size_t)shown->number < event->entry_count ? &event->entries[shown->number] : NULL;
    return entry && entry->wait == shown->wait && entry->player == shown->player &&
           !strcmp(entry->list.source, shown->list.source) &&
           !strcmp(entry->list.text, shown->list.text);
}

/* The event is locked only once the key is pressed, and saved at once. Returns it, in `arena`. */
static const fi_event *carry_out(cli *app, fi_arena *arena, const fi_event_entry *shown,
                                 const fi_settlement *wish)
{
    fi_event *event = cli_open_event(app, arena, app->arguments.operands.items[0], true);
    fi_registration result;
    const bool is_done =
        is_as_shown(event, shown)
            ? fi_event_settle(event, shown->number, wish, &result, &app->error)
            : fi_fail(&app->error, _("entry %d has changed meanwhile"), shown->number + 1);
    cli_finish_change(app, &event->room, true);
    if (is_done)
        tell_registration(app, event, &result);
    else
        cli_warn(app, "%s", app->error.message);
    cli_flush(app);
    return event;
}

static void settle_by_prompts(cli *app, const fi_event *event)
{
    cli_asker asker = cli_ask_open(app, "settle", _("settle each entry with --entry"));
    fi_arena arenas[2] = {0};
    size_t turn = 0;
    for (size_t i = 0; i < event->entry_count && !asker.has_stopped;) {
        const fi_event_entry shown = event->entries[i];
        fi_settlement wish = {0};
        if (shown.wait && ask_about(&asker, event, &shown, &wish)) {
            fi_arena_reset(&arenas[++turn % 2]);
            event = carry_out(app, &arenas[turn % 2], &shown, &wish);
        }
        /* An entry that now waits for another reason is put again. */
        i += i >= event->entry_count || event->entries[i].wait == shown.wait;
    }
    /* What counts is what is left, whatever was refused on the way. */
    app->status = fi_event_waiting(event) ? CLI_UNDECIDED : CLI_YES;
    cli_note(app, "%s", fi_event_waiting(event) ? fi_event_waiting(event) : _("no entry waits"));
    fi_arena_release(&arenas[0]);
    fi_arena_release(&arenas[1]);
}

void event_settle(cli *app)
{
    static const char *const decisions[] = {"player", "new", "answer", "accept", "dismiss"};
    for (size_t i = 0; i < FI_COUNT(decisions); i++)
        cli_needs(app, decisions[i], "entry");
    if (cli_flag(app, "entry")) {
        settle_by_options(app);
        return;
    }
    require_operands(app, 0, 0);
    cli_require_file(app, app->arguments.operands.items[0], "an event");
    const fi_event *event = open_event(app, false, 0, 0);
    if (fi_event_waiting(event))
        settle_by_prompts(app, event);
    else
        cli_note(app, "%s", _("no entry waits"));
}
