#include "show/report/cards.h"

#include "base/document/document.h"
#include "cards/sets/expansion.h"
#include "cards/sets/facts.h"
#include "lists/model/origin.h"
#include "lists/write/writer.h"

static void put_fact(fi_listing *table, const char *column, const fi_card_wording *wording,
                     const fi_card *card, fi_fact fact)
{
    const bool applies = fi_game_has_fact(wording->set, fact) || fact == FI_FACT_FIGURES;
    fi_listing_text(table, column, applies ? fi_fact_text(wording, card, fact) : NULL);
}

/* Letters cannot be summed or sorted by size, so their number has a column too. */
static void put_units(fi_listing *table, const char *column, const fi_cardset *set,
                      const char *letters)
{
    if (letters)
        fi_listing_number(table, column, "%d", fi_card_units(letters));
    else
        fi_listing_text(table, column, *set->resources ? FI_UNKNOWN_MARK : NULL);
}

static void put_facts(fi_listing *table, const fi_card_wording *wording, const fi_card *card)
{
    const char *text = fi_card_plain_text(wording, card);
    put_fact(table, "faction", wording, card, FI_FACT_FACTION);
    put_fact(table, "type", wording, card, FI_FACT_TYPE);
    put_fact(table, "rarity", wording, card, FI_FACT_RARITY);
    put_fact(table, "cost", wording, card, FI_FACT_COST);
    put_units(table, "cost_units", wording->set, card->cost);
    put_fact(table, "income", wording, card, FI_FACT_INCOME);
    put_units(table, "income_units", wording->set, card->income);
    put_fact(table, "weapons", wording, card, FI_FACT_WEAPONS);
    put_fact(table, "durability", wording, card, FI_FACT_DURABILITY);
    put_fact(table, "figures", wording, card, FI_FACT_FIGURES);
    put_fact(table, "keywords", wording, card, FI_FACT_KEYWORDS);
    fi_listing_text(table, "tags",
                    card->tags_known ? fi_names_join(&card->tags, wording->arena, ", ")
                                     : FI_UNKNOWN_MARK);
    fi_listing_text(table, "text", text ? text : FI_UNKNOWN_MARK);
    fi_listing_text(table, "paraphrase", fi_card_paraphrase(wording, card));
    fi_listing_text(table, "set", fi_cardset_describe(wording->set, wording->arena));
}

fi_listing fi_card_listing(const fi_card_wording *wording, const fi_card *card)
{
    fi_listing table = {.arena = wording->arena};
    const fi_card *shown = card ? card : fi_card_unlisted(wording->arena, fi_slice_of(""));
    put_fact(&table, "name", wording, shown, FI_FACT_NAME);
    put_facts(&table, wording, shown);
    table.cells.count = card ? table.cells.count : 0;
    return table;
}

static void put_stack(fi_listing *table, const fi_card_wording *wording, const fi_list *list,
                      fi_zone zone, const fi_stack *stack)
{
    fi_listing_number(table, "count", "%ld", stack->count);
    put_fact(table, "name", wording, stack->card, FI_FACT_NAME);
    fi_listing_text(table, "zone", fi_zone_id(list, zone));
    put_facts(table, wording, stack->card);
    fi_listing_text(table, "list", list->name ? list->name : fi_list_place(list, wording->arena));
    fi_listing_text(table, "player", list->player);
    fi_listing_text(table, "format", list->format->name);
    fi_listing_text(table, "side", list->side);
    fi_listing_text(table, "file", fi_list_place(list, wording->arena));
}

/* The rows are read back as a list, which must stay in doubt. */
static void put_question(fi_listing *table, const fi_card_wording *wording, const fi_list *list,
                         const fi_question *question)
{
    enum { COLUMNS_OF_LIST = 5 };
    const char *words = fi_question_line(wording->arena, question, wording->language);
    const size_t start = table->cells.count;
    put_stack(table, wording, list, FI_MAIN,
              &(fi_stack){.card = fi_card_unlisted(wording->arena, fi_slice_of(""))});
    for (size_t i = start; i < table->cells.count - COLUMNS_OF_LIST; i++)
        table->cells.items[i] = i == start + 1 ? words : "";
}

fi_listing fi_overview_listing(fi_arena *arena, const fi_overview *overview, fi_language language)
{
    fi_listing table = {.arena = arena};
    const fi_list *list = overview->list;
    const fi_card_wording wording = {arena, list->set, language};
    put_stack(&table, &wording, list, FI_MAIN,
              &(fi_stack){.card = fi_card_unlisted(arena, fi_slice_of(""))});
    table.cells = (fi_names){0}; /* That row was only to name the columns. */
    for (size_t i = 0; i < overview->count; i++)
        for (size_t j = 0; j < overview->groups[i].count; j++)
            put_stack(&table, &wording, list, overview->groups[i].zone,
                      &overview->groups[i].items[j]);
    for (size_t i = 0; i < list->question_count; i++)
        put_question(&table, &wording, list, &list->questions[i]);
    return table;
}

static json_t *group_json(const fi_list *list, const fi_card_group *group)
{
    const fi_cardset *set = list->set;
    json_t *cards = json_array();
    for (const fi_stack *stack = group->items; stack < FI_END(group->items, group->count); stack++)
        json_array_append_new(cards, json_pack("{sI so}", "count", (json_int_t)stack->count, "card",
                                               fi_json_card(set, stack->card)));
    return json_pack("{ss ss? sI so}", "zone", fi_zone_id(list, group->zone), "type",
                     group->type == FI_UNKNOWN ? NULL : set->types.items[group->type].id, "count",
                     (json_int_t)group->size, "cards", cards);
}

json_t *fi_json_overview(const fi_overview *overview, const char *query)
{
    const fi_list *list = overview->list;
    json_t *groups = json_array();
    for (size_t i = 0; i < overview->count; i++)
        json_array_append_new(groups, group_json(list, &overview->groups[i]));
    const long matches = overview->matches[FI_MAIN];
    json_t *reply =
        json_pack("{so si so so so so so sb sI sI so sI sI so}", "file", fi_json_text(list->file),
                  "line", list->first_line, "name", fi_json_text(list->name), "player",
                  fi_json_text(list->player), "format", fi_json_text(list->format->name), "set",
                  fi_json_text(list->set->name), "set_date", fi_json_text(list->set->date),
                  "made_up", list->set->made_up, "size", (json_int_t)fi_list_size(list, FI_MAIN),
                  "reserves", (json_int_t)fi_list_size(list, FI_RESERVES), "query",
                  fi_json_text(query), "matches", (json_int_t)matches, "matches_at_most",
                  (json_int_t)matches + overview->may_match[FI_MAIN], "groups", groups);
    return fi_json_tell_expansions(reply, list->set);
}
