/* Making a game: by dealing, from a position, or from a view and guesses. */
#include "play/engine/private.h"

#include <stdlib.h>
#include <string.h>

const fi_task fi_blank_task = {.stage = FI_TO_ANNOUNCE,
                               .targets = {{FI_NOWHERE, 0}, {FI_NOWHERE, 0}},
                               .answers = -1,
                               .made = {FI_NOWHERE, 0},
                               .taken = -1};

static size_t aligned(size_t size)
{
    return (size + sizeof(fi_awaited) - 1) / sizeof(fi_awaited) * sizeof(fi_awaited);
}

static size_t pile_size(const fi_game_rules *rules)
{
    return aligned((size_t)(rules->most_cards + STRIDE + 1) * sizeof(int));
}

/* Says where each pile is, if there is a board, and returns where the last of them ends. */
static size_t lay_out_piles(fi_board *board, const fi_game_rules *rules, int piles)
{
    size_t end = sizeof(fi_board) + (size_t)rules->seat_count * sizeof(fi_seat);
    for (int pile = 0; pile < piles; pile++)
        for (int seat = 0; seat < rules->seat_count; seat++, end += pile_size(rules))
            if (board)
                board->seats[seat].piles[pile] = (unsigned)end;
    return end;
}

static void clear(fi_game *game, fi_game_rules rules)
{
    fi_board *board = board_of(game);
    memset(board, 0, offsetof(fi_board, tasks));
    memset(board->seats, 0, (size_t)rules.seat_count * sizeof *board->seats);
    lay_out_piles(board, &rules, FI_PILES);
    board->rules = rules;
    board->cards = rules.cards->items;
    board->least_costs = rules.cards->least_costs;
    board->spare_bits = rules.cards->layout.spare_bits;
    board->round = 1;
    board->per_lane = 65536 / (unsigned)rules.lanes + 1;
    board->all_slots = ((1U << rules.lanes) - 1) * (1 | 1U << FI_BACK_ROW) | 1U << FI_SLOT_BASE;
    board->has_plain_targets = !rules.teams;
    for (int seat = 0; seat < rules.seat_count; seat++) {
        board->seats[seat].side = rules.teams ? seat % rules.teams : seat;
        board->seats[seat].base = rules.full_base;
        board->seats[seat].means = means_for(rules.cards, 0);
        game->hands[seat] = (fi_hand_sums){0};
    }
    fi_seat_neighbours(board);
}

fi_game *fi_game_new(fi_arena *arena, const fi_game_rules *rules)
{
    const size_t size = sizeof(fi_game) + lay_out_piles(NULL, rules, FI_PILES);
    fi_game *game = fi_arena_alloc(arena, 1, size);
    game->board_size = lay_out_piles(NULL, rules, FI_OPEN_PILES);
    game->size = size;
    game->cards = rules->cards;
    clear(game, *rules);
    return game;
}

/* Most of a board is room for tasks and boosts, of which little is in use. */
static void copy_board(fi_board *to, const fi_board *from, size_t size)
{
    memcpy(to, from, offsetof(fi_board, tasks) + (size_t)from->depth * sizeof(fi_task));
    memcpy(to->waiting, from->waiting, (size_t)from->waiting_count * sizeof(fi_task));
    memcpy(to->boosts, from->boosts, (size_t)from->boost_count * sizeof(fi_boost));
    memcpy(to->displaced, from->displaced, size - offsetof(fi_board, displaced));
}

void fi_game_copy(fi_game *to, const fi_game *from)
{
    to->dice = from->dice;
    to->heard = from->heard;
    to->may_act = from->may_act;
    memcpy(to->hands, from->hands,
           (size_t)fi_game_board(from)->rules.seat_count * sizeof *to->hands);
    copy_board(board_of(to), fi_game_board(from), from->size - sizeof(fi_game));
}

void fi_game_listen(fi_game *game, fi_listener *listener)
{
    game->listener = listener;
}

void fi_game_mark_draws(fi_game *game, size_t *marks, size_t mark)
{
    game->draw_marks = marks;
    game->draw_mark = mark;
}

void fi_tell(fi_game *game, fi_news_kind kind, int place, int card, int amount, const fi_task *task)
{
    game->listener->hear(game->listener, board_of(game),
                         &(fi_news){kind, place, card, amount, task, NULL});
}

