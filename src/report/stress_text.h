/* stress_text.h: what `searchlab stress` prints: the failing input, the suspects, and what to type.
 */
#pragma once
#include "own/stress/stress.h"

void stress_write(const struct duel *duel, const struct stress *stress, struct buf *out);
