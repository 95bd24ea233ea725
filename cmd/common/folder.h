/* A folder that gets one file for each list, called after its player. */
#ifndef CLI_FOLDER_H
#define CLI_FOLDER_H

#include "common/cli.h"

typedef struct {
    const char *path; /* NULL if the option was not given */
    bool replaces;    /* files that are there already and differ */
    /* If set, only those whose first bytes it knows for the command's own. */
    bool (*is_own)(fi_slice start);
    fi_index names;
    size_t written;
} cli_folder;

/* Makes the folder that `option` names, and the run private. It may not be among the inputs, or
 * inside one. */
cli_folder cli_folder_open(cli *app, const char *option, bool replaces);
/* The path for the next list of this player: "ann-lee.txt", then "ann-lee-2.txt". */
const char *cli_folder_path(cli *app, cli_folder *folder, const fi_list *list,
                            const char *extension);
/* A failure is told, and the command goes on. */
void cli_folder_put(cli *app, cli_folder *folder, const char *path, fi_slice contents);

#endif
