/* Boosts, and tokens, whose keywords are written as boosts are. */
#include "base/text/text.h"
#include "play/effects/reader.h"

#include <string.h>

void fi_read_boost(ability_reader *reader, const fi_node *node, unsigned kinds, fi_step *step)
{
    fi_document *document = reader->document;
    const unsigned of_seats = FI_IMMUNE | FI_BEYOND_REPAIR | FI_NO_GAIN,
                   keywords = FI_SLOW | FI_OVERGROWN | FI_BLOSSOMING;
    const fi_node *power = fi_node_get(node, "power"), *figure = fi_node_get(node, "figure");
    step->power = power ? 1U << fi_read_choice(document, power, FI_POWER_WORDS, 0) : 0;
    step->figure = (fi_quantity)fi_read_choice(document, figure, FI_FIGURE_WORDS, 0);
    step->lasts =
        (fi_term_of_boost)fi_read_choice(document, fi_node_get(node, "lasts"), FI_LASTS_WORDS, 0);
    const char *fault = NULL;
    if (!power == !figure)
        fault = "a boost needs a \"figure\" or a \"power\"";
    else if (kinds & FI_ANY_SEAT &&
             (step->sets || step->amount < 0 ||
              (power ? step->power & ~of_seats : step->figure != FI_ITS_PLATING)))
        fault = "a base or a player cannot have that";
    else if (power ? step->sets ||
                         (step->amount != 1 && (step->amount != -1 || step->power & ~keywords)) ||
                         (kinds & FI_DEPLOYABLE && step->power == FI_NO_GAIN)
                   : (step->sets || step->amount < 0) &&
                         (step->figure == FI_ITS_FULL_DURABILITY || step->figure >= FI_ITS_WEAKEN))
        fault = "that cannot be set or taken away";
    else if (!power && step->figure == FI_ITS_WEAPONS && kinds == FI_STRUCTURE)
        fault = "a structure has no weapons";
    else if (reader->is_aura && step->lasts)
        fault = "nothing says when this begins";
    if (fault)
        fi_document_fail(document, node->line, "%s", fault);
}

static void add_keyword(ability_reader *reader, const fi_node *node, fi_duel_card *token)
{
    fi_document *document = reader->document;
    if (!fi_read_map(document, node, "do figure power amount"))
        return;
    fi_step boost = {
        .amount = fi_read_number(document, fi_node_get(node, "amount"), 1, FI_MOST_AMOUNT, 1)};
    fi_read_boost(reader, node, token->kind, &boost);
    if (!boost.power && (boost.figure <= FI_ITS_FULL_DURABILITY || token->figures[boost.figure]))
        fi_document_fail(document, node->line, "a token has each keyword once");
    fi_card_add_figure(token, boost.figure, boost.power ? 0 : boost.amount);
    token->powers |= boost.power | (boost.figure >= FI_ITS_WEAKEN ? FI_HAS_UPKEEP : 0);
}

/* The modes of an ability each read the same words, and a position must find one token by them. */
static int keep_token(ability_reader *reader, const fi_duel_card *token, int line)
{
    fi_tokens *tokens = reader->making->tokens;
    size_t at = tokens->count;
    for (size_t i = tokens->count; i && tokens->items[i - 1].maker == token->maker; i--)
        at = strcmp(tokens->items[i - 1].facts->key, token->facts->key) != 0 ? at : i - 1;
    if (at == tokens->count)
        FI_PUSH(reader->making->arena, tokens->items, tokens->count) = *token;
    const fi_duel_card *kept = &tokens->items[at];
    if (kept->kind != token->kind || kept->powers != token->powers ||
        kept->income.packed != token->income.packed ||
        memcmp(kept->figures, token->figures, sizeof token->figures) != 0)
        fi_document_fail(reader->document, line, "two tokens of one card need two names");
    return reader->making->cards->count + (int)at;
}

int fi_read_token(ability_reader *reader, const fi_node *node)
{
    fi_document *document = reader->document;
    const card_in_making *making = reader->making;
    const fi_node *weapons = fi_node_get(node, "weapons"), *keywords = fi_node_get(node, "has");
    fi_card *facts = fi_card_unlisted(
        making->arena, fi_slice_of(fi_read_text(document, fi_node_get(node, "name"), "Token")));
    fi_duel_card token = {.kind = 1U << fi_read_choice(document, fi_node_get(node, "type"),
                                                       "ship structure", !weapons),
                          .facts = facts,
                          .maker = making->card.facts ? making->card.facts : facts};
    facts->faction = token.maker->faction;
    token.weapons =
        (short)fi_read_number(document, weapons, 0, token.kind == FI_SHIP ? FI_MOST_AMOUNT : 0, 0);
    token.durability =
        (short)fi_read_number(document, fi_node_get(node, "durability"), 1, FI_MOST_AMOUNT, 0);
    token.income = fi_read_price(document, fi_node_get(node, "income"), making);
    if (!token.durability || (token.kind == FI_SHIP && !weapons))
        fi_document_fail(document, node->line,
                         "a token needs its durability, and a ship its weapons");
    for (size_t i = 0, count = fi_read_list(document, keywords); i < count; i++)
        add_keyword(reader, &keywords->items[i], &token);
    return document->failed ? 0 : keep_token(reader, &token, node->line);
}
