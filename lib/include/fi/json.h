/* The toolkit's JSON, as Jansson values. Each function returns a new reference. */
#ifndef FI_JSON_H
#define FI_JSON_H

#include <fi/table.h>

#include <jansson.h>

/* A string, with invalid bytes replaced; null for NULL. */
json_t *fi_json_text(const char *text);
json_t *fi_json_names(const fi_names *names);
/* A parsed tree, every scalar as a string, which the readers of document.h take back. */
json_t *fi_json_node(const fi_node *node);
/* With the keys of a card in a set, unknown facts left out. */
json_t *fi_json_card(const fi_cardset *set, const fi_card *card);
/* [{"name","count"}] */
json_t *fi_json_tally(const fi_tally *tally, fi_language language);
json_t *fi_json_list(const fi_list *list, fi_language language);
json_t *fi_json_findings(const fi_findings *findings);
/* A line of `fi-validate --json`. */
json_t *fi_json_report(const fi_report *report);
json_t *fi_json_table(const fi_table_report *table);

/* Appends `value` and a line feed, and drops the reference. */
void fi_json_write_line(fi_buffer *out, json_t *value);

#endif
