/* What a picture's file says about its pixels: their colours, and which way is up. */
#include "show/draw/draw.h"

#include <lcms2.h>
#include <libexif/exif-data.h>

int fi_exif_orientation(fi_slice bytes)
{
    ExifData *exif = exif_data_new();
    if (!exif)
        return 0;
    exif_data_load_data(exif, (const unsigned char *)bytes.data, (unsigned)bytes.length);
    const ExifEntry *entry = exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION);
    const int orientation = entry && entry->format == EXIF_FORMAT_SHORT && entry->size >= 2
                                ? exif_get_short(entry->data, exif_data_get_byte_order(exif))
                                : 0;
    exif_data_unref(exif);
    return orientation;
}

/* NULL unless the profile is sound, and for such pixels. */
static cmsHTRANSFORM transform_of(pixel_form form, fi_slice profile)
{
    cmsHPROFILE own = profile.length
                          ? cmsOpenProfileFromMem(profile.data, (cmsUInt32Number)profile.length)
                          : NULL;
    if (!own)
        return NULL;
    const cmsUInt32Number grey = TYPE_GRAY_8 | EXTRA_SH(3),
                          input = form == PIXELS_INKS                       ? TYPE_CMYK_8
                                  : form == PIXELS_INVERTED_INKS            ? TYPE_CMYK_8_REV
                                  : cmsGetColorSpace(own) == cmsSigGrayData ? grey
                                                                            : TYPE_RGBA_8;
    cmsHPROFILE screen = cmsCreate_sRGBProfile();
    cmsHTRANSFORM transform =
        cmsCreateTransform(own, input, screen, TYPE_RGBA_8, INTENT_PERCEPTUAL, 0);
    cmsCloseProfile(screen);
    cmsCloseProfile(own);
    return transform;
}

/* The fourth byte dims the others: it is the opacity or, without a profile, the lack of black ink.
 */
void fi_pixels_convert(cairo_surface_t *surface, pixel_form form, fi_slice profile)
{
    cmsHTRANSFORM transform = transform_of(form, profile);
    const unsigned flip = form == PIXELS_INKS && !transform ? 255 : 0,
                   width = (unsigned)cairo_image_surface_get_width(surface);
    unsigned char *row = cairo_image_surface_get_data(surface);
    for (int left = cairo_image_surface_get_height(surface); left > 0; left--) {
        if (transform)
            cmsDoTransform(transform, row, row, width);
        for (unsigned char *at = row; at < row + (size_t)4 * width; at += 4) {
            const unsigned light = form != PIXELS_RGBA && transform ? 255 : at[3] ^ flip;
            uint32_t pixel = form == PIXELS_RGBA ? light : 255;
            for (int i = 0; i < 3; i++)
                pixel = pixel << 8 | ((at[i] ^ flip) * light + 127) / 255;
            memcpy(at, &pixel, sizeof pixel);
        }
        row += cairo_image_surface_get_stride(surface);
    }
    if (transform)
        cmsDeleteTransform(transform);
    cairo_surface_mark_dirty(surface);
}
