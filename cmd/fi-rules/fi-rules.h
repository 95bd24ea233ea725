/* What the parts of fi-rules share. */
#ifndef FI_RULES_COMMAND_H
#define FI_RULES_COMMAND_H

#include "common/data.h"

#include <fi/rules.h>

/* The first `whole` entries with their texts, and then the titles of the rest. */
void print_entries(cli *app, const fi_cardset *set, const fi_rules *rules, size_t whole);
/* The titles, by kind. */
void print_contents(cli *app, const fi_rules *rules);

#endif
