/* Players who come from a draft, which has their piles and their arsenals. */
#include "base/core/advice.h"
#include "base/core/file.h"
#include "base/core/language.h"
#include "rooms/draft/arsenal.h"
#include "rooms/draft/tables.h"
#include "rooms/event/admit.h"
#include "rooms/log/embed.h"

#include <string.h>

fi_draft *fi_event_open_draft(const fi_event *event, const fi_drafted_seat *seat, bool to_change,
                              fi_error *error)
{
    const char *path = fi_path_beside(event->arena, event->room.path, seat->path);
    fi_draft *draft = fi_draft_open_in(event->context, event->arena, path, to_change, error);
    if (!draft)
        return NULL;
    const fi_draft_status status = fi_draft_get_status(draft);
    if (!strcmp(status.commitment, seat->commitment) && seat->seat < status.rules.seats)
        return draft;
    fi_draft_close(draft);
    fi_fail(error, _("%s is no longer the draft that the players came from"), path);
    return NULL;
}

bool fi_event_is_from_draft(const fi_event *event, int player, const fi_drafted_seat *seat)
{
    const fi_drafted_seat *own = &event->players[player].draft;
    return own->path && !strcmp(own->commitment, seat->commitment);
}

/* Through its text, since the draft has a copy of the cards of its own. */
static bool judge_arsenal(const fi_event *event, const fi_draft *draft,
                          const fi_event_player *player, fi_report *report, fi_error *error)
{
    const fi_list *arsenal = fi_draft_arsenal(draft, event->arena, player->draft.seat, error);
    if (!arsenal)
        return false;
    fi_buffer text = {0};
    fi_list_write(&text, arsenal, FI_FORM_TEXT, FI_ENGLISH);
    const fi_registered_list written = {"", fi_buffer_finish(&text, event->arena),
                                        .source = player->draft.path};
    *report = fi_validate(event->arena, fi_event_list(event, event->arena, player, &written),
                          event->format, NULL);
    return true;
}

static bool read_kept_list(const fi_event *event, const fi_draft *draft,
                           const fi_event_player *player, fi_registered_list *list)
{
    fi_report report;
    if (!draft || !fi_draft_kept_cards(draft, event->arena, player->draft.seat).count ||
        !judge_arsenal(event, draft, player, &report, &(fi_error){0}))
        return false;
    *list = fi_list_to_keep(event->arena, "", &report);
    return true;
}

bool fi_event_drafted_list(const fi_event *event, const fi_event_player *player,
                           fi_registered_list *list)
{
    return player->draft.path &&
           read_kept_list(event, fi_event_open_draft(event, &player->draft, false, &(fi_error){0}),
                          player, list);
}

void fi_event_take_arsenals(fi_event *event)
{
    const fi_draft *draft = NULL;
    for (int number = 0, opened_for = FI_NONE; number < (int)event->player_count; number++) {
        const fi_event_player *player = &event->players[number];
        fi_event_action action = {FI_DID_LIST, .player = number};
        if (!player->draft.path)
            continue;
        if (opened_for == FI_NONE || !fi_event_is_from_draft(event, opened_for, &player->draft))
            draft = fi_event_open_draft(event, &event->players[opened_for = number].draft, false,
                                        &(fi_error){0});
        if (read_kept_list(event, draft, player, &action.list) &&
            (!player->list_count ||
             strcmp(player->lists->fingerprint, action.list.fingerprint) != 0))
            fi_event_do(event, action, &(fi_error){0});
    }
}

static bool register_seat(fi_event *event, const fi_draft *draft, fi_drafted_seat seat,
                          fi_registration *result, fi_error *error)
{
    const int player = (int)event->player_count;
    const char *name = fi_draft_seat_name(draft, seat.seat);
    const int namesake = fi_event_lookup(event, name);
    /* Each pod has its own "Seat 1". */
    if (namesake != FI_NONE && event->players[namesake].draft.path &&
        !fi_event_is_from_draft(event, namesake, &seat))
        name = fi_arena_print(event->arena, "%s (%s)", name, fi_path_stem(event->arena, seat.path));
    if (!fi_event_do(event,
                     (fi_event_action){FI_DID_ADD, .player = player, .draft = seat, .name = name},
                     error))
        return false;
    *result = (fi_registration){event->players[player].name, FI_ENTRY_ADDED,
                                .entry = (int)event->entry_count};
    if (!judge_arsenal(event, draft, &event->players[player], &result->report, error))
        return false;
    if (result->report.verdict >= FI_ILLEGAL)
        return fi_fail(error,
                       _("%s's arsenal is not legal in %s; give the event the draft's format, %s"),
                       result->player, event->format->name, fi_draft_format(draft)->name);
    return fi_event_do(
        event,
        (fi_event_action){FI_DID_LIST, .player = player,
                          .list = fi_list_to_keep(event->arena, "", &result->report)},
        error);
}

