/* A new game as a request describes it, and the limits on those of guests. */
#include "base/core/file.h"
#include "base/text/text.h"
#include "serve/served_game.h"

#include <string.h>
#include <unistd.h>

enum { LONGEST_CLOCK = 3600, NAME_COLUMNS = 24, NAME_BYTES = 200 };

static json_t *stacks_of(const json_t *given)
{
    json_t *stacks = json_array();
    for (size_t i = 0; i < json_array_size(given); i++) {
        const json_t *stack = json_array_get(given, i);
        const char *name = json_string_value(json_object_get(stack, "name"));
        json_array_append_new(stacks,
                              json_pack("{ss sI}", "name", name ? name : "", "count",
                                        json_integer_value(json_object_get(stack, "count"))));
    }
    return stacks;
}

json_t *fi_web_take_list(fi_web_request *request, const json_t *notes, const json_t *given)
{
    json_t *read = NULL;
    if (json_is_string(given)) {
        fi_web_command command =
            fi_web_command_of(request, FI_WORK_QUICK, "fi-fmt", "--json", "-", NULL);
        command.input = fi_slice_of(json_string_value(given));
        fi_web_add_cards_of(request, &command, notes);
        if (!fi_web_run(request, &command))
            return NULL;
        given = read = json_loadb(request->reply.data, request->reply.length, 0, NULL);
        request->type = NULL;
    }
    json_t *list = json_object_get(given, "cards")
                       ? json_pack("{so so}", "cards", stacks_of(json_object_get(given, "cards")),
                                   "reserves", stacks_of(json_object_get(given, "reserves")))
                       : NULL;
    json_decref(read);
    if (!list)
        fi_web_refuse(request, MHD_HTTP_BAD_REQUEST, _("each seat takes one list"));
    return list;
}

void fi_web_name_seat(fi_arena *arena, json_t *notes, int seat, const char *given)
{
    const char *name = fi_text_line(arena, fi_slice_trim(fi_slice_of(given)));
    name = *name && strlen(name) <= NAME_BYTES
               ? fi_text_shorten(arena, name, NAME_COLUMNS)
               : fi_arena_print(arena, _("Seat %zu"), (size_t)seat + 1);
    for (int i = 0; fi_seat_notes(notes, i); i++)
        if (i != seat && fi_slice_is(fi_slice_of(json_string_value(
                                         json_object_get(fi_seat_notes(notes, i), "name"))),
                                     name))
            name = fi_arena_print(arena, "%s %d", name, seat + 1);
    json_object_set_new(fi_seat_notes(notes, seat), "name", fi_json_text(name));
}

static bool add_seat(fi_web_request *request, json_t *notes, const json_t *given)
{
    json_t *seats = json_object_get(notes, "seats"), *seat = json_object(),
           *bot = json_object_get(given, "bot");
    const json_t *list = json_object_get(given, "list");
    const bool is_bot = json_is_string(bot) || json_is_true(bot),
               has_list = list && !json_is_null(list);
    json_array_append_new(seats, seat);
    fi_web_name_seat(&request->arena, notes, (int)json_array_size(seats) - 1,
                     json_string_value(json_object_get(given, "name")));
    if (is_bot)
        json_object_set_new(seat, "bot",
                            json_is_true(bot) ? json_string("learned") : json_incref(bot));
    else if (!has_list)
        json_object_set_new(notes, "gathering", json_true());
    if (!is_bot)
        json_object_set_new(seat, has_list ? "ready" : "invited", json_true());
    return !has_list || !json_object_set_new(seat, "list", fi_web_take_list(request, notes, list));
}

