/* Tables and result slips as pages. */
#ifndef FI_PRINT_LISTING_H
#define FI_PRINT_LISTING_H

#include "report/listing.h"

#include <fi/print.h>

/* It is printed after the cards and the sheets. The job borrows its texts. */
bool fi_print_add_listing(fi_print_job *job, const fi_listing *listing, fi_error *error);

#endif
