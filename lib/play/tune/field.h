/* A metagame: lists that are tuned against one another, each with its share of the field. */
#ifndef FI_TUNE_FIELD_H
#define FI_TUNE_FIELD_H

#include "play/tune/opponents.h"

/* Turns the opponents of fi_opponents_vary() into one, in at most about `games` games; too few
 * leave them as they are. Shares are then per cent, the largest first, and those with none are
 * gone. Returns whether it ended because no list gained much any more. */
bool fi_field_tune(fi_opponents *field, fi_arena *arena, size_t games);

/* A list keeps its share in a comment, which every other reader passes over. */
const char *fi_share_comment(fi_arena *arena, int share);
/* The share of each of the lists. One that names none counts as much as the mean of the others.
 * NULL if one cannot be read. */
const int *fi_shares_of(fi_arena *arena, const fi_list *const *lists, size_t count,
                        fi_error *error);

#endif
