/* The prospects are judged once a turn. The moves between two judgements are made likelier if
 * things then went better than it had expected. */
#include "self_play.h"

#include "play/bots/private.h"

#include <math.h>
#include <string.h>

enum { GAMES = 6, MOST_SEATS = 6, LAST_ROUND = 60 };

/* A late win is a little less than an early one, so that it presses. */
#define PATIENCE 0.995F
#define TRUST_IN_OUTCOME 0.8F /* as against the next judgement */

/* Scores on the tape that belong together: a decision's, or every other one of a judgement. */
typedef struct {
    int seat;
    int first, end;
    int chosen; /* -1 for a judgement */
    float prospects;
} event;

typedef struct {
    fi_arena *arena;
    tape *record;
    fi_game *game;
    fi_bot_room *bots;
    fi_dice dice;
    float curiosity;
    event *events;
    size_t count;
} session;

/* Leaves each option's chance on the tape, in place of its push. */
static int try_option(session *play, int first, int count)
{
    const fi_option *options = play->bots->options;
    scoring *scores = &play->record->scorings[first];
    float best = options->score, total = 0;
    for (int i = 1; i < count; i++)
        best = fmaxf(best, options[i].score);
    for (int i = 0; i < count; i++)
        total += scores[i].push = expf(options[i].score - best);
    float roll = (float)fi_dice_roll(&play->dice) / 0x1p32F;
    int chosen = 0;
    for (int i = 0; i < count; i++) {
        chosen = roll >= 0 ? i : chosen;
        roll -= scores[i].push /= total;
    }
    return chosen;
}

static fi_move decide(session *play, const fi_view *view)
{
    fi_bot_room *bots = play->bots;
    if (fi_learned_is_idle(view))
        return fi_move_of(FI_MOVE_PASS, -1, 0);
    const int first = play->record->scoring_count;
    const int count = fi_learned_options(bots, view, fi_view_moves(view, bots->moves, bots->room));
    if (count == 1 || play->record->scoring_count == first)
        return *fi_best_option(bots->options, count)->move;
    const int chosen = try_option(play, first, count);
    FI_PUSH(play->arena, play->events, play->count) =
        (event){view->seat, first, first + count, chosen, 0};
    return *bots->options[chosen].move;
}

static void push_decision(const session *play, const event *decision, float surprise)
{
    scoring *scores = &play->record->scorings[decision->first];
    const int count = decision->end - decision->first;
    float doubt = 0;
    for (int i = 0; i < count; i++)
        doubt -= scores[i].push * logf(scores[i].push + 1e-9F);
    for (int i = 0; i < count; i++) {
        const float chance = scores[i].push;
        scores[i].push = surprise * ((float)(i == decision->chosen) - chance) -
                         play->curiosity * chance * (logf(chance + 1e-9F) + doubt);
    }
}

/* Goes back from the end. `outcome` is what the seat's moves since a judgement led to. */
static void push_seat(const session *play, int seat, float outcome)
{
    size_t end = play->count;
    for (size_t at = play->count; at--;) {
        const event *judged = &play->events[at];
        if (judged->seat != seat || judged->chosen >= 0)
            continue;
        const float surprise = outcome - judged->prospects;
        for (int i = judged->first; i < judged->end; i += 2)
            play->record->scorings[i].push = surprise * (1.1F - fabsf(judged->prospects));
        for (size_t i = at + 1; i < end; i++)
            if (play->events[i].seat == seat)
                push_decision(play, &play->events[i], surprise);
        outcome = PATIENCE * (judged->prospects + TRUST_IN_OUTCOME * surprise);
        end = at;
    }
    for (size_t i = 0; i < end; i++)
        if (play->events[i].seat == seat)
            push_decision(play, &play->events[i], 0);
}

static void judge(session *play)
{
    const fi_board *board = fi_game_board(play->game);
    const int first = play->record->scoring_count;
    float prospects[2];
    fi_judge_prospects(play->bots, play->game, prospects);
    for (int seat = 0; seat < board->rules.seat_count; seat++) {
        const int side = fi_prospects_of(board, seat);
        if (side >= 0)
            FI_PUSH(play->arena, play->events, play->count) =
                (event){seat, first + side, play->record->scoring_count, -1, prospects[side]};
    }
}

static void play_game(session *play, const playground *ground)
{
    const fi_board *board = fi_game_board(play->game);
    fi_duel_deck decks[MOST_SEATS];
    int judged_in[MOST_SEATS] = {0};
    for (int seat = 0; seat < board->rules.seat_count; seat++)
        decks[seat] = ground->decks[fi_dice_below(&play->dice, (int)ground->deck_count)];
    /* Between like arsenals, it is the play that tells. */
    decks[1] = decks[fi_dice_below(&play->dice, 2)];
    fi_game_deal(play->game, decks, 0, (fi_dice){fi_dice_next(&play->dice)});
    fi_game_advance(play->game);
    play->count = 0;
    while (!fi_board_is_over(board) && board->round <= LAST_ROUND && !tape_is_full(play->record)) {
        const fi_view view = fi_game_view(play->game, board->decider);
        if (board->question == FI_ASK_TURN && judged_in[view.seat] != board->round) {
            judge(play);
            judged_in[view.seat] = board->round;
        }
        const fi_move move = decide(play, &view);
        fi_game_play(play->game, &move);
    }
    for (int seat = 0; seat < board->rules.seat_count; seat++)
        push_seat(play, seat, fi_outcome_for(board, seat));
}

void self_play(const playground *ground, const lesson *plan, fi_dice dice)
{
    fi_arena arena = {0};
    fi_game_rules rules = ground->rules;
    const int shape = fi_dice_below(&dice, 48);
    rules.seat_count = shape <= MOST_SEATS - 3 ? 3 + shape : shape == MOST_SEATS ? 4 : 2;
    rules.teams = shape == MOST_SEATS ? 2 : 0;
    rules.full_base *= rules.teams ? 2 : 1;
    rules.most_cards *= rules.cards->has_theft ? rules.seat_count : 1;
    session play = {&arena,
                    plan->record,
                    fi_game_new(&arena, &rules),
                    fi_bot_room_new(&arena, &rules),
                    dice,
                    plan->curiosity,
                    .count = 0};
    play.bots->net = (fi_net){plan->rows, &plan->record->teacher};
    for (int game = 0; game < GAMES * 2 / rules.seat_count; game++) {
        tape_clear(plan->record);
        memset(play.bots->is_surveyed, 0,
               (size_t)rules.cards->count + (size_t)rules.cards->token_count);
        play_game(&play, ground);
        plan->learn(plan->data, plan->record);
    }
    fi_arena_release(&arena);
}
