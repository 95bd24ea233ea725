/* Drawing. A card is designed as 63 x 88 units, which are millimetres at the usual size; another
 * size scales the design and widens or lengthens it. Type sizes are in the same units. */
#ifndef FI_PRINT_DRAW_H
#define FI_PRINT_DRAW_H

#include "print/job.h"

#include <math.h>
#include <pango/pangocairo.h>

#define POINTS_A_MM (72 / 25.4)
#define LEGIBLE (6 / POINTS_A_MM)

typedef struct {
    double x, y, width, height;
} box;

typedef struct {
    double red, green, blue;
} colour;

#define WHITE ((colour){1, 1, 1})
#define BLACK ((colour){0, 0, 0})
#define NIGHT ((colour){0.07, 0.08, 0.11})
#define GREY ((colour){0.38, 0.40, 0.44})
#define RULE ((colour){0.75, 0.76, 0.79})
#define STEEL ((colour){0.20, 0.33, 0.47})
#define GOLD ((colour){0.98, 0.80, 0.33})

typedef enum { FONT_BODY, FONT_BOLD, FONT_NOTE, FONT_TITLE, FONT_CAPITALS, FONTS } font;

typedef struct {
    fi_print_job *job;
    cairo_t *cr;
    bool ink_saver;
    fi_extent card;      /* in design units */
    double scale;        /* millimetres a design unit */
    double legible;      /* the smallest type, in the units now drawn in */
    const char *subject; /* what is being drawn, for warnings */
    PangoFontMap *font_map;
    PangoContext *context;
    PangoFontDescription *fonts[FONTS];
    GHashTable *labels, *stamps;
    GHashTable *notes; /* of prose; NULL until one is set */
    bool stamping;
    double advances[128]; /* of ASCII in the body font, in ems; 0 until measured */
    fi_buffer *svg_text;  /* if set, each line drawn is also added here as an SVG element */
} pen;

/* paint.c */

colour fi_colour_mix(colour from, colour to, double share);
/* The colour, darkened if need be so that it reads on white. */
colour fi_colour_on_white(colour hue);
/* White or near black, whichever reads on `ground`. */
colour fi_colour_against(colour ground);
colour fi_colour_of_faction(const fi_cardset *set, int faction);
void fi_pen_colour(pen *p, colour hue);
/* These paint the current path and clear it. */
void fi_pen_fill(pen *p, colour hue);
void fi_pen_stroke(pen *p, colour hue, double width);
void fi_pen_outline(pen *p, colour inside, colour edge, double width);
/* These add to the current path. */
void fi_path_box(pen *p, box area, double radius);
void fi_path_circle(pen *p, double x, double y, double radius);
void fi_path_line(pen *p, double x, double y, double to_x, double to_y);
box fi_box_inset(box area, double x, double y);

/* stamp.c */

typedef struct {
    box bounds;
    cairo_surface_t *drawing;
    cairo_t *outer;
    const char *key; /* in the pen's table, if this use recorded it */
} stamp;

/* Whether the caller has to draw the thing, within `bounds`. The pattern's text must tell it from
 * everything that looks different. Either way fi_stamp_end() then puts it in place. */
bool fi_stamp_begin(pen *p, stamp *mark, box bounds, const char *pattern, ...) FI_PRINTF(4, 5);
void fi_stamp_end(pen *p, const stamp *mark);

/* icons.c: each is drawn `size` across, around `x` and `y`. */

/* One of the built-in icons: "weapons", "durability", "star"... */
void fi_draw_icon(pen *p, const char *name, double x, double y, double size, colour hue);
/* Adds its outline to the current path. */
void fi_path_icon(pen *p, const char *name, double x, double y, double size);
/* A faction's or a type's icon, or a generic one if it has none. */
void fi_draw_term(pen *p, const fi_terms *terms, int index, double x, double y, double size,
                  colour hue);
/* A resource or a type by its letter, in its own colour for a white ground. */
void fi_draw_letter(pen *p, const fi_cardset *set, char letter, double x, double y, double size);

/* pen.c */

