/* What the steps of a sync share: replies -> the official game in memory -> files -> a folder. */
#ifndef FI_SYNC_PRIVATE_H
#define FI_SYNC_PRIVATE_H

#include "reference/files.h"
#include "sync/reply.h"
#include "sync/stage.h"

#include <fi/sync.h>

enum { FI_SYNC_VERSION = 1 };

/* The files of a synced set. Those of entries come first, each under its fi_rule_kind. */
enum { FI_SET_FILE = FI_RULE_KINDS, FI_TEXTS_FILE, FI_ARSENALS_FILE, FI_LEDGER_FILE, FI_FILES };

typedef struct {
    fi_slice text[FI_FILES]; /* empty for a file that the set does without */
} fi_set_files;

typedef struct {
    const char *name;
    int main, reserves;
} fi_arsenal_card;

typedef struct {
    const char *name[FI_LANGUAGES], *uuid, *format;
    fi_arsenal_card *cards;
    size_t count;
} fi_arsenal;

typedef struct {
    const char *path;    /* within the set's folder */
    const char *stamp;   /* changes whenever the picture should */
    const char *address; /* its path on the site */
} fi_picture;

typedef struct {
    fi_picture *items;
    size_t count;
} fi_pictures;

typedef struct {
    const char *uuid;
    fi_names names;
} fi_past_names;

/* sync.yaml: it marks a folder as ours, and holds what only the next sync needs. */
typedef struct {
    const char *source, *date; /* NULL without the file */
    fi_past_names *past;
    size_t past_count;
    fi_pictures pictures;
} fi_ledger;

/* Everything lives in the context's arena. */
typedef struct {
    fi_context *context;
    fi_arena *arena;
    const fi_sync_request *request;
    fi_sync_report *report;
    fi_error *error;

    /* What came with the program, whatever the user has laid over it. */
    fi_context bundle;
    const fi_cardset *game;
    fi_rules known_keywords;

    /* The official game. `set` has only its terms, resources and cards. */
    fi_cardset set;
    fi_index terms_by_name[3], cards_by_uuid, cards_by_key, new_keywords;
    fi_rules entries[FI_RULE_KINDS];
    fi_arsenal *arsenals;
    size_t arsenal_count;
    fi_pictures offered;

    fi_ledger old_ledger, ledger;
    fi_set_files files;
} fi_sync;

typedef enum { FI_FACTION_TERM, FI_TYPE_TERM, FI_RARITY_TERM } fi_term_kind;

/* sync.c */
void fi_sync_warn(const fi_sync *sync, const char *pattern, ...) FI_PRINTF(2, 3);
void fi_sync_step(const fi_sync *sync, const char *what, size_t done, size_t total);

/* download.c. fi_sync_get() leaves the value under `top_key` in `value`. */
bool fi_sync_download(fi_sync *sync);
fi_reply_status fi_sync_get(fi_sync *sync, const char *route, const char *top_key, fi_reply *reply,
                            const fi_node **value);

/* The readers of replies. A fault is left in `reply`. */
void fi_sync_read_cards(fi_sync *sync, fi_reply *reply, const fi_node *list);
void fi_sync_read_rulings(fi_sync *sync, fi_reply *reply, const fi_node *list);
void fi_sync_read_text_cards(fi_sync *sync, fi_rule_kind kind, fi_reply *reply,
                             const fi_node *list);
bool fi_sync_read_arsenals(fi_sync *sync, fi_reply *reply, const fi_node *list);

/* terms.c. fi_sync_read_term() gives an index or FI_UNKNOWN, and adds a term that is new. */
void fi_sync_start_terms(fi_sync *sync);
int fi_sync_read_term(fi_sync *sync, fi_term_kind kind, fi_reply *reply, const fi_node *card);
/* Works out from the cards what the site does not say of new terms. */
void fi_sync_finish_terms(fi_sync *sync);

/* keywords.c: fills in the card's keywords from its text, and explains new ones in the glossary. */
void fi_sync_find_keywords(fi_sync *sync, fi_card *card);

/* pictures.c. `shown` is all that the picture shows, in any form. */
void fi_sync_offer_pictures(fi_sync *sync, fi_reply *reply, const fi_node *map, const char *stem,
                            const char *shown);
/* Fills the ledger and, unless it is a dry run, the stage. */
bool fi_sync_place_pictures(fi_sync *sync, fi_stage *stage);

/* changes.c: reports them, and gives the cards their former names. `before` may be NULL. */
void fi_sync_compare(fi_sync *sync, const fi_cardset *before);
/* The facts that a change is told of, as one text. */
const char *fi_sync_card_facts(const fi_sync *sync, const fi_card *card);

/* write.c: each fills its part of `sync->files`. */
void fi_sync_write_set(fi_sync *sync);
void fi_sync_write_ledger(fi_sync *sync);

/* stored.c */
const char *fi_set_file_name(int file);
bool fi_set_files_load(fi_arena *arena, const char *folder, int file, fi_set_files *files,
                       fi_error *error);
/* Reads the files as the commands will, and counts what is in them. */
bool fi_set_files_check(fi_context *context, const fi_set_files *files, fi_sync_status *status,
                        fi_error *error);
bool fi_ledger_load(fi_arena *arena, const char *folder, fi_ledger *ledger, fi_error *error);
/* Fails if the folder holds anything that a sync with this ledger did not put there. */
bool fi_ledger_owns(fi_arena *arena, const char *folder, const fi_ledger *ledger, fi_error *error);

#endif
