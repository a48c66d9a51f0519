/* loop.h: the inner loop of the depth-first engine. One source serves the watched run, which
 * takes one step and records it, and the quiet run, which only counts. */
#pragma once
#include "engine/dfs/dfs.h"

/* Bulk counting is how a quiet run counts a steady sieve.
 *
 * Cuts and BACKs are steps, but they change nothing. So a prepaid sprint counts a node's cuts when
 * it opens the node, and its BACK when it enters it. It then sees only the moves that are not
 * barred, and goes back in one leap to the nearest node that has any left. When it stops, it takes
 * back what it paid for steps that are still to come. */
struct bulk_count {
    int floor;                 /* the depth that the sprint does not leave */
    uint64_t opened_by;        /* nodes that start later than this have no cursor yet */
    uint64_t cuts[MASK_RULES]; /* paid, less refunded; the steps go straight to the tally */
};

/* Pays for the nodes from the floor down, and readies their frames. */
void bulk_count_begin(struct dfs *dfs, struct bulk_count *bulk);
/* Leaves the counts and those frames as single steps would have left them. */
void bulk_count_end(struct dfs *dfs, struct bulk_count *bulk);

/* How the loop runs: a constant wherever it is compiled. */
enum loop_mode {
    WATCHED,
    QUIET,
    BULK_COUNT, /* quiet, on a steady sieve */
};

static inline double dfs_value(const struct model *model, const struct context *ctx,
                               const void *state, int depth)
{
    return model->value ? model->value(ctx, state) : depth;
}

/* What the loop holds in registers, and writes back when it stops or calls out. */
struct loop_vars {
    struct context ctx;
    struct dfs_frame *top;
    uint64_t steps, nodes, masked[MASK_RULES];
    uint64_t live; /* BULK_COUNT: that of `top` */
    int depth, next_limit;
    enum dfs_stage stage;
};

static ALWAYS_INLINE void dfs_publish(struct dfs *dfs, const struct loop_vars *vars)
{
    dfs->run.tally.steps = vars->steps;
    dfs->run.depth = vars->depth;
}

static ALWAYS_INLINE bool dfs_uses_memo(const struct model *model, const struct context *ctx)
{
    return (rule_on(ctx, model->memo_rule)) || (rule_on(ctx, model->dominance_rule));
}

/* Judges a node just entered. True if that was a step. */
static ALWAYS_INLINE bool dfs_classify(const struct model *model, struct dfs *dfs,
                                       struct loop_vars *vars, const enum loop_mode mode)
{
    enum verdict verdict = model->classify(&vars->ctx, dfs_state(vars->top));
    vars->stage = verdict == UNFINISHED || verdict == SOLVED_SO_FAR ? STAGE_READY : STAGE_SPENT;
    if (LIKELY(verdict == UNFINISHED))
        return false;
    vars->steps++;
    if (verdict != FAILED) {
        dfs_publish(dfs, vars);
        dfs_solved(dfs);
        vars->ctx.best = dfs->run.ctx.best;
        if (dfs->run.setup->goal == GOAL_FIRST)
            vars->stage = STAGE_OVER;
    } else if (mode == WATCHED) {
        dfs->run.event =
            (struct event){.kind = EVENT_FAIL, .depth = vars->depth, .move = vars->top->move};
    }
    return true;
}

static ALWAYS_INLINE void dfs_list_moves(const struct model *model, struct loop_vars *vars,
                                         const enum loop_mode mode)
{
    struct move_mask mask; /* not kept, since bulk_count_end() can make it again */
    model_open(model, &vars->ctx, dfs_state(vars->top),
               mode == BULK_COUNT ? &mask : dfs_cursor(model, vars->top));
    vars->stage = STAGE_OPEN;
    if (mode == BULK_COUNT)
        vars->live = mask_unbarred(&model->mask, &vars->ctx, &mask, vars->masked, &vars->steps);
}

/* Judges the deepest node and lists its moves, if that is still to do. */
static ALWAYS_INLINE void dfs_arrive(const struct model *model, struct dfs *dfs,
                                     struct loop_vars *vars, int horizon, const enum loop_mode mode)
{
    if (vars->stage == STAGE_FRESH && dfs_classify(model, dfs, vars, mode) && mode == WATCHED)
        return;
    if (vars->stage == STAGE_READY && LIKELY(vars->depth < horizon))
        dfs_list_moves(model, vars, mode);
}

