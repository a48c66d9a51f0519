/* dlx.h: what the parts of the dancing-links engine offer each other. */
#pragma once
#include "engine/dlx/view.h"

/* links.c */
size_t links_bytes(const struct matrix *matrix);
struct links *links_new(const struct matrix *matrix, bool repeated); /* free() it when done */
struct links *links_copy(const struct links *links);
void links_reset(struct links *links);
/* These two do a whole cover, and return how many nodes they moved. The next two move one node. */
int links_cover(struct links *links, int anchor);
int links_uncover(struct links *links, int anchor);
void links_unlink(struct links *links, int x);
void links_relink(struct links *links, int x);
/* Returns the header of the first uncovered column with the fewest rows. */
int links_fewest(const struct links *links);
/* For a repeated cover. A banned row stays linked, but no longer counts in any column's size. */
void links_ban(struct links *links, int row, int number); /* number 0 lifts the ban */
/* Returns a lower bound on the rows still needed after taking the row of node `taken` (the root for
 * no row). It counts columns of which no row covers two. If `picked` is not NULL, it receives the
 * headers of those columns. */
int links_heuristic(struct links *links, int taken, int *picked);

/* dlx.c. Runs until the columns of the row just taken are covered, and its node is classified. */
void dlx_finish_taking(struct run *run);

/* backjump.c. Called as the deepest node, which must not be the root, is left. */
void dlx_pass_blame(struct dlx *dlx, struct links *links);

/* store.c: the checkpoints, and the one set of links that they share. */
void dlx_create_links(struct run *run); /* for a new run or a fork */
struct links *dlx_writable_links(const struct run *run);
void dlx_links_moved(struct run *run); /* call this after changing them */
/* If `ban_rule` is on, bans the row of node `x`, which the search has tried at `depth`. */
void dlx_ban(const struct dlx *dlx, struct links *links, int depth, int x);
void dlx_detach(struct run *copy);
size_t dlx_bytes(const struct run *run);
void dlx_release(struct run *run);
void dlx_release_tables(void *tables);
size_t dlx_table_bytes(const void *tables);

/* scene.c, for struct engine. */
void dlx_scene(const struct run *run, struct scene *scene, struct arena *arena);
const char *dlx_explain(const struct scene *scene, struct template_vars *vars);
struct level dlx_level(const struct run *run, int depth);
int dlx_pending(const struct run *run, int depth, move_t *moves, int room);
struct figures dlx_figures(const struct run *run, const void *state, int depth);
void dlx_rank(const struct run *run, struct ranking *ranking);

/* walker.c */
struct walker *dlx_walker(const struct run *run, unsigned on, int limit);
