#include "common/metagame.h"
#include "fi-stats/study.h"

static void count_list(cli *app, fi_list *list, void *data)
{
    fi_metagame *field = data;
    if (!cli_require_whole(app, list, false))
        return;
    if (!field->set)
        *field = fi_metagame_new(app->arena, list->set, false);
    if (list->set == field->set)
        fi_metagame_add(field, list, (fi_match_record){0});
    else
        cli_fail(app, CLI_TROUBLE, "%s is left out: it is of the %s set, and the field of %s",
                 list->file, list->set->name, field->set->name);
    cli_hint_at_another_set(app, list);
}

void show_field(cli *app)
{
    fi_names places = fi_arguments_values(&app->arguments, app->arena, "field");
    for (size_t i = 0; i < app->arguments.operands.count; i++)
        fi_names_add(&places, app->arena, app->arguments.operands.items[i]);
    fi_metagame field = {0};
    cli_each_list(app, &places, count_list, &field);
    fi_metagame_finish(&field);
    cli_print_metagame(app, &field);
}
