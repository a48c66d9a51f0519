/* dfs_loop.h: the inner loop of the depth-first engine. One source serves the watched run, which
 * takes one step and records it, and the quiet run, which only counts. */
#ifndef DFS_LOOP_H
#define DFS_LOOP_H
#include "search/dfs_prepaid.h"

/* How the loop runs: a constant wherever it is compiled. */
enum gait {
    WATCHED,
    QUIET,
    PREPAID, /* quiet, on a steady sieve */
};

static inline double dfs_value(const struct model *model, const struct context *ctx,
                               const void *state, int depth)
{
    return model->value ? model->value(ctx, state) : depth;
}

/* The rare work, kept out of line. Each reads run.depth and run.tally.steps. */
void dfs_solved(struct dfs *dfs);
bool dfs_has_next_round(const struct dfs *dfs);
void dfs_grow(struct dfs *dfs);
int dfs_recall(struct dfs *dfs, move_t move); /* the memo rule that cuts the child just built */
void dfs_taint(struct dfs *dfs, int rule);
void dfs_remember(struct dfs *dfs); /* before the deepest node is left */
/* In random order, the first `room` moves that `frame` has yet to try. `rules` may be NULL. */
int dfs_shuffled(const struct dfs *dfs, const struct frame *frame, const void *cursor,
                 move_t *moves, int *rules, int room);

/* The rule that cuts `move`, or NO_RULE with the child built in `child`. */
static ALWAYS_INLINE int dfs_try(const struct model *model, const struct context *ctx,
                                 struct frame *top, move_t move, struct frame *child)
{
    int rule = NO_RULE;
    if (model->refuse)
        rule = model->refuse(ctx, dfs_state(top), dfs_cursor(model, top), move);
    if (rule)
        return rule;
    model->apply(ctx, dfs_state(top), move, dfs_state(child));
    return model->prune ? model->prune(ctx, dfs_state(child)) : NO_RULE;
}

/* What the loop holds in registers, and writes back when it stops or calls out. */
struct dfs_pace {
    struct context ctx;
    struct frame *top;
    uint64_t steps, nodes, sieved[SIEVE_RULES];
    uint64_t live; /* PREPAID: that of `top` */
    int depth, next_limit;
    enum stage stage;
};

static ALWAYS_INLINE void dfs_publish(struct dfs *dfs, const struct dfs_pace *pace)
{
    dfs->run.tally.steps = pace->steps;
    dfs->run.depth = pace->depth;
}

static ALWAYS_INLINE bool dfs_uses_memo(const struct model *model, const struct context *ctx)
{
    return (model->memo_rule && rule_on(ctx, model->memo_rule)) ||
           (model->dominance_rule && rule_on(ctx, model->dominance_rule));
}

/* Judges a node just entered. True if that was a step. */
static ALWAYS_INLINE bool dfs_judge(const struct model *model, struct dfs *dfs,
                                    struct dfs_pace *pace, const enum gait gait)
{
    enum verdict verdict = model->judge(&pace->ctx, dfs_state(pace->top));
    pace->stage = verdict == UNFINISHED || verdict == SOLVED_SO_FAR ? STAGE_READY : STAGE_SPENT;
    if (LIKELY(verdict == UNFINISHED))
        return false;
    pace->steps++;
    if (verdict != FAILED) {
        dfs_publish(dfs, pace);
        dfs_solved(dfs);
        pace->ctx.best = dfs->run.ctx.best;
        if (dfs->run.setup->goal == GOAL_FIRST)
            pace->stage = STAGE_OVER;
    } else if (gait == WATCHED) {
        dfs->run.event =
            (struct event){.kind = EVENT_FAIL, .depth = pace->depth, .move = pace->top->move};
    }
    return true;
}

static ALWAYS_INLINE void dfs_list_moves(const struct model *model, struct dfs_pace *pace,
                                         const enum gait gait)
{
    struct sieve sieve; /* not kept, since dfs_refund() can make it again */
    model_open(model, &pace->ctx, dfs_state(pace->top),
               gait == PREPAID ? &sieve : dfs_cursor(model, pace->top));
    pace->stage = STAGE_OPEN;
    if (gait == PREPAID)
        pace->live = sieve_sift(&model->sieve, &pace->ctx, &sieve, pace->sieved, &pace->steps);
}

