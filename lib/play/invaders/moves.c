/* Which moves there are, and what bars those that are not legal. */
#include "play/invaders/game.h"

typedef struct {
    const invaders_game *game;
    int seat;
    fi_move *moves;
    move_bar *bars;
    int count, room;
} lister;

static void add(lister *list, move_bar bar, int kind, int card, int ability, int zone, int place)
{
    if ((bar && !list->bars) || list->count == list->room)
        return;
    const bool is_in_hand = kind == MOVE_PLAY || kind == MOVE_DISCARD;
    if (list->bars)
        list->bars[list->count] = bar;
    list->moves[list->count++] =
        (fi_move){(unsigned char)kind, 0,  is_in_hand ? FI_SLOT_HAND : 0, card,
                  (short)ability,      -1, {(short)zone, (short)place}};
}

static bool is_first_copy(const int *hand, int at)
{
    for (int i = 0; i < at; i++)
        if (hand[i] == hand[at])
            return false;
    return true;
}

static int price_before_discount(const invaders_game *game, int seat, int card)
{
    int price = card_at(game, card)->figures[DISCARD_COST];
    for (unsigned left = game->enabled; left;) {
        const invaders_card *strategy = card_at(game, game->all->count + fi_take_slot(&left));
        if (strategy->levy && (strategy->side == game->all->attacker) == (seat == game->invader) &&
            fi_invaders_is_among(game, card, false, strategy->levy->cards) == FI_TRUE)
            price += strategy->levy->amount;
    }
    return price;
}

int fi_invaders_price(const invaders_game *game, int seat, int card)
{
    const int price = price_before_discount(game, seat, card) -
                      (seat == game->invader && card == game->discounted);
    return price > 0 ? price : 0;
}

static bool may_aim_at(const invaders_game *game, const game_task *task, const card_step *step,
                       int place)
{
    const table_card *unit = unit_at(game, place);
    const word_set guard = card_at(game, unit->card)->impervious;
    const bool is_own = seat_of(place) == task->seat;
    for (int i = 0; i < task->aim_count; i++)
        if (task->aims[i].step == task->step && task->aims[i].serial == unit->serial)
            return false;
    if ((step->who != BOTH && is_own != (step->who == YOU)) ||
        (step->where == HERE && zone_of(place) != task->zone) ||
        !fi_invaders_is_among(game, unit->card, unit->is_hero, step->cards))
        return false;
    if (unit->is_hero &&
        (step->verb == DO_RETURN || (step->verb == DO_SACRIFICE && game->active == game->invader)))
        return false;
    return is_own || !guard || step->ignores_protection ||
           fi_invaders_is_among(game, task->card, false, guard) != FI_TRUE;
}

static void add_targets(lister *list, const game_task *task)
{
    const invaders_game *game = list->game;
    const card_step *step = &ability_of(game, task)->steps[task->step];
    for (int zone = 0; step->verb >= DO_ZONE && zone < zone_count(game); zone++)
        if (step->where != HERE || zone == task->zone)
            add(list, IS_LEGAL, MOVE_CHOOSE, -1, -1, zone, FI_NOWHERE);
    EACH_PLACE (place, game) {
        const int card = unit_at(game, place)->card, from = zone_of(place);
        if (step->verb >= DO_ZONE || !may_aim_at(game, task, step, place))
            continue;
        if (step->verb != DO_MOVE)
            add(list, IS_LEGAL, MOVE_CHOOSE, card, -1, NO_ZONE, place);
        for (int zone = 0; step->verb == DO_MOVE && zone < zone_count(game); zone++)
            if (zone != from && has_room(game, seat_of(place), zone) &&
                (step->where != ADJACENT || zone == from - 1 || zone == from + 1))
                add(list, IS_LEGAL, MOVE_CHOOSE, card, -1, zone, place);
    }
}

int fi_invaders_targets(const invaders_game *game, const game_task *task, fi_move *moves, int room)
{
    lister list = {game, task->seat, moves, .room = room};
    add_targets(&list, task);
    return list.count;
}

