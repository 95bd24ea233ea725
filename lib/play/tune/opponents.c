#include "play/tune/opponents.h"

#include "base/text/text.h"
#include "play/builder/problem.h"
#include "play/duel/entrant.h"

/* The set's cards, their tokens, and one more, which stands for any that the set lacks. */
static fi_duel_cards *with_blanks(fi_arena *arena, const fi_duel_cards *cards)
{
    fi_duel_cards *all = FI_NEW(arena, fi_duel_cards, 1);
    const int known = cards->count + cards->token_count;
    *all = *cards;
    all->token_count++;
    all->items = FI_NEW(arena, fi_duel_card, (size_t)known + 1);
    for (int card = 0; card <= known; card++)
        all->items[card] = card < known && !cards->items[card].fault
                               ? cards->items[card]
                               : (fi_duel_card){.kind = FI_ACTION};
    fi_duel_cards_equip(all, arena);
    return all;
}

bool fi_opponents_init(fi_opponents *field, fi_arena *arena, const fi_format *format,
                       const fi_effects *effects, fi_error *error)
{
    const int fewest = format->table.players.min;
    *field = (fi_opponents){.bot = FI_BOT_LEARNED,
                            .jobs = fi_parallel_cores(),
                            .meter = FI_NEW(arena, fi_game_meter, 1)};
    if (!fi_game_rules_of(&field->rules, format, effects, fewest > 2 ? fewest : 2, error))
        return false;
    field->rules.cards = field->cards = with_blanks(arena, &effects->cards);
    return true;
}

int fi_opponents_card(const fi_opponents *field, const fi_card *card)
{
    const fi_duel_cards *cards = field->rules.cards;
    return fi_card_is_listed(card) ? card->index : cards->count + cards->token_count - 1;
}

int fi_opponents_reprice(fi_opponents *field, fi_arena *arena, int card, fi_price cost)
{
    fi_duel_cards *cards = field->cards;
    const int spare = cards->count + cards->token_count - 1;
    fi_price_pack(cards, &cost);
    cards->items[spare] = cards->items[card];
    cards->items[spare].cost = cost;
    fi_duel_cards_equip(cards, arena);
    return spare;
}

fi_opponents fi_opponents_only(const fi_opponents *field, size_t opponent)
{
    fi_opponents one = *field;
    one.opponents += opponent;
    one.count = 1;
    return one;
}

bool fi_is_fair_opponent(const fi_list *list, const fi_appraisal *appraisal)
{
    long playable = 0;
    for (const fi_entry *entry = list->entries; entry != FI_END(list->entries, list->count);
         entry++)
        if (entry->zone == FI_MAIN && fi_card_is_listed(entry->card) &&
            !appraisal->effects->cards.items[entry->card->index].fault)
            playable += entry->count;
    return 2 * playable > list->format->size.min;
}

static bool has_name(const fi_opponents *field, fi_arena *arena, const char *name)
{
    const fi_slice key = fi_slice_of(fi_text_key(arena, fi_slice_of(name)));
    for (size_t i = 0; i < field->count; i++)
        if (fi_slice_is(key, fi_text_key(arena, fi_slice_of(field->opponents[i].name))))
            return true;
    return !key.length;
}

void fi_add_unplayed(fi_names *names, fi_arena *arena, const fi_list *list,
                     const fi_appraisal *appraisal)
{
    const fi_tally cards = fi_list_tally(arena, list, FI_IN(FI_MAIN));
    for (size_t i = 0; i < cards.count; i++) {
        const fi_card *card = cards.items[i].card;
        if (!fi_appraise(appraisal, list->set, card).is_played &&
            !fi_names_has(names, card->name[FI_ENGLISH]))
            fi_names_add(names, arena, card->name[FI_ENGLISH]);
    }
}

bool fi_opponents_add(fi_opponents *field, fi_arena *arena, const fi_appraisal *appraisal,
                      const fi_list *list, const char *name, fi_error *error)
{
    fi_entrant entrant;
    if (!fi_entrant_make(&entrant, arena, appraisal->effects, list, error))
        return false;
    int *cards = FI_NEW(arena, int, (size_t)entrant.tally.size), count = 0;
    for (size_t i = 0; i < entrant.tally.count; i++)
        for (long copy = 0; copy < entrant.tally.items[i].count; copy++)
            cards[count++] = fi_opponents_card(field, entrant.tally.items[i].card);
    fi_add_unplayed(&field->unplayed, arena, list, appraisal);
    const char *own = name;
    for (int number = 2; has_name(field, arena, own); number++)
        own = fi_arena_print(arena, "%s %d", name, number);
    FI_PUSH(arena, field->opponents, field->count) =
        (fi_opponent){own, {cards, .count = count}, list, .share = 1};
    if (count > field->rules.most_cards)
        field->rules.most_cards = count;
    return true;
}

