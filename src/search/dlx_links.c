#include "search/dlx_links.h"

#include <stdlib.h>
#include <string.h>

size_t links_bytes(const struct matrix *matrix)
{
    size_t heads = (size_t)matrix->columns + 1, nodes = heads + (size_t)matrix->ones;
    return sizeof(struct links) + nodes * sizeof(struct link) +
           (2 * nodes + 2 * heads + (size_t)matrix->rows) * sizeof(int);
}

static struct links *lay_out(struct links *links)
{
    links->node = (struct link *)(links + 1);
    links->left = (int *)(links->node + links->count);
    links->row = links->left + links->count;
    links->size = links->row + links->count;
    links->struck = links->size + links->matrix->columns + 1;
    links->banned = links->struck + links->matrix->columns + 1;
    return links;
}

struct links *links_new(const struct matrix *matrix, bool repeated)
{
    struct links *links = xcalloc(1, links_bytes(matrix));
    links->matrix = matrix;
    links->repeated = repeated;
    links->count = 1 + matrix->columns + matrix->ones;
    links_reset(lay_out(links));
    return links;
}

struct links *links_copy(const struct links *links)
{
    return lay_out(xmemdup(links, links_bytes(links->matrix)));
}

static void append_to_ring(struct links *links, int first, int x)
{
    links->left[x] = links->left[first];
    links->node[x].right = first;
    links->node[links->left[first]].right = x;
    links->left[first] = x;
}

void links_reset(struct links *links)
{
    const struct matrix *matrix = links->matrix;
    struct link *node = links->node;
    int x = 0;
    for (; x <= matrix->columns; x++) {
        node[x] = (struct link){x, x, x, x};
        links->left[x] = x;
        links->row[x] = -1;
        links->size[x] = 0;
        if (x && !matrix->secondary[x - 1]) /* out of the root's reach, it is never branched on */
            append_to_ring(links, LINKS_ROOT, x);
    }
    for (int row = 0; row < matrix->rows; row++) {
        links->banned[row] = 0;
        links->longest = MAX(links->longest, matrix->row[row].count);
        for (int i = 0; i < matrix->row[row].count; i++, x++) {
            int head = matrix_columns(matrix, row)[i] + 1;
            node[x] = (struct link){.up = node[head].up, .down = head, .head = head};
            links->left[x] = x;
            links->row[x] = row;
            append_to_ring(links, x - i, x);
            node[node[x].up].down = node[head].up = x;
            links->size[head]++;
        }
    }
}

static inline void leave_row(struct links *links, int x)
{
    int left = links->left[x], right = links->node[x].right;
    links->node[left].right = right;
    links->left[right] = left;
}

static inline void rejoin_row(struct links *links, int x)
{
    links->node[links->left[x]].right = links->left[links->node[x].right] = x;
}

static inline void leave_column(struct link *restrict node, int *restrict size, ptrdiff_t x)
{
    struct link own = node[x];
    node[own.up].down = own.down;
    node[own.down].up = own.up;
    size[own.head]--;
}

static inline void rejoin_column(struct link *restrict node, int *restrict size, ptrdiff_t x)
{
    struct link own = node[x];
    node[own.up].down = node[own.down].up = (int)x;
    size[own.head]++;
}

void links_unlink(struct links *links, int x)
{
    if (links_sideways(links, x))
        leave_row(links, x);
    else
        leave_column(links->node, links->size, x);
}

void links_relink(struct links *links, int x)
{
    if (links_sideways(links, x))
        rejoin_row(links, x);
    else
        rejoin_column(links->node, links->size, x);
}

int links_cover(struct links *links, int anchor)
{
    struct link *node = links->node;
    int head = node[anchor].head, moved = 1, *size = links->size;
    if (links->repeated) {
        moved = 0;
        for (int i = node[anchor].down; i != anchor; i = node[i].down, moved++)
            leave_row(links, i);
        return moved;
    }
    leave_row(links, head);
    for (int i = node[head].down; i != head; i = node[i].down)
        for (int j = node[i].right; j != i; j = node[j].right, moved++)
            leave_column(node, size, j);
    return moved;
}

/* The nodes of one row are in different columns, so their order among themselves is free. */
int links_uncover(struct links *links, int anchor)
{
    struct link *node = links->node;
    int head = node[anchor].head, moved = 1, *size = links->size;
    if (links->repeated) {
        moved = 0;
        for (int i = node[anchor].up; i != anchor; i = node[i].up, moved++)
            rejoin_row(links, i);
        return moved;
    }
    for (int i = node[head].up; i != head; i = node[i].up)
        for (int j = node[i].right; j != i; j = node[j].right, moved++)
            rejoin_column(node, size, j);
    rejoin_row(links, head);
    return moved;
}

/* The loop is bounded, because links that a mistake has spoilt may never lead home. */
static int beside(const struct links *links, int anchor, int x, bool forwards)
{
    const struct link *node = links->node;
    int head = node[anchor].head;
    for (int tries = 0; tries <= links->matrix->rows + 1; tries++) {
        if (!links_sideways(links, x)) {
            x = forwards ? node[x].right : links->left[x];
            if (node[x].head != head)
                return x;
        }
        x = forwards ? node[x].down : node[x].up;
        if (x == head)
            return forwards ? LINKS_END : head;
        if (links->repeated && x != anchor)
            return x;
    }
    return forwards ? LINKS_END : head;
}

int links_after(const struct links *links, int anchor, int x)
{
    return beside(links, anchor, x, true);
}

int links_before(const struct links *links, int anchor, int x)
{
    return beside(links, anchor, x, false);
}

int links_fewest(const struct links *links)
{
    const struct link *node = links->node;
    int best = node[LINKS_ROOT].right, least = links->size[best], left = links->matrix->columns;
    for (int head = best; head != LINKS_ROOT && least && left--; head = node[head].right)
        if (links->size[head] < least) {
            least = links->size[head];
            best = head;
        }
    return best;
}

void links_ban(struct links *links, int row, int number)
{
    links->banned[row] = number;
    for (int i = 0; i < links->matrix->row[row].count; i++)
        links->size[matrix_columns(links->matrix, row)[i] + 1] += number ? -1 : 1;
}

static void strike_row(struct links *links, int first)
{
    int x = first;
    do {
        links->struck[links->node[x].head] = true;
        x = links->node[x].right;
    } while (x != first);
}

int links_estimate(struct links *links, int taken, int *picked)
{
    const struct link *node = links->node;
    int count = 0;
    for (int head = node[LINKS_ROOT].right; head != LINKS_ROOT; head = node[head].right)
        links->struck[head] = false;
    if (taken != LINKS_ROOT)
        strike_row(links, taken);
    for (int head = node[LINKS_ROOT].right; head != LINKS_ROOT; head = node[head].right) {
        if (links->struck[head])
            continue;
        if (picked)
            picked[count] = head;
        count++;
        for (int i = node[head].down; i != head; i = node[i].down)
            if (!links->banned[links->row[i]])
                strike_row(links, i);
    }
    return count;
}
