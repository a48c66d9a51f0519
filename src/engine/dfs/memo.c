/* memo.c: the depth-first engine's two memos, kept in one table. For a state, `memo_rule` stores
 * the best value of finishing from it, and `dominance_rule` the best value of reaching it. */
#include "engine/memo.h"
#include "engine/dfs/loop.h"
#include "model/memo_layout.h"

#include <math.h>
#include <stdlib.h>

enum kind { RETURNED, DOMINANCE };

static bool maximises(const struct dfs *dfs)
{
    return dfs->run.setup->problem->maximises;
}

static bool beats(const struct dfs *dfs, double a, double b)
{
    return maximises(dfs) ? a > b : a < b;
}

static bool uses(const struct dfs *dfs, int rule)
{
    /* A memo merges branches, so it would lose solutions that ought to be counted. */
    return rule_on(&dfs->run.ctx, rule) && dfs->run.setup->goal != GOAL_COUNT;
}

void dfs_memo_start(struct dfs *dfs)
{
    if (dfs->model->key && dfs_uses_memo(dfs->model, &dfs->run.ctx))
        dfs->run.shared->tables =
            memo_new(dfs->model->more_key_words + 2, dfs->run.shared->rewinds);
}

void dfs_memo_fork(struct run *run)
{
    const struct memo *base = run->shared->parent->tables;
    if (base)
        run->shared->tables = memo_over(base, run->tally.steps);
    else
        dfs_memo_start((struct dfs *)run);
}

void dfs_memo_enter(const struct dfs *dfs, struct dfs_frame *frame)
{
    frame->best = maximises(dfs) ? -INFINITY : INFINITY;
    frame->incomplete = false;
}

/* What one round stores does not hold in the next, so the round is part of the key. */
static void make_key(const struct dfs *dfs, const void *state, enum kind kind, uint64_t *key)
{
    memset(key, 0, MEMO_KEY_WORDS * sizeof *key);
    key[0] = dfs->rounds_tried * 2 + kind;
    dfs->model->key(&dfs->run.ctx, state, key + 1);
}

void dfs_memo_key(const struct run *run, int rule, const void *state, uint64_t *key)
{
    const struct dfs *dfs = (const struct dfs *)run;
    make_key(dfs, state, rule == dfs->model->memo_rule ? RETURNED : DOMINANCE, key);
}

bool memo_recall(const struct scene *scene, const void *state, double *value)
{
    const struct run *run = scene->run;
    uint64_t key[MEMO_KEY_WORDS];
    struct memo_note note = {0};
    make_key((const struct dfs *)run, state, RETURNED, key);
    bool known = run->shared->tables && memo_get(run->shared->tables, key, run->tally.steps, &note);
    *value = note.value;
    return known;
}

static bool look_up(const struct dfs *dfs, const uint64_t *key, struct memo_note *note)
{
    return memo_get(dfs->run.shared->tables, key, dfs->run.tally.steps - 1, note);
}

static void store(struct dfs *dfs, const uint64_t *key, struct memo_note note)
{
    struct run *run = &dfs->run;
    if (!memo_put(run->shared->tables, key, run->tally.steps, note, run->shared->allowance))
        run->status = RUN_OUT_OF_MEMORY;
}

/* A run may improve thousands of times on a solution that is thousands of moves long. So it
 * rebuilds only this many moves each time, and the rest when it has finished. */
enum { MOVES_REBUILT = 128 };

/* Keeps a solution that goes on from `start` by at most `most` stored moves. `path` has the
 * `length` moves that lead to `start`, and this function frees it. */
static void keep_stored_moves(struct dfs *dfs, const void *start, move_t *path, int length,
                              double total, int most)
{
    struct run *run = &dfs->run;
    const struct model *model = dfs->model;
    size_t room = (size_t)length;
    void *state = xmemdup(start, model->state_size), *next = xmemdup(start, model->state_size);
    while (most--) {
        uint64_t key[MEMO_KEY_WORDS];
        make_key(dfs, state, RETURNED, key);
        struct memo_note note;
        if (!look_up(dfs, key, &note) || note.move == NO_MOVE)
            break;
        RESERVE(path, room, length + 1);
        path[length++] = note.move;
        model->apply(&run->ctx, state, note.move, next);
        memcpy(state, next, model->state_size);
    }
    run_keep(run, total, state, model->state_size, path, length);
    free(path);
    free(state);
    free(next);
}

