#include "list/reader.h"

#include <string.h>

enum { LONGEST_HEADING = 80, SHORTEST_STEM = 4 };

#define MAIN_WORDS                                                                                 \
    "main maindeck mainboard md deck arsenal mainarsenal decklist arsenallist mainlist principal " \
    "principale "                                                                                  \
    "principales arsenalprincipal deckprincipal paquet pool collection"
#define RESERVE_WORDS                                                                              \
    "reserves reserve sideboard side sb sidedeck reservessideboard sideboardreserves"

#define MAIL_HEADERS                                                                               \
    "mimeversion contenttype contenttransferencoding contentlanguage messageid replyto inreplyto " \
    "references returnpath deliveredto useragent xmailer bcc"

bool fi_is_one_of(const char *key, const char *words)
{
    size_t length = strlen(key);
    for (const char *at = words; length && (at = strstr(at, key)); at++)
        if ((at == words || at[-1] == ' ') && (!at[length] || at[length] == ' '))
            return true;
    return false;
}

fi_label fi_label_of(const char *key)
{
    static const char *const words[] = {
        [FI_LABEL_NAME] =
            "name nom title titre deckname arsenalname listname nomdelarsenal nomdudeck",
        [FI_LABEL_PLAYER] = "player joueur joueuse playername nomdujoueur pilot",
        [FI_LABEL_FORMAT] = "format",
        [FI_LABEL_SIDE] = "side camp",
        [FI_LABEL_OTHER] =
            "date event evenement tournament tournoi author auteur note notes "
            "description comment comments "
            "commentaire from to cc subject objet sent email team equipe club seat "
            "version source url game jeu "
            "faction factions fingerprint strategy playstyle created updated "
            "exported generated id tags table round ronde playerid phone tel telephone "
            "discord nickname pseudo venue lieu participant",
    };
    for (size_t i = 0; i < FI_COUNT(words); i++)
        if (fi_is_one_of(key, words[i]))
            return (fi_label)i;
    return fi_is_one_of(key, MAIL_HEADERS) ? FI_LABEL_OTHER : FI_NO_LABEL;
}

static bool is_term(const fi_cardset *set, fi_arena *arena, fi_slice word)
{
    return set && (fi_terms_find(&set->types, arena, word) != FI_UNKNOWN ||
                   fi_terms_find(&set->factions, arena, word) != FI_UNKNOWN ||
                   fi_terms_find(&set->rarities, arena, word) != FI_UNKNOWN);
}

static bool is_aside(const fi_cardset *set, fi_arena *arena, fi_slice text)
{
    fi_term aside = set ? set->aside : (fi_term){0};
    if (!aside.id)
        return false;
    /* "Hero deck" and "Mankind heroes" too. */
    fi_slice_chop(&text, "deck");
    for (size_t i = 0; i < set->factions.count; i++)
        fi_slice_skip(&text, set->factions.items[i].id);
    bool singular = text.length >= SHORTEST_STEM && text.length <= strlen(aside.id) &&
                    !memcmp(text.data, aside.id, text.length);
    return singular || fi_terms_find(&(fi_terms){&aside, 1}, arena, text) == 0;
}

/* A heading's words, sorted out. */
typedef struct {
    const char *key;    /* all but numbers and fillers, run together */
    const char *phrase; /* the same with its articles */
    long number;
    bool only_terms, says_cards;
} heading_words;

static heading_words read_words(const fi_cardset *set, fi_arena *arena, fi_slice text)
{
    heading_words words = {.number = FI_UNKNOWN, .only_terms = true};
    fi_names all = fi_names_split(arena, fi_text_slug(arena, text), '-');
    fi_names kept = {0};
    fi_names phrase = {0};
    for (size_t i = 0; i < all.count; i++) {
        fi_slice word = fi_slice_of(all.items[i]);
        long number = 0;
        if (fi_count_read(word, &number)) {
            words.number = words.number == FI_UNKNOWN ? number : words.number;
        } else if (fi_is_one_of(all.items[i], "card cards carte cartes")) {
            words.says_cards = true;
        } else {
            fi_names_add(&phrase, arena, all.items[i]);
            if (fi_is_one_of(all.items[i], "the my of in and et de le la les l mes en x"))
                continue;
            fi_names_add(&kept, arena, all.items[i]);
            words.only_terms = words.only_terms && is_term(set, arena, word);
        }
    }
    words.key = fi_names_join(&kept, arena, "");
    words.phrase = fi_names_join(&phrase, arena, "");
    return words;
}

bool fi_may_mean_left_out(const char *key)
{
    return fi_is_one_of(key, "maybe maybeboard considering extra extras cut cuts wishlist "
                             "bench swap swaps spare spares removed out dropped backup subs "
                             "substitutes remplacant remplacants echange echanges banc");
}

static bool is_doubtful(const char *key)
{
    return fi_may_mean_left_out(key) || !strcmp(key, "tokens") ||
           fi_text_distance(key, "reserves", 2) <= 2 ||
           fi_text_distance(key, "sideboard", 2) <= 2 || strstr(key, "reserve") ||
           strstr(key, "sideboard");
}

static fi_heading classify(const fi_cardset *set, fi_arena *arena, fi_slice text)
{
    /* "Reserves (max 10)": a remark in brackets is no part of the heading. */
    const char *remark =
        fi_slice_ends_with_any(text, "):") ? memchr(text.data, '(', text.length) : NULL;
    heading_words words = read_words(set, arena, text);
    if (remark &&
        fi_is_one_of(
            read_words(set, arena, (fi_slice){text.data, (size_t)(remark - text.data)}).key,
            RESERVE_WORDS))
        words.key = "reserves";
    fi_heading heading = {FI_ZONE_HEADING, FI_MAIN, words.number};
    if (fi_is_one_of(words.key, RESERVE_WORDS))
        heading.zone = FI_RESERVES;
    else if (is_aside(set, arena, fi_slice_of(words.phrase)))
        heading.zone = FI_ASIDE;
    else if (fi_is_one_of(
                 words.key,
                 "total totals totaux grandtotal totalgeneral sum somme "
                 "subtotal soustotal decktotal totaldeck maintotal decksize nombre count size"))
        heading.kind = FI_TOTAL_HEADING;
    else if (!*words.key && words.says_cards)
        heading.kind = words.number == FI_UNKNOWN || fi_slice_ends_with_any(text, ":)")
                           ? FI_GROUP_HEADING
                           : FI_TOTAL_HEADING;
    else if (*words.key && (words.only_terms || is_term(set, arena, fi_slice_of(words.key)) ||
                            fi_is_one_of(words.key, "list liste")))
        heading.kind = FI_GROUP_HEADING;
    else if (!fi_is_one_of(words.key, MAIN_WORDS))
        heading.kind = is_doubtful(words.key) ? FI_DOUBTFUL_HEADING : FI_NO_HEADING;
    return heading;
}

fi_heading fi_heading_read(const fi_cardset *set, fi_slice text)
{
    if (text.length > LONGEST_HEADING)
        return (fi_heading){FI_NO_HEADING, FI_MAIN, FI_UNKNOWN};
    fi_arena scratch = {0};
    fi_heading heading = classify(set, &scratch, text);
    fi_arena_release(&scratch);
    return heading;
}
