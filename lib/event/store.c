/* An event's file, and its state as the log gives it. */
#include "base/language.h"
#include "draft/embed.h"
#include "event/private.h"
#include "game/dice.h"

#include <fi/text.h>

#include <fcntl.h>
#include <jansson.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

enum { NEWEST_VERSION = 2, PRIVATE_MODE = 0600, SEED_BYTES = 8 };

static fi_event *blank(const fi_context *context, fi_arena *arena, const char *path)
{
    fi_event *event = FI_NEW(arena, fi_event, 1);
    *event = (fi_event){context, arena, .log = fi_log_new(arena, path, N_("an event"))};
    return event;
}

const fi_action *fi_event_last_change(const fi_event *event, size_t *count)
{
    size_t end = event->action_count;
    while (end &&
           (event->actions[end - 1].is_undone || event->actions[end - 1].kind == FI_DID_UNDO))
        end--;
    size_t first = end;
    while (first && event->actions[--first].is_joined)
        continue;
    *count = end - first;
    return *count ? &event->actions[first] : NULL;
}

static bool mark_undone(fi_event *event, fi_error *error)
{
    size_t count;
    const fi_action *first = fi_event_last_change(event, &count);
    for (size_t i = 0; i < count; i++)
        event->actions[(size_t)(first - event->actions) + i].is_undone = true;
    return count || fi_fail(error, _("there is nothing to take back"));
}

/* Returns the action that the rules refuse, or NULL. */
static const fi_action *compute_state(fi_event *event, fi_error *error)
{
    event->settings = event->first_settings;
    event->players = NULL;
    event->player_count = 0;
    event->entries = NULL;
    event->entry_count = 0;
    event->names = event->clues = (fi_index){0};
    event->round_count = 0;
    for (size_t i = 0; i < event->action_count; i++) {
        const fi_action *action = &event->actions[i];
        if (!action->is_undone && action->kind != FI_DID_UNDO &&
            !fi_event_apply(event, action, error))
            return action;
    }
    return NULL;
}

static void append(fi_event *event, const fi_action *action)
{
    FI_PUSH(event->arena, event->actions, event->action_count) = *action;
    fi_log_append(&event->log, fi_action_write(action));
}

/* As the reader would leave it, so that its seal holds. */
static const char *as_line(fi_arena *arena, const char *text)
{
    return text ? fi_text_line(arena, fi_slice_trim(fi_slice_of(text))) : NULL;
}

bool fi_event_do(fi_event *event, fi_action action, fi_error *error)
{
    const char **texts[] = {&action.name,      &action.address,     &action.draft.path,
                            &action.list.slot, &action.list.source, &action.settings.name};
    for (size_t i = 0; i < FI_COUNT(texts); i++)
        *texts[i] = as_line(event->arena, *texts[i]);
    if (action.name && !fi_event_check_shown_name(event, action.player, action.name, error))
        return false;
    action.time = fi_event_write_time(event->arena, time(NULL));
    action.is_joined = event->log.count > event->log.saved;
    if (action.kind == FI_DID_UNDO ? !mark_undone(event, error) || compute_state(event, error)
                                   : !fi_event_apply(event, &action, error))
        return false;
    append(event, &action);
    if (event->newer_head.length && (action.entry || action.kind == FI_DID_CLOSE))
        event->log.head = event->newer_head;
    return true;
}

/* An undo may cancel it later, so it is only noted here. */
static bool note_action(void *data, fi_document *document, const fi_node *map, fi_error *error)
{
    fi_event *event = data;
    const fi_action action = fi_action_read(document, map);
    if (document->failed || (action.kind == FI_DID_UNDO && !mark_undone(event, error)))
        return false;
    append(event, &action);
    return true;
}

static bool read_setup(fi_event *event, fi_document *document, const fi_node *setup)
{
    if (!fi_read_map(document, setup, "style seed settings format set"))
        return false;
    event->style =
        (fi_style)fi_read_choice(document, fi_node_get(setup, "style"), FI_STYLE_WORDS, 0);
    event->seed = as_line(event->arena, fi_read_text(document, fi_node_get(setup, "seed"), ""));
    event->luck = fi_dice_of(event->seed, "event").state;
    event->settings = event->first_settings =
        fi_settings_read(document, fi_node_get(setup, "settings"));
    event->format =
        document->failed ? NULL : fi_read_embedded_format(event->context, document, setup);
    return event->format;
}

