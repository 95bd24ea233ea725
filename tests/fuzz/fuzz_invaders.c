/* A position of Invaders with its own `effects`: its moves are made and told, its reply is written,
 * and bots play it to its end. */
#include "play/games/games.h"
#include "show/report/duel.h"
#include "support.h"

#include <stdlib.h>

void fuzz(fi_context *context, const fi_format *practice, fi_slice input)
{
    fi_error error = {{0}};
    fi_arena *arena = &context->arena;
    fi_document document = {.arena = arena, .file = "position.yaml", .error = &error};
    fi_context own;
    fi_position position;
    fi_refusal refusal;
    (void)practice;
    fi_context_init(&own, context->data_folder);
    own.cards = "invaders-practice";
    const fi_format *format = fi_context_format(&own, NULL, &error);
    const fi_node *root = fi_document_parse_yaml(&document, input);
    const fi_effects *effects =
        document.failed ? NULL
                        : fi_any_effects_load_with(&own, format->set, FI_FOR_NEW_GAME, &document,
                                                   fi_node_get(root, "effects"));
    if (effects && fi_position_read(&position, &document, root, format, effects)) {
        const fi_engine *engine = fi_engine_of(position.game);
        fi_narrator narrator =
            fi_narrator_new((fi_naming){arena, (const char *[]){"A", "B"}, false}, FI_NARRATE_ALL);
        engine->listen(position.game, &narrator);
        if (fi_position_play(&position, true, NULL, &refusal)) {
            json_decref(fi_json_position(arena, position.game, &position.unplayed, &refusal));
            engine->picture(&narrator.naming, position.game, 0);
            engine->listen(position.game, NULL);
            engine->play_out(position.game, engine->new_bots(arena, engine->rules(position.game)),
                             (fi_bot_kind[]){FI_BOT_RULES, FI_BOT_RANDOM}, (fi_dice[]){{1}, {2}});
        }
        fi_narrator_take(&narrator);
    } else if (!*error.message) {
        abort();
    }
    fi_context_release(&own);
}
