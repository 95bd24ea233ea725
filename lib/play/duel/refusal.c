/* Which rule an illegal move breaks. The engine has refused it already; this only finds the words.
 */
#include "play/duel/position.h"
#include "play/duel/words.h"

typedef struct {
    const fi_naming *naming;
    const fi_game *game;
    const fi_board *board;
    const fi_request *request;
    const char *name, *who; /* of its card, and of its seat */
} inquiry;

#define BREAKS(id, ...)                                                                            \
    ((fi_refusal){.rule = (id), .message = fi_arena_print(asked->naming->arena, __VA_ARGS__)})

static const char *seat_name(const fi_naming *naming, int seat)
{
    return naming->names ? naming->names[seat]
                         : fi_arena_print(naming->arena, _("seat %d"), seat + 1);
}

static bool holds(const inquiry *asked, fi_pile pile)
{
    const int seat = asked->request->seat, *cards = fi_game_pile(asked->game, seat, pile);
    for (int i = 0; i < asked->board->seats[seat].counts[pile]; i++)
        if (cards[i] == asked->request->card)
            return true;
    return false;
}

static fi_refusal cannot_pay(const inquiry *asked, const fi_price *price)
{
    const fi_duel_cards *cards = asked->board->rules.cards;
    const fi_seat *seat = &asked->board->seats[asked->request->seat];
    const char *held =
        fi_say_units(asked->naming, fi_say_resources(asked->naming->arena, cards, seat->held));
    const bool has_useless_credits =
        cards->wild >= 0 && seat->held[cards->wild] && !price->takes_credits;
    return BREAKS(has_useless_credits ? "factions" : "resources",
                  _("%s takes %s, but %s has %s%s%s"), asked->name,
                  fi_say_units(asked->naming, fi_say_price(asked->naming->arena, cards, price)),
                  asked->who, *held ? held : _("nothing"),
                  seat->counts[FI_SCRAP] ? _(", and too little to recycle") : "",
                  has_useless_credits ? _("; credits pay only for Neutral cards") : "");
}

static int slot_of_card(const inquiry *asked)
{
    const fi_seat *seat = &asked->board->seats[asked->request->seat];
    for (unsigned slots = seat->occupied; slots;) {
        const int slot = fi_take_slot(&slots);
        if (seat->units[slot].card == asked->request->card &&
            (asked->request->from < 0 || asked->request->from == slot))
            return slot;
    }
    return -1;
}

static fi_refusal cannot_deploy(const inquiry *asked)
{
    const fi_board *board = asked->board;
    const fi_duel_card *card = fi_board_card(board, asked->request->card);
    const fi_move move = fi_move_of(FI_MOVE_DEPLOY, asked->request->card, 0);
    const fi_price price = fi_move_price(board, asked->request->seat, &move);
    if (!holds(asked, FI_HAND) && asked->request->targets[0] != FI_NOWHERE &&
        slot_of_card(asked) >= 0)
        return BREAKS("grid", _("%s cannot have that target as it is deployed"), asked->name);
    if (!holds(asked, FI_HAND))
        return BREAKS("hand", _("%s is not in the hand of %s"), asked->name, asked->who);
    if (!(card->kind & FI_DEPLOYABLE))
        return BREAKS("card-types", _("%s is used, not deployed"), asked->name);
    if (board->is_fighting)
        return BREAKS("turn", _("nothing is deployed once combat has begun"));
    if (board->choice == FI_CHOSE_TO_DRAW)
        return BREAKS("turn",
                      _("a seat that has drawn a second card deploys nothing in that turn"));
    if (!fi_board_affords(board, asked->request->seat, &price))
        return cannot_pay(asked, &price);
    return BREAKS("deployed-abilities", _("the text of %s does not let it be deployed there now"),
                  asked->name);
}

static fi_refusal cannot_attack(const inquiry *asked)
{
    const fi_board *board = asked->board;
    const int lane = asked->request->lane, place = fi_place(board->active, lane);
    if (!fi_board_has_unit(board, place))
        return BREAKS("combat", _("%s has no ship in lane %d"),
                      seat_name(asked->naming, board->active), lane + 1);
    const char *name = fi_say_card(board, fi_board_unit(board, place)->card);
    if (!fi_board_allows_attacks(board))
        return BREAKS("first-round", _("in the first round only the last seat attacks"));
    if (fi_board_unit(board, place)->attacked)
        return BREAKS("combat", _("%s has had its attack for this turn"), name);
    if (!(fi_board_attackers(board) >> lane & 1))
        return BREAKS("combat", _("%s is Slow, and arrived in this turn"), name);
    return BREAKS("combat", _("%s attacks what is in front of it"), name);
}

