/* What must hold in any game. FI_DUEL_GAMES says how many random ones to play. */
#include "base/core/file.h"
#include "play/engine/private.h"
#include "show/report/duel.h"
#include "support.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_SEATS = 6, MOST_CARDS = 40, USUAL_GAMES = 400 };

typedef struct {
    fi_arena arena;
    const fi_format *format;
    const fi_effects *effects;
    fi_dice dice;
    fi_game_rules rules;
    fi_duel_deck decks[MOST_SEATS];
    fi_game *other;
    fi_move *moves;
    int *copies;
    bool has_discounts;
} trial;

static int compare_cards(const void *one, const void *other)
{
    return *(const int *)one - *(const int *)other;
}

/* Mostly cheap cards, so that much is played. */
static fi_duel_deck random_deck(trial *run)
{
    const fi_duel_cards *all = &run->effects->cards;
    const int count = 12 + fi_dice_below(&run->dice, MOST_CARDS - 12);
    int *cards = FI_NEW(&run->arena, int, (size_t)count);
    for (int i = 0; i < count;) {
        cards[i] = fi_dice_below(&run->dice, all->count);
        i += !all->items[cards[i]].fault &&
             fi_dice_below(&run->dice, all->items[cards[i]].cost.total + 1) < 2;
    }
    qsort(cards, (size_t)count, sizeof *cards, compare_cards);
    return (fi_duel_deck){cards, .count = count};
}

static void count_card(const trial *run, int card, int change)
{
    if (card < run->effects->cards.count)
        run->copies[card] += change;
}

/* Cards change hands and tokens come and go, but every card that was dealt is in just one place. */
static void check_cards(const trial *run, const fi_game *game)
{
    const fi_board *board = fi_game_board(game);
    for (int number = 0; number < run->rules.seat_count; number++) {
        const fi_seat *seat = &board->seats[number];
        for (int i = 0; i < run->decks[number].count; i++)
            count_card(run, run->decks[number].cards[i], 1);
        for (fi_pile pile = FI_SCRAP; pile <= FI_ARSENAL; pile++)
            for (int i = 0; i < seat->counts[pile]; i++) {
                assert_true(fi_game_pile(game, number, pile)[i] < run->effects->cards.count);
                count_card(run, fi_game_pile(game, number, pile)[i], -1);
            }
        for (unsigned slots = seat->occupied; slots;) {
            const fi_unit *unit = &seat->units[fi_take_slot(&slots)];
            assert_true(unit->durability > 0);
            count_card(run, unit->card, -1);
        }
        for (int kind = 0; kind < FI_RESOURCE_KINDS; kind++)
            assert_true(seat->held[kind] >= 0);
        assert_true(fi_board_base(board, number) <= board->rules.full_base);
    }
    for (int i = 0; i < board->depth + board->waiting_count; i++) {
        const fi_task *task =
            i < board->depth ? &board->tasks[i] : &board->waiting[i - board->depth];
        if (task->holds_card)
            count_card(run, task->card, -1);
    }
    for (int card = 0; card < run->effects->cards.count; card++)
        assert_int_equal(run->copies[card], 0);
}

static bool has_discounts(const fi_duel_cards *all)
{
    for (const fi_duel_card *card = all->items; card < all->items + all->count; card++)
        for (int i = 0; i < card->aura_count; i++)
            if (card->auras[i].steps->verb == FI_DO_DISCOUNT)
                return true;
    return false;
}

/* By the checker's way of paying, which shares no bookkeeping with the engine's. */
static void check_deployments(const trial *run, const fi_view *view, int count)
{
    const fi_board *board = view->board;
    const fi_seat *seat = &board->seats[view->seat];
    const fi_duel_cards *all = &run->effects->cards;
    fi_resources held = {0};
    if (board->question != FI_ASK_TURN || run->has_discounts || is_crowded(board))
        return;
    for (int kind = 0; kind < all->kinds; kind++)
        held.units[all->letters[kind] - 'A'] = seat->held[kind];
    for (int i = 0; i < seat->counts[FI_SCRAP]; i++)
        fi_resources_add(&held,
                         all->set->cards[fi_board_pile(board, view->seat, FI_SCRAP)[i]].income, 1);
    for (int i = 0; i < seat->counts[FI_HAND]; i++) {
        const fi_card *card = &all->set->cards[view->hand[i]];
        const bool is_legal = all->set->types.items[card->type].deployed && !board->is_fighting &&
                              board->choice != FI_CHOSE_TO_DRAW &&
                              fi_resources_can_pay(&held, all->set, card) == FI_TRUE;
        int lanes = 0;
        for (const fi_move *move = run->moves; move < run->moves + count; move++)
            lanes += move->kind == FI_MOVE_DEPLOY && move->card == card->index;
        assert_int_equal(lanes, is_legal ? board->rules.lanes : 0);
    }
}

