/* A position's moves: matching each to the question that it answers. */
#include "play/invaders/game.h"

/* A move, or one of its targets, as it is written. What is not given is -1. */
typedef struct {
    int line, seat, kind, card, zone, from, slot, ability;
    const fi_node *discards, *targets;
    size_t target_count;
} request;

typedef struct {
    fi_position *position;
    invaders_game *game;
    fi_move_log *log;
    fi_move *moves;
    move_bar *bars;
    int room;
} runner;

#define REFUSAL(run, rule, ...)                                                                    \
    (fi_refusal)                                                                                   \
    {                                                                                              \
        0, 0, rule, fi_arena_print((run)->position->document->arena, __VA_ARGS__)                  \
    }

static void read_place(fi_position *position, const fi_node *node, request *wish)
{
    wish->zone = fi_invaders_read_zone(position, fi_node_get(node, "zone"));
    wish->from = fi_invaders_read_zone(position, fi_node_get(node, "from"));
    wish->slot =
        fi_read_number(position->document, fi_node_get(node, "slot"), 1, MOST_SLOTS, 0) - 1;
}

/* A text is a zone, or else a card. */
static request read_target(const runner *run, const fi_node *node, int seat)
{
    fi_position *position = run->position;
    request wish = {node->line, seat, MOVE_CHOOSE, -1, -1, -1, -1, .ability = -1};
    const fi_node *card = node;
    if (node->kind == FI_NODE_MAP &&
        fi_read_map(position->document, node, "card zone from slot seat")) {
        card = fi_node_get(node, "card");
        read_place(position, node, &wish);
    } else if ((wish.zone = fi_terms_find(&run->game->all->zones, position->document->arena,
                                          fi_slice_of(node->text))) >= 0) {
        card = NULL;
    }
    wish.card = card ? fi_position_card(position, card) : -1;
    return wish;
}

/* For a card whose costs are not known, a move that gives both says what they are; and without a
 * zone, that it is a one-shot. */
static void read_drain(const runner *run, const request *wish, const fi_node *node)
{
    fi_document *document = run->position->document;
    const int drain = fi_read_number(document, node, 0, MOST_NUMBER, 0);
    if (!node || wish->kind != MOVE_PLAY || document->failed)
        return;
    invaders_card *card = &run->game->all->cards[wish->card];
    if (wish->discards && card->unknown >> DISCARD_COST & 1)
        card->figures[DISCARD_COST] = (int)wish->discards->count;
    if (card->unknown >> DRAIN_COST & 1)
        card->figures[DRAIN_COST] = drain;
    if (card->figures[DRAIN_COST] != drain)
        fi_document_fail(document, node->line, "its drain cost is %d", card->figures[DRAIN_COST]);
    card->is_one_shot |= wish->zone < 0 && card->unknown >> POWER & 1;
    card->unknown &= ~((wish->discards ? 1U << DISCARD_COST : 0) | 1U << DRAIN_COST |
                       (card->is_one_shot ? 1U << POWER : 0));
}

static request read_request(const runner *run, const fi_node *node)
{
    fi_position *position = run->position;
    fi_document *document = position->document;
    request wish = {.line = node->line};
    if (!fi_read_map(
            document, node,
            "seat do card zone from slot ability strategy discard drain target targets seal"))
        return wish;
    const fi_node *card = fi_node_get(node, "card"), *strategy = fi_node_get(node, "strategy"),
                  *one = fi_node_get(node, "target"), *several = fi_node_get(node, "targets");
    wish.seat = fi_position_seat(position, fi_node_get(node, "seat"), -1);
    wish.kind = fi_read_choice(document, fi_node_get(node, "do"), MOVE_WORDS, -1);
    wish.card = wish.kind == MOVE_STRATEGY ? fi_invaders_read_strategy(position, strategy)
                : card                     ? fi_position_card(position, card)
                                           : -1;
    wish.ability = fi_read_number(document, fi_node_get(node, "ability"), 1, MOST_ABILITIES, 0) - 1;
    read_place(position, node, &wish);
    wish.discards = fi_node_get(node, "discard");
    for (size_t i = 0, count = fi_read_list(document, wish.discards); i < count; i++)
        fi_position_card(position, &wish.discards->items[i]);
    wish.target_count = several ? fi_read_list(document, several) : one != NULL;
    wish.targets = several ? several->items : one;
    for (size_t i = 0; i < wish.target_count; i++)
        read_target(run, &wish.targets[i], wish.seat);
    const bool needs_card =
        (wish.kind >= MOVE_PLAY && wish.kind <= MOVE_STRATEGY) || wish.kind == MOVE_DISCARD;
    const char *lacking = wish.seat < 0                   ? "seat"
                          : wish.kind < 0                 ? "do"
                          : !needs_card || wish.card >= 0 ? NULL
                          : wish.kind == MOVE_STRATEGY    ? "strategy"
                                                          : "card";
    if (lacking)
        fi_document_fail(document, node->line, "this move needs \"%s\"", lacking);
    if ((one && several) || (card && wish.kind == MOVE_STRATEGY))
        fi_document_fail(document, node->line,
                         "give what it aims at under \"target\" or \"targets\" alone");
    read_drain(run, &wish, fi_node_get(node, "drain"));
    return wish;
}

