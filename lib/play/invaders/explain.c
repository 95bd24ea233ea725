/* What a card does, in words. */
#include "play/invaders/cards.h"

#define WORDS(...) fi_arena_print(arena, __VA_ARGS__)

static const char *say_words(fi_arena *arena, const invaders_cards *all, word_set words)
{
    fi_names names = {0};
    for (size_t i = 0; i < all->words.count; i++)
        if (words >> i & 1)
            fi_names_add(&names, arena, all->words.items[i]);
    return words == ANY_CARD ? C_("of any kind", "card")
           : words           ? fi_names_join(&names, arena, "/")
                             : _("card with an unknown icon");
}

static const char *say_target(fi_arena *arena, const invaders_cards *all, const card_step *step)
{
    const char *cards = say_words(arena, all, step->cards);
    const int count = fi_aims_of(step);
    return WORDS("%s%s%s",
                 step->who == YOU        ? WORDS(_("%d own %s"), count, cards)
                 : step->who == OPPONENT ? WORDS(_("%d enemy %s"), count, cards)
                                         : WORDS("%d %s", count, cards),
                 step->where == HERE ? _(" in this zone") : "",
                 step->ignores_protection ? _(", even an impervious one") : "");
}

static const char *say_loss(fi_arena *arena, const card_step *step)
{
    const bool draws = step->verb == DO_DRAW;
    return WORDS(step->who == YOU ? (draws ? _("draw %d") : _("drain %d of yours"))
                 : step->who == OPPONENT
                     ? (draws ? _("the opponent draws %d") : _("the opponent drains %d"))
                     : (draws ? _("both draw %d") : _("both drain %d")),
                 step->amount);
}

const char *fi_invaders_say_step(fi_arena *arena, const invaders_cards *all, const card_step *step)
{
    const char *target = say_target(arena, all, step), *cards = say_words(arena, all, step->cards),
               *zone = step->where == HERE ? _("this zone") : _("a zone");
    const int amount = step->amount;
    switch (step->verb) {
    case DO_DESTROY: return WORDS(_("destroy %s"), target);
    case DO_SACRIFICE: return WORDS(_("sacrifice %s"), target);
    case DO_MOVE:
        return WORDS(step->where == ADJACENT ? _("move %s to an adjacent zone") : _("move %s"),
                     target);
    case DO_RETURN: return WORDS(_("put %s on top of its deck"), target);
    case DO_POWER: return WORDS(_("%+d power to %s"), amount, target);
    case DO_SNATCH: return WORDS(_("begin the attack, with %s on your side"), target);
    case DO_ZONE: return WORDS(_("%+d power to %s"), amount, zone);
    case DO_ATTACK: return WORDS(_("attack in %s"), zone);
    case DO_TOKENS: return WORDS(_("tokens here %+d"), amount);
    case DO_OPS: return WORDS(_("Ops tokens %+d"), amount);
    case DO_PLOT: return WORDS(_("plot marker %+d"), amount);
    case DO_RECYCLE: return WORDS(_("shuffle your top %d discards into your deck"), amount);
    case DO_REDRAW: return _("shuffle your hand into your deck, and draw as many");
    case DO_FLIP:
        return WORDS(_("the opponent drains 1, and skips an attack if it is a %s"), cards);
    case DO_CANCEL: return WORDS(_("cancel that %s"), cards);
    case DO_PREVENT:
        return amount == FI_UNLIMITED ? _("prevent it") : WORDS(_("prevent %d of it"), amount);
    case DO_LEVY: return WORDS(_("from now on each %s costs %d more"), cards, amount);
    case DO_IMPERVIOUS: return WORDS(_("impervious to each %s"), cards);
    case DO_NEED_COMPANY: return _("discarded when alone in its zone");
    case DO_BE_MOBILE: return _("may move once a turn");
    case DO_WEAKEN: return WORDS(_("its zone has %d less power"), amount);
    case DO_WIN: return WORDS(_("wins with %d tokens"), amount);
    default: return say_loss(arena, step);
    }
}

const char *fi_invaders_say_ability(fi_arena *arena, const invaders_cards *all,
                                    const card_ability *ability)
{
    fi_names steps = {0};
    for (int i = 0; i < ability->step_count; i++)
        fi_names_add(&steps, arena, fi_invaders_say_step(arena, all, &ability->steps[i]));
    return steps.count ? fi_names_join(&steps, arena, _("; ")) : _("nothing that is known");
}

fi_names fi_invaders_explain(fi_arena *arena, const fi_duel_cards *cards, int card)
{
    static const char *const triggers[] = {N_("Played"),
                                           N_("Use"),
                                           N_("Each turn"),
                                           N_("Turn's end"),
                                           N_("Always"),
                                           N_("Answer a card"),
                                           N_("Answer the end of a main phase"),
                                           N_("Answer your drain"),
                                           N_("Answer your draw"),
                                           N_("Answer the hero's destruction")};
    const invaders_cards *all = cards->own;
    const invaders_card *own = &all->cards[card];
    fi_names sentences = {0};
    for (const card_ability *ability = own->abilities;
         ability < FI_END(own->abilities, own->ability_count); ability++) {
        fi_names when = {0};
        for (unsigned left = ability->when; left;)
            fi_names_add(&when, arena, _(triggers[fi_take_slot(&left)]));
        const char *price =
            ability->tokens
                ? WORDS(P_(" (%d token)", " (%d tokens)", ability->tokens), ability->tokens)
                : "";
        fi_names_add(&sentences, arena,
                     WORDS("%s%s%s%s.", fi_names_join(&when, arena, " / "), price, _(": "),
                           fi_invaders_say_ability(arena, all, ability)));
    }
    return sentences;
}
