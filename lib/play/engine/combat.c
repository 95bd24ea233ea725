/* Losses of durability, destruction and attacks. */
#include "play/engine/private.h"

#include <string.h>

fi_cause fi_cause_of(const fi_board *board, const fi_task *task, fi_means means)
{
    const fi_unit *unit = task->source.serial ? fi_board_recall(board, task->source) : NULL;
    return (fi_cause){task->source, unit ? unit->powers : fi_board_card(board, task->card)->powers,
                      means, task->kind == FI_TASK_ATTACK};
}

static inline void raise_harm(fi_game *game, unsigned kind, fi_mark harmed, int card, int amount,
                              const fi_cause *cause)
{
    fi_task *trigger = fi_raise(game, kind, fi_seat_at(harmed.place), card, harmed);
    if (!trigger)
        return;
    trigger->actor = fi_seat_at(cause->source.place);
    trigger->targets[0] = cause->source;
    trigger->is_by_attack = cause->is_attack;
    trigger->count = amount;
}

void fi_destroy(fi_game *game, int place, const fi_cause *cause)
{
    fi_board *board = board_of(game);
    const fi_mark mark = fi_board_mark(board, place);
    const int card = fi_lift_unit(game, place, FI_INTO_SCRAP, 0);
    tell(game, FI_NEWS_DESTROYED, place, card, 0, NULL);
    raise_harm(game, FI_ON_DESTROYED, mark, card, 0, cause);
}

static inline void harm_base(fi_game *game, int place, int amount, const fi_cause *cause)
{
    fi_board *board = board_of(game);
    fi_seat *keeper = &board->seats[board->seats[fi_seat_at(place)].side];
    int *base = &keeper->base;
    amount -= cause->powers & FI_UNPREVENTABLE ? 0 : keeper->plating;
    if (amount <= 0 || *base <= 0 || keeper->own_powers & FI_IMMUNE)
        return;
    *base -= amount;
    board->someone_is_losing |= *base <= 0;
    tell(game, FI_NEWS_LOSS, place, -1, amount, NULL);
    raise_harm(game, FI_ON_DAMAGED, (fi_mark){place, 0}, -1, amount, cause);
}

static void tell_keyword(fi_game *game, int keyword)
{
    tell(game, FI_NEWS_KEYWORD, 0, -1, keyword, NULL);
}

/* Returns the loss, and destroys nothing yet. */
static inline int wear_down(fi_game *game, int place, int amount, const fi_cause *cause)
{
    fi_unit *unit = unit_at(board_of(game), place);
    const int loss = fi_board_loss(board_of(game), place, amount, cause);
    unit->durability -= loss;
    if (loss < amount && unit->figures[FI_ITS_PLATING])
        tell_keyword(game, FI_PLATING);
    tell(game, FI_NEWS_LOSS, place, unit->card, loss, NULL);
    if (loss)
        raise_harm(game, FI_ON_DAMAGED, (fi_mark){place, unit->serial}, unit->card, loss, cause);
    return loss;
}

APART static void retaliate(fi_game *game, const fi_cause *own, int amount, const fi_cause *enemy)
{
    const fi_board *board = board_of(game);
    const int place = enemy->source.serial ? fi_board_find(board, enemy->source) : FI_NOWHERE;
    if (place == FI_NOWHERE || fi_slot_at(place) >= FI_BACK_ROW || place == own->source.place)
        return;
    tell_keyword(game, FI_RETALIATE);
    wear_down(game, place, amount, own);
    if (fi_board_unit(board, place)->durability <= 0)
        fi_destroy(game, place, own);
}

static bool harm_unit(fi_game *game, int place, int amount, const fi_cause *cause)
{
    const fi_board *board = board_of(game);
    if (amount <= 0 || !wear_down(game, place, amount, cause))
        return false;
    const fi_unit *unit = fi_board_unit(board, place);
    const int retaliation = unit->figures[FI_ITS_RETALIATE];
    const fi_cause own = {{place, unit->serial}, unit->powers, FI_BY_RETALIATION, false};
    const bool is_destroyed = unit->durability <= 0;
    if (is_destroyed)
        fi_destroy(game, place, cause);
    if (retaliation)
        retaliate(game, &own, retaliation, cause);
    return is_destroyed;
}

bool fi_harm(fi_game *game, int place, int amount, const fi_cause *cause)
{
    if (fi_board_has_unit(board_of(game), place))
        return harm_unit(game, place, amount, cause);
    if (place != FI_NOWHERE && fi_slot_at(place) == FI_SLOT_BASE)
        harm_base(game, place, amount, cause);
    return false;
}

void fi_repair(fi_game *game, int place, int amount, int up_to)
{
    fi_board *board = board_of(game);
    fi_seat *keeper = &board->seats[board->seats[fi_seat_at(place)].side];
    fi_unit *unit = fi_slot_at(place) == FI_SLOT_BASE ? NULL : unit_at(board, place);
    int *durability = unit ? &unit->durability : &keeper->base;
    const int room = (up_to ? up_to : fi_board_ceiling(board, place)) - *durability;
    amount = amount < room ? amount : room;
    if (amount <= 0 || *durability <= 0 ||
        (unit ? unit->powers : keeper->own_powers) & FI_BEYOND_REPAIR)
        return;
    *durability += amount;
    const int card = unit ? unit->card : -1;
    tell(game, FI_NEWS_REPAIR, place, card, amount, NULL);
    fi_task *trigger =
        fi_raise(game, FI_ON_REPAIRED, fi_seat_at(place), card, fi_board_mark(board, place));
    if (trigger)
        trigger->count = amount;
}

