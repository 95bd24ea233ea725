/* A job's pages as PDF, SVG or PNG. */
#include "show/print/job.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <string.h>

enum { MOST_PIXELS = 150 * 1000 * 1000, LONGEST_SIDE = 32767 };

static cairo_status_t append(void *buffer, const unsigned char *bytes, unsigned length)
{
    fi_buffer_add(buffer, (fi_slice){(const char *)bytes, length});
    return CAIRO_STATUS_SUCCESS;
}

/* `index` counts backs too. */
static print_page page_at(const fi_print_job *job, size_t index)
{
    const size_t sides = job->options.backs ? 2 : 1;
    print_page page = g_array_index(job->pages, print_page, index / sides);
    page.draw = index % sides ? page.draw_back : page.draw;
    page.size = page.size.x > 0 ? page.size : job->options.paper;
    return page;
}

/* The page takes `extent` of the surface's units. */
static cairo_status_t draw(fi_print_job *job, const print_page *page, cairo_surface_t *surface,
                           fi_extent extent)
{
    cairo_t *cr = job->pen.cr = cairo_create(surface);
    cairo_scale(cr, extent.x / page->size.x, extent.y / page->size.y);
    job->pen.stamping = cairo_surface_get_type(surface) == CAIRO_SURFACE_TYPE_PDF;
    job->pen.legible = LEGIBLE;
    if (cairo_surface_get_type(surface) == CAIRO_SURFACE_TYPE_IMAGE) {
        fi_pen_colour(&job->pen, WHITE);
        cairo_paint(cr);
    }
    if (page->draw)
        page->draw(job, page);
    cairo_show_page(cr);
    const cairo_status_t status = cairo_status(cr);
    cairo_destroy(cr);
    return status;
}

static bool finish(cairo_surface_t *surface, cairo_status_t status, fi_error *error)
{
    cairo_surface_finish(surface);
    status = status ? status : cairo_surface_status(surface);
    cairo_surface_destroy(surface);
    return !status || fi_fail(error, "cannot draw the pages: %s", cairo_status_to_string(status));
}

static fi_extent points_of(const print_page *page)
{
    return (fi_extent){page->size.x * POINTS_A_MM, page->size.y * POINTS_A_MM};
}

static bool write_pdf(fi_print_job *job, size_t first, size_t end, fi_buffer *out, fi_error *error)
{
    cairo_surface_t *surface = cairo_pdf_surface_create_for_stream(append, out, 1, 1);
    cairo_status_t status = CAIRO_STATUS_SUCCESS;
    /* Every printer reads this version, and its dictionaries are never compressed. */
    cairo_pdf_surface_restrict_to_version(surface, CAIRO_PDF_VERSION_1_4);
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, "fi-toolkit");
    /* No date, so that the bytes do not depend on the clock. */
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATE_DATE, "");
    for (size_t index = first; !status && index < end; index++) {
        const print_page page = page_at(job, index);
        cairo_pdf_surface_set_size(surface, points_of(&page).x, points_of(&page).y);
        status = draw(job, &page, surface, points_of(&page));
        if (job->options.progress)
            job->options.progress(job->options.progress_data, index - first + 1, end - first);
    }
    if (!finish(surface, status, error))
        return false;
    fi_pdf_mend(out);
    return true;
}

static bool write_svg(fi_print_job *job, const print_page *page, fi_buffer *out, fi_error *error)
{
    const fi_extent size = points_of(page);
    cairo_surface_t *surface = cairo_svg_surface_create_for_stream(append, out, size.x, size.y);
    cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PT);
    return finish(surface, draw(job, page, surface, size), error);
}

static bool write_png(fi_print_job *job, const print_page *page, fi_buffer *out, fi_error *error)
{
    const bool is_fixed = page->pixels.x > 0;
    const double units = is_fixed ? page->pixels.x / page->size.x : job->options.dpi / 25.4;
    const fi_extent extent =
        is_fixed ? page->pixels : (fi_extent){page->size.x * units, page->size.y * units};
    const double width = round(extent.x), height = round(extent.y);
    if (fmin(width, height) < 1 || fmax(width, height) > LONGEST_SIDE ||
        width * height > MOST_PIXELS)
        return fi_fail(error,
                       "at %d dpi a page is %.0f x %.0f pixels, and the limit is %d a side "
                       "and %d million in all; choose another resolution",
                       job->options.dpi, width, height, LONGEST_SIDE, MOST_PIXELS / 1000000);
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)width, (int)height);
    cairo_status_t status = draw(job, page, surface, extent);
    if (!status && !fi_png_encode(out, surface, units))
        status = CAIRO_STATUS_NO_MEMORY;
    return finish(surface, status, error);
}

bool fi_print_write(fi_print_job *job, fi_print_form form, size_t page, fi_buffer *out,
                    fi_error *error)
{
    if (form == FI_PRINT_TEXT) {
        fi_job_write_text(job, out);
        return true;
    }
    const size_t pages = fi_print_paginate(job);
    if (job->status.has_failed)
        return fi_fail(error, "%s", job->status.error.message);
    if (page > pages)
        return fi_fail(error, "there is no page %zu; the last is %zu", page, pages);
    const size_t first = page ? page - 1 : 0;
    if (form == FI_PRINT_PDF)
        return write_pdf(job, first, page ? page : pages, out, error);
    const print_page one = page_at(job, first);
    return (form == FI_PRINT_SVG ? write_svg : write_png)(job, &one, out, error);
}
