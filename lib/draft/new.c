/* Beginning a draft. It is written as text and then read like any other, so what is played is
 * exactly what the file says. */
#include "base/advice.h"
#include "base/language.h"
#include "draft/private.h"
#include "draft/seat_view.h"
#include "draft/sizes.h"

#include <fi/random.h>
#include <fi/text.h>

#include <jansson.h>
#include <string.h>

enum { SECRET_BYTES = 16, WIDEST_NAME = 60 };

static bool check_names(fi_arena *arena, const fi_names *names, fi_error *error)
{
    fi_index keys = {0};
    for (size_t i = 0; i < names->count; i++) {
        const char *name = fi_text_line(arena, fi_slice_of(names->items[i]));
        const char *key = fi_text_key(arena, fi_slice_of(name));
        if (fi_text_width(fi_slice_of(name)) > WIDEST_NAME)
            return fi_fail(error, _("the name \"%s\" is over the limit of %d columns"),
                           fi_text_shorten(arena, name, WIDEST_NAME), WIDEST_NAME);
        if (!key[strspn(key, "0123456789")])
            return fi_fail(error, _("the name \"%s\" needs a letter, since seats go by number too"),
                           name);
        if (fi_index_add(&keys, arena, fi_slice_of(key), name))
            return fi_fail(error, _("two players are called \"%s\"; tell them apart"), name);
    }
    return true;
}

bool fi_draft_check_plan(const fi_draft_plan *plan, fi_error *error)
{
    const fi_draft_rules *rules = &plan->rules;
    if (rules->seats > FI_MAX_SEATS)
        return fi_fail(error, _("%d players is over the limit of %d seats"), rules->seats,
                       FI_MAX_SEATS);
    if (rules->seats < 2)
        return fi_fail(error, _("a draft needs at least 2 players, who may be bots"));
    if (plan->names.count && plan->names.count != (size_t)rules->seats)
        return fi_fail(error, _("name every seat or none"));
    if (plan->bots < 0 || plan->bots > rules->seats)
        return fi_fail(error, _("%d bots do not fit in %d seats; count the bots among the players"),
                       plan->bots, rules->seats);
    if (rules->mode == FI_DRAFT_BOOSTER && rules->snake)
        return fi_fail(error, _("%s is for open mode; in booster mode all pick at once"),
                       fi_advise(FI_ADVICE_SNAKE_ORDER));
    if (rules->mode == FI_DRAFT_PACKET && rules->snake)
        return fi_fail(error, _("%s is for open mode, since packets always go round one way"),
                       fi_advise(FI_ADVICE_SNAKE_ORDER));
    if (rules->mode == FI_DRAFT_PACKET && rules->packet < 1)
        return fi_fail(error, _("a packet needs at least 1 card"));
    fi_arena scratch = {0};
    bool fine = check_names(&scratch, &plan->names, error);
    fi_arena_release(&scratch);
    return fine;
}

static json_t *players_json(const fi_draft_plan *plan)
{
    json_t *players = json_array();
    for (int seat = 0; seat < plan->rules.seats; seat++) {
        json_t *name = plan->names.count ? fi_json_text(plan->names.items[seat]) : NULL;
        bool bot = seat >= plan->rules.seats - plan->bots;
        json_array_append_new(players, json_pack("{so*sb}", "name", name, "bot", bot));
    }
    return players;
}

static json_t *setup_json(fi_arena *arena, const fi_draft_plan *plan, const char *seed)
{
    const fi_draft_rules rules = fi_draft_plan_rules(plan);
    bool packets = rules.mode != FI_DRAFT_OPEN;
    return json_pack("{ss so sb so sb sb ss sb so* si}", "salt",
                     fi_random_seed(arena, SECRET_BYTES), "seed", fi_json_text(seed), "seed_chosen",
                     plan->seed != NULL, "players", players_json(plan), "random_seating",
                     plan->random_seating, "shared", plan->shared, "mode",
                     fi_draft_mode_name(rules.mode), "snake", rules.snake, "packet",
                     packets ? json_integer(rules.packet) : NULL, "picks", rules.picks);
}

