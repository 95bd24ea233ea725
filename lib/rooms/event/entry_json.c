/* Entries to JSON and back. */
#include "base/core/language.h"
#include "base/text/text.h"
#include "rooms/event/private.h"

#include <errno.h>
#include <jansson.h>
#include <stdlib.h>

#define NAMING_WORDS "sender list organiser file address"
#define WAIT_WORDS "none undecided illegal unreadable late barred sender name file-name order"
#define ZONE_WORDS "main reserves aside"

const char *fi_wait_name(fi_wait wait)
{
    static const char *const names[] = {"none",   "undecided", "illegal", "unreadable", "late",
                                        "barred", "sender",    "name",    "file-name",  "order"};
    return names[wait];
}

static json_t *line_json(const char *text)
{
    fi_arena arena = {0};
    json_t *line = text ? fi_json_text(fi_text_line(&arena, fi_slice_of(text))) : NULL;
    fi_arena_release(&arena);
    return line;
}

static json_t *unless_zero(int64_t number)
{
    return number ? json_integer(number) : NULL;
}

static json_t *answer_json(const fi_kept_answer *answer)
{
    static const char *const zones[] = {"main", "reserves", "aside"};
    json_t *shifts = json_array();
    for (size_t i = 0; i < answer->shift_count; i++) {
        const fi_kept_shift *shift = &answer->shifts[i];
        json_array_append_new(shifts,
                              json_pack("{so ss sI}", "card", line_json(shift->card), "zone",
                                        zones[shift->zone], "copies", (json_int_t)shift->copies));
    }
    return json_pack("{so so}", "text", line_json(answer->text), "shifts", shifts);
}

static json_t *questions_json(const fi_event_entry *entry)
{
    json_t *questions = entry->question_count ? json_array() : NULL;
    for (size_t i = 0; i < entry->question_count; i++) {
        const fi_kept_question *question = &entry->questions[i];
        json_t *answers = json_array();
        for (size_t j = 0; j < question->answer_count; j++)
            json_array_append_new(answers, answer_json(&question->answers[j]));
        json_array_append_new(
            questions,
            json_pack("{so so}", "message", line_json(question->message), "answers", answers));
    }
    return questions;
}

json_t *fi_event_entry_write(const fi_event_entry *entry)
{
    static const char *const namings[] = {"sender", "list", "organiser", "file", "address"};
    return json_pack("{si so* so* ss so* so* so* so* so* so* so* so* ss* so* so*}", "number",
                     entry->number + 1, "mark", line_json(entry->mark), "name",
                     line_json(entry->name), "named_by", namings[entry->naming], "team",
                     line_json(entry->team), "address", line_json(entry->address), "handle",
                     line_json(entry->handle), "file", line_json(entry->file), "sent",
                     unless_zero(entry->sent), "other_sent", unless_zero(entry->other_sent),
                     "added", unless_zero(entry->added), "player",
                     unless_zero(entry->player == FI_NONE ? 0 : entry->player + 1), "waits",
                     entry->wait ? fi_wait_name(entry->wait) : NULL, "detail",
                     line_json(entry->detail), "questions", questions_json(entry));
}

/* A time outgrows an int, and copies may be negative. */
static int64_t read_wide(fi_document *document, const fi_node *node, int64_t most)
{
    const char *text = fi_read_text(document, node, "0");
    char *end;
    errno = 0;
    const long long number = strtoll(text, &end, 10);
    if (!errno && !*end && number >= -most && number <= most)
        return number;
    fi_document_fail(document, node->line, _("\"%s\" is out of range here; see fi-event(5)"), text);
    return 0;
}

static fi_kept_answer read_answer(fi_document *document, const fi_node *map)
{
    fi_read_map(document, map, "text shifts");
    const fi_node *shifts = fi_node_get(map, "shifts");
    fi_kept_answer answer = {fi_require_line(document, map, "text"),
                             .shift_count = fi_read_list(document, shifts)};
    answer.shifts = FI_NEW(document->arena, fi_kept_shift, answer.shift_count);
    for (size_t i = 0; i < answer.shift_count; i++) {
        const fi_node *shift = &shifts->items[i];
        fi_read_map(document, shift, "card zone copies");
        answer.shifts[i] = (fi_kept_shift){
            fi_require_line(document, shift, "card"),
            (fi_zone)fi_read_choice(document, fi_node_get(shift, "zone"), ZONE_WORDS, 0),
            (long)read_wide(document, fi_node_get(shift, "copies"), FI_MOST_SHIFTED)};
    }
    return answer;
}

static fi_kept_question read_question(fi_document *document, const fi_node *map)
{
    fi_read_map(document, map, "message answers");
    const fi_node *answers = fi_node_get(map, "answers");
    fi_kept_question question = {fi_require_line(document, map, "message"),
                                 .answer_count = fi_read_list(document, answers)};
    question.answers = FI_NEW(document->arena, fi_kept_answer, question.answer_count);
    for (size_t i = 0; i < question.answer_count; i++)
        question.answers[i] = read_answer(document, &answers->items[i]);
    return question;
}

const fi_event_entry *fi_event_entry_read(fi_document *document, const fi_node *map)
{
    if (!map || !fi_read_map(document, map,
                             "number mark name named_by team address handle file sent other_sent "
                             "added player waits detail questions"))
        return NULL;
    const fi_node *questions = fi_node_get(map, "questions");
    const int player = fi_read_number(document, fi_node_get(map, "player"), 1, FI_MOST_PLAYERS, 0);
    fi_event_entry *entry = FI_NEW(document->arena, fi_event_entry, 1);
    *entry = (fi_event_entry){
        .number = fi_read_number(document, fi_node_get(map, "number"), 1, INT_MAX - 1, 1) - 1,
        .mark = fi_read_line(document, fi_node_get(map, "mark")),
        .name = fi_read_line(document, fi_node_get(map, "name")),
        .team = fi_read_line(document, fi_node_get(map, "team")),
        .address = fi_read_line(document, fi_node_get(map, "address")),
        .handle = fi_read_line(document, fi_node_get(map, "handle")),
        .file = fi_read_line(document, fi_node_get(map, "file")),
        .naming =
            (fi_name_origin)fi_read_choice(document, fi_node_get(map, "named_by"), NAMING_WORDS, 0),
        .sent = read_wide(document, fi_node_get(map, "sent"), INT64_MAX),
        .other_sent = read_wide(document, fi_node_get(map, "other_sent"), INT64_MAX),
        .added = read_wide(document, fi_node_get(map, "added"), INT64_MAX),
        .player = player ? player - 1 : FI_NONE,
        .wait = (fi_wait)fi_read_choice(document, fi_node_get(map, "waits"), WAIT_WORDS, 0),
        .detail = fi_read_line(document, fi_node_get(map, "detail")),
        .question_count = fi_read_list(document, questions)};
    entry->questions = FI_NEW(document->arena, fi_kept_question, entry->question_count);
    for (size_t i = 0; i < entry->question_count; i++)
        entry->questions[i] = read_question(document, &questions->items[i]);
    return entry;
}
