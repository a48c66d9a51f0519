#include "timeline/tree_path.h"

#include "engine/explain.h"

#include <stdlib.h>
#include <string.h>

static char *label_of(const struct run *run, int depth, move_t move)
{
    struct buf label = {0};
    explain_move(run, run->engine->level(run, depth - 1).state, move, depth, &label);
    buf_add(&label, "");
    return label.data;
}

struct tree_path *tree_path_of(const struct run *run)
{
    struct tree_path *path = xcalloc(1, sizeof *path);
    path->event = run->event;
    path->step = run->tally.steps;
    path->engine = run->engine;
    if (run->engine->bookmark && run->event.kind != EVENT_DONE)
        path->bookmark = run->engine->bookmark(run);
    if (!run->engine->level || run->event.kind == EVENT_DONE)
        return path;
    bool below = (run->event.kind == EVENT_CUT || run->event.kind == EVENT_BACK) &&
                 run->event.depth > run->depth;
    path->length = run->depth + 1 + below;
    path->turns = xcalloc((size_t)path->length, sizeof *path->turns);
    for (int depth = 0; depth < path->length; depth++) {
        move_t move = depth <= run->depth ? run->engine->level(run, depth).move : run->event.move;
        path->turns[depth] = (struct turn){move, label_of(run, depth, move)};
    }
    return path;
}

void tree_path_free(struct tree_path *path)
{
    if (!path)
        return;
    for (int i = 0; i < path->length; i++)
        free(path->turns[i].label);
    free(path->turns);
    free(path->bookmark);
    free(path);
}

static bool is_labelled(const struct run *run, int depth, move_t move, const char *wanted)
{
    char *label = label_of(run, depth, move);
    bool same = !strcmp(label, wanted);
    free(label);
    return same;
}

/* Siblings may share a label. This says whether a later one has the right label and move. */
static bool better_match_follows(const struct run *run, int depth, const struct turn *turn)
{
    move_t moves[128];
    for (int i = run->engine->pending(run, depth - 1, moves, COUNT(moves)); i--;)
        if (moves[i] == turn->move)
            return is_labelled(run, depth, moves[i], turn->label);
    return false;
}

bool tree_path_matches(const struct tree_path *path, const struct run *run)
{
    int depth = run->event.depth;
    const struct turn *turn = &path->turns[depth];
    if (depth == 0) /* a root's move is its iteration's limit, which depends on the heuristic */
        return run->event.move >= turn->move;
    return is_labelled(run, depth, run->event.move, turn->label) &&
           (run->event.move == turn->move || !better_match_follows(run, depth, turn));
}

struct run *tree_path_shortcut(const struct tree_path *path, const struct setup *setup,
                               const void *instance, uint64_t *step)
{
    enum { MOST_STEPS = 50000, MOST_SKIPS = 2000 };
    if (!path->length || !setup->method->algorithm->engine->abandon)
        return NULL;
    struct run *origin = run_start(setup, instance, true), *run = run_clone(origin);
    *step = 0;
    for (int matched = 0; matched < path->length && run_step(run) && run->depth >= matched - 1;) {
        bool entered = run->depth == matched && run_just_entered(run);
        bool cut = run->event.kind == EVENT_CUT && run->event.depth == matched;
        if (run->tally.steps > MOST_STEPS || run->shared->skip_count > MOST_SKIPS) {
            *step = 0;
            break;
        }
        if ((entered || cut) && tree_path_matches(path, run)) {
            *step = run->tally.steps;
            matched = cut ? path->length : matched + 1;
        } else if (entered) {
            run_skip(run);
        }
    }
    run_free(run);
    if (*step)
        return origin;
    run_free(origin);
    return NULL;
}
