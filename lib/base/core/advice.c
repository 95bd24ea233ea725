#include "base/core/advice.h"

#include "base/core/language.h"

static const char *const plain_words[FI_ADVICES] = {
    [FI_ADVICE_LONGER_TIME] = N_("a longer time limit may help"),
    [FI_ADVICE_GIVE_ADDRESS] = N_("give its new address"),
    [FI_ADVICE_TIDY] = N_("tidying brings the list up to date"),
    [FI_ADVICE_NAME_FOLDER] = N_("name one"),
    [FI_ADVICE_SYNC_PICTURES] = N_("sync with pictures"),
    [FI_ADVICE_NAME_COLLECTION] = N_("choose one of them, or say what else is owned"),
    [FI_ADVICE_SEE_PILE_OF] = N_("see the pile of seat"),
    [FI_ADVICE_WITH_NO_SWAP] = N_("when no swap is asked for"),
    [FI_ADVICE_CHOOSE_FORMAT] = N_("choose the game's format"),
    [FI_ADVICE_NO_HANDICAP] = N_("leave out the handicap"),
    [FI_ADVICE_SEE_REST] = N_("look at what is left"),
    [FI_ADVICE_SEE_PILE] = N_("look at the pile"),
    [FI_ADVICE_SNAKE_ORDER] = N_("snake order"),
    [FI_ADVICE_FORMAT_FILE] = N_("choose the format's file for it"),
    [FI_ADVICE_FIND_OPENERS] = N_("add some ships or structures that are free and have income"),
    [FI_ADVICE_RECORD_RESULT] = N_("record each game's result"),
    [FI_ADVICE_SEE_DIFFERENCE] = N_("compare it with the registered list"),
    [FI_ADVICE_PAIR_BY_HAND] = N_("make that pairing by hand"),
    [FI_ADVICE_FEWER_ROUNDS] = N_("end the rounds here"),
    [FI_ADVICE_MORE_ROUNDS] = N_("add a round or a cut"),
    [FI_ADVICE_INSIST] = N_("the organiser may still allow it"),
    [FI_ADVICE_PAIR_AGAIN] = N_("it can be paired again"),
    [FI_ADVICE_NAME_PLAYER] = N_("say whose list it is"),
    [FI_ADVICE_SETTLE] = N_("ask its sender"),
    [FI_ADVICE_RECOVER_DRAFT] = N_("what is whole can be recovered"),
    [FI_ADVICE_RECOVER_EVENT] = N_("what is whole can be recovered"),
    [FI_ADVICE_SEE_ARSENAL] = N_("start from that arsenal"),
    [FI_ADVICE_KEEP_ARSENAL] = N_("each can still build one"),
    [FI_ADVICE_RESUME] = N_("wait for the host"),
    [FI_ADVICE_KEEP_BRACKET] = N_("the organiser can pair that round again, or keep it"),
    [FI_ADVICE_NAME_TEAM] = N_("register a whole team"),
    [FI_ADVICE_NO_GAMES] = N_("record a draw, or a loss for both"),
    [FI_ADVICE_SYNC] = N_("only some of the cards are known here"),
    [FI_ADVICE_AWAIT_SITE] = N_("the game's website did not say"),
    [FI_ADVICE_ADD_CARD] = N_("the card set does not say"),
    [FI_ADVICE_SYNC_AND_CHECK] = N_("it rests on names that are not known here"),
    [FI_ADVICE_SYNC_FACTS] = N_("the host can fetch all its cards"),
    [FI_ADVICE_SYNC_ARSENALS] = N_("the host can fetch the official ones"),
    [FI_ADVICE_COMPLETE] = N_("mend this one first, or complete it"),
};

static const char *const *own_words = plain_words;

void fi_advice_use(const char *const words[FI_ADVICES])
{
    own_words = words;
}

const char *fi_advise(fi_advice advice)
{
    return _(own_words[advice] ? own_words[advice] : plain_words[advice]);
}
