/* A room is what people share in one file: a draft, an event or a saved game. The file has a setup,
 * a commitment to that setup, and a log of actions. Each action has a seal that rests on all before
 * it. A kind of room supplies only its rules, by which its state is computed from the log.
 *
 * A room lives in its arena, and is for one thread at a time. One that was begun, or opened to
 * be changed, must be saved or closed. An action is in memory only until it is saved. */
#ifndef FI_LOG_ROOM_H
#define FI_LOG_ROOM_H

#include "base/document/document.h"

typedef enum { FI_NO_ROOM, FI_ROOM_DRAFT, FI_ROOM_EVENT, FI_ROOM_GAME } fi_room_kind;

typedef struct {
    const fi_node *node; /* NULL for one that is new */
    bool is_joined;      /* to the one before, so that one undo takes back both */
    bool is_undo, is_undone;
    size_t standing; /* the log's length up to its last action that stood before this one */
} fi_room_action;

typedef struct {
    fi_arena *arena;
    fi_room_kind kind;
    const char *path;

    /* The kind's rules, which may be NULL. The first computes `state` from the setup and the log:
     * what cannot be read is a fault of `document`, and what they forbid is a problem. */
    void (*replay)(void *state, fi_document *document);
    void (*before_save)(void *state);
    void *state;

    int lock;
    fi_slice stored;              /* the file as it was read */
    struct json_t *json;          /* the file as it will be written; NULL once it cannot be */
    const fi_node *setup, *texts; /* only a draft has the second */
    const char *commitment;
    const char *seal; /* the latest, which is the commitment before any action */
    fi_room_action *log;
    size_t count;
    size_t first_new;  /* the log's length when the room was read */
    size_t standing;   /* the log's length up to its last action that stands */
    bool is_changed;   /* since it was read or saved */
    bool is_growing;   /* by an action that the room can be finished without */
    bool is_salvaged;  /* its log may end anywhere */
    fi_names problems; /* signs of tampering, each with its place */
    fi_names warnings; /* on the new actions */
} fi_room;

/* In rooms/draft, whose type is opaque. */
struct fi_draft;
fi_room *fi_draft_room(struct fi_draft *draft);

/* kinds.c */

/* By a file's first keys, so that a damaged room or one of a later version is known too. The first
 * is FI_NO_ROOM for anything but a regular file. */
fi_room_kind fi_room_kind_of_file(const char *path);
fi_room_kind fi_room_kind_of_text(fi_slice text);
/* As its first lines give it, unchecked; or NULL. */
const char *fi_room_commitment_of_file(fi_arena *arena, const char *path);
/* Whether the file is a draft or an event, which have a format and cards to lend. */
bool fi_room_has_format(const char *path);

/* file.c */

fi_room fi_room_new(fi_arena *arena, fi_room_kind kind, const char *path);
/* Gives a new room its setup and, unless they are NULL, its texts, and takes the references. False
 * on a fault in `document`. */
bool fi_room_begin(fi_room *room, fi_document *document, struct json_t *setup,
                   struct json_t *texts);
/* A value as the file will give it back. NULL on a fault in `document`. */
const fi_node *fi_room_as_read(fi_document *document, const struct json_t *value);
/* Writes a room that was begun as a new file of this mode, which must not exist, and closes it. */
bool fi_room_create(fi_room *room, unsigned mode, fi_error *error);
/* Reads the file into `stored`. With `to_change` it first waits for the lock, which it holds until
 * the room is saved or closed. */
bool fi_room_load(fi_room *room, bool to_change, fi_error *error);
/* Replaces the file, whole or not at all, in the newest version. It does nothing without new
 * actions. */
bool fi_room_save(fi_room *room, fi_error *error);
/* Gives up the lock. The room can still be looked at. */
void fi_room_close(fi_room *room);

/* read.c */

/* Reads `stored`. False if that is no room of its kind; whatever else is wrong is in `problems`. */
bool fi_room_read(fi_room *room, fi_error *error);
/* Loads and reads the file. Fails, with no lock held, if it is unreadable or has been altered. */
bool fi_room_open(fi_room *room, bool to_change, fi_error *error);
/* Fails if reading found a problem. */
bool fi_room_check(const fi_room *room, fi_error *error);
void fi_room_add_problem(fi_room *room, int line, const char *pattern, ...) FI_PRINTF(3, 4);
/* The problem that the rules forbid the action at this position of the log. */
void fi_room_refuse(fi_room *room, size_t position, const char *why);
/* The value under `key`; its absence is a fault. */
const fi_node *fi_read_required(fi_document *document, const fi_node *map, const char *key);

/* log.c */

/* Seals an action that the kind's rules have allowed, and takes the reference. {"do":"undo"} takes
 * back the last change, and "joined":true makes an action part of the change before it. */
void fi_room_append(fi_room *room, struct json_t *action);
/* Forgets the new actions from this position on. None of them may be an undo. */
void fi_room_forget(fi_room *room, size_t position);
/* The last change that stands is `count` actions from the position returned; 0 if there is none. */
size_t fi_room_last_change(const fi_room *room, size_t *count);
/* Whether the action counts toward the state: it is no undo, and no undo took it back. */
bool fi_room_stands(const fi_room *room, size_t position);

/* salvage.c */

/* Reads as much of a damaged file's log as is whole and sealed, for fi_room_create() under another
 * path. Fails if the damage is before the log. */
bool fi_room_salvage(fi_room *room, fi_error *error);

/* seals.c */

/* The first so many hex digits, at most 64, of the SHA-256. */
const char *fi_sha256_digits(fi_arena *arena, fi_slice bytes, size_t digits);
/* The digits that commit to a value, whatever its layout. */
const char *fi_room_commit_to(fi_arena *arena, const fi_node *value);

#endif
