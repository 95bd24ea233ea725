/* An arsenal and its reserves from a seat's pile. */
#include "rooms/draft/arsenal.h"

#include "base/core/language.h"
#include "play/builder/appraisal.h"
#include "rooms/draft/private.h"

#include <fi/build.h>
#include <fi/validate.h>

/* With `cautious`, only the cards that cannot break the format's rules for reserves. */
static fi_list *with_reserves(fi_arena *arena, const fi_list *arsenal, const fi_tally *pile,
                              bool cautious)
{
    const fi_format *format = arsenal->format;
    fi_list *list = fi_list_copy(arena, arsenal);
    fi_tally main = fi_list_tally(arena, arsenal, FI_IN(FI_MAIN));
    long places = cautious ? format->max_reserves : FI_UNLIMITED;
    for (size_t i = 0; i < pile->count; i++) {
        const fi_card *card = pile->items[i].card;
        long copies = pile->items[i].count;
        long limit = fi_draft_copy_limit(format, card);
        if (cautious && copies > limit && (!limit || format->reserves_share_copy_limit))
            copies = limit;
        copies -= fi_tally_copies(&main, card);
        copies = copies < places ? copies : places;
        if (copies <= 0)
            continue;
        fi_list_add(list, arena, FI_RESERVES, card, copies);
        places -= copies;
    }
    return list;
}

static fi_list *with_legal_reserves(fi_arena *arena, const fi_list *arsenal, const fi_tally *pile)
{
    fi_list *list = with_reserves(arena, arsenal, pile, false);
    if (fi_validate(arena, list, list->format, NULL).verdict == FI_LEGAL)
        return list;
    return with_reserves(arena, arsenal, pile, true);
}

/* The builder's reason speaks of a pool, so the usual one is put in a draft's own words. */
static void refuse(const fi_draft *draft, int seat, const char *reason, fi_error *error)
{
    const char *name = draft->players[seat].name;
    int counted = draft->state.counted[seat];
    int needed = draft->state.format->size.min;
    if (counted < needed)
        fi_fail(error,
                draft->done ? _("%s's pile makes no legal arsenal: it has %d of the %d cards "
                                "needed, within the copy limits")
                            : _("%s's pile makes no legal arsenal yet: it has %d of the %d cards "
                                "needed, within the copy limits"),
                name, counted, needed);
    else
        fi_fail(error, _("%s's pile: %s"), name, reason);
}

fi_list *fi_draft_build(const fi_draft *draft, fi_arena *arena, int seat, fi_error *error)
{
    const fi_format *format = draft->state.format;
    fi_tally pile = fi_draft_pile(draft, arena, seat);
    fi_build_options options = {.pool = &pile};
    if (fi_appraisal_is_possible(format->set) &&
        !(fi_draft_load_texts(draft, error) &&
          (options.appraisal = fi_appraisal_load(draft->context, arena, format->set, error))))
        return NULL;
    fi_build_result built = fi_build(arena, format, &options);
    if (!built.list) {
        refuse(draft, seat, built.reason, error);
        return NULL;
    }
    return with_legal_reserves(arena, built.list, &pile);
}

fi_tally fi_draft_kept_cards(const fi_draft *draft, fi_arena *arena, int seat)
{
    const int *copies = draft->players[seat].arsenal;
    return copies ? fi_draft_state_tally(&draft->state, arena, copies) : (fi_tally){0};
}

fi_list *fi_draft_arsenal(const fi_draft *draft, fi_arena *arena, int seat, fi_error *error)
{
    const fi_tally cards = fi_draft_kept_cards(draft, arena, seat),
                   pile = fi_draft_pile(draft, arena, seat);
    if (!cards.count)
        return fi_draft_build(draft, arena, seat, error);
    fi_list *list = fi_list_new(arena, draft->state.format);
    for (size_t i = 0; i < cards.count; i++)
        fi_list_add(list, arena, FI_MAIN, cards.items[i].card, cards.items[i].count);
    return with_legal_reserves(arena, list, &pile);
}

bool fi_draft_check_arsenal_is_open(const fi_draft *draft, int seat, fi_error *error)
{
    const fi_draft_player *player = &draft->players[seat];
    return !player->arsenal || (!player->window && draft->leader.stage < FI_STAGE_GAMES) ||
           fi_fail(error, _("%s's games have begun, so the arsenal changes only by a swap"),
                   player->name);
}

bool fi_draft_apply_arsenal(fi_draft *draft, const fi_draft_action *action, fi_error *error)
{
    const fi_draft_state *state = &draft->state;
    fi_draft_player *player = &draft->players[action->seat];
    if (!draft->done)
        return fi_fail(error, _("the draft is not over"));
    if (!action->source && !fi_draft_check_arsenal_is_open(draft, action->seat, error))
        return false;
    int *copies = FI_NEW(draft->arena, int, state->cards.count);
    for (const fi_stack *own = action->arsenal.items;
         own != FI_END(action->arsenal.items, action->arsenal.count); own++) {
        const int kind = fi_draft_state_kind(state, own->card);
        const long held = kind == FI_UNKNOWN ? 0 : fi_draft_state_held(state, action->seat)[kind];
        if (own->count > held)
            return fi_fail(error, _("the list has %ld of \"%s\", and %s holds %ld in the draft"),
                           own->count, fi_spoken_text(own->card->name), player->name, held);
        copies[kind] = (int)own->count;
    }
    player->arsenal = copies;
    return true;
}

bool fi_draft_keep_arsenal(fi_draft *draft, int seat, const fi_tally *cards, const char *source,
                           fi_error *error)
{
    const fi_tally old = fi_draft_kept_cards(draft, draft->arena, seat);
    if (fi_tally_equals(&old, cards))
        return true;
    if (!fi_draft_apply(
            draft, &(fi_draft_action){FI_DRAFT_ARSENAL, seat, .source = source, .arsenal = *cards},
            error))
        return false;
    /* The draft's own cards outlive the caller's. */
    draft->actions[draft->action_count - 1].arsenal =
        fi_draft_kept_cards(draft, draft->arena, seat);
    draft->room.is_growing |= old.count != 0;
    return true;
}
