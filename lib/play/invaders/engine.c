/* Invaders as an fi_engine. */
#include "cards/format/figure.h"
#include "play/invaders/game.h"

#include <jansson.h>

static fi_standing standing(const fi_game *any)
{
    const invaders_game *game = fi_seen_as_invaders(any);
    const bool is_over = game->phase == OVER;
    return (fi_standing){is_over ? -1 : game->decider,
                         game->active,
                         game->invader,
                         game->round,
                         (int)game->cause,
                         game->question == ASK_TURN,
                         is_over && game->winner < 0,
                         game->question == ASK_DISCARD ||
                             (game->question == ASK_TARGET && top_task(game)->kind == TASK_CARD)};
}

static int list_moves(const fi_game *game, fi_move *moves, int room)
{
    return fi_invaders_moves(fi_seen_as_invaders(game), moves, NULL, room);
}

static void advance(fi_game *game)
{
    fi_invaders_advance(fi_as_invaders(game));
}

static void play(fi_game *game, const fi_play_entry *entry)
{
    if (entry->kind != FI_MOVE_SURRENDER) {
        fi_invaders_play(fi_as_invaders(game), &entry->move);
        return;
    }
    fi_invaders_end(fi_as_invaders(game), !entry->seat, BY_SURRENDER);
    advance(game);
}

static size_t size_under(const fi_game_rules *rules)
{
    return sizeof(invaders_game) + (size_t)rules->most_cards * 2 * PILES * sizeof(int);
}

static fi_game *create(fi_arena *arena, const fi_game_rules *rules)
{
    invaders_game *game = fi_arena_alloc(arena, 1, size_under(rules));
    game->duel_cards = rules->cards;
    game->rules = *rules;
    game->all = rules->cards->own;
    return (void *)game;
}

static void copy(fi_game *to, const fi_game *any)
{
    const invaders_game *from = fi_seen_as_invaders(any);
    const size_t start = offsetof(invaders_game, rules);
    memcpy((char *)to + start, (const char *)any + start,
           offsetof(invaders_game, tasks) - start + (size_t)from->depth * sizeof(game_task));
    memcpy(fi_as_invaders(to)->piles, from->piles, size_under(&from->rules) - sizeof *from);
}

void fi_invaders_clear(invaders_game *game, int invader)
{
    const size_t start = offsetof(invaders_game, phase);
    memset((char *)game + start, 0, offsetof(invaders_game, tasks) - start);
    game->invader = game->active = invader;
    game->winner = game->discounted = game->unknown_card = -1;
    game->round = 1;
    game->plot = game->rules.marker;
    game->ops = game->all->ops_tokens;
    memcpy(game->zone_power, game->all->zone_power, sizeof game->zone_power);
}

static void seed(fi_game *game, fi_dice dice)
{
    fi_as_invaders(game)->dice = dice;
}

/* The Invader starts, whoever is asked to. */
static void deal(fi_game *any, const fi_duel_deck *decks, int first, fi_dice dice)
{
    invaders_game *game = fi_as_invaders(any);
    (void)first;
    fi_invaders_clear(game, decks->side != game->all->attacker);
    game->dice = dice;
    for (int turn = 0, seat = game->invader; turn < 2; turn++, seat = !seat) {
        for (int i = 0; i < decks[seat].count + (turn ? decks[seat].aside : 0); i++)
            fi_invaders_put(game, seat, i < decks[seat].count ? DECK : HEROES,
                            decks[seat].cards[i]);
        fi_invaders_shuffle(game, seat, DECK);
        fi_invaders_shuffle(game, seat, HEROES);
        fi_invaders_turn_over(game, seat, DECK, HAND, game->rules.hand);
    }
}

static void mark_draws(fi_game *game, size_t *marks, size_t mark)
{
    fi_as_invaders(game)->draw_marks = marks;
    fi_as_invaders(game)->draw_mark = mark;
}

static int move_room(const fi_game_rules *rules)
{
    return (MOST_ZONES + 2) * rules->most_cards + PLACES * (MOST_ABILITIES + MOST_ZONES) +
           MOST_STRATEGIES + 2;
}

static const fi_game_rules *rules_of(const fi_game *game)
{
    return &fi_seen_as_invaders(game)->rules;
}

static fi_ending ending(const fi_game *game, int seat)
{
    const int winner = fi_seen_as_invaders(game)->winner;
    return winner < 0 ? FI_ENDS_AT_LIMIT : winner == seat ? FI_ENDS_WON : FI_ENDS_LOST;
}

static bool fit(fi_game_rules *rules, const fi_format *format, fi_error *error)
{
    const fi_table_figure *marker = fi_table_marker(&format->table);
    if (!marker || rules->seat_count != 2)
        return fi_fail(error, _("%s needs two seats and a marker on a track"), format->name);
    rules->marker = fi_table_figure_for(marker, 0);
    rules->track = marker->track;
    return true;
}