/* `zone` is where a card goes, and for one that goes nowhere, where it is. */
static bool fits(const request *wish, const fi_move *move)
{
    const int to = move->targets[0], place = move->targets[1],
              from = place == FI_NOWHERE ? NO_ZONE : zone_of(place),
              zone = to == NO_ZONE ? from : to;
    return wish->kind == move->kind &&
           (wish->card == move->card || (wish->card < 0 && wish->kind != MOVE_PLOT)) &&
           (wish->zone < 0 || zone == NO_ZONE || wish->zone == zone) &&
           (wish->from < 0 || wish->from == from) &&
           (wish->slot < 0 || (from != NO_ZONE && wish->slot == place % MOST_SLOTS)) &&
           (wish->ability < 0 || wish->ability == move->ability);
}

/* Copies in one zone are taken for the same. */
static bool differ(const fi_move *one, const fi_move *other)
{
    return one->card != other->card || one->targets[0] != other->targets[0] ||
           one->ability != other->ability ||
           one->targets[1] / MOST_SLOTS != other->targets[1] / MOST_SLOTS;
}

typedef struct {
    const fi_move *move; /* a legal one if any fits, else a barred one, or NULL */
    move_bar bar;
    int count; /* of the legal ones */
    bool is_vague;
} match;

static match find_move(const runner *run, const request *wish)
{
    match found = {0};
    const int count = wish->seat == run->game->decider
                          ? fi_invaders_moves(run->game, run->moves, run->bars, run->room)
                          : 0;
    for (int i = 0; i < count; i++) {
        if (!fits(wish, &run->moves[i]))
            continue;
        if (!found.move || (found.bar && (!run->bars[i] || wish->zone >= 0)))
            found = (match){&run->moves[i], .bar = run->bars[i]};
        found.count += !run->bars[i];
        found.is_vague |= !run->bars[i] && differ(found.move, &run->moves[i]);
    }
    return found;
}

static void make(const runner *run, const fi_move *move)
{
    fi_move_log_play(run->log, run->position->game,
                     (fi_play_entry){run->game->decider, move->kind, .move = *move});
}

/* A seat that is not heard from passes, or takes the first choice. */
static bool answer_unasked(const runner *run)
{
    if (run->game->question <= ASK_TURN)
        return false;
    fi_invaders_moves(run->game, run->moves, NULL, 1);
    make(run, run->moves);
    return true;
}

static fi_refusal explain_bar(const runner *run, const request *wish, move_bar bar)
{
    static const struct {
        const char *rule, *words;
    } bars[] = {
        [LACKS_DISCARDS] = {"costs", N_("the hand has too few other cards to pay for it")},
        [LACKS_DECK] = {"costs", N_("the deck has too few cards to pay its drain cost")},
        [LACKS_ROOM] = {"zones", N_("that zone is full")},
        [LACKS_TOKENS] = {"playing-cards", N_("there are too few tokens for that")},
        [LACKS_TARGET] = {"playing-cards", N_("it has nothing to act on")},
        [IS_SPENT] = {"playing-cards", N_("the card has done that in this turn")},
        [IS_ENABLED] = {"strategies", N_("a strategy works once in a game")},
        [HAS_PLOTTED] = {"plot-track", N_("the plot action is taken once a turn")},
        [HAS_ROOM] = {"zones", N_("a card is sacrificed only from a full zone")},
        [IS_IMMOBILE] = {"zones", N_("nothing lets that card move")},
        [IS_TOO_LATE] = {"attack", N_("the main phase is over")},
    };
    if (bar == LACKS_FIGURE)
        fi_invaders_need(run->game, wish->card, POWER);
    return REFUSAL(run, bars[bar].rule, "%s", bars[bar].words ? _(bars[bar].words) : "");
}

static bool holds(const invaders_game *game, int seat, int card)
{
    for (int i = 0; i < game->seats[seat].counts[HAND]; i++)
        if (pile_of(game, seat, HAND)[i] == card)
            return true;
    return false;
}

