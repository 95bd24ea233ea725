/* A draft's file: opening, auditing and saving it. */
#include "draft/private.h"

#include <fi/file.h>
#include <fi/text.h>

#include <strings.h>

enum { PRIVATE_MODE = 0600, SHARED_MODE = 0660 };

fi_draft *fi_draft_blank(fi_context *context, const char *path)
{
    fi_arena *arena = &context->arena;
    fi_draft *draft = FI_NEW(arena, fi_draft, 1);
    *draft = (fi_draft){.context = context,
                        .arena = arena,
                        .path = fi_arena_copy(arena, fi_slice_of(path)),
                        .lock = -1};
    return draft;
}

static bool load(fi_draft *draft, bool audit, fi_error *error)
{
    fi_slice bytes;
    return fi_file_read(draft->arena, draft->path, FI_MAX_SET_BYTES, "a draft", &bytes, error) &&
           fi_draft_read(draft, fi_text_decode(draft->arena, bytes), audit, error);
}

fi_draft *fi_draft_open(fi_context *context, const char *path, fi_draft_access access,
                        fi_error *error)
{
    fi_draft *draft = fi_draft_blank(context, path);
    if (access == FI_DRAFT_CHANGE && (draft->lock = fi_file_lock(path, error)) < 0)
        return NULL;
    if (load(draft, false, error) && !draft->problems.count)
        return draft;
    if (draft->problems.count)
        fi_fail(error, "%s; the file has been altered, so go back to a copy of it",
                draft->problems.items[0]);
    fi_draft_close(draft);
    return NULL;
}

void fi_draft_close(fi_draft *draft)
{
    fi_file_unlock(draft->lock);
    draft->lock = -1;
}

bool fi_draft_verify(fi_context *context, const char *path, const char *commitment,
                     fi_draft_audit *audit, fi_error *error)
{
    fi_draft *draft = fi_draft_blank(context, path);
    fi_arena *arena = draft->arena;
    if (!load(draft, true, error)) {
        if (!draft->problems.count)
            return false;
        fi_names_add(&draft->problems, arena, fi_arena_copy(arena, fi_slice_of(error->message)));
    }
    if (commitment && strcasecmp(commitment, draft->commitment) != 0)
        fi_names_add(&draft->problems, arena,
                     fi_arena_print(arena, "%s: its commitment is %s, not the one that you gave",
                                    path, draft->commitment));
    *audit = (fi_draft_audit){draft->problems, draft->problems.count ? NULL : draft};
    return true;
}

/* The text as it was read, with the new events at the end of its log. */
static void write_text(fi_buffer *out, const fi_draft *draft)
{
    fi_slice head = fi_slice_trim(draft->text);
    fi_slice_chop(&head, "}");
    head = fi_slice_trim(head);
    fi_slice_chop(&head, "]");
    fi_buffer_add(out, fi_slice_trim(head));
    for (size_t i = draft->saved_events; i < draft->event_count; i++) {
        fi_buffer_text(out, i ? ",\n" : "\n");
        fi_draft_write_event(out, &draft->events[i]);
        out->length--;
        fi_buffer_print(out, ",\"seal\":\"%s\"}", draft->seals.items[i]);
    }
    fi_buffer_text(out, "\n]}\n");
}

static bool store(fi_draft *draft, bool is_new, fi_error *error)
{
    fi_buffer out = {0};
    write_text(&out, draft);
    fi_slice text = fi_buffer_slice(&out);
    bool stored = false;
    if (text.length > FI_MAX_SET_BYTES)
        fi_fail(error, "%s: over the limit of 64 MiB for a draft", draft->path);
    else if (is_new)
        stored =
            fi_file_create(draft->path, text, draft->shared ? SHARED_MODE : PRIVATE_MODE, error);
    else
        stored = fi_file_replace(draft->path, text, error);
    fi_buffer_release(&out);
    draft->changed = !stored;
    return stored;
}

bool fi_draft_create(fi_draft *draft, const char *path, fi_error *error)
{
    draft->path = fi_arena_copy(draft->arena, fi_slice_of(path));
    return store(draft, true, error);
}

bool fi_draft_save(fi_draft *draft, fi_error *error)
{
    if (!draft->changed)
        return true;
    if (draft->lock < 0 || draft->lock_spent)
        return fi_fail(error, "%s: it was not opened for this change", draft->path);
    draft->lock_spent = store(draft, false, error);
    return draft->lock_spent;
}
