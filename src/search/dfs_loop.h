/* dfs_loop.h: the inner loop of the depth-first engine. One source serves the watched run, which
 * takes one step and records it, and the quiet run, which only counts. */
#ifndef DFS_LOOP_H
#define DFS_LOOP_H
#include "search/model.h"
#include "search/restarts.h"
#include "search/run.h"

#include <string.h>

enum stage {
    STAGE_FRESH, /* just entered: not yet judged */
    STAGE_READY, /* judged: its moves are not yet listed */
    STAGE_OPEN,  /* trying its moves */
    STAGE_SPENT, /* nothing left but to go back */
    STAGE_OVER,  /* the whole search is over */
};

/* Followed in memory by the node's state and its cursor. */
struct frame {
    uint64_t start, tried;
    move_t move;
    /* For the memo of returned values: the best total beneath, and the move towards it. A frame
     * is tainted once a cut beneath it has leant on what was found elsewhere. */
    double best;
    move_t best_move;
    bool tainted;
};

struct dfs {
    struct run run;
    const struct model *model;
    char *frames;
    int room;
    enum stage stage; /* of the deepest frame; the others are open */
    bool deepening;
    bool at_limit; /* the last BACK left a node that the limit kept shut */
    int next_limit, last_limit;
    uint64_t rounds_tried;
    struct {
        bool on;
        bool gave_up;                    /* this round has been cut short */
        uint64_t patience, nodes_before; /* the nodes that a round may have; those before it */
        struct restarts restarts;
    } random; /* see dfs_random.h */
};

static ALWAYS_INLINE size_t dfs_padded(size_t size)
{
    return (size + 7) / 8 * 8;
}

static ALWAYS_INLINE size_t dfs_stride(const struct model *model)
{
    return sizeof(struct frame) + dfs_padded(model->state_size) +
           dfs_padded(model_cursor_size(model));
}

static ALWAYS_INLINE struct frame *dfs_frame(const struct model *model, const struct dfs *dfs,
                                             int depth)
{
    return (void *)(dfs->frames + (size_t)depth * dfs_stride(model));
}

static ALWAYS_INLINE void *dfs_state(struct frame *frame)
{
    return frame + 1;
}

static ALWAYS_INLINE void *dfs_cursor(const struct model *model, struct frame *frame)
{
    return (char *)(frame + 1) + dfs_padded(model->state_size);
}

/* Takes the cursor's next move. Sets `rule` only if a sieve bars it. */
static ALWAYS_INLINE bool dfs_next(const struct model *model, const struct context *ctx,
                                   const void *state, void *cursor, move_t *move, int *rule)
{
    return model->next ? model->next(ctx, state, cursor, move)
                       : sieve_next(&model->sieve, ctx, cursor, move, rule);
}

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
    int depth, next_limit;
    enum stage stage;
};

static ALWAYS_INLINE struct frame *dfs_shift(const struct model *model, struct frame *frame, int by)
{
    return (void *)((char *)frame + by * (ptrdiff_t)dfs_stride(model));
}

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
                                    struct dfs_pace *pace, const bool watched)
{
    enum verdict verdict = model->judge(&pace->ctx, dfs_state(pace->top));
    pace->stage = verdict == UNFINISHED || verdict == SOLVED_SO_FAR ? STAGE_READY : STAGE_SPENT;
    if (__builtin_expect(verdict == UNFINISHED, 1))
        return false;
    pace->steps++;
    if (verdict != FAILED) {
        dfs_publish(dfs, pace);
        dfs_solved(dfs);
        pace->ctx.best = dfs->run.ctx.best;
        if (dfs->run.setup->goal == GOAL_FIRST)
            pace->stage = STAGE_OVER;
    } else if (watched) {
        dfs->run.event =
            (struct event){.kind = EVENT_FAIL, .depth = pace->depth, .move = pace->top->move};
    }
    return true;
}

/* Cuts or enters the next child. False if there is none. */
static ALWAYS_INLINE bool dfs_forward(const struct model *model, struct dfs *dfs,
                                      struct dfs_pace *pace, const bool watched)
{
    const struct context *ctx = &pace->ctx;
    struct frame *top = pace->top, *child = dfs_shift(model, top, 1);
    void *cursor = dfs_cursor(model, top);
    uint64_t skipped = 0;
    move_t move = 0;
    int rule = NO_RULE;
    bool more;
    if (watched && dfs->random.on)
        more = dfs_shuffled(dfs, top, cursor, &move, &rule, 1);
    else if (watched || model->next)
        more = dfs_next(model, ctx, dfs_state(top), cursor, &move, &rule);
    else
        more = sieve_skip(&model->sieve, ctx, cursor, &move, pace->sieved, &skipped);
    pace->steps += skipped + more;
    top->tried += skipped + more;
    if (!more)
        return false;

