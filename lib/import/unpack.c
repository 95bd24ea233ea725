/* Telling a packed file's kind, and the limits on all that it holds. */
#include "import/unpack.h"

#include "base/language.h"
#include "read/packed.h"

enum { MOST_BYTES = 32 << 20, MOST_MEMBERS = 10000, DEEPEST = 4 };

bool fi_unpacker_count_bytes(fi_unpacker *unpacker, size_t bytes)
{
    if (!unpacker->refusal && (bytes > MOST_BYTES || (unpacker->bytes += bytes) > MOST_BYTES))
        unpacker->refusal = _("over the limit of 32 MiB unpacked; split the file");
    return !unpacker->refusal;
}

bool fi_unpacker_count_members(fi_unpacker *unpacker, size_t members)
{
    if (!unpacker->refusal && (unpacker->members += members) > MOST_MEMBERS)
        unpacker->refusal =
            _("over the limit of 10,000 members, messages and sheets; split the file");
    return !unpacker->refusal;
}

bool fi_unpacker_enter(fi_unpacker *unpacker)
{
    if (!unpacker->refusal && ++unpacker->depth > DEEPEST)
        unpacker->refusal = _("over the limit of 4 packed files inside one another");
    return !unpacker->refusal;
}

void fi_unpack_add(fi_unpacker *unpacker, fi_part part, fi_slice text)
{
    part.group = unpacker->group;
    part.text = text;
    /* A sheet's text can be far longer than its file, and is not counted as that is read. */
    if (unpacker->out->length + text.length > MOST_BYTES)
        fi_unpacker_count_bytes(unpacker, SIZE_MAX);
    if (!unpacker->refusal)
        fi_part_write(unpacker->out, &part);
}

void fi_unpack_fail(fi_unpacker *unpacker, fi_part part, const char *fault)
{
    part.fault = fault;
    fi_unpack_add(unpacker, part, fi_slice_of(""));
}

void fi_unpack_add_notes(fi_unpacker *unpacker, fi_part part, fi_slice text)
{
    part.kind = FI_PART_MESSAGE;
    part.title = NULL;
    if (fi_slice_trim(text).length)
        fi_unpack_add(unpacker, part, text);
}

void fi_unpack_any(fi_unpacker *unpacker, fi_part part, fi_slice bytes)
{
    const fi_packing packing = fi_packing_of(bytes, part.title ? part.title : "");
    const char *fault = packing ? NULL : fi_why_not_text(bytes);
    fi_arena arena = {0};
    if (packing && !fi_unpacker_enter(unpacker))
        return;
    if (fault)
        fi_unpack_fail(unpacker, part, fault);
    else if (packing == FI_ZIP)
        fi_unpack_zip(unpacker, part, bytes);
    else if (packing == FI_XML)
        fi_unpack_xml(unpacker, part, bytes);
    else if (packing == FI_MAIL || packing == FI_MAILBOX)
        fi_unpack_mail(unpacker, part, bytes, packing == FI_MAILBOX);
    else
        fi_unpack_add(unpacker, part, packing == FI_HTML ? fi_html_text(&arena, bytes) : bytes);
    unpacker->depth -= packing != FI_NOT_PACKED;
    fi_arena_release(&arena);
}

void fi_import_unpack(fi_buffer *out, const char *name, fi_slice bytes)
{
    const size_t start = out->length;
    fi_unpacker unpacker = {.out = out};
    fi_unpack_any(&unpacker, (fi_part){.title = name}, bytes);
    out->length = unpacker.refusal ? start : out->length;
    if (out->length == start)
        fi_part_write(out, &(fi_part){.fault = unpacker.refusal ? unpacker.refusal
                                                                : _("there is nothing in it")});
}
