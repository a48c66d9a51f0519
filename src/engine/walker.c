/* walker.c: a walker over the tree of a whole run, which it records first. */
#include "engine/walker.h"

#include <stdlib.h>

struct recorded_walker {
    struct walker walker;
    /* The nodes in the order in which the run entered them, so a first child follows its parent. */
    struct recorded_node {
        move_t move;
        int parent, end; /* `end` is one past its last descendant */
    } * nodes;
    int at;
};

static int list(struct walker *walker, move_t *moves, int room)
{
    const struct recorded_walker *own = (const struct recorded_walker *)walker;
    int count = 0;
    for (int child = own->at + 1; child < own->nodes[own->at].end && count < room;
         child = own->nodes[child].end)
        moves[count++] = own->nodes[child].move;
    return count;
}

static void down(struct walker *walker, move_t move)
{
    struct recorded_walker *own = (struct recorded_walker *)walker;
    own->at++;
    while (own->nodes[own->at].move != move)
        own->at = own->nodes[own->at].end;
    walker->depth++;
}

static void up(struct walker *walker)
{
    struct recorded_walker *own = (struct recorded_walker *)walker;
    own->at = own->nodes[own->at].parent;
    walker->depth--;
}

static void release(struct walker *walker)
{
    free(((struct recorded_walker *)walker)->nodes);
    free(walker);
}

struct walker *walker_of_recording(const struct run *like, unsigned on)
{
    struct setup setup = *like->setup;
    setup.on = on;
    struct recorded_walker *own = xcalloc(1, sizeof *own);
    own->walker = (struct walker){list, down, up, NULL, release, .horizon = INT_MAX};
    size_t room = 0;
    int count = 1, open = 0, depth = 0;
    RESERVE(own->nodes, room, count);
    own->nodes[0] = (struct recorded_node){0};
    struct run *run = run_start(&setup, like->shared->source, false);
    for (bool going = true; going;) {
        going = run_step(run);
        bool entered = going && run->event.kind == EVENT_ENTER;
        for (; depth > (going ? MAX(run->depth - entered, 0) : 0); depth--) {
            own->nodes[open].end = count;
            open = own->nodes[open].parent;
        }
        if (entered) {
            RESERVE(own->nodes, room, count + 1);
            own->nodes[count] = (struct recorded_node){run->event.move, .parent = open};
            open = count++;
            depth++;
        }
    }
    own->nodes[0].end = count;
    run_free(run);
    return &own->walker;
}
