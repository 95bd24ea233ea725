/* The engine's news as lines of text. */
#include "duel/words.h"

#define SAY(...) fi_arena_print(teller->wording.arena, __VA_ARGS__)

static void close_line(fi_teller *teller)
{
    if (teller->parts == 1 && teller->needs_result)
        teller->text.length = teller->line_start;
    else if (teller->parts)
        fi_buffer_text(&teller->text, ".\n");
    teller->parts = 0;
    teller->needs_result = false;
    teller->keywords = 0;
}

static void add(fi_teller *teller, const char *words)
{
    fi_buffer_print(&teller->text, "%s%s",
                    !teller->parts       ? ""
                    : teller->parts == 1 ? ": "
                                         : "; ",
                    words);
    teller->parts++;
}

static void start_line(fi_teller *teller, const char *words)
{
    close_line(teller);
    add(teller, words);
}

static const char *step_in_words(const fi_teller *teller, const fi_board *board,
                                 const fi_news *news, const char *who, const char *card)
{
    const int seat = fi_seat_at(news->place);
    const char *held =
        fi_words_resources(teller->wording.arena, board->rules.cards, board->seats[seat].held);
    switch ((fi_verb)news->amount) {
    case FI_DO_REMOVE: return SAY("%s is removed from the game", card);
    case FI_DO_BURY:
    case FI_DO_BURY_CARD: return SAY("%s goes under %s's arsenal", card, who);
    case FI_DO_RETURN: return SAY("%s returns to %s's hand", card, who);
    case FI_DO_HOLD: return SAY("%s will not attack", card);
    case FI_DO_WEAPONS:
        return SAY("%s has %d weapons for this turn", card,
                   fi_unit_weapons(board, fi_board_unit(board, news->place)));
    case FI_DO_GRANT: return SAY("%s is changed for this turn", card);
    case FI_DO_STOP_INCOME: return SAY("%s will have no income", who);
    case FI_DO_SCRAP_TOP:
    case FI_DO_SCRAP_CARD: return SAY("%s scraps %s", who, card);
    case FI_DO_REPRIEVE: return SAY("%s plays on for one more turn", who);
    case FI_DO_MOVE:
    case FI_DO_SWAP:
        return SAY("%s moves to lane %d", card, fi_slot_at(news->place) % FI_MOST_LANES + 1);
    case FI_DO_PREVENT: return SAY("%s will do no harm", card);
    case FI_DO_SALVAGE: return SAY("%s goes on top of the arsenal", card);
    case FI_DO_WAIT: return SAY("it waits for %s's turn", who);
    case FI_DO_LAST: return "it lasts for this turn";
    case FI_DO_LOOK: return SAY("%s's top card goes to the bottom", who);
    case FI_DO_DEMAND: return SAY("%s pays", who);
    case FI_DO_REDIRECT:
        return SAY("the target is now %s", fi_words_place(&teller->wording, board, news->place));
    default: return SAY("%s has %s", who, *held ? held : "no resources");
    }
}

static const char *take_keywords(fi_teller *teller)
{
    static const char *const names[] = {"Bombard", "Spread shot", "Retaliate", "Plating"};
    fi_names given = {0};
    for (size_t i = 0; i < FI_COUNT(names); i++)
        if (teller->keywords >> i & 1)
            fi_names_add(&given, teller->wording.arena, names[i]);
    teller->keywords = 0;
    return given.count ? SAY(" (%s)", fi_names_join(&given, teller->wording.arena, ", ")) : "";
}

static const char *change_in_words(fi_teller *teller, const fi_board *board, const fi_news *news,
                                   const char *who, const char *card)
{
    const bool is_base = fi_slot_at(news->place) == FI_SLOT_BASE;
    const int left = is_base ? fi_board_base(board, fi_seat_at(news->place))
                             : fi_board_unit(board, news->place)->durability;
    const int before = left + (news->kind == FI_NEWS_LOSS ? news->amount : -news->amount);
    const bool hurts_own =
        news->kind == FI_NEWS_LOSS && fi_seat_at(news->place) == teller->told.seat;
    const char *what = is_base ? SAY("%s's base", who) : hurts_own ? SAY("own %s", card) : card;
    return news->amount
               ? SAY("%s %d -> %d%s", what, before, left > 0 ? left : 0, take_keywords(teller))
               : SAY("%s loses nothing%s", what, take_keywords(teller));
}

static bool is_same_task(const fi_task *one, const fi_task *other)
{
    return one->kind == other->kind && one->event == other->event && one->card == other->card &&
           one->source.place == other->source.place;
}

/* What goes on after a reaction gets a line of its own, or it would pass for the reaction's. */
static void tell_resolving(fi_teller *teller, const fi_task *task, const char *card)
{
    teller->keywords = 0;
    if (is_same_task(task, &teller->told))
        return;
    close_line(teller);
    teller->line_start = teller->text.length;
    add(teller, SAY(task->kind == FI_TASK_ATTACK ? "Then %s's %s attacks" : "Then %s's %s resolves",
                    teller->wording.names[task->seat], card));
    teller->needs_result = true;
    teller->told = *task;
}

