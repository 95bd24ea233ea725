/* The lists, the metagame, the page and the log. */
#include "base/core/file.h"
#include "base/core/language.h"
#include "common/metagame.h"
#include "event.h"
#include "lists/model/public.h"

void event_lists(cli *app)
{
    fi_event *event = open_event(app, false, 0, 1);
    fi_event_take_arsenals(event);
    const bool is_one = app->arguments.operands.count > 1;
    const int wanted = is_one ? player_at(app, event, 1) : FI_NONE;
    const int *order = fi_event_by_name(event, app->arena);
    const fi_names formats = fi_context_format_names(&app->context);
    size_t written = 0;
    app->is_private = !event->settings.shows_lists;
    cli_choose_output_form(app, CLI_LIST_FORMS);
    const fi_form form = cli_output_form(app, FI_FORM_TEXT);
    for (size_t i = 0; order[i] != FI_NONE; i++) {
        const fi_event_player *player = &event->players[order[i]];
        for (size_t slot = 0;
             (is_one ? order[i] == wanted : fi_event_takes_part(event, order[i])) &&
             slot < player->list_count;
             slot++) {
            fi_list *list = fi_event_list(event, app->arena, player, &player->lists[slot]);
            list->format_name =
                fi_names_has(&formats, event->format->name) ? event->format->name : NULL;
            if (cli_flag(app, "public"))
                fi_list_make_public(list, app->arena);
            cli_print(app, written++ && form != FI_FORM_JSON ? "---\n" : "");
            fi_list_write(&app->out, list, form, app->language);
        }
    }
    if (cli_allow(app, wanted != FI_UNKNOWN) && !written)
        cli_fail(app, CLI_NO, "no such list is registered");
}

void event_metagame(cli *app)
{
    cli_choose_output_form(app, "txt csv json");
    const fi_event *event = open_event(app, false, 0, 0);
    const fi_metagame field = fi_event_metagame(event, app->arena);
    app->is_private = !event->settings.shows_lists;
    cli_print_metagame(app, &field);
}

void event_page(cli *app)
{
    const char *path = app->output_file;
    if (path && !fi_path_has_extension(path, ".html") && !fi_path_has_extension(path, ".htm"))
        cli_choose_output_form(app, "html");
    if (app->json)
        cli_usage(app, "a page is HTML; standings, pairings and metagame write JSON");
    app->is_published = true;
    if (is_season(app)) {
        require_operands(app, 0, SIZE_MAX);
        const fi_season season = cli_open_season(app, &app->arguments.operands);
        fi_season_write_page(&app->out, &season);
        return;
    }
    const fi_event *event = open_event(app, false, 0, 0);
    fi_event_write_page(&app->out, event);
    if (!event->settings.shows_lists)
        cli_note(app, "the page has no lists until fi-event set --lists shown");
}

void event_log(cli *app)
{
    cli_choose_output_form(app, "txt csv json");
    const fi_event *event = open_event(app, false, 0, 0);
    app->is_private = true;
    if (cli_print_rows(app, fi_json_actions(event), FI_ACTION_COLUMNS))
        return;
    for (size_t i = 0; i < event->action_count; i++) {
        const fi_event_action *action = &event->actions[i];
        cli_print(app, "%4zu  %s  ", i + 1, action->time);
        cli_paint(app, fi_event_is_undone(event, action) ? CLI_DIM : CLI_PLAIN,
                  fi_event_action_in_words(event, app->arena, action));
        cli_print(app, "%s\n", fi_event_is_undone(event, action) ? _(" (taken back)") : "");
    }
}
