/* Pages that are not cut into cards, in millimetres. */
#ifndef FI_PRINT_PAGES_H
#define FI_PRINT_PAGES_H

#include "print/draw.h"

fi_extent fi_mat_size(const fi_print_options *options, const print_mat *mat);
/* All of it, from the origin. */
void fi_draw_mat(pen *p, const print_mat *mat);
/* Fails if its sheets take the job past its limit. */
bool fi_plan_mat(print_plan *plan, const print_mat *mat, fi_error *error);
void fi_draw_tile(pen *p, const sheet_page *page);

fi_extent fi_overview_size(const fi_print_options *options, const print_overview *overview);
void fi_draw_overview(pen *p, const print_overview *overview);

/* The overview that page `index` is, or NULL. */
const print_overview *fi_page_overview(const print_plan *plan, size_t index);
fi_extent fi_page_size(const print_plan *plan, size_t index);

/* A card by itself, front or back. Drawing its front again costs as much again. */
void fi_draw_card_at(pen *p, const print_item *item, fi_extent corner, bool back);

/* An opaque picture of one colour, which the caller destroys. */
cairo_surface_t *fi_blank_picture(int width, int height, colour ground);

#endif
