#include "ui/lab.h"

#include "base/clock.h"
#include "lab/changes.h"
#include "ui/actions.h"
#include "ui/dialogs.h"

#include <stdlib.h>

void lab_stop(struct lab *lab)
{
    parting_stop(&lab->parting);
    loss_stop(&lab->loss);
}

void lab_clear(struct lab *lab)
{
    lab_stop(lab);
    player_free(lab->before);
    player_free(lab->twin);
    growth_free(lab->growth);
    survey_free(lab->survey);
    survey_free(lab->next_survey);
    examination_free(lab->examination);
    if (lab->probing) {
        run_free(lab->probing->root);
        run_free(lab->probing->probe.leaf);
    }
    free(lab->probing);
    *lab = (struct lab){0};
}

bool lab_seeking(const struct lab *lab)
{
    return lab->parting.runs[0] || lab->loss.phase != LOSS_IDLE;
}

int lab_rules(const struct stage *stage, int rules[static MAX_RULES])
{
    int count = 0;
    for (int i = 0, listed = stage_rules(stage, rules); i < listed; i++)
        if (setup_prunings(&stage->tour->setup) & RULE(rules[i]))
            rules[count++] = rules[i];
    return count;
}

struct trial lab_trial(const struct stage *stage, const struct setup *setup)
{
    return trials_ask(stage->tour->trials, TRIAL_WHAT_IF, setup, stage->tour->instance, 1,
                      FOR_SECONDS(stage->screen.app->trial_seconds));
}

static void finish_seeking(struct stage *stage, uint64_t step, const char *key)
{
    lab_stop(&stage->lab);
    if (step)
        stage_go_step(stage, step);
    NOTIFY(stage, key);
}

static void seek(struct stage *stage, double seconds)
{
    struct lab *lab = &stage->lab;
    double deadline = clock_seconds() + seconds;
    if (lab->loss.phase != LOSS_IDLE && !loss_work(&lab->loss, seconds))
        finish_seeking(stage, lab->loss.step,
                       lab->loss.phase == LOSS_CUT ? "lab.lost-here"
                       : lab->loss.step            ? "lab.strays-here"
                                                   : "lab.harmless");
    while (lab->parting.runs[0] && clock_seconds() < deadline)
        if (!parting_work(&lab->parting))
            finish_seeking(stage, lab->parting.step,
                           lab->parting.step ? "lab.part-here" : "lab.never-part");
}

/* True if it had to move. */
static bool keep_twin_in_step(struct stage *stage, double seconds)
{
    struct player *twin = stage->lab.twin;
    const struct run *now = stage->tour->player->now;
    uint64_t step = now->event.kind == EVENT_DONE ? UINT64_MAX : now->tally.steps;
    if (twin->now->tally.steps == step ||
        (twin->now->status != RUN_GOING && twin->now->tally.steps < step))
        return false;
    player_stop(twin);
    player_aim(twin, (struct target){.kind = step == UINT64_MAX ? TO_END : TO_STEP, .step = step});
    player_pursue(twin, seconds);
    return true;
}

struct pulse lab_work(struct stage *stage, double seconds)
{
    struct lab *lab = &stage->lab;
    if (lab_seeking(lab)) {
        seek(stage, seconds);
        return (struct pulse){
            .changed = true, .arriving = true, .seeking = true, .urgent = !lab_seeking(lab)};
    }
    if (lab->twin && keep_twin_in_step(stage, seconds))
        return (struct pulse){.changed = true, .arriving = true, .seeking = true};
    struct pulse pulse = AT_REST;
    if (stage_marks_changes(stage) &&
        timeline_lead(lab->before->timeline)->tally.steps < CHANGES_STEPS &&
        timeline_count(lab->before->timeline))
        pulse = (struct pulse){.changed = true};
    for (int i = 0; i < stage->pane_count && !lab->twin; i++)
        if (stage->panes[i]->work && (stage->zoomed ? i == stage->focus : i < stage->panes_shown))
            pulse = pulse_join(pulse, stage->panes[i]->work(stage, seconds));
    return pulse;
}

void lab_pair(struct stage *stage, const struct setup *other)
{
    stage_focus(stage, NO_FOCUS);
    stage_leave_ghost(stage);
    player_free(stage->lab.twin);
    stage->lab.twin = player_new(run_start(other, *stage->tour->instance, true), NO_FLOOR);
    stage->shown_rules |= other->method == stage->tour->setup.method ? other->on : 0;
}

