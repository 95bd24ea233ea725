/* Finds the grammar and the effects files, and decides for each card which of them it is played by.
 */
#include "base/core/file.h"
#include "base/core/language.h"
#include "base/text/text.h"
#include "cards/context/folders.h"
#include "cards/sets/expansion.h"
#include "play/effects/entries.h"
#include "play/effects/private.h"

#include <string.h>

typedef struct {
    fi_arena *arena;
    fi_arena scratch; /* for one card */
    fi_effects *effects;
    text_reader texts;
    fi_tokens tokens;
    const fi_effect_entry *entries; /* by card */
} loader;

static void read_abilities(fi_document *document, const fi_node *node, card_in_making *making)
{
    const fi_node *abilities = fi_node_get(node, "abilities");
    for (size_t i = 0, count = fi_read_list(document, abilities); i < count && !document->failed;
         i++)
        fi_read_ability(document, &abilities->items[i], 1, making, NULL);
}

static void check_entry(void *data, fi_document *document, const fi_node *node)
{
    loader *state = data;
    fi_arena_reset(&state->scratch);
    card_in_making *making = FI_NEW(&state->scratch, card_in_making, 1);
    making->arena = &state->scratch;
    making->cards = &state->effects->cards;
    making->tokens = FI_NEW(&state->scratch, fi_tokens, 1);
    read_abilities(document, node, making);
}

static card_reading *begin_reading(loader *state, int card, const fi_names *keywords, bool of_text)
{
    card_reading *result = FI_NEW(&state->scratch, card_reading, 1);
    result->arena = &state->scratch;
    result->making.arena = state->arena;
    result->making.cards = &state->effects->cards;
    result->making.tokens = &state->tokens;
    result->making.card = state->effects->cards.items[card];
    fi_read_keywords(&state->texts, result, keywords, of_text);
    return result;
}

static bool has_text_tag(const text_reader *texts, const fi_card *card)
{
    const fi_names *starts = texts->grammar ? fi_grammar_text_tags(texts->grammar)
                                            : fi_phrases_text_tags(texts->phrases);
    for (size_t i = 0; i < card->tags.count; i++)
        for (size_t j = 0; j < starts->count; j++)
            if (!strncmp(card->tags.items[i], starts->items[j], strlen(starts->items[j])))
                return true;
    return false;
}

static card_reading *read_by_text(loader *state, int card)
{
    const fi_cardset *set = state->effects->cards.set;
    const fi_card *facts = &set->cards[card];
    card_reading *result = begin_reading(state, card, &facts->keywords, true);
    const bool is_blank = !facts->summary[FI_ENGLISH] && !facts->text[FI_FRENCH] &&
                          !(result->making.card.kind & (FI_ACTION | FI_REACTION)) &&
                          (facts->tags_known ? !has_text_tag(&state->texts, facts)
                                             : set->complete && !fi_card_added_by(set, facts));
    if (facts->text[FI_ENGLISH] || is_blank)
        fi_read_paragraphs(&state->texts, result);
    else
        fi_names_add(&result->gaps, &state->scratch,
                     facts->summary[FI_ENGLISH] ? "only a summary of its text is known"
                                                : "its English text is not known");
    return result;
}

static card_reading *read_by_entry(loader *state, int card, fi_document *document,
                                   const fi_node *node)
{
    const fi_node *own = fi_node_get(node, "keywords");
    const fi_names keywords =
        own ? fi_read_names(document, own) : state->effects->cards.set->cards[card].keywords;
    card_reading *result = begin_reading(state, card, &keywords, !own || keywords.count);
    if (own && result->gaps.count)
        fi_document_fail(document, own->line, "%s", result->gaps.items[0]);
    read_abilities(document, node, &result->making);
    const fi_names missing = fi_read_names(document, fi_node_get(node, "missing"));
    for (size_t i = 0; i < missing.count; i++)
        fi_names_add(&result->gaps, &state->scratch, missing.items[i]);
    return result;
}

