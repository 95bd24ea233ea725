/* The arsenals and draft pools that come with a card set, in its arsenals.yaml. */
#ifndef FI_PREBUILT_H
#define FI_PREBUILT_H

#include <fi/list.h>

/* What its makers say about playing it. */
#define FI_ABOUT_KEYS "playstyle difficulty summary plan reserves_plan notes"
enum { FI_ABOUT_PLAYSTYLE, FI_ABOUT_DIFFICULTY, FI_ABOUTS = 6 };

typedef struct {
    const char *handle; /* "@practice-terran" */
    const char *name[FI_LANGUAGES];
    const struct fi_node *node;
    const char *about[FI_ABOUTS][FI_LANGUAGES]; /* in the order of the keys; NULL where none */
} fi_prebuilt;

typedef struct {
    fi_prebuilt *items;
    size_t count;
} fi_prebuilts;

/* They live in `arena`. A set without the file has none, which is no failure. */
bool fi_prebuilts_load(fi_arena *arena, const fi_cardset *set, fi_prebuilts *prebuilts,
                       fi_error *error);
/* The one with this name, matched as card names are. NULL, with advice in `error`, if none. */
const fi_prebuilt *fi_prebuilts_find(const fi_prebuilts *prebuilts, fi_arena *scratch,
                                     const char *name, fi_error *error);
/* Its cards as a list in `arena`, whose `format` is not set. */
fi_list *fi_prebuilt_list(fi_arena *arena, const fi_cardset *set, const fi_prebuilt *prebuilt);

#endif
