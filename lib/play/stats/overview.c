#include "play/stats/overview.h"

#include "cards/sets/sort.h"

/* `cards` are in order of type. */
static void add_groups(fi_overview *overview, fi_arena *arena, fi_zone zone, const fi_tally *tally,
                       const fi_found_cards *cards)
{
    for (size_t i = 0; i < cards->count; i++) {
        const fi_card *card = cards->items[i];
        if (!i || card->type != cards->items[i - 1]->type)
            FI_PUSH(arena, overview->groups, overview->count) =
                (fi_card_group){.zone = zone, .type = card->type};
        fi_card_group *group = &overview->groups[overview->count - 1];
        const long copies = fi_tally_copies(tally, card);
        FI_PUSH(arena, group->items, group->count) = (fi_stack){.card = card, .count = copies};
        group->size += copies;
        overview->matches[zone] += copies;
    }
}

static fi_found_cards search_tally(fi_arena *arena, const fi_search *search, const fi_tally *tally)
{
    fi_found_cards found = {0};
    for (size_t i = 0; i < tally->count; i++) {
        const fi_truth match = fi_search_match(search, tally->items[i].card);
        if (match == FI_TRUE)
            FI_PUSH(arena, found.items, found.count) = tally->items[i].card;
        found.may_match += match == FI_MAYBE ? tally->items[i].count : 0;
    }
    return found;
}

bool fi_list_overview(fi_arena *arena, const fi_list *list, const fi_search *search,
                      fi_card_order order, fi_overview *overview, fi_error *error)
{
    order.keys = fi_arena_print(arena, "type,%s", order.keys ? order.keys : "cost");
    *overview = (fi_overview){.list = list};
    for (fi_zone zone = FI_MAIN; zone < FI_ZONES; zone++) {
        const fi_tally tally = fi_list_tally(arena, list, FI_IN(zone));
        const fi_found_cards found = search_tally(arena, search, &tally);
        if (!fi_cards_sort(found.items, found.count, order, error))
            return false;
        add_groups(overview, arena, zone, &tally, &found);
        overview->may_match[zone] = found.may_match;
    }
    return true;
}

fi_list *fi_overview_list(fi_arena *arena, const fi_overview *overview)
{
    fi_list *list = fi_list_new(arena, overview->list->format);
    list->format_name = overview->list->format_name;
    list->side = overview->list->side;
    list->questions = overview->list->questions;
    list->question_count = overview->list->question_count;
    for (size_t i = 0; i < overview->count; i++) {
        const fi_card_group *group = &overview->groups[i];
        for (const fi_stack *stack = group->items; stack < FI_END(group->items, group->count);
             stack++)
            FI_PUSH(arena, list->entries, list->count) =
                (fi_entry){.card = stack->card, .count = (int)stack->count, .zone = group->zone};
    }
    return list;
}
