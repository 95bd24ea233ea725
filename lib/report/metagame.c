#include "report/metagame.h"

#include <jansson.h>

enum { MOST_CARDS = 20, COLUMNS_WITHOUT_MATCHES = 4 };

static double share_of(long part, long whole)
{
    return whole ? (double)part / (double)whole : 0;
}

static void add_rows(json_t *rows, const fi_metagame *field, const char *kind,
                     const fi_field_shares *shares, fi_language language)
{
    for (size_t i = 0; i < shares->count; i++) {
        const fi_field_share *one = &shares->items[i];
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

static void put_rows(fi_listing *listing, const fi_metagame *field, const fi_field_shares *shares,
                     bool are_factions)
{
    for (size_t i = 0; i < shares->count && (are_factions || i < MOST_CARDS); i++) {
        const fi_field_share *one = &shares->items[i];
        fi_listing_put(listing, "%s", fi_translate(one->name, listing->language));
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
#define COLUMNS(english, french, copies, copies_french) { \
    {{english, french}, FI_CELL_NAME, false}, \
    {{"Lists", "Listes"}, FI_CELL_NUMBER, true}, \
    {{"Of lists", "Des listes"}, FI_CELL_NUMBER, false}, \
    {{copies, copies_french}, FI_CELL_NUMBER, true}, \
    {{"Won", "Gagnés"}, FI_CELL_NUMBER, false}, \
    {{"Matches", "Matchs"}, FI_CELL_NUMBER, false}}
/* clang-format on */

void fi_metagame_listings(const fi_metagame *field, fi_language language,
                          fi_listing listings[FI_METAGAME_LISTINGS])
{
    static const fi_listing_column of_factions[] =
        COLUMNS("Faction", "Faction", "Of cards", "Des cartes");
    static const fi_listing_column of_cards[] = COLUMNS("Card", "Carte", "Copies", "Exemplaires");
    const bool is_french = language == FI_FRENCH;
    const size_t count = field->has_matches ? FI_COUNT(of_cards) : COLUMNS_WITHOUT_MATCHES;
    const char *size = fi_arena_print(field->arena, is_french ? "%ld liste%s" : "%ld list%s",
                                      field->lists, fi_plural(field->lists));
    listings[0] =
        (fi_listing){field->arena, language, "Factions", size, of_factions, .column_count = count};
    listings[1] = (fi_listing){
        field->arena, language, is_french ? "Cartes les plus jouées" : "Most played cards",
        NULL,         of_cards, .column_count = count};
    put_rows(&listings[0], field, &field->factions, true);
    put_rows(&listings[1], field, &field->cards, false);
    if (field->unknown_faction)
        listings[0].note = fi_arena_print(field->arena,
                                          is_french ? "Cartes de faction inconnue : %ld."
                                                    : "Cards whose faction is unknown: %ld.",
                                          field->unknown_faction);
    if (field->has_matches)
        listings[1].note =
            is_french ? "Un nul compte comme un match non gagné ; une exemption ne compte pas."
                      : "A draw counts as a match that was not won; a bye does not count.";
}
