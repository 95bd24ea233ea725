/* Adding a run of entries, some of which the event may have seen before. */
#include "base/core/advice.h"
#include "base/core/file.h"
#include "base/core/language.h"
#include "base/text/text.h"
#include "rooms/event/admit.h"

#include <string.h>
#include <time.h>

/* Pasted or uploaded for a named player, and so sent just now. */
static bool is_handed_in(const fi_event_entry *entry)
{
    return entry->naming == FI_NAMED_BY_ORGANISER && !strcmp(entry->file, "-");
}

/* One file may be registered for several players. */
static bool is_for_same_player(const fi_event *event, const fi_event_entry *known,
                               const fi_event_entry *entry)
{
    if (entry->naming != FI_NAMED_BY_ORGANISER && !entry->team)
        return true;
    if (known->player != FI_NONE && event->players[known->player].is_removed)
        return false;
    if (entry->naming != FI_NAMED_BY_ORGANISER ||
        (known->wait && !known->is_registered && known->naming != FI_NAMED_BY_ORGANISER))
        return true;
    return fi_names_are_alike(
        event->arena, entry->team ? known->name : fi_event_entry_name(event, known), entry->name);
}

static const fi_event_entry *find_known(const fi_event *event, const fi_event_entry *entry)
{
    for (int number = fi_event_index_find(event, FI_KEY_MARK, entry->mark); number != FI_NONE;
         number = event->entries[number].same_mark)
        if (is_for_same_player(event, &event->entries[number], entry))
            return &event->entries[number];
    return NULL;
}

/* Only the organiser's word, or a change in the event, gives an entry another fate. */
static bool may_fare_otherwise(const fi_admission *admission, const fi_event_entry *known)
{
    const bool is_named = admission->entry.naming == FI_NAMED_BY_ORGANISER;
    if (known->is_registered)
        return false;
    if (!known->wait)
        return admission->takes_older;
    return known->wait == FI_WAIT_LATE || known->wait == FI_WAIT_BARRED ||
           (known->wait == FI_WAIT_ILLEGAL && admission->takes_illegal) ||
           (is_named && (known->naming != FI_NAMED_BY_ORGANISER || fi_wait_is_held(known->wait)));
}

static fi_registration recall(fi_admission *admission, const fi_event_entry *known)
{
    const fi_event *event = admission->event;
    const fi_event_player *player =
        known->player == FI_NONE ? NULL : &event->players[known->player];
    fi_error error;
    fi_event_validate(event, player, admission->list, &admission->report, &error);
    if (known->wait && !known->is_registered)
        return fi_registration_of_waiting(event, known, &admission->report);
    const fi_registered_list *list = player ? fi_player_list_in(player, known->list.slot) : NULL;
    const bool is_current = known->is_registered ||
                            (list && fi_admission_repeats(admission, &event->entries[list->entry]));
    return (fi_registration){fi_event_entry_name(event, known),
                             is_current ? FI_ENTRY_UNCHANGED : FI_ENTRY_OLDER,
                             is_current ? NULL : _("it was replaced or dismissed before"),
                             admission->report, is_current && list ? list->entry : known->number};
}

/* A mistake in the command, with no entrant behind it to remember. NULL if it is none. */
static const char *mistake_in(const fi_admission *admission)
{
    const fi_event_entry *entry = &admission->entry;
    const bool is_whole = fi_list_is_whole(admission->list, false);
    if (!is_whole &&
        (!entry->name || (strcmp(entry->file, "-") != 0 && !fi_file_exists(entry->file))))
        return _("the list cannot be read");
    return entry->name || !admission->is_alone
               ? NULL
               : fi_arena_print(admission->event->arena, _("the list names no player; %s"),
                                fi_advise(FI_ADVICE_NAME_PLAYER));
}

static void weigh_sender(fi_admission *admission)
{
    fi_event_entry *entry = &admission->entry;
    const char *unclear = admission->list->origin.unclear_sender;
    admission->address = entry->address;
    if (entry->naming != FI_NAMED_BY_ORGANISER)
        admission->unclear_sender = unclear || entry->name ? unclear : _("it names no player");
    /* A player who could claim another's address would be given that player's next list. */
    else if (unclear || is_handed_in(entry))
        entry->address = entry->handle = NULL;
}

