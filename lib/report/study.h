/* Studies and suggestions, which rest on solo games, as JSON. Each is a new reference. */
#ifndef FI_REPORT_STUDY_H
#define FI_REPORT_STUDY_H

#include "solo/study.h"

#include <fi/build.h>
#include <fi/json.h>

/* A line of fi-stats --json. */
json_t *fi_json_study(const fi_study_request *request, const fi_study *study, fi_language language);
#define FI_SUGGESTION_COLUMNS "out in stalled_turns.mean capped_win_turn.mean"
/* The line of fi-build --suggest --json. */
json_t *fi_json_suggestions(const fi_list *list, const fi_suggestions *advice, const char *seed,
                            fi_language language);

#endif
