/* JPEG files as cairo pictures. */
#include "show/draw/draw.h"

#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>

/* It needs stdio.h first. */
#include <jerror.h>
#include <jpeglib.h>

enum { MOST_PIXELS = 64 * 1000 * 1000, MOST_SCANS = 100 };

typedef struct {
    struct jpeg_decompress_struct jpeg;
    struct jpeg_error_mgr errors;
    struct jpeg_progress_mgr progress;
    jmp_buf escape;
    picture result;
    unsigned char *profile;
    unsigned profile_length;
} decoder;

static _Noreturn void give_up(j_common_ptr jpeg)
{
    longjmp(((decoder *)jpeg->client_data)->escape, 1);
}

/* libjpeg would print its warnings, and fill what is missing of a picture with grey. */
static void hear(j_common_ptr jpeg, int level)
{
    const int code = jpeg->err->msg_code;
    if (level < 0 && (code == JWRN_JPEG_EOF || code == JWRN_HIT_MARKER))
        give_up(jpeg);
}

/* A small file can ask for any number of passes over a large picture. */
static void count_scans(j_common_ptr jpeg)
{
    if (((const decoder *)jpeg->client_data)->jpeg.input_scan_number > MOST_SCANS)
        give_up(jpeg);
}

static void read_markers(decoder *d)
{
    for (jpeg_saved_marker_ptr marker = d->jpeg.marker_list; marker && !d->result.orientation;
         marker = marker->next)
        d->result.orientation =
            fi_exif_orientation((fi_slice){(const char *)marker->data, marker->data_length});
    jpeg_read_icc_profile(&d->jpeg, &d->profile, &d->profile_length);
}

static void read_pixels(decoder *d, int enough)
{
    struct jpeg_decompress_struct *jpeg = &d->jpeg;
    jpeg->out_color_space = jpeg->num_components == 4 ? JCS_CMYK : JCS_EXT_RGBA;
    while (jpeg->scale_denom < 8 &&
           MIN(jpeg->image_width, jpeg->image_height) / (2 * jpeg->scale_denom) >= (unsigned)enough)
        jpeg->scale_denom *= 2;
    jpeg_start_decompress(jpeg);
    d->result.surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)jpeg->output_width,
                                                   (int)jpeg->output_height);
    if (cairo_surface_status(d->result.surface))
        ERREXIT1(jpeg, JERR_OUT_OF_MEMORY, 0);
    JSAMPROW row = cairo_image_surface_get_data(d->result.surface);
    while (jpeg->output_scanline < jpeg->output_height && jpeg_read_scanlines(jpeg, &row, 1))
        row += cairo_image_surface_get_stride(d->result.surface);
    /* Adobe's programs store the inks inverted. */
    fi_pixels_convert(d->result.surface,
                      jpeg->num_components != 4 ? PIXELS_RGBA
                      : jpeg->saw_Adobe_marker  ? PIXELS_INVERTED_INKS
                                                : PIXELS_INKS,
                      (fi_slice){(const char *)d->profile, d->profile_length});
}

/* The decoder is the caller's, since a longjmp() leaves this function's own variables undefined. */
static bool decode(decoder *d, fi_slice bytes, int enough)
{
    if (setjmp(d->escape))
        return false;
    jpeg_create_decompress(&d->jpeg);
    d->jpeg.progress = &d->progress;
    jpeg_mem_src(&d->jpeg, (const unsigned char *)bytes.data, bytes.length);
    jpeg_save_markers(&d->jpeg, JPEG_APP0 + 1, 0xFFFF);
    jpeg_save_markers(&d->jpeg, JPEG_APP0 + 2, 0xFFFF);
    jpeg_read_header(&d->jpeg, TRUE);
    if ((double)d->jpeg.image_width * d->jpeg.image_height > MOST_PIXELS) {
        d->result.fault = "is over 64 million pixels";
        return false;
    }
    read_markers(d);
    read_pixels(d, enough);
    return true;
}

picture fi_jpeg_decode(fi_slice bytes, int enough)
{
    decoder d = {.progress.progress_monitor = count_scans,
                 .result.fault = "is not a whole JPEG file"};
    d.jpeg.err = jpeg_std_error(&d.errors);
    d.jpeg.client_data = &d;
    d.errors.error_exit = give_up;
    d.errors.emit_message = hear;
    if (!decode(&d, bytes, enough))
        cairo_surface_destroy(g_steal_pointer(&d.result.surface));
    if (d.errors.msg_code == JERR_OUT_OF_MEMORY)
        d.result.fault = TOO_LARGE_FOR_MEMORY;
    free(d.profile);
    jpeg_destroy_decompress(&d.jpeg);
    return d.result;
}