/* Judges the deepest node and lists its moves, if that is still to do. */
static ALWAYS_INLINE void dfs_arrive(const struct model *model, struct dfs *dfs,
                                     struct dfs_pace *pace, int horizon, const enum gait gait)
{
    if (pace->stage == STAGE_FRESH && dfs_judge(model, dfs, pace, gait) && gait == WATCHED)
        return;
    if (pace->stage == STAGE_READY && LIKELY(pace->depth < horizon))
        dfs_list_moves(model, pace, gait);
}

/* Takes the next move, and counts its step. Sets `rule` only if a sieve bars it. */
static ALWAYS_INLINE bool dfs_take(const struct model *model, struct dfs *dfs,
                                   struct dfs_pace *pace, move_t *move, int *rule,
                                   const enum gait gait)
{
    struct frame *top = pace->top;
    struct sieve *cursor = dfs_cursor(model, top);
    if (gait == PREPAID) {
        if (!pace->live)
            return false;
        struct sieve sieve; /* of which the compiler works out only `base` */
        model->open(&pace->ctx, dfs_state(top), &sieve);
        *move = sieve.base + bits_first(pace->live);
        top->live = pace->live &= pace->live - 1;
        pace->steps++;
        return true;
    }
    uint64_t skipped = 0;
    bool more;
    if (gait == WATCHED && dfs->random.on)
        more = dfs_shuffled(dfs, top, cursor, move, rule, 1);
    else if (gait == WATCHED || model->next)
        more = model_next(model, &pace->ctx, dfs_state(top), cursor, move, rule);
    else
        more = sieve_skip(&model->sieve, &pace->ctx, cursor, move, pace->sieved, &skipped);
    pace->steps += skipped + more;
    top->tried += skipped + more;
    return more;
}

static ALWAYS_INLINE void dfs_enter(const struct model *model, struct dfs_pace *pace, move_t move,
                                    const enum gait gait)
{
    struct frame *top = pace->top, *child = dfs_shift(model, top, 1);
    if (gait == PREPAID) {
        /* By a mask, since a branch here could not be predicted. */
        child->leap = (uint32_t)dfs_stride(model) + (top->leap & -(uint32_t)!pace->live);
        pace->steps++; /* its BACK */
    } else {
        child->tried = 0;
    }
    child->start = pace->steps;
    child->move = move;
    pace->top = child;
    pace->depth++;
    pace->nodes++;
    pace->stage = STAGE_FRESH;
}

/* Cuts or enters the next child. False if there is none. */
static ALWAYS_INLINE bool dfs_forward(const struct model *model, struct dfs *dfs,
                                      struct dfs_pace *pace, const enum gait gait)
{
    const struct context *ctx = &pace->ctx;
    struct frame *child = dfs_shift(model, pace->top, 1);
    move_t move = 0;
    int rule = NO_RULE;
    if (!dfs_take(model, dfs, pace, &move, &rule, gait))
        return false;

    if (gait == WATCHED)
        dfs->run.event = (struct event){.depth = pace->depth + 1, .move = move};
    if (rule && rule == model->limit_rule)
        pace->next_limit = MIN(pace->next_limit, ctx->limit + model->sieve.overshoot);
    if (!rule)
        rule = dfs_try(model, ctx, pace->top, move, child);
    if (!rule && model->limit_rule && rule_on(ctx, model->limit_rule)) {
        int f = pace->depth + 1 + model->estimate(ctx, dfs_state(child));
        if (f > ctx->limit) {
            pace->next_limit = MIN(pace->next_limit, f);
            rule = model->limit_rule;
        }
    }
    if (dfs_uses_memo(model, ctx)) {
        dfs_publish(dfs, pace);
        rule = rule ? rule : dfs_recall(dfs, move);
        dfs_taint(dfs, rule);
        pace->ctx.best = dfs->run.ctx.best;
    }
    if (gait == WATCHED) {
        dfs->run.event.kind = rule ? EVENT_CUT : EVENT_ENTER;
        dfs->run.event.rule = rule;
    }
    if (model->as_if_left & RULE(rule))
        model->back(ctx, dfs_state(pace->top), dfs_cursor(model, pace->top), move,
                    dfs_state(child));
    if (rule)
        dfs->run.tally.cuts[rule]++;
    else
        dfs_enter(model, pace, move, gait);
    return true;
}

