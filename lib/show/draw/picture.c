/* Reads a PNG or a JPEG file, and draws it. */
#include "base/core/file.h"
#include "show/draw/draw.h"

#include <string.h>

/* About 400 dpi. More would only make the file large. */
#define PIXELS_A_MM 16.0
#define MOST_PIXELS_A_SIDE 4000.0

enum { ENOUGH_FOR_A_CARD = 1500 };
enum { LARGEST_FILE = 32 << 20 };

picture fi_picture_load(const char *path, int enough)
{
    fi_arena arena = {0};
    fi_slice bytes;
    fi_error error;
    picture loaded = {0};
    if (strstr(path, "://"))
        loaded.fault = "is an address, and not the path of a file";
    /* A pipe or a terminal would be waited for. */
    else if (!g_file_test(path, G_FILE_TEST_IS_REGULAR))
        loaded.fault = g_file_test(path, G_FILE_TEST_EXISTS) ? "is not a file" : "is missing";
    else if (!fi_file_read(&arena, path, LARGEST_FILE, "a picture", &bytes, &error))
        loaded.fault = "cannot be read, or is over 32 MiB";
    else if (!strncmp(bytes.data, "\xFF\xD8", 2))
        loaded = fi_jpeg_decode(bytes, enough);
    else if (!strncmp(bytes.data, "\x89PNG", 4))
        loaded = fi_png_decode(bytes);
    else
        loaded.fault = "is neither PNG nor JPEG";
    fi_arena_release(&arena);
    return loaded;
}

/* What Exif's orientations 2 to 8 ask for, about the picture's middle. */
static cairo_matrix_t turn_of(const picture *shown)
{
    static const double turns[][4] = {{1, 0, 0, 1}, {-1, 0, 0, 1}, {-1, 0, 0, -1}, {1, 0, 0, -1},
                                      {0, 1, 1, 0}, {0, 1, -1, 0}, {0, -1, -1, 0}, {0, -1, 1, 0}};
    const double *turn =
        turns[shown->orientation >= 1 && shown->orientation <= 8 ? shown->orientation - 1 : 0];
    return (cairo_matrix_t){turn[0], turn[1], turn[2], turn[3], 0, 0};
}

static fi_extent stored_size(cairo_surface_t *surface)
{
    return (fi_extent){cairo_image_surface_get_width(surface),
                       cairo_image_surface_get_height(surface)};
}

static fi_extent upright_size(const picture *shown)
{
    const fi_extent size = stored_size(shown->surface);
    return turn_of(shown).xx != 0 ? size : (fi_extent){size.y, size.x};
}

/* Upright, over the whole of `area`. */
static void paint(cairo_t *cr, const picture *shown, box area)
{
    const cairo_matrix_t turn = turn_of(shown);
    const fi_extent stored = stored_size(shown->surface), upright = upright_size(shown);
    cairo_save(cr);
    cairo_rectangle(cr, area.x, area.y, area.width, area.height);
    cairo_translate(cr, area.x + area.width / 2, area.y + area.height / 2);
    cairo_scale(cr, area.width / upright.x, area.height / upright.y);
    cairo_transform(cr, &turn);
    cairo_set_source_surface(cr, shown->surface, -stored.x / 2, -stored.y / 2);
    cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_PAD);
    cairo_fill(cr);
    cairo_restore(cr);
}

static box centred(box area, fi_extent size, double zoom)
{
    return fi_box_inset(area, (area.width - size.x * zoom) / 2, (area.height - size.y * zoom) / 2);
}

const char *fi_draw_whole_picture(pen *p, const char *path, box area)
{
    const picture whole = fi_picture_load(path, ENOUGH_FOR_A_CARD);
    if (!whole.surface)
        return whole.fault;
    /* cairo embeds pictures with the same id once, however often they are loaded. */
    cairo_surface_set_mime_data(whole.surface, CAIRO_MIME_TYPE_UNIQUE_ID,
                                (const unsigned char *)path, strlen(path), NULL, NULL);
    const fi_extent size = upright_size(&whole), zoom = {area.width / size.x, area.height / size.y};
    fi_path_box(p, area, 0);
    fi_pen_fill(p, p->ink_saver ? WHITE : NIGHT);
    /* A slight stretch is not seen, and leaves no sliver of border. */
    paint(p->cr, &whole,
          fabs(zoom.x / zoom.y - 1) > 0.04 ? centred(area, size, fmin(zoom.x, zoom.y)) : area);
    cairo_surface_destroy(whole.surface);
    return NULL;
}

/* Only the middle part that shows, of at `most` so many pixels, and nothing transparent. */
static picture crop(const picture *art, fi_extent most, colour ground)
{
    const fi_extent size = upright_size(art);
    const double needed = fmax(most.x / size.x, most.y / size.y), zoom = fmin(needed, 1);
    const box part = {0, 0, ceil(most.x * zoom / needed), ceil(most.y * zoom / needed)};
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)part.width, (int)part.height);
    cairo_t *cr = cairo_create(surface);
    cairo_set_source_rgb(cr, ground.red, ground.green, ground.blue);
    cairo_paint(cr);
    paint(cr, art, centred(part, size, fmax(part.width / size.x, part.height / size.y)));
    cairo_destroy(cr);
    return (picture){.surface = surface};
}

const char *fi_draw_cropped_picture(pen *p, const char *path, box area)
{
    const double fineness =
        fmin(PIXELS_A_MM * p->scale, MOST_PIXELS_A_SIDE / fmax(area.width, area.height));
    const fi_extent most = {area.width * fineness, area.height * fineness};
    const picture art = fi_picture_load(path, (int)fmax(most.x, most.y));
    if (!art.surface)
        return art.fault;
    const picture part = crop(&art, most, p->ink_saver ? WHITE : NIGHT);
    paint(p->cr, &part, area);
    cairo_surface_destroy(part.surface);
    cairo_surface_destroy(art.surface);
    return NULL;
}
