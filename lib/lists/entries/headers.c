/* A typed text with several players' lists, each under a "Player:" line of its own. */
#include "lists/entries/arrival.h"

#include <string.h>

static bool is_header(fi_caption caption)
{
    return caption.meaning <= FI_WORD_ADDRESS && caption.sign == ':' && caption.rest.length;
}

static fi_caption caption_at(const fi_arrivals *found, const fi_piece *page, size_t at)
{
    const fi_piece *line = &page->items[at];
    return line->kind == FI_PIECE_LINE && !line->marks && !line->is_bare &&
                   !fi_slice_starts_with_any(line->text, FI_DIGITS)
               ? fi_caption_read(found->arena, line->text)
               : (fi_caption){.meaning = FI_MEANINGS};
}

static fi_piece lines_between(const fi_piece *page, size_t first, size_t end)
{
    return (fi_piece){.kind = FI_PIECE_PAGE, .items = page->items + first, .count = end - first};
}

static bool holds_a_list(const fi_arrivals *found, fi_piece lines)
{
    return fi_piece_holds(found->set, &lines) >= FI_SOME_LIST;
}

bool fi_split_headed(fi_arrivals *found, const fi_arrival *whole)
{
    const fi_piece *page = &whole->passages->piece;
    size_t *starts = NULL, count = 0;
    for (size_t at = 0, top = 0; at < page->count; at++) {
        const fi_caption caption = caption_at(found, page, at);
        if (!is_header(caption))
            top = at + 1;
        else if (caption.meaning == FI_WORD_PLAYER)
            FI_PUSH(found->arena, starts, count) = top;
    }
    /* With a name under its cards, or above none, it is not clear where a list ends. */
    if (count < 2 ||
        fi_piece_holds(found->set, &(fi_piece){.items = page->items, .count = *starts}))
        return false;
    FI_PUSH(found->arena, starts, count) = page->count;
    for (size_t i = 1; i < count; i++)
        if (!holds_a_list(found, lines_between(page, starts[i - 1], starts[i])))
            return false;
    for (size_t i = 1; i < count; i++) {
        fi_arrival *list = fi_arrivals_add(
            found, whole, fi_arena_print(found->arena, "line %d", page->items[starts[i - 1]].line));
        /* Whoever sent several players' lists is not each of them. */
        list->sender = (fi_sender){.time = whole->sender.time};
        fi_arrival_add(found, list, lines_between(page, 0, *starts), FI_BESIDE);
        fi_arrival_add(found, list, lines_between(page, starts[i - 1], starts[i]), FI_OWN);
    }
    return true;
}
