/* What fi-build can be asked to do. */
#ifndef FI_BUILD_MODES_H
#define FI_BUILD_MODES_H

#include "common/data.h"

#include <fi/build.h>

/* The list after each --add and --remove in turn; NULL, with the reason told, if one is refused. */
fi_list *edit_by_hand(cli *app, const fi_list *list);
/* Both write to the file of `edit`, or to the output if that is NULL. */
void build_list(cli *app, cli_edit *edit, const fi_format *format, const fi_build_options *wishes);
void change_list(cli *app, cli_edit *edit, const fi_list *list, const fi_tally *pool);
void suggest_swaps(cli *app, const fi_list *list, const fi_build_options *options);

#endif