void fi_game_seed(fi_game *game, fi_dice dice)
{
    game->dice = dice;
}

void fi_game_shuffle(fi_game *game, fi_dice dice)
{
    game->dice = dice;
    for (int seat = 0; seat < board_of(game)->rules.seat_count; seat++)
        fi_dice_shuffle(&game->dice, pile_of(game, seat, FI_ARSENAL),
                        board_of(game)->seats[seat].counts[FI_ARSENAL]);
}

void fi_game_deal(fi_game *game, const fi_duel_deck *decks, int first, fi_dice dice)
{
    fi_board *board = board_of(game);
    clear(game, board->rules);
    game->dice = dice;
    game->heard = (fi_heard){0};
    board->first = board->active = first;
    for (int seat = 0; seat < board->rules.seat_count; seat++) {
        const int count = decks[seat].count;
        /* A stream a seat, so that a change to one deck leaves the others' deals alone. */
        fi_dice own = fi_dice_branch(game->dice, (uint64_t)seat);
        for (fi_pile pile = FI_ARSENAL; pile <= FI_OWNED; pile++) {
            memcpy(pile_of(game, seat, pile), decks[seat].cards, (size_t)count * sizeof(int));
            board->seats[seat].counts[pile] = count;
        }
        fi_dice_shuffle(&own, pile_of(game, seat, FI_ARSENAL), count);
        for (int i = 0; i < board->rules.hand; i++)
            fi_draw(game, seat);
    }
}

fi_board *fi_game_arrange(fi_game *game)
{
    return board_of(game);
}

static void visit_pile(fi_game *game, int seat, fi_pile pile, void (*visit)(fi_game *, int, int))
{
    for (int i = 0; i < board_of(game)->seats[seat].counts[pile]; i++)
        visit(game, seat, pile_of(game, seat, pile)[i]);
}

/* Each of the seat's cards that is not in its arsenal. */
static void visit_cards_in_sight(fi_game *game, int seat, void (*visit)(fi_game *, int, int))
{
    const fi_board *board = board_of(game);
    for (fi_pile pile = FI_SCRAP; pile <= FI_HAND; pile++)
        visit_pile(game, seat, pile, visit);
    for (const fi_seat *holder = board->seats; holder < board->seats + board->rules.seat_count;
         holder++)
        for (unsigned slots = holder->occupied; slots;) {
            const fi_unit *unit = &holder->units[fi_take_slot(&slots)];
            if (unit->owner == seat && !fi_board_card(board, unit->card)->maker)
                visit(game, seat, unit->card);
        }
    for (int i = 0; i < board->depth + board->waiting_count; i++) {
        const fi_task *task =
            i < board->depth ? &board->tasks[i] : &board->waiting[i - board->depth];
        if (task->holds_card && task->seat == seat)
            visit(game, seat, task->card);
    }
}

static void await_card(fi_game *game, int seat, int card)
{
    (void)seat;
    await_triggers(game, fi_board_card(board_of(game), card));
}

static void count_as_owned(fi_game *game, int seat, int card)
{
    fi_game_add_card(game, seat, FI_OWNED, card);
    await_card(game, seat, card);
}

static int compare_cards(const void *one, const void *other)
{
    return *(const int *)one - *(const int *)other;
}

/* Boosts and auras are in the durabilities that were given already. */
static void settle_durabilities(fi_game *game)
{
    fi_board *board = board_of(game);
    fi_game *given = fi_memory_resize(NULL, 1, game->size);
    memcpy(given, game, game->size);
    for (int pass = 0; pass < 2; pass++) {
        for (int place = 0; place < fi_place(board->rules.seat_count, 0); place++) {
            if (!fi_board_has_unit(board, place))
                continue;
            const int durability = fi_board_unit(board_of(given), place)->durability;
            fi_unit *unit = unit_at(board, place);
            unit->durability = durability ? durability : unit->figures[FI_ITS_FULL_DURABILITY];
        }
        fi_refresh_figures(game);
    }
    free(given);
}

