/* A stored file whose state is computed from a log: a JSON object with a "commitment" to how things
 * began and, last, a "log" of events. Each event has a seal that rests on all before it. Saving
 * keeps what was read as it is, and adds the new events. */
#ifndef FI_DOCUMENT_LOG_H
#define FI_DOCUMENT_LOG_H

#include <fi/document.h>

/* Start with fi_log_new(). Everything lives in `arena`. */
typedef struct {
    fi_arena *arena;
    const char *path, *what; /* "a draft" */
    int lock;
    bool lock_spent;  /* it is on a file that has been replaced */
    fi_slice head;    /* the text up to the log's value */
    fi_slice *events; /* as they are written, with their seals */
    size_t count, saved;
    const char *commitment, *seal; /* the latest, which is the commitment before any event */
    fi_slice replayed;             /* the event that is being replayed */
    fi_names problems;             /* signs of tampering, each with its place */
} fi_log;

fi_log fi_log_new(fi_arena *arena, const char *path, const char *what);
/* Reads the file's text; with `locks`, under its lock, which covers one save. */
bool fi_log_open(fi_log *log, bool locks, fi_slice *text, fi_error *error);
void fi_log_close(fi_log *log);
void fi_log_add_problem(fi_log *log, int line, const char *pattern, ...) FI_PRINTF(3, 4);

/* The digits that commit to a value, whatever its layout. */
const char *fi_log_commit_to(fi_arena *arena, const fi_node *value);
/* For a new file, whose `head` ends with the key "log". */
void fi_log_begin(fi_log *log, const char *head, const char *commitment);

/* Carries out one event and calls fi_log_append(), or fails because the rules forbid it. */
typedef bool fi_log_player(void *data, fi_document *document, const fi_node *event,
                           fi_error *error);
/* Plays the events of `root`, and checks their seals. `root` was parsed with `wants_offsets`, from
 * `parsed`, which from the log on is the same as the file's `text`. True if all were played. */
bool fi_log_replay(fi_log *log, fi_document *document, const fi_node *root, fi_slice parsed,
                   fi_slice text, fi_log_player *play, void *data);
/* Seals an event that has been carried out. It takes the reference. */
void fi_log_append(fi_log *log, struct json_t *event);

/* Both write whole or not at all. Saving does nothing without new events. */
bool fi_log_create(fi_log *log, unsigned mode, fi_error *error);
bool fi_log_save(fi_log *log, fi_error *error);

#endif
