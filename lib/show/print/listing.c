/* A table over as many pages as it takes, large enough to read on a wall. */
#include "show/print/job.h"

#define HEAD_HEIGHT 29.0
#define FOOT_HEIGHT 8.0
#define WIDEST_PITCH 9.0
#define TIGHTEST_PITCH 6.2
#define PADDING 2.5

/* Of the whole table, so that every page has the same columns and the same type. */
static double widest_cell(pen *p, const fi_listing *listing, size_t column)
{
    double widest = 0;
    for (size_t row = 0; row < fi_listing_rows(listing); row++)
        widest =
            fmax(widest, fi_label_width(p, fi_listing_cell(listing, row, column), FONT_BOLD, 1));
    return widest;
}

typedef struct {
    const fi_listing *listing;
    double pitch, size; /* of a row, and of its type */
    double *widths;
} table_layout;

/* The type is as large as lets the names fit, down to a point. They share what the other columns
 * leave. */
static void lay_out(pen *p, table_layout *table, double width)
{
    const fi_listing *listing = table->listing;
    double *widths = table->widths = FI_NEW(p->arena, double, listing->column_count);
    double names = 0, needed = 0;
    for (size_t column = 0; column < listing->column_count; column++) {
        needed += widths[column] = widest_cell(p, listing, column);
        names += listing->columns[column].kind == FI_COLUMN_NAME;
    }
    const double spare = width - (double)listing->column_count * (2 * PADDING + 2);
    table->size = CLAMP(spare / fmax(needed, 1), 0.42 * table->pitch, 0.55 * table->pitch);
    for (size_t column = 0; column < listing->column_count; column++) {
        if (listing->columns[column].kind == FI_COLUMN_NAME)
            continue;
        widths[column] =
            fmax(widths[column] * table->size,
                 fi_label_width(p, listing->columns[column].heading, FONT_CAPITALS, 3)) +
            2 * PADDING + 0.5;
        width -= widths[column];
    }
    for (size_t column = 0; column < listing->column_count; column++)
        if (listing->columns[column].kind == FI_COLUMN_NAME)
            widths[column] = fmax(width / names, 4 * PADDING);
}

/* With a NULL `row`, the headings. */
static void draw_row(pen *p, const table_layout *table, const size_t *row, box area)
{
    const fi_listing *listing = table->listing;
    const double *widths = table->widths;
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
                              table->size, BLACK, align}
                : (lettering){FONT_CAPITALS, 3, GREY, align};
        fi_draw_label(p, text, style,
                      (box){area.x + PADDING, area.y, widths[column] - 2 * PADDING, area.height});
    }
}

static void draw_head_and_foot(pen *p, const fi_listing *listing, const print_page *page, box area)
{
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
    const table_layout *table = page->data;
    const box area = fi_page_area(&job->options);
    p->subject = table->listing->title;
    box line = {area.x, area.y + HEAD_HEIGHT - 7, area.width, 7};
    fi_page_scale(job);
    draw_head_and_foot(p, table->listing, page, area);
    draw_row(p, table, NULL, line);
    fi_draw_rule(p, line, NIGHT, 0.6);
    for (size_t row = page->first; row < page->end; row++) {
        line = (box){area.x, line.y + line.height, area.width, table->pitch};
        if ((row - page->first) % 2 && !p->ink_saver) {
            fi_path_box(p, line, 0);
            fi_pen_fill(p, fi_colour_mix(RULE, WHITE, 0.75));
        }
        draw_row(p, table, &row, line);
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
    table_layout *table = FI_NEW(&job->arena, table_layout, 1);
    *table = (table_layout){
        kept, .pitch = fmin(WIDEST_PITCH, (height - HEAD_HEIGHT - FOOT_HEIGHT) / (double)each)};
    if (!listing->is_slips)
        lay_out(&job->pen, table, fi_page_area(&job->options).width);
    for (size_t page = 0; page < pages; page++)
        fi_job_add_page(job, (print_page){listing->is_slips ? fi_draw_slips : draw_listing,
                                          .data = listing->is_slips ? (const void *)kept : table,
                                          .first = page * each,
                                          .end = MIN(fi_listing_rows(listing), (page + 1) * each),
                                          .number = page, .of = pages});
}
