/* The parts of fi-cards. */
#ifndef CARDS_H
#define CARDS_H

#include "common/cli.h"

typedef struct {
    const fi_cardset *set;
    const fi_card **items;
    size_t count;
} card_selection;

void print_card_table(cli *app, const card_selection *cards);
void print_card(cli *app, const fi_cardset *set, const fi_card *card);
void print_arsenals(cli *app, const fi_cardset *set);

#endif
