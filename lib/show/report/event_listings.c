#include "show/report/event_listings.h"

#include "base/core/file.h"
#include "base/core/language.h"
#include "base/text/text.h"
#include "lists/model/public.h"

#include <stdlib.h>
#include <string.h>

void fi_listing_use_columns(fi_listing *listing, const fi_listing_column *columns, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        fi_listing_column *column =
            &FI_PUSH(listing->arena, listing->columns, listing->column_count);
        *column = columns[i];
        column->heading = _(column->heading);
    }
}

#define USE_COLUMNS(table) fi_listing_use_columns(listing, table, FI_COUNT(table))

bool fi_event_choose_round(const fi_event *event, fi_event_view view, int *round, fi_error *error)
{
    if (*round >= event->round_count)
        return fi_fail(error, "round %d has not been paired", *round + 1);
    *round = *round < 0 ? event->round_count - 1 : *round;
    if (view < FI_VIEW_STANDINGS && *round < 0)
        return fi_fail(error, "no round has been paired yet");
    bool has_table = view != FI_VIEW_SLIPS;
    for (size_t i = 0; !has_table && i < event->rounds[*round].count; i++)
        has_table = event->rounds[*round].matches[i].table;
    return has_table || fi_fail(error, "round %d has only byes", *round + 1);
}

const char *fi_event_title(const fi_event *event, fi_arena *arena)
{
    return event->settings.name
               ? event->settings.name
               : fi_text_line(arena, fi_slice_of(fi_path_stem(arena, event->room.path)));
}

typedef struct {
    const char *key;
    int player;
} named;

static int compare_names(const void *first, const void *second)
{
    const named *one = first, *other = second;
    const int order = strcmp(one->key, other->key);
    return order ? order : one->player - other->player;
}

/* So that "Player 9" comes before "Player 10". */
static const char *sorting_key(fi_arena *arena, const char *name)
{
    fi_buffer key = {0};
    for (const char *at = fi_text_key(arena, fi_slice_of(name)); *at;) {
        const size_t digits = strspn(at, "0123456789"), length = digits ? digits : 1;
        fi_buffer_print(&key, "%*.*s", digits ? 9 : 0, (int)length, at);
        at += length;
    }
    return fi_buffer_finish(&key, arena);
}

const int *fi_event_by_name(const fi_event *event, fi_arena *arena)
{
    named *all = FI_NEW(arena, named, event->player_count);
    int *order = FI_NEW(arena, int, event->player_count + 1);
    size_t count = 0;
    for (size_t i = 0; i < event->player_count; i++)
        if (!event->players[i].is_removed)
            all[count++] = (named){sorting_key(arena, event->players[i].name), (int)i};
    qsort(all, count, sizeof *all, compare_names);
    for (size_t i = 0; i <= count; i++)
        order[i] = i < count ? all[i].player : FI_NONE;
    return order;
}

static void put_name(fi_listing *listing, const fi_event *event, int player)
{
    fi_listing_add(listing, fi_public_name(listing->arena, event->players[player].name));
}

/* clang-format off */
static const fi_listing_column of_standings[] = {
    {"#", .kind = FI_COLUMN_NUMBER}, {N_("Player"), .kind = FI_COLUMN_NAME},
    {N_("Pts"), .kind = FI_COLUMN_NUMBER}, {N_("W-L-D"), .kind = FI_COLUMN_WORD},
    {N_("OMW"), .kind = FI_COLUMN_NUMBER}, {N_("GW"), FI_COLUMN_NUMBER, .is_detail = true},
    {N_("OGW"), FI_COLUMN_NUMBER, .is_detail = true}, {"", FI_COLUMN_WORD, .is_detail = true},
};
static const fi_listing_column of_players[] = {
    {N_("Player"), .kind = FI_COLUMN_NAME}, {N_("List"), .kind = FI_COLUMN_WORD},
    {N_("Fingerprint"), .kind = FI_COLUMN_WORD}, {N_("Reserves"), .kind = FI_COLUMN_WORD},
    {"", .kind = FI_COLUMN_WORD},
};
static const fi_listing_column of_penalties[] = {
    {N_("Round"), .kind = FI_COLUMN_NUMBER}, {N_("Player"), .kind = FI_COLUMN_NAME},
    {N_("Penalty"), .kind = FI_COLUMN_WORD}, {N_("Reason"), .kind = FI_COLUMN_NAME},
};
static const fi_listing_column of_a_season[] = {
    {"#", .kind = FI_COLUMN_NUMBER}, {N_("Player"), .kind = FI_COLUMN_NAME},
    {N_("Pts"), .kind = FI_COLUMN_NUMBER}, {N_("Events"), .kind = FI_COLUMN_NUMBER},
};
/* clang-format on */

