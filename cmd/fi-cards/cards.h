/* The parts of fi-cards. */
#ifndef CARDS_H
#define CARDS_H

#include "base/core/language.h"
#include "cards/sets/facts.h"
#include "cards/sets/sort.h"
#include "common/rows.h"
#include "show/report/cards.h"

/* search.c. The operands as one text, and the search that they ask for in a set. */
const char *typed_query(cli *app);
fi_search read_search(cli *app, fi_cardset *set);
void note_open_matches(cli *app, const fi_cardset *set, long count);
void print_count(cli *app, size_t count);
/* The form in which --list writes. */
fi_form list_form(const cli *app);

/* ratings.c */
/* By index; FI_UNKNOWN for a card that duels do not play in full. NULL for a game without duels. */
const int *rate_cards(cli *app, fi_cardset *set);
/* The order of --sort. It has ratings if that or --rating asks for them. */
fi_card_order read_order(cli *app, fi_cardset *set);
const char *rating_cell(fi_arena *arena, const int *ratings, const fi_card *card);

/* The three jobs: a search of the set, --in and --arsenals. */
void search_set(cli *app, fi_cardset *set);
void search_lists(cli *app);
void print_arsenals(cli *app, const fi_cardset *set);

/* A fact, with a dash for a figure that the card does not have. */
const char *fact_cell(const fi_card_wording *wording, const fi_card *card, fi_fact fact);
void print_card(cli *app, const fi_cardset *set, const fi_card *card, const int *ratings);
void print_card_table(cli *app, const fi_found_cards *cards, const int *ratings);
void print_overview(cli *app, const fi_overview *overview, bool is_searched, const int *ratings);

#endif
