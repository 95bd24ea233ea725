/* What fi-build does besides building. */
#ifndef FI_BUILD_MODES_H
#define FI_BUILD_MODES_H

#include "common/data.h"

#include <fi/build.h>

/* The list after each --add and --remove in turn; NULL, with the reason told, if one is refused. */
fi_list *edit_by_hand(cli *app, const fi_list *list);
void suggest_swaps(cli *app, const fi_list *list, const fi_build_options *options);

#endif