/* A draft has only the cards of its pool, so an event of the same set keeps its own too. */
static json_t *with_cards_of(const fi_event *event, const fi_format *drafted, bool takes_format,
                             bool *changes)
{
    const fi_cardset *own = event->format->set, *set = drafted->set;
    json_t *setup = json_object(), *theirs = json_object(), *before;
    fi_embed_format(setup, event->arena, event->format, NULL);
    fi_embed_format(theirs, event->arena, drafted, NULL);
    before = json_deep_copy(setup);
    const bool is_other_set = strcmp(own->name, set->name) != 0;
    if (is_other_set || (takes_format && drafted->limit_count))
        json_object_set(setup, "set", json_object_get(theirs, "set"));
    else
        for (const fi_card *card = set->cards; card != FI_END(set->cards, set->count); card++)
            if (!fi_cardset_find(own, event->arena, fi_slice_of(card->name[FI_ENGLISH])))
                fi_embed_card(setup, event->arena, set, card);
    if (takes_format)
        json_object_set(setup, "format", json_object_get(theirs, "format"));
    *changes = !json_equal(setup, before);
    json_decref(before);
    json_decref(theirs);
    return setup;
}

static bool take_cards(fi_event *event, const fi_draft *draft, const char *path, fi_error *error)
{
    const fi_format *drafted = fi_draft_format(draft);
    const bool is_begun_by_it = !fi_event_field(event) && !fi_event_waiting(event);
    bool changes;
    if (!is_begun_by_it && strcmp(event->format->set->name, drafted->set->name) != 0)
        return fi_fail(error, _("%s is a draft of the %s set, and this event is of %s"), path,
                       drafted->set->name, event->format->set->name);
    if (!is_begun_by_it && strcmp(event->format->name, drafted->name) != 0)
        fi_event_warn(event, _("%s is a draft in %s, and this event's lists are judged in %s"),
                      path, drafted->name, event->format->name);
    if (!fi_draft_load_texts(draft, error))
        return false;
    fi_document document = {.arena = event->arena, .file = path, .error = error};
    json_t *setup = with_cards_of(event, drafted, is_begun_by_it, &changes);
    fi_event_action action = {FI_DID_FORMAT,
                              .embedded = changes ? fi_room_as_read(&document, setup) : NULL};
    json_decref(setup);
    action.format = action.embedded
                        ? fi_read_embedded_format(event->context, &document, action.embedded)
                        : NULL;
    return !changes || (action.format && fi_event_do(event, action, error));
}

static void warn_of_unbuilt_arsenals(fi_event *event, const fi_draft *draft)
{
    fi_names names = {0};
    for (int seat = 0; seat < fi_draft_get_status(draft).rules.seats; seat++)
        if (!fi_draft_get_seat(draft, seat).bot &&
            !fi_draft_kept_cards(draft, event->arena, seat).count)
            fi_names_add(&names, event->arena, fi_draft_seat_name(draft, seat));
    if (names.count)
        fi_event_warn(event,
                      _("a bot's arsenal stands in for that of %s; until round 1 is paired, %s"),
                      fi_names_join(&names, event->arena, ", "), fi_advise(FI_ADVICE_KEEP_ARSENAL));
}

const fi_registration *fi_event_register_draft(fi_event *event, const fi_draft *draft,
                                               const char *path, fi_error *error)
{
    const fi_draft_status status = fi_draft_get_status(draft);
    const fi_draft_leader leader = fi_draft_get_leader(draft);
    fi_registration *results = FI_NEW(event->arena, fi_registration, (size_t)status.rules.seats);
    bool is_fine = status.done || fi_fail(error, _("%s: the draft is not finished"), path);
    if (is_fine && leader.stage == FI_STAGE_GAMES && fi_file_exists(leader.path))
        is_fine = fi_fail(error, _("the seats of %s are playing in %s, which is not over"), path,
                          leader.path);
    is_fine = is_fine && take_cards(event, draft, path, error);
    fi_drafted_seat seat = {fi_path_to_keep(event->arena, event->room.path, path),
                            status.commitment, 0};
    for (; is_fine && seat.seat < status.rules.seats; seat.seat++)
        is_fine = register_seat(event, draft, seat, &results[seat.seat], error);
    warn_of_unbuilt_arsenals(event, draft);
    return is_fine ? results : NULL;
}
