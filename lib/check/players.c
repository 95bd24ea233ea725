#include "check/players.h"

#include "base/language.h"
#include "list/details.h"

#include <fi/text.h>

#include <string.h>

/* So that an endless stream takes no endless memory. */
enum { MOST_REMEMBERED = 20000, LONGEST_NAME = 200 };

typedef struct {
    const char *place;
    fi_fingerprint main, reserves;
} sighting;

void fi_check_player(fi_players *players, fi_arena *arena, fi_report *report)
{
    const fi_list *list = report->list;
    if (!list->player || report->verdict == FI_UNREADABLE)
        return;
    /* In a game with sides, a player may bring a deck for each. */
    const char *key = fi_arena_print(arena, "%d %.*s", report->side, LONGEST_NAME,
                                     fi_text_key(arena, fi_slice_of(list->player)));
    const sighting *first = fi_index_find(&players->seen, fi_slice_of(key));
    if (first) {
        const bool is_same = !strcmp(first->main.digits, report->fingerprint.digits) &&
                             !strcmp(first->reserves.digits, report->reserves_fingerprint.digits);
        fi_findings_add(&report->findings, arena, FI_WARNING, FI_SAME_PLAYER, 0,
                        is_same ? _("%s also sent %s, which has the same cards")
                                : _("%s also sent %s, which has other cards"),
                        list->player, first->place)
            ->remedy = is_same ? _("keep one of them") : _("ask which one counts");
    } else if (players->seen.count < MOST_REMEMBERED) {
        sighting *seen = FI_NEW(players->arena, sighting, 1);
        *seen = (sighting){fi_arena_copy(players->arena, fi_slice_of(fi_list_place(list, arena))),
                           report->fingerprint, report->reserves_fingerprint};
        fi_index_add(&players->seen, players->arena,
                     fi_slice_of(fi_arena_copy(players->arena, fi_slice_of(key))), seen);
    }
}
