#include "base/order.h"

#include "base/mem.h"

#include <stdlib.h>

struct scored {
    double score;
    int index;
};

static int compare(const void *left, const void *right)
{
    const struct scored *a = left, *b = right;
    if (a->score != b->score)
        return a->score < b->score ? -1 : 1;
    return a->index - b->index;
}

void order_by(int *order, const double *scores, int count)
{
    struct scored *items = xcalloc((size_t)count, sizeof *items);
    for (int i = 0; i < count; i++)
        items[i] = (struct scored){scores[i], i};
    qsort(items, (size_t)count, sizeof *items, compare);
    for (int i = 0; i < count; i++)
        order[i] = items[i].index;
    free(items);
}
