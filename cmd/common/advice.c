/* The flags and commands that the library's messages point to. */
#include "common/private.h"

const char *const cli_advice[FI_ADVICES] = {
    [FI_ADVICE_LONGER_TIME] = "--timeout allows more",
    [FI_ADVICE_GIVE_ADDRESS] = "give its address to --url",
    [FI_ADVICE_TIDY] = "fi-fmt --in-place brings the list up to date",
    [FI_ADVICE_NAME_FOLDER] = "name one with -o",
    [FI_ADVICE_SYNC_PICTURES] = "fi-sync --images",
    [FI_ADVICE_NAME_COLLECTION] = "choose one of them, or say with --collection what else is owned",
    [FI_ADVICE_SEE_PILE_OF] = "see its pile with fi-draft export --seat",
    [FI_ADVICE_WITH_NO_SWAP] = "without --out and --in",
    [FI_ADVICE_CHOOSE_FORMAT] = "choose the game's format with -f",
    [FI_ADVICE_NO_HANDICAP] = "leave out --handicap",
    [FI_ADVICE_SEE_REST] = "fi-draft export --rest lists what is left",
    [FI_ADVICE_SEE_PILE] = "fi-draft export --seat lists the pile",
    [FI_ADVICE_SNAKE_ORDER] = "--snake",
    [FI_ADVICE_FORMAT_FILE] = "pass the file with -f",
    [FI_ADVICE_FIND_OPENERS] = "add some of those that fi-cards is:opener lists",
    [FI_ADVICE_RECORD_RESULT] = "record each game with fi-draft result",
    [FI_ADVICE_SEE_DIFFERENCE] = "fi-diff shows how it differs from the registered list",
    [FI_ADVICE_PAIR_BY_HAND] = "allow it with --match A,B",
    [FI_ADVICE_FEWER_ROUNDS] = "end the rounds here with fi-event set --rounds",
    [FI_ADVICE_MORE_ROUNDS] = "add a round or a cut with fi-event set",
    [FI_ADVICE_INSIST] = "--force insists",
    [FI_ADVICE_PAIR_AGAIN] = "pair --round pairs that round again",
    [FI_ADVICE_NAME_PLAYER] = "say whose it is with --player",
};
