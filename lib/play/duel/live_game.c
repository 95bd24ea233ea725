#include "play/duel/live_game.h"

#include <string.h>

void fi_live_game_start(fi_live_game *live, fi_arena *arena, fi_arena *scratch,
                        const fi_effects *effects, fi_game *game, const fi_player *players,
                        const char *seed)
{
    const fi_engine *engine = fi_engine_of(game);
    const fi_game_rules *rules = engine->rules(game);
    const char **names = FI_NEW(arena, const char *, (size_t)rules->seat_count);
    int viewer = FI_NARRATE_ALL;
    for (int seat = 0; seat < rules->seat_count; seat++) {
        names[seat] = players[seat].name;
        if (players[seat].is_person)
            viewer = viewer == FI_NARRATE_ALL ? seat : FI_NARRATE_NO_SECRETS;
    }
    *live = (fi_live_game){engine, effects, players, seed, .game = game, .log.arena = arena};
    engine->seed(game, fi_dice_of(seed, "chance"));
    live->start = engine->create(arena, rules);
    engine->copy(live->start, game);
    live->narrator = fi_narrator_new((fi_naming){scratch, names, false}, viewer);
    live->stops_always = FI_NEW(arena, bool, (size_t)rules->seat_count);
    live->bots = engine->new_bots(arena, rules);
    live->most_moves = engine->move_room(rules);
    live->moves = FI_NEW(arena, fi_move, (size_t)live->most_moves);
    engine->listen(game, &live->narrator);
}

static void replay(fi_game *game, const fi_game *start, const fi_move_log *log, size_t count)
{
    fi_engine_of(game)->copy(game, start);
    fi_engine_of(game)->advance(game);
    for (size_t i = 0; i < count; i++)
        fi_entry_play(game, &log->items[i]);
}

fi_game *fi_game_after(fi_arena *arena, const fi_game *start, const fi_move_log *log, size_t count)
{
    const fi_engine *engine = fi_engine_of(start);
    fi_game *game = engine->create(arena, engine->rules(start));
    replay(game, start, log, count);
    return game;
}

/* In silence. */
static void go_back_to(fi_live_game *live, size_t length)
{
    live->engine->listen(live->game, NULL);
    replay(live->game, live->start, &live->log, length);
    live->engine->listen(live->game, &live->narrator);
    live->log.count = length;
    live->untouched = length < live->untouched ? length : live->untouched;
    live->skipped_at = 0;
    live->stops_now = live->has_held_move = false;
}

/* A person's chance to act is passed over until the active seat is about to attack. The game then
 * goes back over those passes, and holds the attack until the person has been asked. */
static void play(fi_live_game *live, fi_play_entry entry)
{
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
    live->stops_now &= !fi_standing_of(live->game).is_turn;
    fi_move_log_play(&live->log, live->game, entry);
}

static bool is_worth_asking(fi_live_game *live)
{
    const int count = live->engine->moves(live->game, live->moves, live->most_moves);
    return live->engine->is_worth_asking ? live->engine->is_worth_asking(live, count)
                                         : count > 1 || fi_standing_of(live->game).is_turn;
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
        if (live->players[pass->seat].is_person && !pass->turn)
            is_worth_asking(live);
        live->log.count++;
        fi_entry_play(live->game, pass);
    }
    live->stops_now = count > 0;
    live->untouched = count;
    fi_narrator_take(&live->narrator);
}

static fi_move ask_bot(fi_live_game *live, fi_bot_kind kind)
{
    fi_dice dice = fi_dice_branch(fi_dice_of(live->seed, "bots"), live->log.count);
    return live->engine->choose(live->bots, kind, live->game, &dice);
}

bool fi_live_game_is_deferred(const fi_live_game *live)
{
    const fi_standing now = fi_standing_of(live->game);
    return live->defers_search && now.is_turn && !live->players[now.decider].is_person &&
           live->players[now.decider].bot == FI_BOT_SEARCH;
}

static void play_unchosen(fi_live_game *live, fi_move move)
{
    play(live, (fi_play_entry){fi_standing_of(live->game).decider, (int)move.kind, .move = move});
}

void fi_live_game_search(fi_live_game *live)
{
    play_unchosen(live, ask_bot(live, FI_BOT_SEARCH));
}

void fi_live_game_advance(fi_live_game *live)
{
    live->engine->advance(live->game);
    for (fi_standing now; (now = fi_standing_of(live->game)).decider >= 0;) {
        const fi_player *player = &live->players[now.decider];
        if (live->has_held_move && now.is_turn) {
            play(live, live->held_move);
            continue;
        }
        if (player->is_person ? is_worth_asking(live) : fi_live_game_is_deferred(live))
            return;
        const bool is_hasty = live->defers_search && player->bot == FI_BOT_SEARCH;
        play_unchosen(live, player->is_person
                                ? live->moves[0]
                                : ask_bot(live, is_hasty ? live->engine->usual_bot : player->bot));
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

int fi_live_game_last_mover(const fi_live_game *live)
{
    if (live->has_held_move && live->held_move.turn)
        return live->held_move.seat;
    for (size_t i = live->log.count; i-- > 0;)
        if (live->log.items[i].turn)
            return live->log.items[i].seat;
    return -1;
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

fi_menu fi_menu_of(fi_arena *arena, const fi_game *game)
{
    const fi_engine *engine = fi_engine_of(game);
    const int most_moves = engine->move_room(engine->rules(game));
    fi_move *moves = FI_NEW(arena, fi_move, (size_t)most_moves);
    const int count = engine->moves(game, moves, most_moves);
    fi_menu menu = {0};
    for (int start = 0, end; start < count; start = end) {
        end = start + 1;
        for (int i = end; i < count; i++)
            if (engine->are_alike(&moves[start], &moves[i])) {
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
