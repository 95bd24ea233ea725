#include "lists/check/reply.h"

#include "base/core/file.h"
#include "base/core/finding_words.h"
#include "base/core/language.h"

#include <string.h>

enum { MOST_FINDINGS = 30, MOST_LINES = 200 };

static const char *const subjects[] = {[FI_LEGAL] = N_("Your list is legal"),
                                       [FI_UNDECIDED] = N_("A question about your list"),
                                       [FI_ILLEGAL] = N_("Your list needs a change"),
                                       [FI_UNREADABLE] = N_("Your list could not be read")};

bool fi_is_reply(fi_slice start)
{
    const fi_language spoken = fi_spoken();
    fi_slice line = {0};
    bool is_ours = false;
    if (fi_slice_next(&start, '\n', &line) && fi_slice_skip(&line, "To: "))
        fi_slice_next(&start, '\n', &line);
    if (!fi_slice_skip(&line, "Subject: "))
        return false;
    for (size_t i = 0; i < FI_LANGUAGES * FI_COUNT(subjects); i++) {
        fi_speak((fi_language)(i % FI_LANGUAGES));
        is_ours |= fi_slice_is(line, _(subjects[i / FI_LANGUAGES]));
    }
    fi_speak(spoken);
    return is_ours;
}

void fi_reply_write_opening(fi_buffer *out, const char *player, const char *address,
                            fi_verdict worst)
{
    const bool is_named = player && !strchr(player, '@');
    if (address)
        fi_buffer_print(out, "To: %s\n", address);
    fi_buffer_print(out, "Subject: %s\n\n", _(subjects[worst]));
    if (is_named)
        fi_buffer_print(out, _("Hello %s,\n"), player);
    else
        fi_buffer_text(out, _("Hello,\n"));
}

/* A remedy that names a command, or that is to ask the sender, is the organiser's. */
static const char *remedy_for_player(const fi_finding *finding)
{
    return !finding->remedy || strstr(finding->remedy, "fi-") ||
                   finding->code == FI_DOUBTFUL_READING
               ? NULL
               : finding->remedy;
}

static void write_findings(fi_buffer *out, const fi_findings *findings, const char *title,
                           fi_severity lightest, fi_severity gravest, bool is_latest)
{
    size_t written = 0;
    for (size_t i = 0; i < findings->count; i++) {
        const fi_finding *finding = &findings->items[i];
        fi_finding told = *finding;
        told.remedy = remedy_for_player(finding);
        if ((is_latest && finding->code == FI_SAME_PLAYER) || finding->severity < lightest ||
            finding->severity > gravest || written++ >= MOST_FINDINGS)
            continue;
        fi_buffer_print(out, "%s- ", written == 1 ? title : "");
        /* Its message names a file of the organiser's. */
        if (finding->code == FI_SAME_PLAYER)
            fi_buffer_text(out,
                           _("we have more than one list from you; please say which one counts"));
        else
            fi_finding_write(out, &told);
        fi_buffer_byte(out, '\n');
    }
    if (written > MOST_FINDINGS)
        fi_buffer_print(out, P_("- and %zu more\n", "- and %zu more\n", written - MOST_FINDINGS),
                        written - MOST_FINDINGS);
}

static void write_cards(fi_buffer *out, const char *title, const fi_tally *cards,
                        const fi_fingerprint *fingerprint)
{
    if (!cards->count)
        return;
    fi_buffer_print(
        out,
        P_("\n%s: %ld card, fingerprint %s\n", "\n%s: %ld cards, fingerprint %s\n", cards->size),
        title, cards->size, fingerprint->digits);
    for (size_t i = 0; i < cards->count && i < MOST_LINES; i++)
        fi_buffer_print(out, "  %ld %s\n", cards->items[i].count,
                        fi_spoken_text(cards->items[i].card->name));
    if (cards->count > MOST_LINES)
        fi_buffer_print(
            out, P_("  and %zu more names\n", "  and %zu more names\n", cards->count - MOST_LINES),
            cards->count - MOST_LINES);
}

static void write_verdict(fi_buffer *out, const char *list, const fi_report *report)
{
    const char *format = report->format->name;
    if (report->verdict == FI_LEGAL)
        fi_buffer_print(out, _("\n%s is legal in the %s format.\n"), list, format);
    else if (report->verdict == FI_UNDECIDED)
        fi_buffer_print(out, _("\n%s cannot be judged yet in the %s format.\n"), list, format);
    else if (report->verdict == FI_ILLEGAL)
        fi_buffer_print(out, _("\n%s is not legal in the %s format.\n"), list, format);
    else
        fi_buffer_print(out, _("\n%s could not be read.\n"), list);
}

void fi_reply_write_report(fi_buffer *out, const fi_report *report, bool is_latest)
{
    const char *name = report->list->name;
    fi_arena arena = {0};
    write_verdict(out, name ? fi_arena_print(&arena, _("Your list \"%s\""), name) : _("Your list"),
                  report);
    fi_arena_release(&arena);
    write_findings(out, &report->findings, _("\nPlease mend this, and send it again:\n"), FI_ERROR,
                   FI_FAULT, is_latest);
    write_findings(out, &report->findings, _("\nThis is still open:\n"), FI_DOUBT, FI_DOUBT,
                   is_latest);
    write_findings(out, &report->findings, _("\nPlease have a look at this:\n"), FI_WARNING,
                   FI_WARNING, is_latest);
    if (report->verdict == FI_UNREADABLE)
        return;
    fi_buffer_text(out, _("\nThis is what we read. Please tell us if it is not what you meant.\n"));
    write_cards(out, _("Arsenal"), &report->main, &report->fingerprint);
    write_cards(out, _("Reserves"), &report->reserves, &report->reserves_fingerprint);
}
