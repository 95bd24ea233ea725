/* A form's replies: a row for each player, with the whole list in one cell. The columns are told
 * by what they hold, since the questions may be called anything. */
#include "entries/arrival.h"

#include <string.h>

typedef enum {
    OTHER,
    LIST,
    MORE_OF_THE_LIST,
    RESERVES,
    MAYBEBOARD,
    FORMAT,
    SIDE,
    DECK_NAME,
    PLAYER
} question_kind;

typedef struct {
    question_kind kind;
    const char *label;
    size_t lists, counted_cells, longest; /* in the first rows; `longest` in lines of cards */
    size_t names, filled;
    int rank; /* of a PLAYER column: the lowest that a row has filled in names the player */
} question;

typedef struct {
    fi_arrivals *found;
    const fi_arrival *whole;
    fi_arena scratch;
    question *questions;
    size_t width, list_columns;
} form;

enum { SAYS_PLAYER = 1, SAYS_NAME, SAYS_NICKNAME, HOLDS_NAMES };

static bool is_address(const char *cell)
{
    const char *at = strchr(cell, '@');
    return at && at != cell && strchr(at, '.') && !strchr(cell, ' ');
}

/* One card's name alone may answer any question. */
static size_t count_cards(form *sheet, const char *cell)
{
    const fi_slice text = fi_slice_of(cell);
    const bool has_lines = strchr(cell, '\n') || strstr(cell, FI_SOFT_BREAK);
    size_t known = 0;
    if (!has_lines && !(strpbrk(cell, FI_DIGITS) && strchr(cell, ' ')))
        return 0;
    const size_t cards = fi_text_count_cards(sheet->found->set, text, &known);
    return known || cards > 1 ||
                   fi_card_line_read(sheet->found->set, &sheet->scratch, text).count_leads
               ? cards
               : 0;
}

static bool may_be_a_name(form *sheet, const char *cell)
{
    enum { LONGEST_NAME = 40 };
    const char *key = fi_text_key(&sheet->scratch, fi_slice_of(cell));
    return *key && !strchr(FI_DIGITS, *key) && strlen(cell) <= LONGEST_NAME && !is_address(cell) &&
           !fi_word_means(key, FI_WORD_YES) && !fi_word_means(key, FI_WORD_NO);
}

/* Returns whether it is a form, and not a table of cards that has a list among its notes. */
static bool survey(form *sheet, const fi_top_rows *top)
{
    enum { SHORTEST_LIST = 24 };
    size_t list_rows = 0, card_rows = 0;
    bool has_long_cell = false;
    for (const fi_rows *row = top->rows; row < FI_END(top->rows, top->count); row++)
        for (size_t i = 0; i < row->cells.count; i++)
            has_long_cell |= strlen(row->cells.items[i]) >= SHORTEST_LIST &&
                             (strpbrk(row->cells.items[i], "\n,;") ||
                              strstr(row->cells.items[i], FI_SOFT_BREAK));
    for (const fi_rows *row = top->rows; has_long_cell && row < FI_END(top->rows, top->count);
         row++) {
        bool has_list = false, has_card = false;
        for (size_t i = 0; i < row->cells.count; i++) {
            question *column = &sheet->questions[i];
            const size_t cards = count_cards(sheet, row->cells.items[i]);
            column->lists += cards >= FI_FEWEST_LIST_LINES;
            column->counted_cells += cards != 0;
            column->longest = cards > column->longest ? cards : column->longest;
            has_list |= cards >= FI_FEWEST_LIST_LINES;
            has_card |= fi_card_line_read(sheet->found->set, &sheet->scratch,
                                          fi_slice_of(row->cells.items[i]))
                            .match.card != NULL;
        }
        list_rows += has_list;
        card_rows += has_card && !has_list;
    }
    return list_rows && list_rows * 2 >= card_rows;
}