/* An ability is not offered if its first step would have nothing to act on. */
static move_bar bar_to_ability(const lister *list, int card, int ability, int zone)
{
    const invaders_game *game = list->game;
    const game_task task = {.seat = list->seat, .card = card, .ability = ability, .zone = zone};
    const card_ability *own = ability_of(game, &task);
    fi_move move;
    if (!own->step_count)
        return IS_LEGAL;
    if (own->steps->verb == DO_CANCEL)
        return fi_invaders_is_among(game, top_task(game)->card, false, own->steps->cards)
                   ? IS_LEGAL
                   : LACKS_TARGET;
    if (own->steps->verb == DO_SNATCH && game->skips_attack)
        return LACKS_TARGET;
    return !fi_aims_of(own->steps) || fi_invaders_targets(game, &task, &move, 1) ? IS_LEGAL
                                                                                 : LACKS_TARGET;
}

static move_bar bar_to_paying(const lister *list, int card)
{
    const invaders_card *own = card_at(list->game, card);
    const int *counts = list->game->seats[list->seat].counts;
    if (own->unknown & (1U << DISCARD_COST | 1U << DRAIN_COST))
        return LACKS_FIGURE;
    if (fi_invaders_price(list->game, list->seat, card) >= counts[HAND])
        return LACKS_DISCARDS;
    return own->figures[DRAIN_COST] > counts[DECK] ? LACKS_DECK : IS_LEGAL;
}

/* A card that stays answers from the table, and a one-shot from the hand. */
static void add_plays(lister *list, int card, unsigned triggers)
{
    const invaders_card *own = card_at(list->game, card);
    const int ability = fi_ability_on(own, triggers == ON_USE ? ON_PLAY : triggers);
    const bool may_be_one_shot = own->is_one_shot || own->unknown >> POWER & 1;
    const move_bar bar = bar_to_paying(list, card);
    if (triggers != ON_USE) {
        if (ability >= 0 && may_be_one_shot)
            add(list,
                bar                ? bar
                : own->is_one_shot ? bar_to_ability(list, card, ability, NO_ZONE)
                                   : LACKS_FIGURE,
                MOVE_PLAY, card, ability, NO_ZONE, FI_NOWHERE);
        return;
    }
    if (may_be_one_shot && (ability >= 0 || !own->triggers))
        add(list, own->is_one_shot ? bar : LACKS_FIGURE, MOVE_PLAY, card, ability, NO_ZONE,
            FI_NOWHERE);
    for (int zone = 0; !own->is_one_shot && zone < zone_count(list->game); zone++)
        add(list, has_room(list->game, list->seat, zone) ? bar : LACKS_ROOM, MOVE_PLAY, card,
            ability, zone, FI_NOWHERE);
}

/* A use that costs tokens can be repeated, and a card has one other use a turn. */
static void add_uses(lister *list, int place, unsigned triggers)
{
    const table_card *unit = unit_at(list->game, place);
    const invaders_card *own = card_at(list->game, unit->card);
    for (int i = 0; own->triggers & triggers && i < own->ability_count; i++) {
        const int tokens = own->abilities[i].tokens;
        if (own->abilities[i].when & triggers)
            add(list,
                tokens > unit->tokens      ? LACKS_TOKENS
                : !tokens && unit->is_used ? IS_SPENT
                                           : bar_to_ability(list, unit->card, i, zone_of(place)),
                MOVE_USE, unit->card, i, NO_ZONE, place);
    }
}

static void add_abilities(lister *list, unsigned triggers)
{
    const invaders_game *game = list->game;
    const int *hand = pile_of(game, list->seat, HAND);
    for (int i = 0; i < game->seats[list->seat].counts[HAND]; i++)
        if ((triggers == ON_USE || card_at(game, hand[i])->triggers & triggers) &&
            is_first_copy(hand, i))
            add_plays(list, hand[i], triggers);
    EACH_PLACE (place, game)
        if (seat_of(place) == list->seat)
            add_uses(list, place, triggers);
    for (int i = 0; i < game->all->strategy_count; i++) {
        const int card = game->all->count + i,
                  ability = fi_ability_on(card_at(game, card), triggers);
        if (ability >= 0 &&
            (card_at(game, card)->side == game->all->attacker) == (list->seat == game->invader))
            add(list,
                game->enabled >> i & 1 ? IS_ENABLED : bar_to_ability(list, card, ability, NO_ZONE),
                MOVE_STRATEGY, card, ability, NO_ZONE, FI_NOWHERE);
    }
}