/* Mixes each other seat's hand with its arsenal, and shuffles every arsenal under its top card. */
static void scramble_secrets(trial *run, fi_game *game, const fi_view *view)
{
    for (int seat = 0; seat < run->rules.seat_count; seat++) {
        const int *counts = view->board->seats[seat].counts,
                  free = counts[FI_ARSENAL] - view->seen_count;
        fi_dice_shuffle(&run->dice, pile_of(game, seat, FI_ARSENAL), free);
        for (int i = 0; seat != view->seat && i < counts[FI_HAND] && i < free; i++) {
            const int held = pile_of(game, seat, FI_HAND)[0];
            fi_take_card(game, seat, FI_HAND, held);
            fi_game_add_card(game, seat, FI_HAND, pile_of(game, seat, FI_ARSENAL)[i]);
            pile_of(game, seat, FI_ARSENAL)[i] = held;
        }
    }
}

static void check_view(trial *run, const fi_game *game, fi_bot_room *bots, fi_bot_kind bot)
{
    const fi_view view = fi_game_view(game, fi_game_board(game)->decider);
    /* A copy leaves out what is not in use, and that must hold no secret either. */
    memcpy(board_of(run->other), view.board, game->board_size);
    fi_game_copy(run->other, game);
    scramble_secrets(run, run->other, &view);
    const fi_view same = fi_game_view(run->other, view.seat);
    const int *counts = view.board->seats[view.seat].counts;
    assert_memory_equal(view.board, same.board, game->board_size);
    assert_memory_equal(view.hand, same.hand, (size_t)counts[FI_HAND] * sizeof(int));
    assert_memory_equal(view.owned, same.owned, (size_t)counts[FI_OWNED] * sizeof(int));
    assert_true(view.seen_count == same.seen_count && view.sums->triggers == same.sums->triggers);
    bool had_choice;
    const fi_move one = fi_bot_choose(bots, bot, &view, &(fi_dice){1}, &had_choice);
    const fi_move other = fi_bot_choose(bots, bot, &same, &(fi_dice){1}, &had_choice);
    assert_memory_equal(&one, &other, sizeof one);
}

/* The short way to a random move must come to the one that the list has. */
static fi_move random_move(trial *run, const fi_view *view, int count)
{
    bool had_choice;
    const fi_move listed = run->moves[fi_dice_below(&(fi_dice){run->dice.state}, count)];
    const fi_move move = fi_view_random_move(view, run->moves, fi_game_move_room(&run->rules),
                                             &run->dice, &had_choice);
    assert_int_equal(had_choice, count > 1);
    assert_memory_equal(&move, &listed, sizeof move);
    return move;
}

static void assert_same_game(trial *run, const fi_game *one, const fi_game *other)
{
    json_t *first = fi_json_position(&run->arena, one, &(fi_names){0}, &(fi_refusal){0});
    json_t *second = fi_json_position(&run->arena, other, &(fi_names){0}, &(fi_refusal){0});
    assert_true(json_equal(first, second));
    json_decref(first);
    json_decref(second);
}

/* The moves are written out and read back, so each is accepted as a person would give it. */
static void check_replay(trial *run, const fi_live_game *live)
{
    fi_error error;
    fi_buffer text = {0};
    fi_position position;
    fi_refusal refusal = {0};
    fi_document document = {.arena = &run->arena, .file = "replay", .error = &error};
    fi_json_write_line(&text, fi_json_game_so_far(&run->arena, live));
    const fi_node *root =
        fi_document_parse_json(&document, fi_slice_of(fi_buffer_finish(&text, &run->arena)));
    if (!fi_position_read(&position, &document, root, run->format, run->effects) ||
        !fi_position_play(&position, false, NULL, &refusal))
        fail_msg("%s", error.message);
    if (refusal.move)
        fail_msg("move %zu: %s", refusal.move, refusal.message);
    assert_same_game(run, live->game, position.game);
}