/* Text is laid out at this one size and scaled, so that each font is loaded once. */
#define EM 64.0

void fi_pen_open(pen *p, fi_print_job *job);
void fi_pen_close(pen *p);
/* The caller unrefs it. It takes `attributes`, which may be NULL. */
PangoLayout *fi_pen_layout(pen *p, font typeface, fi_slice text, PangoAttrList *attributes);
/* Warns of the characters that no font has. */
void fi_pen_check(pen *p, PangoLayout *layout);
double fi_line_width(PangoLayoutLine *line, double size);
void fi_draw_line(pen *p, PangoLayoutLine *line, double x, double baseline, double size);

/* label.c */

typedef struct {
    font face;
    double size;
    colour hue;
    double align; /* 0 for left, 0.5 for centred, 1 for right */
} lettering;

double fi_label_width(pen *p, const char *text, font typeface, double size);
/* Plain text in the middle of the area's height. To fit, it shrinks, then wraps if there is room,
 * and at last is cut with an ellipsis and a warning. */
void fi_draw_label(pen *p, const char *text, lettering style, box area);
/* Text as a shape, for a letter that is part of an icon. */
void fi_path_text(pen *p, const char *text, double x, double y, double size);

/* prose.c and estimate.c */

/* In ems. */
#define LEADING 1.22
#define PARAGRAPH_GAP 0.42

typedef struct {
    PangoLayoutLine *line;
    const char *marker; /* the bullet or number before it, or NULL */
    double indent, top;
    bool opens_paragraph;
} prose_line;

/* Marked-up text broken into lines. It starts zeroed. */
typedef struct {
    fi_arena arena;
    GPtrArray *layouts;
    double size, width;
    prose_line *lines;
    size_t count;
} prose;

/* Sets the text in the largest size from `size` down to the legible one at which it fits `room`.
 * Returns false if it does not fit even then. */
bool fi_prose_fit(pen *p, prose *text, const print_item *item, fi_extent room, double size);
void fi_prose_set(pen *p, prose *text, const print_item *item, double width, double size);
/* A bound from below on the height that fi_prose_set() gives, at a small part of its cost. */
double fi_prose_least_height(pen *p, const print_item *item, double width, double size);
/* Evens out the lines of each paragraph that ends in a very short one, for centring. */
void fi_prose_balance(prose *text);
double fi_prose_height(const prose *text, size_t first, size_t end);
/* The end of the lines from `first` that fit `height`: at least one. */
size_t fi_prose_fill(const prose *text, size_t first, double height);
void fi_prose_draw(pen *p, const prose *text, size_t first, size_t end, fi_extent corner,
                   double align, colour accent);
void fi_prose_release(prose *text);

/* frame.c */

typedef struct {
    colour hue;    /* as the game gives it */
    colour accent; /* the same, fit for lines and letters on white */
    colour border, on_border, paper;
    unsigned id; /* for stamps */
} theme;

theme fi_theme_of(const pen *p, colour hue);
/* Where a card's contents go, between its subtitle and its footer. */
box fi_frame_body(const pen *p);
/* The border, the title, the subtitle with its icons, the footer, and blank paper for the body. */
void fi_draw_frame(pen *p, const print_item *item, const theme *look, const char *subtitle);

/* tags.c */

/* `owner` counts from 1. */
void fi_draw_owner(pen *p, size_t owner);
/* That a card is not official, and its set's mark. */
void fi_draw_origin(pen *p, const print_item *item);
void fi_draw_artist(pen *p, const print_item *item, box window);

/* card_words.c */

typedef struct {
    prose text, flavor;
    size_t lines; /* of the text, that fit */
    const print_item *notes[4];
    size_t note_count;
    const char *caption; /* or NULL */
    double height;
} card_words;

/* Warns of what it has to leave out, apart from notes. */
void fi_card_words_set(pen *p, card_words *words, const print_item *item, fi_extent room);
void fi_card_words_draw(pen *p, const card_words *words, const theme *look, box area);
void fi_card_words_release(card_words *words);

/* Faces */

