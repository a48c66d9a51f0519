/* dlx_model.h: what the dancing-links engine asks of a problem: a matrix whose rows are moves.
 * A problem draws from the scene's `path`. The `state` is NULL, or under IDA* the heuristic. */
#pragma once
#include "model/matrix.h"
#include "model/model.h"

/* Only `matrix` and `name` are required. */
struct dlx_model {
    const struct matrix *(*matrix)(const struct context *ctx); /* as `prepare` left it */
    /* A column's name, in a few cells; and what it stands for, in words. */
    void (*name)(const struct context *ctx, int column, struct buf *out);
    void (*meaning)(const struct context *ctx, int column, struct buf *out);

    /* These three are as in struct model. There is no state or cursor to pass. */
    int (*prune_move)(const struct context *ctx, const void *state, const void *cursor,
                      move_t move);
    double (*value)(const struct context *ctx, const move_t *path, int length);
    struct solution_weight (*on_solution)(const struct context *ctx, const void *state,
                                          const move_t *path, int length,
                                          const struct outcome *best);

    bool repeated; /* each column at least once, by as few rows as will do */

    /* Rules that the engine applies, by the problem's own numbers for them. */
    int fewest_rule;   /* branch on the column with the fewest rows, not on the first */
    int limit_rule;    /* repeated: g + h is over the limit */
    int ban_rule;      /* repeated: a row that was tried is kept out of its later siblings */
    int order_mistake; /* a row's columns are uncovered in the order that they were covered */
};

extern const struct engine engine_dlx;
extern const struct algorithm algorithm_dlx;
#define DLX(m) .algorithm = &algorithm_dlx, .model.dlx = (m) /* for struct method */

/* For pictures, under any engine: the column that this step is about, and the move of the row whose
 * node it unlinked or relinked. Each is -1 if there is none. */
struct dlx_focus {
    int column;
    move_t move;
};
struct dlx_focus dlx_focus(const struct scene *scene);
/* For pictures of a repeated cover: whether `ban_rule` is keeping a row out. */
bool dlx_is_banned(const struct scene *scene, int row);