static question_kind kind_of_cards(const form *sheet, const question *column, const fi_names *words,
                                   size_t longest)
{
    const bool is_longest = column->longest == longest && !sheet->list_columns;
    /* A form may ask for ships, structures and actions one by one. */
    for (size_t i = 0; i < words->count && !is_longest; i++)
        if (!fi_word_means(words->items[i], FI_WORD_GROUP) &&
            !fi_word_means(words->items[i], FI_WORD_CARDS) &&
            fi_heading_read(sheet->found->set, fi_slice_of(words->items[i])).kind ==
                FI_GROUP_HEADING &&
            !fi_words_have(words, FI_WORD_RESERVES))
            return MORE_OF_THE_LIST;
    if (fi_words_have(words, FI_WORD_MAYBEBOARD) || fi_words_have(words, FI_WORD_CUT))
        return is_longest ? LIST : MAYBEBOARD;
    if (is_longest ||
        (column->lists && column->longest * 3 > longest * 2 && !fi_words_have(words, FI_WORD_ZONE)))
        return LIST;
    if (fi_words_have(words, FI_WORD_NOTES))
        return OTHER;
    return column->counted_cells * 2 >= column->filled || fi_words_have(words, FI_WORD_RESERVES)
               ? RESERVES
               : OTHER;
}

static void classify(form *sheet, question *column, size_t longest)
{
    const fi_names words = fi_word_keys(&sheet->scratch, fi_slice_of(column->label));
    const char *key = fi_text_key(&sheet->scratch, fi_slice_of(column->label));
    const bool says_name = fi_words_have(&words, FI_WORD_NAME);
    if (column->counted_cells)
        column->kind = kind_of_cards(sheet, column, &words, longest);
    else if (fi_word_means(key, FI_WORD_SIDE))
        column->kind = SIDE;
    else if (fi_words_have(&words, FI_WORD_ZONE) || fi_word_means(key, FI_WORD_RESERVES))
        column->kind = RESERVES;
    else if (fi_words_have(&words, FI_WORD_FORMAT))
        column->kind = FORMAT;
    else if (fi_word_means(key, FI_WORD_MAIN) || fi_word_means(key, FI_WORD_LIST_COLUMN) ||
             (says_name && fi_words_have(&words, FI_WORD_MAIN)))
        column->kind = DECK_NAME;
    else if (column->names * 2 > column->filled && !fi_words_have(&words, FI_WORD_NOTES) &&
             !fi_words_have(&words, FI_WORD_SOMEONE_ELSE))
        column->rank = fi_words_have(&words, FI_WORD_PLAYER)                  ? SAYS_PLAYER
                       : fi_words_have(&words, FI_WORD_NICKNAME)              ? SAYS_NICKNAME
                       : fi_words_have(&words, FI_WORD_FIELD)                 ? 0
                       : says_name || fi_words_have(&words, FI_WORD_FORENAME) ? SAYS_NAME
                                                                              : HOLDS_NAMES;
    column->kind = column->rank ? PLAYER : column->kind;
    sheet->list_columns += column->kind == LIST;
}

/* Returns the number of the header's row, or 0 if the replies start at once. */
static int read_questions(form *sheet, const fi_top_rows *top)
{
    size_t main = 0, first = 0;
    for (size_t i = 0; i < sheet->width; i++)
        main = sheet->questions[i].longest > sheet->questions[main].longest ? i : main;
    while (!*fi_cell(&top->rows[first].cells, main))
        first++;
    const bool has_header = count_cards(sheet, fi_cell(&top->rows[first].cells, main)) < 2;
    for (size_t i = 0; i < sheet->width; i++) {
        question *column = &sheet->questions[i];
        column->label = has_header ? fi_cell(&top->rows[first].cells, i) : "";
        column->counted_cells -= count_cards(sheet, column->label) != 0;
        for (size_t row = first + has_header; row < top->count; row++) {
            const char *cell = fi_cell(&top->rows[row].cells, i);
            const fi_names words =
                fi_word_keys(&sheet->scratch, fi_slice_part(fi_slice_of(cell), 0, 40));
            column->filled += words.count && !fi_words_start_with(&words, 0, FI_WORD_NONE);
            column->names += may_be_a_name(sheet, cell);
        }
        classify(sheet, column, sheet->questions[main].longest);
    }
    return has_header ? top->rows[first].number : 0;
}

