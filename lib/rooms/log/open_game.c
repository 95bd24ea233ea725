/* Opening a position or a saved game, with the cards and the format that it names or holds. */
#include "base/core/file.h"
#include "base/text/text.h"
#include "cards/context/sets.h"
#include "play/games/games.h"
#include "rooms/log/game.h"

#include <string.h>

/* A name is looked up as ever, but a path starts from the file's folder. */
static const char *read_name_or_path(fi_document *document, const fi_node *root, const char *key)
{
    const char *text = fi_read_text(document, fi_node_get(root, key), NULL);
    if (!text || !strchr(text, '/') || *text == '/')
        return text;
    return fi_path_join(document->arena, fi_path_folder(document->arena, document->file), text);
}

static const fi_player *read_players(const fi_position *position)
{
    fi_document *document = position->document;
    const fi_node *list = fi_node_get(position->root, "players");
    const fi_engine *engine = fi_engine_of(position->game);
    const size_t seats = (size_t)engine->rules(position->game)->seat_count;
    fi_player *players = FI_NEW(document->arena, fi_player, seats);
    if (list && fi_read_list(document, list) != seats)
        fi_document_fail(document, list->line, "there must be a player for each of the %zu seats",
                         seats);
    for (size_t seat = 0; seat < seats && !document->failed; seat++) {
        const fi_node *node = list && fi_read_map(document, &list->items[seat], "name bot")
                                  ? &list->items[seat]
                                  : NULL;
        const char *name = fi_read_text(document, fi_node_get(node, "name"),
                                        fi_arena_print(document->arena, "Seat %zu", seat + 1));
        players[seat].name = fi_text_line(document->arena, fi_slice_of(name));
        players[seat].is_person = node ? !fi_node_get(node, "bot") : !seat;
        players[seat].bot =
            (fi_bot_kind)fi_read_choice(document, fi_node_get(node, "bot"),
                                        "random rules learned search", (int)engine->usual_bot);
        if (node && !(engine->bots >> players[seat].bot & 1))
            fi_document_fail(document, node->line, "this game has no %s bot",
                             fi_bot_name(players[seat].bot));
    }
    return document->failed ? NULL : players;
}

const fi_player *fi_saved_game_open(fi_saved_game *saved, fi_position *position,
                                    fi_context *context, fi_document *document,
                                    const fi_position_options *options)
{
    const fi_node *root = fi_saved_game_read(saved, document);
    *position = (fi_position){0};
    if (document->failed || !fi_position_check_version(document, root))
        return NULL;
    const fi_node *own_set = fi_node_get(root, "set");
    const char *cards = read_name_or_path(document, root, "cards"),
               *name = read_name_or_path(document, root, "format");
    if (document->failed)
        return NULL;
    if (cards && !options->keeps_cards)
        context->cards = cards;
    const fi_format *format =
        fi_context_format(context, options->format ? options->format : name, document->error);
    fi_cardset *set = !format   ? NULL
                      : own_set ? fi_context_read_set(context, document, own_set)
                                : format->set;
    if (!set)
        return NULL;
    if (!options->takes_any_game && fi_has_own_engine(set)) {
        fi_document_fail(document, 0, _("a game of %s has no page; play on with fi-duel"),
                         set->game_title);
        return NULL;
    }
    /* A saved game holds every entry that it was played with. */
    const fi_effects *effects =
        own_set
            ? fi_any_effects_load_with(context, set,
                                       fi_position_is_of_1_1(root) ? FI_FOR_GAME_OF_1_1
                                                                   : FI_FOR_SAVED_GAME,
                                       document, fi_node_get(root, "effects"))
            : fi_any_effects_load(context, document->arena, set, options->effects, document->error);
    return effects && fi_position_read(position, document, root, format, effects)
               ? read_players(position)
               : NULL;
}
