/* The engine's news as lines of text. */
#include "play/duel/words.h"

#define WORDS(...) fi_arena_print(narrator->naming.arena, __VA_ARGS__)

static void close_line(fi_narrator *narrator)
{
    if (narrator->parts == 1 && narrator->needs_result)
        narrator->text.length = narrator->line_start;
    else if (narrator->parts)
        fi_buffer_text(&narrator->text, ".\n");
    narrator->parts = 0;
    narrator->needs_result = false;
    narrator->keywords = 0;
}

void fi_narrator_add(fi_narrator *narrator, const char *words)
{
    fi_buffer_print(&narrator->text, "%s%s",
                    !narrator->parts       ? ""
                    : narrator->parts == 1 ? _(": ")
                                           : _("; "),
                    words);
    narrator->parts++;
}

void fi_narrator_start(fi_narrator *narrator, const char *words)
{
    close_line(narrator);
    narrator->line_start = narrator->text.length;
    fi_narrator_add(narrator, words);
}

static const char *held_by(const fi_narrator *narrator, const fi_board *board, int seat)
{
    return fi_say_units(
        &narrator->naming,
        fi_say_resources(narrator->naming.arena, board->rules.cards, board->seats[seat].held));
}

static const char *destination_in_words(const fi_narrator *narrator, fi_destination into,
                                        const char *who, const char *card)
{
    switch (into) {
    case FI_INTO_HAND:
    case FI_INTO_YOUR_HAND: return WORDS(_("%s goes to %s's hand"), card, who);
    case FI_INTO_SCRAP: return WORDS(_("%s scraps %s"), who, card);
    case FI_INTO_TOP: return WORDS(_("%s goes on top of the arsenal"), card);
    case FI_INTO_BOTTOM: return WORDS(_("%s goes under %s's arsenal"), card, who);
    case FI_INTO_SHUFFLE: return WORDS(_("%s is shuffled into %s's arsenal"), card, who);
    default: return WORDS(_("%s is removed from the game"), card);
    }
}

/* A change of durability is news of its own. */
static void tell_by_hand(fi_narrator *narrator, const fi_board *board, const fi_news *news,
                         const char *card)
{
    static const char *const piles[] = {N_("from the scrap pile"), N_("from outside the game"),
                                        N_("from the hand"), N_("from the arsenal")};
    const fi_by_hand *change = news->by_hand;
    const char *const *names = narrator->naming.names, *who = names[fi_seat_at(news->place)];
    const int lane = fi_slot_at(change->to) % FI_MOST_LANES + 1;
    fi_narrator_start(narrator, WORDS(_("%s, by hand"), who));
    narrator->told = (fi_task){.seat = fi_seat_at(news->place), .card = -1};
    if (change->verb == FI_HAND_ADJUSTS) {
        const char *letter = change->resource < 0
                                 ? NULL
                                 : WORDS("%c", board->rules.cards->letters[change->resource]);
        if (letter || change->weapons)
            fi_narrator_add(
                narrator,
                WORDS(_("%s gets %s"),
                      letter ? names[fi_seat_at(change->place)]
                             : fi_say_place(&narrator->naming, board, change->place),
                      WORDS("%+d %s", letter ? change->amount : change->weapons,
                            letter ? fi_say_units(&narrator->naming, letter) : _("weapons"))));
        return;
    }
    if (change->verb == FI_HAND_PUTS && change->place == FI_NOWHERE)
        card = WORDS("%s (%s)", change->card < 0 && news->card < 0 ? _("the top card") : card,
                     _(piles[change->pile]));
    else if (change->verb == FI_HAND_PUTS)
        who = names[fi_board_unit(board, change->place)->owner];
    fi_narrator_add(
        narrator,
        change->to != FI_NOWHERE
            ? WORDS(_("%s goes to %s's lane %d"), card, names[fi_seat_at(change->to)], lane)
            : destination_in_words(narrator,
                                   news->card >= 0 && fi_board_card(board, news->card)->maker
                                       ? FI_INTO_NOWHERE
                                       : change->into,
                                   who, card));
}

