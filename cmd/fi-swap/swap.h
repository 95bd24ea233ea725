/* What the files of fi-swap share. */
#ifndef SWAP_COMMAND_H
#define SWAP_COMMAND_H

#include "common/data.h"
#include "common/report.h"

#include <fi/history.h>
#include <fi/plans.h>

/* What the command does. */
void swap_apply(cli *app);
void swap_check(cli *app);
void swap_restore(cli *app);

/* The options. Each of these ends the command on one that makes no sense. */

/* The one LIST: "-" without any, unless `needed_by` names an option that needs a file. */
const char *swap_operand(cli *app, const char *needed_by);
/* An arsenal, read under the format of `draft` if that is not NULL. */
const fi_list *swap_list(cli *app, const char *operand, const fi_draft *draft);
/* NULL without --draft. */
fi_draft *swap_open_draft(cli *app, fi_draft_access access);
/* For one swap; `draft` may be NULL. */
fi_swap_terms swap_terms(cli *app, const fi_list *list, const fi_draft *draft);
/* The lists of a series, under the first one's format. It has no games if one is unreadable. */
fi_series swap_read_series(cli *app);
/* Fills in the collections, results and limits. */
void swap_series_terms(cli *app, fi_series *series);
fi_plans swap_plans(cli *app, const fi_cardset *set);
/* The plan of --plan, or NULL. */
const fi_plan *swap_plan(cli *app, const fi_cardset *set);
/* --out and --in, on top of `plan`, which may be NULL. */
fi_change swap_wanted(cli *app, const fi_cardset *set, const fi_plan *plan);
/* The swap of `list`, once that has caught up with the draft if there is one. */
fi_swap swap_try(cli *app, fi_arena *arena, const fi_swap_terms *terms, const fi_list *list,
                 const fi_change *wanted);

/* Words, appended to `out`. */
void swap_write_change(const cli *app, fi_buffer *out, const fi_change *change);
void swap_write_effect(fi_buffer *out, const fi_swap_effect *effect);
/* The findings to spell out: all but the warnings that the list had before. */
fi_findings swap_news(fi_arena *arena, const fi_swap *swap, const fi_swap_effect *effect);
/* "2 cards of at most 10, from the reserves" */
const char *swap_describe(fi_arena *arena, const fi_swap *swap);
const char *swap_verdict_word(fi_verdict verdict);
/* Says `lines` as one note, and releases them. */
void swap_note(cli *app, fi_buffer *lines);

#endif
