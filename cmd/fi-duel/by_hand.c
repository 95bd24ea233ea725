/* The commands of --play that carry out an unplayed card. */
#include "duel.h"

#include <string.h>

static const char usage[] =
    N_("A place is \"ship 2\", \"structure 4\" or \"base\". Another seat's has its number first.\n"
       "  adjust 2 ship 3 -4        its durability\n"
       "  adjust ship 1 weapons +1  its weapons, for good\n"
       "  adjust base T +2          that seat's resources\n"
       "  put ship 3 in scrap       or in hand, top, bottom, shuffle, nowhere or a place\n"
       "  put Drone in ship 1       from your hand; or: put Drone from scrap in hand\n"
       "  put top in hand           the top card of your arsenal\n"
       "  make ship 2 3/4           a token; or: make structure 1 5\n");

typedef struct {
    fi_names words;
    size_t at;
    const fi_board *board;
    int seat;
} command;

static const char *next(const command *typed)
{
    return typed->at < typed->words.count ? typed->words.items[typed->at] : "";
}

/* Its position among the choices, or -1. */
static int take_word(command *typed, fi_arena *arena, const char *choices)
{
    const fi_names all = fi_names_split(arena, choices, ' ');
    for (size_t i = 0; i < all.count; i++)
        if (!strcmp(all.items[i], next(typed))) {
            typed->at++;
            return (int)i;
        }
    return -1;
}

static bool take_number(command *typed, long least, long most, int *value)
{
    fi_slice text = fi_slice_of(next(typed));
    const bool is_negative = fi_slice_skip(&text, "-");
    long number;
    fi_slice_skip(&text, "+");
    if (!fi_slice_number(text, 0, most, &number) || (is_negative ? -number : number) < least)
        return false;
    *value = (int)(is_negative ? -number : number);
    typed->at++;
    return true;
}

/* FI_NOWHERE, with nothing taken, if there is none. */
static int take_place(command *typed, fi_arena *arena)
{
    const size_t start = typed->at;
    int seat = typed->seat + 1, lane = 1;
    take_number(typed, 1, typed->board->rules.seat_count, &seat);
    const int row = take_word(typed, arena, "ship structure base");
    if (row == 2 || (row >= 0 && take_number(typed, 1, typed->board->rules.lanes, &lane)))
        return fi_place(seat - 1, row * FI_BACK_ROW + lane - 1);
    typed->at = start;
    return FI_NOWHERE;
}

static bool read_adjustment(command *typed, fi_arena *arena, fi_by_hand *change)
{
    const char *letters = typed->board->rules.cards->letters;
    change->place = take_place(typed, arena);
    const char *letter = strlen(next(typed)) == 1 ? strchr(letters, *next(typed)) : NULL;
    change->resource = letter ? (int)(letter - letters) : -1;
    typed->at += letter != NULL;
    return change->place != FI_NOWHERE &&
           take_number(typed, -FI_MOST_AMOUNT, FI_MOST_AMOUNT,
                       !letter && !take_word(typed, arena, "weapons") ? &change->weapons
                                                                      : &change->amount);
}

/* The last "in" ends the card's name, which may have one of its own. */
static bool read_source(command *typed, fi_arena *arena, fi_by_hand *change)
{
    size_t in = typed->words.count, start = typed->at;
    while (--in > start && strcmp(typed->words.items[in], "in") != 0)
        continue;
    const bool has_pile = in > start + 2 && !strcmp(typed->words.items[in - 2], "from");
    const fi_names words = {typed->words.items + start,
                            in > start ? in - start - 2 * (size_t)has_pile : 0};
    const char *name = fi_names_join(&words, arena, " ");
    const fi_card *card = fi_cardset_find(typed->board->rules.cards->set, arena, fi_slice_of(name));
    typed->at = in - has_pile;
    const int pile = has_pile ? take_word(typed, arena, FI_PILE_WORDS)
                     : card   ? FI_HAND
                              : FI_ARSENAL;
    change->pile = (fi_pile)pile;
    change->card = card ? card->index : -1;
    return pile >= 0 && (card || !strcmp(name, "top"));
}

static bool read_put(command *typed, fi_arena *arena, fi_by_hand *change)
{
    change->place = take_place(typed, arena);
    if ((change->place == FI_NOWHERE && !read_source(typed, arena, change)) ||
        take_word(typed, arena, "in") < 0)
        return false;
    change->to = take_place(typed, arena);
    const int into = change->to == FI_NOWHERE ? take_word(typed, arena, FI_DESTINATION_WORDS) : 0;
    change->into = (fi_destination)into;
    return into >= 0 && into != FI_INTO_YOUR_HAND && into <= FI_INTO_NOWHERE;
}

static bool read_token(command *typed, fi_arena *arena, fi_by_hand *change)
{
    change->to = take_place(typed, arena);
    command figures = {.words = fi_names_split(arena, next(typed), '/')};
    typed->at++;
    return (figures.words.count == 1 ||
            take_number(&figures, 0, FI_MOST_AMOUNT, &change->weapons)) &&
           take_number(&figures, 1, FI_MOST_AMOUNT, &change->amount) && !*next(&figures);
}

bool play_by_hand(cli *app, fi_live_game *live, int seat, const char *line)
{
    static bool (*const readers[])(command *, fi_arena *, fi_by_hand *) = {read_adjustment,
                                                                           read_put, read_token};
    command typed = {fi_names_split(&app->scratch, line, ' '), 0, fi_game_board(live->game), seat};
    const int verb = take_word(&typed, &app->scratch, "adjust put make");
    fi_by_hand change = {(fi_hand_verb)verb, FI_NOWHERE, -1, FI_HAND, FI_NOWHERE, .resource = -1};
    if ((size_t)verb >= FI_COUNT(readers) || !*next(&typed) ||
        !readers[verb](&typed, &app->scratch, &change) || *next(&typed)) {
        cli_print(app, "%s", _(usage));
        return false;
    }
    const char *obstacle = fi_game_check_by_hand(live->game, seat, &change);
    if (obstacle)
        cli_print(app, _("That cannot be done: %s.\n"), _(obstacle));
    else
        fi_live_game_play(live, (fi_play_entry){seat, FI_MOVE_BY_HAND + verb, .by_hand = change});
    return !obstacle;
}
