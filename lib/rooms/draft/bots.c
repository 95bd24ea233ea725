/* A bot takes the card with the best score: its rating, moved by what the bot's pile needs. */
#include "base/core/language.h"
#include "cards/sets/payment.h"
#include "play/builder/rating.h"
#include "rooms/draft/state.h"

#include <string.h>

enum { LETTERS = 'Z' - 'A' + 1, WATCHED_LIMITS = 32, MOST_STUCK = 32 };

/* What each consideration is worth, on the scale of ratings. */
enum {
    OWN_FACTION = 150,
    ANY_FACTION = 130,
    OTHER_FACTION = -350,
    FREE_OF_OTHER_FACTION = -180, /* it can still be played */
    BARRED_FACTION = -2000,
    NEEDED_OPENER = 300,
    NEEDED_INCOME = 60,
    UNPAYABLE = -40, /* these two for each card of the pile, since time runs out */
    PAYS_FOR_OTHERS = 30,
    TOP_HEAVY = -160,
    NEEDED_BOARD = 140,
    NEEDED_BY_LIMIT = 300,
    USELESS = -10000,
};

/* The pile that a bot aims at, in hundredths of its cards; and the cost from which a card is dear.
 */
enum { OPENER_SHARE = 35, INCOME_SHARE = 55, BOARD_SHARE = 85, DEAR_SHARE = 15, DEAR_COST = 4 };
/* A bot keeps to this many factions, more firmly with each of its first picks. */
enum { FACTIONS = 2, SETTLING_PICKS = 6 };

/* Amounts of resources, a byte each: by the set's letters, then all but the wild one, then all. */
typedef uint64_t amounts;
enum { COUNTED_LETTERS = 6, MOST_UNITS = 60 };
#define HIGH_BITS UINT64_C(0x8080808080808080)

/* Sets of resources have a bit a letter, and never the wild one. */
typedef struct {
    int rating;
    uint32_t costs, yields;
    amounts price, income;
    uint32_t leans;  /* what taking it commits a bot to */
    uint32_t limits; /* the format's limits that it may count toward */
    bool free, opener, deployed, dear;
} profile;

typedef struct {
    int cards, openers, earners, deployed, dear;
    amounts income; /* of the cards that can be paid for, working up from the free ones */
    const profile *stuck[MOST_STUCK]; /* the others */
    int stuck_count;
    int leaning[LETTERS];
    int toward_limit[WATCHED_LIMITS];
} pile;

/* What the picking seat makes of each trait, worked out once a pick. */
typedef struct {
    uint32_t own, wanted_limits, full_limits;
    amounts supply,
        lacking; /* the second has all the bits of each amount that a stuck card lacks */
    int own_faction, any_faction, other_faction, free_of_other_faction;
    int opener, income, unpayable, paying, dear, board;
    const int *held;
} wishes;

struct fi_bots {
    const fi_draft_state *state;
    profile *profiles; /* by kind */
    pile *piles;       /* by seat */
    int *counted;      /* by seat, then by kind: the copies that are in `piles` */
    int picks_seen;
    uint32_t luck;
    int moment; /* varies the tie-breaks from pick to pick */
    wishes wishes;
};

static uint32_t resources_of(const fi_cardset *set, const char *letters)
{
    uint32_t resources = 0;
    for (; letters && *letters; letters++)
        resources |= *letters == set->wild ? 0 : 1U << (*letters - 'A');
    return resources;
}

/* As a price, the wild letter is met by any resource, but by its own only if `takes_credits`. */
static amounts amounts_of(const fi_cardset *set, const char *letters, bool is_price,
                          bool takes_credits)
{
    amounts sum = 0;
    for (int unit = 0; letters && letters[unit] && unit < MOST_UNITS; unit++) {
        const char *place = strchr(set->resources, letters[unit]);
        const bool is_wild = letters[unit] == set->wild;
        if (place && !is_wild)
            sum += UINT64_C(1) << 8 * ((place - set->resources) % COUNTED_LETTERS);
        sum += (amounts)(!is_wild || (is_price && !takes_credits)) << 8 * COUNTED_LETTERS;
        sum += UINT64_C(1) << 8 * (COUNTED_LETTERS + 1);
    }
    return sum;
}

/* The high bit of each amount that the supply is short of. */
static amounts shortfall(amounts supply, amounts price)
{
    return ~((supply | HIGH_BITS) - price) & HIGH_BITS;
}

