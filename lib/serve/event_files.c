/* An event's reports, as the commands write them. */
#include "serve/handlers.h"

#include <string.h>

void fi_web_paper(fi_web_request *request)
{
    fi_web_command command = fi_web_command_of(request, FI_WORK_LONG, "fi-print", "-q", NULL);
    command.type = "application/pdf";
    fi_web_add_option(request, &command, "event", request->served->path);
    fi_web_pass_parameter(request, &command, "show");
    fi_web_pass_parameter(request, &command, "round");
    fi_web_pass_parameter(request, &command, "paper");
    fi_web_run(request, &command);
}

void fi_web_event_page(fi_web_request *request)
{
    fi_web_command command =
        fi_web_command_of(request, FI_WORK_LONG, "fi-event", "page", request->served->path, NULL);
    command.type = "text/html; charset=utf-8";
    fi_web_run(request, &command);
}

/* Only the organiser has them all, since some hold addresses. */
static bool may_see(fi_web_request *request, const char *table)
{
    static const char *const tables[] = {"pairings", "standings", "players",  "penalties",
                                         "entries",  "lists",     "metagame", "log"};
    pthread_mutex_lock(&request->served->lock);
    const bool is_shown = request->served->state->event->settings.shows_lists;
    pthread_mutex_unlock(&request->served->lock);
    for (size_t i = 0; i < FI_COUNT(tables); i++)
        if (!strcmp(table, tables[i]))
            return request->visitor.role == FI_HOST || (is_shown && !strcmp(table, "metagame"));
    return false;
}

void fi_web_event_table(fi_web_request *request)
{
    const char *table = fi_web_parameter(request, "show");
    const bool is_csv = fi_web_parameter(request, "csv");
    if (!table || !may_see(request, table)) {
        fi_web_refuse(request, MHD_HTTP_FORBIDDEN, _("this link does not allow that"));
        return;
    }
    fi_web_command command =
        fi_web_command_of(request, FI_WORK_QUICK, "fi-event", table, request->served->path,
                          is_csv ? "--csv" : "--json", NULL);
    command.type = is_csv ? "text/csv; charset=utf-8" : command.type;
    fi_web_pass_parameter(request, &command, "round");
    fi_web_run(request, &command);
}
