/* Questions about the grid. */
#include "play/engine/board.h"

static int find_among(const fi_board *board, int seat, unsigned slots, int serial)
{
    while (slots) {
        const int slot = fi_take_slot(&slots);
        if (board->seats[seat].units[slot].serial == serial)
            return fi_place(seat, slot);
    }
    return FI_NOWHERE;
}

/* An empty slot still has the unit that was last in it. */
static int find_slot(const fi_board *board, fi_mark mark)
{
    const unsigned all = (1U << FI_SLOT_BASE) - 1;
    if (fi_board_unit(board, mark.place)->serial == mark.serial)
        return mark.place;
    int place = find_among(board, fi_seat_at(mark.place), all, mark.serial);
    for (int seat = 0;
         place == FI_NOWHERE && board->has_changed_hands && seat < board->rules.seat_count; seat++)
        place = find_among(board, seat, all, mark.serial);
    return place;
}

int fi_board_follow(const fi_board *board, fi_mark mark)
{
    const int place = find_slot(board, mark);
    return fi_board_has_unit(board, place) ? place : FI_NOWHERE;
}

const fi_unit *fi_board_recall(const fi_board *board, fi_mark mark)
{
    const int place = mark.serial ? find_slot(board, mark) : FI_NOWHERE;
    if (place != FI_NOWHERE)
        return fi_board_unit(board, place);
    for (int i = 0; mark.serial && i < board->displaced_count && i < FI_MOST_DISPLACED; i++)
        if (board->displaced[i].serial == mark.serial)
            return &board->displaced[i];
    return NULL;
}

bool fi_board_allows_attacks(const fi_board *board)
{
    if (board->round > 1)
        return true;
    for (int seat = fi_board_seat_after(board, board->active, 1); seat != board->first;
         seat = fi_board_seat_after(board, seat, 1))
        if (!board->seats[seat].fate)
            return false;
    return true;
}

int fi_board_loss_by_powers(const fi_board *board, int place, int amount, int plated,
                            const fi_cause *cause)
{
    const unsigned powers = fi_board_unit(board, place)->powers;
    if (powers & FI_IMMUNE || (powers & FI_WEAPONS_ONLY && cause->means != FI_BY_WEAPONS) ||
        (powers & FI_OVERGROWN && cause->powers & FI_BLOSSOMING))
        return 0;
    if (cause->powers & FI_UNPREVENTABLE)
        return amount;
    if (fi_slot_at(place) >= FI_BACK_ROW && fi_board_has_unit(board, place - FI_BACK_ROW) &&
        fi_board_unit(board, place - FI_BACK_ROW)->powers & FI_SHIELDS)
        return 0;
    return plated;
}