static const char *remark_on(const fi_listing *listing, const fi_event *event, int round,
                             const fi_event_standing *own, size_t rank)
{
    if (event->players[own->player].is_disqualified)
        return _("disqualified");
    if (!rank && round + 1 == event->round_count && fi_event_is_over(event))
        return _("champion");
    for (; own->progress && round >= 0; round--) {
        const fi_event_match *match = fi_round_find(&event->rounds[round], own->player);
        if (match && match->part == FI_THIRD_PLACE && match->has_result &&
            match->winner != own->player)
            continue;
        if (match && event->rounds[round].is_knockout)
            return match->part ? fi_bracket_part_name(match->part)
                               : fi_event_round_name(event, listing->arena, round);
    }
    return event->players[own->player].has_dropped ? _("dropped") : "";
}

static void list_standings(fi_listing *listing, const fi_event *event, int round)
{
    const fi_event_standing *standings = fi_event_standings(event, listing->arena, round + 1);
    const size_t missing = round < 0 ? 0 : fi_round_missing(&event->rounds[round]);
    listing->title = _("Standings");
    USE_COLUMNS(of_standings);
    for (size_t rank = 0, field = fi_event_field(event); rank < field; rank++) {
        const fi_event_standing *own = &standings[rank];
        fi_listing_put(listing, "%zu", rank + 1);
        put_name(listing, event, own->player);
        fi_listing_put(listing, "%d", own->points);
        fi_listing_put(listing, "%d-%d-%d", own->wins, own->losses, own->draws);
        fi_listing_put(listing, "%.2f%%", 100 * own->omw);
        fi_listing_put(listing, "%.2f%%", 100 * own->gw);
        fi_listing_put(listing, "%.2f%%", 100 * own->ogw);
        fi_listing_put(listing, "%s", remark_on(listing, event, round, own, rank));
    }
    listing->note = _("OMW: opponents' matches won. GW: games won. OGW: opponents' games won.");
    if (missing)
        listing->subtitle = fi_arena_print(
            listing->arena, P_("%s · %zu result to come", "%s · %zu results to come", missing),
            listing->subtitle, missing);
}

static const char *verdict_in_words(fi_verdict verdict)
{
    return verdict == FI_LEGAL       ? C_("table of players", "legal")
           : verdict == FI_UNDECIDED ? C_("table of players", "undecided")
                                     : C_("table of players", "illegal");
}

static void put_player(fi_listing *listing, const fi_event_player *player, const char *slot,
                       const fi_registered_list *list)
{
    fi_listing_put(listing, *slot ? "%s (%s)" : "%s", fi_public_name(listing->arena, player->name),
                   fi_public_name(listing->arena, slot));
    fi_listing_add(listing, list ? verdict_in_words(list->verdict) : _("none yet"));
    fi_listing_add(listing, list ? list->fingerprint : "");
    fi_listing_add(listing, list ? list->reserves_fingerprint : "");
    fi_listing_add(listing, player->is_disqualified ? _("disqualified")
                            : player->has_dropped   ? _("dropped")
                            : player->fixed_table
                                ? fi_arena_print(listing->arena, _("table %d"), player->fixed_table)
                                : "");
}

static void list_players(fi_listing *listing, const fi_event *event)
{
    listing->title = _("Players");
    USE_COLUMNS(of_players);
    for (const int *number = fi_event_by_name(event, listing->arena); *number != FI_NONE;
         number++) {
        const fi_event_player *player = &event->players[*number];
        fi_event_player listed = {0};
        for (size_t i = 0; i < player->list_count; i++) {
            put_player(listing, player, player->lists[i].slot, &player->lists[i]);
            fi_names_add(&listed.members, listing->arena, player->lists[i].slot);
        }
        for (size_t i = 0; i < player->members.count; i++)
            if (!fi_event_is_member(event, &listed, player->members.items[i]))
                put_player(listing, player, player->members.items[i], NULL);
        if (!player->list_count && !player->members.count)
            put_player(listing, player, "", NULL);
    }
}

