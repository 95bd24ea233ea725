/* The one check on the pieces that no reader used. A piece is a suspect if it names a card, holds a
 * zone's word or is near a header's label. Once the whole list is known, each suspect becomes a
 * warning, with the readings that would take it into account. */
#include "base/language.h"
#include "read/reader.h"

#include <string.h>

enum { MOST_DOUBTS = 100, MOST_MENTIONS = 16, FEW_WORDS = 5, LONGEST_SEARCHED = 2000 };

#define NO_ZONE ((fi_zone)(FI_UNCOUNTED + 1))

typedef struct fi_suspect {
    fi_leftover kind;
    const char *text;
    int line;
    fi_zone zone; /* in force where it stands */
    fi_entry beside;
    fi_mention mentions[MOST_MENTIONS];
    size_t mention_count;
    fi_zone named_zone; /* or NO_ZONE */
    const char *label, *value;
    bool has_count, asks_for_change;
} suspect;

fi_question *fi_reader_doubt(fi_list_reader *reader, fi_code code, const char *remedy,
                             const char *pattern, ...)
{
    fi_list_details *details = reader->details;
    if (details->question_count > MOST_DOUBTS) {
        /* The last doubt stands for all the others, so the caller fills in a spare. */
        details->questions[MOST_DOUBTS].is_open = true;
        details->questions[MOST_DOUBTS].is_harmless = false;
        return FI_NEW(&reader->scratch, fi_question, 1);
    }
    va_list values, again;
    va_start(values, pattern);
    va_copy(again, values);
    fi_question *doubt = &FI_PUSH(reader->arena, details->questions, details->question_count);
    *doubt = (fi_question){fi_arena_vprint(reader->arena, pattern, values),
                           fi_arena_vprint(reader->arena, _(pattern), again), .line = reader->line};
    FI_PUSH(reader->arena, doubt->answers, doubt->answer_count) = (fi_answer){.text = "as read"};
    va_end(again);
    va_end(values);
    fi_reader_report(reader, FI_WARNING, code, "%s", doubt->spoken)->remedy = remedy;
    return doubt;
}

void fi_doubt_move(fi_question *doubt, fi_arena *arena, const fi_entry *entry, fi_zone zone,
                   long copies)
{
    bool gains = zone == FI_MAIN && (entry->zone != FI_MAIN || copies > entry->count);
    fi_shifts *shifts = gains ? &doubt->more : &doubt->fewer;
    if (entry->zone != FI_UNCOUNTED)
        FI_PUSH(arena, shifts->items, shifts->count) =
            (fi_shift){entry->card, entry->zone, -entry->count};
    if (zone != FI_UNCOUNTED)
        FI_PUSH(arena, shifts->items, shifts->count) = (fi_shift){entry->card, zone, copies};
}

/* What makes a piece a suspect. */

static bool is_comment(fi_leftover kind)
{
    return kind == FI_LEFT_COMMENT || kind == FI_LEFT_CARD_COMMENT;
}

static bool is_denied(const fi_names *words, size_t at)
{
    return (at && fi_words_start_with(words, at - 1, FI_WORD_NONE)) ||
           (at + 2 == words->count && fi_word_means(words->items[at + 1], FI_WORD_NONE));
}

