/* The season of the events that are served. */
#include "rooms/event/season.h"

#include "lists/model/public.h"
#include "serve/handlers.h"
#include "show/report/event.h"
#include "show/report/event_listings.h"

/* An event is known by its place among the rooms. One that has not begun counts for nothing. */
static json_t *choose_events(fi_web_request *request, fi_names *paths)
{
    fi_arena *arena = &request->arena;
    const char *given = fi_web_parameter(request, "without");
    const fi_names left_out = fi_names_split(arena, given ? given : "", ',');
    json_t *events = json_array();
    size_t place = 0;
    for (fi_served_room *served; (served = fi_rooms_next(request->server, &place));) {
        pthread_mutex_lock(&served->lock);
        const fi_event *event = *served->fault.message ? NULL : served->state->event;
        if (event && event->round_count) {
            const bool counts = !fi_names_has(&left_out, fi_arena_print(arena, "%zu", place));
            json_array_append_new(events,
                                  json_pack("{sI so sb sb}", "number", (json_int_t)place, "name",
                                            fi_json_text(fi_event_title(event, arena)), "over",
                                            fi_event_is_over(event), "counts", counts));
            if (counts)
                fi_names_add(paths, arena, served->path);
        }
        pthread_mutex_unlock(&served->lock);
    }
    return events;
}

static void send_file(fi_web_request *request, const fi_names *paths, bool is_page)
{
    fi_web_command command = fi_web_command_of(request, FI_WORK_LONG, "fi-event",
                                               is_page ? "page" : "standings", "-q", NULL);
    command.type = is_page ? "text/html; charset=utf-8" : "text/csv; charset=utf-8";
    if (!is_page)
        fi_web_add_word(request, &command, "--csv");
    fi_web_pass_parameter(request, &command, "best");
    for (size_t i = 0; i < paths->count; i++)
        fi_web_add_word(request, &command, paths->items[i]);
    fi_web_run(request, &command);
}

void fi_web_season(fi_web_request *request)
{
    fi_names paths = {0};
    json_t *events = choose_events(request, &paths);
    const bool is_page = fi_web_parameter(request, "page");
    fi_season season = {0};
    long best = 0;
    fi_slice_number(fi_slice_of(fi_web_parameter(request, "best")), 0, INT_MAX, &best);
    /* A spreadsheet has whole names, which may be addresses. */
    if (paths.count && (is_page || (fi_web_parameter(request, "csv") && !request->served))) {
        send_file(request, &paths, is_page);
    } else if (!paths.count ||
               fi_web_allow(request,
                            fi_season_open(&season, request->server->plan.context, &request->arena,
                                           &paths, (int)best, &request->error))) {
        for (size_t i = 0; i < season.count; i++)
            season.lines[i].name = fi_public_name(&request->arena, season.lines[i].name);
        fi_web_reply(request,
                     json_pack("{sO so so}", "events", events, "standings", fi_json_season(&season),
                               "warnings", fi_json_names(&season.warnings)));
    }
    json_decref(events);
}
