/* A card's picture, flavour and artist. fi_card has no room for them, so they are kept by key. */
#include "cards/private.h"

#include <fi/file.h>
#include <fi/text.h>

static const char *read_some_text(fi_document *document, const fi_node *map, const char *key)
{
    const char *text = fi_read_text(document, fi_node_get(map, key), NULL);
    return text && *text ? text : NULL;
}

static const char *read_art(fi_document *document, const fi_node *map)
{
    fi_arena *arena = document->arena;
    const char *path = read_some_text(document, map, "art");
    if (!path || *path == '/')
        return path;
    return fi_path_join(arena, fi_path_resolve(arena, fi_path_folder(arena, document->file)), path);
}

void fi_card_read_design(const fi_card *card, fi_cardset *set, fi_document *document,
                         const fi_node *map)
{
    const fi_card_design given = {
        .art = read_art(document, map),
        .flavor = {read_some_text(document, map, "flavor"),
                   read_some_text(document, map, "flavor_fr")},
        .artist = read_some_text(document, map, "artist"),
    };
    if (!given.art && !given.flavor[FI_ENGLISH] && !given.flavor[FI_FRENCH] && !given.artist)
        return;
    fi_card_design *kept = FI_NEW(document->arena, fi_card_design, 1);
    *kept = given;
    fi_index_add(&set->private_->designs, document->arena, fi_slice_of(card->key), kept);
}

fi_card_design fi_card_design_of(const fi_cardset *set, const fi_card *card)
{
    if (!fi_card_is_listed(card))
        return (fi_card_design){0};
    const fi_card_design *kept = fi_index_find(&set->private_->designs, fi_slice_of(card->key));
    fi_card_design design = kept ? *kept : (fi_card_design){0};
    design.standing = set->private_->is_home_made ? FI_CARD_HOME_MADE : FI_CARD_STOCK;
    design.set_name = set->name;
    design.mark = set->private_->mark;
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
