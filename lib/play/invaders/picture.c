/* The table as lines of text. */
#include "base/text/text.h"
#include "play/invaders/game.h"

#define WORDS(...) fi_arena_print(naming->arena, __VA_ARGS__)

enum { COLUMN = 26 };

static void add_cell(fi_buffer *out, fi_arena *arena, const char *text, bool is_last)
{
    text = fi_text_shorten(arena, text, COLUMN - 1);
    fi_buffer_print(out, "%s%*s", text, (int)(COLUMN - fi_text_width(fi_slice_of(text))), "");
    while (is_last && out->length && out->data[out->length - 1] == ' ')
        out->length--;
    fi_buffer_text(out, is_last ? "\n" : "");
}

static const char *unit_cell(const fi_naming *naming, const invaders_game *game,
                             const table_card *unit)
{
    const invaders_card *card = card_at(game, unit->card);
    const char *power = card->unknown >> POWER & 1 ? "?" : WORDS("%d", power_of(game, unit)),
               *marks = WORDS("%s%s%s%s", card->triggers & ~(unsigned)ON_PLAY ? "*" : "",
                              unit->is_hero ? " H" : "", unit->is_turned ? _(" turned") : "",
                              unit->tokens ? WORDS(" [%d]", unit->tokens) : "");
    return WORDS("%2s %s%s", power,
                 fi_text_shorten(naming->arena, CARD_NAME(game, unit->card),
                                 COLUMN - 4 - fi_text_width(fi_slice_of(marks))),
                 marks);
}

static void add_cards(fi_buffer *out, const fi_naming *naming, const invaders_game *game, int seat)
{
    const seat_state *own = &game->seats[seat];
    int rows = 0;
    for (int zone = 0; zone < zone_count(game); zone++)
        rows = own->filled[zone] > rows ? own->filled[zone] : rows;
    for (int row = 0; row < rows; row++)
        for (int zone = 0; zone < zone_count(game); zone++)
            add_cell(out, naming->arena,
                     row < own->filled[zone] ? unit_cell(naming, game, &own->zones[zone][row]) : "",
                     zone + 1 == zone_count(game));
}

static void add_seat(fi_buffer *out, const fi_naming *naming, const invaders_game *game, int seat)
{
    const int *counts = game->seats[seat].counts;
    fi_buffer_print(out, _("%s: deck %d, hand %d, discards %d, "), naming->names[seat],
                    counts[DECK], counts[HAND], counts[DISCARDS]);
    if (seat == game->invader)
        fi_buffer_print(out, _("plot marker %d%s\n"), game->plot,
                        game->skips_attack ? _(", skips an attack") : "");
    else
        fi_buffer_print(out, _("heroes to come %d, Ops tokens %d\n"), counts[HEROES], game->ops);
}

/* The seat's total, or "?" if a card's power is not known. */
static const char *total_of(const fi_naming *naming, const invaders_game *game, int seat, int zone)
{
    for (int slot = 0; slot < game->seats[seat].filled[zone]; slot++)
        if (card_at(game, game->seats[seat].zones[zone][slot].card)->unknown >> POWER & 1)
            return "?";
    return WORDS("%d", fi_invaders_total(game, seat, zone) +
                           (seat == game->invader ? 0 : fi_invaders_zone_power(game, zone)));
}

const char *fi_invaders_picture(const fi_naming *naming, const fi_game *any, int seat)
{
    const invaders_game *game = fi_seen_as_invaders(any);
    const int near = seat == FI_EVERY_SEAT ? !game->invader : seat;
    fi_buffer out = {0};
    add_seat(&out, naming, game, !near);
    add_cards(&out, naming, game, !near);
    for (int zone = 0; zone < zone_count(game); zone++)
        add_cell(&out, naming->arena,
                 WORDS(_("= %s (%d): %s v %s"), ZONE_NAME(game, zone),
                       fi_invaders_zone_power(game, zone),
                       total_of(naming, game, game->invader, zone),
                       total_of(naming, game, !game->invader, zone)),
                 zone + 1 == zone_count(game));
    add_cards(&out, naming, game, near);
    add_seat(&out, naming, game, near);
    return fi_buffer_finish(&out, naming->arena);
}

/* A story has told of every discard, so with the secrets there are only the hands. */
const char *fi_invaders_say_piles(const fi_naming *naming, const fi_game *any, bool with_secrets)
{
    const invaders_game *game = fi_seen_as_invaders(any);
    const card_pile pile = with_secrets ? HAND : DISCARDS;
    const char *lines[2];
    for (int seat = 0; seat < 2; seat++)
        lines[seat] =
            WORDS(with_secrets ? _("Hand of %s: %s") : _("Discards of %s, the top last: %s"),
                  naming->names[seat],
                  fi_invaders_say_cards(naming->arena, game, pile_of(game, seat, pile),
                                        game->seats[seat].counts[pile]));
    return WORDS("%s\n%s", lines[0], lines[1]);
}
