/* An event's file, and its state as the log gives it. */
#include "base/core/language.h"
#include "base/text/text.h"
#include "play/engine/dice.h"
#include "rooms/event/private.h"
#include "rooms/log/embed.h"

#include <jansson.h>
#include <time.h>

enum { PRIVATE_MODE = 0600, SEED_BYTES = 8 };

/* Returns the position of the first action that the rules refuse, or else the log's length. */
static size_t compute_state(fi_event *event, fi_error *error)
{
    event->settings = event->first_settings;
    event->players = NULL;
    event->player_count = 0;
    event->entries = NULL;
    event->entry_count = 0;
    event->index = (fi_index){0};
    event->round_count = 0;
    event->penalties = NULL;
    event->penalty_count = 0;
    event->format = event->first_format;
    for (size_t i = 0; i < event->action_count; i++)
        if (fi_room_stands(&event->room, i) && !fi_event_apply(event, &event->actions[i], error))
            return i;
    return event->action_count;
}

void fi_event_forget(fi_event *event, size_t position)
{
    fi_room_forget(&event->room, position);
    event->action_count = position;
    compute_state(event, &(fi_error){0});
}

bool fi_event_is_undone(const fi_event *event, const fi_event_action *action)
{
    return event->room.log[action - event->actions].is_undone;
}

/* As the reader would leave it. */
static const char *as_line(fi_arena *arena, const char *text)
{
    return text ? fi_text_line(arena, fi_slice_trim(fi_slice_of(text))) : NULL;
}

bool fi_event_do(fi_event *event, fi_event_action action, fi_error *error)
{
    const char **texts[] = {&action.name,      &action.address,     &action.draft.path,
                            &action.list.slot, &action.list.source, &action.settings.name,
                            &action.why};
    for (size_t i = 0; i < FI_COUNT(texts); i++)
        *texts[i] = as_line(event->arena, *texts[i]);
    if (!fi_event_allows(event, &action, error))
        return false;
    action.time = fi_event_write_time(event->arena, time(NULL));
    action.is_joined = event->room.is_changed;
    if (action.kind == FI_DID_UNDO)
        event->first_undone = fi_room_last_change(&event->room, &(size_t){0});
    if (action.kind != FI_DID_UNDO && !fi_event_apply(event, &action, error))
        return false;
    FI_PUSH(event->arena, event->actions, event->action_count) = action;
    fi_room_append(&event->room, fi_event_action_write(&action));
    event->room.is_growing |= action.kind == FI_DID_ADD || action.entry || action.why;
    return action.kind != FI_DID_UNDO || compute_state(event, error) == event->action_count;
}

static bool read_setup(fi_event *event, fi_document *document, const fi_node *setup)
{
    if (!fi_read_map(document, setup, "style seed settings format set"))
        return false;
    event->style =
        (fi_event_style)fi_read_choice(document, fi_node_get(setup, "style"), FI_STYLE_WORDS, 0);
    event->seed = as_line(event->arena, fi_read_text(document, fi_node_get(setup, "seed"), ""));
    event->luck = fi_dice_of(event->seed, "event").state;
    event->settings = event->first_settings =
        fi_settings_read(document, fi_node_get(setup, "settings"));
    event->format = event->first_format =
        document->failed ? NULL : fi_read_embedded_format(event->context, document, setup);
    return event->format;
}

static void replay(void *state, fi_document *document)
{
    fi_event *event = state;
    fi_room *room = &event->room;
    read_setup(event, document, room->setup);
    for (size_t i = 0; i < room->count && !document->failed; i++)
        FI_PUSH(event->arena, event->actions, event->action_count) =
            fi_event_action_read(event->context, document, room->log[i].node);
    event->first_undone = room->count;
    fi_error why;
    const size_t refused = document->failed ? room->count : compute_state(event, &why);
    if (refused < room->count)
        fi_room_refuse(room, refused, why.message);
}

fi_event *fi_event_blank(const fi_context *context, fi_arena *arena, const char *path)
{
    fi_event *event = FI_NEW(arena, fi_event, 1);
    *event = (fi_event){context, arena, .room = fi_room_new(arena, FI_ROOM_EVENT, path)};
    event->room.replay = replay;
    event->room.before_save = fi_event_tell_drafts;
    event->room.state = event;
    return event;
}

fi_event *fi_event_open(const fi_context *context, fi_arena *arena, const char *path,
                        bool to_change, fi_error *error)
{
    fi_event *event = fi_event_blank(context, arena, path);
    return fi_room_open(&event->room, to_change, error) ? event : NULL;
}

static json_t *setup_json(fi_arena *arena, const fi_event_plan *plan)
{
    json_t *setup =
        json_pack("{sssoso}", "style", fi_event_style_name(plan->style), "seed",
                  fi_json_text(plan->seed ? plan->seed : fi_random_seed(arena, SEED_BYTES)),
                  "settings", fi_settings_write(&plan->settings));
    fi_embed_format(setup, arena, plan->format, NULL);
    return setup;
}

fi_event *fi_event_begin(const fi_context *context, fi_arena *arena, const char *path,
                         const fi_event_plan *plan, fi_error *error)
{
    fi_event *event = fi_event_blank(context, arena, path);
    event->style = plan->style;
    event->format = plan->format;
    fi_document document = {.arena = arena, .file = path, .error = error};
    if (fi_settings_check(event, &plan->settings, error) &&
        (!plan->format->limit_count || fi_cardset_load_texts(plan->format->set, error)) &&
        fi_room_begin(&event->room, &document, setup_json(arena, plan), NULL) &&
        read_setup(event, &document, event->room.setup))
        return event;
    fi_room_close(&event->room);
    return NULL;
}

bool fi_event_create(fi_event *event, fi_error *error)
{
    if (!fi_room_create(&event->room, PRIVATE_MODE, error))
        return false;
    fi_event_tell_drafts(event);
    return true;
}

fi_event *fi_event_recover(const fi_context *context, fi_arena *arena, const char *path,
                           const char *to, fi_error *error)
{
    fi_event *event = fi_event_blank(context, arena, path);
    if (!fi_room_salvage(&event->room, error))
        return NULL;
    event->room.path = to;
    return fi_event_create(event, error) ? event : NULL;
}
