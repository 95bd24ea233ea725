#include "base/core/language.h"
#include "play/engine/board.h"

#include <string.h>

void fi_price_pack(const fi_duel_cards *cards, fi_price *price)
{
    price->packed = price->named = 0;
    price->total = 0;
    for (int kind = 0; kind < cards->kinds; kind++) {
        const bool bars_credits = kind == cards->wild && !price->takes_credits;
        price->packed +=
            price->units[kind] * (bars_credits ? cards->wild_without_credits : cards->unit[kind]);
        price->named += kind == cards->wild ? 0 : price->units[kind] * cards->unit[kind];
        price->total += price->units[kind];
    }
}

bool fi_price_read(const fi_duel_cards *cards, const char *letters, bool takes_credits,
                   fi_price *price)
{
    *price = (fi_price){.takes_credits = takes_credits};
    if (strlen(letters) > FI_MOST_UNITS || letters[strspn(letters, cards->letters)])
        return false;
    for (; *letters; letters++)
        price->units[strchr(cards->letters, *letters) - cards->letters]++;
    fi_price_pack(cards, price);
    return true;
}

static unsigned kind_of(const fi_term *type)
{
    if (type->deployed)
        return type->armed ? FI_SHIP : FI_STRUCTURE;
    return strcmp(type->id, "reaction") ? FI_ACTION : FI_REACTION;
}

static const char *unknown_figures(fi_arena *arena, const fi_card *facts, unsigned kind)
{
    const struct {
        const char *name;
        bool is_unknown;
    } figures[] = {
        {N_("type"), !kind},
        {N_("faction"), facts->faction == FI_UNKNOWN},
        {N_("cost"), !facts->cost},
        {N_("income"), kind & FI_DEPLOYABLE && !facts->income},
        {N_("weapons"), kind == FI_SHIP && facts->weapons < 0},
        {N_("durability"), kind & FI_DEPLOYABLE && facts->durability < 0},
    };
    fi_names names = {0};
    for (size_t i = 0; i < FI_COUNT(figures); i++)
        if (figures[i].is_unknown)
            fi_names_add(&names, arena, _(figures[i].name));
    return names.count ? fi_arena_print(arena, _("unknown %s"), fi_names_join(&names, arena, ", "))
                       : NULL;
}

static fi_duel_card read_figures(const fi_duel_cards *cards, fi_arena *arena, const fi_card *facts)
{
    fi_duel_card card = {.facts = facts};
    card.kind = facts->type == FI_UNKNOWN ? 0 : kind_of(&cards->set->types.items[facts->type]);
    card.fault = unknown_figures(arena, facts, card.kind);
    if (card.fault)
        return card;
    const bool is_deployed = card.kind & FI_DEPLOYABLE;
    const int weapons = card.kind == FI_SHIP ? facts->weapons : 0,
              durability = is_deployed ? facts->durability : 0;
    fi_card_add_figure(&card, FI_ITS_WEAPONS, weapons);
    fi_card_add_figure(&card, FI_ITS_FULL_DURABILITY, durability);
    if (!fi_price_read(cards, facts->cost, fi_card_takes_credits(cards->set, facts), &card.cost) ||
        !fi_price_read(cards, is_deployed ? facts->income : "", true, &card.income))
        card.fault =
            fi_arena_print(arena, _("a cost or income over the limit of %d"), FI_MOST_UNITS);
    else if (weapons > FI_MOST_AMOUNT || durability > FI_MOST_AMOUNT)
        card.fault = fi_arena_print(arena, _("a figure over the limit of %d"), FI_MOST_AMOUNT);
    else if (is_deployed && !card.durability)
        card.fault = _("a durability of 0");
    return card;
}

const char *fi_duel_card_fault(const fi_duel_cards *cards, fi_arena *arena, int card)
{
    return cards->items[card].fault ? read_figures(cards, arena, &cards->set->cards[card]).fault
                                    : NULL;
}

