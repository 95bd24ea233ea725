/* Gives a set's cards their abilities: from keywords, from texts by way of a grammar, and from
 * effects files. See fi-effects(5). Threads may share the result. */
#ifndef FI_EFFECTS_EFFECTS_H
#define FI_EFFECTS_EFFECTS_H

#include "base/document/document.h"
#include "play/engine/ability.h"

#include <fi/context.h>

typedef struct {
    const char *fault;   /* why it cannot be in a game, in English; or NULL */
    fi_names gaps;       /* what of the card is not played, and why; none if all of it is */
    const char *file;    /* the effects file that it is played from, or NULL */
    const char *example; /* a wording that would be read, for a text that is not; or NULL */
} fi_coverage;

typedef struct {
    fi_duel_cards cards;
    fi_coverage *coverage; /* by card */
    fi_names warnings;     /* each with its place */
    fi_names *unplayed;    /* by faction: its own rules that are not played; or NULL */
} fi_effects;

/* Loads the set's texts too. `own_file` is one more effects file, or NULL. NULL on a fault, or if
 * the set's game has no grammar. */
const fi_effects *fi_effects_load(const fi_context *context, fi_arena *arena, fi_cardset *set,
                                  const char *own_file, fi_error *error);
/* A saved game holds its effects. One of release 1.1 holds only the entries, and its texts are read
 * as they were then. */
typedef enum { FI_FOR_NEW_GAME, FI_FOR_SAVED_GAME, FI_FOR_GAME_OF_1_1 } fi_effects_source;

/* fi_effects_load() with a file that is parsed already. */
const fi_effects *fi_effects_load_with(const fi_context *context, fi_cardset *set,
                                       fi_effects_source source, fi_document *own,
                                       const fi_node *root);

/* A new reference to the card's entry for an effects file, which reads back to the same tree. */
struct json_t *fi_json_effect(fi_arena *scratch, const fi_effects *effects, int index);
/* What the engine will do with the card, in paragraphs that the grammar reads back. */
fi_names fi_explain_card(fi_arena *arena, const fi_duel_cards *cards, int card);
/* The same for the targets and steps of one ability. */
const char *fi_explain_mode(fi_arena *arena, const fi_duel_cards *cards, int card, int ability);
/* A card's text, which may be NULL, without its markup and with "ship" for the icon of one. */
const char *fi_spell_out_types(fi_arena *arena, const fi_cardset *set, const char *text);

#endif
