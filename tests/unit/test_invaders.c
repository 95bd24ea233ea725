/* What must hold in any game of Invaders. FI_DUEL_GAMES says how many random ones to play. */
#include "play/games/games.h"
#include "play/invaders/game.h"
#include "support.h"

#include <stdlib.h>

enum { USUAL_GAMES = 3000, MOST_CARDS = 90, HEROES_AT_MOST = 11 };

typedef struct {
    fi_arena arena;
    fi_game_rules rules;
    const invaders_cards *all;
    fi_duel_deck decks[2];
    fi_dice dice;
    fi_game *game, *other;
    fi_move *moves;
    int *copies;
} trial;

static const fi_engine *const engine = &fi_invaders_engine;

static trial begin(fi_context *context)
{
    fi_error error;
    trial run = {.dice = {1}};
    context->cards = "invaders-practice";
    const fi_format *format = named_format(context, "invaders");
    const fi_effects *effects =
        fi_any_effects_load(context, &context->arena, format->set, NULL, &error);
    if (!effects || !fi_game_rules_of(&run.rules, format, effects, 2, &error))
        abort();
    run.rules.most_cards = MOST_CARDS + HEROES_AT_MOST;
    run.all = effects->cards.own;
    run.game = engine->create(&context->arena, &run.rules);
    run.other = engine->create(&context->arena, &run.rules);
    run.moves = FI_NEW(&context->arena, fi_move, (size_t)engine->move_room(&run.rules));
    run.copies = FI_NEW(&context->arena, int, (size_t)run.all->count);
    return run;
}

static void deal(trial *run, int invader)
{
    fi_arena_reset(&run->arena);
    for (int seat = 0; seat < 2; seat++) {
        int *cards = FI_NEW(&run->arena, int, MOST_CARDS + HEROES_AT_MOST);
        fi_duel_deck *deck = &run->decks[seat];
        *deck = (fi_duel_deck){cards, 10 + fi_dice_below(&run->dice, MOST_CARDS - 9),
                               seat == invader ? 0 : 1 + fi_dice_below(&run->dice, HEROES_AT_MOST),
                               seat == invader ? run->all->attacker : !run->all->attacker};
        for (int i = 0; i < deck->count + deck->aside;) {
            const invaders_card *card =
                &run->all->cards[cards[i] = fi_dice_below(&run->dice, run->all->count)];
            i += card->side == deck->side && card->is_hero == (i >= deck->count);
        }
    }
    engine->deal(run->game, run->decks, 0, (fi_dice){fi_dice_next(&run->dice)});
    engine->advance(run->game);
}

/* Every card that was dealt is in just one place, on its own side. */
static void check_cards(const trial *run, const invaders_game *game)
{
    int heroes = 0;
    for (int seat = 0; seat < 2; seat++) {
        for (int i = 0; i < run->decks[seat].count + run->decks[seat].aside; i++)
            run->copies[run->decks[seat].cards[i]]++;
        for (card_pile pile = DECK; pile < PILES; pile++)
            for (int i = 0; i < game->seats[seat].counts[pile]; i++)
                run->copies[pile_of(game, seat, pile)[i]]--;
        for (int i = 0; i < game->depth; i++)
            if (game->tasks[i].kind == TASK_CARD && game->tasks[i].seat == seat)
                run->copies[game->tasks[i].card]--;
        EACH_PLACE (place, game)
            if (seat_of(place) == seat) {
                run->copies[unit_at(game, place)->card]--;
                heroes += unit_at(game, place)->is_hero;
                assert_in_range(place % MOST_SLOTS, 0, run->all->slots - 1);
            }
        int astray = 0;
        for (int card = 0; card < run->all->count; card++)
            astray |= run->copies[card];
        assert_int_equal(astray, 0);
    }
    assert_true(game->question != ASK_TURN || heroes == 1);
    assert_in_range(game->plot, game->phase != OVER, run->rules.track);
}

static void play_at_random(trial *run)
{
    const int count = engine->moves(run->game, run->moves, engine->move_room(&run->rules));
    assert_in_range(count, 1, engine->move_room(&run->rules) - 1);
    fi_move move = run->moves[fi_dice_below(&run->dice, count)];
    /* The marker would otherwise end most games early. */
    if (move.kind == MOVE_PLOT || move.kind == MOVE_STRATEGY)
        move = run->moves[fi_dice_below(&run->dice, 4) ? 0 : fi_dice_below(&run->dice, count)];
    engine->play(run->game, &(fi_play_entry){.kind = move.kind, .move = move});
}

static void no_card_is_lost_and_every_game_is_won(void **state)
{
    const char *wanted = getenv("FI_DUEL_GAMES");
    trial run = begin(*state);
    const invaders_game *game = fi_seen_as_invaders(run.game);
    unsigned causes = 0;
    for (long number = wanted ? strtol(wanted, NULL, 10) : USUAL_GAMES; number > 0; number--) {
        for (deal(&run, (int)(number % 2)); game->phase != OVER; check_cards(&run, game))
            play_at_random(&run);
        assert_in_range(game->winner, 0, 1);
        causes |= 1U << game->cause;
    }
    const unsigned common = 1U << BY_DECK | 1U << BY_PLOT | 1U << BY_HEROES | 1U << BY_CARD;
    assert_int_equal(causes & common, common);
    fi_arena_release(&run.arena);
}

/* The other seat gets other cards in its hand and its deck, and every deck another order. */
static void change_what_is_hidden(trial *run, invaders_game *game)
{
    const int other = !game->decider;
    const fi_duel_deck *deck = &run->decks[other];
    for (card_pile pile = DECK; pile <= HAND; pile++)
        for (int i = 0; i < game->seats[other].counts[pile]; i++)
            game->piles[pile_start(game, other, pile) + i] =
                deck->cards[fi_dice_below(&run->dice, deck->count)];
    fi_invaders_shuffle(game, game->decider, DECK);
    if (game->question != ASK_PLACE)
        fi_invaders_shuffle(game, !game->invader, HEROES);
}

static void no_bot_rests_on_a_hidden_card(void **state)
{
    trial run = begin(*state);
    fi_bot_room *bots = engine->new_bots(&((fi_context *)*state)->arena, &run.rules);
    for (int number = 0; number < 2; number++)
        for (deal(&run, number); engine->standing(run.game).decider >= 0; play_at_random(&run))
            for (fi_bot_kind kind = FI_BOT_RULES; kind <= FI_BOT_SEARCH; kind += 2) {
                engine->copy(run.other, run.game);
                change_what_is_hidden(&run, fi_as_invaders(run.other));
                const fi_move one = engine->choose(bots, kind, run.game, &(fi_dice){7}),
                              other = engine->choose(bots, kind, run.other, &(fi_dice){7});
                assert_memory_equal(&one, &other, sizeof one);
            }
    fi_arena_release(&run.arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {TEST(no_card_is_lost_and_every_game_is_won),
                                       TEST(no_bot_rests_on_a_hidden_card)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
