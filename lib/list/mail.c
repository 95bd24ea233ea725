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

static bool ends_in_wrote(fi_slice line)
{
    return fi_slice_chop(&line, " wrote:") || fi_slice_is(line, "wrote:") ||
           fi_slice_chop(&line, "écrit :") || fi_slice_chop(&line, "écrit\u00A0:");
}

/* The lines that "On Monday, Ann wrote:" takes from `raw` on, since it may be wrapped; or 0. */
static int attribution_length(const text_reader *text, fi_slice raw)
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

/* Under the counted cards of an e-mail, a few words set apart are the sender's name or farewell. */
static bool is_sign_off(const text_reader *text, fi_slice raw)
{
    enum { MOST_SEARCHES = 100 };
    const fi_list_reader *reader = text->reader;
    fi_slice line = fi_line_normalise(reader->arena, raw);
    return text->is_mail && text->stray_count < MOST_SEARCHES &&
           text->last_blank_line == reader->line - 1 && !reader->uncounted &&
           *fi_text_key(reader->arena, line) && !fi_slice_has_any(line, ":;|\t<") &&
           fi_heading_read(reader->set, line).kind == FI_NO_HEADING &&
           !fi_cardset_suggest(reader->set, reader->arena, fi_arena_copy(reader->arena, line));
}

static bool is_closing(const text_reader *text, fi_slice raw)
{
    const fi_list_reader *reader = text->reader;
    if (fi_slice_is(raw, "-- ") || attribution_length(text, raw))
        return true;
    if (raw.length > LONGEST_COURTESY || fi_slice_has_any(raw, FI_DIGITS "#/"))
        return false;
    /* Where cards go without counts, "Best Offer" may be one that the set lacks. */
    bool is_no_card = reader->counted > reader->uncounted || fi_slice_has_any(raw, ",!");
    return is_no_card &&
           (opens_with_a_closing(fi_text_slug(reader->arena, raw)) || is_sign_off(text, raw)) &&
           !fi_cardset_find(reader->set, reader->arena, raw);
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
static bool is_binding_label(const fi_list_reader *reader, fi_slice line)
{
    fi_slice words;
    if (!fi_slice_has_any(line, ":") || !fi_slice_next(&line, ':', &words))
        return false;
    fi_label label = fi_label_of(fi_text_key(reader->arena, words));
    return label == FI_LABEL_FORMAT || label == FI_LABEL_SIDE || label == FI_LABEL_PLAYER;
}

static void read_signature(text_reader *text, fi_slice closing)
{
    fi_list_reader *reader = text->reader;
    fi_findings_add(&reader->list->findings, reader->arena, FI_NOTE, FI_IGNORED_TEXT, reader->line,
                    "a signature starts here, and plays no part");
    reader->list->unkept = "signature";
    warn_of_mention(reader, fi_line_normalise(reader->arena, closing));
    for (fi_slice line;
         !fi_reader_gives_up(reader, 0) && fi_slice_next(&text->rest, '\n', &line);) {
        reader->line++;
        if (fi_slice_starts_with_any(line, ">")) /* an earlier message */
            continue;
        line = fi_line_unbullet(fi_line_normalise(reader->arena, line));
        if (looks_like_a_card(reader, line))
            fi_reader_refuse(reader, FI_BAD_LINE, line,
                             "looks like a card, but stands below the signature",
                             "move it up, or take it out");
        else if (!is_binding_label(reader, line) || !fi_typed_read_label(text, line))
            warn_of_mention(reader, line);
    }
}

/* The message that a reply quotes above itself. One with a card may be the list, and is left. */
static bool skip_quotation(text_reader *text, fi_slice raw)
{
    enum { MOST_LINES = 200 };
    fi_list_reader *reader = text->reader;
    int opening = attribution_length(text, raw), lines = 0;
    fi_slice rest = text->rest, after = rest;
    for (fi_slice line; opening && fi_slice_next(&after, '\n', &line); rest = after, lines++) {
        line = fi_line_normalise(reader->arena, line);
        if (lines + 1 >= opening && line.length && line.data[0] != '>')
            break;
        if (lines == MOST_LINES || looks_like_a_card(reader, fi_line_unbullet(line)))
            return false;
    }
    if (!opening)
        return false;
    fi_findings_add(&reader->list->findings, reader->arena, FI_NOTE, FI_IGNORED_TEXT, reader->line,
                    "a quoted message starts here, and plays no part");
    reader->list->unkept = "quoted message";
    reader->line += lines;
    text->rest = rest;
    text->is_mail = true;
    return true;
}

/* Read as they stand, "D=C3=A9j=C3=A0 Vu" and its like would be unknown cards. */
static bool refuse_encoded(text_reader *text, fi_slice raw)
{
    fi_list_reader *reader = text->reader;
    if (!fi_slice_starts_with_any(raw, "Cc"))
        return false;
    const char *key = fi_text_key(reader->arena, raw);
    if (strcmp(key, "contenttransferencodingbase64") != 0 &&
        (strcmp(key, "contenttransferencodingquotedprintable") != 0 ||
         !memchr(text->rest.data, '=', text->rest.length)))
        return false;
    fi_reader_refuse(reader, FI_BAD_FILE, raw, "says that this e-mail is still encoded",
                     "open it in a mail program, and save its text or its attachment");
    text->rest.length = 0;
    return true;
}

bool fi_typed_read_mail_part(text_reader *text, fi_slice raw)
{
    if (!text->reader->list->count)
        return refuse_encoded(text, raw) || (!text->started && skip_quotation(text, raw));
    if (!is_closing(text, raw))
        return false;
    read_signature(text, raw);
    return true;
}
