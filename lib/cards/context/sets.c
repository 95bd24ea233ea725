/* The sets that a context has loaded, and the expansions over them. */
#include "cards/context/sets.h"

#include "base/core/language.h"
#include "cards/context/folders.h"
#include "cards/context/set_files.h"
#include "cards/sets/expansion.h"
#include "cards/sets/read.h"

#include <string.h>

enum { MOST_NAMED = 10 };

typedef struct fi_loaded_set {
    fi_cardset *set, *expanded;
    fi_names files;
    struct fi_loaded_set *next;
} loaded_set;

void fi_context_add_expansion(fi_context *context, const char *name)
{
    fi_names_add(&context->expansions, &context->arena, name);
}

void fi_context_listen(fi_context *context, fi_set_listener *hear, void *data)
{
    context->hear = hear;
    context->hear_data = data;
}

void fi_context_adopt(fi_context *context, const fi_format *format)
{
    loaded_set *loaded = FI_NEW(&context->arena, loaded_set, 1);
    loaded->set = format->set;
    format->set->default_format = format->name;
    context->adopted = format;
    fi_index_add(&context->sets, &context->arena, fi_slice_of(context->cards), loaded);
}

/* A fault that stopped a file short is a mistake too. */
static void keep_fault(fi_set_loader *loader, size_t earlier_mistakes)
{
    if (fi_findings_count(&loader->remarks, FI_ERROR) == earlier_mistakes)
        fi_findings_add(&loader->remarks, &loader->context->arena, FI_ERROR, FI_BAD_FILE, 0, "%s",
                        loader->error->message);
}

static void tell(const fi_set_loader *loader, bool is_chosen)
{
    const fi_context *context = loader->context;
    const size_t mistakes = fi_findings_count(&loader->remarks, FI_ERROR);
    const bool is_heard = is_chosen && context->hear;
    const char *first = NULL;
    for (size_t i = 0; i < loader->remarks.count; i++) {
        const fi_finding *remark = &loader->remarks.items[i];
        if (!first && remark->severity == FI_ERROR)
            first = remark->message;
        if (is_heard && (remark->severity != FI_ERROR || mistakes > 1))
            context->hear(context->hear_data, remark->severity, remark->message);
    }
    if (mistakes == 1)
        fi_fail(loader->error, "%s", first);
    else if (mistakes && is_heard)
        fi_fail(loader->error, "the cards cannot be used until these %zu mistakes are mended",
                mistakes);
    else if (mistakes)
        fi_fail(loader->error, "%s (the first of %zu mistakes)", first, mistakes);
}

/* Said at once, since a new card that happens to have an old one's name changes it. */
static void note_changes(fi_set_loader *loader, const fi_cardset *set, size_t first)
{
    fi_arena *arena = &loader->context->arena;
    const fi_expansions *expansions = fi_cardset_expansions(set);
    for (size_t i = first; i < expansions->count; i++) {
        const fi_expansion *expansion = &expansions->items[i];
        size_t named = 0;
        for (size_t j = 0; j < expansion->count && named < MOST_NAMED; j++) {
            const fi_revision *revision = &expansion->revisions[j];
            if (!revision->change_count)
                continue;
            named++;
            fi_findings_add(&loader->remarks, arena, FI_NOTE, FI_CHANGED_CARD, 0,
                            _("%s changes \"%s\": %s"), expansion->file, revision->card,
                            fi_revision_describe(revision, arena));
        }
        if (expansion->changed > named)
            fi_findings_add(&loader->remarks, arena, FI_NOTE, FI_CHANGED_CARD, 0,
                            _("%s changes %zu more"), expansion->file, expansion->changed - named);
    }
}

static fi_cardset *load_once(fi_context *context, const char *name, bool is_chosen, fi_error *error)
{
    const loaded_set *known = fi_index_find(&context->sets, fi_slice_of(name));
    if (known)
        return known->set;
    fi_set_loader loader = {context, .error = error};
    fi_cardset *set = fi_set_load(&loader, name);
    if (set)
        note_changes(&loader, set, 0);
    tell(&loader, is_chosen);
    if (!set)
        return NULL;
    loaded_set *loaded = FI_NEW(&context->arena, loaded_set, 1);
    *loaded = (loaded_set){set, .files = loader.files, .next = context->loaded};
    context->loaded = loaded;
    fi_index_add(&context->sets, &context->arena,
                 fi_slice_of(fi_arena_copy(&context->arena, fi_slice_of(name))), loaded);
    return set;
}

fi_cardset *fi_context_chosen_set(fi_context *context, fi_error *error)
{
    return load_once(context, context->cards ? context->cards : FI_DEFAULT_GAME, true, error);
}

/* A bad file does not keep the mistakes of the next from being told. */
static fi_cardset *lay_all(fi_context *context, const loaded_set *base, fi_error *error)
{
    fi_set_loader loader = {context, .error = error};
    fi_cardset *set = base->set;
    bool is_whole = true;
    for (size_t i = 0; i < base->files.count; i++)
        fi_names_add(&loader.files, &context->arena, base->files.items[i]);
    for (size_t i = 0; i < context->expansions.count; i++) {
        const size_t mistakes = fi_findings_count(&loader.remarks, FI_ERROR);
        fi_cardset *next = fi_set_load_over(&loader, context->expansions.items[i], set);
        if (!next)
            keep_fault(&loader, mistakes);
        is_whole &= next != NULL;
        set = next ? next : set;
    }
    if (is_whole)
        note_changes(&loader, set, fi_cardset_expansions(base->set)->count);
    tell(&loader, true);
    return is_whole ? set : NULL;
}

fi_cardset *fi_context_expand(fi_context *context, fi_cardset *set, fi_error *error)
{
    loaded_set *base = context->loaded;
    while (base && base->set != set)
        base = base->next;
    if (!base || !context->expansions.count ||
        (context->expanded_game && strcmp(context->expanded_game, set->game) != 0))
        return set;
    if (!base->expanded)
        base->expanded = lay_all(context, base, error);
    if (base->expanded)
        context->expanded_game = set->game;
    return base->expanded;
}

fi_cardset *fi_context_set(fi_context *context, const char *name, fi_error *error)
{
    if (name)
        return load_once(context, name, false, error);
    fi_cardset *set = fi_context_chosen_set(context, error);
    return set ? fi_context_expand(context, set, error) : NULL;
}

fi_cardset *fi_context_read_set(const fi_context *context, fi_document *document,
                                const fi_node *root)
{
    const fi_names games = fi_context_folders(context, document->arena, "cards/games");
    return fi_cardset_read(&(fi_set_source){document, root, .game_folders = &games});
}
