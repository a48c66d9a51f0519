/* The textbook table over capacities. */
#include "oracle.h"

bool oracle_knapsack(const char *input, const char *answer)
{
    int capacity = take_int(&input), n = take_int(&input);
    int *best = xcalloc((size_t)capacity + 1, sizeof *best);
    while (n--) {
        int weight = take_int(&input), value = take_int(&input);
        for (int room = capacity; room >= weight; room--)
            best[room] = MAX(best[room], best[room - weight] + value);
    }
    bool right = is_number(answer, best[capacity]);
    free(best);
    return right;
}