static void play_one_game(trial *run, long number)
{
    static const fi_player players[MOST_SEATS] = {{.name = "a"}, {.name = "b"}, {.name = "c"},
                                                  {.name = "d"}, {.name = "e"}, {.name = "f"}};
    fi_live_game live;
    fi_game *game = fi_game_new(&run->arena, &run->rules);
    fi_game_deal(game, run->decks, fi_dice_below(&run->dice, run->rules.seat_count), run->dice);
    fi_live_game_start(&live, &run->arena, &run->arena, run->effects, game, players, "");
    run->moves = live.moves;
    fi_game_advance(game);
    for (const fi_board *board = fi_game_board(game); !fi_board_is_over(board);) {
        const fi_view view = fi_game_view(game, board->decider);
        const int count = fi_view_moves(&view, run->moves, live.most_moves);
        assert_true(count > 0 && count < live.most_moves && !board->seats[view.seat].fate);
        assert_true(live.log.count < 1000000);
        check_deployments(run, &view, count);
        if (!fi_dice_below(&run->dice, 16))
            check_view(run, game, live.bots,
                       number % 50 == 7 && live.log.count < 30 ? FI_BOT_SEARCH : FI_BOT_RULES);
        const fi_move move = random_move(run, &view, count);
        fi_play_entry entry = {view.seat, (int)move.kind, .move = move};
        if (!fi_dice_below(&run->dice, 1000))
            entry.kind = FI_MOVE_SURRENDER;
        fi_move_log_play(&live.log, game, entry);
        check_cards(run, game);
    }
    assert_true(*fi_narrator_take(&live.narrator));
    check_replay(run, &live);
}

static void random_games_keep_every_promise(void **state)
{
    static const char *const sets[] = {"practice", "future-invaders", "examples/rulings/cards",
                                       "tests/positions/cards", "tests/fixtures/texts/cards.csv"};
    fi_context *context = *state;
    const char *wanted = getenv("FI_DUEL_GAMES");
    long games = USUAL_GAMES;
    assert_true(!wanted || fi_slice_number(fi_slice_of(wanted), 1, LONG_MAX, &games));
    fi_error error;
    const fi_effects *effects[FI_COUNT(sets)];
    const char *root = fi_path_folder(
        &context->arena,
        fi_path_resolve(&context->arena,
                        fi_path_join(&context->arena, context->data_folder, "cards")));
    for (size_t i = 0; i < FI_COUNT(sets); i++) {
        fi_cardset *set = fi_context_set(
            context, strchr(sets[i], '/') ? fi_path_join(&context->arena, root, sets[i]) : sets[i],
            &error);
        effects[i] = set ? fi_effects_load(context, &context->arena, set, NULL, &error) : NULL;
        if (!effects[i])
            fail_msg("%s", error.message);
    }
    for (long number = 0; number < games; number++) {
        const int seats = 2 + (int)(number / (long)FI_COUNT(sets) % 5);
        const bool has_teams = seats > 2 && seats % 2 == 0 && number % 3 == 0;
        trial run = {.format = named_format(context, has_teams    ? "rivals"
                                                     : number % 7 ? "prepared"
                                                                  : "competitive"),
                     .effects = effects[number % (long)FI_COUNT(sets)],
                     .dice = fi_dice_branch((fi_dice){1}, (uint64_t)number)};
        assert_true(fi_game_rules_of(&run.rules, run.format, run.effects, seats, &error));
        for (int seat = 0; seat < seats; seat++)
            run.decks[seat] = random_deck(&run);
        fi_rules_make_room(&run.rules, run.decks);
        run.other = fi_game_new(&run.arena, &run.rules);
        run.copies = FI_NEW(&run.arena, int, (size_t)run.effects->cards.count);
        run.has_discounts = has_discounts(&run.effects->cards);
        play_one_game(&run, number);
        fi_arena_release(&run.arena);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {TEST(random_games_keep_every_promise)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
