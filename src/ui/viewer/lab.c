#include "ui/viewer/lab.h"

#include "analysis/changes.h"
#include "platform/clock.h"
#include "ui/dialogs.h"
#include "ui/viewer/actions.h"

#include <stdlib.h>

void lab_stop(struct lab *lab)
{
    divergence_stop(&lab->divergence);
    lost_answer_stop(&lab->lost_answer);
}

void lab_clear(struct lab *lab)
{
    lab_stop(lab);
    player_free(lab->before);
    player_free(lab->second);
    growth_free(lab->growth);
    run_overview_free(lab->overview);
    run_overview_free(lab->next_overview);
    heuristic_check_free(lab->check);
    if (lab->probing) {
        run_free(lab->probing->root);
        run_free(lab->probing->probe.leaf);
    }
    free(lab->probing);
    *lab = (struct lab){0};
}

bool lab_seeking(const struct lab *lab)
{
    return lab->divergence.runs[0] || lab->lost_answer.phase != LOST_ANSWER_IDLE;
}

int lab_rules(const struct viewer *viewer, int rules[static MAX_RULES])
{
    int count = 0;
    for (int i = 0, listed = viewer_rules(viewer, rules); i < listed; i++)
        if (setup_prunings(&viewer->lesson_run->setup) & RULE(rules[i]))
            rules[count++] = rules[i];
    return count;
}

struct background_result lab_result(const struct viewer *viewer, const struct setup *setup)
{
    return background_ask(viewer->lesson_run->background, BACKGROUND_WHAT_IF, setup,
                          viewer->lesson_run->instance, 1,
                          FOR_SECONDS(viewer->screen.app->what_if_seconds));
}

static void finish_seeking(struct viewer *viewer, uint64_t step, const char *key)
{
    lab_stop(&viewer->lab);
    if (step)
        viewer_go_step(viewer, step);
    NOTIFY(viewer, key);
}

static void seek(struct viewer *viewer, double seconds)
{
    struct lab *lab = &viewer->lab;
    double deadline = clock_seconds() + seconds;
    if (lab->lost_answer.phase != LOST_ANSWER_IDLE && !lost_answer_work(&lab->lost_answer, seconds))
        finish_seeking(viewer, lab->lost_answer.step,
                       lab->lost_answer.phase == LOST_ANSWER_CUT ? "lab.lost-here"
                       : lab->lost_answer.step                   ? "lab.strays-here"
                                                                 : "lab.harmless");
    while (lab->divergence.runs[0] && clock_seconds() < deadline)
        if (!divergence_work(&lab->divergence))
            finish_seeking(viewer, lab->divergence.step,
                           lab->divergence.step ? "lab.part-here" : "lab.never-part");
}

/* True if it had to move. */
static bool keep_second_in_step(struct viewer *viewer, double seconds)
{
    struct player *second = viewer->lab.second;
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
    struct lab *lab = &viewer->lab;
    if (lab_seeking(lab)) {
        seek(viewer, seconds);
        return (struct work_status){
            .changed = true, .arriving = true, .seeking = true, .urgent = !lab_seeking(lab)};
    }
    if (lab->second && keep_second_in_step(viewer, seconds))
        return (struct work_status){.changed = true, .arriving = true, .seeking = true};
    struct work_status status = AT_REST;
    if (viewer_marks_changes(viewer) &&
        timeline_lead(lab->before->timeline)->tally.steps < CHANGES_STEPS &&
        timeline_count(lab->before->timeline))
        status = (struct work_status){.changed = true};
    for (int i = 0; i < viewer->pane_count && !lab->second; i++)
        if (viewer->panes[i]->work &&
            (viewer->zoomed ? i == viewer->focus : i < viewer->panes_shown))
            status = work_status_join(status, viewer->panes[i]->work(viewer, seconds));
    return status;
}

