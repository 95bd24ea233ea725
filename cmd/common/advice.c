/* The flags and commands that the library's messages point to. */
#include "base/core/language.h"
#include "common/private.h"

const char *const cli_advice[FI_ADVICES] = {
    [FI_ADVICE_LONGER_TIME] = N_("--timeout allows more"),
    [FI_ADVICE_GIVE_ADDRESS] = N_("give its address to --url"),
    [FI_ADVICE_TIDY] = N_("fi-fmt --in-place brings the list up to date"),
    [FI_ADVICE_NAME_FOLDER] = N_("name one with -o"),
    [FI_ADVICE_SYNC_PICTURES] = N_("fi-sync --images"),
    [FI_ADVICE_NAME_COLLECTION] =
        N_("choose one of them, or say with --collection what else is owned"),
    [FI_ADVICE_SEE_PILE_OF] = N_("see its pile with fi-draft export --seat"),
    [FI_ADVICE_WITH_NO_SWAP] = N_("without --out and --in"),
    [FI_ADVICE_CHOOSE_FORMAT] = N_("choose the game's format with -f"),
    [FI_ADVICE_NO_HANDICAP] = N_("leave out --handicap"),
    [FI_ADVICE_SEE_REST] = N_("fi-draft export --rest lists what is left"),
    [FI_ADVICE_SEE_PILE] = N_("fi-draft export --seat lists the pile"),
    [FI_ADVICE_SNAKE_ORDER] = "--snake",
    [FI_ADVICE_FORMAT_FILE] = N_("pass the file with -f"),
    [FI_ADVICE_FIND_OPENERS] = N_("add some of those that fi-cards is:opener lists"),
    [FI_ADVICE_RECORD_RESULT] = N_("record each game with fi-draft result"),
    [FI_ADVICE_SEE_DIFFERENCE] = N_("fi-diff shows how it differs from the registered list"),
    [FI_ADVICE_PAIR_BY_HAND] = N_("allow it with --match A,B"),
    [FI_ADVICE_FEWER_ROUNDS] = N_("end the rounds here with fi-event set --rounds"),
    [FI_ADVICE_MORE_ROUNDS] = N_("add a round or a cut with fi-event set"),
    [FI_ADVICE_INSIST] = N_("--force insists"),
    [FI_ADVICE_PAIR_AGAIN] = N_("pair --round pairs that round again"),
    [FI_ADVICE_NAME_PLAYER] = N_("say whose it is with --player"),
    [FI_ADVICE_SETTLE] = N_("ask its sender, and settle it with fi-import --ask"),
    [FI_ADVICE_RECOVER_DRAFT] = N_("fi-draft recover saves what is whole"),
    [FI_ADVICE_RECOVER_EVENT] = N_("fi-event recover saves what is whole"),
    [FI_ADVICE_SEE_ARSENAL] = N_("fi-draft export --seat --build writes that arsenal"),
    [FI_ADVICE_KEEP_ARSENAL] = N_("fi-draft arsenal keeps a player's own"),
    [FI_ADVICE_RESUME] = N_("fi-draft resume goes on"),
    [FI_ADVICE_KEEP_BRACKET] = N_("pair --round pairs that round again, and pair --keep keeps it"),
    [FI_ADVICE_NAME_TEAM] = N_("give --team, with all its lists or --players"),
    [FI_ADVICE_NO_GAMES] = N_("give --draw, or --double-loss if neither came"),
};
