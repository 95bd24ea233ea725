/* `COMMAND --complete WORD...` lists what the last word could become, a line each. The line
 * ":files" asks the shell to add file names. The scripts in completions/ only pass words along, so
 * they cannot fall behind the options or the cards. */
#include "common/data.h"
#include "common/private.h"
#include "context/sets.h"
#include "draft/seat_view.h"
#include "query/help.h"

#include <fi/drafting.h>
#include <fi/prebuilt.h>
#include <fi/text.h>

#include <string.h>
#include <strings.h>

typedef struct {
    cli *app;
    const char *kept;  /* the start of the word that is not being completed: "--format=" */
    const char *typed; /* the rest */
    const fi_command *subcommand;
    const fi_option *awaiting;
    const char *format, *draft, *seat;
    size_t operands;
} completion;

static void offer(const completion *word, const char *start, const char *rest)
{
    const char *candidate = fi_arena_print(word->app->arena, "%s%s", start, rest);
    if (!strncasecmp(candidate, word->typed, strlen(word->typed)))
        cli_print(word->app, "%s%s\n", word->kept, candidate);
}

static void offer_all(const completion *word, const char *start, fi_names names)
{
    for (size_t i = 0; i < names.count; i++)
        offer(word, start, names.items[i]);
}

static void offer_cards(completion word, const fi_cardset *set)
{
    /* In "2 Po" the count stays. */
    size_t count = strspn(word.typed, "0123456789");
    if (count && word.typed[count] == ' ') {
        word.kept =
            fi_arena_print(word.app->arena, "%s%.*s", word.kept, (int)count + 1, word.typed);
        word.typed += count + 1;
    }
    for (size_t i = 0; i < set->count; i++)
        offer(&word, "", set->cards[i].name[FI_ENGLISH]);
}

static void offer_query_terms(const completion *word, const char *kind, const fi_cardset *set)
{
    if (strstr(kind, "QUERY") && *word->typed)
        offer_all(word, "", fi_query_completions(word->app->arena, set, word->typed));
}

static void offer_from_set(const completion *word, const char *kind, const fi_cardset *set)
{
    fi_arena *arena = word->app->arena;
    fi_prebuilts prebuilts;
    if (strstr(kind, "CARD") || strstr(kind, "QUERY"))
        offer_cards(*word, set);
    offer_query_terms(word, kind, set);
    if (strstr(kind, "SIDE") || strstr(kind, "FACTION"))
        offer_all(word, "", fi_terms_ids(&set->factions, arena));
    if (strstr(kind, "LIST") && word->typed[0] == '@' &&
        fi_prebuilts_load(arena, set, &prebuilts, &word->app->error))
        for (size_t i = 0; i < prebuilts.count; i++)
            offer(word, "", prebuilts.items[i].handle);
}

/* No more than "fi-draft show" would give. */
static void offer_choices(const completion *word, const fi_draft *draft)
{
    cli *app = word->app;
    fi_draft_status status = fi_draft_get_status(draft);
    int seat = word->seat ? fi_draft_find_seat(draft, word->seat, &app->error) : status.next;
    if (seat < 0 || (!word->seat && status.shared && fi_draft_is_secret(draft)))
        return;
    fi_tally choices = fi_draft_choices(draft, app->arena, seat);
    for (size_t i = 0; i < choices.count; i++)
        offer(word, "", choices.items[i].card->name[FI_ENGLISH]);
}

/* False if no draft has the answer. */
static bool offer_from_draft(const completion *word, const char *kind)
{
    bool seats = !strcmp(kind, "SEAT"), cards = strstr(kind, "CARD") || strstr(kind, "QUERY");
    const fi_draft *draft = seats || cards ? cli_peek_at_draft(word->app, word->draft) : NULL;
    if (!draft)
        return false;
    if (seats)
        for (int seat = 0; seat < fi_draft_get_status(draft).rules.seats; seat++)
            offer(word, "", fi_draft_seat_name(draft, seat));
    else if (fi_draft_get_status(draft).done)
        offer_cards(*word, fi_draft_format(draft)->set);
    else
        offer_choices(word, draft);
    offer_query_terms(word, kind, fi_draft_format(draft)->set);
    return true;
}

