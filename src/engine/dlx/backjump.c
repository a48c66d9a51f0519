/* backjump.c: finds the columns that are to blame for a subtree with no solution.
 *
 * Such a subtree proves that the columns on which it branched cannot all be covered by their rows.
 * If the row that led into it removed none of those rows, the proof holds for the parent too, and
 * the parent's other rows are cut. The blamed columns of all the nodes on the path share one stack,
 * and each frame knows where its own begin. */
#include "engine/dlx/dlx.h"

#include <string.h>

/* Returns true if taking the row of node `taken` removes a row of some marked column. */
static bool removes_marked(const struct links *links, int taken)
{
    const struct matrix *matrix = links->matrix;
    int x = taken;
    do {
        int head = links->seat[x].head;
        for (int i = links->node[head].down; i != head; i = links->node[i].down)
            for (int k = 0; k < matrix->row[links->row[i]].count; k++)
                if (links->marked[matrix_columns(matrix, links->row[i])[k] + 1])
                    return true;
        x = links->right[x];
    } while (x != taken);
    return false;
}

static void mark_blamed(const struct dlx *dlx, struct links *links, int from, bool mark)
{
    for (int i = from; i < dlx->blamed_count; i++)
        links->marked[dlx->blamed[i]] = mark;
}

void dlx_pass_blame(struct dlx *dlx, struct links *links)
{
    struct dlx_frame *child = &dlx->frames[dlx->run.depth], *parent = child - 1;
    if (child->unrefuted) {
        parent->unrefuted = true;
        dlx->blamed_count = child->first_blamed;
        return;
    }
    if (!child->jumping) {
        RESERVE(dlx->blamed, dlx->blamed_room, dlx->blamed_count + 1);
        dlx->blamed[dlx->blamed_count++] = child->column;
    }
    mark_blamed(dlx, links, child->first_blamed, true);
    parent->jumping = !removes_marked(links, child->taken);
    /* A parent that jumps needs only this child's proof. Otherwise the two sets are united. */
    int count = parent->first_blamed, added = dlx->blamed_count - child->first_blamed;
    for (int i = count; !parent->jumping && i < child->first_blamed; i++)
        if (!links->marked[dlx->blamed[i]])
            dlx->blamed[count++] = dlx->blamed[i];
    mark_blamed(dlx, links, child->first_blamed, false);
    memmove(dlx->blamed + count, dlx->blamed + child->first_blamed, (size_t)added * sizeof(int));
    dlx->blamed_count = count + added;
}

void dlx_blamed(const struct scene *scene, bool *columns)
{
    const struct dlx *dlx = (const struct dlx *)scene->run;
    const struct dlx_frame *top = &dlx->frames[MAX(dlx->run.depth, 0)];
    for (int i = top->first_blamed; top->jumping && i < dlx->blamed_count; i++)
        columns[dlx->blamed[i] - 1] = true;
}
