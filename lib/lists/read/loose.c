/* Words that no reader used raise a question by where they stand, not by what they are. */
#include "lists/read/loose.h"

#include "base/core/file.h"
#include "base/core/find.h"

#include <string.h>

/* What is marked as a note is a comment unless it says otherwise. Other words must be harmless. */
static fi_label judge_note(fi_loose_judge *on)
{
    const fi_loose *loose = on->loose;
    const fi_words *words = &on->words;
    const bool is_conditional = fi_words_have(words, FI_WORD_CONDITION);
    on->has_plans |= is_conditional || fi_words_name_a_zone(words);
    const bool is_plan = is_conditional || (loose->in_notes && (on->has_plans || on->has_reserves));
    const bool is_plain = !is_plan && !loose->is_field;
    const bool has_verb = fi_words_have(words, FI_WORD_TAKE_OUT) ||
                          fi_words_have(words, FI_WORD_DENIAL) ||
                          fi_words_phrase(words, 0, FI_WORD_PUT_IN);
    const bool speaks_of_cards = on->cards.count || fi_loose_names_part_of_a_card(on);
    if (fi_loose_is_legend(on) ||
        (is_plain && (fi_loose_points_at_cards(on) || fi_loose_changes_counts(on))) ||
        (fi_words_have(words, FI_WORD_CORRECTION) && (speaks_of_cards || (has_verb && !is_plan))) ||
        (!is_plan && ((has_verb && on->cards.count) ||
                      (has_verb && speaks_of_cards && fi_words_have(words, FI_WORD_TAKE_OUT)))) ||
        (!on->has_reserves && !loose->is_field && fi_words_name_a_zone(words)))
        return fi_loose_ask_of_all(on, FI_MAY_CHANGE);
    if (is_plain && (fi_loose_has_counted_mention(on, true) || fi_loose_contradicts(on)))
        return fi_loose_ask_of_mentions(on);
    const bool is_own = on->reader->steps[loose->step].standing == FI_OWN && !loose->is_comment;
    if (!loose->is_field && !loose->in_notes &&
        (is_own ? !fi_loose_is_talk(on) && !fi_loose_only_praises(on)
                : is_plain && on->cards.count && !fi_loose_only_praises(on)))
        return fi_loose_ask_of_all(on, FI_MAY_CHANGE);
    return loose->is_field ? FI_LABEL_HEADER : FI_LABEL_COMMENT;
}

static fi_label judge_below(fi_loose_judge *on)
{
    const fi_list_step *step = &on->reader->steps[on->loose->step];
    const bool is_said =
        step->standing == FI_AFTER ||
        (on->reader->is_message && step->standing == FI_OWN && !(step->marks & FI_APART));
    if (is_said && on->loose->is_field && !on->cards.count &&
        fi_is_signature_detail(on->loose->text, &on->words))
        return FI_LABEL_HEADER;
    if (is_said)
        return fi_loose_is_talk(on) && !fi_loose_agrees(on)
                   ? FI_LABEL_TALK
                   : fi_loose_ask_of_all(on, FI_MAY_CHANGE);
    return step->standing == FI_OWN && fi_loose_ask_of_unlisted(on) ? FI_LABEL_UNKNOWN
                                                                    : judge_note(on);
}

/* Whether the cards right under a line at the top are set off from the others. */
static bool heads_only_some(const fi_loose_judge *on)
{
    const fi_list_reader *reader = on->reader;
    const fi_loose *loose = on->loose, *next = loose + 1,
                   *end = reader->loose + reader->loose_count;
    const fi_found *first = &reader->cards[on->first];
    if (loose->section != first->section || loose->is_field ||
        reader->steps[loose->step].standing != FI_OWN ||
        (next < end && next->below <= on->first && !next->is_comment) || first->block ||
        (loose->paragraph != first->paragraph && !fi_slice_ends_with_any(loose->text, ":")))
        return false;
    /* Words with a wide gap between them may head columns. */
    if (on->first + 1 < on->end && first[1].step == first->step && fi_slice_has(loose->text, "   "))
        return true;
    size_t stop = on->first;
    while (stop < on->end && reader->cards[stop].paragraph == first->paragraph &&
           reader->cards[stop].section == first->section)
        stop++;
    const long own = fi_reader_copies(reader, on->first, stop, FI_IN(FI_MAIN)),
               all = fi_reader_copies(reader, on->first, on->end, FI_IN(FI_MAIN));
    const bool has_rival =
        next < end && next->below > on->first && next->below < on->end && !next->is_comment;
    const bool is_followed_by_main =
        stop < on->end && reader->cards[stop].section != first->section && own < all;
    return has_rival || is_followed_by_main ||
           (own * 3 <= all && !fi_is_small_talk(loose->text, &on->words, &on->names));
}

