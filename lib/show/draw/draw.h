/* The pen, with its colours, shapes, icons and pictures. A card is designed as 63 x 88 units, which
 * are millimetres at the usual size; another size scales the design and widens or lengthens it.
 * Type sizes are in the same units. */
#ifndef FI_DRAW_DRAW_H
#define FI_DRAW_DRAW_H

#include "base/core/language.h"
#include "base/text/text.h"
#include "show/draw/extent.h"

#include <fi/markup.h>

#include <math.h>
#include <pango/pangocairo.h>

#define POINTS_A_MM (72 / 25.4)
#define USUAL_CARD ((fi_extent){63, 88})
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

/* A label in FONT_CAPITALS is put into capitals. */
typedef enum { FONT_BODY, FONT_BOLD, FONT_NOTE, FONT_TITLE, FONT_CAPITALS, FONTS } font;

typedef struct {
    fi_arena *arena;
    fi_names *warnings;
    fi_index said;
    cairo_t *cr;
    bool ink_saver;
    fi_extent card;        /* in design units */
    double scale;          /* millimetres a design unit */
    double legible;        /* the smallest type, in the units now drawn in */
    const char *subject;   /* what is being drawn, for warnings */
    PangoContext *context; /* NULL until text is set */
    PangoFontDescription *fonts[FONTS];
    GHashTable *labels, *stamps;
    GPtrArray *kept_prose;
    bool stamping;
} pen;

/* pen.c */

pen fi_pen_open(fi_arena *arena, fi_names *warnings, fi_extent card, bool ink_saver);
void fi_pen_close(pen *p);
/* Each warning is given once. */
void fi_pen_warn(pen *p, const char *pattern, ...) FI_PRINTF(2, 3);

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
void fi_pen_dash(pen *p, colour hue, double width, double dash, double gap);
void fi_pen_outline(pen *p, colour inside, colour edge, double width);
/* Fills it with `hue`, or to save ink only outlines it. */
void fi_pen_paint(pen *p, colour hue, colour edge, double width);
/* These add to the current path. */
void fi_path_box(pen *p, box area, double radius);
void fi_path_circle(pen *p, double x, double y, double radius);
void fi_path_line(pen *p, double x, double y, double to_x, double to_y);
box fi_box_inset(box area, double x, double y);
/* One of the area's equal cells, counted row by row. */
box fi_box_cell(box area, size_t columns, size_t rows, size_t index);
/* A line along the bottom of the area. */
void fi_draw_rule(pen *p, box area, colour hue, double width);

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

/* picture.c, png.c, jpeg.c and pixels.c */

typedef struct {
    cairo_surface_t *surface; /* which the caller destroys; NULL on a fault */
    int orientation;          /* Exif's; 0 if the file does not say */
    const char *fault;        /* words that follow the file's name */
} picture;

#define TOO_LARGE_FOR_MEMORY "takes more memory to read than there is"

/* What a file has in the four bytes of a pixel. */
typedef enum { PIXELS_RGBA, PIXELS_INKS, PIXELS_INVERTED_INKS } pixel_form;

/* A JPEG may be shrunk, down to `enough` pixels a side. */
picture fi_picture_load(const char *path, int enough);
picture fi_jpeg_decode(fi_slice bytes, int enough);
picture fi_png_decode(fi_slice bytes);
/* Appends an opaque picture. False if the memory runs out. */
bool fi_png_encode(fi_buffer *out, cairo_surface_t *surface, double pixels_a_mm);
/* Makes a file's pixels cairo's, in sRGB. Its ICC `profile` may be empty. */
void fi_pixels_convert(cairo_surface_t *surface, pixel_form form, fi_slice profile);
/* A camera stores its picture as the sensor lay, and says in Exif which way is up; 0 if it does
 * not. */
int fi_exif_orientation(fi_slice bytes);
/* Both draw the file upright, and return its fault or NULL. The first shows all of it, and the
 * second fills the area with its middle. */
const char *fi_draw_whole_picture(pen *p, const char *path, box area);
const char *fi_draw_cropped_picture(pen *p, const char *path, box area);

#endif
