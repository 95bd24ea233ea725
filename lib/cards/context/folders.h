/* Where data is looked up. What these return lives in `arena`. */
#ifndef FI_CONTEXT_FOLDERS_H
#define FI_CONTEXT_FOLDERS_H

#include <fi/context.h>

/* The .yaml files that the folder of a set or of a game may have, and the folder of its pictures.
 */
#define FI_SET_FILES                                                                               \
    "arsenals effects figures game glossary grammar lore phrases reminders rules rulings set "     \
    "sync texts "                                                                                  \
    "traits vocabulary weights"
#define FI_PICTURES_FOLDER "images"

/* Where the user keeps texts for the set's game. NULL if `user_folder`, the context's, is. */
const char *fi_user_texts_folder(fi_arena *arena, const char *user_folder, const fi_cardset *set);
/* The folders for things of one kind ("cards", "formats"), the user's first. */
fi_names fi_context_folders(const fi_context *context, fi_arena *arena, const char *kind);
/* The first file `name` + `ending` in those folders, or NULL; and the names that have one. */
const char *fi_context_find_file(const fi_context *context, fi_arena *arena, const char *kind,
                                 const char *name, const char *ending);
fi_names fi_context_list(const fi_context *context, fi_arena *arena, const char *kind,
                         const char *ending);

#endif
