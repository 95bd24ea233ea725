/* Making a question: what it leaves open, and the answers that it offers. */
#include "lists/read/reader.h"

#include <string.h>

/* Past either, the last question stands for the rest and leaves all open. */
enum { MOST_QUESTIONS = 100, MOST_OPENINGS = 4000 };

static const char *remedy_for(fi_code code)
{
    switch (code) {
    case FI_UNKNOWN_HEADING:
        return _("put Arsenal:, Reserves: or Maybeboard: above each group of cards, and remarks "
                 "under Notes:");
    case FI_UNMARKED_RESERVES:
        return _("write Reserves: above them if that is meant, or else Arsenal:");
    case FI_NO_COUNT:
        return _("write each card on a line with its count, and put # before any other line");
    case FI_NOT_COUNTED: return _("write it among the other cards, or take it out");
    default: return _("if it asks for a change, make that in the list; then take it out");
    }
}

static fi_answer *offer(fi_list_reader *reader, fi_question *question, const char *text)
{
    FI_PUSH(reader->arena, question->answers, question->answer_count) = (fi_answer){.text = text};
    return &question->answers[question->answer_count - 1];
}

static const char *fill_in(fi_arena *arena, const char *pattern, const char *quote)
{
    const char *hole = strstr(pattern, "%s");
    return fi_arena_print(arena, "%.*s%s%s", (int)(hole - pattern), pattern, quote, hole + 2);
}

bool fi_reader_has_asked_enough(fi_list_reader *reader)
{
    if (reader->list->question_count <= MOST_QUESTIONS)
        return false;
    reader->list->questions[MOST_QUESTIONS].opens_all = true;
    reader->list->questions[MOST_QUESTIONS].is_harmless = false;
    return true;
}

fi_question *fi_ask(fi_list_reader *reader, fi_code code, const char *pattern, fi_slice words)
{
    if (fi_reader_has_asked_enough(reader)) {
        fi_question *spare = FI_NEW(reader->arena, fi_question, 1);
        spare->opens_all = true;
        return spare;
    }
    const char *quote = fi_reader_quote(reader, words);
    fi_question *question =
        &FI_PUSH(reader->arena, reader->list->questions, reader->list->question_count);
    *question = (fi_question){fill_in(reader->arena, pattern, quote),
                              fill_in(reader->arena, _(pattern), quote), .line = reader->line};
    offer(reader, question, _("the list is right as it was read"));
    fi_reader_report(reader, FI_WARNING, code, "%s", question->spoken)->remedy = remedy_for(code);
    reader->list->would_lose = "lines that are in doubt";
    return question;
}

static void open_line(fi_list_reader *reader, fi_question *question, fi_opening opening)
{
    if (reader->openings++ < MOST_OPENINGS)
        FI_PUSH(reader->arena, question->openings, question->opening_count) = opening;
    else
        question->opens_all = true;
}

void fi_question_open(fi_list_reader *reader, fi_question *question, size_t first, size_t end,
                      fi_openness openness)
{
    for (size_t i = first; i < end && !question->opens_all; i++) {
        const fi_found *card = &reader->cards[i];
        /* Unknown words over a card may as well say "take out". */
        fi_opening opening = {i, card->entry, openness == FI_OPEN_COUNT ? -card->entry.count : 0,
                              openness == FI_OPEN_COUNT ? FI_MAX_COPIES : card->entry.count};
        opening.entry.zone = card->is_left_out ? FI_UNCOUNTED : card->entry.zone;
        open_line(reader, question, opening);
    }
}

static long held(const fi_list_reader *reader, const fi_card *card, fi_zone zone)
{
    long copies = 0;
    for (size_t i = 0; i < reader->card_count; i++)
        copies += reader->cards[i].entry.card == card
                      ? fi_reader_copies(reader, i, i + 1, FI_IN(zone))
                      : 0;
    return copies;
}

void fi_question_open_mention(fi_list_reader *reader, fi_question *question, const fi_card *card,
                              long count)
{
    const fi_entry entry = {card, (int)(count ? count : 1), FI_UNCOUNTED, reader->line, NULL};
    /* A name that the set lacks stands for itself; words about a known one may give any count. */
    open_line(reader, question,
              (fi_opening){reader->card_count + reader->openings, entry,
                           -held(reader, card, FI_MAIN),
                           fi_card_is_listed(card) ? FI_MAX_COPIES : entry.count});
}

static void shift(fi_list_reader *reader, fi_answer *answer, const fi_card *card, fi_zone zone,
                  long copies)
{
    if (zone != FI_UNCOUNTED)
        FI_PUSH(reader->arena, answer->shifts.items, answer->shifts.count) =
            (fi_shift){card, zone, copies};
}

static const char *zone_answer(fi_arena *arena, fi_zone zone, long copies)
{
    return fi_arena_print(
        arena,
        zone == FI_MAIN
            ? P_("that %ld card is in the arsenal", "those %ld cards are in the arsenal", copies)
        : zone == FI_RESERVES
            ? P_("that %ld card is a reserve", "those %ld cards are reserves", copies)
            : P_("that %ld card is no part of the list", "those %ld cards are no part of the list",
                 copies),
        copies);
}