    if (watched)
        dfs->run.event = (struct event){.depth = pace->depth + 1, .move = move};
    if (!rule)
        rule = dfs_try(model, ctx, top, move, child);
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
    if (watched) {
        dfs->run.event.kind = rule ? EVENT_CUT : EVENT_ENTER;
        dfs->run.event.rule = rule;
    }
    if (rule) {
        dfs->run.tally.cuts[rule]++;
        return true;
    }
    child->start = pace->steps;
    child->tried = 0;
    child->move = move;
    pace->top = child;
    pace->depth++;
    pace->nodes++;
    pace->stage = STAGE_FRESH;
    if (__builtin_expect(pace->depth + 1 == dfs->room, 0)) {
        dfs_grow(dfs);
        pace->top = dfs_frame(model, dfs, pace->depth);
    }
    return true;
}

static ALWAYS_INLINE void dfs_back(const struct model *model, struct dfs *dfs,
                                   struct dfs_pace *pace, const bool watched)
{
    struct frame *left = pace->top;
    pace->steps++;
    if (watched)
        dfs->run.event =
            (struct event){.kind = EVENT_BACK, .depth = pace->depth, .move = left->move};
    if (dfs_uses_memo(model, &pace->ctx)) {
        dfs_publish(dfs, pace);
        dfs_remember(dfs);
    }
    pace->stage = STAGE_OPEN;
    if (pace->depth-- == 0 && watched)
        return;
    pace->top = dfs_shift(model, left, -1);
    if (model->back)
        model->back(&pace->ctx, dfs_state(pace->top), dfs_cursor(model, pace->top), left->move,
                    dfs_state(left));
}

/* Watched: takes one step. Quiet: runs until it has reached `until`, which it may pass by
 * SIEVE_MOST steps, or is about to leave the node at depth `floor`, which is at least 0. */
static ALWAYS_INLINE void dfs_loop(const struct model *model, struct dfs *dfs, uint64_t until,
                                   int floor, unsigned known_off, const bool watched)
{
    struct run *run = &dfs->run;
    struct dfs_pace pace = {.ctx = run->ctx,
                            .top = dfs_frame(model, dfs, run->depth),
                            .steps = run->tally.steps,
                            .depth = run->depth,
                            .next_limit = dfs->next_limit,
                            .stage = dfs->stage};
    pace.ctx.on &= ~known_off;
    const int horizon = dfs->deepening ? run->ctx.limit : INT_MAX;
    while (pace.steps < until) {
        if (pace.stage == STAGE_FRESH && dfs_judge(model, dfs, &pace, watched)) {
            if (pace.stage == STAGE_OVER)
                break;
            continue;
        }
        if (pace.stage == STAGE_READY && pace.depth < horizon) {
            model_open(model, &pace.ctx, dfs_state(pace.top), dfs_cursor(model, pace.top));
            pace.stage = STAGE_OPEN;
        }
        if (pace.stage == STAGE_OPEN && dfs_forward(model, dfs, &pace, watched)) {
            if (dfs_uses_memo(model, &pace.ctx) && run->status != RUN_GOING)
                break;
            continue;
        }
        if (!watched && pace.depth <= floor)
            break;
        if (watched)
            dfs->at_limit = pace.stage == STAGE_READY;
        if (pace.stage == STAGE_READY)
            pace.next_limit = MIN(pace.next_limit, horizon + 1);
        dfs_back(model, dfs, &pace, watched);
        if (dfs_uses_memo(model, &pace.ctx) && run->status != RUN_GOING)
            break;
    }
    dfs_publish(dfs, &pace);
    run->tally.nodes += pace.nodes;
#pragma GCC unroll 6
    for (int k = 0; k < SIEVE_RULES; k++)
        if (model->sieve.rules[k])
            run->tally.cuts[model->sieve.rules[k]] += pace.sieved[k];
    dfs->next_limit = pace.next_limit;
    dfs->stage = pace.stage;
}
#endif
