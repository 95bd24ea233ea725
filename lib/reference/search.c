/* Ranking entries by a question: BM25, with more for a word in a title and for words in a row. */
#include "reference/words.h"

#include <fi/markup.h>
#include <fi/rules.h>
#include <fi/text.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { SHORTEST_PREFIX = 4 };

static const double SATURATION = 1.2, LENGTH_WEIGHT = 0.5, IN_TITLE = 1.5, IN_LABELS = 1.2,
                    AS_PREFIX = 0.4, IN_A_ROW = 0.5, WHOLE_TITLE = 2;

/* Reminders repeat the rules, and lore settles nothing. */
static const double kind_weights[FI_RULE_KINDS] = {
    [FI_RULE] = 1, [FI_GLOSSARY] = 0.9, [FI_RULING] = 0.9, [FI_REMINDER] = 0.6, [FI_LORE] = 0.5};

typedef struct {
    const fi_rule *rule;
    const char *title, *labels, *text;
    fi_words title_words, label_words, text_words;
    double score;
    size_t words_held;
} candidate;

typedef struct {
    fi_arena *arena;
    fi_language language;
    candidate *items;
    size_t count;
} search;

static const char *labels_of(fi_arena *arena, const fi_rule *rule)
{
    return fi_arena_print(
        arena, "%s\n%s\n%s\n%s", rule->id ? rule->id : "", rule->keyword ? rule->keyword : "",
        fi_names_join(&rule->cards, arena, "\n"), fi_names_join(&rule->tags, arena, "\n"));
}

static search start(fi_arena *arena, const fi_cardset *set, const fi_rules *rules,
                    fi_language language)
{
    search all = {arena, language, FI_NEW(arena, candidate, rules->count), rules->count};
    for (size_t i = 0; i < rules->count; i++) {
        const fi_rule *rule = &rules->items[i];
        all.items[i] =
            (candidate){rule, fi_translate(rule->title, language), labels_of(arena, rule),
                        .text = fi_markup_plain(arena, set, fi_translate(rule->text, language))};
    }
    return all;
}

static bool score_by_pattern(const search *all, const fi_pattern *pattern, fi_error *error)
{
    for (candidate *entry = all->items; entry < all->items + all->count; entry++) {
        const char *const fields[] = {entry->text, entry->labels, entry->title};
        for (size_t i = 0; i < FI_COUNT(fields); i++) {
            fi_truth matches = fi_pattern_match(pattern, fields[i]);
            if (matches == FI_MAYBE)
                return fi_fail(error, "the pattern takes too many steps; make it simpler");
            entry->score += matches == FI_TRUE ? (double)(1U << i) : 0;
        }
    }
    return true;
}

static double occurrences(const fi_words *words, const fi_word *word)
{
    double count = 0;
    for (const fi_word *each = words->items; words->count && each < words->items + words->count;
         each++) {
        if (fi_word_is(each, word))
            count++;
        else if (word->stem.length >= SHORTEST_PREFIX && each->spelt.length >= word->spelt.length &&
                 !memcmp(each->spelt.data, word->spelt.data, word->spelt.length))
            count += AS_PREFIX;
    }
    return count;
}

static bool has_in_a_row(const fi_words *words, const fi_word *pair)
{
    for (size_t i = 1; i < words->count; i++)
        if (fi_word_is(&words->items[i - 1], &pair[0]) && fi_word_is(&words->items[i], &pair[1]))
            return true;
    return false;
}

static double weigh(const candidate *entry, const fi_word *word, double usual_length)
{
    double length =
        1 - LENGTH_WEIGHT + LENGTH_WEIGHT * (double)entry->text_words.count / usual_length;
    double in_text = occurrences(&entry->text_words, word);
    return in_text * (SATURATION + 1) / (in_text + SATURATION * length) +
           IN_TITLE * fmin(1, occurrences(&entry->title_words, word)) +
           IN_LABELS * fmin(1, occurrences(&entry->label_words, word));
}

/* Adds the share of one of the question's words to each score. False if no entry has it. */
static bool score_word(const search *all, const fi_words *question, size_t at, double usual_length)
{
    const fi_word *word = &question->items[at];
    double *weights = FI_NEW(all->arena, double, all->count);
    double holders = 0;
    for (size_t i = 0; i < all->count; i++) {
        weights[i] = weigh(&all->items[i], word, usual_length);
        holders += weights[i] > 0;
    }
    double rarity = log(1 + ((double)all->count - holders + 0.5) / (holders + 0.5));
    for (size_t i = 0; i < all->count; i++) {
        candidate *entry = &all->items[i];
        bool in_a_row = at && (has_in_a_row(&entry->title_words, word - 1) ||
                               has_in_a_row(&entry->text_words, word - 1));
        entry->score += rarity * (weights[i] + (in_a_row ? IN_A_ROW : 0));
        entry->words_held += weights[i] > 0;
    }
    return holders > 0;
}