static fi_refusal cannot_use(const inquiry *asked)
{
    const fi_board *board = asked->board;
    const fi_request *request = asked->request;
    const fi_duel_card *card = fi_board_card(board, request->card);
    fi_move move = fi_move_of(FI_MOVE_USE, request->card,
                              card->kind & FI_DEPLOYABLE ? slot_of_card(asked) : FI_SLOT_HAND);
    move.ability = -1;
    bool has_reaction = false;
    for (int i = card->ability_count - 1; i >= 0; i--) {
        has_reaction |= card->abilities[i].is_optional && card->abilities[i].triggers != FI_ON_USE;
        if (card->abilities[i].triggers == FI_ON_USE &&
            (request->option < 0 || request->option == card->abilities[i].mode) &&
            (request->ability < 0 || request->ability == i))
            move.ability = (short)i;
    }
    if (move.slot == FI_SLOT_HAND && !holds(asked, FI_HAND))
        return BREAKS("hand", _("%s is not in the hand of %s"), asked->name, asked->who);
    if (move.slot < 0 && (move.ability >= 0 || holds(asked, FI_HAND)))
        return BREAKS("deployed-abilities", _("%s is not on the grid of %s"), asked->name,
                      asked->who);
    if (move.slot == FI_SLOT_HAND && !fi_board_affords(board, request->seat, &card->cost))
        return cannot_pay(asked, &card->cost);
    if (move.ability < 0 && has_reaction)
        return BREAKS("reactions-and-chains",
                      _("%s is a reaction, and had no unanswered trigger that it could answer"),
                      asked->name);
    if (move.ability < 0)
        return BREAKS("actions", _("%s has no action that is played"), asked->name);
    const fi_price price = fi_move_price(board, request->seat, &move);
    fi_task task;
    fi_move_task(board, request->seat, &move, &task);
    const fi_view view = fi_game_view(asked->game, request->seat);
    if (!fi_limits_allow(&view, &task))
        return BREAKS(
            "deployed-abilities",
            _("the text of %s does not allow it at this time, or again, or its extra cost "
              "cannot be paid"),
            asked->name);
    if (!fi_board_affords(board, request->seat, &price))
        return cannot_pay(asked, &price);
    if (request->when == FI_WHEN_TURN_STARTS)
        return BREAKS("turn", _("no turn was starting at which %s could be used so"), asked->name);
    return BREAKS("actions",
                  request->targets[0] == FI_NOWHERE && request->lane < 0
                      ? _("%s has nothing to target")
                      : _("%s cannot have that target"),
                  asked->name);
}

fi_refusal fi_explain_refusal(const fi_naming *naming, const fi_game *game,
                              const fi_request *request)
{
    const fi_board *board = fi_game_board(game);
    const char *name = request->card < 0 ? "" : fi_say_card(board, request->card);
    const inquiry *asked =
        &(inquiry){naming, game, board, request, name, seat_name(naming, request->seat)};
    const int kind = request->kind;
    if (fi_board_is_over(board))
        return BREAKS("ending", _("the game is over"));
    if (board->seats[request->seat].fate)
        return BREAKS("ending", _("%s is out of the game"), asked->who);
    if (kind >= FI_MOVE_BY_HAND)
        return BREAKS("disputes", "%s",
                      _(fi_game_check_by_hand(game, request->seat, &request->by_hand)));
    if (board->question != FI_ASK_TURN && naming->names && kind != FI_MOVE_USE &&
        request->seat == board->active)
        return BREAKS("priority", _("the game is waiting for an answer first"));
    if (kind == FI_MOVE_USE && request->seat != board->decider && naming->names)
        return BREAKS("priority", _("the game is waiting for %s; it asks whoever can use a card"),
                      seat_name(naming, board->decider));
    if (kind == FI_MOVE_USE)
        return cannot_use(asked);
    if (kind == FI_MOVE_RECYCLE && holds(asked, FI_SCRAP))
        return BREAKS("scrap-and-recycling", _("%s had no chance to recycle at that time"),
                      asked->who);
    if (kind == FI_MOVE_RECYCLE)
        return BREAKS("scrap-and-recycling", _("%s is not in the scrap pile of %s"), name,
                      asked->who);
    if (kind == FI_MOVE_REDRAW)
        return BREAKS("set-up", _("a hand is redrawn only before the game, if it has no free card "
                                  "with income, and as often as the format allows"));
    if (kind == FI_MOVE_PASS || kind > FI_MOVE_ATTACK)
        return BREAKS("actions", _("nothing asked %s for that choice"), asked->who);
    if (request->seat != board->active)
        return BREAKS("turn", _("it is the turn of %s, not of %s"),
                      seat_name(asked->naming, board->active), asked->who);
    if (kind == FI_MOVE_DEPLOY)
        return cannot_deploy(asked);
    if (kind == FI_MOVE_ATTACK)
        return cannot_attack(asked);
    if (kind == FI_MOVE_END)
        return BREAKS("turn", _("an end takes no card, lane or target"));
    return BREAKS("turn", "%s",
                  board->is_fighting                  ? _("no card is drawn once combat has begun")
                  : board->choice == FI_CHOSE_TO_DRAW ? _("only one second card is drawn in a turn")
                  : board->choice ? _("a seat that has deployed draws no second card")
                                  : _("a card on its grid stops that seat from drawing more"));
}
