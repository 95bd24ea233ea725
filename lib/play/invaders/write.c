/* Positions and moves as JSON, in the shape that position.c and script.c read. */
#include "play/invaders/game.h"

#include <jansson.h>

static json_t *name_of(const invaders_game *game, int card)
{
    return card < 0 ? NULL : fi_json_text(card_at(game, card)->name[FI_ENGLISH]);
}

/* These give NULL for what goes without saying, which json_pack() leaves out under "o*". */
static json_t *flag(bool is_set)
{
    return is_set ? json_true() : NULL;
}

static json_t *number_if(bool is_wanted, int number)
{
    return is_wanted ? json_integer(number) : NULL;
}

static json_t *unless_empty(json_t *value)
{
    if (json_object_size(value) || json_array_size(value))
        return value;
    json_decref(value);
    return NULL;
}

static json_t *pile_json(const invaders_game *game, int seat, card_pile pile)
{
    const int *cards = pile_of(game, seat, pile), count = game->seats[seat].counts[pile];
    json_t *names = json_array();
    for (int i = 0; i < count; i++)
        json_array_append_new(
            names, name_of(game, cards[pile == DECK || pile == HEROES ? count - 1 - i : i]));
    return names;
}

static json_t *unit_json(const invaders_game *game, const table_card *unit)
{
    json_t *map = json_pack(
        "{so so* so* so* so* so* so* so*}", "name", name_of(game, unit->card), "bonus",
        number_if(unit->power, unit->power), "tokens",
        number_if(unit->tokens || card_at(game, unit->card)->tokens, unit->tokens), "hero",
        flag(unit->is_hero), "turned", flag(unit->is_turned), "used", flag(unit->is_used), "moved",
        flag(unit->has_moved), "snatched", flag(unit->is_snatched));
    if (json_object_size(map) > 1)
        return map;
    json_decref(map);
    return name_of(game, unit->card);
}

static json_t *seat_json(const invaders_game *game, int seat)
{
    const invaders_cards *all = game->all;
    const bool is_invader = seat == game->invader;
    json_t *zones = json_object(), *enabled = json_array();
    for (int zone = 0; zone < zone_count(game); zone++) {
        json_t *units = json_array();
        for (int slot = 0; slot < game->seats[seat].filled[zone]; slot++)
            json_array_append_new(units, unit_json(game, &game->seats[seat].zones[zone][slot]));
        json_object_set_new(zones, all->zones.items[zone].id, units);
    }
    for (int i = 0; i < all->strategy_count; i++)
        if (game->enabled >> i & 1 &&
            (all->cards[all->count + i].side == all->attacker) == is_invader)
            json_array_append_new(enabled, fi_json_text(all->cards[all->count + i].id));
    const size_t side = (size_t)(is_invader ? all->attacker : !all->attacker);
    return json_pack("{ss* so so so so so so* so* so* so*}", "side",
                     side < all->set->factions.count ? all->set->factions.items[side].id : NULL,
                     "hand", pile_json(game, seat, HAND), "deck", pile_json(game, seat, DECK),
                     "discard", pile_json(game, seat, DISCARDS), "zones", zones, "strategies",
                     enabled, "heroes", is_invader ? NULL : pile_json(game, seat, HEROES),
                     "removed", unless_empty(pile_json(game, seat, REMOVED)), "ops",
                     number_if(!is_invader, game->ops), "skips_attack",
                     flag(is_invader && game->skips_attack));
}

json_t *fi_invaders_board_json(fi_arena *scratch, const fi_game *any)
{
    const invaders_game *game = fi_seen_as_invaders(any);
    json_t *power = json_object();
    (void)scratch;
    for (int zone = 0; zone < zone_count(game); zone++)
        json_object_set_new(power, game->all->zones.items[zone].id,
                            json_integer(game->zone_power[zone]));
    json_t *turn = json_pack("{so* so* so* so*}", "plotted", flag(game->has_plotted), "discount",
                             name_of(game, game->discounted), "drained", flag(game->has_drained),
                             "attacking", flag(game->is_attacking));
    return json_pack("{si ss si si si so so* s{si} s[oo] ss*}", "version", 1, "format",
                     game->all->set->default_format, "round",
                     game->phase == SETTING_UP ? 0 : game->round, "active", game->active + 1,
                     "plot", game->plot, "power", power, "this_turn", unless_empty(turn), "rules",
                     "track", game->rules.track, "seats", seat_json(game, 0), seat_json(game, 1),
                     "won_by", game->winner < 0 ? NULL : fi_invaders_engine.causes[game->cause].id);
}

static bool has_twin(const invaders_game *game, int place)
{
    EACH_PLACE (other, game)
        if (other != place && other / MOST_SLOTS == place / MOST_SLOTS &&
            unit_at(game, other)->card == unit_at(game, place)->card)
            return true;
    return false;
}

json_t *fi_invaders_move_json(const fi_game *any, const fi_play_entry *entry)
{
    const invaders_game *game = fi_seen_as_invaders(any);
    const fi_move *move = &entry->move;
    fi_slice rest = fi_slice_of(MOVE_WORDS), word = {0};
    for (int i = 0; i <= entry->kind; i++)
        fi_slice_next(&rest, ' ', &word);
    json_t *map = json_pack("{si ss%}", "seat", entry->seat + 1, "do", word.data, word.length);
    if (entry->kind == FI_MOVE_SURRENDER)
        return map;
    const int zone = move->targets[0], place = move->targets[1];
    const fi_term *zones = game->all->zones.items;
    const char *to = zone == NO_ZONE ? NULL : zones[zone].id,
               *from = place == FI_NOWHERE ? NULL : zones[zone_of(place)].id;
    const bool is_strategy = move->kind == MOVE_STRATEGY;
    json_object_update_new(
        map,
        json_pack("{so* ss* ss* ss* so* so*}", "card",
                  is_strategy ? NULL : name_of(game, move->card), "strategy",
                  is_strategy ? card_at(game, move->card)->id : NULL, "zone", to ? to : from,
                  "from", to ? from : NULL, "slot",
                  number_if(from && has_twin(game, place), place % MOST_SLOTS + 1), "ability",
                  number_if(move->kind == MOVE_USE && card_at(game, move->card)->ability_count > 1,
                            move->ability + 1)));
    return map;
}

/* It is paid for and aimed in the first way that there is. */
json_t *fi_invaders_whole_move_json(const fi_game *any, const fi_play_entry *entry)
{
    fi_arena arena = {0};
    fi_game *copy = fi_invaders_engine.create(&arena, &fi_seen_as_invaders(any)->rules);
    invaders_game *game = fi_as_invaders(copy);
    json_t *map = fi_invaders_move_json(any, entry), *discards = json_array(),
           *targets = json_array();
    fi_play_entry next = *entry;
    fi_invaders_engine.copy(copy, any);
    fi_invaders_play(game, &next.move);
    while ((game->question == ASK_DISCARD || game->question == ASK_TARGET) &&
           top_task(game)->card == entry->move.card) {
        fi_invaders_moves(game, &next.move, NULL, 1);
        next.kind = next.move.kind;
        json_t *choice = fi_invaders_move_json(copy, &next);
        json_object_del(choice, "seat");
        json_object_del(choice, "do");
        if (game->question == ASK_DISCARD)
            json_array_append(discards, json_object_get(choice, "card"));
        else
            json_array_append(targets, choice);
        json_decref(choice);
        fi_invaders_play(game, &next.move);
    }
    json_object_update_new(map, json_pack("{so* so*}", "discard", unless_empty(discards), "targets",
                                          unless_empty(targets)));
    fi_arena_release(&arena);
    return map;
}