bool fi_duel_cards_init(fi_duel_cards *cards, fi_arena *arena, const fi_cardset *set,
                        fi_error *error)
{
    *cards = (fi_duel_cards){.set = set, .count = (int)set->count, .wild = -1};
    if (strlen(set->resources) > FI_RESOURCE_KINDS)
        return fi_fail(error,
                       _("the %s set has more than %d resources, which is the limit of a duel"),
                       set->name, FI_RESOURCE_KINDS);
    fi_resources used = {0};
    fi_resources_add(&used, set->resources, 1);
    cards->layout = fi_packed_layout_of(set, &used);
    for (char letter[] = "A"; *letter <= 'Z'; ++*letter) {
        if (!strchr(set->resources, *letter))
            continue;
        if (*letter == set->wild) {
            cards->wild = cards->kinds;
            cards->wild_without_credits = fi_pack_cost(&cards->layout, letter, false);
        }
        cards->unit[cards->kinds] = fi_pack_income(&cards->layout, letter);
        cards->letters[cards->kinds++] = *letter;
    }
    cards->items = FI_NEW(arena, fi_duel_card, set->count);
    /* The cards serve threads of any language. */
    const fi_language spoken = fi_spoken();
    fi_speak(FI_ENGLISH);
    for (int i = 0; i < cards->count; i++)
        cards->items[i] = read_figures(cards, arena, &set->cards[i]);
    fi_speak(spoken);
    return true;
}

static bool has_plain_trigger(const fi_ability *ability)
{
    const fi_selector *about = &ability->about;
    return !ability->by_attack && !ability->by && !ability->resource && !ability->aimed_at.kinds &&
           !ability->aimed_at.pick && !ability->cause.kinds && !ability->cause.pick &&
           (about->pick == FI_PICK_SELF ||
            (about->whose <= FI_ENEMYS && !about->other && !about->where));
}

void fi_ability_settle(fi_ability *ability)
{
    ability->has_plain_trigger = has_plain_trigger(ability);
    ability->asks_nothing = !ability->target_count && ability->mode_count <= 1;
    for (int i = 0; i < ability->step_count; i++)
        ability->asks_nothing &= !ability->steps[i].asks;
    const fi_selector *target = ability->targets;
    const bool is_plain = ability->target_count == 1 && !target->where && !target->other &&
                          !target->looks_at_card && !target->extreme && !target->need &&
                          !target->if_first_costs;
    const bool is_own = target->whose == FI_YOURS ||
                        (target->whose == FI_HOLDERS && target->whose_of == FI_PICK_SELF &&
                         ability->triggers == FI_ON_USE);
    const unsigned slots = fi_slots_for(target->kinds);
    const bool is_anyones = target->whose == FI_ANYONES;
    ability->plain_slots[0] = is_anyones || target->whose == FI_ENEMYS ? slots : 0;
    ability->plain_slots[1] = is_anyones || is_own ? slots : 0;
    ability->is_plain = !ability->limits && ability->has_plain_trigger &&
                        (!ability->target_count ||
                         (is_plain && (ability->plain_slots[0] || ability->plain_slots[1])));
}

/* Of a card that the player may use. */
static fi_awaited price_bits(const fi_duel_card *card, const fi_ability *ability)
{
    const bool has_own_price = card->kind & FI_DEPLOYABLE || ability->is_lasting;
    return fi_costing(has_own_price ? ability->price.total : card->cost.total) &
           ((ability->triggers & FI_ON_USE ? FI_TO_USE : 0) |
            (ability->triggers & ~(unsigned)FI_ON_USE ? FI_TO_ANSWER : 0));
}

