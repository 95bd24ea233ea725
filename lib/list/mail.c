/* The words above the list in an e-mail. */
#include "list/typed.h"

#include <string.h>

bool fi_typed_is_greeting(const fi_list_reader *reader, fi_slice line)
{
    char *words = fi_text_slug(reader->arena, fi_slice_part(line, 0, FI_LONGEST_COURTESY));
    words[strcspn(words, "-")] = '\0';
    return !reader->list->count && fi_is_one_of(words, "hi hello hey dear bonjour bonsoir salut") &&
           !fi_slice_has_any(line, FI_DIGITS);
}

static bool ends_in_wrote(fi_slice line)
{
    if (fi_slice_is(line, "wrote:") || fi_slice_chop(&line, " wrote:"))
        return true;
    return (fi_slice_chop(&line, "écrit :") || fi_slice_chop(&line, "écrit\u00A0:")) &&
           (!line.length || fi_slice_is(line, "a ") || fi_slice_chop(&line, " a "));
}

int fi_typed_attribution_length(const text_reader *text, fi_slice raw)
{
    fi_slice line = fi_slice_trim(raw), start = line, rest = text->rest, next = {0};
    int length = ends_in_wrote(line) || fi_slice_skip(&start, "-----Original Message");
    if (!length && (fi_slice_skip(&start, "On ") || fi_slice_skip(&start, "Le ")) &&
        fi_slice_has_any(line, "@<") && fi_slice_next(&rest, '\n', &next) &&
        ends_in_wrote(fi_slice_trim(next)))
        length = 2;
    /* "2 Pod  # as Ann wrote:" is a card, and "# Ann wrote:" a comment. */
    return length && fi_line_find_comment(raw, 0, false) == raw.length &&
                   !fi_card_line_read(text->reader->set, text->reader->arena,
                                      fi_line_unbullet(line))
                        .count_leads
               ? length
               : 0;
}

bool fi_typed_may_be_a_card(const fi_list_reader *reader, fi_slice raw)
{
    fi_slice line = fi_line_unbullet(fi_line_normalise(reader->arena, raw));
    fi_card_line card = fi_card_line_read(reader->set, reader->arena, line);
    return card.match.card ||
           (card.count.length && !fi_slice_starts_with_any(card.name, FI_DIGITS));
}

/* The message that a reply quotes above itself. One with a card may be the list, and is left. */
static bool skip_quotation(text_reader *text, fi_slice raw)
{
    enum { MOST_LINES = 200 };
    fi_list_reader *reader = text->reader;
    int opening = fi_typed_attribution_length(text, raw), lines = 0;
    fi_slice rest = text->rest, after = rest;
    for (fi_slice line; opening && fi_slice_next(&after, '\n', &line); rest = after, lines++) {
        line = fi_line_normalise(reader->arena, line);
        if (lines + 1 >= opening && line.length && line.data[0] != '>')
            break;
        if (lines == MOST_LINES || fi_typed_may_be_a_card(reader, line))
            return false;
    }
    if (!opening || !rest.length)
        return false;
    fi_findings_add(&reader->list->findings, reader->arena, FI_NOTE, FI_IGNORED_TEXT, reader->line,
                    "a quoted message starts here, and plays no part");
    reader->list->unkept = "quoted message";
    reader->line += lines;
    text->rest = rest;
    text->is_mail = true;
    return true;
}

/* Whether the body, below the first blank line, has "=C3" or a line that ends in "=". */
static bool has_escapes(fi_slice rest)
{
    bool in_body = false;
    for (fi_slice line; fi_slice_next(&rest, '\n', &line); in_body |= !line.length)
        for (size_t i = 0; in_body && i < line.length; i++)
            if (line.data[i] == '=' &&
                (i + 1 == line.length ||
                 fi_slice_starts_with_any(fi_slice_after(line, i + 1), FI_DIGITS "ABCDEF")))
                return true;
    return false;
}

/* Read as they stand, "D=C3=A9j=C3=A0 Vu" and its like would be unknown cards. */
static bool refuse_encoded(text_reader *text, fi_slice raw)
{
    fi_list_reader *reader = text->reader;
    fi_slice key =
        fi_slice_of(fi_slice_starts_with_any(raw, "Cc") ? fi_text_key(reader->arena, raw) : "");
    if (text->is_unencoded || !fi_slice_skip(&key, "contenttransferencoding"))
        return false;
    if (fi_slice_is(key, "quotedprintable"))
        text->is_unencoded = !has_escapes(text->rest);
    else if (!fi_slice_is(key, "base64"))
        return false;
    if (text->is_unencoded)
        return false;
    fi_reader_refuse(reader, FI_BAD_FILE, raw, "says that this e-mail is still encoded",
                     "open it in a mail program, and save its text or its attachment");
    text->rest.length = 0;
    return true;
}

bool fi_typed_read_preamble(text_reader *text, fi_slice raw)
{
    return refuse_encoded(text, raw) || (!text->started && skip_quotation(text, raw));
}