/* The fewer its words, the less it takes for a piece to speak of a zone. */
static fi_zone find_zone(const fi_names *words, const suspect *piece)
{
    bool is_short = words->count <= FEW_WORDS;
    bool may_be_heading = piece->kind == FI_LEFT_BESIDE    ? words->count <= 3
                          : piece->kind == FI_LEFT_COMMENT ? words->count <= 2
                                                           : is_short && !is_comment(piece->kind);
    for (size_t i = 0; i < words->count; i++) {
        const char *word = words->items[i];
        if (is_denied(words, i) || (is_comment(piece->kind) && !is_short && i))
            continue;
        if (fi_words_start_with(words, i, FI_WORD_ZONE) ||
            (words->count == 1 && fi_word_means(word, FI_WORD_SHORT_ZONE)) ||
            (is_short && fi_word_is_near(word, FI_WORD_RESERVES, strlen(word) > 7 ? 2 : 1) &&
             (may_be_heading || words->count == 1 || strlen(word) > 4)))
            return FI_RESERVES;
        if (may_be_heading && (fi_words_start_with(words, i, FI_WORD_CUT) ||
                               fi_words_start_with(words, i, FI_WORD_DOUBTFUL) ||
                               fi_word_is_near(word, FI_WORD_MAYBEBOARD, 2)))
            return FI_UNCOUNTED;
        if (may_be_heading && piece->zone != FI_MAIN && fi_word_means(word, FI_WORD_MAIN))
            return FI_MAIN;
    }
    return NO_ZONE;
}

/* "Fromat: singleton", "Game format singleton" and "Plyer: Ann". */
static void find_label(suspect *piece, fi_arena *arena, const fi_names *words, fi_slice text)
{
    bool has_sign = fi_slice_has_any(text, ":=");
    for (size_t i = 0; i + 1 < words->count && i < 3 && words->count <= FEW_WORDS + 1; i++) {
        if (fi_word_is_near(words->items[i], FI_WORD_FORMAT, has_sign ? 2 : 1) &&
            (has_sign || !is_comment(piece->kind))) {
            piece->label = "Format";
            piece->value = words->items[words->count - 1];
        }
    }
    if (!piece->label && has_sign && words->count && !is_comment(piece->kind) &&
        fi_word_is_near(words->items[0], FI_WORD_PLAYER, 1) &&
        !fi_word_means(words->items[0], FI_WORD_PLAYER))
        piece->label = "Player";
    piece->value = piece->value ? fi_arena_copy(arena, fi_slice_of(piece->value)) : NULL;
}

static void find_mentions(fi_list_reader *reader, suspect *piece, fi_slice text)
{
    size_t found = fi_reader_find_mentions(reader, text, piece->mentions, MOST_MENTIONS);
    for (size_t i = 0; i < found; i++) {
        const fi_mention mention = piece->mentions[i];
        if (mention.count || (piece->kind != FI_LEFT_FIELD && piece->kind != FI_LEFT_TITLE &&
                              mention.card != piece->beside.card))
            piece->mentions[piece->mention_count++] = mention;
    }
}

/* "+1" and "x2" beside a card that has a count already. */
static bool has_count(const fi_names *words, fi_slice text)
{
    for (size_t i = 0; i < words->count; i++) {
        long count = 0;
        if (fi_count_read(fi_slice_of(words->items[i]), &count) && count < 10 &&
            (!i || strchr(words->items[i], 'x') || fi_slice_has_any(text, "+") ||
             fi_word_means(words->items[i - 1], FI_WORD_FILLER)))
            return true;
        if (words->count == 1 && (fi_word_means(words->items[i], FI_WORD_TWO) ||
                                  fi_word_means(words->items[i], FI_WORD_THREE)))
            return true;
    }
    return false;
}

/* "# Note: reserves are due" and "# SB: 2 Pod" are comments, and read like no heading. */
static bool is_plainly_a_comment(fi_list_reader *reader, fi_slice text)
{
    fi_label label = fi_label_read(&reader->scratch, text);
    if (label.sign != ':' || !label.rest.length || label.meaning == FI_WORD_FORMAT)
        return false;
    return fi_heading_read(reader->set, label.words).kind != FI_ZONE_HEADING ||
           fi_card_line_read(reader->set, &reader->scratch, label.rest).match.card;
}

