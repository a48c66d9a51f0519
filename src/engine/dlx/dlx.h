/* dlx.h: the dancing-links engine: exact cover, and repeated cover by IDA*.
 * Its algorithm takes a struct dlx_model.
 *
 * A node of the tree is a row taken. Its steps are ENTER; a cover for each of the row's columns;
 * BRANCH and a cover of the column to branch on; the children; the same covers undone; BACK.
 * A cover is COVER, which unlinks the header, and an UNLINK for each node. Undone, it is a RELINK
 * for each node and then UNCOVER.
 *
 * A problem draws from the scene's `path`. The `state` is NULL, or under IDA* the estimate. */
#pragma once
#include "engine/dlx/links.h"
#include "engine/run.h"
#include "model/model.h"

extern const struct engine engine_dlx;
extern const struct algorithm algorithm_dlx;

/* Only `matrix` and `name` are required. */
struct dlx_model {
    const struct matrix *(*matrix)(const struct context *ctx); /* as `prepare` left it */
    /* A column's name, in a few cells; and what it stands for, in words. */
    void (*name)(const struct context *ctx, int column, struct buf *out);
    void (*meaning)(const struct context *ctx, int column, struct buf *out);

    int (*prune_move)(const struct context *ctx, move_t move); /* a rule, or NO_RULE */
    /* These two are as in struct model. There is no state to pass. */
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

enum dlx_stage {
    DLX_TAKING,  /* covering the columns of the row just taken */
    DLX_CHOSEN,  /* the column to branch on is chosen, and not yet covered */
    DLX_TRYING,  /* trying that column's rows */
    DLX_CLOSING, /* uncovering it */
    DLX_LEAVING, /* uncovering the row's columns */
    DLX_OVER,
};

struct dlx_frame {
    uint64_t start, tried;
    int taken;  /* the node of the row that led here; for a root, LINKS_ROOT */
    int column; /* the header branched on; 0 until it is chosen */
    int cursor; /* the node in it that was tried last */
    int base;   /* how many covers were made before this node */
    int estimate;
};

/* A checkpoint holds only the choices made. The clones of a run share one set of links, which is
 * rebuilt from the choices whenever another clone has moved it. */
struct dlx {
    struct run run;
    const struct dlx_model *model;
    uint64_t stamp;    /* of the shared links, when they last stood as this run has them */
    struct links *own; /* under a mistake the links cannot be rebuilt, so each clone has its own */
    enum dlx_stage stage;

    struct dlx_frame *frames;
    move_t *path;
    int *covers, cover_count; /* the anchors of the covers in force, oldest first */
    size_t frame_room, path_room, cover_room;

    int due; /* the next node of the newest cover to move, or LINKS_END if it is whole */
    bool undoing;
    int moved;    /* the node that the last step unlinked or relinked */
    int anchor;   /* ... and the cover that it belongs to */
    int patience; /* steps that this cover may yet take, before its links count as tangled */

    int estimate; /* of the row tried last */
    int next_limit;
    bool at_limit;
};

/* The links as they stand at this step; valid until any clone of the run is used. */
struct links *dlx_links(const struct run *run);

/* Goes on until the row just taken is covered and its node is judged. */
void dlx_finish_taking(struct run *run);

static inline bool dlx_rule_on(const struct dlx *dlx, int rule)
{
    return rule && rule_on(&dlx->run.ctx, rule);
}

/* dlx_scene.c. */
void dlx_scene(const struct run *run, struct scene *scene, struct arena *arena);
const char *dlx_explain(const struct scene *scene, struct template_vars *vars);
struct level dlx_level(const struct run *run, int depth);
int dlx_pending(const struct run *run, int depth, move_t *moves, int room);
struct figures dlx_figures(const struct run *run, const void *state, int depth);
void dlx_rank(const struct run *run, struct ranking *ranking);
/* A header's name, or any other node's number. */
void dlx_name(const struct run *run, int x, struct buf *out);
void dlx_row_name(const struct run *run, int row, struct buf *out);
/* The header of the column that this step is about; 0 if there is none. */
int dlx_column_at_hand(const struct run *run);
/* The node that this step moved, or whose row it takes, refuses or drops; otherwise the root. */
int dlx_node_at_hand(const struct run *run);
/* For a problem's picture, under any engine: that column, and the move of the row whose node this
 * step unlinked or relinked. Each is -1 if there is none. */
struct dlx_focus {
    int column;
    move_t move;
};
struct dlx_focus dlx_focus(const struct run *run);
/* Whether this step unlinked or relinked the node `moved`. */
bool dlx_danced(const struct run *run);
