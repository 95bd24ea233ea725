/* A card's picture, flavour and artist. */
#include "base/core/file.h"
#include "base/core/inputs.h"
#include "cards/sets/private.h"

#include <string.h>

/* Returns whether the map has the key. An empty text takes away an earlier one. */
static bool read_over(const char **text, fi_set_reader *reader, const fi_node *map, const char *key)
{
    const char *given = fi_read_text(reader->document, fi_node_get(map, key), NULL);
    fi_set_reader_go_on(reader);
    if (given)
        *text = *given ? given : NULL;
    return given;
}

/* Absolute, so that it holds wherever the set is copied to. Windows writes backslashes. An address
 * stays as it is, for the warning that it gets. */
static const char *locate(fi_set_reader *reader, const char *art)
{
    fi_arena *arena = reader->document->arena;
    if (strstr(art, "://"))
        return art;
    char *path = fi_arena_copy(arena, fi_slice_of(art));
    for (char *at = path; (at = strchr(at, '\\'));)
        *at = '/';
    if (!reader->art_folder)
        reader->art_folder = fi_path_resolve(arena, fi_path_folder(arena, reader->file));
    return *path == '/' ? path : fi_path_join(arena, reader->art_folder, path);
}

void fi_card_read_design(fi_card *card, fi_set_reader *reader, const fi_node *map)
{
    if (read_over(&card->art, reader, map, "art") && card->art)
        card->art = locate(reader, card->art);
    /* It is part of the set, whether or not this run prints it. */
    fi_inputs_add(card->art);
    read_over(&card->flavor[FI_ENGLISH], reader, map, "flavor");
    read_over(&card->flavor[FI_FRENCH], reader, map, "flavor_fr");
    read_over(&card->artist, reader, map, "artist");
    read_over(&card->mark, reader, map, "mark");
}

fi_card_design fi_card_design_of(const fi_cardset *set, const fi_card *card)
{
    if (!fi_card_is_listed(card))
        return (fi_card_design){0};
    const struct fi_cardset_private *private_ = set->private_;
    const fi_expansion *adder = fi_card_added_by(set, card),
                       *changer = fi_card_changed_by(set, card);
    const fi_expansion *last = changer ? changer : adder;
    fi_card_design design = {.mark = card->mark,
                             .art = card->art,
                             .flavor = {card->flavor[FI_ENGLISH], card->flavor[FI_FRENCH]},
                             .artist = card->artist};
    design.standing = adder || private_->is_home_made ? FI_CARD_HOME_MADE
                      : changer                       ? FI_CARD_CHANGED
                                                      : FI_CARD_STOCK;
    design.set_name = last ? last->name : private_->name;
    if (!design.mark)
        design.mark = last ? last->mark : private_->mark;
    return design;
}

bool fi_cardset_is_home_made(const fi_cardset *set)
{
    return set->private_->is_home_made;
}

void fi_cardset_call_home_made(fi_cardset *set)
{
    set->private_->is_home_made = true;
}

bool fi_cardset_awaits_sync(const fi_cardset *set)
{
    return !set->complete && !set->source && !strcmp(set->game, FI_DEFAULT_GAME) &&
           !fi_cardset_is_home_made(set);
}

const char *fi_advise_on_gap(const fi_cardset *set, fi_advice to_sync)
{
    return fi_advise(fi_cardset_awaits_sync(set)                    ? to_sync
                     : set->source && !fi_cardset_is_home_made(set) ? FI_ADVICE_AWAIT_SITE
                                                                    : FI_ADVICE_ADD_CARD);
}