static bool take_as_title(fi_loose_judge *on)
{
    fi_list_reader *reader = on->reader;
    const fi_loose *loose = on->loose;
    fi_list *list = reader->list;
    fi_slice title = fi_line_unbullet(loose->text);
    fi_slice_chop(&title, ":");
    if (list->name || loose != reader->loose || loose->section ||
        fi_slice_has(loose->text, "   ") || reader->is_message || loose->shares_its_line ||
        !on->words.count || reader->steps[loose->step].standing != FI_OWN ||
        fi_caption_read(&reader->scratch, title).sign == ':' || fi_line_reads_as_prose(title))
        return false;
    list->name = fi_text_line(reader->arena, fi_slice_trim(title));
    list->last_header_line =
        list->last_header_line > reader->line ? list->last_header_line : reader->line;
    return true;
}

/* A title over all the cards says nothing of any one of them, but a sentence may. */
static fi_label judge_above(fi_loose_judge *on)
{
    fi_list_reader *reader = on->reader;
    const fi_loose *loose = on->loose;
    const bool is_plain = !loose->is_field && !loose->in_notes;
    const fi_list_step *step = &reader->steps[loose->step];
    /* Earlier messages may be about an earlier list, but a subject, which has no line, is about
     * this. */
    const bool is_earlier = step->standing == FI_BEFORE && step->line;
    if (!is_earlier && (fi_loose_has_counted_mention(on, loose->in_notes) ||
                        (is_plain && fi_loose_contradicts(on))))
        return fi_loose_ask_of_mentions(on);
    if (!is_earlier && (fi_loose_is_legend(on) || (is_plain && (fi_loose_points_at_cards(on) ||
                                                                fi_loose_changes_counts(on)))))
        return fi_loose_ask_of_all(on, FI_MAY_CHANGE);
    if (!is_earlier && !loose->is_field && fi_words_name_a_zone(&on->words) &&
        (!on->has_reserves || (is_plain && on->cards.count)))
        return fi_loose_ask_of_all(
            on, N_("\"%s\" speaks of a zone, but is no heading and moves no card"));
    if (fi_loose_ask_of_format(on) ||
        (is_plain && !is_earlier && reader->options.trusts && fi_loose_ask_of_unlisted(on)))
        return FI_LABEL_UNKNOWN;
    /* Names without counts may get one from a line that is not understood. */
    if (heads_only_some(on) ||
        (is_plain && !is_earlier && !on->has_counts && fi_reader_is_short(on->reader) &&
         fi_slice_ends_with_any(loose->text, ":")))
        return fi_loose_ask_of_cards_below(on, FI_OPEN_COUNT);
    if (!is_plain || (loose->shares_its_line && reader->list->name &&
                      fi_slice_is(loose->text, reader->list->name)))
        return FI_LABEL_HEADER;
    if (take_as_title(on))
        return FI_LABEL_HEADER;
    if (fi_is_small_talk(loose->text, &on->words, &on->names) ||
        (!on->cards.count && fi_is_signature_detail(loose->text, &on->words)))
        return FI_LABEL_TALK;
    return !reader->is_message && step->standing == FI_OWN && fi_line_reads_as_prose(loose->text)
               ? fi_loose_ask_of_all(on, FI_MAY_CHANGE)
               : FI_LABEL_UNKNOWN;
}