typedef struct face {
    const print_item *item;
    prose *text;       /* a reference's, shared by its faces */
    size_t first, end; /* the lines of it on this one */
    size_t part;
    long copies_left;
    const char *stamp_key; /* while it has a stamp for further copies */
} face;

void fi_draw_game_card(pen *p, const print_item *item);
/* On a `busy` picture, its words get a ground of their own. */
void fi_draw_economy(pen *p, const print_item *item, box window, bool busy);
void fi_draw_art(pen *p, const print_item *item, const theme *look, box window);
/* A number from `min` to `max` that depends only on `seed` and `which`. */
double fi_vary(unsigned seed, unsigned which, double min, double max);
/* The same from 0 to `count` - 1. */
size_t fi_pick(unsigned seed, unsigned which, size_t count);
void fi_draw_stars(pen *p, box window, colour hue);
/* A ship or a station around the origin, at most about 3 units long. The caller restores the
 * transformation. */
void fi_draw_craft(pen *p, const print_item *item, unsigned seed, const theme *look);

/* A quick bound from below on the faces that fi_plan_reference() gives. */
long fi_reference_least_faces(pen *p, const print_item *item);
/* Gives the item as many faces as its text needs. */
void fi_plan_reference(pen *p, print_item *item);
void fi_draw_reference(pen *p, const face *side);
void fi_draw_diagram(pen *p, const print_item *item, const theme *look, box area);
void fi_draw_tracker(pen *p, const print_item *item);
void fi_draw_counters(pen *p, const print_item *item);
void fi_draw_back(pen *p, const print_item *item);

/* Pages, in millimetres */

typedef struct {
    const print_sheet *sheet;
    size_t first_row, end_row;
    int columns;
    double pitch, lines;       /* from row to row, and to a column */
    const fi_listing *listing; /* this or one of the next two, in place of a sheet */
    const print_mat *mat;
    const print_overview *overview;
    size_t number, of; /* among the listing's or the mat's pages */
} sheet_page;

typedef struct {
    face *side;
    size_t owner;
} print_slot;

typedef struct print_plan {
    pen pen;
    print_slot *slots;
    size_t slot_count, card_pages;
    sheet_page *sheet_pages;
    size_t sheet_page_count;
} print_plan;

void fi_plan_sheet(print_plan *plan, const print_sheet *sheet);
void fi_draw_sheet(pen *p, const sheet_page *page);
/* Both kinds of page are designed for the width of A4, and scaled to narrower paper. */
double fi_sheet_scale(const fi_print_options *options);
box fi_sheet_area(const fi_print_options *options);
/* A line along the bottom of the area. */
void fi_draw_rule(pen *p, box area, colour hue, double width);
void fi_plan_listing(print_plan *plan, const fi_listing *listing);
void fi_draw_listing(pen *p, const sheet_page *page);
size_t fi_slips_a_page(const fi_print_options *options);
void fi_draw_slips(pen *p, const sheet_page *page);
void fi_draw_marks(pen *p, size_t cards);
/* `index` counts from 0. */
void fi_draw_page(print_plan *plan, size_t index);

void fi_svg_add_text(pen *p, PangoLayoutLine *line);
/* Each fills an empty buffer. */
bool fi_write_pdf(print_plan *plan, size_t first, size_t end, fi_buffer *pdf, fi_error *error);
bool fi_write_svg(print_plan *plan, size_t index, fi_buffer *out, fi_error *error);
bool fi_write_png(print_plan *plan, size_t index, fi_buffer *out, fi_error *error);
/* A cairo write function whose closure is an fi_buffer. */
cairo_status_t fi_surface_append(void *buffer, const unsigned char *bytes, unsigned length);
/* Draws a page on `surface`, which has `units` to the millimetre. */
cairo_status_t fi_surface_draw(print_plan *plan, cairo_surface_t *surface, double units,
                               size_t index);
/* Finishes and destroys `surface`, and fails if it or `status` tells of a fault. */
bool fi_surface_finish(cairo_surface_t *surface, cairo_status_t status, fi_error *error);

#endif
