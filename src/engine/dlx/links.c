/* links.c: builds the linked matrix of view.h, and covers and uncovers its columns. */
#include "engine/dlx/dlx.h"

#include <assert.h>

size_t links_bytes(const struct matrix *matrix)
{
    size_t heads = (size_t)matrix->columns + 1, nodes = heads + (size_t)matrix->ones;
    return sizeof(struct links) + nodes * (sizeof(struct vertical_links) + sizeof(struct seat)) +
           (3 * nodes + 2 * heads + (size_t)matrix->rows) * sizeof(int);
}

static struct links *lay_out(struct links *links)
{
    links->node = (struct vertical_links *)(links + 1);
    links->left = (int *)(links->node + links->count);
    links->right = links->left + links->count;
    links->row = links->right + links->count;
    links->size = links->row + links->count;
    links->marked = links->size + links->matrix->columns + 1;
    links->banned = links->marked + links->matrix->columns + 1;
    links->seat = (struct seat *)(links->banned + links->matrix->rows);
    return links;
}

struct links *links_new(const struct matrix *matrix, bool repeated)
{
    assert(matrix->columns < UINT16_MAX);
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
    links->right[x] = first;
    links->right[links->left[first]] = x;
    links->left[first] = x;
}

void links_reset(struct links *links)
{
    const struct matrix *matrix = links->matrix;
    struct vertical_links *node = links->node;
    int x = 0;
    for (; x <= matrix->columns; x++) {
        node[x] = (struct vertical_links){x, x};
        links->seat[x].head = (uint16_t)x;
        links->left[x] = links->right[x] = x;
        links->row[x] = -1;
        links->size[x] = 0;
        if (x && !matrix->secondary[x - 1]) /* a secondary column is never branched on */
            append_to_ring(links, LINKS_ROOT, x);
    }
    for (int row = 0; row < matrix->rows; row++) {
        int length = matrix->row[row].count;
        links->banned[row] = 0;
        links->longest = MAX(links->longest, length);
        for (int i = 0; i < length; i++, x++) {
            int head = matrix_columns(matrix, row)[i] + 1;
            node[x] = (struct vertical_links){.up = node[head].up, .down = head};
            links->seat[x] =
                (struct seat){(uint16_t)head, (uint16_t)(length - 1 - i), (uint16_t)length};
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
    int left = links->left[x], right = links->right[x];
    links->right[left] = right;
    links->left[right] = left;
}

static inline void rejoin_row(struct links *links, int x)
{
    links->right[links->left[x]] = links->left[links->right[x]] = x;
}

/* `own` is what node `x` points to. */
static inline void move_in_column(struct links *links, size_t x, struct vertical_links own,
                                  bool out)
{
    struct vertical_links *node = links->node;
    links->size[links->seat[x].head] += out ? -1 : 1;
    node[(unsigned)own.up].down = out ? own.down : (int)x;
    node[(unsigned)own.down].up = out ? own.up : (int)x;
}

void links_unlink(struct links *links, int x)
{
    if (links_sideways(links, x))
        leave_row(links, x);
    else
        move_in_column(links, (size_t)x, links->node[x], true);
}

void links_relink(struct links *links, int x)
{
    if (links_sideways(links, x))
        rejoin_row(links, x);
    else
        move_in_column(links, (size_t)x, links->node[x], false);
}

enum { GROUP = 6 };

/* Moves `count` nodes of one row from `x` on, passing over the node `kept`. They are in different
 * columns, so all can be read before any is written. That matters: the processor holds a read back
 * until it knows where the writes before it go, and those depend on the reads before them. */
static ALWAYS_INLINE void move_group(struct links *links, size_t x, size_t kept, size_t count,
                                     bool out)
{
    struct vertical_links own[GROUP];
#pragma GCC unroll 6
    for (size_t k = 0; k < count; k++)
        own[k] = links->node[x + k + (x + k >= kept)];
#pragma GCC unroll 6
    for (size_t k = 0; k < count; k++)
        move_in_column(links, x + k + (x + k >= kept), own[k], out);
}

/* Each size of group gets code of its own, with no loop. */
static ALWAYS_INLINE void move_others(struct links *links, size_t x, size_t kept, size_t count,
                                      bool out)
{
    for (; count > GROUP; count -= GROUP, x += GROUP)
        move_group(links, x, kept, GROUP, out);
#pragma GCC unroll 6
    for (size_t size = GROUP; size; size--)
        if (count == size)
            move_group(links, x, kept, size, out);
}

/* For each row of a column, unlinks (`out`) or relinks the row's other nodes. They lie side by side
 * in memory, so indexing is faster than following links. The next row is read early, so that its
 * fetch overlaps this row's work. */
static ALWAYS_INLINE int move_rows(struct links *links, int head, bool out)
{
    struct links own = *links; /* a local copy, so that the compiler can keep it in registers */
    size_t moved = 0, i = (unsigned)(out ? own.node[head].down : own.node[head].up);
    for (size_t after = own.seat[i].after, length = own.seat[i].length; i != (size_t)head;) {
        size_t kept = i, others = length - 1, first = i + after - others;
        moved += others;
        i = (unsigned)(out ? own.node[i].down : own.node[i].up);
        after = own.seat[i].after;
        length = own.seat[i].length;
        move_others(&own, first, kept, others, out);
    }
    return (int)moved;
}

int links_cover(struct links *links, int anchor)
{
    int head = links->seat[anchor].head, moved = 0;
    if (links->repeated) {
        for (int i = links->node[anchor].down; i != anchor; i = links->node[i].down, moved++)
            leave_row(links, i);
        return moved;
    }
    leave_row(links, head);
    return move_rows(links, head, true) + 1;
}

int links_uncover(struct links *links, int anchor)
{
    int head = links->seat[anchor].head, moved = 0;
    if (links->repeated) {
        for (int i = links->node[anchor].up; i != anchor; i = links->node[i].up, moved++)
            rejoin_row(links, i);
        return moved;
    }
    moved = move_rows(links, head, false);
    rejoin_row(links, head);
    return moved + 1;
}

/* The loop has a limit, because links that a mistake has broken may never reach the header. */
static int next_in_cover(const struct links *links, int anchor, int x, bool forwards)
{
    const struct vertical_links *node = links->node;
    int head = links->seat[anchor].head;
    for (int tries = 0; tries <= links->matrix->rows + 1; tries++) {
        if (!links_sideways(links, x)) {
            x = forwards ? links->right[x] : links->left[x];
            if (links->seat[x].head != head)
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
    return next_in_cover(links, anchor, x, true);
}

int links_before(const struct links *links, int anchor, int x)
{
    return next_in_cover(links, anchor, x, false);
}

int links_fewest(const struct links *links)
{
    int best = links->right[LINKS_ROOT], least = links->size[best], left = links->matrix->columns;
    for (int head = best; head != LINKS_ROOT && least && left--; head = links->right[head])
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

static void mark_row(struct links *links, int first)
{
    int x = first;
    do {
        links->marked[links->seat[x].head] = true;
        x = links->right[x];
    } while (x != first);
}

int links_heuristic(struct links *links, int taken, int *picked)
{
    const struct vertical_links *node = links->node;
    int count = 0;
    for (int head = links->right[LINKS_ROOT]; head != LINKS_ROOT; head = links->right[head])
        links->marked[head] = false;
    if (taken != LINKS_ROOT)
        mark_row(links, taken);
    for (int head = links->right[LINKS_ROOT]; head != LINKS_ROOT; head = links->right[head]) {
        if (links->marked[head])
            continue;
        if (picked)
            picked[count] = head;
        count++;
        for (int i = node[head].down; i != head; i = node[i].down)
            if (!links->banned[links->row[i]])
                mark_row(links, i);
    }
    return count;
}
