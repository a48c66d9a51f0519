/* loop.h: the inner loop of the depth-first engine.
 *
 * The search keeps its own stack of frames in place of recursion, so that it can stop after any
 * step and be cloned. Each pass of the loop cuts a child, enters a child or goes back. The loop is
 * compiled in two modes. WATCHED takes one step and records its event. QUIET takes many steps and
 * only counts them. The mode is a constant and the functions are inlined, so each copy has only the
 * code that it needs. Both must leave the same stack and counts at any step. */
#pragma once
#include "engine/dfs/dfs.h"

/* Bulk counting makes the quiet loop faster for a model with a `stateless` move mask.
 *
 * A barred move's CUT and a node's BACK are steps, but they do not affect the search. So the loop
 * counts a node's BACK when it enters the node, and all its barred moves when it lists the moves.
 * It then visits only unbarred moves, and goes back in one jump to the nearest node that has any
 * left. The counts are thus ahead by exactly the cuts and BACKs that the nodes on the path have
 * still to make. When the loop stops, it subtracts those. */
struct bulk_count {
    int floor;                 /* the loop never leaves the node at this depth */
    uint64_t opened_by;        /* nodes entered after this step have no cursor yet */
    uint64_t cuts[MASK_RULES]; /* the cuts added at the start, minus those subtracted at the end */
};

/* Counts ahead for the nodes already on the path, from `floor` down, and prepares their frames. */
void bulk_count_begin(struct dfs *dfs, struct bulk_count *bulk);
/* Leaves the counts and those frames as single steps would have left them. */
void bulk_count_end(struct dfs *dfs, struct bulk_count *bulk);

enum loop_mode {
    WATCHED,
    QUIET,
    BULK_COUNT, /* QUIET, with bulk counting */
};

static inline double dfs_value(const struct model *model, const struct context *ctx,
                               const void *state, int depth)
{
    return model->value ? model->value(ctx, state) : depth;
}

/* The loop keeps these in registers. It stores them in the run when it stops or calls out. */
struct loop_vars {
    struct context ctx;
    struct dfs_frame *top;
    uint64_t steps, nodes, masked[MASK_RULES];
    uint64_t unbarred; /* in BULK_COUNT mode, a copy of top->unbarred */
    int depth, next_limit;
    enum dfs_stage stage;
};

static ALWAYS_INLINE void dfs_sync(struct dfs *dfs, const struct loop_vars *vars)
{
    dfs->run.tally.steps = vars->steps;
    dfs->run.depth = vars->depth;
}

static ALWAYS_INLINE bool dfs_uses_memo(const struct model *model, const struct context *ctx)
{
    return (rule_on(ctx, model->memo_rule)) || (rule_on(ctx, model->dominance_rule));
}

