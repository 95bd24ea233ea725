/* Unpacks archives, office files, XML, HTML and mail into texts. Only fi-import links this. */
#ifndef FI_IMPORT_H
#define FI_IMPORT_H

#include "entries/parts.h"

/* Appends the file's parts, as fi_part_write() does: always at least one, which may be a fault.
 * `name` only tells HTML by its extension. */
void fi_import_unpack(fi_buffer *out, const char *name, fi_slice bytes);

#endif
