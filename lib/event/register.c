#include "event/register.h"

#include "base/advice.h"
#include "base/language.h"
#include "event/private.h"
#include "list/public.h"

#include <fi/file.h>
#include <fi/text.h>

#include <string.h>
#include <strings.h>

bool fi_event_validate(const fi_event *event, const fi_event_player *player, const fi_list *list,
                       fi_report *report, fi_error *error)
{
    const bool has_drafted = player && player->draft.path;
    const fi_draft *draft =
        has_drafted ? fi_event_open_draft(event, &player->draft, false, error) : NULL;
    const fi_tally pile =
        draft ? fi_draft_pile(draft, event->arena, player->draft.seat) : (fi_tally){0};
    *report = fi_validate(event->arena, list, event->format,
                          &(fi_validate_options){.pool = draft ? &pile : NULL});
    return draft || !has_drafted;
}

bool fi_event_keep_list(fi_event *event, int player, const char *slot, const fi_report *report,
                        fi_error *error)
{
    fi_arena *arena = event->arena;
    fi_list *copy = fi_list_copy(arena, report->list);
    fi_buffer text = {0};
    copy->format_name = NULL;
    fi_list_write(&text, copy, FI_FORM_TEXT, FI_ENGLISH);
    const fi_registered_list list = {
        slot,
        fi_text_safe(arena, fi_slice_of(fi_buffer_finish(&text, arena))),
        fi_list_place(report->list, arena),
        fi_arena_copy(arena, fi_slice_of(report->fingerprint.digits)),
        fi_arena_copy(arena, fi_slice_of(report->reserves_fingerprint.digits)),
        report->verdict};
    return fi_event_do(event,
                       (fi_action){FI_DID_LIST, .player = player, .list = list,
                                   .address = fi_list_details_of(report->list)->address},
                       error);
}

/* Never an address, since names are shown to everyone. NULL for a list from nowhere. */
static const char *sender_of(fi_arena *arena, const fi_list *list)
{
    const char *name = fi_public_name(arena, list->player);
    if (name)
        return name;
    const fi_list_details *details = fi_list_details_of(list);
    const char *file = details->part && strchr(details->part, '.') ? details->part
                       : details->path                             ? details->path
                                                                   : list->file;
    return strcmp(file, "-") != 0 ? fi_public_name(arena, fi_path_stem(arena, file)) : NULL;
}

static const char *slot_of(const fi_event *event, const fi_report *report, const char *member)
{
    if (member)
        return member;
    return report->side == FI_UNKNOWN ? "" : event->format->set->factions.items[report->side].id;
}

static const fi_registered_list *list_in(const fi_event_player *player, const char *slot)
{
    for (size_t i = 0; player && i < player->list_count; i++)
        if (!strcmp(player->lists[i].slot, slot))
            return &player->lists[i];
    return NULL;
}

static bool is_same(const fi_registered_list *old, const fi_report *report)
{
    return old && !strcmp(old->fingerprint, report->fingerprint.digits) &&
           !strcmp(old->reserves_fingerprint, report->reserves_fingerprint.digits) &&
           old->verdict == report->verdict;
}

static bool check_entry(const fi_event *event, const fi_event_player *player, bool replaces,
                        const fi_report *report, const fi_entry_wish *wish, fi_error *error)
{
    const char *address = fi_list_details_of(report->list)->address;
    if (report->verdict == FI_UNREADABLE)
        return fi_fail(error, _("the list cannot be read"));
    if (wish->insists)
        return true;
    if (report->verdict == FI_ILLEGAL)
        return fi_fail(error, _("the list is illegal; %s"), fi_advise(FI_ADVICE_INSIST));
    if (player && player->address && address && !wish->player && !wish->team &&
        strcasecmp(player->address, address) != 0)
        return fi_fail(error, _("%s registered from %s, and this is from %s; %s"), player->name,
                       player->address, address, fi_advise(FI_ADVICE_NAME_PLAYER));
    return !replaces || !event->round_count ||
           fi_fail(error, _("round 1 is paired, so the list is final; %s"),
                   fi_advise(FI_ADVICE_INSIST));
}