const char *fi_penalty_word(fi_penalty_kind kind)
{
    static const char *const words[] = {N_("a warning"), N_("the loss of a game"),
                                        N_("the loss of a match"), N_("disqualification")};
    return _(words[kind]);
}

static void list_penalties(fi_listing *listing, const fi_event *event, bool is_public)
{
    listing->title = _("Penalties");
    fi_listing_use_columns(listing, of_penalties, FI_COUNT(of_penalties) - is_public);
    for (const fi_penalty *own = event->penalties;
         own != FI_END(event->penalties, event->penalty_count); own++) {
        const int round = own->served_in == FI_NONE ? own->round : own->served_in;
        const bool is_owed =
            own->served_in == FI_NONE && (own->kind == FI_GAME_LOSS || own->kind == FI_MATCH_LOSS);
        if (is_public && (own->kind == FI_CAUTION || !fi_event_takes_part(event, own->player)))
            continue;
        fi_listing_add(listing, is_owed ? _("next")
                                : round == FI_NONE
                                    ? "-"
                                    : fi_arena_print(listing->arena, "%d", round + 1));
        put_name(listing, event, own->player);
        fi_listing_add(listing, fi_penalty_word(own->kind));
        if (!is_public)
            fi_listing_add(listing, own->why ? own->why : "");
    }
}

fi_listing fi_event_public_penalties(const fi_event *event, fi_arena *arena)
{
    fi_listing listing = {.arena = arena};
    list_penalties(&listing, event, true);
    return listing;
}

fi_listing fi_event_listing(const fi_event *event, fi_arena *arena, fi_event_view view, int round)
{
    fi_listing listing = {arena, .subtitle = fi_event_title(event, arena)};
    if (round >= 0 && view < FI_VIEW_PLAYERS)
        listing.subtitle = fi_arena_print(arena, "%s · %s", listing.subtitle,
                                          fi_event_round_name(event, arena, round));
    if (view == FI_VIEW_STANDINGS)
        list_standings(&listing, event, round);
    else if (view == FI_VIEW_PLAYERS)
        list_players(&listing, event);
    else if (view == FI_VIEW_PENALTIES)
        list_penalties(&listing, event, false);
    else
        fi_event_list_round(&listing, event, view, round);
    return listing;
}

fi_listing fi_season_listing(const fi_season *season, fi_arena *arena)
{
    enum { MOST_SHOWN = 10 };
    const size_t shown = season->event_count <= MOST_SHOWN ? season->event_count : 0;
    fi_listing listing = {arena, .title = _("Season")};
    fi_names legend = {0};
    fi_listing_use_columns(&listing, of_a_season, FI_COUNT(of_a_season));
    listing.subtitle = fi_arena_print(arena, P_("%zu event", "%zu events", season->event_count),
                                      season->event_count);
    if (season->best)
        listing.subtitle =
            fi_arena_print(arena, _("%s · each player's best %d"), listing.subtitle, season->best);
    for (size_t i = 0; i < shown; i++) {
        const char *letter = fi_arena_print(arena, "%c", (int)('A' + i));
        FI_PUSH(arena, listing.columns, listing.column_count) =
            (fi_listing_column){letter, FI_COLUMN_NUMBER, .is_detail = true};
        fi_names_add(
            &legend, arena,
            fi_arena_print(arena, _("%s: %s"), letter, fi_event_title(season->events[i], arena)));
    }
    listing.note = shown ? fi_names_join(&legend, arena, " · ") : NULL;
    for (const fi_season_line *line = season->lines; line != FI_END(season->lines, season->count);
         line++) {
        fi_listing_put(&listing, "%d", line->rank);
        fi_listing_add(&listing, fi_public_name(arena, line->name));
        fi_listing_put(&listing, "%d", line->points);
        fi_listing_put(&listing, "%d", line->events);
        for (size_t i = 0; i < shown; i++)
            fi_listing_put(&listing,
                           line->scores[i] == FI_NONE ? "-"
                           : line->is_spare[i]        ? "(%d)"
                                                      : "%d",
                           line->scores[i]);
    }
    return listing;
}
