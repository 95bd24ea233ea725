/* Boosts, which last for a time, and auras, which last while their card is on the grid. The units'
 * figures are worked out afresh from both, so nothing has to be taken back. */
#include "play/engine/private.h"

#include <string.h>

static int clamp(int value, int least, int most)
{
    return value < least ? least : value > most ? most : value;
}

bool fi_board_add_boost(fi_board *board, fi_boost boost)
{
    fi_boost *same = board->boosts, *end = same + board->boost_count;
    while (same < end &&
           (same->serial != boost.serial || same->power || boost.power ||
            same->figure != boost.figure || same->lasts != boost.lasts || same->seat != boost.seat))
        same++;
    if (same == board->boosts + FI_MOST_BOOSTS)
        return false;
    boost.amount =
        clamp(boost.amount + (same < end ? same->amount : 0), -FI_MOST_AMOUNT, FI_MOST_AMOUNT);
    board->boost_count += same == end;
    *same = boost;
    return board->has_boosts = true;
}

void fi_boost_place(fi_game *game, const fi_task *task, const fi_step *step, int place, int amount)
{
    fi_board *board = board_of(game);
    const fi_unit *unit = fi_board_has_unit(board, place) ? fi_board_unit(board, place) : NULL;
    const int seat = step->lasts >= FI_THROUGH_ITS_TURN  ? fi_seat_at(place)
                     : step->lasts >= FI_UNTIL_YOUR_TURN ? task->seat
                                                         : 0;
    amount -= step->sets && unit ? unit->figures[step->figure] : 0;
    if (fi_board_add_boost(board, (fi_boost){unit ? unit->serial : -1 - fi_seat_at(place), amount,
                                             step->power, (short)seat, (unsigned char)step->figure,
                                             (unsigned char)step->lasts}))
        tell(game, FI_NEWS_STEP, place, unit ? unit->card : -1, amount, task);
}

void fi_end_boosts(fi_board *board, fi_term_of_boost lasts, int seat)
{
    int kept = 0;
    for (const fi_boost *boost = board->boosts; boost < board->boosts + board->boost_count; boost++)
        if (boost->lasts != lasts || (seat >= 0 && boost->seat != seat))
            board->boosts[kept++] = *boost;
    board->boost_count = kept;
}

/* A negative amount takes a power away. */
static void apply(fi_board *board, int place, unsigned power, fi_quantity figure, int amount)
{
    fi_seat *seat = &board->seats[fi_seat_at(place)];
    if (fi_slot_at(place) == FI_SLOT_BASE) {
        fi_seat *holder = power & (FI_NO_GAIN | FI_ONE_DRAW) ? seat : &board->seats[seat->side];
        holder->own_powers |= power;
        holder->plating += power || amount < 0 ? 0 : amount;
        return;
    }
    fi_unit *unit = unit_at(board, place);
    const int printed = fi_board_card(board, unit->card)->figures[figure];
    if (power)
        unit->powers = amount < 0 ? unit->powers & ~power : unit->powers | power;
    else
        unit->figures[figure] = (short)clamp(unit->figures[figure] + amount,
                                             printed - FI_MOST_AMOUNT, printed + FI_MOST_AMOUNT);
    unit->powers |= !power && figure >= FI_ITS_WEAKEN ? FI_HAS_UPKEEP : 0;
}

int fi_board_place_of(const fi_board *board, int serial)
{
    for (int seat = 0; serial > 0 && seat < board->rules.seat_count; seat++)
        for (unsigned slots = board->seats[seat].occupied; slots;) {
            const int slot = fi_take_slot(&slots);
            if (board->seats[seat].units[slot].serial == serial)
                return fi_place(seat, slot);
        }
    return serial < 0 ? base_of(-1 - serial) : FI_NOWHERE;
}

/* Drops those whose unit is gone. */
static void apply_boosts(fi_board *board)
{
    int kept = 0;
    for (const fi_boost *boost = board->boosts; boost < board->boosts + board->boost_count;
         boost++) {
        const int place = fi_board_place_of(board, boost->serial);
        if (place == FI_NOWHERE)
            continue;
        if (boost->lasts != FI_DURING_ITS_TURN)
            apply(board, place, boost->power, boost->figure, boost->amount);
        board->boosts[kept++] = *boost;
    }
    board->boost_count = kept;
}

static void apply_aura_step(fi_board *board, const fi_view *view, fi_task *task,
                            const fi_step *step)
{
    for (int seat = 0; seat < board->rules.seat_count; seat++)
        for (unsigned slots = fi_select(board, &step->target, task, seat); slots;) {
            const int place = fi_place(seat, fi_take_slot(&slots));
            task->current = (short)place;
            const int printed =
                step->sets ? fi_board_card_at(board, place)->figures[step->figure] : 0;
            apply(board, place, step->power, step->figure,
                  fi_step_amount(view, task, step) - printed);
        }
}

