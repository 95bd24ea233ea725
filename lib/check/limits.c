/* The rules on numbers of cards: sizes, and a format's limits by query. */
#include "check/checks.h"

static void report_count(const fi_checker *checker, fi_code code, int line, long have, int allowed,
                         const char *what)
{
    bool short_ = have < allowed;
    fi_finding *finding = fi_check_report(
        checker, FI_ERROR, code, NULL, line, "%ld card%s %s, but %s %s %d", have, fi_plural(have),
        what, checker->format->name, short_ ? "needs at least" : "allows at most", allowed);
    finding->remedy = short_ ? fi_arena_print(checker->arena, "add %ld", allowed - have)
                             : fi_arena_print(checker->arena, "take out %ld", have - allowed);
    fi_finding_set_figures(finding, have, allowed);
}

/* The line of a zone's last card, where one would add or take out. */
static int last_line(const fi_tally *tally)
{
    int line = 0;
    for (size_t i = 0; i < tally->count; i++)
        line = tally->items[i].last_line > line ? tally->items[i].last_line : line;
    return line;
}

static bool exceeds(long count, int max)
{
    return max != FI_UNLIMITED && count > max;
}

static void check_last_block(const fi_checker *checker)
{
    const fi_list_details *details = fi_list_details_of(checker->report->list);
    const long rest = checker->report->main.size - details->last_block_size;
    if (details->last_block_line && rest < checker->format->size.min)
        fi_check_report(
            checker, FI_WARNING, FI_UNMARKED_RESERVES, NULL, details->last_block_line,
            "the cards under this blank line count in the arsenal, which has only %ld without them",
            rest)
            ->remedy = "write Reserves: above them if that is meant, or take the blank line out";
}

void fi_check_format(const fi_checker *checker)
{
    const fi_names *warnings = &checker->format->warnings;
    for (size_t i = 0; i < warnings->count; i++)
        fi_check_report(checker, FI_WARNING, FI_UNMATCHED_RULE, NULL, 0, "%s", warnings->items[i]);
}

void fi_check_sizes(const fi_checker *checker)
{
    const fi_format *format = checker->format;
    const fi_tally *main = &checker->report->main;
    const fi_tally *reserves = &checker->report->reserves;
    if (main->size < format->size.min)
        report_count(checker, FI_TOO_FEW_CARDS, last_line(main), main->size, format->size.min,
                     reserves->size ? "in the arsenal (reserves do not count)" : "in the arsenal");
    else
        check_last_block(checker);
    if (exceeds(main->size, format->size.max))
        report_count(checker, FI_TOO_MANY_CARDS, last_line(main), main->size, format->size.max,
                     "in the arsenal");
    if (exceeds(reserves->size, format->max_reserves))
        report_count(checker, FI_TOO_MANY_RESERVES, last_line(reserves), reserves->size,
                     format->max_reserves, "in the reserves");
}

/* A limit of 0 is broken by each card alone, so each gets its finding. */
static void report_forbidden(const fi_checker *checker, const fi_limit *limit,
                             const fi_stack *stack)
{
    fi_finding *finding =
        fi_check_report(checker, FI_ERROR, FI_LIMIT_BROKEN, stack->card, stack->line,
                        "\"%s\" matches \"%s\", but %s allows no such card",
                        stack->card->name[FI_ENGLISH], limit->text, checker->format->name);
    finding->remedy = "take it out";
    fi_finding_set_figures(finding, stack->count, 0);
}

static void report_broken(const fi_checker *checker, const fi_limit *limit, const fi_truth *matches,
                          long have, int allowed)
{
    enum { MOST_NAMED = 8 };
    const fi_tally *main = &checker->report->main;
    fi_names names = {0};
    int line = have > allowed ? 0 : last_line(main);
    for (size_t i = 0; have > allowed && i < main->count; i++) {
        if (matches[i] != FI_TRUE)
            continue;
        if (!allowed)
            report_forbidden(checker, limit, &main->items[i]);
        if (names.count <= MOST_NAMED)
            fi_names_add(&names, checker->arena,
                         names.count < MOST_NAMED ? main->items[i].card->name[FI_ENGLISH] : "…");
        line = main->items[i].last_line > line ? main->items[i].last_line : line;
    }
    const char *which = names.count ? fi_arena_print(checker->arena, " (%s)",
                                                     fi_names_join(&names, checker->arena, ", "))
                                    : "";
    if (allowed)
        report_count(checker, FI_LIMIT_BROKEN, line, have, allowed,
                     fi_arena_print(checker->arena, "of \"%s\"%s", limit->text, which));
}

static void check_limit(const fi_checker *checker, const fi_limit *limit, fi_truth *matches)
{
    const fi_tally *main = &checker->report->main;
    long copies[FI_TRUE + 1] = {0};
    long trusted = 0;
    for (size_t i = 0; i < main->count; i++) {
        const fi_stack *stack = &main->items[i];
        matches[i] = fi_query_match(limit->cards, stack->card);
        bool on_trust = matches[i] == FI_MAYBE && !fi_card_is_listed(stack->card) &&
                        checker->format->trusts_unknown_cards;
        *(on_trust ? &trusted : &copies[matches[i]]) += stack->count;
    }
    long least = copies[FI_TRUE];
    long most = least + copies[FI_MAYBE];
    if (exceeds(least, limit->copies.max)) {
        report_broken(checker, limit, matches, least, limit->copies.max);
    } else if (most + trusted < limit->copies.min) {
        report_broken(checker, limit, matches, most + trusted, limit->copies.min);
    } else if (exceeds(most, limit->copies.max) || least + trusted < limit->copies.min) {
        const char *consequence = fi_arena_print(
            checker->arena, "that would tell if it counts toward the limit on \"%s\"", limit->text);
        for (size_t i = 0; i < main->count; i++)
            if (matches[i] == FI_MAYBE && fi_card_is_listed(main->items[i].card))
                fi_check_doubt(checker, &main->items[i], "facts", consequence);
    }
}

void fi_check_limits(const fi_checker *checker)
{
    fi_truth *matches = checker->format->limit_count
                            ? FI_NEW(checker->arena, fi_truth, checker->report->main.count)
                            : NULL;
    for (size_t i = 0; i < checker->format->limit_count; i++)
        check_limit(checker, &checker->format->limits[i], matches);
}