bool fi_reader_leave(fi_list_reader *reader, fi_leftover kind, fi_slice text)
{
    const fi_list *list = reader->list;
    suspect piece = {kind, .line = reader->line, .zone = reader->zone, .named_zone = NO_ZONE};
    if (kind >= FI_LEFT_BESIDE) {
        if (!list->count || list->entries[list->count - 1].line != reader->line)
            return false; /* That card is not counted, whatever is said of it. */
        piece.beside = list->entries[list->count - 1];
        piece.zone = piece.beside.zone;
    }
    if (reader->suspect_count > MOST_DOUBTS + 1)
        return true;
    fi_names words = fi_word_keys(&reader->scratch, fi_slice_part(text, 0, LONGEST_SEARCHED));
    if (kind != FI_LEFT_FIELD && kind != FI_LEFT_TITLE)
        piece.named_zone = find_zone(&words, &piece);
    if (kind == FI_LEFT_LINE || kind == FI_LEFT_TITLE || kind == FI_LEFT_COMMENT)
        find_label(&piece, reader->arena, &words, text);
    if (!is_comment(kind))
        find_mentions(reader, &piece, text);
    /* A star beside some names sets them apart, for a reason that only the sender knows. */
    if (kind == FI_LEFT_BESIDE && fi_slice_is(text, "*"))
        piece.named_zone = FI_RESERVES;
    piece.asks_for_change =
        (words.count <= 3 && !piece.beside.card) || fi_words_have(&words, FI_WORD_CHANGE);
    piece.has_count = kind == FI_LEFT_BESIDE && has_count(&words, text);
    piece.named_zone = piece.named_zone == piece.zone ? NO_ZONE : piece.named_zone;
    if ((!piece.mention_count && piece.named_zone == NO_ZONE && !piece.label && !piece.has_count) ||
        (is_comment(kind) && is_plainly_a_comment(reader, text)))
        return false;
    piece.text = fi_arena_copy(reader->arena, fi_slice_of(fi_reader_quote(reader, text)));
    FI_PUSH(reader->arena, reader->suspects, reader->suspect_count) = piece;
    return true;
}

/* What a suspect could mean. */

/* The entries from its line to the next heading, if it stands among the cards. */
static fi_entry *entries_under(const fi_list_reader *reader, const suspect *piece, size_t *count)
{
    const fi_list *list = reader->list;
    int end = INT_MAX;
    size_t first = 0;
    for (size_t i = 0; i < reader->heading_count && end == INT_MAX; i++)
        end = reader->heading_lines[i] > piece->line ? reader->heading_lines[i] : end;
    while (first < list->count && list->entries[first].line <= piece->line)
        first++;
    for (*count = 0; first + *count < list->count && list->entries[first + *count].line < end;)
        ++*count;
    return first ? list->entries + first : NULL;
}

/* Returns false if the word cannot bear on the list: a comment with no card under it, or a sentence
 * that speaks of a zone which has its own heading. */
static bool read_zone(fi_list_reader *reader, const suspect *piece, fi_question *doubt)
{
    size_t count = 1;
    const fi_entry *entries =
        piece->beside.card ? &piece->beside : entries_under(reader, piece, &count);
    for (size_t i = 0; entries && i < count; i++)
        fi_doubt_move(doubt, reader->arena, &entries[i], piece->named_zone, entries[i].count);
    if (entries && count)
        return true;
    bool is_explained = piece->named_zone != FI_RESERVES || piece->kind == FI_LEFT_COMMENT ||
                        (reader->headed & FI_IN(FI_RESERVES)) ||
                        fi_list_size(reader->list, FI_RESERVES);
    doubt->is_open |= !is_explained && !piece->mention_count;
    return !is_explained;
}

static void read_mention(fi_list_reader *reader, const fi_tally *main, fi_mention mention,
                         fi_question *doubt)
{
    const long held = fi_tally_copies(main, mention.card);
    const fi_entry absent = {mention.card, .zone = FI_UNCOUNTED};
    const fi_entry present = {mention.card,
                              (int)(mention.count && mention.count < held ? mention.count : held),
                              .zone = FI_MAIN};
    fi_doubt_move(doubt, reader->arena, &absent, FI_MAIN, mention.count ? mention.count : 1);
    if (held)
        fi_doubt_move(doubt, reader->arena, &present, FI_UNCOUNTED, 0);
}

