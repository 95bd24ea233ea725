/* --explain: what the engine will do with each card. */
#include "duel.h"

#include <fi/query.h>

static void print_card(cli *app, const fi_effects *effects, const fi_card *card)
{
    const fi_coverage *coverage = &effects->coverage[card->index];
    const fi_names paragraphs =
        fi_engine_for(&effects->cards)->explain(&app->scratch, &effects->cards, card->index);
    cli_paint(app, CLI_BOLD,
              fi_arena_print(&app->scratch, "%s\n", fi_card_name(card, app->language)));
    for (size_t i = 0; i < paragraphs.count; i++) {
        const fi_names lines = fi_names_split(&app->scratch, paragraphs.items[i], '\n');
        for (size_t j = 0; j < lines.count; j++)
            cli_wrap(app, lines.items[j], 2);
    }
    if (!paragraphs.count && !coverage->gaps.count)
        cli_wrap(app, "It has only its figures.", 2);
    for (size_t i = 0; i < coverage->gaps.count; i++)
        cli_wrap(app, fi_arena_print(&app->scratch, "Not played: %s.", coverage->gaps.items[i]), 2);
    if (coverage->example)
        cli_wrap(app,
                 fi_arena_print(&app->scratch, "A wording that is read: \"%s\"", coverage->example),
                 2);
    if (coverage->fault)
        cli_wrap(
            app,
            fi_arena_print(&app->scratch, "It cannot be in a game: it has %s.", coverage->fault),
            2);
}

void run_explain(cli *app)
{
    const setting game = load_setting(app, NULL);
    const fi_found_cards cards = find_cards(app, &game);
    for (size_t i = 0; i < cards.count; i++) {
        if (app->json)
            cli_json(app, fi_json_explanation(&app->scratch, game.effects, cards.items[i]));
        else
            print_card(app, game.effects, cards.items[i]);
        fi_arena_reset(&app->scratch);
    }
}
