/* Files whose lists must be unpacked first, and those that hold none that can be read. */
#ifndef FI_READ_PACKED_H
#define FI_READ_PACKED_H

#include "base/language.h"

#include <fi/stream.h>

enum { FI_MAX_PACKED_BYTES = 64 << 20 };
#define FI_PACKED_TOO_LARGE _("over the limit of 64 MiB for an archive, a document or a mailbox")

typedef enum { FI_NOT_PACKED, FI_ZIP, FI_XML, FI_HTML, FI_MAIL, FI_MAILBOX } fi_packing;

/* By the file's first bytes; its `name` only tells HTML that has no <html>. */
fi_packing fi_packing_of(fi_slice start, const char *name);
/* Why these bytes are no list's text, with what to do about it; or NULL. */
const char *fi_why_not_text(fi_slice bytes);

/* Whether a file's name is that of an editor's backup, or of what systems leave in folders. */
bool fi_is_litter(const char *name);

typedef enum { FI_FOLDER, FI_PLAIN_FILE, FI_PACKED_FILE } fi_file_kind;

/* As fi_stream_open(), but a packed file is not split: `packed` is then all its bytes, which the
 * stream owns. */
fi_file_kind fi_stream_open_entry(fi_stream *stream, const char *path, fi_slice *packed);

#endif