/* Keeps the best solution through a memoised state, which `move` leads to. */
static void keep_remembered(struct dfs *dfs, const void *start, move_t move, double total)
{
    int depth = dfs->run.depth;
    move_t *path = xcalloc((size_t)depth + 1, sizeof *path);
    dfs_path(dfs, depth, path);
    path[depth] = move;
    keep_stored_moves(dfs, start, path, depth + 1, total, MOVES_REBUILT);
}

void dfs_memo_finish(struct dfs *dfs)
{
    const struct outcome *best = &dfs->run.outcome;
    if (uses(dfs, dfs->model->memo_rule) && best->length > MOVES_REBUILT)
        keep_stored_moves(dfs, best->state,
                          xmemdup(best->path, (size_t)best->length * sizeof *best->path),
                          best->length, best->value, INT_MAX);
}

static void update_best(const struct dfs *dfs, struct dfs_frame *frame, double total, move_t move)
{
    if (beats(dfs, total, frame->best)) {
        frame->best = total;
        frame->best_move = move;
    }
}

static int hit(struct dfs *dfs, const struct memo_note *note, int rule, move_t move)
{
    dfs->run.event = (struct event){.kind = EVENT_CUT,
                                    .rule = rule,
                                    .depth = dfs->run.depth + 1,
                                    .move = move,
                                    .value = note->value,
                                    .source = note->source};
    return rule;
}

int dfs_memo_check(struct dfs *dfs, move_t move)
{
    struct run *run = &dfs->run;
    const struct model *model = dfs->model;
    struct dfs_frame *child = dfs_frame(model, dfs, run->depth + 1);
    double value = dfs_value(model, &run->ctx, dfs_state(child), run->depth + 1);
    struct memo_note note;
    uint64_t key[MEMO_KEY_WORDS];
    dfs_memo_enter(dfs, child);
    if (uses(dfs, model->memo_rule)) {
        make_key(dfs, dfs_state(child), RETURNED, key);
        if (look_up(dfs, key, &note)) {
            double total = value + note.value;
            update_best(dfs, dfs_frame(model, dfs, run->depth), total, move);
            if (isfinite(total) && run_improves(run, total))
                keep_remembered(dfs, dfs_state(child), move, total);
            return hit(dfs, &note, model->memo_rule, move);
        }
    }
    if (uses(dfs, model->dominance_rule) &&
        (!model->has_key || model->has_key(&run->ctx, dfs_state(child)))) {
        make_key(dfs, dfs_state(child), DOMINANCE, key);
        if (look_up(dfs, key, &note) && !beats(dfs, value, note.value))
            return hit(dfs, &note, model->dominance_rule, move);
        store(dfs, key, (struct memo_note){.value = value, .source = run->tally.steps});
    }
    /* The run may stop here for lack of memory, and a quiet step has recorded no event. */
    run->event = (struct event){.kind = EVENT_ENTER, .depth = run->depth + 1, .move = move};
    return NO_RULE;
}

/* Marks the deepest node incomplete if `rule` cut its child for a reason outside the subtree. */
void dfs_memo_cut(struct dfs *dfs, int rule)
{
    if (!rule)
        return;
    enum family family = dfs->run.setup->problem->rules[rule].family;
    if (family == OPTIMALITY || family == BOUNDS || rule == dfs->model->dominance_rule)
        dfs_frame(dfs->model, dfs, dfs->run.depth)->incomplete = true;
}

void dfs_memo_leave(struct dfs *dfs)
{
    const struct model *model = dfs->model;
    int depth = dfs->run.depth;
    if (!uses(dfs, model->memo_rule) || depth == 0)
        return;
    struct dfs_frame *left = dfs_frame(model, dfs, depth),
                     *parent = dfs_frame(model, dfs, depth - 1);
    update_best(dfs, parent, left->best, left->move);
    parent->incomplete |= left->incomplete;
    if (left->incomplete || !left->tried) /* classifying a leaf is as quick as a look-up */
        return;
    uint64_t key[MEMO_KEY_WORDS];
    make_key(dfs, dfs_state(left), RETURNED, key);
    double rest = left->best - dfs_value(model, &dfs->run.ctx, dfs_state(left), depth);
    store(dfs, key,
          (struct memo_note){rest, isfinite(rest) ? left->best_move : NO_MOVE, left->start});
    dfs->run.event = (struct event){.kind = EVENT_BACK, .depth = depth, .move = left->move};
}
