/* --changed-since: the cards whose faces are not as they were. */
#include "base/core/file.h"
#include "base/core/stamp.h"
#include "cards/context/sets.h"
#include "cards/sets/design.h"
#include "cards/sets/expansion.h"
#include "cards/sets/facts.h"
#include "print.h"

#include <sys/stat.h>
#include <unistd.h>

/* Among several, the one of OLD's name, or else the last. */
static size_t replaced_by(const fi_names *expansions, const char *old)
{
    size_t at = 0;
    while (at + 1 < expansions->count &&
           strcmp(fi_path_name(expansions->items[at]), fi_path_name(old)) != 0)
        at++;
    return at;
}

static fi_cardset *load(cli *app, fi_context *context, const fi_format *format, const char *old)
{
    const fi_names *expansions = &app->context.expansions;
    fi_context_init(context, app->context.data_folder);
    context->cards = expansions->count ? app->context.cards : old;
    if (!expansions->count)
        return fi_context_set(context, NULL, &app->error);
    for (size_t i = 0; i < expansions->count; i++)
        fi_context_add_expansion(context,
                                 i == replaced_by(expansions, old) ? old : expansions->items[i]);
    /* The format may be what chooses the set. */
    const fi_format *earlier =
        fi_context_format(context, format->layers[format->layer_count - 1].file, &app->error);
    return earlier ? earlier->set : NULL;
}

/* A name may be that of a folder in the set's own, where a sync keeps the cards before. */
void load_earlier(cli *app, gathering *all, const fi_format *format)
{
    const char *old = cli_text(app, "changed-since"), *folder = format->set->folder;
    if (access(old, F_OK) != 0 && folder &&
        access(fi_path_join(app->arena, folder, old), F_OK) == 0)
        old = fi_path_join(app->arena, folder, old);
    all->earlier = load(app, &all->earlier_context, format, old);
    if (!all->earlier || !fi_cardset_load_texts(all->earlier, &app->error) ||
        !fi_cardset_load_texts(format->set, &app->error))
        cli_die(app, "%s", app->error.message);
    struct stat status;
    all->earlier_time = stat(old, &status) == 0 ? status.st_mtime : 0;
    if (strcmp(all->earlier->game, format->set->game) != 0)
        cli_die(app, "%s has cards of another game", old);
    if (fi_cardset_expansions(format->set)->count && !fi_cardset_expansions(all->earlier)->count &&
        !all->earlier->complete)
        cli_usage(app,
                  "the %s set extends another, and %s does not; give the earlier copy's folder",
                  format->set->name, old);
}

static fi_stamp stamp_of_words(cli *app, const fi_cardset *set, const fi_card *card)
{
    const fi_card_wording wording = {&app->scratch, set, app->language};
    const fi_card_design design = fi_card_design_of(set, card);
    const char *words[] = {fi_translate(card->text, app->language),
                           fi_card_paraphrase(&wording, card),
                           fi_translate(design.flavor, app->language), design.artist, design.mark};
    fi_stamp stamp = {0};
    for (fi_fact fact = FI_FACT_NAME; fact < FI_FACTS; fact++)
        fi_stamp_add(&stamp, fi_slice_of(fi_fact_text(&wording, card, fact)));
    for (size_t i = 0; i < FI_COUNT(words); i++)
        fi_stamp_add(&stamp, fi_slice_of(words[i]));
    return stamp;
}

/* Where the earlier copy has no picture of its own, one that was saved since has changed. */
static bool has_other_art(const gathering *all, const char *before, const char *now)
{
    fi_stamp stamps[2] = {0};
    struct stat status;
    if (!before || !now)
        return before != now;
    if (!fi_file_is_same(before, now) && fi_stamp_add_file(&stamps[0], before))
        return !fi_stamp_add_file(&stamps[1], now) || !fi_stamp_equal(&stamps[0], &stamps[1]);
    return strcmp(fi_path_name(before), fi_path_name(now)) != 0 ||
           (stat(now, &status) == 0 && status.st_mtime > all->earlier_time);
}

bool has_changed(cli *app, const gathering *all, const fi_cardset *set, const fi_card *card)
{
    const fi_card *old = fi_cardset_find(all->earlier, &app->scratch, fi_slice_of(card->key));
    if (!old || !fi_card_is_listed(card))
        return old || fi_card_is_listed(card);
    const fi_stamp before = stamp_of_words(app, all->earlier, old),
                   now = stamp_of_words(app, set, card);
    return !fi_stamp_equal(&before, &now) ||
           has_other_art(all, fi_card_design_of(all->earlier, old).art,
                         fi_card_design_of(set, card).art);
}
