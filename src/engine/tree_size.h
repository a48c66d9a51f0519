/* tree_size.h: Knuth's estimate of a tree's size. A probe goes from a node to a leaf by random
 * choices. If the nodes on its way have b1, b2, ... children, it guesses 1 + b1 + b1 b2 + ... */
#pragma once
#include "engine/run.h"

/* The estimate so far. Start from a zeroed struct with a seed in `rng`. */
struct tree_size {
    struct rng rng;
    uint64_t probes;
    double mean, squares; /* `squares` is the sum of squared distances from the mean */
};

/* The path of one probe, up to PROBE_LEVELS nodes of it. */
enum { PROBE_LEVELS = 128 };
struct probe {
    int length;
    struct probe_level {
        uint64_t children; /* how many children no rule cuts */
        char chosen[32];   /* the label of the child that was chosen */
    } levels[PROBE_LEVELS];
    struct run *leaf; /* a run at the probe's last node, which the caller must free */
};

/* Returns true if the setup's engine can be probed at all. */
bool tree_size_possible(const struct setup *setup);
/* Returns true if the mean tends to the true size. The tree must not depend on earlier finds. */
bool tree_size_applies(const struct setup *setup);

/* Returns the rules that are on and that prune by what the search has found so far. */
unsigned tree_size_learning_rules(const struct setup *setup);

/* Says why probes cannot predict the size of a whole run, if they cannot. */
enum tree_size_obstacle { OBSTACLE_NONE, OBSTACLE_FIRST, OBSTACLE_ROUNDS, OBSTACLE_LEARNING };
enum tree_size_obstacle tree_size_obstacle(const struct run *run);

/* Returns a run that has just entered its first root, or NULL if every round is cut. */
struct run *tree_size_root(const struct run *origin);

/* Adds a probe from the node that `root` has just entered. `probe` receives its path, and may be
 * NULL. If it is not NULL, only the main thread may call this. */
void tree_size_probe(struct tree_size *size, const struct run *root, struct probe *probe);
/* Returns true if a few probes make up most of the mean, so that no interval can be trusted. */
bool tree_size_is_rough(const struct tree_size *size);
/* Gives a 95% confidence interval for the mean, by the normal approximation. */
void tree_size_interval(const struct tree_size *size, double *low, double *high);
