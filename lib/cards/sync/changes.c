/* What has changed since the set before, and the names that cards have had. */
#include "base/text/text.h"
#include "cards/sync/private.h"

#include <jansson.h>
#include <string.h>

static const char *const fact_keys[] = {"faction", "type",       "rarity",   "cost", "income",
                                        "weapons", "durability", "keywords", "text", "text_fr"};

/* In the order of fact_keys: NULL if unknown, "" for none. */
typedef struct {
    const char *value[FI_COUNT(fact_keys)];
} card_facts;

static const char *term_fact(const fi_terms *terms, int index)
{
    return index == FI_UNKNOWN ? NULL : terms->items[index].id;
}

static const char *figure_fact(fi_arena *arena, int figure)
{
    return figure == FI_UNKNOWN ? NULL
           : figure == FI_NONE  ? ""
                                : fi_arena_print(arena, "%d", figure);
}

static card_facts facts_of(fi_arena *arena, const fi_cardset *set, const fi_card *card)
{
    return (card_facts){{
        term_fact(&set->factions, card->faction),
        term_fact(&set->types, card->type),
        term_fact(&set->rarities, card->rarity),
        card->cost,
        card->income,
        figure_fact(arena, card->weapons),
        figure_fact(arena, card->durability),
        card->keywords_known ? fi_names_join(&card->keywords, arena, ", ") : NULL,
        card->text[FI_ENGLISH],
        card->text[FI_FRENCH],
    }};
}

const char *fi_sync_card_facts(const fi_sync *sync, const fi_card *card)
{
    card_facts facts = facts_of(sync->arena, &sync->set, card);
    fi_buffer out = {0};
    /* Stored pictures are known by this text, so the French one stays at its end. */
    for (size_t i = 0; i + 1 < FI_COUNT(fact_keys); i++)
        fi_buffer_print(&out, "%s\n", fi_slice_of(facts.value[i]).data);
    fi_buffer_print(&out, "%s\n%s\n", card->name[FI_ENGLISH], fi_card_name(card, FI_FRENCH));
    fi_buffer_add(&out, fi_slice_of(card->text[FI_FRENCH]));
    return fi_buffer_finish(&out, sync->arena);
}

/* The texts are copied, since the report outlives the bundled set. */
static void report(const fi_sync *sync, fi_card_change change)
{
    change.card = fi_arena_copy(sync->arena, fi_slice_of(change.card));
    change.from = change.from ? fi_arena_copy(sync->arena, fi_slice_of(change.from)) : NULL;
    change.to = change.to ? fi_arena_copy(sync->arena, fi_slice_of(change.to)) : NULL;
    FI_PUSH(sync->arena, sync->report->changes, sync->report->change_count) = change;
}

/* A fact that was unknown before does not count as changed. */
static void report_fact(const fi_sync *sync, fi_card_change change)
{
    if (change.from && change.to && strcmp(change.from, change.to) != 0)
        report(sync, change);
}

static void report_changes(const fi_sync *sync, const fi_cardset *before, const fi_card *old,
                           const fi_card *card)
{
    const char *name = card->name[FI_ENGLISH];
    report_fact(sync, (fi_card_change){FI_RENAMED, name, "name", old->name[FI_ENGLISH], name});
    report_fact(sync, (fi_card_change){FI_RENAMED, name, "name_fr", old->name[FI_FRENCH],
                                       card->name[FI_FRENCH]});
    card_facts was = facts_of(sync->arena, before, old);
    card_facts now = facts_of(sync->arena, &sync->set, card);
    for (size_t i = 0; i < FI_COUNT(fact_keys); i++)
        report_fact(
            sync, (fi_card_change){FI_REBALANCED, name, fact_keys[i], was.value[i], now.value[i]});
}

static void add_former_name(fi_arena *arena, fi_card *card, const char *name)
{
    if (!name || fi_names_has(&card->former_names, name))
        return;
    const char *key = fi_text_key(arena, fi_slice_of(name));
    for (int language = 0; language < FI_LANGUAGES; language++)
        if (!strcmp(key, fi_text_key(arena, fi_slice_of(card->name[language]))))
            return;
    fi_names_add(&card->former_names, arena, name);
}

static void inherit_names(fi_arena *arena, fi_card *card, const fi_card *old)
{
    for (size_t i = 0; i < old->former_names.count; i++)
        add_former_name(arena, card, old->former_names.items[i]);
    for (int language = 0; language < FI_LANGUAGES; language++)
        add_former_name(arena, card, old->name[language]);
}

