#include "play/duel/live_game.h"

#include <string.h>

void fi_live_game_start(fi_live_game *live, fi_arena *arena, fi_arena *scratch,
                        const fi_effects *effects, fi_game *game, const fi_player *players,
                        const char *seed)
{
    const fi_game_rules *rules = &fi_game_board(game)->rules;
    const char **names = FI_NEW(arena, const char *, (size_t)rules->seat_count);
    int viewer = FI_NARRATE_ALL;
    for (int seat = 0; seat < rules->seat_count; seat++) {
        names[seat] = players[seat].name;
        if (players[seat].is_person)
            viewer = viewer == FI_NARRATE_ALL ? seat : FI_NARRATE_NO_SECRETS;
    }
    *live = (fi_live_game){effects, players, seed, .game = game, .log.arena = arena};
    fi_game_seed(game, fi_dice_of(seed, "chance"));
    live->start = fi_game_new(arena, rules);
    fi_game_copy(live->start, game);
    live->narrator = fi_narrator_new((fi_naming){scratch, names, false}, viewer);
    live->stops_always = FI_NEW(arena, bool, (size_t)rules->seat_count);
    live->bots = fi_bot_room_new(arena, rules);
    live->most_moves = fi_game_move_room(rules);
    live->moves = FI_NEW(arena, fi_move, (size_t)live->most_moves);
    fi_game_listen(game, &live->narrator.listener);
}

static void replay(fi_game *game, const fi_game *start, const fi_move_log *log, size_t count)
{
    fi_game_copy(game, start);
    fi_game_advance(game);
    for (size_t i = 0; i < count; i++)
        fi_entry_play(game, &log->items[i]);
}

fi_game *fi_game_after(fi_arena *arena, const fi_game *start, const fi_move_log *log, size_t count)
{
    fi_game *game = fi_game_new(arena, &fi_game_board(start)->rules);
    replay(game, start, log, count);
    return game;
}

/* In silence. */
static void go_back_to(fi_live_game *live, size_t length)
{
    fi_game_listen(live->game, NULL);
    replay(live->game, live->start, &live->log, length);
    fi_game_listen(live->game, &live->narrator.listener);
    live->log.count = length;
    live->untouched = length < live->untouched ? length : live->untouched;
    live->skipped_at = 0;
    live->stops_now = live->has_held_move = false;
}

/* A person's chance to act is passed over until the active seat is about to attack. The game then
 * goes back over those passes, and holds the attack until the person has been asked. */