/* "First name" and "Last name" make one name. */
static const char *find_player(const form *sheet, const fi_names *cells)
{
    fi_arena *arena = sheet->found->arena;
    const char *player = NULL;
    int best = INT_MAX;
    for (size_t i = 0; i < sheet->width && i < cells->count; i++) {
        const int rank = *cells->items[i] ? sheet->questions[i].rank : 0;
        if (rank && rank < best)
            player = fi_arena_copy(arena, fi_slice_of(cells->items[i]));
        else if (rank == best && rank == SAYS_NAME && sheet->questions[i - 1].rank == rank &&
                 !strstr(player, cells->items[i]))
            player = fi_arena_print(arena, "%s %s", player, cells->items[i]);
        best = rank && rank < best ? rank : best;
    }
    return player;
}

static bool says_none(form *sheet, fi_slice cell)
{
    const fi_names words = fi_word_keys(&sheet->scratch, fi_slice_part(cell, 0, 40));
    return !words.count || (fi_words_start_with(&words, 0, FI_WORD_NONE) &&
                            !fi_text_count_cards(sheet->found->set, cell, NULL));
}

static void take_answer(form *sheet, fi_excerpt *list, const question *column, fi_slice cell,
                        int line)
{
    fi_arena *arena = sheet->found->arena;
    const char *answer = column->kind == LIST ? "" : fi_arena_copy(arena, cell);
    if (is_address(answer) && !list->origin.address) {
        list->origin.address = answer;
    } else if (column->kind == LIST || column->kind == PLAYER || says_none(sheet, cell)) {
        return;
    } else if (column->kind >= MORE_OF_THE_LIST && column->kind <= MAYBEBOARD) {
        static const char *const headings[] = {[MORE_OF_THE_LIST] = "Arsenal:",
                                               [RESERVES] = "Reserves:",
                                               [MAYBEBOARD] = "Maybeboard:"};
        fi_excerpt_add(list, arena, fi_slice_of(headings[column->kind]), line);
        fi_excerpt_add(list, arena, cell, line);
    } else if (column->kind == DECK_NAME) {
        list->origin.name = answer;
    } else if (column->kind != OTHER) {
        fi_names_add(
            &list->origin.cover, arena,
            fi_arena_print(arena, "%s: %s", column->kind == FORMAT ? "Format" : "Side", answer));
    } else if (!fi_cardset_find(sheet->found->set, &sheet->scratch, cell)) {
        fi_names_add(&list->origin.cover, arena, answer);
    }
}

static void add_reply(form *sheet, const fi_rows *row, size_t main)
{
    fi_arena *arena = sheet->found->arena;
    const char *label = sheet->questions[main].label;
    fi_excerpt list = {.origin.player = find_player(sheet, &row->cells)};
    list.origin.part =
        fi_arena_print(arena, "row %d%s%s", row->number, sheet->list_columns > 1 ? ", " : "",
                       sheet->list_columns > 1 ? label : "");
    int line = row->line;
    for (size_t i = 0; i < main; i++)
        line += fi_count_line_feeds(fi_slice_of(fi_cell(&row->cells, i)));
    fi_excerpt_add(&list, arena, fi_slice_of(fi_cell(&row->cells, main)), line);
    line = row->line;
    /* Of several lists in a row, each has the reserves that follow it. */
    bool is_own = sheet->list_columns == 1;
    for (size_t i = 0; i < row->cells.count; i++) {
        const question *column = i < sheet->width ? &sheet->questions[i] : &(question){0};
        is_own = column->kind == LIST ? i == main || sheet->list_columns == 1 : is_own;
        if (is_own || column->kind < MORE_OF_THE_LIST || column->kind > MAYBEBOARD)
            take_answer(sheet, &list, column, fi_slice_of(row->cells.items[i]), line);
        line += fi_count_line_feeds(fi_slice_of(row->cells.items[i]));
    }
    if (!list.origin.player)
        list.origin.player = list.origin.address || sheet->list_columns == 1
                                 ? list.origin.address
                                 : fi_arena_copy(arena, fi_slice_of(label));
    fi_arrivals_add(sheet->found, sheet->whole, &list);
}

