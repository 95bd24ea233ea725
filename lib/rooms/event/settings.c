/* What an event's settings may be. */
#include "base/core/language.h"
#include "rooms/event/private.h"

static bool check_tables(const fi_event *event, const fi_event_settings *settings, fi_error *error)
{
    const fi_table_rules *table = &event->format->table;
    if (event->round_count && settings->table_size != event->settings.table_size)
        return fi_fail(error, _("round 1 is paired, so the size of the tables stays"));
    if (fi_event_field(event) && settings->team_size != event->settings.team_size)
        return fi_fail(error, _("there are entries, so the size of the teams stays"));
    if (settings->team_size &&
        (!table->teams || settings->team_size * table->teams < table->players.min ||
         settings->team_size * table->teams > table->players.max))
        return fi_fail(error, _("%s is not played in teams of %d"), event->format->name,
                       settings->team_size);
    if (settings->table_size == 2)
        return true;
    if (table->teams || settings->table_size > table->players.max)
        return fi_fail(error, _("%s is not played at tables of %d"), event->format->name,
                       settings->table_size);
    if (event->style == FI_ROUND_ROBIN || event->style == FI_DOUBLE_ELIMINATION ||
        settings->has_third_place)
        return fi_fail(
            error,
            _("a round robin, double elimination and a match for third place need tables of two"));
    return settings->best_of == 1 ||
           fi_fail(error, _("a table of three or more plays one game, not a best of %d"),
                   settings->best_of);
}

static bool check_bracket(const fi_event *event, const fi_event_settings *settings, fi_error *error)
{
    const fi_round *latest = fi_event_latest_round(event);
    if (event->style >= FI_KNOCKOUT && (settings->rounds || settings->cut))
        return fi_fail(error, _("a knockout has no cut, and its rounds follow from its players"));
    if (settings->cut == 1)
        return fi_fail(error, _("a cut needs at least 2 players, or 0 for none"));
    if (latest->is_knockout &&
        (settings->rounds != event->settings.rounds || settings->cut != event->settings.cut))
        return fi_fail(error, _("the cut has been made; take back its pairing first"));
    if (latest->is_knockout && settings->has_third_place != event->settings.has_third_place &&
        !fi_bracket_goes_on(event))
        return fi_fail(error, _("the final is paired; take back its pairing first"));
    return !settings->has_third_place || event->style == FI_KNOCKOUT || settings->cut > 3 ||
           fi_fail(error, _("a match for third place needs a knockout, or a cut of 4 or more"));
}

bool fi_settings_check(const fi_event *event, const fi_event_settings *settings, fi_error *error)
{
    const int *points = settings->points;
    if (settings->rounds < 0 || settings->rounds > FI_MOST_MAIN_ROUNDS || settings->cut < 0 ||
        settings->cut > FI_MOST_PLAYERS)
        return fi_fail(error, _("an event has up to %d rounds, and a cut of up to %d"),
                       FI_MOST_MAIN_ROUNDS, FI_MOST_PLAYERS);
    if (settings->best_of < 1 || settings->best_of > FI_MOST_GAMES || settings->table_size < 2 ||
        settings->table_size > FI_LARGEST_TABLE || settings->team_size < 0 ||
        settings->team_size > FI_MAX_SEATS)
        return fi_fail(error, _("a match has from 1 to %d games, and a table from 2 to %d players"),
                       FI_MOST_GAMES, FI_LARGEST_TABLE);
    if (points[FI_RESULT_WON] > FI_MOST_POINTS || points[FI_RESULT_WON] < points[FI_RESULT_DRAWN] ||
        points[FI_RESULT_DRAWN] < points[FI_RESULT_LOST] || points[FI_RESULT_LOST] < 0 ||
        (points[FI_RESULT_WON] && points[FI_RESULT_WON] == points[FI_RESULT_LOST]))
        return fi_fail(error, _("points go down from a win to a draw to a loss, from at most %d"),
                       FI_MOST_POINTS);
    if (!check_tables(event, settings, error) || !check_bracket(event, settings, error))
        return false;
    return settings->rounds == event->settings.rounds || !settings->rounds ||
           settings->rounds >= event->round_count ||
           fi_fail(error, _("%d rounds have been paired already"), event->round_count);
}
