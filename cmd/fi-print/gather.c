/* What goes into the job. */
#include "print.h"

#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct {
    fi_print_job *job;
    const fi_format *format; /* for references: that of -f, or else of the first list */
    fi_index owned;          /* by key: copies that are still to be left out */
    fi_index seen;
    const fi_card **cards; /* each different card of the lists */
    size_t card_count, without_picture;
} gathering;

/* An index hands back constant values, so the count is one step further. */
typedef struct {
    long *left;
} holding;

static const struct {
    const char *option;
    fi_rule_kind kind;
} topics[] = {{"reminders", FI_REMINDER},
              {"rules", FI_RULE},
              {"glossary", FI_GLOSSARY},
              {"rulings", FI_RULING},
              {"lore", FI_LORE}};

static void read_owned(cli *app, gathering *all, const fi_format *format)
{
    fi_names files = fi_arguments_values(&app->arguments, app->arena, "missing-from");
    for (size_t file = 0; file < files.count; file++) {
        fi_tally tally = cli_pool(app, files.items[file], format);
        for (size_t i = 0; i < tally.count; i++) {
            holding *fresh = FI_NEW(app->arena, holding, 1);
            fresh->left = FI_NEW(app->arena, long, 1);
            const holding *known =
                fi_index_add(&all->owned, app->arena, fi_slice_of(tally.items[i].card->key), fresh);
            *(known ? known : fresh)->left += tally.items[i].count;
        }
    }
}

static long copies_missing(gathering *all, const fi_entry *entry)
{
    const holding *owned = fi_index_find(&all->owned, fi_slice_of(entry->card->key));
    if (!owned)
        return entry->count;
    long used = *owned->left < entry->count ? *owned->left : entry->count;
    *owned->left -= used;
    return entry->count - used;
}

static void warn_of_unknown(cli *app, const fi_list *list, const fi_entry *entry)
{
    enum { MOST_SUGGESTIONS = 200 };
    const char *name = entry->card->name[FI_ENGLISH];
    const char *near = entry - list->entries < MOST_SUGGESTIONS
                           ? fi_cardset_suggest(list->set, &app->scratch, name)
                           : NULL;
    if (near || !list->format->trusts_unknown_cards)
        cli_warn(app, "%s:%d: the %s set has no card \"%s\", so only its name is printed; %s",
                 list->file, entry->line, list->set->name, name,
                 near                  ? fi_arena_print(&app->scratch, "did you mean \"%s\"?", near)
                 : list->set->complete ? "fi-cards lists its cards"
                                       : "fi-sync fetches the official cards");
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
    long copies = wanted ? copies_missing(all, entry) : 0;
    remember(app, all, entry->card);
    if (!copies)
        return;
    cli_check(app,
              fi_print_add_card(all->job, list->format->set, entry->card, copies, &app->error));
    if (!fi_card_is_listed(entry->card))
        warn_of_unknown(app, list, entry);
    if (cli_choice(app, "faces", -1) == 0 &&
        !fi_card_image(&app->scratch, list->set, entry->card, app->language))
        all->without_picture += (size_t)copies;
}

static void add_sheet(cli *app, gathering *all, const fi_list *list)
{
    fi_report report = fi_validate(&app->scratch, list, list->format, NULL);
    cli_check(app, fi_print_add_sheet(all->job, &report, &app->error));
    if (report.verdict != FI_LEGAL)
        cli_warn(app, "%s is %s, as its sheet says; fi-validate gives the reasons", list->file,
                 fi_verdict_name(report.verdict));
}

static void add_list(cli *app, fi_list *list, void *data)
{
    gathering *all = data;
    if (!cli_require_whole(app, list, false))
        return;
    if (!all->format) {
        all->format = list->format;
        read_owned(app, all, list->format);
    }
    for (size_t i = 0; i < list->count; i++)
        if (list->entries[i].zone != FI_RESERVES || !cli_flag(app, "no-reserves"))
            add_entry(app, all, list, &list->entries[i]);
    if (cli_flag(app, "sheet"))
        add_sheet(app, all, list);
}

