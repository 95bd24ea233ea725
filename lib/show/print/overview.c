/* A list as one picture: each card once with its count, under the list's name and its costs. */
#include "show/print/job.h"

#define EDGE 10.0
#define SPACING 3.0
#define HEAD 38.0
#define HEADING 13.0
#define COUNT_HEIGHT 10.0
#define BAR_PITCH 10.0
#define TALLEST_BAR 17.0
#define NARROWEST 260.0

enum { MOST_DIFFERENT_CARDS = 300, COST_BARS = 8 };

typedef struct {
    const char *title, *byline;
    print_piles piles;
    size_t columns;
} print_overview;

static const colour SLATE = {0.16, 0.18, 0.24};

static size_t rows_of(const print_pile *pile, size_t columns)
{
    return (pile->count + columns - 1) / columns;
}

static fi_extent pitch_of(const fi_print_options *options)
{
    return (fi_extent){options->card.x + SPACING, options->card.y + COUNT_HEIGHT + SPACING};
}

static fi_extent size_with(const fi_print_options *options, const print_overview *overview,
                           size_t columns)
{
    const fi_extent pitch = pitch_of(options);
    double height = HEAD + 2 * EDGE - SPACING;
    for (size_t i = 0; i < overview->piles.count; i++)
        height += HEADING + (double)rows_of(&overview->piles.items[i], columns) * pitch.y;
    return (fi_extent){fmax((double)columns * pitch.x - SPACING, NARROWEST) + 2 * EDGE, height};
}

/* The picture that fits a screen of 4 by 3 at the largest scale. */
static size_t columns_of(const fi_print_options *options, const print_overview *overview)
{
    enum { MOST_COLUMNS = 40 };
    size_t best = 1;
    double least = INFINITY;
    for (size_t columns = 1; columns <= MOST_COLUMNS; columns++) {
        const fi_extent size = size_with(options, overview, columns);
        if (fmax(size.x / 4, size.y / 3) < least) {
            least = fmax(size.x / 4, size.y / 3);
            best = columns;
        }
    }
    return best;
}

static colour strong_ink(const pen *p)
{
    return p->ink_saver ? NIGHT : WHITE;
}

static colour faint_ink(const pen *p)
{
    return p->ink_saver ? GREY : RULE;
}

/* The last bar but one is for that cost or more, and the last for an unknown one. */
static void draw_costs(pen *p, const print_pile *pile, double right)
{
    long costs[COST_BARS] = {0};
    for (size_t i = 0; i < pile->count; i++) {
        const int units = fi_card_units(pile->runs[i].item->card->cost);
        costs[units < 0 ? COST_BARS - 1 : MIN(units, COST_BARS - 2)] += pile->runs[i].copies;
    }
    const int bars = costs[COST_BARS - 1] ? COST_BARS : COST_BARS - 1;
    const double floor = EDGE + TALLEST_BAR + 6, left = right - bars * BAR_PITCH;
    long most = 1;
    for (int i = 0; i < bars; i++)
        most = MAX(most, costs[i]);
    for (int i = 0; i < bars; i++) {
        const double x = left + i * BAR_PITCH;
        const double height = fmax(0.4, TALLEST_BAR * (double)costs[i] / (double)most);
        const char *cost = i == COST_BARS - 1
                               ? "?"
                               : fi_arena_print(p->arena, "%d%s", i, i == COST_BARS - 2 ? "+" : "");
        fi_path_box(p, (box){x + 1, floor - height, BAR_PITCH - 2, height}, 0);
        fi_pen_outline(p, p->ink_saver ? WHITE : GOLD, p->ink_saver ? NIGHT : GOLD, 0.25);
        if (costs[i])
            fi_draw_label(p, fi_arena_print(p->arena, "%ld", costs[i]),
                          (lettering){FONT_TITLE, 4.6, strong_ink(p), 0.5},
                          (box){x, floor - height - 5.6, BAR_PITCH, 5});
        fi_draw_label(p, cost, (lettering){FONT_NOTE, 4.6, faint_ink(p), 0.5},
                      (box){x, floor + 1, BAR_PITCH, 5});
    }
    fi_draw_label(p, _("COST"), (lettering){FONT_CAPITALS, 3.6, faint_ink(p), 1},
                  (box){left - 16, floor + 1, 15, 5});
}

/* "16 Ships · 6 Structures", of a pile that is in the order of its types. */
static const char *types_of(fi_print_job *job, const print_pile *pile)
{
    fi_names parts = {0};
    long copies = 0;
    for (size_t i = 0; i < pile->count; i++) {
        const int type = pile->runs[i].item->card->type;
        copies += pile->runs[i].copies;
        if (i + 1 < pile->count && pile->runs[i + 1].item->card->type == type)
            continue;
        const fi_term *term = type >= 0 ? &pile->runs->item->set->types.items[type] : NULL;
        const char *name =
            term ? fi_spoken_text(copies > 1 && term->plural[0] ? term->plural : term->name)
                 : _("of unknown type");
        fi_names_add(&parts, &job->arena, fi_arena_print(&job->arena, "%ld %s", copies, name));
        copies = 0;
    }
    return fi_names_join(&parts, &job->arena, " · ");
}

