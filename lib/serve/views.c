#include "serve/views.h"

#include "serve/served_game.h"

#include <stdlib.h>
#include <string.h>

/* The long parts of a shared half, which a page may do without while it does not show them. */
static const char *const long_parts[] = {"standings", "latest", "bracket"};

/* Its texts are written when first needed: once for 256 phones is four times as fast. */
typedef struct fi_kept_view {
    json_t *value, *base; /* `changes` lead from the second to the first */
    char *text, *changes;
    bool is_own, is_outdated;
    struct fi_kept_view *earlier;
} fi_kept_view;

static void clear(fi_kept_view *view)
{
    json_decref(view->value);
    json_decref(view->base);
    free(view->text);
    free(view->changes);
    *view = (fi_kept_view){.earlier = view->earlier};
}

void fi_views_forget(fi_served_room *served)
{
    for (fi_kept_view *view = served->last_view; view; view = view->earlier)
        clear(view);
    served->last_view = NULL;
    served->views = (fi_index){0};
    fi_arena_release(&served->view_arena);
}

void fi_views_outdate_reports(fi_served_room *served)
{
    for (fi_kept_view *view = served->last_view; view; view = view->earlier)
        view->is_outdated = view->is_own;
}

static fi_kept_view *half_view(fi_web_request *request, fi_visitor visitor);

static json_t *make(fi_web_request *request, fi_visitor visitor, json_t *before)
{
    fi_served_room *served = request->served;
    if (!visitor.role && visitor.id) {
        json_t *view = json_copy(half_view(request, (fi_visitor){0})->value);
        for (size_t i = 0; i < FI_COUNT(long_parts); i++)
            if (visitor.id >> i & 1)
                json_object_del(view, long_parts[i]);
        return view;
    }
    if (served->kind == FI_ROOM_EVENT)
        return visitor.role ? fi_event_own_view(served, visitor, before)
                            : fi_event_shared_view(served);
    fi_arena scratch = {0};
    const bool is_game = served->kind == FI_ROOM_GAME;
    json_t *view = visitor.role
                       ? (is_game ? fi_game_own_view : fi_draft_own_view)(served, &scratch, visitor)
                       : (is_game ? fi_game_shared_view : fi_draft_shared_view)(served, &scratch);
    fi_arena_release(&scratch);
    return view;
}

/* A role of 0 is for the shared half; `id` then has a bit for each long part that is left out. */
static fi_kept_view *half_view(fi_web_request *request, fi_visitor visitor)
{
    fi_served_room *served = request->served;
    const int key[] = {(int)visitor.role, visitor.id, (int)request->language};
    fi_kept_view *view = fi_index_slot(&served->views, &served->view_arena,
                                       (fi_slice){(const char *)key, sizeof key}, sizeof *view);
    if (view->value && !view->is_outdated)
        return view;
    json_t *value = make(request, visitor, view->value);
    if (!view->value) {
        view->earlier = served->last_view;
        served->last_view = view;
    }
    clear(view);
    view->value = value;
    view->is_own = visitor.role;
    return view;
}

static int parts_left_out(const fi_web_request *request)
{
    const char *names = fi_web_parameter(request, "without");
    int parts = 0;
    for (size_t i = 0; names && i < FI_COUNT(long_parts); i++)
        parts |= (strstr(names, long_parts[i]) != NULL) << i;
    return parts;
}

static char *as_text(const json_t *value)
{
    return json_dumps(value, JSON_COMPACT | JSON_REAL_PRECISION(6));
}

static const char *changes_since(fi_kept_view *view, json_t *base)
{
    if (view->base == base)
        return view->changes;
    json_t *changes = fi_view_changes(base, view->value);
    json_decref(view->base);
    free(view->changes);
    view->base = json_incref(base);
    view->changes = as_text(changes);
    json_decref(changes);
    return view->changes;
}

bool fi_view_write(fi_web_request *request, fi_seen_view *seen, bool as_changes)
{
    static const char *const keys[FI_HALVES] = {"all", "own"};
    fi_kept_view *views[FI_HALVES] = {half_view(request, (fi_visitor){0, parts_left_out(request)}),
                                      half_view(request, request->visitor)};
    const bool is_first = !seen->halves[FI_OWN_HALF];
    bool is_new = is_first;
    for (int half = 0; !is_new && half < FI_HALVES; half++)
        is_new = as_changes ? strcmp(changes_since(views[half], seen->halves[half]), "[]") != 0
                            : !json_equal(views[half]->value, seen->halves[half]);
    fi_buffer *out = &request->reply;
    as_changes &= !is_first;
    if (is_new)
        fi_buffer_print(out, "{\"version\":%lld,\"now\":%lld%s",
                        (long long)request->served->version, (long long)fi_web_now(),
                        as_changes ? ",\"changes\":true" : "");
    for (int half = 0; half < FI_HALVES; half++) {
        fi_kept_view *view = views[half];
        if (is_new && !as_changes && !view->text)
            view->text = as_text(view->value);
        if (is_new) {
            fi_buffer_print(out, ",\"%s\":", keys[half]);
            fi_buffer_text(out, as_changes ? changes_since(view, seen->halves[half]) : view->text);
        }
        json_decref(seen->halves[half]);
        seen->halves[half] = json_incref(view->value);
    }
    fi_buffer_text(out, is_new ? "}\n" : "");
    return is_new;
}

void fi_view_release(fi_seen_view *seen)
{
    for (int half = 0; half < FI_HALVES; half++)
        json_decref(seen->halves[half]);
    *seen = (fi_seen_view){0};
}

const char *fi_web_fault(const fi_served_room *served, fi_visitor visitor)
{
    /* The cause may quote the file, which has what is secret. */
    return visitor.role == FI_HOST ? served->fault.message
                                   : _("the server cannot read its file just now; tell the host");
}

void fi_web_view(fi_web_request *request)
{
    fi_seen_view seen = {0};
    request->type = "application/json";
    fi_view_write(request, &seen, false);
    fi_view_release(&seen);
}
