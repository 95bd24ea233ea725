/* Ships and stations, nose up, built from parts that are lit on one side and shaded on the other.
 */
#include "print/draw.h"

typedef struct {
    pen *pen;
    unsigned seed, choices;
    const theme *look;
    colour hull, trim, dark;
} shipyard;

static shipyard shipyard_of(pen *p, unsigned seed, const theme *look)
{
    return (shipyard){p,
                      seed,
                      100,
                      look,
                      fi_colour_mix(look->hue, WHITE, 0.9),
                      fi_colour_mix(look->hue, WHITE, 0.28),
                      fi_colour_mix(look->hue, NIGHT, 0.7)};
}

static double choose(shipyard *yard, double min, double max)
{
    return fi_vary(yard->seed, yard->choices++, min, max);
}

/* The right half of a part, and its mirror image. */
static void draw_halves(shipyard *yard, const fi_extent *points, size_t count, colour hue)
{
    pen *p = yard->pen;
    for (int side = -1; side <= 1; side += 2) {
        for (size_t i = 0; i < count; i++)
            cairo_line_to(p->cr, side * points[i].x, points[i].y);
        cairo_close_path(p->cr);
        if (p->ink_saver)
            fi_pen_outline(p, WHITE, yard->look->accent, 0.018);
        else
            fi_pen_fill(p, side < 0 ? hue : fi_colour_mix(hue, yard->dark, 0.33));
    }
}

#define PART(yard, hue, ...)                                                                       \
    do {                                                                                           \
        const fi_extent points[] = {__VA_ARGS__};                                                  \
        draw_halves(yard, points, FI_COUNT(points), hue);                                          \
    } while (0)

static void draw_engines(shipyard *yard, double x, double width)
{
    double flame = choose(yard, 1.35, 1.9);
    if (!yard->pen->ink_saver) {
        PART(yard, yard->trim, {x - width, 0.8}, {x + width, 0.8}, {x, flame});
        PART(yard, GOLD, {x - width * 0.6, 0.8}, {x + width * 0.6, 0.8}, {x, flame * 0.72});
    }
    PART(yard, fi_colour_mix(yard->hull, yard->dark, 0.4), {x - width, 0.25}, {x + width, 0.25},
         {x + width * 1.25, 0.7}, {x + width, 0.82}, {x - width, 0.82}, {x - width * 1.25, 0.7});
}

static void draw_wings(shipyard *yard)
{
    double span = choose(yard, 0.52, 0.92), root = choose(yard, -0.45, 0.05);
    double tip = choose(yard, -0.1, 0.62), chord = choose(yard, 0.12, 0.32);
    double elbow = span * choose(yard, 0.4, 0.65),
           bend = (root + tip) / 2 + choose(yard, -0.1, 0.2);
    double gun = choose(yard, 0.25, 0.65), rear = choose(yard, 0.45, 0.68);
    PART(yard, fi_colour_mix(yard->hull, yard->trim, 0.3), {0, root}, {elbow, bend}, {span, tip},
         {span, tip + chord}, {elbow, rear}, {0, 0.6});
    PART(yard, yard->trim, {elbow, bend}, {(elbow + span) / 2, (bend + tip) / 2},
         {(elbow + span) / 2, (rear + tip + chord) / 2}, {elbow, rear});
    PART(yard, yard->hull, {span, tip - gun}, {span + 0.045, tip}, {span + 0.045, tip + chord},
         {span, tip + chord + 0.1}, {span - 0.045, tip + chord}, {span - 0.045, tip});
}

static void draw_fuselage(shipyard *yard, double beam)
{
    double nose = choose(yard, 0.01, 0.1), shoulder = choose(yard, -0.7, -0.35);
    double waist = beam * choose(yard, 0.6, 1.1), canard = choose(yard, 0.1, 0.45);
    double notch = choose(yard, 0, 1) < 0.35 ? 0.28 : 0;
    if (canard > 0.27)
        PART(yard, yard->trim, {0, shoulder - 0.22}, {canard, shoulder + 0.1},
             {canard, shoulder + 0.19}, {0, shoulder + 0.16});
    PART(yard, yard->hull, {0, notch - 1.02}, {nose + notch / 4, -1.04}, {beam * 0.85, shoulder},
         {waist, 0}, {beam * 1.15, 0.42}, {beam * 0.6, 0.72}, {0, 0.76});
    PART(yard, yard->dark, {0, shoulder - 0.14}, {beam * 0.42, shoulder + 0.08},
         {beam * 0.34, shoulder + 0.3}, {0, shoulder + 0.36});
    PART(yard, yard->trim, {0, 0.08}, {beam * 0.36, 0.3}, {beam * 0.2, 0.62}, {0, 0.88});
}

