/* Any list as an arsenal: no card is made or lost in a game, and every share is one. */
#include "support.h"

#include <fi/trace.h>

#include <stdlib.h>

static void check_cards_are_kept(const fi_trace *trace, long size)
{
    long deployed = 0;
    for (const fi_trace_turn *turn = trace->turns; turn < trace->turns + trace->turn_count;
         turn++) {
        for (size_t i = 0; i < turn->deployment_count; i++)
            deployed += !turn->deployments[i].replaced;
        if (deployed + turn->arsenal + (long)turn->hand.count != size)
            abort();
    }
}

static void check_share(fi_estimate share)
{
    if (!(0 <= share.low && share.low <= share.mean && share.mean <= share.high && share.high <= 1))
        abort();
}

void fuzz(fi_context *context, const fi_format *practice, fi_slice input)
{
    fi_arena *arena = &context->arena;
    fi_list_source source = {.file = "fuzz", .first_line = 1, .text = input};
    fi_tally tally =
        fi_list_tally(arena, fi_list_parse(arena, practice->set, &source), FI_IN(FI_MAIN));
    fi_error error;
    fi_simulation_setup setup = {.format = practice,
                                 .traits = fi_traits_load(arena, practice->set, &error),
                                 .seed = "fuzz",
                                 .games = 3,
                                 .turns = 10};
    fi_trace trace;
    fi_simulation games;
    if (fi_tally_profile(arena, setup.traits, &tally).size != tally.size)
        abort();
    if (fi_trace_game(arena, &setup, &tally, FI_TRACE_SHUFFLED, &trace, &error))
        check_cards_are_kept(&trace, tally.size);
    if (fi_simulate(arena, &setup, &tally, &games, &error))
        check_share(games.won);
}
