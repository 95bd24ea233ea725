/* A game of Invaders: one flat value. Seats, zones and slots count from 0 here. */
#ifndef FI_INVADERS_GAME_H
#define FI_INVADERS_GAME_H

#include "play/invaders/cards.h"

enum { MOST_TASKS = 32, NO_ZONE = -1 };

#define MOVE_WORDS "pass end plot play move sacrifice use strategy choose discard place surrender"

/* A move has its `card`, or -1; the `ability` that it starts, or -1; and as its `targets` the zone
 * that it is for and the place of a card on the table. Its `slot` is FI_SLOT_HAND if the card is in
 * the hand. */
enum {
    MOVE_PLOT = FI_MOVE_END + 1,
    MOVE_PLAY,
    MOVE_MOVE,
    MOVE_SACRIFICE,
    MOVE_USE,
    MOVE_STRATEGY,
    MOVE_CHOOSE,
    MOVE_DISCARD,
    MOVE_PLACE,
};
_Static_assert(MOVE_PLAY == (int)FI_MOVE_DEPLOY && MOVE_PLACE + 1 == (int)FI_MOVE_SURRENDER,
               "both games give these one number");

/* The top of a pile is its last card. */
typedef enum { DECK, HAND, DISCARDS, HEROES, REMOVED, PILES } card_pile;

typedef struct {
    int card, serial;
    short power, tokens; /* those that lie on it */
    bool is_hero, is_turned;
    bool is_used, has_moved, is_snatched; /* in this turn */
    bool is_due;                          /* to act in this phase */
} table_card;

typedef struct {
    int counts[PILES];
    int filled[MOST_ZONES];
    table_card zones[MOST_ZONES][MOST_SLOTS];
} seat_state;

/* Something under way. The tasks are a stack, so the last of a chain resolves first. */
typedef struct {
    enum { TASK_CARD, TASK_ABILITY, TASK_DRAIN, TASK_DRAW, TASK_FALL, TASK_PLACE } kind;
    enum { TO_PAY, TO_AIM, TO_ANSWER, TO_ENTER, TO_RESOLVE } stage;
    int seat, card, ability, step;
    int zone, serial; /* of its card on the table */
    int amount;       /* that is still to be discarded, drained or drawn */
    int paid;         /* the discards so far */
    bool is_cancelled, was_answered, is_by_opponent;
    bool had_decks; /* neither was empty when it began */
    int aim_count;
    struct {
        int step, serial, zone;
    } aims[MOST_AIMS];
} game_task;

typedef enum {
    ASK_NOTHING,
    ASK_TURN,
    ASK_DISCARD,
    ASK_TARGET,
    ASK_ANSWER,
    ASK_PLACE,
} game_question;

typedef enum {
    SETTING_UP,
    DRAWING,
    STARTING,
    IN_UPKEEP,
    IN_MAIN_PHASE,
    ENDING,
    ATTACKING,
    PASSING_ON,
    OVER,
} game_phase;

/* In the order of the engine's `causes`. */
typedef enum {
    BY_DECK,
    BY_PLOT,
    BY_ZONES,
    BY_HEROES,
    BY_CARD,
    BY_BOTH_DECKS,
    BY_SURRENDER
} win_cause;

typedef struct {
    const fi_duel_cards *duel_cards; /* first, as in every engine */
    fi_narrator *narrator;
    size_t *draw_marks, draw_mark;
    /* A copy starts here. */
    fi_game_rules rules;
    const invaders_cards *all;
    fi_dice dice;
    game_phase phase;
    game_question question;
    unsigned answers_to; /* the triggers of ASK_ANSWER */
    int decider, active, round;
    int invader; /* a seat */
    int winner;  /* a seat, or -1 */
    win_cause cause;
    int plot, ops, zone_power[MOST_ZONES];
    unsigned enabled; /* a bit for each strategy */
    int discounted;   /* a card in the Invader's hand, or -1 */
    bool has_plotted, has_drained, is_attacking, skips_attack;
    bool has_run_out; /* Mankind has, and the Invader's card is still to finish */
    /* The first fact that was needed and is not known: a card, or -1, and its card_figure. */
    int unknown_card, unknown_figure;
    int turn_moves, serials, depth;
    seat_state seats[2];
    game_task tasks[MOST_TASKS];
    int piles[];
} invaders_game;

static inline invaders_game *fi_as_invaders(fi_game *game)
{
    return (void *)game;
}

static inline const invaders_game *fi_seen_as_invaders(const fi_game *game)
{
    return (const void *)game;
}

