/* After a draft: a seat's arsenal and its swaps. The notes have an arsenal only until it is legal.
 */
#include "rooms/draft/arsenal.h"
#include "serve/handlers.h"

#include <fi/swap.h>

/* From [{"name","count"}], with no reader of lists. NULL if it is not that, of the draft's cards.
 */
static fi_list *list_of(const fi_draft *draft, fi_arena *arena, const json_t *cards)
{
    const fi_format *format = fi_draft_format(draft);
    fi_list *list = fi_list_new(arena, format);
    for (size_t i = 0; i < json_array_size(cards); i++) {
        const json_t *entry = json_array_get(cards, i);
        const char *name = json_string_value(json_object_get(entry, "name"));
        const json_int_t count = json_integer_value(json_object_get(entry, "count"));
        const fi_card *card = fi_cardset_find(format->set, arena, fi_slice_of(name));
        if (!card || count < 1 || count > FI_MAX_COPIES - fi_list_size(list, FI_MAIN))
            return NULL;
        fi_list_add(list, arena, FI_MAIN, card, (long)count);
    }
    return json_is_array(cards) ? list : NULL;
}

static const char *key_of(fi_arena *arena, int seat)
{
    return fi_arena_print(arena, "%d", seat + 1);
}

const fi_list *fi_web_saved_arsenal(const fi_web_reading *state, fi_arena *arena, int seat)
{
    const fi_tally kept = fi_draft_kept_cards(state->draft, arena, seat);
    const fi_list *saved =
        list_of(state->draft, arena,
                json_object_get(json_object_get(state->notes, "arsenals"), key_of(arena, seat)));
    if (kept.count &&
        (!saved || !fi_draft_check_arsenal_is_open(state->draft, seat, &(fi_error){0})))
        return fi_draft_arsenal(state->draft, arena, seat, &(fi_error){0});
    const fi_swap_terms terms = fi_swap_terms_of_seat(state->draft, seat);
    const fi_list *later =
        saved ? fi_swap_catch_up(arena, &terms, saved, &(fi_swap_change){0}) : NULL;
    return later ? later : saved;
}

bool fi_web_save_arsenal(fi_web_reading *state, int seat, const fi_list *list, fi_error *error)
{
    fi_arena *arena = &state->arena;
    const fi_tally pile = fi_draft_pile(state->draft, arena, seat);
    const fi_report report =
        fi_validate(arena, list, list->format, &(fi_validate_options){.pool = &pile});
    if (report.verdict < FI_ILLEGAL) {
        json_object_del(json_object_get(state->notes, "arsenals"), key_of(arena, seat));
        return fi_draft_keep_arsenal(state->draft, seat, &report.main, NULL, error);
    }
    json_object_set_new(fi_notes_part(state->notes, "arsenals"), key_of(arena, seat),
                        fi_json_tally(&report.main, FI_ENGLISH));
    return fi_draft_check_arsenal_is_open(state->draft, seat, error);
}

static void save(fi_web_request *request, const fi_list *list)
{
    const fi_tally cards = fi_list_tally(&request->arena, list, FI_IN(FI_MAIN));
    if (fi_web_allow(request, fi_web_save_arsenal(request->state, request->visitor.id, list,
                                                  &request->error)))
        fi_web_reply(request, json_pack("{so}", "cards", fi_json_tally(&cards, FI_ENGLISH)));
}

/* NULL after a refusal. Before the end, that would tell which cards are in the pool. */
static const fi_list *take_list(fi_web_request *request, const char *key)
{
    const fi_draft *draft = request->state->draft;
    const fi_list *list = NULL;
    if (!fi_draft_get_status(draft).done)
        fi_web_refuse(request, MHD_HTTP_CONFLICT, _("the draft is not over"));
    else if (!(list = list_of(draft, &request->arena, json_object_get(request->input, key))))
        fi_web_refuse(request, MHD_HTTP_BAD_REQUEST, _("\"%s\" must list cards of this draft"),
                      key);
    return list;
}

void fi_web_arsenal(fi_web_request *request)
{
    const fi_draft *draft = request->state->draft;
    const bool builds =
        json_is_true(json_object_get(request->input, "build")) && fi_draft_get_status(draft).done;
    const fi_list *list =
        builds ? fi_draft_build(draft, &request->arena, request->visitor.id, &request->error)
               : take_list(request, "cards");
    if (list)
        save(request, list);
    else if (builds)
        fi_web_allow(request, false);
}

static void refuse_swap(fi_web_request *request, const fi_swap *swap)
{
    fi_arena *arena = &request->arena;
    fi_names reasons = {0};
    for (size_t i = 0; i < swap->findings.count; i++) {
        const fi_finding *finding = &swap->findings.items[i];
        if (finding->severity >= FI_ERROR)
            fi_names_add(&reasons, arena,
                         fi_arena_print(arena, "%s%s%s", finding->message,
                                        finding->remedy ? "; " : "",
                                        finding->remedy ? finding->remedy : ""));
    }
    fi_web_refuse(request, MHD_HTTP_CONFLICT, "%s", fi_names_join(&reasons, arena, "\n"));
}

/* The request has the arsenal as it was before, by which the draft knows a swap that comes twice.
 */
void fi_web_swap(fi_web_request *request)
{
    fi_arena *arena = &request->arena;
    fi_draft *draft = request->state->draft;
    const fi_list *before = take_list(request, "cards");
    const fi_list *out = before ? take_list(request, "out") : NULL;
    const fi_list *in = out ? take_list(request, "in") : NULL;
    if (!in)
        return;
    const fi_swap_terms terms = fi_swap_terms_of_seat(draft, request->visitor.id);
    const fi_swap_change wanted = {fi_list_tally(arena, out, FI_IN(FI_MAIN)),
                                   fi_list_tally(arena, in, FI_IN(FI_MAIN))};
    const fi_swap swap = fi_swap_make(arena, &terms, before, &wanted);
    if (fi_swap_is_refused(&swap)) {
        refuse_swap(request, &swap);
        return;
    }
    fi_swap_record(&swap, arena, draft);
    save(request, swap.after.list);
}
