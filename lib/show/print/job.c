/* A job's life: its items, its pages and its limit. */
#include "show/print/job.h"

#include <stdlib.h>

fi_print_options fi_print_defaults(void)
{
    return (fi_print_options){.paper = {210, 297},
                              .card = USUAL_CARD,
                              .margin = 5,
                              .marks = true,
                              .pictures = true,
                              .dpi = 300,
                              .columns = 80};
}

fi_print_job *fi_print_open(const fi_print_options *options, fi_error *error)
{
    page_grid grid;
    if (!fi_grid_fit(&grid, options, error))
        return NULL;
    fi_print_job *job = fi_memory_resize(NULL, 1, sizeof *job);
    *job = (fi_print_job){
        .options = *options, .grid = grid, .pages = g_array_new(FALSE, FALSE, sizeof(print_page))};
    job->pen = fi_pen_open(&job->arena, &job->status.warnings, options->card, options->ink_saver);
    return job;
}

void fi_print_close(fi_print_job *job)
{
    if (!job)
        return;
    fi_pen_close(&job->pen);
    g_array_unref(job->pages);
    fi_buffer_release(&job->text);
    fi_arena_release(&job->arena);
    free(job);
}

const fi_print_status *fi_print_status_of(const fi_print_job *job)
{
    return &job->status;
}

void fi_print_begin_owner(fi_print_job *job, const fi_list *list)
{
    job->next_owner =
        list->player ? fi_job_public(job, list->player) : fi_job_list_title(job, list);
}

/* The number tells two lists of one player apart, and names that are cut alike. */
static size_t owner_of(fi_print_job *job, const print_item *item)
{
    if (item->kind != ITEM_CARD)
        return 0;
    if (job->next_owner)
        fi_names_add(&job->owners, &job->arena,
                     fi_arena_print(&job->arena, "%zu %s", job->owners.count + 1, job->next_owner));
    job->next_owner = NULL;
    return job->owners.count;
}

bool fi_job_check(fi_print_job *job, bool succeeded)
{
    job->status.has_failed |= !succeeded;
    return !job->status.has_failed;
}

bool fi_job_admit(fi_print_job *job, long more)
{
    if (!job->status.has_failed && more > FI_MAX_PRINTED - job->status.size)
        fi_job_check(job,
                     fi_fail(&job->status.error,
                             "that is over the limit of %d,%03d printed cards; print it in parts",
                             FI_MAX_PRINTED / 1000, FI_MAX_PRINTED % 1000));
    if (!job->status.has_failed)
        job->status.size += more;
    return !job->status.has_failed;
}

print_item *fi_job_new_item(fi_print_job *job, item_kind kind, const fi_cardset *set)
{
    print_item *item = FI_NEW(&job->arena, print_item, 1);
    *item = (print_item){.kind = kind, .set = set, .hue = STEEL, .resource = FI_NONE};
    return item;
}

print_item *fi_job_shared_item(fi_print_job *job, item_kind kind, const fi_cardset *set,
                               const char *name)
{
    const char *key = fi_arena_print(&job->arena, "%d %p %s", kind, (const void *)set, name);
    print_item *item = fi_index_slot(&job->shared, &job->arena, fi_slice_of(key), sizeof *item);
    if (!item->set)
        *item = (print_item){.kind = kind, .set = set, .hue = STEEL, .resource = FI_NONE};
    return item;
}

void fi_job_add(fi_print_job *job, print_item *item, long copies)
{
    if (copies <= 0 || !fi_job_admit(job, copies))
        return;
    const size_t owner = owner_of(job, item);
    const size_t last = job->run_count - 1;
    if (job->run_count && job->runs[last].item == item && job->runs[last].owner == owner)
        job->runs[last].copies += copies;
    else
        FI_PUSH(&job->arena, job->runs, job->run_count) = (print_run){item, copies, owner};
}

void fi_job_add_page(fi_print_job *job, print_page page)
{
    g_array_append_val(job->pages, page);
}