static const char *failure_in_words(const fi_teller *teller, const fi_board *board,
                                    const fi_task *task, const char *card)
{
    if (task->kind == FI_TASK_ATTACK)
        return SAY("the attack of %s does not happen", card);
    const bool is_ability =
        task->kind == FI_TASK_ABILITY && fi_board_card(board, task->card)->kind & FI_DEPLOYABLE;
    return SAY(is_ability ? "the ability of %s fails" : "%s fails", card);
}

static void tell_turn(fi_teller *teller, const fi_board *board, const fi_news *news,
                      const char *who)
{
    const char *held = fi_words_resources(teller->wording.arena, board->rules.cards,
                                          board->seats[board->active].held);
    if (news->kind == FI_NEWS_INCOME) {
        start_line(teller, SAY("%s collects %s", who, *held ? held : "nothing"));
        return;
    }
    close_line(teller);
    if (teller->between_turns)
        teller->between_turns(teller, board);
    fi_buffer_print(&teller->text, "-- Round %d, %s --\n", board->round, who);
}

static void tell_draw(fi_teller *teller, const fi_board *board, const char *who, const char *card)
{
    const bool is_second = board->choice == FI_CHOSE_TO_DRAW && !board->depth;
    if (board->phase == FI_SETTING_UP)
        return;
    if (is_second)
        start_line(teller, SAY("%s draws %s instead of deploying", who, card));
    else if (board->depth)
        add(teller, SAY("%s draws %s", who, card));
    else
        fi_buffer_print(&teller->text, " and draws %s", card);
}

static void tell_move(fi_teller *teller, const fi_board *board, const fi_news *news,
                      const char *card)
{
    const fi_task *task = news->task;
    const int target = task->targets[0].place;
    close_line(teller);
    teller->line_start = teller->text.length;
    if (news->kind != FI_NEWS_ATTACK)
        add(teller, fi_words_task(&teller->wording, board, task));
    else
        add(teller,
            SAY("%s (lane %d) attacks%s", card, fi_slot_at(news->place) + 1,
                board->rules.seat_count > 2 ? SAY(" %s", teller->wording.names[fi_seat_at(target)])
                                            : ""));
    teller->told = *task;
    teller->needs_result =
        task->event == FI_ON_EFFECT && board->phase == FI_TURN_START && target == FI_NOWHERE;
}

static void hear(fi_listener *listener, const fi_board *board, const fi_news *news)
{
    static const char *const fates[] = {"", "the base has fallen", "there is no card to draw",
                                        "by surrender", "by a card's effect"};
    fi_teller *teller = (fi_teller *)listener;
    const int seat = fi_seat_at(news->place);
    const bool is_hidden = (news->kind == FI_NEWS_DREW || news->kind == FI_NEWS_SECRET) &&
                           teller->viewer != FI_TELL_ALL && teller->viewer != seat;
    const char *who = teller->wording.names[seat];
    const char *card =
        news->card < 0 || is_hidden ? "a card" : fi_words_card(&teller->wording, board, news->card);
    switch (news->kind) {
    case FI_NEWS_TURN:
    case FI_NEWS_INCOME: tell_turn(teller, board, news, who); break;
    case FI_NEWS_DREW: tell_draw(teller, board, who, card); break;
    case FI_NEWS_REDREW:
        if (!news->amount)
            start_line(teller, SAY("%s shows a hand and redraws", who));
        add(teller, card);
        break;
    case FI_NEWS_RECYCLED: start_line(teller, SAY("%s recycles %s", who, card)); break;
    case FI_NEWS_DEPLOYING:
    case FI_NEWS_USED:
    case FI_NEWS_ATTACK: tell_move(teller, board, news, card); break;
    case FI_NEWS_LOSS:
    case FI_NEWS_REPAIR: add(teller, change_in_words(teller, board, news, who, card)); break;
    case FI_NEWS_DESTROYED: add(teller, SAY("%s is destroyed", card)); break;
    case FI_NEWS_REPLACED: add(teller, SAY("it replaces %s", card)); break;
    case FI_NEWS_RESOLVING: tell_resolving(teller, news->task, card); break;
    case FI_NEWS_KEYWORD:
        teller->keywords = (news->amount == FI_PLATING ? teller->keywords : 0) | 1U << news->amount;
        break;
    case FI_NEWS_FAILED: add(teller, failure_in_words(teller, board, news->task, card)); break;
    case FI_NEWS_STEP:
    case FI_NEWS_SECRET: add(teller, step_in_words(teller, board, news, who, card)); break;
    case FI_NEWS_OUT: start_line(teller, SAY("%s is out: %s", who, fates[news->amount])); break;
    }
}

fi_teller fi_teller_new(fi_wording wording, int viewer)
{
    return (fi_teller){{hear}, wording, .viewer = viewer};
}

const char *fi_teller_take(fi_teller *teller)
{
    close_line(teller);
    return fi_buffer_finish(&teller->text, teller->wording.arena);
}