/* A sheet for one player, with the questions down its first column: "Player", "Decklist". */
static bool split_downwards(form *sheet, const fi_top_rows *top)
{
    const fi_cardset *set = sheet->found->set;
    fi_excerpt list = {0};
    size_t lists = 0;
    for (size_t i = 0; i < top->count; i++)
        lists += fi_heading_read(set, fi_slice_of(top->rows[i].cells.items[0])).kind ==
                     FI_ZONE_HEADING &&
                 count_cards(sheet, fi_cell(&top->rows[i].cells, 1)) >= FI_FEWEST_LIST_LINES;
    for (size_t i = 2; i < sheet->width; i++)
        lists = sheet->questions[i].counted_cells ? 0 : lists;
    for (fi_rows row = top->start; lists && fi_rows_next(&row, &sheet->scratch);
         fi_arena_reset(&sheet->scratch)) {
        fi_slice label = fi_slice_of(row.cells.items[0]);
        const char *answer = fi_cell(&row.cells, 1);
        const bool holds_cards =
            fi_text_count_cards(set, fi_slice_of(answer), NULL) &&
            fi_label_meaning(fi_text_key(&sheet->scratch, label)) > FI_WORD_SIDE;
        fi_slice_chop(&label, ":");
        const char *line = fi_arena_print(&sheet->scratch, "%.*s%s%s%s", (int)label.length,
                                          label.data, *answer && label.length ? ":" : "",
                                          holds_cards ? FI_SOFT_BREAK : " ", answer);
        fi_excerpt_add(&list, sheet->found->arena, fi_slice_of(line), row.line);
        for (size_t i = 2; i < row.cells.count; i++)
            fi_names_add(&list.origin.cover, sheet->found->arena,
                         fi_arena_copy(sheet->found->arena, fi_slice_of(row.cells.items[i])));
    }
    return lists && fi_arrivals_add(sheet->found, sheet->whole, &list);
}

bool fi_split_replies(fi_arrivals *found, const fi_arrival *whole, const fi_top_rows *top)
{
    fi_arena arena = {0};
    form sheet = {found, whole, .questions = FI_NEW(&arena, question, top->width),
                  .width = top->width};
    const bool has_lists = survey(&sheet, top),
               is_for_one = has_lists && split_downwards(&sheet, top);
    const int header = has_lists && !is_for_one ? read_questions(&sheet, top) : 0;
    for (fi_rows row = top->start; sheet.list_columns && fi_rows_next(&row, &sheet.scratch);
         fi_arena_reset(&sheet.scratch)) {
        /* A reply with no list is reported, but a second list may be left out. */
        bool is_needed = true;
        for (size_t i = 0; i < sheet.width && row.number > header &&
                           !fi_line_is_ornament(fi_slice_trim(row.text));
             i++) {
            if (sheet.questions[i].kind == LIST && (is_needed || *fi_cell(&row.cells, i)))
                add_reply(&sheet, &row, i);
            is_needed &= sheet.questions[i].kind != LIST;
        }
    }
    fi_arena_release(&sheet.scratch);
    fi_arena_release(&arena);
    return is_for_one || sheet.list_columns;
}
