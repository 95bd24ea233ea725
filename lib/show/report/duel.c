/* Matchups and coverage. */
#include "show/report/duel.h"

#include "cards/sets/expansion.h"
#include "play/grammar/grammar.h"

#include <math.h>

static json_t *rounded(double value)
{
    return json_real(round(value * 10000) / 10000);
}

static json_t *estimate_json(fi_estimate estimate)
{
    return json_pack("{so so so}", "mean", rounded(estimate.mean), "low", rounded(estimate.low),
                     "high", rounded(estimate.high));
}

json_t *fi_json_record(fi_win_count record)
{
    return json_pack("{sI sI sI sI sI so}", "games", (json_int_t)record.games, "wins",
                     (json_int_t)record.wins, "draws", (json_int_t)record.draws, "losses",
                     (json_int_t)fi_record_losses(record), "at_limit", (json_int_t)record.at_limit,
                     "win_rate",
                     record.games ? estimate_json(fi_record_rate(record)) : json_null());
}

const char *fi_record_in_words(fi_arena *arena, fi_win_count record)
{
    return fi_arena_print(arena, "wins %.1f%%, draws %.1f%% and loses %.1f%%",
                          100 * fi_record_part(record, record.wins),
                          100 * fi_record_part(record, record.draws),
                          100 * fi_record_part(record, fi_record_losses(record)));
}

void fi_listing_add_record(fi_listing *table, fi_win_count record)
{
    fi_listing_put(table, "%5.1f%%", 100 * fi_record_part(record, record.wins));
    fi_listing_put(table, "%5.1f%%", 100 * fi_record_part(record, record.draws));
    fi_listing_put(table, "%5.1f%%", 100 * fi_record_part(record, fi_record_losses(record)));
}

const char *fi_limit_in_words(fi_arena *arena, fi_win_count record)
{
    return record.at_limit
               ? fi_arena_print(arena,
                                "%ld of the %ld games reached the limit of %d rounds, and %s drawn",
                                record.at_limit, record.games, FI_MOST_ROUNDS,
                                record.at_limit == 1 ? "is" : "are")
               : NULL;
}

static json_t *seat_json(const fi_entrant *entrant, fi_bot_kind bot, const fi_seat_result *result)
{
    json_t *cards = json_array();
    for (size_t i = 0; i < entrant->tally.count; i++)
        json_array_append_new(
            cards, json_pack("{so sI so}", "name",
                             fi_json_text(entrant->tally.items[i].card->name[FI_ENGLISH]), "count",
                             (json_int_t)entrant->tally.items[i].count, "when_drawn",
                             fi_json_record(result->when_drawn[i])));
    return json_pack("{so sI sI sI so ss so so so so}", "file", fi_json_text(entrant->list->file),
                     "wins", (json_int_t)result->all.wins, "draws", (json_int_t)result->all.draws,
                     "losses", (json_int_t)fi_record_losses(result->all), "unplayed",
                     fi_json_names(&entrant->unplayed), "bot", fi_bot_name(bot), "win_rate",
                     estimate_json(fi_record_rate(result->all)), "starting",
                     fi_json_record(result->starting), "not_starting",
                     fi_json_record(fi_record_not_starting(result)), "cards", cards);
}

/* What only a game with a marker and several ways to win has. */
static void add_marker(json_t *reply, const fi_matchup *matchup, const fi_matchup_result *result)
{
    const struct fi_cause *causes = fi_engine_for(matchup->rules.cards)->causes;
    if (matchup->rules.marker)
        json_object_set_new(reply, "plot", json_integer(matchup->rules.marker));
    for (size_t seat = 0; causes && seat < (size_t)matchup->rules.seat_count; seat++) {
        json_t *wins = json_object(), *starts = json_array();
        for (int i = 0; causes[i].id; i++)
            json_object_set_new(wins, causes[i].id,
                                json_integer(result->seats[seat].wins_by_cause[i]));
        for (size_t i = 0; i < result->start_count; i++)
            json_array_append_new(starts,
                                  json_pack("{si so}", "plot", result->starts[i].marker, "record",
                                            fi_json_record(result->starts[i].seats[seat].all)));
        json_object_update_new(json_array_get(json_object_get(reply, "seats"), seat),
                               json_pack("{so so}", "won_by", wins, "handicaps", starts));
    }
}

json_t *fi_json_matchup(const fi_matchup *matchup, const fi_matchup_result *result,
                        const fi_entrant *entrants, const char *format, const char *seed)
{
    json_t *seats = json_array(), *order = json_array();
    for (int seat = 0; seat < matchup->rules.seat_count; seat++) {
        json_array_append_new(
            seats, seat_json(&entrants[seat], matchup->bots[seat], &result->seats[seat]));
        json_array_append_new(order, json_integer(result->wins_by_turn_order[seat]));
    }
    json_t *reply =
        json_pack("{sI sI sI sI so so so ss so so}", "games", (json_int_t)result->games, "draws",
                  (json_int_t)result->draws, "at_limit", (json_int_t)result->at_limit, "decisions",
                  (json_int_t)result->decisions, "seats", seats, "wins_by_turn_order", order,
                  "rounds", estimate_json(fi_estimate_mean(result->rounds, 1, FI_MOST_ROUNDS)),
                  "played_by", "bots", "format", fi_json_text(format), "seed", fi_json_text(seed));
    add_marker(reply, matchup, result);
    return fi_json_tell_expansions(reply, entrants->list->set);
}

json_t *fi_json_unplayable(const fi_entrant *entrant)
{
    return json_pack("{so so}", "file", fi_json_text(entrant->list->file), "unplayable",
                     fi_json_names(&entrant->unplayable));
}

const char *fi_coverage_status(const fi_effects *effects, const fi_card *card)
{
    if (card->index < 0 || effects->coverage[card->index].fault)
        return "unplayable";
    return effects->coverage[card->index].gaps.count ? "unplayed" : "played";
}

json_t *fi_json_coverage(const fi_effects *effects, const fi_card *card)
{
    const bool is_listed = card->index >= 0;
    const fi_coverage *coverage = is_listed ? &effects->coverage[card->index] : &(fi_coverage){0};
    return json_pack(
        "{so ss so so so}", "name", fi_json_text(card->name[FI_ENGLISH]), "status",
        fi_coverage_status(effects, card), "fault",
        fi_json_text(is_listed ? effects->coverage[card->index].fault : "no known figures"), "gaps",
        fi_json_names(&coverage->gaps), "file", fi_json_text(coverage->file));
}

json_t *fi_json_explanation(fi_arena *scratch, const fi_effects *effects, const fi_card *card)
{
    const fi_engine *engine = fi_engine_for(&effects->cards);
    const fi_names paragraphs = engine->explain(scratch, &effects->cards, card->index);
    const char *text = card->text[FI_ENGLISH];
    json_t *map = fi_json_coverage(effects, card);
    json_object_update_new(
        map,
        json_pack("{so so so so}", "explanation", fi_json_names(&paragraphs), "example",
                  fi_json_text(effects->coverage[card->index].example), "text_hash",
                  fi_json_text(text ? fi_text_hash(scratch, fi_spell_out_types(
                                                                scratch, effects->cards.set, text))
                                    : NULL),
                  "effect", engine->entry_json(scratch, effects, card->index)));
    return map;
}
