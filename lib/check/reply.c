#include "check/reply.h"

#include "list/details.h"

#include <fi/file.h>

#include <string.h>

enum { MOST_FINDINGS = 30, MOST_LINES = 200 };

void fi_reply_write_opening(fi_buffer *out, const char *player, const char *address,
                            fi_verdict worst)
{
    static const char *const subjects[] = {[FI_LEGAL] = "Your list is legal",
                                           [FI_UNDECIDED] = "A question about your list",
                                           [FI_ILLEGAL] = "Your list needs a change",
                                           [FI_UNREADABLE] = "Your list could not be read"};
    const bool is_named = player && !strchr(player, '@');
    if (address)
        fi_buffer_print(out, "To: %s\n", address);
    fi_buffer_print(out, "Subject: %s\n\nHello%s%s,\n", subjects[worst], is_named ? " " : "",
                    is_named ? player : "");
}

/* A remedy that names a command, or that is to ask the sender, is the organiser's. */
static const char *remedy_for_player(const fi_finding *finding)
{
    return !finding->remedy || strstr(finding->remedy, "fi-") ||
                   !strncmp(finding->remedy, "ask ", 4)
               ? NULL
               : finding->remedy;
}

static void write_findings(fi_buffer *out, const fi_findings *findings, const char *title,
                           fi_severity lightest, fi_severity gravest)
{
    size_t written = 0;
    for (size_t i = 0; i < findings->count; i++) {
        const fi_finding *finding = &findings->items[i];
        const char *remedy = remedy_for_player(finding);
        if (finding->severity < lightest || finding->severity > gravest ||
            written++ >= MOST_FINDINGS)
            continue;
        fi_buffer_print(out, "%s- ", written == 1 ? title : "");
        /* Its message names a file of the organiser's. */
        if (finding->code == FI_SAME_PLAYER)
            fi_buffer_text(out,
                           "we have more than one list from you; please say which one counts\n");
        else
            fi_buffer_print(out, "%s%s%s\n", finding->message, remedy ? "; " : "",
                            remedy ? remedy : "");
    }
    if (written > MOST_FINDINGS)
        fi_buffer_print(out, "- and %zu more\n", written - MOST_FINDINGS);
}

static void write_cards(fi_buffer *out, const char *title, const fi_tally *cards,
                        const fi_fingerprint *fingerprint)
{
    if (!cards->count)
        return;
    fi_buffer_print(out, "\n%s: %ld card%s, fingerprint %s\n", title, cards->size,
                    fi_plural(cards->size), fingerprint->digits);
    for (size_t i = 0; i < cards->count && i < MOST_LINES; i++)
        fi_buffer_print(out, "  %ld %s\n", cards->items[i].count,
                        cards->items[i].card->name[FI_ENGLISH]);
    if (cards->count > MOST_LINES)
        fi_buffer_print(out, "  and %zu more names\n", cards->count - MOST_LINES);
}

void fi_reply_write_report(fi_buffer *out, const fi_report *report)
{
    static const char *const verdicts[] = {[FI_LEGAL] = "is legal in",
                                           [FI_UNDECIDED] = "cannot be judged yet in",
                                           [FI_ILLEGAL] = "is not legal in"};
    const char *name = report->list->name;
    fi_buffer_print(out, "\nYour list%s%s%s ", name ? " \"" : "", name ? name : "",
                    name ? "\"" : "");
    if (report->verdict == FI_UNREADABLE)
        fi_buffer_text(out, "could not be read.\n");
    else
        fi_buffer_print(out, "%s the %s format.\n", verdicts[report->verdict],
                        report->format->name);
    write_findings(out, &report->findings, "\nPlease mend this, and send it again:\n", FI_ERROR,
                   FI_FAULT);
    write_findings(out, &report->findings, "\nThis is still open:\n", FI_DOUBT, FI_DOUBT);
    write_findings(out, &report->findings, "\nPlease have a look at this:\n", FI_WARNING,
                   FI_WARNING);
    if (report->verdict == FI_UNREADABLE)
        return;
    fi_buffer_text(out, "\nThis is what we read. Please tell us if it is not what you meant.\n");
    write_cards(out, "Arsenal", &report->main, &report->fingerprint);
    write_cards(out, "Reserves", &report->reserves, &report->reserves_fingerprint);
}