/* Classifies the node just entered. Returns true if that took a step: a solution or a failure. */
static ALWAYS_INLINE bool dfs_classify(const struct model *model, struct dfs *dfs,
                                       struct loop_vars *vars, const enum loop_mode mode)
{
    enum verdict verdict = model->classify(&vars->ctx, dfs_state(vars->top));
    vars->stage = verdict == UNFINISHED || verdict == SOLVED_SO_FAR ? STAGE_READY : STAGE_LEAVING;
    if (LIKELY(verdict == UNFINISHED))
        return false;
    vars->steps++;
    if (verdict != FAILED) {
        dfs_sync(dfs, vars);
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
        vars->unbarred = mask_unbarred(&model->mask, &vars->ctx, &mask, vars->masked, &vars->steps);
}

/* Classifies the deepest node and lists its moves, unless that has been done. */
static ALWAYS_INLINE void dfs_open_node(const struct model *model, struct dfs *dfs,
                                        struct loop_vars *vars, int max_depth,
                                        const enum loop_mode mode)
{
    if (vars->stage == STAGE_ENTERED && dfs_classify(model, dfs, vars, mode) && mode == WATCHED)
        return;
    if (vars->stage == STAGE_READY && LIKELY(vars->depth < max_depth))
        dfs_list_moves(model, vars, mode);
}

/* Takes the next move, and counts its step. It sets `rule` only if a move mask bars the move. */
static ALWAYS_INLINE bool dfs_next_move(const struct model *model, struct dfs *dfs,
                                        struct loop_vars *vars, move_t *move, int *rule,
                                        const enum loop_mode mode)
{
    struct dfs_frame *top = vars->top;
    struct move_mask *cursor = dfs_cursor(model, top);
    if (mode == BULK_COUNT) {
        if (!vars->unbarred)
            return false;
        struct move_mask mask; /* only `base` is used, so the compiler drops the rest */
        model_open(model, &vars->ctx, dfs_state(top), &mask);
        *move = mask.base + bits_first(vars->unbarred);
        top->unbarred = vars->unbarred &= vars->unbarred - 1;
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
        /* Jump past the parent too if it has no moves left. A mask avoids a mispredicted branch. */
        child->back_bytes =
            (uint32_t)dfs_stride(model) + (top->back_bytes & -(uint32_t)!vars->unbarred);
        vars->steps++; /* counts the child's BACK ahead */
    } else {
        child->tried = 0;
    }
    child->start = vars->steps;
    child->move = move;
    vars->top = child;
    vars->depth++;
    vars->nodes++;
    vars->stage = STAGE_ENTERED;
}

/* Cuts or enters the next child. Returns false if there is none. */
static ALWAYS_INLINE bool dfs_forward(const struct model *model, struct dfs *dfs,
                                      struct loop_vars *vars, const enum loop_mode mode)
{
    const struct context *ctx = &vars->ctx;
    struct dfs_frame *child = dfs_shift(model, vars->top, 1);
    move_t move = 0;
    int rule = NO_RULE;
    if (!dfs_next_move(model, dfs, vars, &move, &rule, mode))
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
        dfs_sync(dfs, vars);
        rule = rule ? rule : dfs_memo_check(dfs, move);
        dfs_memo_cut(dfs, rule);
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
        vars->top = (void *)((char *)left - left->back_bytes);
        vars->depth -= (int)(left->back_bytes / (uint32_t)dfs_stride(model));
        vars->unbarred = vars->top->unbarred;
        return;
    }
    vars->steps++;
    if (mode == WATCHED)
        dfs->run.event =
            (struct event){.kind = EVENT_BACK, .depth = vars->depth, .move = left->move};
    if (dfs_uses_memo(model, &vars->ctx)) {
        dfs_sync(dfs, vars);
        dfs_memo_leave(dfs);
    }
    if (vars->depth-- == 0 && mode == WATCHED)
        return;
    vars->top = dfs_shift(model, left, -1);
    if (model->back)
        model->back(&vars->ctx, dfs_state(vars->top), dfs_cursor(model, vars->top), left->move,
                    dfs_state(left));
}

/* Stores the loop's variables in the run. */
static ALWAYS_INLINE void dfs_stop(const struct model *model, struct dfs *dfs,
                                   const struct loop_vars *vars, struct bulk_count *bulk,
                                   const enum loop_mode mode)
{
    dfs_sync(dfs, vars);
    dfs->run.tally.nodes += vars->nodes;
    dfs->next_limit = vars->next_limit;
    dfs->stage = vars->stage;
    if (mode == BULK_COUNT) {
        vars->top->unbarred = vars->unbarred;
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

/* WATCHED takes one step. The other modes run until step `until`, which they may pass by MASK_MOST
 * steps, or until the stack is full, or until the next step would leave the node at depth `floor`
 * (at least 0). `on` is the run's switches; the more of it is constant, the faster the loop. */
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
    vars.unbarred = vars.top->unbarred;
    vars.ctx.on = on;
    const int deepest = dfs->room - 1, max_depth = dfs->deepening ? run->ctx.limit : INT_MAX;
    dfs_open_node(model, dfs, &vars, max_depth, mode);
    while (vars.steps < until) {
        if (LIKELY(vars.stage == STAGE_OPEN) && dfs_forward(model, dfs, &vars, mode)) {
            if (dfs_uses_memo(model, &vars.ctx) && run->status != RUN_GOING)
                break;
            if (mode == WATCHED || !LIKELY(vars.depth < deepest))
                break;
            dfs_open_node(model, dfs, &vars, max_depth, mode);
            continue;
        }
        if (vars.stage == STAGE_OVER || (mode != WATCHED && vars.depth <= floor))
            break;
        if (mode == WATCHED)
            dfs->at_limit = vars.stage == STAGE_READY;
        if (vars.stage == STAGE_READY)
            vars.next_limit = MIN(vars.next_limit, max_depth + 1);
        dfs_back(model, dfs, &vars, mode);
        if (dfs_uses_memo(model, &vars.ctx) && run->status != RUN_GOING)
            break;
    }
    dfs_stop(model, dfs, &vars, &bulk, mode);
    if (run->depth == deepest) /* one frame must stay free for the child that is being tried */
        dfs_grow(dfs);
}
