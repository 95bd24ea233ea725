/* The replies of fi-duel. Each JSON value is a new reference. */
#ifndef FI_REPORT_DUEL_H
#define FI_REPORT_DUEL_H

#include "play/duel/live_game.h"
#include "play/duel/matchup.h"
#include "show/report/listing.h"

#include <jansson.h>

json_t *fi_json_record(fi_win_count record);
/* "wins 48.0%, draws 2.0% and loses 50.0%" */
const char *fi_record_in_words(fi_arena *arena, fi_win_count record);
/* The same as three cells. */
void fi_listing_add_record(fi_listing *table, fi_win_count record);
/* How many games ran out of rounds; NULL if none did. */
const char *fi_limit_in_words(fi_arena *arena, fi_win_count record);
/* `entrants` are by seat. */
json_t *fi_json_matchup(const fi_matchup *matchup, const fi_matchup_result *result,
                        const fi_entrant *entrants, const char *format, const char *seed);
/* Why a list cannot be in a game. */
json_t *fi_json_unplayable(const fi_entrant *entrant);
json_t *fi_json_coverage(const fi_effects *effects, const fi_card *card);
/* "played", "unplayed" or "unplayable". */
const char *fi_coverage_status(const fi_effects *effects, const fi_card *card);

json_t *fi_json_explanation(fi_arena *scratch, const fi_effects *effects, const fi_card *card);

#endif