fi_served_room *fi_web_make_game(fi_web_request *request, const char *prefix)
{
    const fi_server_plan *plan = &request->server->plan;
    const char *format = NULL, *cards = NULL;
    json_t *seats;
    int clock = 0;
    if (!fi_web_take(request, "{so s?s s?s s?i}", "seats", &seats, "format", &format, "cards",
                     &cards, "clock", &clock) ||
        !fi_web_check_cards(request, cards, format))
        return NULL;
    json_t *notes =
        json_pack("{s[] ss ss* si}", "seats", "cards", cards ? cards : plan->format->set->name,
                  "format", format, "clock", clock);
    bool is_read = (clock >= 0 && clock <= LONGEST_CLOCK) ||
                   fi_web_refuse(request, MHD_HTTP_CONFLICT,
                                 _("a move may have from 1 to %d seconds"), LONGEST_CLOCK);
    for (size_t i = 0; is_read && i < json_array_size(seats) && i <= FI_MOST_SERVED_SEATS; i++)
        is_read = add_seat(request, notes, json_array_get(seats, i));
    for (int i = 0; !fi_is_noted(notes, "gathering") && fi_seat_notes(notes, i); i++)
        json_object_del(fi_seat_notes(notes, i), "ready");
    if (is_read)
        return fi_web_new_game(request, notes, prefix);
    json_decref(notes);
    return NULL;
}

/* Ten at once from one other machine, and then one a minute. */
static bool is_within_pace(fi_web_request *request)
{
    enum { GAP_MILLISECONDS = 60000, AT_ONCE = 10 };
    fi_server *server = request->server;
    const struct sockaddr *address =
        MHD_get_connection_info(request->connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)
            ->client_addr;
    const int64_t now = fi_web_now(), full = now - (int64_t)AT_ONCE * GAP_MILLISECONDS;
    if (fi_web_is_loopback(address))
        return true;
    pthread_mutex_lock(&server->lock);
    int64_t *used =
        fi_index_slot(&server->guests, &server->picture_arena,
                      fi_slice_of(fi_web_address_text(&request->arena, address)), sizeof *used);
    const int64_t next = (*used > full ? *used : full) + GAP_MILLISECONDS;
    *used = next <= now ? next : *used;
    pthread_mutex_unlock(&server->lock);
    return next <= now;
}

bool fi_web_admit_guest_game(fi_web_request *request)
{
    enum { MOST_GAMES = 200, IDLE_SECONDS = 30 * 24 * 3600 };
    fi_server *server = request->server;
    fi_served_room *oldest = NULL;
    time_t oldest_time = 0;
    int count = 0;
    size_t place = 0;
    for (fi_served_room *served; (served = fi_rooms_next(server, &place));) {
        if (!fi_rooms_is_players_own(server, served) ||
            strncmp(fi_path_name(served->path), "guest-", strlen("guest-")) != 0)
            continue;
        struct stat file = {0};
        count += !stat(served->path, &file);
        pthread_mutex_lock(&served->lock);
        const bool is_spare = !served->watchers && (fi_is_noted(served->state->notes, "over") ||
                                                    time(NULL) - file.st_mtime > IDLE_SECONDS);
        pthread_mutex_unlock(&served->lock);
        if (is_spare && file.st_mtime && (!oldest || file.st_mtime < oldest_time)) {
            oldest = served;
            oldest_time = file.st_mtime;
        }
    }
    if (server->served_count > FI_MOST_ROOMS / 2 || (count >= MOST_GAMES && !oldest) ||
        !is_within_pace(request))
        return fi_web_refuse(request, MHD_HTTP_SERVICE_UNAVAILABLE,
                             _("the server has as many games as it takes; try again later"));
    if (count >= MOST_GAMES) {
        unlink(oldest->path);
        unlink(oldest->notes_path);
    }
    return true;
}

/* A host could get any seat's link at any time, so a guest's game has none. */
void fi_web_play(fi_web_request *request)
{
    fi_served_room *served = NULL;
    request->served = NULL;
    if (!fi_web_admit_guest_game(request) || !(served = fi_web_make_game(request, "guest")))
        return;
    json_t *links = fi_web_room_links(request->server, served);
    json_object_del(links, "file");
    json_object_del(links, "host");
    fi_web_reply(request, links);
}
