/* Text copied from a chat, with its names and times. Each author's messages make one list. */
#include "base/language.h"
#include "entries/arrival.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>
#include <string.h>

#define TIME "\\d{1,2}:\\d\\d(?::\\d\\d)?(?:\\h?[AP]\\.?M\\.?)?"
#define DATE "\\d{1,4}[./-]\\d{1,2}[./-]\\d{1,4}"
#define DAY                                                                                        \
    "(?:" DATE "|(?:\\d{1,2}\\h)?[\\p{L}'’.]{3,12}(?:\\h\\d{1,2}\\p{L}{0,2})?(?:,?\\h\\d{4})?)"
#define WHEN "(?:" DAY ",?\\h(?:at\\h|à\\h)?)?" TIME

/* What opens a message. The first group is its author, or empty if it is the same as before. */
static const char opening[] =
    "\\x{200E}?(?|"
    "([^\\n—]{1,60}?)\\s{1,4}—\\s{1,4}" WHEN "\\h*$|" /* Discord */
    "\\[(?:" WHEN "|" TIME ",\\h" DATE
    ")\\]\\h*<?([^\\n:>]{1,60})[:>]|"                     /* its compact view, WhatsApp */
    DATE ",?\\h(?:à\\h)?" TIME "\\h-\\h([^\\n:]{1,60}):|" /* WhatsApp on Android */
    TIME "\\h<([^\\n>]{1,60})>|"                          /* IRC */
    "([^\\n]{1,60}),\\h\\[" WHEN "\\]:?\\h*$|"            /* Telegram */
    "\\h*\\[" TIME "\\]()\\h*$|"                          /* the same author again */
    "([^\\n\\d:#\\h][^\\n:]{0,59}?)(?:\\h{2,4}|\\h*\\n\\h*)\\[?" TIME "\\]?\\h*$)"; /* Slack */

typedef struct {
    fi_excerpt list;
    size_t cards; /* lines of them so far */
} speaker;

typedef struct {
    fi_arrivals *found;
    fi_arena arena;
    fi_index by_name;        /* the speaker that takes the name's next message */
    const speaker *going_on; /* whose list the last message was a part of */
    size_t last_cards;
    speaker **speakers;
    size_t count;
} chat;

static bool has_a_time(fi_slice text)
{
    for (const char *at = text.data, *end = at + text.length;
         (at = memchr(at, ':', (size_t)(end - at))); at++)
        if (at > text.data && end - at > 2 && at[-1] >= '0' && at[-1] <= '9' && at[1] >= '0' &&
            at[1] <= '5' && at[2] >= '0' && at[2] <= '9')
            return true;
    return false;
}

static speaker *speaker_named(chat *talk, const char *name, bool anew)
{
    speaker **latest =
        fi_index_slot(&talk->by_name, &talk->arena, fi_slice_of(name), sizeof(speaker *));
    if (*latest && !anew)
        return *latest;
    speaker *own = FI_NEW(&talk->arena, speaker, 1);
    own->list.origin =
        (fi_origin){.part = *name ? name : NULL, .player = *name ? name : NULL, .is_message = true};
    return FI_PUSH(&talk->arena, talk->speakers, talk->count) = *latest = own;
}

static void take_message(chat *talk, const char *author, fi_slice text, int line)
{
    enum { WHOLE_LIST = 10 };
    const fi_cardset *set = talk->found->set;
    fi_slice words = fi_slice_trim(text), top = {0}, rest = words;
    size_t known = 0;
    if (!fi_slice_next(&rest, '\n', &top))
        return;
    line += fi_count_line_feeds(fi_slice_part(text, 0, (size_t)(words.data - text.data)));
    size_t cards = fi_text_count_cards(set, words, &known);
    const fi_heading heading = fi_heading_read(set, top);
    speaker *own = speaker_named(talk, author, false);
    /* "2 minutes please" is no card. */
    cards = known || cards > 1 ? cards : 0;
    const bool goes_on = talk->going_on == own, has_heading = heading.kind == FI_ZONE_HEADING;
    /* A second whole list is a correction, and a few cards before a list were only talk. */
    if (cards >= WHOLE_LIST && heading.zone == FI_MAIN &&
        (own->cards >= WHOLE_LIST || (own->cards && !goes_on)))
        own = speaker_named(talk, author, true);
    /* Later cards with no heading may answer any question, so the check on left-overs gets them. */
    const bool is_list =
        has_heading ||
        (cards && (!own->cards || (goes_on && (cards > 1 || talk->last_cards <= 1))));
    if (is_list && talk->last_cards > 1 && own->cards)
        fi_excerpt_add(&own->list, talk->found->arena, fi_slice_of(""), line);
    if (is_list)
        fi_excerpt_add(&own->list, talk->found->arena, words, line);
    else
        fi_names_add(&own->list.origin.cover, talk->found->arena,
                     fi_arena_copy(talk->found->arena, words));
    own->cards += is_list ? cards : 0;
    talk->going_on = is_list ? own : NULL;
    talk->last_cards = cards;
}