/* A bundled entry serves a real card that has no text, or the very text that it was written for. */
static card_reading *try_bundled(loader *state, int card, card_reading *by_text)
{
    const fi_cardset *set = state->effects->cards.set;
    const fi_card *facts = &set->cards[card];
    const fi_node *node = state->entries[card].node;
    const char *text = facts->text[FI_ENGLISH];
    fi_error error;
    fi_document trial = {.arena = &state->scratch, .file = "", .error = &error};
    const fi_names hashes = fi_read_names(&trial, fi_node_get(node, "written_for"));
    if (text ? !by_text->gaps.count || !hashes.count
             : !facts->summary[FI_ENGLISH] && !facts->sources.count)
        return NULL;
    card_reading *result =
        !text || fi_names_has(&hashes, fi_text_hash(&state->scratch,
                                                    fi_spell_out_types(&state->scratch, set, text)))
            ? read_by_entry(state, card, &trial, node)
            : NULL;
    if (result && !trial.failed)
        return result;
    fi_names_add(&by_text->gaps, &state->scratch,
                 "the bundled effect is not used, since the card has changed");
    return NULL;
}

static fi_ability *copy_of(fi_arena *arena, const fi_ability *abilities, int count)
{
    return count ? memcpy(FI_NEW(arena, fi_ability, (size_t)count), abilities,
                          (size_t)count * sizeof *abilities)
                 : NULL;
}

static void keep(loader *state, int index, const card_reading *result)
{
    fi_duel_cards *cards = &state->effects->cards;
    fi_coverage *coverage = &state->effects->coverage[index];
    fi_duel_card *card = &cards->items[index];
    *card = result->making.card;
    fi_ability *abilities = copy_of(state->arena, result->making.abilities, card->ability_count);
    card->abilities = abilities;
    card->auras = copy_of(state->arena, result->making.auras, card->aura_count);
    for (int i = 0; i < card->ability_count; i++) {
        fi_ability_settle(&abilities[i]);
        cards->frees_answers |= abilities[i].frees_answers;
        for (int j = 0; j < abilities[i].step_count; j++)
            cards->has_theft |= abilities[i].steps[j].into == FI_INTO_YOUR_HAND;
    }
    for (size_t i = 0; i < result->gaps.count; i++)
        fi_names_add(&coverage->gaps, state->arena,
                     fi_text_line(state->arena, fi_slice_of(result->gaps.items[i])));
    coverage->example =
        result->example ? fi_arena_copy(state->arena, fi_slice_of(result->example)) : NULL;
}

static bool read_card(loader *state, int card)
{
    const fi_effect_entry *given = &state->entries[card];
    fi_arena_reset(&state->scratch);
    card_reading *by_text = given->node && !given->is_bundled ? NULL : read_by_text(state, card);
    const card_reading *by_entry = !given->node ? NULL
                                   : by_text
                                       ? try_bundled(state, card, by_text)
                                       : read_by_entry(state, card, given->document, given->node);
    state->effects->coverage[card].fault = state->effects->cards.items[card].fault;
    state->effects->coverage[card].file = by_entry ? given->document->file : NULL;
    if (by_entry || by_text)
        keep(state, card, by_entry ? by_entry : by_text);
    return !given->node || !given->document->failed;
}

static void add_blank_token(loader *state, unsigned kind, const char *english, const char *french)
{
    const fi_terms *factions = &state->effects->cards.set->factions;
    fi_card *facts = fi_card_unlisted(state->arena, fi_slice_of(english));
    facts->name[FI_FRENCH] = french;
    for (size_t i = 0; i < factions->count; i++)
        facts->faction = !i || factions->items[i].neutral ? (int)i : facts->faction;
    fi_duel_card token = {.kind = kind, .facts = facts, .maker = facts};
    token.durability = 1;
    FI_PUSH(state->arena, state->tokens.items, state->tokens.count) = token;
}

