/* The lists' cards and sheets. */
#include "base/core/file.h"
#include "cards/sets/design.h"
#include "print.h"

#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

static long *copies_owned(cli *app, gathering *all, const fi_card *card)
{
    return fi_index_slot(&all->owned, app->arena, fi_slice_of(card->key), sizeof(long));
}

static void read_owned(cli *app, gathering *all, const fi_format *format)
{
    fi_names files = fi_arguments_values(&app->arguments, app->arena, "missing-from");
    for (size_t file = 0; file < files.count; file++) {
        fi_tally tally = cli_pool(app, files.items[file], format);
        for (size_t i = 0; i < tally.count; i++)
            *copies_owned(app, all, tally.items[i].card) += tally.items[i].count;
    }
}

/* Copies that were printed before a change no longer count. */
static long copies_missing(cli *app, gathering *all, const fi_list *list, const fi_entry *entry)
{
    if (all->earlier && has_changed(app, all, list->set, entry->card))
        return entry->count;
    if (all->earlier && !cli_flag(app, "missing-from"))
        return 0;
    long *left = copies_owned(app, all, entry->card);
    const long used = *left < entry->count ? *left : entry->count;
    *left -= used;
    return entry->count - used;
}

static void warn_of_unknown(cli *app, gathering *all, const fi_list *list, const fi_entry *entry)
{
    enum { MOST_SUGGESTIONS = 200 };
    const char *name = entry->card->name[FI_ENGLISH];
    const char *near = entry - list->entries < MOST_SUGGESTIONS
                           ? fi_cardset_suggest(list->set, &app->scratch, name)
                           : NULL;
    if (!near && list->format->trusts_unknown_cards)
        return;
    fi_index_add(&all->warned, app->arena,
                 fi_slice_of(fi_arena_copy(app->arena, fi_slice_of(name))), all);
    cli_warn(app, "%s:%d: the %s set has no card \"%s\", so only its name is printed; %s",
             list->file, entry->line, list->set->name, name,
             cli_advice_on_name(&app->scratch, list->set, near));
}

static void remember(cli *app, gathering *all, const fi_card *card)
{
    if (fi_index_find(&all->seen, fi_slice_of(card->key)))
        return;
    if (!fi_card_is_listed(card))
        card = fi_card_unlisted(app->arena, fi_slice_of(card->name[FI_ENGLISH]));
    fi_index_add(&all->seen, app->arena, fi_slice_of(card->key), card);
    FI_PUSH(app->arena, all->cards, all->card_count) = card;
}

static void add_entry(cli *app, gathering *all, const fi_list *list, const fi_entry *entry)
{
    bool wanted = cli_flag(app, "sheet") ? cli_flag(app, "with-cards") : !cli_flag(app, "no-cards");
    long copies = wanted ? copies_missing(app, all, list, entry) : 0;
    remember(app, all, entry->card);
    if (!copies)
        return;
    if (!cli_flag(app, "overview") && !wants_tabletop(app))
        fi_print_add_card(all->job, list->format->set, entry->card, copies);
    if (!fi_card_is_listed(entry->card))
        warn_of_unknown(app, all, list, entry);
    if (cli_choice(app, "faces", -1) == FACES_IMAGES &&
        !fi_card_design_of(list->set, entry->card).art &&
        !fi_card_image(&app->scratch, list->set, entry->card, app->language))
        all->without_picture += (size_t)copies;
}

static void add_sheet(cli *app, gathering *all, const fi_list *list)
{
    fi_report report = fi_validate(&app->scratch, list, list->format, NULL);
    fi_print_add_sheet(all->job, &report);
    if (report.verdict != FI_LEGAL)
        cli_warn(app, "%s is %s, as its sheet says; fi-validate gives the reasons", list->file,
                 fi_verdict_name(report.verdict));
}

static unsigned zones_wanted(const cli *app)
{
    return FI_IN_ANY_ZONE & ~(cli_flag(app, "no-reserves") ? FI_IN(FI_RESERVES) : 0);
}

static bool takes_one_list(const cli *app)
{
    return cli_flag(app, "plans") || wants_tabletop(app);
}

/* A designer may give a sheet of cards where a list goes, or a set and no list. */
static void advise_on_sets(cli *app, const fi_list *list)
{
    const bool is_sheet = list->form == FI_FORM_CSV || fi_path_has_extension(list->file, ".csv");
    const char *set = is_sheet ? list->file : cli_text(app, "cards");
    if (set && !list->count)
        cli_note(app,
                 "to print every card of a set: fi-cards --cards %s --list | fi-print --cards %s",
                 set, set);
}

