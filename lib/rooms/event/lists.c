/* Judging the lists of an event, storing them, and reading them back. */
#include "base/text/text.h"
#include "lists/check/questions.h"
#include "lists/model/origin.h"
#include "rooms/event/admit.h"

bool fi_event_validate(const fi_event *event, const fi_event_player *player, const fi_list *list,
                       fi_report *report, fi_error *error)
{
    const bool has_drafted = player && player->draft.path;
    const fi_draft *draft =
        has_drafted ? fi_event_open_draft(event, &player->draft, false, error) : NULL;
    const fi_tally pile =
        draft ? fi_draft_pile(draft, event->arena, player->draft.seat) : (fi_tally){0};
    *report = fi_validate(event->arena, list, event->format,
                          &(fi_validate_options){.pool = draft ? &pile : NULL});
    return draft || !has_drafted;
}

fi_registered_list fi_list_to_keep(fi_arena *arena, const char *slot, const fi_report *report)
{
    fi_list *copy = fi_list_copy(arena, report->list);
    fi_buffer text = {0};
    copy->format_name = NULL;
    if (report->verdict != FI_UNREADABLE) {
        fi_list_weigh_questions(copy, arena);
        fi_list_write(&text, copy, FI_FORM_TEXT, FI_ENGLISH);
    }
    return (fi_registered_list){
        slot,
        fi_text_safe(arena, fi_slice_of(fi_buffer_finish(&text, arena))),
        fi_list_place(report->list, arena),
        fi_arena_copy(arena, fi_slice_of(report->fingerprint.digits)),
        fi_arena_copy(arena, fi_slice_of(report->reserves_fingerprint.digits)),
        report->verdict,
        FI_NONE};
}

fi_list *fi_kept_list_read(const fi_event *event, fi_arena *arena, const fi_registered_list *list)
{
    const fi_list_source source = {list->source, 1, .text = fi_slice_of(list->text)};
    fi_list *read = fi_list_parse(arena, event->format->set, &source);
    read->format = event->format;
    return read;
}

fi_list *fi_event_list(const fi_event *event, fi_arena *arena, const fi_event_player *player,
                       const fi_registered_list *list)
{
    fi_list *read = fi_kept_list_read(event, arena, list);
    read->player = *list->slot && !event->format->sides ? list->slot : player->name;
    return read;
}

fi_metagame fi_event_metagame(const fi_event *event, fi_arena *arena)
{
    fi_match_record *records = FI_NEW(arena, fi_match_record, event->player_count);
    for (const fi_round *round = event->rounds; round < FI_END(event->rounds, event->round_count);
         round++)
        for (const fi_event_match *match = round->matches;
             match < FI_END(round->matches, round->count); match++)
            for (int seat = 0; match->table && match->has_result && seat < match->size; seat++) {
                records[match->players[seat]].matches++;
                records[match->players[seat]].wins += match->winner == match->players[seat];
            }
    fi_metagame field = fi_metagame_new(arena, event->format->set, true);
    fi_arena scratch = {0};
    for (size_t i = 0; i < event->player_count; i++)
        for (size_t slot = 0;
             fi_event_takes_part(event, (int)i) && slot < event->players[i].list_count; slot++) {
            const fi_event_player *player = &event->players[i];
            fi_metagame_add(&field, fi_event_list(event, &scratch, player, &player->lists[slot]),
                            records[i]);
            fi_arena_reset(&scratch);
        }
    fi_arena_release(&scratch);
    fi_metagame_finish(&field);
    return field;
}
