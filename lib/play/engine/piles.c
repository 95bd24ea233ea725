/* Cards going between piles and the grid, and the sums that are kept of them. */
#include "play/engine/private.h"

#include <string.h>

const fi_board *fi_game_board(const fi_game *game)
{
    return (const void *)(game + 1);
}

const int *fi_game_pile(const fi_game *game, int seat, fi_pile pile)
{
    return fi_board_pile(fi_game_board(game), seat, pile);
}

fi_view fi_game_view(const fi_game *game, int seat)
{
    const fi_board *board = fi_game_board(game);
    fi_view view = {board,
                    seat,
                    0,
                    fi_game_pile(game, seat, FI_HAND),
                    fi_game_pile(game, seat, FI_OWNED),
                    NULL,
                    &game->hands[seat]};
    if (board->question == FI_ASK_STEP && board->decider == seat &&
        board->tasks[board->depth - 1].seat == seat) {
        const fi_cards_in_view seen = fi_cards_at_stake(game, &board->tasks[board->depth - 1]);
        view.seen = seen.cards;
        view.seen_count = seen.count;
    }
    return view;
}

/* No price is higher than the limit, and more might overflow its field. */
static fi_packed within_limit(int units)
{
    return (fi_packed)(units < FI_MOST_UNITS ? units : FI_MOST_UNITS);
}

void fi_refresh_spendable(fi_board *board, int seat)
{
    const fi_duel_cards *cards = board->rules.cards;
    fi_seat *owner = &board->seats[seat];
    const bool can_gain = !(owner->own_powers & FI_NO_GAIN);
    fi_packed at_hand = 0, spendable = 0;
    for (int kind = 0; kind < FI_RESOURCE_KINDS; kind++) {
        at_hand += within_limit(owner->held[kind]) * cards->unit[kind];
        spendable += within_limit(owner->held[kind] + (can_gain ? owner->in_scrap[kind] : 0)) *
                     cards->unit[kind];
    }
    owner->at_hand = at_hand;
    owner->spendable = spendable;
    owner->means = means_for(cards, fi_packed_total(&cards->layout, spendable));
    fi_price_hand(game_of(board), seat);
}

static void count_in_scrap(fi_board *board, int seat, int card, int sign)
{
    const fi_price *income = &fi_board_card(board, card)->income;
#pragma GCC unroll 6
    for (int kind = 0; kind < FI_RESOURCE_KINDS; kind++)
        board->seats[seat].in_scrap[kind] += sign * income->units[kind];
    add_to_spendable(board, seat, 0, (fi_packed)sign * income->packed);
}

void fi_game_add_card(fi_game *game, int seat, fi_pile pile, int card)
{
    if (pile == FI_HAND) {
        fi_add_to_hand(game, seat, card);
        return;
    }
    int *cards = pile_of(game, seat, pile);
    const int count = board_of(game)->seats[seat].counts[pile]++;
    if (pile == FI_ARSENAL)
        memmove(cards + 1, cards, (size_t)count * sizeof *cards);
    cards[pile == FI_ARSENAL ? 0 : count] = card;
    if (pile != FI_SCRAP)
        return;
    count_in_scrap(board_of(game), seat, card, 1);
    await_triggers(game, fi_board_card(board_of(game), card));
}

static bool take_from_pile(fi_game *game, int seat, fi_pile pile, int card)
{
    int *cards = pile_of(game, seat, pile), *count = &board_of(game)->seats[seat].counts[pile];
    int at = 0;
    while (at < *count && cards[at] != card)
        at++;
    if (at == *count)
        return false;
    close_gap(cards, at, --*count);
    return true;
}

bool fi_take_card(fi_game *game, int seat, fi_pile pile, int card)
{
    fi_board *board = board_of(game);
    if (pile == FI_HAND)
        return fi_take_from_hand(game, seat, card);
    if (!take_from_pile(game, seat, pile, card))
        return false;
    if (pile == FI_SCRAP)
        count_in_scrap(board, seat, card, -1);
    return true;
}

