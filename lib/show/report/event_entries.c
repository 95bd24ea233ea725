#include "show/report/event_entries.h"

#include "base/core/language.h"

static json_t *questions_json(const fi_event_entry *entry)
{
    json_t *questions = json_array();
    for (size_t i = 0; i < entry->question_count; i++) {
        const fi_kept_question *question = &entry->questions[i];
        json_t *answers = json_array();
        for (size_t j = 0; j < question->answer_count; j++)
            json_array_append_new(answers, fi_json_text(question->answers[j].text));
        json_array_append_new(
            questions,
            json_pack("{so so}", "message", fi_json_text(question->message), "answers", answers));
    }
    return questions;
}

static json_t *entry_json(const fi_event *event, const fi_event_entry *entry)
{
    const fi_registered_list *list = &entry->list;
    const bool is_read = list->verdict != FI_UNREADABLE;
    return json_pack(
        "{si ss ss so so so so ss so so so so}", "entry", entry->number + 1, "state",
        fi_wait_state(entry->wait), "cause", fi_wait_name(entry->wait), "player",
        fi_json_text(fi_event_entry_name(event, entry)), "address", fi_json_text(entry->address),
        "sent", fi_json_text(entry->sent ? fi_event_write_time(event->arena, entry->sent) : NULL),
        "source", fi_json_text(list->source), "verdict", fi_verdict_name(list->verdict),
        "fingerprint", fi_json_text(is_read ? list->fingerprint : NULL), "reason",
        fi_json_text(fi_event_entry_reason(event, entry)), "questions", questions_json(entry),
        "text", fi_json_text(is_read ? list->text : NULL));
}

json_t *fi_json_waiting_entries(const fi_event *event)
{
    json_t *rows = json_array();
    for (size_t i = 0; i < event->entry_count; i++)
        if (event->entries[i].wait)
            json_array_append_new(rows, entry_json(event, &event->entries[i]));
    return rows;
}

json_t *fi_json_waiting_names(const fi_event *event)
{
    json_t *rows = json_array();
    for (size_t i = 0; i < event->entry_count; i++) {
        const fi_event_entry *entry = &event->entries[i];
        if (entry->wait)
            json_array_append_new(rows, json_pack("{si ss so}", "entry", entry->number + 1, "state",
                                                  fi_wait_state(entry->wait), "player",
                                                  fi_json_text(fi_event_entry_name(event, entry))));
    }
    return rows;
}

const char *fi_event_entry_heading(const fi_event *event, const fi_event_entry *entry)
{
    fi_arena *arena = event->arena;
    const char *name = fi_event_entry_name(event, entry);
    fi_names origin = {0};
    fi_names_add(&origin, arena, entry->list.source);
    if (entry->address)
        fi_names_add(&origin, arena, entry->address);
    if (entry->sent)
        fi_names_add(&origin, arena,
                     fi_arena_print(arena, "%.10s", fi_event_write_time(arena, entry->sent)));
    return fi_arena_print(arena, _("Entry %d, %s: %s (%s)"), entry->number + 1,
                          fi_wait_word(entry->wait), name ? name : "?",
                          fi_names_join(&origin, arena, ", "));
}

static void write_entry(fi_buffer *out, const fi_event *event, const fi_event_entry *entry)
{
    fi_buffer_print(out, "%s\n", fi_event_entry_heading(event, entry));
    if (entry->wait != FI_WAIT_UNDECIDED || !entry->question_count)
        fi_buffer_print(out, "  %s\n", fi_event_entry_reason(event, entry));
    for (size_t i = 0; i < entry->question_count; i++) {
        const fi_kept_question *question = &entry->questions[i];
        fi_buffer_print(out, "  %s\n", question->message);
        for (size_t j = 0; j < question->answer_count; j++)
            fi_buffer_print(out, "    %zu  %s\n", j + 1, question->answers[j].text);
    }
}

void fi_waiting_entries_write(fi_buffer *out, const fi_event *event)
{
    size_t written = 0;
    for (size_t i = 0; i < event->entry_count; i++)
        if (event->entries[i].wait) {
            fi_buffer_text(out, written++ ? "\n" : "");
            write_entry(out, event, &event->entries[i]);
        }
    if (!written)
        fi_buffer_print(out, "%s\n", _("No entry waits."));
}

static void offer(fi_settlement_choices *all, const char *text, fi_settlement wish)
{
    fi_names_add(&all->texts, all->arena, text);
    FI_PUSH(all->arena, all->wishes, all->count) = wish;
}

static void offer_players(fi_settlement_choices *all, const fi_event *event,
                          const fi_event_entry *entry)
{
    const char *other = entry->team                ? entry->name
                        : entry->player == FI_NONE ? NULL
                                                   : event->players[entry->player].name;
    if (other)
        offer(all, fi_arena_print(all->arena, _("it is from %s, who is registered"), other),
              (fi_settlement){.player = other});
    if (entry->name)
        offer(all, fi_arena_print(all->arena, _("it is from a new player, %s"), entry->name),
              (fi_settlement){.is_new_player = true});
}

fi_settlement_choices fi_settlement_choices_on(const fi_event *event, const fi_event_entry *entry)
{
    fi_settlement_choices all = {.arena = event->arena};
    if (entry->wait == FI_WAIT_ORDER)
        offer(&all, _("it is the later one: register it"), (fi_settlement){.accepts = true});
    else if (fi_wait_is_held(entry->wait))
        offer_players(&all, event, entry);
    else if (entry->wait != FI_WAIT_UNREADABLE)
        offer(&all, _("accept it as it is"), (fi_settlement){.accepts = true});
    offer(&all, _("dismiss it"), (fi_settlement){.dismisses = true});
    return all;
}
