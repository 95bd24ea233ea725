/* Copies summed by card, and their fingerprint. */
#include <fi/list.h>

#include <sodium.h>
#include <stdlib.h>
#include <string.h>

static int compare_cards(const void *one, const void *other)
{
    const fi_card *first = ((const fi_stack *)one)->card;
    const fi_card *second = ((const fi_stack *)other)->card;
    return first == second ? 0 : strcmp(first->key, second->key);
}

/* A set has its cards in the order of their keys. */
static bool comes_after(const fi_stack *one, const fi_stack *other)
{
    return one->card->index >= 0 && other->card->index >= 0 ? one->card->index > other->card->index
                                                            : compare_cards(one, other) > 0;
}

/* Lists are short, and often nearly in order. */
static void sort_stacks(fi_stack *stacks, size_t count)
{
    enum { FEW = 64 };
    if (count > FEW)
        qsort(stacks, count, sizeof *stacks, compare_cards);
    for (size_t i = 1; i < count && count <= FEW; i++) {
        const fi_stack next = stacks[i];
        size_t at = i;
        for (; at && comes_after(&stacks[at - 1], &next); at--)
            stacks[at] = stacks[at - 1];
        stacks[at] = next;
    }
}

void fi_tally_settle(fi_tally *tally)
{
    sort_stacks(tally->items, tally->count);
    size_t kept = 0;
    for (size_t i = 0; i < tally->count; i++) {
        const fi_stack *next = &tally->items[i];
        fi_stack *last = kept ? &tally->items[kept - 1] : NULL;
        if (!last || comes_after(next, last)) {
            tally->items[kept++] = *next;
            continue;
        }
        last->count += next->count;
        last->line =
            next->line && (!last->line || next->line < last->line) ? next->line : last->line;
        last->last_line = next->line > last->last_line ? next->line : last->last_line;
    }
    tally->count = kept;
}

fi_tally fi_list_tally(fi_arena *arena, const fi_list *list, unsigned zones)
{
    fi_tally tally = {.items = FI_NEW(arena, fi_stack, list->count)};
    for (size_t i = 0; i < list->count; i++) {
        const fi_entry *entry = &list->entries[i];
        if (!(zones & FI_IN(entry->zone)))
            continue;
        tally.items[tally.count++] =
            (fi_stack){entry->card, entry->count, entry->line, entry->line};
        tally.size += entry->count;
    }
    fi_tally_settle(&tally);
    return tally;
}

long fi_tally_copies(const fi_tally *tally, const fi_card *card)
{
    const fi_stack wanted = {.card = card};
    const fi_stack *found =
        tally->count ? bsearch(&wanted, tally->items, tally->count, sizeof wanted, compare_cards)
                     : NULL;
    return found ? found->count : 0;
}

bool fi_tally_equals(const fi_tally *one, const fi_tally *other)
{
    for (size_t i = 0; i < one->count; i++)
        if (fi_tally_copies(other, one->items[i].card) != one->items[i].count)
            return false;
    return one->size == other->size;
}

void fi_tally_write_canonical(fi_buffer *out, const fi_tally *tally)
{
    for (size_t i = 0; i < tally->count; i++) {
        fi_buffer_number(out, tally->items[i].count);
        fi_buffer_byte(out, ' ');
        fi_buffer_text(out, tally->items[i].card->key);
        fi_buffer_byte(out, '\n');
    }
}

fi_fingerprint fi_tally_fingerprint(const fi_tally *tally)
{
    fi_buffer lines = {0};
    /* Most lists have no reserves, and this is how SHA-256 of nothing begins. */
    if (!tally->count)
        return (fi_fingerprint){"e3b0c44298fc"};
    fi_tally_write_canonical(&lines, tally);
    unsigned char digest[crypto_hash_sha256_BYTES];
    crypto_hash_sha256(digest, (const unsigned char *)fi_buffer_slice(&lines).data, lines.length);
    fi_buffer_release(&lines);
    fi_fingerprint fingerprint;
    sodium_bin2hex(fingerprint.digits, sizeof fingerprint.digits, digest,
                   sizeof fingerprint.digits / 2);
    return fingerprint;
}
