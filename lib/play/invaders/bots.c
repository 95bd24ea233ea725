/* The bots of Invaders. None rests on a hidden card: the rules bot looks at none, and the search
 * bot guesses them all afresh. */
#include "play/bots/halving.h"
#include "play/invaders/game.h"

#include <stdlib.h>

#define WIDEST_GAP 4.0F /* in cards, from the best liked move to a candidate */
#define LIKING 0.3F     /* log odds for each card that a move is thought to be worth */

typedef struct {
    int room;
    fi_move *moves;
    float *worths;
    const invaders_game *real;
    fi_game *imagined, *trial;
    int *playable[2], counts[2]; /* Mankind's cards in the set, and the Invader's */
} bot_room;

fi_bot_room *fi_invaders_new_bots(fi_arena *arena, const fi_game_rules *rules)
{
    const fi_engine *engine = &fi_invaders_engine;
    const invaders_cards *all = rules->cards->own;
    bot_room *bots = FI_NEW(arena, bot_room, 1);
    bots->room = engine->move_room(rules);
    bots->moves = FI_NEW(arena, fi_move, (size_t)bots->room);
    bots->worths = FI_NEW(arena, float, (size_t)bots->room);
    bots->imagined = engine->create(arena, rules);
    bots->trial = engine->create(arena, rules);
    bots->playable[0] = FI_NEW(arena, int, (size_t)all->count);
    bots->playable[1] = FI_NEW(arena, int, (size_t)all->count);
    for (int card = 0; card < all->count; card++) {
        const int side = all->cards[card].side == all->attacker;
        if (!all->cards[card].unknown && !all->cards[card].is_hero)
            bots->playable[side][bots->counts[side]++] = card;
    }
    return (void *)bots;
}

static int compare_cards(const void *one, const void *other)
{
    return *(const int *)one - *(const int *)other;
}

/* No seat knows the other's list. So a guess is a card that it has shown, or one of its side. */
static void guess_pile(const bot_room *bots, invaders_game *game, int seat, card_pile pile)
{
    const int side = seat == game->invader, shown = game->seats[seat].counts[DISCARDS];
    int *cards = &game->piles[pile_start(game, seat, pile)];
    for (int i = 0; i < game->seats[seat].counts[pile]; i++) {
        const int pick = fi_dice_below(&game->dice, shown + bots->counts[side]);
        cards[i] = pick < shown         ? pile_of(game, seat, DISCARDS)[pick]
                   : bots->counts[side] ? bots->playable[side][pick - shown]
                                        : 0;
    }
}

/* A seat knows what its own piles hold, but not in which order. A hero that is being placed lies
 * face up. The Invader takes the heroes to come for ones like the present one. */
static void imagine(void *data, fi_dice dice)
{
    const bot_room *bots = data;
    invaders_game *game = fi_as_invaders(bots->imagined);
    fi_invaders_engine.copy(bots->imagined, (const void *)bots->real);
    const int seat = game->decider, mankind = !game->invader;
    int *heroes = &game->piles[pile_start(game, mankind, HEROES)],
        *deck = &game->piles[pile_start(game, seat, DECK)];
    const int hidden = game->seats[mankind].counts[HEROES] - (game->question == ASK_PLACE);
    game->dice = dice;
    EACH_PLACE (place, game)
        for (int i = 0; seat != mankind && unit_at(game, place)->is_hero && i < hidden; i++)
            heroes[i] = unit_at(game, place)->card;
    qsort(heroes, (size_t)hidden, sizeof *heroes, compare_cards);
    fi_dice_shuffle(&game->dice, heroes, hidden);
    qsort(deck, (size_t)game->seats[seat].counts[DECK], sizeof *deck, compare_cards);
    fi_invaders_shuffle(game, seat, DECK);
    guess_pile(bots, game, !seat, HAND);
    guess_pile(bots, game, !seat, DECK);
    game->discounted = seat == mankind ? -1 : game->discounted;
}

static float play_on(void *data, const fi_move *move)
{
    const bot_room *bots = data;
    invaders_game *game = fi_as_invaders(bots->trial);
    fi_invaders_engine.copy(bots->trial, bots->imagined);
    fi_invaders_play(game, move);
    fi_invaders_play_out(bots->trial, data, (const fi_bot_kind[]){FI_BOT_RULES, FI_BOT_RULES},
                         (fi_dice[2]){0});
    return game->winner < 0 ? 0.5F : (float)(game->winner == bots->real->decider);
}

static fi_move choose_among(bot_room *bots, fi_bot_kind kind, const invaders_game *game, int count,
                            fi_dice *dice)
{
    if (count == 1 || kind == FI_BOT_RANDOM)
        return bots->moves[count == 1 ? 0 : fi_dice_below(dice, count)];
    fi_invaders_judge(game, bots->moves, count, bots->worths);
    int best = 0;
    for (int i = 1; i < count; i++)
        best = bots->worths[i] > bots->worths[best] ? i : best;
    if (kind != FI_BOT_SEARCH || game->question == ASK_DISCARD)
        return bots->moves[best];
    fi_search search = {imagine, play_on, .data = bots};
    for (int i = 0; i < count; i++)
        if (bots->worths[i] > bots->worths[best] - WIDEST_GAP)
            fi_search_offer(&search, bots->moves[i], LIKING * bots->worths[i]);
    bots->real = game;
    return fi_search_decide(&search, dice);
}

fi_move fi_invaders_choose(fi_bot_room *bots, fi_bot_kind kind, const fi_game *game, fi_dice *dice)
{
    bot_room *room = (void *)bots;
    return choose_among(room, kind, fi_seen_as_invaders(game),
                        fi_invaders_engine.moves(game, room->moves, room->room), dice);
}

long fi_invaders_play_out(fi_game *any, fi_bot_room *bots, const fi_bot_kind *kinds, fi_dice *dice)
{
    invaders_game *game = fi_as_invaders(any);
    bot_room *room = (void *)bots;
    long decisions = 0;
    for (fi_invaders_advance(game); game->phase != OVER;) {
        const int seat = game->decider,
                  count = fi_invaders_moves(game, room->moves, NULL, room->room);
        const fi_move move = choose_among(room, kinds[seat], game, count, &dice[seat]);
        decisions += count > 1;
        fi_invaders_play(game, &move);
    }
    return decisions;
}
