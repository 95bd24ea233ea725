/* A page's view of its room has two halves: what all may see, and what is the visitor's own. Each
 * is made once for a state, and all of this needs the room's lock. */
#ifndef FI_SERVE_VIEWS_H
#define FI_SERVE_VIEWS_H

#include "serve/request.h"

enum { FI_SHARED_HALF, FI_OWN_HALF, FI_HALVES };

/* The halves that a page has, as references; NULL before its first view. */
typedef struct {
    json_t *halves[FI_HALVES];
} fi_seen_view;

/* Appends the view as a line, unless it is as `seen` has it, and updates that. With `as_changes`
 * the line has only what differs, if anything was seen. */
bool fi_view_write(fi_web_request *request, fi_seen_view *seen, bool as_changes);
void fi_view_release(fi_seen_view *seen);

/* changes.c. A new reference. */
json_t *fi_view_changes(json_t *old, json_t *now);

json_t *fi_draft_shared_view(fi_served_room *served, fi_arena *scratch);
json_t *fi_draft_own_view(fi_served_room *served, fi_arena *scratch, fi_visitor visitor);
json_t *fi_event_shared_view(fi_served_room *served);
/* `before` is NULL, or the visitor's view from before the players' latest reports. */
json_t *fi_event_own_view(fi_served_room *served, fi_visitor visitor, json_t *before);

#endif
