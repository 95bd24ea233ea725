/* Result slips, to be cut apart. */
#include "show/print/job.h"

#define LINE_HEIGHT 11.0
#define HEAD_AND_FOOT 26.0

size_t fi_slips_a_page(const fi_print_options *options, const fi_listing *slips)
{
    return (size_t)fmax(fi_page_area(options).height /
                            (HEAD_AND_FOOT + LINE_HEIGHT * (double)(slips->column_count - 1)),
                        1);
}

static void draw_heading(pen *p, int word, double align, box area)
{
    fi_draw_label(p, _(fi_slip_words[word]), (lettering){FONT_CAPITALS, 2.5, GREY, align}, area);
}

static void draw_blank(pen *p, double x, double y, double size)
{
    fi_path_box(p, (box){x - size / 2, y - size / 2, size, size}, 1);
    fi_pen_stroke(p, GREY, 0.3);
}

static void draw_slip(pen *p, const fi_listing *listing, size_t row, box area)
{
    /* The middles of the columns of blanks, and where the signatures start. */
    const double right = area.x + area.width, won = right - 104, drawn = right - 81,
                 drop = right - 61, signature = right - 50, top = area.y + 19;
    fi_draw_label(p,
                  fi_arena_print(p->arena, "%s %s", _(fi_slip_words[FI_SLIP_TABLE]),
                                 fi_listing_cell(listing, row, 0)),
                  (lettering){FONT_TITLE, 7, NIGHT, 0}, (box){area.x, area.y + 4, 45, 8});
    fi_draw_label(p, listing->subtitle, (lettering){FONT_BODY, 3.6, GREY, 1},
                  (box){area.x + 48, area.y + 5, area.width - 48, 7});
    const bool is_one_game = listing->column_count > 3;
    size_t seats = listing->column_count - 1;
    while (!*fi_listing_cell(listing, row, seats))
        seats--;
    draw_heading(p, is_one_game ? FI_SLIP_WINNER : FI_SLIP_WON, 0.5,
                 (box){won - 11, top - 4, 22, 3});
    draw_heading(p, is_one_game ? FI_SLIP_DRAW : FI_SLIP_DRAWN, 0.5,
                 (box){drawn - 12, top - 4, 24, 3});
    draw_heading(p, FI_SLIP_DROP, 0.5, (box){drop - 8, top - 4, 16, 3});
    draw_heading(p, FI_SLIP_SIGNATURE, 0, (box){signature, top - 4, 50, 3});
    draw_blank(p, drawn, top + LINE_HEIGHT * (double)seats / 2, 9);
    for (size_t side = 0; side < seats; side++) {
        const double y = top + LINE_HEIGHT * (double)side;
        fi_draw_label(p, fi_listing_cell(listing, row, 1 + side),
                      (lettering){FONT_BOLD, 5, BLACK, 0},
                      (box){area.x, y, won - 9 - area.x, LINE_HEIGHT});
        draw_blank(p, won, y + LINE_HEIGHT / 2, 9);
        draw_blank(p, drop, y + LINE_HEIGHT / 2, 4.5);
        fi_draw_rule(p, (box){signature, y, right - signature, LINE_HEIGHT - 1}, GREY, 0.2);
    }
    fi_path_line(p, area.x, area.y + area.height, right, area.y + area.height);
    fi_pen_dash(p, GREY, 0.2, 2, 2);
}

void fi_draw_slips(fi_print_job *job, const print_page *page)
{
    const fi_listing *listing = page->data;
    const box area = fi_page_area(&job->options);
    job->pen.subject = listing->title;
    fi_page_scale(job);
    for (size_t row = page->first; row < page->end; row++)
        draw_slip(&job->pen, listing, row,
                  fi_box_cell(area, 1, fi_slips_a_page(&job->options, listing), row - page->first));
}
