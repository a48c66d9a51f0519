#include "problems/shared/marks.h"

static void mark_spot(struct marks *marks)
{
    marks->bits[marks->spot.at / 64] |= UINT64_C(1) << marks->spot.at % 64;
}

void marks_root(const struct context *ctx, void *state)
{
    squares_root(ctx, state);
    if (((const struct spot *)state)->at != NO_SQUARE)
        mark_spot(state);
}

int marks_prune(const struct context *ctx, const void *state, const void *cursor, move_t move)
{
    return rule_on(ctx, MARKS_TEST) && is_marked(state, (int)move) ? MARKS_TEST : NO_RULE;
}

void marks_apply(const struct context *ctx, const void *parent, move_t move, void *child)
{
    struct marks *marks = memcpy(child, parent, ctx->setup->method->model.dfs->state_size);
    marks->spot = spot_after(parent, move, is_marked(parent, (int)move));
    mark_spot(marks);
}

static bool marks_stay(const struct context *ctx)
{
    return ctx->setup->method->model.dfs->keeps_marks !=
           rule_on(ctx, ((const struct squares *)ctx->in)->mistake_rule);
}

/* If marks stay, a node gets all that were made beneath its child. A program returns from the goal
 * before it marks it, so that mark never stays. */
void marks_back(const struct context *ctx, void *state, void *cursor, move_t move,
                const void *child)
{
    const struct squares *squares = ctx->in;
    if (marks_stay(ctx) && move != squares->goal)
        memcpy(((struct marks *)state)->bits, ((const struct marks *)child)->bits,
               MARKS_SIZE((size_t)squares->count) - sizeof(struct marks));
}

void marks_vars(const struct scene *scene, struct template_vars *vars)
{
    const struct context *ctx = scene->ctx;
    int goal = ((const struct squares *)ctx->in)->goal;
    const char *key = !setup_uses(ctx->setup, &engine_dfs) || marks_stay(ctx) ? "keep" : "unmark";
    if (goal != NO_SQUARE && scene->event.move == goal)
        key = "leave-goal";
    vars_set(vars, "leaving", setup_message(ctx->setup, key));
}
