/* A message to a player about the verdict on their list. */
#ifndef FI_CHECK_REPLY_H
#define FI_CHECK_REPLY_H

#include <fi/validate.h>

/* The lines To and Subject, and a greeting. `worst` is the gravest verdict on the player's lists.
 */
void fi_reply_write_opening(fi_buffer *out, const char *player, const char *address,
                            fi_verdict worst);
/* The verdict, what to mend, and the cards as they were read. A list that `is_latest` has replaced
 * the player's others, so those are not asked about. */
void fi_reply_write_report(fi_buffer *out, const fi_report *report, bool is_latest);
/* Whether a file that starts so has such an opening, in any language. */
bool fi_is_reply(fi_slice start);

#endif
