/* No search: a shortest way keeps pouring in one direction, so try both directions. */
#include "oracle.h"

#include <limits.h>

static int one_way(int source, int sink, int target)
{
    int from = 0, to = 0, moves = 0;
    for (; from != target && to != target; moves++) {
        if (moves > 4 * (source + sink))
            return INT_MAX;
        if (!from) {
            from = source;
        } else if (to == sink) {
            to = 0;
        } else {
            for (; from && to < sink; from--)
                to++;
        }
    }
    return moves;
}

bool oracle_jugs(const char *input, const char *answer)
{
    int a = take_int(&input), b = take_int(&input), target = take_int(&input);
    int least = MIN(one_way(a, b, target), one_way(b, a, target));
    return is_number(answer, least == INT_MAX ? -1 : least);
}
