/* A room that is being served, with its notes: the file of fi-serve(7),
 * which has the links and whatever else only the pages need. */
#ifndef FI_SERVE_SERVED_ROOM_H
#define FI_SERVE_SERVED_ROOM_H

#include "rooms/draft/turns.h"
#include "rooms/event/event.h"

#include <pthread.h>
#include <stdatomic.h>
#include <sys/stat.h>

enum { FI_HOST = 1, FI_SEAT = 2, FI_ENTRANT = 4, FI_GUEST = 8, FI_ANYONE = 16, FI_OWNER = 32 };
enum { FI_TOKEN_DIGITS = 32 };

typedef struct {
    unsigned role;
    /* A seat's number. For a player, that of the action which added them: unlike a player's number,
     * it never passes to another after an undo. */
    int id;
} fi_visitor;

/* One reading of the files. It starts zeroed. */
typedef struct {
    fi_arena arena;
    fi_room *room;
    fi_draft *draft; /* one of these two has it */
    fi_event *event;
    struct fi_served_game *game; /* only in a change */
    const char *commitment;
    bool has_texts; /* the draft's are loaded */
    int uses;       /* how often it has outlasted a change of the notes */
    json_t *notes;
    json_t *notes_as_read; /* in a change */
    int notes_lock;
} fi_web_reading;

/* A seat's time for one turn. It is not stored, so that a restart costs nobody a pick. */
typedef struct {
    long turn;
    int64_t deadline;   /* 0 while the clock is not running */
    char selected[256]; /* the card to take when time runs out, or "" */
} fi_seat_clock;

/* A page that waits for changes. */
typedef struct fi_watcher {
    fi_visitor visitor;
    pthread_cond_t woken;
    int peers; /* the room's watchers with the same link, itself among them */
    bool is_evicted;
    struct fi_watcher *next;
} fi_watcher;

typedef struct {
    const fi_context *context;
    fi_arena arena;
    const char *name; /* its file, as it was given */
    const char *path, *notes_path, *commitment;
    const char *key; /* signs the addresses of its cards' pictures */
    fi_room_kind kind;
    atomic_bool is_retired;   /* its file has left the folder, or another has taken its name */
    pthread_mutex_t changing; /* so that threads queue here, and do not poll the files' locks */

    pthread_mutex_t lock;  /* for all below; never held over anything slow */
    fi_web_reading *state; /* the last good reading */
    fi_error fault;        /* why the files cannot be read now, or "" */
    bool is_replaced;
    struct fi_served_game *game; /* NULL while it is not loaded */
    int64_t used_at;
    bool is_tended;
    struct stat files[2];
    int64_t version;
    fi_watcher *watchers;
    fi_arena view_arena;
    fi_index views; /* of fi_kept_view, for this state */
    struct fi_kept_view *last_view;
    fi_index sign_ups; /* how many have registered from each other machine */
    fi_seat_clock clocks[FI_MAX_SEATS];
    int clock_seconds;
} fi_served_room;

/* Milliseconds since 1970. */
int64_t fi_web_now(void);

/* Makes the notes if there are none. `clock` is as in fi_server_plan. NULL on failure. */
fi_served_room *fi_served_room_open(const fi_context *context, const char *path, int clock,
                                    fi_error *error);
void fi_served_room_close(fi_served_room *served);
/* Whether the file is not as it was `before`, which it updates. */
bool fi_file_has_changed(const char *path, struct stat *before);
/* Gives everyone in the room a token who has none. */
void fi_web_make_tokens(fi_web_reading *state);
/* With the lock held: reads the files again if they have changed, and wakes those who wait. */
void fi_served_room_refresh(fi_served_room *served);

/* With the lock held: wakes all who wait, with this as the room's fault. */
void fi_served_room_fail(fi_served_room *served, const fi_error *error);

/* Locks and reads the files. On success, end it with fi_served_room_end(). */
bool fi_served_room_begin(fi_served_room *served, fi_web_reading *state, fi_error *error);
/* With `saves`, all is on disk if it returns true. */
bool fi_served_room_end(fi_served_room *served, fi_web_reading *state, bool saves, fi_error *error);

/* For a change of the players' reports alone, which spares reading the room. The last reading is
 * lent to `change` under the lock, and the notes are saved if that returns true. */
bool fi_served_room_note(fi_served_room *served, bool (*change)(void *data, fi_web_reading *state),
                         void *data, fi_error *error);

/* views.c. Both need the lock. The second is for when only the players' reports have changed. */
void fi_views_forget(fi_served_room *served);
void fi_views_outdate_reports(fi_served_room *served);

/* event_reports.c. Whether the visitor is shown a report that is not as it was `before`. */
bool fi_web_has_new_report(const fi_web_reading *state, const json_t *before, fi_visitor visitor);

/* notes.c */
/* NULL on failure. */
json_t *fi_notes_read(const char *path, fi_error *error);
bool fi_notes_are_for(const json_t *notes, const char *commitment);
/* Writes fresh ones, unless those at `path` are for this commitment. */
bool fi_notes_prepare(const char *path, const char *commitment, fi_error *error);
bool fi_notes_save(const char *path, const json_t *notes, fi_error *error);
/* The object under `key`, made if need be. */
json_t *fi_notes_part(json_t *notes, const char *key);
/* The visitor's token. It is made if there is none, and with `replaces` in any case. */
const char *fi_notes_token(json_t *notes, fi_visitor visitor, bool replaces);
bool fi_notes_find(const json_t *notes, const char *token, fi_visitor *visitor);
/* In a time that tells nothing of `known`. False for NULL. */
bool fi_is_same_secret(const char *known, const char *given);
/* The seat's arsenal as it was last saved, with any swaps made since; or NULL. */
const fi_list *fi_web_saved_arsenal(const fi_web_reading *state, fi_arena *arena, int seat);
bool fi_web_save_arsenal(fi_web_reading *state, int seat, const fi_list *list, fi_error *error);

/* A player's number from a visitor's `id` (FI_NONE if undone), and back. */
int fi_player_of_id(const fi_event *event, int id);
int fi_id_of_player(const fi_event *event, int player);

/* links.c. Whether there is such a seat or player. */
bool fi_web_is_present(const fi_web_reading *state, fi_visitor visitor);

/* clock.c */
/* With the lock held, after each reading. */
void fi_served_room_wind_clocks(fi_served_room *served);
/* Without the lock: picks for each seat whose time is up. */
void fi_served_room_run_clocks(fi_served_room *served);

#endif
