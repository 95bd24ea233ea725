#include "play/engine/private.h"

static inline bool is_affordable(const fi_board *board, int seat, int card)
{
    return !fi_board_shortfall(board, board->seats[seat].spendable, board->least_costs[card]);
}

APART static unsigned price_the_rest(const fi_board *board, int seat, const int *cards)
{
    unsigned found = board->has_boosts ? SUMMED_CARDS : 0;
    for (int at = STRIDE; at < board->seats[seat].counts[FI_HAND] && at < SUMMED; at++)
        found |= (unsigned)is_affordable(board, seat, cards[at]) << at;
    return found;
}

void fi_price_hand(fi_game *game, int seat)
{
    const fi_board *board = board_of(game);
    const fi_seat *own = &board->seats[seat];
    const int *cards = pile_of(game, seat, FI_HAND);
    fi_hand_sums *sums = &game->hands[seat];
    uint64_t found = 0;
#pragma GCC unroll 8
    for (int i = STRIDE - 1; i >= 0; i--)
        found += found + is_affordable(board, seat, cards[i]);
    if ((own->counts[FI_HAND] > STRIDE) | board->has_boosts)
        found |= price_the_rest(board, seat, cards);
    sums->open = sums->roles & (found * EACH_ROLE | MORE_CARDS);
    game->may_act |= bit_of_seat(seat);
}

unsigned fi_later_cards(const fi_view *view, fi_hand_role role, int start)
{
    const fi_board *board = view->board;
    unsigned found = 0;
    for (int at = start; at < board->seats[view->seat].counts[FI_HAND] && at < start + SUMMED; at++)
        if (fi_board_card(board, view->hand[at])->roles >> role & 1 &&
            is_first_copy(view->hand, at) &&
            (board->has_boosts || is_affordable(board, view->seat, view->hand[at])))
            found |= 1U << (at - start);
    return found;
}

APART void fi_sum_up_hand(fi_game *game, int seat)
{
    const fi_board *board = board_of(game);
    const int *cards = pile_of(game, seat, FI_HAND), count = board->seats[seat].counts[FI_HAND];
    fi_hand_sums *sums = &game->hands[seat];
    *sums = (fi_hand_sums){.roles = count > SUMMED ? MORE_CARDS : 0};
    for (int at = 0; at < count; at++) {
        sums->triggers |= fi_board_card(board, cards[at])->in_hand;
        if (at < SUMMED && is_first_copy(cards, at))
            sums->roles |= fi_board_card(board, cards[at])->roles << at;
    }
    if (count)
        fi_price_hand(game, seat);
}

static inline unsigned copies_in_stride(const int *cards, int card)
{
    static const unsigned bits[STRIDE] = {1, 2, 4, 8, 16, 32, 64, 128};
    unsigned found = 0;
#pragma GCC unroll 2
    for (int i = 0; i < STRIDE; i++)
        found |= bits[i] & -(unsigned)(cards[i] == card);
    return found;
}

/* A bit for each of `count` cards, at most SUMMED, that is `card`. */
static inline unsigned copies_among(const int *cards, int count, int card)
{
    unsigned found = copies_in_stride(cards, card);
    for (int at = STRIDE; __builtin_expect(at < count, 0); at++)
        found |= (unsigned)(cards[at] == card) << at;
    return found & ((1U << count) - 1);
}

static inline void add_to_hand(fi_game *game, int seat, int card)
{
    fi_board *board = board_of(game);
    const fi_duel_card *added = fi_board_card(board, card);
    int *cards = pile_of(game, seat, FI_HAND);
    const int at = board->seats[seat].counts[FI_HAND]++;
    await_triggers(game, added);
    if (at >= SUMMED) {
        cards[at] = card;
        fi_sum_up_hand(game, seat);
        return;
    }
    const uint64_t roles = (added->roles << at) & -(uint64_t)!copies_among(cards, at, card);
    const bool is_open = is_affordable(board, seat, card) | board->has_boosts;
    cards[at] = card;
    game->may_act |= bit_of_seat(seat) * (added->roles >> FI_ACTS & is_open);
    game->hands[seat].triggers |= added->in_hand;
    game->hands[seat].roles |= roles;
    game->hands[seat].open |= roles & -(uint64_t)is_open;
}

void fi_add_to_hand(fi_game *game, int seat, int card)
{
    add_to_hand(game, seat, card);
}

APART static bool fail_to_draw(fi_game *game, int seat)
{
    fi_board *board = board_of(game);
    if (!board->seats[seat].fate && may_draw(board, seat)) {
        fi_put_out(game, seat, FI_RAN_OUT);
        board->someone_is_losing = true; /* settled with any others who lose at this moment */
    }
    return false;
}

APART static void tell_of_draw(fi_game *game, int seat, int card)
{
    tell(game, FI_NEWS_DREW, base_of(seat), card, 0, NULL);
    if (board_of(game)->phase != FI_SETTING_UP)
        fi_raise(game, FI_ON_DRAWN, seat, -1, (fi_mark){base_of(seat), 0});
}

__attribute__((flatten)) bool fi_draw(fi_game *game, int seat)
{
    fi_seat *own = &board_of(game)->seats[seat];
    if (own->fate || !may_draw(board_of(game), seat) || !own->counts[FI_ARSENAL])
        return fail_to_draw(game, seat);
    const int card = pile_of(game, seat, FI_ARSENAL)[--own->counts[FI_ARSENAL]];
    own->drawn++;
    mark_draw(game, seat, card, game->draw_mark);
    add_to_hand(game, seat, card);
    if (game->listener || game->heard.all & FI_ON_DRAWN)
        tell_of_draw(game, seat, card);
    return true;
}

/* Takes the first of the copies out of each field. The next one inherits its bits. */
static inline uint64_t without_first(uint64_t bits, unsigned copies)
{
    const int at = __builtin_ctz(copies);
    const unsigned others = copies & (copies - 1);
    const uint64_t own = bits >> at & EACH_ROLE, below = (EACH_ROLE << at) - EACH_ROLE;
    bits = (bits ^ own << at) | own * (others & -others);
    return (bits & below) | (bits & ~below) >> 1;
}

APART static bool take_from_large_hand(fi_game *game, int seat, int card)
{
    int *cards = pile_of(game, seat, FI_HAND),
        *count = &board_of(game)->seats[seat].counts[FI_HAND];
    for (int at = 0; at < *count; at++)
        if (cards[at] == card) {
            close_gap(cards, at, --*count);
            fi_sum_up_hand(game, seat);
            return true;
        }
    return false;
}

bool fi_take_from_hand(fi_game *game, int seat, int card)
{
    fi_board *board = board_of(game);
    int *cards = pile_of(game, seat, FI_HAND), count = board->seats[seat].counts[FI_HAND];
    if (count > SUMMED)
        return take_from_large_hand(game, seat, card);
    const unsigned copies = copies_among(cards, count, card);
    if (!copies)
        return false;
    fi_hand_sums *sums = &game->hands[seat];
    board->seats[seat].counts[FI_HAND] = --count;
    close_gap(cards, __builtin_ctz(copies), count);
    sums->roles = without_first(sums->roles, copies);
    sums->open = without_first(sums->open, copies);
    if (fi_board_card(board, card)->in_hand != FI_TO_DEPLOY) {
        fi_awaited triggers = 0;
        for (int i = 0; i < count; i++)
            triggers |= fi_board_card(board, cards[i])->in_hand;
        sums->triggers = triggers;
    }
    return true;
}