#define NAMES_CARD N_("\"%s\" names the card \"%s\", but plays no part")

static fi_question *doubt_mention(fi_list_reader *reader, const suspect *piece, const fi_card *card)
{
    const char *quote = fi_reader_quote(reader, fi_slice_of(piece->text));
    fi_question *doubt = fi_reader_doubt(
        reader, FI_LEFT_OVER,
        _("if it asks for a change, make that in the list; if not, take it out or put # before it"),
        NAMES_CARD, quote, fi_spoken_text(card->name));
    doubt->message = fi_arena_print(reader->arena, NAMES_CARD, quote, card->name[FI_ENGLISH]);
    return doubt;
}

static fi_question *doubt_words(fi_list_reader *reader, const suspect *piece, bool names_zone)
{
    const char *quote = fi_reader_quote(reader, fi_slice_of(piece->text));
    if (names_zone)
        return fi_reader_doubt(
            reader, piece->mention_count || piece->beside.card ? FI_LEFT_OVER : FI_UNKNOWN_HEADING,
            _("put a line of Reserves:, Arsenal: or Maybeboard: above the cards that it means"),
            N_("\"%s\" speaks of a zone, but is no heading and moves no card"), quote);
    if (piece->label)
        return fi_reader_doubt(
            reader, FI_LEFT_OVER,
            fi_arena_print(reader->arena, _("start its line with \"%s:\""), piece->label),
            N_("\"%s\" looks like a header, but plays no part"), quote);
    return fi_reader_doubt(reader, FI_LEFT_OVER, _("write one count for each card"),
                           N_("\"%s\" may give another count, but plays no part"), quote);
}

static void warn_of(fi_list_reader *reader, const suspect *piece, const fi_tally *main)
{
    fi_question readings = {.format_name = piece->value, .is_open = piece->has_count};
    bool names_zone = piece->named_zone != NO_ZONE && read_zone(reader, piece, &readings);
    /* "Built around Pod" only speaks of a card that is there, and as a card's note is no surprise.
     */
    bool only_speaks = !piece->asks_for_change;
    for (size_t i = 0; i < piece->mention_count; i++)
        only_speaks &= !piece->mentions[i].count && fi_tally_copies(main, piece->mentions[i].card);
    for (size_t i = 0; i < piece->mention_count && !only_speaks; i++)
        read_mention(reader, main, piece->mentions[i], &readings);
    const fi_card *named = piece->mention_count && !(only_speaks && piece->beside.card)
                               ? piece->mentions[0].card
                               : NULL;
    if (!named && !names_zone && !piece->label && !piece->has_count)
        return;
    reader->line = piece->line;
    fi_question *doubt =
        named ? doubt_mention(reader, piece, named) : doubt_words(reader, piece, names_zone);
    readings.message = doubt->message;
    readings.spoken = doubt->spoken;
    readings.line = doubt->line;
    readings.answers = doubt->answers;
    readings.answer_count = doubt->answer_count;
    readings.is_comment = is_comment(piece->kind);
    *doubt = readings;
}

void fi_reader_check_leftovers(fi_list_reader *reader)
{
    if (!reader->suspect_count || reader->given_up)
        return;
    const fi_tally main = fi_list_tally(reader->arena, reader->list, FI_IN(FI_MAIN));
    for (size_t i = 0; i < reader->suspect_count; i++)
        warn_of(reader, &reader->suspects[i], &main);
    if (reader->suspect_count > MOST_DOUBTS + 1)
        fi_reader_doubt(reader, FI_LEFT_OVER, C_("text", "take it out"),
                        N_("\"%s\" is followed by more such text than is looked at"),
                        fi_reader_quote(reader, fi_slice_of(reader->suspects[MOST_DOUBTS].text)))
            ->is_open = true;
}
