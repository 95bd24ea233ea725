/* A draft's actions in words. */
#include "draft.h"
#include "rooms/draft/tables.h"

static void print_cards(cli *app, const fi_tally *cards)
{
    for (size_t i = 0; i < cards->count; i++)
        cli_print(app, "%s%ld %s", i ? ", " : "", cards->items[i].count,
                  fi_card_name(cards->items[i].card, app->language));
}

static void print_undo(cli *app, const char *name, const fi_draft_action *undo)
{
    if (!name)
        cli_print(app, "Undo: the last result is taken back");
    else
        cli_print(app, "Undo: %s's %s is taken back", name,
                  undo->is_hand_over ? "hand-over" : "last pick");
    const int later = undo->picks - !undo->is_hand_over;
    if (later > 0)
        cli_print(app, ", with %d later pick%s", later, fi_plural(later));
}

static void print_result(cli *app, const fi_draft *draft, const fi_draft_action *result)
{
    if (result->source)
        cli_print(app, "In round %d of an event, ", result->round);
    cli_print(app, "%s game is %s", result->source ? "the" : "A",
              result->is_withdrawn   ? "undecided again"
              : result->winner_count ? "won by "
                                     : "drawn");
    for (size_t i = 0; i < result->winner_count; i++)
        cli_print(app, "%s%s", i ? ", " : "", fi_draft_seat_name(draft, result->winners[i]));
    const char *separator = result->winner_count ? " against " : " between ";
    for (size_t i = 0; i < result->table_size; i++) {
        if (fi_draft_is_winner(result, result->table[i]))
            continue;
        cli_print(app, "%s%s", separator, fi_draft_seat_name(draft, result->table[i]));
        separator = ", ";
    }
}

static void print_action(cli *app, const fi_draft *draft, const fi_draft_action *action)
{
    static const char *const pickers[] = {"", " (bot)", " (auto)"};
    static const char *const stages[] = {"The draft no longer follows its event",
                                         "An event registers the seats", "The event's games begin",
                                         "The event is over"};
    const char *name = action->seat == FI_NONE ? NULL : fi_draft_seat_name(draft, action->seat);
    switch (action->kind) {
    case FI_DRAFT_PICK:
        cli_print(app, "%s%s takes %s", name, pickers[action->by],
                  action->card ? fi_card_name(action->card, app->language) : "a card");
        break;
    case FI_DRAFT_UNDO: print_undo(app, name, action); break;
    case FI_DRAFT_REPLACE:
        cli_print(app, "%s is now played by a %s", name,
                  action->by == FI_BY_BOT ? "bot" : "person");
        break;
    case FI_DRAFT_END: cli_print(app, "Picking ends"); break;
    case FI_DRAFT_RESULT: print_result(app, draft, action); break;
    case FI_DRAFT_ARSENAL: cli_print(app, "%s keeps an arsenal", name); break;
    case FI_DRAFT_PAUSE: cli_print(app, "The draft is paused"); break;
    case FI_DRAFT_RESUME: cli_print(app, "The draft goes on"); break;
    case FI_DRAFT_FOLLOW: cli_print(app, "%s", stages[action->stage]); break;
    case FI_DRAFT_SWAP:
        cli_print(app, "%s swaps ", name);
        print_cards(app, &action->swap.out);
        cli_print(app, " for ");
        print_cards(app, &action->swap.in);
        break;
    }
    cli_print(app, ".\n");
}

void draft_print_log(cli *app, const fi_draft *draft, size_t first, int viewer)
{
    for (size_t i = first; i < fi_draft_log_length(draft); i++) {
        fi_draft_action action = fi_draft_action_seen(draft, i, viewer);
        cli_print(app, "%4zu  ", i + 1);
        print_action(app, draft, &action);
    }
}

void draft_print_news(cli *app, const fi_draft *draft, size_t first, int viewer)
{
    size_t end = fi_draft_log_length(draft);
    /* When bots finish a draft, their picks would bury what the command did. */
    bool brief = end - first > 2 * (size_t)fi_draft_get_status(draft).rules.seats;
    long untold = 0;
    for (size_t i = first; i < end; i++) {
        fi_draft_action action = fi_draft_action_seen(draft, i, viewer);
        if (action.kind == FI_DRAFT_PICK && brief && action.by == FI_BY_BOT)
            untold++;
        else if (action.kind != FI_DRAFT_END && (action.kind != FI_DRAFT_PICK || action.card))
            print_action(app, draft, &action);
    }
    if (untold)
        cli_print(app, "Bots make %ld pick%s.\n", untold, fi_plural(untold));
}
