/* lab.c: experiments on the main run: another algorithm, a second run beside it, the step where two
 * runs differ, and the menu of the panes that look at the whole run. */
#include "analysis/scores.h"
#include "platform/clock.h"
#include "timeline/changes.h"
#include "ui/dialogs.h"
#include "ui/viewer/actions.h"

void lab_stop(struct runs *runs)
{
    divergence_stop(&runs->divergence);
    lost_answer_stop(&runs->lost_answer);
}

bool lab_seeking(const struct runs *runs)
{
    return runs->divergence.runs[0] || runs->lost_answer.phase != LOST_ANSWER_IDLE;
}

static void finish_seeking(struct viewer *viewer, uint64_t step, const char *key)
{
    lab_stop(&viewer->runs);
    if (step)
        viewer_go_step(viewer, step);
    NOTIFY(viewer, key);
}

static void seek(struct viewer *viewer, double seconds)
{
    struct runs *runs = &viewer->runs;
    double deadline = clock_seconds() + seconds;
    if (runs->lost_answer.phase != LOST_ANSWER_IDLE &&
        !lost_answer_work(&runs->lost_answer, seconds))
        finish_seeking(viewer, runs->lost_answer.step,
                       runs->lost_answer.phase == LOST_ANSWER_CUT ? "lab.lost-here"
                       : runs->lost_answer.step                   ? "lab.strays-here"
                                                                  : "lab.harmless");
    while (runs->divergence.runs[0] && clock_seconds() < deadline)
        if (!divergence_work(&runs->divergence))
            finish_seeking(viewer, runs->divergence.step,
                           runs->divergence.step ? "lab.part-here" : "lab.never-part");
}

/* Moves the second run to the main run's step. Returns false if it was there already. */
static bool keep_second_in_step(struct viewer *viewer, double seconds)
{
    struct player *second = viewer->runs.second;
    const struct run *now = viewer->lesson_run->player->now;
    uint64_t step = now->event.kind == EVENT_DONE ? UINT64_MAX : now->tally.steps;
    if (second->now->tally.steps == step ||
        (second->now->status != RUN_GOING && second->now->tally.steps < step))
        return false;
    player_stop(second);
    player_add_target(second,
                      (struct target){.kind = step == UINT64_MAX ? TO_END : TO_STEP, .step = step});
    player_seek(second, seconds);
    return true;
}

struct work_status lab_work(struct viewer *viewer, double seconds)
{
    struct runs *runs = &viewer->runs;
    if (lab_seeking(runs)) {
        seek(viewer, seconds);
        return (struct work_status){
            .changed = true, .arriving = true, .seeking = true, .urgent = !lab_seeking(runs)};
    }
    if (runs->second && keep_second_in_step(viewer, seconds))
        return (struct work_status){.changed = true, .arriving = true, .seeking = true};
    const struct player *before = viewer_run_before(viewer);
    if (before && timeline_lead(before->timeline)->tally.steps < CHANGES_STEPS &&
        timeline_count(before->timeline))
        return (struct work_status){.changed = true};
    return AT_REST;
}

static void algorithm_row(void *data, int index, struct buf *left, struct buf *right)
{
    const struct problem *problem = ((struct viewer *)data)->lesson_run->setup.problem;
    struct setup setup = setup_new(problem, &problem->methods[index]);
    buf_add(left, setup_algorithm_name(&setup));
    buf_printf(right, "--algorithm %s", setup.method->algorithm->id);
}

static void algorithm_chosen(void *data, int index)
{
    struct viewer *viewer = data;
    const struct setup *old = &viewer->lesson_run->setup;
    struct setup setup = setup_under(old, &old->problem->methods[index], viewer_is_lesson(viewer));
    if (!method_suits(setup.method, *viewer->lesson_run->instance))
        NOTIFY(viewer, "errors.unsuited", "algorithm", setup_algorithm_name(&setup));
    else if (setup.method != old->method)
        viewer_retune(viewer, &setup, viewer->lesson_run->instance);
}

void act_algorithm(struct viewer *viewer, int unused)
{
    const struct setup *setup = &viewer->lesson_run->setup;
    dialog_choose(viewer->screen.app,
                  (struct chooser){"ui.actions.algorithm", setup->problem->method_count,
                                   (int)(setup->method - setup->problem->methods), algorithm_row,
                                   algorithm_chosen, .data = viewer});
}

