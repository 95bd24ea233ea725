/* Setting up the board of a position. */
#include "base/text/text.h"
#include "play/duel/engine.h"
#include "play/duel/lanes.h"

#include <string.h>

enum { MOST_RESOURCES = 9999 };

int fi_position_card(fi_position *position, const fi_node *node)
{
    fi_document *document = position->document;
    const fi_cardset *set = position->effects->cards.set;
    const char *name = fi_read_text(document, node, NULL);
    if (!name || document->failed) {
        fi_document_fail(document, node ? node->line : 0, "a card needs its name");
        return -1;
    }
    const fi_card *card = fi_cardset_find(set, document->arena, fi_slice_of(name));
    const char *near = card ? NULL : fi_cardset_suggest(set, document->arena, name);
    const char *fault = card ? position->effects->coverage[card->index].fault : NULL;
    if (fault && position->takes_any_card) {
        position->unplayable = position->unplayable ? position->unplayable : node;
        fault = NULL;
    }
    position->is_undecided = fault || (!card && !set->complete && !near);
    if (!card)
        fi_document_fail(document, node->line, "the %s set has no card \"%s\"%s", set->name, name,
                         near ? fi_arena_print(document->arena, "; did you mean \"%s\"?", near)
                              : "");
    else if (fault)
        fi_document_fail(document, node->line, "\"%s\" cannot be played: it has %s", name, fault);
    else if (position->effects->coverage[card->index].gaps.count &&
             !fi_names_has(&position->unplayed, card->name[FI_ENGLISH]))
        fi_names_add(&position->unplayed, document->arena, card->name[FI_ENGLISH]);
    return card && !fault ? card->index : -1;
}

static const fi_game_rules *rules_of(const fi_position *position)
{
    return fi_engine_of(position->game)->rules(position->game);
}

int fi_position_seat(const fi_position *position, const fi_node *node, int fallback)
{
    return fi_read_number(position->document, node, 1, rules_of(position)->seat_count,
                          fallback + 1) -
           1;
}

int fi_position_slot(const fi_position *position, const fi_node *map)
{
    const fi_node *ship = fi_node_get(map, "ship"), *structure = fi_node_get(map, "structure");
    if (ship && structure)
        fi_document_fail(position->document, map->line, "give a ship or a structure, not both");
    const int lane = fi_read_number(position->document, ship ? ship : structure, 1,
                                    rules_of(position)->lanes, 1) -
                     1;
    return ship ? lane : structure ? FI_BACK_ROW + lane : FI_SLOT_BASE;
}

int fi_position_place(const fi_position *position, const fi_node *node)
{
    if (!node || node->kind == FI_NODE_NULL ||
        !fi_read_map(position->document, node, "seat ship structure"))
        return FI_NOWHERE;
    if (!fi_node_get(node, "seat"))
        fi_document_fail(position->document, node->line, "a target needs its seat");
    return fi_place(fi_position_seat(position, fi_node_get(node, "seat"), 0),
                    fi_position_slot(position, node));
}

static void read_pile(fi_position *position, int seat, fi_pile pile, const fi_node *list)
{
    for (size_t i = 0, count = fi_read_list(position->document, list); i < count; i++) {
        const int card = fi_position_card(position, &list->items[i]);
        if (card < 0)
            return;
        if (pile == FI_SCRAP && !position->effects->cards.items[card].income.total)
            fi_document_fail(position->document, list->items[i].line,
                             "\"%s\" has no income, so it is never in a scrap pile",
                             list->items[i].text);
        fi_game_add_card(position->game, seat, pile, card);
    }
}

static void read_resources(const fi_position *position, fi_seat *seat, const fi_node *node)
{
    const char *letters = position->effects->cards.letters;
    const char *text = fi_read_text(position->document, node, "");
    if (text[strspn(text, letters)] || strlen(text) > MOST_RESOURCES)
        fi_document_fail(position->document, node->line,
                         "resources are up to %d of the letters %s, one a unit", MOST_RESOURCES,
                         letters);
    for (; *text && !position->document->failed; text++)
        seat->held[strchr(letters, *text) - letters]++;
}

/* Finds the step that set the card aside. */
static bool find_pause(const fi_duel_card *card, fi_verb verb, fi_task *task)
{
    for (task->ability = 0; task->ability < card->ability_count; task->ability++)
        for (task->step = 1; task->step <= card->abilities[task->ability].step_count; task->step++)
            if (card->abilities[task->ability].steps[task->step - 1].verb == verb)
                return true;
    return false;
}

