/* Whether a list is the one that was registered. */
#include "base/core/advice.h"
#include "base/core/language.h"
#include "base/text/text.h"
#include "cards/sets/design.h"
#include "lists/check/checks.h"

#include <string.h>

enum { MOST_SPELLINGS = 4096 };

/* A former name that another card has since taken proves nothing. */
static const fi_card *under_former_name(const fi_checker *checker, fi_arena *scratch,
                                        const fi_card *card, size_t which)
{
    fi_slice name = fi_slice_of(card->former_names.items[which]);
    return fi_cardset_find(checker->set, scratch, name) == card ? fi_card_unlisted(scratch, name)
                                                                : card;
}

/* Each renamed card takes one digit of `spelling`, which picks one of its names. False once the
 * number is past the last spelling. */
static bool fingerprint_as_spelt(const fi_checker *checker, fi_tally zone, size_t spelling,
                                 fi_fingerprint *result)
{
    fi_arena scratch = {0};
    fi_stack *stacks = FI_NEW(&scratch, fi_stack, zone.count);
    for (size_t i = 0; i < zone.count; i++) {
        stacks[i] = zone.items[i];
        size_t names = stacks[i].card->former_names.count + 1;
        if (spelling % names)
            stacks[i].card =
                under_former_name(checker, &scratch, stacks[i].card, spelling % names - 1);
        spelling /= names;
    }
    zone.items = stacks;
    fi_tally_settle(&zone);
    *result = fi_tally_fingerprint(&zone);
    fi_arena_release(&scratch);
    return !spelling;
}

static bool was_registered_before_a_renaming(const fi_checker *checker, const fi_tally *zone,
                                             const char *expected)
{
    fi_fingerprint former;
    for (size_t spelling = 1;
         spelling < MOST_SPELLINGS && fingerprint_as_spelt(checker, *zone, spelling, &former);
         spelling++)
        if (!strcmp(expected, former.digits))
            return true;
    return false;
}

static void check_zone(const fi_checker *checker, const fi_tally *zone, const char *expected)
{
    const fi_report *report = checker->report;
    const bool is_main = zone == &report->main;
    const char *digits = is_main ? report->fingerprint.digits : report->reserves_fingerprint.digits;
    if (!strcmp(expected, digits))
        return;
    if (was_registered_before_a_renaming(checker, zone, expected)) {
        fi_check_report(checker, FI_NOTE, FI_RENAMED_CARD, NULL, 0,
                        _("these are the cards that were registered as %s, before one was renamed"),
                        expected);
        return;
    }
    /* An unknown name may be another spelling of the registered card. */
    bool open = false;
    for (size_t i = 0; i < zone->count; i++)
        open |= !fi_card_is_listed(zone->items[i].card) && !checker->set->complete &&
                !checker->format->trusts_unknown_cards;
    fi_check_report(checker, open ? FI_DOUBT : FI_ERROR, FI_FINGERPRINT_MISMATCH, NULL, 0,
                    is_main ? _("the fingerprint is %s, but %s was registered")
                            : _("the reserves' fingerprint is %s, but %s was registered"),
                    digits, expected)
        ->remedy = open ? fi_advise_on_gap(checker->set, FI_ADVICE_SYNC_AND_CHECK)
                        : fi_advise(FI_ADVICE_SEE_DIFFERENCE);
}

void fi_check_registration(const fi_checker *checker, const char *expected)
{
    const fi_names digits =
        expected ? fi_names_split(checker->arena, expected, ':') : (fi_names){0};
    if (digits.count)
        check_zone(checker, &checker->report->main, digits.items[0]);
    if (digits.count > 1)
        check_zone(checker, &checker->report->reserves, digits.items[1]);
}
