/* From the options to a job of duels: the opponents, and the cards that must stay. */
#include "base/core/file.h"
#include "common/report.h"
#include "fi-build/modes.h"
#include "lists/model/origin.h"
#include "play/tune/field.h"
#include "show/report/duel.h"

/* The list's own name, its player's, or its file's without the folder and the extension. */
static const char *opponent_name(cli *app, const fi_list *list)
{
    return list->name     ? list->name
           : list->player ? list->player
                          : fi_path_stem(app->arena, list->file);
}

typedef struct {
    fi_opponents *field;
    const fi_build_options *wishes;
} gathering;

static void add_opponent(cli *app, fi_list *list, const fi_list_source *source, void *data)
{
    const gathering *into = data;
    (void)source;
    if (!cli_require_whole(app, list, false))
        return;
    const char *place = fi_list_place(list, app->arena);
    if (!fi_is_fair_opponent(list, into->wishes->appraisal)) {
        cli_warn(app, "%s is left out: it has too few cards that can be played", place);
        cli_hint_at_another_set(app, list);
        return;
    }
    const fi_report report = fi_validate(app->arena, list, list->format, NULL);
    /* A mistyped card would do nothing, and the advice would be against another list. */
    for (size_t i = 0; i < report.findings.count; i++)
        if (report.findings.items[i].code == FI_UNKNOWN_CARD && list->set->complete) {
            cli_tell_findings(app, list->file, &report.findings);
            cli_die(app, "%s cannot be an opponent until its names are mended", place);
        }
    if (report.verdict == FI_ILLEGAL)
        cli_warn(app, "%s is not legal in %s, but is played as it is; fi-validate says why", place,
                 list->format->name);
    cli_check(app, fi_opponents_add(into->field, app->arena, into->wishes->appraisal, list,
                                    opponent_name(app, list), &app->error));
}

/* Whether the player gave all of the arsenal. */
static bool is_whole(const fi_list *list, const request *asked)
{
    const fi_list *start = asked->wishes.start;
    return start && fi_list_size(start, FI_MAIN) == fi_list_size(list, FI_MAIN);
}

fi_opponents *empty_field(cli *app, const request *asked)
{
    fi_opponents *field = FI_NEW(app->arena, fi_opponents, 1);
    cli_check(app, fi_opponents_init(field, app->arena, asked->format,
                                     asked->wishes.appraisal->effects, &app->error));
    field->jobs = (int)cli_number(app, "jobs", field->jobs);
    cli_progress *meter = FI_NEW(app->arena, cli_progress, 1);
    *meter = cli_progress_start(app, "game", SIZE_MAX);
    field->meter->progress = (fi_progress){cli_progress_show, meter};
    return field;
}

static void take_shares(cli *app, fi_opponents *field)
{
    const fi_list **lists = FI_NEW(app->arena, const fi_list *, field->count);
    for (size_t i = 0; i < field->count; i++)
        lists[i] = field->opponents[i].list;
    const int *shares = fi_shares_of(app->arena, lists, field->count, &app->error);
    cli_check(app, shares != NULL);
    for (size_t i = 0; shares && i < field->count; i++)
        field->opponents[i].share = shares[i];
}

/* The usual opponents are tuned in as many games as the list will have. */
static const fi_opponents *gather_field(cli *app, const fi_list *list, const request *asked,
                                        size_t games)
{
    const fi_names against = fi_arguments_values(&app->arguments, app->arena, "against");
    const fi_build_options *wishes = &asked->wishes;
    fi_opponents *field = empty_field(app, asked);
    cli_progress *meter = field->meter->progress.data;
    meter->what = "opponents' game";
    start_progress(field, games);
    if (against.count) {
        cli_walk(app, &against, list->format, app->arena, add_opponent,
                 &(gathering){field, wishes});
        take_shares(app, field);
    } else if (cli_flag(app, "tune") || asked->pile) {
        fi_opponents_vary(field, app->arena, list->format, wishes, asked->pile);
        fi_field_tune(field, app->arena, asked->pile ? 0 : games);
    } else {
        fi_opponents_match(field, app->arena, list, wishes, games);
    }
    finish_progress(field);
    meter->what = "game";
    if (against.count && !field->count)
        cli_die(app, "--against needs a list that can be played");
    if (!field->count)
        cli_check(app, fi_opponents_add(field, app->arena, wishes->appraisal, list, "mirror",
                                        &app->error));
    return field;
}