void fi_question_offer_zones(fi_list_reader *reader, fi_question *question)
{
    static const fi_zone zones[] = {FI_MAIN, FI_RESERVES, FI_UNCOUNTED};
    for (size_t i = 0; i < FI_COUNT(zones); i++) {
        fi_answer answer = {0};
        long copies = 0;
        for (size_t j = 0; j < question->opening_count; j++) {
            const fi_entry *entry = &question->openings[j].entry;
            copies += entry->count;
            if (entry->zone == zones[i])
                continue;
            shift(reader, &answer, entry->card, entry->zone, -entry->count);
            shift(reader, &answer, entry->card, zones[i], entry->count);
        }
        if (answer.shifts.count)
            offer(reader, question, zone_answer(reader->arena, zones[i], copies))->shifts =
                answer.shifts;
    }
}

/* Whether the words ask for the card to go: by "out" or "in" after it, or by the verb before it. */
static bool goes_out(const fi_list_reader *reader, const fi_words *words, const fi_mention *card,
                     size_t floor)
{
    const char *after = card->end < words->count ? words->items[card->end].key : "";
    bool goes = held(reader, card->card, FI_MAIN) && (floor || !card->count);
    if (!strcmp(after, "out") || !strcmp(after, "in"))
        return *after == 'o' && held(reader, card->card, FI_MAIN);
    for (size_t at = floor, length = 0; at < card->first; at += length ? length : 1) {
        length = fi_words_phrase(words, at, FI_WORD_TAKE_OUT);
        goes = length || (goes && !fi_words_phrase(words, at, FI_WORD_PUT_IN));
    }
    return goes && held(reader, card->card, FI_MAIN);
}

/* A card with no count moves as many copies as `usual`. */
static void offer_change(fi_list_reader *reader, fi_question *question, const fi_words *words,
                         const fi_mentions *cards, long usual)
{
    fi_answer answer = {0};
    fi_names parts = {0};
    for (size_t i = 0; i < cards->count; i++) {
        const fi_mention *card = &cards->items[i];
        const bool goes = goes_out(reader, words, card, i ? card[-1].end : 0);
        long copies = card->count ? card->count : usual;
        copies = goes && copies > held(reader, card->card, FI_MAIN)
                     ? held(reader, card->card, FI_MAIN)
                     : copies;
        shift(reader, &answer, card->card, FI_MAIN, goes ? -copies : copies);
        fi_names_add(&parts, &reader->scratch,
                     fi_arena_print(&reader->scratch,
                                    goes ? _("take out %ld %s") : _("put in %ld %s"), copies,
                                    fi_spoken_text(card->card->name)));
    }
    offer(reader, question, fi_names_join(&parts, reader->arena, ", "))->shifts = answer.shifts;
}

/* "Only one Pod" gives the count that is meant. */
static void offer_count(fi_list_reader *reader, fi_question *question, const fi_mention *card,
                        long copies)
{
    shift(reader,
          offer(reader, question,
                fi_arena_print(reader->arena, _("the arsenal has %ld %s"), card->count,
                               fi_spoken_text(card->card->name))),
          card->card, FI_MAIN, card->count - copies);
}

/* The one card of the list whose name ends in this word, as "the Feint" is meant; or NULL. */
static const fi_card *card_called(const fi_list_reader *reader, const fi_word *word)
{
    const fi_card *called = NULL;
    for (size_t i = 0; i < reader->card_count; i++) {
        const fi_card *card = reader->cards[i].entry.card;
        fi_slice key = fi_slice_of(card->key);
        if (card == called || !fi_slice_chop(&key, word->key))
            continue;
        if (called)
            return NULL;
        called = card;
    }
    return called;
}

static fi_mentions with_short_names(fi_list_reader *reader, const fi_words *words,
                                    fi_mentions whole)
{
    enum { SHORTEST = 4, MOST_WORDS = 60 };
    fi_mentions all = {0};
    for (size_t at = 0, next = 0; at < words->count; at++) {
        const fi_word *word = &words->items[at];
        if (next < whole.count && at == whole.items[next].first) {
            FI_PUSH(&reader->scratch, all.items, all.count) = whole.items[next];
            at = whole.items[next++].end - 1;
        } else if (at && at < MOST_WORDS && word->text.length >= SHORTEST &&
                   fi_word_is_capital(word) && card_called(reader, word)) {
            FI_PUSH(&reader->scratch, all.items, all.count) =
                (fi_mention){card_called(reader, word), at, at + 1, fi_word_count(word - 1)};
        }
    }
    return all;
}

void fi_question_offer_swap(fi_list_reader *reader, fi_question *question, const fi_words *words)
{
    enum { MOST_CARDS = 8 };
    fi_mentions cards =
        with_short_names(reader, words, fi_mentions_find(reader->set, &reader->scratch, words));
    size_t last = reader->card_count;
    while (last && !fi_reader_copies(reader, last - 1, last, FI_IN(FI_MAIN)))
        last--;
    fi_mention named_by_place = {last ? reader->cards[last - 1].entry.card : NULL, words->count,
                                 words->count, 0};
    if (!cards.count && last && fi_words_have(words, FI_WORD_LAST))
        cards = (fi_mentions){&named_by_place, 1};
    if (!cards.count || cards.count > MOST_CARDS)
        return;
    const long all = held(reader, cards.items->card, FI_MAIN), given = cards.items->count;
    offer_change(reader, question, words, &cards, given ? given : 1);
    if (!given && all > 1)
        offer_change(reader, question, words, &cards, all);
    if (cards.count == 1 && given && all && given != all)
        offer_count(reader, question, cards.items, all);
}

void fi_ask_of_all(fi_list_reader *reader, const char *pattern, fi_slice words)
{
    const fi_words all = fi_words_of(&reader->scratch, words);
    fi_question *question = fi_ask(reader, FI_LEFT_OVER, pattern, words);
    question->opens_all = true;
    fi_question_offer_swap(reader, question, &all);
}
