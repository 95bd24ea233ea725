#include "show/report/tuning.h"

#include "base/text/text.h"
#include "cards/sets/expansion.h"
#include "play/builder/score.h"
#include "show/report/duel.h"
#include "show/report/study_parts.h"

static json_t *with_figures(json_t *object, const fi_suggestion *swap)
{
    json_object_set_new(object, "stalled_turns", estimate_json(swap->solo.stalled_turns));
    json_object_set_new(object, "capped_win_turn", estimate_json(swap->solo.capped_win_turn));
    if (swap->duels.games)
        json_object_update_new(object, fi_json_record(swap->duels.after));
    if (swap->duels.games && swap->in)
        json_object_set_new(object, "gain", estimate_json(swap->duels.gain));
    return object;
}

static json_t *duels_json(fi_arena *arena, const fi_list *list, const fi_tuning *job, long games)
{
    fi_names unplayed = {0};
    json_t *opponents = json_array(), *shares = json_array();
    fi_add_unplayed(&unplayed, arena, list, job->options->appraisal);
    for (size_t i = 0; i < job->field->count; i++) {
        json_array_append_new(opponents, fi_json_text(job->field->opponents[i].name));
        json_array_append_new(shares, json_integer(job->field->opponents[i].share));
    }
    return json_pack("{sssIsssisosososo}", "bots", fi_bot_name(job->field->bot), "games",
                     (json_int_t)games, "speed", fi_speed_name(job->options->speed), "tunings",
                     job->field->tunings, "opponents", opponents, "shares", shares, "unplayed",
                     fi_json_names(&unplayed), "opponents_unplayed",
                     fi_json_names(&job->field->unplayed));
}

json_t *fi_json_advice(fi_arena *arena, const fi_list *list, const fi_tuning *job,
                       const fi_suggestions *advice, fi_language language)
{
    const fi_suggestion *before = &advice->as_it_is;
    json_t *swaps = json_array();
    for (const fi_suggestion *at = advice->swaps; at != advice->swaps + advice->count; at++) {
        json_t *swap = json_pack("{soso}", "out", fi_json_text(fi_card_name(at->out, language)),
                                 "in", fi_json_text(fi_card_name(at->in, language)));
        json_array_append_new(swaps, with_figures(swap, at));
    }
    json_t *reply = json_pack(
        "{sosososIsisIsososo*}", "file", fi_json_text(list->file), "set",
        fi_json_text(list->set->name), "seed", fi_json_text(job->options->seed), "games",
        (json_int_t)before->solo.games, "turns", before->solo.turns, "left_out",
        (json_int_t)before->solo.left_out, "before", with_figures(json_object(), before), "swaps",
        swaps, "duels", job->field ? duels_json(arena, list, job, before->duels.games) : NULL);
    return fi_json_tell_expansions(reply, list->set);
}

const char *fi_gain_in_words(fi_arena *arena, fi_estimate gain)
{
    return fi_arena_print(arena, "%+.1f (%+.1f to %+.1f)", 100 * gain.mean, 100 * gain.low,
                          100 * gain.high);
}

const char *fi_outcome_in_words(fi_arena *arena, const fi_tuned_change *measured)
{
    const char *before = fi_record_in_words(arena, measured->before);
    if (!measured->change.in.count)
        return fi_arena_print(arena, "%s, and no change is better than chance", before);
    return fi_arena_print(arena, "%s before, and %s after: %s", before,
                          fi_record_in_words(arena, measured->after),
                          fi_gain_in_words(arena, measured->gain));
}

json_t *fi_json_field_list(const fi_opponent *list, const char *file, fi_win_count record)
{
    json_t *reply = json_pack("{so so sf}", "name", fi_json_text(list->name), "file",
                              fi_json_text(file), "share", list->share / 100.0);
    json_object_update_new(reply, fi_json_record(record));
    return reply;
}

json_t *fi_json_balance(const fi_card_balance *balance, fi_language language)
{
    return json_pack(
        "{so so si so so}", "name", fi_json_text(fi_card_name(balance->card, language)), "gain",
        estimate_json(balance->gain), "cost", balance->cost, "fair_cost",
        balance->fair_cost == FI_NO_FAIR_COST ? json_null() : json_integer(balance->fair_cost),
        "record", fi_json_record(balance->record));
}

static const char *stack_in_words(fi_arena *arena, const fi_stack *stack, fi_language language)
{
    return fi_arena_print(arena, "%ld %s", stack->count, fi_card_name(stack->card, language));
}

const char *fi_tally_in_words(fi_arena *arena, const fi_tally *cards, fi_language language)
{
    fi_names stacks = {0};
    for (size_t i = 0; i < cards->count; i++)
        fi_names_add(&stacks, arena, stack_in_words(arena, &cards->items[i], language));
    return fi_names_join(&stacks, arena, ", ");
}

static void write_line(fi_buffer *out, const char *start, const char *text)
{
    fi_buffer_text(out, start);
    fi_yaml_write_text(out, text);
    fi_buffer_text(out, "\n");
}

static void write_cards(fi_buffer *out, fi_arena *scratch, const char *key, const fi_tally *cards,
                        fi_language language)
{
    if (cards->count)
        fi_buffer_print(out, "    %s:\n", key);
    for (size_t i = 0; i < cards->count; i++)
        write_line(out, "      - ", stack_in_words(scratch, &cards->items[i], language));
}

void fi_write_plans(fi_buffer *out, const fi_tuning *job, const fi_tuned_change *plans,
                    fi_language language)
{
    fi_arena scratch = {0};
    fi_buffer_print(out,
                    "# Plans for fi-swap. Each figure is %ld duels between bots, with seed %s.\n"
                    "# A gain is in points of per cent, with its 95%% interval.\n"
                    "version: 1\nplans:\n",
                    plans->games, fi_text_line(&scratch, fi_slice_of(job->options->seed)));
    for (size_t i = 0; i < job->field->count; i++) {
        const fi_tuned_change *plan = &plans[i];
        fi_buffer_text(out, "  ");
        fi_yaml_write_text(out, job->field->opponents[i].name);
        write_line(out, ":\n    note: ", fi_outcome_in_words(&scratch, plan));
        write_cards(out, &scratch, "out", &plan->change.out, language);
        write_cards(out, &scratch, "in", &plan->change.in, language);
    }
    fi_arena_release(&scratch);
}