static move_bar bar_to_moving(const lister *list, const table_card *unit)
{
    const invaders_game *game = list->game;
    const bool is_mobile = card_at(game, unit->card)->is_mobile;
    if (is_mobile && !unit->has_moved)
        return IS_LEGAL;
    if (list->seat == game->invader ||
        !fi_invaders_is_among(game, unit->card, unit->is_hero, game->all->ops_words))
        return is_mobile ? IS_SPENT : IS_IMMOBILE;
    return game->ops ? IS_LEGAL : LACKS_TOKENS;
}

static void add_table_moves(lister *list)
{
    const invaders_game *game = list->game;
    EACH_PLACE (place, game) {
        const table_card *unit = unit_at(game, place);
        if (seat_of(place) != list->seat)
            continue;
        const move_bar bar = bar_to_moving(list, unit);
        for (int zone = 0; zone < zone_count(game); zone++)
            if (zone != zone_of(place))
                add(list, has_room(game, list->seat, zone) ? bar : LACKS_ROOM, MOVE_MOVE,
                    unit->card, -1, zone, place);
        if (list->seat != game->invader)
            add(list, has_room(game, list->seat, zone_of(place)) ? HAS_ROOM : IS_LEGAL,
                MOVE_SACRIFICE, unit->card, -1, NO_ZONE, place);
    }
}

static void add_turn(lister *list)
{
    const invaders_game *game = list->game;
    const int *hand = pile_of(game, list->seat, HAND);
    const move_bar bar = game->has_plotted ? HAS_PLOTTED : IS_LEGAL;
    add(list, IS_LEGAL, FI_MOVE_END, -1, -1, NO_ZONE, FI_NOWHERE);
    add_abilities(list, ON_USE);
    add_table_moves(list);
    if (list->seat == game->invader)
        add(list, bar, MOVE_PLOT, -1, -1, NO_ZONE, FI_NOWHERE);
    for (int i = 0; list->seat == game->invader && i < game->seats[list->seat].counts[HAND]; i++)
        if (is_first_copy(hand, i) && (price_before_discount(game, list->seat, hand[i]) ||
                                       card_at(game, hand[i])->unknown >> DISCARD_COST & 1))
            add(list, bar, MOVE_PLOT, hand[i], -1, NO_ZONE, FI_NOWHERE);
    if (!game->is_attacking && game->turn_moves < FI_MOST_TURN_MOVES)
        return;
    for (int i = 1; list->bars && i < list->count; i++)
        list->bars[i] = IS_TOO_LATE;
    list->count = list->bars ? list->count : 1;
}

int fi_invaders_moves(const invaders_game *game, fi_move *moves, move_bar *bars, int room)
{
    lister list = {game, game->decider, moves, .room = room};
    const int *hand = pile_of(game, list.seat, HAND), *counts = game->seats[list.seat].counts;
    list.bars = bars;
    switch (game->question) {
    case ASK_NOTHING: break;
    case ASK_TURN: add_turn(&list); break;
    case ASK_TARGET: add_targets(&list, top_task(game)); break;
    case ASK_ANSWER:
        add(&list, IS_LEGAL, FI_MOVE_PASS, -1, -1, NO_ZONE, FI_NOWHERE);
        add_abilities(&list, game->answers_to);
        break;
    case ASK_DISCARD:
        for (int i = 0; i < counts[HAND]; i++)
            if (is_first_copy(hand, i))
                add(&list, IS_LEGAL, MOVE_DISCARD, hand[i], -1, NO_ZONE, FI_NOWHERE);
        break;
    case ASK_PLACE:
        /* The zone of the last hero comes first. */
        for (int i = 0; i < zone_count(game); i++) {
            const int zone = (top_task(game)->zone + i) % zone_count(game);
            add(&list, has_room(game, list.seat, zone) ? IS_LEGAL : LACKS_ROOM, MOVE_PLACE,
                pile_of(game, list.seat, HEROES)[counts[HEROES] - 1], -1, zone, FI_NOWHERE);
        }
    }
    return list.count;
}

bool fi_invaders_has_move(const invaders_game *game)
{
    fi_move moves[2];
    return fi_invaders_moves(game, moves, NULL, 2) > (game->question == ASK_ANSWER);
}
