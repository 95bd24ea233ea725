/* The parts of messages that say how to do something, which only the front end knows: a command
 * names a flag where a page would name a button. */
#ifndef FI_CORE_ADVICE_H
#define FI_CORE_ADVICE_H

#include <fi/base.h>

typedef enum {
    FI_ADVICE_LONGER_TIME,
    FI_ADVICE_GIVE_ADDRESS,
    FI_ADVICE_TIDY,
    FI_ADVICE_NAME_FOLDER,
    FI_ADVICE_SYNC_PICTURES,
    FI_ADVICE_NAME_COLLECTION,
    FI_ADVICE_SEE_PILE_OF,
    FI_ADVICE_WITH_NO_SWAP,
    FI_ADVICE_CHOOSE_FORMAT,
    FI_ADVICE_NO_HANDICAP,
    FI_ADVICE_SEE_REST,
    FI_ADVICE_SEE_PILE,
    FI_ADVICE_SNAKE_ORDER,
    FI_ADVICE_FORMAT_FILE,
    FI_ADVICE_FIND_OPENERS,
    FI_ADVICE_RECORD_RESULT,
    FI_ADVICE_SEE_DIFFERENCE,
    FI_ADVICE_PAIR_BY_HAND,
    FI_ADVICE_FEWER_ROUNDS,
    FI_ADVICE_MORE_ROUNDS,
    FI_ADVICE_INSIST,
    FI_ADVICE_PAIR_AGAIN,
    FI_ADVICE_NAME_PLAYER,
    FI_ADVICE_SETTLE,
    FI_ADVICE_RECOVER_DRAFT,
    FI_ADVICE_RECOVER_EVENT,
    FI_ADVICE_SEE_ARSENAL,
    FI_ADVICE_KEEP_ARSENAL,
    FI_ADVICE_RESUME,
    FI_ADVICE_KEEP_BRACKET,
    FI_ADVICE_NAME_TEAM,
    FI_ADVICE_NO_GAMES,
    FI_ADVICE_SYNC,
    FI_ADVICE_AWAIT_SITE,
    FI_ADVICE_ADD_CARD,
    FI_ADVICE_SYNC_AND_CHECK,
    FI_ADVICE_SYNC_FACTS,
    FI_ADVICE_SYNC_ARSENALS,
    FI_ADVICE_COMPLETE,
    FI_ADVICES
} fi_advice;

/* Sets the process's words, once and before any thread starts. It borrows them. They are in
 * English, marked with N_(). */
void fi_advice_use(const char *const words[FI_ADVICES]);
/* The front end's words, or else plain ones that name no flag, in the thread's language. */
const char *fi_advise(fi_advice advice);

#endif
