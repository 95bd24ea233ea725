/* Studies as rows for a spreadsheet, as in fi-stats(1). */
#ifndef FI_REPORT_STUDY_CSV_H
#define FI_REPORT_STUDY_CSV_H

#include "report/csv_table.h"
#include "solo/study.h"

/* Whether all that is asked for has rows of one kind. Charts and a simulation share a row a list;
 * odds, hands and a trace each need a table of their own. */
bool fi_study_fits_one_table(const fi_study_request *request);
/* The request must fit one table. Fails, with no row written, if the study's card set needs other
 * columns than the table has. */
bool fi_csv_study(fi_csv_table *table, const fi_study_request *request, const fi_study *study,
                  fi_language language, fi_error *error);

#endif