/* Takes the next move, and counts its step. Sets `rule` only if a sieve bars it. */
static ALWAYS_INLINE bool dfs_take(const struct model *model, struct dfs *dfs,
                                   struct loop_vars *vars, move_t *move, int *rule,
                                   const enum loop_mode mode)
{
    struct dfs_frame *top = vars->top;
    struct move_mask *cursor = dfs_cursor(model, top);
    if (mode == BULK_COUNT) {
        if (!vars->live)
            return false;
        struct move_mask mask; /* of which the compiler works out only `base` */
        model_open(model, &vars->ctx, dfs_state(top), &mask);
        *move = mask.base + bits_first(vars->live);
        top->live = vars->live &= vars->live - 1;
        vars->steps++;
        return true;
    }
    uint64_t skipped = 0;
    bool more;
    if (mode == WATCHED && dfs->random.on)
        more = dfs_shuffled(dfs, top, cursor, move, rule, 1);
    else if (mode == WATCHED || model->next)
        more = model_next(model, &vars->ctx, dfs_state(top), cursor, move, rule);
    else
        more = mask_skip(&model->mask, &vars->ctx, cursor, move, vars->masked, &skipped);
    vars->steps += skipped + more;
    top->tried += skipped + more;
    return more;
}

static ALWAYS_INLINE void dfs_enter(const struct model *model, struct loop_vars *vars, move_t move,
                                    const enum loop_mode mode)
{
    struct dfs_frame *top = vars->top, *child = dfs_shift(model, top, 1);
    if (mode == BULK_COUNT) {
        /* By a mask, since a branch here could not be predicted. */
        child->leap = (uint32_t)dfs_stride(model) + (top->leap & -(uint32_t)!vars->live);
        vars->steps++; /* its BACK */
    } else {
        child->tried = 0;
    }
    child->start = vars->steps;
    child->move = move;
    vars->top = child;
    vars->depth++;
    vars->nodes++;
    vars->stage = STAGE_FRESH;
}

/* Cuts or enters the next child. False if there is none. */
static ALWAYS_INLINE bool dfs_forward(const struct model *model, struct dfs *dfs,
                                      struct loop_vars *vars, const enum loop_mode mode)
{
    const struct context *ctx = &vars->ctx;
    struct dfs_frame *child = dfs_shift(model, vars->top, 1);
    move_t move = 0;
    int rule = NO_RULE;
    if (!dfs_take(model, dfs, vars, &move, &rule, mode))
        return false;

    if (mode == WATCHED)
        dfs->run.event = (struct event){.depth = vars->depth + 1, .move = move};
    if (rule && rule == model->limit_rule)
        vars->next_limit = MIN(vars->next_limit, ctx->limit + model->mask.overshoot);
    if (!rule && model->prune_move)
        rule = model->prune_move(ctx, dfs_state(vars->top), dfs_cursor(model, vars->top), move);
    bool built = !rule;
    if (built)
        model->apply(ctx, dfs_state(vars->top), move, dfs_state(child));
    if (built && model->prune_child)
        rule = model->prune_child(ctx, dfs_state(child));
    if (!rule && model->heuristic && rule_on(ctx, model->limit_rule)) {
        int f = vars->depth + 1 + model->heuristic(ctx, dfs_state(child));
        if (f > ctx->limit) {
            vars->next_limit = MIN(vars->next_limit, f);
            rule = model->limit_rule;
        }
    }
    if (dfs_uses_memo(model, ctx)) {
        dfs_publish(dfs, vars);
        rule = rule ? rule : dfs_recall(dfs, move);
        dfs_taint(dfs, rule);
        vars->ctx.best = dfs->run.ctx.best;
    }
    if (mode == WATCHED) {
        dfs->run.event.kind = rule ? EVENT_CUT : EVENT_ENTER;
        dfs->run.event.rule = rule;
    }
    if (built && rule && model->back)
        model->back(ctx, dfs_state(vars->top), dfs_cursor(model, vars->top), move,
                    dfs_state(child));
    if (rule)
        dfs->run.tally.cuts[rule]++;
    else
        dfs_enter(model, vars, move, mode);
    return true;
}

