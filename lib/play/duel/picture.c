/* The board drawn in text. */
#include "base/text/text.h"
#include "play/duel/words.h"

#include <string.h>

enum { WIDTH = 79, MOST_LETTERS = 5, LONGEST_KEYWORD = 9 };

#define WORDS(...) fi_arena_print(naming->arena, __VA_ARGS__)

static void add_line(fi_buffer *out, const fi_naming *naming, const char *line)
{
    fi_slice text = fi_slice_of(fi_text_shorten(naming->arena, line, WIDTH));
    while (fi_slice_ends_with_any(text, " "))
        text.length--;
    fi_buffer_add(out, text);
    fi_buffer_byte(out, '\n');
}

static size_t cell_width(const fi_board *board)
{
    return (WIDTH + 1) / (size_t)board->rules.lanes - 2;
}

static void add_cell(fi_buffer *line, const fi_naming *naming, const fi_board *board,
                     const char *text)
{
    const size_t width = cell_width(board);
    text = fi_text_shorten(naming->arena, text, width);
    fi_buffer_print(line, "%s%s%*s", line->length ? "| " : " ", text,
                    (int)(width - fi_text_width(fi_slice_of(text))), "");
}

static const char *pile_in_words(const fi_naming *naming, const fi_board *board, const int *cards,
                                 int count)
{
    fi_names names = {0};
    for (int i = 0; i < count; i++)
        fi_names_add(&names, naming->arena, fi_say_card(board, cards[i]));
    return fi_names_join(&names, naming->arena, ", ");
}

/* "PPT", or for more than can be counted at a glance, "12P 3T". */
static const char *heap_in_words(const fi_naming *naming, const fi_board *board, const int *units)
{
    const fi_duel_cards *cards = board->rules.cards;
    const char *letters = fi_say_resources(naming->arena, cards, units);
    if (strlen(letters) <= MOST_LETTERS)
        return *letters ? letters : "-";
    fi_names heaps = {0};
    for (int kind = 0; kind < cards->kinds; kind++)
        if (units[kind])
            fi_names_add(&heaps, naming->arena, WORDS("%d%c", units[kind], cards->letters[kind]));
    return fi_names_join(&heaps, naming->arena, " ");
}

static void add_status(fi_buffer *out, const fi_naming *naming, const fi_board *board, int number,
                       const char *label)
{
    const fi_seat *seat = &board->seats[number];
    const int base = fi_board_base(board, number);
    add_line(out, naming,
             WORDS(_("%s%s%s  base %d  hand %d  arsenal %d  resources %s  scrap %s"),
                   fi_text_shorten(naming->arena, naming->names[number], 16), label,
                   seat->fate ? _(" (out)") : "", base > 0 ? base : 0, seat->counts[FI_HAND],
                   seat->counts[FI_ARSENAL], heap_in_words(naming, board, seat->held),
                   heap_in_words(naming, board, seat->in_scrap)));
    for (const fi_task *card = board->waiting; card < board->waiting + board->waiting_count; card++)
        if (card->seat == number)
            add_line(out, naming,
                     card->progress < 0
                         ? WORDS(_(" %s lasts for this turn"), fi_say_card(board, card->card))
                         : WORDS(_(" %s waits for %s's turn"), fi_say_card(board, card->card),
                                 naming->names[card->progress]));
}

/* The keywords that change a fight, and a star for any ability. They are cut to their first letters
 * if the cell is too narrow for them. */
static const char *marks_of(const fi_naming *naming, const fi_board *board, const fi_unit *unit,
                            int letters)
{
    const fi_duel_card *card = fi_board_card(board, unit->card);
    const struct {
        const char *word;
        int number;
    } keywords[] = {{"Plating", unit->figures[FI_ITS_PLATING]},
                    {"Bombard", unit->figures[FI_ITS_BOMBARD]},
                    {"Spread", unit->figures[FI_ITS_SPREAD]},
                    {"Retaliate", unit->figures[FI_ITS_RETALIATE]}};
    const char *marks =
        card->ability_count || card->aura_count || unit->powers & ~(unsigned)FI_SLOW ? " *" : "";
    if (unit->powers & FI_SLOW && unit->arrived)
        marks = WORDS("%s Slow", marks);
    for (size_t i = 0; i < FI_COUNT(keywords); i++)
        if (keywords[i].number)
            marks = WORDS("%s %.*s%d", marks, letters, keywords[i].word, keywords[i].number);
    return marks;
}

static const char *unit_in_words(const fi_naming *naming, const fi_board *board,
                                 const fi_unit *unit)
{
    const char *figures = fi_say_figures(naming->arena, board, unit), *text = "";
    for (int letters = LONGEST_KEYWORD; letters >= 2; letters--) {
        text = WORDS(" %s%s", figures, marks_of(naming, board, unit, letters));
        if (strlen(text) <= cell_width(board))
            break;
    }
    return text;
}