static const char *sending_in_words(const fi_narrator *narrator, const fi_board *board,
                                    const fi_news *news, const char *who, const char *card)
{
    const fi_step *step = fi_task_step(board, news->task);
    if (fi_slot_at(news->place) < FI_SLOT_BASE)
        who = narrator->naming.names[fi_board_unit(board, news->place)->owner];
    return destination_in_words(
        narrator, fi_board_card(board, news->card)->maker ? FI_INTO_NOWHERE : step->into,
        step->into == FI_INTO_YOUR_HAND ? narrator->naming.names[news->task->seat] : who, card);
}

static const char *boost_in_words(const fi_narrator *narrator, const fi_news *news,
                                  const fi_step *step, const char *what)
{
    static const char *const terms[] = {N_("for good"), N_("for this turn"), N_("for this attack"),
                                        N_("for a round")};
    const char *change =
        step->power ? WORDS("%c%s", news->amount < 0 ? '-' : '+', fi_say_power(step->power))
                    : WORDS("%+d %s", news->amount, fi_say_figure(step->figure));
    const char *gain = WORDS(_("%s gets %s"), what, change);
    const char *term =
        _(terms[step->lasts < FI_UNTIL_YOUR_TURN ? step->lasts : FI_UNTIL_YOUR_TURN]);
    return WORDS("%s %s", gain, term);
}

static const char *step_in_words(const fi_narrator *narrator, const fi_board *board,
                                 const fi_news *news, const char *who, const char *card)
{
    const fi_step *step = fi_task_step(board, news->task);
    const int lane = fi_slot_at(news->place) % FI_MOST_LANES + 1;
    const char *held = held_by(narrator, board, fi_seat_at(news->place));
    switch (step->verb) {
    case FI_DO_SEND:
    case FI_DO_TAKE: return sending_in_words(narrator, board, news, who, card);
    case FI_DO_HOLD: return WORDS(_("%s will not attack"), card);
    case FI_DO_READY: return WORDS(_("%s can attack again"), card);
    case FI_DO_BOOST: return boost_in_words(narrator, news, step, news->card < 0 ? who : card);
    case FI_DO_STOP_INCOME: return WORDS(_("%s will have no income"), who);
    case FI_DO_SEE: return WORDS(_("%s sees %s"), narrator->naming.names[news->task->seat], card);
    case FI_DO_REPRIEVE: return WORDS(_("%s plays on for one more turn"), who);
    case FI_DO_MOVE:
    case FI_DO_SWAP:
    case FI_DO_SEIZE:
        return step->verb == FI_DO_SEIZE || step->across
                   ? WORDS(_("%s takes control of %s, in lane %d"), who, card, lane)
                   : WORDS(_("%s moves to lane %d"), card, lane);
    case FI_DO_TOKEN: return WORDS(_("%s gets the token %s, in lane %d"), who, card, lane);
    case FI_DO_PREVENT: return WORDS(_("%s will do no harm"), card);
    case FI_DO_WAIT:
        return step->at_end ? _("it waits for the end of the turn")
                            : WORDS(_("it waits for %s's turn"), who);
    case FI_DO_LAST: return _("it lasts for this turn");
    case FI_DO_LOOK: return WORDS(_("%s's top card goes to the bottom"), who);
    case FI_DO_PAY:
    case FI_DO_DEMAND: return WORDS(_("%s pays"), who);
    case FI_DO_REDIRECT:
        return WORDS(_("the target is now %s"),
                     fi_say_place(&narrator->naming, board, news->place));
    default: return *held ? WORDS(_("%s has %s"), who, held) : WORDS(_("%s has no resources"), who);
    }
}

static const char *take_keywords(fi_narrator *narrator)
{
    static const char *const names[] = {"Bombard", "Spread shot", "Retaliate", "Plating"};
    fi_names given = {0};
    for (size_t i = 0; i < FI_COUNT(names); i++)
        if (narrator->keywords >> i & 1)
            fi_names_add(&given, narrator->naming.arena, names[i]);
    narrator->keywords = 0;
    return given.count ? WORDS(" (%s)", fi_names_join(&given, narrator->naming.arena, ", ")) : "";
}

