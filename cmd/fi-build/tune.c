/* --tune, --plans, and reserves for given opponents. */
#include "fi-build/modes.h"
#include "show/report/tuning.h"

enum { GAMES = 200000 };

static fi_list *tune(cli *app, const fi_list *list, const fi_tuning *job)
{
    fi_tuned_change tuned;
    start_progress(job->field, job->games);
    fi_list *better = fi_tune(app->arena, list, job, &tuned, &app->error);
    finish_progress(job->field);
    cli_check(app, better != NULL);
    cli_note(app, "tuned: it %s", fi_outcome_in_words(app->arena, &tuned));
    if (tuned.change.in.count) {
        cli_note(app, "out: %s", fi_tally_in_words(app->arena, &tuned.change.out, app->language));
        cli_note(app, "in: %s", fi_tally_in_words(app->arena, &tuned.change.in, app->language));
    }
    explain_duels(app, better, job, tuned.change.in.count ? tuned.after : tuned.before);
    return better;
}

static fi_list *prepare(cli *app, const fi_list *list, const fi_tuning *job)
{
    fi_tuned_change *plans = FI_NEW(app->arena, fi_tuned_change, job->field->count);
    start_progress(job->field, fi_games_an_opponent(job) * job->field->count);
    fi_list *prepared = fi_tune_prepare(app->arena, list, job, plans, &app->error);
    finish_progress(job->field);
    cli_check(app, prepared != NULL);
    for (size_t i = 0; i < job->field->count; i++)
        cli_note(app, "against %s it %s", job->field->opponents[i].name,
                 fi_outcome_in_words(app->arena, &plans[i]));
    if (!cli_flag(app, "tune"))
        explain_duels(app, list, job, plans->before);
    if (cli_flag(app, "plans")) {
        fi_buffer file = {0};
        fi_write_plans(&file, job, plans, app->language);
        const fi_slice text = fi_slice_of(fi_buffer_finish(&file, app->arena));
        cli_check(app, cli_write_file(app, cli_text(app, "plans"), text));
    }
    return prepared;
}

bool plays_duels(const cli *app)
{
    return cli_flag(app, "tune") || cli_flag(app, "plans") || cli_flag(app, "against");
}

fi_list *improve_by_duels(cli *app, fi_list *list, const request *asked)
{
    const fi_tuning job = plan_duels(app, list, asked, GAMES);
    cli_check_outputs(app);
    if (cli_flag(app, "tune"))
        list = tune(app, list, &job);
    if (fi_list_size(list, FI_RESERVES))
        cli_note(app, "the list keeps its own reserves; --new-reserves chooses them all afresh");
    if (cli_flag(app, "plans") || asked->wishes.reserves > fi_list_size(list, FI_RESERVES))
        list = prepare(app, list, &job);
    return list;
}