static void apply_auras(fi_game *game, int place)
{
    fi_board *board = board_of(game);
    const fi_duel_card *card = fi_board_card_at(board, place);
    const fi_view view = view_of(game, fi_seat_at(place));
    fi_task task;
    make_task(&task, FI_TASK_ABILITY, FI_ON_EFFECT, view.seat, fi_board_unit(board, place)->card,
              fi_board_mark(board, place));
    for (const fi_ability *aura = card->auras; aura < card->auras + card->aura_count; aura++) {
        const bool holds = !aura->condition || fi_condition_holds(&view, &task, aura->condition);
        for (int i = 0; holds && i < aura->step_count; i++)
            if (aura->steps[i].verb == FI_DO_BOOST)
                apply_aura_step(board, &view, &task, &aura->steps[i]);
    }
    board->has_boosts = true;
}

static void forget_figures(const fi_board *board, fi_seat *seat, short *old_durability)
{
    seat->own_powers = 0;
    seat->plating = 0;
    for (unsigned slots = seat->occupied; slots;) {
        const int slot = fi_take_slot(&slots);
        fi_unit *unit = &seat->units[slot];
        old_durability[slot] = unit->figures[FI_ITS_FULL_DURABILITY];
        memcpy(unit->figures, fi_board_card(board, unit->card)->figures, sizeof unit->figures);
        unit->powers = fi_board_card(board, unit->card)->powers;
    }
}

/* A unit gains what its full durability gains, and loses only what it has above a lower one. */
static void settle_figures(fi_board *board, int seat, const short *old_durability)
{
    for (unsigned slots = board->seats[seat].occupied; slots;) {
        const int slot = fi_take_slot(&slots);
        fi_unit *unit = &board->seats[seat].units[slot];
        for (int figure = 0; figure < FI_FIGURES; figure++)
            unit->figures[figure] = (short)clamp(unit->figures[figure],
                                                 figure == FI_ITS_FULL_DURABILITY, FI_MOST_AMOUNT);
        const int gain = unit->figures[FI_ITS_FULL_DURABILITY] - old_durability[slot];
        const int ceiling = fi_board_ceiling(board, fi_place(seat, slot));
        if (gain)
            unit->durability = clamp(unit->durability + (gain > 0 ? gain : 0), 1, ceiling);
    }
    fi_refresh_seat(board, seat);
    fi_refresh_spendable(board, seat);
}

void fi_work_out_figures(fi_game *game)
{
    fi_board *board = board_of(game);
    const int seats = board->rules.seat_count;
    short old_durability[FI_MAX_SEATS][FI_SLOT_BASE];
    for (int seat = 0; seat < seats; seat++)
        forget_figures(board, &board->seats[seat], old_durability[seat]);
    apply_boosts(board);
    board->has_boosts = board->boost_count;
    for (int seat = 0; seat < seats; seat++)
        for (unsigned slots = board->seats[seat].occupied; slots;) {
            const int place = fi_place(seat, fi_take_slot(&slots));
            if (fi_board_card_at(board, place)->aura_count)
                apply_auras(game, place);
        }
    for (int seat = 0; seat < seats; seat++)
        settle_figures(board, seat, old_durability[seat]);
}

/* Printed Weaken, Regenerate and Repair are abilities; this does those that were granted. */
static void do_upkeep(fi_game *game, int place)
{
    const fi_board *board = board_of(game);
    const int seat = fi_seat_at(place);
    const fi_unit *unit = fi_board_unit(board, place);
    const fi_cause cause = {fi_board_mark(board, place), unit->powers, FI_BY_EFFECT, false};
    tell(game, FI_NEWS_UPKEEP, place, unit->card, 0, NULL);
    fi_repair(game, place, unit->figures[FI_ITS_REGENERATE], 0);
    for (unsigned ships = board->seats[seat].occupied & FI_FRONT_SLOTS & ~(1U << fi_slot_at(place));
         ships;)
        fi_repair(game, fi_place(seat, fi_take_slot(&ships)), unit->figures[FI_ITS_REPAIR], 0);
    fi_harm(game, fi_board_opposite(board, seat, fi_slot_at(place)), unit->figures[FI_ITS_WEAKEN],
            &cause);
}

void fi_begin_upkeep(fi_game *game)
{
    fi_board *board = board_of(game);
    fi_end_boosts(board, FI_UNTIL_YOUR_TURN, board->active);
    for (fi_boost *boost = board->boosts; boost < board->boosts + board->boost_count; boost++)
        if (boost->lasts >= FI_THROUGH_YOUR_TURN && boost->seat == board->active) {
            boost->lasts = FI_FOR_THIS_TURN;
            boost->seat = 0;
        }
    fi_refresh_figures(game);
    for (unsigned slots = board->seats[board->active].occupied; slots;) {
        const int place = fi_place(board->active, fi_take_slot(&slots));
        if (fi_board_has_unit(board, place) && fi_board_unit(board, place)->powers & FI_HAS_UPKEEP)
            do_upkeep(game, place);
    }
}
