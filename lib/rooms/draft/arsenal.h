/* The arsenal that each seat plays. Once its games have begun, only a swap changes it. */
#ifndef FI_DRAFT_ARSENAL_H
#define FI_DRAFT_ARSENAL_H

#include <fi/drafting.h>

/* Its main cards; none if the seat has kept no arsenal. */
fi_tally fi_draft_kept_cards(const fi_draft *draft, fi_arena *arena, int seat);
/* The kept one, or else what fi_draft_build() gives, with reserves as there. */
fi_list *fi_draft_arsenal(const fi_draft *draft, fi_arena *arena, int seat, fi_error *error);
/* Fails if the seat has an arsenal and its games have begun. */
bool fi_draft_check_arsenal_is_open(const fi_draft *draft, int seat, fi_error *error);
/* The same cards again are no change. Whether they are legal is for the caller to check. `source`
 * is the event whose organiser gives them, which may be at any time; or NULL. */
bool fi_draft_keep_arsenal(fi_draft *draft, int seat, const fi_tally *cards, const char *source,
                           fi_error *error);

#endif
