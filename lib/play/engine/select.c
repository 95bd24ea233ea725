/* What a selector takes in. */
#include "play/engine/private.h"

int fi_quantity_of(const fi_duel_card *card, const fi_unit *unit, fi_quantity what)
{
    const int full = unit ? unit->figures[FI_ITS_FULL_DURABILITY] : card->durability;
    const int left = !unit ? full : unit->durability > 0 ? unit->durability : 0;
    switch (what) {
    case FI_ITS_DURABILITY: return left;
    case FI_ITS_DAMAGE: return full > left ? full - left : 0;
    case FI_ITS_COST: return card->cost.total;
    case FI_ITS_INCOME: return card->income.total;
    case FI_IT_IS_A_TOKEN: return card->maker != NULL;
    case FI_IT_HAS_ARRIVED: return unit && unit->arrived;
    case FI_IT_HAS_ATTACKED: return unit && unit->attacked;
    case FI_IT_IS_PRESENT: return unit && !unit->is_gone;
    default:
        return (unit ? unit->figures[what] : card->figures[what]) +
               (what == FI_ITS_REGENERATE && card->powers & FI_REGENERATES);
    }
}

bool fi_selects_card(const fi_selector *selector, const fi_duel_card *card, const fi_unit *unit)
{
    if (selector->kinds && !(selector->kinds & card->kind))
        return false;
    for (const fi_bound *bound = selector->bounds; bound < selector->bounds + selector->bound_count;
         bound++) {
        const int quantity = fi_quantity_of(card, unit, bound->what);
        if (quantity < bound->least || quantity > bound->most)
            return false;
    }
    const unsigned powers = unit ? unit->powers : card->powers;
    return !(selector->lacks & powers) && !(selector->has & ~powers) &&
           (selector->faction <= 0 || selector->faction == card->facts->faction + 1) &&
           -selector->faction != card->facts->faction + 1;
}

/* Where it is, or where it stood: a card that has left the grid still acts from there. */
static int last_place(const fi_board *board, fi_mark mark)
{
    const int now = fi_board_find(board, mark);
    return now == FI_NOWHERE ? mark.place : now;
}

APART static int seat_of(const fi_board *board, const fi_selector *selector, const fi_task *task)
{
    const fi_mark mark = fi_picked(board, selector->whose_of, task);
    const fi_unit *unit = selector->whose == FI_OWNERS ? fi_board_recall(board, mark) : NULL;
    return unit ? unit->owner : mark.place == FI_NOWHERE ? -1 : fi_seat_at(last_place(board, mark));
}

static inline bool is_whose(const fi_board *board, const fi_selector *selector, const fi_task *task,
                            int seat)
{
    switch (selector->whose) {
    case FI_THEIRS: return task->answers >= 0 && seat == board->tasks[task->answers].actor;
    case FI_ACTIVES: return seat == board->active;
    case FI_OWNERS:
    case FI_HOLDERS: return seat == seat_of(board, selector, task);
    default: return is_plainly_whose(board, selector->whose, task->seat, seat);
    }
}

bool fi_is_whose(const fi_board *board, const fi_selector *selector, const fi_task *task, int seat)
{
    return is_whose(board, selector, task, seat);
}

/* The slots of `seat` in the lane of a ship's place, with the base behind them. */
static unsigned column(int place, int seat)
{
    const unsigned lane = 1U << fi_slot_at(place) % FI_MOST_LANES;
    return fi_seat_at(place) == seat ? lane | lane << FI_BACK_ROW | 1U << FI_SLOT_BASE : 0;
}

static unsigned bit_of(int place, int seat)
{
    return place != FI_NOWHERE && fi_seat_at(place) == seat ? 1U << fi_slot_at(place) : 0;
}

