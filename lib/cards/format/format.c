/* What a format says about one card. */
#include <fi/format.h>

fi_range fi_format_copy_limit(const fi_format *format, const fi_card *card)
{
    if (!format->set->rarities.count)
        return (fi_range){format->other_copies, format->other_copies};
    if (card->rarity != FI_UNKNOWN)
        return (fi_range){format->copies[card->rarity], format->copies[card->rarity]};
    fi_range limit = {FI_UNLIMITED, 0};
    for (size_t i = 0; i < format->set->rarities.count; i++) {
        limit.min = format->copies[i] < limit.min ? format->copies[i] : limit.min;
        limit.max = format->copies[i] > limit.max ? format->copies[i] : limit.max;
    }
    /* The copies may be of any of the cards of this name. */
    if (limit.max <= FI_MAX_COPIES)
        limit.max *= card->namesakes + 1;
    return limit;
}

bool fi_format_bans(const fi_format *format, const fi_card *card)
{
    return format->banned.count && fi_index_find(&format->banned_keys, fi_slice_of(card->key));
}

fi_truth fi_format_allows_faction(const fi_format *format, const fi_card *card)
{
    if (!format->allowed_factions)
        return FI_TRUE;
    if (card->faction != FI_UNKNOWN)
        return format->allowed_factions[card->faction] ? FI_TRUE : FI_FALSE;
    for (size_t i = 0; i < format->set->factions.count; i++)
        if (!format->allowed_factions[i])
            return FI_MAYBE;
    return FI_TRUE;
}
