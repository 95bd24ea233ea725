/* Saved mail, one message or a mailbox. The sender is the player. */
#include "base/find.h"
#include "base/language.h"
#include "import/unpack.h"
#include "read/packed.h"

#include <gmime/gmime.h>
#include <string.h>

enum { DEEPEST = 32 };

typedef struct {
    fi_unpacker *unpacker;
    fi_arena arena;
    fi_part from; /* the message's place and sender */
    fi_buffer body;
    GMimeObject **attachments;
    size_t attachment_count;
    int depth;
} letter;

static void set_sender(letter *mail, InternetAddressList *senders)
{
    InternetAddress *sender = senders && internet_address_list_length(senders)
                                  ? internet_address_list_get_address(senders, 0)
                                  : NULL;
    if (!sender || !INTERNET_ADDRESS_IS_MAILBOX(sender))
        return;
    const char *name = internet_address_get_name(sender);
    mail->from.address = fi_arena_copy(&mail->arena, fi_slice_of(internet_address_mailbox_get_addr(
                                                         INTERNET_ADDRESS_MAILBOX(sender))));
    mail->from.player =
        name && *name ? fi_arena_copy(&mail->arena, fi_slice_of(name)) : mail->from.address;
}

/* Whoever forwards an entry is not its player. */
static void find_first_sender(letter *mail, fi_slice body)
{
    bool is_forwarded = false;
    for (fi_slice line; fi_line_next(&body, &line);) {
        line = fi_line_unbullet(fi_slice_trim(fi_slice_part(line, 0, 200)));
        if (is_forwarded && (fi_slice_skip(&line, "From:") || fi_slice_skip(&line, "De :") ||
                             fi_slice_skip(&line, "De\u00A0:"))) {
            InternetAddressList *senders =
                internet_address_list_parse(NULL, fi_arena_copy(&mail->arena, line));
            set_sender(mail, senders);
            if (senders)
                g_object_unref(senders);
            return;
        }
        const fi_names words =
            fi_slice_ends_with_any(line, "-:") ? fi_word_keys(&mail->arena, line) : (fi_names){0};
        is_forwarded |= fi_words_have(&words, FI_WORD_FORWARDED);
    }
}

/* Its bytes without their transfer encoding, and as UTF-8 if it names another charset. */
static fi_slice content_of(letter *mail, GMimeObject *object)
{
    GMimeDataWrapper *wrapper = g_mime_part_get_content(GMIME_PART(object));
    const char *charset =
        GMIME_IS_TEXT_PART(object) ? g_mime_text_part_get_charset(GMIME_TEXT_PART(object)) : NULL;
    if (wrapper && charset && g_ascii_strcasecmp(charset, "utf-8") != 0 &&
        g_ascii_strcasecmp(charset, "us-ascii") != 0) {
        char *text = g_mime_text_part_get_text(GMIME_TEXT_PART(object));
        const fi_slice copy = fi_slice_of(fi_arena_copy(&mail->arena, fi_slice_of(text)));
        g_free(text);
        return copy;
    }
    GMimeStream *stream = g_mime_stream_mem_new();
    if (wrapper)
        g_mime_data_wrapper_write_to_stream(wrapper, stream);
    const GByteArray *array = g_mime_stream_mem_get_byte_array(GMIME_STREAM_MEM(stream));
    const fi_slice bytes = {
        array->len ? fi_arena_copy(&mail->arena, (fi_slice){(const char *)array->data, array->len})
                   : "",
        array->len};
    g_object_unref(stream);
    return bytes;
}

static bool is_type(GMimeObject *object, const char *type, const char *subtype)
{
    return g_mime_content_type_is_type(g_mime_object_get_content_type(object), type, subtype);
}

/* A logo in a signature, a visiting card and a seal are nobody's list. */
static bool is_trimming(GMimeObject *object)
{
    const char *subtype =
        g_mime_content_type_get_media_subtype(g_mime_object_get_content_type(object));
    return (is_type(object, "image", "*") && g_mime_object_get_content_id(object) &&
            !g_mime_part_is_attachment(GMIME_PART(object))) ||
           (subtype && fi_name_is_among(subtype, "vcard x-vcard calendar ics pgp-signature "
                                                 "pgp-keys pkcs7-signature x-pkcs7-signature"));
}

static void gather(letter *mail, GMimeObject *object, fi_buffer *body);

/* The plain one is what was typed, unless it is a mere stub or hides that a card is struck out. */
static void choose_alternative(letter *mail, GMimeMultipart *parts, fi_buffer *body)
{
    fi_buffer best = {0};
    for (int i = 0; i < g_mime_multipart_get_count(parts); i++) {
        fi_buffer text = {0};
        gather(mail, g_mime_multipart_get_part(parts, i), &text);
        if (text.length && (text.length > 3 * best.length ||
                            !fi_slice_has_any(fi_buffer_slice(&best), FI_DIGITS) ||
                            fi_slice_has(fi_buffer_slice(&text), "~~"))) {
            best.length = 0;
            fi_buffer_add(&best, fi_buffer_slice(&text));
        }
        fi_buffer_release(&text);
    }
    fi_buffer_add(body, fi_buffer_slice(&best));
    fi_buffer_release(&best);
}

