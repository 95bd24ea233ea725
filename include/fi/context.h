/* Finds, loads and keeps card sets and formats. */
#ifndef FI_CONTEXT_H
#define FI_CONTEXT_H

#include <fi/finding.h>
#include <fi/format.h>

typedef void fi_set_listener(void *data, fi_severity severity, const char *message);

/* It must not be moved once in use, and owns all that it returns until fi_context_release().
 * A call that takes it without const may load something, so only one thread at a time may make one.
 * Those that take it const read only its folders, and may run beside any other.
 * cards.h and format.h say when threads may share what it has returned. */
typedef struct {
    fi_arena arena;
    const char *user_folder; /* $XDG_DATA_HOME/fi-toolkit; NULL without a home */
    const char *data_folder; /* the data built or installed with the program */
    const char *cards;       /* the chosen set's name or path; NULL for the default */
    /* The rest is the library's own. */
    fi_index sets, formats, named_formats;
    struct fi_loaded_set *loaded;
    fi_names format_names, expansions;
    fi_names card_files;       /* those that the loaded sets have their cards from */
    const char *expanded_game; /* that of the expansions, once they have been laid */
    const fi_format *adopted;
    fi_set_listener *hear;
    void *hear_data;
    bool has_format_names;
} fi_context;

/* Takes `cards` from FI_CARDS; the caller may change it before loading anything. A NULL
 * `data_folder` means ../share/fi-toolkit from the program if that exists, or else the folder
 * that libfi was built for. */
void fi_context_init(fi_context *context, const char *data_folder);
void fi_context_release(fi_context *context);

/* The set with this name or path, or the chosen one for NULL. NULL on failure. */
fi_cardset *fi_context_set(fi_context *context, const char *name, fi_error *error);

/* The format with this name or path, or the chosen set's usual one for NULL. It is bound to the
 * chosen set, or to its own game's set if the chosen one is of another game. NULL on failure. */
const fi_format *fi_context_format(fi_context *context, const char *name, fi_error *error);
/* The same for a name out of a list, which is never taken for a path. */
const fi_format *fi_context_named_format(fi_context *context, const char *name, fi_error *error);

/* The names that can be looked up, sorted. Those of the formats are listed once, and remembered. */
fi_names fi_context_set_names(fi_context *context);
fi_names fi_context_format_names(fi_context *context);

#endif
