/* The values that --complete offers, by their name in the help. */
#include "cards/query/help.h"
#include "common/complete.h"
#include "common/data.h"
#include "rooms/draft/seat_view.h"
#include "rooms/event/event.h"
#include "rooms/log/room.h"

#include <fi/drafting.h>
#include <fi/plans.h>
#include <fi/prebuilt.h>

#include <string.h>
#include <strings.h>
#include <sys/stat.h>

void cli_offer(const cli_completion *word, const char *start, const char *rest)
{
    const char *candidate = fi_arena_print(word->app->arena, "%s%s", start, rest);
    if (!strncasecmp(candidate, word->typed, strlen(word->typed)))
        cli_print(word->app, "%s%s\n", word->kept, candidate);
}

static void offer_all(const cli_completion *word, const char *start, fi_names names)
{
    for (size_t i = 0; i < names.count; i++)
        cli_offer(word, start, names.items[i]);
}

static void offer_cards(cli_completion word, const fi_cardset *set)
{
    /* In "2 Po" the count stays. */
    size_t count = strspn(word.typed, "0123456789");
    if (count && word.typed[count] == ' ') {
        word.kept =
            fi_arena_print(word.app->arena, "%s%.*s", word.kept, (int)count + 1, word.typed);
        word.typed += count + 1;
    }
    for (size_t i = 0; i < set->count; i++)
        cli_offer(&word, "", set->cards[i].name[FI_ENGLISH]);
}

static void offer_query_terms(const cli_completion *word, const char *kind, const fi_cardset *set)
{
    if (strstr(kind, "QUERY") && *word->typed)
        offer_all(word, "", fi_query_completions(word->app->arena, set, word->typed));
}

static void offer_from_set(const cli_completion *word, const char *kind, const fi_cardset *set)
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
            cli_offer(word, "", prebuilts.items[i].handle);
}

/* No more than "fi-draft show" would give. */
static void offer_choices(const cli_completion *word, const fi_draft *draft)
{
    cli *app = word->app;
    fi_draft_status status = fi_draft_get_status(draft);
    int seat = word->seat ? fi_draft_find_seat(draft, word->seat, &app->error) : status.next;
    if (seat < 0 || (!word->seat && status.shared && fi_draft_is_secret(draft)))
        return;
    fi_tally choices = fi_draft_choices(draft, app->arena, seat);
    for (size_t i = 0; i < choices.count; i++)
        cli_offer(word, "", choices.items[i].card->name[FI_ENGLISH]);
}

/* False if no draft has the answer. */
static bool offer_from_draft(const cli_completion *word, const char *kind)
{
    bool seats = !strcmp(kind, "SEAT"), cards = strstr(kind, "CARD") || strstr(kind, "QUERY");
    const char *path = word->draft ? word->draft : word->file;
    const fi_draft *draft = seats || cards ? cli_peek_at_draft(word->app, path) : NULL;
    if (!draft)
        return false;
    if (seats)
        for (int seat = 0; seat < fi_draft_get_status(draft).rules.seats; seat++)
            cli_offer(word, "", fi_draft_seat_name(draft, seat));
    else if (fi_draft_get_status(draft).done)
        offer_cards(*word, fi_draft_format(draft)->set);
    else
        offer_choices(word, draft);
    offer_query_terms(word, kind, fi_draft_format(draft)->set);
    return true;
}

static void offer_players(const cli_completion *word)
{
    cli *app = word->app;
    const fi_event *event =
        word->file && fi_room_kind_of_file(word->file) == FI_ROOM_EVENT
            ? fi_event_open(&app->context, app->arena, word->file, false, &app->error)
            : NULL;
    for (size_t i = 0; event && i < event->player_count; i++)
        if (!event->players[i].is_removed)
            cli_offer(word, "", event->players[i].name);
}

/* Only from a regular file, since reading anything else could hang the shell. */
static void offer_plans(const cli_completion *word, const fi_cardset *set)
{
    cli *app = word->app;
    struct stat file;
    fi_plans plans;
    if (word->plans && stat(word->plans, &file) == 0 && S_ISREG(file.st_mode) &&
        fi_plans_load(&plans, app->arena, &(fi_swap_names){.set = set}, word->plans, &app->error))
        offer_all(word, "", fi_plans_names(&plans, app->arena));
}

/* In "a4|letter|WxH" the words that start in lower case stand for themselves. */
static void offer_literals(const cli_completion *word, const char *kind)
{
    fi_arena *arena = word->app->arena;
    const fi_names words =
        fi_names_split(arena, fi_arena_copy(arena, (fi_slice){kind, strcspn(kind, ",")}), '|');
    for (size_t i = 0; i < words.count; i++)
        if (words.items[i][0] >= 'a' && words.items[i][0] <= 'z')
            cli_offer(word, "", words.items[i]);
}

static bool names_a_file(const char *kind)
{
    static const char *const files[] = {"FILE", "LIST", "FOLDER", "PATH", "SET", "DRAFT"};
    for (size_t i = 0; i < FI_COUNT(files); i++)
        if (strstr(kind, files[i]))
            return true;
    return false;
}

void cli_offer_values(cli_completion word, const char *kind)
{
    fi_context *context = &word.app->context;
    const char *comma = strchr(kind, ',') ? strrchr(word.typed, ',') : NULL;
    if (comma) {
        word.kept = fi_arena_print(word.app->arena, "%s%.*s", word.kept,
                                   (int)(comma + 1 - word.typed), word.typed);
        word.typed = comma + 1;
    }
    if (offer_from_draft(&word, kind))
        return;
    offer_literals(&word, kind);
    if (strstr(kind, "PLAYER"))
        offer_players(&word);
    if (!strcmp(kind, "SET"))
        offer_all(&word, "", fi_context_set_names(context));
    if (!strcmp(kind, "NAME|FILE"))
        offer_all(&word, "", fi_context_format_names(context));
    const fi_format *format = fi_context_format(context, word.format, &word.app->error);
    if (format)
        offer_from_set(&word, kind, format->set);
    if (format && !strcmp(kind, "PLAN"))
        offer_plans(&word, format->set);
    if (names_a_file(kind))
        cli_print(word.app, ":files\n");
}
