/* An ability as a whole: its trigger, price and limits, and whether it fits its card. */
#include "play/effects/reader.h"

#include <stdlib.h>
#include <string.h>

enum {
    ABOUT_UNITS = FI_ON_ATTACK | FI_ON_ATTACK_DONE | FI_ON_DEPLOYING | FI_ON_DEPLOYED |
                  FI_ON_DESTROYED | FI_ON_REPLACED | FI_ON_SENT_AWAY,
    ABOUT_OWN_CARD =
        (ABOUT_UNITS & ~FI_ON_DEPLOYING) | FI_ON_ENTERING | FI_ON_DAMAGED | FI_ON_REPAIRED,
};

/* One word, or a list of them. */
static unsigned read_bits(fi_document *document, const fi_node *node, const char *words)
{
    unsigned bits = 0;
    if (node && node->kind != FI_NODE_LIST)
        return 1U << fi_read_choice(document, node, words, 0);
    for (size_t i = 0; node && i < node->count; i++)
        bits |= 1U << fi_read_choice(document, &node->items[i], words, 0);
    return bits;
}

static bool says(const fi_node *node, const char *word)
{
    return node && node->text && !strcmp(node->text, word);
}

static void read_trigger(ability_reader *reader, const fi_node *node)
{
    fi_document *document = reader->document;
    fi_ability *ability = &reader->ability;
    const bool is_arrival = says(fi_node_get(node, "when"), "arrival");
    const unsigned when = is_arrival
                              ? FI_ON_DEPLOYING
                              : read_bits(document, fi_node_get(node, "when"), TRIGGER_WORDS);
    const struct {
        const char *key;
        fi_selector *selector;
    } parts[] = {
        {"about", &ability->about}, {"aimed_at", &ability->aimed_at}, {"cause", &ability->cause}};
    /* A text may say only at its end that it is a condition of being deployed. */
    if (when && ability->triggers &&
        !(when == FI_ON_ENTERING && ability->triggers == FI_ON_DEPLOYED))
        fi_document_fail(document, node->line, "an ability has one \"when\"");
    if (when)
        ability->triggers = when | (when & FI_ON_EFFECT ? FI_ON_ANNOUNCEMENT : 0);
    reader->is_arrival |= is_arrival;
    const unsigned kinds =
        when & (FI_ON_DISCARDED | FI_ON_RECYCLED) ? FI_ANY_CARD : FI_DEPLOYABLE | FI_ACTION;
    for (size_t i = 0; i < FI_COUNT(parts); i++)
        if (fi_node_get(node, parts[i].key))
            *parts[i].selector = fi_read_selector(reader, fi_node_get(node, parts[i].key),
                                                  (wanted){kinds, .is_picked = true});
    if (is_arrival && ability->about.pick) {
        ability->triggers = FI_ON_DEPLOYED;
        reader->is_arrival = false;
    }
    ability->by = (fi_whose)fi_read_choice(document, fi_node_get(node, "by"), "anyone you enemy",
                                           (int)ability->by);
    const fi_price spent = fi_read_price(document, fi_node_get(node, "resource"), reader->making);
    for (int kind = 0; kind < FI_RESOURCE_KINDS; kind++)
        ability->resource = spent.units[kind] ? kind + 1 : ability->resource;
}

static void read_head(ability_reader *reader, const fi_node *node)
{
    fi_document *document = reader->document;
    fi_ability *ability = &reader->ability;
    const fi_node *price = fi_node_get(node, "price"), *uses = fi_node_get(node, "uses");
    if (!fi_read_map(document, node,
                     "when about aimed_at cause by by_attack resource reaction optional lasting "
                     "price limits uses only_if toll frees_answers steps modes text"))
        return;
    const unsigned limits =
        read_bits(document, fi_node_get(node, "limits"), FI_LIMIT_WORDS) | (uses ? FI_SO_OFTEN : 0);
    if ((price && ability->price.total) || (limits & (FI_SO_OFTEN | FI_ONCE_A_GAME) &&
                                            ability->limits & (FI_SO_OFTEN | FI_ONCE_A_GAME)))
        fi_document_fail(document, node->line,
                         "an ability has one price, and one limit on its uses");
    read_trigger(reader, node);
    ability->is_reaction |= fi_read_flag(document, fi_node_get(node, "reaction"), false);
    ability->is_optional |= fi_read_flag(document, fi_node_get(node, "optional"), false);
    ability->is_lasting |= fi_read_flag(document, fi_node_get(node, "lasting"), false);
    ability->frees_answers |= fi_read_flag(document, fi_node_get(node, "frees_answers"), false);
    ability->by_attack |= fi_read_flag(document, fi_node_get(node, "by_attack"), false);
    ability->limits |= limits;
    ability->uses =
        limits & FI_SO_OFTEN ? fi_read_number(document, uses, 1, FI_MOST_USES, 1) : ability->uses;
    ability->toll =
        fi_read_number(document, fi_node_get(node, "toll"), 0, FI_MOST_AMOUNT, ability->toll);
    ability->price = price ? fi_read_price(document, price, reader->making) : ability->price;
    ability->text =
        fi_node_get(node, "text")
            ? fi_arena_copy(reader->making->arena,
                            fi_slice_of(fi_read_text(document, fi_node_get(node, "text"), "")))
            : ability->text;
}