static inline const invaders_card *card_at(const invaders_game *game, int card)
{
    return &game->all->cards[card];
}

static inline int pile_start(const invaders_game *game, int seat, card_pile pile)
{
    return (seat * PILES + (int)pile) * game->rules.most_cards;
}

static inline const int *pile_of(const invaders_game *game, int seat, card_pile pile)
{
    return &game->piles[pile_start(game, seat, pile)];
}

static inline int zone_count(const invaders_game *game)
{
    return (int)game->all->zones.count;
}

/* A place is a slot on the table as one number. */
enum { PLACES_A_SEAT = MOST_ZONES * MOST_SLOTS, PLACES = 2 * PLACES_A_SEAT };

static inline int place_at(int seat, int zone, int slot)
{
    return seat * PLACES_A_SEAT + zone * MOST_SLOTS + slot;
}

static inline int seat_of(int place)
{
    return place / PLACES_A_SEAT;
}

static inline int zone_of(int place)
{
    return place % PLACES_A_SEAT / MOST_SLOTS;
}

static inline const table_card *unit_at(const invaders_game *game, int place)
{
    return &game->seats[seat_of(place)].zones[zone_of(place)][place % MOST_SLOTS];
}

static inline table_card *unit_to_change(invaders_game *game, int place)
{
    return &game->seats[seat_of(place)].zones[zone_of(place)][place % MOST_SLOTS];
}

/* The first place from this one on that has a card, or PLACES. */
static inline int next_place(const invaders_game *game, int place)
{
    while (place < PLACES &&
           place % MOST_SLOTS >= game->seats[seat_of(place)].filled[zone_of(place)])
        place += MOST_SLOTS - place % MOST_SLOTS;
    return place;
}

/* NOLINTBEGIN(bugprone-macro-parentheses): it declares its first argument */
#define EACH_PLACE(place, game)                                                                    \
    for (int place = next_place(game, 0); (place) < PLACES; (place) = next_place(game, (place) + 1))
/* NOLINTEND(bugprone-macro-parentheses) */

static inline bool has_room(const invaders_game *game, int seat, int zone)
{
    return game->seats[seat].filled[zone] < game->all->slots;
}

static inline int power_of(const invaders_game *game, const table_card *unit)
{
    return card_at(game, unit->card)->figures[POWER] + unit->power;
}

static inline const game_task *top_task(const invaders_game *game)
{
    return &game->tasks[game->depth - 1];
}

static inline const card_ability *ability_of(const invaders_game *game, const game_task *task)
{
    static const card_step no_step = {0};
    static const card_ability none = {.steps = &no_step};
    return task->ability < 0 ? &none : &card_at(game, task->card)->abilities[task->ability];
}

/* These tell the narrator, if there is one: a move, and what comes of it. */
#define TELL(how, game, ...)                                                                       \
    ((game)->narrator                                                                              \
         ? how((game)->narrator, fi_arena_print((game)->narrator->naming.arena, __VA_ARGS__))      \
         : (void)0)
#define TELL_MOVE(game, ...) TELL(fi_narrator_start, game, __VA_ARGS__)
#define TELL_RESULT(game, ...) TELL(fi_narrator_add, game, __VA_ARGS__)
#define SEAT_NAME(game, seat) ((game)->narrator->naming.names[seat])
#define CARD_NAME(game, card) fi_spoken_text(card_at(game, card)->name)
#define ZONE_NAME(game, zone) fi_spoken_text((game)->all->zones.items[zone].name)

/* table.c */
void fi_invaders_put(invaders_game *game, int seat, card_pile pile, int card);
void fi_invaders_take_from_hand(invaders_game *game, int seat, int card);
/* Moves up to `count` cards from the top of one pile to another, and returns how many. */
int fi_invaders_turn_over(invaders_game *game, int seat, card_pile from, card_pile to, int count);
void fi_invaders_shuffle(invaders_game *game, int seat, card_pile pile);
/* The zone must have room. */
table_card *fi_invaders_enter(invaders_game *game, int seat, int zone, int card);
table_card fi_invaders_lift(invaders_game *game, int place);
void fi_invaders_move(invaders_game *game, int place, int zone);
/* To the discard pile; or, for a hero, out of the game, and the next is to be placed. */
void fi_invaders_lose_card(invaders_game *game, int place);
/* Its place, or FI_NOWHERE. */
int fi_invaders_find(const invaders_game *game, int serial);
int fi_invaders_zone_power(const invaders_game *game, int zone);
/* That of the seat's cards, without the zone's own. */
int fi_invaders_total(const invaders_game *game, int seat, int zone);
void fi_invaders_move_plot(invaders_game *game, int spaces);
void fi_invaders_end(invaders_game *game, int winner, win_cause cause);
/* Notes that the game has come to rest on this fact, if it is not known. */
void fi_invaders_need(invaders_game *game, int card, card_figure figure);
fi_truth fi_invaders_is_among(const invaders_game *game, int card, bool is_hero, word_set words);

