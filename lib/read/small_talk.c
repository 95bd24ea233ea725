/* Words that a sender may say after a list without raising a question. Nothing that could ask for a
 * change belongs here: no denial, no number, no "last", "more" or "only", and no verb that does
 * something to a card. Such a word may stand only inside a harmless phrase. */
#include "read/words.h"

const char *const fi_small_talk[] = {
    /* The joints of a sentence. */
    "i m me my mine myself we us our you u your yours he she him her his they their it its s ll ve "
    "re d im ill ive id the a an and or but so as at by for from in into of on to with about "
    "around before after until till if when where what whats how who which that this here heres "
    "there theres then than is are am was were be been being will would can could may might shall "
    "do does did have has had having get gets got getting just very really much lot lots all any "
    "some again already still soon now yet ever always well quite pretty bit little everyone "
    "everybody everything anyone anybody anything someone something guys folks mate team over "
    "because since though while through via per way ahead",
    /* Courtesies. */
    "please pls plz thank thanks thx ty cheers kind kindly warm wishes regards best many welcome "
    "ok "
    "okay k yes yep yeah yup sure cool great nice good fine perfect brilliant awesome lovely "
    "excellent amazing wonderful super sweet grand fab alright right haha lol gl hf gg glhf xx xo "
    "fyi btw hope hoping hopefully wish luck fun enjoy enjoyed happy glad merry christmas newyear "
    "holidays holiday excited exciting appreciate appreciated grateful pleasure bye later morning "
    "afternoon evening night tonight tomorrow day days week weekend nextweek nexttime lastweek "
    "lasttime lastyear lastmonth lastnight year month time times advance forward looking look "
    "looks "
    "sounds love fingers crossed wait waiting cantwait cannotwait noproblem noprob noworries np "
    "norush nochanges nochange nothingelse noreserves noreserve nosideboard nosb none "
    "sorryforthedelay sorryforthelate sorryforbeinglate "
    "sorryitslate sorryitssolate sorrythisislate sorryimlate apologiesforthedelay "
    "apologiesforthelate lastminute onceagain oncemore asalways asusual youtoo metoo gentle easy "
    "goeasy firsttime firsttournament firstevent firstround roundone newtothis ready",
    /* The entry. */
    "list lists decklist deck arsenal entry registration submission file attachment attached "
    "attaching enclosed below above find see sending sent send forwarding fwd fw behalf asked "
    "requested promised final done legal valid correct confirm confirmation confirmed receipt "
    "received receive check checked checking know let lmk tell need needs needed ask questions "
    "question works work readable opens open pdf spreadsheet sheet excel doc document word csv "
    "text "
    "message mail email reply signup signmeup signingup signedup register registered enter "
    "entering "
    "countmein imin inorder anyproblem anyproblems anyissues anyissue aproblem anissue problems "
    "anythingiswrong anythingswrong somethingiswrong somethingswrong anythingismissing "
    "anythingsmissing anythingisoff anythingsoff anythinglooksoff anythinglookswrong anythingelse "
    "anythingisamiss itsallthere thatsit thatsall thatisall think shouldbelegal shouldbefine "
    "shouldbeok shouldbegood shouldbefun shouldbethere shouldbeall format go goes going come comes "
    "coming came playing",
    /* The day. */
    "tournament event league cup club shop store venue hall game games match matches table round "
    "rounds organising organizing organiser organizer organisers organizers running hosting "
    "arranging sorting setting puttingthison puttingthistogether effort help hard judge start "
    "starts starting begin finish finishes end doors door arrive arriving arrival late early "
    "ontime "
    "delay afew few minutes mins min hour hours oclock pm leave leaving train bus car drive "
    "driving "
    "traffic lift ride parking park station walk bike lunch food pizza coffee tea drinks beer "
    "snacks cake biscuits vegetarian vegan bring bringing sleeves playmat mat dice friend friends "
    "son daughter kid kids brother sister wife husband partner dad mum mom fee fees pay paid "
    "paying "
    "payment cash bycard transfer bank paypal online money euros quid pounds ticket prize prizes "
    "phone call ring reach contact number address home school office win winning meet meeting chat "
    "talk speak catch",
    /* What programs add. */
    "edited thismessagewasedited media omitted image sticker gif video audio photo picture "
    "thismessagewasdeleted youdeletedthismessage iphone ipad android outlook ios galaxy samsung "
    "smartphone mobile device windows yahoo gmail proton secure app using reactions reaction "
    "replies thread view pinned joined",

    "je j me m moi mon ma mes tu t te toi ton ta tes il elle on nous notre nos vous votre vos ils "
    "leur lui le la les l du de des d au aux a et ou mais donc car que qu qui quoi quand comme "
    "comment si s se ce c cet cette ca cela ceci y en dans sur pour par avec chez vers avant apres "
    "est es suis sommes etes sont etait sera serai serons seront serait soit etre ai as avons avez "
    "ont aura aurai avoir eu vais va vas allez allons peux peut pouvez pourrais pourriez faut tout "
    "tous toute toutes tres bien beaucoup deja encore toujours bientot ici voici voila juste unpeu "
    "petit petite unbon unebonne unepetite unpetit ungrand unebelle alors puis sinon",
    "merci mille svp stp plait bon bonne bons bonnes belle beau super top cool genial parfait "
    "nickel "
    "ok oui ouais daccord dac mdr hate plaisir ravi ravie content contente espere esperant "
    "souhaite "
    "joyeux joyeuses noel fetes annee voeux meilleurs meilleures salutations sinceres cordiales "
    "distinguees agreer veuillez madame monsieur chance courage journee soiree soir matin midi "
    "demain semaine weekend week end prochain prochaine avance aplus aplustard toutalheure atoute "
    "pasdereserve pasdereserves sansreserve pasdesouci pasdereserve pasdereserves sansreserve "
    "pasdesoucis pasdeprobleme desolepourleretard desoleepourleretard desoleduretard "
    "desoleeduretard nhesitezpas nhesitepas premiertournoi premierefois",
    "liste listes inscription inscrire inscris inscrit inscrite fichier piece jointe joint jointes "
    "pj ci dessous dessus trouver trouverez trouveras envoie envoi envoyer envoye transfere "
    "transmets "
    "part demande convenu promis prevu definitive finale valide legale conforme confirmer confirme "
    "confirmez reception recu recue verifier dis dites dire savoir besoin unsouci unprobleme "
    "unequestion casdeprobleme casdesouci ilmanquequelquechose quelquechosenevapas tableur "
    "tournoi ligue boutique salle partie parties ronde organisation orga organiser organisateur "
    "organisateurs debut commence heure heures arrive arriverai arriver viens viendrai venir "
    "retard tard tot voiture covoiturage repas manger gateau cafe apporte apporterai amene ramene "
    "ami amie fils fille frere soeur paye paie payer paierai regle reglerai reglement virement "
    "especes liquide surplace frais telephone medias omis modifie cemessageaetemodifie "
    "cemessageaetesupprime appareil courrier depuis partir",
    NULL};
