/* What the rules bot thinks of a move, in cards of Mankind's deck. It looks at the table, the sizes
 * of the piles and its own hand. */
#include "play/invaders/game.h"

#define CARD_IN_HAND 1.5F
#define SHORT_OF_ATTACK 0.4F /* what power is worth while it does not yet get through */
#define BREACH 1.5F
#define NEVER (-1000.0F)

typedef struct {
    const invaders_game *game;
    int seat;
    float turns;             /* over which a card on the table will count */
    int margins[MOST_ZONES]; /* of the Invader's attack over the defence */
    unsigned open_zones;     /* where that is above 0 */
} outlook;

static float pressure(int margin)
{
    return (float)margin * (margin > 0 ? 1 : SHORT_OF_ATTACK);
}

/* For the outlook's seat, when `owner` gains power in the zone. The first zone to let an attack
 * through also holds the plot marker still, and a zone counts for more the closer it is to that. */
static float power_worth(const outlook *view, int owner, int zone, int power)
{
    const int invader = view->game->invader, before = view->margins[zone],
              after = before + (owner == invader ? power : -power);
    const bool is_only = !(view->open_zones & ~(1U << zone));
    float gain = pressure(after) - pressure(before);
    gain /= before < -3 && after < -3 ? 3 : 1;
    gain += is_only ? BREACH * (float)((after > 0) - (before > 0)) : 0;
    gain += 0.01F * (float)((after - before) * before);
    return (view->seat == invader ? gain : -gain) * view->turns;
}

/* Cards count for more as a deck runs low. */
static float deck_worth(const outlook *view, int seat, int cards)
{
    const int left = view->game->seats[seat].counts[DECK];
    const float each = 0.2F + 10.0F / (float)(left + 4);
    if (left + cards < (seat == view->seat ? view->game->all->draws : 0))
        return seat == view->seat ? NEVER / 10 : -NEVER;
    return (seat == view->seat ? each : -each) * (float)cards;
}

static float plot_worth(const outlook *view, int spaces)
{
    const int plot = view->game->plot, room = view->game->rules.track - plot;
    const float worth = plot + spaces <= 0 ? NEVER
                                           : (float)(spaces < room ? spaces : room) *
                                                 (1 + 2.5F / (float)(plot + spaces));
    return view->seat == view->game->invader ? worth : -worth;
}

static float text_worth(const invaders_card *card, int tokens)
{
    return (float)(card->triggers & ~(unsigned)ON_PLAY ? 3 : 0) +
           (float)(card->wins_at ? 6 + 4 * tokens : 0) + 4 * (float)card->weakens;
}

static float loss_worth(const outlook *view, int place)
{
    const invaders_game *game = view->game;
    const table_card *unit = unit_at(game, place);
    const float own = unit->is_hero
                          ? 24.0F / (float)(1 + game->seats[seat_of(place)].counts[HEROES])
                          : text_worth(card_at(game, unit->card), unit->tokens);
    const float power = power_worth(view, seat_of(place), zone_of(place), -power_of(game, unit));
    return (seat_of(place) == view->seat ? -own : own) + power / (unit->is_hero ? view->turns : 1);
}

static float move_worth(const outlook *view, int place, int zone)
{
    const int power = power_of(view->game, unit_at(view->game, place));
    return power_worth(view, seat_of(place), zone_of(place), -power) +
           power_worth(view, seat_of(place), zone, power);
}

static float target_worth(const outlook *view, const card_step *step, const fi_move *move)
{
    const invaders_game *game = view->game;
    const int zone = move->targets[0], place = move->targets[1], mankind = !game->invader;
    switch (step->verb) {
    case DO_MOVE: return move_worth(view, place, zone);
    case DO_POWER: return power_worth(view, seat_of(place), zone_of(place), step->amount);
    case DO_SNATCH:
        return 2 *
                   power_worth(view, view->seat, zone_of(place),
                               power_of(game, unit_at(game, place))) /
                   view->turns -
               4;
    case DO_ATTACK:
        return (float)(fi_invaders_total(game, view->seat, zone) -
                       fi_invaders_total(game, !view->seat, zone));
    case DO_ZONE: {
        const int power = fi_invaders_zone_power(game, zone);
        if (step->amount < 0 ? !power : game->zone_power[zone] == game->all->zone_power[zone])
            return 0;
        return power_worth(view, mankind, zone, step->amount) + 6.0F / (float)(power ? power : 1);
    }
    default: return loss_worth(view, place);
    }
}

static float best_targets(const outlook *view, const game_task *task, const card_step *step)
{
    fi_move moves[PLACES * MOST_ZONES];
    const int count = fi_invaders_targets(view->game, task, moves, (int)FI_COUNT(moves));
    float best = count ? NEVER : 0;
    for (int i = 0; i < count; i++) {
        const float worth = target_worth(view, step, &moves[i]);
        best = worth > best ? worth : best;
    }
    return best * (count > 1 && fi_aims_of(step) > 1 ? 1.6F : 1);
}

