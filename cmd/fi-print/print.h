/* What the files of fi-print share. */
#ifndef CMD_PRINT_H
#define CMD_PRINT_H

#include "common/data.h"
#include "common/progress.h"

#include <fi/print.h>

typedef struct {
    fi_print_job *job;
    const fi_format *format; /* for references: that of -f, or else of the first list */
    fi_index owned;          /* by key: copies that are still to be left out */
    fi_index seen;
    const fi_card **cards; /* each different card of the lists */
    size_t card_count, without_picture;
} gathering;

/* In the order of the choices of --faces. */
enum { FACES_IMAGES, FACES_DRAWN };

/* The page and the look that the command line asks for. */
fi_print_options read_options(cli *app);
/* Adds all that the command line asks for. */
void gather(cli *app, fi_print_job *job);
bool wants_references(const cli *app);
void add_references(cli *app, const gathering *all);

/* Dies if the form is unknown, or would go to a terminal. */
fi_print_form choose_form(cli *app);
void deliver(cli *app, fi_print_job *job, fi_print_form form, cli_progress *meter);

#endif
