#include "duel/sitting.h"

#include <string.h>

void fi_sitting_start(fi_sitting *sitting, fi_arena *arena, fi_arena *scratch,
                      const fi_effects *effects, fi_game *game, const fi_player *players,
                      const char *seed)
{
    const fi_game_rules *rules = &fi_game_board(game)->rules;
    const char **names = FI_NEW(arena, const char *, (size_t)rules->seat_count);
    int viewer = FI_TELL_ALL;
    for (int seat = 0; seat < rules->seat_count; seat++) {
        names[seat] = players[seat].name;
        if (players[seat].is_person)
            viewer = viewer == FI_TELL_ALL ? seat : FI_TELL_NO_SECRETS;
    }
    *sitting = (fi_sitting){effects, players, seed, .game = game, .log.arena = arena};
    sitting->start = fi_game_new(arena, rules);
    fi_game_copy(sitting->start, game);
    sitting->teller = fi_teller_new((fi_wording){scratch, names}, viewer);
    sitting->bots = fi_bot_room_new(arena, rules);
    sitting->room = fi_game_move_room(rules);
    sitting->moves = FI_NEW(arena, fi_move, (size_t)sitting->room);
    fi_game_listen(game, &sitting->teller.listener);
}

/* In silence. */
static void go_back_to(fi_sitting *sitting, size_t length)
{
    fi_game_listen(sitting->game, NULL);
    fi_game_copy(sitting->game, sitting->start);
    fi_game_advance(sitting->game);
    for (size_t i = 0; i < length; i++)
        fi_entry_play(sitting->game, &sitting->log.items[i]);
    fi_game_listen(sitting->game, &sitting->teller.listener);
    sitting->log.count = length;
    sitting->skipped_at = 0;
    sitting->stops_now = sitting->has_held_move = false;
}

static void note_asked(fi_sitting *sitting, size_t length)
{
    FI_PUSH(sitting->log.arena, sitting->asked_at, sitting->asked_count) = length;
}

void fi_sitting_resume(fi_sitting *sitting)
{
    for (size_t i = 0; i < sitting->log.count; i++)
        if (sitting->players[sitting->log.items[i].seat].is_person &&
            sitting->log.items[i].kind != FI_MOVE_PASS)
            note_asked(sitting, i);
    fi_teller_take(&sitting->teller);
}

/* A person's chance to act is passed over until the active seat is about to attack. The game then
 * goes back over those passes, and holds the attack until the person has been asked. */
static void play(fi_sitting *sitting, fi_play_entry entry)
{
    const fi_board *board = fi_game_board(sitting->game);
    if ((entry.kind == FI_MOVE_END || entry.kind == FI_MOVE_ATTACK) && sitting->skipped_at) {
        go_back_to(sitting, sitting->skipped_at - 1);
        sitting->stops_now = sitting->has_held_move = true;
        sitting->held_move = entry;
        return;
    }
    if (entry.kind != FI_MOVE_PASS) {
        sitting->has_held_move = false;
        sitting->skipped_at = 0;
    }
    sitting->stops_now &= board->question != FI_ASK_TURN;
    fi_log_play(&sitting->log, sitting->game, entry);
}

/* As a turn starts, an action is worth a question if it could not be used as well later. */
static bool is_last_chance(const fi_view *view, const fi_move *move)
{
    const fi_board *board = view->board;
    const fi_seat *own = &board->seats[view->seat];
    if (move->kind != FI_MOVE_USE)
        return move->kind == FI_MOVE_RECYCLE && view->seat == board->active &&
               !own->counts[FI_ARSENAL];
    const fi_price price = fi_move_price(board, view->seat, move);
    if (view->seat != board->active)
        return fi_board_card(board, move->card)->abilities[move->ability].limits &
               FI_ENEMY_TURN_START;
    return fi_board_lack(board, own->held, &price) < price.total || !own->counts[FI_ARSENAL];
}

