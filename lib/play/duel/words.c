/* Cards, places, questions and moves in words. */
#include "play/duel/words.h"

#include "base/core/find.h"
#include "base/text/text.h"
#include "play/effects/effects.h"

#include <string.h>

#define WORDS(...) fi_arena_print(naming->arena, __VA_ARGS__)

const char *fi_say_resources(fi_arena *arena, const fi_duel_cards *cards, const int *units)
{
    fi_buffer out = {0};
    for (int kind = 0; kind < cards->kinds; kind++)
        for (int unit = 0; unit < units[kind]; unit++)
            fi_buffer_byte(&out, cards->letters[kind]);
    return fi_buffer_finish(&out, arena);
}

const char *fi_say_price(fi_arena *arena, const fi_duel_cards *cards, const fi_price *price)
{
    int units[FI_RESOURCE_KINDS];
    for (int kind = 0; kind < FI_RESOURCE_KINDS; kind++)
        units[kind] = price->units[kind];
    return fi_say_resources(arena, cards, units);
}

const char *fi_say_units(const fi_naming *naming, const char *letters)
{
    fi_buffer out = {0};
    for (; *letters; letters++)
        fi_buffer_print(&out, naming->has_icons ? "[%c]" : "%c", *letters);
    return fi_buffer_finish(&out, naming->arena);
}

static const char *price_in_words(const fi_naming *naming, const fi_board *board,
                                  const fi_price *price)
{
    return fi_say_units(naming, fi_say_price(naming->arena, board->rules.cards, price));
}

const char *fi_say_card(const fi_board *board, int card)
{
    return fi_card_name(fi_board_card(board, card)->facts, fi_spoken());
}

const char *fi_say_figure(fi_quantity figure)
{
    static const char *const keywords[] = {"Bombard", "Spread shot", "Retaliate", "Plating",
                                           "Weaken",  "Regenerate",  "Repair"};
    return figure == FI_ITS_WEAPONS           ? _("weapons")
           : figure == FI_ITS_FULL_DURABILITY ? _("durability")
                                              : keywords[figure - FI_ITS_BOMBARD];
}

const char *fi_say_power(unsigned power)
{
    switch (power) {
    case FI_SLOW: return "Slow";
    case FI_OVERGROWN: return "Overgrown";
    case FI_BLOSSOMING: return "Blossoming";
    case FI_IMMUNE: return _("no losses");
    case FI_GROUNDED: return _("no attack");
    case FI_BEYOND_REPAIR: return _("no repairs");
    case FI_NO_GAIN: return _("no gains");
    default: return _("a power");
    }
}

const char *fi_say_figures(fi_arena *arena, const fi_board *board, const fi_unit *unit)
{
    const fi_duel_card *card = fi_board_card(board, unit->card);
    return fi_arena_print(arena, "%s/%d%s%s",
                          card->kind == FI_SHIP ? fi_arena_print(arena, "%d", fi_unit_weapons(unit))
                                                : "-",
                          unit->durability, card->income.total ? " +" : "",
                          fi_say_price(arena, board->rules.cards, &card->income));
}

const char *fi_say_text(const fi_naming *naming, const fi_cardset *set, const fi_card *facts)
{
    const char *text = fi_spoken_text(facts->text), *summary = fi_spoken_text(facts->summary);
    fi_buffer out = {0};
    for (size_t i = 0; i < facts->keywords.count; i++)
        if (!facts->text[FI_ENGLISH] ||
            !fi_slice_has_in_any_case(fi_slice_of(facts->text[FI_ENGLISH]),
                                      facts->keywords.items[i]))
            fi_buffer_print(&out, "%s. ", facts->keywords.items[i]);
    if (!text && summary)
        fi_buffer_text(&out, _("Paraphrase: "));
    const fi_names lines = fi_names_split(
        naming->arena, fi_spell_out_types(naming->arena, set, text ? text : summary), '\n');
    for (size_t i = 0; i < lines.count; i++)
        fi_buffer_print(&out, "%s%s ", lines.items[i],
                        fi_slice_ends_with_any(fi_slice_of(lines.items[i]), ".!?") ? "" : ".");
    return fi_text_line(naming->arena,
                        fi_slice_trim(fi_slice_of(fi_buffer_finish(&out, naming->arena))));
}

