/* What an event remembers of each list that it was sent. */
#ifndef FI_EVENT_ENTRY_H
#define FI_EVENT_ENTRY_H

#include <fi/list.h>

/* It is parsed only on demand. */
typedef struct {
    const char *slot; /* a side or a team's member, where a player has several lists; or "" */
    const char *text, *source;
    const char *fingerprint, *reserves_fingerprint;
    fi_verdict verdict;
    int entry; /* the one that brought it, once it is registered */
} fi_registered_list;

/* Where an entry's name is from. */
typedef enum {
    FI_NAMED_BY_SENDER,
    FI_NAMED_BY_LIST,
    FI_NAMED_BY_ORGANISER,
    FI_NAMED_BY_FILE,
    FI_NAMED_BY_ADDRESS,
} fi_name_origin;

/* Why an entry waits for the organiser. */
typedef enum {
    FI_WAIT_NONE,
    FI_WAIT_UNDECIDED, /* it is registered meanwhile */
    /* Refused: */
    FI_WAIT_ILLEGAL,
    FI_WAIT_UNREADABLE,
    FI_WAIT_LATE,
    FI_WAIT_BARRED, /* by another rule of the event */
    /* Held: */
    FI_WAIT_SENDER,
    FI_WAIT_NAME,
    FI_WAIT_FILE_NAME,
    FI_WAIT_ORDER,
} fi_wait;

/* A list's text keeps a question's words but not its answers, so an entry keeps both. */
typedef struct {
    const char *card;
    fi_zone zone;
    long copies;
} fi_kept_shift;

typedef struct {
    const char *text;
    fi_kept_shift *shifts;
    size_t shift_count;
} fi_kept_answer;

typedef struct {
    const char *message;
    fi_kept_answer *answers;
    size_t answer_count;
} fi_kept_question;

/* Any text may be NULL. A list that was logged without an entry gets one that has no mark. */
typedef struct {
    int number;
    const char *mark; /* the same whenever this entry is read */
    const char *name, *team, *address, *handle, *file;
    fi_name_origin naming;
    int64_t sent, other_sent; /* as in the list's details */
    int64_t added;
    int player; /* whose it is, or for a held one may be; or FI_NONE */
    fi_wait wait;
    const char *detail; /* on why it waits */
    fi_kept_question *questions;
    size_t question_count;
    /* The rest follows from the log. */
    fi_registered_list list;
    bool is_registered;
    int displaced; /* the entry whose place it took, or FI_NONE */
    int same_mark; /* an earlier entry with its mark, or FI_NONE */
} fi_event_entry;

static inline bool fi_wait_is_held(fi_wait wait)
{
    return wait >= FI_WAIT_SENDER;
}

static inline bool fi_wait_is_refused(fi_wait wait)
{
    return wait >= FI_WAIT_ILLEGAL && !fi_wait_is_held(wait);
}

/* Its word in files and replies. */
const char *fi_wait_name(fi_wait wait);

#endif
