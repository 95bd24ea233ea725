#include "rooms/event/private.h"

static void note_meeting(fi_meetings *meetings, int one, int other)
{
    const size_t bit = (size_t)one * meetings->players + (size_t)other;
    meetings->bits[bit / 8] |= (unsigned char)(1U << bit % 8);
}

fi_meetings fi_meetings_of(const fi_event *event, fi_arena *arena)
{
    const size_t players = event->player_count;
    fi_meetings meetings = {FI_NEW(arena, unsigned char, players *players / 8 + 1), players};
    for (const fi_round *round = event->rounds; round < FI_END(event->rounds, event->round_count);
         round++)
        for (const fi_event_match *match = round->matches;
             match < FI_END(round->matches, round->count); match++)
            for (int two = 0; two < match->size * match->size; two++)
                note_meeting(&meetings, match->players[two / match->size],
                             match->players[two % match->size]);
    return meetings;
}