static void read_only_if(ability_reader *reader, const fi_node *node)
{
    if (node && reader->ability.condition)
        fi_document_fail(reader->document, node->line, "an ability has one condition for its use");
    if (node)
        reader->ability.condition = fi_read_condition(reader, node);
    reader->ability.limits |= node && !reader->is_aura ? FI_ON_CONDITION : 0;
}

static const char *misfit_with_card(const fi_ability *ability, unsigned kind)
{
    const bool is_from_hand = kind & (FI_ACTION | FI_REACTION) && !ability->is_lasting;
    if (is_from_hand && (ability->triggers == FI_ON_USE) != (kind == FI_ACTION))
        return kind == FI_ACTION ? "an action card's ability needs \"when: used\""
                                 : "a reaction card's ability needs the trigger that it answers";
    if (is_from_hand && ability->price.total)
        return "an action or a reaction card has its cost, and no price besides";
    if (kind & FI_DEPLOYABLE && ability->is_lasting)
        return "only an action or a reaction card has a lasting ability";
    if (kind & (FI_ACTION | FI_REACTION) &&
        (ability->about.pick || ability->aimed_at.pick || ability->cause.pick ||
         ability->limits & (FI_SO_OFTEN | FI_ONCE_A_GAME)))
        return "\"about: self\" and \"once-a-turn\" are for ships and structures";
    if (kind == FI_STRUCTURE && ability->about.pick &&
        ability->triggers & (FI_ON_ATTACK | FI_ON_ATTACK_DONE))
        return "a structure does not attack";
    return NULL;
}

static const char *misfit(const ability_reader *reader)
{
    const fi_ability *ability = &reader->ability;
    const bool is_own = ability->about.pick == FI_PICK_SELF;
    if (!ability->triggers)
        return "an ability needs \"when\": used, always, or a trigger";
    if (!ability->step_count && !(ability->triggers == FI_ON_ENTERING && ability->condition))
        return "an ability needs steps";
    if (ability->triggers & FI_ON_USE && (ability->triggers != FI_ON_USE || ability->is_reaction))
        return "an ability that is used is no reaction, and waits for no trigger";
    if (is_own ? ability->triggers & ~(unsigned)ABOUT_OWN_CARD
               : ability->about.pick != FI_PICK_EACH)
        return "\"about\" takes \"self\" only for what happens to a card, and no other single card";
    if (ability->aimed_at.pick % FI_PICK_SELF || ability->cause.pick % FI_PICK_SELF ||
        ability->aimed_at.pick > FI_PICK_SELF || ability->cause.pick > FI_PICK_SELF)
        return "a trigger can name no single card but \"self\"";
    if (ability->triggers & FI_ON_ENTERING && (!is_own || ability->is_optional))
        return "\"entering\" needs \"about: self\", and is never optional";
    if (ability->triggers & FI_ON_SPENT && ability->is_optional)
        return "nothing can be chosen in answer to a payment";
    for (int i = 0; i < ability->step_count; i++)
        if (reader->steps[i].step.chooser == FI_YOU_OFFER_TWO && ability->target_count)
            return "an ability that offers two targets can choose none of its own";
    return NULL;
}

