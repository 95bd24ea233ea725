/* The entries of an event that wait. They are for the organiser alone, since they hold addresses.
 */
#ifndef FI_REPORT_EVENT_ENTRIES_H
#define FI_REPORT_EVENT_ENTRIES_H

#include "rooms/event/register.h"

#include <fi/json.h>

#define FI_ENTRY_COLUMNS "entry state cause player address sent source verdict fingerprint reason"
/* A new reference. Besides those columns, each row has its questions and its list's text. */
json_t *fi_json_waiting_entries(const fi_event *event);
/* The same with only the number, the state and the player of each. */
json_t *fi_json_waiting_names(const fi_event *event);
/* One line: its number, player, state, source, sender and time. */
const char *fi_event_entry_heading(const fi_event *event, const fi_event_entry *entry);
/* Appends each with its reason, and its questions with their answers. */
void fi_waiting_entries_write(fi_buffer *out, const fi_event *event);

/* The ways to settle an entry, apart from answering its questions. */
typedef struct {
    fi_arena *arena;
    fi_names texts;
    fi_settlement *wishes;
    size_t count;
} fi_settlement_choices;

fi_settlement_choices fi_settlement_choices_on(const fi_event *event, const fi_event_entry *entry);

#endif
