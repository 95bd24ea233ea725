/* What the columns of a table hold. */
#ifndef FI_LIST_COLUMNS_H
#define FI_LIST_COLUMNS_H

#include "list/reader.h"

#define FI_SEPARATORS "\t;|,"

/* Where two columns could be the name or the count, the earlier role here wins. */
typedef enum {
    CARD,
    NAME,
    COUNT,
    DECK,
    OWNED,
    NUMBER,
    ZONE,
    RESERVES,
    SIDE,
    LIST,
    PLAYER,
    FORMAT,
    FACT,
    OTHER,
    DOUBTFUL, /* "Bench" */
} column_role;

#endif