/* "When a ship is deployed" is before that happens only for an ability that can stop it. */
static void settle_trigger(ability_reader *reader, int line)
{
    fi_ability *ability = &reader->ability;
    bool stops = false;
    for (int i = 0; i < ability->step_count; i++)
        stops |=
            reader->steps[i].step.verb == FI_DO_FAIL || reader->steps[i].step.verb == FI_DO_MATCH;
    if (reader->is_arrival && stops && reader->needs_subject)
        fi_document_fail(reader->document, line, "a card that fails to deploy is not on the grid");
    ability->triggers = reader->is_arrival && !stops ? FI_ON_DEPLOYED : ability->triggers;
    if (!ability->about.kinds && !ability->about.pick &&
        !(ability->triggers & ~(unsigned)ABOUT_UNITS))
        ability->about.kinds = ability->triggers & ~(unsigned)(FI_ON_ATTACK | FI_ON_ATTACK_DONE)
                                   ? FI_DEPLOYABLE
                                   : FI_SHIP;
    ability->by = ability->triggers & (FI_ON_DESTROYED | FI_ON_DAMAGED) || !ability->about.pick ||
                          ability->by != FI_YOURS
                      ? ability->by
                      : FI_ANYONES;
}

static void keep(ability_reader *reader, int line, fi_ability *all, int *count)
{
    fi_step *steps = FI_NEW(reader->making->arena, fi_step, (size_t)reader->ability.step_count + 1);
    if (*count == FI_MOST_ABILITIES)
        fi_document_fail(reader->document, line, "over the limit of %d abilities a card",
                         FI_MOST_ABILITIES);
    for (int i = 0; i < reader->ability.step_count; i++)
        steps[i] = reader->steps[i].step;
    reader->ability.steps = steps;
    if (!reader->document->failed)
        all[(*count)++] = reader->ability;
}

static void finish_ability(ability_reader *reader, int line)
{
    fi_ability *ability = &reader->ability;
    fi_duel_card *card = &reader->making->card;
    const fi_step *step = &reader->steps->step;
    settle_trigger(reader, line);
    ability->is_reaction |= card->kind == FI_REACTION && !ability->is_lasting;
    ability->is_optional = ability->triggers != FI_ON_USE &&
                           (ability->is_optional || ability->is_reaction || ability->price.total);
    /* An option is not offered once its card is out of reach. */
    if (ability->is_optional && ability->step_count == 1 && step->target.pile == FI_FROM_FALLEN) {
        reader->steps->step.stop = FI_STOP_UNLESS_PAID;
        ability->limits |= FI_HAS_COSTS;
    }
    const char *fault = misfit(reader);
    fault = fault ? fault : misfit_with_card(ability, card->kind);
    if (fault)
        fi_document_fail(reader->document, line, "%s", fault);
    if (ability->triggers == FI_ON_TURN && ability->step_count && step->verb == FI_DO_REPAIR &&
        step->target.pick == FI_PICK_SELF)
        card->powers |= FI_REGENERATES;
    keep(reader, line, reader->making->abilities, &card->ability_count);
}

/* What a card simply has itself is as good as printed. */
static bool take_as_printed(fi_duel_card *card, const fi_step *step)
{
    if (step->verb != FI_DO_BOOST || step->target.pick != FI_PICK_SELF || step->scale ||
        step->sets || step->amount < 0 ||
        (!step->power && (step->figure < FI_ITS_BOMBARD || step->figure > FI_ITS_PLATING ||
                          card->figures[step->figure])))
        return false;
    card->powers |= step->power;
    fi_card_add_figure(card, step->figure, step->power ? 0 : step->amount);
    return true;
}

/* Each of its steps becomes an aura of its own. */
static void finish_aura(ability_reader *reader, int line)
{
    fi_duel_card *card = &reader->making->card;
    const int count = reader->ability.step_count;
    reader->ability.step_count = 1;
    for (int i = 0; i < count; i++) {
        const fi_step *step = &reader->steps->step;
        reader->steps[0] = reader->steps[i];
        if (card->kind && !(card->kind & FI_DEPLOYABLE) &&
            (step->verb != FI_DO_DISCOUNT || !step->target.pick))
            fi_document_fail(reader->document, line,
                             "only a ship or a structure has something always");
        if (reader->ability.condition || !take_as_printed(card, step))
            keep(reader, line, reader->making->auras, &card->aura_count);
    }
}

