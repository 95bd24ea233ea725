/* Turns the replies of the official API into a card set's folder, whole or not at all. */
#ifndef FI_SYNC_SYNC_H
#define FI_SYNC_SYNC_H

#include "cards/sync/source.h"

#include <fi/rules.h>

typedef struct {
    const char *folder, *source, *date; /* the last two are NULL if the folder has no synced set */
    size_t cards, arsenals, pictures, entries[FI_RULE_KINDS];
    bool complete;
} fi_sync_status;

typedef enum { FI_ADDED, FI_REMOVED, FI_RENAMED, FI_REBALANCED, FI_CHANGE_KINDS } fi_change_kind;

/* One fact of one card, unless the card was added or removed. */
typedef struct {
    fi_change_kind kind;
    const char *card;
    const char *fact, *from, *to; /* `fact` is its key in a set: "name", "cost", "text" */
} fi_card_change;

typedef struct {
    fi_sync_status status;
    const char *since;       /* the date of the sync before, or NULL if this is the first */
    const char *before;      /* the folder that keeps its cards, if any has changed; or NULL */
    fi_card_change *changes; /* those of one card are together */
    size_t change_count, pictures_fetched;
    fi_names arsenals; /* those that are new since, or whose cards have changed */
    fi_names warnings;
} fi_sync_report;

typedef struct {
    const fi_source *source;
    const char *folder; /* NULL for the user's own set, which hides the bundled one */
    bool pictures;
    bool forced;  /* every picture is downloaded again, whatever the site says of it */
    bool dry_run; /* write nothing and fetch no picture, but report as if all were done */
    fi_observer observer;
} fi_sync_request;

/* The report lives in the context's arena. On failure the folder is as it was. A folder that holds
 * anything but a synced set is refused. Sets that the context has loaded are not refreshed. */
bool fi_sync_run(fi_context *context, const fi_sync_request *request, fi_sync_report *report,
                 fi_error *error);
/* What is in `folder`, which is as above. False if a synced set is there but cannot be read. */
bool fi_sync_read_status(fi_context *context, const char *folder, fi_sync_status *status,
                         fi_error *error);

#endif
