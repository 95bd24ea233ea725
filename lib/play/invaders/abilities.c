/* The abilities of an entry or a strategy. */
#include "base/text/text.h"
#include "play/invaders/cards.h"

static bool is_word_of_set(const fi_cardset *set, fi_arena *arena, const char *word)
{
    bool is_known = fi_terms_find(&set->types, arena, fi_slice_of(word)) != FI_UNKNOWN ||
                    fi_cardset_find(set, arena, fi_slice_of(word));
    for (size_t i = 0; i < set->count && !is_known; i++)
        is_known = fi_card_has_keyword(&set->cards[i], word) == FI_TRUE;
    return is_known;
}

static word_set bit_of(const card_reader *reader, fi_document *document, int line, const char *word)
{
    fi_names *words = &reader->all->words;
    for (size_t i = 0; i < words->count; i++)
        if (fi_slice_is_in_any_case(fi_slice_of(word), words->items[i]))
            return (word_set)1 << i;
    if (words->count == MOST_WORDS - 1)
        return fi_document_fail(document, line, "over the limit of %d words under \"cards\"",
                                MOST_WORDS - 1);
    if (!is_word_of_set(reader->all->set, document->arena, word))
        fi_names_add(&reader->effects->warnings, document->arena,
                     fi_arena_print(document->arena,
                                    "%s:%d: no card has \"%s\" as its type, keyword or name",
                                    document->file, line, word));
    fi_names_add(words, document->arena, word);
    return (word_set)1 << (words->count - 1);
}

word_set fi_invaders_read_words(const card_reader *reader, fi_document *document,
                                const fi_node *node)
{
    const fi_names names = fi_read_names(document, node);
    word_set words = 0;
    if (!node)
        return ANY_CARD;
    for (size_t i = 0; i < names.count; i++) {
        fi_slice word = fi_slice_of(names.items[i]);
        if (!fi_slice_skip(&word, "icon ")) {
            words |= bit_of(reader, document, node->line, word.data);
            continue;
        }
        const fi_names own = fi_read_names(document, fi_node_get(reader->icons, word.data));
        for (size_t j = 0; j < own.count; j++)
            words |= bit_of(reader, document, node->line, own.items[j]);
        if (!own.count && reader->gaps)
            fi_names_add(
                reader->gaps, document->arena,
                fi_arena_print(document->arena, "the icon \"%s\" is not known", word.data));
    }
    return words;
}

/* The keys that a step of this kind has a use for. */
static const char *keys_of(step_verb verb)
{
    switch (verb) {
    case DO_DESTROY:
    case DO_MOVE:
    case DO_RETURN:
    case DO_POWER: return "do amount cards who where ignores_protection";
    case DO_SACRIFICE: return "do amount cards where";
    case DO_SNATCH: return "do cards where";
    case DO_ZONE: return "do amount where";
    case DO_ATTACK: return "do where";
    case DO_DRAW:
    case DO_DRAIN: return "do amount who";
    case DO_LEVY: return "do amount cards";
    case DO_FLIP:
    case DO_CANCEL:
    case DO_IMPERVIOUS: return "do cards";
    case DO_REDRAW:
    case DO_NEED_COMPANY:
    case DO_BE_MOBILE: return "do";
    default: return "do amount";
    }
}

static int read_amount(fi_document *document, const fi_node *node, step_verb verb)
{
    const bool has_sign =
        verb == DO_POWER || verb == DO_ZONE || verb == DO_TOKENS || verb == DO_PLOT;
    if (verb == DO_PREVENT && !node)
        return FI_UNLIMITED;
    return fi_read_number(document, node, has_sign ? -MOST_NUMBER : 1,
                          verb <= DO_RETURN ? MOST_AIMS : MOST_NUMBER, 1);
}

static card_step read_step(const card_reader *reader, fi_document *document, const fi_node *node)
{
    const int verb = fi_read_choice(document, fi_node_get(node, "do"), VERB_WORDS, -1);
    if (verb < 0)
        fi_document_fail(document, node->line, "a step needs \"do\"");
    if (verb == DO_WIN && !fi_node_get(node, "amount"))
        fi_document_fail(document, node->line, "\"win\" needs the \"amount\" of tokens");
    if (document->failed || !fi_read_map(document, node, keys_of((step_verb)verb)))
        return (card_step){0};
    card_step step = {(step_verb)verb, .amount = read_amount(document, fi_node_get(node, "amount"),
                                                             (step_verb)verb)};
    const bool is_hostile = verb == DO_DESTROY || verb == DO_RETURN || verb == DO_SNATCH ||
                            verb == DO_DRAIN || (verb == DO_POWER && step.amount < 0);
    step.who = (unsigned)fi_read_choice(document, fi_node_get(node, "who"), "you opponent both",
                                        is_hostile);
    const fi_node *where = fi_node_get(node, "where");
    step.where = where && where->text && !strcmp(where->text, "opposing")
                     ? HERE
                     : (unsigned)fi_read_choice(
                           document, where,
                           verb == DO_MOVE ? "anywhere here adjacent" : "anywhere here", ANYWHERE);
    step.cards = fi_invaders_read_words(reader, document, fi_node_get(node, "cards"));
    step.ignores_protection =
        fi_read_flag(document, fi_node_get(node, "ignores_protection"), false);
    return step;
}

