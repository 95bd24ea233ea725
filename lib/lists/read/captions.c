/* Lines that open with a caption: "Player: Ann", "Reserves: none", "SB: 2 Pod". */
#include "base/text/csv.h"
#include "lists/read/reader.h"

#include <string.h>

static const char *second_header(fi_list_reader *reader, fi_meaning caption, const char *first,
                                 const char *text)
{
    return fi_arena_print(&reader->scratch,
                          caption == FI_WORD_NAME     ? _("\"%s\" is a second name, after \"%s\"")
                          : caption == FI_WORD_PLAYER ? _("\"%s\" is a second player, after \"%s\"")
                          : caption == FI_WORD_FORMAT ? _("\"%s\" is a second format, after \"%s\"")
                                                      : _("\"%s\" is a second side, after \"%s\""),
                          fi_reader_quote(reader, fi_slice_of(text)),
                          fi_reader_quote(reader, fi_slice_of(first)));
}

static bool is_same_name(fi_arena *scratch, const char *one, const char *other)
{
    return !strcmp(one, other) || !strcmp(fi_text_key(scratch, fi_slice_of(one)),
                                          fi_text_key(scratch, fi_slice_of(other)));
}

static void set_header(fi_list_reader *reader, fi_meaning caption, const char *text)
{
    fi_list *list = reader->list;
    const char **const headers[] = {&list->name, &list->player, &list->format_name, &list->side};
    const char **header = headers[caption - FI_WORD_NAME];
    /* A signature's "Name:" is not the list's, and the list's own headers come first. */
    const bool is_own = reader->step->standing == FI_OWN && !reader->state.in_signature;
    if (*header && !is_same_name(&reader->scratch, *header, text) &&
        (is_own || caption == FI_WORD_FORMAT))
        fi_reader_report(reader, FI_FAULT, FI_BAD_LINE, "%s",
                         second_header(reader, caption, *header, text))
            ->remedy = list->form == FI_FORM_CSV ? _("head this column Notes if it is one list")
                                                 : _("put a line of --- between two lists");
    if (*header || (!is_own && caption == FI_WORD_NAME))
        return;
    *header = fi_arena_copy(reader->arena, fi_slice_of(text));
    if (caption == FI_WORD_FORMAT)
        list->format_line = reader->line;
    if (caption == FI_WORD_SIDE)
        list->side_line = reader->line;
    if (!reader->card_count && is_own)
        list->last_header_line = reader->line;
}

/* A question that an earlier reading wrote down, so that converting a list does not clear it. */
static void ask_again(fi_list_reader *reader, const char *text, bool matters)
{
    const char *would_lose = reader->list->would_lose;
    fi_question *question =
        fi_ask(reader, FI_LEFT_OVER, N_("this is still in doubt: %s"), fi_slice_of(text));
    fi_findings *findings = &reader->list->findings;
    findings->items[findings->count - 1].remedy =
        _("mend the list if need be, then take this line out");
    question->message = fi_arena_copy(reader->arena, fi_slice_of(text));
    question->opens_all |= matters;
    question->is_harmless = !question->opens_all;
    reader->list->would_lose = would_lose;
}

void fi_reader_set(fi_list_reader *reader, fi_meaning caption, fi_slice value)
{
    const char *text = fi_text_line(&reader->scratch, fi_line_normalise(&reader->scratch, value));
    const fi_slice address = fi_address_find(fi_slice_of(text));
    fi_sender *sender = &reader->sender;
    fi_reader_label(reader, FI_LABEL_HEADER);
    if (!*text || reader->marks & FI_STRUCK)
        return;
    if (caption <= FI_WORD_SIDE) {
        set_header(reader, caption, text);
    } else if (caption >= FI_WORD_TO_CHECK) {
        ask_again(reader, text, caption == FI_WORD_TO_SETTLE);
    } else if (caption == FI_WORD_ADDRESS && address.length) {
        if (!reader->list->origin.address && (!sender->address || !reader->state.in_signature))
            reader->list->origin.address = fi_arena_copy(reader->arena, address);
    } else if (caption == FI_WORD_SENT && !sender->time && fi_slice_chop(&value, " UTC")) {
        const fi_when when = fi_when_find(value);
        fi_when_settle(&when, &sender, 1);
    } else {
        fi_loose *loose = fi_reader_leave(reader, fi_slice_of(text));
        loose->is_field = caption != FI_WORD_NOTES;
        loose->in_notes |= caption == FI_WORD_NOTES;
        loose->shares_its_line = true;
    }
    reader->is_message |= caption == FI_WORD_MAIL;
}

