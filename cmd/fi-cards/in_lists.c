/* --in. */
#include "cards.h"
#include "common/data.h"
#include "lists/check/questions.h"

typedef struct {
    const char *query; /* NULL without one */
    const fi_cardset *set;
    fi_search search; /* for that set, since lists of several games may come in one run */
    fi_card_order order;
    long lists, found;
} list_search;

static fi_overview search_list(cli *app, list_search *state, fi_list *list)
{
    fi_cardset *set = list->format->set;
    if (state->set != set) {
        cli_check(app, fi_cardset_load_texts(set, &app->error));
        state->search = read_search(app, set);
        state->order = read_order(app, set);
        state->set = set;
    }
    cli_warn_of_unknown_names(app, list);
    fi_list_weigh_questions(list, &app->scratch);
    fi_overview overview;
    if (!fi_list_overview(&app->scratch, list, &state->search, state->order, &overview,
                          &app->error))
        cli_usage(app, "--sort does not take %s", app->error.message);
    long open = 0;
    for (fi_zone zone = FI_MAIN; zone < (cli_flag(app, "count") ? FI_RESERVES : FI_ZONES); zone++) {
        open += overview.may_match[zone];
        state->found += overview.matches[zone];
    }
    note_open_matches(app, set, open);
    return overview;
}

static void visit(cli *app, fi_list *list, void *data)
{
    list_search *state = data;
    if (!cli_require_whole(app, list, false))
        return;
    const fi_overview overview = search_list(app, state, list);
    if (app->json) {
        cli_json(app, fi_json_overview(&overview, state->query));
    } else if (cli_wants_csv(app)) {
        const fi_listing rows = fi_overview_listing(&app->scratch, &overview, app->language);
        cli_print_csv(app, &rows);
    } else if (overview.count) {
        cli_print(app, "%s", state->lists++ ? "\n" : "");
        print_overview(app, &overview, state->query != NULL, state->order.ratings);
    }
}

void search_lists(cli *app)
{
    const char *operand = cli_text(app, "in");
    list_search state = {.query = app->arguments.operands.count ? typed_query(app) : NULL};
    if (cli_flag(app, "count") || cli_flag(app, "list")) {
        const fi_overview overview = search_list(app, &state, cli_one_list(app, operand, NULL));
        if (cli_flag(app, "count"))
            print_count(app, (size_t)overview.matches[FI_MAIN]);
        else
            fi_list_write(&app->out, fi_overview_list(&app->scratch, &overview), list_form(app),
                          app->language);
    } else {
        cli_each_list(app, &(fi_names){&operand, 1}, visit, &state);
        cli_require_all_read(app);
    }
    if (!state.found && app->status != CLI_TROUBLE) {
        cli_raise(app, CLI_NO);
        cli_note(app, "no card in %s matches", operand);
    }
}
