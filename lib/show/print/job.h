/* A job is runs of cards, which fill pages in a grid, and pages that draw themselves. */
#ifndef FI_PRINT_JOB_H
#define FI_PRINT_JOB_H

#include "show/faces/faces.h"
#include "show/print/print.h"

enum { MOST_LANES = 12 };

typedef struct {
    print_item *item;
    long copies;
    size_t owner; /* counted from 1; 0 for nobody */
} print_run;

typedef struct {
    face *side;
    size_t owner;
} print_slot;

/* One zone of a list, each different card once. */
typedef struct {
    fi_zone zone;
    const char *title;
    print_run *runs;
    size_t count;
    long size;
} print_pile;

typedef struct {
    print_pile items[FI_ZONES];
    size_t count;
} print_piles;

typedef struct print_page {
    /* Both draw in millimetres. Without the second, its back is blank. */
    void (*draw)(fi_print_job *job, const struct print_page *page);
    void (*draw_back)(fi_print_job *job, const struct print_page *page);
    const void *data;
    size_t first, end; /* the part of `data` that is on it */
    size_t number, of; /* among the pages of `data`, from 0 */
    fi_extent size;    /* 0 for the paper's */
    fi_extent pixels;  /* as a PNG; 0 to follow the resolution */
} print_page;

typedef struct {
    int columns, rows;
    fi_extent origin; /* the first card's corner, without its bleed */
    fi_extent pitch;
    fi_extent room; /* printable space on each side of the cards */
} page_grid;

struct fi_print_job {
    fi_arena arena;
    fi_print_options options;
    fi_print_status status;
    pen pen;
    page_grid grid;
    print_run *runs;
    size_t run_count;
    GArray *pages; /* of print_page; those of the runs come in once it is paginated */
    bool is_paginated;
    fi_buffer text;                   /* of the pages that are no cards */
    fi_names owners;                  /* the marks of the lists that have cards */
    const char *next_owner;           /* until its first card */
    fi_index glossaries, figures;     /* by set */
    fi_index shared;                  /* items */
    const struct tabletop_deck *deck; /* or NULL */
};

/* grid.c and marks.c */

/* The room that crop marks, and the ruler, need beside the cards. */
#define MARK_ROOM 1.5
#define RULER_ROOM 4.5

bool fi_grid_fit(page_grid *grid, const fi_print_options *options, fi_error *error);
size_t fi_grid_slots(const page_grid *grid);
/* The corner of the card in `slot`, on the front. */
fi_extent fi_grid_corner(const page_grid *grid, size_t slot);
void fi_draw_marks(fi_print_job *job, size_t cards);

/* job.c */

/* Marks the job as failed unless a call that was given `status.error` succeeded. This and the next
 * return whether the job is still sound. */
bool fi_job_check(fi_print_job *job, bool succeeded);
/* Counts `more` cards in, and fails past the limit. */
bool fi_job_admit(fi_print_job *job, long more);
print_item *fi_job_new_item(fi_print_job *job, item_kind kind, const fi_cardset *set);
/* The one item of this kind, set and name, which is blank the first time. */
print_item *fi_job_shared_item(fi_print_job *job, item_kind kind, const fi_cardset *set,
                               const char *name);
void fi_job_add(fi_print_job *job, print_item *item, long copies);
void fi_job_add_page(fi_print_job *job, print_page page);

/* words.c */

void fi_job_add_words(fi_print_job *job, fi_spans *text, const char *words, bool bold);
void fi_job_add_markup(fi_print_job *job, print_item *item, const char *markup);
/* The names as a paragraph in bold, if there are any. */
void fi_job_add_heading(fi_print_job *job, print_item *item, const fi_names *names);
/* In the job's language, where the set has them. */
fi_names fi_job_card_names(fi_print_job *job, const fi_cardset *set, const fi_names *english);
const char *fi_job_format_title(const fi_format *format);
const char *fi_job_figure_name(const fi_table_figure *figure);
/* A glossary's entry without its opening "Plating N: ", or NULL if it does not open so. */
const char *fi_job_numbered_meaning(const fi_rule *rule);
/* A copy of the user's text, on one line. */
const char *fi_job_keep(fi_print_job *job, const char *text);
/* The same for a name that others will see, so without an address or a phone number. */
const char *fi_job_public(fi_print_job *job, const char *name);
/* Its name, or else its player's, or else its file's. */
const char *fi_job_list_title(fi_print_job *job, const fi_list *list);

/* The format's figure that replaces the game's base durability, or NULL. */
const fi_table_figure *fi_job_shared_base(const fi_format *format);

/* What cards say */

/* In the topic's colour, and with its name for both titles. */
print_item *fi_job_new_reference(fi_print_job *job, const fi_cardset *set, fi_rule_kind topic);
/* The text, under the keywords that it does not say. Fails if the glossary is unreadable. */
void fi_job_add_card_text(fi_print_job *job, print_item *item, const char *markup);
/* The figures that only some games have. Fails if the game's names for them are unreadable. */
void fi_job_add_figures(fi_print_job *job, print_item *item);
/* A pile for each of the list's `zones` that has cards, by type and cost. They are not added to the
 * job. */
print_piles fi_job_piles(fi_print_job *job, const fi_list *list, unsigned zones);

/* Pages */

/* Sheets and tables are designed for A4, and scaled to other paper: this is their room, in the
 * units that fi_page_scale() then draws in. */
box fi_page_area(const fi_print_options *options);
void fi_page_scale(fi_print_job *job);
size_t fi_slips_a_page(const fi_print_options *options, const fi_listing *slips);
void fi_draw_slips(fi_print_job *job, const print_page *page);
/* Fails unless the format has a grid for the `wanted` thing. */
bool fi_job_needs_grid(fi_print_job *job, const fi_format *format, const char *wanted);
void fi_job_write_text(fi_print_job *job, fi_buffer *out);
/* Mends what cairo wrote. */
void fi_pdf_mend(fi_buffer *pdf);

#endif
