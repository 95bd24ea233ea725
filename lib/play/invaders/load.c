/* A set's cards, with their figures and their entries. */
#include "base/core/file.h"
#include "cards/sets/figures.h"
#include "play/invaders/cards.h"
#include "play/invaders/invaders.h"

static const char *const figure_ids[FIGURES] = {"discard", "drain", "power"};

const char *fi_invaders_say_unknown(fi_arena *arena, unsigned figures)
{
    static const char *const names[] = {N_("discard cost"), N_("drain cost"), N_("power"),
                                        N_("type or keywords")};
    fi_names unknown = {0};
    for (size_t i = 0; i < FI_COUNT(names); i++)
        if (figures >> i & 1)
            fi_names_add(&unknown, arena, _(names[i]));
    return fi_arena_print(arena, _("unknown %s"), fi_names_join(&unknown, arena, ", "));
}

const char *fi_invaders_fault(const fi_duel_cards *cards, fi_arena *arena, int card)
{
    const invaders_card *own = &((const invaders_cards *)cards->own)->cards[card];
    if (own->figures[DISCARD_COST] < 0 || own->figures[DRAIN_COST] < 0)
        return _("a cost below zero");
    return own->unknown ? fi_invaders_say_unknown(arena, own->unknown) : NULL;
}

/* An empty cell makes no one-shot of a card whose type always has a power. */
static invaders_card card_of(const invaders_cards *all, const fi_card *facts)
{
    const fi_cardset *set = all->set;
    const bool stays =
        facts->type != FI_UNKNOWN && fi_names_has(&all->stays, set->types.items[facts->type].id);
    invaders_card card = {facts->name, facts, .side = facts->faction};
    const fi_figure *tokens = fi_card_figure(facts, "tokens");
    card.tokens = tokens && tokens->value > 0 ? tokens->value : 0;
    card.is_hero = fi_card_is_aside(set, facts);
    for (int i = card.is_hero ? POWER : 0; i < FIGURES; i++) {
        const fi_figure *figure = fi_card_figure(facts, figure_ids[i]);
        card.figures[i] = figure ? figure->value : 0;
        const bool lacks_power = i == POWER && figure && figure->is_none;
        card.unknown |= figure && !(lacks_power && stays) ? 0 : 1U << i;
        card.is_one_shot = lacks_power && !stays;
    }
    return card;
}

/* Once every step has named its words. */
static void match_words(invaders_cards *all, fi_arena *scratch)
{
    for (size_t i = 0; i < all->words.count; i++) {
        const char *word = all->words.items[i];
        const int type = fi_terms_find(&all->set->types, scratch, fi_slice_of(word));
        const fi_card *named = fi_cardset_find(all->set, scratch, fi_slice_of(word));
        for (invaders_card *card = all->cards; card < all->cards + all->count; card++) {
            const fi_card *facts = card->facts;
            const fi_truth has = type != FI_UNKNOWN ? (facts->type == type         ? FI_TRUE
                                                       : facts->type == FI_UNKNOWN ? FI_MAYBE
                                                                                   : FI_FALSE)
                                 : named            ? (named == facts ? FI_TRUE : FI_FALSE)
                                                    : fi_card_has_keyword(facts, word);
            card->words |= (word_set)(has == FI_TRUE) << i;
            card->maybe_words |= (word_set)(has == FI_MAYBE) << i;
            card->unknown |= has == FI_MAYBE ? 1U << ITS_TYPE : 0;
        }
    }
}

