/* A log's file: its lock, its replay, and saving it. */
#include "document/log.h"

#include "base/language.h"

#include <fi/file.h>
#include <fi/text.h>

#include <string.h>

fi_log fi_log_new(fi_arena *arena, const char *path, const char *what)
{
    return (fi_log){arena, fi_arena_copy(arena, fi_slice_of(path)), what, .lock = -1};
}

bool fi_log_open(fi_log *log, bool locks, fi_slice *text, fi_error *error)
{
    if ((locks && (log->lock = fi_file_lock(log->path, error)) < 0) ||
        !fi_file_read(log->arena, log->path, FI_MAX_SET_BYTES, log->what, text, error))
        return false;
    *text = fi_text_decode(log->arena, *text);
    return true;
}

void fi_log_close(fi_log *log)
{
    fi_file_unlock(log->lock);
    log->lock = -1;
}

void fi_log_add_problem(fi_log *log, int line, const char *pattern, ...)
{
    va_list values;
    va_start(values, pattern);
    const char *problem = fi_arena_vprint(log->arena, pattern, values);
    va_end(values);
    fi_names_add(&log->problems, log->arena,
                 fi_arena_print(log->arena, "%s:%d: %s", log->path, line, problem));
}

void fi_log_begin(fi_log *log, const char *head, const char *commitment)
{
    log->head = fi_slice_of(head);
    log->commitment = log->seal = commitment;
}

bool fi_log_replay(fi_log *log, fi_document *document, const fi_node *root, fi_slice parsed,
                   fi_slice text, fi_log_player *play, void *data)
{
    const fi_node *events = fi_node_get(root, "log");
    bool is_sealed = true;
    log->head = fi_slice_part(text, 0, text.length - (parsed.length - events->value_start));
    log->seal = log->commitment;
    for (size_t i = 0, count = fi_read_list(document, events); i < count; i++) {
        const fi_node *event = &events->items[i];
        fi_error broken;
        log->replayed = fi_slice_part(parsed, event->start, event->end);
        const bool is_played = play(data, document, event, &broken);
        const char *seal = fi_read_text(document, fi_node_get(event, "seal"), "");
        log->replayed = (fi_slice){0};
        log->saved = log->count;
        if (!is_played && !document->failed)
            fi_log_add_problem(log, event->line, _("event %zu breaks the rules: %s"), i + 1,
                               broken.message);
        if (!is_played || document->failed)
            return false;
        if (is_sealed && !(is_sealed = !strcmp(seal, log->seal)))
            fi_log_add_problem(log, event->line,
                               _("event %zu is not as it was recorded: its seal is wrong"), i + 1);
    }
    return true;
}

/* With a `mode`, as a new file. */
static bool store(fi_log *log, unsigned mode, fi_error *error)
{
    fi_buffer out = {0};
    fi_buffer_add(&out, log->head);
    fi_buffer_byte(&out, '[');
    for (size_t i = 0; i < log->count; i++) {
        fi_buffer_text(&out, i ? ",\n" : "\n");
        fi_buffer_add(&out, log->events[i]);
    }
    fi_buffer_text(&out, "\n]}\n");
    const fi_slice text = fi_buffer_slice(&out);
    const bool is_stored =
        text.length > FI_MAX_SET_BYTES
            ? fi_fail(error, _("%s: over the limit of 64 MiB for %s"), log->path, _(log->what))
        : mode ? fi_file_create(log->path, text, mode, error)
               : fi_file_replace(log->path, text, error);
    fi_buffer_release(&out);
    log->saved = is_stored ? log->count : log->saved;
    return is_stored;
}

bool fi_log_create(fi_log *log, unsigned mode, fi_error *error)
{
    return store(log, mode, error);
}

bool fi_log_save(fi_log *log, fi_error *error)
{
    if (log->saved == log->count)
        return true;
    if (log->lock < 0 || log->lock_spent)
        return fi_fail(error, _("%s: it was not opened for this change"), log->path);
    log->lock_spent = store(log, 0, error);
    return log->lock_spent;
}
