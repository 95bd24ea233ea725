/* A first line that is a card's name: one copy of it, or the list's title. */
#include "base/language.h"
#include "read/typed.h"

#define MAY_BE_TITLE N_("\"%s\" is counted as a card, though it may be the list's title")

bool fi_typed_read_title(fi_typed_reader *typed, const fi_card_line *card, const char *comment)
{
    fi_list_reader *reader = typed->reader;
    fi_slice rest = typed->rest, below = fi_slice_of("");
    if (typed->started || typed->unsettled_count || typed->group_line || reader->list->name ||
        card->count.length)
        return false;
    fi_line_next(&rest, &below);
    typed->opens_with_a_name = !fi_line_is_ornament(below) || !fi_slice_skip(&below, "==");
    if (typed->opens_with_a_name)
        return false;
    fi_reader_set(reader, FI_WORD_NAME, card->name);
    if (comment)
        fi_reader_keep_comment(reader, comment);
    return true;
}

void fi_typed_check_title(const fi_typed_reader *typed)
{
    fi_list_reader *reader = typed->reader;
    const fi_entry *first = reader->list->entries;
    if (!typed->opens_with_a_name || reader->uncounted != 1 || !reader->counted)
        return;
    bool stands_apart = false;
    for (size_t i = 0; i < typed->blank_count; i++)
        stands_apart |= typed->blanks[i] == first->line + 1;
    if (!stands_apart)
        return;
    reader->line = first->line;
    fi_question *doubt = fi_reader_doubt(reader, FI_NO_COUNT,
                                         _("put its count before it, or Name: if it is a title"),
                                         MAY_BE_TITLE, fi_reader_quote_card(reader, first->card));
    doubt->message = fi_arena_print(reader->arena, MAY_BE_TITLE, first->card->name[FI_ENGLISH]);
    fi_doubt_move(doubt, reader->arena, first, FI_UNCOUNTED, 0);
}
