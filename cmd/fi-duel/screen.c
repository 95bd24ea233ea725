/* What a person sees when it is time to decide. */
#include "duel.h"

#include <fi/text.h>

#include <string.h>

enum { WIDTH = 79, MOST_FULL_LINES = 7 };

size_t first_number(const fi_menu *menu)
{
    return menu->items[0].moves->kind > FI_MOVE_END;
}

static const char *card_line(const fi_wording *wording, const fi_board *board, int card)
{
    const fi_duel_card *played = fi_board_card(board, card);
    const char *name = fi_text_shorten(wording->arena, fi_words_card(board, card), 17);
    const char *cost = fi_words_price(wording->arena, board->rules.cards, &played->cost);
    const char *figures = played->kind & FI_DEPLOYABLE
                              ? fi_words_figures(wording->arena, board,
                                                 &(fi_unit){card, played->durability, .serial = 0})
                          : played->kind == FI_ACTION ? C_("a kind of card", "action")
                                                      : C_("a kind of card", "reaction");
    const int padding = 9 - (int)fi_text_width(fi_slice_of(figures));
    return fi_arena_print(wording->arena, "%s%*s%-6s %s%*s %s", name,
                          (int)(18 - fi_text_width(fi_slice_of(name))), "",
                          *cost ? cost : C_("a cost", "free"), figures, padding > 0 ? padding : 0,
                          "", fi_words_text(wording, board, card));
}

void show_card(cli *app, const fi_sitting *sitting, int card)
{
    const fi_wording *wording = &sitting->teller.wording;
    const fi_names *gaps = &sitting->effects->coverage[card].gaps;
    cli_wrap(app, card_line(wording, fi_game_board(sitting->game), card), 1);
    if (gaps->count)
        cli_wrap(app,
                 fi_arena_print(wording->arena, _("Unplayed: %s"),
                                fi_names_join(gaps, wording->arena, _("; "))),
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
static void show_hand(cli *app, const fi_wording *wording, const fi_view *view, const fi_menu *menu)
{
    const int count = view->board->seats[view->seat].counts[FI_HAND];
    const bool is_brief = count + view->board->rules.seat_count - 2 > MOST_FULL_LINES;
    size_t used = 0;
    bool *is_shown = FI_NEW(wording->arena, bool, (size_t)count);
    for (size_t item = 0; item <= menu->count; item++)
        for (int i = 0; i < count; i++) {
            const fi_move *move = item < menu->count ? menu->items[item].moves : NULL;
            if (is_shown[i] ||
                (move && (!fi_move_is_from_hand(move) || move->card != view->hand[i])))
                continue;
            is_shown[i] = true;
            const char *line = card_line(wording, view->board, view->hand[i]);
            line = fi_text_shorten(wording->arena, line, is_brief ? WIDTH / 2 - 4 : WIDTH - 4);
            const int padding =
                (is_brief ? WIDTH / 2 : WIDTH) - 4 - (int)fi_text_width(fi_slice_of(line));
            flow(app, wording->arena, &used,
                 move ? fi_arena_print(wording->arena, "%zu", item + first_number(menu)) : "",
                 is_brief && !used ? fi_arena_print(wording->arena, "%s%*s", line, padding, "")
                                   : line);
            used = is_brief && !(used > WIDTH / 2) ? used : 0;
            cli_print(app, used ? "" : "\n");
        }
    cli_print(app, used ? "\n" : "");
}

void show_screen(cli *app, const fi_sitting *sitting, const fi_view *view, const fi_menu *menu)
{
    const fi_wording *wording = &sitting->teller.wording;
    size_t used = 0;
    cli_print(app, "%s", fi_picture_from_seat(wording, view->board, view->seat));
    show_hand(app, wording, view, menu);
    /* The pass or the end is shown last. */
    for (size_t i = 0; i < menu->count; i++) {
        const size_t item = (i + !first_number(menu)) % menu->count;
        if (!fi_move_is_from_hand(menu->items[item].moves))
            flow(app, wording->arena, &used,
                 fi_arena_print(wording->arena, "%zu", item + first_number(menu)),
                 fi_words_move(wording, view->board, menu->items[item].moves));
    }
    cli_print(app, used ? "\n" : "");
    if (view->board->question != FI_ASK_TURN)
        cli_wrap(app, fi_words_question(wording, view), 0);
    const fi_task *last = view->board->question == FI_ASK_REACTION
                              ? &view->board->tasks[view->board->depth - 2]
                              : NULL;
    if (view->seen >= 0 || (last && last->kind == FI_TASK_ABILITY))
        show_card(app, sitting, last ? last->card : view->seen);
}
