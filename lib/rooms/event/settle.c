/* The organiser's word on an entry that waits. */
#include "base/core/language.h"
#include "base/text/text.h"
#include "rooms/event/admit.h"

#include <time.h>

static bool check_answers(const fi_event_entry *entry, const fi_settlement *wish, fi_error *error)
{
    if (wish->answer_count > entry->question_count)
        return fi_fail(error,
                       P_("entry %d has %zu question", "entry %d has %zu questions",
                          (long)entry->question_count),
                       entry->number + 1, entry->question_count);
    for (size_t i = 0; i < wish->answer_count; i++)
        if (wish->answers[i] != FI_NONE &&
            (size_t)wish->answers[i] >= entry->questions[i].answer_count)
            return fi_fail(error, _("question %zu of entry %d has no answer %d"), i + 1,
                           entry->number + 1, wish->answers[i] + 1);
    return true;
}

static bool check_wish(const fi_event_entry *entry, const fi_settlement *wish, fi_error *error)
{
    const int number = entry->number + 1;
    if (entry->wait == FI_WAIT_UNREADABLE)
        return fi_fail(error, _("entry %d cannot be read; add a new list, or dismiss it"), number);
    if (entry->is_registered && (wish->player || wish->is_new_player))
        return fi_fail(error, _("entry %d is registered, so its player is settled"), number);
    const bool is_held = fi_wait_is_held(entry->wait) && !wish->player && !wish->is_new_player;
    if (is_held && entry->wait == FI_WAIT_ORDER && !wish->accepts)
        return fi_fail(error, _("entry %d may be older than its player's list; first accept it"),
                       number);
    if ((!wish->player && !entry->name) || (is_held && entry->wait != FI_WAIT_ORDER))
        return fi_fail(error, _("entry %d is held; first say whose it is"), number);
    return check_answers(entry, wish, error);
}

static void name_player(fi_admission *admission, const fi_settlement *wish)
{
    fi_event_entry *entry = &admission->entry;
    /* Such an address may be that of whoever passed the list on. */
    if (entry->wait == FI_WAIT_SENDER)
        admission->address = entry->address = entry->handle = NULL;
    if (wish->player || wish->is_new_player)
        entry->player = FI_NONE;
    if (wish->player) {
        entry->name =
            fi_text_line(admission->event->arena, fi_slice_trim(fi_slice_of(wish->player)));
        entry->naming = FI_NAMED_BY_ORGANISER;
    }
}

static fi_registration reconsider(fi_event *event, const fi_event_entry *entry,
                                  const fi_settlement *wish)
{
    const bool is_held = fi_wait_is_held(entry->wait);
    fi_admission admission = {
        .event = event,
        .entry = *entry,
        .address = entry->address,
        .first_of_run = (int)event->entry_count,
        .is_new_player = wish->is_new_player,
        /* With any other doubt, an illegal list is held only if the organiser has insisted. */
        .takes_illegal = wish->accepts || (is_held && entry->wait != FI_WAIT_SENDER &&
                                           entry->list.verdict == FI_ILLEGAL),
        .takes_late = wish->accepts || is_held || entry->is_registered,
        .takes_undecided = wish->accepts && entry->is_registered,
        .takes_unclear_order = true,
        .takes_older = wish->accepts,
        .now = time(NULL)};
    name_player(&admission, wish);
    admission.list =
        fi_event_entry_answer(event, &admission.entry, wish->answers, wish->answer_count);
    return fi_admit(&admission);
}

bool fi_event_settle(fi_event *event, int number, const fi_settlement *wish,
                     fi_registration *result, fi_error *error)
{
    if ((size_t)number >= event->entry_count || !event->entries[number].wait)
        return fi_fail(error, _("entry %d does not wait"), number + 1);
    const fi_event_entry entry = event->entries[number];
    if (wish->dismisses) {
        *result = (fi_registration){fi_event_entry_name(event, &entry), FI_ENTRY_DISMISSED,
                                    .entry = number};
        return fi_event_do(event, (fi_event_action){FI_DID_CLOSE, .closed = number}, error);
    }
    if (!check_wish(&entry, wish, error))
        return false;
    const size_t position = event->action_count;
    *result = reconsider(event, &entry, wish);
    if (fi_event_check_teams(event, position, error))
        return true;
    fi_event_forget(event, position);
    return false;
}
