/* What fi-build can be asked to do. */
#ifndef FI_BUILD_MODES_H
#define FI_BUILD_MODES_H

#include "common/data.h"
#include "common/progress.h"
#include "play/builder/score.h"
#include "play/tune/tune.h"

typedef struct {
    const fi_format *format;
    fi_build_options wishes;
    long pile; /* with a pool: the cards that an opponent is taken to have built from */
} request;

/* The list after each --add and --remove in turn; NULL, with the reason told, if one is refused. */
fi_list *edit_by_hand(cli *app, const fi_list *list);
/* Both write to the file of `edit`, or to the output if that is NULL. */
void build_list(cli *app, cli_edit *edit, const request *asked);
void change_list(cli *app, cli_edit *edit, const fi_list *list, const fi_tally *pool);
void suggest_swaps(cli *app, const fi_list *list, const request *asked);
void write_field(cli *app);
void name_format(cli *app, fi_list *list);
void tell_what_would_do(cli *app, const request *asked);
/* Reads the options but for the list. `draft` may be NULL. */
request read_request(cli *app, const fi_format *format, const fi_list *start,
                     const fi_draft *draft);

/* Whether a list is to be built with the help of duels; and that list after them. */
bool plays_duels(const cli *app);
fi_list *improve_by_duels(cli *app, fi_list *list, const request *asked);
/* That of --speed, or else a whole given list's own. `list` is that one, completed. */
fi_speed speed_for(cli *app, const fi_list *list, const request *asked);
/* `games` is the default for --games. */
fi_tuning plan_duels(cli *app, const fi_list *list, const request *asked, long games);
/* Around each search, which is to play `total` games. Both do nothing without a field. */
void start_progress(const fi_opponents *field, size_t total);
void finish_progress(const fi_opponents *field);
/* With no opponent yet. */
fi_opponents *empty_field(cli *app, const request *asked);
/* Notes where figures such as this come from. */
void explain_duels(cli *app, const fi_list *list, const fi_tuning *job, fi_win_count record);

#endif
