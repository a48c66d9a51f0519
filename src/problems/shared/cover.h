/* cover.h: exact cover as a depth-first search on bit sets. It searches the same tree as dancing
 * links, but copies each state instead of undoing moves. Move: a row of the matrix.
 * State: the live rows, which clash with no chosen row, and the primary columns still open. */
#pragma once
#include "model/dlx_model.h"
#include "shapes/matrix.h"

enum { COVER_ROW_WORDS = 36, COVER_COLUMN_WORDS = 8 };

/* A problem's instance must begin with this. */
struct cover {
    const struct matrix *matrix;
    const struct dlx_model *links; /* used to name the columns */
    const struct cover_tables *tables;
};

struct cover_state {
    uint64_t live[COVER_ROW_WORDS], open[COVER_COLUMN_WORDS];
    int column; /* the column to branch on; -1 if all are covered */
    /* For backjumping; see cover_back(). */
    int unrefuted; /* how many of that column's rows are not yet known to fail */
    bool jumping;  /* the node is known to fail, so its other rows are cut */
    uint64_t blamed[COVER_COLUMN_WORDS];
};

bool cover_suits(const void *instance); /* whether the matrix fits in the bit sets */
/* Call this for either engine. The number of the ordering rule is taken from `links`. */
void cover_prepare(struct cover *cover, const struct setup *setup, const struct dlx_model *links,
                   struct arena *arena);

void cover_root(const struct context *ctx, void *state);
bool cover_next(const struct context *ctx, const void *state, void *cursor, move_t *move);
void cover_apply(const struct context *ctx, const void *parent, move_t move, void *child);
enum verdict cover_classify(const struct context *ctx, const void *state);
double cover_value(const struct context *ctx, const void *state); /* always 0: all covers tie */
#define COVER_MODEL                                                                                \
    .state_size = sizeof(struct cover_state), .root = cover_root, .next = cover_next,              \
    .apply = cover_apply, .classify = cover_classify, .value = cover_value

/* A model with these two does backjumping, as the `jump_rule` of `links`. */
void cover_back(const struct context *ctx, void *state, void *cursor, move_t move,
                const void *child);
int cover_jump(const struct context *ctx, const void *state, const void *cursor, move_t move);

/* For a problem's `rank`: lists the open columns by their sizes. */
void cover_rank(const struct context *ctx, const void *state, struct ranking *ranking);

/* Sets "rows", "columns", the name "c" and the "size" of the column branched on, and the names of
 * the "blamed" columns. */
void cover_vars(const struct scene *scene, struct template_vars *vars);

/* For struct dlx_model. */
const struct matrix *cover_matrix(const struct context *ctx);
double cover_links_value(const struct context *ctx, const move_t *path, int length);

/* What is left of the matrix at this step of either engine. */
struct cover_view cover_view(const struct scene *scene, struct arena *arena);