static fi_registration add_entry(fi_admission *admission)
{
    fi_event *event = admission->event;
    fi_event_entry *entry = &admission->entry;
    const fi_event_entry *known = find_known(event, entry);
    const char *mistake = mistake_in(admission);
    if (mistake)
        return (fi_registration){entry->name, FI_ENTRY_REFUSED, mistake,
                                 fi_validate(event->arena, admission->list, event->format, NULL),
                                 FI_NONE};
    if (known && !known->is_registered && !known->wait && is_handed_in(entry) && !entry->sent)
        known = NULL;
    if (known && !may_fare_otherwise(admission, known))
        return recall(admission, known);
    entry->added = known ? known->added : admission->now;
    entry->number = known ? known->number : entry->number;
    if (known && fi_wait_is_refused(known->wait) && entry->naming != FI_NAMED_BY_ORGANISER)
        entry->player = known->player;
    weigh_sender(admission);
    fi_event_entry_keep_questions(entry, event->arena, admission->list);
    return fi_admit(admission);
}

/* So that the replies, like the register, do not depend on the order of reading. */
static void bring_up_to_date(const fi_event *event, fi_registration *result)
{
    const fi_event_entry *entry = result->entry == FI_NONE ? NULL : &event->entries[result->entry];
    if (entry && entry->player != FI_NONE && result->outcome <= FI_ENTRY_UNCHANGED)
        result->player = event->players[entry->player].name;
    if (entry && !entry->wait && !entry->is_registered &&
        (result->outcome == FI_ENTRY_REFUSED || result->outcome == FI_ENTRY_HELD)) {
        result->outcome = FI_ENTRY_OLDER;
        result->reason = _("a later list is registered");
    }
}

/* A team is registered whole or not at all. */
static void refuse_all(fi_event *event, size_t position, fi_registration *results, size_t count,
                       const char *why)
{
    fi_event_forget(event, position);
    for (fi_registration *own = results; own < results + count; own++) {
        if (own->outcome != FI_ENTRY_REFUSED)
            own->reason = fi_arena_copy(event->arena, fi_slice_of(why));
        own->outcome = FI_ENTRY_REFUSED;
        own->entry = FI_NONE;
    }
}

const fi_registration *fi_event_register(fi_event *event, fi_list *const *lists, size_t count,
                                         const fi_register_options *options)
{
    fi_registration *results = FI_NEW(event->arena, fi_registration, count);
    const fi_admission terms = {.event = event,
                                .first_of_run = (int)event->entry_count,
                                .is_alone = count == 1,
                                .takes_illegal = options->insists,
                                .takes_late = options->insists,
                                .takes_unclear_order = options->player && count == 1,
                                .takes_older = options->player && options->insists,
                                .now = time(NULL)};
    const size_t position = event->action_count;
    fi_index seen = {0};
    fi_error error;
    for (size_t i = 0; i < count; i++) {
        fi_admission admission = terms;
        admission.list = lists[i];
        admission.entry = fi_event_entry_of(event, lists[i], options, &seen);
        results[i] = add_entry(&admission);
    }
    for (size_t i = 0; i < count; i++)
        bring_up_to_date(event, &results[i]);
    if (!fi_event_check_teams(event, position, &error))
        refuse_all(event, position, results, count, error.message);
    return results;
}

fi_registration fi_event_register_name(fi_event *event, const fi_roster_entry *entry)
{
    const size_t position = event->action_count;
    fi_event_action action = {FI_DID_ADD, .player = (int)event->player_count, .name = entry->name,
                              .address = entry->address};
    fi_registration result = {fi_text_line(event->arena, fi_slice_trim(fi_slice_of(entry->name))),
                              FI_ENTRY_ADDED, .entry = FI_NONE};
    fi_error error;
    fi_event_player team = {0};
    for (size_t i = 0; i < entry->members.count; i++)
        if (!fi_event_is_member(event, &team, entry->members.items[i]))
            fi_names_add(&team.members, event->arena,
                         fi_text_line(event->arena, fi_slice_of(entry->members.items[i])));
    action.members = team.members;
    if (!fi_event_do(event, action, &error) || !fi_event_check_teams(event, position, &error)) {
        if (event->action_count > position)
            fi_event_forget(event, position);
        result.outcome = FI_ENTRY_REFUSED;
        result.reason = fi_arena_copy(event->arena, fi_slice_of(error.message));
    }
    return result;
}
