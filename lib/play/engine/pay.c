/* Prices, and spending and recycling to meet them. */
#include "play/engine/private.h"

#include <string.h>

int fi_board_lack(const fi_board *board, const int *held, const fi_price *price)
{
    const fi_duel_cards *cards = board->rules.cards;
    int needs[FI_RESOURCE_KINDS];
    long units[FI_RESOURCE_KINDS];
    for (int kind = 0; kind < FI_RESOURCE_KINDS; kind++) {
        needs[kind] = kind == cards->wild ? 0 : price->units[kind];
        units[kind] = held[kind];
    }
    const fi_cost cost = {needs, cards->kinds, cards->wild, price->total, price->takes_credits};
    return (int)fi_cost_lack(&cost, units);
}

void fi_gain(fi_board *board, int seat, const fi_price *gain, int times)
{
    int *held = board->seats[seat].held;
    if (board->seats[seat].own_powers & FI_NO_GAIN)
        return;
    for (int kind = 0; kind < FI_RESOURCE_KINDS; kind++)
        held[kind] = held[kind] + gain->units[kind] * times < FI_MOST_AMOUNT
                         ? held[kind] + gain->units[kind] * times
                         : FI_MOST_AMOUNT;
    if (times == 1 && gain->takes_credits)
        add_to_spendable(board, seat, gain->packed, gain->packed);
    else
        fi_refresh_spendable(board, seat);
}

int fi_lose_resources(fi_board *board, int seat)
{
    int lost = 0;
    for (int kind = 0; kind < FI_RESOURCE_KINDS; kind++) {
        lost += board->seats[seat].held[kind];
        board->seats[seat].held[kind] = 0;
    }
    fi_refresh_spendable(board, seat);
    return lost;
}

void fi_recycle(fi_game *game, int seat, int card, bool is_in_chain)
{
    fi_board *board = board_of(game);
    const fi_price *income = &fi_board_card(board, card)->income;
    fi_recycle_card(game, seat, card);
    tell(game, FI_NEWS_RECYCLED, base_of(seat), card, 0, NULL);
    fi_task *trigger = fi_raise(game, FI_ON_RECYCLED, seat, card, (fi_mark){base_of(seat), 0});
    if (trigger) {
        trigger->is_in_chain = is_in_chain;
        trigger->count = income->total;
    }
}

/* What an income could do for the hand. Credits do least, since little takes them. */
static int use_of_income(fi_game *game, int seat, const fi_price *income)
{
    const fi_board *board = board_of(game);
    int use = 0;
    for (int kind = 0; kind < board->rules.cards->kinds; kind++) {
        if (!income->units[kind] || kind == board->rules.cards->wild)
            continue;
        use++;
        for (int i = 0; i < board->seats[seat].counts[FI_HAND]; i++)
            use += fi_board_card(board, pile_of(game, seat, FI_HAND)[i])->cost.units[kind] != 0;
    }
    return board->rules.is_of_1_1 ? 0 : use;
}

/* The card that brings the price nearest; of those the one that wastes least, and is missed least.
 */
APART static int best_to_recycle(fi_game *game, int seat, const fi_price *price)
{
    const fi_board *board = board_of(game);
    const fi_seat *owner = &board->seats[seat];
    const int *scrap = fi_board_pile(board, seat, FI_SCRAP);
    int best = scrap[0], best_rank = INT_MAX;
    for (int i = 0; i < owner->counts[FI_SCRAP] && owner->counts[FI_SCRAP] > 1; i++) {
        const fi_price *income = &fi_board_card(board, scrap[i])->income,
                       *rival = &fi_board_card(board, best)->income;
        int held[FI_RESOURCE_KINDS];
        for (int kind = 0; kind < FI_RESOURCE_KINDS; kind++)
            held[kind] = owner->held[kind] + income->units[kind];
        const int rank = fi_board_lack(board, held, price) * (FI_MOST_UNITS + 1) + income->total;
        if (rank < best_rank ||
            (rank == best_rank && income->packed != rival->packed &&
             use_of_income(game, seat, income) < use_of_income(game, seat, rival))) {
            best = scrap[i];
            best_rank = rank;
        }
    }
    return best;
}