static void draw_pile(fi_print_job *job, const print_pile *pile, size_t columns, box area)
{
    pen *p = &job->pen;
    const fi_print_options *options = &job->options;
    const fi_extent pitch = pitch_of(options);
    const char *title = fi_arena_print(p->arena, "%s (%ld)", pile->title, pile->size);
    const double taken = fmin(fi_label_width(p, title, FONT_TITLE, 7) + 6, area.width / 2);
    fi_path_line(p, area.x, area.y, area.x + area.width, area.y);
    fi_pen_stroke(p, GREY, 0.3);
    fi_draw_label(p, title, (lettering){FONT_TITLE, 7, strong_ink(p), 0},
                  (box){area.x, area.y + 2.5, taken, 8});
    fi_draw_label(p, types_of(job, pile), (lettering){FONT_NOTE, 5.6, faint_ink(p), 0},
                  (box){area.x + taken, area.y + 3, area.width - taken, 8});
    for (size_t i = 0; i < pile->count; i++) {
        const size_t row = i / columns;
        const fi_extent at = {area.x + (double)(i % columns) * pitch.x,
                              area.y + HEADING + (double)row * pitch.y};
        const long copies = pile->runs[i].copies;
        fi_draw_front(p, &(face){.item = pile->runs[i].item}, at, NULL, 0);
        fi_draw_label(
            p, fi_arena_print(p->arena, "×%ld", copies),
            (lettering){FONT_TITLE, 8, copies > 1 && !p->ink_saver ? GOLD : strong_ink(p), 0.5},
            (box){at.x, at.y + options->card.y + 1, options->card.x, COUNT_HEIGHT - 2});
    }
}

static void draw_overview(fi_print_job *job, const print_page *page)
{
    const print_overview *overview = page->data;
    const print_pile *first = overview->piles.items;
    pen *p = &job->pen;
    const fi_print_options *options = &job->options;
    const size_t columns = overview->columns;
    const fi_extent size = page->size;
    const double words = size.x - 2 * EDGE - COST_BARS * BAR_PITCH - 18;
    p->subject = overview->title;
    fi_pen_colour(p, p->ink_saver ? WHITE : SLATE);
    cairo_paint(p->cr);
    fi_draw_label(p, overview->title, (lettering){FONT_TITLE, 16, strong_ink(p), 0},
                  (box){EDGE, EDGE, words, 18});
    fi_draw_label(p, overview->byline, (lettering){FONT_NOTE, 7, faint_ink(p), 0},
                  (box){EDGE, EDGE + 21, words, 8});
    if (first->zone == FI_MAIN && *first->runs->item->set->resources)
        draw_costs(p, first, size.x - EDGE);
    box area = {EDGE, EDGE + HEAD, size.x - 2 * EDGE, 0};
    for (size_t i = 0; i < overview->piles.count; i++) {
        draw_pile(job, &overview->piles.items[i], columns, area);
        area.y +=
            HEADING + (double)rows_of(&overview->piles.items[i], columns) * pitch_of(options).y;
    }
}

static const char *byline_of(fi_print_job *job, const fi_list *list)
{
    fi_names parts = {0};
    if (list->player && list->name)
        fi_names_add(&parts, &job->arena,
                     fi_text_shorten(&job->arena, fi_job_public(job, list->player), 40));
    fi_names_add(&parts, &job->arena, fi_game_title(list->set));
    fi_names_add(&parts, &job->arena, fi_job_format_title(list->format));
    return fi_names_join(&parts, &job->arena, " · ");
}

void fi_print_add_overview(fi_print_job *job, const fi_list *list, unsigned zones)
{
    enum { LEGIBLE_DPI = 130, LARGEST_POST = 4096 };
    print_overview *overview = FI_NEW(&job->arena, print_overview, 1);
    *overview = (print_overview){fi_text_shorten(&job->arena, fi_job_list_title(job, list), 60),
                                 byline_of(job, list), .piles = fi_job_piles(job, list, zones)};
    size_t different = 0;
    for (size_t i = 0; i < overview->piles.count; i++)
        different += overview->piles.items[i].count;
    if (different > MOST_DIFFERENT_CARDS)
        fi_job_check(job, fi_fail(&job->status.error,
                                  "%s has %zu different cards, and an overview holds %d",
                                  list->file, different, MOST_DIFFERENT_CARDS));
    if (!different || !fi_job_admit(job, (long)different))
        return;
    overview->columns = columns_of(&job->options, overview);
    const fi_extent size = size_with(&job->options, overview, overview->columns);
    /* Unless a resolution is given: enough to read a card, within what sites take. */
    const double units =
        job->options.dpi
            ? 0
            : floor(fmin(LEGIBLE_DPI, LARGEST_POST * 25.4 / fmax(size.x, size.y))) / 25.4;
    fi_job_add_page(job, (print_page){draw_overview, .data = overview, .size = size,
                                      .pixels = {size.x * units, size.y * units}});
}
