#include "base/core/advice.h"
#include "base/core/language.h"
#include "base/text/text.h"
#include "cards/format/figure.h"
#include "lists/check/checks.h"

#include <fi/table.h>

#include <string.h>

typedef struct {
    fi_arena *arena;
    const fi_report *reports;
    size_t count;
    fi_table_report *table;
    const fi_table_rules *rules;
} table_checker;

#define REPORT(checker, severity, code, ...)                                                       \
    fi_findings_add(&(checker)->table->findings, (checker)->arena, severity, code, 0, __VA_ARGS__)

static bool check_formats(const table_checker *checker)
{
    const fi_report *first = &checker->reports[0];
    for (size_t i = 1; i < checker->count; i++) {
        const fi_report *other = &checker->reports[i];
        if (!strcmp(other->format->name, first->format->name))
            continue;
        REPORT(checker, FI_ERROR, FI_MIXED_FORMATS, _("%s is for %s, but %s is for %s"),
               first->list->file, first->format->name, other->list->file, other->format->name)
            ->remedy = fi_advise(FI_ADVICE_CHOOSE_FORMAT);
        return false;
    }
    return true;
}

static bool check_players(const table_checker *checker)
{
    const fi_table_rules *rules = checker->rules;
    const char *format = checker->table->format->name;
    long players = (long)checker->count;
    fi_finding *finding = NULL;
    if (players < rules->players.min || players > rules->players.max) {
        bool few = players < rules->players.min;
        int allowed = few ? rules->players.min : rules->players.max;
        finding = REPORT(checker, FI_ERROR, FI_TABLE_SIZE,
                         few ? P_("%ld player, but %s needs at least %d",
                                  "%ld players, but %s needs at least %d", players)
                             : P_("%ld player, but %s allows at most %d",
                                  "%ld players, but %s allows at most %d", players),
                         players, format, allowed);
        fi_finding_set_figures(finding, players, allowed);
    } else if (rules->teams && players % rules->teams) {
        finding = REPORT(checker, FI_ERROR, FI_TABLE_SIZE,
                         _("%ld players do not make the %d equal teams of %s"), players,
                         rules->teams, format);
    }
    if (finding)
        finding->remedy = _("give one list for each player");
    return !finding;
}

static void check_sides(const table_checker *checker)
{
    const fi_terms *sides = &checker->table->format->set->factions;
    const fi_report **holders = FI_NEW(checker->arena, const fi_report *, sides->count);
    for (size_t i = 0; i < checker->count; i++) {
        const fi_report *report = &checker->reports[i];
        if (report->side == FI_UNKNOWN)
            continue;
        if (holders[report->side])
            REPORT(checker, FI_ERROR, FI_WRONG_SIDES, _("%s and %s are both %s"),
                   holders[report->side]->list->file, report->list->file,
                   fi_spoken_text(sides->items[report->side].name))
                ->remedy = _("a game needs one list of each side");
        holders[report->side] = report;
    }
}

/* The size that all the lists have, or FI_UNKNOWN. */
static long check_sizes(const table_checker *checker)
{
    const fi_report *first = &checker->reports[0];
    for (size_t i = 1; i < checker->count; i++) {
        const fi_report *other = &checker->reports[i];
        if (other->main.size == first->main.size)
            continue;
        if (checker->rules->equal_sizes) {
            fi_finding *finding =
                REPORT(checker, FI_ERROR, FI_UNEQUAL_SIZES,
                       P_("%s has %ld cards, but %s has %ld", "%s has %ld cards, but %s has %ld",
                          first->main.size),
                       first->list->file, first->main.size, other->list->file, other->main.size);
            finding->remedy = _("they must be the same size");
            fi_finding_set_figures(finding, other->main.size, first->main.size);
        }
        return FI_UNKNOWN;
    }
    return first->main.size;
}

static void check_shared_pool(const table_checker *checker, const fi_tally *pool)
{
    fi_list *together = fi_list_new(checker->arena, checker->table->format);
    for (size_t i = 0; i < checker->count; i++) {
        const fi_list *list = checker->reports[i].list;
        for (size_t j = 0; j < list->count; j++)
            FI_PUSH(checker->arena, together->entries, together->count) =
                (fi_entry){list->entries[j].card, list->entries[j].count, FI_MAIN, 0, NULL};
    }
    fi_tally wanted = fi_list_tally(checker->arena, together, FI_IN(FI_MAIN));
    fi_check_pool(&checker->table->findings, checker->arena, checker->table->format, &wanted, pool,
                  true);
}