/* Credits go first, since little else takes them; then what the hand has least use for. */
APART static int resource_to_spend(fi_game *game, int seat, const fi_price *price,
                                   unsigned pay_first)
{
    const fi_board *board = board_of(game);
    const fi_seat *owner = &board->seats[seat];
    const int wild = board->rules.cards->wild, *hand = pile_of(game, seat, FI_HAND);
    unsigned kinds = 0;
#pragma GCC unroll 6
    for (int kind = 0; kind < FI_RESOURCE_KINDS; kind++)
        kinds |= (unsigned)(owner->held[kind] != 0) << kind;
    kinds &= ~((unsigned)!price->takes_credits << wild);
    if (!(kinds & (kinds - 1)))
        return kinds ? fi_take_slot(&kinds) : 0;
    int best = 0, best_rank = INT_MIN;
    while (kinds) {
        const int kind = fi_take_slot(&kinds);
        int rank = kind == wild ? INT_MAX - 1 : owner->held[kind];
        for (int i = 0; i < owner->counts[FI_HAND] && kind != wild; i++) {
            const fi_price *cost = &fi_board_card(board, hand[i])->cost;
            rank -= cost->units[kind] <= owner->held[kind] ? cost->units[kind] : 0;
        }
        rank = pay_first >> kind & 1 ? INT_MAX : rank;
        if (rank > best_rank) {
            best = kind;
            best_rank = rank;
        }
    }
    return best;
}

void fi_pay(fi_game *game, fi_task *task, int seat, const fi_price *price, unsigned pay_first)
{
    fi_board *board = board_of(game);
    fi_seat *owner = &board->seats[seat];
    const int wild = board->rules.cards->wild;
    if (!price->total)
        return;
    while (owner->counts[FI_SCRAP] && fi_board_must_recycle(board, seat, price))
        fi_recycle(game, seat, best_to_recycle(game, seat, price), true);
    unsigned char spent[FI_RESOURCE_KINDS];
    const fi_duel_cards *cards = board->rules.cards;
    const int any = wild < 0 ? 0 : price->units[wild];
    fi_packed packed = price->named;
    memcpy(spent, price->units, sizeof spent);
#pragma GCC unroll 6
    for (int kind = 0; kind < FI_RESOURCE_KINDS; kind++)
        owner->held[kind] -= price->units[kind];
    if (any) {
        owner->held[wild] += any;
        spent[wild] = 0;
    }
    for (int left = any; left; left--) {
        const int kind = resource_to_spend(game, seat, price, pay_first);
        owner->held[kind]--;
        spent[kind]++;
        packed += cards->unit[kind];
    }
    add_to_spendable(board, seat, -packed, -packed);
    if (task && seat == task->seat)
        memcpy(task->units, spent, sizeof spent);
    fi_task *trigger = fi_raise(game, FI_ON_SPENT, seat, -1, (fi_mark){base_of(seat), 0});
    if (trigger) {
        trigger->is_in_chain = true;
        trigger->count = price->total;
        memcpy(trigger->units, spent, sizeof spent);
    }
}

bool fi_match_price(fi_game *game, fi_task *task, const fi_step *step)
{
    const fi_board *board = board_of(game);
    const fi_seat *own = &board->seats[task->seat];
    int stand_in = -1;
    fi_price price = {.takes_credits = true};
    for (int kind = 0; kind < FI_RESOURCE_KINDS; kind++)
        stand_in = step->resources.units[kind] ? kind : stand_in;
    for (int kind = 0; kind < FI_RESOURCE_KINDS && task->answers >= 0; kind++) {
        const int asked = board->tasks[task->answers].units[kind],
                  had = own->held[kind] + own->in_scrap[kind];
        const int lacking = stand_in >= 0 && asked > had ? asked - had : 0;
        price.units[kind] += (unsigned char)(asked - lacking);
        price.units[lacking ? stand_in : kind] += (unsigned char)lacking;
    }
    fi_price_pack(board->rules.cards, &price);
    if (!fi_board_affords(board, task->seat, &price) ||
        (stand_in >= 0 && price.units[stand_in] > own->held[stand_in] + own->in_scrap[stand_in]))
        return false;
    fi_pay(game, task, task->seat, &price, 0);
    return true;
}
