/* Setting up the table of a position. */
#include "base/text/text.h"
#include "play/invaders/game.h"

static const invaders_cards *cards_of(const fi_position *position)
{
    return position->effects->cards.own;
}

static int read_term(fi_document *document, const fi_terms *terms, const char *word, int line)
{
    const int found = word ? fi_terms_find(terms, document->arena, fi_slice_of(word)) : -1;
    const fi_names ids = fi_terms_ids(terms, document->arena);
    if (word && found < 0)
        fi_document_fail(document, line, "\"%s\" is none of %s", word,
                         fi_names_join(&ids, document->arena, ", "));
    return found;
}

int fi_invaders_read_zone(const fi_position *position, const fi_node *node)
{
    return read_term(position->document, &cards_of(position)->zones,
                     fi_read_text(position->document, node, NULL), node ? node->line : 0);
}

/* By its id, its name, or a part of one name alone. */
int fi_invaders_read_strategy(const fi_position *position, const fi_node *node)
{
    fi_arena *arena = position->document->arena;
    const invaders_cards *all = cards_of(position);
    const char *word = fi_read_text(position->document, node, NULL);
    const char *key = fi_text_key(arena, fi_slice_of(word));
    fi_names ids = {0};
    int found = -1, count = 0;
    for (int card = all->count; word && card < all->count + all->strategy_count; card++) {
        if (!strcmp(word, all->cards[card].id))
            return card;
        fi_names_add(&ids, arena, all->cards[card].id);
        if (strstr(fi_text_key(arena, fi_slice_of(all->cards[card].name[FI_ENGLISH])), key) &&
            !count++)
            found = card;
    }
    if (word && count != 1)
        fi_document_fail(position->document, node->line, "\"%s\" is none of the strategies %s",
                         word, fi_names_join(&ids, arena, ", "));
    return count == 1 ? found : -1;
}

/* A map by zone gives the zone of its item `at`, or -1 after a fault. */
static int zone_in(const fi_position *position, const fi_node *map, size_t at)
{
    if (map->kind != FI_NODE_MAP) {
        fi_document_fail(position->document, map->line, "\"%s\" must be a map by zone", map->key);
        return -1;
    }
    return at < map->count && !position->document->failed
               ? read_term(position->document, &cards_of(position)->zones, map->items[at].key,
                           map->items[at].line)
               : -1;
}

static void read_unit(fi_position *position, int seat, int zone, const fi_node *node)
{
    fi_document *document = position->document;
    invaders_game *game = fi_as_invaders(position->game);
    if (node->kind == FI_NODE_MAP)
        fi_read_map(document, node, "name bonus tokens hero turned used moved snatched");
    const fi_node *name = node->kind == FI_NODE_MAP ? fi_node_get(node, "name") : node;
    const int card = fi_position_card(position, name ? name : &(fi_node){.line = node->line});
    if (card >= 0 && card_at(game, card)->is_one_shot)
        fi_document_fail(document, node->line, "\"%s\" has no power, so it is never in a zone",
                         CARD_NAME(game, card));
    if (!has_room(game, seat, zone))
        fi_document_fail(document, node->line, "a zone has %d slots a side", game->all->slots);
    if (document->failed)
        return;
    table_card *unit = fi_invaders_enter(game, seat, zone, card);
    unit->power =
        (short)fi_read_number(document, fi_node_get(node, "bonus"), -MOST_NUMBER, MOST_NUMBER, 0);
    unit->tokens =
        (short)fi_read_number(document, fi_node_get(node, "tokens"), 0, MOST_NUMBER, unit->tokens);
    unit->is_hero = fi_read_flag(document, fi_node_get(node, "hero"), unit->is_hero);
    unit->is_turned = fi_read_flag(document, fi_node_get(node, "turned"), false);
    unit->is_used = fi_read_flag(document, fi_node_get(node, "used"), false);
    unit->has_moved = fi_read_flag(document, fi_node_get(node, "moved"), false);
    unit->is_snatched = fi_read_flag(document, fi_node_get(node, "snatched"), false);
    EACH_PLACE (place, game)
        if (unit->is_hero && unit_at(game, place)->is_hero &&
            (unit_at(game, place) != unit || seat == game->invader))
            fi_document_fail(document, node->line,
                             "only one hero is in play, on the defending side");
}

static void read_seat(fi_position *position, int seat, const fi_node *node)
{
    static const char *const keys[PILES] = {"deck", "hand", "discard", "heroes", "removed"};
    fi_document *document = position->document;
    invaders_game *game = fi_as_invaders(position->game);
    if (node->kind == FI_NODE_NULL ||
        !fi_read_map(document, node,
                     seat == game->invader
                         ? "side hand deck discard zones strategies skips_attack"
                         : "side hand deck discard zones strategies heroes removed ops"))
        return;
    for (card_pile pile = DECK; pile < PILES; pile++) {
        const fi_node *list = fi_node_get(node, keys[pile]);
        for (size_t i = 0, count = fi_read_list(document, list); i < count && !document->failed;
             i++)
            fi_invaders_put(
                game, seat, pile,
                fi_position_card(position,
                                 &list->items[pile == DECK || pile == HEROES ? count - 1 - i : i]));
    }
    const fi_node *zones = fi_node_get(node, "zones"), *enabled = fi_node_get(node, "strategies");
    int zone;
    for (size_t at = 0; zones && (zone = zone_in(position, zones, at)) >= 0; at++) {
        const fi_node *list = zones->items[at].kind ? &zones->items[at] : NULL;
        for (size_t i = 0, count = fi_read_list(document, list); list && i < count; i++)
            read_unit(position, seat, zone, &list->items[i]);
    }
    for (size_t i = 0, count = fi_read_list(document, enabled); i < count; i++) {
        const int card = fi_invaders_read_strategy(position, &enabled->items[i]);
        game->enabled |= card < 0 ? 0 : 1U << (card - game->all->count);
    }
    game->ops = fi_read_number(document, fi_node_get(node, "ops"), 0, MOST_NUMBER, game->ops);
    game->skips_attack =
        fi_read_flag(document, fi_node_get(node, "skips_attack"), game->skips_attack);
}