static void gather(letter *mail, GMimeObject *object, fi_buffer *body)
{
    if (!object || !fi_unpacker_count_members(mail->unpacker, mail->depth != 0))
        return;
    if (++mail->depth > DEEPEST) {
        mail->unpacker->refusal = _("over the limit of 32 parts of a message inside one another");
    } else if (GMIME_IS_MULTIPART(object) && is_type(object, "multipart", "alternative")) {
        choose_alternative(mail, GMIME_MULTIPART(object), body);
    } else if (GMIME_IS_MULTIPART(object)) {
        for (int i = 0; i < g_mime_multipart_get_count(GMIME_MULTIPART(object)); i++)
            gather(mail, g_mime_multipart_get_part(GMIME_MULTIPART(object), i), body);
    } else if (GMIME_IS_PART(object) && !g_mime_part_get_filename(GMIME_PART(object)) &&
               !g_mime_part_is_attachment(GMIME_PART(object)) &&
               (is_type(object, "text", "plain") || is_type(object, "text", "html"))) {
        const fi_slice text = content_of(mail, object);
        fi_buffer_add(body,
                      is_type(object, "text", "html") ? fi_html_text(&mail->arena, text) : text);
        fi_buffer_text(body, fi_slice_ends_with_any(fi_buffer_slice(body), "\n") ? "" : "\n");
    } else if (!GMIME_IS_PART(object) || !is_trimming(object)) {
        FI_PUSH(&mail->arena, mail->attachments, mail->attachment_count) = object;
    }
    mail->depth--;
}

static void unpack_message(fi_unpacker *unpacker, fi_part part, GMimeMessage *message);

static void unpack_attachment(letter *mail, size_t position, size_t *messages)
{
    GMimeObject *object = mail->attachments[position];
    fi_part part = mail->from;
    const char *name = GMIME_IS_PART(object) ? g_mime_part_get_filename(GMIME_PART(object)) : NULL;
    part.kind = FI_PART_ATTACHMENT;
    part.title = name ? name : fi_arena_print(&mail->arena, "attachment %zu", position + 1);
    part.place = fi_part_within(&mail->arena, part.place, part.title);
    if (GMIME_IS_PART(object)) {
        const fi_slice bytes = content_of(mail, object);
        if (fi_unpacker_count_bytes(mail->unpacker, fi_why_not_text(bytes) ? 0 : bytes.length))
            fi_unpack_any(mail->unpacker, part, bytes);
    } else if (GMIME_IS_MESSAGE_PART(object) && fi_unpacker_enter(mail->unpacker)) {
        mail->unpacker->group += (*messages)++ != 0;
        unpack_message(mail->unpacker, part,
                       g_mime_message_part_get_message(GMIME_MESSAGE_PART(object)));
        mail->unpacker->depth--;
    }
}

static void unpack_message(fi_unpacker *unpacker, fi_part part, GMimeMessage *message)
{
    if (!message || !fi_unpacker_count_members(unpacker, 1))
        return;
    letter mail = {unpacker, .from = part};
    const char *subject = g_mime_message_get_subject(message);
    size_t messages = 0;
    set_sender(&mail, g_mime_message_get_from(message));
    gather(&mail, g_mime_message_get_mime_part(message), &mail.body);
    /* A web form sends in its own name, and puts the player under Reply-To and in its text. */
    const fi_part sender = mail.from;
    set_sender(&mail, g_mime_message_get_reply_to(message));
    if (!mail.from.player || !mail.body.length ||
        !fi_slice_has(fi_buffer_slice(&mail.body), mail.from.player))
        mail.from = sender;
    find_first_sender(&mail, fi_buffer_slice(&mail.body));
    mail.from.kind = FI_PART_MESSAGE;
    mail.from.title = NULL;
    fi_unpack_add(unpacker, mail.from, fi_buffer_slice(&mail.body));
    if (subject)
        fi_unpack_add_notes(unpacker, mail.from,
                            fi_slice_of(fi_arena_print(&mail.arena, "Subject: %s", subject)));
    for (size_t i = 0; i < mail.attachment_count && !unpacker->refusal; i++)
        unpack_attachment(&mail, i, &messages);
    fi_buffer_release(&mail.body);
    fi_arena_release(&mail.arena);
}

/* GMime would build all of a message's parts before any could be counted. */
static size_t count_headed_parts(fi_slice bytes)
{
    size_t parts = 0;
    for (fi_slice line; fi_slice_next(&bytes, '\n', &line);)
        parts +=
            line.length > 2 && fi_slice_skip(&line, "--") && !fi_slice_starts_with_any(line, " \r");
    return parts;
}

void fi_unpack_mail(fi_unpacker *unpacker, fi_part part, fi_slice bytes, bool is_mailbox)
{
    enum { MOST_BOUNDARIES = 50000 };
    static bool is_started;
    if (count_headed_parts(bytes) > MOST_BOUNDARIES &&
        !fi_unpacker_count_members(unpacker, MOST_BOUNDARIES))
        return;
    if (!is_started)
        g_mime_init();
    is_started = true;
    fi_slice_skip(&bytes, "\uFEFF");
    GMimeStream *stream = g_mime_stream_mem_new_with_buffer(bytes.data, bytes.length);
    GMimeParser *parser = g_mime_parser_new_with_stream(stream);
    g_mime_parser_set_format(parser, is_mailbox ? GMIME_FORMAT_MBOX : GMIME_FORMAT_MESSAGE);
    for (int number = 1;
         number == 1 || (is_mailbox && !unpacker->refusal && !g_mime_parser_eos(parser));
         number++) {
        fi_arena arena = {0};
        fi_part own = part;
        GMimeMessage *message = g_mime_parser_construct_message(parser, NULL);
        own.place = fi_part_within(
            &arena, part.place, is_mailbox ? fi_arena_print(&arena, "message %d", number) : NULL);
        unpacker->group += number > 1;
        unpack_message(unpacker, own, message);
        if (message)
            g_object_unref(message);
        else
            fi_unpack_fail(unpacker, own, _("this message is damaged; save it again"));
        fi_arena_release(&arena);
        is_mailbox &= message != NULL;
    }
    g_object_unref(parser);
    g_object_unref(stream);
}
