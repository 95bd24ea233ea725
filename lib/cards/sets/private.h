/* What the parts of a card set's loader share. */
#ifndef FI_SETS_PRIVATE_H
#define FI_SETS_PRIVATE_H

#include "base/core/stamp.h"
#include "base/document/document.h"
#include "cards/sets/design.h"
#include "cards/sets/expansion.h"
#include "cards/sets/lookup.h"
#include "cards/sets/read.h"
#include "cards/sets/sheet_header.h"

/* One name that a card answers to. */
typedef struct {
    const fi_card *card;
    const char *name, *key;
    bool former;
    uint32_t letters; /* which ones the key has, to rule out far names at a glance */
    size_t key_length;
} fi_alias;

/* A new field that reading a set fills in must be added to set_bytes.c. */
struct fi_cardset_private {
    fi_arena *arena;
    fi_alias *aliases;
    size_t alias_count;
    fi_index by_key, by_name; /* of fi_alias */
    uint64_t leading_numbers; /* bit N is set if a name starts with the number N, modulo 64 */
    fi_names economy_tags, economy_keys;
    fi_stamp game_stamp; /* of game.yaml, from before it was read */
    fi_expansions expansions;
    /* These three are of the set under the expansions. */
    const char *name, *mark;
    bool is_home_made;
    bool texts_loaded;
};

/* Reads the keys that game.yaml and set.yaml share, over what `set` has already. */
#define FI_GAME_KEYS "factions types rarities resources aside play economy"
void fi_cardset_read_game_keys(fi_cardset *set, fi_document *document, const fi_node *root);
/* Sorts and indexes the cards, whose keys must all differ. */
void fi_cardset_index(fi_cardset *set);
/* Its steps. The second returns the alias that has this key already, or NULL. */
void fi_cardset_reserve_aliases(fi_cardset *set, size_t count);
const fi_alias *fi_cardset_add_alias(fi_cardset *set, const fi_card *card, const char *name,
                                     const char *key, bool former);
/* Gives the cards the texts of the texts.yaml in `folder`, if there is one. */
bool fi_cardset_read_texts(fi_cardset *set, const char *folder, fi_error *error);

/* reader.c */

typedef struct {
    fi_cardset *set;
    const fi_cardset *base; /* or NULL; the set starts with its cards, in their order */
    fi_document *document;
    fi_findings *remarks;
    const char *file, *place; /* where the cards stand: the second adds the sheet */
    const char *art_folder;
    bool is_sheet, has_stopped;
    fi_index places; /* by the key of each card that it has met */
    size_t capacity, mistakes, light_remarks, suggestions;
    fi_finding first; /* mistake */
    const char *first_cause;
} fi_set_reader;

/* FI_ERROR is a mistake, for which the set is refused in the end. */
void fi_set_reader_remark(fi_set_reader *reader, fi_severity severity, int line,
                          const char *pattern, ...) FI_PRINTF(4, 5);
/* Makes a mistake of the document's fault, and clears that. False if there was one. */
bool fi_set_reader_go_on(fi_set_reader *reader);
/* False, with the first mistake as the document's fault, if there was any. */
bool fi_set_reader_end(const fi_set_reader *reader);
void fi_set_reader_reserve(fi_set_reader *reader, size_t more);
const char *fi_set_reader_name(fi_set_reader *reader, const fi_node *node);
/* Adds a card, or changes the base's. `map` has only FI_CARD_KEYS, and its texts are borrowed. */
void fi_set_reader_take_card(fi_set_reader *reader, const fi_node *map);

/* The forms that cards come in. `columns` may be NULL. */
void fi_set_reader_take_cards(fi_set_reader *reader, const fi_node *cards, const fi_node *columns);
void fi_set_reader_take_sheets(fi_set_reader *reader, const fi_sheets *sheets);

/* sheet_cells.c */

/* Safe and trimmed, and without what is struck out. */
const char *fi_cell_clean(fi_arena *arena, const char *cell, bool *has_struck_text);
/* Whether it is what a formula shows when it fails, such as #REF!. */
bool fi_cell_is_error(const char *text);
/* A null node if the cell says nothing, or `text` is NULL. */
fi_node fi_cell_value(fi_arena *arena, const fi_card_column *column, const char *text, int row,
                      bool empty_is_none);

/* One card. Each of these reads over what it has already. */

#define FI_CARD_TEXT_KEYS "text text_fr summary summary_fr sources"
/* The last two are written by fi_json_card(), and say nothing to a reader. */
#define FI_CARD_KEYS                                                                               \
    "name name_fr faction type rarity cost income weapons durability keywords tags uuid "          \
    "former_names namesakes economy figures " FI_CARD_TEXT_KEYS                                    \
    " art flavor flavor_fr artist mark added_by changed_by"
/* With every fact unknown. */
fi_card fi_card_blank(const char *name, const char *key);
void fi_card_read(fi_card *card, fi_set_reader *reader, const fi_node *map);
void fi_card_read_texts(fi_card *card, fi_document *document, const fi_node *map);
void fi_card_read_design(fi_card *card, fi_set_reader *reader, const fi_node *map);
/* A letter a unit. */
const char *fi_set_reader_letters(fi_set_reader *reader, const fi_node *node, const char *fallback);

/* Expansions */

/* Makes `set` a copy of `base` that can be changed without it. Its cards are still the base's. */
void fi_cardset_copy(fi_cardset *set, const fi_cardset *base);
/* Once the reader's set is indexed: notes in `expansion` how it differs from the base. */
void fi_expansion_record(fi_expansion *expansion, fi_set_reader *reader);
void fi_expansion_add(fi_expansion *expansion, fi_arena *arena, const char *key,
                      fi_revision revision);
/* Takes back what fi_json_keep_expansions() wrote. */
void fi_expansions_read(fi_expansions *expansions, fi_document *document, const fi_node *list);

#endif
