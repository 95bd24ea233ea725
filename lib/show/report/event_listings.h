/* What people look at in an event. */
#ifndef FI_REPORT_EVENT_LISTINGS_H
#define FI_REPORT_EVENT_LISTINGS_H

#include "rooms/event/season.h"
#include "show/report/listing.h"

typedef enum {
    FI_VIEW_PAIRINGS,
    FI_VIEW_NAMES, /* the pairings by name */
    FI_VIEW_SLIPS,
    FI_VIEW_STANDINGS,
    FI_VIEW_PLAYERS,
    FI_VIEW_PENALTIES,
} fi_event_view;

#define FI_EVENT_VIEW_CHOICES "pairings|names|slips|standings|players|penalties"

/* Makes a negative round the latest. Fails if there is nothing of that view in that round. */
bool fi_event_choose_round(const fi_event *event, fi_event_view view, int *round, fi_error *error);
/* No listing holds an address. */
fi_listing fi_event_listing(const fi_event *event, fi_arena *arena, fi_event_view view, int round);
/* The event's name, or else its file's. */
const char *fi_event_title(const fi_event *event, fi_arena *arena);
/* The players' numbers by name, and then FI_NONE. */
const int *fi_event_by_name(const fi_event *event, fi_arena *arena);
/* For the public: without warnings and reasons. */
fi_listing fi_event_public_penalties(const fi_event *event, fi_arena *arena);
fi_listing fi_season_listing(const fi_season *season, fi_arena *arena);
const char *fi_penalty_word(fi_penalty_kind kind);
/* A seat's public name, with its side if it has one. */
const char *fi_event_seat_name(const fi_event *event, fi_arena *arena, const fi_round *round,
                               const fi_event_match *match, int seat);
/* event_pairings.c: fills in a view before FI_VIEW_STANDINGS. */
void fi_event_list_round(fi_listing *listing, const fi_event *event, fi_event_view view, int round);
/* Adds columns whose headings are for _(). */
void fi_listing_use_columns(fi_listing *listing, const fi_listing_column *columns, size_t count);
/* A line of the log, with the names that the players had then. */
const char *fi_event_action_in_words(const fi_event *event, fi_arena *arena,
                                     const fi_event_action *action);
/* Appends a page that needs no other file. It has lists and a metagame only if they are shown. */
void fi_event_write_page(fi_buffer *out, const fi_event *event);
void fi_season_write_page(fi_buffer *out, const fi_season *season);

#endif
