#include "rooms/event/season.h"

#include "base/core/language.h"
#include "base/text/text.h"
#include "lists/model/public.h"
#include "play/builder/rank.h"
#include "rooms/event/admit.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

enum { MOST_COMPARED = 1000 };

typedef struct {
    const char *name, *address;
    int points;
    bool is_placed;
} result;

typedef struct {
    fi_season *season;
    fi_arena *arena;
    fi_index by_address, by_name; /* each leads to a line, from 1 */
} builder;

/* Each member has its team's points. */
static result *results_of(const fi_event *event, fi_arena *arena, size_t *count)
{
    const fi_event_standing *standings = fi_event_standings(event, arena, event->round_count);
    result *results = NULL;
    *count = 0;
    for (size_t i = 0, field = fi_event_field(event); i < field; i++) {
        const fi_event_player *player = &event->players[standings[i].player];
        const int points = player->is_disqualified ? 0 : standings[i].points;
        if (!player->members.count)
            FI_PUSH(arena, results, *count) =
                (result){player->name, player->address, .points = points};
        for (size_t at = 0; at < player->members.count; at++)
            FI_PUSH(arena, results, *count) =
                (result){player->members.items[at],
                         fi_event_member_address(event, player, player->members.items[at]),
                         .points = points};
    }
    return results;
}

static size_t *slot_of(builder *self, const result *own, bool by_address)
{
    char *key = fi_arena_copy(self->arena, by_address ? fi_slice_of(own->address)
                                                      : fi_name_key(self->arena, own->name));
    for (char *at = key; by_address && *at; at++)
        *at = (char)tolower((unsigned char)*at);
    return fi_index_slot(by_address ? &self->by_address : &self->by_name, self->arena,
                         fi_slice_of(key), sizeof(size_t));
}

static size_t add_line(builder *self)
{
    fi_season *season = self->season;
    fi_season_line *line = &FI_PUSH(self->arena, season->lines, season->count);
    *line = (fi_season_line){.scores = FI_NEW(self->arena, int, season->event_count),
                             .is_spare = FI_NEW(self->arena, bool, season->event_count)};
    for (size_t i = 0; i < season->event_count; i++)
        line->scores[i] = FI_NONE;
    return season->count;
}

/* "Ann Lee" and "Tom Lee". */
static bool are_kin(const char *one, const char *other)
{
    const char *surnames[] = {strrchr(one, ' '), strrchr(other, ' ')};
    return surnames[0] && surnames[1] && !strcasecmp(surnames[0], surnames[1]) &&
           strncasecmp(one, other, 1) != 0;
}

/* An address that two players of one event share tells nobody apart. */
static void drop_shared_addresses(fi_arena *arena, result *const *results, const size_t *counts,
                                  size_t events)
{
    builder seen = {.arena = arena};
    for (size_t pass = 0; pass < 2 * events; pass++)
        for (result *own = results[pass % events];
             own != FI_END(results[pass % events], counts[pass % events]); own++) {
            size_t *last = own->address ? slot_of(&seen, own, true) : NULL;
            if (last && pass < events)
                *last = *last == pass + 1 || *last == SIZE_MAX ? SIZE_MAX : pass + 1;
            else if (last && *last == SIZE_MAX)
                own->address = NULL;
        }
}

/* Two players of one event are two people, whatever they share. */
static void place(builder *self, size_t event, result *own, bool by_address)
{
    fi_season *season = self->season;
    size_t number = by_address && !own->address ? 0 : *slot_of(self, own, by_address);
    number = number && season->lines[number - 1].scores[event] == FI_NONE ? number : 0;
    if (own->is_placed ||
        (by_address && (!number || are_kin(season->lines[number - 1].name, own->name))))
        return;
    number = number ? number : add_line(self);
    fi_season_line *line = &season->lines[number - 1];
    if (!by_address && line->address && own->address &&
        strcasecmp(line->address, own->address) != 0)
        fi_names_add(&season->warnings, self->arena,
                     fi_arena_print(self->arena,
                                    _("%s has two addresses, and counts as one player"),
                                    fi_public_name(self->arena, own->name)));
    if (by_address && !fi_slice_is(fi_name_key(self->arena, line->name),
                                   fi_name_key(self->arena, own->name).data))
        fi_names_add(&season->warnings, self->arena,
                     fi_arena_print(self->arena,
                                    _("%s and %s have one address, and count as one player"),
                                    fi_public_name(self->arena, line->name),
                                    fi_public_name(self->arena, own->name)));
    /* "Sam (2)" tells of one evening, and not of the player. */
    line->name = line->name && strchr(own->name, '(') ? line->name : own->name;
    line->address = own->address ? own->address : line->address;
    line->scores[event] = own->points;
    line->events++;
    own->is_placed = true;
    for (int kind = 0; kind <= (own->address != NULL); kind++)
        if (!*slot_of(self, own, kind))
            *slot_of(self, own, kind) = number;
}

