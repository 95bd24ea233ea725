/* What the files that write a study as CSV share. */
#ifndef FI_REPORT_STUDY_ROWS_H
#define FI_REPORT_STUDY_ROWS_H

#include "report/study_csv.h"

typedef struct {
    fi_csv_table *table;
    fi_arena *scratch;
    const fi_study_request *request;
    const fi_study *study;
    fi_language language;
} study_rows;

/* Exact odds keep enough digits not to pass for 0 or 1; a sample has fewer worth giving. */
enum { EXACT_DIGITS = 12, SAMPLE_DIGITS = 5 };

/* The cells that say which list a row is of; and the last ones, with which it is written. */
void fi_study_row_start(const study_rows *rows);
bool fi_study_row_end(const study_rows *rows);

/* Adds cells to the row of a list. */
void fi_study_row_simulation(const study_rows *rows);
/* These write whole rows. */
bool fi_study_rows_hands(const study_rows *rows);
bool fi_study_rows_trace(const study_rows *rows);

#endif
