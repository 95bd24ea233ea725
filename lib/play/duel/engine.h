/* What matchups, positions, traces, live games and saved games need of a game's rules. An fi_game
 * and an fi_bot_room are each engine's own, and only its functions look inside. */
#ifndef FI_DUEL_ENGINE_H
#define FI_DUEL_ENGINE_H

#include "play/bots/bot.h"
#include "play/duel/position.h"
#include "play/duel/record.h"

enum { FI_MOST_CAUSES = 8, FI_EVERY_SEAT = -1 };

typedef struct {
    int decider; /* -1 once the game is over */
    int active, first, round;
    int cause;    /* of its end: one of the engine's `causes` */
    bool is_turn; /* the active seat is to move, with nothing under way */
    bool is_drawn;
    bool is_midway; /* the decider is still paying for its move, or aiming it */
} fi_standing;

struct fi_live_game;

typedef struct fi_engine {
    /* The three calls: whose decision it is, which moves are legal, and make this one. */
    fi_standing (*standing)(const fi_game *game);
    int (*moves)(const fi_game *game, fi_move *moves, int room);
    void (*play)(fi_game *game, const fi_play_entry *entry);

    /* These are as in game.h. */
    fi_game *(*create)(fi_arena *arena, const fi_game_rules *rules);
    void (*copy)(fi_game *to, const fi_game *from);
    void (*mark_draws)(fi_game *game, size_t *marks, size_t mark);
    void (*deal)(fi_game *game, const fi_duel_deck *decks, int first, fi_dice dice);
    void (*seed)(fi_game *game, fi_dice dice);
    void (*advance)(fi_game *game);
    int (*move_room)(const fi_game_rules *rules);
    const fi_game_rules *(*rules)(const fi_game *game);
    fi_ending (*ending)(const fi_game *game, int seat);
    /* The ways to win that a matchup counts: an id, and words for _(). They end with a NULL id. */
    const struct fi_cause {
        const char *id, *words;
    } * causes;

    unsigned bots; /* a bit for each fi_bot_kind that it has */
    fi_bot_kind usual_bot;
    fi_bot_room *(*new_bots)(fi_arena *arena, const fi_game_rules *rules);
    fi_move (*choose)(fi_bot_room *bots, fi_bot_kind kind, const fi_game *game, fi_dice *dice);
    /* Has a bot and dice for each seat. Returns the decisions that had more than one legal move. */
    long (*play_out)(fi_game *game, fi_bot_room *bots, const fi_bot_kind *kinds, fi_dice *dice);

    /* Completes the rules from the format, or says why they cannot be played. */
    bool (*fit)(fi_game_rules *rules, const fi_format *format, fi_error *error);
    /* Completes an entrant in the same way; may be NULL. */
    bool (*admit)(fi_entrant *entrant, fi_arena *arena, const fi_effects *effects, fi_error *error);
    /* A card's fault in the thread's language. */
    const char *(*fault)(const fi_duel_cards *cards, fi_arena *arena, int card);
    fi_names (*explain)(fi_arena *arena, const fi_duel_cards *cards, int card);
    /* New references: a card's entry, and what else a saved game's effects hold (may be NULL). */
    struct json_t *(*entry_json)(fi_arena *scratch, const fi_effects *effects, int card);
    struct json_t *(*settings_json)(const fi_effects *effects);

    const char *position_keys; /* besides those of every game */
    bool (*read_position)(fi_position *position, const fi_format *format);
    bool (*play_position)(fi_position *position, bool settles, fi_move_log *log,
                          fi_refusal *refusal);
    struct json_t *(*board_json)(fi_arena *scratch, const fi_game *game);
    struct json_t *(*move_json)(const fi_game *game, const fi_play_entry *entry);
    /* The same with all that a position must say of the move. */
    struct json_t *(*whole_move_json)(const fi_game *game, const fi_play_entry *entry);

    /* For people, as in words.h. A picture is for one seat, or FI_EVERY_SEAT. */
    void (*listen)(fi_game *game, fi_narrator *narrator);
    const char *(*picture)(const fi_naming *naming, const fi_game *game, int seat);
    const char *(*say_piles)(const fi_naming *naming, const fi_game *game, bool with_secrets);
    const char *(*say_outcome)(const fi_naming *naming, const fi_game *game);
    const char *(*name)(const fi_game *game, int card);
    const char *(*say_card)(const fi_naming *naming, const fi_game *game, int card);
    const char *(*say_move)(const fi_naming *naming, const fi_game *game, const fi_move *move);
    const char *(*say_detail)(const fi_naming *naming, const fi_game *game, const fi_move *move);
    const char *(*say_question)(const fi_naming *naming, const fi_game *game);
    const char *help; /* for _(): how to read the screen, and its own commands */
    /* The decider's hand, the cards on the table, or those that its question is about. */
    fi_duel_deck (*cards)(fi_arena *arena, const fi_game *game, fi_sight sight);
    /* Whether two moves differ only in their detail. */
    bool (*are_alike)(const fi_move *one, const fi_move *other);
    /* Whether a person is asked, who has the `count` moves of `live`; NULL if any choice is. */
    bool (*is_worth_asking)(struct fi_live_game *live, int count);
} fi_engine;

/* Future Invaders, which cards are for unless they name another engine. */
extern const fi_engine fi_lanes_engine;

static inline const fi_engine *fi_engine_for(const fi_duel_cards *cards)
{
    return cards->engine ? cards->engine : &fi_lanes_engine;
}

/* Every engine's game starts with a pointer to its cards. */
static inline const fi_duel_cards *fi_cards_of(const fi_game *game)
{
    return *(const fi_duel_cards *const *)(const void *)game;
}

static inline const fi_engine *fi_engine_of(const fi_game *game)
{
    return fi_engine_for(fi_cards_of(game));
}

static inline fi_standing fi_standing_of(const fi_game *game)
{
    return fi_engine_of(game)->standing(game);
}

#endif