static void add_up(const fi_season *season, fi_arena *arena, fi_season_line *line)
{
    fi_ranked *ranked = FI_NEW(arena, fi_ranked, season->event_count);
    for (size_t i = 0; i < season->event_count; i++)
        ranked[i] = (fi_ranked){line->scores[i], i};
    fi_rank(ranked, season->event_count);
    for (int i = 0; i < line->events; i++) {
        line->is_spare[ranked[i].position] = season->best && i >= season->best;
        line->points += line->is_spare[ranked[i].position] ? 0 : (int)ranked[i].worth;
    }
}

static void rank_lines(fi_season *season, fi_arena *arena)
{
    fi_ranked *ranked = FI_NEW(arena, fi_ranked, season->count);
    fi_season_line *lines = FI_NEW(arena, fi_season_line, season->count);
    for (size_t i = 0; i < season->count; i++) {
        add_up(season, arena, &season->lines[i]);
        ranked[i] = (fi_ranked){season->lines[i].points, i};
    }
    fi_rank(ranked, season->count);
    for (size_t i = 0; i < season->count; i++) {
        lines[i] = season->lines[ranked[i].position];
        lines[i].rank =
            i && lines[i].points == lines[i - 1].points ? lines[i - 1].rank : (int)i + 1;
    }
    season->lines = lines;
}

/* A slip in the typing, or one name that begins the other, as "Ann" and "Ann Lee". */
static bool are_near(const char *one, const char *other)
{
    const size_t lengths[] = {strlen(one), strlen(other)},
                 shorter = lengths[lengths[1] < lengths[0]];
    const int bound = shorter > 2 ? fi_text_typo_bound(shorter) : 0;
    if (strpbrk(one, FI_DIGITS) && strpbrk(other, FI_DIGITS))
        return false;
    return (shorter > 1 && !strncmp(one, other, shorter)) ||
           fi_text_distance(one, other, bound) <= bound;
}

static void name_near_matches(fi_season *season, fi_arena *arena)
{
    const size_t count = season->count < MOST_COMPARED ? season->count : MOST_COMPARED;
    const char **keys = FI_NEW(arena, const char *, count);
    for (size_t i = 0; i < count; i++) {
        keys[i] = fi_name_key(arena, season->lines[i].name).data;
        for (size_t j = 0; j < i; j++) {
            bool have_met = false;
            for (size_t event = 0; event < season->event_count; event++)
                have_met |= season->lines[i].scores[event] != FI_NONE &&
                            season->lines[j].scores[event] != FI_NONE;
            if (!have_met && are_near(keys[i], keys[j]))
                fi_names_add(
                    &season->warnings, arena,
                    fi_arena_print(
                        arena,
                        _("%s and %s count as two players; if they are one, rename one of them"),
                        fi_public_name(arena, season->lines[j].name),
                        fi_public_name(arena, season->lines[i].name)));
        }
    }
}

/* Whether the first is the second as that once was. One blank event may be copied for many
 * evenings. */
static bool is_copy(const fi_event *one, const fi_event *other)
{
    const fi_room *room = &other->room;
    return one->round_count && one->room.count <= room->count &&
           !strcmp(one->room.seal, fi_node_get(room->log[one->room.count - 1].node, "seal")->text);
}

static bool open_events(fi_season *season, const fi_context *context, fi_arena *arena,
                        const fi_names *paths, fi_error *error)
{
    for (size_t i = 0; i < paths->count; i++) {
        const fi_event *event = fi_event_open(context, arena, paths->items[i], false, error);
        if (!event)
            return false;
        for (size_t j = 0; j < i; j++)
            if (is_copy(season->events[j], event) || is_copy(event, season->events[j]))
                return fi_fail(error, _("%s and %s are the same event"), paths->items[j],
                               paths->items[i]);
        if (!fi_event_is_over(event))
            fi_names_add(
                &season->warnings, arena,
                fi_arena_print(arena, _("%s is not over, and counts as it stands"),
                               event->settings.name ? event->settings.name : paths->items[i]));
        FI_PUSH(arena, season->events, season->event_count) = event;
    }
    return true;
}

bool fi_season_open(fi_season *season, const fi_context *context, fi_arena *arena,
                    const fi_names *paths, int best, fi_error *error)
{
    *season = (fi_season){.best = best};
    builder self = {season, .arena = arena};
    if (!open_events(season, context, arena, paths, error))
        return false;
    result **results = FI_NEW(arena, result *, season->event_count);
    size_t *counts = FI_NEW(arena, size_t, season->event_count);
    for (size_t event = 0; event < season->event_count; event++)
        results[event] = results_of(season->events[event], arena, &counts[event]);
    drop_shared_addresses(arena, results, counts, season->event_count);
    for (size_t event = 0; event < season->event_count; event++)
        for (size_t i = 0; i < 2 * counts[event]; i++)
            place(&self, event, &results[event][i % counts[event]], i < counts[event]);
    rank_lines(season, arena);
    name_near_matches(season, arena);
    return true;
}
