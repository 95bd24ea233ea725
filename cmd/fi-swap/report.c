/* Telling of one swap, made or only checked, as text or as JSON. */
#include "fi-swap/swap.h"

/* The findings to spell out: not the warnings that the list had before, nor those of a list that
 * is refused. */
static fi_findings news_of(fi_arena *arena, const fi_swap *swap, const fi_swap_effect *effect)
{
    size_t own = swap->findings.count - swap->after.findings.count;
    fi_findings news = {0};
    for (size_t i = 0; i < swap->findings.count; i++)
        if (i < own || swap->findings.items[i].severity > FI_WARNING)
            FI_PUSH(arena, news.items, news.count) = swap->findings.items[i];
    if (!fi_swap_is_refused(swap))
        fi_findings_append(&news, arena, &effect->after.warnings);
    return news;
}

static const char *source_of(const fi_swap_terms *terms)
{
    static const char *const sources[] = {"any card", "the reserves", "the collection",
                                          "the rest of the pool"};
    bool pooled = terms->format->swap.from == FI_SWAP_FROM_POOL;
    /* A seat's own unused picks may come in too. */
    return terms->draft ? "the draft's pool" : sources[pooled ? FI_STOCK_DRAFT : terms->source];
}

/* "2 cards of at most 10, from the reserves" */
static const char *describe(fi_arena *arena, const fi_swap *swap)
{
    long size = fi_swap_size(swap);
    int most = swap->terms.format->swap.max;
    const char *bound = "";
    if (!size)
        return "no change";
    if (swap->terms.limit != FI_UNKNOWN)
        bound = fi_arena_print(arena, " of exactly %d", swap->terms.limit);
    else if (most != FI_UNLIMITED && !swap->terms.draft)
        bound = fi_arena_print(arena, " of at most %d", most);
    return fi_arena_print(arena, "%ld card%s%s, from %s", size, fi_plural(size), bound,
                          source_of(&swap->terms));
}

static void write_standing(cli *app, fi_buffer *out, const fi_swap *swap)
{
    const fi_swap_terms *terms = &swap->terms;
    if (terms->draft && terms->format->swap.max != FI_UNLIMITED)
        fi_buffer_print(out, "  %-9s %s has swapped %ld of at most %d since the last game\n",
                        "draft", fi_draft_seat_name(terms->draft, terms->seat),
                        fi_draft_swapped(terms->draft, app->arena, terms->seat).in.size,
                        terms->format->swap.max);
    fi_buffer_print(out, "  %-9s %s in %s, %ld cards, fingerprint %s\n", "now",
                    fi_verdict_name(swap->after.verdict), terms->format->name,
                    swap->after.main.size, swap->after.fingerprint.digits);
}

static void tell(cli *app, const fi_swap *swap, const fi_swap_effect *effect)
{
    const char *file = swap->before.list->file;
    const fi_findings findings = news_of(app->arena, swap, effect);
    cli_tell_findings(app, file, &findings);
    if (fi_swap_is_refused(swap)) {
        cli_fail(app, CLI_NO, "%s: the swap is refused, and nothing was changed", file);
        return;
    }
    fi_buffer lines = {0};
    fi_buffer_print(&lines, "%s: %s%s\n", file, describe(app->arena, swap),
                    swap->recorded ? "; the draft had this swap already" : "");
    swap_write_change(app, &lines, &swap->change);
    swap_write_effect(&lines, effect);
    write_standing(app, &lines, swap);
    swap_note(app, &lines);
}

void swap_report_made(cli *app, const fi_swap *swap, const fi_plan *plan)
{
    const fi_swap_effect effect = fi_swap_measure(app->arena, swap);
    if (app->json)
        cli_json(app, fi_json_swap_made(swap, &effect, plan, app->language));
    else
        tell(app, swap, &effect);
}

void swap_report_check(cli *app, const fi_swap *swap, const char *heading, fi_swap_label label)
{
    const fi_swap_effect effect = fi_swap_measure(&app->scratch, swap);
    cli_raise(app, cli_verdict_status(swap->verdict));
    if (cli_print_row(app, fi_json_swap_checked(swap, &effect, label, app->language),
                      FI_SWAP_COLUMNS))
        return;
    cli_print(app, "%s: ", heading);
    cli_paint(app, cli_verdict_style(swap->verdict), swap_verdict_word(swap->verdict));
    cli_print(app, ": %s\n", describe(&app->scratch, swap));
    swap_write_change(app, &app->out, &swap->change);
    if (fi_swap_size(swap) && !fi_swap_is_refused(swap))
        swap_write_effect(&app->out, &effect);
    const fi_findings news = news_of(&app->scratch, swap, &effect);
    cli_print_findings(app, swap->after.list->file, &news, "  ");
}

void swap_finish_item(cli *app)
{
    cli_flush(app);
    fi_arena_reset(&app->scratch);
}
