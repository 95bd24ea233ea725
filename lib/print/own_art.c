/* A designer's picture, cropped about its middle to fill the card's window. */
#include "print/pages.h"
#include "print/picture.h"

#include <fi/file.h>

#include <string.h>

/* About 400 dpi. More would only make the file large. */
#define PIXELS_A_MM 16.0
#define MOST_PIXELS_A_SIDE 4000.0

static cairo_surface_t *load(const char *path, int enough, int *orientation, const char **fault)
{
    fi_arena arena = {0};
    fi_slice bytes;
    fi_error error;
    cairo_surface_t *picture = NULL;
    if (strstr(path, "://"))
        *fault = "is an address, and not the path of a file";
    /* A pipe or a terminal would be waited for. */
    else if (!g_file_test(path, G_FILE_TEST_IS_REGULAR))
        *fault = g_file_test(path, G_FILE_TEST_EXISTS) ? "is not a file" : "is missing";
    else if (!fi_file_read(&arena, path, LARGEST_PICTURE_FILE, "a picture", &bytes, &error))
        *fault = "cannot be read, or is over 32 MiB";
    else if (!strncmp(bytes.data, "\xFF\xD8", 2))
        picture = fi_jpeg_decode(bytes, enough, orientation, fault);
    else if (!strncmp(bytes.data, "\x89PNG", 4))
        picture = fi_png_decode(bytes, fault);
    else
        *fault = "is neither PNG nor JPEG";
    fi_arena_release(&arena);
    return picture;
}

/* What Exif's orientations 2 to 8 ask for, about the picture's middle. */
static cairo_matrix_t turn_of(int orientation)
{
    static const double turns[][4] = {{1, 0, 0, 1}, {-1, 0, 0, 1}, {-1, 0, 0, -1}, {1, 0, 0, -1},
                                      {0, 1, 1, 0}, {0, 1, -1, 0}, {0, -1, -1, 0}, {0, -1, 1, 0}};
    const double *turn = turns[orientation >= 1 && orientation <= 8 ? orientation - 1 : 0];
    return (cairo_matrix_t){turn[0], turn[1], turn[2], turn[3], 0, 0};
}

/* Only the part that shows, and nothing transparent. */
static cairo_surface_t *crop(cairo_surface_t *picture, int orientation, fi_extent most,
                             colour ground)
{
    const cairo_matrix_t turn = turn_of(orientation);
    const double width = cairo_image_surface_get_width(picture);
    const double height = cairo_image_surface_get_height(picture);
    const fi_extent upright =
        turn.xx != 0 ? (fi_extent){width, height} : (fi_extent){height, width};
    const double needed = fmax(most.x / upright.x, most.y / upright.y), zoom = fmin(needed, 1);
    const fi_extent size = {ceil(most.x * zoom / needed), ceil(most.y * zoom / needed)};
    cairo_surface_t *part = fi_blank_picture((int)size.x, (int)size.y, ground);
    cairo_t *cr = cairo_create(part);
    cairo_translate(cr, size.x / 2, size.y / 2);
    cairo_scale(cr, zoom, zoom);
    cairo_transform(cr, &turn);
    cairo_set_source_surface(cr, picture, -width / 2, -height / 2);
    cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_PAD);
    cairo_paint(cr);
    cairo_destroy(cr);
    return part;
}

cairo_surface_t *fi_picture_upright(cairo_surface_t *picture, int orientation)
{
    if (orientation == 1)
        return picture;
    const double width = cairo_image_surface_get_width(picture);
    const double height = cairo_image_surface_get_height(picture);
    const fi_extent size =
        turn_of(orientation).xx != 0 ? (fi_extent){width, height} : (fi_extent){height, width};
    cairo_surface_t *upright = crop(picture, orientation, size, (colour){0});
    cairo_surface_destroy(picture);
    return upright;
}

bool fi_draw_own_art(pen *p, const print_item *item, box window)
{
    const double fineness =
        fmin(PIXELS_A_MM * p->scale, MOST_PIXELS_A_SIDE / fmax(window.width, window.height));
    const fi_extent most = {window.width * fineness, window.height * fineness};
    const char *fault;
    int orientation = 1;
    cairo_surface_t *picture = load(item->art, (int)fmax(most.x, most.y), &orientation, &fault);
    if (!picture) {
        fi_job_warn(p->job, "%s %s, so \"%s\" has a drawn picture; check its art", item->art, fault,
                    p->subject);
        return false;
    }
    cairo_surface_t *part = crop(picture, orientation, most, p->ink_saver ? WHITE : NIGHT);
    cairo_save(p->cr);
    fi_path_box(p, window, 0);
    cairo_translate(p->cr, window.x, window.y);
    cairo_scale(p->cr, window.width / cairo_image_surface_get_width(part),
                window.height / cairo_image_surface_get_height(part));
    cairo_set_source_surface(p->cr, part, 0, 0);
    cairo_pattern_set_extend(cairo_get_source(p->cr), CAIRO_EXTEND_PAD);
    cairo_fill(p->cr);
    cairo_restore(p->cr);
    cairo_surface_destroy(part);
    cairo_surface_destroy(picture);
    return true;
}
