/* Wording that the kinds of item share. */
#include "base/core/file.h"
#include "lists/model/public.h"
#include "show/print/job.h"

#include <string.h>

void fi_job_add_words(fi_print_job *job, fi_spans *text, const char *words, bool bold)
{
    FI_PUSH(&job->arena, text->items, text->count) = (fi_span){fi_slice_of(words), .bold = bold};
}

void fi_job_add_markup(fi_print_job *job, print_item *item, const char *markup)
{
    fi_spans spans = fi_markup_parse(&job->arena, item->set, markup);
    for (size_t i = 0; i < spans.count; i++)
        FI_PUSH(&job->arena, item->text.items, item->text.count) = spans.items[i];
}

void fi_job_add_heading(fi_print_job *job, print_item *item, const fi_names *names)
{
    if (!names->count)
        return;
    fi_job_add_words(job, &item->text, fi_names_join(names, &job->arena, ", "), true);
    fi_job_add_words(job, &item->text, "\n", false);
}

fi_names fi_job_card_names(fi_print_job *job, const fi_cardset *set, const fi_names *english)
{
    fi_names names = {0};
    for (size_t i = 0; i < english->count; i++) {
        const char *name = english->items[i];
        const fi_card *card = fi_cardset_find(set, &job->arena, fi_slice_of(name));
        fi_names_add(&names, &job->arena, card ? fi_card_name(card, fi_spoken()) : name);
    }
    return names;
}

const char *fi_job_format_title(const fi_format *format)
{
    const char *title = fi_spoken_text(format->title);
    return title && *title ? title : format->name;
}

const char *fi_job_figure_name(const fi_table_figure *figure)
{
    const char *name = fi_spoken_text(figure->name);
    return name && *name ? name : figure->id;
}

const char *fi_job_numbered_meaning(const fi_rule *rule)
{
    fi_slice rest = fi_slice_of(fi_spoken_text(rule->text));
    const char *title = fi_spoken_text(rule->title);
    const bool is_named = (title && fi_slice_skip(&rest, title)) ||
                          (rule->keyword && fi_slice_skip(&rest, rule->keyword));
    return is_named && (fi_slice_skip(&rest, " N: ") || fi_slice_skip(&rest, " N : ")) ? rest.data
                                                                                       : NULL;
}

const char *fi_job_keep(fi_print_job *job, const char *text)
{
    return fi_text_line(&job->arena, fi_slice_of(text));
}

const char *fi_job_public(fi_print_job *job, const char *name)
{
    return fi_job_keep(job, fi_public_name(&job->arena, name));
}

const char *fi_job_list_title(fi_print_job *job, const fi_list *list)
{
    if (list->name || list->player)
        return fi_job_public(job, list->name ? list->name : list->player);
    return list->file && strcmp(list->file, "-") != 0
               ? fi_job_keep(job, fi_path_stem(&job->arena, list->file))
               : _("List");
}

const fi_table_figure *fi_job_shared_base(const fi_format *format)
{
    for (size_t i = 0; i < format->table.figure_count; i++)
        if (!strcmp(format->table.figures[i].id, "base_durability"))
            return &format->table.figures[i];
    return NULL;
}
