#include "lists/read/cut.h"

static void count_in(fi_holding *held, const fi_card_line *card)
{
    long count = 1;
    *(card->match.card ? &held->known : &held->counted) += 1;
    held->has_count |= fi_count_read(card->count, &count);
    held->count_leads |= card->count_leads;
    held->copies += count;
}

static bool has_a_card_s_shape(const fi_cardset *set, fi_arena *scratch, const fi_card_line *card,
                               fi_slice line)
{
    if (!fi_count_read(card->count, &(long){0}) || card->count_is_bare ||
        fi_line_reads_as_prose(line) || (!card->count_leads && fi_slice_has_any(line, ":")) ||
        fi_slice_ends_with_any(line, ":"))
        return false;
    const fi_words words = fi_words_of(scratch, line);
    return !fi_counts_no_cards(line, &words) && !fi_heading_read(set, line).kind &&
           !fi_count_heading_read(&words);
}

fi_holding fi_line_holds(const fi_cardset *set, fi_arena *scratch, fi_slice line)
{
    fi_holding held = {0};
    if (fi_card_line_plain(set, line))
        return (fi_holding){1, 0, line.data[0] - '0', true, true};
    line = fi_line_unbullet(line);
    if (!line.length || line.length > FI_LONGEST_LINE || fi_line_is_comment(line))
        return held;
    fi_line_take_ordinal(&line);
    line = fi_line_unmark(scratch, fi_line_drop_comment(line));
    const fi_card_line card = fi_card_line_read(set, scratch, line);
    const fi_run run = card.match.card && !card.mark.length
                           ? (fi_run){0}
                           : fi_run_read(set, scratch, line, !card.match.card);
    for (size_t i = 0; i < run.count; i++)
        count_in(&held, &run.items[i].line);
    if (!run.count && (card.match.card || has_a_card_s_shape(set, scratch, &card, line)))
        count_in(&held, &card);
    return held;
}

static void add_up(const fi_cardset *set, fi_arena *scratch, const fi_piece *piece, fi_holding *sum)
{
    enum { ENOUGH = 100 };
    fi_slice rest =
        piece->kind == FI_PIECE_LINE || piece->kind == FI_PIECE_CELL ? piece->text : (fi_slice){0};
    if (piece->marks & FI_HIDDEN)
        return;
    for (fi_slice line; sum->known < ENOUGH && fi_line_next(&rest, &line);
         fi_arena_reset(scratch)) {
        const fi_holding own = fi_line_holds(set, scratch, fi_line_normalise(scratch, line));
        sum->known += own.known;
        sum->counted += own.counted;
    }
    const fi_holding before = *sum;
    bool has_number = false;
    for (size_t i = 0; i < piece->count && sum->known < ENOUGH; i++) {
        add_up(set, scratch, &piece->items[i], sum);
        has_number |= fi_count_read(piece->items[i].text, &(long){0});
    }
    /* A row with a count and a name is a card, though the set may lack it. */
    sum->counted += piece->kind == FI_PIECE_ROW && !set->complete && has_number &&
                    sum->known + sum->counted == before.known + before.counted &&
                    fi_filled_cells(piece, 0, piece->count) > 1;
}

size_t fi_piece_holds(const fi_cardset *set, const fi_piece *piece)
{
    fi_arena scratch = {0};
    fi_holding sum = {0};
    add_up(set, &scratch, piece, &sum);
    fi_arena_release(&scratch);
    /* "2 minutes please" is no card. */
    return sum.known || sum.counted > 1 ? sum.known + sum.counted : 0;
}
