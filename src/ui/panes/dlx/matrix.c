/* matrix.c: the whole matrix of dancing links, scaled to fit, with two dots in each character.
 * Arrows in the margins show the row and the column that the step is about. */
#include "ui/panes/dlx/links_window.h"
#include "ui/panes/pane.h"

/* Where several nodes share a dot, the greatest of these values is shown. */
enum dot { EMPTY, GONE, LIVE, TAKEN, CURRENT };

struct dots {
    int width, height;
    uint8_t *dot;
    int live_rows, live_columns;
};

static int scaled(int index, int count, int room)
{
    return (int)((int64_t)index * room / MAX(count, 1));
}

static bool is_live(const struct links *links, const bool *covered, int row)
{
    for (int i = 0; !links->repeated && i < links->matrix->row[row].count; i++)
        if (covered[matrix_columns(links->matrix, row)[i] + 1])
            return false;
    return !links->banned[row];
}

static void plot(const struct view *view, struct dots *dots, int current_row)
{
    const bool *covered = window_covered(view->run, view->arena),
               *taken = window_taken(view->run, view->arena);
    const struct links *links = dlx_links(view->run);
    const struct matrix *matrix = links->matrix;
    for (int head = 1; head <= matrix->columns; head++)
        dots->live_columns += !covered[head];
    for (int row = 0; row < matrix->rows; row++) {
        bool live = !taken[row] && is_live(links, covered, row);
        uint8_t *line =
            dots->dot + (ptrdiff_t)scaled(row, matrix->rows, dots->height) * dots->width;
        dots->live_rows += live;
        for (int i = 0; i < matrix->row[row].count; i++) {
            int column = matrix_columns(matrix, row)[i];
            enum dot dot = row == current_row             ? CURRENT
                           : taken[row]                   ? TAKEN
                           : live && !covered[column + 1] ? LIVE
                                                          : GONE;
            uint8_t *at = &line[scaled(column, matrix->columns, dots->width)];
            *at = MAX(*at, (uint8_t)dot);
        }
    }
}

static void draw_dots(struct area area, int x, int y, enum dot upper, enum dot lower)
{
    static const style_t inks[] = {
        [GONE] = INK_GHOST, [LIVE] = INK_DIM, [TAKEN] = INK_PATH, [CURRENT] = INK_NOW | BOLD};
    enum dot most = MAX(upper, lower);
    const char *glyph = most == GONE     ? "·"
                        : most == TAKEN  ? GLYPH_NODE
                        : upper == lower ? "█"
                        : upper > lower  ? "▀"
                                         : "▄";
    if (most != EMPTY)
        draw_text(area, x, y, inks[most], glyph);
}

static void draw(const struct view *view, struct area area)
{
    const struct links *links = dlx_links(view->run);
    const struct matrix *matrix = links->matrix;
    int row = links->row[dlx_node_at_hand(view->run)], header = dlx_column_at_hand(view->run);
    struct dots dots = {.width = CLAMP(area.width - 2, 1, matrix->columns),
                        .height = CLAMP(2 * (area.height - 2), 1, matrix->rows)};
    dots.dot = arena_alloc(view->arena, (size_t)dots.width, (size_t)dots.height + 1);
    plot(view, &dots, row);
    for (int y = 0; y < dots.height; y += 2)
        for (int x = 0; x < dots.width; x++)
            draw_dots(area, 1 + x, 1 + y / 2, dots.dot[y * dots.width + x],
                      dots.dot[(y + 1) * dots.width + x]);
    if (header)
        draw_text(area, 1 + scaled(header - 1, matrix->columns, dots.width), 0, INK_NOW, "▾");
    if (row >= 0)
        draw_text(area, 0, 1 + scaled(row, matrix->rows, dots.height) / 2, INK_NOW, GLYPH_HERE);
    draw_fitted(area, 1, area.height - 1, area.width - 1, INK_DIM,
                SAID("dlx.left", "rows", NUM(dots.live_rows), "columns", NUM(dots.live_columns)));
}

static struct wants wants(const struct view *view)
{
    const struct matrix *matrix = dlx_links(view->run)->matrix;
    return (struct wants){
        .least = {22, 6},
        .ideal = {CLAMP(matrix->columns + 2, 22, 42), CLAMP(matrix->rows / 2 + 3, 6, 16)}};
}

static void subtitle(const struct view *view, struct buf *out)
{
    view_fill(view, "{rows} × {columns}", out);
}

const struct pane pane_matrix = {.id = "matrix",
                                 .suits = uses_dancing_links,
                                 .wants = wants,
                                 .subtitle = subtitle,
                                 .draw = draw};