static profile profile_of(const fi_format *format, const fi_card *card, int rating)
{
    const fi_cardset *set = format->set;
    profile made = {
        .rating = rating,
        .costs = resources_of(set, card->cost),
        .yields = resources_of(set, card->income),
        .price = amounts_of(set, card->cost, true, fi_card_takes_credits(set, card)),
        .income = amounts_of(set, card->income, false, false),
        .free = fi_card_units(card->cost) == 0,
        .opener = fi_card_is_opener(set, card) == FI_TRUE,
        .deployed = card->type != FI_UNKNOWN && set->types.items[card->type].deployed,
        .dear = fi_card_units(card->cost) >= DEAR_COST,
    };
    made.leans = made.costs ? made.costs : made.yields;
    /* The printed faction stands in for an unknown cost, and is what a format's limit counts. */
    if (card->faction != FI_UNKNOWN && (!card->cost || format->max_factions != FI_UNLIMITED))
        made.leans |= resources_of(set, (char[]){set->factions.items[card->faction].letter, 0});
    for (size_t i = 0; i < format->limit_count && i < WATCHED_LIMITS; i++)
        made.limits |= fi_query_match(format->limits[i].cards, card) == FI_TRUE ? 1U << i : 0;
    return made;
}

fi_bots *fi_bots_new(fi_arena *arena, const fi_draft_state *state)
{
    size_t seats = (size_t)state->rules.seats;
    fi_bots *bots = FI_NEW(arena, fi_bots, 1);
    bots->state = state;
    bots->profiles = FI_NEW(arena, profile, state->cards.count);
    bots->piles = FI_NEW(arena, pile, seats);
    bots->counted = FI_NEW(arena, int, seats * state->cards.count);
    for (size_t kind = 0; kind < state->cards.count; kind++)
        bots->profiles[kind] =
            profile_of(state->format, state->cards.items[kind].card, state->ratings[kind]);
    return bots;
}

void fi_bots_reset(fi_bots *bots, uint32_t luck)
{
    size_t seats = (size_t)bots->state->rules.seats;
    memset(bots->piles, 0, seats * sizeof *bots->piles);
    memset(bots->counted, 0, seats * bots->state->cards.count * sizeof *bots->counted);
    bots->picks_seen = 0;
    bots->luck = luck;
}

static void add_income(pile *own, const profile *card)
{
    if (own->stuck_count < MOST_STUCK)
        own->stuck[own->stuck_count++] = card;
    for (int i = own->stuck_count; i--;) {
        if (shortfall(own->income, own->stuck[i]->price))
            continue;
        /* No price is higher, and a byte must not run over. */
        const amounts full = ~shortfall(own->income, HIGH_BITS / 0x80 * MOST_UNITS) & HIGH_BITS;
        own->income += own->stuck[i]->income & ~(full / 0x80 * 0xFF);
        own->stuck[i] = own->stuck[--own->stuck_count];
        i = own->stuck_count;
    }
}

static void add_to_pile(pile *own, const profile *card)
{
    own->cards++;
    own->openers += card->opener;
    own->earners += card->yields != 0;
    own->deployed += card->deployed;
    own->dear += card->dear;
    add_income(own, card);
    for (uint32_t left = card->leans; left; left &= left - 1)
        own->leaning[__builtin_ctz(left)] += card->rating + 1;
    for (uint32_t left = card->limits; left; left &= left - 1)
        own->toward_limit[__builtin_ctz(left)]++;
}

static void catch_up(fi_bots *bots)
{
    const fi_draft_state *state = bots->state;
    for (; bots->picks_seen < state->picks; bots->picks_seen++) {
        int seat = state->taken[bots->picks_seen].seat;
        int kind = state->taken[bots->picks_seen].kind;
        if (bots->counted[(size_t)seat * state->cards.count + (size_t)kind]++ < state->limit[kind])
            add_to_pile(&bots->piles[seat], &bots->profiles[kind]);
    }
}

/* The resources that the pile leans on most. While it has too few of them, any other will do. */
static uint32_t own_resources(const fi_format *format, const pile *own)
{
    uint32_t chosen = 0;
    for (int i = 0; i < FACTIONS && i < format->max_factions; i++) {
        int best = FI_NONE;
        for (const char *letter = format->set->resources; *letter; letter++) {
            int at = *letter - 'A';
            if (!(chosen >> at & 1) && own->leaning[at] > (best < 0 ? 0 : own->leaning[best]))
                best = at;
        }
        if (best < 0)
            return UINT32_MAX;
        chosen |= 1U << best;
    }
    return chosen;
}

/* Whether `count` is below its share of a pile that is a few picks larger. */
static bool lacks(const pile *own, int count, int share)
{
    return count * 100 < (own->cards + 3) * share;
}