/* Of what is under way; the bot keeps its answers for what matters. */
static float answer_worth(const outlook *view, const card_step *step)
{
    const invaders_game *game = view->game;
    const game_task *task = top_task(game);
    if (step->verb == DO_CANCEL) {
        const int *figures = card_at(game, task->card)->figures;
        return (float)(2 * figures[DISCARD_COST] + figures[DRAIN_COST] + figures[POWER]);
    }
    if (task->kind == TASK_FALL)
        return 3;
    const int left = game->seats[view->seat].counts[DECK],
              spared = step->amount < task->amount ? step->amount : task->amount;
    if (task->amount > left || task->kind == TASK_DRAW)
        return task->amount > left ? -NEVER : -1;
    return (float)spared + (spared == task->amount && task->is_by_opponent ? 2.0F : 0) -
           (step->amount == FI_UNLIMITED ? 3.0F : 0);
}

static float step_worth(const outlook *view, const game_task *task, const card_step *step)
{
    const int seat = view->seat, *counts = view->game->seats[seat].counts, amount = step->amount;
    switch (step->verb) {
    case DO_DRAW:
    case DO_DRAIN:
        return (step->who == OPPONENT ? 0 : deck_worth(view, seat, -amount)) +
               (step->who == YOU ? 0 : deck_worth(view, !seat, -amount) + 1) +
               (step->verb == DO_DRAW && step->who == YOU ? CARD_IN_HAND * (float)amount : 0);
    case DO_PLOT: return plot_worth(view, amount);
    case DO_RECYCLE:
        return deck_worth(view, seat, amount < counts[DISCARDS] ? amount : counts[DISCARDS]);
    case DO_CANCEL:
    case DO_PREVENT: return answer_worth(view, step);
    case DO_TOKENS: return card_at(view->game, task->card)->wins_at ? 4 * (float)amount : 1;
    case DO_OPS:
    case DO_FLIP: return 2;
    case DO_LEVY: return -view->turns / 2;
    default: return fi_aims_of(step) ? best_targets(view, task, step) : 0;
    }
}

static float ability_worth(const outlook *view, const fi_move *move, int zone)
{
    game_task task = {
        .seat = view->seat, .card = move->card, .ability = move->ability, .zone = zone};
    const card_ability *ability = ability_of(view->game, &task);
    float worth = 0;
    for (; task.step < ability->step_count; task.step++)
        worth += step_worth(view, &task, &ability->steps[task.step]);
    return worth;
}

static float play_worth(const outlook *view, const fi_move *move)
{
    const invaders_game *game = view->game;
    const invaders_card *card = card_at(game, move->card);
    const int zone = move->targets[0], seat = view->seat;
    if (card->needs_company && zone != NO_ZONE && !game->seats[seat].filled[zone])
        return NEVER;
    return ability_worth(view, move, zone) + deck_worth(view, seat, -card->figures[DRAIN_COST]) -
           CARD_IN_HAND * (0.5F + (float)fi_invaders_price(game, seat, move->card)) +
           (zone == NO_ZONE
                ? 0
                : power_worth(view, seat, zone, card->figures[POWER]) + text_worth(card, 0));
}

/* A slot is worth making for a stronger card that can be paid for. */
static float sacrifice_worth(const outlook *view, int place)
{
    const invaders_game *game = view->game;
    const int *hand = pile_of(game, view->seat, HAND), count = game->seats[view->seat].counts[HAND];
    float best = 0;
    for (int i = 0; i < count; i++) {
        const int gain =
                      card_at(game, hand[i])->figures[POWER] - power_of(game, unit_at(game, place)),
                  price = fi_invaders_price(game, view->seat, hand[i]);
        const float worth =
            power_worth(view, view->seat, zone_of(place), gain) - CARD_IN_HAND * (float)(1 + price);
        best = price < count && worth > best ? worth : best;
    }
    return unit_at(game, place)->is_hero ? NEVER : best - 2;
}

static float worth_of(const outlook *view, const fi_move *move)
{
    const invaders_game *game = view->game;
    const int place = move->targets[1];
    switch (move->kind) {
    case MOVE_PLAY: return play_worth(view, move);
    case MOVE_USE: return ability_worth(view, move, zone_of(place));
    case MOVE_STRATEGY: return ability_worth(view, move, NO_ZONE) - 1;
    case MOVE_MOVE: return move_worth(view, place, move->targets[0]) - 1;
    case MOVE_SACRIFICE: return sacrifice_worth(view, place);
    case MOVE_PLACE: return power_worth(view, view->seat, move->targets[0], 2);
    case MOVE_CHOOSE:
        return target_worth(view, &ability_of(game, top_task(game))->steps[top_task(game)->step],
                            move);
    case MOVE_PLOT:
        return plot_worth(view, -1) + (move->card < 0 ? deck_worth(view, view->seat, -1) + 2 : -1);
    case MOVE_DISCARD: {
        const invaders_card *card = card_at(game, move->card);
        return (float)(card->figures[DISCARD_COST] - card->figures[POWER]) -
               text_worth(card, 0) / 2 - (float)card->ability_count;
    }
    default: return 0;
    }
}

void fi_invaders_judge(const invaders_game *game, const fi_move *moves, int count, float *worths)
{
    const int invader = game->invader, turns = 1 + game->seats[!invader].counts[DECK] / 8;
    outlook view = {game, game->decider, .turns = (float)(turns < 5 ? turns : 5)};
    for (int zone = 0; zone < zone_count(game); zone++) {
        view.margins[zone] = fi_invaders_total(game, invader, zone) -
                             fi_invaders_total(game, !invader, zone) -
                             fi_invaders_zone_power(game, zone);
        view.open_zones |= (unsigned)(view.margins[zone] > 0) << zone;
    }
    for (int i = 0; i < count; i++)
        worths[i] = worth_of(&view, &moves[i]);
}
