/* The commands that deal: new and pool. */
#include "base/core/file.h"
#include "draft.h"
#include "rooms/draft/plan.h"

#include <string.h>
#include <sys/stat.h>

/* NULL, with the refusal told, if the pool will not do. */
static fi_draft *deal(cli *app, const fi_draft_plan *plan)
{
    fi_draft *draft = fi_draft_new(&app->context, app->arena, plan, &app->error);
    if (cli_allow(app, draft != NULL))
        draft_warn_of_small_pool(app, plan, fi_draft_get_status(draft).pool);
    return draft;
}

/* Each change renames a new file over the draft, so the folder decides who else can make one. */
static void warn_of_unshared_folder(cli *app, const char *path)
{
    struct stat file;
    struct stat folder;
    if (stat(path, &file) != 0 || stat(fi_path_folder(app->arena, path), &folder) != 0)
        return;
    if (folder.st_mode & S_ISVTX || !(folder.st_mode & (S_IWGRP | S_IWOTH)))
        cli_warn(app, "other users cannot pick while the draft is in this folder; move it to one "
                      "that their group can write to, without the sticky bit");
    else if (folder.st_mode & S_IWGRP && !(folder.st_mode & S_IWOTH) &&
             file.st_gid != folder.st_gid)
        cli_warn(app, "the draft's group is not its folder's, so other users may be shut out; give "
                      "it the players' group with chgrp");
}

static void warn_of_no_rest(cli *app, const fi_draft_plan *plan, const fi_draft *draft)
{
    const long rest = fi_draft_largest_rest(draft);
    const fi_draft_plan unbounded = {plan->format, .rules = plan->rules};
    if (rest < plan->rules.seats && plan->format->swap.max)
        cli_warn(app, "%s will be left to swap with; a pool of %ld cards would leave enough",
                 rest ? fi_arena_print(app->arena, "a rest of only %ld", rest) : "no rest",
                 fi_draft_pool_with_rest(plan, fi_draft_plan_rules(&unbounded).picks));
}

void draft_new(cli *app)
{
    const char *path = draft_path(app, false);
    if (!strcmp(path, "-"))
        cli_usage(app, "a draft needs a file of its own, not standard output");
    fi_draft_plan plan = draft_plan(app, NULL);
    cli_check(app, fi_cardset_load_texts(plan.format->set, &app->error));
    fi_draft *draft = deal(app, &plan);
    if (!draft)
        return;
    cli_check(app, fi_draft_create(draft, path, &app->error));
    if (app->json) {
        cli_json(app, fi_json_draft_status(draft));
    } else {
        draft_print_status(app, draft);
        cli_print(app, "Each player should note the commitment, for fi-draft verify.\n");
    }
    draft_warn_of_short_seats(app, draft);
    warn_of_no_rest(app, &plan, draft);
    if (plan.shared)
        warn_of_unshared_folder(app, path);
}

void draft_pool(cli *app)
{
    fi_draft_plan plan = draft_plan_without_file(app, cli_flag(app, "pool-size") ? "2" : NULL);
    fi_tally pool;
    if (cli_flag(app, "players")) {
        fi_draft *trial = deal(app, &plan);
        if (!trial)
            return;
        fi_draft_close(trial);
    }
    if (!cli_allow(app, fi_draft_deal(app->arena, &plan, &pool, &app->error)))
        return;
    draft_write_list(app, draft_list_of(app, plan.format, &pool),
                     fi_arena_print(app->arena, "A pool of %ld cards, dealt with the seed %s",
                                    pool.size, plan.seed));
}