/* A row is two lines: names, and figures. */
static void add_row(fi_buffer *out, const fi_naming *naming, const fi_board *board, int seat,
                    int row, bool is_opposite)
{
    fi_buffer lines[2] = {{0}};
    for (int lane = 0; lane < board->rules.lanes; lane++) {
        const int place =
            (is_opposite ? fi_board_opposite(board, seat, lane) : fi_place(seat, lane)) + row;
        const fi_unit *unit = fi_board_has_unit(board, place) ? fi_board_unit(board, place) : NULL;
        add_cell(&lines[0], naming, board, unit ? fi_say_card(board, unit->card) : row ? "" : ".");
        add_cell(&lines[1], naming, board, unit ? unit_in_words(naming, board, unit) : "");
    }
    for (size_t i = 0; i < FI_COUNT(lines); i++)
        add_line(out, naming, fi_buffer_finish(&lines[i], naming->arena));
}

static void add_front_line(fi_buffer *out, const fi_naming *naming, const fi_board *board, int seat)
{
    const int width = (WIDTH + 1) / board->rules.lanes;
    fi_buffer line = {0};
    for (int lane = 0; lane < board->rules.lanes; lane++) {
        const int opposite = fi_board_opposite(board, seat, lane);
        const char *label =
            board->rules.seat_count == 2
                ? WORDS(_("- %d (faces %d) "), lane + 1, fi_slot_at(opposite) + 1)
                : WORDS(_("- %d (vs %s) "), lane + 1,
                        fi_text_shorten(naming->arena, naming->names[fi_seat_at(opposite)], 9));
        label = fi_text_shorten(naming->arena, label, (size_t)width - 1);
        fi_buffer_text(&line, label);
        for (size_t used = fi_text_width(fi_slice_of(label)); used < (size_t)width - 1; used++)
            fi_buffer_byte(&line, '-');
        fi_buffer_text(&line, lane + 1 < board->rules.lanes ? "+" : "");
    }
    add_line(out, naming, fi_buffer_finish(&line, naming->arena));
}

static void add_own_grid(fi_buffer *out, const fi_naming *naming, const fi_board *board, int seat)
{
    add_front_line(out, naming, board, seat);
    add_row(out, naming, board, seat, 0, false);
    add_row(out, naming, board, seat, FI_BACK_ROW, false);
    add_status(out, naming, board, seat, "");
}

const char *fi_picture_from_seat(const fi_naming *naming, const fi_board *board, int seat)
{
    const fi_seat *own = &board->seats[seat];
    fi_buffer out = {0};
    for (int other = 0; other < board->rules.seat_count; other++)
        if (other != seat && other != own->left && other != own->right && !board->seats[other].fate)
            add_status(&out, naming, board, other,
                       fi_board_allies(board, seat, other) ? _(" (ally)") : "");
    add_status(&out, naming, board, own->left, own->left == own->right ? "" : _(" (left)"));
    if (own->left != own->right)
        add_status(&out, naming, board, own->right, _(" (right)"));
    add_row(&out, naming, board, seat, FI_BACK_ROW, true);
    add_row(&out, naming, board, seat, 0, true);
    add_own_grid(&out, naming, board, seat);
    return fi_buffer_finish(&out, naming->arena);
}

const char *fi_picture_of_board(const fi_naming *naming, const fi_board *board)
{
    fi_buffer out = {0};
    if (board->rules.seat_count == 2)
        fi_buffer_text(&out, fi_picture_from_seat(naming, board, 0));
    for (int seat = 0; board->rules.seat_count > 2 && seat < board->rules.seat_count; seat++)
        if (board->seats[seat].fate)
            add_status(&out, naming, board, seat, "");
        else
            add_own_grid(&out, naming, board, seat);
    return fi_buffer_finish(&out, naming->arena);
}

const char *fi_say_piles(const fi_naming *naming, const fi_game *game, bool with_secrets)
{
    const fi_board *board = fi_game_board(game);
    fi_buffer out = {0};
    for (int seat = 0; seat < board->rules.seat_count; seat++)
        for (fi_pile pile = FI_SCRAP; pile <= (with_secrets ? FI_HAND : FI_REMOVED); pile++)
            if (board->seats[seat].counts[pile] && !board->seats[seat].fate)
                fi_buffer_print(&out,
                                pile == FI_HAND ? _("%s's hand: %s\n")
                                : pile          ? _("%s's removed cards: %s\n")
                                                : _("%s's scrap pile: %s\n"),
                                naming->names[seat],
                                pile_in_words(naming, board, fi_game_pile(game, seat, pile),
                                              board->seats[seat].counts[pile]));
    return fi_buffer_finish(&out, naming->arena);
}
