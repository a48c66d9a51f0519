/* store.h: the dancing-links engine's checkpoints, and the one set of links that they share. */
#pragma once
#include "engine/dlx/dlx.h"

void dlx_lay_table(struct run *run);   /* gives a new run, or a fork, its links */
void dlx_links_moved(struct run *run); /* after this run has changed them */
/* Bans the row of node `x`, which the node at `depth` has tried, if that rule is on. */
void dlx_ban(const struct dlx *dlx, struct links *links, int depth, int x);

void dlx_detach(struct run *copy);
size_t dlx_bytes(const struct run *run);
void dlx_release(struct run *run);
void dlx_release_tables(void *tables);
size_t dlx_table_bytes(const void *tables);
