#include "read/words.h"

#include <fi/text.h>

#include <stdio.h>
#include <string.h>

/* English, then French. A phrase is run together, without its accents and signs. */
static const char *const table[FI_MEANINGS][FI_LANGUAGES] = {
    [FI_WORD_MAIN] = {"main maindeck mainboard md deck arsenal mainarsenal decklist arsenallist "
                      "mainlist pool collection",
                      "principal principale principales arsenalprincipal deckprincipal paquet"},
    [FI_WORD_RESERVES] = {"reserves reserve sideboard side sb sidedeck reservessideboard "
                          "sideboardreserves reservelist",
                          "reserves reserve"},
    [FI_WORD_MAYBEBOARD] = {"maybeboard considering wishlist acquireboard scratchpad notcounted",
                            "listedesouhaits"},
    [FI_WORD_CUT] = {"maybe maybes cut cuts removed dropped ideas candidates tokens notplayed "
                     "notplaying unused",
                     "peutetre idees retire retires retirees jetons"},
    [FI_WORD_DOUBTFUL] = {"extra extras bench swap swaps spare spares out backup backups subs "
                          "substitutes alternates",
                          "remplacant remplacants echange echanges banc"},
    [FI_WORD_ZONE] = {"reserves inreserve asreserve sideboard sidedeck sb maybeboard",
                      "enreserve lareserve mareserve dereserve"},
    [FI_WORD_SHORT_ZONE] = {"r s res rsv rsrv", "res"},
    [FI_WORD_GROUP] = {"list common commons uncommon uncommons rare rares mythic mainslot "
                       "defaultslot earlygame midgame lategame openers finishers removal economy "
                       "income draw other others",
                       "liste autres"},
    [FI_WORD_TOTAL] =
        {"total totals grandtotal sum subtotal decktotal totaldeck maintotal decksize "
         "count size",
         "totaux totalgeneral somme soustotal nombre"},
    [FI_WORD_CARDS] = {"card cards", "carte cartes"},
    [FI_WORD_LIMIT] = {"max maximum min minimum up to at most least exactly optional",
                       "au plus moins jusqu a facultatif facultatives"},
    [FI_WORD_WITHIN] = {"in", "en"},
    [FI_WORD_FILLER] = {"the my of and x", "et de le la les l ma mes mon"},
    [FI_WORD_NONE] = {"0 none no na nothing without", "aucune aucun sans pasde rien"},

    [FI_WORD_NAME] = {"name title deckname arsenalname listname",
                      "nom titre nomdelarsenal nomdudeck"},
    [FI_WORD_PLAYER] = {"player playername pilot", "joueur joueuse nomdujoueur"},
    [FI_WORD_FORMAT] = {"format", "format"},
    [FI_WORD_SIDE] = {"side", "camp"},
    [FI_WORD_ADDRESS] = {"email emailaddress mail", "courriel adresseemail adressemail"},
    [FI_WORD_NOTES] = {"note notes description comment comments remark remarks strategy ps",
                       "commentaire commentaires remarque remarques"},
    [FI_WORD_MAIL] = {"from to cc bcc subject mimeversion contenttype contenttransferencoding "
                      "contentlanguage messageid replyto inreplyto references returnpath "
                      "deliveredto received useragent xmailer",
                      "de objet"},
    [FI_WORD_SENT] = {"sent originalmessage", "envoye messagedorigine"},
    [FI_WORD_FIELD] = {"date timestamp event tournament author team club seat version source url "
                       "game faction factions fingerprint playstyle created updated exported "
                       "generated id tags table round playerid phone tel telephone discord "
                       "nickname venue participant schema uuid namefr",
                       "horodateur evenement tournoi auteur equipe jeu ronde pseudo lieu"},
    [FI_WORD_TO_CHECK] = {"tocheck", "averifier"},
    [FI_WORD_TO_SETTLE] = {"tosettle", "atrancher"},

    [FI_WORD_CARD_COLUMN] = {"card cardname cardtitle", "carte nomdelacarte nomcarte nomdecarte"},
    [FI_WORD_NAME_COLUMN] = {"name cards title item english nameen namefr", "cartes nom titre"},
    [FI_WORD_COUNT] = {"count qty quantity copies amount cardcount numberofcopies",
                       "nombre quantite qte exemplaires nbexemplaires"},
    [FI_WORD_NUMBER] = {"n no num number x q", "nb"},
    [FI_WORD_OWNED] = {"owned have pool collection", "possede possedees"},
    [FI_WORD_ZONE_COLUMN] = {"zone section board pile where part", "emplacement"},
    [FI_WORD_LIST_COLUMN] = {"list listname deckname arsenalname", "liste nomdudeck"},
    [FI_WORD_FACT] = {"type types faction rarity cost income weapons durability keywords id uuid "
                      "price text set power tags cmc color colour colorcategory collectornumber "
                      "finish foil edition setcode setshortname imageurl imagebackurl image "
                      "mtgoid catid cardid slug language condition costunits incomeunits figures "
                      "paraphrase",
                      "rarete cout revenus armes durabilite prix texte"},
    [FI_WORD_AFFIX] = {"is in qty count copies cards quantity", "en nb qte"},
    [FI_WORD_YES] = {"yes true x y v ok", "oui vrai"},
    [FI_WORD_NO] = {"no false n", "non faux"},
    [FI_WORD_FORENAME] = {"forename surname who", "prenom qui"},
    [FI_WORD_NICKNAME] = {"nickname handle username alias discord participant entrant",
                          "pseudo pseudonyme"},
    [FI_WORD_SOMEONE_ELSE] = {"emergency guardian parent opponent", "urgence tuteur adversaire"},
    [FI_WORD_SHEET] = {"sheet table", "feuille feuil tableau"},

    [FI_WORD_GREETING] = {"hi hello hey dear goodmorning goodevening", "bonjour bonsoir salut"},
    [FI_WORD_CLOSING] =
        {"thanks thankyou thx manythanks cheers regards best kindregards sincerely "
         "goodluck glhf seeyou sentfrom getoutlook allthebest takecare lookingforward letmeknow",
         "merci cordialement biencordialement amicalement abientot bonnechance "
         "bonnejournee envoyede envoyedepuis bisous bises"},
    [FI_WORD_WROTE] = {"wrote", "ecrit"},
    [FI_WORD_FORWARDED] = {"forwardedmessage", "messagetransfere messagereexpedie"},
    [FI_WORD_CHANGE] = {"add adding plus also too drop remove cut minus out swap replace change "
                        "instead forgot without no not "
                        "only extra more less fewer second third",
                        "ajoute ajoutez ajouter aussi retire retirez retirer enleve enlevez "
                        "enlever remplace remplacez "
                        "remplacer sans pas moins oublie"},
    [FI_WORD_AFTER_NUMBER] =
        {"am pm reply replies things question questions attachment attachments",
         "reponse reponses choses rue avenue boulevard chemin allee impasse bis"},
    [FI_WORD_END_OF_STREET] = {"street st road rd avenue ave lane", "cedex"},
    [FI_WORD_MONTH] = {"january february march april may june july august september october "
                       "november december jan feb mar apr jun jul aug sep sept oct nov dec",
                       "janvier fevrier mars avril mai juin juillet aout septembre octobre "
                       "novembre decembre janv fevr avr juil"},
    [FI_WORD_ONE] = {"one another", "un une"},
    [FI_WORD_TWO] = {"two both", "deux"},
    [FI_WORD_THREE] = {"three", "trois"},
};

