/* Usage: train STEPS SET... >WEIGHTS
 * Fits the learned bot's weights to its own games, from nothing. A step is about 96 games. */
#include "decks.h"
#include "pace.h"
#include "play/bots/private.h"
#include "play/duel/entrant.h"
#include "self_play.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { BUILDS = 24, VARIANTS = 4, SWAPS_A_VARIANT = 3, PIECES = 16, WIDTH = 4 * FI_FOURS };
enum { WATCHED_LESSONS = 400, REPORTS = 5, GAMES_A_DECK = 8 };

#define FIRST_RATE 0.007F
#define FIRST_CURIOSITY 0.012F

/* A part of a step, for one thread. */
typedef struct {
    const fi_net_row *rows;
    fi_net_row pulls[FI_NET_ROWS];
} piece;

typedef struct {
    playground *grounds;
    size_t ground_count;
    fi_dice dice;
    float curiosity;
    fi_net_row rows[FI_NET_ROWS];
    pacer pace;
    piece pieces[PIECES];
    tape *tapes; /* by thread */
} trainer;

static bool add_ground(trainer *self, fi_context *context, const char *set, fi_error *error)
{
    deck_maker maker;
    playground *ground = &self->grounds[self->ground_count++];
    if (!deck_maker_init(&maker, context, set, NULL, "train", error) ||
        !fi_game_rules_of(&ground->rules, maker.format, maker.effects, 2, error))
        return false;
    for (int build = 0; build < BUILDS; build++) {
        fi_deck *deck = build_one(&maker, build, build >= BUILDS / 2);
        for (int variant = 0; deck && variant < VARIANTS; variant++) {
            const fi_duel_deck cards = cards_of(&maker, deck);
            FI_PUSH(maker.arena, ground->decks, ground->deck_count) = cards;
            ground->rules.most_cards = (int)fi_most(ground->rules.most_cards, cards.count);
            /* People also bring lists that are far from what the builder would make. */
            const bool spoils = variant == VARIANTS - 2 && build % 2;
            vary(&maker, deck, spoils ? 2 * cards.count : SWAPS_A_VARIANT);
        }
    }
    return ground->deck_count || fi_fail(error, "%s: no arsenal can be built", set);
}

static void play_lesson(const trainer *self, const lesson *plan, size_t number)
{
    fi_dice dice = fi_dice_branch(self->dice, number);
    const playground *ground = &self->grounds[fi_dice_below(&dice, (int)self->ground_count)];
    self_play(ground, plan, dice);
}

static void watch(void *data, tape *record)
{
    pacer_watch(data, record);
}

/* With no weights yet, it plays at random. A row that never comes up stays empty. */
static void begin(trainer *self)
{
    for (size_t i = 0; i < WATCHED_LESSONS; i++)
        play_lesson(self, &(lesson){self->rows, 0, self->tapes, watch, &self->pace}, i);
    pacer_settle(&self->pace);
    for (int row = 0; row < FI_NET_ROWS; row++)
        for (int i = 0; i < WIDTH && (self->pace.given[row] > 0 || row >= FI_HEAD_WAIT); i++)
            self->rows[row].fours[i / 4][i % 4] =
                (float)(fi_dice_below(&self->dice, 201) - 100) / 700;
    pacer_unmix(&self->pace, self->rows);
    for (int moment = 0; moment <= FI_IN_ALL; moment++)
        for (int at = 0; at < FI_FOURS; at++)
            self->rows[FI_ROWS_TABLE + moment * FI_OF_TABLE].fours[at] += 0.3F;
}

static void pull(void *data, tape *record)
{
    piece *own = data;
    tape_pull(record, own->rows, own->pulls);
}

static void play_piece(void *data, int worker, size_t number)
{
    trainer *self = data;
    piece *own = &self->pieces[number];
    memset(own->pulls, 0, sizeof own->pulls);
    own->rows = self->rows;
    play_lesson(self, &(lesson){self->rows, self->curiosity, &self->tapes[worker], pull, own},
                number);
}