static void read_waiting(fi_position *position, int seat, const fi_node *node)
{
    fi_document *document = position->document;
    fi_board *board = fi_game_arrange(position->game);
    if (!fi_read_map(document, node, "name until targets from made"))
        return;
    const int card = fi_position_card(position, fi_node_get(node, "name"));
    if (card < 0)
        return;
    const fi_node *targets = fi_node_get(node, "targets");
    fi_task task = {FI_TASK_ABILITY,
                    FI_TO_RESOLVE,
                    FI_ON_ACTION,
                    seat,
                    seat,
                    card,
                    .source = {fi_place(seat, FI_SLOT_HAND), 0},
                    .answers = -1,
                    .taken = -1};
    const fi_node *until = fi_node_get(node, "until"), *from = fi_node_get(node, "from");
    task.progress = until && until->text && !strcmp(until->text, "end")
                        ? FI_WAITS_FOR_END
                        : fi_position_seat(position, until, FI_LASTS);
    task.source = from ? fi_board_mark(board, fi_position_place(position, from)) : task.source;
    task.made = fi_board_mark(board, fi_position_place(position, fi_node_get(node, "made")));
    task.holds_card = !(fi_board_card(board, card)->kind & FI_DEPLOYABLE);
    for (size_t i = 0, count = fi_read_list(document, targets); i < FI_MOST_TARGETS; i++)
        task.targets[i] = fi_board_mark(
            board, i < count ? fi_position_place(position, &targets->items[i]) : FI_NOWHERE);
    if (!find_pause(fi_board_card(board, card), task.progress == FI_LASTS ? FI_DO_LAST : FI_DO_WAIT,
                    &task))
        fi_document_fail(document, node->line, "this card does not %s",
                         task.progress == FI_LASTS ? "last for a turn" : "wait for a seat's turn");
    else if (board->waiting_count == FI_MOST_WAITING)
        fi_document_fail(document, node->line, "over the limit of %d cards that wait",
                         FI_MOST_WAITING);
    else
        board->waiting[board->waiting_count++] = task;
}

static void read_base(const fi_position *position, int seat, const fi_node *seats)
{
    fi_board *board = fi_game_arrange(position->game);
    const fi_node *node = fi_node_get(&seats->items[seat], "base");
    int *base = &board->seats[board->seats[seat].side].base;
    const int given =
        fi_read_number(position->document, node, -FI_MOST_AMOUNT, board->rules.full_base, *base);
    for (int ally = 0; node && ally < seat; ally++)
        if (fi_board_allies(board, ally, seat) && fi_node_get(&seats->items[ally], "base") &&
            given != *base)
            fi_document_fail(position->document, node->line,
                             "seat %d shares this base, and gives it %d", ally + 1, *base);
    *base = given;
}

static void read_seat(fi_position *position, int number, const fi_node *seats)
{
    static const char *const piles[] = {"scrap", "removed", "hand", "arsenal"};
    fi_document *document = position->document;
    const fi_node *node = &seats->items[number];
    fi_seat *seat = &fi_game_arrange(position->game)->seats[number];
    if (node->kind == FI_NODE_NULL ||
        !fi_read_map(
            document, node,
            "base resources hand arsenal scrap ships structures removed this_turn boosts waiting "
            "out turns_left no_income agrees"))
        return;
    read_base(position, number, seats);
    read_resources(position, seat, fi_node_get(node, "resources"));
    for (fi_pile pile = FI_SCRAP; pile <= FI_ARSENAL; pile++)
        read_pile(position, number, pile, fi_node_get(node, piles[pile]));
    fi_position_read_row(position, number, 0, fi_node_get(node, "ships"));
    fi_position_read_row(position, number, FI_BACK_ROW, fi_node_get(node, "structures"));
    const fi_node *this_turn = fi_node_get(node, "this_turn");
    for (size_t i = 0, count = fi_read_list(document, this_turn); i < count; i++)
        fi_position_read_this_turn(position, number, &this_turn->items[i]);
    const fi_node *boosts = fi_node_get(node, "boosts");
    for (size_t i = 0, count = fi_read_list(document, boosts); i < count; i++)
        fi_position_read_boost(position, number, &boosts->items[i]);
    seat->fate = (fi_fate)fi_read_choice(document, fi_node_get(node, "out"), FI_FATE_WORDS, 0);
    seat->turns_left =
        (unsigned char)fi_read_number(document, fi_node_get(node, "turns_left"), 0, 2, 0);
    seat->has_no_income = fi_read_flag(document, fi_node_get(node, "no_income"), false);
    seat->agrees_to_draw = fi_read_flag(document, fi_node_get(node, "agrees"), false);
}

