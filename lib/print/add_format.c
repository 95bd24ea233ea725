/* A format's rules in words, from its figures. */
#include "print/job.h"

typedef struct {
    fi_print_job *job;
    const fi_format *format;
    fi_spans *text;
} wording;

/* Starts a line of the list. */
static void topic(wording *words, const char *name)
{
    fi_job_add_words(words->job, words->text, "\n• ", false);
    fi_job_add_words(words->job, words->text, name, true);
    fi_job_add_words(words->job, words->text, SAY(words->job, ": ", " : "), false);
}

static FI_PRINTF(2, 3) void add(wording *words, const char *pattern, ...)
{
    va_list values;
    va_start(values, pattern);
    const char *text = fi_arena_vprint(&words->job->arena, pattern, values);
    va_end(values);
    fi_job_add_words(words->job, words->text, text, false);
}

#define TOPIC(words, english, french) topic(words, SAY((words)->job, english, french))
#define ADD(words, english, french, ...) add(words, SAY((words)->job, english, french), __VA_ARGS__)
#define ADD_WORDS(words, english, french) add(words, "%s", SAY((words)->job, english, french))

static void add_range(wording *words, int min, int max)
{
    if (max == 0)
        ADD_WORDS(words, "none", "aucune");
    else if (min == max)
        ADD(words, "exactly %d", "exactement %d", min);
    else if (max == FI_UNLIMITED && min <= 0)
        ADD_WORDS(words, "no limit", "sans limite");
    else if (max == FI_UNLIMITED)
        ADD(words, "at least %d", "au moins %d", min);
    else if (min <= 0)
        ADD(words, "at most %d", "au plus %d", max);
    else
        ADD(words, "%d to %d", "de %d à %d", min, max);
}

static void add_copies(wording *words)
{
    const fi_format *format = words->format;
    const fi_terms *rarities = &format->set->rarities;
    bool alike = true;
    for (size_t i = 1; i < rarities->count; i++)
        alike = alike && format->copies[i] == format->copies[0];
    TOPIC(words, "Copies of a card", "Exemplaires d’une carte");
    if (alike)
        add_range(words, 0, rarities->count ? format->copies[0] : format->other_copies);
    for (size_t i = 0; !alike && i < rarities->count; i++) {
        add(words, "%s%s\u00A0", i ? ", " : "",
            fi_job_translate(words->job, rarities->items[i].name));
        if (format->copies[i] == FI_UNLIMITED)
            add_range(words, 0, FI_UNLIMITED);
        else
            add(words, "%d", format->copies[i]);
    }
}

static void add_factions(wording *words)
{
    const fi_format *format = words->format;
    const fi_terms *factions = &format->set->factions;
    topic(words, "Factions");
    if (format->sides)
        ADD_WORDS(words, "one side only", "un seul camp");
    else
        add_range(words, 0, format->max_factions);
    const char *lead = SAY(words->job, ", among ", ", parmi ");
    for (size_t i = 0; format->allowed_factions && i < factions->count; i++)
        if (format->allowed_factions[i] || factions->items[i].neutral) {
            add(words, "%s%s", lead, fi_job_translate(words->job, factions->items[i].name));
            lead = ", ";
        }
}

static void add_limits(wording *words)
{
    const fi_format *format = words->format;
    fi_arena *arena = &words->job->arena;
    if (format->banned.count) {
        fi_names banned = fi_job_card_names(words->job, format->set, &format->banned);
        TOPIC(words, "Banned", "Interdites");
        add(words, "%s", fi_names_join(&banned, arena, ", "));
    }
    for (size_t i = 0; i < format->limit_count; i++) {
        const fi_limit *limit = &format->limits[i];
        topic(words,
              fi_arena_print(arena, SAY(words->job, "Cards “%s”", "Cartes « %s »"), limit->text));
        add_range(words, limit->copies.min, limit->copies.max);
    }
}

static void add_reserves(wording *words)
{
    const fi_format *format = words->format;
    if (format->max_reserves == FI_UNLIMITED && !format->reserves_share_copy_limit)
        return;
    TOPIC(words, "Reserves", "Réserves");
    add_range(words, 0, format->max_reserves);
    if (format->reserves_share_copy_limit)
        ADD_WORDS(words, ", within the copy limit", ", dans la limite d’exemplaires");
}

