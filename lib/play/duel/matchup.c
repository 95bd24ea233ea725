#include "play/duel/matchup.h"

#include "cards/format/figure.h"

fi_playroom fi_playroom_new(fi_arena *arena, const fi_game_rules *rules)
{
    const fi_engine *engine = fi_engine_for(rules->cards);
    fi_dice *dice = FI_NEW(arena, fi_dice, (size_t)rules->seat_count);
    return (fi_playroom){engine->create(arena, rules), engine->new_bots(arena, rules), dice, 0};
}

const fi_game *fi_playroom_play(fi_playroom *room, const fi_duel_deck *decks,
                                const fi_bot_kind *bots, fi_dice seed, size_t number)
{
    const fi_engine *engine = fi_engine_of(room->game);
    const size_t seats = (size_t)engine->rules(room->game)->seat_count;
    const fi_dice dice = fi_dice_branch(seed, number);
    engine->deal(room->game, decks, (int)(number % seats), dice);
    for (size_t seat = 0; seat < seats; seat++)
        room->dice[seat] = fi_dice_branch(dice, FI_MAX_SEATS + seat);
    room->decisions += engine->play_out(room->game, room->bots, bots, room->dice);
    return room->game;
}

void fi_rules_make_room(fi_game_rules *rules, const fi_duel_deck *decks)
{
    for (int seat = 0, all = 0; seat < rules->seat_count; seat++) {
        all = decks[seat].count + decks[seat].aside + (rules->cards->has_theft ? all : 0);
        rules->most_cards = all > rules->most_cards ? all : rules->most_cards;
    }
}

/* Each has an arena of its own, so that no two threads write near each other. */
typedef struct {
    fi_playroom room;
    fi_matchup_result result;
    size_t *drawn_in; /* by seat and card: the last game, from 1, in which it was drawn */
    fi_arena arena;
} worker;

typedef struct {
    const fi_matchup *matchup;
    fi_duel_deck *different; /* one copy of each card */
    worker *workers[FI_MOST_JOBS];
} run;

static void play_one(void *data, int number, size_t game)
{
    const run *shared = data;
    const fi_matchup *matchup = shared->matchup;
    worker *self = shared->workers[number];
    const fi_engine *engine = fi_engine_of(self->room.game);
    engine->mark_draws(self->room.game, self->drawn_in, game + 1);
    const fi_standing end = engine->standing(
        fi_playroom_play(&self->room, matchup->decks, matchup->bots, matchup->seed, game));
    self->result.draws += end.is_drawn;
    self->result.at_limit += end.is_drawn && end.round == FI_MOST_ROUNDS;
    sample_add(&self->result.rounds, end.round);
    for (int turn = 0; turn < matchup->rules.seat_count; turn++) {
        const int seat = (end.first + turn) % matchup->rules.seat_count;
        const fi_win_count record = fi_record_of(engine->ending(self->room.game, seat));
        const fi_duel_deck *deck = &shared->different[seat];
        fi_seat_result *result = &self->result.seats[seat];
        self->result.wins_by_turn_order[turn] += record.wins;
        result->wins_by_cause[end.cause] += record.wins;
        fi_record_add(&result->all, record, 1);
        fi_record_add(&result->starting, record, !turn);
        const size_t *drawn_in = &self->drawn_in[seat * matchup->rules.cards->count];
        for (int i = 0; i < deck->count; i++)
            fi_record_add(&result->when_drawn[i], record, drawn_in[deck->cards[i]] == game + 1);
    }
}

static fi_matchup_result empty_result(fi_arena *arena, const fi_matchup *matchup)
{
    const size_t seats = (size_t)matchup->rules.seat_count;
    fi_matchup_result result = {.games = (long)matchup->games};
    result.wins_by_turn_order = FI_NEW(arena, long, seats);
    result.seats = FI_NEW(arena, fi_seat_result, seats);
    for (size_t seat = 0; seat < seats; seat++)
        result.seats[seat].when_drawn =
            FI_NEW(arena, fi_win_count, (size_t)matchup->decks[seat].count);
    return result;
}

