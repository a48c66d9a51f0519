/* tree_size.h: Knuth's estimate of a tree's size. A probe falls from a node to a leaf by random
 * choices; with b1, b2, ... children on the way, it guesses 1 + b1 + b1 b2 + ... nodes. */
#pragma once
#include "engine/run.h"

/* Start from a zeroed one with a seed in `rng`. */
struct tree_size {
    struct rng rng;
    uint64_t probes;
    double mean, squares; /* the second is the sum of squared distances from the mean */
};

/* One probe's way down, as far as there is room. */
enum { PROBE_LEVELS = 128 };
struct probe {
    int length;
    struct probe_level {
        uint64_t children; /* that no rule cuts */
        char chosen[32];   /* the label of the one taken */
    } levels[PROBE_LEVELS];
    struct run *leaf; /* standing where it ended; the caller's to free */
};

/* Whether the engine can be probed at all. */
bool tree_size_possible(const struct setup *setup);
/* Whether the mean tends to a subtree's true size: the tree must not depend on what was found. */
bool tree_size_applies(const struct setup *setup);

/* The switches that are on, and that prune by what the search has found. */
unsigned tree_size_learning_rules(const struct setup *setup);

/* What keeps probes from predicting a whole run, if anything. */
enum tree_size_obstacle { OBSTACLE_NONE, OBSTACLE_FIRST, OBSTACLE_ROUNDS, OBSTACLE_LEARNING };
enum tree_size_obstacle tree_size_obstacle(const struct run *run);

/* A run that has just entered the first root after step 0; NULL if every round is cut. */
struct run *tree_size_root(const struct run *origin);

/* Adds a probe from the node that `root` has just entered. `probe` may be NULL; if it is not,
 * this needs the main thread. */
void tree_size_probe(struct tree_size *size, const struct run *root, struct probe *probe);
/* Whether so few probes make up most of the mean that no interval can be trusted. */
bool tree_size_is_rough(const struct tree_size *size);
/* A 95% interval for the mean, by the normal approximation. */
void tree_size_interval(const struct tree_size *size, double *low, double *high);
