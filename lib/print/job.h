/* What a job prints, in words and figures. Both the drawn pages and the plain text come from it. */
#ifndef FI_PRINT_JOB_H
#define FI_PRINT_JOB_H

#include "report/listing.h"

#include <fi/markup.h>
#include <fi/print.h>

/* A macro, so that the compiler checks both as printf patterns. */
#define SAY(job, english, french) ((job)->options.language == FI_FRENCH ? (french) : (english))

typedef enum { ITEM_CARD, ITEM_REFERENCE, ITEM_TRACKER } item_kind;

typedef struct {
    int value;
    const char *note; /* or NULL */
    bool marked;
} track_cell;

typedef struct {
    const char *name, *value;
} named_value;

typedef struct {
    named_value *items;
    size_t count;
} named_values;

/* One card's contents, however many copies there are. Its strings are plain text. */
typedef struct {
    item_kind kind;
    const fi_cardset *set;
    const char *title, *subtitle;
    const char *caption, *footer, *picture; /* each may be NULL */
    fi_spans text;

    const fi_card *card;
    const char *rarity; /* NULL for the ordinary one */
    named_values figures;

    fi_rule_kind topic;
    int lanes; /* of its diagram; 0 without one */

    int resource; /* the faction whose resource it tracks, or FI_NONE */
    track_cell *cells;
    size_t cell_count;

    struct face *faces; /* once paginated: more than one if the text runs on */
    size_t face_count;
} print_item;

typedef struct {
    print_item *item;
    long copies;
} print_run;

typedef enum { ROW_CARD, ROW_GROUP, ROW_ZONE } row_kind;

typedef struct {
    row_kind kind;
    long count;
    const char *name;
} sheet_row;

typedef struct {
    const char *title, *file, *game, *source;
    named_values fields; /* an empty value is left to fill in by hand */
    fi_verdict verdict;
    const char *verdict_name;
    named_values fingerprints;
    fi_names remarks;
    sheet_row *rows;
    size_t row_count;
} print_sheet;

typedef struct {
    int columns, rows;
    fi_extent origin; /* the first card's corner, without its bleed */
    fi_extent pitch;
    fi_extent room; /* printable space on each side of the cards */
} page_grid;

struct fi_print_job {
    fi_arena arena;
    fi_print_options options;
    page_grid grid;
    print_run *runs;
    size_t run_count;
    print_sheet *sheets;
    size_t sheet_count;
    fi_listing *listings;
    size_t listing_count;
    long size;
    fi_index cards, figures, said; /* by set and name; by set; by message */
    fi_names warnings;
    struct print_plan *plan;
};

/* The room that crop marks, and the ruler, need beside the cards. */
#define MARK_ROOM 1.5
#define RULER_ROOM 4.5

bool fi_grid_fit(page_grid *grid, const fi_print_options *options, fi_error *error);
size_t fi_grid_slots(const page_grid *grid);
/* The corner of the card in `slot`, on the front. */
fi_extent fi_grid_corner(const page_grid *grid, size_t slot);

/* Fails if `more` cards would take the job past its limit. */
bool fi_job_has_room(const fi_print_job *job, long more, fi_error *error);
/* Counts them in. It fails too once the job is paginated. */
bool fi_job_admit(fi_print_job *job, long more, fi_error *error);
print_item *fi_job_new_item(fi_print_job *job, item_kind kind, const fi_cardset *set);
bool fi_job_add(fi_print_job *job, print_item *item, long copies, fi_error *error);
void fi_job_warn(fi_print_job *job, const char *pattern, ...) FI_PRINTF(2, 3);

/* words.c */

void fi_job_add_words(fi_print_job *job, fi_spans *text, const char *words, bool bold);
void fi_job_add_markup(fi_print_job *job, print_item *item, const char *markup);
/* The names as a paragraph in bold, if there are any. */
void fi_job_add_heading(fi_print_job *job, print_item *item, const fi_names *names);
/* In the job's language, where the set has them. */
fi_names fi_job_card_names(fi_print_job *job, const fi_cardset *set, const fi_names *english);
void fi_job_add_value(fi_print_job *job, named_values *values, const char *name, const char *value);
const char *fi_job_translate(const fi_print_job *job, const char *const texts[FI_LANGUAGES]);
const char *fi_job_capitals(fi_print_job *job, const char *text);
const char *fi_job_game_title(const fi_cardset *set);
const char *fi_job_format_title(const fi_print_job *job, const fi_format *format);
const char *fi_job_figure_name(const fi_print_job *job, const fi_table_figure *figure);
/* A number, or "?" for FI_UNKNOWN. */
const char *fi_job_number(fi_print_job *job, int number);

/* add_*.c */

/* The card's figures that only some games have. Fails if the game's names for them are unreadable.
 */
bool fi_job_add_figures(fi_print_job *job, print_item *item, fi_error *error);
bool fi_job_shows_income(const print_item *item);
bool fi_job_shows_weapons(const print_item *item);
bool fi_job_shows_durability(const print_item *item);
/* The format's figure that replaces the game's base durability, or NULL. */
const fi_table_figure *fi_job_shared_base(const fi_format *format);

void fi_job_write_text(fi_print_job *job, fi_buffer *out);
void fi_plan_release(struct print_plan *plan);

#endif