static void sum_up_triggers(fi_duel_card *card)
{
    card->in_hand = card->kind & FI_DEPLOYABLE ? FI_TO_DEPLOY : 0;
    for (int i = 0; i < card->aura_count; i++)
        card->in_hand |= card->auras[i].steps->verb == FI_DO_DISCOUNT ? FI_OWN_DISCOUNT : 0;
    for (int i = 0; i < card->ability_count; i++) {
        const fi_ability *ability = &card->abilities[i];
        const fi_whose whose = ability->triggers == FI_ON_USE ? FI_YOURS : ability->about.whose;
        const fi_awaited triggers =
            (whose == FI_ENEMYS ? 0 : fi_trigger_as_met(ability->triggers, true)) |
            (whose == FI_YOURS ? 0 : fi_trigger_as_met(ability->triggers, false)) |
            (ability->limits & FI_ENEMY_TURN_START ? FI_AT_ENEMY_START : 0);
        if (ability->triggers & FI_ON_USE && ability->about.pick != FI_PICK_SELF)
            card->uses |= 1U << i;
        if (!(card->kind & FI_DEPLOYABLE) && !ability->is_lasting)
            card->in_hand |= triggers | price_bits(card, ability);
        else if (ability->about.pick == FI_PICK_SELF)
            card->about_itself |= ability->triggers;
        else if (ability->is_optional || ability->triggers == FI_ON_USE)
            card->may |= triggers | price_bits(card, ability);
        else
            card->must |= triggers;
        if (ability->about.pick == FI_PICK_SELF)
            *(ability->is_optional ? &card->optional_about_itself : &card->forced_about_itself) |=
                ability->triggers;
    }
    card->in_hand |= card->about_itself & FI_ON_ENTERING ? FI_ENTERS_ON_TERMS : 0;
}

static unsigned of_any_seat(fi_awaited triggers)
{
    return (unsigned)(triggers | triggers >> FI_OTHERS_SHIFT);
}

static void equip(fi_duel_card *card)
{
    sum_up_triggers(card);
    const unsigned optional = of_any_seat(card->in_hand | card->may),
                   of_others = optional | of_any_seat(card->must);
    card->heard =
        (fi_heard){of_others | (unsigned)card->about_itself, optional | card->optional_about_itself,
                   of_others, of_any_seat(card->must)};
    card->roles = (uint64_t)((card->in_hand & FI_TO_DEPLOY) != 0) << FI_DEPLOYS |
                  (uint64_t)((card->in_hand & FI_TO_USE) != 0) << FI_ACTS |
                  (uint64_t)((card->in_hand & FI_TO_ANSWER) != 0) << FI_ANSWERS;
    card->able = (uint64_t)(card->must != 0) << FI_WITH_FORCED |
                 (uint64_t)((card->may & FI_TO_ANSWER) != 0) << FI_WITH_OPTIONS |
                 (uint64_t)(card->uses != 0) << FI_WITH_ACTIONS;
    card->has_one_action = card->uses == 1 && card->roles == (uint64_t)1 << FI_ACTS &&
                           !card->abilities->is_lasting && !card->aura_count;
    if (card->uses && !(card->uses & (card->uses - 1)))
        card->least_use = card->abilities[__builtin_ctz(card->uses)].price.packed;
    card->yield = 0;
    for (int kind = 0; kind < FI_RESOURCE_KINDS; kind++)
        card->yield |= (fi_income)card->income.units[kind] << kind * FI_INCOME_BITS;
}

void fi_duel_cards_equip(fi_duel_cards *cards, fi_arena *arena)
{
    cards->least_costs = FI_NEW(arena, fi_packed, (size_t)(cards->count + cards->token_count));
    for (int index = 0; index < cards->count + cards->token_count; index++) {
        fi_duel_card *card = &cards->items[index];
        if (card->fault)
            continue;
        equip(card);
        const bool may_be_free = card->in_hand & FI_OWN_DISCOUNT ||
                                 (cards->frees_answers && card->in_hand & FI_TO_ANSWER);
        cards->least_costs[index] = may_be_free ? 0 : card->cost.packed;
    }
}
