/* PNG files. cairo's own calls know no profile, orientation or resolution, and compress slowly. */
#include "show/draw/draw.h"

#include <png.h>
#include <stdlib.h>

enum { LONGEST_SIDE = 5000 };

/* libpng would print its messages. */
static _Noreturn void give_up(png_structp png, const char *message)
{
    (void)message;
    png_longjmp(png, 1);
}

static void pass_over(png_structp png, const char *message)
{
    (void)png;
    (void)message;
}

static void *allocate(png_structp png, png_alloc_size_t size)
{
    void *memory = malloc(size);
    if (!memory)
        ((picture *)png_get_mem_ptr(png))->fault = TOO_LARGE_FOR_MEMORY;
    return memory;
}

static void read_bytes(png_structp png, unsigned char *bytes, size_t length)
{
    fi_slice *rest = png_get_io_ptr(png);
    if (length > rest->length)
        png_longjmp(png, 1);
    memcpy(bytes, rest->data, length);
    *rest = fi_slice_after(*rest, length);
}

/* libexif wants the heading that a JPEG has. */
static int orientation_of(png_structp png, png_infop info)
{
    unsigned char *exif = NULL;
    png_uint_32 length = 0;
    fi_buffer whole = {0};
    if (!png_get_eXIf_1(png, info, &length, &exif))
        return 0;
    fi_buffer_add(&whole, (fi_slice){"Exif\0", sizeof "Exif\0"});
    fi_buffer_add(&whole, (fi_slice){(const char *)exif, length});
    const int orientation = fi_exif_orientation(fi_buffer_slice(&whole));
    fi_buffer_release(&whole);
    return orientation;
}

static void read_pixels(png_structp png, png_infop info, picture *result)
{
    const png_uint_32 width = png_get_image_width(png, info),
                      height = png_get_image_height(png, info);
    /* A small file can declare a picture that fills the memory. */
    if (MAX(width, height) > LONGEST_SIDE) {
        result->fault = "is over 5,000 pixels a side";
        png_longjmp(png, 1);
    }
    result->surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (int)width, (int)height);
    if (cairo_surface_status(result->surface)) {
        result->fault = TOO_LARGE_FOR_MEMORY;
        png_longjmp(png, 1);
    }
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 255, PNG_FILLER_AFTER);
    const size_t stride = (size_t)cairo_image_surface_get_stride(result->surface);
    for (int passes = png_set_interlace_handling(png); passes > 0; passes--)
        for (size_t y = 0; y < height; y++)
            png_read_row(png, cairo_image_surface_get_data(result->surface) + y * stride, NULL);
    png_read_end(png, info);
    char *name;
    int packing;
    unsigned char *profile = NULL;
    png_uint_32 length = 0;
    png_get_iCCP(png, info, &name, &packing, &profile, &length);
    fi_pixels_convert(result->surface, PIXELS_RGBA, (fi_slice){(const char *)profile, length});
    result->orientation = orientation_of(png, info);
}

/* The result is the caller's, since a longjmp() leaves this function's own variables undefined. */
static bool decode(png_structp png, png_infop info, picture *result)
{
    if (setjmp(png_jmpbuf(png)))
        return false;
    png_read_info(png, info);
    read_pixels(png, info, result);
    return true;
}

picture fi_png_decode(fi_slice bytes)
{
    picture result = {.fault = "is not a whole PNG file"};
    png_structp png = png_create_read_struct_2(PNG_LIBPNG_VER_STRING, NULL, give_up, pass_over,
                                               &result, allocate, NULL);
    png_infop info = png_create_info_struct(png);
    png_set_read_fn(png, &bytes, read_bytes);
    if (!info || !decode(png, info, &result))
        cairo_surface_destroy(g_steal_pointer(&result.surface));
    png_destroy_read_struct(&png, &info, NULL);
    return result;
}

static void write_bytes(png_structp png, unsigned char *bytes, size_t length)
{
    fi_buffer_add(png_get_io_ptr(png), (fi_slice){(const char *)bytes, length});
}

/* Trying every filter on every row takes four times as long, for a file a sixth smaller. */
static bool encode(png_structp png, png_infop info, cairo_surface_t *surface, double pixels_a_mm)
{
    const png_uint_32 height = (png_uint_32)cairo_image_surface_get_height(surface),
                      fineness = (png_uint_32)lround(pixels_a_mm * 1000);
    if (setjmp(png_jmpbuf(png)))
        return false;
    png_set_IHDR(png, info, (png_uint_32)cairo_image_surface_get_width(surface), height, 8,
                 PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
                 PNG_FILTER_TYPE_DEFAULT);
    png_set_pHYs(png, info, fineness, fineness, PNG_RESOLUTION_METER);
    png_set_filter(png, 0, PNG_FILTER_UP);
    png_set_compression_level(png, 3);
    png_write_info(png, info);
    png_set_filler(png, 0, G_BYTE_ORDER == G_BIG_ENDIAN ? PNG_FILLER_BEFORE : PNG_FILLER_AFTER);
    if (G_BYTE_ORDER != G_BIG_ENDIAN)
        png_set_bgr(png);
    for (size_t y = 0; y < height; y++)
        png_write_row(png, cairo_image_surface_get_data(surface) +
                               y * (size_t)cairo_image_surface_get_stride(surface));
    png_write_end(png, NULL);
    return true;
}

bool fi_png_encode(fi_buffer *out, cairo_surface_t *surface, double pixels_a_mm)
{
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, give_up, pass_over);
    png_infop info = png_create_info_struct(png);
    png_set_write_fn(png, out, write_bytes, NULL);
    cairo_surface_flush(surface);
    const bool is_written = info && encode(png, info, surface, pixels_a_mm);
    png_destroy_write_struct(&png, &info);
    return is_written;
}