/* The target, and what stands behind it. A ship that falls to retaliation stays in its slot. */
static void strike(fi_game *game, const fi_unit *ship, fi_mark source, const fi_mark aim[2])
{
    const fi_board *board = board_of(game);
    const int seat = fi_seat_at(source.place), spread = ship->figures[FI_ITS_SPREAD];
    fi_cause cause = {source, ship->powers, FI_BY_WEAPONS, true};
    fi_harm(game, fi_board_find(board, aim[0]), fi_unit_weapons(ship), &cause);
    cause.means = FI_BY_EFFECT;
    if (ship->figures[FI_ITS_BOMBARD]) {
        tell_keyword(game, FI_BOMBARD);
        fi_harm(game, fi_board_find(board, aim[1]), ship->figures[FI_ITS_BOMBARD], &cause);
    }
    for (int lane = 0; spread && lane < board->rules.lanes; lane++) {
        tell_keyword(game, FI_SPREAD_SHOT);
        fi_harm(game, fi_board_opposite(board, seat, lane), spread, &cause);
    }
    fi_task *done = fi_raise(game, FI_ON_ATTACK_DONE, seat, ship->card, source);
    if (done)
        done->targets[0] = aim[0];
}

APART static void attack_in_full(fi_game *game, int place, int target, bool needs_task)
{
    fi_board *board = board_of(game);
    const fi_unit *ship = fi_board_unit(board, place);
    const fi_mark source = {place, ship->serial};
    fi_mark aim[2] = {fi_board_mark(board, target), {FI_NOWHERE, 0}};
    if (aim[0].serial)
        aim[1] = fi_board_mark(board, fi_board_behind(board, target));
    if (!needs_task) {
        strike(game, ship, source, aim);
        fi_open_window(board, 0);
        return;
    }
    fi_task *attack =
        make_task(push(board), FI_TASK_ATTACK, FI_ON_ATTACK, board->active, ship->card, source);
    memcpy(attack->targets, aim, sizeof aim);
    tell(game, FI_NEWS_ATTACK, place, ship->card, 0, attack);
}

/* An attack that nobody can answer or is told of needs no task, and most are one blow. */
void fi_start_attack(fi_game *game, int lane, bool passes_ship)
{
    fi_board *board = board_of(game);
    fi_seat *own = &board->seats[board->active];
    fi_unit *ship = &own->units[lane];
    const int opposite = fi_board_opposite(board, board->active, lane),
              front = fi_slot_at(opposite);
    const unsigned column = (unsigned)!passes_ship | 1U << FI_BACK_ROW;
    const int slot = __builtin_ctz((board->seats[fi_seat_at(opposite)].occupied & column << front) |
                                   1U << FI_SLOT_BASE);
    const int place = fi_place(board->active, lane), target = opposite - front + slot;
    ship->attacked = board->is_fighting = true;
    own->idle_lanes |= 1U << lane;
    board->asked = 0;
    const bool needs_task = !is_unhindered(game, FI_ON_ATTACK, board->active, ship->card);
    if (needs_task || ship->figures[FI_ITS_BOMBARD] | ship->figures[FI_ITS_SPREAD] ||
        game->heard.all & FI_ON_ATTACK_DONE) {
        attack_in_full(game, place, target, needs_task);
        return;
    }
    const fi_cause cause = {{place, ship->serial}, ship->powers, FI_BY_WEAPONS, true};
    if (slot == FI_SLOT_BASE)
        harm_base(game, target, fi_unit_weapons(ship), &cause);
    else
        harm_unit(game, target, fi_unit_weapons(ship), &cause);
    fi_open_window(board, 0);
}

void fi_finish_attack(fi_game *game)
{
    fi_board *board = board_of(game);
    const int first = --board->depth;
    const fi_task attack = board->tasks[first];
    const int place = fi_board_find(board, attack.source);
    if (place == FI_NOWHERE || fi_seat_at(place) != attack.seat || attack.fails) {
        tell(game, FI_NEWS_FAILED, attack.source.place, attack.card, 0, &attack);
    } else if (!attack.is_harmless || fi_board_unit(board, place)->powers & FI_UNPREVENTABLE) {
        tell(game, FI_NEWS_RESOLVING, place, attack.card, 0, &attack);
        strike(game, fi_board_unit(board, place), attack.source, attack.targets);
    }
    if (board->boost_count)
        fi_end_boosts(board, FI_FOR_THIS_ATTACK, -1);
    fi_open_window(board, first);
}

void fi_game_try_attack(fi_game *game, int lane)
{
    game->heard = (fi_heard){0};
    fi_start_attack(game, lane, false);
    if (board_of(game)->depth)
        fi_finish_attack(game);
}
