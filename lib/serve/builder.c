/* The routes for one list. Each hands its body to a command, and replies with what that writes. */
#include "rooms/draft/seat_view.h"
#include "serve/handlers.h"

/* A draft's cards are its pool, so any answer about them could give away a packet to come. */
static bool check_cards_are_public(fi_web_request *request)
{
    fi_served_room *served = request->served;
    if (!served || !served->is_draft)
        return true;
    pthread_mutex_lock(&served->lock);
    const bool is_secret = fi_draft_is_secret(served->state->draft);
    pthread_mutex_unlock(&served->lock);
    return !is_secret || fi_web_refuse(request, MHD_HTTP_FORBIDDEN,
                                       _("the draft's cards are secret until it is over"));
}

/* The last word is an operand, whatever it looks like. */
static void run_on(fi_web_request *request, fi_web_command command, const char *operand)
{
    fi_web_add_cards(request, &command);
    fi_names_add(&command.words, &request->arena, "--");
    fi_names_add(&command.words, &request->arena, operand);
    if (check_cards_are_public(request))
        fi_web_run(request, &command);
}

static void pass_parameter(fi_web_request *request, fi_web_command *command, const char *name)
{
    fi_web_add_option(request, command, name, fi_web_parameter(request, name));
}

/* An event holds a list to its own format, whatever the list says. */
void fi_web_validate(fi_web_request *request)
{
    fi_web_command command =
        fi_web_command_of(request, FI_WORK_QUICK, "fi-validate", "--json", NULL);
    fi_served_room *served = request->served;
    if (served && !served->is_draft) {
        pthread_mutex_lock(&served->lock);
        const char *format =
            fi_arena_copy(&request->arena, fi_slice_of(served->state->event->format->name));
        pthread_mutex_unlock(&served->lock);
        fi_web_add_option(request, &command, "format", format);
    }
    run_on(request, command, "-");
}

void fi_web_stats(fi_web_request *request)
{
    fi_web_command command = fi_web_command_of(request, FI_WORK_QUICK, "fi-stats", "--json", NULL);
    pass_parameter(request, &command, "odds");
    pass_parameter(request, &command, "turn");
    run_on(request, command, "-");
}

void fi_web_read(fi_web_request *request)
{
    run_on(request, fi_web_command_of(request, FI_WORK_QUICK, "fi-fmt", "--json", NULL), "-");
}

void fi_web_write(fi_web_request *request)
{
    fi_web_command command = fi_web_command_of(request, FI_WORK_QUICK, "fi-fmt", NULL);
    command.type = "text/plain; charset=utf-8";
    pass_parameter(request, &command, "to");
    run_on(request, command, "-");
}

void fi_web_search(fi_web_request *request)
{
    const char *query = fi_web_parameter(request, "q");
    run_on(request, fi_web_command_of(request, FI_WORK_QUICK, "fi-cards", "-q", "--json", NULL),
           query ? query : "");
}

void fi_web_complete(fi_web_request *request)
{
    fi_web_command command =
        fi_web_command_of(request, FI_WORK_LONG, "fi-build", "-q", "--json", NULL);
    pass_parameter(request, &command, "speed");
    pass_parameter(request, &command, "factions");
    pass_parameter(request, &command, "seed");
    run_on(request, command, "-");
}

void fi_web_suggest(fi_web_request *request)
{
    run_on(request,
           fi_web_command_of(request, FI_WORK_LONG, "fi-build", "-q", "--json", "--suggest",
                             "--games=20000", NULL),
           "-");
}

void fi_web_duel(fi_web_request *request)
{
    run_on(request, fi_web_command_of(request, FI_WORK_LONG, "fi-duel", "--json", NULL), "-");
}

void fi_web_print(fi_web_request *request)
{
    fi_web_command command = fi_web_command_of(request, FI_WORK_LONG, "fi-print", "-q", NULL);
    command.type = "application/pdf";
    pass_parameter(request, &command, "paper");
    run_on(request, command, "-");
}
