/* The replies of fi-duel. Each function returns a new reference. */
#ifndef FI_REPORT_DUEL_H
#define FI_REPORT_DUEL_H

#include "duel/live_game.h"
#include "duel/matchup.h"

#include <jansson.h>

/* `entrants` are by seat. */
json_t *fi_json_matchup(const fi_matchup *matchup, const fi_matchup_result *result,
                        const fi_entrant *entrants, const char *format, const char *seed);
/* Why a list cannot be in a game. */
json_t *fi_json_unplayable(const fi_entrant *entrant);
json_t *fi_json_coverage(const fi_effects *effects, const fi_card *card);
/* "played", "unplayed" or "unplayable". */
const char *fi_coverage_status(const fi_effects *effects, const fi_card *card);

/* A position that reads back, with its state, its winners and the legal moves. */
json_t *fi_json_position(fi_arena *scratch, const fi_game *game, const fi_names *unplayed,
                         const fi_refusal *refusal);
/* The deal, and every move since. */
json_t *fi_json_game_so_far(fi_arena *scratch, const fi_live_game *live);
/* The same with the cards as they are now, which a later sync must not change. */
json_t *fi_json_saved_game(fi_arena *scratch, const fi_live_game *live);
/* Records a fault where the position is not as the document's `expect` says. */
bool fi_position_meets(fi_document *document, const fi_node *expected, const json_t *position);

#endif
