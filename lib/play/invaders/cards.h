/* The board and the cards, as the game's file and the effects files give them. */
#ifndef FI_INVADERS_CARDS_H
#define FI_INVADERS_CARDS_H

#include "play/duel/engine.h"
#include "play/effects/entries.h"

enum {
    MOST_ZONES = 3,
    MOST_SLOTS = 8,
    MOST_STRATEGIES = 32,
    MOST_ABILITIES = 8,
    MOST_AIMS = 8, /* of an ability */
    MOST_WORDS = 64,
    MOST_NUMBER = 9999,
};

#define VERB_WORDS                                                                                 \
    "destroy sacrifice move return power snatch zone attack draw drain tokens ops plot recycle "   \
    "redraw flip cancel prevent levy impervious needs-company mobile weaken win"

/* First those that aim at a card, then those that aim at a zone, and last those that always hold.
 */
typedef enum {
    DO_DESTROY,
    DO_SACRIFICE,
    DO_MOVE,
    DO_RETURN,
    DO_POWER,
    DO_SNATCH,
    DO_ZONE,
    DO_ATTACK,
    DO_DRAW,
    DO_DRAIN,
    DO_TOKENS,
    DO_OPS,
    DO_PLOT,
    DO_RECYCLE,
    DO_REDRAW,
    DO_FLIP,
    DO_CANCEL,
    DO_PREVENT,
    DO_LEVY,
    DO_IMPERVIOUS,
    DO_NEED_COMPANY,
    DO_BE_MOBILE,
    DO_WEAKEN,
    DO_WIN,
} step_verb;

#define TRIGGER_WORDS                                                                              \
    "played used every-turn turn-ends always opponent-plays opponent-ends draining drawing "       \
    "hero-falls"

/* From ON_OPPONENTS_PLAY on, the ability is an answer. */
enum {
    ON_PLAY = 1 << 0,
    ON_USE = 1 << 1,
    ON_EVERY_TURN = 1 << 2,
    ON_TURNS_END = 1 << 3,
    ALWAYS = 1 << 4,
    ON_OPPONENTS_PLAY = 1 << 5,
    ON_OPPONENTS_END = 1 << 6,
    ON_DRAIN = 1 << 7,
    ON_DRAW = 1 << 8,
    ON_HEROS_FALL = 1 << 9,
};

/* A word is a type, a keyword or a name that some step speaks of. Each has a bit. */
typedef uint64_t word_set;
#define ANY_CARD UINT64_MAX

typedef struct {
    step_verb verb;
    int amount; /* FI_UNLIMITED prevents all */
    enum { YOU, OPPONENT, BOTH } who;
    enum { ANYWHERE, HERE, ADJACENT } where;
    word_set cards; /* any one of them; none if they hang on an icon that is not known */
    bool ignores_protection;
} card_step;

typedef struct {
    unsigned when;
    int tokens; /* that a use takes off its card */
    int step_count;
    const card_step *steps;
} card_ability;

typedef enum { DISCARD_COST, DRAIN_COST, POWER, FIGURES, ITS_TYPE = FIGURES } card_figure;

/* A card of the set or, after those, a strategy. */
typedef struct {
    const char *const *name; /* by language */
    const fi_card *facts;    /* NULL for a strategy */
    const char *id;          /* of a strategy */
    int side;
    int figures[FIGURES], tokens;
    unsigned unknown; /* a bit for each card_figure */
    bool is_one_shot, is_hero;
    word_set words, maybe_words;
    unsigned triggers;
    int ability_count;
    const card_ability *abilities;
    /* What always holds. */
    const card_step *levy;
    word_set impervious;
    int weakens, wins_at;
    bool needs_company, is_mobile;
    const fi_node *entry; /* or NULL */
} invaders_card;

typedef struct {
    const fi_cardset *set;
    invaders_card *cards;
    int count, strategy_count; /* the second follow the first */
    int attacker;              /* a faction */
    int draws, slots, heroes, ops_tokens;
    fi_terms zones;
    int zone_power[MOST_ZONES];
    unsigned falls[MOST_ZONES]; /* sets of zones whose loss together ends the game; or 0 */
    fi_names words, stays;
    word_set hero_words, ops_words;
    const fi_node *board; /* with each file's last word, for a saved game */
} invaders_cards;

extern const fi_engine fi_invaders_engine;

/* abilities.c */

typedef struct {
    invaders_cards *all;
    fi_effects *effects;
    const fi_node *icons;
    fi_names *gaps; /* of the card that is being read */
} card_reader;

/* The words of a text or a list. One of the board's `icons` stands for its own. */
word_set fi_invaders_read_words(const card_reader *reader, fi_document *document,
                                const fi_node *node);
void fi_invaders_read_abilities(const card_reader *reader, fi_document *document,
                                const fi_node *list, invaders_card *card);

/* board.c: each key is taken from the last of the files that has it. */
bool fi_invaders_read_board(card_reader *reader, const fi_effect_entry *files, size_t count);

/* load.c: "unknown power", for the bits of card_figure. */
const char *fi_invaders_say_unknown(fi_arena *arena, unsigned figures);
const char *fi_invaders_fault(const fi_duel_cards *cards, fi_arena *arena, int card);

/* explain.c: a sentence for each ability. */
fi_names fi_invaders_explain(fi_arena *arena, const fi_duel_cards *cards, int card);
const char *fi_invaders_say_ability(fi_arena *arena, const invaders_cards *all,
                                    const card_ability *ability);
const char *fi_invaders_say_step(fi_arena *arena, const invaders_cards *all, const card_step *step);

static inline int fi_aims_of(const card_step *step)
{
    return step->verb <= DO_RETURN ? step->amount : step->verb <= DO_ATTACK;
}

/* The first with one of these triggers, or -1. */
static inline int fi_ability_on(const invaders_card *card, unsigned triggers)
{
    for (int i = 0; card->triggers & triggers; i++)
        if (card->abilities[i].when & triggers)
            return i;
    return -1;
}

#endif