/* A card that was withdrawn may come back under another name. */
static void follow_withdrawn(fi_sync *sync, const fi_card *old)
{
    if (!old->uuid)
        return;
    const fi_card *card = fi_index_find(&sync->cards_by_uuid, fi_slice_of(old->uuid));
    fi_card withdrawn = {.uuid = old->uuid};
    inherit_names(sync->arena, card ? &sync->set.cards[card->index] : &withdrawn, old);
    if (!card)
        FI_PUSH(sync->arena, sync->ledger.withdrawn, sync->ledger.withdrawn_count) = withdrawn;
}

/* For each new card its old self or NULL: by UUID, and what is left by name. */
static const fi_card **pair_cards(const fi_sync *sync, const fi_cardset *before, bool *paired)
{
    const fi_card **olds = FI_NEW(sync->arena, const fi_card *, sync->set.count);
    for (int by_name = 0; by_name <= 1; by_name++)
        for (size_t i = 0; i < before->count; i++) {
            const fi_card *old = &before->cards[i];
            const fi_card *card = by_name
                                      ? fi_index_find(&sync->cards_by_key, fi_slice_of(old->key))
                                      : fi_index_find(&sync->cards_by_uuid, fi_slice_of(old->uuid));
            if (!card || paired[i] || olds[card->index])
                continue;
            olds[card->index] = old;
            paired[i] = true;
        }
    return olds;
}

void fi_sync_compare(fi_sync *sync, const fi_cardset *before)
{
    bool *paired = FI_NEW(sync->arena, bool, before->count);
    const fi_card **olds = pair_cards(sync, before, paired);
    for (size_t i = 0; i < sync->old_ledger.withdrawn_count; i++)
        follow_withdrawn(sync, &sync->old_ledger.withdrawn[i]);
    for (size_t i = 0; i < sync->set.count; i++) {
        fi_card *card = &sync->set.cards[i];
        if (!olds[i]) {
            report(sync, (fi_card_change){FI_ADDED, .card = card->name[FI_ENGLISH]});
            continue;
        }
        inherit_names(sync->arena, card, olds[i]);
        report_changes(sync, before, olds[i], card);
    }
    for (size_t i = 0; i < before->count; i++) {
        if (paired[i])
            continue;
        report(sync, (fi_card_change){FI_REMOVED, .card = before->cards[i].name[FI_ENGLISH]});
        follow_withdrawn(sync, &before->cards[i]);
    }
}

/* Each arsenal's cards and reserves, by its name. */
static json_t *arsenals_in(fi_arena *arena, fi_slice text)
{
    fi_error ignored;
    fi_document document = {.arena = arena, .file = "arsenals.yaml", .error = &ignored};
    const fi_node *list =
        fi_node_get(text.length ? fi_document_parse_yaml(&document, text) : NULL, "arsenals");
    json_t *all = json_object();
    for (size_t i = 0, count = fi_read_list(&document, list); i < count; i++) {
        const fi_node *arsenal = &list->items[i];
        const fi_node *cards = fi_node_get(arsenal, "cards"),
                      *reserves = fi_node_get(arsenal, "reserves");
        json_object_set_new(all, fi_read_text(&document, fi_node_get(arsenal, "name"), ""),
                            json_pack("[o? o?]", cards ? fi_json_node(cards) : NULL,
                                      reserves ? fi_json_node(reserves) : NULL));
    }
    return all;
}

void fi_sync_compare_arsenals(fi_sync *sync, const char *folder)
{
    fi_slice old_files[FI_FILES] = {0};
    if (!sync->report->since ||
        !fi_set_file_load(sync->arena, folder, FI_ARSENALS_FILE, old_files, &(fi_error){0}))
        return;
    json_t *before = arsenals_in(sync->arena, old_files[FI_ARSENALS_FILE]),
           *now = arsenals_in(sync->arena, sync->files[FI_ARSENALS_FILE]), *cards;
    const char *name;
    json_object_foreach (now, name, cards)
        if (!json_equal(cards, json_object_get(before, name)))
            fi_names_add(&sync->report->arsenals, sync->arena,
                         fi_arena_copy(sync->arena, fi_slice_of(name)));
    json_decref(before);
    json_decref(now);
}