static int value_by_size(const table_checker *checker, const fi_table_figure *figure, long size)
{
    const fi_size_step *last = &figure->steps[figure->step_count - 1];
    if (size <= last->size)
        return fi_table_figure_for(figure, size);
    fi_finding *finding =
        REPORT(checker, FI_WARNING, FI_BEYOND_THE_RULES,
               _("the rules give no %s for more than %d cards, so it is %d as for %d"),
               fi_spoken_text(figure->name), last->size, last->value, last->size);
    finding->remedy = _("agree on it before the game");
    fi_finding_set_figures(finding, size, last->size);
    return last->value;
}

static int value_of(const table_checker *checker, const fi_table_figure *figure, long size)
{
    if (figure->step_count && (size == FI_UNKNOWN || size < checker->table->format->size.min))
        return FI_UNKNOWN;
    int start = figure->step_count ? value_by_size(checker, figure, size) : figure->value;
    return fi_table_figure_grown(checker->rules, figure, start, (int)checker->count);
}

static void apply_handicap(const table_checker *checker, const char *side_name, long size)
{
    const fi_format *format = checker->table->format;
    int side = fi_terms_find(&format->set->factions, checker->arena, fi_slice_of(side_name));
    for (size_t i = 0; side != FI_UNKNOWN && i < checker->rules->figure_count; i++) {
        const fi_table_figure *figure = &checker->rules->figures[i];
        if (!figure->handicap || figure->handicap[side] == FI_UNKNOWN)
            continue;
        if (checker->table->figures[i] != FI_UNKNOWN && figure->step_count &&
            size > figure->steps[0].size)
            REPORT(checker, FI_ERROR, FI_BAD_HANDICAP,
                   _("a handicap is for lists of %d cards, and these have %ld"),
                   figure->steps[0].size, size)
                ->remedy = _("play without it, or with smaller lists");
        else if (checker->table->figures[i] != FI_UNKNOWN)
            checker->table->figures[i] = figure->handicap[side];
        return;
    }
    fi_names sides = fi_terms_ids(&format->set->factions, checker->arena);
    REPORT(checker, FI_FAULT, FI_BAD_HANDICAP, _("%s has no handicap for \"%s\""), format->name,
           fi_text_line(checker->arena, fi_slice_of(side_name)))
        ->remedy = format->sides ? fi_text_advice(checker->arena, side_name, &sides)
                                 : fi_advise(FI_ADVICE_NO_HANDICAP);
}

static void check_game(const table_checker *checker, const fi_table_options *options)
{
    bool seated = check_players(checker);
    if (checker->rules->one_of_each_side)
        check_sides(checker);
    long size = check_sizes(checker);
    for (size_t i = 0; seated && i < checker->rules->figure_count; i++)
        checker->table->figures[i] = value_of(checker, &checker->rules->figures[i], size);
    if (options && options->handicap)
        apply_handicap(checker, options->handicap, size);
    if (options && options->pool)
        check_shared_pool(checker, options->pool);
}

fi_table_report fi_validate_table(fi_arena *arena, const fi_report *reports, size_t count,
                                  const fi_table_options *options)
{
    fi_table_report table = {.format = reports[0].format, .players = count};
    const table_checker checker = {arena, reports, count, &table, &table.format->table};
    table.figures = FI_NEW(arena, int, checker.rules->figure_count);
    for (size_t i = 0; i < checker.rules->figure_count; i++)
        table.figures[i] = FI_UNKNOWN;
    for (size_t i = 0; i < count; i++)
        table.verdict = reports[i].verdict > table.verdict ? reports[i].verdict : table.verdict;
    if (table.verdict != FI_UNREADABLE && check_formats(&checker))
        check_game(&checker, options);
    fi_verdict own = fi_findings_verdict(&table.findings);
    table.verdict = own > table.verdict ? own : table.verdict;
    return table;
}