static void play(fi_live_game *live, fi_play_entry entry)
{
    const fi_board *board = fi_game_board(live->game);
    if ((entry.kind == FI_MOVE_END || entry.kind == FI_MOVE_ATTACK) && live->skipped_at) {
        go_back_to(live, live->skipped_at - 1);
        live->stops_now = live->has_held_move = true;
        live->held_move = entry;
        return;
    }
    if (entry.kind != FI_MOVE_PASS) {
        live->has_held_move = false;
        live->skipped_at = 0;
    }
    live->stops_now &= board->question != FI_ASK_TURN;
    fi_move_log_play(&live->log, live->game, entry);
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

static bool is_worth_asking(fi_live_game *live, const fi_view *view, int count)
{
    const fi_board *board = view->board;
    if (board->question != FI_ASK_ACTION)
        return count > 1 || board->question == FI_ASK_TURN;
    bool has_action = false;
    for (int i = 0; i < count; i++) {
        has_action |= live->moves[i].kind == FI_MOVE_USE;
        if (board->phase == FI_TURN_START && is_last_chance(view, &live->moves[i]))
            return true;
    }
    if (live->stops_always[view->seat] || (live->stops_now && has_action))
        return true;
    if (has_action && board->phase == FI_TURN_MAIN && !board->is_fighting && !live->skipped_at)
        live->skipped_at = live->log.count + 1;
    return false;
}

/* The last passes are made again, since a chance that was passed over is still owed. */
void fi_live_game_resume(fi_live_game *live)
{
    const size_t count = live->log.count;
    size_t length = 0;
    for (size_t i = 0; i < count; i++) {
        fi_play_entry *entry = &live->log.items[i];
        length = entry->kind == FI_MOVE_PASS ? length : i + 1;
        entry->turn -=
            !entry->turn && entry->kind != FI_MOVE_PASS && live->players[entry->seat].is_person;
    }
    for (go_back_to(live, length); live->log.count < count;) {
        const fi_play_entry *pass = &live->log.items[live->log.count];
        const fi_view view = fi_game_view(live->game, pass->seat);
        if (live->players[pass->seat].is_person && !pass->turn)
            is_worth_asking(live, &view, fi_view_moves(&view, live->moves, live->most_moves));
        live->log.count++;
        fi_entry_play(live->game, pass);
    }
    live->stops_now = count > 0;
    live->untouched = count;
    fi_narrator_take(&live->narrator);
}

static fi_move ask_bot(fi_live_game *live, fi_bot_kind kind)
{
    bool had_choice;
    const fi_view view = fi_game_view(live->game, fi_game_board(live->game)->decider);
    fi_dice dice = fi_dice_branch(fi_dice_of(live->seed, "bots"), live->log.count);
    return fi_bot_choose(live->bots, kind, &view, &dice, &had_choice);
}

bool fi_live_game_is_deferred(const fi_live_game *live)
{
    const fi_board *board = fi_game_board(live->game);
    const fi_player *player = &live->players[board->decider];
    return live->defers_search && board->question == FI_ASK_TURN && !player->is_person &&
           player->bot == FI_BOT_SEARCH;
}

static void play_unchosen(fi_live_game *live, fi_move move)
{
    play(live, (fi_play_entry){fi_game_board(live->game)->decider, (int)move.kind, .move = move});
}

void fi_live_game_search(fi_live_game *live)
{
    play_unchosen(live, ask_bot(live, FI_BOT_SEARCH));
}

void fi_live_game_advance(fi_live_game *live)
{
    const fi_board *board = fi_game_board(live->game);
    fi_game_advance(live->game);
    while (!fi_board_is_over(board)) {
        const fi_view view = fi_game_view(live->game, board->decider);
        const fi_player *player = &live->players[view.seat];
        if (live->has_held_move && board->question == FI_ASK_TURN) {
            play(live, live->held_move);
            continue;
        }
        if (player->is_person
                ? is_worth_asking(live, &view, fi_view_moves(&view, live->moves, live->most_moves))
                : fi_live_game_is_deferred(live))
            return;
        const bool is_hasty = live->defers_search && player->bot == FI_BOT_SEARCH;
        play_unchosen(live, player->is_person
                                ? live->moves[0]
                                : ask_bot(live, is_hasty ? FI_BOT_LEARNED : player->bot));
    }
}

void fi_live_game_play(fi_live_game *live, fi_play_entry entry)
{
    entry.turn -= !entry.turn;
    play(live, entry);
}

static bool is_chosen_by(const fi_play_entry *entry, int seat)
{
    return entry->turn && (seat < 0 || entry->seat == seat);
}

bool fi_live_game_undo(fi_live_game *live, int seat)
{
    size_t length = live->log.count + 1;
    if (!live->has_held_move || !is_chosen_by(&live->held_move, seat))
        for (length--; length && !is_chosen_by(&live->log.items[length - 1], seat);)
            length--;
    if (!length)
        return false;
    const bool was_held = length > live->log.count;
    go_back_to(live, length - 1);
    live->stops_now = !was_held;
    return true;
}

fi_move fi_live_game_hint(fi_live_game *live)
{
    return ask_bot(live, FI_BOT_SEARCH);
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
    const int most_moves = fi_game_move_room(&view->board->rules);
    fi_move *moves = FI_NEW(arena, fi_move, (size_t)most_moves);
    const int count = fi_view_moves(view, moves, most_moves);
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
