/* scene.h: a step of the frontier engine, as pictures and sentences need it.
 * Everything is as it stood at the run's own step, however far its clones have gone. */
#pragma once
#include "engine/frontier/path.h"

void frontier_scene(const struct run *run, struct scene *scene, struct arena *arena);
const char *frontier_explain(const struct scene *scene, struct template_vars *vars);

struct lineage frontier_lineage(const struct run *run);
struct space frontier_space(const struct run *run);
void *frontier_bookmark(const struct run *run);
bool frontier_reached(const struct run *run, const void *bookmark);

bool frontier_runs(const struct setup *setup);
/* NULL if the run is another engine's. */
const struct frontier *frontier_of(const struct run *run);

void frontier_source(const struct frontier *f, enum side side, int index, void *state);

static inline uint32_t frontier_waiting(const struct frontier *f, enum side side)
{
    return f->at[side].pushes - f->at[side].pops;
}

/* What one side knows of a state. */
struct standing {
    enum { UNSEEN, OPEN, CLOSED } status;
    double g;
};
struct standing frontier_standing(const struct frontier *f, enum side side, const void *state);

/* The states from a source to the one shown; once there is a solution, all of its states. */
struct trail {
    const void **states;
    int count;
};
struct trail frontier_trail(const struct scene *scene, struct arena *arena);

/* A node in the container. Nodes of equal `f` tie, whatever order the container gives them. */
struct queued {
    cost_t g, h;
    cost_t f; /* what the container sorts by; in a queue, the layer */
    uint32_t id;
    bool front; /* it was pushed at the front of a deque */
};
struct queued frontier_queued(const struct frontier *f, enum side side, uint32_t id);
/* A cheaper way to its state has been pushed since, so it will be thrown away. */
bool frontier_stale(const struct frontier *f, enum side side, uint32_t id);
void frontier_name(const struct frontier *f, const void *state, struct buf *out);
/* The same for a node, as a string that lives until the end of the enclosing block. */
#define NODE_NAME(f, side, id) frontier_node_name((char[FORMAT_SIZE]){0}, f, side, id)
const char *frontier_node_name(char out[static FORMAT_SIZE], const struct frontier *f,
                               enum side side, uint32_t id);
/* The first `room` nodes of the container, in pop order; returns how many. */
int frontier_lineup(const struct frontier *f, enum side side, struct queued *lineup, int room);