const char *fi_say_place(const fi_naming *naming, const fi_board *board, int place)
{
    if (place == FI_NOWHERE)
        return C_("a place", "nothing");
    const char *owner = naming->names[fi_seat_at(place)];
    const int lane = fi_slot_at(place) % FI_MOST_LANES + 1;
    if (fi_slot_at(place) >= FI_SLOT_BASE)
        return WORDS(_("%s's base"), owner);
    if (!fi_board_has_unit(board, place))
        return WORDS(_("lane %d"), lane);
    return WORDS(_("%s's %s (lane %d)"), owner,
                 fi_say_card(board, fi_board_unit(board, place)->card), lane);
}

static const char *targets_in_words(const fi_naming *naming, const fi_board *board,
                                    const fi_ability *ability, const short *places)
{
    fi_names names = {0};
    for (int i = 0; i < FI_MOST_TARGETS; i++)
        if (places[i] != FI_NOWHERE)
            fi_names_add(&names, naming->arena,
                         ability && ability->targets[i].kinds == FI_PLAYER
                             ? naming->names[fi_seat_at(places[i])]
                             : fi_say_place(naming, board, places[i]));
    return names.count ? fi_names_join(&names, naming->arena, _(" and ")) : NULL;
}

static const char *trigger_in_words(const fi_naming *naming, const fi_task *task, const char *card)
{
    const char *who = naming->names[task->seat];
    switch (task->trigger) {
    case FI_ON_DEPLOYED: return WORDS(_("%s's %s has arrived"), who, card);
    case FI_ON_DESTROYED: return WORDS(_("%s's %s is destroyed"), who, card);
    case FI_ON_REPLACED: return WORDS(_("%s's %s is replaced"), who, card);
    case FI_ON_RECYCLED: return WORDS(_("%s has recycled %s"), who, card);
    case FI_ON_TURN: return WORDS(_("%s's turn starts"), who);
    case FI_ON_SECOND_DRAW: return WORDS(_("%s has drawn a second card"), who);
    case FI_ON_BASE_FALLS: return WORDS(_("%s's base falls"), who);
    case FI_ON_TURN_END: return WORDS(_("%s's turn ends"), who);
    case FI_ON_INCOME: return WORDS(_("%s has collected income"), who);
    case FI_ON_DAMAGED:
        return WORDS(_("%s's %s has lost durability"), who, *card ? card : _("base"));
    case FI_ON_REPAIRED: return WORDS(_("%s's %s is repaired"), who, *card ? card : _("base"));
    case FI_ON_SENT_AWAY: return WORDS(_("%s's %s has left the grid"), who, card);
    case FI_ON_DRAWN: return WORDS(_("%s has drawn a card"), who);
    case FI_ON_DISCARDED: return WORDS(_("%s scraps %s"), who, card);
    case FI_ON_ATTACK_DONE: return WORDS(_("%s's %s has attacked"), who, card);
    case FI_ON_ACTION_DONE: return WORDS(_("%s has used %s"), who, card);
    default: return WORDS(_("%s has paid"), who);
    }
}

/* `text` and `targets` may be NULL. A short text is a keyword, and is named. */
static const char *ability_in_words(const fi_naming *naming, const fi_task *task, const char *card,
                                    const char *text, const char *targets)
{
    const char *who = naming->names[task->seat];
    if (task->trigger == FI_ON_ACTION)
        return targets ? WORDS(_("%s uses %s on %s"), who, card, targets)
                       : WORDS(_("%s uses %s"), who, card);
    if (task->trigger == FI_ON_REACTION)
        return targets ? WORDS(_("%s reacts with %s on %s"), who, card, targets)
                       : WORDS(_("%s reacts with %s"), who, card);
    if (text && strlen(text) < 16)
        return targets ? WORDS(_("%s's %s, by %s on %s"), who, card, text, targets)
                       : WORDS(_("%s's %s, by %s"), who, card, text);
    return targets ? WORDS(_("%s's %s takes effect on %s"), who, card, targets)
                   : WORDS(_("%s's %s takes effect"), who, card);
}

const char *fi_say_task(const fi_naming *naming, const fi_board *board, const fi_task *task)
{
    const char *who = naming->names[task->seat],
               *card = task->card < 0 ? "" : fi_say_card(board, task->card);
    const short places[] = {(short)fi_board_find(board, task->targets[0]),
                            (short)fi_board_find(board, task->targets[1])};
    if (task->kind == FI_TASK_DEPLOY)
        return WORDS(_("%s deploys %s in lane %d"), who, card,
                     fi_slot_at(task->source.place) % FI_MOST_LANES + 1);
    if (task->kind == FI_TASK_ATTACK)
        return WORDS(_("%s's %s attacks %s"), who, card, fi_say_place(naming, board, places[0]));
    if (task->kind != FI_TASK_ABILITY)
        return trigger_in_words(naming, task, card);
    const fi_ability *ability = fi_task_ability(board, task);
    return ability_in_words(naming, task, card, ability->text,
                            targets_in_words(naming, board, ability, places));
}