static fi_refusal explain_absence(const runner *run, const request *wish)
{
    const invaders_game *game = run->game;
    const bool is_invader = wish->seat == game->invader;
    if (game->phase == OVER)
        return REFUSAL(run, "winning", "%s", _("the game is over"));
    if (wish->kind == MOVE_PLOT && !is_invader)
        return REFUSAL(run, "plot-track", "%s", _("only the Invader has the plot action"));
    if (wish->kind == MOVE_SACRIFICE && is_invader)
        return REFUSAL(run, "zones", "%s", _("the Invader cannot give up a card in a zone"));
    if (wish->kind <= MOVE_PLAY && wish->card >= 0 && !holds(game, wish->seat, wish->card))
        return REFUSAL(run, "playing-cards", _("%s is not in the hand"),
                       CARD_NAME(game, wish->card));
    if (wish->seat != game->active)
        return REFUSAL(run, "turn", _("it is the turn of seat %d, and this move answers nothing"),
                       game->active + 1);
    if (wish->kind == MOVE_PLOT)
        return REFUSAL(run, "plot-track", "%s", _("that card costs no discard"));
    if (wish->kind == MOVE_PLAY || wish->kind == MOVE_STRATEGY)
        return REFUSAL(run, "turn", _("this is not the time or the seat for %s"),
                       CARD_NAME(game, wish->card));
    if (wish->kind >= MOVE_MOVE && wish->kind <= MOVE_USE)
        return REFUSAL(run, "playing-cards", _("the seat has no %s there that can do that now"),
                       CARD_NAME(game, wish->card));
    return REFUSAL(run, "turn", "%s", _("nothing asks for that now"));
}

/* Without its `discard`, a move is paid for only if there is no choice. */
static fi_refusal pay(const runner *run, const request *wish)
{
    const invaders_game *game = run->game;
    const int price = game->question == ASK_DISCARD ? top_task(game)->amount : 0;
    if (wish->discards && (int)wish->discards->count != price)
        return REFUSAL(run, "costs",
                       P_("it costs %d discard, not %zu", "it costs %d discards, not %zu", price),
                       price, wish->discards->count);
    for (int i = 0; i < price; i++) {
        request one = {wish->line, wish->seat, MOVE_DISCARD, -1, -1, -1, -1, .ability = -1};
        one.card = wish->discards ? fi_position_card(run->position, &wish->discards->items[i]) : -1;
        const match found = find_move(run, &one);
        if (!found.move)
            return REFUSAL(run, "costs", _("%s is not in the hand"), CARD_NAME(game, one.card));
        if (found.is_vague && game->seats[wish->seat].counts[HAND] > price - i)
            return REFUSAL(run, "costs", "%s", _("it must say under \"discard\" what pays for it"));
        make(run, found.move);
    }
    return (fi_refusal){0};
}

/* Targets that are left out must leave no choice. A one-shot's `zone` is that of its targets. */
static fi_refusal aim(const runner *run, const request *wish, bool has_own_zone)
{
    const invaders_game *game = run->game;
    const int depth = game->depth;
    for (size_t i = 0;; i++) {
        const bool is_asked = game->question == ASK_TARGET && game->depth == depth &&
                              top_task(game)->card == wish->card;
        if (!is_asked && i >= wish->target_count)
            return (fi_refusal){0};
        request one = i < wish->target_count
                          ? read_target(run, &wish->targets[i], wish->seat)
                          : (request){0, wish->seat, MOVE_CHOOSE, -1, -1, -1, -1, .ability = -1};
        one.zone = one.zone < 0 && !has_own_zone ? wish->zone : one.zone;
        const match found = is_asked ? find_move(run, &one) : (match){0};
        if (!found.move && one.card >= 0 && card_at(game, one.card)->impervious)
            return REFUSAL(run, "impervious", _("%s is impervious, or out of its reach"),
                           CARD_NAME(game, one.card));
        if (!found.move)
            return REFUSAL(run, "playing-cards", _("its target %zu is not one that it can have"),
                           i + 1);
        int wanted = fi_aims_of(&ability_of(game, top_task(game))->steps[top_task(game)->step]);
        for (int j = 0; j < top_task(game)->aim_count; j++)
            wanted -= top_task(game)->aims[j].step == top_task(game)->step;
        if (found.is_vague && (i < wish->target_count || found.count > wanted))
            return REFUSAL(run, "playing-cards", "%s",
                           _("it could have several targets, so it must say which"));
        make(run, found.move);
    }
}