/* A long hull with armoured flanks and turrets, in place of wings. */
static void draw_warship(shipyard *yard)
{
    double beam = choose(yard, 0.3, 0.46), bow = choose(yard, 0.04, 0.2),
           fore = choose(yard, -0.55, 0);
    double flank = beam + choose(yard, 0.08, 0.2), turret = choose(yard, -0.6, -0.35);
    draw_engines(yard, beam * 0.6, choose(yard, 0.09, 0.12));
    PART(yard, yard->trim, {0, fore}, {flank - 0.12, fore}, {flank, fore + 0.22}, {flank, 0.52},
         {beam, 0.7}, {0, 0.6});
    PART(yard, yard->hull, {0, -1.12}, {bow, -1.06}, {beam * 0.7, -0.3}, {beam * 0.7, 0},
         {beam, 0.2}, {beam, 0.62}, {0, 0.7});
    PART(yard, yard->trim, {0, -0.06}, {beam * 0.4, 0.06}, {beam * 0.58, 0.5}, {0, 0.58});
    PART(yard, yard->dark, {0, 0.12}, {beam * 0.34, 0.2}, {beam * 0.36, 0.29}, {0, 0.22});
    PART(yard, yard->dark, {0, turret}, {0.02, turret}, {0.02, turret - 0.24},
         {0.05, turret - 0.24}, {0.05, turret}, {0.095, turret + 0.06}, {0.07, turret + 0.19},
         {0, turret + 0.19});
}

void fi_draw_ship(pen *p, unsigned seed, const theme *look)
{
    shipyard yard = shipyard_of(p, seed, look);
    double beam = choose(&yard, 0.14, 0.27);
    if (choose(&yard, 0, 1) < 0.4) {
        draw_warship(&yard);
        return;
    }
    draw_wings(&yard);
    draw_engines(&yard, beam + 0.03, choose(&yard, 0.055, 0.085));
    draw_fuselage(&yard, beam);
}

static void draw_panels(shipyard *yard, double y)
{
    int count = (int)choose(yard, 2, 4);
    double half = choose(yard, 0.14, 0.3), width = 0.66 / count;
    PART(yard, yard->hull, {0, y - 0.02}, {1.08, y - 0.02}, {1.08, y + 0.02}, {0, y + 0.02});
    for (int i = 0; i < count; i++) {
        double x = 0.4 + i * width;
        PART(yard, yard->trim, {x, y - half}, {x + width - 0.04, y - half},
             {x + width - 0.04, y + half}, {x, y + half});
    }
}

static void draw_deck(shipyard *yard, double y, double radius)
{
    double half = choose(yard, 0.045, 0.075);
    PART(yard, fi_colour_mix(yard->hull, yard->dark, 0.35), {0, y}, {radius - 0.04, y + half},
         {radius * 0.4, y + half + 0.13}, {0, y + half + 0.13});
    PART(yard, yard->hull, {0, y - half - 0.08}, {radius * 0.55, y - half - 0.08},
         {radius, y - half * 0.4}, {radius, y + half}, {0, y + half});
    const double windows[] = {0.06, 0.04};
    cairo_set_dash(yard->pen->cr, windows, FI_COUNT(windows), 0);
    fi_path_line(yard->pen, 0.07 - radius, y + 0.005, radius - 0.07, y + 0.005);
    fi_pen_stroke(yard->pen, yard->dark, 0.035);
    cairo_set_dash(yard->pen->cr, NULL, 0, 0);
}

void fi_draw_station(pen *p, unsigned seed, const theme *look)
{
    shipyard yard = shipyard_of(p, seed, look);
    double core = choose(&yard, 0.1, 0.17), top = choose(&yard, -0.5, -0.3);
    double radius = choose(&yard, 0.55, 0.9), head = choose(&yard, 0.18, 0.34);
    bool has_panels = choose(&yard, 0, 1) < 0.55;
    if (has_panels)
        draw_panels(&yard, choose(&yard, 0.3, 0.42));
    else
        PART(&yard, yard.trim, {radius * 0.62, top - 0.42}, {radius * 0.72, top},
             {radius * 0.62, 0.72}, {radius * 0.52, top});
    PART(&yard, yard.hull, {0, -1.08}, {0.025, top - 0.3}, {core, top}, {core, 0.62},
         {core * 0.4, 0.78}, {0, 1.06});
    PART(&yard, yard.trim, {0, top - 0.4}, {head * 0.55, top - 0.35}, {head * 0.9, top - 0.23},
         {head, top - 0.05}, {0, top - 0.05});
    draw_deck(&yard, 0.48, has_panels ? 0.27 : radius * 0.42);
    if (!has_panels)
        draw_deck(&yard, (top + 0.48) / 2 + 0.03, radius * choose(&yard, 0.7, 1.15));
    draw_deck(&yard, top + 0.04, radius);
}
