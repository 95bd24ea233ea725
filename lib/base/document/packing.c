#include "base/document/packing.h"

#include "base/core/file.h"
#include "base/core/find.h"
#include "base/core/language.h"
#include "base/text/text.h"

#include <string.h>
#include <strings.h>

#define BYTES(literal) ((fi_slice){literal, sizeof(literal) - 1})

static bool has_at(fi_slice bytes, size_t offset, fi_slice mark)
{
    return bytes.length >= offset + mark.length &&
           !memcmp(bytes.data + offset, mark.data, mark.length);
}

/* The name of a mail's header line; empty for any other line. */
static fi_slice header_name(fi_slice line)
{
    size_t length = 0;
    while (length < line.length && line.data[length] > ' ' && line.data[length] != ':')
        length++;
    return fi_slice_part(line, 0, length < line.length && line.data[length] == ':' ? length : 0);
}

static bool is_among(fi_slice name, const char *names)
{
    fi_slice rest = fi_slice_of(names);
    for (fi_slice other; fi_slice_next(&rest, ' ', &other);)
        if (other.length == name.length && !strncasecmp(other.data, name.data, name.length))
            return true;
    return false;
}

/* A typed list may open with "From:" and "To:" too, but then it has labels such as "Format:" and
 * none of the headers that only programs write. */
static bool is_mail(fi_slice text)
{
    size_t typed = 0, written = 0, labels = 0;
    for (fi_slice line; fi_slice_next(&text, '\n', &line) && fi_slice_trim(line).length;) {
        const fi_slice name = header_name(line);
        if (fi_slice_starts_with_any(line, " \t"))
            continue;
        /* The line that the first bytes end in may be cut short. */
        if (!name.length && text.length)
            return false;
        if (is_among(name, "from to cc bcc subject reply-to"))
            typed++;
        else if (is_among(name, "mime-version content-type content-transfer-encoding message-id "
                                "in-reply-to references return-path delivered-to received "
                                "user-agent x-mailer x-mozilla-status"))
            written++;
        else
            labels += name.length && !fi_slice_has_any(name, "-") &&
                      !is_among(name, "date sent sender status importance organization");
    }
    return typed + written > 1 && (written || !labels);
}

static fi_packing markup_kind(fi_slice text, const char *name)
{
    static const char *const pages[] = {"<!doctype html", "<html",  "<head", "<meta",
                                        "<body",          "<table", "<div"};
    const fi_slice start = fi_slice_part(text, 0, 512);
    for (size_t i = 0; i < FI_COUNT(pages); i++)
        if (fi_slice_skip(&text, pages[i]))
            return FI_HTML;
    if (fi_path_has_extension(name, ".html") || fi_path_has_extension(name, ".htm") ||
        fi_slice_has(start, "<html"))
        return FI_HTML;
    return fi_slice_skip(&text, "<?xml") || fi_slice_skip(&text, "<deck") ||
                   fi_slice_skip(&text, "<cockatrice")
               ? FI_XML
               : FI_NOT_PACKED;
}

fi_packing fi_packing_of(fi_slice start, const char *name)
{
    fi_slice line;
    if (has_at(start, 0, BYTES("PK\3\4")) || has_at(start, 0, BYTES("PK\5\6")))
        return FI_ZIP;
    if (has_at(start, 0, BYTES("\xFF\xFE<\0?\0")))
        return FI_XML;
    fi_slice_skip(&start, "\uFEFF");
    if (fi_slice_starts_with_any(start, "0123456789#"))
        return FI_NOT_PACKED;
    if (fi_slice_starts_with_any(fi_slice_trim(start), "<"))
        return markup_kind(fi_slice_trim(start), name);
    if (has_at(start, 0, BYTES("From ")) && fi_slice_next(&start, '\n', &line))
        return is_mail(start) ? FI_MAILBOX : FI_NOT_PACKED;
    return is_mail(start) ? FI_MAIL : FI_NOT_PACKED;
}

/* Read as they stand, "D=C3=A9j=C3=A0 Vu" and its like would be unknown cards. */
static bool is_encoded_mail(fi_slice text)
{
    static const char header[] = "\nContent-Transfer-Encoding: ";
    const char *found =
        fi_slice_has_any(text, ":") ? fi_slice_find(text, fi_slice_of(header)) : NULL;
    fi_slice rest =
        fi_slice_after(text, found ? (size_t)(found - text.data) + sizeof header - 1 : text.length);
    return fi_slice_skip(&rest, "base64") ||
           (fi_slice_skip(&rest, "quoted") && fi_slice_has(rest, "=C"));
}

/* A text may have a picture's mark by chance if that is only letters, but it has no zero byte. */
static bool is_picture(fi_slice bytes, bool has_zero)
{
    return has_at(bytes, 0, BYTES("\x89PNG")) || has_at(bytes, 0, BYTES("\xFF\xD8\xFF")) ||
           has_at(bytes, 0, BYTES("II*\0")) || has_at(bytes, 0, BYTES("MM\0*")) ||
           (has_zero && (has_at(bytes, 0, BYTES("GIF8")) || has_at(bytes, 8, BYTES("WEBP")) ||
                         has_at(bytes, 4, BYTES("ftyp"))));
}

const char *fi_why_not_text(fi_slice bytes)
{
    const bool has_zero = bytes.length && memchr(bytes.data, 0, bytes.length);
    if (has_at(bytes, 0, BYTES("%PDF-")))
        return _("this is a PDF, whose text cannot be read reliably; send the list as text, a "
                 "spreadsheet or a document");
    if (is_picture(bytes, has_zero))
        return _("this is a picture, not text; send the list as text, a spreadsheet or a document");
    if (has_at(bytes, 0, BYTES("\xD0\xCF\x11\xE0")))
        return _("this is an old Office file, an Outlook message or a file with a password; save "
                 "it as .xlsx, .docx or .eml, without a password");
    if (has_at(bytes, 0, BYTES("{\\rtf")))
        return _("this is rich text; save it as plain text or .docx");
    if (has_at(bytes, 0, BYTES("PK\3\4")) || is_encoded_mail(bytes))
        return _("this is an archive, a document or an e-mail that is still encoded; fi-import "
                 "unpacks it");
    return has_zero && !fi_text_wide_encoding(bytes)
               ? _("this is not text; send the list as text, a spreadsheet or a document")
               : NULL;
}

bool fi_is_litter(const char *name)
{
    return name[0] == '~' || name[0] == '.' || fi_path_has_extension(name, "~") ||
           !strcmp(name, "Thumbs.db") || !strcmp(name, "desktop.ini") || !strcmp(name, "__MACOSX");
}
