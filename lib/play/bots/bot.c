#include "play/bots/private.h"

#include <string.h>

static const char *const names[FI_BOT_KINDS] = {"random", "rules", "learned", "search"};

const char *fi_bot_name(fi_bot_kind kind)
{
    return names[kind];
}

bool fi_bot_from_name(const char *name, fi_bot_kind *kind)
{
    for (*kind = FI_BOT_RANDOM; *kind < FI_BOT_KINDS; ++*kind)
        if (!strcmp(name, names[*kind]))
            return true;
    return false;
}

fi_bot_room *fi_bot_room_new(fi_arena *arena, const fi_game_rules *rules)
{
    const fi_duel_cards *cards = rules->cards;
    fi_bot_room *bots = FI_NEW(arena, fi_bot_room, 1);
    const size_t all = (size_t)cards->count + (size_t)cards->token_count;
    bots->net.rows = fi_fitted_rows;
    bots->card_parts = FI_NEW(arena, fi_card_parts, all);
    bots->is_surveyed = FI_NEW(arena, bool, all);
    bots->cards = FI_NEW(arena, card_worth, all);
    bots->playable = FI_NEW(arena, int, (size_t)cards->count);
    for (int card = 0; card < cards->count + cards->token_count; card++) {
        bots->cards[card] = fi_worth_of_card(&cards->items[card]);
        if (card < cards->count && !cards->items[card].fault)
            bots->playable[bots->playable_count++] = card;
    }
    bots->room = fi_game_move_room(rules);
    bots->moves = FI_NEW(arena, fi_move, (size_t)bots->room);
    bots->worths = FI_NEW(arena, int, (size_t)bots->room);
    bots->options = FI_NEW(arena, fi_option, (size_t)bots->room);
    bots->imagined = fi_game_new(arena, rules);
    bots->trial = fi_game_new(arena, rules);
    return bots;
}

fi_move fi_bot_choose(fi_bot_room *bots, fi_bot_kind kind, const fi_view *view, fi_dice *dice,
                      bool *had_choice)
{
    if (kind == FI_BOT_LEARNED)
        return fi_learned_choose(bots, view, had_choice);
    if (kind == FI_BOT_RULES)
        return fi_rules_choose(bots, view, had_choice);
    if (kind == FI_BOT_SEARCH)
        return fi_search_choose(bots, view, dice, had_choice);
    return fi_view_random_move(view, bots->moves, bots->room, dice, had_choice);
}
