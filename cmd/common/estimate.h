/* A figure of the solo games, as the schemas of fi-stats and fi-build have it. */
#ifndef CLI_ESTIMATE_H
#define CLI_ESTIMATE_H

#include "common/cli.h"

#include <fi/simulate.h>

static inline json_t *cli_estimate_json(fi_estimate estimate)
{
    return json_pack("{sfsfsf}", "mean", estimate.mean, "low", estimate.low, "high", estimate.high);
}

#endif