static void take_step(trainer *self, float rate)
{
    fi_dice_next(&self->dice);
    fi_parallel_run((int)fi_least(fi_parallel_cores(), PIECES), PIECES, play_piece, self, NULL);
    for (int i = 1; i < PIECES; i++)
        for (int row = 0; row < FI_NET_ROWS; row++)
            add_times(&self->pieces->pulls[row], &self->pieces[i].pulls[row], 1);
    pacer_step(&self->pace, self->pieces->pulls, rate, self->rows);
}

static void report(const trainer *self, long step)
{
    long wins = 0, draws = 0, games = 0;
    for (size_t i = 0; i < self->ground_count; i++) {
        const playground *ground = &self->grounds[i];
        fi_arena arena = {0};
        fi_game_rules rules = ground->rules;
        rules.most_cards *= 2;
        fi_playroom room = fi_playroom_new(&arena, &rules);
        room.bots->net.rows = self->rows;
        for (size_t game = 0; game < GAMES_A_DECK * ground->deck_count; game++, games++) {
            const fi_duel_deck deck = ground->decks[game / 2 % ground->deck_count];
            const fi_board *board = fi_game_board(fi_playroom_play(
                &room, (fi_duel_deck[]){deck, deck}, (fi_bot_kind[]){FI_BOT_LEARNED, FI_BOT_RULES},
                (fi_dice){i}, game));
            wins += fi_has_won(board, 0);
            draws += board->phase == FI_DRAWN;
        }
        fi_arena_release(&arena);
    }
    fprintf(stderr, "step %ld: against rules, %.1f%% won and %.1f%% drawn\n", step,
            100.0 * (double)wins / (double)games, 100.0 * (double)draws / (double)games);
}

static void train(trainer *self, long steps)
{
    begin(self);
    for (long step = 1; step <= steps; step++) {
        const float left = 1 - (float)step / (float)steps, warmth = fminf((float)step / 200, 1);
        self->curiosity = FIRST_CURIOSITY * left * left;
        take_step(self, FIRST_RATE * left * warmth);
        if (step * REPORTS % steps < REPORTS)
            report(self, step);
    }
    puts("/* Written by `make weights`. net.h says what each row is for. */");
    for (int row = 0; row < FI_NET_ROWS; row++)
        for (int at = 0; at < FI_FOURS; at++) {
            const fi_four four = self->rows[row].fours[at];
            printf("%s{%#.4gF, %#.4gF, %#.4gF, %#.4gF}%s", at ? ", " : "{{", four[0], four[1],
                   four[2], four[3], at == FI_FOURS - 1 ? "}},\n" : "");
        }
}

int main(int argc, char **argv)
{
    fi_arena arena = {0};
    fi_error error = {.message = "usage: train STEPS SET... >WEIGHTS"};
    trainer *self = FI_NEW(&arena, trainer, 1);
    fi_context *contexts = FI_NEW(&arena, fi_context, (size_t)argc);
    self->grounds = FI_NEW(&arena, playground, (size_t)argc);
    self->tapes = FI_NEW(&arena, tape, (size_t)fi_least(fi_parallel_cores(), PIECES));
    const long steps = argc > 2 ? strtol(argv[1], NULL, 10) : 0;
    bool is_ready = steps > 0;
    for (int i = 2; i < argc; i++) {
        fi_context_init(&contexts[i], NULL);
        is_ready = is_ready && add_ground(self, &contexts[i], argv[i], &error);
    }
    if (is_ready)
        train(self, steps);
    else
        fprintf(stderr, "%s\n", error.message);
    for (int i = 2; i < argc; i++)
        fi_context_release(&contexts[i]);
    fi_arena_release(&arena);
    return is_ready ? EXIT_SUCCESS : EXIT_FAILURE;
}
