/* A drawn card's picture: a scene made from its name, so that a player can tell it at a glance. */
#include "print/draw.h"

#include <string.h>

typedef struct {
    unsigned seed;
    const theme *look;
    box window;
    fi_extent centre;
    double radius; /* of the subject */
    colour sky, glow;
} scene;

double fi_vary(unsigned seed, unsigned which, double min, double max)
{
    uint32_t bits = seed + which * 0x9E3779B9U;
    for (int round = 0; round < 3; round++)
        bits = (bits ^ bits >> 15) * 0x2C1B3C6DU;
    return min + (max - min) * (bits >> 8) / (1 << 24);
}

void fi_draw_stars(pen *p, unsigned seed, box window, colour hue)
{
    unsigned count = (unsigned)fmin(window.width * window.height / 70, 200);
    cairo_set_line_cap(p->cr, CAIRO_LINE_CAP_ROUND);
    for (unsigned size = 0; size < 2; size++) {
        for (unsigned i = 0; i < (size ? count / 4 : count); i++) {
            unsigned which = 1000 * (size + 1) + 2 * i;
            double x = window.x + fi_vary(seed, which, 0, window.width);
            double y = window.y + fi_vary(seed, which + 1, 0, window.height);
            fi_path_line(p, x, y, x, y);
        }
        fi_pen_stroke(p, hue, size ? 0.5 : 0.25);
    }
    cairo_set_line_cap(p->cr, CAIRO_LINE_CAP_BUTT);
}

static void draw_planet(pen *p, const scene *view)
{
    const box *window = &view->window;
    double radius = fi_vary(view->seed, 1, 16, 40);
    double x = window->x + window->width * fi_vary(view->seed, 2, 0, 1);
    double y = window->y + window->height * fi_vary(view->seed, 3, 0.62, 0.8) + radius;
    fi_path_circle(p, x, y, radius);
    if (p->ink_saver) {
        fi_pen_stroke(p, fi_colour_mix(view->look->accent, WHITE, 0.55), 0.2);
        return;
    }
    fi_pen_outline(p, view->glow, fi_colour_mix(view->glow, WHITE, 0.55), 0.35);
    double lean = fi_vary(view->seed, 4, -0.7, 0.7);
    for (int band = 1; band <= 3; band++) {
        double depth = band * band * 0.55 + band * 0.5;
        fi_path_circle(p, x + depth * lean, y + depth, radius - depth * 0.25);
        fi_pen_fill(p, fi_colour_mix(view->glow, view->sky, 0.26 * band));
    }
}

static void draw_sky(pen *p, const scene *view)
{
    fi_path_box(p, view->window, 0);
    fi_pen_fill(p, view->sky);
    for (int ring = 1; ring <= 3; ring++) {
        fi_path_circle(p, view->centre.x, view->centre.y, view->radius * (2.25 - 0.42 * ring));
        fi_pen_fill(p, fi_colour_mix(view->sky, view->glow, 0.11 * ring));
    }
    /* The corners stay clear for the words "cost" and "income". */
    box clear = {view->window.x, view->window.y + 4, view->window.width, view->window.height - 4};
    fi_draw_stars(p, view->seed, clear, fi_colour_mix(view->glow, WHITE, 0.75));
}

static void draw_burst(pen *p, const scene *view)
{
    unsigned points = 2 * (unsigned)fi_vary(view->seed, 10, 9, 15);
    for (int layer = p->ink_saver; layer < 2; layer++) {
        for (unsigned i = 0; i < points; i++) {
            double angle = 2 * G_PI * (i + fi_vary(view->seed, 11, 0, 2) + layer) / points;
            double reach = i % 2 ? 0.66 : fi_vary(view->seed, 20 + i, 0.85, layer ? 1.15 : 1.7);
            cairo_line_to(p->cr, view->centre.x + view->radius * reach * cos(angle),
                          view->centre.y + view->radius * reach * sin(angle));
        }
        cairo_close_path(p->cr);
        if (p->ink_saver)
            fi_pen_stroke(p, view->look->accent, 0.2);
        else
            fi_pen_fill(p, fi_colour_mix(view->glow, WHITE, layer * 0.6));
    }
}

