/* A round as a table: by table, by name, or as slips for the results. */
#include "base/core/language.h"
#include "lists/model/public.h"
#include "show/report/event_listings.h"

typedef enum { TABLE, SEAT, PLAYER, POINTS, OPPONENTS, THEIR_POINTS, RESULT, PART, END } column;

/* clang-format off */
static const fi_listing_column columns[] = {
    {N_("Table"), .kind = FI_COLUMN_NUMBER}, {N_("Seat"), .kind = FI_COLUMN_NUMBER},
    {N_("Player"), .kind = FI_COLUMN_NAME}, {N_("Pts"), FI_COLUMN_NUMBER, .is_detail = true},
    {N_("Opponent"), .kind = FI_COLUMN_NAME}, {N_("Pts"), FI_COLUMN_NUMBER, .is_detail = true},
    {N_("Result"), .kind = FI_COLUMN_WORD}, {"", FI_COLUMN_WORD, .is_detail = true},
};
/* By whether the tables are larger than two, and then by view. */
static const column layouts[2][2][END + 1] = {
    {{TABLE, PLAYER, POINTS, OPPONENTS, THEIR_POINTS, RESULT, PART, END}, {PLAYER, TABLE, POINTS, OPPONENTS, RESULT, PART, END}},
    {{TABLE, SEAT, PLAYER, POINTS, RESULT, END}, {PLAYER, TABLE, SEAT, POINTS, RESULT, END}},
};
/* clang-format on */

typedef struct {
    fi_listing *listing;
    const fi_event *event;
    const fi_round *round;
    const column *layout;
    int *points; /* by player, before the round */
    bool has_parts;
} sheet;

const char *fi_event_seat_name(const fi_event *event, fi_arena *arena, const fi_round *round,
                               const fi_event_match *match, int seat)
{
    if (seat >= match->size)
        return _("(bye)");
    const fi_term *side = fi_event_side(event, round, match, seat);
    const char *name = fi_public_name(arena, event->players[match->players[seat]].name);
    return side ? fi_arena_print(arena, "%s (%s)", name, fi_spoken_text(side->name)) : name;
}

static const char *result_in_words(const sheet *self, const fi_event_match *match, int seat)
{
    static const char *const results[] = {N_("loses"), N_("wins"), N_("draws")};
    const int player = match->players[seat];
    const fi_score score = fi_match_score(match, player);
    fi_arena *arena = self->listing->arena;
    if (self->event->settings.table_size > 2)
        return !match->table       ? _("(bye)")
               : match->has_result ? _(results[fi_match_result(match, player)])
                                   : "";
    if (!match->table || (!match->has_result && fi_score_equals(score, (fi_score){0})))
        return "";
    if (match->is_lost_by_all)
        return _("both lose");
    return match->has_result ? fi_score_write(arena, score)
                             : fi_arena_print(arena, _("%s so far"), fi_score_write(arena, score));
}

static const char *cell_of(const sheet *self, column kind, const fi_event_match *match, int seat)
{
    fi_arena *arena = self->listing->arena;
    switch (kind) {
    case TABLE: return match->table ? fi_arena_print(arena, "%d", match->table) : "-";
    case SEAT: return match->table ? fi_arena_print(arena, "%d", seat + 1) : "-";
    case PLAYER: return fi_event_seat_name(self->event, arena, self->round, match, seat);
    case POINTS: return fi_arena_print(arena, "%d", self->points[match->players[seat]]);
    case OPPONENTS: return fi_event_seat_name(self->event, arena, self->round, match, !seat);
    case THEIR_POINTS:
        return match->table ? fi_arena_print(arena, "%d", self->points[match->players[!seat]]) : "";
    case RESULT: return result_in_words(self, match, seat);
    default: return fi_bracket_part_name(match->part);
    }
}

/* A larger table's number stands once, so that its rows are seen together. */
static void put_row(const sheet *self, const fi_event_match *match, int seat)
{
    for (const column *kind = self->layout; *kind != END; kind++)
        if (*kind != PART || self->has_parts)
            fi_listing_add(self->listing, seat && kind == self->layout && *kind == TABLE
                                              ? ""
                                              : cell_of(self, *kind, match, seat));
}

static void list_slips(const sheet *self)
{
    fi_listing *listing = self->listing;
    const fi_event_settings *settings = &self->event->settings;
    listing->title = _("Result slips");
    listing->is_slips = true;
    if (settings->table_size == 2)
        listing->subtitle = fi_arena_print(listing->arena, _("%s · best of %d"), listing->subtitle,
                                           settings->best_of);
    for (int seat = -1; seat < settings->table_size; seat++)
        fi_listing_use_columns(listing, &columns[seat < 0 ? TABLE : PLAYER], 1);
    for (const fi_event_match **match = fi_round_in_order(self->round, listing->arena);
         *match && (*match)->table; match++) {
        fi_listing_put(listing, "%d", (*match)->table);
        for (int seat = 0; seat < settings->table_size; seat++)
            fi_listing_add(listing,
                           seat < (*match)->size ? cell_of(self, PLAYER, *match, seat) : "");
    }
}

void fi_event_list_round(fi_listing *listing, const fi_event *event, fi_event_view view, int round)
{
    const bool is_large = event->settings.table_size > 2, is_by_name = view == FI_VIEW_NAMES;
    sheet self = {listing, event, &event->rounds[round], layouts[is_large][is_by_name],
                  .points = FI_NEW(listing->arena, int, event->player_count)};
    if (view == FI_VIEW_SLIPS) {
        list_slips(&self);
        return;
    }
    const fi_event_standing *before = fi_event_standings(event, listing->arena, round);
    for (size_t i = 0; i < event->player_count; i++)
        self.points[before[i].player] = before[i].points;
    const fi_bracket_part last = self.round->matches[self.round->count - 1].part;
    self.has_parts = last != FI_PLAIN_MATCH && last < FI_GRAND_FINAL;
    listing->title = is_by_name ? _("Pairings by name") : _("Pairings");
    for (const column *kind = self.layout; *kind != END; kind++)
        fi_listing_use_columns(listing, &columns[*kind], *kind != PART || self.has_parts);
    for (const int *player = fi_event_by_name(event, listing->arena);
         is_by_name && *player != FI_NONE; player++) {
        const fi_event_match *match = fi_round_find(self.round, *player);
        if (match)
            put_row(&self, match, fi_match_seat(match, *player));
    }
    for (const fi_event_match **match = fi_round_in_order(self.round, listing->arena);
         !is_by_name && *match; match++)
        for (int seat = 0; seat < (is_large ? (*match)->size : 1); seat++)
            put_row(&self, *match, seat);
}
