/* What the parts of fi-draft share. */
#ifndef DRAFT_H
#define DRAFT_H

#include "common/rooms.h"
#include "common/rows.h"
#include "show/report/draft.h"

void draft_new(cli *app);
void draft_pool(cli *app);
void draft_simulate(cli *app);
void draft_status(cli *app);
void draft_show(cli *app);
void draft_pick(cli *app);
void draft_undo(cli *app);
void draft_replace(cli *app);
void draft_pause(cli *app);
void draft_resume(cli *app);
void draft_arsenal(cli *app);
void draft_recover(cli *app);
void draft_result(cli *app);
void draft_play(cli *app);
void draft_export(cli *app);
void draft_verify(cli *app);

/* The FILE operand. Further operands are a usage error unless `has_more`. */
const char *draft_path(cli *app, bool has_more);
/* The operands after FILE, joined by spaces; NULL without any. */
const char *draft_words(cli *app);
/* The seat of --seat, or `fallback`. A shared draft must have it named if `doing` ("pick"). */
int draft_seat(cli *app, const fi_draft *draft, int fallback, const char *doing);
/* The plan that the options of new, pool and simulate ask for. */
fi_draft_plan draft_plan(cli *app, const char *usual_players);
/* With no file to keep it, a seed from the system is a short one, to be shown and used again. */
fi_draft_plan draft_plan_without_file(cli *app, const char *usual_players);
void draft_warn_of_small_pool(cli *app, const fi_draft_plan *plan, long size);

void draft_print_status(cli *app, const fi_draft *draft);
/* Who picks next, or that the draft is over. */
void draft_print_turn(cli *app, const fi_draft *draft);
void draft_warn_of_short_seats(cli *app, const fi_draft *draft);

/* The log from `first` on, as the seat `viewer` (or FI_NONE) may see it: in brief, or all of it. */
void draft_print_news(cli *app, const fi_draft *draft, size_t first, int viewer);
void draft_print_log(cli *app, const fi_draft *draft, size_t first, int viewer);

void draft_print_rows(cli *app, const fi_cardset *set, fi_draft_rows rows, bool numbered);
void draft_print_card(cli *app, const fi_cardset *set, const fi_card *card);
void draft_print_heading(cli *app, const fi_draft *draft, int seat);
/* The seat's curve and factions, after its cards if `listed`. */
void draft_print_pile(cli *app, const fi_draft *draft, int seat, bool listed);

fi_list *draft_list_of(cli *app, const fi_format *format, const fi_tally *cards);
/* As JSON, or as text under `remark`, which may be NULL. */
void draft_write_list(cli *app, const fi_list *list, const char *remark);

#endif