/* The setups to offer for a second run: the previous setup, and all that differ by one change. */
static struct scores other_setups(const struct viewer *viewer)
{
    const struct setup *own = &viewer->lesson_run->setup;
    struct scores all = {0}, found = {0};
    struct switch_list switches = viewer_switches(viewer);
    scores_add_methods(&all, own, viewer->lesson_run->instance, 1,
                       viewer_is_lesson(viewer) ? METHODS_CORE : 0);
    RESERVE(found.rows, found.room, all.count + switches.count + 2);
    if (viewer->runs.before)
        found.rows[found.count++].setup = *viewer->runs.before->now->setup;
    for (int i = 0; i < switches.count; i++) {
        found.rows[found.count].setup = *own;
        found.rows[found.count++].setup.on ^= RULE(switches.rules[i]);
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

static void other_setup_row(void *data, int index, struct buf *left, struct buf *right)
{
    const struct viewer *viewer = data;
    struct scores scores = other_setups(viewer);
    describe_difference(&viewer->lesson_run->setup, &scores.rows[index].setup, right);
    buf_add(right, !index && viewer->runs.before ? message("lab.as-before") : "");
    scores_free(&scores);
}

static void other_setup_chosen(void *data, int index)
{
    struct scores scores = other_setups(data);
    viewer_pair(data, &scores.rows[index].setup);
    scores_free(&scores);
}

void act_pair(struct viewer *viewer, int unused)
{
    struct scores scores = other_setups(viewer);
    dialog_choose(viewer->screen.app,
                  (struct chooser){"lab.pair-with", scores.count, 0, other_setup_row,
                                   other_setup_chosen, .data = viewer});
    scores_free(&scores);
}

void act_divergence(struct viewer *viewer, int unused)
{
    if (viewer->runs.second)
        divergence_start(&viewer->runs.divergence,
                         timeline_origin(viewer->lesson_run->player->timeline),
                         timeline_origin(viewer->runs.second->timeline));
    else
        NOTIFY(viewer, "lab.no-twin");
}

void act_lost_answer(struct viewer *viewer, int unused)
{
    const struct setup *setup = &viewer->lesson_run->setup;
    viewer_leave_ghost(viewer);
    if (setup->on & setup_family(setup, MISTAKE))
        lost_answer_start(&viewer->runs.lost_answer, setup, *viewer->lesson_run->instance);
    else
        NOTIFY(viewer, "lab.no-mistake");
}

static const struct pane *const lab_panes[] = {&pane_scoreboard, &pane_algorithms, &pane_growth,
                                               &pane_silhouette, &pane_overview,   &pane_depths,
                                               &pane_estimate,   &pane_heuristic};

static const struct pane *lab_pane_at(const struct viewer *viewer, int index)
{
    for (int i = 0; i < COUNT(lab_panes); i++)
        if (pane_suits(lab_panes[i], &viewer->lesson_run->setup) && !index--)
            return lab_panes[i];
    return NULL;
}

/* The row after the last pane offers two runs side by side. */
static void lab_row(void *data, int index, struct buf *left, struct buf *right)
{
    const struct pane *pane = lab_pane_at(data, index);
    buf_add(left, message(pane ? FORMAT("ui.panes.%s", pane->id) : "lab.side-by-side"));
    buf_add(right, message(FORMAT("lab.about.%s", pane ? pane->id : "pair")));
}

static void lab_chosen(void *data, int index)
{
    struct viewer *viewer = data;
    if (!lab_pane_at(viewer, index)) {
        act_pair(viewer, 0);
        return;
    }
    viewer_leave_ghost(viewer);
    pane_set_show_temporary(&viewer->panes, lab_pane_at(viewer, index));
}

void act_lab(struct viewer *viewer, int unused)
{
    int count = 0;
    while (lab_pane_at(viewer, count))
        count++;
    count += !viewer->lesson_run->setup.problem->recording; /* a trace has no second run */
    dialog_choose(viewer->screen.app,
                  (struct chooser){"lab.title", count, 0, lab_row, lab_chosen, .data = viewer});
}