static const char *take_question(const fi_naming *naming, const fi_view *view, const fi_step *step,
                                 const char *card)
{
    static const char *const questions[] = {N_("choose a card for the hand."),
                                            N_("choose a card for the hand."),
                                            N_("choose a card for the scrap pile."),
                                            N_("choose a card to go on top of the arsenal."),
                                            N_("choose a card to go under the arsenal."),
                                            N_("choose a card to shuffle into the arsenal."),
                                            N_("choose a card to remove from the game."),
                                            N_("choose a card to deploy for free."),
                                            N_("choose a card to deploy for free.")};
    fi_names seen = {0};
    for (int i = view->seen_count; i-- && step->target.pile != FI_FROM_ARSENAL;)
        fi_names_add(&seen, naming->arena, fi_say_card(view->board, view->seen[i]));
    const char *question = WORDS("%s%s%s", card, _(": "), _(questions[step->into]));
    return seen.count
               ? WORDS(_("You see %s. %s"), fi_names_join(&seen, naming->arena, ", "), question)
               : question;
}

static const char *step_question(const fi_naming *naming, const fi_view *view, const fi_task *task,
                                 const char *card)
{
    const fi_board *board = view->board;
    const fi_step *step = fi_task_step(board, task);
    switch (step->verb) {
    case FI_DO_LOOK:
        return WORDS(_("%s: the top card of %s's arsenal is %s."), card,
                     naming->names[fi_seat_at(task->current)], fi_say_card(board, *view->seen));
    case FI_DO_TAKE: return take_question(naming, view, step, card);
    case FI_DO_MAY:
        return WORDS(
            _("%s: take its option? %s"), card,
            fi_say_text(naming, board->rules.cards->set, fi_board_card(board, task->card)->facts));
    case FI_DO_DEMAND:
        return WORDS(_("%s: you may pay %s."), card,
                     price_in_words(naming, board, &step->resources));
    case FI_DO_REDIRECT: return WORDS(_("%s: choose the new target."), card);
    case FI_DO_KEEP_ONE: return WORDS(_("%s: choose the one to keep."), card);
    case FI_DO_TRADE: return WORDS(_("%s: choose a resource."), card);
    case FI_DO_TOKEN:
    case FI_DO_SEIZE: return WORDS(_("%s: choose a slot."), card);
    default: return WORDS(_("%s: choose its target."), card);
    }
}

const char *fi_say_question(const fi_naming *naming, const fi_view *view)
{
    const fi_board *board = view->board;
    if (board->question == FI_ASK_REDRAW)
        return _("Your hand has no free card with income.");
    if (board->question == FI_ASK_TURN)
        return _("Your turn.");
    if (board->question == FI_ASK_ACTION)
        return WORDS(
            board->phase == FI_TURN_START
                ? _("%s's turn is starting, and resources are not yet reset. Use an action?")
            : board->is_fighting ? _("%s is attacking. Use an action?")
                                 : _("%s has yet to attack. Use an action?"),
            naming->names[board->active]);
    const fi_task *top = &board->tasks[board->depth - 1];
    if (board->question == FI_ASK_TARGET)
        return WORDS(_("%s: choose its target."), fi_say_card(board, top->card));
    if (board->question != FI_ASK_REACTION)
        return step_question(naming, view, top, fi_say_card(board, top->card));
    fi_names triggers = {0};
    for (const fi_task *trigger = &board->tasks[top->answers]; trigger < top; trigger++)
        fi_names_add(&triggers, naming->arena, fi_say_task(naming, board, trigger));
    return WORDS(_("%s. React?"), fi_names_join(&triggers, naming->arena, _("; ")));
}

static const char *choice_in_words(const fi_naming *naming, const fi_board *board,
                                   const fi_move *move)
{
    const fi_task *task = &board->tasks[board->depth - 1];
    const char *targets = targets_in_words(naming, board, NULL, move->targets);
    if (board->question == FI_ASK_STEP && fi_task_step(board, task)->verb == FI_DO_TRADE)
        return fi_say_units(naming, WORDS("%c", board->rules.cards->letters[move->ability]));
    if (board->question == FI_ASK_TARGET && fi_task_ability(board, task)->mode_count > 1)
        return WORDS("%s %s",
                     fi_explain_mode(naming->arena, board->rules.cards, task->card,
                                     task->ability + move->ability),
                     targets ? targets : "");
    return targets                            ? targets
           : board->question == FI_ASK_TARGET ? C_("a place", "nothing")
                                              : C_("a move", "take it");
}