enum { LONGEST_WORD = 40 };

bool fi_word_means(const char *key, fi_meaning meaning)
{
    size_t length = strlen(key);
    for (int language = 0; length && language < FI_LANGUAGES; language++) {
        const char *words = table[meaning][language];
        for (const char *at = words; (at = strstr(at, key)); at++)
            if ((at == words || at[-1] == ' ') && (!at[length] || at[length] == ' '))
                return true;
    }
    return false;
}

bool fi_word_is_near(const char *key, fi_meaning meaning, int edits)
{
    enum { SHORTEST = 6 };
    for (int language = 0; language < FI_LANGUAGES; language++) {
        fi_slice rest = fi_slice_of(table[meaning][language]);
        for (fi_slice word; fi_slice_next(&rest, ' ', &word);) {
            char known[LONGEST_WORD] = {0};
            memcpy(known, word.data, word.length < LONGEST_WORD ? word.length : LONGEST_WORD - 1);
            if (word.length >= SHORTEST && fi_text_distance(key, known, edits) <= edits)
                return true;
        }
    }
    return fi_word_means(key, meaning);
}

fi_names fi_word_keys(fi_arena *arena, fi_slice text)
{
    return fi_names_split(arena, fi_text_slug(arena, text), '-');
}

bool fi_words_start_with(const fi_names *words, size_t first, fi_meaning meaning)
{
    enum { MOST_WORDS = 3 };
    char phrase[LONGEST_WORD];
    size_t length = 0;
    for (size_t i = first; i < words->count && i < first + MOST_WORDS; i++) {
        size_t more = strlen(words->items[i]);
        if (length + more >= sizeof phrase)
            return false;
        memcpy(phrase + length, words->items[i], more + 1);
        length += more;
        if (fi_word_means(phrase, meaning))
            return true;
    }
    return false;
}

bool fi_words_have(const fi_names *words, fi_meaning meaning)
{
    for (size_t i = 0; i < words->count; i++)
        if (fi_words_start_with(words, i, meaning))
            return true;
    return false;
}
