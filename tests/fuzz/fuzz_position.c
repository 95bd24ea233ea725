/* A position on the practice set: its moves are made and told, and what comes of them reads back.
 */
#include "show/report/duel.h"
#include "support.h"

#include <stdlib.h>

static bool read_and_play(fi_document *document, const fi_node *root, const fi_format *format,
                          const fi_effects *effects, fi_buffer *out)
{
    fi_position position;
    fi_refusal refusal;
    if (document->failed || !fi_position_read(&position, document, root, format, effects))
        return false;
    const char *names[FI_MAX_SEATS];
    for (size_t seat = 0; seat < FI_COUNT(names); seat++)
        names[seat] = "Seat";
    fi_narrator narrator =
        fi_narrator_new((fi_naming){document->arena, names, false}, FI_NARRATE_ALL);
    fi_game_listen(position.game, &narrator.listener);
    const bool is_read = fi_position_play(&position, true, NULL, &refusal);
    fi_narrator_take(&narrator);
    if (is_read && *fi_picture_of_board(&narrator.naming, fi_game_board(position.game)))
        fi_json_write_line(
            out, fi_json_position(document->arena, position.game, &position.unplayed, &refusal));
    return is_read;
}

void fuzz(fi_context *context, const fi_format *practice, fi_slice input)
{
    static fi_arena lasting;
    static const fi_effects *effects;
    fi_error error = {{0}};
    fi_buffer out = {0};
    effects = effects ? effects : fi_effects_load(context, &lasting, practice->set, NULL, &error);
    fi_document document = {.arena = &context->arena, .file = "position.yaml", .error = &error};
    if (!read_and_play(&document, fi_document_parse_yaml(&document, input), practice, effects,
                       &out)) {
        if (!*error.message)
            abort();
        return;
    }
    const fi_node *root =
        fi_document_parse_json(&document, fi_slice_of(fi_buffer_finish(&out, &context->arena)));
    if (!read_and_play(&document, root, practice, effects, &out))
        abort();
    fi_buffer_release(&out);
}
