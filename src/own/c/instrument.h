/* instrument.h: from a preprocessed C or C++ program to its outline and its instrumented copy. */
#pragma once
#include "own/build.h"

struct instrument_request {
    const struct own_source *source;
    const struct buf *preprocessed;
    bool is_cpp;
    bool with_values; /* false reports no arguments and no variables, and is surer to compile */
};

/* Appends the copy to `out`, and keeps the outline's texts in `arena`. It fails only if the source
 * is not `plain` and lacks the search, or is far too long. */
bool instrument(const struct instrument_request *request, struct own_outline *outline,
                struct arena *arena, struct buf *out, struct error *err);
