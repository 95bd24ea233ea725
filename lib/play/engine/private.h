/* What the engine's files share. */
#ifndef FI_ENGINE_PRIVATE_H
#define FI_ENGINE_PRIVATE_H

#include "play/engine/hand.h"

/* For a function that is kept out of its caller, whose usual way then has no registers to save. */
#define APART __attribute__((noinline))

/* The board follows in memory, with its open piles, and then the hidden piles. */
struct fi_game {
    const fi_duel_cards *cards; /* first, as in every engine */
    fi_listener *listener;
    size_t *draw_marks, draw_mark;
    size_t board_size, size;
    fi_dice dice;
    fi_heard heard;   /* by any card that has been out of its arsenal */
    uint64_t may_act; /* a bit for each seat, unless it surely has no action and no scrap */
    fi_hand_sums hands[FI_MAX_SEATS];
};

static inline fi_board *board_of(fi_game *game)
{
    return (void *)(game + 1);
}

static inline fi_game *game_of(fi_board *board)
{
    return (fi_game *)(void *)board - 1;
}

static inline int *pile_of(fi_game *game, int seat, fi_pile pile)
{
    return (void *)((char *)board_of(game) + board_of(game)->seats[seat].piles[pile]);
}

/* Seats past the 64th share the others' bits. */
static inline uint64_t bit_of_seat(int seat)
{
    return (uint64_t)1 << (unsigned)seat % 64;
}

static inline fi_unit *unit_at(fi_board *board, int place)
{
    return &board->seats[fi_seat_at(place)].units[fi_slot_at(place)];
}

static inline int base_of(int seat)
{
    return fi_place(seat, FI_SLOT_BASE);
}

void fi_tell(fi_game *game, fi_news_kind kind, int place, int card, int amount,
             const fi_task *task);

static inline void tell(fi_game *game, fi_news_kind kind, int place, int card, int amount,
                        const fi_task *task)
{
    if (game->listener)
        fi_tell(game, kind, place, card, amount, task);
}

static inline void tell_step(fi_game *game, int place, int card, const fi_task *task)
{
    tell(game, FI_NEWS_STEP, place, card, 0, task);
}

/* It is copied from another file, since compilers fill one that they can see with a slow string
 * instruction. */
extern const fi_task fi_blank_task;

static inline fi_task *make_task(fi_task *task, fi_task_kind kind, unsigned trigger, int seat,
                                 int card, fi_mark source)
{
    *task = fi_blank_task;
    task->kind = kind;
    task->trigger = trigger;
    task->seat = task->actor = seat;
    task->card = card;
    task->source = source;
    return task;
}

/* Past this, nothing more is set off or answered, so that the stack always has room. */
static inline bool is_crowded(const fi_board *board)
{
    return board->depth > FI_MOST_TASKS - FI_MOST_WAITING - 8 ||
           board->turn_moves > FI_MOST_TURN_MOVES;
}

static inline fi_task *push(fi_board *board)
{
    return &board->tasks[board->depth++];
}

/* Returns true, as each function that runs a part of the game does when it has to ask. */
static inline bool ask(fi_board *board, int seat, fi_decision_kind question)
{
    board->decider = seat;
    board->question = question;
    return true;
}

static inline void await_triggers(fi_game *game, const fi_duel_card *card)
{
    const fi_heard old = game->heard, more = card->heard;
    game->heard = (fi_heard){old.all | more.all, old.optional | more.optional,
                             old.of_others | more.of_others, old.forced | more.forced};
}

static inline void open_lanes(fi_board *board)
{
    board->open_lanes = board->round > 1 || fi_board_allows_attacks(board) ? FI_FRONT_SLOTS : 0;
}

static inline void mark_draw(fi_game *game, int seat, int card, size_t mark)
{
    if (game->draw_marks)
        game->draw_marks[seat * board_of(game)->rules.cards->count + card] = mark;
}

static inline void show_card(fi_seat *seat, int card)
{
    seat->shown[(unsigned)seat->shown_count++ % FI_REMEMBERED] = card;
}

/* Moves that are being listed. */
typedef struct {
    fi_move *next, *end;
} move_list;

