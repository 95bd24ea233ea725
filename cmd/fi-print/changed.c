/* --changed-since: the cards whose faces are not as they were. */
#include "base/core/file.h"
#include "base/core/stamp.h"
#include "cards/context/sets.h"
#include "cards/sets/design.h"
#include "cards/sets/expansion.h"
#include "cards/sets/facts.h"
#include "print.h"

/* Among several, the one of OLD's name, or else the last. */
static size_t replaced_by(const fi_names *expansions, const char *old)
{
    size_t at = 0;
    while (at + 1 < expansions->count &&
           strcmp(fi_path_name(expansions->items[at]), fi_path_name(old)) != 0)
        at++;
    return at;
}

void load_earlier(cli *app, gathering *all, const fi_format *format)
{
    const char *old = cli_text(app, "changed-since");
    const fi_names *expansions = &app->context.expansions;
    fi_context *context = &all->earlier_context;
    fi_context_init(context, app->context.data_folder);
    context->cards = expansions->count ? app->context.cards : old;
    for (size_t i = 0; i < expansions->count; i++)
        fi_context_add_expansion(context,
                                 i == replaced_by(expansions, old) ? old : expansions->items[i]);
    /* With expansions, the format may be what chooses the set. */
    const fi_format *earlier =
        expansions->count
            ? fi_context_format(context, format->layers[format->layer_count - 1].file, &app->error)
            : NULL;
    all->earlier = earlier             ? earlier->set
                   : expansions->count ? NULL
                                       : fi_context_set(context, NULL, &app->error);
    cli_check(app, all->earlier && fi_cardset_load_texts(all->earlier, &app->error) &&
                       fi_cardset_load_texts(format->set, &app->error));
    if (strcmp(all->earlier->game, format->set->game) != 0)
        cli_die(app, "%s has cards of another game", old);
    if (fi_cardset_expansions(format->set)->count && !fi_cardset_expansions(all->earlier)->count &&
        !all->earlier->complete)
        cli_usage(app,
                  "the %s set extends another, and %s does not; give the earlier copy's folder",
                  format->set->name, old);
}

/* A picture goes by its contents, since the two copies lie in different folders. */
static fi_stamp stamp_of_face(cli *app, const fi_cardset *set, const fi_card *card)
{
    const fi_card_wording wording = {&app->scratch, set, app->language};
    const fi_card_design design = fi_card_design_of(set, card);
    const char *words[] = {fi_translate(card->text, app->language),
                           fi_card_paraphrase(&wording, card),
                           fi_translate(design.flavor, app->language), design.artist};
    fi_stamp stamp = {0};
    for (fi_fact fact = FI_FACT_NAME; fact < FI_FACTS; fact++)
        fi_stamp_add(&stamp, fi_slice_of(fi_fact_text(&wording, card, fact)));
    for (size_t i = 0; i < FI_COUNT(words); i++)
        fi_stamp_add(&stamp, fi_slice_of(words[i]));
    if (design.art && !fi_stamp_add_file(&stamp, design.art))
        fi_stamp_add(&stamp, fi_slice_of(fi_path_name(design.art)));
    return stamp;
}

bool has_changed(cli *app, const gathering *all, const fi_cardset *set, const fi_card *card)
{
    const fi_card *old = fi_cardset_find(all->earlier, &app->scratch, fi_slice_of(card->key));
    if (!old || !fi_card_is_listed(card))
        return old || fi_card_is_listed(card);
    const fi_stamp before = stamp_of_face(app, all->earlier, old),
                   now = stamp_of_face(app, set, card);
    return !fi_stamp_equal(&before, &now);
}
