/* What the parts of a card set's loader share. */
#ifndef FI_CARDS_PRIVATE_H
#define FI_CARDS_PRIVATE_H

#include <fi/context.h>

enum { FI_SET_VERSION = 1 };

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
    bool texts_loaded;
};

/* Where things of one kind ("cards", "formats") are looked up, the user's folders first. */
fi_names fi_context_folders(fi_context *context, const char *kind);
/* The first file `name` + `ending` in those folders, or NULL; and the names that have one. */
const char *fi_context_find_file(fi_context *context, const char *kind, const char *name,
                                 const char *ending);
fi_names fi_context_list(fi_context *context, const char *kind, const char *ending);

/* NULL on a fault. `folder` may be NULL. */
fi_cardset *fi_cardset_read(fi_context *context, fi_document *document, const fi_node *root,
                            const char *folder);

/* Reads the keys that game.yaml and set.yaml share, over what `set` has already. */
#define FI_GAME_KEYS "factions types rarities resources aside play economy"
void fi_game_read(fi_cardset *set, fi_document *document, const fi_node *root);
void fi_play_read(fi_play *play, fi_document *document, const fi_node *node);
/* The term that `word` names. Otherwise a fault at `line` that calls it an unknown `what`. */
int fi_read_term(fi_document *document, int line, const char *word, const fi_terms *terms,
                 const char *what);

#define FI_CARD_TEXT_KEYS "text text_fr summary summary_fr sources"
#define FI_CARD_KEYS                                                                               \
    "name name_fr faction type rarity cost income weapons durability keywords tags uuid "          \
    "former_names economy figures " FI_CARD_TEXT_KEYS
/* `map` has only FI_CARD_KEYS. */
void fi_card_read(fi_card *card, const fi_cardset *set, fi_document *document, const fi_node *map);
void fi_card_read_texts(fi_card *card, fi_document *document, const fi_node *map);

/* Sorts and indexes the cards. Until then, each card's `index` holds its line. */
void fi_cardset_index(fi_cardset *set, fi_document *document);
/* The card spelt byte for byte like this, or NULL: what most lines need. */
const fi_card *fi_cardset_find_verbatim(const fi_cardset *set, fi_slice name);
/* The card with a name whose fi_text_key() is this, or NULL. */
const fi_card *fi_cardset_find_key(const fi_cardset *set, fi_slice key);
/* False if no name starts with this number. */
bool fi_cardset_may_lead_with(const fi_cardset *set, long number);

#endif
