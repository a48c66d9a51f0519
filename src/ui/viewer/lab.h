/* lab.h: the stage's experiments on its run: what a change of setup did, a second run beside it,
 * and the state of the panes that look at the whole run. */
#pragma once
#include "analysis/growth.h"
#include "analysis/heuristic.h"
#include "analysis/lost_answer.h"
#include "analysis/run_overview.h"
#include "engine/tree_size.h"
#include "ui/app.h"

struct viewer;
struct view;

enum { PROBE_HISTORY = 256 };

struct probing {
    struct run *root;
    struct tree_size estimate;
    struct probe probe; /* the last one */
    int fallen;         /* of its levels, how many are shown; all of them if negative */
    uint64_t wanted;
    struct {
        double probes, mean;
    } history[PROBE_HISTORY];
    int history_count;
};

/* Everything here is dropped when the run changes, except `before`, which that makes. */
struct lab {
    struct player *before; /* the run before the last change of setup on this page */
    struct player *second; /* the run shown beside the stage's own */
    struct divergence divergence;
    struct lost_answer lost_answer;
    struct growth *growth;
    struct run_overview *overview,
        *next_overview; /* the whole one on show, and a newer one under way */
    struct heuristic_check *check;
    struct probing *probing;
};

void lab_clear(struct lab *lab);
bool lab_seeking(const struct lab *lab); /* a step to jump to */
void lab_stop(struct lab *lab);
struct work_status lab_work(struct viewer *viewer, double seconds);

void lab_pair(struct viewer *viewer, const struct setup *other);

/* The rules that the scoreboard and the growth plot vary; returns how many. */
int lab_rules(const struct viewer *viewer, int rules[static MAX_RULES]);
struct background_result lab_result(const struct viewer *viewer, const struct setup *setup);

/* Actions. */
void act_lab(struct viewer *viewer, int unused);
void act_pair(struct viewer *viewer, int unused);
void act_divergence(struct viewer *viewer, int unused);
void act_lost_answer(struct viewer *viewer, int unused);

/* banner.c: the lines under the heading. Returns how many it used. */
int draw_banner(struct viewer *viewer, struct area area);
/* twins.c: the two runs side by side, each with its sentence. */
void draw_side_by_side(struct viewer *viewer, struct view *view, struct area area);