static bool is_worth_asking(fi_sitting *sitting, const fi_view *view, int count)
{
    const fi_board *board = view->board;
    if (board->question != FI_ASK_ACTION)
        return count > 1 || board->question == FI_ASK_TURN;
    bool has_action = false;
    for (int i = 0; i < count; i++) {
        has_action |= sitting->moves[i].kind == FI_MOVE_USE;
        if (board->phase == FI_TURN_START && is_last_chance(view, &sitting->moves[i]))
            return true;
    }
    if (sitting->stops_always || (sitting->stops_now && has_action))
        return true;
    if (has_action && board->phase == FI_TURN_MAIN && !board->is_fighting && !sitting->skipped_at)
        sitting->skipped_at = sitting->log.count + 1;
    return false;
}

static fi_move ask_bot(fi_sitting *sitting, fi_bot_kind kind)
{
    bool had_choice;
    const fi_view view = fi_game_view(sitting->game, fi_game_board(sitting->game)->decider);
    fi_dice dice = fi_dice_branch(fi_dice_of(sitting->seed, "bots"), sitting->log.count);
    return fi_bot_choose(sitting->bots, kind, &view, &dice, &had_choice);
}

void fi_sitting_advance(fi_sitting *sitting)
{
    const fi_board *board = fi_game_board(sitting->game);
    fi_game_advance(sitting->game);
    while (!fi_board_is_over(board)) {
        const fi_view view = fi_game_view(sitting->game, board->decider);
        const fi_player *player = &sitting->players[view.seat];
        if (sitting->has_held_move && board->question == FI_ASK_TURN) {
            play(sitting, sitting->held_move);
            continue;
        }
        if (player->is_person &&
            is_worth_asking(sitting, &view, fi_view_moves(&view, sitting->moves, sitting->room)))
            return;
        const fi_move move = player->is_person ? sitting->moves[0] : ask_bot(sitting, player->bot);
        play(sitting, (fi_play_entry){view.seat, (int)move.kind, move});
    }
}

void fi_sitting_play(fi_sitting *sitting, fi_play_entry entry)
{
    note_asked(sitting, sitting->log.count);
    play(sitting, entry);
}

bool fi_sitting_undo(fi_sitting *sitting)
{
    if (!sitting->asked_count)
        return false;
    const size_t length = sitting->asked_at[--sitting->asked_count];
    go_back_to(sitting, length < sitting->log.count ? length : sitting->log.count);
    sitting->stops_now = true;
    return true;
}

fi_move fi_sitting_hint(fi_sitting *sitting)
{
    return ask_bot(sitting, FI_BOT_SEARCH);
}

static bool is_same_item(const fi_move *one, const fi_move *other)
{
    if (one->kind != other->kind || one->kind == FI_MOVE_CHOOSE)
        return false;
    return one->kind == FI_MOVE_ATTACK || one->kind == FI_MOVE_RECYCLE ||
           (one->card == other->card &&
            (one->kind == FI_MOVE_DEPLOY ||
             (one->slot == other->slot && one->ability == other->ability)));
}

fi_menu fi_menu_of(fi_arena *arena, const fi_view *view)
{
    const int room = fi_game_move_room(&view->board->rules);
    fi_move *moves = FI_NEW(arena, fi_move, (size_t)room);
    const int count = fi_view_moves(view, moves, room);
    fi_menu menu = {0};
    for (int start = 0, end; start < count; start = end) {
        end = start + 1;
        for (int i = end; i < count; i++)
            if (is_same_item(&moves[start], &moves[i])) {
                const fi_move same = moves[i];
                memmove(&moves[end + 1], &moves[end], (size_t)(i - end) * sizeof same);
                moves[end++] = same;
            }
        FI_PUSH(arena, menu.items, menu.count) = (fi_menu_item){&moves[start], end - start};
        /* The hand's cards come right after the pass, as a screen shows them. */
        for (fi_menu_item *item = &menu.items[menu.count - 1];
             item > menu.items + 1 && fi_move_is_from_hand(item->moves) &&
             !fi_move_is_from_hand(item[-1].moves);
             item--) {
            const fi_menu_item other = item[-1];
            item[-1] = *item;
            *item = other;
        }
    }
    return menu;
}