const char *fi_say_move(const fi_naming *naming, const fi_board *board, const fi_move *move)
{
    const char *card = move->card < 0 ? NULL : fi_say_card(board, move->card);
    switch (move->kind) {
    case FI_MOVE_PASS:
        return board->question == FI_ASK_REDRAW ? _("keep the hand") : C_("a move", "pass");
    case FI_MOVE_END:
        return fi_board_attackers(board) ? _("attack with all and end") : _("end the turn");
    case FI_MOVE_REDRAW: return _("show it and redraw");
    case FI_MOVE_DRAW: return _("draw, not deploy");
    case FI_MOVE_DEPLOY: return WORDS(_("deploy %s"), card);
    case FI_MOVE_RECYCLE: return C_("a move", "recycle");
    case FI_MOVE_ATTACK: return _("attack with one");
    case FI_MOVE_PAY: return C_("a move", "pay");
    case FI_MOVE_BOTTOM: return _("move it to the bottom");
    case FI_MOVE_CHOOSE: return card ? card : choice_in_words(naming, board, move);
    default: break;
    }
    const fi_ability *ability = &fi_board_card(board, move->card)->abilities[move->ability];
    if (move->slot == FI_SLOT_HAND && ability->mode_count == 1)
        return WORDS(_("use %s"), card);
    const char *text =
        ability->mode_count > 1
            ? fi_explain_mode(naming->arena, board->rules.cards, move->card, move->ability)
        : ability->text        ? ability->text
        : ability->price.total ? WORDS(_("ability %d, for %s"), move->ability + 1,
                                       price_in_words(naming, board, &ability->price))
                               : WORDS(_("ability %d"), move->ability + 1);
    return move->slot < FI_SLOT_BASE
               ? WORDS(_("use %s (lane %d): %s"), card, move->slot % FI_MOST_LANES + 1, text)
               : WORDS(_("use %s: %s"), card, text);
}

static const char *slot_in_words(const fi_naming *naming, const fi_board *board, int seat, int slot)
{
    const int place = fi_place(seat, slot), lane = slot % FI_MOST_LANES;
    const char *facing = fi_say_place(naming, board, fi_board_target(board, seat, lane));
    if (!fi_board_has_unit(board, place))
        return WORDS(_("lane %d, facing %s"), lane + 1, facing);
    return WORDS(_("lane %d, replacing %s, facing %s"), lane + 1,
                 fi_say_card(board, fi_board_unit(board, place)->card), facing);
}

const char *fi_say_move_detail(const fi_naming *naming, const fi_board *board, const fi_move *move)
{
    const char *card = move->card < 0 ? NULL : fi_say_card(board, move->card);
    if (move->kind == FI_MOVE_DEPLOY)
        return slot_in_words(naming, board, board->decider, move->slot);
    if (move->kind == FI_MOVE_RECYCLE)
        return WORDS(_("%s, for %s"), card,
                     price_in_words(naming, board, &fi_board_card(board, move->card)->income));
    if (move->kind == FI_MOVE_ATTACK)
        return WORDS(_("%s (lane %d) at %s"), card, move->slot + 1,
                     fi_say_place(naming, board,
                                  move->targets[0] == FI_NOWHERE
                                      ? fi_board_target(board, board->decider, move->slot)
                                      : move->targets[0]));
    if (move->kind != FI_MOVE_USE)
        return NULL;
    const char *targets = targets_in_words(
        naming, board, &fi_board_card(board, move->card)->abilities[move->ability], move->targets);
    if (move->trigger < 0 || board->tasks[board->depth - 1].answers == board->depth - 2)
        return targets;
    const char *answered = fi_say_task(naming, board, &board->tasks[move->trigger]);
    return targets ? WORDS(_("%s, as %s"), targets, answered) : WORDS(_("as %s"), answered);
}

const char *fi_say_outcome(const fi_naming *naming, const fi_board *board)
{
    fi_names winners = {0};
    for (int seat = 0; board->phase == FI_WON && seat < board->rules.seat_count; seat++)
        if (board->seats[seat].side == board->winner)
            fi_names_add(&winners, naming->arena, naming->names[seat]);
    if (winners.count)
        return WORDS(P_("%s wins in round %d.", "%s win in round %d.", winners.count),
                     fi_names_join(&winners, naming->arena, _(" and ")), board->round);
    if (board->phase == FI_DRAWN)
        return WORDS(_("The game is drawn in round %d."), board->round);
    return WORDS(_("Round %d: %s is to move."), board->round, naming->names[board->active]);
}
