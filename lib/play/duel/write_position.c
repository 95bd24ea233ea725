/* Positions as JSON, in the shape that position.c and script.c read. */
#include "play/duel/lanes.h"

#include <jansson.h>

static void set(json_t *map, const char *key, json_t *value)
{
    json_object_set_new(map, key, value);
}

static void set_if(json_t *map, const char *key, bool is_wanted, json_t *value)
{
    if (is_wanted)
        set(map, key, value);
    else
        json_decref(value);
}

static void set_list(json_t *map, const char *key, json_t *list)
{
    set_if(map, key, json_array_size(list), list);
}

static json_t *word(const char *words, int position)
{
    fi_slice rest = fi_slice_of(words), found = {0};
    for (int i = 0; i <= position; i++)
        fi_slice_next(&rest, ' ', &found);
    return json_stringn(found.data, found.length);
}

static json_t *name_of(const fi_board *board, int card)
{
    return fi_json_text(fi_board_card(board, card)->facts->name[FI_ENGLISH]);
}

static json_t *with_slot(json_t *map, int slot)
{
    set_if(map, slot < FI_BACK_ROW ? "ship" : "structure", slot < FI_SLOT_BASE,
           json_integer(slot % FI_MOST_LANES + 1));
    return map;
}

static json_t *place_json(int place)
{
    return place == FI_NOWHERE
               ? json_null()
               : with_slot(json_pack("{si}", "seat", fi_seat_at(place) + 1), fi_slot_at(place));
}

static json_t *pile_json(const fi_game *game, int seat, fi_pile pile)
{
    const fi_board *board = fi_game_board(game);
    const int *cards = fi_game_pile(game, seat, pile), count = board->seats[seat].counts[pile];
    json_t *names = json_array();
    for (int i = 0; i < count; i++)
        json_array_append_new(names, name_of(board, cards[pile == FI_ARSENAL ? count - 1 - i : i]));
    return names;
}

static json_t *uses_json(const fi_unit *unit, bool is_for_game)
{
    json_t *numbers = json_array();
    for (int ability = 0; ability < FI_MOST_ABILITIES; ability++)
        for (uint64_t left = is_for_game ? unit->uses >> (FI_USED_UP + ability) & 1
                                         : unit->uses >> ability * FI_USE_BITS & FI_MOST_USES;
             left; left--)
            json_array_append_new(numbers, json_integer(ability + 1));
    return numbers;
}

static json_t *unit_json(const fi_board *board, int place)
{
    const fi_unit *unit = fi_board_unit(board, place);
    const fi_card *maker = fi_board_card(board, unit->card)->maker;
    json_t *map =
        json_pack("{so si}", "name", name_of(board, unit->card), "durability", unit->durability);
    set_if(map, "token", maker, fi_json_text(maker ? maker->name[FI_ENGLISH] : NULL));
    set_if(map, "owner", unit->owner != fi_seat_at(place), json_integer(unit->owner + 1));
    set_list(map, "used_up", uses_json(unit, true));
    return map;
}

static json_t *row_json(const fi_board *board, int seat, int row)
{
    json_t *slots = json_array();
    for (int place = fi_place(seat, row); place < fi_place(seat, row + board->rules.lanes); place++)
        json_array_append_new(slots, fi_board_has_unit(board, place) ? unit_json(board, place)
                                                                     : json_null());
    return slots;
}

/* Such a boost stands under "this_turn". */
static bool is_simple(const fi_boost *boost)
{
    return boost->serial > 0 && boost->lasts == FI_FOR_THIS_TURN &&
           (boost->power ? boost->amount > 0 : boost->figure == FI_ITS_WEAPONS);
}

static json_t *this_turn_json(const fi_board *board, const fi_seat *seat)
{
    json_t *all = json_array();
    for (unsigned slots = seat->occupied; slots;) {
        const int slot = fi_take_slot(&slots);
        const fi_unit *unit = &seat->units[slot];
        json_t *map = with_slot(json_object(), slot), *granted = json_array();
        set_if(map, "arrived", unit->arrived, json_true());
        set_if(map, "attacked", unit->attacked, json_true());
        for (const fi_boost *boost = board->boosts; boost < board->boosts + board->boost_count;
             boost++)
            if (boost->serial == unit->serial && is_simple(boost) && boost->power)
                json_array_append_new(granted, word(FI_POWER_WORDS, __builtin_ctz(boost->power)));
            else if (boost->serial == unit->serial && is_simple(boost))
                set_if(map, "weapons", boost->amount, json_integer(boost->amount));
        set_list(map, "used", uses_json(unit, false));
        set_list(map, "granted", granted);
        if (json_object_size(map) > 1)
            json_array_append(all, map);
        json_decref(map);
    }
    return all;
}