static bool read_entry(card_reader *reader, fi_arena *arena, int index,
                       const fi_effect_entry *entry)
{
    invaders_card *card = &reader->all->cards[index];
    fi_coverage *coverage = &reader->effects->coverage[index];
    const char *text = card->facts->text[FI_ENGLISH];
    reader->gaps = &coverage->gaps;
    /* A bundled entry is for the rulebook's card, which a card of that name need not be. */
    const bool is_for_rulebook = entry->is_bundled && text;
    if (!entry->node || is_for_rulebook) {
        if (!text || *text)
            fi_names_add(reader->gaps, arena,
                         text ? "its text needs an entry in an effects file"
                         : card->unknown || card->facts->type == FI_UNKNOWN
                             ? "its text is not known"
                             : "its text is not known; write - if it has none");
        return true;
    }
    fi_document *document = entry->document;
    card->entry = entry->node;
    coverage->file = document->file;
    fi_read_map(document, entry->node, "name abilities missing");
    fi_invaders_read_abilities(reader, document, fi_node_get(entry->node, "abilities"), card);
    const fi_names missing = fi_read_names(document, fi_node_get(entry->node, "missing"));
    for (size_t i = 0; i < missing.count; i++)
        if (!fi_names_has(reader->gaps, missing.items[i]))
            fi_names_add(reader->gaps, arena, missing.items[i]);
    return !document->failed;
}

/* The game's file comes first, unless a saved game holds the whole board. */
static bool read_board(card_reader *reader, const fi_context *context, const fi_effect_files *files,
                       fi_document *own, bool is_saved)
{
    fi_arena *arena = own->arena;
    fi_document *game = FI_NEW(arena, fi_document, 1);
    *game = (fi_document){.arena = arena, .error = own->error};
    const char *folders[] = {files->set->game_folder,
                             fi_path_join(arena, context->data_folder, "cards/games/" FI_INVADERS)};
    fi_effect_entry *boards = FI_NEW(arena, fi_effect_entry, files->board_count + 1);
    for (size_t i = !*folders; i < FI_COUNT(folders) && !boards->node && !game->failed; i++) {
        game->file = fi_path_join(arena, folders[i], "game.yaml");
        const fi_node *root = fi_document_load(game, FI_MAX_LIST_BYTES, "a game");
        *boards = (fi_effect_entry){game, fi_node_get(root, "board"), true};
    }
    if (!boards->node)
        return fi_document_fail(game, 0, "this game has no \"board\"");
    for (size_t i = 0; i < files->board_count; i++)
        boards[i + 1] = files->boards[i];
    const size_t first = is_saved ? files->board_count : 0;
    return fi_invaders_read_board(reader, boards + first, files->board_count + 1 - first);
}

const fi_effects *fi_invaders_load(const fi_context *context, fi_cardset *set,
                                   fi_effects_source source, fi_document *own, const fi_node *root)
{
    fi_arena *arena = own->arena;
    invaders_cards *all = FI_NEW(arena, invaders_cards, 1);
    fi_effects *effects = FI_NEW(arena, fi_effects, 1);
    *all = (invaders_cards){set, FI_NEW(arena, invaders_card, set->count + MOST_STRATEGIES),
                            .count = (int)set->count};
    effects->cards =
        (fi_duel_cards){set, .count = all->count, .engine = &fi_invaders_engine, .own = all};
    effects->coverage = FI_NEW(arena, fi_coverage, set->count + MOST_STRATEGIES);
    effects->unplayed = FI_NEW(arena, fi_names, set->factions.count + 1);
    card_reader reader = {all, .effects = effects};
    fi_effect_files files = {set, .effects = effects};
    const fi_effect_entry *entries =
        fi_cardset_load_texts(set, own->error) ? fi_effect_files_read(&files, own, root) : NULL;
    if (!entries || !read_board(&reader, context, &files, own, source != FI_FOR_NEW_GAME))
        return NULL;
    for (int i = 0; i < all->count; i++) {
        all->cards[i] = card_of(all, &set->cards[i]);
        if (!read_entry(&reader, arena, i, &entries[i]))
            return NULL;
    }
    match_words(all, arena);
    const fi_language language = fi_spoken();
    fi_speak(FI_ENGLISH);
    for (int i = 0; i < all->count; i++)
        effects->coverage[i].fault = fi_invaders_fault(&effects->cards, arena, i);
    fi_speak(language);
    return effects;
}