static const fi_node *read_root(fi_document *document, fi_slice text)
{
    const bool is_json = fi_slice_starts_with_any(fi_slice_trim(text), "{");
    const fi_node *root = is_json ? fi_document_parse_json(document, text) : NULL;
    if (!fi_node_get(root, "event"))
        fi_document_fail(document, 0, _("this is not an event; fi-event new makes one"));
    fi_read_version(document, root, NEWEST_VERSION);
    if (!root || document->failed || !fi_read_map(document, root, "version commitment event log"))
        return NULL;
    if (fi_node_get(root, "log") != &root->items[root->count - 1])
        fi_document_fail(document, root->line, _("\"log\" must come last; see fi-event(5)"));
    return document->failed ? NULL : root;
}

bool fi_event_is_file(const char *path)
{
    const int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    FILE *file = descriptor < 0 ? NULL : fdopen(descriptor, "r");
    char key[8] = "";
    const bool has_key =
        file && fscanf(file, " { \"version\" : %*[0-9] , \"commitment\" : \"%*[^\"]\" , \"%7[a-z]",
                       key) == 1;
    if (file)
        fclose(file);
    return has_key && !strcmp(key, "event");
}

/* The version is outside the commitment, so it can be raised. */
static fi_slice with_newest_version(fi_arena *arena, fi_slice head, const fi_node *version)
{
    if (!version || version->end > head.length)
        return (fi_slice){0};
    return fi_slice_of(fi_arena_print(arena, "%.*s%d%.*s", (int)version->value_start, head.data,
                                      NEWEST_VERSION, (int)(head.length - version->end),
                                      head.data + version->end));
}

bool fi_event_read(fi_event *event, fi_slice text, fi_error *error)
{
    fi_log *log = &event->log;
    fi_document document = {
        .arena = event->arena, .file = log->path, .error = error, .wants_offsets = true};
    const fi_node *root = read_root(&document, text), *setup = fi_node_get(root, "event");
    if (!root || !read_setup(event, &document, setup))
        return false;
    log->commitment = fi_read_text(&document, fi_node_get(root, "commitment"), "");
    if (strcmp(log->commitment, fi_log_commit_to(event->arena, setup)) != 0)
        fi_log_add_problem(log, setup->line, _("the event's setup is not that of the commitment"));
    fi_log_replay(log, &document, root, text, text, note_action, event);
    if (fi_read_number(&document, fi_node_get(root, "version"), 1, NEWEST_VERSION, 1) <
        NEWEST_VERSION)
        event->newer_head =
            with_newest_version(event->arena, log->head, fi_node_get(root, "version"));
    fi_error broken;
    const fi_action *refused = document.failed ? NULL : compute_state(event, &broken);
    if (refused)
        fi_log_add_problem(log, fi_node_get(root, "log")->items[refused - event->actions].line,
                           _("this breaks the rules: %s"), broken.message);
    return !document.failed;
}

fi_event *fi_event_open(const fi_context *context, fi_arena *arena, const char *path,
                        bool to_change, fi_error *error)
{
    fi_event *event = blank(context, arena, path);
    fi_slice text;
    const bool is_read =
        fi_log_open(&event->log, to_change, &text, error) && fi_event_read(event, text, error);
    if (is_read && !event->log.problems.count)
        return event;
    if (is_read)
        fi_fail(error, _("%s; the file has been altered, so go back to a copy of it"),
                event->log.problems.items[0]);
    fi_event_close(event);
    return NULL;
}

fi_event *fi_event_create(const fi_context *context, fi_arena *arena, const char *path,
                          const fi_event_plan *plan, fi_error *error)
{
    fi_event *event = blank(context, arena, path);
    event->style = plan->style;
    if (!fi_settings_check(event, &plan->settings, error))
        return NULL;
    json_t *setup =
        json_pack("{sssoso}", "style", fi_style_name(plan->style), "seed",
                  fi_json_text(plan->seed ? plan->seed : fi_random_seed(arena, SEED_BYTES)),
                  "settings", fi_settings_write(&plan->settings));
    if (!fi_embed_format(setup, plan->format, error)) {
        json_decref(setup);
        return NULL;
    }
    fi_document document = {.arena = arena, .file = path, .error = error};
    const char *text = NULL;
    const fi_node *node = fi_draft_freeze(&document, setup, &text);
    if (!node || !read_setup(event, &document, node))
        return NULL;
    const char *commitment = fi_log_commit_to(arena, node);
    fi_log_begin(&event->log,
                 fi_arena_print(arena,
                                "{\"version\":%d,\n\"commitment\":\"%s\",\n\"event\":%s,\n\"log\":",
                                NEWEST_VERSION, commitment, text),
                 commitment);
    return fi_log_create(&event->log, PRIVATE_MODE, error) ? event : NULL;
}

bool fi_event_save(fi_event *event, fi_error *error)
{
    /* First, since the lock ends with the save, and a slower process must not tell older news. */
    fi_event_tell_drafts(event);
    return fi_log_save(&event->log, error);
}

void fi_event_close(fi_event *event)
{
    fi_log_close(&event->log);
}
