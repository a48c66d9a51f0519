/* dlx_model.h: what the dancing-links engine asks of a problem: a matrix whose rows are moves. A
 * scene's `path` lists the rows taken. Its `state` is NULL, or under IDA* points to h, an int. */
#pragma once
#include "model/matrix.h"
#include "model/model.h"

/* Only `matrix` and `name` are required. */
struct dlx_model {
    const struct matrix *(*matrix)(const struct context *ctx); /* returns what `prepare` built */
    /* `name` writes a column's short name. `meaning` writes a phrase for what it stands for. */
    void (*name)(const struct context *ctx, int column, struct buf *out);
    void (*meaning)(const struct context *ctx, int column, struct buf *out);

    /* These three work as in struct model, except that `state` and `cursor` are NULL. */
    int (*prune_move)(const struct context *ctx, const void *state, const void *cursor,
                      move_t move);
    double (*value)(const struct context *ctx, const move_t *path, int length);
    struct solution_weight (*on_solution)(const struct context *ctx, const void *state,
                                          const move_t *path, int length,
                                          const struct outcome *best);

    bool repeated; /* cover each column at least once, not exactly once, with the fewest rows */

    /* The engine applies these rules. Give each the problem's number for it, or leave it 0. */
    int fewest_rule; /* branch on the column with the fewest rows, not on the first */
    int limit_rule;  /* repeated cover: cut a row if g + h is over the limit */
    int ban_rule;    /* repeated cover: once a row is tried, its later siblings may not use it */
    int jump_rule;   /* exact cover: cut a node's other rows if a failure was not due to its row */
    int order_mistake; /* uncover a row's columns in the order of covering, not in reverse */
};

extern const struct engine engine_dlx;
extern const struct algorithm algorithm_dlx;
#define DLX(m) .algorithm = &algorithm_dlx, .model.dlx = (m) /* for struct method */

/* For `draw`, under any engine: the column that this step is about, and the move of the row whose
 * node the step unlinked or relinked. Each is -1 if there is none. */
struct dlx_focus {
    int column;
    move_t move;
};
struct dlx_focus dlx_focus(const struct scene *scene);
/* For `draw`, in a repeated cover: returns true if `ban_rule` forbids the row at this step. */
bool dlx_is_banned(const struct scene *scene, int row);
/* For `draw`: if `jump_rule` is cutting the present node's rows, marks the columns to blame. */
void dlx_blamed(const struct scene *scene, bool *columns);
