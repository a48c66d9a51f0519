/* lineup.c: the first nodes of the container at the step on show, in pop order.
 *
 * The real container is at the leading run's step, which may be later. So the order is found again,
 * from the nodes that were waiting. In a large search that may mean reading millions, so the
 * best of them are kept as candidates, which serve all the steps nearby. */
#include "engine/frontier/push.h"

#include <assert.h>
#include <stdlib.h>

/* Candidates serve for this many pops and pushes. A quarter of each lies before the step that they
 * were chosen at, so that they also serve for stepping back. */
enum { POPS_SERVED = 512, PUSHES_SERVED = 8192, KEPT = POPS_SERVED + LINEUP_MOST };

/* The first KEPT in pop order of the first `pushes` nodes, apart from those of the first `pops`
 * pops. Fewer than POPS_SERVED more pops leave enough of them to fill any lineup. */
struct candidates {
    uint32_t pushes, pops;
    int count;
    struct queued at[KEPT];
};

static bool pops_before(const struct frontier *f, const struct queued *a, const struct queued *b)
{
    if (a->f != b->f)
        return a->f < b->f;
    if (a->front != b->front)
        return a->front;
    return a->front || f->tie_flip ? a->id > b->id : a->id < b->id;
}

/* Inserts a node in a sorted list that keeps only its first `room`. Returns the new count. */
static int insert(const struct frontier *f, struct queued queued, struct queued *list, int count,
                  int room)
{
    if (count == room && !pops_before(f, &queued, &list[room - 1]))
        return count;
    int at = 0, end = MIN(count, room - 1);
    for (int high = end; at < high;) {
        int middle = (at + high) / 2;
        if (pops_before(f, &queued, &list[middle]))
            high = middle;
        else
            at = middle + 1;
    }
    memmove(list + at + 1, list + at, (size_t)(end - at) * sizeof *list);
    list[at] = queued;
    return end + 1;
}

/* Offers the entries of the real priority queue that had been pushed in time to be candidates. */
static void offer_entries(const struct frontier *f, enum side side,
                          const struct heap_entry *entries, size_t count, struct candidates *chosen)
{
    for (size_t i = 0; i < count; i++) {
        struct queued queued = {.f = entries[i].f, .id = entries[i].tie ^ f->tie_flip};
        if (queued.id <= chosen->pushes &&
            (chosen->count < KEPT || pops_before(f, &queued, &chosen->at[KEPT - 1])))
            chosen->count =
                insert(f, frontier_queued(f, side, queued.id), chosen->at, chosen->count, KEPT);
    }
}

/* A priority queue never changes the order of two nodes. So the first candidates are those that the
 * leading run went on to pop, and any others are still in its queue. No other node is read. */
static void choose_from_record(const struct frontier *f, enum side side, struct candidates *chosen)
{
    const struct store *store = &f->tables->stores[side];
    const struct buckets *queue = &store->buckets;
    for (uint32_t pop = chosen->pops + 1; pop <= store->pops && chosen->count < KEPT; pop++)
        if (store->order[pop] <= chosen->pushes)
            chosen->at[chosen->count++] = frontier_queued(f, side, store->order[pop]);
    if (chosen->count == KEPT)
        return;
    offer_entries(f, side, queue->sorted, queue->sorted_count, chosen);
    if (queue->heap.count)
        offer_entries(f, side, queue->heap.entries + 1, queue->heap.count, chosen);
    for (uint64_t ahead = 1; ahead <= BUCKETS; ahead++) {
        const struct bucket *list = &queue->lists[((uint64_t)queue->current + ahead) % BUCKETS];
        offer_entries(f, side, list->entries, list->count, chosen);
    }
}

static void choose_candidates(const struct frontier *f, enum side side, struct candidates *chosen)
{
    const struct side_counts *now = &f->at[side];
    chosen->pushes = now->pushes - MIN(now->pushes, PUSHES_SERVED / 4);
    chosen->pops = now->pops - MIN(now->pops, POPS_SERVED / 4);
    chosen->count = 0;
    if (f->container == CONTAINER_PRIORITY && f->tables->stores[side].order && !f->chosen) {
        choose_from_record(f, side, chosen);
        return;
    }
    /* The scan ends at the oldest node that was waiting then. */
    for (uint32_t id = now->pushes, left = now->pushes - chosen->pops; left; id--) {
        uint32_t popped = frontier_node(f, side, id)->popped;
        if (popped && popped <= chosen->pops)
            continue;
        left--;
        if (id <= chosen->pushes)
            chosen->count =
                insert(f, frontier_queued(f, side, id), chosen->at, chosen->count, KEPT);
    }
}

static const struct candidates *candidates_for(const struct frontier *f, enum side side)
{
    const struct side_counts *now = &f->at[side];
    struct candidates **kept = &f->tables->candidates[side];
    if (!*kept)
        *kept = xcalloc(1, sizeof **kept);
    if (now->pushes < (*kept)->pushes || now->pushes - (*kept)->pushes >= PUSHES_SERVED ||
        now->pops < (*kept)->pops || now->pops - (*kept)->pops >= POPS_SERVED)
        choose_candidates(f, side, *kept);
    return *kept;
}

int frontier_lineup(const struct frontier *f, enum side side, struct queued *lineup, int room)
{
    assert(room <= LINEUP_MOST);
    int count = 0;
    if (f->container == CONTAINER_QUEUE || room <= 0) {
        for (uint32_t id = f->at[side].pops + 1; id <= f->at[side].pushes && count < room; id++)
            lineup[count++] = frontier_queued(f, side, id);
        return count;
    }
    const struct candidates *kept = candidates_for(f, side);
    for (int i = 0; i < kept->count && count < room; i++)
        if (!frontier_popped(f, side, frontier_node(f, side, kept->at[i].id)))
            lineup[count++] = kept->at[i];
    for (uint32_t id = kept->pushes + 1; id <= f->at[side].pushes; id++)
        if (!frontier_popped(f, side, frontier_node(f, side, id)))
            count = insert(f, frontier_queued(f, side, id), lineup, count, room);
    return count;
}
