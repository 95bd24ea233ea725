/* A table over as many pages as it takes, large enough to read on a wall. */
#include "show/print/job.h"

#define HEAD_HEIGHT 29.0
#define FOOT_HEIGHT 8.0
#define WIDEST_PITCH 9.0
#define TIGHTEST_PITCH 6.2
#define PADDING 2.5

static double type_size(const fi_listing *listing, size_t column, double pitch)
{
    /* Details are smaller, which leaves room for the names. */
    return pitch * (listing->columns[column].is_detail ? 0.42 : 0.55);
}

/* The names share what the other columns leave. */
static double *column_widths(pen *p, const print_page *page, double width, double pitch)
{
    const fi_listing *listing = page->data;
    double *widths = FI_NEW(p->arena, double, listing->column_count), names = 0;
    for (size_t column = 0; column < listing->column_count; column++) {
        if (listing->columns[column].kind == FI_COLUMN_NAME) {
            names++;
            continue;
        }
        double widest = fi_label_width(p, listing->columns[column].heading, FONT_CAPITALS, 3);
        for (size_t row = page->first; row < page->end; row++)
            widest = fmax(widest, fi_label_width(p, fi_listing_cell(listing, row, column),
                                                 FONT_BOLD, type_size(listing, column, pitch)));
        widths[column] = widest + 2 * PADDING + 0.5;
        width -= widths[column];
    }
    for (size_t column = 0; column < listing->column_count; column++)
        if (listing->columns[column].kind == FI_COLUMN_NAME)
            widths[column] = fmax(width / names, 4 * PADDING);
    return widths;
}

/* With a NULL `row`, the headings. */
static void draw_row(pen *p, const fi_listing *listing, const size_t *row, const double *widths,
                     box area)
{
    for (size_t column = 0; column < listing->column_count; area.x += widths[column++]) {
        const double align = listing->columns[column].kind == FI_COLUMN_NUMBER;
        const char *text =
            row ? fi_listing_cell(listing, *row, column) : listing->columns[column].heading;
        const lettering style =
            row ? (lettering){column < 2 || (column == 2 &&
                                             listing->columns[1].kind == FI_COLUMN_NUMBER &&
                                             listing->columns[2].kind == FI_COLUMN_NAME)
                                  ? FONT_BOLD
                                  : FONT_BODY,
                              type_size(listing, column, area.height), BLACK, align}
                : (lettering){FONT_CAPITALS, 3, GREY, align};
        fi_draw_label(p, text, style,
                      (box){area.x + PADDING, area.y, widths[column] - 2 * PADDING, area.height});
    }
}

static void draw_head_and_foot(pen *p, const print_page *page, box area)
{
    const fi_listing *listing = page->data;
    const box foot = {area.x, area.y + area.height - 4, area.width, 4};
    fi_draw_label(p, listing->title, (lettering){FONT_TITLE, 9, NIGHT, 0},
                  (box){area.x, area.y, area.width, 10});
    if (listing->subtitle)
        fi_draw_label(p, listing->subtitle, (lettering){FONT_BODY, 5, GREY, 0},
                      (box){area.x, area.y + 11, area.width, 7});
    if (listing->note)
        fi_draw_label(p, listing->note, (lettering){FONT_NOTE, 3, GREY, 0},
                      (box){foot.x, foot.y, foot.width - 20, foot.height});
    if (page->of > 1)
        fi_draw_label(p, fi_arena_print(p->arena, "%zu / %zu", page->number + 1, page->of),
                      (lettering){FONT_NOTE, 3, GREY, 1}, foot);
}

static void draw_listing(fi_print_job *job, const print_page *page)
{
    pen *p = &job->pen;
    const fi_listing *listing = page->data;
    const box area = fi_page_area(&job->options);
    const double each = fmax(ceil((double)fi_listing_rows(listing) / (double)page->of), 1);
    const double pitch = fmin(WIDEST_PITCH, (area.height - HEAD_HEIGHT - FOOT_HEIGHT) / each);
    p->subject = listing->title;
    const double *widths = column_widths(p, page, area.width, pitch);
    box line = {area.x, area.y + HEAD_HEIGHT - 7, area.width, 7};
    fi_page_scale(job);
    draw_head_and_foot(p, page, area);
    draw_row(p, listing, NULL, widths, line);
    fi_draw_rule(p, line, NIGHT, 0.6);
    for (size_t row = page->first; row < page->end; row++) {
        line = (box){area.x, line.y + line.height, area.width, pitch};
        if ((row - page->first) % 2 && !p->ink_saver) {
            fi_path_box(p, line, 0);
            fi_pen_fill(p, fi_colour_mix(RULE, WHITE, 0.75));
        }
        draw_row(p, listing, &row, widths, line);
        fi_draw_rule(p, line, RULE, 0.12);
    }
}

void fi_print_add_listing(fi_print_job *job, const fi_listing *listing)
{
    if (!fi_job_admit(job, 1))
        return;
    fi_listing *kept = FI_NEW(&job->arena, fi_listing, 1);
    *kept = *listing;
    fi_buffer_text(&job->text, job->text.length ? "\n" : "");
    fi_listing_write_text(&job->text, listing);
    const double height = fi_page_area(&job->options).height;
    const size_t rows = MAX(fi_listing_rows(listing), 1);
    const size_t most = listing->is_slips
                            ? fi_slips_a_page(&job->options, listing)
                            : (size_t)((height - HEAD_HEIGHT - FOOT_HEIGHT) / TIGHTEST_PITCH);
    const size_t pages = (rows + most - 1) / most,
                 each = listing->is_slips ? most : (rows + pages - 1) / pages;
    for (size_t page = 0; page < pages; page++)
        fi_job_add_page(job, (print_page){listing->is_slips ? fi_draw_slips : draw_listing,
                                          .data = kept, .first = page * each,
                                          .end = MIN(fi_listing_rows(listing), (page + 1) * each),
                                          .number = page, .of = pages});
}
