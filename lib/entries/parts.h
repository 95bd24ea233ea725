/* The lists in the parts of an archive, a document or a mailbox. */
#ifndef FI_ENTRIES_PARTS_H
#define FI_ENTRIES_PARTS_H

#include "document/parts.h"
#include "entries/arrival.h"

/* groups.c: adds the lists in the parts of the file `path`. */
void fi_arrivals_from_parts(fi_arrivals *found, const char *path, const fi_parts *parts);

#endif
