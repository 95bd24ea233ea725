/* A swap in words. */
#include "fi-swap/swap.h"

static void write_cards(const cli *app, fi_buffer *out, const char *label, const fi_tally *cards)
{
    for (size_t i = 0; i < cards->count; i++)
        fi_buffer_print(out, "  %-9s %ld %s\n", label, cards->items[i].count,
                        fi_card_name(cards->items[i].card, app->language));
}

void swap_write_change(const cli *app, fi_buffer *out, const fi_swap_change *change)
{
    write_cards(app, out, "out", &change->out);
    write_cards(app, out, "in", &change->in);
}

static void write_count(fi_buffer *out, fi_matches openers)
{
    fi_buffer_number(out, openers.sure);
    if (openers.maybe)
        fi_buffer_print(out, " to %ld", openers.sure + openers.maybe);
}

static void write_chance(fi_buffer *out, fi_chance chance)
{
    fi_buffer_print(out, "%.1f%%", 100 * chance.low);
    if (chance.high > chance.low)
        fi_buffer_print(out, " to %.1f%%", 100 * chance.high);
}

static void write_openers(fi_buffer *out, const fi_swap_effect *effect)
{
    fi_buffer_print(out, "  %-9s ", "openers");
    write_count(out, effect->before.profile.openers);
    fi_buffer_text(out, " -> ");
    write_count(out, effect->after.profile.openers);
    fi_buffer_text(out, "; one in the first hand: ");
    write_chance(out, effect->before.opening);
    fi_buffer_text(out, " -> ");
    write_chance(out, effect->after.opening);
    fi_buffer_byte(out, '\n');
}

static void write_curve_row(fi_buffer *out, const char *label, const fi_profile *profile,
                            size_t columns)
{
    const fi_histogram *curve = &profile->curve;
    fi_buffer_print(out, "  %-9s %-6s", "", label);
    for (size_t cost = 0; cost < columns; cost++)
        fi_buffer_print(out, " %3ld", cost < curve->count ? curve->copies[cost] : 0);
    if (curve->left_out < profile->size)
        fi_buffer_print(out, "   mean %.2f", profile->mean_cost);
    if (curve->left_out)
        fi_buffer_print(out, "   %ld of unknown cost", curve->left_out);
    fi_buffer_byte(out, '\n');
}

static void write_curve(fi_buffer *out, const fi_profile *before, const fi_profile *after)
{
    size_t columns =
        before->curve.count > after->curve.count ? before->curve.count : after->curve.count;
    fi_buffer_print(out, "  %-9s cost", "curve");
    for (size_t cost = 0; cost < columns; cost++)
        fi_buffer_print(out, "%*zu", cost ? 4 : 6, cost);
    fi_buffer_byte(out, '\n');
    write_curve_row(out, "before", before, columns);
    write_curve_row(out, "after", after, columns);
}

static void write_warnings(fi_buffer *out, const char *label, const fi_findings *warnings)
{
    for (size_t i = 0; i < warnings->count; i++) {
        const fi_finding *warning = &warnings->items[i];
        fi_buffer_print(out, "  %-9s %s: %s", "warnings", label, fi_code_name(warning->code));
        if (warning->card)
            fi_buffer_print(out, " (%s)", warning->card);
        fi_buffer_byte(out, '\n');
    }
}

void swap_write_effect(fi_buffer *out, const fi_swap_effect *effect)
{
    if (effect->has_costs) {
        write_openers(out, effect);
        write_curve(out, &effect->before.profile, &effect->after.profile);
    }
    write_warnings(out, "new", &effect->after.warnings);
    write_warnings(out, "cleared", &effect->before.warnings);
    write_warnings(out, "still", &effect->standing);
    if (!effect->before.warnings.count && !effect->after.warnings.count && !effect->standing.count)
        fi_buffer_print(out, "  %-9s none\n", "warnings");
}

const char *swap_verdict_word(fi_verdict verdict)
{
    static const char *const words[] = {[FI_LEGAL] = "allowed",
                                        [FI_UNDECIDED] = "undecided",
                                        [FI_ILLEGAL] = "refused",
                                        [FI_UNREADABLE] = "refused"};
    return words[verdict];
}

void swap_note(cli *app, fi_buffer *lines)
{
    fi_slice text = fi_slice_trim(fi_buffer_slice(lines));
    cli_note(app, "%.*s", (int)text.length, text.data);
    fi_buffer_release(lines);
}