static inline bool is_full(const move_list *moves)
{
    return moves->next == moves->end;
}

static inline void offer(move_list *moves, fi_move move)
{
    if (!is_full(moves))
        *moves->next++ = move;
}

/* The move with each of a seat's slots as its target `index`. The next seat's may follow them. */
static inline void offer_places(move_list *moves, fi_move move, int index, int seat, uint64_t slots)
{
    fi_move *next = moves->next;
    for (const fi_move *end = moves->end; slots && next < end; next++, slots &= slots - 1) {
        *next = move;
        next->targets[index] = (short)fi_place(seat, __builtin_ctzll(slots));
    }
    moves->next = next;
}

static inline fi_view view_of(fi_game *game, int seat)
{
    return (fi_view){board_of(game),
                     seat,
                     0,
                     pile_of(game, seat, FI_HAND),
                     pile_of(game, seat, FI_OWNED),
                     NULL,
                     &game->hands[seat]};
}

/* False if the seat surely can pay for no action, or for no answer. */
static inline bool may_afford(const fi_seat *seat, const fi_hand_sums *hand, fi_hand_role role)
{
    return (hand->open & (field_of(role) | MORE_CARDS)) |
           (seat->may & seat->means & (role == FI_ANSWERS ? FI_TO_ANSWER : FI_TO_USE));
}

/* select.c */
/* The slots of `seat` with the kinds of thing that a selector asks for. */
static inline unsigned slots_of_kind(const fi_board *board, const fi_selector *selector, int seat)
{
    const fi_seat *owner = &board->seats[seat];
    /* A team's base stays when one of its seats has gone. */
    const unsigned kinds = selector->kinds & (!owner->fate         ? ~0U
                                              : board->rules.teams ? FI_DEPLOYABLE | FI_BASE
                                                                   : FI_DEPLOYABLE);
    return fi_slots_for(kinds) & board->all_slots &
           ((owner->occupied ^ -(unsigned)selector->empty) | 1U << FI_SLOT_BASE);
}

/* For anyone's, yours and an enemy's; true for the rest. */
static inline bool is_plainly_whose(const fi_board *board, fi_whose whose, int you, int seat)
{
    return whose == FI_YOURS ? seat == you
                             : whose != FI_ENEMYS || !fi_board_allies(board, seat, you);
}

int fi_picked_place(const fi_board *board, fi_pick pick, const fi_task *task);
unsigned fi_slots_where(const fi_board *board, const fi_selector *selector, const fi_task *task,
                        int seat);
int fi_aimed_place(const fi_board *board, const fi_selector *aimed_at, const fi_task *task);
bool fi_needs_second_target(const fi_board *board, const fi_task *task);

/* piles.c */
/* Takes the first copy, which in an arsenal is the lowest. False if there is none. */
bool fi_take_card(fi_game *game, int seat, fi_pile pile, int card);
/* Puts a scrapped card under its arsenal, and gives the seat its income. */
void fi_recycle_card(fi_game *game, int seat, int card);
/* The top of an arsenal that is not empty. */
int fi_take_top(fi_game *game, int seat);
/* Puts a card of `owner` in a pile, and returns which. One without income is never scrapped, but
 * goes under the arsenal. `taker` is the seat of FI_INTO_YOUR_HAND. */
fi_pile fi_put_card(fi_game *game, int owner, int card, fi_destination into, int taker);
/* Takes a unit off the grid and puts its card, unless it is a token, in a pile. Returns the card.
 */
int fi_lift_unit(fi_game *game, int place, fi_destination into, int taker);
/* The slot of `to` may be taken, and then the two change places. */
void fi_move_unit(fi_board *board, int from, int to);
void fi_refresh_seat(fi_board *board, int seat);
void fi_refresh_spendable(fi_board *board, int seat);

static inline fi_awaited means_for(const fi_duel_cards *cards, long resources)
{
    return fi_costing_at_most((int)resources) | (cards->frees_answers ? FI_TO_ANSWER : 0);
}

/* The same, faster, where it is known what is to be added to `at_hand` and to `spendable`. Either
 * may be negative. */