static void read_always(ability_reader *reader, const fi_node *node)
{
    static const char *const keywords[] = {"bombard", "spread", "retaliate", "plating"};
    fi_document *document = reader->document;
    fi_duel_card *card = &reader->making->card;
    if (!fi_read_map(
            document, node,
            "when power bombard spread retaliate plating ceiling discount about only_if steps"))
        return;
    if (card->kind && !(card->kind & FI_DEPLOYABLE) && !fi_node_get(node, "steps"))
        fi_document_fail(document, node->line, "only a ship or a structure has something always");
    for (size_t i = 0; i < FI_COUNT(keywords); i++)
        card->figures[FI_ITS_BOMBARD + i] =
            (short)fi_read_number(document, fi_node_get(node, keywords[i]), 0, FI_MOST_AMOUNT,
                                  card->figures[FI_ITS_BOMBARD + i]);
    card->ceiling =
        fi_read_number(document, fi_node_get(node, "ceiling"), 1, FI_MOST_AMOUNT, card->ceiling);
    card->powers |= read_bits(document, fi_node_get(node, "power"), FI_POWER_WORDS);
    reader->is_aura = true;
    const fi_node *condition = fi_node_get(node, "only_if"), *steps = fi_node_get(node, "steps");
    read_only_if(reader, condition && condition < steps ? condition : NULL);
    fi_read_steps(reader, steps, true);
    read_only_if(reader, condition && condition > steps ? condition : NULL);
    open_step *discount =
        fi_node_get(node, "discount") ? fi_add_step(reader, node->line, FI_DO_DISCOUNT) : NULL;
    if (discount) {
        discount->step.amount = 1;
        discount->step.resources =
            fi_read_price(document, fi_node_get(node, "discount"), reader->making);
        discount->step.target = fi_read_selector(reader, fi_node_get(node, "about"),
                                                 (wanted){FI_ANY_CARD, .is_picked = true});
        discount->step.target.whose = FI_YOURS;
        discount->step.target.kinds =
            discount->step.target.kinds ? discount->step.target.kinds : FI_ANY_CARD;
    }
    finish_aura(reader, node->line);
}

/* `head` has all but the steps. */
static void read_mode(ability_reader *reader, const ability_reader *head, const fi_node *parts,
                      size_t count, int mode)
{
    *reader = *head;
    reader->ability.mode = mode;
    reader->may_choose = true;
    for (const fi_node *part = parts; part < parts + count; part++) {
        const fi_node *modes = fi_node_get(part, "modes");
        fi_read_steps(reader, fi_node_get(part, "steps"), true);
        if (modes && fi_read_map(reader->document, &modes->items[mode], "steps"))
            fi_read_steps(reader, fi_node_get(&modes->items[mode], "steps"), true);
    }
    if (!reader->document->failed)
        finish_ability(reader, parts->line);
}

static void read_parts(ability_reader *head, ability_reader *reader, const fi_node *parts,
                       size_t count)
{
    fi_document *document = head->document;
    size_t modes = 0;
    for (const fi_node *part = parts; part < parts + count; part++) {
        read_head(head, part);
        const size_t own = fi_read_list(document, fi_node_get(part, "modes"));
        if (fi_node_get(part, "modes") && (modes || own < 2 || own > FI_MOST_ABILITIES))
            fi_document_fail(document, part->line, "an ability has one choice, of 2 to %d modes",
                             FI_MOST_ABILITIES);
        modes += own;
    }
    head->mention_count = 0;
    fi_mention_trigger(head);
    for (const fi_node *part = parts; part < parts + count; part++)
        read_only_if(head, fi_node_get(part, "only_if"));
    head->ability.mode_count = modes ? (int)modes : 1;
    for (int mode = 0; mode < head->ability.mode_count && !document->failed; mode++)
        read_mode(reader, head, parts, count, mode);
}

void fi_read_ability(fi_document *document, const fi_node *parts, size_t count,
                     card_in_making *making, const char *text)
{
    ability_reader *readers = fi_memory_resize(NULL, 2, sizeof *readers);
    memset(readers, 0, sizeof *readers);
    readers->document = document;
    readers->making = making;
    readers->last_leaf = -1;
    if (count == 1 && says(fi_node_get(parts, "when"), "always")) {
        read_always(readers, parts);
    } else {
        readers->ability.text = text ? fi_arena_copy(making->arena, fi_slice_of(text)) : NULL;
        read_parts(readers, readers + 1, parts, count);
    }
    free(readers);
}
