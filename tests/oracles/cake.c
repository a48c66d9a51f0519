/* Every cake of the volume, built from the top down with no bound on its area. */
#include "oracle.h"

/* The least area of `layers` more layers under one of radius `r0` and height `h0`; 0 if none. */
static int least_beneath(int volume, int layers, int r0, int h0)
{
    if (!layers)
        return volume ? 0 : r0 * r0;
    int best = 0;
    for (int r = r0 + 1; r * r <= volume; r++)
        for (int h = h0 + 1; r * r * h <= volume; h++) {
            int below = least_beneath(volume - r * r * h, layers - 1, r, h);
            if (below && (!best || below + 2 * r * h < best))
                best = below + 2 * r * h;
        }
    return best;
}

bool oracle_cake(const char *input, const char *answer)
{
    int volume = take_int(&input), layers = take_int(&input);
    return is_number(answer, least_beneath(volume, layers, 0, 0));
}