static ALWAYS_INLINE void dfs_back(const struct model *model, struct dfs *dfs,
                                   struct dfs_pace *pace, const enum gait gait)
{
    struct frame *left = pace->top;
    pace->stage = STAGE_OPEN;
    if (gait == PREPAID) {
        pace->top = (void *)((char *)left - left->leap);
        pace->depth -= (int)(left->leap / (uint32_t)dfs_stride(model));
        pace->live = pace->top->live;
        return;
    }
    pace->steps++;
    if (gait == WATCHED)
        dfs->run.event =
            (struct event){.kind = EVENT_BACK, .depth = pace->depth, .move = left->move};
    if (dfs_uses_memo(model, &pace->ctx)) {
        dfs_publish(dfs, pace);
        dfs_remember(dfs);
    }
    if (pace->depth-- == 0 && gait == WATCHED)
        return;
    pace->top = dfs_shift(model, left, -1);
    if (model->back)
        model->back(&pace->ctx, dfs_state(pace->top), dfs_cursor(model, pace->top), left->move,
                    dfs_state(left));
}

/* Writes back what the loop has held. */
static ALWAYS_INLINE void dfs_stop(const struct model *model, struct dfs *dfs,
                                   const struct dfs_pace *pace, struct dfs_account *account,
                                   const enum gait gait)
{
    dfs_publish(dfs, pace);
    dfs->run.tally.nodes += pace->nodes;
    dfs->next_limit = pace->next_limit;
    dfs->stage = pace->stage;
    if (gait == PREPAID) {
        pace->top->live = pace->live;
        dfs_refund(dfs, account);
    }
#pragma GCC unroll 6
    for (int k = 0; k < SIEVE_RULES; k++) {
        int rule = model->sieve.rules[k];
        uint64_t count = pace->sieved[k] + account->cuts[k];
        if (rule)
            dfs->run.tally.cuts[rule] += count;
        if (rule && rule == model->limit_rule && count)
            dfs->next_limit = MIN(dfs->next_limit, pace->ctx.limit + model->sieve.overshoot);
    }
}

/* Watched: takes one step. Otherwise: runs until it has reached `until`, which it may pass by
 * SIEVE_MOST steps, has filled the stack, or is about to leave the node at depth `floor`, which is
 * at least 0. `on` is the run's switches, as far as possible a constant. */
static ALWAYS_INLINE void dfs_loop(const struct model *model, struct dfs *dfs, uint64_t until,
                                   int floor, unsigned on, const enum gait gait)
{
    struct run *run = &dfs->run;
    struct dfs_account account = {.floor = floor};
    if (gait == PREPAID)
        dfs_prepay(dfs, &account);
    struct dfs_pace pace = {.ctx = run->ctx,
                            .top = dfs_frame(model, dfs, run->depth),
                            .steps = run->tally.steps,
                            .depth = run->depth,
                            .next_limit = dfs->next_limit,
                            .stage = dfs->stage};
    pace.live = pace.top->live;
    pace.ctx.on = on;
    const int deepest = dfs->room - 1, horizon = dfs->deepening ? run->ctx.limit : INT_MAX;
    dfs_arrive(model, dfs, &pace, horizon, gait);
    while (pace.steps < until) {
        if (LIKELY(pace.stage == STAGE_OPEN) && dfs_forward(model, dfs, &pace, gait)) {
            if (dfs_uses_memo(model, &pace.ctx) && run->status != RUN_GOING)
                break;
            if (gait == WATCHED || !LIKELY(pace.depth < deepest))
                break;
            dfs_arrive(model, dfs, &pace, horizon, gait);
            continue;
        }
        if (pace.stage == STAGE_OVER || (gait != WATCHED && pace.depth <= floor))
            break;
        if (gait == WATCHED)
            dfs->at_limit = pace.stage == STAGE_READY;
        if (pace.stage == STAGE_READY)
            pace.next_limit = MIN(pace.next_limit, horizon + 1);
        dfs_back(model, dfs, &pace, gait);
        if (dfs_uses_memo(model, &pace.ctx) && run->status != RUN_GOING)
            break;
    }
    dfs_stop(model, dfs, &pace, &account, gait);
    if (run->depth == deepest) /* a frame is always spare, for the child that is being tried */
        dfs_grow(dfs);
}
#endif
