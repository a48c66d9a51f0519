/* view.h: a run of the frontier engine, for panes and exports to read. The engine does BFS,
 * 0-1 BFS, Dijkstra, A*, two-way BFS and the k shortest walks.
 *
 * Each side numbers its nodes from 1 in the order of their pushes; 0 is no node. Everything here is
 * as it stood at the run's own step, however far its clones have gone. */
#pragma once
#include "engine/run.h"
#include "model/frontier_model.h"

/* Buffers that are large enough for any problem's state or cursor. */
typedef unsigned char state_room[FRONTIER_STATE_MOST] __attribute__((aligned(8)));
typedef unsigned char cursor_room[FRONTIER_CURSOR_MOST] __attribute__((aligned(8)));

enum container { CONTAINER_QUEUE, CONTAINER_DEQUE, CONTAINER_PRIORITY };

/* What the next step will be. */
enum next_action {
    NEXT_POP,
    NEXT_EXPAND,
    NEXT_BEGIN,
    NEXT_SOURCE, /* push a start state */
    NEXT_LAYER,  /* a layer has ended, or the container is empty */
    NEXT_GOAL,   /* the node just popped is a solution or a failure */
    NEXT_MEET,   /* the other side has reached the state just pushed */
    NEXT_FINISH,
};

/* A node's state follows it in memory. */
struct frontier_node {
    cost_t g;
    uint32_t parent; /* 0 for a start state */
    int32_t move;    /* the move from the parent, or a start state's index */
    uint32_t popped; /* the number of the pop that took it; 0 until some clone has popped it */
    uint32_t older;  /* the node that it replaced in the visited table */
};

/* What the last step was about. Only a watched step sets it. */
struct subject_of_step {
    enum side side;
    uint32_t node;   /* the node pushed or popped; 0 for a child that was cut */
    uint32_t parent; /* 0 for a start state */
    uint32_t twin;   /* the node that the visited table held for the same state */
    cost_t g;
};

struct frontier {
    struct run run;
    const struct frontier_model *model;
    struct frontier_tables *tables; /* private to the engine */
    enum container container;
    bool two_way, estimates;
    bool uses_buckets;
    uint64_t key_range; /* the size of the visited table if that is an array; 0 if it is hashed */
    uint32_t tie_flip;  /* all ones if the newest of equal nodes is popped first, or else 0 */

    enum next_action next_action;
    enum side side;
    struct side_counts {
        uint32_t pushes, pops;
        uint32_t states;    /* how many are in the visited table */
        uint32_t layer_end; /* a queue's layer ends after this many pops */
        int layers;         /* how many have begun */
    } at[SIDES];
    int sources;
    uint32_t current; /* the node being expanded */
    uint32_t chosen;  /* the node to pop next, overruling the container; see engine/choice.h */
    cursor_room cursor;
    uint32_t ends[SIDES]; /* the last node of the solution on each side */
    struct subject_of_step last;

    /* These are for a search with a quota; see walks.c. */
    struct quota quota;
    cost_t spent, bound;
    size_t bounds_passed;
    bool walk_untouched; /* none of the current node's children has been tried yet */
    bool walk_continued; /* one child already continues the current node's shortest walk */
};

bool frontier_runs(const struct setup *setup);
/* Returns NULL if the run belongs to another engine. */
const struct frontier *frontier_of(const struct run *run);

/* These pointers are valid until the run or one of its clones moves. */
const struct frontier_node *frontier_node(const struct frontier *f, enum side side, uint32_t id);
const void *frontier_state(const struct frontier *f, enum side side, uint32_t id);

static inline const void *node_state(const struct frontier_node *node)
{
    return node + 1;
}

static inline bool frontier_popped(const struct frontier *f, enum side side,
                                   const struct frontier_node *node)
{
    return node->popped && node->popped <= f->at[side].pops;
}

static inline uint32_t frontier_waiting(const struct frontier *f, enum side side)
{
    return f->at[side].pushes - f->at[side].pops;
}

double frontier_shown(const struct frontier *f, cost_t cost); /* the cost as the user sees it */
int frontier_depth(const struct frontier *f, enum side side, uint32_t id); /* -1 for node 0 */
/* A node's children have consecutive ids. Returns how many it has so far, and the first. Those of
 * node 0 are the start states, or only the latest if they are taken in turn. */
uint32_t frontier_children(const struct frontier *f, enum side side, uint32_t id, uint32_t *first);
/* Returns the node that a side's visited table holds for a state, or 0. */
uint32_t frontier_visited(const struct frontier *f, enum side side, const void *state);

/* A scene from which the problem can draw any node's state. It marks no move. */
struct scene frontier_node_scene(const struct frontier *f, enum side side, uint32_t id,
                                 struct arena *arena);

/* A node in the container. Nodes of equal `f` tie, whatever order the container gives them. */
struct queued {
    cost_t g, h;
    cost_t f; /* what the container sorts by; in a queue, the layer */
    uint32_t id;
    bool front; /* it was pushed at the front of a deque */
};
struct queued frontier_queued(const struct frontier *f, enum side side, uint32_t id);
/* Returns true if a cheaper path to the node's state has been pushed, so it will be cut. */
bool frontier_stale(const struct frontier *f, enum side side, uint32_t id);
void frontier_name(const struct frontier *f, const void *state, struct buf *out);
/* Gives the name of a node's state, as a string that lives until the end of the enclosing block. */
#define NODE_NAME(f, side, id) frontier_node_name((char[FORMAT_SIZE]){0}, f, side, id)
const char *frontier_node_name(char out[static FORMAT_SIZE], const struct frontier *f,
                               enum side side, uint32_t id);
/* Lists the first `room` nodes of the container in pop order, and returns how many. The room is
 * at most LINEUP_MOST. A step near the one last asked about costs little, however many nodes wait.
 */
enum { LINEUP_MOST = 100 };
int frontier_lineup(const struct frontier *f, enum side side, struct queued *lineup, int room);