static const char *change_in_words(fi_narrator *narrator, const fi_board *board,
                                   const fi_news *news, const char *who, const char *card)
{
    const bool is_base = fi_slot_at(news->place) == FI_SLOT_BASE;
    const int left = is_base ? fi_board_base(board, fi_seat_at(news->place))
                             : fi_board_unit(board, news->place)->durability;
    const int before = left + (news->kind == FI_NEWS_LOSS ? news->amount : -news->amount);
    const bool hurts_own =
        news->kind == FI_NEWS_LOSS && fi_seat_at(news->place) == narrator->told.seat;
    const char *what = is_base     ? WORDS(_("%s's base"), who)
                       : hurts_own ? WORDS(_("own %s"), card)
                                   : card;
    return news->amount
               ? WORDS("%s %d %s %d%s", what, before, narrator->naming.has_icons ? "→" : "->",
                       left > 0 ? left : 0, take_keywords(narrator))
               : WORDS(_("%s loses nothing%s"), what, take_keywords(narrator));
}

static bool is_same_task(const fi_task *one, const fi_task *other)
{
    return one->kind == other->kind && one->trigger == other->trigger && one->card == other->card &&
           one->source.place == other->source.place;
}

/* What goes on after a reaction gets a line of its own, or it would pass for the reaction's. */
static void tell_resolving(fi_narrator *narrator, const fi_task *task, const char *card)
{
    narrator->keywords = 0;
    if (is_same_task(task, &narrator->told))
        return;
    fi_narrator_start(narrator, WORDS(task->kind == FI_TASK_ATTACK ? _("Then %s's %s attacks")
                                                                   : _("Then %s's %s resolves"),
                                      narrator->naming.names[task->seat], card));
    narrator->needs_result = true;
    narrator->told = *task;
}

static const char *failure_in_words(const fi_narrator *narrator, const fi_board *board,
                                    const fi_task *task, const char *card)
{
    if (task->kind == FI_TASK_ATTACK)
        return WORDS(_("the attack of %s does not happen"), card);
    const bool is_ability =
        task->kind == FI_TASK_ABILITY && fi_board_card(board, task->card)->kind & FI_DEPLOYABLE;
    return WORDS(is_ability ? _("the ability of %s fails") : _("%s fails"), card);
}

static const char *fate_in_words(const fi_narrator *narrator, fi_fate fate, const char *who)
{
    switch (fate) {
    case FI_BASE_FELL: return WORDS(_("%s is out: the base has fallen"), who);
    case FI_RAN_OUT: return WORDS(_("%s is out: there is no card to draw"), who);
    case FI_SURRENDERED: return WORDS(_("%s is out: by surrender"), who);
    default: return WORDS(_("%s is out: by a card's effect"), who);
    }
}

void fi_narrator_turn(fi_narrator *narrator, int round, int seat)
{
    close_line(narrator);
    if (narrator->between_turns)
        narrator->between_turns(narrator);
    fi_buffer_print(&narrator->text, "-- %s --\n",
                    WORDS(_("Round %d, %s"), round, narrator->naming.names[seat]));
}

/* `drawn` is NULL until the turn's card is drawn. */
static const char *income_in_words(const fi_narrator *narrator, const fi_board *board,
                                   const char *who, const char *drawn)
{
    const char *held = held_by(narrator, board, board->active);
    if (!drawn)
        return *held ? WORDS(_("%s collects %s"), who, held) : WORDS(_("%s collects nothing"), who);
    return *held ? WORDS(_("%s collects %s and draws %s"), who, held, drawn)
                 : WORDS(_("%s collects nothing and draws %s"), who, drawn);
}

static void tell_draw(fi_narrator *narrator, const fi_board *board, const char *who,
                      const char *card)
{
    if (board->phase == FI_SETTING_UP)
        return;
    if (board->depth) {
        fi_narrator_add(narrator, WORDS(_("%s draws %s"), who, card));
    } else if (board->owes_draw) {
        fi_narrator_start(narrator, WORDS(_("%s draws %s"), who, card));
    } else if (board->choice == FI_CHOSE_TO_DRAW) {
        fi_narrator_start(narrator, WORDS(_("%s draws %s instead of deploying"), who, card));
    } else {
        /* The open line tells the income, and is worded again with the draw. */
        narrator->text.length = narrator->line_start;
        fi_buffer_text(&narrator->text, income_in_words(narrator, board, who, card));
    }
}