static void read_turn(fi_position *position)
{
    fi_document *document = position->document;
    invaders_game *game = fi_as_invaders(position->game);
    const fi_node *root = position->root, *turn = fi_node_get(root, "this_turn"),
                  *power = fi_node_get(root, "power"), *discount = fi_node_get(turn, "discount");
    const int round = fi_read_number(document, fi_node_get(root, "round"), 0, FI_MOST_ROUNDS, 1);
    game->round = round ? round : 1;
    game->phase = round ? IN_MAIN_PHASE : SETTING_UP;
    game->active = fi_position_seat(position, fi_node_get(root, "active"), game->invader);
    game->plot =
        fi_read_number(document, fi_node_get(root, "plot"), 0, game->rules.track, game->plot);
    int zone;
    for (size_t at = 0; power && (zone = zone_in(position, power, at)) >= 0; at++)
        game->zone_power[zone] =
            fi_read_number(document, &power->items[at], 0, game->all->zone_power[zone], 0);
    if (turn)
        fi_read_map(document, turn, "plotted discount drained attacking");
    game->has_plotted = fi_read_flag(document, fi_node_get(turn, "plotted"), false);
    game->has_drained = fi_read_flag(document, fi_node_get(turn, "drained"), false);
    game->is_attacking = fi_read_flag(document, fi_node_get(turn, "attacking"), false);
    game->discounted = discount ? fi_position_card(position, discount) : -1;
}

static void read_end(const fi_position *position)
{
    fi_document *document = position->document;
    invaders_game *game = fi_as_invaders(position->game);
    const fi_node *root = position->root, *winners = fi_node_get(root, "winners");
    fi_names causes = {0};
    for (const struct fi_cause *cause = fi_invaders_engine.causes; cause->id; cause++)
        fi_names_add(&causes, document->arena, cause->id);
    const win_cause cause = (win_cause)fi_read_choice(
        document, fi_node_get(root, "won_by"), fi_names_join(&causes, document->arena, " "), 0);
    if (fi_read_choice(document, fi_node_get(root, "state"), "playing won drawn", 0))
        fi_invaders_end(
            game,
            fi_read_list(document, winners) ? fi_position_seat(position, winners->items, 0) : -1,
            cause);
    if (!game->plot)
        fi_invaders_end(game, !game->invader, BY_PLOT);
}

/* The Invader's seat, which is the first unless a `side` says otherwise. */
static int read_sides(const fi_position *position, const fi_node *seats, size_t count)
{
    fi_document *document = position->document;
    const invaders_cards *all = cards_of(position);
    int invader = -1;
    for (size_t seat = 0; seat < count; seat++) {
        const fi_node *node = fi_node_get(&seats->items[seat], "side");
        const int side = read_term(document, &all->set->factions,
                                   fi_read_text(document, node, NULL), seats->items[seat].line),
                  implied = (side == all->attacker) == (seat == 1);
        if (side >= 0 && invader >= 0 && invader != implied)
            fi_document_fail(document, node->line, "both seats have this side");
        invader = side < 0 ? invader : implied;
    }
    return invader > 0;
}

bool fi_invaders_read_position(fi_position *position, const fi_format *format)
{
    fi_document *document = position->document;
    const fi_node *seats = fi_node_get(position->root, "seats"),
                  *own = fi_node_get(position->root, "rules");
    const size_t count = fi_read_list(document, seats);
    fi_game_rules rules;
    fi_error cause;
    if (!fi_game_rules_of(&rules, format, position->effects, count > 2 ? (int)count : 2, &cause))
        return fi_document_fail(document, seats ? seats->line : 0, "%s", cause.message);
    if (own && fi_read_map(document, own, "track"))
        rules.track =
            fi_read_number(document, fi_node_get(own, "track"), 1, MOST_NUMBER, rules.track);
    for (size_t seat = 0; seat < count; seat++) {
        size_t cards = PLACES_A_SEAT;
        for (size_t key = 0; key < seats->items[seat].count; key++)
            cards += seats->items[seat].items[key].count;
        if (cards > FI_MOST_DUEL_CARDS + 2 * PLACES_A_SEAT)
            return fi_document_fail(document, seats->items[seat].line,
                                    "over the limit of %d cards a seat", FI_MOST_DUEL_CARDS);
        rules.most_cards = (int)cards > rules.most_cards ? (int)cards : rules.most_cards;
    }
    position->takes_any_card = true;
    position->game = fi_invaders_engine.create(document->arena, &rules);
    fi_invaders_clear(fi_as_invaders(position->game), read_sides(position, seats, count));
    for (size_t seat = 0; seat < count; seat++)
        read_seat(position, (int)seat, &seats->items[seat]);
    read_turn(position);
    read_end(position);
    return !document->failed;
}
