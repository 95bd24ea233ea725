#include "lists/model/origin.h"

#include "base/core/file.h"
#include "base/text/text.h"

#include <string.h>
#include <time.h>

const char *fi_list_place(const fi_list *list, fi_arena *arena)
{
    fi_buffer place = {0};
    if (list->first_line <= 1)
        return list->file;
    fi_buffer_text(&place, list->file);
    fi_buffer_byte(&place, ':');
    fi_buffer_number(&place, list->first_line);
    return fi_buffer_finish(&place, arena);
}

/* A word that is missing here only has the second such file held. */
static bool names_nobody(fi_arena *arena, const char *stem)
{
    static const char *const words[] = {"arsenal", "cards",      "cartes",  "deck",      "decklist",
                                        "entry",   "list",       "liste",   "main",      "maliste",
                                        "mydeck",  "monarsenal", "mondeck", "myarsenal", "mylist"};
    const char *key = fi_text_key(arena, fi_slice_of(stem));
    for (size_t i = 0; i < FI_COUNT(words); i++)
        if (!strcmp(key, words[i]))
            return true;
    return false;
}

const char *fi_list_owner_by_file(const fi_list *list, fi_arena *arena)
{
    const char *file = list->origin.part && strchr(list->origin.part, '.') ? list->origin.part
                       : list->origin.path                                 ? list->origin.path
                                                                           : list->file;
    if (!strcmp(file, "-"))
        return NULL;
    const char *stem = fi_path_stem(arena, file);
    const char *folder = fi_path_name(fi_path_folder(arena, file));
    return names_nobody(arena, stem) && *fi_text_key(arena, fi_slice_of(folder)) ? folder : stem;
}

void fi_list_note_origin(fi_list *list, fi_arena *arena)
{
    const fi_remark *old = list->remarks;
    const size_t count = list->remark_count;
    bool has_address = !list->origin.address;
    for (size_t i = 0; i < count && !has_address; i++)
        has_address = strstr(old[i].text, list->origin.address) != NULL;
    list->remark_count = 0;
    if (list->origin.path)
        FI_PUSH(arena, list->remarks, list->remark_count) =
            (fi_remark){.text = fi_arena_print(arena, "Source: %s", list->file)};
    if (!has_address)
        FI_PUSH(arena, list->remarks, list->remark_count) =
            (fi_remark){.text = fi_arena_print(arena, "Email: %s", list->origin.address)};
    const time_t sent = (time_t)list->origin.time;
    char date[sizeof "Sent: 2026-12-20 10:00:00 UTC"];
    struct tm parts;
    /* It tells which of a player's lists is the latest. */ if ((!has_address ||
                                                                 list->origin.handle) &&
                                                                sent && !list->origin.other_time &&
                                                                gmtime_r(&sent, &parts) &&
                                                                strftime(
                                                                    date, sizeof date,
                                                                    "Sent: %Y-%m-%d %H:%M:%S UTC",
                                                                    &parts))
        FI_PUSH(arena, list->remarks, list->remark_count) =
            (fi_remark){.text = fi_arena_copy(arena, fi_slice_of(date))};
    for (size_t i = 0; i < count; i++)
        FI_PUSH(arena, list->remarks, list->remark_count) = old[i];
}
