/* From a file's text to a draft: the setup is read, and the log replayed on it. */
#include "base/language.h"
#include "draft/private.h"

#include <fi/random.h>
#include <fi/text.h>

#include <string.h>

static fi_draft_rules read_rules(fi_document *document, const fi_node *setup)
{
    const fi_node *players = fi_draft_require(document, setup, "players");
    size_t seats = fi_read_list(document, players);
    if (seats < 2 || seats > FI_MAX_SEATS)
        fi_document_fail(document, setup->line, _("a draft has from 2 seats to the limit of %d"),
                         FI_MAX_SEATS);
    fi_draft_rules rules = {.seats = (int)seats};
    rules.mode = (fi_draft_mode)fi_read_choice(document, fi_draft_require(document, setup, "mode"),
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

bool fi_draft_read_setup(fi_draft *draft, fi_document *document, const fi_node *setup)
{
    if (!fi_read_map(document, setup,
                     "salt seed seed_chosen players random_seating shared mode snake packet picks "
                     "format set pool ratings texts_hash"))
        return false;
    fi_draft_rules rules = read_rules(document, setup);
    draft->seed = fi_read_text(document, fi_draft_require(document, setup, "seed"), "");
    draft->seed_chosen = fi_read_flag(document, fi_node_get(setup, "seed_chosen"), false);
    draft->shared = fi_read_flag(document, fi_node_get(setup, "shared"), false);
    draft->texts_hash = fi_read_text(document, fi_node_get(setup, "texts_hash"), "");
    draft->needed_version =
        rules.mode == FI_DRAFT_BOOSTER || fi_node_get(setup, "ratings") ? FI_DRAFT_VERSION : 1;
    fi_tally pool;
    const fi_format *format = fi_draft_read_embedded(draft->context, document, setup, &pool);
    if (!format)
        return false;
    if (pool.size > FI_MAX_POOL)
        return fi_document_fail(document, setup->line, _("over the limit of 100,000 cards a pool"));
    draft->state = fi_draft_state_new(draft->arena, format, &rules, &pool);
    fi_draft_read_ratings(document, &draft->state, setup);
    seat_players(draft, document, setup);
    shuffle_pool(draft);
    return !document->failed;
}

/* Only an audit asks this, so that a builder that has since got better cannot lock a draft away. */
static bool check_ending(const fi_draft *draft, const fi_draft_event *event, fi_error *error)
{
    bool ends = event->kind == FI_EVENT_END;
    if (draft->done || (!ends && event->kind != FI_EVENT_PICK) ||
        fi_draft_is_finished(draft) == ends)
        return true;
    return fi_fail(error, "%s",
                   ends ? _("the draft ends too soon") : _("the draft was over by now"));
}

static void check_last_state(fi_draft *draft, int line)
{
    const fi_draft_state *state = &draft->state;
    if (!draft->done && (fi_draft_state_is_spent(state) || fi_draft_ready_bot(draft) != FI_NONE))
        fi_log_add_problem(&draft->log, line,
                           _("the log stops where no person is to pick, so its end is missing"));
}

typedef struct {
    fi_draft *draft;
    bool audit;
} replay;

static bool play_event(void *data, fi_document *document, const fi_node *map, fi_error *error)
{
    const replay *on = data;
    const fi_draft_event event = fi_draft_read_event(on->draft, document, map);
    return !document->failed && (!on->audit || check_ending(on->draft, &event, error)) &&
           fi_draft_apply(on->draft, &event, error);
}

/* A format's limits may ask about texts. */
static void check_texts(fi_draft *draft, bool audit)
{
    fi_error altered;
    if ((audit || draft->state.format->limit_count) && !fi_draft_load_texts(draft, &altered))
        fi_names_add(&draft->log.problems, draft->arena,
                     fi_arena_copy(draft->arena, fi_slice_of(altered.message)));
}

static const fi_node *read_root(fi_document *document, fi_slice text)
{
    if (!fi_slice_starts_with_any(fi_slice_trim(text), "{")) {
        fi_document_fail(document, 0, _("this is not a draft; fi-draft new makes one"));
        return NULL;
    }
    const fi_node *root = fi_document_parse_json(document, text);
    fi_read_version(document, root, FI_DRAFT_VERSION);
    if (root && !fi_node_get(root, "setup"))
        fi_document_fail(document, 0, _("this is not a draft; fi-draft new makes one"));
    if (!root || !fi_read_map(document, root, "version commitment setup texts log"))
        return NULL;
    /* Saving keeps the text before the log as it stands. */
    if (fi_draft_require(document, root, "log") != &root->items[root->count - 1])
        fi_document_fail(document, root->line, _("\"log\" must come last; see fi-draft(5)"));
    fi_draft_require(document, root, "version");
    return document->failed ? NULL : root;
}

/* `node` has its place in `parsed`, which is the file's `text` without the cards' texts. */
static void note_version(fi_draft *draft, fi_document *document, const fi_node *node, fi_slice text,
                         fi_slice parsed)
{
    const bool follows_texts =
        draft->unread_texts.length && text.data + node->value_start > draft->unread_texts.data;
    const size_t shift = follows_texts ? text.length - parsed.length : 0;
    draft->version = fi_read_number(document, node, 1, FI_DRAFT_VERSION, 1);
    draft->version_start = node->value_start + shift;
    draft->version_end = node->end + shift;
}

bool fi_draft_read(fi_draft *draft, fi_slice text, bool audit, fi_error *error)
{
    fi_document document = {
        .arena = draft->arena, .file = draft->log.path, .error = error, .wants_offsets = true};
    const fi_slice parsed = fi_draft_set_texts_aside(draft, text);
    const fi_node *root = read_root(&document, parsed);
    if (!root)
        return false;
    const fi_node *setup = fi_node_get(root, "setup");
    const fi_node *log = fi_node_get(root, "log");
    draft->texts = fi_node_get(root, "texts");
    note_version(draft, &document, fi_node_get(root, "version"), text, parsed);
    draft->log.commitment =
        fi_read_text(&document, fi_draft_require(&document, root, "commitment"), "");
    if (!document.failed &&
        strcmp(draft->log.commitment, fi_log_commit_to(draft->arena, setup)) != 0)
        fi_log_add_problem(&draft->log, setup->line,
                           _("the seed, the pool or the rules are not those of the commitment"));
    if (fi_draft_read_setup(draft, &document, setup)) {
        check_texts(draft, audit);
        if (fi_log_replay(&draft->log, &document, root, parsed, text, play_event,
                          &(replay){draft, audit}))
            check_last_state(draft, log->count ? log->items[log->count - 1].line : log->line);
    }
    return !document.failed;
}
