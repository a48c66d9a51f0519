/* subset.h: lets the sanitizers' slow build try only the first few of a suite's seeded boards. */
#pragma once
#include <stdlib.h>

/* `few` must reach all the code that `all` does. docs/testing.md tells how to check that. */
static inline int boards_to_try(int all, int few)
{
    return getenv("SEARCHLAB_SUBSET") ? few : all;
}
