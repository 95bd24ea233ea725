#include "base/language.h"

#include <fi/text.h>

#include <stdlib.h>
#include <string.h>

enum { LONGEST_COMPARED = 127 };

static int smaller(int one, int other)
{
    return one < other ? one : other;
}

int fi_text_distance(const char *one, const char *other, int bound)
{
    int height = (int)strnlen(one, LONGEST_COMPARED + 1);
    int width = (int)strnlen(other, LONGEST_COMPARED + 1);
    if (abs(height - width) > bound || height > LONGEST_COMPARED || width > LONGEST_COMPARED)
        return bound + 1;
    int rows[3][LONGEST_COMPARED + 1];
    for (int j = 0; j <= width; j++)
        rows[0][j] = j;
    for (int i = 1; i <= height; i++) {
        int *row = rows[i % 3];
        const int *above = rows[(i + 2) % 3];
        const int *two_above = rows[(i + 1) % 3];
        int best = row[0] = i;
        for (int j = 1; j <= width; j++) {
            row[j] = smaller(smaller(row[j - 1], above[j]) + 1,
                             above[j - 1] + (one[i - 1] != other[j - 1]));
            if (i > 1 && j > 1 && one[i - 1] == other[j - 2] && one[i - 2] == other[j - 1])
                row[j] = smaller(row[j], two_above[j - 2] + 1);
            best = smaller(best, row[j]);
        }
        if (best > bound)
            return bound + 1;
    }
    return smaller(rows[height % 3][width], bound + 1);
}

int fi_text_typo_bound(size_t length)
{
    if (length < 3)
        return 0;
    if (length < 6)
        return 1;
    return length < 14 ? 2 : 3;
}

const char *fi_text_nearest(fi_arena *arena, const char *word, const fi_names *names)
{
    const char *key = fi_text_key(arena, fi_slice_of(word));
    size_t length = strlen(key);
    int bound = fi_text_typo_bound(length);
    const char *nearest = NULL;
    const char *completed = NULL;
    for (size_t i = 0; i < names->count && bound >= 0; i++) {
        const char *other = fi_text_key(arena, fi_slice_of(names->items[i]));
        int distance = fi_text_distance(key, other, bound);
        if (distance <= bound) {
            nearest = names->items[i];
            bound = distance - 1;
        }
        if (!completed && length >= 3 && !strncmp(key, other, length))
            completed = names->items[i];
    }
    return nearest ? nearest : completed;
}

const char *fi_text_advice(fi_arena *arena, const char *word, const fi_names *names)
{
    const char *nearest = fi_text_nearest(arena, word, names);
    if (nearest)
        return fi_arena_print(arena, _("did you mean \"%s\"?"), nearest);
    if (!names->count)
        return _("there are none");
    return fi_arena_print(arena, _("use one of: %s"),
                          fi_text_shorten(arena, fi_names_join(names, arena, ", "), 400));
}