static bool enter(fi_event *event, const fi_list *list, const fi_entry_wish *wish,
                  fi_registration *result, fi_error *error)
{
    const char *sender = wish->player ? wish->player : sender_of(event->arena, list);
    const char *name = result->player = wish->team ? wish->team : sender;
    int number = name ? fi_event_lookup(event, name) : FI_NONE;
    const fi_event_player *player = number == FI_NONE ? NULL : &event->players[number];
    if (!fi_event_validate(event, player, list, &result->report, error))
        return false;
    if (!sender)
        return fi_fail(error, _("the list names no player; %s"), fi_advise(FI_ADVICE_NAME_PLAYER));
    const char *slot = slot_of(event, &result->report, wish->team ? sender : NULL);
    const fi_registered_list *old = list_in(player, slot);
    result->player = player ? player->name : name;
    result->fate = is_same(old, &result->report) ? FI_ENTRY_UNCHANGED
                   : old                         ? FI_ENTRY_REPLACED
                                                 : FI_ENTRY_ADDED;
    if (result->fate == FI_ENTRY_UNCHANGED)
        return true;
    if (!check_entry(event, player, old, &result->report, wish, error))
        return false;
    if (!player) {
        number = (int)event->player_count;
        if (!fi_event_do(event, (fi_action){FI_DID_ADD, .player = number, .name = name}, error))
            return false;
    }
    return fi_event_keep_list(event, number, slot, &result->report, error);
}

fi_registration fi_event_register(fi_event *event, const fi_list *list, const fi_entry_wish *wish)
{
    fi_registration result = {0};
    fi_error error;
    if (!enter(event, list, wish, &result, &error)) {
        result.fate = FI_ENTRY_REFUSED;
        result.reason = fi_arena_copy(event->arena, fi_slice_of(error.message));
    }
    return result;
}

fi_registration fi_event_register_name(fi_event *event, const char *name)
{
    const fi_action action = {FI_DID_ADD, .player = (int)event->player_count, .name = name};
    fi_error error;
    if (fi_event_do(event, action, &error))
        return (fi_registration){event->players[action.player].name, .fate = FI_ENTRY_ADDED};
    return (fi_registration){fi_text_line(event->arena, fi_slice_of(name)), FI_ENTRY_REFUSED,
                             .reason = fi_arena_copy(event->arena, fi_slice_of(error.message))};
}

fi_list *fi_event_list(const fi_event *event, fi_arena *arena, const fi_event_player *player,
                       const fi_registered_list *list)
{
    const fi_list_source source = {list->source, 1, .text = fi_slice_of(list->text)};
    fi_list *read = fi_list_parse(arena, event->format->set, &source);
    read->format = event->format;
    read->player = *list->slot && !event->format->sides ? list->slot : player->name;
    return read;
}

fi_metagame fi_event_metagame(const fi_event *event, fi_arena *arena)
{
    fi_match_record *records = FI_NEW(arena, fi_match_record, event->player_count);
    for (const fi_round *round = event->rounds; round < FI_END(event->rounds, event->round_count);
         round++)
        for (size_t i = 0; i < 2 * round->count; i++) {
            const fi_event_match *match = &round->matches[i / 2];
            const int player = match->players[i % 2];
            if (match->table && match->has_result) {
                records[player].matches++;
                records[player].wins += fi_match_winner(match) == player;
            }
        }
    fi_metagame field = fi_metagame_new(arena, event->format->set, true);
    fi_arena scratch = {0};
    for (size_t i = 0; i < event->player_count; i++)
        for (size_t slot = 0; slot < event->players[i].list_count; slot++) {
            const fi_event_player *player = &event->players[i];
            fi_metagame_add(&field, fi_event_list(event, &scratch, player, &player->lists[slot]),
                            records[i]);
            fi_arena_reset(&scratch);
        }
    fi_arena_release(&scratch);
    fi_metagame_finish(&field);
    return field;
}