void lab_pair(struct viewer *viewer, const struct setup *other)
{
    viewer_focus(viewer, NO_FOCUS);
    viewer_leave_ghost(viewer);
    player_free(viewer->lab.second);
    viewer->lab.second =
        player_new(run_start(other, *viewer->lesson_run->instance, true), NO_FLOOR);
    viewer->shown_rules |= other->method == viewer->lesson_run->setup.method ? other->on : 0;
}

/* Every setup that is one change away, and the one before the last change. */
static struct scores rivals(const struct viewer *viewer)
{
    const struct setup *own = &viewer->lesson_run->setup;
    struct scores all = {0}, found = {0};
    int rules[MAX_RULES], count = viewer_rules(viewer, rules);
    scores_add_methods(&all, own, viewer->lesson_run->instance, 1,
                       viewer_is_lesson(viewer) ? METHODS_CORE : 0);
    RESERVE(found.rows, found.room, all.count + count + 2);
    if (viewer->lab.before)
        found.rows[found.count++].setup = *viewer->lab.before->now->setup;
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
    const struct viewer *viewer = data;
    struct scores scores = rivals(viewer);
    describe_difference(&viewer->lesson_run->setup, &scores.rows[index].setup, right);
    buf_add(right, !index && viewer->lab.before ? message("lab.as-before") : "");
    scores_free(&scores);
}

static void rival_chosen(void *data, int index)
{
    struct scores scores = rivals(data);
    lab_pair(data, &scores.rows[index].setup);
    scores_free(&scores);
}

void act_pair(struct viewer *viewer, int unused)
{
    struct scores scores = rivals(viewer);
    dialog_choose(viewer->screen.app, (struct chooser){"lab.pair-with", scores.count, 0, rival_row,
                                                       rival_chosen, .data = viewer});
    scores_free(&scores);
}

void act_divergence(struct viewer *viewer, int unused)
{
    if (viewer->lab.second)
        divergence_start(&viewer->lab.divergence,
                         timeline_origin(viewer->lesson_run->player->timeline),
                         timeline_origin(viewer->lab.second->timeline));
    else
        NOTIFY(viewer, "lab.no-twin");
}

void act_lost_answer(struct viewer *viewer, int unused)
{
    const struct setup *setup = &viewer->lesson_run->setup;
    viewer_leave_ghost(viewer);
    if (setup->on & setup_family(setup, MISTAKE))
        lost_answer_start(&viewer->lab.lost_answer, setup, *viewer->lesson_run->instance);
    else
        NOTIFY(viewer, "lab.no-mistake");
}

static const struct pane *const benches[] = {&pane_scoreboard, &pane_algorithms, &pane_growth,
                                             &pane_overview,   &pane_depths,     &pane_estimate,
                                             &pane_heuristic};

static const struct pane *bench_at(const struct viewer *viewer, int index)
{
    for (int i = 0; i < COUNT(benches); i++)
        if (pane_suits(benches[i], &viewer->lesson_run->setup) && !index--)
            return benches[i];
    return NULL;
}

/* The row after the panes is for side by side. */
static void bench_row(void *data, int index, struct buf *left, struct buf *right)
{
    const struct pane *pane = bench_at(data, index);
    buf_add(left, message(pane ? FORMAT("ui.panes.%s", pane->id) : "lab.side-by-side"));
    buf_add(right, message(FORMAT("lab.about.%s", pane ? pane->id : "pair")));
}

static void bench_chosen(void *data, int index)
{
    if (bench_at(data, index))
        viewer_visit(data, bench_at(data, index));
    else
        act_pair(data, 0);
}

void act_lab(struct viewer *viewer, int unused)
{
    int count = 0;
    while (bench_at(viewer, count))
        count++;
    count += !viewer->lesson_run->setup.problem->recording; /* a trace has no second run */
    dialog_choose(viewer->screen.app,
                  (struct chooser){"lab.title", count, 0, bench_row, bench_chosen, .data = viewer});
}
