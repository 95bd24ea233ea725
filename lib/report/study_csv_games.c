/* Sample hands, traces and simulations as CSV. */
#include "cards/facts.h"
#include "report/study_rows.h"

#include <math.h>

static const char *name_of(const study_rows *rows, const fi_card *card)
{
    return card ? fi_card_name(card, rows->language) : NULL;
}

/* Names may hold commas. */
static void put_names(const study_rows *rows, const char *column, const fi_names *names)
{
    fi_csv_put_text(rows->table, column, fi_names_join(names, rows->scratch, "; "));
}

static void put_hand(const study_rows *rows, const fi_trace_hand *hand)
{
    fi_names names = {0};
    for (size_t i = 0; i < hand->count; i++)
        fi_names_add(&names, rows->scratch, name_of(rows, hand->cards[i]));
    put_names(rows, "hand", &names);
}

/* A row may be read far from the manual, so it says what the games leave out. */
static void put_limits(const study_rows *rows, long left_out, long change_economy)
{
    fi_csv_put_flag(rows->table, "second", rows->request->setup.second);
    fi_csv_put_flag(rows->table, "card_texts_played", false);
    fi_csv_put_number(rows->table, "never_deployed", left_out);
    fi_csv_put_number(rows->table, "change_economy", change_economy);
}

bool fi_study_rows_hands(const study_rows *rows)
{
    static const char *const answers[] = {
        [FI_FALSE] = "no", [FI_MAYBE] = FI_UNKNOWN_MARK, [FI_TRUE] = "yes"};
    const fi_trace *trace = rows->study->hand;
    const bool has_openers = *rows->study->format->set->resources;
    bool fits = true;
    for (size_t i = 0; i < trace->hand_count && fits; i++) {
        fi_study_row_start(rows);
        fi_csv_put_number(rows->table, "redraws", (long)i);
        fi_csv_put_flag(rows->table, "kept", i + 1 == trace->hand_count);
        fi_csv_put_text(rows->table, "has_opener",
                        has_openers ? answers[trace->hands[i].has_opener] : NULL);
        put_hand(rows, &trace->hands[i]);
        fits = fi_study_row_end(rows);
    }
    return fits;
}

static void put_income(const study_rows *rows, const fi_resources *income)
{
    const char *letters = rows->study->format->set->resources;
    long units = 0;
    for (const char *letter = letters; *letter; letter++)
        units += income->units[*letter - 'A'];
    fi_csv_put_number(rows->table, "income", units);
    for (const char *letter = letters; *letter; letter++)
        fi_csv_put_number(rows->table, fi_arena_print(rows->scratch, "income_%c", *letter),
                          income->units[*letter - 'A']);
}

static void put_turn(const study_rows *rows, const fi_trace_turn *turn)
{
    fi_names deployed = {0}, replaced = {0};
    for (size_t i = 0; i < turn->deployment_count; i++) {
        const fi_trace_deployment *step = &turn->deployments[i];
        fi_names_add(&deployed, rows->scratch, name_of(rows, step->card));
        if (step->replaced)
            fi_names_add(&replaced, rows->scratch, name_of(rows, step->replaced));
    }
    put_income(rows, &turn->income);
    fi_csv_put_text(rows->table, "drawn", name_of(rows, turn->drawn));
    fi_csv_put_flag(rows->table, "stalled", turn->stalled);
    put_names(rows, "deployed", &deployed);
    put_names(rows, "replaced", &replaced);
    fi_csv_put_text(rows->table, "second_draw", name_of(rows, turn->second_draw));
    fi_csv_put_number(rows->table, "damage", turn->damage);
    fi_csv_put_number(rows->table, "base", turn->base);
    fi_csv_put_number(rows->table, "arsenal", turn->arsenal);
    put_hand(rows, &turn->hand);
}

/* The table as the first turn finds it. */
static fi_trace_turn turn_zero(const fi_study *study)
{
    const fi_trace_hand *hand = &study->trace->hands[study->trace->hand_count - 1];
    return (fi_trace_turn){.base = study->format->play.base_durability,
                           .arsenal = study->profile.size - (long)hand->count,
                           .hand = *hand};
}

bool fi_study_rows_trace(const study_rows *rows)
{
    const fi_trace *trace = rows->study->trace;
    const fi_trace_turn start = turn_zero(rows->study);
    bool fits = true;
    for (size_t turn = 0; turn <= trace->turn_count && fits; turn++) {
        fi_study_row_start(rows);
        fi_csv_put_number(rows->table, "turn", (long)turn);
        put_turn(rows, turn ? &trace->turns[turn - 1] : &start);
        fi_csv_put_text(rows->table, "end",
                        turn == trace->turn_count ? fi_trace_end_id(trace->end) : NULL);
        put_limits(rows, trace->left_out, trace->change_economy);
        fits = fi_study_row_end(rows);
    }
    return fits;
}

static void put_estimate(const study_rows *rows, const char *column, fi_estimate estimate)
{
    fi_csv_put_real(rows->table, column, estimate.mean, SAMPLE_DIGITS);
    fi_csv_put_real(rows->table, fi_arena_print(rows->scratch, "%s_low", column), estimate.low,
                    SAMPLE_DIGITS);
    fi_csv_put_real(rows->table, fi_arena_print(rows->scratch, "%s_high", column), estimate.high,
                    SAMPLE_DIGITS);
}

static void put_on_turn(const study_rows *rows, const char *series, int index, double mean)
{
    fi_csv_put_real(rows->table, fi_arena_print(rows->scratch, "%s_turn_%d", series, index + 1),
                    mean, SAMPLE_DIGITS);
}

/* Each series stays together, to be selected and charted. */
static void put_series(const study_rows *rows, const fi_simulation *games)
{
    const fi_turn_figures *turns = games->by_turn;
    for (int i = 0; i < games->turns; i++)
        put_on_turn(rows, "won_by", i, turns[i].won.mean);
    for (int i = 0; i < games->turns; i++)
        put_on_turn(rows, "income_on", i, turns[i].games ? turns[i].income.mean : NAN);
    for (int i = 0; i < games->turns; i++)
        put_on_turn(rows, "stalled_on", i, turns[i].stalled.mean);
}

void fi_study_row_simulation(const study_rows *rows)
{
    const fi_simulation *games = rows->study->simulation;
    fi_csv_put_number(rows->table, "games", games->games);
    put_estimate(rows, "capped_win_turn", games->capped_win_turn);
    put_estimate(rows, "won", games->won);
    put_estimate(rows, "win_turn",
                 games->won.mean > 0 ? games->win_turn : (fi_estimate){NAN, NAN, NAN});
    put_estimate(rows, "ran_out", games->ran_out);
    put_estimate(rows, "kept_hand", games->kept_hand);
    put_estimate(rows, "redraws", games->redraws);
    put_estimate(rows, "stalled_turns", games->stalled_turns);
    put_limits(rows, games->left_out, games->change_economy);
    put_series(rows, games);
}