unsigned fi_slots_where(const fi_board *board, const fi_selector *selector, const fi_task *task,
                        int seat)
{
    const fi_where where = selector->where;
    unsigned slots = where == FI_ANYWHERE ? ~0U : 0;
    for (int lane = 0; where == FI_FACING && lane < board->rules.lanes; lane++)
        slots |= column(fi_board_opposite(board, task->seat, lane), seat);
    if (where == FI_ANYWHERE || where == FI_FACING)
        return slots;
    const int place = last_place(board, fi_picked(board, selector->where_of, task));
    if (place == FI_NOWHERE || fi_slot_at(place) >= FI_SLOT_BASE)
        return 0;
    const unsigned own = bit_of(place, seat),
                   row = (unsigned)FI_FRONT_SLOTS << (fi_slot_at(place) & FI_BACK_ROW);
    if (where >= FI_BESIDE_IT)
        return where == FI_BESIDE_IT ? (own << 1 | own >> 1) & row : own;
    const int opposite = fi_board_opposite(board, fi_seat_at(place), fi_slot_at(place));
    return (where == FI_OPPOSITE ? 0 : column(place, seat)) |
           (where == FI_IN_LANE ? 0 : column(opposite, seat));
}

static unsigned with_fitting_cards(const fi_board *board, const fi_selector *selector,
                                   const fi_task *task, int seat, unsigned slots)
{
    const int first = selector->weaker ? fi_board_find(board, task->targets[0]) : FI_NOWHERE;
    const int limit =
        fi_board_has_unit(board, first) ? fi_board_card_at(board, first)->durability : 0;
    for (unsigned units = slots & board->seats[seat].occupied; units;) {
        const int slot = fi_take_slot(&units);
        const fi_unit *unit = &board->seats[seat].units[slot];
        const fi_duel_card *card = fi_board_card(board, unit->card);
        if (!fi_selects_card(selector, card, unit) ||
            (selector->weaker && card->durability >= limit))
            slots &= ~(1U << slot);
    }
    return slots;
}

static unsigned matching(const fi_board *board, const fi_selector *selector, const fi_task *task,
                         int seat)
{
    if (!is_whose(board, selector, task, seat))
        return 0;
    unsigned slots = slots_of_kind(board, selector, seat);
    if (selector->where)
        slots &= fi_slots_where(board, selector, task, seat);
    if (selector->other)
        slots &= ~bit_of(fi_board_find(board, task->source), seat);
    return selector->looks_at_card ? with_fitting_cards(board, selector, task, seat, slots) : slots;
}

int fi_aimed_place(const fi_board *board, const fi_selector *aimed_at, const fi_task *task)
{
    const fi_task *trigger = &board->tasks[task->answers];
    for (int i = 0; i < FI_MOST_TARGETS; i++) {
        const int place = fi_board_find(board, trigger->targets[i]);
        if (place != FI_NOWHERE && (i == 0 || trigger->kind != FI_TASK_ATTACK) &&
            (aimed_at->pick == FI_PICK_SELF
                 ? place == fi_board_find(board, task->source)
                 : matching(board, aimed_at, task, fi_seat_at(place)) >> fi_slot_at(place) & 1))
            return place;
    }
    return FI_NOWHERE;
}

fi_mark fi_picked(const fi_board *board, fi_pick pick, const fi_task *task)
{
    const fi_mark nothing = {FI_NOWHERE, 0};
    switch (pick) {
    case FI_PICK_FIRST:
    case FI_PICK_SECOND: return task->targets[pick - FI_PICK_FIRST];
    case FI_PICK_EACH:
    case FI_PICK_SELF: return task->source;
    case FI_PICK_CURRENT: return fi_board_mark(board, task->current);
    case FI_PICK_MADE: return task->made;
    default: break;
    }
    if (task->answers < 0 || pick == FI_PICK_TAKEN)
        return nothing;
    const fi_task *trigger = &board->tasks[task->answers];
    if (pick == FI_PICK_SUBJECT)
        return trigger->source;
    const fi_mark first = trigger->targets[0];
    if (pick == FI_PICK_CAUSE)
        return first.serial && fi_slot_at(first.place) < FI_BACK_ROW ? first : nothing;
    const int aimed = fi_aimed_place(board, &fi_task_ability(board, task)->aimed_at, task);
    return aimed != FI_NOWHERE                         ? fi_board_mark(board, aimed)
           : fi_board_find(board, first) == FI_NOWHERE ? first
                                                       : nothing;
}

