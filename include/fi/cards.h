/* Cards and card sets. A fact can be unknown, and unknown is never zero.
 * A set and all that it points to live as long as the context that loaded it. Threads may share it,
 * but not while fi_cardset_load_texts() first runs. */
#ifndef FI_CARDS_H
#define FI_CARDS_H

#include <fi/memory.h>

/* The game, and the card set, when nothing says otherwise. */
#define FI_DEFAULT_GAME "future-invaders"

/* One faction, type or rarity. */
typedef struct {
    const char *id;
    const char *name[FI_LANGUAGES], *plural[FI_LANGUAGES];
    const char *resource[FI_LANGUAGES]; /* faction: what it spends, or NULL */
    const char *colour;                 /* faction: "#RRGGBB", or NULL */
    char letter;                        /* its icon code, and a faction's resource; or 0 */
    bool neutral;                       /* faction: always allowed and never counted */
    bool deployed, armed;               /* type: has durability; has weapons */
    int copies;                         /* rarity: its copy limit, unless the format sets one */
} fi_term;

typedef struct {
    fi_term *items;
    size_t count;
} fi_terms;

/* A figure that only some games have, such as a drain cost. */
typedef struct {
    const char *name;
    int value;
    bool is_none; /* the card is known to have no such figure; `value` is then 0 */
} fi_figure;

typedef struct {
    const char *name[FI_LANGUAGES]; /* the French one is NULL if unknown */
    const char *key;
    int index;                 /* in the set's `cards`; FI_UNKNOWN for a name that the set lacks */
    int faction, type, rarity; /* indexes into the set's terms, or FI_UNKNOWN */
    const char *cost, *income; /* a capital letter a unit; "" for none, NULL if unknown */
    int weapons, durability;   /* or FI_UNKNOWN, or FI_NONE */
    fi_names keywords, tags;
    bool keywords_known, tags_known;
    fi_truth changes_economy;
    const char *uuid;
    fi_names former_names;
    int namesakes; /* other cards that go by its name, each with a copy limit of its own */
    fi_figure *figures;
    size_t figure_count;
    /* What a designer may give it, or NULL. `art` is an absolute path, or an address. */
    const char *art, *flavor[FI_LANGUAGES], *artist, *mark;
    /* NULL or empty until fi_cardset_load_texts(), and where unknown. */
    const char *text[FI_LANGUAGES], *summary[FI_LANGUAGES];
    fi_names sources;
} fi_card;

/* The numbers that play depends on. A game states them and a format may change them; one that
 * neither gives is 0. */
typedef struct {
    int hand, redraws, lanes, base_durability; /* `redraws` may be FI_UNLIMITED */
} fi_play;

typedef struct {
    const char *name, *title, *date, *source; /* all but `name` may be NULL */
    const char *folder;                       /* where its other files are, or NULL */
    const char *game, *game_title, *game_folder, *default_format;
    bool complete, made_up;
    bool is_draft_pool; /* it has only the cards of one draft */
    fi_terms factions, types, rarities;
    const char *resources; /* every letter that a cost or an income may have */
    char wild;             /* the neutral faction's letter, or 0 */
    fi_term aside;         /* a heading whose cards are not counted; its id is NULL without one */
    const char *aside_type,
        *aside_side; /* the ids of the cards and the side that it is for, or NULL */
    fi_play play;
    fi_card *cards; /* sorted bytewise by key */
    size_t count;
    struct fi_cardset_private *private_;
} fi_cardset;

/* Fills in the cards' texts, once. On failure the set is still usable for its facts. */
bool fi_cardset_load_texts(fi_cardset *set, fi_error *error);

/* The card with this name, in either language or formerly, whatever its case, accents, spacing
 * and punctuation; or NULL. `scratch` takes temporary text. */
const fi_card *fi_cardset_find(const fi_cardset *set, fi_arena *scratch, fi_slice name);

typedef enum { FI_MATCH_NONE, FI_MATCH_LOOSE, FI_MATCH_SPELT } fi_match_quality;

typedef struct {
    const fi_card *card;
    fi_match_quality quality; /* FI_MATCH_SPELT if the punctuation agrees too */
    bool former;              /* the name is one that the card no longer has */
} fi_match;

fi_match fi_cardset_match(const fi_cardset *set, fi_arena *scratch, fi_slice name);
/* The name in the set that `name` is likely a typo for, or NULL. */
const char *fi_cardset_suggest(const fi_cardset *set, fi_arena *scratch, const char *name);
/* The set in a few words for a report: its name and date, and whether it is made up or partial. */
const char *fi_cardset_describe(const fi_cardset *set, fi_arena *arena);

/* The index of the term with this id or name (either language, singular or plural), or FI_UNKNOWN.
 */
int fi_terms_find(const fi_terms *terms, fi_arena *scratch, fi_slice word);
fi_names fi_terms_ids(const fi_terms *terms, fi_arena *arena);
/* The term whose letter this is, or NULL. */
const fi_term *fi_terms_by_letter(const fi_terms *terms, char letter);

/* A stand-in, in `arena`, for a name that the set lacks: every fact of it is unknown. */
fi_card *fi_card_unlisted(fi_arena *arena, fi_slice name);
/* Whether it belongs under the set's `aside` heading. */
bool fi_card_is_aside(const fi_cardset *set, const fi_card *card);
bool fi_card_is_listed(const fi_card *card);
/* Whether its faction, type, rarity, cost, income, weapons and durability are all known. */
bool fi_card_is_known(const fi_card *card);
const char *fi_card_name(const fi_card *card, fi_language language);
/* The units in a cost or an income, or FI_UNKNOWN. */
int fi_card_units(const char *letters);
/* A free card of a deployed type with income. */
fi_truth fi_card_is_opener(const fi_cardset *set, const fi_card *card);
/* `keyword` is without its number ("Bombard"), in any ASCII case. */
fi_truth fi_card_has_keyword(const fi_card *card, const char *keyword);
fi_truth fi_card_has_tag(const fi_card *card, const char *tag);

/* A job that a card does, told by its tags. */
typedef struct {
    const char *id;
    const char *name[FI_LANGUAGES];
    fi_names tags; /* any one of them gives the role */
    bool answer;   /* it deals with an opponent's cards */
} fi_role;

/* What a game's traits.yaml says of its cards. A game without the file has none of it. */
typedef struct {
    const fi_cardset *set;
    fi_role *roles;
    size_t role_count;
    const char *slow_keyword; /* keeps a card from attacking on the turn it arrives; or NULL */
} fi_traits;

/* NULL on a fault in the file. */
const fi_traits *fi_traits_load(fi_arena *arena, const fi_cardset *set, fi_error *error);
fi_truth fi_card_has_role(const fi_card *card, const fi_role *role);
/* Whether it has any role that is an `answer`. */
fi_truth fi_card_is_answer(const fi_traits *traits, const fi_card *card);
fi_truth fi_card_is_slow(const fi_traits *traits, const fi_card *card);

/* A new Jansson value, with the keys of a card in a set, unknown facts left out. */
struct json_t *fi_json_card(const fi_cardset *set, const fi_card *card);

/* Amounts by letter, 'A' first. */
typedef struct {
    long units['Z' - 'A' + 1];
} fi_resources;

void fi_resources_add(fi_resources *resources, const char *letters, long times);
/* Whether `resources` can pay the card's cost. Each letter takes that resource; the wild letter
 * takes any faction's, and its own only on a neutral card. FI_MAYBE if that rests on an unknown
 * fact. */
fi_truth fi_resources_can_pay(const fi_resources *resources, const fi_cardset *set,
                              const fi_card *card);

#endif
