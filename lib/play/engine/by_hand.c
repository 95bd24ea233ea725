/* Changes that people make to the board, for a card whose text the engine does not play. */
#include "base/core/language.h"
#include "play/engine/private.h"

static bool is_back(int place)
{
    return fi_slot_at(place) >= FI_BACK_ROW;
}

/* -1 if there is none. */
static int card_to_put(const fi_game *game, int seat, const fi_by_hand *change)
{
    const fi_board *board = fi_game_board(game);
    if (change->place != FI_NOWHERE)
        return fi_board_has_unit(board, change->place) ? fi_board_unit(board, change->place)->card
                                                       : -1;
    const int *cards = fi_game_pile(game, seat, change->pile);
    for (int i = board->seats[seat].counts[change->pile]; i--;)
        if (cards[i] == change->card || (change->card < 0 && change->pile == FI_ARSENAL))
            return cards[i];
    return -1;
}

static const char *check_adjustment(const fi_board *board, const fi_by_hand *change)
{
    const bool is_base = fi_slot_at(change->place) == FI_SLOT_BASE;
    if (change->place == FI_NOWHERE || (!is_base && !fi_board_has_unit(board, change->place)))
        return N_("there is no card there");
    if (!change->amount && !change->weapons)
        return N_("that would change nothing");
    if (change->weapons && is_back(change->place))
        return N_("only a ship has weapons");
    if (change->resource >= 0)
        return board->seats[fi_seat_at(change->place)].held[change->resource] + change->amount < 0
                   ? N_("there is not that much to take")
                   : NULL;
    return is_base && fi_board_base(board, fi_seat_at(change->place)) + change->amount >
                          board->rules.full_base
               ? N_("a base never has more durability than it began with")
               : NULL;
}

const char *fi_game_check_by_hand(const fi_game *game, int seat, const fi_by_hand *change)
{
    const fi_board *board = fi_game_board(game);
    const int place = change->to == FI_NOWHERE ? change->place : change->to;
    if (fi_board_is_over(board) || board->seats[seat].fate ||
        (place != FI_NOWHERE && board->seats[fi_seat_at(place)].fate))
        return N_("that seat is no longer playing");
    if (board->depth || board->phase == FI_SETTING_UP)
        return N_("something is under way, so answer that first");
    if (board->boost_count > FI_MOST_BOOSTS - 2 && (change->weapons || change->amount > 0))
        return N_("the board has as many changes as it can keep");
    if (change->verb == FI_HAND_ADJUSTS)
        return check_adjustment(board, change);
    if ((change->verb == FI_HAND_MAKES || change->to != FI_NOWHERE) &&
        (change->to == FI_NOWHERE || fi_slot_at(change->to) >= FI_SLOT_BASE ||
         fi_board_has_unit(board, change->to)))
        return N_("that takes an empty slot");
    if (change->verb == FI_HAND_MAKES)
        return change->amount < 1 || change->weapons < 0 ? N_("a token needs a durability")
               : change->weapons && is_back(change->to)  ? N_("only a ship has weapons")
                                                         : NULL;
    const int card = card_to_put(game, seat, change);
    if (card < 0)
        return N_("there is no such card there");
    /* Whether it fits would tell what it is. */
    if (change->to != FI_NOWHERE && change->place == FI_NOWHERE && change->card < 0)
        return N_("take the card into the hand first");
    return change->to != FI_NOWHERE && fi_board_card(board, card)->kind !=
                                           (is_back(change->to) ? FI_STRUCTURE : FI_SHIP)
               ? N_("ships go in the front row, and structures in the back row")
               : NULL;
}

static void boost(fi_game *game, int place, fi_quantity figure, int amount)
{
    fi_board *board = board_of(game);
    if (amount)
        fi_board_add_boost(board,
                           (fi_boost){fi_board_unit(board, place)->serial, amount,
                                      .figure = (unsigned char)figure, .lasts = FI_FOR_GOOD});
    fi_refresh_figures(game);
}