/* `kind` is the value's name in the help. */
static void offer_values(const completion *word, const char *kind)
{
    fi_context *context = &word->app->context;
    if (offer_from_draft(word, kind))
        return;
    if (!strcmp(kind, "SET"))
        offer_all(word, "", fi_context_set_names(context));
    if (!strcmp(kind, "NAME|FILE"))
        offer_all(word, "", fi_context_format_names(context));
    const fi_format *format = fi_context_format(context, word->format, &word->app->error);
    if (format)
        offer_from_set(word, kind, format->set);
    if (strstr(kind, "FILE") || strstr(kind, "LIST") || strstr(kind, "FOLDER") ||
        strstr(kind, "PATH") || !strcmp(kind, "SET"))
        cli_print(word->app, ":files\n");
}

static void take_value(completion *word, const char *value)
{
    if (!strcmp(word->awaiting->name, "cards"))
        word->app->context.cards = value;
    if (!strcmp(word->awaiting->name, "with"))
        fi_context_add_expansion(&word->app->context, value);
    if (!strcmp(word->awaiting->name, "format"))
        word->format = value;
    if (!strcmp(word->awaiting->name, "draft"))
        word->draft = value;
    if (!strcmp(word->awaiting->name, "seat"))
        word->seat = value;
    word->awaiting = NULL;
}

static const fi_option *option_of(const completion *word, const char *argument)
{
    fi_slice spelling = {argument, strcspn(argument, "=")};
    return argument[0] == '-'
               ? fi_command_option(word->app->arguments.command, word->subcommand, spelling)
               : NULL;
}

static void follow(completion *word, const char *argument)
{
    const fi_command *subcommands = word->app->arguments.command->subcommands;
    const fi_option *option = option_of(word, argument);
    if (word->awaiting) {
        take_value(word, argument);
    } else if (option && strchr(argument, '=')) {
        word->awaiting = option;
        take_value(word, strchr(argument, '=') + 1);
    } else if (option) {
        word->awaiting = option->kind != FI_FLAG && !option->implied ? option : NULL;
    } else if (subcommands && !word->subcommand) {
        for (const fi_command *each = subcommands; each->name; each++)
            word->subcommand = strcmp(each->name, argument) != 0 ? word->subcommand : each;
    } else if (!word->operands++ && word->subcommand) {
        word->draft = argument;
    }
}

static void offer_operand(const completion *word)
{
    const fi_command *command = word->subcommand ? word->subcommand : word->app->arguments.command;
    fi_names kinds = fi_names_split(word->app->arena, command->operands, ' ');
    for (const fi_command *each = command->subcommands; each && each->name; each++)
        offer(word, "", each->name);
    if (kinds.count && !command->subcommands)
        offer_values(word,
                     kinds.items[word->operands < kinds.count ? word->operands : kinds.count - 1]);
}

void cli_complete(cli *app, int count, char *const *words)
{
    completion word = {.app = app, .kept = "", .typed = count ? words[count - 1] : ""};
    for (int i = 0; i + 1 < count; i++)
        follow(&word, words[i]);
    const char *value = strchr(word.typed, '=');
    if (!word.awaiting && value && (word.awaiting = option_of(&word, word.typed))) {
        word.kept =
            fi_arena_copy(app->arena, (fi_slice){word.typed, (size_t)(value + 1 - word.typed)});
        word.typed = value + 1;
    }
    if (word.awaiting && word.awaiting->kind == FI_CHOICE)
        offer_all(&word, "", fi_names_split(app->arena, word.awaiting->value, '|'));
    else if (word.awaiting)
        offer_values(&word, word.awaiting->value ? word.awaiting->value : "");
    else if (word.typed[0] != '-')
        offer_operand(&word);
    else
        for (const fi_option *option = NULL;
             (option = fi_command_next_option(app->arguments.command, word.subcommand, option));)
            offer(&word, "--", option->name);
}
