/* Cards, moves and questions in words for a person. */
#include "base/text/text.h"
#include "play/invaders/game.h"

#define WORDS(...) fi_arena_print(naming->arena, __VA_ARGS__)

enum { NAME_WIDTH = 21 };

const char *fi_invaders_say_cards(fi_arena *arena, const invaders_game *game, const int *cards,
                                  int count)
{
    fi_names names = {0};
    for (int i = 0; i < count; i++)
        fi_names_add(&names, arena, CARD_NAME(game, cards[i]));
    return count ? fi_names_join(&names, arena, ", ") : "-";
}

const char *fi_invaders_say_outcome(const fi_naming *naming, const fi_game *any)
{
    const invaders_game *game = fi_seen_as_invaders(any);
    if (game->phase != OVER)
        return WORDS(_("Round %d: %s is to move."), game->round, naming->names[game->active]);
    if (game->winner < 0)
        return WORDS(_("The game is drawn in round %d."), game->round);
    return WORDS(_("%s wins in round %d: %s."), naming->names[game->winner], game->round,
                 _(fi_invaders_engine.causes[game->cause].words));
}

const char *fi_invaders_say_card(const fi_naming *naming, const fi_game *any, int card)
{
    const invaders_game *game = fi_seen_as_invaders(any);
    const invaders_card *own = card_at(game, card);
    const fi_names abilities = fi_invaders_explain(naming->arena, game->duel_cards, card);
    const char *text = abilities.count || !own->facts
                           ? fi_names_join(&abilities, naming->arena, " ")
                           : fi_say_text(naming, game->all->set, own->facts);
    if (!own->facts)
        return WORDS("%s. %s", CARD_NAME(game, card), text);
    const int seat = own->side == game->all->attacker ? game->invader : !game->invader;
    const char *name = fi_text_shorten(naming->arena, CARD_NAME(game, card), NAME_WIDTH - 1),
               *type = own->facts->type < 0
                           ? "?"
                           : fi_spoken_text(game->all->set->types.items[own->facts->type].name),
               *keywords = fi_names_join(&own->facts->keywords, naming->arena, ", ");
    return WORDS("%s%*s%-4s%-4s%s%s%s. %s", name,
                 (int)(NAME_WIDTH - fi_text_width(fi_slice_of(name))), "",
                 own->is_hero ? ""
                              : WORDS("%d/%d", fi_invaders_price(game, seat, card),
                                      own->figures[DRAIN_COST]),
                 own->is_one_shot ? "" : WORDS("P%d", own->figures[POWER]), type,
                 *keywords && abilities.count ? ", " : "", abilities.count ? keywords : "", text);
}

static const char *say_unit(const fi_naming *naming, const invaders_game *game, int place)
{
    const table_card *unit = unit_at(game, place);
    return WORDS(_("%s (P%d, in %s)"), CARD_NAME(game, unit->card), power_of(game, unit),
                 ZONE_NAME(game, zone_of(place)));
}

const char *fi_invaders_say_detail(const fi_naming *naming, const fi_game *any, const fi_move *move)
{
    const invaders_game *game = fi_seen_as_invaders(any);
    const int zone = move->targets[0], place = move->targets[1];
    const char *does =
        move->ability < 0
            ? NULL
            : fi_invaders_say_ability(naming->arena, game->all,
                                      &card_at(game, move->card)->abilities[move->ability]);
    switch (move->kind) {
    case MOVE_PLAY: return zone == NO_ZONE ? NULL : ZONE_NAME(game, zone);
    case MOVE_MOVE: return WORDS("%s -> %s", say_unit(naming, game, place), ZONE_NAME(game, zone));
    case MOVE_SACRIFICE: return say_unit(naming, game, place);
    case MOVE_USE: return WORDS("%s%s%s", say_unit(naming, game, place), _(": "), does);
    case MOVE_STRATEGY: return WORDS("%s%s%s", CARD_NAME(game, move->card), _(": "), does);
    case MOVE_PLOT:
        return WORDS(game->plot > 1 ? _("%s; the marker goes to %d")
                                    : _("%s; the marker goes to %d, and you lose"),
                     move->card < 0 ? _("draw a card")
                                    : WORDS(_("%s costs one less"), CARD_NAME(game, move->card)),
                     game->plot - 1);
    default: return NULL;
    }
}

const char *fi_invaders_say_move(const fi_naming *naming, const fi_game *any, const fi_move *move)
{
    const invaders_game *game = fi_seen_as_invaders(any);
    const int zone = move->targets[0], place = move->targets[1];
    switch (move->kind) {
    case FI_MOVE_PASS: return _("Pass");
    case FI_MOVE_END:
        return game->active == game->invader ? _("Attack, and end the turn") : _("End the turn");
    case MOVE_PLOT: return _("Plot action...");
    case MOVE_PLAY: return WORDS(_("Play %s"), CARD_NAME(game, move->card));
    case MOVE_MOVE: return _("Move...");
    case MOVE_SACRIFICE: return _("Sacrifice...");
    case MOVE_USE: return _("Use a card...");
    case MOVE_STRATEGY: return _("Strategy...");
    case MOVE_DISCARD: return WORDS(_("Discard %s"), CARD_NAME(game, move->card));
    default:
        return place == FI_NOWHERE ? ZONE_NAME(game, zone)
               : zone == NO_ZONE
                   ? say_unit(naming, game, place)
                   : WORDS("%s -> %s", say_unit(naming, game, place), ZONE_NAME(game, zone));
    }
}

const char *fi_invaders_say_question(const fi_naming *naming, const fi_game *any)
{
    const invaders_game *game = fi_seen_as_invaders(any);
    if (!game->depth)
        return WORDS(_("%s ends the main phase. Do you answer?"), naming->names[game->active]);
    const game_task *task = top_task(game);
    const char *card =
        task->kind <= TASK_ABILITY || task->kind == TASK_FALL ? CARD_NAME(game, task->card) : "";
    if (game->question == ASK_DISCARD)
        return WORDS(_("Discard %d more to pay for %s."), task->amount, card);
    if (game->question == ASK_TARGET)
        return WORDS(_("Choose for %s: %s."), card,
                     fi_invaders_say_step(naming->arena, game->all,
                                          &ability_of(game, task)->steps[task->step]));
    switch (task->kind) {
    case TASK_PLACE: return _("Where does the hero go?");
    case TASK_DRAIN: return WORDS(_("You are about to drain %d. Do you answer?"), task->amount);
    case TASK_DRAW: return WORDS(_("You are about to draw %d. Do you answer?"), task->amount);
    case TASK_FALL: return WORDS(_("%s is about to be destroyed. Do you answer?"), card);
    default: {
        fi_names aims = {0};
        for (int i = 0; i < task->aim_count; i++) {
            const int place = fi_invaders_find(game, task->aims[i].serial);
            fi_names_add(&aims, naming->arena,
                         place == FI_NOWHERE
                             ? ZONE_NAME(game, task->aims[i].zone < 0 ? 0 : task->aims[i].zone)
                             : say_unit(naming, game, place));
        }
        return WORDS(_("%s plays %s%s%s. Do you answer?"), naming->names[task->seat], card,
                     aims.count ? " -> " : "", fi_names_join(&aims, naming->arena, ", "));
    }
    }
}