/* Why the step could never act in this ability, or NULL. */
static const char *misfit(const invaders_card *card, unsigned when, const card_step *step)
{
    if ((step->verb >= DO_IMPERVIOUS) != (when == ALWAYS))
        return "impervious, needs-company, mobile, weaken and win go with \"when: always\", and no "
               "other step does";
    if (step->verb == DO_CANCEL && when != ON_OPPONENTS_PLAY)
        return "\"cancel\" goes with \"when: opponent-plays\"";
    if (step->verb == DO_PREVENT && when & ~(unsigned)(ON_DRAIN | ON_DRAW | ON_HEROS_FALL))
        return "\"prevent\" goes with \"when\" draining, drawing or hero-falls";
    if ((step->verb == DO_LEVY || step->verb == DO_SNATCH) && !card->id)
        return "\"levy\" and \"snatch\" are for a strategy";
    if ((card->id || card->is_one_shot) && (step->where == HERE || step->verb == DO_TOKENS))
        return "\"here\" and \"tokens\" are for a card that stays in a zone";
    return NULL;
}

static void note_what_holds(invaders_card *card, const card_step *step)
{
    card->levy = step->verb == DO_LEVY ? step : card->levy;
    card->impervious |= step->verb == DO_IMPERVIOUS ? step->cards : 0;
    card->weakens += step->verb == DO_WEAKEN ? step->amount : 0;
    card->wins_at = step->verb == DO_WIN ? step->amount : card->wins_at;
    card->needs_company |= step->verb == DO_NEED_COMPANY;
    card->is_mobile |= step->verb == DO_BE_MOBILE;
}

static unsigned read_when(fi_document *document, const fi_node *map, const invaders_card *card)
{
    const fi_node *node = fi_node_get(map, "when");
    const fi_names names = fi_read_names(document, node);
    unsigned when = 0;
    for (size_t i = 0; i < names.count; i++)
        when |=
            1U << fi_read_choice(document, node->count ? &node->items[i] : node, TRIGGER_WORDS, 0);
    if (!when)
        fi_document_fail(document, map->line, "an ability needs \"when\"");
    else if (when & card->triggers & (ON_PLAY | ON_EVERY_TURN | ON_TURNS_END))
        fi_document_fail(document, map->line,
                         "an earlier ability has this \"when\"; merge the two");
    else if (card->is_one_shot && when & (ON_USE | ON_EVERY_TURN | ON_TURNS_END | ALWAYS))
        fi_document_fail(document, map->line,
                         "this \"when\" is for a card that stays in a zone, and this one has no "
                         "power");
    return when;
}

static card_ability read_ability(const card_reader *reader, fi_document *document,
                                 const fi_node *node, invaders_card *card)
{
    if (!fi_read_map(document, node, "when tokens steps"))
        return (card_ability){0};
    const fi_node *list = fi_node_get(node, "steps");
    const size_t count = fi_read_list(document, list);
    card_step *steps = FI_NEW(document->arena, card_step, count);
    const card_ability ability = {
        read_when(document, node, card),
        fi_read_number(document, fi_node_get(node, "tokens"), 0, MOST_NUMBER, 0), (int)count,
        steps};
    int aims = 0;
    for (size_t i = 0; i < count && !document->failed; i++) {
        steps[i] = read_step(reader, document, &list->items[i]);
        const char *why = misfit(card, ability.when, &steps[i]);
        if (why)
            fi_document_fail(document, list->items[i].line, "%s", why);
        if ((aims += fi_aims_of(&steps[i])) > MOST_AIMS)
            fi_document_fail(document, list->items[i].line,
                             "over the limit of %d targets an ability", MOST_AIMS);
        note_what_holds(card, &steps[i]);
    }
    return ability;
}

void fi_invaders_read_abilities(const card_reader *reader, fi_document *document,
                                const fi_node *list, invaders_card *card)
{
    const size_t count = fi_read_list(document, list);
    card_ability *abilities = FI_NEW(document->arena, card_ability, count);
    if (count > MOST_ABILITIES)
        fi_document_fail(document, list->line, "over the limit of %d abilities a card",
                         MOST_ABILITIES);
    card->abilities = abilities;
    for (size_t i = 0; i < count && !document->failed; i++) {
        abilities[i] = read_ability(reader, document, &list->items[i], card);
        card->triggers |= abilities[card->ability_count++].when;
    }
}
