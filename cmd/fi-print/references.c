/* Reference cards and trackers. */
#include "cards/sets/design.h"
#include "print.h"

#include <string.h>

static const struct {
    const char *option;
    fi_rule_kind kind;
} topics[] = {{"reminders", FI_REMINDER},
              {"rules", FI_RULE},
              {"glossary", FI_GLOSSARY},
              {"rulings", FI_RULING},
              {"lore", FI_LORE}};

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

static fi_rules load(cli *app, const fi_cardset *set, fi_rule_kind kind)
{
    fi_rules rules = {0};
    cli_check(app,
              fi_rules_load(&app->context, app->arena, set, FI_OF_KIND(kind), &rules, &app->error));
    return rules;
}

static bool same_text(const fi_rule *one, const fi_rule *other)
{
    const char *first = fi_translate(one->text, FI_ENGLISH);
    const char *second = fi_translate(other->text, FI_ENGLISH);
    return first && second ? !strcmp(first, second) : first == second;
}

/* A set's own reminders, such as the official ones, would take the place of the game's, but have
 * no diagram and leave points out. So they follow them. The user's come with both, and stay once.
 */
static fi_rules load_reminders(cli *app, const fi_cardset *set)
{
    fi_cardset game = *set;
    game.folder = NULL;
    fi_rules all = load(app, &game, FI_REMINDER), of_set = load(app, set, FI_REMINDER);
    fi_index known = {0};
    for (size_t i = 0; i < all.count; i++)
        fi_index_add(&known, app->arena, fi_slice_of(all.items[i].id), &all.items[i]);
    fi_rules more = {0};
    for (size_t i = 0; i < of_set.count; i++) {
        const fi_rule *twin = fi_index_find(&known, fi_slice_of(of_set.items[i].id));
        if (!twin || !same_text(twin, &of_set.items[i]))
            FI_PUSH(app->arena, more.items, more.count) = of_set.items[i];
    }
    for (size_t i = 0; i < more.count; i++)
        FI_PUSH(app->arena, all.items, all.count) = more.items[i];
    return all;
}

static void add_topic(cli *app, const gathering *all, const char *name, fi_rule_kind kind)
{
    const fi_cardset *set = all->format->set;
    fi_rules rules = kind == FI_REMINDER ? load_reminders(app, set) : load(app, set, kind);
    if (!rules.count) {
        cli_warn(app, "the %s set has no %s%s", set->name, name,
                 fi_cardset_awaits_sync(set) ? "; fi-sync brings what the official site has" : "");
    } else if (kind == FI_RULING && all->card_count) {
        rules = rulings_on_cards(app, all, &rules);
        if (!rules.count)
            cli_note(app, "no ruling concerns these cards");
    }
    fi_print_add_rules(all->job, all->format, &rules);
    if (kind == FI_REMINDER)
        fi_print_add_format(all->job, all->format);
}

static void add_for_players(cli *app, const gathering *all)
{
    const fi_table_rules *table = &all->format->table;
    int players = (int)cli_number(app, "players", 0);
    if (players && (players < table->players.min || players > table->players.max ||
                    (table->teams && players % table->teams)))
        cli_die(app, "%s is not played by %d; fi-print -f %s --reminders --to text gives its rules",
                all->format->name, players, all->format->name);
    if (cli_flag(app, "trackers"))
        fi_print_add_trackers(all->job, all->format, players);
    if (cli_flag(app, "counters"))
        fi_print_add_counters(all->job, all->format, players);
    if (cli_flag(app, "mat"))
        fi_print_add_mat(all->job, all->format, players);
}

static void add_plans(cli *app, const gathering *all, const char *path)
{
    const fi_list *list = all->only_list;
    fi_swap_names names = {.set = all->format->set};
    fi_swap_terms terms = {0};
    if (list) {
        terms = fi_swap_terms_of_list(app->arena, list, list->format, NULL);
        names = fi_swap_names_of(app->arena, &terms, list);
    }
    fi_plans plans;
    cli_check(app, fi_plans_load(&plans, app->arena, &names, path, &app->error));
    for (const fi_plan *plan = plans.items; plan < FI_END(plans.items, plans.count); plan++) {
        fi_print_add_plan(all->job, names.set, plan, list);
        const fi_swap swap =
            list ? fi_swap_make(&app->scratch, &terms, list, &plan->change) : (fi_swap){0};
        if (list && fi_swap_is_refused(&swap))
            cli_warn(app,
                     "%s:%d: the plan \"%s\" would be refused for %s; fi-swap --plans --check "
                     "gives the reasons",
                     path, plan->line, plan->name, list->file);
        fi_arena_reset(&app->scratch);
    }
}

bool wants_references(const cli *app)
{
    for (size_t i = 0; i < FI_COUNT(topics); i++)
        if (cli_flag(app, topics[i].option))
            return true;
    return cli_flag(app, "trackers") || cli_flag(app, "counters") || cli_flag(app, "mat") ||
           cli_flag(app, "plans");
}

void add_references(cli *app, const gathering *all)
{
    for (size_t i = 0; i < FI_COUNT(topics); i++)
        if (cli_flag(app, topics[i].option))
            add_topic(app, all, topics[i].option, topics[i].kind);
    if (cli_flag(app, "plans"))
        add_plans(app, all, cli_text(app, "plans"));
    add_for_players(app, all);
}
