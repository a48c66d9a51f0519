/* lab.h: the stage's experiments on its run: what a change of setup did, a second run beside it,
 * and the state of the panes that look at the whole run. */
#ifndef LAB_H
#define LAB_H
#include "lab/growth.h"
#include "lab/heuristic.h"
#include "lab/loss.h"
#include "lab/survey.h"
#include "search/estimate.h"
#include "ui/app.h"

struct stage;
struct view;

enum { PROBE_HISTORY = 256 };

struct probing {
    struct run *root;
    struct estimate estimate;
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
    struct player *twin;   /* the run shown beside the stage's own */
    struct parting parting;
    struct loss loss;
    struct growth *growth;
    struct survey *survey, *next_survey; /* the whole one on show, and a newer one under way */
    struct examination *examination;
    struct probing *probing;
};

void lab_clear(struct lab *lab);
bool lab_seeking(const struct lab *lab); /* a step to jump to */
void lab_stop(struct lab *lab);
struct pulse lab_work(struct stage *stage, double seconds);

void lab_pair(struct stage *stage, const struct setup *other);

/* The rules that the scoreboard and the growth plot vary; returns how many. */
int lab_rules(const struct stage *stage, int rules[static MAX_RULES]);
struct trial lab_trial(const struct stage *stage, const struct setup *setup);

/* Actions. */
void act_lab(struct stage *stage, int unused);
void act_pair(struct stage *stage, int unused);
void act_parting(struct stage *stage, int unused);
void act_loss(struct stage *stage, int unused);

/* banner.c: the lines under the heading. Returns how many it used. */
int draw_banner(struct stage *stage, struct area area);
/* twins.c: the two runs side by side, each with its sentence. */
void draw_twins(struct stage *stage, struct view *view, struct area area);
#endif