static inline void add_to_spendable(fi_board *board, int seat, fi_packed at_hand, fi_packed all)
{
    const fi_packed_layout *layout = &board->rules.cards->layout;
    fi_seat *own = &board->seats[seat];
    const long total = fi_packed_total(layout, own->spendable + all);
    if (total >= FI_MOST_UNITS || fi_packed_total(layout, own->spendable) >= FI_MOST_UNITS ||
        own->own_powers & FI_NO_GAIN) {
        fi_refresh_spendable(board, seat);
        return;
    }
    own->at_hand += at_hand;
    if (!all)
        return;
    own->spendable += all;
    own->means = means_for(board->rules.cards, total);
    fi_price_hand(game_of(board), seat);
}

/* Ends the wait of a waiting task, and puts its card under its arsenal. */
void fi_drop_waiting(fi_game *game, int index);

/* triggers.c */
bool fi_is_awaited_by_others(fi_game *game, unsigned trigger, int owner);

static inline bool fi_is_awaited(fi_game *game, unsigned trigger, int owner, int card)
{
    const fi_board *board = board_of(game);
    return game->heard.all & trigger &&
           ((card >= 0 && fi_board_card(board, card)->about_itself & trigger) ||
            (game->heard.of_others & trigger && fi_is_awaited_by_others(game, trigger, owner))) &&
           !is_crowded(board);
}

/* Whether what is announced now can be done at once: nobody is told, and nothing can come between.
 */
static inline bool is_unhindered(fi_game *game, unsigned trigger, int seat, int card)
{
    return !game->listener && !board_of(game)->has_boosts &&
           !fi_is_awaited(game, trigger, seat, card);
}

/* Keeps a trigger if any card waits for it, and returns it; otherwise NULL. */
static inline fi_task *fi_raise(fi_game *game, unsigned trigger, int seat, int card, fi_mark source)
{
    if (!fi_is_awaited(game, trigger, seat, card))
        return NULL;
    return make_task(push(board_of(game)), FI_TASK_TRIGGER, trigger, seat, card, source);
}

/* Lets cards answer the tasks from `first` up, if there are any. */
static inline void fi_open_window(fi_board *board, int first)
{
    if (board->depth <= first)
        return;
    fi_task *window = make_task(push(board), FI_TASK_WINDOW, 0, 0, -1, (fi_mark){0});
    window->answers = window->step = first;
}

/* Whether a trigger of a kind that an ability of `seat` waits for is about the right thing. These
 * are the two halves of that: the first needs no task for the ability. */
bool fi_meets_trigger(const fi_board *board, const fi_ability *ability, int seat,
                      const fi_task *trigger);
bool fi_is_set_off(const fi_board *board, const fi_task *task);
/* Starts the abilities that the window's triggers force. False if none is left or under way. */
bool fi_start_next_trigger(fi_game *game, fi_task *window);
/* Counts an ability as used, whether or not it will fail. */
void fi_note_use(fi_board *board, const fi_task *task);

/* pay.c */
void fi_recycle(fi_game *game, int seat, int card, bool is_in_chain);
/* Pays what the seat can afford, recycling as needed. The caller opens a window on the triggers.
 * `task` may be NULL. */
void fi_pay(fi_game *game, fi_task *task, int seat, const fi_price *price, unsigned pay_first);
/* Pays what was spent on the answered task, with the step's resource for any that is lacking. */
bool fi_match_price(fi_game *game, fi_task *task, const fi_step *step);
void fi_gain(fi_board *board, int seat, const fi_price *gain, int times);
/* Returns how many there were. */
int fi_lose_resources(fi_board *board, int seat);

/* ending.c */
void fi_seat_neighbours(fi_board *board);
/* Ends the game if one side or none is left. */
void fi_settle_outcome(fi_game *game);
void fi_put_out(fi_game *game, int seat, fi_fate fate);
void fi_announce_falls(fi_game *game);
void fi_finish_falls(fi_game *game);

static inline bool may_draw(const fi_board *board, int seat)
{
    const fi_seat *own = &board->seats[seat];
    return !((own->powers | own->own_powers) & FI_ONE_DRAW) ||
           (seat == board->active && !own->drawn);
}