typedef struct {
    const fi_opponents *field;
    const fi_trial *trials;
    size_t games;
    fi_dice seed;
    fi_ending *endings;
    size_t *turns, turn_count; /* the opponents, each as often as its share says */
    fi_playroom *rooms[FI_MOST_JOBS];
} run;

/* The next turn goes to whoever is owed most, so any stretch of games has about the right shares.
 */
static void plan_turns(run *shared, fi_arena *arena)
{
    const fi_opponents *field = shared->field;
    long *owed = FI_NEW(arena, long, field->count), all = 0;
    for (size_t i = 0; i < field->count; i++)
        all += field->opponents[i].share;
    do {
        size_t next = 0;
        for (size_t i = 0; i < field->count; i++)
            owed[i] += field->opponents[i].share;
        for (size_t i = 1; i < field->count; i++)
            next = owed[i] > owed[next] ? i : next;
        owed[next] -= all;
        FI_PUSH(arena, shared->turns, shared->turn_count) = next;
    } while (shared->turn_count < (size_t)all);
}

/* The arsenal has the first seat, and those of its team. Each opponent is met from every start. */
static void play_one(void *data, int worker, size_t piece)
{
    const run *shared = data;
    const fi_opponents *field = shared->field;
    const fi_trial *trial = &shared->trials[piece / shared->games];
    const size_t game = trial->first_game + piece % shared->games;
    const int seats = field->rules.seat_count,
              sides = field->rules.teams ? field->rules.teams : seats;
    fi_duel_deck decks[FI_MAX_SEATS];
    fi_bot_kind bots[FI_MAX_SEATS];
    const size_t opponent = shared->turns[game / (size_t)seats % shared->turn_count];
    for (int seat = 0; seat < seats; seat++) {
        decks[seat] = seat % sides ? field->opponents[opponent].deck : trial->deck;
        bots[seat] = field->bot;
    }
    shared->endings[piece] = fi_ending_for(
        fi_game_board(fi_playroom_play(shared->rooms[worker], decks, bots, shared->seed, game)), 0);
}

static void show_progress(void *data, size_t done, size_t total)
{
    const fi_game_meter *meter = data;
    if (meter->progress.show && done < total && meter->done + done < meter->total)
        meter->progress.show(meter->progress.data, meter->done + done, meter->total);
}

const fi_ending *fi_opponents_play(const fi_opponents *field, fi_arena *arena,
                                   const fi_trial *trials, size_t count, size_t games, fi_dice seed)
{
    run shared = {field, trials, games, seed, .endings = FI_NEW(arena, fi_ending, count * games)};
    plan_turns(&shared, arena);
    /* An arena each, so that no two threads write near each other. */
    fi_arena *arenas = FI_NEW(arena, fi_arena, (size_t)field->jobs);
    fi_game_rules rules = field->rules;
    for (size_t i = 0; i < count; i++)
        if (trials[i].deck.count > rules.most_cards)
            rules.most_cards = trials[i].deck.count;
    rules.most_cards *= rules.cards->has_theft ? rules.seat_count : 1;
    for (int job = 0; job < field->jobs; job++) {
        shared.rooms[job] = FI_NEW(&arenas[job], fi_playroom, 1);
        *shared.rooms[job] = fi_playroom_new(&arenas[job], &rules);
    }
    fi_parallel_run(field->jobs, count * games, play_one, &shared,
                    &(fi_progress){show_progress, field->meter});
    field->meter->done += count * games;
    for (int job = 0; job < field->jobs; job++) {
        field->meter->decisions += shared.rooms[job]->decisions;
        fi_arena_release(&arenas[job]);
    }
    return shared.endings;
}

fi_win_count fi_count_endings(const fi_ending *endings, size_t games)
{
    fi_win_count record = {0};
    for (size_t game = 0; game < games; game++)
        fi_record_add(&record, fi_record_of(endings[game]), 1);
    return record;
}

fi_win_count fi_opponents_meet(const fi_opponents *field, fi_duel_deck deck, size_t games,
                               fi_dice seed)
{
    enum { AT_A_TIME = 240, PATIENCE = 3 };
    const int64_t limit = field->meter->decisions + (int64_t)games * FI_USUAL_DECISIONS * PATIENCE;
    fi_arena scratch = {0};
    fi_win_count record = {0};
    for (size_t done = 0, more; done < games && field->meter->decisions < limit; done += more) {
        more = (size_t)fi_least((long)(games - done), AT_A_TIME);
        const fi_ending *endings =
            fi_opponents_play(field, &scratch, &(fi_trial){deck, done}, 1, more, seed);
        fi_record_add(&record, fi_count_endings(endings, more), 1);
        fi_arena_reset(&scratch);
    }
    fi_arena_release(&scratch);
    return record;
}

fi_estimate fi_gain_of(const fi_ending *after, const fi_ending *before, size_t games)
{
    sample differences = {0};
    for (size_t game = 0; game < games; game++)
        sample_add(&differences, (after[game] == FI_ENDS_WON) - (before[game] == FI_ENDS_WON));
    return fi_estimate_mean(differences, -1, 1);
}
