/* A text may hold several messages: its writer's, and those that it quotes or forwards. The list is
 * in the first that has about as many cards as any, and belongs to that one's sender. */
#include "lists/read/reader.h"

#include <string.h>

enum { MOST_MESSAGES = 16, LONGEST_OPENING = 300 };

typedef struct {
    fi_sender sender;
    size_t cards;
    bool is_announced; /* by "Ann wrote:" or a mail's header, and not only by ">" */
    bool is_earlier;   /* for sure; outside a mail, ">" alone may be a bullet */
} message;

typedef struct {
    fi_list_reader *reader;
    fi_list_step *steps, *end;
    unsigned char *owners; /* each step's message */
    message items[MOST_MESSAGES];
    size_t count;
} thread;

static fi_caption caption_of(const thread *text, const fi_list_step *step)
{
    fi_arena *scratch = &text->reader->scratch;
    if (step >= text->end || step->kind != FI_STEP_LINE || !fi_slice_has_any(step->text, ":"))
        return (fi_caption){.meaning = FI_MEANINGS};
    fi_caption caption = fi_caption_read(scratch, step->text);
    const char *key = fi_text_key(scratch, caption.words);
    caption.meaning = caption.sign != ':' ? FI_MEANINGS
                      : !strcmp(key, "a") ? FI_WORD_MAIL
                                          : caption.meaning;
    return caption;
}

static bool is_mail_header(fi_meaning meaning)
{
    return meaning >= FI_WORD_FROM && meaning <= FI_WORD_MAIL;
}

/* "Ann Lee <ann@example.org>", with or without either. */
static void read_sender(fi_arena *arena, fi_slice text, fi_sender *sender)
{
    const fi_slice address = fi_address_find(text);
    fi_slice name =
        address.length ? (fi_slice){text.data, (size_t)(address.data - text.data)} : text;
    fi_slice_chop(&name, "mailto:");
    while (fi_slice_ends_with_any(name, " <[(\"'*"))
        name.length--;
    while (fi_slice_starts_with_any(name, " \"'*,"))
        name = fi_slice_after(name, 1);
    sender->name = name.length ? fi_text_line(arena, name) : NULL;
    sender->address = address.length ? fi_text_line(arena, address) : NULL;
}

static void read_time(fi_slice text, fi_sender *sender)
{
    const fi_when when = fi_when_find(text);
    fi_when_settle(&when, &sender, 1);
}

static message *open_message(thread *text, bool is_announced)
{
    text->count += text->count < MOST_MESSAGES;
    message *last = &text->items[text->count - 1];
    last->is_announced = last->is_earlier = is_announced;
    text->reader->is_message |= is_announced;
    return last;
}

/* How many steps from `first` on are a mail's header, or a line that announces one. */
static size_t read_header(thread *text, fi_list_step *first)
{
    fi_arena *scratch = &text->reader->scratch;
    const bool may_announce =
        fi_slice_starts_with_any(first->text, "-_") || fi_slice_ends_with_any(first->text, ":");
    const fi_words words = may_announce ? fi_words_of(scratch, first->text) : (fi_words){0};
    const bool announces =
        words.count > 1 && fi_words_phrase(&words, 0, FI_WORD_FORWARDED) == words.count;
    fi_list_step *step = first + announces;
    while (announces && step < text->end && fi_step_is_blank(step))
        step++;
    fi_sender sender = {0};
    size_t headers = 0;
    for (fi_caption caption; is_mail_header((caption = caption_of(text, step)).meaning); step++) {
        headers++;
        if (caption.meaning == FI_WORD_FROM)
            read_sender(text->reader->arena, caption.rest, &sender);
        else if (caption.meaning == FI_WORD_SENT)
            read_time(caption.rest, &sender);
    }
    if (!announces && (headers < 2 || (!sender.name && !sender.address)))
        return 0;
    open_message(text, true)->sender = sender;
    return (size_t)(step - first);
}

static const fi_list_step *next_filled(const thread *text, const fi_list_step *step)
{
    while (++step < text->end && fi_step_is_blank(step))
        continue;
    return step < text->end ? step : NULL;
}

static bool says_who_wrote(const thread *text, const fi_list_step *step)
{
    if (step >= text->end || !fi_slice_ends_with_any(step->text, ":") ||
        fi_line_find_comment(step->text, 0, true) < step->text.length)
        return false;
    const fi_words words = fi_words_of(&text->reader->scratch, step->text);
    return words.count && fi_word_is(&words.items[words.count - 1], FI_WORD_WROTE);
}

/* How many steps from `first` on say who wrote the quoted lines below: by its last word, or in any
 * language by a time and an address. A mailer may have wrapped it. */
static size_t read_attribution(thread *text, const fi_list_step *first)
{
    const bool has_address = fi_address_find(first->text).length;
    const fi_when when = fi_when_find(first->text);
    const size_t length = says_who_wrote(text, first) ? 1
                          : (has_address || when.has_time) && says_who_wrote(text, first + 1)
                              ? 2
                              : has_address && when.end;
    const fi_list_step *below = length ? next_filled(text, first + length - 1) : NULL;
    if (!below || !(below->marks & FI_QUOTED) || (first->marks & FI_QUOTED && !has_address) ||
        (!has_address &&
         fi_line_holds(text->reader->set, &text->reader->scratch, first->text).known))
        return 0;
    fi_sender *sender = &open_message(text, true)->sender;
    if (has_address && when.has_time)
        read_sender(text->reader->arena, fi_slice_after(first->text, when.end), sender);
    read_time(first->text, sender);
    return length;
}

