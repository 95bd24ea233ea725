#include "play/bots/survey.h"

enum { LOW_BASE = 12, LOW_ARSENAL = 6, SHORT_ARSENAL = 20, LATE_ROUND = 30, FULL_HAND = 16 };

const fi_net_row fi_fitted_rows[FI_NET_ROWS] = {
#include "play/bots/fitted.inc"
};

static void count_open_lanes(const fi_board *board, int seat, int blows[2])
{
    const fi_seat *own = &board->seats[seat];
    blows[0] = blows[1] = 0;
    for (int lane = 0; lane < board->rules.lanes; lane++) {
        const int opposite = fi_board_opposite(board, seat, lane);
        const unsigned column = 1 | 1 << FI_BACK_ROW, ours = own->occupied >> lane & column,
                       theirs =
                           board->seats[fi_seat_at(opposite)].occupied >> fi_slot_at(opposite) &
                           column;
        blows[0] += fi_unit_weapons(&own->units[lane]) & -(int)(ours & !theirs);
        blows[1] += fi_unit_weapons(fi_board_unit(board, opposite)) & -(int)(theirs & !ours);
    }
}

fi_part fi_survey_table(const fi_bot_room *bots, const fi_view *view, fi_moment moment,
                        int blows[2])
{
    const fi_board *board = view->board;
    const int other = fi_foe_of(board, view->seat);
    const fi_seat *own = &board->seats[view->seat], *foe = &board->seats[other];
    const int base = fi_board_base(board, view->seat), foes_base = fi_board_base(board, other);
    count_open_lanes(board, view->seat, blows);
    const int amounts[FI_OF_TABLE - FI_OF_ALARMS] = {
        1,
        base,
        foes_base,
        fi_capped(fi_above(LOW_BASE + blows[1], base), 2 * LOW_BASE),
        fi_capped(fi_above(LOW_BASE + blows[0], foes_base), 2 * LOW_BASE),
        fi_capped(own->counts[FI_HAND], FULL_HAND),
        fi_capped(foe->counts[FI_HAND], FULL_HAND),
        fi_above(SHORT_ARSENAL, own->counts[FI_ARSENAL]),
        fi_above(SHORT_ARSENAL, foe->counts[FI_ARSENAL]),
        fi_capped(own->counts[FI_SCRAP], FULL_HAND),
        fi_income_total(own),
        fi_income_total(foe),
        fi_count_lanes(own->occupied & FI_FRONT_SLOTS),
        fi_count_lanes(foe->occupied & FI_FRONT_SLOTS),
        fi_count_lanes(own->occupied >> FI_BACK_ROW),
        fi_count_lanes(foe->occupied >> FI_BACK_ROW),
        (int)fi_packed_total(&board->rules.cards->layout, own->spendable),
        fi_capped(board->round, LATE_ROUND),
        moment == FI_IN_ANSWER ? board->active == view->seat : board->choice != FI_UNDECIDED_YET,
    };
    const int alarms[FI_OF_ALARMS] = {blows[1] >= base, blows[0] >= foes_base,
                                      fi_above(LOW_ARSENAL, own->counts[FI_ARSENAL]),
                                      own->left != own->right};
    const int first = FI_ROWS_TABLE + (int)moment * FI_OF_TABLE;
    fi_part part = fi_net_add(bots->net, (fi_part){0}, first, amounts, FI_COUNT(amounts));
    if (alarms[0] | alarms[1] | alarms[2] | alarms[3])
        part = fi_net_add(bots->net, part, first + (int)FI_COUNT(amounts), alarms, FI_OF_ALARMS);
    return part;
}

void fi_survey_slot(const fi_bot_room *bots, const fi_board *board, int place, bool as_it_is,
                    fi_slot_survey *survey)
{
    const int opposite = fi_board_opposite(board, fi_seat_at(place), fi_slot_at(place));
    const bool is_back = fi_slot_at(place) >= FI_BACK_ROW;
    const fi_fighter ship = fi_fighter_at(board, opposite),
                     wall = fi_fighter_at(board, opposite + FI_BACK_ROW),
                     partner = fi_fighter_at(board, place ^ FI_BACK_ROW);
    const int amounts[FI_OF_SLOT - FI_OF_OCCUPANT] = {
        ship.weapons,
        ship.durability,
        is_back ? partner.durability ? 0 : ship.weapons : wall.durability,
        ship.durability ? bots->cards[fi_board_unit(board, opposite)->card].standing : 0,
        partner.durability,
    };
    const int first = FI_ROWS_SLOT + (2 * as_it_is + is_back) * FI_OF_SLOT;
    fi_part part = fi_net_add(bots->net, (fi_part){0}, first, amounts, FI_COUNT(amounts));
    if (fi_board_has_unit(board, place)) {
        const fi_unit *unit = fi_board_unit(board, place);
        const int there[FI_OF_OCCUPANT] = {1, unit->durability,
                                           fi_board_card(board, unit->card)->income.total,
                                           bots->cards[unit->card].standing};
        part = fi_net_add(bots->net, part, first + (int)FI_COUNT(amounts), there, FI_OF_OCCUPANT);
    }
    survey->part = part;
    survey->attacker = is_back && partner.durability ? (fi_fighter){0} : ship;
    survey->target = ship.durability ? ship : wall;
}

void fi_survey_card(fi_bot_room *bots, const fi_board *board, int card)
{
    const fi_features features = fi_features_of(board->rules.cards, fi_board_card(board, card));
    fi_part *parts[] = {&bots->card_parts[card].to_play, &bots->card_parts[card].to_own};
    for (int i = 0; i < 2; i++)
        *parts[i] = fi_net_add(bots->net, (fi_part){0}, FI_ROWS_CARD + i * FI_FEATURES,
                               features.amounts, FI_FEATURES);
    bots->is_surveyed[card] = true;
}
