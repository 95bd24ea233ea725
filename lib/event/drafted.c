/* Players who come from a draft, whose swaps the event's results open. */
#include "base/language.h"
#include "draft/tables.h"
#include "event/private.h"
#include "event/register.h"

#include <fi/drafting.h>
#include <fi/file.h>

#include <string.h>

/* A file beside the event's. */
static const char *beside(const fi_event *event, const char *name)
{
    const char *path = event->log.path;
    return fi_arena_print(event->arena, "%.*s%s", (int)(fi_path_name(path) - path), path, name);
}

/* Only its name if it is beside the event, so that their folder can be moved. */
static const char *path_to_keep(const fi_event *event, const char *path)
{
    if (fi_file_is_same(path, beside(event, fi_path_name(path))))
        return fi_path_name(path);
    return fi_path_resolve(event->arena, path);
}

fi_draft *fi_event_open_draft(const fi_event *event, const fi_drafted_seat *seat,
                              fi_draft_access access, fi_error *error)
{
    const char *path = *seat->path == '/' ? seat->path : beside(event, seat->path);
    fi_draft *draft = fi_draft_open_in(event->context, event->arena, path, access, error);
    if (!draft)
        return NULL;
    const fi_draft_status status = fi_draft_get_status(draft);
    if (!strcmp(status.commitment, seat->commitment) && seat->seat < status.rules.seats)
        return draft;
    fi_draft_close(draft);
    fi_fail(error, _("%s is no longer the draft that the players came from"), path);
    return NULL;
}

static bool register_seat(fi_event *event, const fi_draft *draft, fi_drafted_seat seat,
                          fi_registration *result, fi_error *error)
{
    const int player = (int)event->player_count;
    const fi_action action = {FI_DID_ADD, .player = player, .draft = seat,
                              .name = fi_draft_seat_name(draft, seat.seat)};
    const fi_list *built = fi_draft_build(draft, event->arena, seat.seat, error);
    if (!built || !fi_event_do(event, action, error))
        return false;
    /* Through its text, since the draft has a copy of the cards of its own. */
    fi_buffer text = {0};
    fi_list_write(&text, built, FI_FORM_TEXT, FI_ENGLISH);
    const fi_registered_list written = {"", fi_buffer_finish(&text, event->arena),
                                        .source = seat.path};
    const fi_list *list = fi_event_list(event, event->arena, &event->players[player], &written);
    *result = (fi_registration){event->players[player].name, FI_ENTRY_ADDED, NULL,
                                fi_validate(event->arena, list, event->format, NULL)};
    if (result->report.verdict >= FI_ILLEGAL)
        return fi_fail(error,
                       _("%s's arsenal is not legal in %s; give the event the draft's format, %s"),
                       result->player, event->format->name, fi_draft_format(draft)->name);
    return fi_event_keep_list(event, player, "", &result->report, error);
}

const fi_registration *fi_event_register_draft(fi_event *event, const fi_draft *draft,
                                               const char *path, fi_error *error)
{
    const fi_draft_status status = fi_draft_get_status(draft);
    const char *own = event->format->set->name, *drafted = fi_draft_format(draft)->set->name;
    fi_registration *results = FI_NEW(event->arena, fi_registration, (size_t)status.rules.seats);
    bool is_fine = status.done || fi_fail(error, _("%s: the draft is not finished"), path);
    if (is_fine && strcmp(own, drafted) != 0)
        is_fine = fi_fail(error, _("%s is a draft of the %s set, and this event is of %s"), path,
                          drafted, own);
    fi_drafted_seat seat = {path_to_keep(event, path), status.commitment, 0};
    for (; is_fine && seat.seat < status.rules.seats; seat.seat++)
        is_fine = register_seat(event, draft, seat, &results[seat.seat], error);
    return is_fine ? results : NULL;
}

void fi_event_tell_draft(fi_event *event, const fi_event_match *match)
{
    const int winner = fi_match_winner(match), first = winner == match->players[1];
    const fi_drafted_seat *one = &event->players[match->players[first]].draft,
                          *other = &event->players[match->players[!first]].draft;
    if (!one->path && !other->path)
        return;
    if (!one->path || !other->path || strcmp(one->commitment, other->commitment) != 0) {
        fi_event_warn(event, _("these two are not of one draft, so the result opens no swaps"));
        return;
    }
    fi_error error;
    const int seats[] = {one->seat, other->seat};
    const size_t winners = winner != FI_NONE;
    fi_draft *draft = fi_event_open_draft(event, one, FI_DRAFT_CHANGE, &error);
    if (!draft ||
        !fi_draft_end_table(draft, seats, winners, seats + winners, 2 - winners, &error) ||
        !fi_draft_save(draft, &error))
        fi_event_warn(event, _("the draft's swaps were not changed: %s"), error.message);
    if (draft)
        fi_draft_close(draft);
}
