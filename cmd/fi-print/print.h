/* What the files of fi-print share. */
#ifndef CMD_PRINT_H
#define CMD_PRINT_H

#include "common/data.h"
#include "common/progress.h"
#include "show/print/print.h"

#include <time.h>

#define REFERENCE_OPTIONS "reminders rules glossary rulings lore trackers counters mat plans"
#define PAPER_OPTIONS "backs paper gap bleed margin no-marks"

typedef struct {
    fi_print_job *job;
    const fi_format *format; /* for references: that of -f, or else of the first list */
    fi_index owned;          /* by key: copies that are still to be left out */
    fi_context earlier_context;
    fi_cardset *earlier; /* of --changed-since, or NULL */
    time_t earlier_time;
    fi_index seen;
    const fi_card **cards; /* each different card of the lists */
    size_t card_count, without_picture;
    const fi_list *only_list; /* for what takes one list */
    fi_index warned;          /* the names that the set lacks, once a warning has said so */
} gathering;

/* In the order of the choices of --faces. */
enum { FACES_IMAGES, FACES_DRAWN };
/* The choice of --to after those of fi_print_form. */
enum { TO_TABLETOP = FI_PRINT_TEXT + 1 };

/* The page and the look that the command line asks for. */
fi_print_options read_options(cli *app);
/* A usage error if any of `names`, separated by spaces, is given beside `what`. */
void refuse_beside(cli *app, const char *what, const char *names);
bool wants_tabletop(const cli *app);
/* Adds all that the command line asks for. */
void gather(cli *app, fi_print_job *job);
/* Loads the cards of --changed-since, or dies. */
void load_earlier(cli *app, gathering *all, const fi_format *format);
/* A new card has changed too. */
bool has_changed(cli *app, const gathering *all, const fi_cardset *set, const fi_card *card);
bool wants_references(const cli *app);
void add_references(cli *app, const gathering *all);

/* Dies if the form is unknown, or would go to a terminal. */
fi_print_form choose_form(cli *app);
void deliver(cli *app, fi_print_job *job, fi_print_form form, cli_progress *meter);
/* With its dot; "" if there is none. */
const char *extension_of(const char *path);
bool takes_many_files(const char *path);
/* Dies if it has failed. */
void check_job(cli *app, const fi_print_job *job);
void tell_warnings(cli *app, const fi_print_job *job);

/* Dies if the other options do not go with --to tts. */
void check_tabletop(cli *app);
void deliver_tabletop(cli *app, fi_print_job *job);

#endif