static void add_list(cli *app, fi_list *list, const fi_list_source *source, void *data)
{
    gathering *all = data;
    (void)source;
    if (!cli_require_whole(app, list, false)) {
        advise_on_sets(app, list);
        return;
    }
    if (!all->format) {
        all->format = list->format;
        read_owned(app, all, list->format);
        if (cli_flag(app, "changed-since"))
            load_earlier(app, all, list->format);
    }
    if (takes_one_list(app) && all->only_list)
        cli_usage(app, "%s takes one list at a time", wants_tabletop(app) ? "--to tts" : "--plans");
    all->only_list = takes_one_list(app) ? list : NULL;
    if (!cli_flag(app, "no-owners"))
        fi_print_begin_owner(all->job, list);
    for (size_t i = 0; i < list->count && !fi_print_status_of(all->job)->has_failed; i++)
        if (zones_wanted(app) & FI_IN(list->entries[i].zone))
            add_entry(app, all, list, &list->entries[i]);
    cli_hint_at_another_set(app, list);
    if (cli_flag(app, "overview"))
        fi_print_add_overview(all->job, list, zones_wanted(app));
    if (cli_flag(app, "sheet"))
        add_sheet(app, all, list);
    check_job(app, all->job);
}

static void note_unread_input(cli *app)
{
    struct stat input;
    struct pollfd waiting = {STDIN_FILENO, POLLIN, 0};
    if (fstat(STDIN_FILENO, &input) == 0 && S_ISFIFO(input.st_mode) && poll(&waiting, 1, 0) > 0 &&
        waiting.revents & POLLIN)
        cli_note(app, "standard input is not read; add - to print a list from it too");
}

static void add_lists(cli *app, gathering *all)
{
    const fi_names *operands = &app->arguments.operands;
    fi_names owned = fi_arguments_values(&app->arguments, app->arena, "missing-from");
    if (!operands->count && wants_references(app) && !cli_flag(app, "sheet") && !owned.count &&
        !cli_flag(app, "changed-since")) {
        note_unread_input(app);
        return;
    }
    if (!operands->count && isatty(STDIN_FILENO))
        cli_usage(app, "name a list, or something to print such as --reminders");
    if (fi_names_has(&owned, "-") && (!operands->count || fi_names_has(operands, "-")))
        cli_usage(app, "standard input cannot be both the list and --missing-from");
    cli_walk(app, operands, NULL, takes_one_list(app) ? app->arena : &app->scratch, add_list, all);
    if (all->without_picture)
        cli_warn(app, "%zu card%s drawn for want of a picture; fi-sync --images fetches them",
                 all->without_picture, all->without_picture == 1 ? " is" : "s are");
}

/* The first few, and how many more. */
static const char *some_of(cli *app, fi_names names)
{
    enum { MOST_NAMED = 3 };
    const size_t more = names.count > MOST_NAMED ? names.count - MOST_NAMED : 0;
    names.count -= more;
    const char *named = fi_names_join(&names, app->arena, "\", \"");
    return fi_arena_print(app->arena, more ? "\"%s\" and %zu more" : "\"%s\"", named, more);
}

static void warn_of_gaps(cli *app, const gathering *all)
{
    const fi_names incomplete = fi_print_status_of(all->job)->incomplete;
    const fi_names unused = fi_print_status_of(all->job)->unused_art;
    const fi_cardset *set = all->format->set;
    fi_names untold = {0};
    for (size_t i = 0; i < incomplete.count; i++)
        if (!fi_index_find(&all->warned, fi_slice_of(incomplete.items[i])))
            fi_names_add(&untold, app->arena, incomplete.items[i]);
    if (untold.count)
        cli_warn(app, "unknown facts are printed as \"?\" on %s; %s", some_of(app, untold),
                 fi_cardset_awaits_sync(set) ? "fi-sync fetches the official ones"
                                             : "fi-set(5) tells how to fill them in");
    if (unused.count)
        cli_warn(app, "the art of %s is left out; --faces images prints it", some_of(app, unused));
}

void gather(cli *app, fi_print_job *job)
{
    /* Static, so that a command that dies midway leaks nothing. */
    static gathering all;
    all.job = job;
    add_lists(app, &all);
    fi_context_release(&all.earlier_context);
    if (wants_tabletop(app) && all.only_list)
        fi_print_add_tabletop(job, all.only_list, zones_wanted(app));
    if (all.format)
        warn_of_gaps(app, &all);
    if (!wants_references(app) || (!all.format && app->status == CLI_TROUBLE))
        return;
    if (!all.format)
        all.format = cli_format(app, NULL);
    add_references(app, &all);
}
