/* A game's turns in words, each with its blows for a page to animate. */
#include "serve/served_game.h"

typedef struct {
    fi_listener listener;
    fi_narrator narrator;
    json_t *turns, *turn; /* the second is borrowed, or NULL before the first that is wanted */
} teller;

/* Turns count up through the game, and the set-up is 0. */
static int turn_number(const fi_board *board)
{
    const int seats = board->rules.seat_count;
    return board->phase == FI_SETTING_UP
               ? 0
               : (board->round - 1) * seats + (board->active - board->first + seats) % seats + 1;
}

static void end_turn(teller *self)
{
    fi_slice rest = fi_slice_of(fi_narrator_take(&self->narrator));
    for (fi_slice line; self->turn && fi_slice_next(&rest, '\n', &line);)
        if (line.length && !fi_slice_skip(&line, "-- "))
            json_array_append_new(json_object_get(self->turn, "lines"),
                                  json_stringn(line.data, line.length));
}

static void begin_turn(teller *self, const fi_board *board)
{
    end_turn(self);
    self->turn = json_pack("{si si si s[] s[]}", "number", turn_number(board), "round",
                           board->round, "seat", board->active + 1, "lines", "blows");
    json_array_append_new(self->turns, self->turn);
}

static void hear(fi_listener *listener, const fi_board *board, const fi_news *news)
{
    static const char *const kinds[FI_NEWS_BY_HAND + 1] = {[FI_NEWS_DEPLOYING] = "deploy",
                                                           [FI_NEWS_LOSS] = "loss",
                                                           [FI_NEWS_REPAIR] = "repair",
                                                           [FI_NEWS_DESTROYED] = "destroyed",
                                                           [FI_NEWS_ATTACK] = "attack"};
    teller *self = (teller *)listener;
    if (news->kind == FI_NEWS_TURN)
        begin_turn(self, board);
    self->narrator.listener.hear(&self->narrator.listener, board, news);
    if (self->turn && kinds[news->kind])
        json_array_append_new(json_object_get(self->turn, "blows"),
                              json_pack("{ss si si}", "kind", kinds[news->kind], "place",
                                        news->place, "amount", news->amount));
}

/* The last move before so many turns that are the latest; FI_NONE if there are not that many. */
static long first_move_to_tell(fi_arena *arena, const fi_game *start, const fi_move_log *log,
                               int most)
{
    fi_game *game = fi_game_after(arena, start, log, 0);
    long *openers = FI_NEW(arena, long, log->count + 1), count = 0;
    for (size_t i = 0; i < log->count; i++) {
        const int before = turn_number(fi_game_board(game));
        fi_entry_play(game, &log->items[i]);
        if (turn_number(fi_game_board(game)) != before)
            openers[count++] = (long)i;
    }
    return count < most ? FI_NONE : openers[count - most];
}

json_t *fi_web_story(const fi_naming *naming, const fi_game *start, const fi_move_log *log,
                     int viewer, int most)
{
    teller self = {{hear}, fi_narrator_new(*naming, viewer), .turns = json_array()};
    const long first = most ? first_move_to_tell(naming->arena, start, log, most) : FI_NONE;
    fi_game *game = fi_game_after(naming->arena, start, log, first < 0 ? 0 : (size_t)first);
    fi_game_listen(game, &self.listener);
    if (first < 0) {
        fi_game_copy(game, start);
        begin_turn(&self, fi_game_board(game));
        fi_game_advance(game);
    }
    for (size_t i = first < 0 ? 0 : (size_t)first; i < log->count; i++)
        fi_entry_play(game, &log->items[i]);
    end_turn(&self);
    return self.turns;
}

void fi_web_game_story(fi_web_request *request)
{
    const fi_served_game *game = request->served->game;
    const fi_naming naming = fi_web_naming(&request->arena, game);
    const json_t *notes = request->state->notes;
    const int viewer =
        request->visitor.role == FI_SEAT ? request->visitor.id : FI_NARRATE_NO_SECRETS;
    fi_web_reply(request, json_pack("{so}", "story",
                                    fi_is_noted(notes, "gathering")
                                        ? json_array()
                                        : fi_web_story(&naming, game->kept.live.start, &game->shown,
                                                       viewer, 0)));
}