static wishes wishes_of(const fi_draft_state *state, const pile *own)
{
    const fi_format *format = state->format;
    int settled = own->cards < SETTLING_PICKS ? own->cards : SETTLING_PICKS;
    bool barred = format->max_factions <= FACTIONS;
    wishes made = {
        .own = own_resources(format, own),
        .supply = own->income,
        .own_faction = OWN_FACTION * settled / SETTLING_PICKS,
        .any_faction = ANY_FACTION * settled / SETTLING_PICKS,
        .other_faction = (barred ? BARRED_FACTION : OTHER_FACTION) * settled / SETTLING_PICKS,
        .free_of_other_faction =
            (barred ? BARRED_FACTION : FREE_OF_OTHER_FACTION) * settled / SETTLING_PICKS,
        .unpayable = UNPAYABLE * own->cards,
        .paying = PAYS_FOR_OTHERS * own->cards,
        .opener = lacks(own, own->openers, OPENER_SHARE) ? NEEDED_OPENER : 0,
        .income = lacks(own, own->earners, INCOME_SHARE) ? NEEDED_INCOME : 0,
        .board = lacks(own, own->deployed, BOARD_SHARE) ? NEEDED_BOARD : 0,
        .dear = lacks(own, own->dear, DEAR_SHARE) ? 0 : TOP_HEAVY,
    };
    for (int i = 0; i < own->stuck_count; i++) {
        const amounts all = shortfall(own->income, own->stuck[i]->price),
                      by_letter = all << 16 >> 16;
        made.lacking |= (by_letter ? by_letter : all) / 0x80 * 0xFF;
    }
    for (size_t i = 0; i < format->limit_count && i < WATCHED_LIMITS; i++) {
        made.wanted_limits |= own->toward_limit[i] < format->limits[i].copies.min ? 1U << i : 0;
        made.full_limits |= own->toward_limit[i] >= format->limits[i].copies.max ? 1U << i : 0;
    }
    return made;
}

static bool is_useless(const fi_bots *bots, int kind)
{
    return bots->wishes.held[kind] >= bots->state->limit[kind] ||
           bots->profiles[kind].limits & bots->wishes.full_limits;
}

static int score(const fi_bots *bots, int kind)
{
    const wishes *wish = &bots->wishes;
    const profile *card = &bots->profiles[kind];
    int other = card->free ? wish->free_of_other_faction : wish->other_faction;
    int faction = card->leans & ~wish->own ? other : wish->own_faction;
    return card->rating + (card->leans ? faction : wish->any_faction) +
           card->opener * wish->opener + card->deployed * wish->board + card->dear * wish->dear +
           ((card->yields & wish->own) != 0) * wish->income +
           (shortfall(wish->supply, card->price)
                ? wish->unpayable
                : ((card->income & wish->lacking) != 0) * wish->paying) +
           ((card->limits & wish->wanted_limits) != 0) * NEEDED_BY_LIMIT +
           is_useless(bots, kind) * USELESS;
}

/* The score, above a tie-break that differs for every kind and does not depend on their order. */
static int64_t rank(const fi_bots *bots, int kind)
{
    const uint32_t odd = 0x9E3779B1;
    uint32_t mixed = (bots->luck + (uint32_t)bots->moment * odd + (uint32_t)kind) * odd;
    return score(bots, kind) * ((int64_t)1 << 32) + (uint32_t)((mixed ^ mixed >> 15) * odd);
}

int fi_bots_choose(fi_bots *bots, int seat)
{
    const fi_draft_state *state = bots->state;
    catch_up(bots);
    /* How quick the other seats are must not change a bot's mind. */
    bots->moment = state->rules.mode == FI_DRAFT_BOOSTER
                       ? state->made[seat] * state->rules.seats + seat
                       : state->picks;
    bots->wishes = wishes_of(state, &bots->piles[seat]);
    bots->wishes.held = fi_draft_state_held(state, seat);
    bool open = state->rules.mode == FI_DRAFT_OPEN;
    const fi_packet packet =
        open ? (fi_packet){.count = (int)state->cards.count} : fi_draft_state_packet(state, seat);
    int best = FI_UNKNOWN;
    int64_t best_rank = INT64_MIN;
    for (int i = 0; i < packet.count; i++) {
        int kind = open ? i : packet.cards[i];
        int64_t its_rank = state->rest[kind] ? rank(bots, kind) : INT64_MIN;
        best = its_rank > best_rank ? kind : best;
        best_rank = its_rank > best_rank ? its_rank : best_rank;
    }
    return best;
}

const char *fi_bots_explain(const fi_bots *bots, fi_arena *arena, int kind)
{
    const wishes *wish = &bots->wishes;
    const profile *card = &bots->profiles[kind];
    if (is_useless(bots, kind))
        return _("nothing on offer would count toward your arsenal");
    fi_names reasons = {0};
    fi_names_add(&reasons, arena,
                 fi_arena_print(arena, _("it rates %d of %d"), card->rating, FI_RATING_MAX));
    if (card->income & wish->lacking && !shortfall(wish->supply, card->price))
        fi_names_add(&reasons, arena, _("it helps to pay for a card of yours"));
    else if (card->opener && wish->opener)
        fi_names_add(&reasons, arena, _("you need openers"));
    else if (card->yields & wish->own && wish->income)
        fi_names_add(&reasons, arena, _("you need income"));
    if (card->leans && !(card->leans & ~wish->own) && wish->own != UINT32_MAX)
        fi_names_add(&reasons, arena, _("it fits your factions"));
    if (card->limits & wish->wanted_limits)
        fi_names_add(&reasons, arena, _("the format asks for such cards"));
    return fi_names_join(&reasons, arena, "; ");
}
