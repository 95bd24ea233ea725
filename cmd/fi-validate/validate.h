/* The parts of fi-validate. */
#ifndef VALIDATE_H
#define VALIDATE_H

#include "common/folder.h"
#include "common/rows.h"

typedef enum { AS_TEXT, AS_JSON, AS_CSV, SILENTLY } report_style;

report_style chosen_style(const cli *app);

/* A report in full, for a list that comes alone. */
void print_report(cli *app, const fi_report *report);
void print_csv_header(cli *app);
void print_csv_row(cli *app, const fi_report *report);
/* What each line or cell of the entry was taken for. */
void print_pieces(cli *app, const fi_list *list);

void print_table(cli *app, const fi_table_report *table);

/* "25 pirate, 4 neutral", the largest first. English has the ids, as scripts expect. */
void write_factions(fi_buffer *out, fi_arena *scratch, const fi_report *report,
                    fi_language language);

/* A row and its findings for each list among many. Print nothing else before finish_rows(). */
typedef struct {
    fi_arena arena; /* for the rows that are held back */
    fi_listing listing;
    size_t lines;
} batch_rows;

void start_rows(cli *app, batch_rows *rows);
void add_row(cli *app, batch_rows *rows, const fi_report *report);
void finish_rows(cli *app, batch_rows *rows);

/* The messages of --replies, one for each player. */
typedef struct {
    cli_folder folder;
    fi_index by_player;
    struct reply **items;
    size_t count;
} replies;

void add_reply(cli *app, replies *all, const fi_report *report);
void write_replies(cli *app, replies *all);

/* The status for a verdict, under --strict too. */
cli_status status_of(const cli *app, fi_verdict verdict, const fi_findings *findings);

void list_formats(cli *app);
void check_in_all_formats(cli *app, const fi_validate_options *options);

#endif