static void draw_ripples(pen *p, const scene *view)
{
    for (unsigned ring = 0; ring < 4; ring++) {
        int arcs = (int)fi_vary(view->seed, 10 + ring, 2, 5);
        double start = fi_vary(view->seed, 20 + ring, 0, 2 * G_PI), step = 2 * G_PI / arcs;
        for (int i = 0; i < arcs; i++) {
            cairo_new_sub_path(p->cr);
            cairo_arc(p->cr, view->centre.x, view->centre.y, view->radius * (0.72 + 0.16 * ring),
                      start + step * i, start + step * (i + 0.85 - 0.14 * ring));
        }
        if (p->ink_saver)
            fi_pen_stroke(p, view->look->accent, 0.2);
        else
            fi_pen_stroke(p, fi_colour_mix(view->glow, WHITE, 0.75 - 0.22 * ring),
                          view->radius * (0.09 - 0.017 * ring));
    }
}

/* The icon of the card's type, or else of its faction, on a disc. */
static void draw_medallion(pen *p, const print_item *item, const scene *view)
{
    const fi_card *card = item->card;
    fi_extent at = view->centre;
    colour ink = p->ink_saver ? view->look->accent : WHITE;
    double size = view->radius * 0.72;
    fi_path_circle(p, at.x, at.y, view->radius * 0.57);
    fi_pen_outline(p, p->ink_saver ? WHITE : view->sky, ink, p->ink_saver ? 0.3 : 0.5);
    if (card->type >= 0) {
        fi_draw_term(p, &item->set->types, card->type, at.x, at.y, size, ink);
    } else if (card->faction >= 0) {
        fi_draw_term(p, &item->set->factions, card->faction, at.x, at.y, size, ink);
    } else {
        fi_path_text(p, "?", at.x, at.y, size * 1.1);
        fi_pen_fill(p, ink);
    }
}

static void draw_craft(pen *p, const scene *view, bool armed)
{
    double tilt = armed ? fi_vary(view->seed, 5, 0.5, 1.15) : fi_vary(view->seed, 5, 0, 0.3);
    cairo_translate(p->cr, view->centre.x, view->centre.y);
    cairo_scale(p->cr, view->radius, view->radius);
    cairo_rotate(p->cr, fi_vary(view->seed, 6, 0, 1) < 0.5 ? tilt : -tilt);
    cairo_set_line_join(p->cr, CAIRO_LINE_JOIN_ROUND);
    (armed ? fi_draw_ship : fi_draw_station)(p, view->seed, view->look);
}

static void draw_subject(pen *p, const print_item *item, const scene *view)
{
    const fi_term *type = item->card->type >= 0 ? &item->set->types.items[item->card->type] : NULL;
    if (type && type->deployed) {
        draw_craft(p, view, type->armed);
        return;
    }
    (type && !strcmp(type->id, "action") ? draw_burst : draw_ripples)(p, view);
    draw_medallion(p, item, view);
}

/* The hue at full strength, since a dark faction's would not show against the night. */
static colour brightened(colour hue)
{
    double strongest = fmax(0.01, fmax(hue.red, fmax(hue.green, hue.blue)));
    return fi_colour_mix(fi_colour_mix(BLACK, hue, fmax(1, 0.68 / strongest)), WHITE, 0.1);
}

void fi_draw_art(pen *p, const print_item *item, const theme *look, box window)
{
    scene view = {.seed = g_str_hash(item->card->key),
                  .look = look,
                  .window = window,
                  .centre = {window.x + window.width / 2, window.y + window.height / 2},
                  .radius = fmin(window.height * 0.42, window.width * 0.31),
                  .sky = fi_colour_mix(NIGHT, look->hue, 0.17),
                  .glow = brightened(look->hue)};
    cairo_save(p->cr);
    fi_path_box(p, window, 0);
    cairo_clip(p->cr);
    if (!p->ink_saver)
        draw_sky(p, &view);
    draw_planet(p, &view);
    draw_subject(p, item, &view);
    cairo_restore(p->cr);
    if (p->ink_saver)
        fi_path_line(p, window.x, window.y, window.x + window.width, window.y);
    fi_path_line(p, window.x, window.y + window.height, window.x + window.width,
                 window.y + window.height);
    fi_pen_stroke(p, p->ink_saver ? look->accent : look->hue, p->ink_saver ? 0.2 : 0.6);
}