static void add_result(fi_matchup_result *sum, const worker *one, const fi_matchup *matchup)
{
    const fi_matchup_result *more = &one->result;
    sum->draws += more->draws;
    sum->at_limit += more->at_limit;
    sum->decisions += one->room.decisions;
    sum->rounds.count += more->rounds.count;
    sum->rounds.sum += more->rounds.sum;
    sum->rounds.squares += more->rounds.squares;
    for (int seat = 0; seat < matchup->rules.seat_count; seat++) {
        sum->wins_by_turn_order[seat] += more->wins_by_turn_order[seat];
        fi_record_add(&sum->seats[seat].all, more->seats[seat].all, 1);
        fi_record_add(&sum->seats[seat].starting, more->seats[seat].starting, 1);
        for (int i = 0; i < FI_MOST_CAUSES; i++)
            sum->seats[seat].wins_by_cause[i] += more->seats[seat].wins_by_cause[i];
        for (int i = 0; i < matchup->decks[seat].count; i++)
            fi_record_add(&sum->seats[seat].when_drawn[i], more->seats[seat].when_drawn[i], 1);
    }
}

static worker *new_worker(const fi_matchup *matchup)
{
    fi_arena arena = {0};
    fi_game_rules rules = matchup->rules;
    fi_rules_make_room(&rules, matchup->decks);
    worker *self = FI_NEW(&arena, worker, 1);
    self->room = fi_playroom_new(&arena, &rules);
    self->result = empty_result(&arena, matchup);
    self->drawn_in = FI_NEW(&arena, size_t, (size_t)rules.seat_count * (size_t)rules.cards->count);
    self->arena = arena;
    return self;
}

static fi_duel_deck *without_copies(fi_arena *arena, const fi_matchup *matchup)
{
    fi_duel_deck *decks = FI_NEW(arena, fi_duel_deck, (size_t)matchup->rules.seat_count);
    for (int seat = 0; seat < matchup->rules.seat_count; seat++) {
        const fi_duel_deck *deck = &matchup->decks[seat];
        int *cards = FI_NEW(arena, int, (size_t)deck->count);
        for (int i = 0; i < deck->count; i++)
            if (!i || deck->cards[i] != deck->cards[i - 1])
                cards[decks[seat].count++] = deck->cards[i];
        decks[seat].cards = cards;
    }
    return decks;
}

fi_matchup_result fi_matchup_play(fi_arena *arena, const fi_matchup *matchup,
                                  const fi_progress *progress)
{
    run shared = {matchup, without_copies(arena, matchup), {0}};
    const int jobs = (size_t)matchup->jobs < matchup->games ? matchup->jobs : (int)matchup->games;
    for (int job = 0; job < jobs; job++)
        shared.workers[job] = new_worker(matchup);
    fi_parallel_run(jobs, matchup->games, play_one, &shared, progress);
    fi_matchup_result result = empty_result(arena, matchup);
    for (int job = 0; job < jobs; job++) {
        add_result(&result, shared.workers[job], matchup);
        fi_arena own = shared.workers[job]->arena;
        fi_arena_release(&own);
    }
    return result;
}

void fi_matchup_try_handicaps(fi_matchup_result *result, fi_arena *arena, const fi_matchup *matchup,
                              const fi_format *format, const fi_progress *progress)
{
    const fi_table_figure *marker = fi_table_marker(&format->table);
    for (int start = 1; marker && marker->handicap && start <= marker->track; start++) {
        bool is_wanted = start == fi_table_figure_for(marker, 0);
        for (size_t side = 0; side < format->set->factions.count; side++)
            is_wanted |= start == marker->handicap[side];
        fi_matchup other = *matchup;
        other.rules.marker = start;
        if (is_wanted)
            FI_PUSH(arena, result->starts, result->start_count) =
                (struct fi_start){start, start == matchup->rules.marker
                                             ? result->seats
                                             : fi_matchup_play(arena, &other, progress).seats};
    }
}