void fi_recycle_card(fi_game *game, int seat, int card)
{
    fi_board *board = board_of(game);
    fi_seat *own = &board->seats[seat];
    const fi_price *income = &fi_board_card(board, card)->income;
    const int gains = !(own->own_powers & FI_NO_GAIN);
    take_from_pile(game, seat, FI_SCRAP, card);
    fi_game_add_card(game, seat, FI_ARSENAL, card);
#pragma GCC unroll 6
    for (int kind = 0; kind < FI_RESOURCE_KINDS; kind++) {
        const int held = own->held[kind] + gains * income->units[kind];
        own->in_scrap[kind] -= income->units[kind];
        own->held[kind] = held < FI_MOST_AMOUNT ? held : FI_MOST_AMOUNT;
    }
    add_to_spendable(board, seat, income->packed, 0);
}

int fi_take_top(fi_game *game, int seat)
{
    return pile_of(game, seat, FI_ARSENAL)[--board_of(game)->seats[seat].counts[FI_ARSENAL]];
}

static void put_on_top(fi_game *game, int seat, int card)
{
    pile_of(game, seat, FI_ARSENAL)[board_of(game)->seats[seat].counts[FI_ARSENAL]++] = card;
}

fi_pile fi_put_card(fi_game *game, int owner, int card, fi_destination into, int taker)
{
    fi_board *board = board_of(game);
    const fi_pile pile = into <= FI_INTO_YOUR_HAND ? FI_HAND
                         : into == FI_INTO_NOWHERE ? FI_REMOVED
                         : into == FI_INTO_SCRAP && fi_board_card(board, card)->income.total
                             ? FI_SCRAP
                             : FI_ARSENAL;
    if (into == FI_INTO_YOUR_HAND && taker != owner) {
        fi_take_card(game, owner, FI_OWNED, card);
        fi_game_add_card(game, owner = taker, FI_OWNED, card);
    }
    if (into == FI_INTO_TOP)
        put_on_top(game, owner, card);
    else
        fi_game_add_card(game, owner, pile, card);
    if (into == FI_INTO_SHUFFLE)
        fi_dice_shuffle(&game->dice, pile_of(game, owner, pile), board->seats[owner].counts[pile]);
    return pile;
}

/* `slot` is its bit, or 0 for a card that lasts. */
static inline void count_card(fi_seat *seat, const fi_duel_card *card, unsigned slot)
{
    seat->able_slots |= card->able * slot;
    seat->must |= card->must;
    seat->may |= card->may;
}

static inline void count_income(fi_seat *seat, const fi_duel_card *card, int sign)
{
    seat->income += (fi_income)sign * card->yield;
    seat->packed_income += (fi_packed)sign * card->income.packed;
}

static inline void count_unit(fi_seat *seat, const fi_duel_card *card, int slot)
{
    const fi_unit *unit = &seat->units[slot];
    const unsigned barring = FI_GROUNDED | (unsigned)unit->arrived * FI_SLOW;
    count_card(seat, card, 1U << slot);
    seat->idle_lanes |= (unsigned)(unit->attacked | ((unit->powers & barring) != 0)) << slot;
    seat->powers |= unit->powers;
    count_income(seat, card, 1);
}

static void sum_up_abilities(fi_board *board, int seat)
{
    fi_seat *owner = &board->seats[seat];
    owner->must = owner->may = 0;
    for (unsigned slots = fi_slots_with(owner, FI_WITH_FORCED) |
                          fi_slots_with(owner, FI_WITH_OPTIONS) |
                          fi_slots_with(owner, FI_WITH_ACTIONS);
         slots;)
        count_card(owner, fi_board_card(board, owner->units[fi_take_slot(&slots)].card), 0);
    for (int i = 0; i < board->waiting_count; i++)
        if (board->waiting[i].seat == seat && board->waiting[i].progress == FI_LASTS)
            count_card(owner, fi_board_card(board, board->waiting[i].card), 0);
}

