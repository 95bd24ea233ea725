/* What the fuzz targets share. */
#ifndef FUZZ_SUPPORT_H
#define FUZZ_SUPPORT_H

#include <fi/validate.h>

/* Each target defines this. `context` is fresh for each input and has loaded nothing; `practice` is
 * the prepared format on the practice set, loaded once. A broken promise calls abort(). */
void fuzz(fi_context *context, const fi_format *practice, fi_slice input);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#endif