static void finish_cards(loader *state)
{
    fi_duel_cards *cards = &state->effects->cards;
    const size_t count = (size_t)cards->count;
    add_blank_token(state, FI_SHIP, "Ship token", "Jeton vaisseau");
    add_blank_token(state, FI_STRUCTURE, "Structure token", "Jeton structure");
    cards->token_count = (int)state->tokens.count;
    fi_duel_card *all = FI_NEW(state->arena, fi_duel_card, count + state->tokens.count);
    for (size_t i = 0; i < count + state->tokens.count; i++)
        all[i] = i < count ? cards->items[i] : state->tokens.items[i - count];
    cards->items = all;
    fi_duel_cards_equip(cards, state->arena);
}

/* A file of the game's folder, or else of the installed one of that name; or NULL. */
static const fi_node *load_game_file(fi_document *document, const fi_context *context,
                                     const fi_cardset *set, const char *name)
{
    fi_arena *arena = document->arena;
    document->file = fi_path_join(arena, set->game_folder ? set->game_folder : "", name);
    if (!set->game_folder || !fi_file_exists(document->file))
        document->file =
            fi_arena_print(arena, "%s/cards/games/%s/%s", context->data_folder, set->game, name);
    return !document->failed && fi_file_exists(document->file)
               ? fi_document_load_cached(document, FI_MAX_LIST_BYTES, "a game's grammar")
               : NULL;
}

static bool load_wordings(text_reader *texts, const fi_context *context, const fi_cardset *set,
                          fi_effects_source source, fi_error *error)
{
    fi_document document = {.arena = &texts->arena, .error = error};
    const bool is_old = source == FI_FOR_GAME_OF_1_1;
    const fi_node *grammar =
        is_old ? NULL : load_game_file(&document, context, set, "grammar.yaml");
    texts->grammar = grammar ? fi_grammar_read(&document, grammar) : NULL;
    const fi_node *phrases = load_game_file(&document, context, set, "phrases.yaml");
    phrases = !phrases && is_old ? load_game_file(&document, context, set, "saved-games-1.1.yaml")
                                 : phrases;
    texts->phrases = phrases ? fi_phrases_read(&document, phrases) : NULL;
    return !document.failed && (grammar || phrases ||
                                fi_fail(error,
                                        _("the cards of %s have no grammar, so they cannot be "
                                          "played here"),
                                        set->game_title ? set->game_title : set->game));
}

const fi_effects *fi_effects_load_with(const fi_context *context, fi_cardset *set,
                                       fi_effects_source source, fi_document *own,
                                       const fi_node *root)
{
    fi_error *error = own->error;
    loader state = {own->arena, .effects = FI_NEW(own->arena, fi_effects, 1)};
    state.effects->coverage = FI_NEW(state.arena, fi_coverage, set->count);
    fi_effect_files files = {set, state.effects, check_entry, &state,
                             .user_folder =
                                 source == FI_FOR_NEW_GAME ? context->user_folder : NULL};
    bool is_whole = load_wordings(&state.texts, context, set, source, error) &&
                    fi_cardset_load_texts(set, error) &&
                    fi_duel_cards_init(&state.effects->cards, state.arena, set, error) &&
                    (state.entries = fi_effect_files_read(&files, own, root));
    for (int card = 0; is_whole && card < (int)set->count; card++)
        is_whole = read_card(&state, card);
    if (is_whole)
        finish_cards(&state);
    fi_arena_release(&state.scratch);
    fi_arena_release(&state.texts.scratch);
    fi_arena_release(&state.texts.arena);
    return is_whole ? state.effects : NULL;
}

const fi_effects *fi_effects_load(const fi_context *context, fi_arena *arena, fi_cardset *set,
                                  const char *own_file, fi_error *error)
{
    fi_document own = {.arena = arena, .file = own_file, .error = error};
    const fi_node *root = fi_effect_file_load(&own);
    return own.failed ? NULL : fi_effects_load_with(context, set, FI_FOR_NEW_GAME, &own, root);
}
