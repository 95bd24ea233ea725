#include "lists/read/words.h"

/* English, then French. */
const char *const fi_word_table[FI_MEANINGS][FI_LANGUAGES] = {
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
                          "substitutes alternates side",
                          "remplacant remplacants echange echanges banc"},
    [FI_WORD_ZONE] = {"reserves reserve sideboard sidedeck sb maybeboard", "reserves"},
    [FI_WORD_SHORT_ZONE] = {"r s res rsv rsrv", "res"},
    [FI_WORD_GROUP] = {"list common commons uncommon uncommons rare rares mythic mainslot "
                       "defaultslot earlygame midgame lategame openers finishers removal economy "
                       "income draw other others units creatures spells buildings stations",
                       "liste autres unites batiments"},
    [FI_WORD_COST] = {"cost costs costing drop drops cmc costormore costandup", "cout couts"},
    [FI_WORD_TOTAL] =
        {"total totals grandtotal sum subtotal decktotal totaldeck maintotal decksize "
         "count size totalcount totalmain totalarsenal",
         "totaux totalgeneral somme soustotal nombre nombretotal"},
    [FI_WORD_CARDS] = {"card cards", "carte cartes"},
    [FI_WORD_LIMIT] = {"max maximum min minimum up to at most least exactly optional",
                       "au plus moins jusqu a facultatif facultatives"},
    [FI_WORD_WITHIN] = {"in", "en"},
    [FI_WORD_FILLER] = {"the my your of and x", "et de le la les l ma mes mon votre ton ta"},
    [FI_WORD_NONE] = {"0 zero none no na nothing without nope", "aucune aucun sans pasde rien non"},
    [FI_WORD_SETTINGS] = {"settings customcards layouts", ""},

    [FI_WORD_NAME] = {"name title deckname arsenalname listname",
                      "nom titre nomdelarsenal nomdudeck"},
    [FI_WORD_PLAYER] = {"player playername pilot", "joueur joueuse nomdujoueur"},
    [FI_WORD_FORMAT] = {"format", "format"},
    [FI_WORD_SIDE] = {"side", "camp"},
    [FI_WORD_ADDRESS] = {"email emailaddress mail", "courriel adresseemail adressemail"},
    [FI_WORD_NOTES] = {"note notes description comment comments remark remarks strategy gameplan "
                       "howtoplay matchups anythingelse",
                       "commentaire commentaires remarque remarques strategie plandejeu"},
    [FI_WORD_FROM] = {"from", "de expediteur"},
    [FI_WORD_SENT] = {"sent date timestamp submitted submittedat time completiontime enddate "
                      "submissiondate",
                      "envoye horodateur horodatage"},
    [FI_WORD_MAIL] = {"to cc bcc subject mimeversion contenttype contenttransferencoding "
                      "contentlanguage messageid replyto inreplyto references returnpath "
                      "deliveredto received useragent xmailer importance",
                      "objet sujet pour repondrea"},
    [FI_WORD_FIELD] =
        {"event tournament author team club seat version source url game faction "
         "factions fingerprint playstyle created updated edited saved exported generated id tags "
         "table round playerid phone tel telephone mobile discord nickname venue "
         "participant schema uuid namefr guild channel signature",
         "evenement tournoi auteur equipe jeu ronde pseudo lieu"},
    [FI_WORD_TO_CHECK] = {"tocheck", "averifier"},
    [FI_WORD_TO_SETTLE] = {"tosettle", "atrancher"},

    [FI_WORD_CARD_COLUMN] = {"card cardname cardtitle", "carte nomdelacarte nomcarte nomdecarte"},
    [FI_WORD_NAME_COLUMN] = {"name cards title item english nameen namefr", "cartes nom titre"},
    [FI_WORD_COUNT] =
        {"count qty quantity copies amount cardcount numberofcopies howmany noofcopies "
         "ofcopies qt qnt amt",
         "nombre quantite qte exemplaires nbexemplaires nombredexemplaires ex nbre"},
    [FI_WORD_NUMBER] = {"n no num number x q", "nb"},
    [FI_WORD_OWNED] = {"owned have pool collection own", "possede possedees"},
    [FI_WORD_ZONE_COLUMN] = {"zone section board pile where part", "emplacement"},
    [FI_WORD_LIST_COLUMN] = {"list listname deckname arsenalname", "liste nomdudeck"},
    [FI_WORD_FACT] = {"type types faction rarity cost income weapons durability keywords id uuid "
                      "price text set power tags cmc color colour colorcategory collectornumber "
                      "finish foil edition setcode setshortname imageurl imagebackurl image "
                      "mtgoid catid cardid slug language condition costunits incomeunits figures "
                      "paraphrase cardtype setname cardnumber printing attack atk health hp "
                      "manavalue tradelistcount tradequantity purchaseprice pricebought datebought "
                      "lastmodified proxy alter effect cardtext totalcost unitprice",
                      "rarete cout revenu revenus armes durabilite prix texte langue etat effet"},
    [FI_WORD_AFFIX] = {"is in qty count copies cards quantity", "en nb qte dans"},
    [FI_WORD_YES] = {"yes true x y v ok", "oui vrai"},
    [FI_WORD_NO] = {"no false n", "non faux"},
    [FI_WORD_AUTHOR] = {"author from sender user", "auteur expediteur"},
    [FI_WORD_FULL_NAME] =
        {"yourname fullname whoareyou realname",
         "votrenom tonnom nomcomplet nometprenom prenometnom nomprenom prenomnom"},
    [FI_WORD_PART_OF_NAME] = {"forename surname firstname lastname givenname familyname",
                              "prenom nomdefamille"},
    [FI_WORD_NICKNAME] = {"nickname handle username alias discord participant entrant gamertag",
                          "pseudo pseudonyme"},
    [FI_WORD_SOMEONE_ELSE] = {"emergency guardian parent opponent judge partner friend",
                              "urgence tuteur adversaire arbitre"},
    [FI_WORD_CONTENT] = {"content contents text message body", "contenu texte"},
    [FI_WORD_SWAP_IN] = {"swapin swaps", "echanges"},
    [FI_WORD_CATALOGUE] =
        {"collection mycollection allcards cardpool database lookup data inventory binder",
         "macollection catalogue touteslescartes donnees"},
    [FI_WORD_SHEET] = {"sheet table", "feuille feuil tableau"},

    [FI_WORD_PRINTING] =
        {"foil foils nonfoil holo proxy proxies proxied promo altart fullart normal "
         "signed borrowed english french en fr nm nearmint mint lp owned",
         "vf vo anglais francais brillante empruntee"},
    [FI_WORD_AND] = {"and", "et"},
    [FI_WORD_COPIES] = {"x copies copy of ofs pcs", "exemplaires exemplaire ex de d fois"},
    [FI_WORD_EACH] = {"each apiece", "chacun chacune chaque"},
    [FI_WORD_ONE] = {"one single singles", "un une"},
    [FI_WORD_TWO] = {"pair paire two both", "deux"},
    [FI_WORD_THREE] = {"three", "trois"},
    [FI_WORD_FOUR] = {"four", "quatre"},

    [FI_WORD_GUARDED] =
        {"take took taken give gave given put putting make made keep use leave left go goes gone "
         "went set setting miss manage should must no not never cannot cant dont doesnt didnt "
         "isnt wont don doesn didn isn aren wasn haven hasn couldn wouldn too also more less only "
         "first second next another other few couple ten fifteen twenty thirty five up down out "
         "off back away spare extra new old sorry wrong missing forgot maybe them those these "
         "lend borrow",
         "ne n pas jamais rien plus aussi trop seulement premier premiere autre prendre prends "
         "prend prendrai pris mettre faire fais fait ferai donner laisser garder manquer oublier "
         "preter desole dix vingt cinq sans"},
    [FI_WORD_POINTER] = {"it them those these that they list deck arsenal above below",
                         "liste celle celui celles ceux dessus"},
    [FI_WORD_JOINT] = {"and or but so then because if unless", "et ou mais donc puis car si"},
    [FI_WORD_IF] = {"if unless", "si"},
    [FI_WORD_GREETING] = {"hi hello hey heya hiya dear goodmorning goodevening goodafternoon",
                          "bonjour bonsoir salut coucou slt"},
    [FI_WORD_CLOSING] =
        {"thanks thankyou thx manythanks cheers regards best kindregards sincerely "
         "warmregards warmly yours goodluck glhf seeyou seeya cya sentfrom getoutlook "
         "allthebest yoursfaithfully faithfully slan ciao takecare lookingforward letmeknow ta "
         "withthanks",
         "merci cordialement biencordialement cdlt amicalement amities abientot "
         "bonnechance bonnejournee bonnesoiree envoyede envoyedepuis bisous bises "
         "bienavous bienatoi asamedi adimanche ademain ludiquement"},
    [FI_WORD_SMALL_PRINT] = {"thisemail thismessage thiscommunication confidentiality disclaimer "
                             "theinformationinthis theinformationcontained youreceivedthis "
                             "youarereceivingthis tounsubscribe pleaseconsidertheenvironment "
                             "ifyouarenotthe ifyouhavereceivedthis registeredin virusfree",
                             "cemessage cecourriel cetemail vousrecevezce pourvousdesabonner "
                             "pensezalenvironnement"},
    [FI_WORD_WROTE] = {"wrote writes", "ecrit"},
    [FI_WORD_FORWARDED] =
        {"forwardedmessage beginforwardedmessage originalmessage fw fwd",
         "messagetransfere messagereexpedie debutdumessagereexpedie "
         "debutdumessagetransfere messagedorigine messageoriginal mailoriginal tr"},
    [FI_WORD_BEFORE_NUMBER] = {"at by around about before until till from table round room",
                               "a vers le"},
    [FI_WORD_AFTER_NUMBER] =
        {"am pm h ish min mins minutes hours hour days weeks years euros eur "
         "quid pounds dollars bucks st nd rd th reply replies things question "
         "questions attachment attachments people seats oclock message messages",
         "heures jours ans reponse reponses choses places personnes rue avenue "
         "boulevard chemin allee impasse bis"},
    [FI_WORD_STREET] = {"street st road rd avenue ave lane", "cedex"},
    [FI_WORD_MONTH] = {"january february march april may june july august september october "
                       "november december jan feb mar apr jun jul aug sep sept oct nov dec",
                       "janvier fevrier mars avril mai juin juillet aout septembre octobre "
                       "novembre decembre janv fevr avr juil"},
    [FI_WORD_DAY] =
        {"monday tuesday wednesday thursday friday saturday sunday mon tue tues wed thu "
         "thurs fri sat sun today yesterday",
         "lundi mardi mercredi jeudi vendredi samedi dimanche lun mer jeu ven sam dim "
         "aujourd hui hier"},
    [FI_WORD_CORRECTION] =
        {"edit update correction corrected actually oops whoops forgot mistake typo "
         "another doubleup ps pps please pls makethat scratchthat ignore sorry shouldbe changed",
         "finalement oups erreur oublie svp stp pardon rectification rectificatif "
         "modif enfait"},
    [FI_WORD_DENIAL] = {"not dont didnt isnt never only", "pas seulement"},
    [FI_WORD_TAKE_OUT] = {"drop dropped remove removed cut minus takeout take swap swapped replace "
                          "replaced change insteadof inplaceof without no out",
                          "retire retirez retirer enleve enlevez enlever remplace remplacez "
                          "remplacer aulieude alaplacede sans moins"},
    [FI_WORD_GONE] =
        {"gone swapped replaced dropped takenout notanymore nolonger ignore ignorethis scratchthat",
         "remplace remplacee retire retiree enleve enlevee"},
    [FI_WORD_PUT_IN] = {"add added adding plus also for with in put play use to",
                        "ajoute ajoutez ajouter aussi par contre mets mettez mettre"},
    [FI_WORD_CONDITION] = {"against vs versus if when might could next", "si quand face prochaine"},
    [FI_WORD_ON_BEHALF] =
        {"onbehalf behalfof formyson formydaughter formykid formykids formychild formyfriend "
         "formywife formyhusband formypartner formybrother formysister formydad formymum formymom "
         "postingfor submittingfor sendingfor sendingthisfor mysonslist mysonsdeck mydaughterslist "
         "mydaughtersdeck",
         "delapartde aunomde pourmonfils pourmafille pourmonami pourmonamie pourmafemme "
         "pourmonmari pourmonfrere pourmasoeur"},
    [FI_WORD_ELSEWHERE] = {"but above before after than later attached tomorrow soon all or with",
                           "mais dessus avant apres demain tout ou avec"},
    [FI_WORD_LEGEND] =
        {"ticked unticked checked unchecked crossed bold italic italics underlined highlighted "
         "rows cells shaded coloured colored greyed starred asterisk brackets indented inred "
         "inyellow ingreen ingrey inblue",
         "coche coches cochee cochees gras italique surligne surlignees asterisque enrouge "
         "enjaune"},
    [FI_WORD_VERSION] =
        {"old new final draft copy backup use current latest previous version v1 v2 v3 test "
         "january "
         "february september october november december",
         "ancien ancienne nouveau nouvelle finale brouillon copie janvier novembre decembre"},
    [FI_WORD_ASSENT] = {"yes yeah yep pleasedo goahead doit dothat", "oui vasy allezy volontiers"},
    [FI_WORD_THAT] = {"that those", "cette"},
    [FI_WORD_ONE_COPY] = {"copy copies duplicate spare spares proxy",
                          "exemplaire exemplaires doublon"},
    [FI_WORD_LINE] = {"line lines row rows", "ligne lignes"},
    [FI_WORD_LAST] = {"last sameagain ditto finalcard finalline finaltwo bottom topline topcard "
                      "topone firstline "
                      "firstcard firstone everythingfrom "
                      "everythingafter everythingbelow everythingunder everythingabove onwards",
                      "dernier derniere apartirde"},
};
