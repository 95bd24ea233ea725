/* The words around a list in an e-mail. */
#include "list/typed.h"

#include <string.h>

enum { LONGEST_COURTESY = 40 };

bool fi_typed_is_greeting(const fi_list_reader *reader, fi_slice line)
{
    char *words = fi_text_slug(reader->arena, fi_slice_part(line, 0, LONGEST_COURTESY));
    words[strcspn(words, "-")] = '\0';
    return !reader->list->count && fi_is_one_of(words, "hi hello hey dear bonjour bonsoir salut") &&
           !fi_slice_has_any(line, FI_DIGITS);
}

static bool opens_a_quotation(fi_slice line)
{
    return fi_slice_chop(&line, " wrote:") || fi_slice_chop(&line, "a écrit :") ||
           fi_slice_chop(&line, "a écrit\u00A0:") || fi_slice_skip(&line, "-----Original Message");
}

static bool opens_with_a_closing(const char *slug)
{
    static const char *const closings[] = {
        "thanks",       "thank-you",    "many-thanks", "cheers",    "regards",     "best",
        "kind-regards", "sincerely",    "good-luck",   "see-you",   "sent-from",   "get-outlook",
        "merci",        "cordialement", "amicalement", "a-bientot", "bonne-chance"};
    for (size_t i = 0; i < FI_COUNT(closings); i++) {
        fi_slice rest = fi_slice_of(slug);
        if (fi_slice_skip(&rest, closings[i]) && (!rest.length || rest.data[0] == '-'))
            return true;
    }
    return false;
}

bool fi_typed_is_closing(const fi_list_reader *reader, fi_slice raw)
{
    if (!reader->list->count)
        return false;
    if (fi_slice_is(raw, "-- "))
        return true;
    /* "2 Pod  # as Ann wrote:" is a card, and "# Ann wrote:" a comment. */
    if (opens_a_quotation(fi_slice_trim(raw)))
        return fi_line_find_comment(raw, 0, false) == raw.length &&
               !fi_card_line_read(reader->set, reader->arena, fi_line_unbullet(fi_slice_trim(raw)))
                    .count_leads;
    if (raw.length > LONGEST_COURTESY || fi_slice_has_any(raw, FI_DIGITS "#/"))
        return false;
    /* Where cards go without counts, "Best Offer" may be one that the set lacks. */
    bool is_no_card = reader->counted > reader->uncounted || fi_slice_has_any(raw, ",!");
    return is_no_card && opens_with_a_closing(fi_text_slug(reader->arena, raw)) &&
           !fi_cardset_find(reader->set, reader->arena, raw);
}

void fi_typed_read_signature(fi_list_reader *reader, fi_slice rest)
{
    fi_findings_add(&reader->list->findings, reader->arena, FI_NOTE, FI_IGNORED_TEXT, reader->line,
                    "a signature starts here, and plays no part");
    reader->list->unkept = "signature";
    for (fi_slice line; !fi_reader_gives_up(reader, 0) && fi_slice_next(&rest, '\n', &line);) {
        reader->line++;
        if (fi_slice_starts_with_any(line, ">")) /* an earlier message */
            continue;
        line = fi_line_unbullet(fi_line_normalise(reader->arena, line));
        fi_slice_skip(&line, "SB:");
        fi_card_line card = fi_card_line_read(reader->set, reader->arena, fi_slice_trim(line));
        /* A phone number is no count of one digit before a word. */
        if (card.match.card || (card.count.length == 1 && !card.count_is_bare &&
                                !fi_slice_starts_with_any(card.name, FI_DIGITS)))
            fi_reader_refuse(reader, FI_BAD_LINE, line,
                             "looks like a card, but stands below the signature",
                             "move it up, or take it out");
    }
}
