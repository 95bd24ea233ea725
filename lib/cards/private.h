/* What the parts of a card set's loader share. */
#ifndef FI_CARDS_PRIVATE_H
#define FI_CARDS_PRIVATE_H

#include "cards/design.h"
#include "cards/lookup.h"
#include "cards/read.h"

/* One name that a card answers to. */
typedef struct {
    const fi_card *card;
    const char *name, *key;
    bool former;
    uint32_t letters; /* which ones the key has, to rule out far names at a glance */
    size_t key_length;
} fi_alias;

struct fi_cardset_private {
    fi_arena *arena;
    fi_alias *aliases;
    size_t alias_count;
    fi_index by_key, by_name; /* of fi_alias */
    uint64_t leading_numbers; /* bit N is set if a name starts with the number N, modulo 64 */
    fi_names economy_tags, economy_keys;
    fi_index designs; /* of fi_card_design, by key */
    const char *mark;
    bool texts_loaded, is_home_made;
};

/* Reads the keys that game.yaml and set.yaml share, over what `set` has already. */
#define FI_GAME_KEYS "factions types rarities resources aside play economy"
void fi_cardset_read_game_keys(fi_cardset *set, fi_document *document, const fi_node *root);

#define FI_CARD_TEXT_KEYS "text text_fr summary summary_fr sources"
#define FI_CARD_KEYS                                                                               \
    "name name_fr faction type rarity cost income weapons durability keywords tags uuid "          \
    "former_names economy figures " FI_CARD_TEXT_KEYS " art flavor flavor_fr artist"
/* `map` has only FI_CARD_KEYS. */
void fi_card_read(fi_card *card, fi_cardset *set, fi_document *document, const fi_node *map);
void fi_card_read_texts(fi_card *card, fi_document *document, const fi_node *map);
void fi_card_read_design(const fi_card *card, fi_cardset *set, fi_document *document,
                         const fi_node *map);

/* Sorts and indexes the cards. Until then, each card's `index` holds its line. */
void fi_cardset_index(fi_cardset *set, fi_document *document);

#endif
