#include "ui/panes/dlx/links_window.h"

bool uses_dancing_links(const struct setup *setup)
{
    return setup->method->algorithm->engine == &engine_dlx;
}

static struct picked empty_selection(int all, int room, struct arena *arena)
{
    struct picked picked = {.items = arena_alloc(arena, (size_t)all, sizeof(int)),
                            .place = arena_alloc(arena, (size_t)all, sizeof(int)),
                            .room = room};
    for (int i = 0; i < all; i++)
        picked.place[i] = -1;
    return picked;
}

static void pick(struct picked *picked, int item)
{
    if (picked->count < picked->room && picked->place[item] < 0) {
        picked->place[item] = 0;
        picked->items[picked->count++] = item;
    }
}

static void sort_selection(struct picked *picked, int all)
{
    for (int item = 0, count = 0; item < all; item++)
        if (picked->place[item] >= 0)
            picked->items[picked->place[item] = count++] = item;
}

static void pick_row(struct window *window, int x)
{
    if (!links_is_header(window->links, x))
        pick(&window->rows, window->links->row[x]);
}

static void pick_column(struct window *window, int x)
{
    if (x != LINKS_ROOT)
        pick(&window->headers, window->links->seat[x].head);
}

/* Picks the rows above and below each node of the present row, so that the picture stays still
 * while that row is unlinked. Then picks the rest of the present column, nearest rows first. */
static void pick_rows(struct window *window)
{
    const struct links *links = window->links;
    const struct matrix *matrix = links->matrix;
    int x = window->node, row = links->row[x], up = window->header, down = up;
    pick_row(window, x);
    if (!links_sideways(links, x)) {
        pick_row(window, links->node[x].up);
        pick_row(window, links->node[x].down);
    }
    if (window->row >= 0)
        pick(&window->rows, window->row);
    for (int i = 0; row >= 0 && i < matrix->row[row].count; i++) {
        int sibling = links_node(links, row, i);
        pick_row(window, links->node[sibling].up);
        pick_row(window, links->node[sibling].down);
        if (links->seat[sibling].head == window->header)
            up = down = sibling;
    }
    for (int i = 0; i < window->rows.room; i++) {
        pick_row(window, down = links->node[down].down);
        pick_row(window, up = row < 0 ? up : links->node[up].up);
    }
}

/* Picks the columns that the picked rows use. The rows are not sorted yet, so the most important
 * come first. */
static void pick_columns(struct window *window)
{
    const struct links *links = window->links;
    pick_column(window, window->header);
    pick_column(window, window->node);
    for (int i = 0; window->row >= 0 && i < links->matrix->row[window->row].count; i++)
        if (links->matrix->row[window->row].count < window->headers.room)
            pick_column(window, links_node(links, window->row, i));
    if (links_sideways(links, window->node) && window->node != LINKS_ROOT) {
        pick_column(window, links->left[window->node]);
        pick_column(window, links->right[window->node]);
    }
    for (int r = 0; r < window->rows.count; r++)
        for (int i = 0; i < links->matrix->row[window->rows.items[r]].count; i++)
            pick_column(window, links_node(links, window->rows.items[r], i));
}

/* Gives any room that is left to the next headers, and to the other rows of the picked columns. */
static void fill(struct window *window)
{
    const struct links *links = window->links;
    for (int i = 0, head = window->header; i < window->headers.room; i++)
        pick_column(window, head = links->right[head]);
    for (int c = 0; c < window->headers.count; c++)
        for (int i = 0, x = window->headers.items[c]; i < window->rows.room; i++)
            pick_row(window, x = links->node[x].down);
    bool whole = links->matrix->columns <= window->headers.room;
    for (int row = 0; whole && row < links->matrix->rows; row++)
        pick(&window->rows, row);
    for (int head = 1; head <= links->matrix->columns; head++)
        pick(&window->headers, head);
}

struct window window_on(const struct run *run, int rows, int columns, struct arena *arena)
{
    const struct links *links = dlx_links(run);
    struct window window = {.links = links,
                            .node = dlx_node_at_hand(run),
                            .header = dlx_column_at_hand(run),
                            .row = dlx_row_at_hand(run),
                            .rows = empty_selection(links->matrix->rows, rows, arena),
                            .headers = empty_selection(links->matrix->columns + 1, columns, arena)};
    pick_rows(&window);
    pick_columns(&window);
    fill(&window);
    sort_selection(&window.rows, links->matrix->rows);
    sort_selection(&window.headers, links->matrix->columns + 1);
    return window;
}

bool *window_covered(const struct run *run, struct arena *arena)
{
    const struct dlx *dlx = (const struct dlx *)run;
    const struct links *links = dlx_links(run);
    bool *covered = arena_alloc(arena, (size_t)links->matrix->columns + 1, sizeof *covered);
    for (int i = 0; i < dlx->cover_count; i++)
        covered[links->seat[dlx->covers[i]].head] = true;
    return covered;
}

bool *window_taken(const struct run *run, struct arena *arena)
{
    const struct links *links = dlx_links(run);
    bool *taken = arena_alloc(arena, (size_t)links->matrix->rows, sizeof *taken);
    for (int depth = 1; depth <= run->depth; depth++)
        taken[links->row[((const struct dlx *)run)->frames[depth].taken]] = true;
    return taken;
}

int window_row_name_width(const struct run *run)
{
    enum { SAMPLES = 64 };
    int rows = dlx_links(run)->matrix->rows, width = 0;
    for (int row = rows - 1; row >= 0; row -= 1 + rows / SAMPLES)
        width = MAX(width, text_width(WRITTEN(dlx_row_name, run, row)));
    return width;
}