/* A header takes all the rest; an attribution only the quoted lines. */
static bool may_open_a_message(const fi_list_step *step)
{
    return step->kind == FI_STEP_LINE && !step->piece->is_bare &&
           step->text.length <= LONGEST_OPENING && fi_slice_has_any(step->text, ":-@");
}

static void find_messages(thread *text)
{
    size_t plain = 0, quoted = 0, opening = 0;
    for (fi_list_step *step = text->steps; step < text->end; step++) {
        const bool may_open = !opening && may_open_a_message(step);
        if (may_open && (opening = read_header(text, step))) {
            quoted = text->count - 1;
            plain = step->marks & FI_QUOTED ? plain : quoted;
        } else if (may_open && (opening = read_attribution(text, step))) {
            quoted = text->count - 1;
        } else if (step->marks & FI_QUOTED && !quoted) {
            open_message(text, false)->is_earlier = text->reader->sender.address != NULL;
            quoted = text->count - 1;
        }
        text->owners[step - text->steps] =
            (unsigned char)(opening || step->marks & FI_QUOTED ? quoted : plain);
        step->label = opening ? FI_LABEL_HEADER : step->label;
        opening -= opening != 0;
        fi_arena_reset(&text->reader->scratch);
    }
}

static size_t cards_in(const thread *text, const fi_list_step *step)
{
    fi_list_reader *reader = text->reader;
    if (!step || step->label || step->kind > FI_STEP_ROW)
        return 0;
    if (step->kind == FI_STEP_ROW)
        return fi_piece_holds(reader->set, step->piece);
    const fi_holding held = fi_line_holds(reader->set, &reader->scratch, step->text);
    fi_arena_reset(&reader->scratch);
    return held.known + held.counted;
}

static size_t find_list(thread *text)
{
    size_t most = 0, chosen = 0;
    for (const fi_list_step *step = text->steps; step < text->end; step++) {
        message *own = &text->items[text->owners[step - text->steps]];
        own->cards += cards_in(text, step);
        most = own->cards > most ? own->cards : most;
    }
    while (text->items[chosen].cards * 3 < most * 2)
        chosen++;
    return chosen;
}

/* A sender who fills in a quoted form types cards under its headings. */
static bool is_filled_in(const thread *text, const fi_list_step *step)
{
    const fi_list_step *below = next_filled(text, step);
    return below && !text->owners[below - text->steps] &&
           !fi_slice_ends_with_any(step->text, ".?") &&
           fi_heading_read(text->reader->set, step->text).kind == FI_ZONE_HEADING &&
           cards_in(text, below);
}

static bool is_forwarded(fi_list_reader *reader)
{
    const fi_words subject = fi_words_of(&reader->scratch, fi_slice_of(reader->sender.subject));
    return fi_words_phrase(&subject, 0, FI_WORD_FORWARDED);
}

static void take_sender(fi_list_reader *reader, const message *first)
{
    const fi_sender outer = reader->sender;
    if (first->sender.name || first->sender.address) {
        reader->sender = first->sender;
        reader->sender.recipients =
            fi_arena_print(reader->arena, "%s %s", outer.name ? outer.name : "",
                           outer.recipients ? outer.recipients : "");
    } else if (first->is_announced && (outer.name || outer.address)) {
        reader->list->origin.unclear_sender =
            _("the list is quoted from a message whose sender is not named");
    }
}

static bool may_have_messages(const fi_list_reader *reader, size_t first)
{
    for (size_t i = first; i < reader->step_count; i++)
        if (may_open_a_message(&reader->steps[i]) || reader->steps[i].marks & FI_QUOTED)
            return true;
    return false;
}

void fi_steps_sort_messages(fi_list_reader *reader, size_t first)
{
    if (!may_have_messages(reader, first))
        return;
    thread text = {reader, reader->steps + first, reader->steps + reader->step_count,
                   FI_NEW(reader->arena, unsigned char, reader->step_count - first), .count = 1};
    if (text.steps->standing == FI_OTHERS)
        return;
    find_messages(&text);
    if (text.count == 1)
        return;
    const bool holds_list = text.steps->standing == FI_OWN;
    /* The message that forwards a list as an attachment. */
    const bool covers = text.steps->standing == FI_AFTER && is_forwarded(reader);
    const size_t chosen = holds_list ? find_list(&text) : covers;
    if (chosen)
        take_sender(reader, &text.items[chosen]);
    for (fi_list_step *step = text.steps; step < text.end; step++) {
        const size_t own = text.owners[step - text.steps];
        if (own == chosen || step->kind > FI_STEP_ROW || (!chosen && is_filled_in(&text, step)))
            continue;
        step->standing = own < chosen                                ? FI_AFTER
                         : text.items[own].is_earlier || !holds_list ? FI_OTHERS
                                                                     : FI_BESIDE;
    }
}
