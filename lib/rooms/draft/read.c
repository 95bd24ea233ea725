/* From a room to a draft: the setup is read, and the log replayed on it. */
#include "base/core/language.h"
#include "base/core/random.h"
#include "base/text/text.h"
#include "rooms/draft/private.h"
#include "rooms/log/embed.h"

static fi_draft_rules read_rules(fi_document *document, const fi_node *setup)
{
    const fi_node *players = fi_read_required(document, setup, "players");
    size_t seats = fi_read_list(document, players);
    if (seats < 2 || seats > FI_MAX_SEATS)
        fi_document_fail(document, setup->line, _("a draft has from 2 seats to the limit of %d"),
                         FI_MAX_SEATS);
    fi_draft_rules rules = {.seats = (int)seats};
    rules.mode = (fi_draft_mode)fi_read_choice(document, fi_read_required(document, setup, "mode"),
                                               "open packet booster", 0);
    rules.snake = fi_read_flag(document, fi_node_get(setup, "snake"), false);
    rules.packet = fi_read_number(document, fi_node_get(setup, "packet"), 1, FI_MAX_POOL, 1);
    rules.picks = fi_read_number(document, fi_node_get(setup, "picks"), 0, FI_MAX_POOL, 0);
    return rules;
}

static int *seating_order(const fi_draft *draft, bool shuffled)
{
    size_t seats = (size_t)draft->state.rules.seats;
    int *order = FI_NEW(draft->arena, int, seats);
    for (size_t seat = 0; seat < seats; seat++)
        order[seat] = (int)seat;
    fi_random random;
    fi_random_init(&random, draft->seed, "draft seating");
    fi_random_shuffle(&random, order, shuffled ? seats : 0);
    return order;
}

static void seat_players(fi_draft *draft, fi_document *document, const fi_node *setup)
{
    fi_arena *arena = draft->arena;
    const fi_node *list = fi_node_get(setup, "players");
    const int *order =
        seating_order(draft, fi_read_flag(document, fi_node_get(setup, "random_seating"), false));
    draft->players = FI_NEW(arena, fi_draft_player, list->count);
    for (size_t seat = 0; seat < list->count; seat++) {
        const fi_node *map = &list->items[order[seat]];
        fi_draft_player *player = &draft->players[seat];
        fi_read_map(document, map, "name bot");
        const char *name = fi_read_text(document, fi_node_get(map, "name"), NULL);
        player->name = name ? fi_text_line(arena, fi_slice_of(name))
                            : fi_arena_print(arena, "Seat %zu", seat + 1);
        player->key = fi_text_key(arena, fi_slice_of(player->name));
        player->bot = fi_read_flag(document, fi_node_get(map, "bot"), false);
    }
}

static void shuffle_pool(fi_draft *draft)
{
    fi_draft_state *state = &draft->state;
    int *deck = fi_pool_source_spread(draft->arena, &state->cards);
    fi_random random;
    fi_random_init(&random, draft->seed, "draft order");
    fi_random_shuffle(&random, deck, (size_t)state->cards.size);
    fi_draft_state_deal(state, deck, (int)state->cards.size);
    fi_random_init(&random, draft->seed, "draft bots");
    draft->luck = fi_random_below(&random, UINT32_MAX);
    draft->choices = FI_NEW(draft->arena, fi_draft_choice, (size_t)state->size);
}

static fi_tally read_pool(fi_document *document, const fi_cardset *set, const fi_node *setup)
{
    const fi_node *node = fi_read_required(document, setup, "pool");
    const fi_tally pool = fi_draft_read_tally(document, set, node);
    if (node && !pool.size)
        fi_document_fail(document, node->line, _("the pool is empty"));
    for (size_t i = 0; i < pool.count; i++)
        if (!fi_card_is_listed(pool.items[i].card))
            fi_document_fail(document, pool.items[i].line, _("the draft's set has no card \"%s\""),
                             pool.items[i].card->name[FI_ENGLISH]);
    return pool;
}

bool fi_draft_read_setup(fi_draft *draft, fi_document *document, const fi_node *setup)
{
    if (!fi_read_map(document, setup,
                     "salt seed seed_chosen players random_seating shared mode snake packet picks "
                     "format set pool ratings texts_hash"))
        return false;
    fi_draft_rules rules = read_rules(document, setup);
    draft->seed = fi_read_text(document, fi_read_required(document, setup, "seed"), "");
    draft->seed_chosen = fi_read_flag(document, fi_node_get(setup, "seed_chosen"), false);
    draft->shared = fi_read_flag(document, fi_node_get(setup, "shared"), false);
    draft->texts_hash = fi_read_text(document, fi_node_get(setup, "texts_hash"), "");
    const fi_format *format = fi_read_embedded_format(draft->context, document, setup);
    if (!format)
        return false;
    format->set->is_draft_pool = true;
    const fi_tally pool = read_pool(document, format->set, setup);
    /* Trials begin with all that their pools are drawn from, which may be more. */
    if (draft->room.stored.length && pool.size > FI_MAX_POOL)
        fi_document_fail(document, setup->line, _("over the limit of 100,000 cards a pool"));
    if (document->failed)
        return false;
    draft->state = fi_draft_state_new(draft->arena, format, &rules, &pool);
    fi_draft_read_ratings(document, &draft->state, setup);
    seat_players(draft, document, setup);
    shuffle_pool(draft);
    return !document->failed;
}

/* Only an audit asks this, so that a builder that has since got better cannot lock a draft away. */
static bool check_ending(const fi_draft *draft, const fi_draft_action *action, fi_error *error)
{
    bool ends = action->kind == FI_DRAFT_END;
    if (draft->done || (!ends && action->kind != FI_DRAFT_PICK) ||
        fi_draft_state_is_finished(&draft->state) == ends)
        return true;
    return fi_fail(error, "%s",
                   ends ? _("the draft ends too soon") : _("the draft was over by now"));
}

static void check_last_state(fi_draft *draft, int line)
{
    const fi_draft_state *state = &draft->state;
    if (!draft->done && !draft->room.is_salvaged &&
        (fi_draft_state_is_spent(state) || fi_draft_ready_bot(draft) != FI_NONE))
        fi_room_add_problem(&draft->room, line,
                            _("the log stops where no person is to pick, so its end is missing"));
}

/* A format's limits may ask about texts. */
static void check_texts(fi_draft *draft)
{
    fi_error altered;
    if ((draft->is_audited || draft->state.format->limit_count) &&
        !fi_draft_load_texts(draft, &altered))
        fi_names_add(&draft->room.problems, draft->arena,
                     fi_arena_copy(draft->arena, fi_slice_of(altered.message)));
}

static bool replay_action(fi_draft *draft, fi_document *document, size_t position)
{
    const fi_draft_action action =
        fi_draft_read_action(draft, document, draft->room.log[position].node);
    fi_error why;
    if (document->failed)
        return false;
    if ((draft->is_audited && !check_ending(draft, &action, &why)) ||
        !fi_draft_carry_out(draft, &action, &why)) {
        fi_room_refuse(&draft->room, position, why.message);
        return false;
    }
    FI_PUSH(draft->arena, draft->actions, draft->action_count) = action;
    return true;
}

void fi_draft_replay(void *state, fi_document *document)
{
    fi_draft *draft = state;
    const fi_room *room = &draft->room;
    if (!fi_draft_read_setup(draft, document, room->setup))
        return;
    check_texts(draft);
    for (size_t i = 0; i < room->count; i++)
        if (!replay_action(draft, document, i))
            return;
    check_last_state(draft, (room->count ? room->log[room->count - 1].node : room->setup)->line);
}