/* It has a zone's word, or it would not be loose. */
static fi_label judge_comment(fi_loose_judge *on)
{
    enum { FEW_WORDS = 5 };
    const fi_loose *loose = on->loose;
    const fi_caption caption = fi_caption_read(&on->reader->scratch, loose->text);
    const bool has_cards_below = fi_loose_end_of_zone(on, loose->below) > loose->below;
    /* "# SB: 2 Pod" is a card that was taken out. */
    if ((caption.sign == ':' && on->cards.count) || loose->zone != FI_MAIN ||
        (on->has_reserves &&
         (on->words.count > FEW_WORDS || !has_cards_below || loose->below <= on->first)))
        return FI_LABEL_COMMENT;
    if (has_cards_below)
        return fi_loose_ask_of_cards_below(on, FI_OPEN_ZONE);
    return fi_loose_ask_of_all(on,
                               N_("\"%s\" speaks of a zone, but is no heading and moves no card"));
}

/* It is counted as a card that the set lacks, but may be a heading or a remark. */
static fi_label judge_counted(fi_loose_judge *on)
{
    fi_list_reader *reader = on->reader;
    const fi_loose *loose = on->loose;
    const fi_found *own = &reader->cards[loose->below];
    fi_question *question =
        fi_ask(reader, own->has_count ? FI_LEFT_OVER : FI_NO_COUNT,
               own->has_count ? N_("\"%s\" is counted, though it may be no card")
                              : N_("\"%s\" has no count, and is taken for one card"),
               loose->text);
    fi_question_open(reader, question, loose->below, loose->below + 1, FI_OPEN_ZONE);
    fi_question_offer_zones(reader, question);
    /* "Pod twice" has a count after all. */
    for (size_t i = 0; i < on->cards.count && !own->has_count; i++)
        fi_question_open_mention(reader, question, on->cards.items[i].card,
                                 on->cards.items[i].count);
    if (loose->below >= on->first)
        fi_question_open(reader, question, loose->below + 1,
                         loose->below > on->first ? fi_loose_end_of_zone(on, loose->below + 1) : 0,
                         FI_OPEN_ZONE);
    question->opens_all |=
        reader->is_message && reader->set->complete && loose->below + 1 >= on->end;
    return FI_LABEL_UNKNOWN;
}

static fi_label judge_piece(fi_loose_judge *on)
{
    const fi_loose *loose = on->loose;
    const fi_list_step *step = &on->reader->steps[loose->step];
    if (loose->is_counted)
        return judge_counted(on);
    if (step->standing == FI_OTHERS)
        return fi_loose_ask_of_format(on) ? FI_LABEL_UNKNOWN : FI_LABEL_COMMENT;
    if (step->marks & (FI_HIDDEN | FI_STRUCK) || loose->zone == FI_UNCOUNTED)
        if (loose->below < on->end || step->marks & (FI_HIDDEN | FI_STRUCK))
            return FI_LABEL_COMMENT;
    if (loose->below >= on->end && fi_loose_states_the_sizes(on))
        return FI_LABEL_TOTAL;
    if (loose->is_pinned)
        return judge_note(on);
    if (loose->is_comment)
        return step->standing == FI_OWN ? judge_comment(on) : FI_LABEL_COMMENT;
    if (step->standing == FI_BEFORE || (step->standing == FI_OWN && loose->below <= on->first))
        return judge_above(on);
    if (step->standing != FI_OWN || step->marks & FI_APART || loose->below >= on->end)
        return judge_below(on);
    if (loose->is_field && !on->cards.count)
        return FI_LABEL_HEADER;
    if (fi_loose_end_of_zone(on, loose->below) > loose->below)
        return fi_loose_ask_of_cards_below(on, FI_OPEN_COUNT);
    /* Between a zone's last card and the next heading. */
    return fi_loose_is_talk(on)     ? FI_LABEL_TALK
           : on->reader->is_message ? fi_loose_ask_of_all(on, FI_MAY_CHANGE)
                                    : judge_below(on);
}