void fi_refresh_seat(fi_board *board, int seat)
{
    fi_seat *owner = &board->seats[seat];
    owner->able_slots = owner->income = owner->packed_income = 0;
    owner->powers = owner->idle_lanes = 0;
    game_of(board)->may_act |= bit_of_seat(seat);
    sum_up_abilities(board, seat);
    for (unsigned slots = owner->occupied; slots;) {
        const int slot = fi_take_slot(&slots);
        count_unit(owner, fi_board_card(board, owner->units[slot].card), slot);
    }
    board->has_plain_targets &=
        !(owner->powers & (FI_UNTARGETABLE | FI_ELUSIVE)) && !board->has_losers;
}

fi_unit *fi_game_add_unit(fi_game *game, int place, int card, bool has_arrived)
{
    fi_board *board = board_of(game);
    fi_seat *owner = &board->seats[fi_seat_at(place)];
    fi_unit *unit = unit_at(board, place);
    const fi_duel_card *played = fi_board_card(board, card);
    if (unit->serial)
        board->displaced[(unsigned)board->displaced_count++ % FI_MOST_DISPLACED] = *unit;
    *unit = (fi_unit){card,
                      played->durability,
                      ++board->serials,
                      played->powers,
                      .owner = (short)fi_seat_at(place),
                      .arrived = has_arrived};
    memcpy(unit->figures, played->figures, sizeof unit->figures);
    board->has_marks |= fi_seat_at(place) != board->active;
    board->has_boosts |= played->aura_count != 0;
    owner->occupied |= 1U << fi_slot_at(place);
    count_unit(owner, played, fi_slot_at(place));
    game->may_act |= bit_of_seat(fi_seat_at(place)) * (played->uses != 0);
    board->has_plain_targets &= !(played->powers & (FI_UNTARGETABLE | FI_ELUSIVE));
    await_triggers(game, played);
    return unit;
}

int fi_lift_unit(fi_game *game, int place, fi_destination into, int taker)
{
    fi_board *board = board_of(game);
    fi_seat *holder = &board->seats[fi_seat_at(place)];
    fi_unit *unit = unit_at(board, place);
    const fi_duel_card *card = fi_board_card(board, unit->card);
    holder->occupied &= ~(1U << fi_slot_at(place));
    holder->idle_lanes &= holder->occupied;
    count_income(holder, card, -1);
    if (unit->powers & ~(unsigned)FI_COMMON_POWERS) {
        fi_refresh_seat(board, fi_seat_at(place));
    } else if (card->able) {
        holder->able_slots ^= card->able << fi_slot_at(place);
        sum_up_abilities(board, fi_seat_at(place));
    }
    unit->is_gone = true;
    unit->rests_in =
        (signed char)(!fi_board_card(board, unit->card)->maker
                          ? (int)fi_put_card(game, unit->owner, unit->card, into, taker)
                          : -1);
    return unit->card;
}

void fi_move_unit(fi_board *board, int from, int to)
{
    const fi_unit moved = *unit_at(board, from);
    *unit_at(board, from) = *unit_at(board, to);
    *unit_at(board, to) = moved;
    if (!fi_board_has_unit(board, to)) {
        board->seats[fi_seat_at(from)].occupied ^= 1U << fi_slot_at(from);
        board->seats[fi_seat_at(to)].occupied ^= 1U << fi_slot_at(to);
    }
    board->has_marks = true;
    board->has_changed_hands |= fi_seat_at(from) != fi_seat_at(to);
    fi_refresh_seat(board, fi_seat_at(from));
    if (fi_seat_at(to) != fi_seat_at(from))
        fi_refresh_seat(board, fi_seat_at(to));
}

void fi_drop_waiting(fi_game *game, int index)
{
    fi_board *board = board_of(game);
    const fi_task task = board->waiting[index];
    board->waiting_count--;
    memmove(&board->waiting[index], &board->waiting[index + 1],
            (size_t)(board->waiting_count - index) * sizeof task);
    if (task.holds_card)
        fi_game_add_card(game, task.seat, FI_ARSENAL, task.card);
    fi_refresh_seat(board, task.seat);
}
