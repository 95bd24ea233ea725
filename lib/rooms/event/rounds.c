/* How many rounds an event has, and of what kind. */
#include "base/core/language.h"
#include "rooms/event/private.h"

static int usual_swiss_rounds(size_t players)
{
    static const struct {
        size_t players;
        int rounds;
    } steps[] = {{8, 3}, {32, 5}, {64, 6}, {128, 7}, {226, 8}, {409, 9}, {FI_MOST_PLAYERS, 10}};
    size_t step = 0;
    while (players > steps[step].players)
        step++;
    const int most = fi_round_robin_length(players);
    return steps[step].rounds < most ? steps[step].rounds : most;
}

/* At larger tables: until one player alone could have won every game, and one more. */
int fi_event_usual_rounds(const fi_event *event, size_t players)
{
    enum { FEWEST = 3 };
    if (event->settings.table_size == 2)
        return usual_swiss_rounds(players);
    int rounds = 1;
    for (size_t beaten = 1; beaten < players; beaten *= (size_t)event->settings.table_size)
        rounds++;
    return rounds > FEWEST ? rounds : FEWEST;
}

static int round_robin_rounds(const fi_event *event)
{
    if (!event->round_count)
        return fi_round_robin_length(fi_event_active(event));
    const int planned = fi_round_robin_length(2 * event->rounds[0].count);
    if (event->round_count == FI_MOST_MAIN_ROUNDS || !fi_round_robin_is_open(event))
        return event->round_count;
    return planned > event->round_count ? planned : event->round_count + 1;
}

int fi_event_main_rounds(const fi_event *event)
{
    const int played = fi_bracket_start(event);
    if (event->style >= FI_KNOCKOUT || played < event->round_count)
        return played;
    const int planned = event->settings.rounds           ? event->settings.rounds
                        : event->style == FI_ROUND_ROBIN ? round_robin_rounds(event)
                        : played && event->planned_rounds
                            ? event->planned_rounds
                            : fi_event_usual_rounds(event, fi_event_field(event));
    return planned > played ? planned : played;
}

fi_next_round fi_event_next_round(const fi_event *event)
{
    if (!event->round_count)
        return event->style >= FI_KNOCKOUT ? FI_NEXT_KNOCKOUT_ROUND : FI_NEXT_MAIN_ROUND;
    const fi_round *last = fi_event_latest_round(event);
    if (last->is_knockout)
        return fi_bracket_goes_on(event) ? FI_NEXT_KNOCKOUT_ROUND : FI_NO_NEXT_ROUND;
    if (event->round_count < fi_event_main_rounds(event))
        return FI_NEXT_MAIN_ROUND;
    return event->settings.cut ? FI_NEXT_KNOCKOUT_ROUND : FI_NO_NEXT_ROUND;
}

bool fi_event_is_over(const fi_event *event)
{
    return fi_event_next_round(event) == FI_NO_NEXT_ROUND &&
           !fi_round_missing(fi_event_latest_round(event)) && !fi_event_conflict(event);
}

const char *fi_bracket_part_name(fi_bracket_part part)
{
    static const char *const names[] = {NULL,
                                        N_("Third place"),
                                        N_("Upper bracket"),
                                        N_("Lower bracket"),
                                        N_("Grand final"),
                                        N_("Deciding final")};
    return part ? _(names[part]) : "";
}

const char *fi_event_round_name(const fi_event *event, fi_arena *arena, int round)
{
    static const char *const last_rounds[] = {N_("Final"), N_("Semi-finals"), N_("Quarter-finals")};
    if (!event->rounds[round].is_knockout)
        return fi_arena_print(arena, _("Round %d of %d"), round + 1, fi_event_main_rounds(event));
    const fi_bracket_shape shape = fi_bracket_shape_of(event, round);
    if (event->style == FI_DOUBLE_ELIMINATION)
        return shape.ending ? fi_bracket_part_name(shape.ending)
                            : fi_arena_print(arena, _("Round %d"), round + 1);
    size_t left = 0;
    while (fi_bracket_shape_of(event, round + (int)left + 1).upper)
        left++;
    return left < FI_COUNT(last_rounds)
               ? _(last_rounds[left])
               : fi_arena_print(arena, _("Last %zu"),
                                shape.upper * (size_t)event->settings.table_size);
}