int fi_picked_place(const fi_board *board, fi_pick pick, const fi_task *task)
{
    if (pick <= FI_PICK_SECOND)
        return fi_board_find(board, task->targets[pick - FI_PICK_FIRST]);
    const fi_mark mark = fi_picked(board, pick, task);
    /* A card on its way to a slot is not the one that stands there. */
    return mark.serial || fi_slot_at(mark.place) == FI_SLOT_BASE ? fi_board_find(board, mark)
                                                                 : FI_NOWHERE;
}

unsigned fi_select(const fi_board *board, const fi_selector *selector, const fi_task *task,
                   int seat)
{
    if (selector->pick != FI_PICK_EACH)
        return bit_of(fi_picked_place(board, selector->pick, task), seat);
    const unsigned slots = matching(board, selector, task, seat);
    /* A shared base counts once, at the first of its seats that fits. */
    if (board->rules.teams && selector->kinds & FI_BASE)
        for (int ally = board->seats[seat].side; ally < seat; ally += board->rules.teams)
            if (matching(board, selector, task, ally) >> FI_SLOT_BASE)
                return slots & ~(1U << FI_SLOT_BASE);
    return slots;
}

int fi_select_one(const fi_board *board, const fi_selector *selector, const fi_task *task)
{
    if (selector->pick != FI_PICK_EACH)
        return fi_picked_place(board, selector->pick, task);
    for (int seat = 0; seat < board->rules.seat_count; seat++) {
        unsigned slots = fi_select(board, selector, task, seat);
        if (slots)
            return fi_place(seat, fi_take_slot(&slots));
    }
    return FI_NOWHERE;
}

/* Negative if the selector is after the least. */
static int standing_at(const fi_board *board, const fi_selector *selector, int place)
{
    const int sign = selector->extreme < 0 ? -1 : 1;
    return sign * fi_quantity_of(fi_board_card_at(board, place), fi_board_unit(board, place),
                                 (fi_quantity)(sign * selector->extreme - 1));
}

static unsigned only_extremes(const fi_board *board, const fi_selector *selector,
                              const fi_task *task, int seat, unsigned slots)
{
    int best = INT_MIN;
    for (int other = 0; other < board->rules.seat_count; other++)
        for (unsigned rivals = matching(board, selector, task, other); rivals;) {
            const int standing =
                standing_at(board, selector, fi_place(other, fi_take_slot(&rivals)));
            best = standing > best ? standing : best;
        }
    for (unsigned units = slots; units;) {
        const int slot = fi_take_slot(&units);
        slots &= ~((unsigned)(standing_at(board, selector, fi_place(seat, slot)) < best) << slot);
    }
    return slots;
}

unsigned fi_select_targets(const fi_board *board, const fi_task *task, int index, int seat)
{
    const fi_seat *owner = &board->seats[seat];
    const fi_selector *selector = &fi_task_ability(board, task)->targets[index];
    unsigned slots = matching(board, selector, task, seat);
    if (index && !selector->may_repeat)
        slots &= ~bit_of(fi_board_find(board, task->targets[0]), seat);
    if (selector->extreme)
        slots = only_extremes(board, selector, task, seat, slots);
    if (!(owner->powers & (FI_UNTARGETABLE | FI_ELUSIVE)) || task->trigger == FI_ON_EFFECT)
        return slots;
    const unsigned barring =
        FI_UNTARGETABLE | (fi_board_allies(board, seat, task->seat) ? 0 : FI_ELUSIVE);
    for (unsigned units = slots & owner->occupied; units;) {
        const int slot = fi_take_slot(&units);
        if (owner->units[slot].powers & barring)
            slots &= ~(1U << slot);
    }
    return slots;
}

bool fi_needs_second_target(const fi_board *board, const fi_task *task)
{
    const fi_ability *ability = fi_task_ability(board, task);
    const int first = fi_board_find(board, task->targets[0]);
    const int cost =
        fi_board_has_unit(board, first) ? fi_board_card_at(board, first)->cost.total : 0;
    return ability->target_count > 1 && cost >= ability->targets[1].if_first_costs;
}