static bool read_rules(fi_position *position, const fi_format *format, fi_game_rules *rules)
{
    fi_document *document = position->document;
    const fi_node *seats = fi_node_get(position->root, "seats"),
                  *own = fi_node_get(position->root, "rules");
    const int count = (int)fi_read_list(document, seats);
    fi_error cause;
    bool fit = fi_game_rules_of(rules, format, position->effects, count, &cause);
    if (own && fi_read_map(document, own, "teams lanes hand redraws base release")) {
        rules->is_of_1_1 = fi_read_choice(document, fi_node_get(own, "release"), "2.0 1.1", 0);
        rules->teams =
            fi_read_number(document, fi_node_get(own, "teams"), 0, FI_MAX_SEATS, rules->teams);
        rules->lanes =
            fi_read_number(document, fi_node_get(own, "lanes"), 1, FI_MOST_LANES, rules->lanes);
        rules->hand =
            fi_read_number(document, fi_node_get(own, "hand"), 0, FI_MOST_DUEL_CARDS, rules->hand);
        rules->redraws =
            fi_read_number(document, fi_node_get(own, "redraws"), 0, FI_UNLIMITED, rules->redraws);
        rules->full_base =
            fi_read_number(document, fi_node_get(own, "base"), 1, FI_MOST_AMOUNT, rules->full_base);
        fit = fi_game_rules_check(rules, &cause);
    }
    if (!fit)
        return fi_document_fail(document, seats ? seats->line : position->root->line, "%s",
                                cause.message);
    size_t all = 0;
    for (int seat = 0; seat < count; seat++) {
        size_t cards = 0;
        for (size_t key = 0; key < seats->items[seat].count; key++)
            cards += seats->items[seat].items[key].count;
        if (cards > FI_MOST_DUEL_CARDS + FI_SLOT_BASE)
            return fi_document_fail(document, seats->items[seat].line,
                                    "over the limit of %d cards a seat", FI_MOST_DUEL_CARDS);
        all += cards;
        rules->most_cards = (int)cards > rules->most_cards ? (int)cards : rules->most_cards;
    }
    /* A seat may own cards on any grid, and take the others' into its hand. */
    rules->most_cards =
        rules->cards->has_theft ? (int)all + 1 : rules->most_cards + FI_SLOT_BASE * count;
    rules->is_of_1_1 |= fi_position_is_of_1_1(position->root);
    return !document->failed;
}

static void read_turn(const fi_position *position)
{
    fi_document *document = position->document;
    const fi_node *root = position->root;
    fi_board *board = fi_game_arrange(position->game);
    const int round = fi_read_number(document, fi_node_get(root, "round"), 0, FI_MOST_ROUNDS, 1);
    board->round = round ? round : 1;
    board->first = fi_position_seat(position, fi_node_get(root, "first"), 0);
    board->active = fi_position_seat(position, fi_node_get(root, "active"), board->first);
    board->choice = (fi_turn_choice)fi_read_choice(document, fi_node_get(root, "chose"),
                                                   "nothing deploy draw", 0);
    board->is_fighting = fi_read_flag(document, fi_node_get(root, "combat"), false);
    board->seats[board->active].drawn = 1;
    board->phase = round ? FI_TURN_MAIN : FI_SETTING_UP;
    if (fi_read_choice(document, fi_node_get(root, "state"), "playing won drawn", 0) == 2)
        board->phase = FI_DRAWN;
}

bool fi_position_is_of_1_1(const fi_node *root)
{
    return fi_node_get(root, "version") && fi_node_get(root, "set");
}

bool fi_lanes_read_position(fi_position *position, const fi_format *format)
{
    fi_document *document = position->document;
    const fi_node *root = position->root;
    fi_game_rules rules;
    if (!read_rules(position, format, &rules))
        return false;
    position->game = fi_game_new(document->arena, &rules);
    const fi_node *seats = fi_node_get(root, "seats");
    for (int seat = 0; seat < rules.seat_count && !document->failed; seat++)
        read_seat(position, seat, seats);
    /* After all the grids, where their targets stand. */
    for (int seat = 0; seat < rules.seat_count && !document->failed; seat++) {
        const fi_node *waiting = fi_node_get(&seats->items[seat], "waiting");
        for (size_t i = 0, count = fi_read_list(document, waiting); i < count; i++)
            read_waiting(position, seat, &waiting->items[i]);
    }
    read_turn(position);
    if (!document->failed)
        fi_game_arranged(position->game);
    return !document->failed;
}