static json_t *boosts_json(const fi_board *board, int seat)
{
    json_t *all = json_array();
    for (const fi_boost *boost = board->boosts; boost < board->boosts + board->boost_count;
         boost++) {
        const int place = fi_board_place_of(board, boost->serial);
        if (place == FI_NOWHERE || fi_seat_at(place) != seat || is_simple(boost))
            continue;
        json_t *map = with_slot(json_object(), fi_slot_at(place));
        set(map, boost->power ? "power" : "figure",
            boost->power ? word(FI_POWER_WORDS, __builtin_ctz(boost->power))
                         : word(FI_FIGURE_WORDS, boost->figure));
        set(map, "amount", json_integer(boost->amount));
        set(map, "lasts", word(FI_LASTS_WORDS, boost->lasts));
        set_if(map, "seat", boost->lasts >= FI_UNTIL_YOUR_TURN, json_integer(boost->seat + 1));
        json_array_append_new(all, map);
    }
    return all;
}

static json_t *waiting_json(const fi_board *board, int seat)
{
    json_t *all = json_array();
    for (const fi_task *task = board->waiting; task < board->waiting + board->waiting_count;
         task++) {
        if (task->seat != seat)
            continue;
        json_t *map = json_pack("{so}", "name", name_of(board, task->card)),
               *targets = json_array();
        set_if(map, "until", task->progress != FI_LASTS,
               task->progress < 0 ? json_string("end") : json_integer(task->progress + 1));
        const int source = task->source.serial ? fi_board_find(board, task->source) : FI_NOWHERE,
                  made = fi_board_find(board, task->made);
        set_if(map, "from", source != FI_NOWHERE, place_json(source));
        set_if(map, "made", made != FI_NOWHERE, place_json(made));
        for (int i = 0; i < fi_task_ability(board, task)->target_count; i++)
            json_array_append_new(targets, place_json(fi_board_find(board, task->targets[i])));
        set_list(map, "targets", targets);
        json_array_append_new(all, map);
    }
    return all;
}

static json_t *seat_json(fi_arena *scratch, const fi_game *game, int number)
{
    const fi_board *board = fi_game_board(game);
    const fi_seat *seat = &board->seats[number];
    json_t *map =
        json_pack("{si ss so so so so so}", "base", fi_board_base(board, number), "resources",
                  fi_say_resources(scratch, board->rules.cards, seat->held), "hand",
                  pile_json(game, number, FI_HAND), "arsenal", pile_json(game, number, FI_ARSENAL),
                  "scrap", pile_json(game, number, FI_SCRAP), "ships", row_json(board, number, 0),
                  "structures", row_json(board, number, FI_BACK_ROW));
    set_list(map, "removed", pile_json(game, number, FI_REMOVED));
    set_list(map, "this_turn", this_turn_json(board, seat));
    set_list(map, "boosts", boosts_json(board, number));
    set_list(map, "waiting", waiting_json(board, number));
    set_if(map, "out", seat->fate, word(FI_FATE_WORDS, (int)seat->fate));
    set_if(map, "turns_left", seat->turns_left, json_integer(seat->turns_left));
    set_if(map, "no_income", seat->has_no_income, json_true());
    set_if(map, "agrees", seat->agrees_to_draw, json_true());
    return map;
}

