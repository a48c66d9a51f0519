/* slots.c: finds the order of a node's children in the picture, and the names of the levels. */
#include "timeline/silhouette/private.h"

int silhouette_order_of_slots(const struct run *run, int limit)
{
    struct setup setup = *run->setup;
    if (!(setup.on & setup_family(&setup, ORDERING)))
        return 0;
    setup.on = 0;
    struct run *plain = run_start(&setup, run->shared->source, false);
    struct walker *walker = plain->engine->walker(plain, 0, limit);
    move_t moves[2];
    int order = walker->list(walker, moves, 2) == 2 && moves[0] > moves[1] ? -1 : 1;
    walker->free(walker);
    run_free(plain);
    return order;
}

/* The capital letter that the labels of the walker's moves all end in, or 0. Goes down by the first
 * or the last of those moves. */
static char name_level(struct walker *walker, const struct run *run, bool last)
{
    enum { FEW = 4 };
    move_t moves[FEW];
    int count = walker->list(walker, moves, FEW);
    char name = 0;
    for (int i = 0; i < count && count > 1 && count < FEW; i++) {
        struct buf label = {0};
        run->setup->problem->label(&run->ctx, walker->state(walker), moves[i], &label);
        char end = (char)(label.length > 1 ? label.data[label.length - 1] : 0);
        buf_free(&label);
        if (end < 'A' || end > 'Z' || (i && end != name))
            return 0;
        name = end;
    }
    if (name)
        walker->down(walker, moves[last ? count - 1 : 0]);
    return name;
}

void silhouette_name_levels(struct silhouette *silhouette, const struct run *run)
{
    struct walker *walker = silhouette->walker;
    for (int last = 0; last < 2 && walker->state; last++) {
        for (int i = 0; i < NAMED_LEVELS; i++) {
            char name = (char)(walker->depth == i ? name_level(walker, run, last) : 0);
            silhouette->level_names[i] =
                (char)(!last || name == silhouette->level_names[i] ? name : 0);
        }
        while (walker->depth)
            walker->up(walker);
    }
}
