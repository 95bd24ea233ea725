/* Findings and verdicts. */
#ifndef FI_FINDING_H
#define FI_FINDING_H

#include <fi/memory.h>

/* Every code, once. New ones go at the end, since programs hold the enum's values. */
#define FI_CODES(X)                                                                                \
    X(FI_BAD_COUNT, "bad-count")                                                                   \
    X(FI_BAD_LINE, "bad-line")                                                                     \
    X(FI_AMBIGUOUS_LINE, "ambiguous-line")                                                         \
    X(FI_EMPTY_LIST, "empty-list")                                                                 \
    X(FI_BAD_FILE, "bad-file")                                                                     \
    X(FI_UNKNOWN_FORMAT, "unknown-format")                                                         \
    X(FI_TOO_FEW_CARDS, "too-few-cards")                                                           \
    X(FI_TOO_MANY_CARDS, "too-many-cards")                                                         \
    X(FI_TOO_MANY_COPIES, "too-many-copies")                                                       \
    X(FI_UNKNOWN_CARD, "unknown-card")                                                             \
    X(FI_UNKNOWN_FACT, "unknown-fact")                                                             \
    X(FI_BANNED_CARD, "banned-card")                                                               \
    X(FI_LIMIT_BROKEN, "limit-broken")                                                             \
    X(FI_FACTION_NOT_ALLOWED, "faction-not-allowed")                                               \
    X(FI_TOO_MANY_FACTIONS, "too-many-factions")                                                   \
    X(FI_TOO_MANY_RESERVES, "too-many-reserves")                                                   \
    X(FI_NOT_IN_POOL, "not-in-pool")                                                               \
    X(FI_FINGERPRINT_MISMATCH, "fingerprint-mismatch")                                             \
    X(FI_UNKNOWN_SIDE, "unknown-side")                                                             \
    X(FI_NO_OPENER, "no-opener")                                                                   \
    X(FI_UNPAYABLE_COST, "unpayable-cost")                                                         \
    X(FI_TOTAL_MISMATCH, "total-mismatch")                                                         \
    X(FI_UNKNOWN_HEADING, "unknown-heading")                                                       \
    X(FI_ZERO_COUNT, "zero-count")                                                                 \
    X(FI_RENAMED_CARD, "renamed-card")                                                             \
    X(FI_IGNORED_TEXT, "ignored-text")                                                             \
    X(FI_TABLE_SIZE, "table-size")                                                                 \
    X(FI_MIXED_FORMATS, "mixed-formats")                                                           \
    X(FI_WRONG_SIDES, "wrong-sides")                                                               \
    X(FI_UNEQUAL_SIZES, "unequal-sizes")                                                           \
    X(FI_BAD_HANDICAP, "bad-handicap")                                                             \
    X(FI_BEYOND_THE_RULES, "beyond-the-rules")                                                     \
    X(FI_TOO_MANY_SWAPS, "too-many-swaps")                                                         \
    X(FI_UNEVEN_SWAP, "uneven-swap")                                                               \
    X(FI_NOT_IN_ARSENAL, "not-in-arsenal")                                                         \
    X(FI_NOT_DEFEATED, "not-defeated")                                                             \
    X(FI_NO_COUNT, "no-count")                                                                     \
    X(FI_LEFT_OVER, "left-over")                                                                   \
    X(FI_DOUBTFUL_READING, "doubtful-reading")                                                     \
    X(FI_UNMARKED_RESERVES, "unmarked-reserves")                                                   \
    X(FI_NOT_COUNTED, "not-counted")                                                               \
    X(FI_UNMATCHED_RULE, "unmatched-rule")                                                         \
    X(FI_SAME_PLAYER, "same-player")                                                               \
    X(FI_DIFFERENT_PLAYERS, "different-players")                                                   \
    X(FI_CHANGED_CARD, "changed-card")                                                             \
    X(FI_OWN_FACTS, "own-facts")                                                                   \
    X(FI_MISPLACED_CARD, "misplaced-card")

#define FI_CODE_CONSTANT(constant, name) constant,
typedef enum { FI_CODES(FI_CODE_CONSTANT) } fi_code;

/* Both are ordered by weight: the heaviest finding decides the verdict. */
typedef enum { FI_NOTE, FI_WARNING, FI_DOUBT, FI_ERROR, FI_FAULT } fi_severity;
typedef enum { FI_LEGAL, FI_UNDECIDED, FI_ILLEGAL, FI_UNREADABLE } fi_verdict;

typedef struct {
    fi_severity severity;
    fi_code code;
    int line;         /* 0 for the list as a whole */
    const char *card; /* the English name, or NULL */
    bool has_figures;
    long have, allowed;
    const char *message;    /* what is wrong */
    const char *remedy;     /* what would mend it, or NULL */
    const char *suggestion; /* a near name, or NULL */
} fi_finding;

typedef struct {
    fi_finding *items;
    size_t count;
} fi_findings;

/* Adds a finding whose message lives in `arena`. The result, for filling in the rest, is valid
 * until the next addition. */
fi_finding *fi_findings_add(fi_findings *findings, fi_arena *arena, fi_severity severity,
                            fi_code code, int line, const char *pattern, ...) FI_PRINTF(6, 7);
/* Adds copies of `more`, which share its texts. */
void fi_findings_append(fi_findings *findings, fi_arena *arena, const fi_findings *more);
void fi_finding_set_figures(fi_finding *finding, long have, long allowed);
/* Orders by line, keeping the order within one. */
void fi_findings_sort(fi_findings *findings, fi_arena *scratch);
size_t fi_findings_count(const fi_findings *findings, fi_severity severity);
fi_verdict fi_findings_verdict(const fi_findings *findings);

/* Static strings, as in JSON. FI_DOUBT is "undecided"; FI_ERROR and FI_FAULT are both "error". */
const char *fi_code_name(fi_code code);
const char *fi_severity_name(fi_severity severity);
const char *fi_verdict_name(fi_verdict verdict);

#endif
