/* The figures that only some games have. */
#include "cards/sets/figures.h"
#include "show/print/job.h"

enum { FEW = 4 };

typedef struct {
    fi_names ids; /* those that any card of the set has */
    fi_terms names;
    bool is_read;
} set_figures;

static const set_figures *figures_of(fi_print_job *job, const fi_cardset *set)
{
    const fi_slice key = {(const char *)&set, sizeof set};
    set_figures *figures = fi_index_slot(&job->figures, &job->arena, key, sizeof *figures);
    if (figures->is_read)
        return figures;
    fi_index seen = {0};
    for (size_t place = 0; place < set->count; place++) {
        const fi_card *card = &set->cards[place];
        for (size_t i = 0; i < card->figure_count; i++)
            if (!fi_index_add(&seen, &job->arena, fi_slice_of(card->figures[i].name), card))
                fi_names_add(&figures->ids, &job->arena, card->figures[i].name);
    }
    if (!job->status.has_failed)
        fi_job_check(job, fi_game_figures(&figures->names, &job->arena, set, &job->status.error));
    figures->is_read = true;
    return figures;
}

/* In a set with few figures, one that a card lacks is shown as unknown. */
void fi_job_add_figures(fi_print_job *job, print_item *item)
{
    const set_figures *figures = figures_of(job, item->set);
    const fi_card *card = item->card;
    bool few = figures->ids.count <= FEW;
    for (size_t i = 0; i < (few ? figures->ids.count : card->figure_count); i++) {
        const char *id = few ? figures->ids.items[i] : card->figures[i].name;
        const int named = fi_terms_find(&figures->names, &job->arena, fi_slice_of(id));
        const fi_figure *figure = fi_card_figure(card, id);
        if (!figure || !figure->is_none)
            FI_PUSH(&job->arena, item->figures, item->figure_count) = (named_value){
                named == FI_UNKNOWN ? id : fi_spoken_text(figures->names.items[named].name),
                figure ? fi_arena_print(&job->arena, "%d", figure->value) : "?"};
    }
}
