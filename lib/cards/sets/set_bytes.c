/* One walk over a set's fields both packs and unpacks it, so that the two cannot disagree. */
#include "cards/sets/set_bytes.h"

#include "cards/sets/private.h"

#include <string.h>

typedef struct {
    fi_arena *arena;
    fi_buffer *out;   /* NULL when unpacking */
    fi_index written; /* where each text stands in the bytes */
    fi_slice in;
    size_t at;
    bool failed;
} packer;

/* Seven bits a byte, the lowest first. */
enum { MORE = 128, BITS = 7, MOST_BITS = 35 };

static size_t pass_any_size(packer *walk, size_t value)
{
    if (walk->out) {
        size_t rest = value;
        for (; rest >= MORE; rest /= MORE)
            fi_buffer_byte(walk->out, (char)(rest % MORE + MORE));
        fi_buffer_byte(walk->out, (char)rest);
        return value;
    }
    value = 0;
    for (unsigned shift = 0; shift < MOST_BITS && walk->at < walk->in.length; shift += BITS) {
        const size_t byte = (unsigned char)walk->in.data[walk->at++];
        value |= byte % MORE << shift;
        if (byte < MORE)
            return value;
    }
    walk->failed = true;
    return 0;
}

/* Most are one byte, and unpacking is on the way to every verdict. */
static inline size_t pass_size(packer *walk, size_t value)
{
    if (walk->at < walk->in.length && (unsigned char)walk->in.data[walk->at] < MORE)
        return (size_t)walk->in.data[walk->at++];
    return pass_any_size(walk, value);
}

/* Each item takes a byte at least, which bounds what is allocated for them. */
static size_t pass_count(packer *walk, size_t count)
{
    count = pass_size(walk, count);
    walk->failed |= !walk->out && count > walk->in.length - walk->at;
    return walk->failed ? 0 : count;
}

static void pass_number(packer *walk, int *number)
{
    /* So that FI_UNKNOWN and FI_NONE take one byte. */
    enum { BELOW_ZERO = 8 };
    *number = (int)((unsigned)pass_size(walk, (unsigned)*number + BELOW_ZERO) - BELOW_ZERO);
}

static void pass_flag(packer *walk, bool *flag)
{
    *flag = pass_size(walk, *flag);
}

static void pass_letter(packer *walk, char *letter)
{
    *letter = (char)pass_size(walk, (unsigned char)*letter);
}

/* A text is written once. After that, its place stands for it. */
enum { NO_TEXT, NEW_TEXT, FIRST_PLACE };

static void pack_text(packer *walk, const char *text)
{
    size_t *place =
        text ? fi_index_slot(&walk->written, walk->arena, fi_slice_of(text), sizeof *place) : NULL;
    pass_size(walk, !place ? NO_TEXT : *place ? *place : NEW_TEXT);
    if (!place || *place)
        return;
    *place = FIRST_PLACE + walk->out->length;
    fi_buffer_add(walk->out, (fi_slice){text, strlen(text) + 1});
}

static const char *unpack_text(packer *walk)
{
    const size_t place = pass_size(walk, 0);
    const size_t start = place == NEW_TEXT ? walk->at : place - FIRST_PLACE;
    walk->failed |= place != NO_TEXT && start >= walk->in.length;
    if (place == NO_TEXT || walk->failed)
        return NULL;
    if (place == NEW_TEXT)
        walk->at += strlen(walk->in.data + start) + 1;
    return walk->in.data + start;
}

static void pass_text(packer *walk, const char **text)
{
    if (walk->out)
        pack_text(walk, *text);
    else
        *text = unpack_text(walk);
}

static void pass_translated(packer *walk, const char *texts[FI_LANGUAGES])
{
    for (fi_language language = FI_ENGLISH; language < FI_LANGUAGES; language++)
        pass_text(walk, &texts[language]);
}

static void pass_names(packer *walk, fi_names *names)
{
    for (size_t i = 0, count = pass_count(walk, names->count); i < count; i++) {
        if (!walk->out)
            fi_names_add(names, walk->arena, NULL);
        pass_text(walk, &names->items[i]);
    }
}

static void pass_term(packer *walk, fi_term *term)
{
    pass_text(walk, &term->id);
    pass_translated(walk, term->name);
    pass_translated(walk, term->plural);
    pass_translated(walk, term->resource);
    pass_text(walk, &term->colour);
    pass_letter(walk, &term->letter);
    pass_flag(walk, &term->neutral);
    pass_flag(walk, &term->deployed);
    pass_flag(walk, &term->armed);
    pass_number(walk, &term->copies);
}

static void pass_terms(packer *walk, fi_terms *terms)
{
    for (size_t i = 0, count = pass_count(walk, terms->count); i < count; i++) {
        if (!walk->out)
            FI_PUSH(walk->arena, terms->items, terms->count) = (fi_term){0};
        pass_term(walk, &terms->items[i]);
    }
}