static void keep_matches(cli *app, const fi_list *list, const char *text, fi_tally *keep)
{
    const fi_tally cards = fi_list_tally(app->arena, list, FI_IN(FI_MAIN));
    const fi_card *named = fi_cardset_find(list->set, app->arena, fi_slice_of(text));
    const fi_query *query = named ? NULL : cli_query(app, list->format->set, text);
    const size_t before = keep->count;
    for (const fi_stack *stack = cards.items; stack != FI_END(cards.items, cards.count); stack++)
        if (named ? stack->card == named : fi_query_match(query, stack->card) != FI_FALSE)
            FI_PUSH(app->arena, keep->items, keep->count) = *stack;
    const char *near = named ? NULL : fi_cardset_suggest(list->set, app->arena, text);
    if (keep->count == before && (named || near))
        cli_usage(app, "--keep: the arsenal has no \"%s\"%s", text,
                  near ? fi_arena_print(app->arena, "; did you mean \"%s\"?", near)
                       : "; --add puts it in");
    if (keep->count == before)
        cli_warn(app, "--keep: no card of the arsenal matches \"%s\"", text);
}

static fi_tally cards_to_keep(cli *app, const fi_list *list, const fi_list *start)
{
    const fi_names texts = fi_arguments_values(&app->arguments, app->arena, "keep");
    fi_tally keep = {0};
    /* A partial list is what the player builds around. */
    if (start && fi_list_size(start, FI_MAIN) < fi_list_size(list, FI_MAIN)) {
        const fi_tally given = fi_list_tally(app->arena, start, FI_IN(FI_MAIN));
        for (size_t i = 0; i < given.count; i++)
            FI_PUSH(app->arena, keep.items, keep.count) = given.items[i];
    }
    for (size_t i = 0; i < texts.count; i++)
        keep_matches(app, list, texts.items[i], &keep);
    fi_tally_settle(&keep);
    return keep;
}

fi_speed speed_for(cli *app, const fi_list *list, const request *asked)
{
    const fi_list *start = asked->wishes.start;
    if (cli_flag(app, "speed") || !is_whole(list, asked))
        return asked->wishes.speed;
    const fi_tally cards = fi_list_tally(app->arena, start, FI_IN(FI_MAIN));
    return fi_speed_of(&cards);
}

fi_tuning plan_duels(cli *app, const fi_list *list, const request *asked, long games)
{
    fi_build_options *wishes = FI_NEW(app->arena, fi_build_options, 1);
    const fi_list *start = asked->wishes.start;
    *wishes = asked->wishes;
    wishes->speed = speed_for(app, list, asked);
    const size_t count = (size_t)cli_number(app, "games", games);
    const fi_tally keep = cards_to_keep(app, list, start);
    return (fi_tuning){wishes, wishes->appraisal ? gather_field(app, list, asked, count) : NULL,
                       keep, count, is_whole(list, asked)};
}

void start_progress(const fi_opponents *field, size_t total)
{
    if (field)
        *field->meter = (fi_game_meter){field->meter->progress, .total = total};
}

void finish_progress(const fi_opponents *field)
{
    if (field)
        cli_progress_show(field->meter->progress.data, field->meter->total, field->meter->total);
}

static void note_names(cli *app, const char *what, const fi_names *names)
{
    if (names->count)
        cli_note(app, "%s: %s", what, fi_names_join(names, app->arena, ", "));
}

void explain_duels(cli *app, const fi_list *list, const fi_tuning *job, fi_win_count record)
{
    const fi_opponents *field = job->field;
    fi_names unplayed = {0};
    fi_add_unplayed(&unplayed, app->arena, list, job->options->appraisal);
    cli_note(app, "each figure is %ld duels between bots, which the search did not see; seed %s",
             record.games, job->options->seed);
    if (record.at_limit)
        cli_note(app, "%s", fi_limit_in_words(app->arena, record));
    const char *origin =
        cli_flag(app, "against") ? "that were given"
        : field->tunings         ? "tuned against one another; --field makes stronger ones"
        : field->pile
            ? fi_arena_print(app->arena, "built from random piles of %ld cards", field->pile)
            : "built from the whole set";
    cli_note(app, "played as %s, against %s", fi_speed_name(job->options->speed),
             field->count == 1 ? field->opponents->name
                               : fi_arena_print(app->arena, "%zu lists %s", field->count, origin));
    if (field->pile && !job->options->pool)
        cli_note(
            app,
            "those are weaker than the usual ones, against which it wins too seldom to learn from");
    note_names(app, "not played in full, and so never cut", &unplayed);
    note_names(app, "the opponents' cards that are not played in full", &field->unplayed);
}
