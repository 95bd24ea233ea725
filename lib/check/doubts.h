/* Whether a verdict rests on what the reader left over. */
#ifndef FI_CHECK_DOUBTS_H
#define FI_CHECK_DOUBTS_H

#include <fi/list.h>

/* Marks the doubts of `list` as harmless if no reading of them changes its verdict in its format,
 * so that it keeps that verdict when it is written and read again. */
void fi_list_weigh_questions(fi_list *list, fi_arena *arena);

#endif