/* moves.c */
typedef enum {
    IS_LEGAL,
    LACKS_FIGURE,
    LACKS_DISCARDS,
    LACKS_DECK,
    LACKS_ROOM,
    LACKS_TOKENS,
    LACKS_TARGET,
    IS_SPENT,
    IS_ENABLED,
    HAS_PLOTTED,
    HAS_ROOM,
    IS_IMMOBILE,
    IS_TOO_LATE,
} move_bar;

/* The decider's legal moves. With `bars`, those that something bars too, and what that is. */
int fi_invaders_moves(const invaders_game *game, fi_move *moves, move_bar *bars, int room);
bool fi_invaders_has_move(const invaders_game *game);
/* The discard cost, with what the strategies and the plot action change. */
int fi_invaders_price(const invaders_game *game, int seat, int card);
/* The choices for the step that the task is at. */
int fi_invaders_targets(const invaders_game *game, const game_task *task, fi_move *moves, int room);

/* tasks.c */
game_task *fi_invaders_push(invaders_game *game, game_task task);
void fi_invaders_start_ability(invaders_game *game, int seat, int card, int ability, int place);
void fi_invaders_start_loss(invaders_game *game, int seat, bool is_draw, int count, int by);
/* False, and nobody is asked, if the seat has no answer. */
bool fi_invaders_offer(invaders_game *game, int seat, unsigned triggers);
void fi_invaders_run_task(invaders_game *game);
void fi_invaders_arrive(invaders_game *game, game_task *task);

/* steps.c */
void fi_invaders_do_step(invaders_game *game, const game_task *task, int index);
/* What the seat's attack on the zone drains. */
int fi_invaders_attack(invaders_game *game, int seat, int zone);

/* turn.c */
void fi_invaders_advance(invaders_game *game);
void fi_invaders_play(invaders_game *game, const fi_move *move);

/* engine.c: an empty table, on which the Invader has this seat. */
void fi_invaders_clear(invaders_game *game, int invader);

/* bots.c */
fi_bot_room *fi_invaders_new_bots(fi_arena *arena, const fi_game_rules *rules);
fi_move fi_invaders_choose(fi_bot_room *bots, fi_bot_kind kind, const fi_game *game, fi_dice *dice);
long fi_invaders_play_out(fi_game *any, fi_bot_room *bots, const fi_bot_kind *kinds, fi_dice *dice);
/* worth.c: what the rules bot thinks of each move, in cards of Mankind's deck. */
void fi_invaders_judge(const invaders_game *game, const fi_move *moves, int count, float *worths);

/* position.c, script.c and write.c */
bool fi_invaders_read_position(fi_position *position, const fi_format *format);
/* Each gives -1 for NULL, or after a fault. */
int fi_invaders_read_zone(const fi_position *position, const fi_node *node);
int fi_invaders_read_strategy(const fi_position *position, const fi_node *node);
bool fi_invaders_play_position(fi_position *position, bool settles, fi_move_log *log,
                               fi_refusal *refusal);
struct json_t *fi_invaders_board_json(fi_arena *scratch, const fi_game *any);
struct json_t *fi_invaders_move_json(const fi_game *any, const fi_play_entry *entry);
struct json_t *fi_invaders_whole_move_json(const fi_game *any, const fi_play_entry *entry);

/* words.c and picture.c */
const char *fi_invaders_say_outcome(const fi_naming *naming, const fi_game *any);
const char *fi_invaders_say_card(const fi_naming *naming, const fi_game *any, int card);
const char *fi_invaders_say_move(const fi_naming *naming, const fi_game *any, const fi_move *move);
const char *fi_invaders_say_detail(const fi_naming *naming, const fi_game *any,
                                   const fi_move *move);
const char *fi_invaders_say_question(const fi_naming *naming, const fi_game *any);
/* Names with commas between. */
const char *fi_invaders_say_cards(fi_arena *arena, const invaders_game *game, const int *cards,
                                  int count);
const char *fi_invaders_picture(const fi_naming *naming, const fi_game *any, int seat);
const char *fi_invaders_say_piles(const fi_naming *naming, const fi_game *any, bool with_secrets);

#endif
