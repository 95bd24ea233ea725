/* What a table needs beyond fi/print.h. Each call that can fail does so as those there do. */
#ifndef FI_PRINT_TABLE_H
#define FI_PRINT_TABLE_H

#include "report/listing.h"

#include <fi/plans.h>
#include <fi/print.h>

/* Lets the user's own glossary explain keywords too. The job borrows the context. */
void fi_print_use_context(fi_print_job *job, const fi_context *context);

/* The cards added from now on are this list's. Once two lists have cards, each card is marked. */
void fi_print_begin_owner(fi_print_job *job, const fi_list *list);

/* The names of the cards that are drawn with a "?", and of those whose art is not used. */
fi_names fi_print_incomplete_cards(const fi_print_job *job);
fi_names fi_print_unused_art(const fi_print_job *job);

/* Both are for one player if `players` is 0, and fail in a format without a grid. */
bool fi_print_add_counters(fi_print_job *job, const fi_format *format, int players,
                           fi_error *error);
bool fi_print_add_mat(fi_print_job *job, const fi_format *format, int players, fi_error *error);

/* `list` is the one that the plan is for, or NULL. */
bool fi_print_add_plan(fi_print_job *job, const fi_cardset *set, const fi_plan *plan,
                       const fi_list *list, fi_error *error);

/* It is printed after the cards and the sheets. The job borrows its texts. */
bool fi_print_add_listing(fi_print_job *job, const fi_listing *listing, fi_error *error);

/* A page of its own size, with each different card of the list's `zones` once. */
bool fi_print_add_overview(fi_print_job *job, const fi_list *list, unsigned zones, fi_error *error);

#endif
