/* The effects files of a set, and the entry that each card has in them. */
#ifndef FI_EFFECTS_ENTRIES_H
#define FI_EFFECTS_ENTRIES_H

#include "play/effects/effects.h"

typedef struct {
    fi_document *document;
    const fi_node *node; /* NULL if there is none */
    bool is_bundled;
} fi_effect_entry;

typedef struct {
    const fi_cardset *set;
    fi_effects *effects; /* takes the warnings */
    /* Reads an entry for no card of this set, since one file may serve several sets; or NULL. */
    void (*check)(void *data, fi_document *document, const fi_node *node);
    void *data;
    const char *user_folder; /* or NULL */
    /* Filled in: each file's `board`, the last word last. */
    fi_effect_entry *boards;
    size_t board_count;
} fi_effect_files;

/* The root of `document->file`; NULL on a fault, or if that is NULL. */
const fi_node *fi_effect_file_load(fi_document *document);
/* By card, in the arena of `own`, whose `root` may be NULL and has the last word. NULL on a fault.
 */
const fi_effect_entry *fi_effect_files_read(fi_effect_files *files, fi_document *own,
                                            const fi_node *root);

#endif
