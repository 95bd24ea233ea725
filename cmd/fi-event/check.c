/* The deck check. */
#include "base/core/random.h"
#include "common/differences.h"
#include "common/report.h"
#include "event.h"

static void choose_table(cli *app)
{
    enum { SEED_BYTES = 8 };
    const fi_event *event = open_event(app, false, 0, 0);
    const char *seed =
        cli_flag(app, "seed") ? cli_text(app, "seed") : fi_random_seed(app->arena, SEED_BYTES);
    const fi_event_match *match = fi_event_draw_table(event, seed, &app->error);
    if (!cli_allow(app, match != NULL) || !match)
        return;
    if (match->has_result)
        cli_note(app, "every table of this round has its result already");
    if (app->json)
        cli_json(app, fi_json_match(event, event->round_count - 1, match));
    else
        cli_print(app, "Check table %d: %s\n", match->table,
                  fi_event_names(event, match, FI_NONE, match->size > 2 ? ", " : " and "));
}

static void print_check(cli *app, const fi_event *event, int player, const fi_list *list,
                        const fi_deck_check *check)
{
    static const char *const verdicts[] = {"passes", "is undecided", "fails"};
    const fi_event_player *own = &event->players[player];
    cli_print_differences(app, fi_event_list(event, app->arena, own, check->registered), list,
                          &check->differences);
    cli_print_findings(app, list->file, &check->findings, "");
    cli_print(app, "%s's deck check ", own->name);
    cli_paint(app, cli_verdict_style(check->verdict), verdicts[check->verdict]);
    cli_print(app, ": registered %s, on the table %s\n", check->registered->fingerprint,
              check->fingerprint.digits);
    if (check->would_be_a_swap)
        cli_note(app, "after a defeat this would be a legal swap; --game 2 checks it as one");
}

void event_check(cli *app)
{
    cli_at_most_one(app, "random game");
    cli_needs(app, "seed", "random");
    cli_needs(app, "result", "game");
    if (cli_flag(app, "random")) {
        choose_table(app);
        return;
    }
    fi_event *event = open_event(app, false, 2, 2);
    const fi_list *list = cli_one_list(app, app->arguments.operands.items[2], event->format);
    if (!list->count)
        cli_die(app, "%s: the list has no cards", list->file);
    event = lock_event(app, event);
    const fi_check_terms terms = {(int)cli_number(app, "game", 1),
                                  (fi_result)cli_choice(app, "result", FI_RESULT_LOST),
                                  cli_flag(app, "result")};
    const int player = player_at(app, event, 1);
    fi_deck_check check;
    const bool is_checked =
        player != FI_UNKNOWN && fi_event_check(event, player, list, &terms, &check, &app->error);
    if (!cli_finish_change(app, &event->room, is_checked) || !is_checked)
        return;
    if (event->players[player].draft.path && cli_flag(app, "game"))
        cli_note(app, "the draft has checked each swap, and knows the arsenal as it is now");
    cli_raise(app, cli_verdict_status(check.verdict));
    if (app->json)
        cli_json(app, fi_json_deck_check(event, player, list, &check, app->language));
    else
        print_check(app, event, player, list, &check);
}
