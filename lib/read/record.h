/* A card given as labelled fields: a row of a sheet, or an object of JSON or YAML. */
#ifndef FI_READ_RECORD_H
#define FI_READ_RECORD_H

#include "read/reader.h"

/* Where two fields could be the name, or the count, the earlier role here wins. */
typedef enum {
    FI_ROLE_CARD,
    FI_ROLE_NAME,
    FI_ROLE_COUNT,
    FI_ROLE_NUMBER,
    FI_ROLE_OWNED,
    FI_ROLE_IN_ZONE, /* headed by a zone: it holds a count or a tick */
    FI_ROLE_ZONE,    /* holds a zone's name */
    FI_ROLE_HEADER,  /* holds the list's name, player, format or side */
    FI_ROLE_FACT,
    FI_ROLE_NOTES,
    FI_ROLE_DOUBTFUL, /* "Bench" */
    FI_ROLE_UNKNOWN,
} fi_column_role;

typedef struct fi_column {
    const char *label, *key;
    fi_column_role role;
    fi_zone zone;           /* of FI_ROLE_IN_ZONE, and of cards under a zone's name */
    fi_meaning header;      /* what words in it would be, or FI_MEANINGS */
    bool is_named_by_cards; /* cards stand under a label that is no word for a card's name */
    bool heads_its_cards;   /* that label is their zone or group */
    /* The marks and numbers in it that were left over. */
    struct fi_mark *marks;
    size_t mark_count;
    bool holds_counts; /* of FI_ROLE_IN_ZONE: its 1 is then no tick */
} fi_column;

typedef struct fi_field {
    fi_column *column;
    fi_slice text;
    size_t position;     /* in its row */
    const fi_node *node; /* or NULL in a sheet */
} fi_field;

/* columns.c */

/* The heading in a label such as "isSideboard", "In deck" or "Reserve qty". */
fi_heading fi_column_zone(fi_arena *arena, const fi_cardset *set, const char *label);
/* What a label says of its column. `set` may be NULL. */
fi_column fi_column_of(fi_arena *arena, const fi_cardset *set, const char *label);
/* The reader's one column with this label. */
fi_column *fi_reader_column(fi_list_reader *reader, const char *label);
/* Leaves over a mark or a number that stands beside the last entry. */
void fi_column_leave(fi_column *column, fi_list_reader *reader, const char *mark, long number);
/* Warns of each column whose marks or numbers were left over. Entries must not have moved. */
void fi_columns_check(fi_list_reader *reader);

/* record.c */

typedef struct {
    const fi_field *name, *count; /* NULL if there is no such field */
} fi_record;

fi_record fi_record_of(const fi_field *fields, size_t count);
/* Adds the card. Returns whether the record gave its own zone. */
bool fi_record_read(fi_list_reader *reader, const fi_field *fields, size_t count, fi_zone zone);

#endif