static double split_into_words(const search *all)
{
    double words = 1;
    for (candidate *entry = all->items; entry < all->items + all->count; entry++) {
        entry->title_words = fi_words_of_question(all->arena, entry->title, all->language);
        entry->label_words = fi_words_of(all->arena, entry->labels, all->language);
        entry->text_words = fi_words_of(all->arena, entry->text, all->language);
        words += (double)entry->text_words.count;
    }
    return words / (double)(all->count + 1);
}

static bool is_titled(const candidate *entry, const fi_words *question)
{
    size_t same = 0;
    while (same < question->count && same < entry->title_words.count &&
           fi_word_is(&question->items[same], &entry->title_words.items[same]))
        same++;
    return same == question->count && same == entry->title_words.count;
}

/* An entry needs both of two words, and half of a longer question's. A word that none has is left
 * out, since the rest may still settle the question. */
static void score_by_words(const search *all, const char *query, fi_names *unmatched)
{
    fi_words question = fi_words_of_question(all->arena, query, all->language);
    double usual_length = split_into_words(all);
    for (size_t i = 0; i < question.count; i++)
        if (!score_word(all, &question, i, usual_length))
            fi_names_add(unmatched, all->arena, fi_arena_copy(all->arena, question.items[i].spelt));
    size_t known = question.count - unmatched->count;
    size_t needed = known <= 2 ? known : (known + 1) / 2;
    for (candidate *entry = all->items; entry < all->items + all->count; entry++) {
        entry->score *= entry->words_held < needed ? 0 : sqrt((double)entry->words_held);
        entry->score *= is_titled(entry, &question) ? WHOLE_TITLE : 1;
    }
}

static const char *nearest_word(const search *all, const char *word)
{
    fi_names words = {0};
    fi_index seen = {0};
    for (const candidate *entry = all->items; entry < all->items + all->count; entry++) {
        const fi_words *const fields[] = {&entry->title_words, &entry->text_words};
        for (size_t field = 0; field < FI_COUNT(fields); field++)
            for (size_t i = 0; i < fields[field]->count; i++)
                if (!fi_index_add(&seen, all->arena, fields[field]->items[i].spelt, entry))
                    fi_names_add(&words, all->arena,
                                 fi_arena_copy(all->arena, fields[field]->items[i].spelt));
    }
    return fi_text_nearest(all->arena, word, &words);
}

static int compare_best_first(const void *one, const void *other)
{
    const candidate *first = one;
    const candidate *second = other;
    double lead = first->score * kind_weights[first->rule->kind] -
                  second->score * kind_weights[second->rule->kind];
    return lead > 0 ? -1 : lead < 0 ? 1 : first->rule < second->rule ? -1 : 1;
}

static bool answer_in(const search *all, const char *query, const fi_pattern *pattern,
                      fi_rules_answer *answer, fi_error *error)
{
    *answer = (fi_rules_answer){0};
    if (pattern && !score_by_pattern(all, pattern, error))
        return false;
    if (!pattern)
        score_by_words(all, query, &answer->unmatched);
    if (answer->unmatched.count)
        answer->instead = nearest_word(all, answer->unmatched.items[0]);
    qsort(all->items, all->count, sizeof *all->items, compare_best_first);
    for (size_t i = 0; i < all->count && all->items[i].score > 0; i++)
        FI_PUSH(all->arena, answer->found.items, answer->found.count) = *all->items[i].rule;
    return true;
}

bool fi_rules_search(fi_arena *arena, const fi_cardset *set, const fi_rules *rules,
                     const char *query, fi_language language, fi_rules_answer *answer,
                     fi_error *error)
{
    fi_slice source = fi_slice_trim(fi_slice_of(query));
    bool is_pattern = fi_slice_skip(&source, "/") && fi_slice_chop(&source, "/");
    const fi_pattern *pattern = is_pattern ? fi_pattern_compile(arena, source, error) : NULL;
    if (is_pattern && !pattern)
        return false;
    search all = start(arena, set, rules, language);
    if (!answer_in(&all, query, pattern, answer, error))
        return false;
    if (answer->found.count && !answer->unmatched.count)
        return true;
    fi_rules_answer other;
    all = start(arena, set, rules, language == FI_ENGLISH ? FI_FRENCH : FI_ENGLISH);
    if (!answer_in(&all, query, pattern, &other, error))
        return false;
    if (other.found.count &&
        (!answer->found.count || other.unmatched.count < answer->unmatched.count))
        *answer = other;
    return true;
}