/* Returns how many messages have an author. */
static size_t read_messages(chat *talk, const pcre2_code *code, fi_slice text, int line)
{
    pcre2_match_data *match = pcre2_match_data_create_from_pattern(code, NULL);
    const PCRE2_SIZE *groups = match ? pcre2_get_ovector_pointer(match) : NULL;
    const char *author = "";
    size_t start = 0, messages = 0;
    for (size_t at = 0; groups && at < text.length;) {
        enum { LONGEST_OPENING = 300 };
        const fi_slice rest = fi_slice_after(text, at),
                       near = fi_slice_part(rest, 0, LONGEST_OPENING);
        const char *feed = memchr(rest.data, '\n', rest.length);
        fi_slice name = {0};
        bool opens = has_a_time(near) &&
                     pcre2_match(code, (PCRE2_SPTR)near.data, near.length, 0, 0, match, NULL) > 1;
        if (opens)
            name = fi_line_normalise(talk->found->arena, fi_slice_part(near, groups[2], groups[3]));
        /* The last card of a message may stand right above the next one's time. */
        if (opens && !fi_card_line_read(talk->found->set, &talk->arena, name).match.card) {
            take_message(talk, author, fi_slice_part(text, start, at), line);
            line += fi_count_line_feeds(fi_slice_part(text, start, at + groups[1]));
            start = at += groups[1];
            author = name.length ? fi_arena_copy(talk->found->arena, name) : author;
            messages += name.length != 0;
        } else {
            at = feed ? (size_t)(feed - text.data) + 1 : text.length;
        }
    }
    if (messages)
        take_message(talk, author, fi_slice_after(text, start), line);
    pcre2_match_data_free(match);
    return messages;
}

static void add_lists(chat *talk, const fi_arrival *whole)
{
    fi_arrivals *found = talk->found;
    const size_t first = found->count;
    fi_names silent = {0};
    size_t most = 0;
    for (size_t i = 0; i < talk->count; i++)
        most = talk->speakers[i]->cards > most ? talk->speakers[i]->cards : most;
    for (size_t i = 0; i < talk->count; i++) {
        const char *player = talk->speakers[i]->list.origin.player;
        if (talk->speakers[i]->cards >= (most < FI_FEWEST_LIST_LINES ? 1 : FI_FEWEST_LIST_LINES))
            fi_arrivals_add(found, whole, &talk->speakers[i]->list);
        else if (player && speaker_named(talk, player, false) == talk->speakers[i])
            fi_names_add(&silent, found->arena, player);
    }
    if (silent.count)
        fi_names_add(
            &found->notes, found->arena,
            fi_arena_print(
                found->arena, _("no list from %s"),
                fi_text_shorten(found->arena, fi_names_join(&silent, found->arena, ", "), 200)));
    /* What stands above the first message, such as "Format: rivals", is about the first list. */
    const speaker *above = talk->count ? talk->speakers[0] : NULL;
    if (found->count > first && above && !above->cards && !above->list.origin.player &&
        above->list.origin.cover.count)
        fi_names_add(&found->items[first].origin.cover, found->arena,
                     above->list.origin.cover.items[0]);
}

bool fi_split_chat(fi_arrivals *found, const fi_arrival *whole)
{
    int cause = 0;
    PCRE2_SIZE place = 0;
    if (!has_a_time(whole->source.text))
        return false;
    pcre2_code *code = pcre2_compile((PCRE2_SPTR)opening, PCRE2_ZERO_TERMINATED,
                                     PCRE2_ANCHORED | PCRE2_MULTILINE | PCRE2_CASELESS | PCRE2_UTF |
                                         PCRE2_MATCH_INVALID_UTF,
                                     &cause, &place, NULL);
    chat talk = {.found = found};
    const size_t before = found->count, notes = found->notes.count;
    if (code && read_messages(&talk, code, whole->source.text, whole->source.first_line))
        add_lists(&talk, whole);
    for (size_t i = 0; i < talk.count; i++)
        fi_buffer_release(&talk.speakers[i]->list.text);
    found->notes.count = found->count > before ? found->notes.count : notes;
    fi_arena_release(&talk.arena);
    pcre2_code_free(code);
    return found->count > before;
}