/* A line for each key of the setup and its set, and for each item of their lists. */
static void lay_out(fi_buffer *out, json_t *value)
{
    const char *key = NULL;
    json_t *item = NULL;
    const char *separator = "{\n";
    if (json_is_object(value)) {
        json_object_foreach (value, key, item) {
            fi_buffer_print(out, "%s\"%s\":", separator, key);
            if (json_object_get(item, "cards") ||
                (json_is_array(item) && !json_is_string(json_array_get(item, 0))))
                lay_out(out, item);
            else
                fi_draft_write_json(out, item);
            separator = ",\n";
        }
        fi_buffer_text(out, "\n}");
    } else if (json_array_size(value)) {
        for (size_t i = 0; i < json_array_size(value); i++) {
            fi_buffer_text(out, i ? ",\n" : "[\n");
            fi_draft_write_json(out, json_array_get(value, i));
        }
        fi_buffer_text(out, "\n]");
    } else {
        fi_draft_write_json(out, value);
    }
}

const fi_node *fi_draft_freeze(fi_document *document, json_t *setup, const char **text)
{
    fi_buffer out = {0};
    lay_out(&out, setup);
    json_decref(setup);
    *text = fi_buffer_finish(&out, document->arena);
    return fi_document_parse_json(document, fi_slice_of(*text));
}

static fi_draft *begin(const fi_context *context, fi_arena *arena, json_t *setup, const char *texts,
                       fi_error *error)
{
    fi_draft *draft = fi_draft_blank(context, arena, "the new draft");
    fi_document document = {.arena = arena, .file = draft->log.path, .error = error};
    draft->texts = fi_document_parse_json(&document, fi_slice_of(texts));
    if (draft->texts)
        json_object_set_new(setup, "texts_hash",
                            json_string(fi_log_commit_to(arena, draft->texts)));
    const char *setup_text = NULL;
    const fi_node *node = fi_draft_freeze(&document, setup, &setup_text);
    if (!fi_draft_read_setup(draft, &document, node) || !fi_draft_load_texts(draft, error))
        return NULL;
    const char *commitment = fi_log_commit_to(arena, node);
    static const char start[] = "{\"version\":";
    fi_log_begin(&draft->log,
                 fi_arena_print(
                     arena, "%s1,\n\"commitment\":\"%s\",\n\"setup\":%s,\n\"texts\":%s,\n\"log\":",
                     start, commitment, setup_text, texts),
                 commitment);
    /* Saving raises it as far as the draft needs. */
    draft->version = 1;
    draft->version_start = strlen(start);
    draft->version_end = strlen(start) + 1;
    return draft;
}

const char *fi_draft_plan_seed(fi_arena *arena, const fi_draft_plan *plan)
{
    return plan->seed ? fi_text_safe(arena, fi_slice_of(plan->seed))
                      : fi_random_seed(arena, SECRET_BYTES);
}

bool fi_draft_deal(fi_arena *arena, const fi_draft_plan *plan, fi_tally *pool, fi_error *error)
{
    fi_pool_source source;
    if (!fi_pool_source_open(&source, arena, plan, error))
        return false;
    *pool = fi_pool_source_draw(&source, arena, fi_draft_plan_seed(arena, plan));
    return true;
}

fi_draft *fi_draft_new_in(const fi_context *context, fi_arena *arena, const fi_draft_plan *plan,
                          fi_error *error)
{
    fi_draft_plan seeded = *plan;
    seeded.seed = fi_draft_plan_seed(arena, plan);
    fi_tally pool;
    if (!fi_draft_check_plan(plan, error) || !fi_draft_deal(arena, &seeded, &pool, error))
        return NULL;
    json_t *setup = setup_json(arena, plan, seeded.seed);
    fi_draft_embed(setup, plan->format, &pool);
    if (!fi_draft_embed_ratings(setup, context, plan->format->set, &pool, error)) {
        json_decref(setup);
        return NULL;
    }
    fi_draft *draft = begin(context, arena, setup, fi_draft_write_texts(arena, &pool), error);
    if (!draft || !fi_draft_state_check_pool(&draft->state, arena, error))
        return NULL;
    fi_draft_advance(draft);
    return draft;
}

fi_draft *fi_draft_new(fi_context *context, const fi_draft_plan *plan, fi_error *error)
{
    return fi_draft_new_in(context, &context->arena, plan, error);
}
