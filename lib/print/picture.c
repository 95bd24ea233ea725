/* Synced pictures: PNG or JPEG files of a whole card. */
#include "print/picture.h"

#include "base/advice.h"
#include "print/faces.h"

#include <fi/file.h>

#include <string.h>

enum { LONGEST_SIDE = 5000, ENOUGH_PIXELS = 1500, WIDTH_AT = 16, HEIGHT_AT = 20 };

static cairo_status_t read_bytes(void *source, unsigned char *bytes, unsigned length)
{
    fi_slice *rest = source;
    if (length > rest->length)
        return CAIRO_STATUS_READ_ERROR;
    memcpy(bytes, rest->data, length);
    *rest = fi_slice_after(*rest, length);
    return CAIRO_STATUS_SUCCESS;
}

static uint32_t side_at(fi_slice png, size_t offset)
{
    uint32_t side;
    memcpy(&side, png.data + offset, sizeof side);
    return GUINT32_FROM_BE(side);
}

cairo_surface_t *fi_png_decode(fi_slice png, const char **fault)
{
    *fault = "is not a whole PNG file";
    if (png.length < HEIGHT_AT + sizeof(uint32_t) || memcmp(png.data, "\x89PNG", 4) != 0)
        return NULL;
    /* A small file can declare a picture that fills the memory. */
    if (side_at(png, WIDTH_AT) > LONGEST_SIDE || side_at(png, HEIGHT_AT) > LONGEST_SIDE) {
        *fault = "is over 5,000 pixels a side";
        return NULL;
    }
    cairo_surface_t *picture = cairo_image_surface_create_from_png_stream(read_bytes, &png);
    if (cairo_surface_status(picture) == CAIRO_STATUS_SUCCESS)
        return picture;
    cairo_surface_destroy(picture);
    return NULL;
}

/* cairo embeds pictures with the same id once, however often they are loaded. */
static void identify(cairo_surface_t *picture, fi_slice png)
{
    char *id = g_compute_checksum_for_data(G_CHECKSUM_SHA256, (const guchar *)png.data, png.length);
    cairo_surface_set_mime_data(picture, CAIRO_MIME_TYPE_UNIQUE_ID, (unsigned char *)id, strlen(id),
                                g_free, id);
}

static cairo_surface_t *decode(fi_slice bytes, const char **fault)
{
    if (strncmp(bytes.data, "\xFF\xD8", 2) != 0)
        return fi_png_decode(bytes, fault);
    int orientation = 1;
    cairo_surface_t *picture = fi_jpeg_decode(bytes, ENOUGH_PIXELS, &orientation, fault);
    return picture ? fi_picture_upright(picture, orientation) : NULL;
}

cairo_surface_t *fi_picture_load(fi_print_job *job, const print_item *item)
{
    fi_arena arena = {0};
    fi_slice bytes;
    fi_error error;
    const char *fault = "cannot be read";
    cairo_surface_t *picture = NULL;
    if (fi_file_read(&arena, item->picture, LARGEST_PICTURE_FILE, "a picture", &bytes, &error))
        picture = decode(bytes, &fault);
    if (picture)
        identify(picture, bytes);
    else
        fi_job_warn(job, "%s %s, so \"%s\" is drawn instead; delete it and run %s", item->picture,
                    fault, item->title, fi_advise(FI_ADVICE_SYNC_PICTURES));
    fi_arena_release(&arena);
    return picture;
}

void fi_draw_picture(pen *p, cairo_surface_t *picture)
{
    double width = cairo_image_surface_get_width(picture);
    double height = cairo_image_surface_get_height(picture);
    fi_extent scale = {p->card.x / width, p->card.y / height};
    /* A slight stretch is not seen, and leaves no sliver of border. */
    if (fabs(scale.x / scale.y - 1) > 0.04)
        scale.x = scale.y = fmin(scale.x, scale.y);
    fi_path_box(p, (box){0, 0, p->card.x, p->card.y}, 0);
    fi_pen_fill(p, fi_theme_of(p, NIGHT).border);
    cairo_save(p->cr);
    cairo_translate(p->cr, (p->card.x - width * scale.x) / 2, (p->card.y - height * scale.y) / 2);
    cairo_scale(p->cr, scale.x, scale.y);
    cairo_set_source_surface(p->cr, picture, 0, 0);
    cairo_paint(p->cr);
    cairo_restore(p->cr);
}