static void tell_move(fi_narrator *narrator, const fi_board *board, const fi_news *news,
                      const char *card)
{
    const fi_task *task = news->task;
    const int target = task->targets[0].place, lane = fi_slot_at(news->place) + 1;
    if (news->kind != FI_NEWS_ATTACK)
        fi_narrator_start(narrator, fi_say_task(&narrator->naming, board, task));
    else
        fi_narrator_start(narrator, board->rules.seat_count > 2
                                        ? WORDS(_("%s (lane %d) attacks %s"), card, lane,
                                                narrator->naming.names[fi_seat_at(target)])
                                        : WORDS(_("%s (lane %d) attacks"), card, lane));
    narrator->told = *task;
    narrator->needs_result =
        task->trigger == FI_ON_EFFECT && board->phase == FI_TURN_START && target == FI_NOWHERE;
}

static void hear(fi_listener *listener, const fi_board *board, const fi_news *news)
{
    fi_narrator *narrator = (fi_narrator *)listener;
    const int seat = fi_seat_at(news->place);
    /* Cards on an arsenal are seen by whoever looks at them. */
    const fi_step *step = news->kind == FI_NEWS_SECRET ? fi_task_step(board, news->task) : NULL;
    const int seer =
        step && (step->verb == FI_DO_SEE || step->target.pile == FI_FROM_SEEN)   ? news->task->seat
        : step && step->target.pile == FI_FROM_TOP && step->into != FI_INTO_HAND ? FI_MAX_SEATS
                                                                                 : seat;
    const bool is_hidden = (news->kind == FI_NEWS_DREW || news->kind == FI_NEWS_SECRET) &&
                           narrator->viewer != FI_NARRATE_ALL && narrator->viewer != seer;
    const char *who = narrator->naming.names[seat];
    const char *card = news->card < 0 || is_hidden ? _("a card") : fi_say_card(board, news->card);
    switch (news->kind) {
    case FI_NEWS_TURN: fi_narrator_turn(narrator, board->round, fi_seat_at(news->place)); break;
    case FI_NEWS_UPKEEP:
        fi_narrator_start(narrator, WORDS(_("%s's %s takes effect"), who, card));
        narrator->needs_result = true;
        break;
    case FI_NEWS_INCOME:
        fi_narrator_start(narrator, income_in_words(narrator, board, who, NULL));
        break;
    case FI_NEWS_DREW: tell_draw(narrator, board, who, card); break;
    case FI_NEWS_REDREW:
        if (!news->amount)
            fi_narrator_start(narrator, WORDS(_("%s shows a hand and redraws"), who));
        fi_narrator_add(narrator, card);
        break;
    case FI_NEWS_RECYCLED:
        fi_narrator_start(narrator, WORDS(_("%s recycles %s"), who, card));
        break;
    case FI_NEWS_DEPLOYING:
    case FI_NEWS_USED:
    case FI_NEWS_ATTACK: tell_move(narrator, board, news, card); break;
    case FI_NEWS_LOSS:
    case FI_NEWS_REPAIR:
        fi_narrator_add(narrator, change_in_words(narrator, board, news, who, card));
        break;
    case FI_NEWS_DESTROYED: fi_narrator_add(narrator, WORDS(_("%s is destroyed"), card)); break;
    case FI_NEWS_REPLACED: fi_narrator_add(narrator, WORDS(_("it replaces %s"), card)); break;
    case FI_NEWS_RESOLVING: tell_resolving(narrator, news->task, card); break;
    case FI_NEWS_KEYWORD:
        narrator->keywords =
            (news->amount == FI_PLATING ? narrator->keywords : 0) | 1U << news->amount;
        break;
    case FI_NEWS_FAILED:
        fi_narrator_add(narrator, failure_in_words(narrator, board, news->task, card));
        break;
    case FI_NEWS_STEP:
    case FI_NEWS_SECRET:
        fi_narrator_add(narrator, step_in_words(narrator, board, news, who, card));
        break;
    case FI_NEWS_BY_HAND: tell_by_hand(narrator, board, news, card); break;
    case FI_NEWS_OUT:
        fi_narrator_start(narrator, fate_in_words(narrator, (fi_fate)news->amount, who));
        break;
    }
}

fi_narrator fi_narrator_new(fi_naming naming, int viewer)
{
    return (fi_narrator){{hear}, naming, .viewer = viewer};
}

const char *fi_narrator_take(fi_narrator *narrator)
{
    close_line(narrator);
    return fi_buffer_finish(&narrator->text, narrator->naming.arena);
}
