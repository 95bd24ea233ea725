/* Any bytes get a verdict, and a list that reads whole reads back from every form. */
#include "lists/check/questions.h"
#include "support.h"

#include <fi/json.h>
#include <fi/stream.h>

#include <stdlib.h>
#include <string.h>

static void check_reads_back(fi_arena *arena, const fi_report *report, fi_form form)
{
    fi_buffer out = {0};
    fi_list_write(&out, report->list, form, FI_ENGLISH);
    const fi_list *read =
        fi_list_parse(arena, report->list->set,
                      &(fi_list_source){.file = "again", .text = fi_buffer_slice(&out)});
    fi_report again = fi_validate(arena, read, report->format, NULL);
    /* Which doubt a verdict rests on is not written, so a doubted list may only turn undecided.
     * So may one of reserves alone, since a heading over every card is doubted. */
    const bool stays_in_doubt =
        again.verdict == FI_UNDECIDED &&
        (report->list->question_count || !fi_list_size(report->list, FI_MAIN));
    if ((again.verdict != report->verdict && !stays_in_doubt) ||
        strcmp(again.fingerprint.digits, report->fingerprint.digits) != 0 ||
        strcmp(again.reserves_fingerprint.digits, report->reserves_fingerprint.digits) != 0)
        abort();
    fi_buffer_release(&out);
}

void fuzz(fi_context *context, const fi_format *practice, fi_slice input)
{
    fi_stream stream = {0};
    fi_stream_open_bytes(&stream, "input", input);
    for (fi_list_source source; fi_stream_next(&stream, &source);) {
        fi_list *list = fi_list_parse(&context->arena, practice->set, &source);
        list->format = practice;
        fi_list_weigh_questions(list, &context->arena);
        fi_report report = fi_validate(&context->arena, list, practice, NULL);
        json_decref(fi_json_report(&report));
        for (fi_form form = FI_FORM_TEXT;
             report.verdict != FI_UNREADABLE && form < FI_FORM_CANONICAL; form++)
            check_reads_back(&context->arena, &report, form);
    }
    fi_stream_release(&stream);
}
