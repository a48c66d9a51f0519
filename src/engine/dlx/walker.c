/* walker.c: walks the tree of dancing links, on links of its own. */
#include "engine/walker.h"
#include "engine/dlx/dlx.h"

#include <stdlib.h>

struct dlx_walker {
    struct walker walker;
    struct links *links;
    bool fewest, bans;
    int *taken; /* for each depth above the walker, the node of the row that it took there */
};

/* LINKS_ROOT if every column is covered. */
static int branch_column(const struct dlx_walker *own)
{
    int first = own->links->right[LINKS_ROOT];
    return own->fewest && first != LINKS_ROOT ? links_fewest(own->links) : first;
}

static move_t move_of(const struct links *links, int x)
{
    return links->matrix->row[links->row[x]].move;
}

static int list(struct walker *walker, move_t *moves, int room)
{
    const struct links *links = ((struct dlx_walker *)walker)->links;
    int column = branch_column((struct dlx_walker *)walker), count = 0;
    if (column == LINKS_ROOT || walker->depth >= walker->horizon)
        return 0;
    for (int x = links->node[column].down; x != column && count < room; x = links->node[x].down)
        moves[count++] = move_of(links, x);
    return count;
}

/* The search bans each row that it has tried. That cuts nothing here, but it changes the sizes of
 * the columns, and so the column that comes next. */
static void down(struct walker *walker, move_t move)
{
    struct dlx_walker *own = (struct dlx_walker *)walker;
    struct links *links = own->links;
    int column = branch_column(own), x = links->node[column].down;
    walker->depth++;
    for (; move_of(links, x) != move; x = links->node[x].down)
        if (own->bans && !links->banned[links->row[x]])
            links_ban(links, links->row[x], walker->depth);
    own->taken[walker->depth - 1] = x;
    links_cover(links, links->repeated ? x : column);
    for (int j = links->right[x]; j != x; j = links->right[j])
        links_cover(links, j);
}

static void up(struct walker *walker)
{
    struct dlx_walker *own = (struct dlx_walker *)walker;
    struct links *links = own->links;
    int x = own->taken[walker->depth - 1], column = links->seat[x].head;
    for (int j = links->left[x]; j != x; j = links->left[j])
        links_uncover(links, j);
    links_uncover(links, links->repeated ? x : column);
    for (int i = links->node[column].down; own->bans && i != x; i = links->node[i].down)
        if (links->banned[links->row[i]] == walker->depth)
            links_ban(links, links->row[i], 0);
    walker->depth--;
}

static void release(struct walker *walker)
{
    free(((struct dlx_walker *)walker)->links);
    free(((struct dlx_walker *)walker)->taken);
    free(walker);
}

struct walker *dlx_walker(const struct run *run, unsigned on, int limit)
{
    const struct dlx_model *model = ((const struct dlx *)run)->model;
    const struct matrix *matrix = model->matrix(&run->ctx);
    struct context ctx = {.on = on};
    struct dlx_walker *own = xcalloc(1, sizeof *own);
    *own = (struct dlx_walker){
        .walker = {list, down, up, NULL, release, .horizon = model->repeated ? limit : INT_MAX},
        .links = links_new(matrix, model->repeated),
        .fewest = rule_on(&ctx, model->fewest_rule),
        .bans = rule_on(&ctx, model->ban_rule),
        .taken = xcalloc((size_t)matrix->columns + 1, sizeof *own->taken)};
    return &own->walker;
}
