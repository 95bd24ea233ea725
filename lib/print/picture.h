/* Pictures from files. The caller destroys each surface that is returned. */
#ifndef FI_PRINT_PICTURE_H
#define FI_PRINT_PICTURE_H

#include "print/draw.h"

enum { LARGEST_PICTURE_FILE = 32 << 20 };

/* Both give NULL on a fault, with words for it that follow the file's name. */
cairo_surface_t *fi_png_decode(fi_slice png, const char **fault);
/* It may shrink the picture, down to `enough` pixels a side. The orientation is Exif's. */
cairo_surface_t *fi_jpeg_decode(fi_slice bytes, int enough, int *orientation, const char **fault);

/* Takes the picture over, and returns it turned as that orientation asks. */
cairo_surface_t *fi_picture_upright(cairo_surface_t *picture, int orientation);

/* A picture of the whole card. NULL, with a warning, if it is broken. */
cairo_surface_t *fi_picture_load(fi_print_job *job, const print_item *item);
void fi_draw_picture(pen *p, cairo_surface_t *picture);

/* Fills the window with the designer's picture. False, with a warning, if that is broken. */
bool fi_draw_own_art(pen *p, const print_item *item, box window);

#endif
