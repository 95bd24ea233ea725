#include "play/duel/entrant.h"

#include "play/duel/engine.h"

static const char *fault_of(fi_arena *arena, const fi_effects *effects, const fi_card *card)
{
    const fi_cardset *set = effects->cards.set;
    if (fi_card_is_listed(card)) {
        const char *fault =
            fi_engine_for(&effects->cards)->fault(&effects->cards, arena, card->index);
        return fault ? fi_arena_print(arena, _("it has %s"), fault) : NULL;
    }
    const char *near = fi_cardset_suggest(set, arena, card->name[FI_ENGLISH]);
    return fi_arena_print(arena, _("the %s set has no such card%s"), set->name,
                          near ? fi_arena_print(arena, _("; did you mean \"%s\"?"), near) : "");
}

static void take_cards(fi_entrant *entrant, fi_arena *arena, const fi_effects *effects,
                       const fi_tally *tally, int *cards)
{
    for (const fi_stack *stack = tally->items; stack < FI_END(tally->items, tally->count);
         stack++) {
        const int card = stack->card->index;
        const char *fault = fault_of(arena, effects, stack->card);
        if (fault)
            fi_names_add(&entrant->unplayable, arena,
                         fi_arena_print(arena, _("%s:%d: \"%s\" cannot be played: %s"),
                                        entrant->list->file, stack->line,
                                        fi_spoken_text(stack->card->name), fault));
        else if (effects->coverage[card].gaps.count)
            fi_names_add(&entrant->unplayed, arena, stack->card->name[FI_ENGLISH]);
        for (long copy = 0; copy < stack->count; copy++)
            *cards++ = card;
    }
}

bool fi_entrant_make(fi_entrant *entrant, fi_arena *arena, const fi_effects *effects,
                     const fi_list *list, fi_error *error)
{
    const fi_engine *engine = fi_engine_for(&effects->cards);
    *entrant = (fi_entrant){list, .tally = fi_list_tally(arena, list, FI_IN(FI_MAIN))};
    const fi_tally aside = fi_list_tally(arena, list, FI_IN(FI_ASIDE));
    const long size = entrant->tally.size;
    if (!size)
        return fi_fail(error, _("%s: the arsenal has no cards"), list->file);
    if (size + aside.size > FI_MOST_DUEL_CARDS)
        return fi_fail(error, _("%s: over the limit of %d cards an arsenal in a duel"), list->file,
                       FI_MOST_DUEL_CARDS);
    int *cards = FI_NEW(arena, int, (size_t)(size + aside.size));
    take_cards(entrant, arena, effects, &entrant->tally, cards);
    take_cards(entrant, arena, effects, &aside, cards + size);
    if (entrant->unplayable.count)
        return true;
    entrant->deck = (fi_duel_deck){cards, (int)size, .aside = (int)aside.size};
    return !engine->admit || engine->admit(entrant, arena, effects, error);
}

bool fi_game_rules_check(const fi_game_rules *rules, fi_error *error)
{
    if (rules->seat_count < 2 || rules->seat_count > FI_MAX_SEATS)
        return fi_fail(error, _("a game takes 2 to %d seats, not %d"), FI_MAX_SEATS,
                       rules->seat_count);
    if (rules->teams &&
        (rules->teams < 2 || rules->seat_count % rules->teams || rules->seat_count % 2))
        return fi_fail(error, _("%d seats do not make %d equal teams that face each other"),
                       rules->seat_count, rules->teams);
    if (rules->lanes < 1 || rules->lanes > FI_MOST_LANES)
        return fi_fail(error, _("a duel takes 1 to %d lanes, not %d"), FI_MOST_LANES, rules->lanes);
    if (rules->lanes % 2 && rules->seat_count > 2 && !rules->teams)
        return fi_fail(error, _("a grid of %d lanes cannot be split between two neighbours"),
                       rules->lanes);
    if (rules->full_base < 1 || rules->full_base > FI_MOST_AMOUNT)
        return fi_fail(error, _("a base takes 1 to %d durability, not %d"), FI_MOST_AMOUNT,
                       rules->full_base);
    return true;
}

bool fi_game_rules_of(fi_game_rules *rules, const fi_format *format, const fi_effects *effects,
                      int seats, fi_error *error)
{
    const fi_table_rules *table = &format->table;
    const fi_play *play = &format->play;
    *rules =
        (fi_game_rules){&effects->cards, seats,         table->teams,          play->lanes,
                        play->hand,      play->redraws, play->base_durability, .most_cards = 1};
    if (seats < table->players.min || seats > table->players.max)
        return fi_fail(error,
                       seats < table->players.min ? _("%s takes at least %d players, not %d")
                                                  : _("%s takes at most %d players, not %d"),
                       format->name,
                       seats < table->players.min ? table->players.min : table->players.max, seats);
    return fi_engine_for(&effects->cards)->fit(rules, format, error);
}
