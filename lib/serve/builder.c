/* The routes for one list. Each hands its body to a command, and replies with what that writes. */
#include "rooms/draft/seat_view.h"
#include "serve/handlers.h"

#include <string.h>

/* A draft's cards are its pool, so any answer about them could give away a packet to come. */
static bool check_cards_are_public(fi_web_request *request)
{
    fi_served_room *served = request->served;
    if (!served || served->kind != FI_ROOM_DRAFT)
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
    fi_web_add_word(request, &command, "--");
    fi_web_add_word(request, &command, operand);
    if (check_cards_are_public(request))
        fi_web_run(request, &command);
}

/* An event holds a list to its own format, whatever the list says. */
void fi_web_validate(fi_web_request *request)
{
    fi_web_command command =
        fi_web_command_of(request, FI_WORK_QUICK, "fi-validate", "--json", NULL);
    fi_served_room *served = request->served;
    if (served && served->kind == FI_ROOM_EVENT) {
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
    fi_web_pass_parameter(request, &command, "odds");
    fi_web_pass_parameter(request, &command, "turn");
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
    fi_web_pass_parameter(request, &command, "to");
    run_on(request, command, "-");
}

void fi_web_search(fi_web_request *request)
{
    const char *query = fi_web_parameter(request, "q");
    const bool is_list = fi_web_parameter(request, "list");
    fi_web_command command = fi_web_command_of(request, FI_WORK_QUICK, "fi-cards", "-q",
                                               is_list ? "--list" : "--json", NULL);
    command.type = is_list ? "text/plain; charset=utf-8" : command.type;
    run_on(request, command, query ? query : "");
}

/* Rulings on a draft's cards would tell which those are, so the builder's stand in. */
void fi_web_rules(fi_web_request *request)
{
    static const char *const kinds[] = {"rules", "glossary", "rulings", "reminders"};
    const char *words = fi_web_parameter(request, "q"), *kind = fi_web_parameter(request, "kind");
    fi_web_command command =
        fi_web_command_of(request, FI_WORK_QUICK, "fi-rules", "-q", "--json", NULL);
    for (size_t i = 0; kind && i < FI_COUNT(kinds); i++)
        if (!strcmp(kind, kinds[i]))
            fi_web_add_word(request, &command, fi_arena_print(&request->arena, "--%s", kind));
    fi_web_pass_parameter(request, &command, "card");
    fi_web_pass_parameter(request, &command, "limit");
    if (!fi_web_parameter(request, "limit"))
        fi_web_add_word(request, &command, "--all");
    if (request->served && request->served->kind != FI_ROOM_EVENT)
        request->served = NULL;
    fi_web_add_cards(request, &command);
    fi_web_add_word(request, &command, "--");
    if (words)
        fi_web_add_word(request, &command, words);
    fi_web_run(request, &command);
}

void fi_web_complete(fi_web_request *request)
{
    fi_web_command command =
        fi_web_command_of(request, FI_WORK_LONG, "fi-build", "-q", "--json", NULL);
    fi_web_pass_parameter(request, &command, "speed");
    fi_web_pass_parameter(request, &command, "factions");
    fi_web_pass_parameter(request, &command, "seed");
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
    fi_web_pass_parameter(request, &command, "paper");
    run_on(request, command, "-");
}