static void add_play(wording *words)
{
    const fi_format *format = words->format;
    if (format->play.hand) {
        TOPIC(words, "Opening hand", "Main de départ");
        add(words, "%d", format->play.hand);
    }
    if (format->play.redraws || format->set->play.redraws) {
        TOPIC(words, "Redraws", "Nouvelles mains");
        add_range(words, 0, format->play.redraws);
    }
    if (format->play.lanes != format->set->play.lanes) {
        TOPIC(words, "Lanes", "Couloirs");
        add(words, "%d", format->play.lanes);
    }
    if (format->play.base_durability && !fi_job_shared_base(format)) {
        TOPIC(words, "Base durability", "Durabilité de la base");
        add(words, "%d", format->play.base_durability);
    }
    if (format->draft.cards_per_player) {
        TOPIC(words, "Draft", "Sélection");
        ADD(words, "a shared pool of %d cards a player", "un lot commun de %d cartes par joueur",
            format->draft.cards_per_player);
    }
}

static void add_figure(wording *words, const fi_table_figure *figure)
{
    const fi_terms *factions = &words->format->set->factions;
    topic(words, fi_job_figure_name(words->job, figure));
    if (!figure->step_count)
        add(words, "%d", figure->value);
    for (size_t i = 0; i < figure->step_count; i++)
        ADD(words, "%s%d up to %d cards", "%s%d jusqu’à %d cartes", i ? ", " : "",
            figure->steps[i].value, figure->steps[i].size);
    if (figure->add && figure->per_players)
        ADD(words, ", plus %d for every %d players beyond %d",
            ", plus %d par groupe de %d joueurs au-delà de %d", figure->add, figure->per_players,
            words->format->table.players.min);
    for (size_t i = 0; figure->handicap && i < factions->count; i++)
        if (figure->handicap[i] != FI_UNKNOWN)
            ADD(words, "; %d to help %s", " ; %d pour aider le camp %s", figure->handicap[i],
                fi_job_translate(words->job, factions->items[i].name));
}

static void add_table(wording *words)
{
    const fi_table_rules *table = &words->format->table;
    TOPIC(words, "Players", "Joueurs");
    add_range(words, table->players.min, table->players.max);
    if (table->teams)
        ADD(words, ", in %d equal teams", ", en %d équipes égales", table->teams);
    if (table->one_of_each_side)
        ADD_WORDS(words, ", one on each side", ", un par camp");
    if (table->equal_sizes)
        ADD_WORDS(words, ", with as many cards each", ", avec autant de cartes chacun");
    for (size_t i = 0; i < table->figure_count; i++)
        add_figure(words, &table->figures[i]);
}

static void add_swaps(wording *words)
{
    const fi_swap_rules *swap = &words->format->swap;
    if (swap->games > 1 && swap->games != FI_UNLIMITED) {
        topic(words, "Match");
        ADD(words, "best of %d", "au meilleur des %d parties", swap->games);
    }
    if (swap->agreed) {
        TOPIC(words, "Between games", "Entre deux parties");
        ADD_WORDS(words, "the loser names a number, and everyone swaps that many cards",
                  "le perdant fixe un nombre, et chacun échange autant de cartes");
    } else {
        TOPIC(words, "Cards swapped after a defeat", "Cartes échangées après une défaite");
    }
    if (!swap->agreed || swap->max != FI_UNLIMITED) {
        add(words, "%s", swap->agreed ? ", " : "");
        add_range(words, 0, swap->max);
    }
    if (swap->agreed && swap->advised.max && swap->advised.max != FI_UNLIMITED)
        ADD(words, " (%d to %d advised)", " (de %d à %d conseillées)", swap->advised.min,
            swap->advised.max);
    if (swap->from == FI_SWAP_FROM_POOL)
        ADD_WORDS(words, ", from the rest of the pool", ", dans le reste du lot");
}

bool fi_print_add_format(fi_print_job *job, const fi_format *format, fi_error *error)
{
    print_item *item = fi_job_new_item(job, ITEM_REFERENCE, format->set);
    wording words = {job, format, &item->text};
    item->topic = FI_REMINDER;
    item->title = fi_job_format_title(job, format);
    item->subtitle = "Format";
    item->footer = SAY(job, "Where a reminder differs, follow this card",
                       "Cette carte prime sur les aide-mémoire");
    const char *description = fi_job_translate(job, format->description);
    FI_PUSH(&job->arena, item->text.items, item->text.count) =
        (fi_span){fi_slice_of(description), .italic = true};
    TOPIC(&words, "Cards", "Cartes");
    add_range(&words, format->size.min, format->size.max);
    if (format->set->aside.id)
        ADD(&words, ", not counting %s", ", sans compter les %s",
            fi_job_translate(job, format->set->aside.name));
    add_copies(&words);
    add_factions(&words);
    add_limits(&words);
    add_reserves(&words);
    add_table(&words);
    add_play(&words);
    add_swaps(&words);
    return fi_job_add(job, item, 1, error);
}