/* No plating or immunity applies: whoever does it has reckoned with those. */
static void adjust(fi_game *game, int seat, const fi_by_hand *change)
{
    fi_board *board = board_of(game);
    const int place = change->place, amount = change->amount;
    fi_seat *holder = &board->seats[fi_seat_at(place)];
    if (change->resource >= 0) {
        const int held = holder->held[change->resource] + amount;
        holder->held[change->resource] = held < FI_MOST_AMOUNT ? held : FI_MOST_AMOUNT;
        fi_refresh_spendable(board, fi_seat_at(place));
        return;
    }
    fi_unit *unit = fi_slot_at(place) == FI_SLOT_BASE ? NULL : unit_at(board, place);
    int *durability = unit ? &unit->durability : &board->seats[holder->side].base;
    const int wanted =
        *durability + amount < FI_MOST_AMOUNT ? *durability + amount : FI_MOST_AMOUNT;
    if (unit)
        boost(game, place, FI_ITS_WEAPONS, change->weapons);
    if (unit && wanted > fi_board_ceiling(board, place))
        boost(game, place, FI_ITS_FULL_DURABILITY, wanted - unit->figures[FI_ITS_FULL_DURABILITY]);
    *durability = wanted;
    if (amount)
        tell(game, amount < 0 ? FI_NEWS_LOSS : FI_NEWS_REPAIR, place, unit ? unit->card : -1,
             amount < 0 ? -amount : amount, NULL);
    board->someone_is_losing |= !unit && wanted <= 0;
    if (unit && wanted <= 0)
        fi_destroy(game, place, &(fi_cause){{base_of(seat), 0}, 0, FI_BY_EFFECT, false});
}

static void put(fi_game *game, int seat, int card, const fi_by_hand *change)
{
    if (change->place != FI_NOWHERE) {
        if (change->to == FI_NOWHERE)
            fi_lift_unit(game, change->place, change->into, seat);
        else
            fi_move_unit(board_of(game), change->place, change->to);
        return;
    }
    if (change->card < 0)
        fi_take_top(game, seat);
    else
        fi_take_card(game, seat, change->pile, card);
    await_triggers(game, fi_board_card(board_of(game), card));
    if (change->to == FI_NOWHERE)
        fi_put_card(game, seat, card, change->into, seat);
    else
        fi_game_add_unit(game, change->to, card, true)->owner = (short)seat;
}

static bool stays_hidden(const fi_by_hand *change)
{
    return change->place == FI_NOWHERE && change->pile >= FI_HAND && change->to == FI_NOWHERE &&
           change->into != FI_INTO_NOWHERE && change->into != FI_INTO_SCRAP;
}

void fi_game_do_by_hand(fi_game *game, int seat, const fi_by_hand *change)
{
    fi_board *board = board_of(game);
    const fi_duel_cards *cards = board->rules.cards;
    const int card = change->verb == FI_HAND_MAKES
                         ? cards->count + cards->token_count - 2 + is_back(change->to)
                     : change->verb == FI_HAND_PUTS ? card_to_put(game, seat, change)
                                                    : -1;
    if (game->listener)
        game->listener->hear(game->listener, board,
                             &(fi_news){FI_NEWS_BY_HAND, base_of(seat),
                                        stays_hidden(change) ? -1 : card, .by_hand = change});
    if (change->verb == FI_HAND_ADJUSTS) {
        adjust(game, seat, change);
    } else if (change->verb == FI_HAND_PUTS) {
        put(game, seat, card, change);
    } else {
        fi_game_add_unit(game, change->to, card, true);
        boost(game, change->to, FI_ITS_WEAPONS, change->weapons);
        boost(game, change->to, FI_ITS_FULL_DURABILITY, change->amount - 1);
    }
    board->has_marks = true;
    fi_open_window(board, 0);
    fi_game_advance(game);
}