json_t *fi_lanes_board_json(fi_arena *scratch, const fi_game *game)
{
    const fi_board *board = fi_game_board(game);
    const fi_game_rules *rules = &board->rules;
    json_t *seats = json_array();
    json_t *map =
        json_pack("{si si si}", "version", 1, "round",
                  board->phase == FI_SETTING_UP ? 0 : board->round, "active", board->active + 1);
    set_if(map, "first", board->first, json_integer(board->first + 1));
    set_if(map, "chose", board->choice, word("nothing deploy draw", (int)board->choice));
    set_if(map, "combat", board->is_fighting, json_true());
    set(map, "rules",
        json_pack("{si si si so si}", "teams", rules->teams, "lanes", rules->lanes, "hand",
                  rules->hand, "redraws",
                  rules->redraws == FI_UNLIMITED ? json_string("unlimited")
                                                 : json_integer(rules->redraws),
                  "base", rules->full_base));
    set_if(json_object_get(map, "rules"), "release", rules->is_of_1_1, json_string("1.1"));
    for (int seat = 0; seat < rules->seat_count; seat++)
        json_array_append_new(seats, seat_json(scratch, game, seat));
    set(map, "seats", seats);
    return map;
}

static void add_by_hand(json_t *map, const fi_board *board, const fi_by_hand *change)
{
    const bool is_from_pile = change->verb == FI_HAND_PUTS && change->place == FI_NOWHERE;
    if (is_from_pile && change->card >= 0)
        set(map, "card", name_of(board, change->card));
    set_if(map, "pile", is_from_pile, word(FI_PILE_WORDS, (int)change->pile));
    set_if(map, "target", change->place != FI_NOWHERE, place_json(change->place));
    set_if(map, "to", change->to != FI_NOWHERE, place_json(change->to));
    set_if(map, "into", change->verb == FI_HAND_PUTS && change->to == FI_NOWHERE,
           word(FI_DESTINATION_WORDS, (int)change->into));
    if (change->resource >= 0)
        set(map, "resource", json_stringn(&board->rules.cards->letters[change->resource], 1));
    set_if(map, change->resource < 0 ? "durability" : "amount", change->amount,
           json_integer(change->amount));
    set_if(map, "weapons", change->weapons, json_integer(change->weapons));
}

static json_t *letters_json(const fi_board *board, unsigned kinds)
{
    char letters[FI_RESOURCE_KINDS];
    size_t count = 0;
    while (kinds)
        letters[count++] = board->rules.cards->letters[fi_take_slot(&kinds)];
    return json_stringn(letters, count);
}

json_t *fi_json_move(const fi_board *board, const fi_play_entry *entry)
{
    const fi_move *move = &entry->move;
    json_t *map =
        json_pack("{si so}", "seat", entry->seat + 1, "do", word(FI_MOVE_WORDS, entry->kind));
    const bool is_use = entry->kind == FI_MOVE_USE, is_own_move = board->question == FI_ASK_TURN;
    if (entry->kind < FI_MOVE_SURRENDER) {
        if (move->card >= 0 && entry->kind != FI_MOVE_ATTACK)
            set(map, "card", name_of(board, move->card));
        set_if(map, "lane", entry->kind == FI_MOVE_DEPLOY || entry->kind == FI_MOVE_ATTACK,
               json_integer(move->slot % FI_MOST_LANES + 1));
        set_if(map, "from", is_use && move->slot < FI_SLOT_BASE,
               with_slot(json_object(), move->slot));
        const bool is_resource =
            board->question == FI_ASK_STEP && entry->kind == FI_MOVE_CHOOSE &&
            fi_task_step(board, &board->tasks[board->depth - 1])->verb == FI_DO_TRADE;
        if (is_resource)
            set(map, "resource", json_stringn(&board->rules.cards->letters[move->ability], 1));
        else
            set_if(map, "ability",
                   is_use ? fi_board_card(board, move->card)->ability_count > 1 : move->ability,
                   json_integer(move->ability + 1));
        if (move->trigger >= 0)
            set(map, "event",
                json_integer(move->trigger - board->tasks[board->depth - 1].answers + 1));
        if (move->targets[1] != FI_NOWHERE)
            set(map, "targets",
                json_pack("[oo]", place_json(move->targets[0]), place_json(move->targets[1])));
        else if (move->targets[0] != FI_NOWHERE)
            set(map, "target", place_json(move->targets[0]));
        set_if(map, "pay", move->pay_first, letters_json(board, move->pay_first));
    } else if (entry->kind >= FI_MOVE_BY_HAND) {
        add_by_hand(map, board, &entry->by_hand);
    }
    set_if(map, "when", !is_own_move && entry->kind != FI_MOVE_PASS, json_string("now"));
    set_if(map, "turn", entry->turn > 0, json_integer(entry->turn));
    return map;
}
