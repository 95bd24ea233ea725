/* What the turns and the typed commands both need. */
#include "play.h"

#include <strings.h>

const char *play_ask(play_state *play, const char *text)
{
    cli_flush(play->app);
    const char *line = fi_prompt_read(&play->input, play->app->arena, text);
    if (!line && play->app->terminal)
        cli_print(play->app, "\n");
    play->quits =
        !line || !strcasecmp(line, "quit") || !strcasecmp(line, "q") || !strcasecmp(line, "exit");
    return play->quits ? NULL : line;
}

bool play_shares_keyboard(const play_state *play)
{
    return play->own_seat == FI_NONE && fi_draft_hides_between_people(play->draft);
}
