/* What a person sees when it is time to decide. */
#include "base/text/text.h"
#include "duel.h"

#include <string.h>

enum { WIDTH = 79, MOST_FULL_LINES = 7 };

size_t first_number(const fi_menu *menu)
{
    return menu->items[0].moves->kind > FI_MOVE_END;
}

void show_card(cli *app, const fi_live_game *live, int card)
{
    const fi_naming *naming = &live->narrator.naming;
    const bool is_token = card >= live->effects->cards.count;
    const fi_names *gaps = is_token ? &(fi_names){0} : &live->effects->coverage[card].gaps;
    cli_wrap(app, live->engine->say_card(naming, live->game, card), 1);
    if (gaps->count)
        cli_wrap(app,
                 fi_arena_print(naming->arena, _("Unplayed: %s"),
                                fi_names_join(gaps, naming->arena, _("; "))),
                 3);
}

/* Items fill a line, and one that does not fit starts the next. */
static void flow(cli *app, fi_arena *arena, size_t *used, const char *number, const char *text)
{
    text = fi_text_shorten(arena, text, WIDTH - 4);
    const size_t width = 4 + fi_text_width(fi_slice_of(text));
    if (*used && *used + width > WIDTH) {
        cli_print(app, "\n");
        *used = 0;
    }
    cli_paint(app, CLI_GOOD, fi_arena_print(arena, "%3s ", number));
    cli_paint(app, *number ? CLI_PLAIN : CLI_DIM, text);
    *used += width;
}

/* Each card of the hand has the number of its move, if it has one. */
static void show_hand(cli *app, const fi_live_game *live, const fi_menu *menu)
{
    const fi_naming *naming = &live->narrator.naming;
    const fi_duel_deck hand = live->engine->cards(naming->arena, live->game, FI_IN_HAND);
    const int count = hand.count;
    const bool is_brief = count + live->engine->rules(live->game)->seat_count - 2 > MOST_FULL_LINES;
    size_t used = 0;
    bool *is_shown = FI_NEW(naming->arena, bool, (size_t)count);
    for (size_t item = 0; item <= menu->count; item++)
        for (int i = 0; i < count; i++) {
            const fi_move *move = item < menu->count ? menu->items[item].moves : NULL;
            if (is_shown[i] ||
                (move && (!fi_move_is_from_hand(move) || move->card != hand.cards[i])))
                continue;
            is_shown[i] = true;
            const char *line = live->engine->say_card(naming, live->game, hand.cards[i]);
            line = fi_text_shorten(naming->arena, line, is_brief ? WIDTH / 2 - 4 : WIDTH - 4);
            const int padding =
                (is_brief ? WIDTH / 2 : WIDTH) - 4 - (int)fi_text_width(fi_slice_of(line));
            flow(app, naming->arena, &used,
                 move ? fi_arena_print(naming->arena, "%zu", item + first_number(menu)) : "",
                 is_brief && !used ? fi_arena_print(naming->arena, "%s%*s", line, padding, "")
                                   : line);
            used = is_brief && !(used > WIDTH / 2) ? used : 0;
            cli_print(app, used ? "" : "\n");
        }
    cli_print(app, used ? "\n" : "");
}

void show_screen(cli *app, const fi_live_game *live, const fi_menu *menu)
{
    const fi_naming *naming = &live->narrator.naming;
    size_t used = 0;
    const fi_engine *engine = live->engine;
    const fi_standing now = engine->standing(live->game);
    cli_print(app, "%s", engine->picture(naming, live->game, now.decider));
    show_hand(app, live, menu);
    /* The pass or the end is shown last. */
    for (size_t i = 0; i < menu->count; i++) {
        const size_t item = (i + !first_number(menu)) % menu->count;
        if (!fi_move_is_from_hand(menu->items[item].moves))
            flow(app, naming->arena, &used,
                 fi_arena_print(naming->arena, "%zu", item + first_number(menu)),
                 engine->say_move(naming, live->game, menu->items[item].moves));
    }
    cli_print(app, used ? "\n" : "");
    if (!now.is_turn)
        cli_wrap(app, engine->say_question(naming, live->game), 0);
    const fi_duel_deck at_stake = engine->cards(naming->arena, live->game, FI_AT_STAKE);
    for (int i = 0; i < at_stake.count; i++)
        show_card(app, live, at_stake.cards[i]);
}
