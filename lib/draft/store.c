/* A draft's file: opening, auditing and saving it. */
#include "base/language.h"
#include "draft/private.h"

#include <strings.h>

enum { PRIVATE_MODE = 0600, SHARED_MODE = 0660 };

fi_draft *fi_draft_blank(const fi_context *context, fi_arena *arena, const char *path)
{
    fi_draft *draft = FI_NEW(arena, fi_draft, 1);
    *draft = (fi_draft){context, arena, .log = fi_log_new(arena, path, N_("a draft"))};
    return draft;
}

static bool load(fi_draft *draft, bool locks, bool audit, fi_error *error)
{
    fi_slice text;
    return fi_log_open(&draft->log, locks, &text, error) &&
           fi_draft_read(draft, text, audit, error);
}

fi_draft *fi_draft_open_in(const fi_context *context, fi_arena *arena, const char *path,
                           fi_draft_access access, fi_error *error)
{
    fi_draft *draft = fi_draft_blank(context, arena, path);
    const fi_names *problems = &draft->log.problems;
    if (load(draft, access == FI_DRAFT_CHANGE, false, error) && !problems->count)
        return draft;
    if (problems->count)
        fi_fail(error, _("%s; the file has been altered, so go back to a copy of it"),
                problems->items[0]);
    fi_draft_close(draft);
    return NULL;
}

fi_draft *fi_draft_open(fi_context *context, const char *path, fi_draft_access access,
                        fi_error *error)
{
    return fi_draft_open_in(context, &context->arena, path, access, error);
}

void fi_draft_close(fi_draft *draft)
{
    fi_log_close(&draft->log);
}

bool fi_draft_verify_in(const fi_context *context, fi_arena *arena, const char *path,
                        const char *commitment, fi_draft_audit *audit, fi_error *error)
{
    fi_draft *draft = fi_draft_blank(context, arena, path);
    fi_names *problems = &draft->log.problems;
    if (!load(draft, false, true, error)) {
        if (!problems->count)
            return false;
        fi_names_add(problems, arena, fi_arena_copy(arena, fi_slice_of(error->message)));
    }
    if (commitment && strcasecmp(commitment, draft->log.commitment) != 0)
        fi_names_add(problems, arena,
                     fi_arena_print(arena, _("%s: its commitment is %s, not the one that you gave"),
                                    path, draft->log.commitment));
    *audit = (fi_draft_audit){*problems, problems->count ? NULL : draft};
    return true;
}

bool fi_draft_verify(fi_context *context, const char *path, const char *commitment,
                     fi_draft_audit *audit, fi_error *error)
{
    return fi_draft_verify_in(context, &context->arena, path, commitment, audit, error);
}

/* The commitment does not cover the version, so it can rise with what the log comes to hold. */
static void raise_version(fi_draft *draft)
{
    if (draft->version >= draft->needed_version)
        return;
    const fi_slice head = draft->log.head;
    fi_buffer out = {0};
    fi_buffer_add(&out, fi_slice_part(head, 0, draft->version_start));
    fi_buffer_print(&out, "%d", draft->needed_version);
    const size_t end = out.length;
    fi_buffer_add(&out, fi_slice_part(head, draft->version_end, head.length));
    draft->log.head = fi_slice_of(fi_buffer_finish(&out, draft->arena));
    draft->version = draft->needed_version;
    draft->version_end = end;
}

bool fi_draft_create(fi_draft *draft, const char *path, fi_error *error)
{
    draft->log.path = fi_arena_copy(draft->arena, fi_slice_of(path));
    raise_version(draft);
    return fi_log_create(&draft->log, draft->shared ? SHARED_MODE : PRIVATE_MODE, error);
}

bool fi_draft_save(fi_draft *draft, fi_error *error)
{
    raise_version(draft);
    return fi_log_save(&draft->log, error);
}