/* The value of "Caption: value", or of a spreadsheet's "Caption,value". */
static fi_slice value_of(fi_list_reader *reader, fi_caption caption, fi_slice *comment)
{
    if (caption.sign == ':' && fi_slice_starts_with_any(caption.rest, ",;")) {
        caption.sign = caption.rest.data[0];
        caption.rest = fi_slice_after(caption.rest, 1);
    }
    if (strchr(",;\t", caption.sign)) {
        const fi_names cells = fi_csv_read_row(&reader->scratch, &caption.rest, caption.sign);
        for (size_t i = 1; i < cells.count; i++)
            if (*cells.items[i])
                fi_reader_leave(reader, fi_slice_of(cells.items[i]))->shares_its_line = true;
        return fi_slice_of(cells.items[0]);
    }
    const size_t end = fi_line_find_comment(caption.rest, 0, true);
    *comment = fi_slice_after(caption.rest, end);
    /* A spreadsheet saves a line above its sheet with an empty cell for each other column. */
    fi_slice value = fi_slice_trim(fi_slice_part(caption.rest, 0, end));
    while (fi_slice_chop(&value, ",,") || fi_slice_chop(&value, ";;"))
        value = fi_line_unbullet(value);
    return fi_line_unmark(&reader->scratch, value);
}

/* On a form, "Name:" above "Deck:" is the player's. */
static void name_the_list(fi_list_reader *reader, fi_slice name)
{
    fi_list *list = reader->list;
    if (list->name && !list->player) {
        list->player = list->name;
        list->name = NULL;
    }
    fi_reader_set(reader, FI_WORD_NAME, name);
    fi_reader_leave(reader, name)->shares_its_line = true;
}

static void add_to_player(fi_list_reader *reader, fi_slice part)
{
    const char *known = reader->list->player;
    reader->list->player = NULL;
    fi_reader_set(reader, FI_WORD_PLAYER,
                  fi_slice_of(fi_arena_print(&reader->scratch, "%s %.*s", known ? known : "",
                                             (int)part.length, part.data)));
}

/* A bare "Name:" is the list's, unless it stands beside "Deck name:" or "First name:". It is then
 * the player's, or a part of that. Returns false for a caption that is none of these. */
static bool take_name(fi_list_reader *reader, fi_caption caption, fi_slice value)
{
    fi_list *list = reader->list;
    const char *key = fi_text_key(&reader->scratch, caption.words);
    const bool is_part = fi_word_means(key, FI_WORD_PART_OF_NAME),
               is_bare = !strcmp(key, "name") || !strcmp(key, "nom");
    if ((!is_part && caption.meaning != FI_WORD_NAME) || !value.length || reader->card_count ||
        reader->step->standing != FI_OWN || reader->marks & FI_STRUCK)
        return false;
    if (!is_bare && reader->has_bare_name && !list->player) {
        list->player = list->name;
        list->name = NULL;
        reader->has_bare_name = false;
        reader->name_parts++;
    }
    const bool is_players =
        is_part || (is_bare && !reader->has_bare_name && (list->name || reader->name_parts == 1));
    if (is_players && (!list->player || reader->name_parts == 1)) {
        add_to_player(reader, value);
        reader->name_parts++;
    } else if (is_part) {
        return false;
    } else {
        reader->has_bare_name = is_bare;
        fi_reader_set(reader, FI_WORD_NAME, value);
    }
    return true;
}

