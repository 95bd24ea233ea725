/* A Draftmancer pool: cards under the names of sheets, such as [Common(8)], among sections of
 * settings. A sheet's number is how many of its cards a booster has, so it counts nothing here. */
#include "entries/arrival.h"

#include <string.h>

static bool is_section(fi_slice line)
{
    return fi_slice_skip(&line, "[") && fi_slice_chop(&line, "]") && line.length &&
           !fi_slice_starts_with_any(line, "\"{ " FI_DIGITS) && !fi_slice_has_any(line, "[]");
}

static bool holds_settings(fi_slice section)
{
    return fi_slice_skip(&section, "[Settings]") || fi_slice_skip(&section, "[CustomCards]") ||
           fi_slice_skip(&section, "[Layouts]");
}

static bool is_a_pool(fi_slice text)
{
    for (fi_slice line; fi_slice_next(&text, '\n', &line);) {
        line = fi_slice_trim(line);
        const char *bracket = is_section(line) ? memchr(line.data, '(', line.length) : NULL;
        if (holds_settings(line) ||
            (bracket && bracket[-1] != ' ' && strchr(FI_DIGITS, bracket[1])))
            return true;
    }
    return false;
}

bool fi_split_draftmancer(fi_arrivals *found, const fi_arrival *whole)
{
    fi_slice text = whole->source.text;
    fi_excerpt pool = {0};
    bool in_settings = false;
    int number = whole->source.first_line;
    if (!memchr(text.data, '[', text.length) || !is_a_pool(text))
        return false;
    for (fi_slice line; fi_slice_next(&text, '\n', &line); number++) {
        const fi_slice words = fi_slice_trim(line);
        in_settings = is_section(words) ? holds_settings(words) : in_settings;
        /* As a comment, a sheet that is called after a zone is still its heading. */
        fi_buffer_text(&pool.text, is_section(words) && !in_settings ? "# " : "");
        if (!in_settings)
            fi_excerpt_add(&pool, found->arena, line, number);
    }
    fi_arrivals_add(found, whole, &pool);
    return true;
}