/* `is_whole` unless the moves that follow give its discards and targets. */
static fi_refusal make_move(const runner *run, const request *wish, bool is_whole)
{
    invaders_game *game = run->game;
    if (wish->kind == MOVE_PLAY && game->phase != OVER && holds(game, wish->seat, wish->card)) {
        fi_invaders_need(game, wish->card, DISCARD_COST);
        fi_invaders_need(game, wish->card, DRAIN_COST);
    }
    if (wish->kind == FI_MOVE_SURRENDER && game->phase != OVER) {
        fi_move_log_play(run->log, run->position->game,
                         (fi_play_entry){wish->seat, .kind = wish->kind});
        return (fi_refusal){0};
    }
    match found;
    while (!(found = find_move(run, wish)).move)
        if (!answer_unasked(run))
            return explain_absence(run, wish);
    if (found.bar)
        return explain_bar(run, wish, found.bar);
    if (found.is_vague && wish->kind == MOVE_PLAY)
        fi_invaders_need(game, wish->card, POWER);
    if (found.is_vague)
        return REFUSAL(run, "zones", "%s", _("it must say which zone or ability it means"));
    const bool has_own_zone =
        found.move->targets[0] != NO_ZONE || found.move->targets[1] != FI_NOWHERE;
    make(run, found.move);
    if (wish->kind > MOVE_STRATEGY || (!is_whole && !wish->discards && !wish->target_count))
        return (fi_refusal){0};
    const fi_refusal refusal = pay(run, wish);
    return refusal.message || (!is_whole && !wish->target_count) ? refusal
                                                                 : aim(run, wish, has_own_zone);
}

/* A move that is refused leaves the game, and its story, as they were. */
static fi_refusal try_move(const runner *run, fi_game *before, const request *wish, bool is_whole)
{
    fi_narrator *narrator = run->game->narrator;
    const fi_narrator told = narrator ? *narrator : (fi_narrator){0};
    fi_invaders_engine.copy(before, run->position->game);
    const fi_refusal refusal = make_move(run, wish, is_whole);
    if (!refusal.message || run->game->unknown_card >= 0)
        return refusal;
    fi_invaders_engine.copy(run->position->game, before);
    if (narrator) {
        narrator->text.length = told.text.length;
        narrator->parts = told.parts;
    }
    return refusal;
}

static bool check_facts(const runner *run, int line)
{
    const invaders_game *game = run->game;
    fi_document *document = run->position->document;
    run->position->is_undecided = game->unknown_card >= 0;
    return game->unknown_card < 0 ||
           fi_document_fail(document, line,
                            _("this rests on \"%s\", which has %s; see fi-invaders(7)"),
                            CARD_NAME(game, game->unknown_card),
                            fi_invaders_say_unknown(document->arena, 1U << game->unknown_figure));
}

bool fi_invaders_play_position(fi_position *position, bool settles, fi_move_log *log,
                               fi_refusal *refusal)
{
    fi_document *document = position->document;
    invaders_game *game = fi_as_invaders(position->game);
    const fi_node *moves = fi_node_get(position->root, "moves");
    const size_t count = fi_read_list(document, moves);
    const int room = fi_invaders_engine.move_room(&game->rules);
    const runner run = {position,
                        game,
                        log,
                        FI_NEW(document->arena, fi_move, (size_t)room),
                        FI_NEW(document->arena, move_bar, (size_t)room),
                        room};
    request *wishes = FI_NEW(document->arena, request, count + 1);
    fi_game *before = fi_invaders_engine.create(document->arena, &game->rules);
    for (size_t i = 0; i < count && !document->failed; i++)
        wishes[i] = read_request(&run, &moves->items[i]);
    if (document->failed)
        return false;
    fi_invaders_advance(game);
    for (size_t i = 0; i < count && !refusal->move; i++) {
        const int next = wishes[i + 1].kind;
        *refusal = try_move(&run, before, &wishes[i],
                            settles && next != MOVE_DISCARD && next != MOVE_CHOOSE);
        refusal->move = refusal->message ? i + 1 : 0;
        refusal->line = wishes[i].line;
        if (!check_facts(&run, wishes[i].line))
            return false;
    }
    while (settles && answer_unasked(&run))
        continue;
    for (int i = 0; i < game->all->strategy_count; i++)
        if (game->enabled >> i & 1 && position->effects->coverage[game->all->count + i].gaps.count)
            fi_names_add(&position->unplayed, document->arena,
                         *card_at(game, game->all->count + i)->name);
    return check_facts(&run, refusal->line);
}
