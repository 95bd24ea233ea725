/* A room that is being served, with its notes: the file of fi-serve(5),
 * which has the links and whatever else only the pages need. */
#ifndef FI_SERVE_SERVED_ROOM_H
#define FI_SERVE_SERVED_ROOM_H

#include "rooms/draft/turns.h"
#include "rooms/event/event.h"

#include <pthread.h>
#include <sys/stat.h>

enum { FI_HOST = 1, FI_SEAT = 2, FI_PLAYER = 4, FI_GUEST = 8, FI_ANYONE = 16 };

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
    bool has_texts; /* the draft's are loaded */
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

typedef struct {
    const fi_context *context;
    const char *path, *notes_path, *commitment;
    const char *key; /* signs the addresses of its cards' pictures */
    bool is_draft;
    pthread_mutex_t changing; /* so that threads queue here, and do not poll the files' locks */

    pthread_mutex_t lock; /* for all below; never held over anything slow */
    pthread_cond_t changed;
    fi_web_reading *state; /* the last good reading */
    fi_error fault;        /* why the files cannot be read now, or "" */
    struct stat files[2];
    int64_t version;
    fi_index views; /* their texts, for this version, in the state's arena */
    fi_seat_clock clocks[FI_MAX_SEATS];
    int clock_seconds;
} fi_served_room;

/* Milliseconds since 1970. */
int64_t fi_web_now(void);

/* Makes the notes if there are none. `clock` is as in fi_server_plan. Close it even on failure. */
bool fi_served_room_open(fi_served_room *served, fi_arena *arena, const fi_context *context,
                         const char *path, int clock, fi_error *error);
void fi_served_room_close(fi_served_room *served);
/* With the lock held: reads the files again if they have changed, and wakes those who wait. */
void fi_served_room_refresh(fi_served_room *served);

/* Locks and reads the files. On success, end it with fi_served_room_end(). */
bool fi_served_room_begin(fi_served_room *served, fi_web_reading *state, fi_error *error);
/* With `saves`, all is on disk if it returns true. */
bool fi_served_room_end(fi_served_room *served, fi_web_reading *state, bool saves, fi_error *error);

/* notes.c */
/* NULL on failure. */
json_t *fi_notes_read(const char *path, fi_error *error);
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

/* clock.c */
/* With the lock held, after each reading. */
void fi_served_room_wind_clocks(fi_served_room *served);
/* Without the lock: picks for each seat whose time is up. */
void fi_served_room_run_clocks(fi_served_room *served);

#endif
