/* An event's lists: the organiser's work on them, and showing them. */
#include "lists/model/public.h"
#include "serve/handlers.h"
#include "show/report/event.h"

#include <string.h>

void fi_web_roster(fi_web_request *request)
{
    const fi_web_command command =
        fi_web_command_of(request, FI_WORK_QUICK, "fi-event", "add", request->served->path,
                          "--roster=-", "--json", NULL);
    fi_web_run(request, &command);
}

void fi_web_check(fi_web_request *request)
{
    const char *player = fi_web_parameter(request, "player");
    fi_web_command command = fi_web_command_of(request, FI_WORK_QUICK, "fi-event", "check",
                                               request->served->path, "--json", NULL);
    fi_web_pass_parameter(request, &command, "game");
    fi_web_pass_parameter(request, &command, "result");
    fi_web_add_word(request, &command, "--");
    fi_web_add_word(request, &command, player ? player : "");
    fi_web_add_word(request, &command, "-");
    fi_web_run(request, &command);
}

/* After an undo, an entry's number may have passed to another. */
static bool check_entry(fi_web_request *request, int number, const char *cause, const char *digits)
{
    const fi_event *event = request->state->event;
    const fi_event_entry *entry =
        number > 0 && (size_t)number <= event->entry_count ? &event->entries[number - 1] : NULL;
    return (entry && entry->wait && (!cause || !strcmp(cause, fi_wait_name(entry->wait))) &&
            (!digits || fi_slice_is(fi_slice_of(entry->list.fingerprint), digits))) ||
           fi_web_refuse(request, MHD_HTTP_CONFLICT, _("entry %d has changed meanwhile"), number);
}

void fi_web_settle(fi_web_request *request)
{
    const json_t *given = json_object_get(request->input, "answers");
    const char *cause = NULL, *player = NULL;
    int number, is_new = false, accepts = false, dismisses = false;
    if (!fi_web_take(request, "{si s?s s?s s?b s?b s?b}", "entry", &number, "cause", &cause,
                     "player", &player, "new", &is_new, "accept", &accepts, "dismiss",
                     &dismisses) ||
        !check_entry(request, number, cause,
                     json_string_value(json_object_get(request->input, "fingerprint"))))
        return;
    int *answers = FI_NEW(&request->arena, int, json_array_size(given) + 1);
    for (size_t i = 0; i < json_array_size(given); i++) {
        const json_int_t answer = json_integer_value(json_array_get(given, i));
        answers[i] = answer > 0 && answer < INT_MAX ? (int)answer - 1 : FI_NONE;
    }
    const fi_settlement wish = {player,    is_new,  accepts,
                                dismisses, answers, json_array_size(given)};
    fi_registration result;
    if (fi_web_allow(request, fi_event_settle(request->state->event, number - 1, &wish, &result,
                                              &request->error)))
        fi_web_reply(request, fi_json_registration(&result));
}

static json_t *zone_json(fi_arena *arena, const fi_list *list, fi_zone zone, fi_tally *cards)
{
    const fi_tally tally = fi_list_tally(arena, list, FI_IN(zone));
    for (size_t i = 0; i < tally.count; i++)
        if (fi_card_is_listed(tally.items[i].card))
            FI_PUSH(arena, cards->items, cards->count) = tally.items[i];
    return fi_json_tally(&tally, FI_ENGLISH);
}

/* Others know a player by the public name, and get the cards without the text's comments. */
void fi_web_event_lists(fi_web_request *request)
{
    fi_arena *arena = &request->arena;
    const fi_event *event = request->state->event;
    const bool is_host = request->visitor.role == FI_HOST;
    const fi_slice name = fi_slice_of(fi_web_parameter(request, "player"));
    const fi_event_player *player = NULL;
    for (const fi_event_player *one = event->players;
         one != FI_END(event->players, event->player_count); one++)
        if (!one->is_removed && (fi_slice_is(name, fi_public_name(arena, one->name)) ||
                                 (is_host && fi_slice_is(name, one->name))))
            player = one;
    if (!is_host && !event->settings.shows_lists) {
        fi_web_refuse(request, MHD_HTTP_FORBIDDEN, _("the organiser does not show the lists"));
    } else if (!player) {
        fi_web_refuse(request, MHD_HTTP_CONFLICT, _("there is no such seat or player"));
    } else {
        json_t *lists = json_array();
        fi_tally cards = {0};
        for (const fi_registered_list *kept = player->lists;
             kept != FI_END(player->lists, player->list_count); kept++) {
            const fi_list *list = fi_event_list(event, arena, player, kept);
            json_array_append_new(lists,
                                  json_pack("{so ss so so so so*}", "slot",
                                            fi_json_text(fi_public_name(arena, kept->slot)),
                                            "verdict", fi_verdict_name(kept->verdict),
                                            "fingerprint", fi_json_text(kept->fingerprint), "cards",
                                            zone_json(arena, list, FI_MAIN, &cards), "reserves",
                                            zone_json(arena, list, FI_RESERVES, &cards), "text",
                                            is_host ? fi_json_text(kept->text) : NULL));
        }
        fi_web_reply(request, json_pack("{so so}", "lists", lists, "set",
                                        fi_web_cards_json(request, event->format, &cards)));
    }
}
