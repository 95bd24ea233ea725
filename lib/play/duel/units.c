/* The cards on a position's grids, with their boosts. */
#include "base/text/text.h"
#include "play/duel/position.h"

#include <string.h>

/* `maker` is the name of the card that makes it, or NULL for any. -1 if there is no such token. */
static int find_token(const fi_position *position, const char *name, const char *maker)
{
    const fi_duel_cards *cards = &position->effects->cards;
    fi_arena *arena = position->document->arena;
    for (int card = cards->count; card < cards->count + cards->token_count; card++)
        if (!strcmp(cards->items[card].facts->key, fi_text_key(arena, fi_slice_of(name))) &&
            (!maker ||
             !strcmp(cards->items[card].maker->key, fi_text_key(arena, fi_slice_of(maker)))))
            return card;
    return -1;
}

int fi_position_any_card(fi_position *position, const fi_node *name, const fi_node *maker)
{
    fi_document *document = position->document;
    const bool is_listed = !name->text || fi_cardset_find(position->effects->cards.set,
                                                          document->arena, fi_slice_of(name->text));
    const int token = maker || !is_listed
                          ? find_token(position, name->text, fi_read_text(document, maker, NULL))
                          : -1;
    if (maker && token < 0)
        fi_document_fail(document, maker->line, "\"%s\" makes no token of that name", maker->text);
    return maker || token >= 0 ? token : fi_position_card(position, name);
}

static void read_uses(const fi_position *position, fi_unit *unit, const fi_node *list,
                      bool is_for_game)
{
    for (size_t i = 0, count = fi_read_list(position->document, list); i < count; i++) {
        const int ability =
            fi_read_number(position->document, &list->items[i], 1, FI_MOST_ABILITIES, 1) - 1;
        if (is_for_game)
            unit->uses |= (uint64_t)1 << (FI_USED_UP + ability);
        else if ((unit->uses >> ability * FI_USE_BITS & FI_MOST_USES) < FI_MOST_USES)
            unit->uses += (uint64_t)1 << ability * FI_USE_BITS;
    }
}

void fi_position_read_row(fi_position *position, int seat, int row, const fi_node *list)
{
    fi_document *document = position->document;
    const size_t count = fi_read_list(document, list);
    const int lanes = fi_game_board(position->game)->rules.lanes;
    if (count > (size_t)lanes)
        fi_document_fail(document, list->line, "a row has %d slots, not %zu", lanes, count);
    for (size_t lane = 0; lane < count && !document->failed; lane++) {
        const fi_node *node = &list->items[lane];
        if (node->kind == FI_NODE_NULL ||
            (node->kind == FI_NODE_MAP &&
             !fi_read_map(document, node, "name durability token owner used_up")))
            continue;
        const fi_node *name = fi_node_get(node, "name") ? fi_node_get(node, "name") : node;
        const int card = fi_position_any_card(position, name, fi_node_get(node, "token"));
        if (card < 0)
            return;
        if (position->effects->cards.items[card].kind != (row ? FI_STRUCTURE : FI_SHIP))
            fi_document_fail(document, node->line, "\"%s\" is not a %s", name->text,
                             row ? "structure" : "ship");
        fi_unit *unit =
            fi_game_add_unit(position->game, fi_place(seat, row + (int)lane), card, false);
        unit->durability =
            fi_read_number(document, fi_node_get(node, "durability"), 1, FI_MOST_AMOUNT, 0);
        unit->owner = (short)fi_position_seat(position, fi_node_get(node, "owner"), seat);
        read_uses(position, unit, fi_node_get(node, "used_up"), true);
    }
}

/* NULL for the base, or after a fault. */
static fi_unit *unit_named(const fi_position *position, int seat, const fi_node *node,
                           bool may_be_base)
{
    fi_seat *own = &fi_game_arrange(position->game)->seats[seat];
    const int slot = fi_position_slot(position, node);
    if (!(own->occupied >> slot & 1) && !(may_be_base && slot == FI_SLOT_BASE))
        fi_document_fail(position->document, node->line, "no card stands in that slot");
    return own->occupied >> slot & 1 ? &own->units[slot] : NULL;
}

static void add_boost(const fi_position *position, int line, fi_boost boost)
{
    if (!fi_board_add_boost(fi_game_arrange(position->game), boost))
        fi_document_fail(position->document, line, "over the limit of %d boosts", FI_MOST_BOOSTS);
}

void fi_position_read_this_turn(const fi_position *position, int seat, const fi_node *node)
{
    fi_document *document = position->document;
    fi_unit *unit =
        fi_read_map(document, node, "ship structure arrived attacked weapons used granted")
            ? unit_named(position, seat, node, false)
            : NULL;
    if (!unit)
        return;
    const fi_node *granted = fi_node_get(node, "granted");
    const int weapons =
        fi_read_number(document, fi_node_get(node, "weapons"), -FI_MOST_AMOUNT, FI_MOST_AMOUNT, 0);
    unit->arrived = fi_read_flag(document, fi_node_get(node, "arrived"), false);
    unit->attacked = fi_read_flag(document, fi_node_get(node, "attacked"), false);
    read_uses(position, unit, fi_node_get(node, "used"), false);
    if (weapons)
        add_boost(position, node->line,
                  (fi_boost){unit->serial, weapons, .lasts = FI_FOR_THIS_TURN});
    for (size_t i = 0, count = fi_read_list(document, granted); i < count; i++)
        add_boost(position, node->line,
                  (fi_boost){unit->serial, 1,
                             1U << fi_read_choice(document, &granted->items[i], FI_POWER_WORDS, 0),
                             .lasts = FI_FOR_THIS_TURN});
}

void fi_position_read_boost(const fi_position *position, int seat, const fi_node *node)
{
    fi_document *document = position->document;
    if (!fi_read_map(document, node, "ship structure figure power amount lasts seat"))
        return;
    const fi_unit *unit = unit_named(position, seat, node, true);
    const fi_node *power = fi_node_get(node, "power");
    const int lasts = fi_read_choice(document, fi_node_get(node, "lasts"), FI_LASTS_WORDS, 0);
    add_boost(position, node->line,
              (fi_boost){unit ? unit->serial : -1 - seat,
                         fi_read_number(document, fi_node_get(node, "amount"), -FI_MOST_AMOUNT,
                                        FI_MOST_AMOUNT, 1),
                         power ? 1U << fi_read_choice(document, power, FI_POWER_WORDS, 0) : 0,
                         (short)(lasts < FI_UNTIL_YOUR_TURN
                                     ? 0
                                     : fi_position_seat(position, fi_node_get(node, "seat"), seat)),
                         (unsigned char)fi_read_choice(document, fi_node_get(node, "figure"),
                                                       FI_FIGURE_WORDS, 0),
                         (unsigned char)lasts});
}
