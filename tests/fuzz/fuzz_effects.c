/* An effects file and a card's text, and then games with the cards that they are about. */
#include "base/text/text.h"
#include "cards/context/sets.h"
#include "play/duel/entrant.h"
#include "play/duel/matchup.h"
#include "support.h"

#include <stdlib.h>

static const char cards[] =
    "{version: 1, name: fuzz, game: future-invaders, complete: true,"
    " columns: [name, faction, type, cost, income, weapons, durability], cards: ["
    "[A, terran, action, '', '', ~, ~], [B, terran, structure, '', T, ~, 3],"
    "[R, terran, reaction, '', '', ~, ~], [S, terran, ship, '', T, 2, 3], [T, neutral, ship, X, "
    "'', 1, 2]]}";

void fuzz(fi_context *context, const fi_format *practice, fi_slice input)
{
    static const int deck[] = {0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4};
    fi_error error = {{0}};
    fi_document document = {.arena = &context->arena, .file = "effects.yaml", .error = &error};
    fi_cardset *set = fi_context_read_set(context, &document,
                                          fi_document_parse_yaml(&document, fi_slice_of(cards)));
    const bool is_text = fi_slice_skip(&input, "text:");
    for (size_t i = 0; is_text && i < set->count; i++)
        set->cards[i].text[FI_ENGLISH] = fi_text_safe(&context->arena, input);
    const fi_node *root = is_text ? NULL : fi_document_parse_yaml(&document, input);
    const fi_effects *effects =
        document.failed ? NULL
                        : fi_effects_load_with(context, set, FI_FOR_SAVED_GAME, &document, root);
    fi_game_rules rules;
    if (!effects || !fi_game_rules_of(&rules, practice, effects, 3, &error)) {
        if (is_text || !*error.message)
            abort();
        return;
    }
    const fi_duel_deck decks[] = {{deck, .count = FI_COUNT(deck)},
                                  {deck, .count = FI_COUNT(deck)},
                                  {deck, .count = FI_COUNT(deck)}};
    fi_rules_make_room(&rules, decks);
    fi_playroom room = fi_playroom_new(&context->arena, &rules);
    for (size_t game = 0; game < 3; game++)
        fi_playroom_play(&room, decks, (fi_bot_kind[]){FI_BOT_RANDOM, FI_BOT_RULES, FI_BOT_RANDOM},
                         (fi_dice){1}, game);
}
