/* What the groups of a pattern matched. */
#ifndef FI_TEXT_CAPTURES_H
#define FI_TEXT_CAPTURES_H

#include <fi/text.h>

enum { FI_MOST_CAPTURES = 10 };

/* Matches at the start of `text`. The first capture is the whole match, and a group that took no
 * part is empty. False too if the match ran into its bounds. */
bool fi_pattern_capture(const fi_pattern *pattern, fi_slice text,
                        fi_slice captures[FI_MOST_CAPTURES]);

#endif
