#include "base/advice.h"

#include "base/language.h"

static const char *const plain_words[FI_ADVICES] = {
    [FI_ADVICE_LONGER_TIME] = "a longer time limit may help",
    [FI_ADVICE_GIVE_ADDRESS] = "give its new address",
    [FI_ADVICE_TIDY] = "tidying brings the list up to date",
    [FI_ADVICE_NAME_FOLDER] = "name one",
    [FI_ADVICE_SYNC_PICTURES] = "sync with pictures",
    [FI_ADVICE_NAME_COLLECTION] = "choose one of them, or say what else is owned",
    [FI_ADVICE_SEE_PILE_OF] = "see the pile of seat",
    [FI_ADVICE_WITH_NO_SWAP] = "when no swap is asked for",
    [FI_ADVICE_CHOOSE_FORMAT] = "choose the game's format",
    [FI_ADVICE_NO_HANDICAP] = "leave out the handicap",
    [FI_ADVICE_SEE_REST] = "look at what is left",
    [FI_ADVICE_SEE_PILE] = "look at the pile",
    [FI_ADVICE_SNAKE_ORDER] = "snake order",
    [FI_ADVICE_FORMAT_FILE] = "choose the format's file for it",
    [FI_ADVICE_FIND_OPENERS] = "add some of those that the search is:opener finds",
    [FI_ADVICE_RECORD_RESULT] = "record each game's result",
    [FI_ADVICE_SEE_DIFFERENCE] = "compare it with the registered list",
    [FI_ADVICE_PAIR_BY_HAND] = "make that pairing by hand",
    [FI_ADVICE_FEWER_ROUNDS] = "end the rounds here",
    [FI_ADVICE_MORE_ROUNDS] = "add a round or a cut",
    [FI_ADVICE_INSIST] = "the organiser may insist",
    [FI_ADVICE_PAIR_AGAIN] = "it can be paired again",
    [FI_ADVICE_NAME_PLAYER] = "say whose list it is",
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