/* A list is of the side that most of its cards are. */
static bool admit(fi_entrant *entrant, fi_arena *arena, const fi_effects *effects, fi_error *error)
{
    const invaders_cards *all = effects->cards.own;
    fi_duel_deck *deck = &entrant->deck;
    const char *file = entrant->list->file;
    int *votes = FI_NEW(arena, int, all->set->factions.count + 1);
    for (int i = 0; i < deck->count; i++) {
        const invaders_card *card = &all->cards[deck->cards[i]];
        if (card->is_hero)
            return fi_fail(error, _("%s: \"%s\" is a hero; move it under \"Heroes:\""), file,
                           fi_spoken_text(card->name));
        if (card->side != FI_UNKNOWN && ++votes[card->side] > votes[deck->side])
            deck->side = card->side;
    }
    if (!votes[deck->side])
        return fi_fail(error, _("%s: no card's side is known"), file);
    if (deck->side != all->attacker && !deck->aside)
        return fi_fail(error, _("%s: it needs its %d heroes, under \"Heroes:\""), file,
                       all->heroes);
    if (deck->aside != (deck->side == all->attacker ? 0 : all->heroes))
        entrant->doubt =
            fi_arena_print(arena, _("%s has %d heroes, and its side has %d in the box"), file,
                           deck->aside, deck->side == all->attacker ? 0 : all->heroes);
    const fi_names *unplayed = &effects->unplayed[deck->side];
    for (size_t i = 0; i < unplayed->count; i++)
        fi_names_add(&entrant->unplayed, arena, unplayed->items[i]);
    return true;
}

static json_t *entry_json(fi_arena *scratch, const fi_effects *effects, int card)
{
    const invaders_card *own = &((const invaders_cards *)effects->cards.own)->cards[card];
    const fi_node *abilities = fi_node_get(own->entry, "abilities");
    const fi_names *gaps = &effects->coverage[card].gaps;
    (void)scratch;
    return json_pack("{so so* so*}", "name", fi_json_text(own->name[FI_ENGLISH]), "abilities",
                     abilities ? fi_json_node(abilities) : NULL, "missing",
                     gaps->count ? fi_json_names(gaps) : NULL);
}

static json_t *settings_json(const fi_effects *effects)
{
    return fi_json_node(((const invaders_cards *)effects->cards.own)->board);
}

static void tell_to(fi_game *game, fi_narrator *narrator)
{
    fi_as_invaders(game)->narrator = narrator;
}

static fi_duel_deck cards_in(fi_arena *arena, const fi_game *any, fi_sight sight)
{
    const invaders_game *game = fi_seen_as_invaders(any);
    if (sight == FI_IN_HAND)
        return (fi_duel_deck){pile_of(game, game->decider, HAND),
                              .count = game->seats[game->decider].counts[HAND]};
    int *cards = NULL;
    size_t count = 0;
    if (sight == FI_AT_STAKE && game->depth && top_task(game)->kind <= TASK_ABILITY)
        FI_PUSH(arena, cards, count) = top_task(game)->card;
    if (sight == FI_AT_STAKE && game->question == ASK_PLACE)
        FI_PUSH(arena, cards, count) =
            pile_of(game, game->decider, HEROES)[game->seats[game->decider].counts[HEROES] - 1];
    EACH_PLACE (place, game)
        if (sight == FI_ON_TABLE)
            FI_PUSH(arena, cards, count) = unit_at(game, place)->card;
    for (int i = 0; sight == FI_ON_TABLE && i < game->all->strategy_count; i++)
        FI_PUSH(arena, cards, count) = game->all->count + i;
    return (fi_duel_deck){cards, .count = (int)count};
}

static const char *name_of(const fi_game *game, int card)
{
    return CARD_NAME(fi_seen_as_invaders(game), card);
}

static bool are_alike(const fi_move *one, const fi_move *other)
{
    return one->kind == other->kind &&
           (one->kind == MOVE_PLAY ? one->card == other->card
                                   : one->kind > FI_MOVE_END && one->kind <= MOVE_STRATEGY);
}

static const struct fi_cause causes[] = {
    {"deck", N_("the other's deck ran out")},
    {"plot", N_("the plot marker reached 0")},
    {"zones", N_("the zones fell")},
    {"heroes", N_("the last hero fell")},
    {"card", N_("a card had its tokens")},
    {"both-decks", N_("both decks ran out at once")},
    {"surrender", N_("the other surrendered")},
    {0},
};

const fi_engine fi_invaders_engine = {
    .standing = standing,
    .moves = list_moves,
    .play = play,
    .create = create,
    .copy = copy,
    .mark_draws = mark_draws,
    .deal = deal,
    .seed = seed,
    .advance = advance,
    .move_room = move_room,
    .rules = rules_of,
    .ending = ending,
    .causes = causes,
    .bots = 1U << FI_BOT_RANDOM | 1U << FI_BOT_RULES | 1U << FI_BOT_SEARCH,
    .usual_bot = FI_BOT_RULES,
    .new_bots = fi_invaders_new_bots,
    .choose = fi_invaders_choose,
    .play_out = fi_invaders_play_out,
    .fit = fit,
    .admit = admit,
    .fault = fi_invaders_fault,
    .explain = fi_invaders_explain,
    .entry_json = entry_json,
    .settings_json = settings_json,
    .position_keys = "plot power this_turn won_by",
    .read_position = fi_invaders_read_position,
    .play_position = fi_invaders_play_position,
    .board_json = fi_invaders_board_json,
    .move_json = fi_invaders_move_json,
    .whole_move_json = fi_invaders_whole_move_json,
    .listen = tell_to,
    .picture = fi_invaders_picture,
    .say_piles = fi_invaders_say_piles,
    .say_outcome = fi_invaders_say_outcome,
    .name = name_of,
    .say_card = fi_invaders_say_card,
    .say_move = fi_invaders_say_move,
    .say_detail = fi_invaders_say_detail,
    .say_question = fi_invaders_say_question,
    .help = N_("In the hand, 1/2 is a card's cost in discards and in drain, and P3 its power.\n"
               "In a zone, a card has its power before it, and after it its tokens in brackets.\n"
               "* is an ability. A hero is marked H, and adds no power while it is turned.\n"
               "A zone shows its own power, and then the attack against the whole defence.\n"),
    .cards = cards_in,
    .are_alike = are_alike,
};