/* combat.c */
fi_cause fi_cause_of(const fi_board *board, const fi_task *task, fi_means means);
/* Returns whether it destroyed a card. */
bool fi_harm(fi_game *game, int place, int amount, const fi_cause *cause);
void fi_destroy(fi_game *game, int place, const fi_cause *cause);
void fi_repair(fi_game *game, int place, int amount, int up_to);
void fi_start_attack(fi_game *game, int lane, bool passes_ship);
/* Ends the top task. */
void fi_finish_attack(fi_game *game);

/* boosts.c */
void fi_work_out_figures(fi_game *game);

/* Call it whenever something has changed that an aura may depend on. */
static inline void fi_refresh_figures(fi_game *game)
{
    if (board_of(game)->has_boosts)
        fi_work_out_figures(game);
}

void fi_boost_place(fi_game *game, const fi_task *task, const fi_step *step, int place, int amount);
/* Ends the boosts that last so long, for that seat or for any with -1. */
void fi_end_boosts(fi_board *board, fi_term_of_boost lasts, int seat);
/* As the active seat's turn starts. The caller opens a window on the triggers. */
void fi_begin_upkeep(fi_game *game);

/* deploy.c: the card has left its pile. */
fi_task *fi_start_deployment(fi_game *game, int seat, const fi_move *move);
/* A deployment from the hand that nobody can answer or is told of needs no task. False if it does.
 */
bool fi_deploy_at_once(fi_game *game, int seat, const fi_move *move);
/* Runs the top task, which has been announced. */
void fi_run_deployment(fi_game *game, fi_task *task);

/* steps.c */
/* Does a step that asks nothing, and returns whether it did anything. */
bool fi_do_step(fi_game *game, fi_task *task, const fi_step *step);
/* Does a verb of the first group to one unit or seat, and returns what that counts as. */
int fi_do_to_place(fi_game *game, fi_task *task, const fi_step *step, int place, int amount);
/* Goes on to the next step, or to the end. */
void fi_end_step(const fi_board *board, fi_task *task, bool was_done);

/* offers.c */
/* Each way to choose the targets of the top task. */
void fi_offer_forced_targets(const fi_board *board, move_list *moves);
void fi_offer_actions(const fi_view *view, move_list *moves);
/* To the triggers of the top task, which is a window. */
void fi_offer_reactions(const fi_view *view, move_list *moves);
void fi_offer_recycling(const fi_view *view, move_list *moves);

/* take.c: steps that move the cards of the pile of `task->current`. */
typedef struct {
    const int *cards;
    int count;
} fi_cards_in_view;

/* Those that the step is about, or that the task is looking at, whoever may see them. */
fi_cards_in_view fi_cards_at_stake(const fi_game *game, const fi_task *task);
/* How many of them fit, as far as the view shows. */
int fi_count_in_pile(const fi_view *view, const fi_task *task, const fi_selector *selector,
                     int seat);
void fi_offer_cards(const fi_view *view, const fi_task *task, move_list *moves);
/* Takes as many as are left to take, if that needs no choice. False if it does. */
bool fi_take_unasked(fi_game *game, fi_task *task);
/* Returns whether that has started a deployment. */
bool fi_take_chosen(fi_game *game, fi_task *task, const fi_move *move);

/* redirect.c */
void fi_offer_redirections(const fi_board *board, const fi_task *task, move_list *moves);
/* Returns whether the step is over. */
bool fi_redirect(fi_game *game, fi_task *task, const fi_move *move);

/* choices.c */
/* Asks what the top task's step wants to know, or else gets on with it. */
bool fi_ask_step(fi_game *game, fi_task *task, const fi_step *step);
void fi_offer_choices(const fi_view *view, move_list *moves);
void fi_make_choice(fi_game *game, const fi_move *move);

/* tasks.c */
bool fi_run_task(fi_game *game);
/* For the top task, an ability that asks nothing. True if it is over and has left nothing to do. */
bool fi_run_at_once(fi_game *game, fi_task *task);

#endif
