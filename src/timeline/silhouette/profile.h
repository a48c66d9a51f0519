/* profile.h: what became of one subtree of the unpruned tree, level by level.
 *
 * Every node of the unpruned tree has a fate: the search entered it, or a rule cut it or one of its
 * ancestors, or the search has not reached it. A node owns an interval, which it shares equally
 * among its children. A profile gives the share of that interval that has each fate on each level,
 * and the number of nodes that have each fate. */
#pragma once
#include "engine/walker.h"
#include "timeline/timeline.h"

/* A fate is one of these two, or else the number of a rule. */
enum { FATE_SEARCHED = NO_RULE, FATE_UNREACHED = MAX_RULES, FATES };

enum {
    MOST_MOVES = 4096,   /* a node's moves beyond these are left out */
    DEEPEST_LEVEL = 1024 /* and so are the nodes below this depth */
};

/* The levels that are recorded: level number i is at depth i * `per`. */
struct levels {
    int count, per;
};

struct profile {
    int samples;    /* as in the survey that made it */
    bool irregular; /* it visited two nodes of one level that differ in their number of moves */
    bool exact;     /* every node was counted */
    bool truncated; /* it met the limit of MOST_MOVES or DEEPEST_LEVEL */
    int deepest;
    double nodes[FATES];
    int first, count; /* the recorded levels that it has */
    int fates;        /* how many shares each of them has; see profile_share() */
    struct profile_level {
        double nodes, searched;
    } * levels;
    float *shares;
    size_t bytes;
};

/* The share of the subtree's interval that has this fate, on level number `first + index`. */
static inline float *profile_share(const struct profile *profile, int index, int fate)
{
    return &profile->shares[index * profile->fates + MIN(fate, profile->fates - 1)];
}

/* The moves that a sweeping rule skips get no step of their own. `fates` has a node's moves in the
 * search's order, with FATE_UNREACHED for those. This gives each the rule of the sweeping cut
 * beside it, or if there is none, the last sweeping rule that is on. Unless the node is `finished`,
 * the moves after the last one tried may yet come. */
void fates_of_swept_moves(const struct setup *setup, uint8_t *fates, int count, bool finished);

/* Set the first group of fields, and then call survey_work() until it returns the profile. */
struct survey {
    struct walker *walker; /* at the subtree's root; it is back there at the end */
    struct levels levels;
    int samples; /* about how many nodes to visit on each level; 0 visits them all */
    uint64_t seed;
    /* For a subtree that the search has entered and left: its timeline, and those two steps. With
     * no timeline, the profile has one fate, FATE_SEARCHED, which stands for any. */
    struct timeline *timeline;
    uint64_t start, end;
    /* These two are for a survey of the root that has no timeline, and records every level. */
    bool sorts;                  /* the result must not depend on the order of the moves */
    const struct profile *guide; /* optional: an earlier survey of the same tree */

    struct survey_state *state;
};

/* Works for a few microseconds. Returns NULL until it has ended. The caller then owns the profile,
 * which is one block for free(). */
struct profile *survey_work(struct survey *survey);
void survey_stop(struct survey *survey); /* leaves the walker at the subtree's root */