static ALWAYS_INLINE void dfs_back(const struct model *model, struct dfs *dfs,
                                   struct loop_vars *vars, const enum loop_mode mode)
{
    struct dfs_frame *left = vars->top;
    vars->stage = STAGE_OPEN;
    if (mode == BULK_COUNT) {
        vars->top = (void *)((char *)left - left->leap);
        vars->depth -= (int)(left->leap / (uint32_t)dfs_stride(model));
        vars->live = vars->top->live;
        return;
    }
    vars->steps++;
    if (mode == WATCHED)
        dfs->run.event =
            (struct event){.kind = EVENT_BACK, .depth = vars->depth, .move = left->move};
    if (dfs_uses_memo(model, &vars->ctx)) {
        dfs_publish(dfs, vars);
        dfs_remember(dfs);
    }
    if (vars->depth-- == 0 && mode == WATCHED)
        return;
    vars->top = dfs_shift(model, left, -1);
    if (model->back)
        model->back(&vars->ctx, dfs_state(vars->top), dfs_cursor(model, vars->top), left->move,
                    dfs_state(left));
}

/* Writes back what the loop has held. */
static ALWAYS_INLINE void dfs_stop(const struct model *model, struct dfs *dfs,
                                   const struct loop_vars *vars, struct bulk_count *bulk,
                                   const enum loop_mode mode)
{
    dfs_publish(dfs, vars);
    dfs->run.tally.nodes += vars->nodes;
    dfs->next_limit = vars->next_limit;
    dfs->stage = vars->stage;
    if (mode == BULK_COUNT) {
        vars->top->live = vars->live;
        bulk_count_end(dfs, bulk);
    }
#pragma GCC unroll 6
    for (int k = 0; k < MASK_RULES; k++) {
        int rule = model->mask.rules[k];
        uint64_t count = vars->masked[k] + bulk->cuts[k];
        if (rule)
            dfs->run.tally.cuts[rule] += count;
        if (rule && rule == model->limit_rule && count)
            dfs->next_limit = MIN(dfs->next_limit, vars->ctx.limit + model->mask.overshoot);
    }
}

/* Watched: takes one step. Otherwise: runs until it has reached `until`, which it may pass by
 * MASK_MOST steps, has filled the stack, or is about to leave the node at depth `floor`, which is
 * at least 0. `on` is the run's switches, as far as possible a constant. */
static ALWAYS_INLINE void dfs_loop(const struct model *model, struct dfs *dfs, uint64_t until,
                                   int floor, unsigned on, const enum loop_mode mode)
{
    struct run *run = &dfs->run;
    struct bulk_count bulk = {.floor = floor};
    if (mode == BULK_COUNT)
        bulk_count_begin(dfs, &bulk);
    struct loop_vars vars = {.ctx = run->ctx,
                             .top = dfs_frame(model, dfs, run->depth),
                             .steps = run->tally.steps,
                             .depth = run->depth,
                             .next_limit = dfs->next_limit,
                             .stage = dfs->stage};
    vars.live = vars.top->live;
    vars.ctx.on = on;
    const int deepest = dfs->room - 1, horizon = dfs->deepening ? run->ctx.limit : INT_MAX;
    dfs_arrive(model, dfs, &vars, horizon, mode);
    while (vars.steps < until) {
        if (LIKELY(vars.stage == STAGE_OPEN) && dfs_forward(model, dfs, &vars, mode)) {
            if (dfs_uses_memo(model, &vars.ctx) && run->status != RUN_GOING)
                break;
            if (mode == WATCHED || !LIKELY(vars.depth < deepest))
                break;
            dfs_arrive(model, dfs, &vars, horizon, mode);
            continue;
        }
        if (vars.stage == STAGE_OVER || (mode != WATCHED && vars.depth <= floor))
            break;
        if (mode == WATCHED)
            dfs->at_limit = vars.stage == STAGE_READY;
        if (vars.stage == STAGE_READY)
            vars.next_limit = MIN(vars.next_limit, horizon + 1);
        dfs_back(model, dfs, &vars, mode);
        if (dfs_uses_memo(model, &vars.ctx) && run->status != RUN_GOING)
            break;
    }
    dfs_stop(model, dfs, &vars, &bulk, mode);
    if (run->depth == deepest) /* a frame is always spare, for the child that is being tried */
        dfs_grow(dfs);
}
