/* visited.c: how a state's key is computed, and whether the visited table already has that key. */
#include "shapes/picture.h"
#include "ui/panes/frontier/node_board.h"

enum { MOST_SCANNED = 2000 /* the most nodes to scan for the list of states */ };

/* Draws the calculation of the key, and wraps the columns that do not fit. Returns its height. */
static int draw_working(const struct view *view, const struct working *working, struct area area)
{
    int head = 0, cell = 0, rows = 0, columns = working->rows[0].count, y = 0;
    for (; rows < WORKING_ROWS && working->rows[rows].count; rows++) {
        head = MAX(head, text_width(working->rows[rows].head));
        for (int i = 0; i < columns; i++)
            cell = MAX(cell, text_width(working->rows[rows].cells[i]) + 1);
    }
    int across = MAX(1, (area.width - head) / MAX(cell, 1));
    for (int first = 0; first < columns && y + rows < area.height; first += across)
        for (int row = 0; row < rows; row++, y++) {
            draw_right(area, head, y, INK_DIM, working->rows[row].head);
            for (int i = first; i < MIN(columns, first + across); i++)
                draw_right(area, head + (i - first + 1) * cell, y, row ? INK_PLAIN : BOLD,
                           working->rows[row].cells[i]);
        }
    draw_fitted(area, 0, y, area.width, INK_NOW | BOLD, working->result);
    pane_hides(view, (struct hidden_lines){.within = (columns + across - 1) / across * rows - y});
    return y + 1;
}

/* A state that is drawn as a board is not named. */
static void draw_lookup_result(const struct view *view, struct area row)
{
    const struct scene *scene = &view->scene;
    const struct frontier *f = frontier_of(scene->run);
    const struct subject_of_step *last = &f->last;
    if (last->twin)
        draw_fitted(row, 0, 0, row.width, INK_OTHER | BOLD,
                    SAID(node_board_size(view).width ? "frontier.visited.twin-board"
                                                     : "frontier.visited.twin",
                         "state", NODE_NAME(f, last->side, last->twin), "g",
                         REAL(frontier_shown(f, frontier_node(f, last->side, last->twin)->g))));
    else if (scene->event.kind == EVENT_PUSH)
        draw_fitted(row, 0, 0, row.width, INK_GOOD, message("frontier.visited.new"));
    else if (scene->event.kind == EVENT_CUT && !last->node)
        draw_fitted(row, 0, 0, row.width, INK_DIM, message("frontier.visited.unasked"));
}

/* The newest state in the table whose node is `id` or older, or 0. It spends `*budget`. */
static uint32_t next_held(const struct frontier *f, uint32_t id, int *budget)
{
    for (; id && (*budget)-- > 0; id--)
        if (frontier_visited(f, f->last.side, frontier_state(f, f->last.side, id)) == id)
            return id;
    return 0;
}

/* Draws one state, as a board if `board` has a size, and otherwise by name. Returns its width. If
 * the table is an array, the state has its index with it. An empty area only measures. */
static int draw_state(const struct view *view, uint32_t id, struct size board, struct area area)
{
    const struct scene *scene = &view->scene;
    const struct frontier *f = frontier_of(scene->run);
    enum side side = f->last.side;
    uint64_t index = f->model->key(scene->ctx, frontier_state(f, side, id));
    int digits = text_width(NUM(f->key_range - 1));
    const char *key = f->model->working && f->key_range
                          ? FORMAT("[%*llu]", digits, (unsigned long long)index)
                          : "";
    bool twin = id == f->last.twin, fresh = id == f->last.node && scene->event.kind == EVENT_PUSH;
    const char *glyph = twin ? GLYPH_SOURCE : fresh ? GLYPH_HERE : " ";
    style_t style = twin ? INK_OTHER | ON_OTHER | BOLD : fresh ? style_of_move(scene) : INK_PLAIN;
    int x = draw_text(area, 0, 0, style, glyph);
    if (!board.width) {
        x = draw_text(area, x, 0, twin || fresh ? style : INK_DIM, key);
        return draw_text(area, x, 0, style, NODE_NAME(f, side, id));
    }
    draw_node_board(view, side, id, area_part(area, x, 0, board.width, board.height),
                    twin || fresh ? style : ON_DARK);
    return MAX(x + board.width, draw_text(area, x, board.height, INK_DIM, key)) - 1;
}

/* Lists the states in the table, newest first. One that this step found there comes before all. */
static void draw_states(const struct view *view, struct area area)
{
    const struct frontier *f = frontier_of(view->run);
    struct size board = node_board_size(view);
    board = board.height < area.height ? board : (struct size){0, 0};
    int x = 0, y = 0, pitch = 0, height = board.height + 1, budget = MOST_SCANNED;
    uint32_t twin = f->last.twin, next = f->at[f->last.side].pushes;
    int64_t left = f->at[f->last.side].states;
    for (uint32_t id = twin ? twin : next_held(f, next, &budget); id;) {
        pitch = MAX(pitch, draw_state(view, id, board, (struct area){0}) + 1 + !!board.width);
        if (x && x + pitch - 1 > area.width) {
            x = 0;
            y += height;
        }
        if (y + height > area.height)
            break;
        draw_state(view, id, board, area_part(area, x, y, area.width - x, height));
        x += pitch;
        left--;
        next = id == twin ? next : id - 1;
        id = next_held(f, next, &budget);
        if (id && id == twin)
            id = next_held(f, id - 1, &budget);
    }
    int across = MAX((area.width + 1) / MAX(pitch, 1), 1);
    pane_hides(view, (struct hidden_lines){
                         .below = (int)MIN((left + across - 1) / across * height, INT_MAX / 2)});
}

static void draw(const struct view *view, struct area area)
{
    const struct scene *scene = &view->scene;
    const struct frontier *f = frontier_of(scene->run);
    struct working working = {0};
    if (f->model->working)
        f->model->working(scene->ctx, scene->state, &working);
    else
        format_into(working.result, "key = %llu",
                    (unsigned long long)f->model->key(scene->ctx, scene->state));
    int y = draw_working(view, &working, area_part(area, 0, 0, area.width, area.height - 1));
    draw_lookup_result(view, area_row(area, y++));
    draw_fitted(area, 0, y++, area.width, INK_DIM,
                SAID(f->key_range ? "frontier.visited.array" : "frontier.visited.hash", "count",
                     GROUPED(f->at[f->last.side].states), "range", GROUPED(f->key_range)));
    draw_states(view, area_part(area, 0, y, area.width, area.height - y));
}

static struct wants wants(const struct view *view)
{
    const struct frontier *f = frontier_of(view->run);
    struct working working = {0};
    if (f->model->working)
        f->model->working(view->scene.ctx, view->scene.state, &working);
    int height = 4, width = working.rows[0].count > 8 ? 48 : 32;
    for (int row = 0; row < WORKING_ROWS; row++)
        height += working.rows[row].count > 0;
    return (struct wants){.least = {width, height},
                          .ideal = {width + 12, height + 4 + node_board_size(view).height}};
}

static void subtitle(const struct view *view, struct buf *out)
{
    if (!node_board_size(view).width)
        view_fill(view, "{state}", out);
}

const struct pane pane_visited = {
    .id = "visited", .suits = frontier_runs, .wants = wants, .draw = draw, .subtitle = subtitle};
