#include "rooms/draft/seat_view.h"

#include "base/core/language.h"
#include "rooms/draft/private.h"

bool fi_draft_is_secret(const fi_draft *draft)
{
    fi_draft_status status = fi_draft_get_status(draft);
    return status.rules.mode != FI_DRAFT_OPEN && !status.done;
}

bool fi_draft_hides_between_people(const fi_draft *draft)
{
    const fi_draft_rules rules = fi_draft_get_status(draft).rules;
    int people = 0;
    for (int seat = 0; seat < rules.seats; seat++)
        people += !fi_draft_get_seat(draft, seat).bot;
    return rules.mode != FI_DRAFT_OPEN && people > 1;
}

fi_draft_action fi_draft_action_seen(const fi_draft *draft, size_t position, int viewer)
{
    fi_draft_action action = draft->actions[position];
    if (fi_draft_is_secret(draft) && action.seat != viewer)
        action.card = NULL;
    action.arsenal = (fi_tally){0};
    action.file = NULL;
    return action;
}

bool fi_draft_may_see_pile(const fi_draft *draft, int viewer, int seat, fi_error *error)
{
    return seat == viewer || !fi_draft_is_secret(draft) ||
           fi_fail(error, _("the other seats' piles are secret until the draft is over"));
}

const fi_card *fi_draft_card_seen(const fi_draft *draft, fi_arena *scratch, int viewer,
                                  const char *name)
{
    const fi_card *card = fi_cardset_find(fi_draft_format(draft)->set, scratch, fi_slice_of(name));
    if (!fi_draft_is_secret(draft))
        return card;
    const fi_tally choices = fi_draft_choices(draft, scratch, viewer);
    const fi_tally pile = viewer == FI_NONE ? (fi_tally){0} : fi_draft_pile(draft, scratch, viewer);
    /* The draft's set is its pool, so an answer for any other card would tell what is to come. */
    return card && (fi_tally_copies(&choices, card) || fi_tally_copies(&pile, card)) ? card : NULL;
}

bool fi_draft_pool_seen(const fi_draft *draft, fi_arena *arena, bool all, fi_tally *cards,
                        fi_error *error)
{
    if (fi_draft_is_secret(draft))
        return fi_fail(error,
                       _("that would show packets still to come; ask again after the draft"));
    *cards = all ? fi_draft_pool(draft) : fi_draft_rest(draft, arena);
    return true;
}

const char *fi_draft_excess(const fi_draft *draft, fi_arena *arena, size_t position,
                            fi_language language)
{
    const fi_draft_action *pick = &draft->actions[position];
    int wanted = fi_draft_copies_wanted(draft, pick->seat, pick->card);
    if (wanted >= 0)
        return NULL;
    fi_tally pile = fi_draft_pile(draft, arena, pick->seat);
    long held = fi_tally_copies(&pile, pick->card);
    return fi_arena_print(arena,
                          pick->card->rarity == FI_UNKNOWN
                              ? _("%s now has %ld of %s, past the sure limit of %ld, so this copy "
                                  "does not count toward an arsenal")
                              : _("%s now has %ld of %s, past the limit of %ld, so this copy does "
                                  "not count toward an arsenal"),
                          fi_draft_seat_name(draft, pick->seat), held,
                          fi_card_name(pick->card, language), held + wanted);
}

bool fi_draft_is_short(const fi_draft *draft, int seat)
{
    return fi_draft_get_status(draft).done && !fi_draft_is_ready(draft, seat);
}

long fi_draft_swaps_left(const fi_draft *draft, int seat)
{
    fi_arena scratch = {0};
    const long left =
        fi_draft_get_seat(draft, seat).defeated
            ? fi_draft_format(draft)->swap.max - fi_draft_swapped(draft, &scratch, seat).in.size
            : 0;
    fi_arena_release(&scratch);
    return left;
}

long fi_draft_count_actions(const fi_draft *draft, fi_draft_action_kind kind)
{
    long found = 0;
    for (size_t i = 0; i < draft->action_count; i++)
        found += draft->actions[i].kind == kind;
    return found;
}

const char *fi_draft_mode_name(fi_draft_mode mode)
{
    static const char *const names[] = {"open", "packet", "booster"};
    return names[mode];
}
