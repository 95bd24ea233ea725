/* What the steps of a sync share: replies -> the official game in memory -> files -> a folder. */
#ifndef FI_SYNC_PRIVATE_H
#define FI_SYNC_PRIVATE_H

#include "cards/reference/files.h"
#include "cards/sync/reply.h"
#include "cards/sync/stage.h"
#include "cards/sync/sync.h"

#define FI_BEFORE_FOLDER "before" /* the cards as they were until they last changed */

enum { FI_SYNC_VERSION = 1, FI_LONGEST_NAME = 200 };

/* The files of a synced set. Those of entries come first, each under its fi_rule_kind. */
enum { FI_SET_FILE = FI_RULE_KINDS, FI_TEXTS_FILE, FI_ARSENALS_FILE, FI_LEDGER_FILE, FI_FILES };

typedef struct {
    const char *path;  /* within the set's folder; it ends in .png or .jpg */
    const char *stamp; /* changes with its card and with its route */
    const char *route;
    fi_validators validators;
    const char *old_file; /* the copy to keep, or NULL */
} fi_picture;

/* sync.yaml: it marks a folder as ours, and holds what only the next sync needs. */
typedef struct {
    const char *source, *date; /* NULL without the file */
    fi_card *withdrawn;        /* only their UUIDs and names count */
    fi_picture *pictures;
    size_t withdrawn_count, picture_count;
} fi_ledger;

/* All but `arsenals` lives in the context's arena. */
typedef struct {
    fi_context *context;
    fi_arena *arena;
    const fi_sync_request *request;
    fi_sync_report *report;
    fi_error *error;
    size_t oddities;
    fi_staging stage;

    /* What came with the program, whatever the user has laid over it. */
    fi_context bundle;
    const fi_cardset *game;
    fi_rules known_keywords;

    /* The official game. `set` has only its terms, resources, cards and `complete`. */
    fi_cardset set;
    fi_index terms_by_name, cards_by_uuid, cards_by_key, new_keywords;
    fi_rules entries[FI_RULE_KINDS];
    struct json_t *arsenals;

    fi_ledger old_ledger, ledger;
    fi_slice files[FI_FILES]; /* empty for one that the set does without */
} fi_sync;

/* How many items of a reply have a fault in one part, and the cause of the first. */
typedef struct {
    size_t count;
    const char *first;
} fi_faults;

/* odd.c. Only the first warnings of odd things are shown. */
void fi_sync_warn(const fi_sync *sync, const char *pattern, ...) FI_PRINTF(2, 3);
void fi_sync_warn_odd(fi_sync *sync, const char *pattern, ...) FI_PRINTF(2, 3);
void fi_sync_finish_warnings(const fi_sync *sync);
/* True if the reply has no fault. Otherwise the fault becomes a warning that ends in `outcome`, is
 * counted in `faults` unless that is NULL, and is cleared. */
bool fi_sync_go_on(fi_sync *sync, fi_reply *reply, fi_faults *faults, const char *outcome);
/* Fails the reply, and returns true, if most of its `items` have the fault or none was `kept`. */
bool fi_faults_refuse(const fi_faults *faults, fi_reply *reply, size_t items, size_t kept);

/* download.c */
bool fi_sync_download(fi_sync *sync);
void fi_sync_step(const fi_sync *sync, const char *what, size_t number, size_t total);

/* The readers of replies: cards.c, entries.c and arsenals.c. A fault is left in `reply`. */
void fi_sync_read_cards(fi_sync *sync, fi_reply *reply, const fi_node *list);
void fi_sync_read_entries(fi_sync *sync, fi_rule_kind kind, fi_reply *reply, const fi_node *list);
/* `names` holds the keys of those that are taken. */
void fi_sync_read_arsenal(fi_sync *sync, fi_reply *reply, const char *uuid, fi_index *names);

/* card.c. Each of the cards has its place in `list` as its index. 0 if the reply is refused. */
size_t fi_sync_read_each_card(fi_sync *sync, fi_reply *reply, const fi_node *list, fi_card *cards);
/* terms.c. This gives an index into `terms` or FI_UNKNOWN, and adds a term that is new. */
int fi_sync_read_term(fi_sync *sync, fi_terms *terms, fi_reply *reply, const fi_node *node);
/* `stated` is the limit that each of the cards gives for its rarity, or at most 0. */
void fi_sync_settle_copy_limits(fi_sync *sync, fi_card *cards, const int *stated, size_t count);
/* Works out from the set's cards what the site does not say of new types and factions. */
void fi_sync_finish_terms(fi_sync *sync);
/* keywords.c: fills in the card's keywords from its text, and explains new ones in the glossary. */
void fi_sync_find_keywords(fi_sync *sync, fi_card *card);
/* ruled_cards.c: their English names, out of a ruling's `cards`. */
fi_names fi_sync_read_ruled_cards(const fi_sync *sync, fi_reply *reply, const fi_node *node);

/* pictures.c: adds to the ledger those that `map` names. `shown` is all that they show. */
void fi_sync_list_pictures(fi_sync *sync, fi_reply *reply, const fi_node *map, const char *stem,
                           const char *shown);
/* Downloads into the stage, and leaves in the ledger only those that the new set will have. */
bool fi_sync_get_pictures(fi_sync *sync, const char *old_folder);
/* picture_kind.c: ".png" or ".jpg" for a whole file, and otherwise NULL. */
const char *fi_picture_extension(fi_slice bytes);

/* changes.c: reports them, and gives the cards their former names. */
void fi_sync_compare(fi_sync *sync, const fi_cardset *before);
/* Once the new files are written: against those in `folder`. */
void fi_sync_compare_arsenals(fi_sync *sync, const char *folder);
/* The facts that a change is told of, as one text. */
const char *fi_sync_card_facts(const fi_sync *sync, const fi_card *card);

/* write.c: each fills its part of `sync->files`. */
void fi_sync_write_set(fi_sync *sync);
void fi_sync_write_ledger(fi_sync *sync);

/* stored.c */
const char *fi_set_file_name(int file);
bool fi_set_file_load(fi_arena *arena, const char *folder, int file, fi_slice files[FI_FILES],
                      fi_error *error);
/* Reads the files as the commands will, and counts what is in them. */
bool fi_set_files_check(fi_context *context, const fi_slice files[FI_FILES], fi_sync_status *status,
                        fi_error *error);
/* `ledger` starts zeroed. */
bool fi_ledger_load(fi_arena *arena, const char *folder, fi_ledger *ledger, fi_error *error);
/* Fails if the folder holds anything that a sync with this ledger did not put there. */
bool fi_ledger_owns(fi_arena *arena, const char *folder, const fi_ledger *ledger, fi_error *error);

#endif
