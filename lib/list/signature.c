/* The words below the list in an e-mail. */
#include "list/typed.h"

#include <string.h>

static bool opens_with_a_closing(const char *slug)
{
    static const char *const closings[] = {
        "thanks",       "thank-you",     "many-thanks", "cheers",    "regards",      "best",
        "kind-regards", "sincerely",     "good-luck",   "see-you",   "sent-from",    "get-outlook",
        "merci",        "cordialement",  "amicalement", "a-bientot", "bonne-chance", "all-the-best",
        "envoye-de",    "envoye-depuis", "bisous",      "bises"};
    for (size_t i = 0; i < FI_COUNT(closings); i++) {
        fi_slice rest = fi_slice_of(slug);
        if (fi_slice_skip(&rest, closings[i]) && (!rest.length || rest.data[0] == '-'))
            return true;
    }
    return false;
}

static bool looks_like_a_card(const fi_list_reader *reader, fi_slice line)
{
    fi_slice_skip(&line, "SB:");
    fi_card_line card = fi_card_line_read(reader->set, reader->arena, fi_slice_trim(line));
    /* A phone number is no count of one digit before a word. */
    return card.match.card || (card.count.length == 1 && !card.count_is_bare &&
                               !fi_slice_starts_with_any(card.name, FI_DIGITS));
}

static const fi_card *card_mentioned(const fi_cardset *set, fi_slice line)
{
    enum { MOST_WORDS = 4 };
    fi_arena scratch = {0};
    fi_names words = fi_names_split(&scratch, fi_text_slug(&scratch, line), '-');
    const fi_card *card = NULL;
    for (size_t first = 0; !card && first < words.count; first++)
        for (size_t count = MOST_WORDS; !card && count; count--)
            if (first + count <= words.count)
                card = fi_cardset_find(set, &scratch,
                                       fi_slice_of(fi_names_join(
                                           &(fi_names){words.items + first, count}, &scratch, "")));
    fi_arena_release(&scratch);
    return card;
}

static bool may_hold_a_card(const fi_list_reader *reader, fi_slice rest)
{
    for (fi_slice line; fi_slice_next(&rest, '\n', &line);)
        if (fi_typed_may_be_a_card(reader, line))
            return true;
    return false;
}

/* A few words set apart at the end of an e-mail are the sender's name or farewell. Only a complete
 * set can tell that they are no card. */
static bool is_sign_off(const text_reader *text, fi_slice raw)
{
    enum { LONGEST_REST = 200 };
    const fi_list_reader *reader = text->reader;
    if (!text->is_mail || !reader->set->complete || reader->uncounted ||
        text->blank_below_cards != reader->line - 1 || raw.length > FI_LONGEST_COURTESY ||
        text->rest.length > LONGEST_REST || fi_slice_has_any(raw, FI_DIGITS "#/:;|\t<\"~"))
        return false;
    fi_slice line = fi_line_normalise(reader->arena, raw);
    return *fi_text_key(reader->arena, line) &&
           fi_heading_read(reader->set, line).kind == FI_NO_HEADING &&
           !card_mentioned(reader->set, line) && !may_hold_a_card(reader, text->rest) &&
           !fi_cardset_suggest(reader->set, reader->arena, fi_arena_copy(reader->arena, line));
}

static bool is_closing(const text_reader *text, fi_slice raw)
{
    const fi_list_reader *reader = text->reader;
    if (fi_slice_is(raw, "-- ") || fi_typed_attribution_length(text, raw))
        return true;
    if (raw.length > FI_LONGEST_COURTESY || fi_slice_has_any(raw, FI_DIGITS "#/"))
        return false;
    /* Where cards go without counts, "Best Offer" may be one that the set lacks. */
    bool is_no_card = reader->counted > reader->uncounted || fi_slice_has_any(raw, ",!");
    return is_no_card && opens_with_a_closing(fi_text_slug(reader->arena, raw)) &&
           !fi_cardset_find(reader->set, reader->arena, raw);
}

static void warn_of_mention(fi_list_reader *reader, fi_slice line)
{
    enum { LONGEST_SEARCHED = 400 };
    const fi_card *card = card_mentioned(reader->set, fi_slice_part(line, 0, LONGEST_SEARCHED));
    if (card)
        fi_findings_add(&reader->list->findings, reader->arena, FI_WARNING, FI_IGNORED_TEXT,
                        reader->line, "\"%s\" names the card \"%s\", but plays no part",
                        fi_reader_quote(reader, line), card->name[FI_ENGLISH])
            ->remedy = "if it asks for a change, make that in the list";
}

/* A signature's "Name:" is not the list's, but these can mean nothing else. */
static bool fills_a_gap(const fi_list_reader *reader, fi_slice line)
{
    fi_slice words;
    if (!fi_slice_has_any(line, ":") || !fi_slice_next(&line, ':', &words))
        return false;
    fi_label label = fi_label_of(fi_text_key(reader->arena, words));
    return label > FI_LABEL_NAME && label < FI_LABEL_OTHER && !*fi_reader_field(reader, label);
}

static void read_below(text_reader *text, fi_slice closing)
{
    fi_list_reader *reader = text->reader;
    bool is_earlier_message = fi_typed_attribution_length(text, closing);
    reader->list->unkept = "signature";
    warn_of_mention(reader, fi_line_normalise(reader->arena, closing));
    for (fi_slice line;
         !fi_reader_gives_up(reader, 0) && fi_slice_next(&text->rest, '\n', &line);) {
        reader->line++;
        if (fi_slice_starts_with_any(line, ">")) /* an earlier message */
            continue;
        is_earlier_message = is_earlier_message || fi_typed_attribution_length(text, line);
        line = fi_line_unbullet(fi_line_normalise(reader->arena, line));
        if (looks_like_a_card(reader, line))
            fi_reader_refuse(reader, FI_BAD_LINE, line,
                             "looks like a card, but stands below the signature",
                             "move it up, or take it out");
        else if (is_earlier_message || !fills_a_gap(reader, line) ||
                 !fi_typed_read_label(text, line))
            warn_of_mention(reader, line);
    }
}

bool fi_typed_read_signature(text_reader *text, fi_slice raw)
{
    fi_list_reader *reader = text->reader;
    fi_findings *findings = &reader->list->findings;
    if (is_closing(text, raw))
        fi_findings_add(findings, reader->arena, FI_NOTE, FI_IGNORED_TEXT, reader->line,
                        "a signature starts here, and plays no part");
    else if (is_sign_off(text, raw))
        fi_findings_add(findings, reader->arena, FI_WARNING, FI_IGNORED_TEXT, reader->line,
                        "\"%s\" is no card, and is taken for the start of a signature",
                        fi_reader_quote(reader, raw))
            ->remedy = "if it is meant as a card, give its count and check its name";
    else
        return false;
    read_below(text, raw);
    return true;
}
