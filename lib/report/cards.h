/* Cards that were found in a set or in a list, as CSV and JSON. The set's texts must be loaded. */
#ifndef FI_REPORT_CARDS_H
#define FI_REPORT_CARDS_H

#include "report/csv_table.h"
#include "stats/overview.h"

#include <fi/json.h>
#include <fi/prebuilt.h>

/* A row a card. The columns are the same for every set. */
void fi_csv_cards(fi_csv_table *table, const fi_found_cards *cards, fi_language language);
/* The same with counts, zones and the list's name, so that it can be read as a list again. */
void fi_csv_overview(fi_csv_table *table, const fi_overview *overview, fi_language language);
void fi_csv_prebuilt(fi_csv_table *table, const fi_prebuilt *prebuilt, const fi_list *list,
                     fi_language language);
/* A new reference, as in schemas/overview.schema.json. `query` may be NULL. */
json_t *fi_json_overview(const fi_overview *overview, const char *query);

#endif