void fi_game_arranged(fi_game *game)
{
    fi_board *board = board_of(game);
    for (int seat = 0; seat < board->rules.seat_count; seat++) {
        visit_cards_in_sight(game, seat, count_as_owned);
        visit_pile(game, seat, FI_ARSENAL, count_as_owned);
        qsort(pile_of(game, seat, FI_OWNED), (size_t)board->seats[seat].counts[FI_OWNED],
              sizeof(int), compare_cards);
        board->has_losers |= board->seats[seat].fate != FI_IN_PLAY;
        fi_refresh_seat(board, seat);
        fi_refresh_spendable(board, seat);
    }
    board->has_marks = true;
    open_lanes(board);
    settle_durabilities(game);
    if (!fi_board_is_over(board))
        fi_finish_falls(game);
}

static void rule_out(fi_game *game, int seat, int card)
{
    fi_take_card(game, seat, FI_ARSENAL, card);
}

static void imagine_own_cards(fi_game *game, const fi_view *view)
{
    const int seat = view->seat, *counts = view->board->seats[seat].counts;
    for (int i = 0; i < counts[FI_HAND]; i++)
        fi_game_add_card(game, seat, FI_HAND, view->hand[i]);
    for (fi_pile pile = FI_ARSENAL; pile <= FI_OWNED; pile++)
        memcpy(pile_of(game, seat, pile), view->owned, (size_t)counts[FI_OWNED] * sizeof(int));
    board_of(game)->seats[seat].counts[FI_ARSENAL] = counts[FI_OWNED];
    visit_cards_in_sight(game, seat, rule_out);
    fi_dice_shuffle(&game->dice, pile_of(game, seat, FI_ARSENAL), counts[FI_ARSENAL]);
}

/* The cards that the seat is looking at are where it sees them. */
static void imagine_seen_cards(fi_game *game, const fi_view *view)
{
    const fi_task *task = &board_of(game)->tasks[view->board->depth - 1];
    const int *place = fi_cards_at_stake(game, task).cards;
    for (int seat = 0; seat < view->board->rules.seat_count; seat++)
        for (fi_pile pile = FI_HAND; pile <= FI_ARSENAL; pile++) {
            int *cards = pile_of(game, seat, pile);
            const int count = view->board->seats[seat].counts[pile];
            for (int i = 0; place >= cards && place < cards + count && i < view->seen_count; i++) {
                const long at = place - cards + i;
                long copy = count - 1;
                while (copy >= 0 && (cards[copy] != view->seen[i] || (copy >= at - i && copy < at)))
                    copy--;
                cards[copy < 0 ? at : copy] = cards[at];
                cards[at] = view->seen[i];
                await_triggers(game, fi_board_card(view->board, cards[at]));
            }
            if (pile == FI_HAND)
                fi_sum_up_hand(game, seat);
        }
}

void fi_game_imagine(fi_game *game, const fi_view *view, fi_guesser *guess, void *data,
                     fi_dice dice)
{
    fi_board *board = board_of(game);
    copy_board(board, view->board, game->board_size);
    game->may_act = UINT64_MAX;
    game->dice = dice;
    game->heard = (fi_heard){0};
    for (int seat = 0; seat < board->rules.seat_count; seat++) {
        const int *counts = view->board->seats[seat].counts;
        board->seats[seat].counts[FI_HAND] = 0;
        game->hands[seat] = (fi_hand_sums){0};
        for (unsigned slots = board->seats[seat].occupied; slots;)
            await_triggers(game, fi_board_card_at(board, fi_place(seat, fi_take_slot(&slots))));
        visit_pile(game, seat, FI_SCRAP, await_card);
        if (seat == view->seat) {
            imagine_own_cards(game, view);
            continue;
        }
        for (int i = 0; i < counts[FI_HAND]; i++)
            fi_game_add_card(game, seat, FI_HAND, guess(data, seat, &game->dice));
        for (int i = 0; i < counts[FI_ARSENAL]; i++)
            pile_of(game, seat, FI_ARSENAL)[i] = guess(data, seat, &game->dice);
    }
    for (int i = 0; i < board->depth + board->waiting_count; i++) {
        const int card =
            (i < board->depth ? &board->tasks[i] : &board->waiting[i - board->depth])->card;
        if (card >= 0)
            await_triggers(game, fi_board_card(board_of(game), card));
    }
    if (view->seen_count)
        imagine_seen_cards(game, view);
}
