/* --coverage: what is played of each card, and why not the rest. */
#include "common/rows.h"
#include "duel.h"

#include <string.h>

static fi_tally cards_to_list(cli *app, const setting *game, const cli_lists *lists)
{
    const fi_cardset *set = game->format->set;
    fi_tally all = {0};
    for (size_t i = 0; !app->arguments.operands.count && i < set->count; i++)
        FI_PUSH(app->arena, all.items, all.count) = (fi_stack){&set->cards[i], 1, 0, 0};
    for (size_t i = 0; i < lists->count; i++) {
        const fi_list *list = lists->items[i];
        if (list->set != set)
            cli_die(app, "%s: the list is of another game than %s", list->file, game->format->name);
        for (size_t j = 0, count = cli_require_whole(app, list, false) ? list->count : 0; j < count;
             j++)
            FI_PUSH(app->arena, all.items, all.count) = (fi_stack){list->entries[j].card, 1, 0, 0};
    }
    fi_tally_settle(&all);
    return all;
}

static fi_names reasons_of(cli *app, const fi_effects *effects, const fi_card *card)
{
    fi_names reasons = {0};
    const char *fault =
        card->index < 0 ? "the set has no such card" : effects->coverage[card->index].fault;
    if (fault)
        fi_names_add(&reasons, app->arena, fault);
    for (size_t i = 0; card->index >= 0 && i < effects->coverage[card->index].gaps.count; i++)
        fi_names_add(&reasons, app->arena, effects->coverage[card->index].gaps.items[i]);
    return reasons;
}

static size_t print_group(cli *app, const fi_effects *effects, const fi_tally *cards,
                          const char *status, const char *title)
{
    size_t count = 0;
    fi_names plain = {0};
    for (size_t i = 0; i < cards->count; i++) {
        const fi_card *card = cards->items[i].card;
        const fi_names reasons = reasons_of(app, effects, card);
        if (strcmp(fi_coverage_status(effects, card), status) != 0)
            continue;
        if (!count++)
            cli_paint(app, CLI_BOLD, title);
        if (reasons.count)
            cli_wrap(app,
                     fi_arena_print(app->arena, "%s: %s", fi_card_name(card, app->language),
                                    fi_names_join(&reasons, app->arena, "; ")),
                     2);
        else
            fi_names_add(&plain, app->arena, fi_card_name(card, app->language));
    }
    if (plain.count)
        cli_wrap(app, fi_names_join(&plain, app->arena, ", "), 2);
    return count;
}

void run_coverage(cli *app)
{
    const cli_lists lists = app->arguments.operands.count
                                ? cli_all_lists(app, &app->arguments.operands)
                                : (cli_lists){0};
    const setting game = load_setting(app, lists.count ? lists.items[0] : NULL);
    const fi_tally cards = cards_to_list(app, &game, &lists);
    const bool as_csv = cli_wants_csv(app);
    if (!app->json && !as_csv) {
        const size_t played = print_group(app, game.effects, &cards, "played", "Played in full\n");
        const size_t unplayed =
            print_group(app, game.effects, &cards, "unplayed",
                        "Unplayed: the figures and the rest of the text work\n");
        print_group(app, game.effects, &cards, "unplayable", "Cannot be in a game\n");
        cli_wrap(app,
                 fi_arena_print(app->arena,
                                "Of %zu cards in %s: %zu played in full, %zu unplayed, %zu that "
                                "cannot be in a game.",
                                cards.count, fi_cardset_describe(game.format->set, app->arena),
                                played, unplayed, cards.count - played - unplayed),
                 0);
        return;
    }
    cli_print_row(app, NULL, "card status why");
    for (const fi_stack *stack = cards.items; stack && stack < FI_END(cards.items, cards.count);
         stack++) {
        if (!as_csv) {
            cli_json(app, fi_json_coverage(game.effects, stack->card));
            continue;
        }
        const fi_names reasons = reasons_of(app, game.effects, stack->card);
        fi_listing row = {.arena = app->arena};
        fi_listing_text(&row, "card", fi_card_name(stack->card, app->language));
        fi_listing_text(&row, "status", fi_coverage_status(game.effects, stack->card));
        fi_listing_text(&row, "why", fi_names_join(&reasons, app->arena, "; "));
        cli_print_csv(app, &row);
    }
}