/* Every setup that is one change away, and the one before the last change. */
static struct scores rivals(const struct stage *stage)
{
    const struct setup *own = &stage->tour->setup;
    struct scores all = {0}, found = {0};
    int rules[MAX_RULES], count = stage_rules(stage, rules);
    scores_add_methods(&all, own, stage->tour->instance, 1,
                       stage_is_lesson(stage) ? METHODS_CORE : 0);
    RESERVE(found.rows, found.room, all.count + count + 2);
    if (stage->lab.before)
        found.rows[found.count++].setup = *stage->lab.before->now->setup;
    for (int i = 0; i < count; i++) {
        found.rows[found.count].setup = *own;
        found.rows[found.count++].setup.on ^= RULE(rules[i]);
    }
    for (int i = 0; i < all.count; i++) {
        struct score row = all.rows[i];
        if (row.setup.method == own->method && row.kind == SCORE_CHOICE) {
            row.setup = *own;
            row.setup.values[row.which] = all.rows[i].setup.values[row.which];
        }
        if ((row.setup.method == own->method) == (row.kind == SCORE_CHOICE) &&
            !setup_equal(&row.setup, own))
            found.rows[found.count++] = row;
    }
    found.rows[found.count].setup = *own;
    found.rows[found.count].setup.seed++;
    found.count += own->method->algorithm->inexact;
    scores_free(&all);
    return found;
}

static void rival_row(void *data, int index, struct buf *left, struct buf *right)
{
    const struct stage *stage = data;
    struct scores scores = rivals(stage);
    describe_difference(&stage->tour->setup, &scores.rows[index].setup, right);
    buf_add(right, !index && stage->lab.before ? words("lab.as-before") : "");
    scores_free(&scores);
}

static void rival_chosen(void *data, int index)
{
    struct scores scores = rivals(data);
    lab_pair(data, &scores.rows[index].setup);
    scores_free(&scores);
}

void act_pair(struct stage *stage, int unused)
{
    struct scores scores = rivals(stage);
    dialog_choose(stage->screen.app, (struct chooser){"lab.pair-with", scores.count, 0, rival_row,
                                                      rival_chosen, .data = stage});
    scores_free(&scores);
}

void act_parting(struct stage *stage, int unused)
{
    if (stage->lab.twin)
        parting_start(&stage->lab.parting, timeline_origin(stage->tour->player->timeline),
                      timeline_origin(stage->lab.twin->timeline));
    else
        NOTIFY(stage, "lab.no-twin");
}

void act_loss(struct stage *stage, int unused)
{
    const struct setup *setup = &stage->tour->setup;
    stage_leave_ghost(stage);
    if (setup->on & setup_family(setup, MISTAKE))
        loss_start(&stage->lab.loss, setup, *stage->tour->instance);
    else
        NOTIFY(stage, "lab.no-mistake");
}

static const struct pane *const benches[] = {&pane_scoreboard, &pane_algorithms, &pane_growth,
                                             &pane_overview,   &pane_depths,     &pane_estimate,
                                             &pane_heuristic};

static const struct pane *bench_at(const struct stage *stage, int index)
{
    for (int i = 0; i < COUNT(benches); i++)
        if (pane_suits(benches[i], &stage->tour->setup) && !index--)
            return benches[i];
    return NULL;
}

/* The row after the panes is for side by side. */
static void bench_row(void *data, int index, struct buf *left, struct buf *right)
{
    const struct pane *pane = bench_at(data, index);
    buf_add(left, words(pane ? FORMAT("ui.panes.%s", pane->id) : "lab.side-by-side"));
    buf_add(right, words(FORMAT("lab.about.%s", pane ? pane->id : "pair")));
}

static void bench_chosen(void *data, int index)
{
    if (bench_at(data, index))
        stage_visit(data, bench_at(data, index));
    else
        act_pair(data, 0);
}

void act_lab(struct stage *stage, int unused)
{
    int count = 0;
    while (bench_at(stage, count))
        count++;
    count += !stage->tour->setup.problem->recording; /* a trace has no second run */
    dialog_choose(stage->screen.app,
                  (struct chooser){"lab.title", count, 0, bench_row, bench_chosen, .data = stage});
}