/* "SB:" is for one line, but "Reserves: 2 Pod" may head the lines below it too. */
static void read_own_cards(fi_list_reader *reader, fi_caption caption, fi_heading heading)
{
    enum { ABBREVIATION = 2 };
    const size_t before = reader->card_count, position = reader->heading_count;
    if (caption.words.length > ABBREVIATION)
        fi_reader_follow(reader, heading, caption.words);
    else
        reader->headed |= FI_IN(heading.zone);
    fi_reader_take_cards(reader, caption.rest, heading.zone);
    if (reader->heading_count > position)
        reader->headings[position].own_cards = reader->card_count - before;
}

static bool read_zone(fi_list_reader *reader, fi_caption caption, fi_slice value, fi_slice *comment)
{
    const fi_heading heading = fi_heading_read(reader->set, caption.words);
    if (heading.kind != FI_ZONE_HEADING || !value.length || fi_slice_starts_with_any(value, "#/"))
        return false;
    const fi_holding held = fi_line_holds(reader->set, &reader->scratch, value);
    const fi_words words = fi_words_of(&reader->scratch, value);
    const fi_heading sized =
        fi_heading_read(reader->set, (fi_slice){caption.words.data,
                                                (size_t)(caption.rest.data - caption.words.data) +
                                                    caption.rest.length - comment->length});
    const bool is_size = !held.known && sized.kind == FI_ZONE_HEADING && sized.number != FI_UNKNOWN;
    /* Right under "Main: 30", "Reserves: 10" only sums the list up. */
    if (!words.count ||
        (!held.known && !held.counted && !is_size && fi_words_phrase(&words, 0, FI_WORD_NONE)) ||
        (is_size && (!sized.number || (reader->headed & FI_IN(FI_MAIN) && !reader->card_count)))) {
        fi_reader_label(reader, FI_LABEL_TOTAL);
    } else if (is_size) {
        fi_reader_follow(reader, sized, caption.words);
    } else if (heading.zone == FI_MAIN && !reader->card_count && !held.has_count &&
               held.known < 2 && (!held.known || fi_steps_survey(reader)->counted)) {
        name_the_list(reader, value);
    } else {
        *comment = (fi_slice){0};
        read_own_cards(reader, caption, heading);
    }
    return true;
}

bool fi_reader_take_caption(fi_list_reader *reader, fi_slice line)
{
    const fi_caption caption = fi_caption_read(&reader->scratch, line);
    const bool is_known = caption.meaning != FI_MEANINGS;
    if (!is_known && caption.sign == ':' && take_name(reader, caption, caption.rest))
        return true;
    if (!is_known && (!caption.sign || !strchr(":\t", caption.sign) ||
                      fi_heading_read(reader->set, caption.words).kind != FI_ZONE_HEADING))
        return false;
    if (is_known && caption.meaning != FI_WORD_SIDE && caption.meaning < FI_WORD_TO_CHECK &&
        fi_card_line_read(reader->set, &reader->scratch, line).match.card)
        return false;
    fi_slice comment = {0};
    const fi_slice value = value_of(reader, caption, &comment);
    const bool is_zone =
        !is_known || (caption.meaning == FI_WORD_SIDE &&
                      (!value.length || fi_slice_starts_with_any(value, FI_DIGITS "(") ||
                       fi_line_holds(reader->set, &reader->scratch, value).known));
    if (is_zone && !read_zone(reader, caption, value, &comment))
        return false;
    if (!is_zone && !take_name(reader, caption, value))
        fi_reader_set(reader, caption.meaning, value);
    reader->state.in_notes |=
        caption.meaning == FI_WORD_NOTES && !value.length && reader->card_count;
    /* The writer has no other place for these. */
    if (caption.meaning > FI_WORD_SIDE && caption.meaning < FI_WORD_TO_CHECK &&
        !reader->state.in_signature)
        fi_reader_remark(reader, line);
    else if (comment.length)
        fi_reader_keep_comment(reader, comment);
    return true;
}