static fi_rules rulings_on_cards(cli *app, const gathering *all, const fi_rules *rulings)
{
    fi_rules kept = {0};
    for (size_t i = 0; i < rulings->count; i++) {
        bool concerned = false;
        for (size_t card = 0; !concerned && card < all->card_count; card++)
            concerned = fi_rule_concerns(&rulings->items[i], all->format->set, &app->scratch,
                                         all->cards[card]);
        if (concerned)
            FI_PUSH(app->arena, kept.items, kept.count) = rulings->items[i];
        fi_arena_reset(&app->scratch);
    }
    return kept;
}

static void add_topic(cli *app, const gathering *all, const char *name, fi_rule_kind kind)
{
    const fi_cardset *set = all->format->set;
    fi_rules rules = {0};
    cli_check(app, fi_rules_load(&app->context, set, FI_OF_KIND(kind), &rules, &app->error));
    if (!rules.count) {
        cli_warn(app, "the %s set has no %s%s", set->name, name,
                 kind == FI_LORE ? "; fi-sync fetches that of Future Invaders" : "");
    } else if (kind == FI_RULING && all->card_count) {
        rules = rulings_on_cards(app, all, &rules);
        if (!rules.count)
            cli_note(app, "no ruling concerns these cards");
    }
    cli_check(app, fi_print_add_rules(all->job, all->format, &rules, &app->error));
    if (kind == FI_REMINDER)
        cli_check(app, fi_print_add_format(all->job, all->format, &app->error));
}

static void add_trackers(cli *app, const gathering *all)
{
    const fi_table_rules *table = &all->format->table;
    int players = (int)cli_number(app, "players", 0);
    if (players && (players < table->players.min || players > table->players.max ||
                    (table->teams && players % table->teams)))
        cli_die(app, "%s is not played by %d; fi-print -f %s --reminders --to text gives its rules",
                all->format->name, players, all->format->name);
    cli_check(app, fi_print_add_trackers(all->job, all->format, players, &app->error));
}

static bool wants_references(const cli *app)
{
    for (size_t i = 0; i < FI_COUNT(topics); i++)
        if (cli_flag(app, topics[i].option))
            return true;
    return cli_flag(app, "trackers");
}

static void note_unread_input(cli *app)
{
    struct stat input;
    int waiting = 0;
    if (fstat(STDIN_FILENO, &input) == 0 && S_ISFIFO(input.st_mode) &&
        ioctl(STDIN_FILENO, FIONREAD, &waiting) == 0 && waiting)
        cli_note(app, "standard input is not read; add - to print a list from it too");
}

static void add_lists(cli *app, gathering *all)
{
    const fi_names *operands = &app->arguments.operands;
    fi_names owned = fi_arguments_values(&app->arguments, app->arena, "missing-from");
    if (!operands->count && wants_references(app) && !cli_flag(app, "sheet") && !owned.count) {
        note_unread_input(app);
        return;
    }
    if (!operands->count && isatty(STDIN_FILENO))
        cli_usage(app, "name a list, or something to print such as --reminders");
    if (fi_names_has(&owned, "-") && (!operands->count || fi_names_has(operands, "-")))
        cli_usage(app, "standard input cannot be both the list and --missing-from");
    cli_each_list(app, operands, add_list, all);
    if (all->without_picture)
        cli_warn(app, "%zu card%s drawn for want of a picture; fi-sync --images fetches them",
                 all->without_picture, all->without_picture == 1 ? " is" : "s are");
}

void gather(cli *app, fi_print_job *job)
{
    gathering all = {.job = job};
    add_lists(app, &all);
    if (!wants_references(app) || (!all.format && app->status == CLI_TROUBLE))
        return;
    if (!all.format)
        all.format = cli_format(app, NULL);
    for (size_t i = 0; i < FI_COUNT(topics); i++)
        if (cli_flag(app, topics[i].option))
            add_topic(app, &all, topics[i].option, topics[i].kind);
    if (cli_flag(app, "trackers"))
        add_trackers(app, &all);
}