static void pass_card(packer *walk, fi_card *card)
{
    pass_translated(walk, card->name);
    pass_text(walk, &card->key);
    pass_number(walk, &card->index);
    pass_number(walk, &card->faction);
    pass_number(walk, &card->type);
    pass_number(walk, &card->rarity);
    pass_text(walk, &card->cost);
    pass_text(walk, &card->income);
    pass_number(walk, &card->weapons);
    pass_number(walk, &card->durability);
    pass_names(walk, &card->keywords);
    pass_names(walk, &card->tags);
    pass_flag(walk, &card->keywords_known);
    pass_flag(walk, &card->tags_known);
    card->changes_economy = (fi_truth)pass_size(walk, card->changes_economy);
    pass_text(walk, &card->uuid);
    pass_names(walk, &card->former_names);
    pass_number(walk, &card->namesakes);
    for (size_t i = 0, count = pass_count(walk, card->figure_count); i < count; i++) {
        if (!walk->out)
            FI_PUSH(walk->arena, card->figures, card->figure_count) = (fi_figure){0};
        pass_text(walk, &card->figures[i].name);
        pass_number(walk, &card->figures[i].value);
        pass_flag(walk, &card->figures[i].is_none);
    }
    pass_translated(walk, card->flavor);
    pass_text(walk, &card->artist);
    pass_text(walk, &card->mark);
    pass_translated(walk, card->text);
    pass_translated(walk, card->summary);
    pass_names(walk, &card->sources);
}

/* Their keys are kept, since folding names is most of the cost of indexing them. */
static void pass_aliases(packer *walk, fi_cardset *set)
{
    const size_t count = pass_count(walk, set->private_->alias_count);
    if (!walk->out)
        fi_cardset_reserve_aliases(set, count);
    for (size_t i = 0; i < count && !walk->failed; i++) {
        fi_alias alias = set->private_->aliases[i];
        const size_t card = pass_size(walk, walk->out ? (size_t)alias.card->index : 0);
        pass_text(walk, &alias.name);
        pass_text(walk, &alias.key);
        pass_flag(walk, &alias.former);
        walk->failed |= card >= set->count || !alias.name || !alias.key;
        if (!walk->out && !walk->failed)
            fi_cardset_add_alias(set, &set->cards[card], alias.name, alias.key, alias.former);
    }
}

static void pass_game(packer *walk, fi_cardset *set)
{
    struct fi_cardset_private *private_ = set->private_;
    pass_text(walk, &set->game);
    pass_text(walk, &set->game_title);
    pass_text(walk, &set->game_folder);
    pass_text(walk, &set->default_format);
    pass_terms(walk, &set->factions);
    pass_terms(walk, &set->types);
    pass_terms(walk, &set->rarities);
    pass_text(walk, &set->resources);
    pass_letter(walk, &set->wild);
    pass_term(walk, &set->aside);
    pass_text(walk, &set->aside_type);
    pass_text(walk, &set->aside_side);
    pass_number(walk, &set->play.hand);
    pass_number(walk, &set->play.redraws);
    pass_number(walk, &set->play.lanes);
    pass_number(walk, &set->play.base_durability);
    pass_names(walk, &private_->economy_tags);
    pass_names(walk, &private_->economy_keys);
    for (size_t i = 0; i < sizeof private_->game_stamp.bytes; i++)
        private_->game_stamp.bytes[i] =
            (unsigned char)pass_size(walk, private_->game_stamp.bytes[i]);
}

static void pass_set(packer *walk, fi_cardset *set)
{
    pass_text(walk, &set->name);
    pass_text(walk, &set->title);
    pass_text(walk, &set->date);
    pass_text(walk, &set->source);
    pass_text(walk, &set->folder);
    pass_flag(walk, &set->complete);
    pass_flag(walk, &set->made_up);
    pass_text(walk, &set->private_->name);
    pass_text(walk, &set->private_->mark);
    pass_game(walk, set);
    set->count = pass_count(walk, set->count);
    if (!walk->out)
        set->cards = FI_NEW(walk->arena, fi_card, set->count);
    for (size_t i = 0; i < set->count; i++)
        pass_card(walk, &set->cards[i]);
    pass_aliases(walk, set);
}

bool fi_cardset_to_bytes(fi_cardset *set, fi_buffer *out)
{
    /* The path of a picture holds only for the folder that the set was read from. */
    for (size_t i = 0; i < set->count; i++)
        if (set->cards[i].art)
            return false;
    if (set->private_->expansions.count)
        return false;
    fi_arena scratch = {0};
    pass_set(&(packer){.arena = &scratch, .out = out}, set);
    /* No text can then run past the end. */
    fi_buffer_byte(out, '\0');
    fi_arena_release(&scratch);
    return true;
}

fi_cardset *fi_cardset_from_bytes(fi_arena *arena, fi_slice bytes)
{
    if (!bytes.length || bytes.data[bytes.length - 1])
        return NULL;
    packer walk = {.arena = arena, .in = bytes};
    fi_cardset *set = FI_NEW(arena, fi_cardset, 1);
    set->private_ = FI_NEW(arena, struct fi_cardset_private, 1);
    set->private_->arena = arena;
    pass_set(&walk, set);
    return !walk.failed && walk.at + 1 == bytes.length ? set : NULL;
}
