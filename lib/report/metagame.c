#include "report/metagame.h"

#include "base/language.h"

#include <jansson.h>

enum { MOST_CARDS = 20, COLUMNS_WITHOUT_MATCHES = 4 };

static double share_of(long part, long whole)
{
    return whole ? (double)part / (double)whole : 0;
}

static void add_rows(json_t *rows, const fi_metagame *field, const char *kind,
                     const fi_metagame_shares *shares, fi_language language)
{
    for (size_t i = 0; i < shares->count; i++) {
        const fi_metagame_share *one = &shares->items[i];
        const fi_match_record *record = &one->record;
        json_array_append_new(
            rows,
            json_pack("{sssosIsfsIsfsIsIso}", "kind", kind, "name",
                      fi_json_text(fi_translate(one->name, language)), "lists",
                      (json_int_t)one->lists, "share", share_of(one->lists, field->lists), "copies",
                      (json_int_t)one->copies, "copy_share", share_of(one->copies, field->copies),
                      "matches", (json_int_t)record->matches, "wins", (json_int_t)record->wins,
                      "win_rate",
                      record->matches ? json_real(share_of(record->wins, record->matches))
                                      : json_null()));
    }
}

json_t *fi_json_metagame(const fi_metagame *field, fi_language language)
{
    json_t *rows = json_array();
    add_rows(rows, field, "faction", &field->factions, language);
    add_rows(rows, field, "card", &field->cards, language);
    return rows;
}

static void put_rows(fi_listing *listing, const fi_metagame *field,
                     const fi_metagame_shares *shares, bool are_factions)
{
    for (size_t i = 0; i < shares->count && (are_factions || i < MOST_CARDS); i++) {
        const fi_metagame_share *one = &shares->items[i];
        fi_listing_put(listing, "%s", fi_spoken_text(one->name));
        fi_listing_put(listing, "%ld", one->lists);
        fi_listing_put(listing, "%.0f%%", 100 * share_of(one->lists, field->lists));
        if (are_factions)
            fi_listing_put(listing, "%.0f%%", 100 * share_of(one->copies, field->copies));
        else
            fi_listing_put(listing, "%ld", one->copies);
        if (!field->has_matches)
            continue;
        if (one->record.matches)
            fi_listing_put(listing, "%.0f%%",
                           100 * share_of(one->record.wins, one->record.matches));
        else
            fi_listing_put(listing, "-");
        fi_listing_put(listing, "%ld", one->record.matches);
    }
}

/* clang-format off */
#define COLUMNS(name, copies) { \
    {name, FI_COLUMN_NAME, false}, \
    {N_("Lists"), FI_COLUMN_NUMBER, true}, \
    {N_("Of lists"), FI_COLUMN_NUMBER, false}, \
    {copies, FI_COLUMN_NUMBER, true}, \
    {N_("Won"), FI_COLUMN_NUMBER, false}, \
    {N_("Matches"), FI_COLUMN_NUMBER, false}}
/* clang-format on */

void fi_metagame_listings(const fi_metagame *field, fi_listing listings[FI_METAGAME_LISTINGS])
{
    static const fi_listing_column of_factions[] = COLUMNS(N_("Faction"), N_("Of cards"));
    static const fi_listing_column of_cards[] = COLUMNS(N_("Card"), N_("Copies"));
    const size_t count = field->has_matches ? FI_COUNT(of_cards) : COLUMNS_WITHOUT_MATCHES;
    const char *size =
        fi_arena_print(field->arena, P_("%ld list", "%ld lists", field->lists), field->lists);
    listings[0] =
        (fi_listing){field->arena, _("Factions"), size, of_factions, .column_count = count};
    listings[1] =
        (fi_listing){field->arena, _("Most played cards"), NULL, of_cards, .column_count = count};
    put_rows(&listings[0], field, &field->factions, true);
    put_rows(&listings[1], field, &field->cards, false);
    if (field->unknown_faction)
        listings[0].note = fi_arena_print(field->arena, _("Cards whose faction is unknown: %ld."),
                                          field->unknown_faction);
    if (field->has_matches)
        listings[1].note = _("A draw counts as a match that was not won; a bye does not count.");
}
