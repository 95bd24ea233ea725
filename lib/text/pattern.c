#include "base/language.h"
#include "text/captures.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

enum { MOST_STEPS = 50000, MOST_HEAP_KIB = 4096 };

struct fi_pattern {
    pcre2_code *code;
    pcre2_match_data *data;
    pcre2_match_context *limits;
};

static void *allocate(PCRE2_SIZE size, void *arena)
{
    return fi_arena_alloc(arena, 1, size);
}

static void leave_to_arena(void *memory, void *arena)
{
    (void)memory;
    (void)arena;
}

const fi_pattern *fi_pattern_compile(fi_arena *arena, fi_slice source, fi_error *error)
{
    pcre2_general_context *memory = pcre2_general_context_create(allocate, leave_to_arena, arena);
    pcre2_compile_context *settings = pcre2_compile_context_create(memory);
    pcre2_set_parens_nest_limit(settings, FI_MAX_NESTING);
    fi_pattern *pattern = FI_NEW(arena, fi_pattern, 1);
    int cause = 0;
    PCRE2_SIZE offset = 0;
    pattern->code = pcre2_compile((PCRE2_SPTR)source.data, source.length,
                                  PCRE2_UTF | PCRE2_UCP | PCRE2_CASELESS | PCRE2_NEVER_BACKSLASH_C,
                                  &cause, &offset, settings);
    if (!pattern->code) {
        PCRE2_UCHAR words[256];
        pcre2_get_error_message(cause, words, sizeof words);
        fi_fail(error, _("the pattern /%s/ is not valid: %s"),
                fi_text_shorten(arena, fi_text_line(arena, source), 60), (const char *)words);
        return NULL;
    }
    pattern->data = pcre2_match_data_create(FI_MOST_CAPTURES, memory);
    pattern->limits = pcre2_match_context_create(memory);
    pcre2_set_match_limit(pattern->limits, MOST_STEPS);
    pcre2_set_heap_limit(pattern->limits, MOST_HEAP_KIB);
    return pattern;
}

fi_truth fi_pattern_match(const fi_pattern *pattern, const char *text)
{
    int result = pcre2_match(pattern->code, (PCRE2_SPTR)text, PCRE2_ZERO_TERMINATED, 0, 0,
                             pattern->data, pattern->limits);
    if (result >= 0)
        return FI_TRUE;
    return result == PCRE2_ERROR_NOMATCH ? FI_FALSE : FI_MAYBE;
}

bool fi_pattern_capture(const fi_pattern *pattern, fi_slice text,
                        fi_slice captures[FI_MOST_CAPTURES])
{
    const int count = pcre2_match(pattern->code, (PCRE2_SPTR)text.data, text.length, 0,
                                  PCRE2_ANCHORED, pattern->data, pattern->limits);
    const PCRE2_SIZE *ends = pcre2_get_ovector_pointer(pattern->data);
    for (int i = 0; count > 0 && i < FI_MOST_CAPTURES; i++)
        captures[i] = i < count && ends[2 * i] != PCRE2_UNSET
                          ? fi_slice_part(text, ends[2 * i], ends[2 * i + 1])
                          : fi_slice_of("");
    return count > 0;
}