static void doubt_the_sender(const fi_loose_judge *on)
{
    fi_list_reader *reader = on->reader;
    if (reader->is_message && !reader->list->player && reader->step->standing != FI_OTHERS &&
        !reader->list->origin.unclear_sender && fi_words_have(&on->words, FI_WORD_ON_BEHALF))
        reader->list->origin.unclear_sender = _("it may have been sent for someone else");
}

static fi_words words_of(fi_arena *arena, const char *const *texts, size_t count)
{
    fi_names all = {0};
    for (size_t i = 0; i < count; i++)
        if (texts[i])
            fi_names_add(&all, arena,
                         fi_arena_copy(arena, (fi_slice){texts[i], i == 1 ? strcspn(texts[i], "@")
                                                                          : strlen(texts[i])}));
    return fi_words_of(arena, fi_slice_of(fi_names_join(&all, arena, " ")));
}

static fi_loose_judge start_judging(fi_list_reader *reader)
{
    const fi_sender *sender = &reader->sender;
    /* A file is often called after its player. */
    const char *file = reader->list->file && !reader->is_message
                           ? fi_path_stem(reader->arena, reader->list->file)
                           : NULL;
    const char *const people[] = {sender->name, sender->address, reader->list->player,
                                  sender->recipients, file};
    fi_loose_judge on = {reader, .first = reader->card_count,
                         .names = words_of(reader->arena, people, FI_COUNT(people)),
                         .own_names = words_of(reader->arena, people, FI_COUNT(people) - 2)};
    for (size_t i = 0; i < reader->card_count; i++) {
        const fi_found *card = &reader->cards[i];
        on.first = !card->is_left_out && i < on.first ? i : on.first;
        on.end = card->is_left_out ? on.end : i + 1;
        on.has_reserves |= !card->is_left_out && card->entry.zone == FI_RESERVES;
        on.has_counts |= card->has_count;
    }
    return on;
}

void fi_ask_of_loose(fi_list_reader *reader)
{
    enum { MOST_JUDGED = 2000 };
    if (!reader->loose_count)
        return;
    fi_loose_judge on = start_judging(reader);
    for (size_t i = 0; i < reader->loose_count; i++) {
        const fi_loose *loose = on.loose = &reader->loose[i];
        const size_t questions = reader->list->question_count;
        reader->step = &reader->steps[loose->step];
        reader->line = reader->step->line;
        reader->state = (fi_state){.zone = loose->zone};
        on.words = fi_words_of(&reader->scratch, loose->text);
        on.cards = fi_mentions_find(reader->set, &reader->scratch, &on.words);
        /* Each is held against all the cards, so a huge list has only so many judged. */
        const fi_label label = !reader->counted_cards ? FI_LABEL_UNKNOWN
                               : i * reader->card_count > MOST_JUDGED * 1000
                                   ? fi_loose_ask_of_all(&on, FI_MAY_CHANGE)
                                   : judge_piece(&on);
        doubt_the_sender(&on);
        const bool is_asked = questions < reader->list->question_count;
        if (!loose->shares_its_line ||
            (is_asked && loose->labels && *loose->labels != FI_LABEL_CARD))
            memset(loose->labels, (int)label, loose->label_count);
        if (label == FI_LABEL_UNKNOWN && !is_asked && reader->counted_cards)
            fi_reader_report(reader, FI_NOTE, FI_IGNORED_TEXT,
                             _("\"%s\" is no card, and plays no part"),
                             fi_reader_quote(reader, loose->text));
        if (loose->is_comment && !is_asked && fi_line_is_comment(loose->text))
            fi_reader_remark(reader, loose->text);
        else if (label == FI_LABEL_TALK && loose->below >= on.end)
            reader->list->would_lose = "signature";
        else if (label != FI_LABEL_HEADER && !loose->is_counted &&
                 !(loose->shares_its_line && loose->in_notes))
            fi_reader_keep_comment(reader, loose->text);
        if (!reader->options.places)
            fi_arena_reset(&reader->scratch);
    }
}
