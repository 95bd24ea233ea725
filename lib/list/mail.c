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

bool fi_typed_is_closing(const fi_list_reader *reader, fi_slice raw)
{
    if (!reader->list->count || raw.length > LONGEST_COURTESY)
        return false;
    const char *key = fi_text_key(reader->arena, raw);
    return fi_slice_is(raw, "-- ") ||
           (fi_is_one_of(key, "thanks thankyou manythanks cheers regards bestregards kindregards "
                              "sincerely merci mercibeaucoup "
                              "cordialement amicalement sentfrommyiphone sentfrommyphone") &&
            !fi_cardset_find(reader->set, reader->arena, raw));
}

void fi_typed_read_signature(fi_list_reader *reader, fi_slice rest)
{
    fi_findings_add(&reader->list->findings, reader->arena, FI_NOTE, FI_IGNORED_TEXT, reader->line,
                    "a signature starts here, and plays no part");
    reader->list->unkept = "signature";
    for (fi_slice line; fi_slice_next(&rest, '\n', &line);) {
        reader->line++;
        line = fi_line_unbullet(fi_line_normalise(reader->arena, line));
        fi_slice_skip(&line, "SB:");
        fi_card_line card = fi_card_line_read(reader->set, reader->arena, fi_slice_trim(line));
        /* A phone number or an address is no count of one digit before a word. */
        if (card.match.card || (card.count.length == 1 && !card.count_is_bare &&
                                !fi_slice_has_any(card.name, FI_DIGITS ",")))
            fi_reader_refuse(reader, FI_BAD_LINE, line,
                             "looks like a card, but stands below the signature",
                             "move it up, or take it out");
    }
}
