/* store.c: clones of a run, and the rebuilding of the links that they share. See struct dlx. */
#include "engine/dlx/dlx.h"

#include <stdlib.h>

struct shared_links {
    struct links *links;
    uint64_t version;      /* the version that the links are at now */
    uint64_t last_version; /* the last number that was given out */
};

void dlx_ban(const struct dlx *dlx, struct links *links, int depth, int x)
{
    if (rule_on(&dlx->run.ctx, dlx->model->ban_rule) && !links_is_header(links, x) &&
        !links->banned[links->row[x]])
        links_ban(links, links->row[x], depth + 1);
}

static void rebuild(const struct dlx *dlx, struct links *links)
{
    links_reset(links);
    for (int i = 0; i < dlx->cover_count - (dlx->next_node != LINKS_END); i++)
        links_cover(links, dlx->covers[i]);
    if (dlx->next_node != LINKS_END) { /* a half-undone cover is rebuilt as a half-made one */
        int anchor = dlx->covers[dlx->cover_count - 1];
        for (int x = links->seat[anchor].head; x != dlx->next_node;
             x = links_after(links, anchor, x))
            links_unlink(links, x);
        if (dlx->undoing)
            links_unlink(links, dlx->next_node);
    }
    for (int depth = 0; links->repeated && depth <= dlx->run.depth; depth++) {
        const struct dlx_frame *frame = &dlx->frames[depth];
        for (int x = frame->column; x != frame->cursor; x = links->node[x].down)
            dlx_ban(dlx, links, depth, x);
    }
}

struct links *dlx_writable_links(const struct run *run)
{
    const struct dlx *dlx = (const struct dlx *)run;
    struct shared_links *table = run->shared->tables;
    if (dlx->own)
        return dlx->own;
    if (table->version != dlx->version)
        rebuild(dlx, table->links);
    table->version = dlx->version;
    return table->links;
}

const struct links *dlx_links(const struct run *run)
{
    return dlx_writable_links(run);
}

void dlx_links_moved(struct run *run)
{
    struct shared_links *table = run->shared->tables;
    table->version = ((struct dlx *)run)->version = ++table->last_version;
}

/* New links are as they were at step 0, so those of a fork are rebuilt when they are first used. */
void dlx_create_links(struct run *run)
{
    struct dlx *dlx = (struct dlx *)run;
    struct shared_links *table = dlx->run.shared->tables = xcalloc(1, sizeof *table);
    table->links = links_new(dlx->model->matrix(&dlx->run.ctx), dlx->model->repeated);
    dlx->version = ++table->last_version;
    if (!dlx->run.tally.steps)
        table->version = dlx->version;
    if (!dlx->own && rule_on(&dlx->run.ctx, dlx->model->order_mistake))
        dlx->own = links_copy(dlx_links(&dlx->run));
}

void dlx_detach(struct run *copy)
{
    struct dlx *dlx = (struct dlx *)copy;
    dlx->path_room = (size_t)MAX(copy->depth, 0);
    dlx->frame_room = dlx->path_room + 1;
    dlx->cover_room = (size_t)dlx->cover_count;
    dlx->blamed_room = (size_t)dlx->blamed_count;
    dlx->frames = xmemdup(dlx->frames, dlx->frame_room * sizeof *dlx->frames);
    dlx->path = xmemdup(dlx->path, dlx->path_room * sizeof *dlx->path);
    dlx->covers = xmemdup(dlx->covers, dlx->cover_room * sizeof *dlx->covers);
    dlx->blamed = xmemdup(dlx->blamed, dlx->blamed_room * sizeof *dlx->blamed);
    dlx->own = dlx->own ? links_copy(dlx->own) : NULL;
}

size_t dlx_bytes(const struct run *run)
{
    const struct dlx *dlx = (const struct dlx *)run;
    return (size_t)(run->depth + 2) * (sizeof *dlx->frames + sizeof *dlx->path) +
           (size_t)(dlx->cover_count + dlx->blamed_count) * sizeof(int) +
           (dlx->own ? links_bytes(dlx->own->matrix) : 0);
}

void dlx_release(struct run *run)
{
    struct dlx *dlx = (struct dlx *)run;
    free(dlx->frames);
    free(dlx->path);
    free(dlx->covers);
    free(dlx->blamed);
    free(dlx->own);
}

void dlx_release_tables(void *tables)
{
    free(((struct shared_links *)tables)->links);
    free(tables);
}

size_t dlx_table_bytes(const void *tables)
{
    return links_bytes(((const struct shared_links *)tables)->links->matrix);
}
