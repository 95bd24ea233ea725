/* Puts faces on a page, and their backs on the next. */
#include "print/draw.h"

#include <fi/text.h>

static void draw_front(pen *p, const face *side)
{
    const print_item *item = side->item;
    if (item->kind == ITEM_CARD)
        fi_draw_game_card(p, item);
    else if (item->kind == ITEM_TRACKER)
        fi_draw_tracker(p, item);
    else if (side->text)
        fi_draw_reference(p, side);
}

/* In design units, from the card's corner. */
static void draw_face(pen *p, const face *side)
{
    p->subject = fi_text_shorten(&p->job->arena, side->item->title, 60);
    p->legible = LEGIBLE / p->scale;
    cairo_surface_t *picture = side->pictured ? fi_picture_load(p->job, side->item) : NULL;
    if (picture)
        fi_draw_picture(p, picture);
    else if (side->is_back)
        fi_draw_back(p, side->item);
    else
        draw_front(p, side);
    cairo_surface_destroy(picture);
    p->legible = LEGIBLE;
}

/* A recording is made in points, at its final size, and becomes one object of the PDF. */
static cairo_surface_t *record(pen *p, const face *side)
{
    fi_extent card = p->job->options.card;
    cairo_rectangle_t bounds = {0, 0, ceil(card.x * POINTS_A_MM), ceil(card.y * POINTS_A_MM)};
    cairo_surface_t *drawing = cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, &bounds);
    cairo_t *page = p->cr;
    p->cr = cairo_create(drawing);
    cairo_scale(p->cr, p->scale * POINTS_A_MM, p->scale * POINTS_A_MM);
    draw_face(p, side);
    cairo_destroy(p->cr);
    p->cr = page;
    return drawing;
}

static void replay(pen *p, face *side)
{
    if (!side->drawing)
        side->drawing = record(p, side);
    cairo_scale(p->cr, 1 / POINTS_A_MM, 1 / POINTS_A_MM);
    cairo_set_source_surface(p->cr, side->drawing, 0, 0);
    cairo_paint(p->cr);
    if (!side->is_back && --side->copies_left <= 0)
        g_clear_pointer(&side->drawing, cairo_surface_destroy);
}

static void place(pen *p, face *side, fi_extent corner, bool reuse)
{
    const fi_print_options *options = &p->job->options;
    box card = {0, 0, options->card.x, options->card.y};
    cairo_save(p->cr);
    cairo_translate(p->cr, corner.x, corner.y);
    if (options->bleed > 0 && !p->ink_saver) {
        fi_path_box(p, fi_box_inset(card, -options->bleed, -options->bleed), 0);
        fi_pen_fill(p, NIGHT);
    }
    if (reuse && !side->pictured && (side->drawing || side->is_back || side->copies_left > 1)) {
        replay(p, side);
    } else {
        cairo_scale(p->cr, p->scale, p->scale);
        draw_face(p, side);
    }
    cairo_restore(p->cr);
}

static face *back_of(print_plan *plan, const print_item *item)
{
    for (size_t i = 0; i < plan->back_count; i++) {
        const print_item *other = plan->backs[i].item;
        if (other->set == item->set && (other->kind == ITEM_CARD) == (item->kind == ITEM_CARD))
            return &plan->backs[i];
    }
    FI_PUSH(&plan->pen.job->arena, plan->backs, plan->back_count) = (face){item, .is_back = true};
    return &plan->backs[plan->back_count - 1];
}

/* Paper that turns like a book's page mirrors left and right. Paper that turns like a calendar's
 * does the same and is then upside down. */
static void turn_over(pen *p)
{
    const fi_print_options *options = &p->job->options;
    bool upright = options->paper.y >= options->paper.x;
    cairo_translate(p->cr, options->back_offset.x, options->back_offset.y);
    if (upright != (options->flip == FI_FLIP_LONG_EDGE)) {
        cairo_translate(p->cr, options->paper.x, options->paper.y);
        cairo_scale(p->cr, -1, -1);
    }
}

static void draw_cards(print_plan *plan, size_t page, bool backs, bool reuse)
{
    pen *p = &plan->pen;
    const fi_print_job *job = p->job;
    size_t per_page = (size_t)job->grid.columns * (size_t)job->grid.rows;
    size_t count = MIN(per_page, plan->slot_count - page * per_page);
    if (backs)
        turn_over(p);
    for (size_t slot = 0; slot < count; slot++) {
        face *side = plan->slots[page * per_page + slot];
        fi_extent corner = fi_grid_corner(&job->grid, slot);
        if (backs)
            corner.x = job->options.paper.x - corner.x - job->options.card.x;
        place(p, backs ? back_of(plan, side->item) : side, corner, reuse);
    }
    if (!backs && job->options.marks)
        fi_draw_marks(p, count);
}

void fi_draw_page(print_plan *plan, size_t index, bool reuse)
{
    size_t sides = plan->pen.job->options.backs ? 2 : 1;
    size_t leaf = index / sides;
    bool back = index % sides;
    plan->pen.legible = LEGIBLE;
    if (leaf < plan->card_pages)
        draw_cards(plan, leaf, back, reuse);
    else if (!back)
        fi_draw_sheet(&plan->pen, &plan->sheet_pages[leaf - plan->card_pages]);
}
