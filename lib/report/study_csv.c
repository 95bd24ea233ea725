/* Which rows a study has, and those of its charts and odds. */
#include "report/study_rows.h"

#include <math.h>

/* Lists of one set must have the same columns, so the curve does not depend on their cards. */
enum { LAST_COST = 8 };

static void put_copies(const study_rows *rows, const char *chart, const char *bar, long copies)
{
    fi_csv_put_number(rows->table, fi_arena_print(rows->scratch, "%s_%s", chart, bar), copies);
}

static void put_chance(const study_rows *rows, const char *column, fi_chance chance)
{
    fi_csv_put_real(rows->table, column, chance.low, EXACT_DIGITS);
    fi_csv_put_real(rows->table, fi_arena_print(rows->scratch, "%s_at_most", column), chance.high,
                    EXACT_DIGITS);
}

static void put_matches(const study_rows *rows, const char *column, fi_matches matches)
{
    fi_csv_put_number(rows->table, column, matches.sure);
    put_copies(rows, column, "at_most", matches.sure + matches.maybe);
}

static void put_terms(const study_rows *rows, const char *chart, const fi_terms *terms,
                      const fi_histogram *histogram)
{
    for (size_t i = 0; i < terms->count; i++)
        put_copies(rows, chart, terms->items[i].id, histogram->copies[i]);
    if (terms->count)
        put_copies(rows, chart, "unknown", histogram->left_out);
}

static void put_curve(const study_rows *rows)
{
    const fi_profile *profile = &rows->study->profile;
    long copies[LAST_COST + 1] = {0};
    for (size_t cost = 0; cost < profile->curve.count; cost++)
        copies[cost < LAST_COST ? cost : LAST_COST] += profile->curve.copies[cost];
    fi_csv_put_real(rows->table, "mean_cost",
                    profile->curve.left_out < profile->size ? profile->mean_cost : NAN,
                    SAMPLE_DIGITS);
    for (int cost = 0; cost <= LAST_COST; cost++)
        put_copies(rows, "cost",
                   fi_arena_print(rows->scratch, "%d%s", cost, cost < LAST_COST ? "" : "_or_more"),
                   copies[cost]);
    put_copies(rows, "cost", "unknown", profile->curve.left_out);
}

static void put_resources(const study_rows *rows, const char *chart, const fi_resources *resources)
{
    for (const char *letter = rows->study->format->set->resources; *letter; letter++)
        put_copies(rows, chart, (char[]){*letter, 0}, resources->units[*letter - 'A']);
}

static void put_economy(const study_rows *rows)
{
    const fi_study *study = rows->study;
    put_curve(rows);
    put_resources(rows, "costs", &study->profile.costs);
    put_resources(rows, "income", &study->profile.income);
    put_copies(rows, "income", "unknown", study->profile.income_left_out);
    put_matches(rows, "openers", study->profile.openers);
    put_chance(rows, "opener_in_first_hand", study->first_hand);
    put_chance(rows, "opener_with_one_redraw", study->with_one_redraw);
    put_chance(rows, "opener_in_format", study->in_format);
}

static void put_charts(const study_rows *rows)
{
    const fi_study *study = rows->study;
    const fi_cardset *set = study->format->set;
    const fi_profile *profile = &study->profile;
    fi_csv_put_number(rows->table, "left_out", profile->left_out);
    if (*set->resources)
        put_economy(rows);
    put_terms(rows, "type", &set->types, &profile->types);
    put_terms(rows, "faction", &set->factions, &profile->factions);
    put_terms(rows, "rarity", &set->rarities, &profile->rarities);
    for (size_t i = 0; i < study->traits->role_count; i++)
        put_copies(rows, "role", study->traits->roles[i].id, profile->roles.copies[i]);
    if (study->traits->role_count)
        put_copies(rows, "role", "unknown", profile->roles.left_out);
}

static bool write_list_row(const study_rows *rows)
{
    fi_study_row_start(rows);
    fi_csv_put_number(rows->table, "size", rows->study->profile.size);
    fi_csv_put_number(rows->table, "reserves", rows->study->reserves);
    if (rows->request->simulate)
        fi_study_row_simulation(rows);
    if (rows->request->charts)
        put_charts(rows);
    return fi_study_row_end(rows);
}

static bool write_odds(const study_rows *rows)
{
    const fi_study_request *request = rows->request;
    bool fits = true;
    for (int turn = request->first_turn; turn <= request->last_turn && fits; turn++) {
        const fi_turn_odds *odds = &rows->study->odds[turn - request->first_turn];
        fi_study_row_start(rows);
        fi_csv_put_number(rows->table, "turn", turn);
        fi_csv_put_number(rows->table, "seen", odds->seen);
        put_chance(rows, "odds", odds->chance);
        fi_csv_put_text(rows->table, "query", request->query);
        fi_csv_put_number(rows->table, "at_least", request->at_least);
        put_matches(rows, "matches", rows->study->matches);
        fits = fi_study_row_end(rows);
    }
    return fits;
}

bool fi_study_fits_one_table(const fi_study_request *request)
{
    const int tables = (request->charts || request->simulate) + (request->query != NULL) +
                       request->hand + request->trace;
    return tables == 1;
}

static bool write_rows(const study_rows *rows)
{
    if (rows->request->query)
        return write_odds(rows);
    if (rows->request->hand)
        return fi_study_rows_hands(rows);
    return rows->request->trace ? fi_study_rows_trace(rows) : write_list_row(rows);
}

bool fi_csv_study(fi_csv_table *table, const fi_study_request *request, const fi_study *study,
                  fi_language language, fi_error *error)
{
    fi_arena scratch = {0};
    const bool fits = write_rows(&(study_rows){table, &scratch, request, study, language});
    fi_arena_release(&scratch);
    return fits || fi_fail(error,
                           "the %s set needs other columns than the lists before it; "
                           "make a table for each game",
                           study->format->set->name);
}
