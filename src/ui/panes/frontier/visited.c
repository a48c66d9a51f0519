/* visited.c: how a state's key is computed, and whether the visited table already has that key. */
#include "ui/panes/pane.h"

#include "engine/frontier/view.h"
#include "shapes/picture.h"

enum { MOST_SCANNED = 2000 /* the most nodes to scan for the list of states */ };

/* Draws the calculation of the key, and wraps the columns that do not fit. Returns its height. */
static int draw_working(const struct working *working, struct area area)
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
    return y + 1;
}

static void draw_lookup_result(const struct scene *scene, struct area row)
{
    const struct frontier *f = frontier_of(scene->run);
    const struct subject_of_step *last = &f->last;
    if (last->twin)
        draw_fitted(row, 0, 0, row.width, INK_OTHER | BOLD,
                    SAID("frontier.visited.twin", "state", NODE_NAME(f, last->side, last->twin),
                         "g",
                         REAL(frontier_shown(f, frontier_node(f, last->side, last->twin)->g))));
    else if (scene->event.kind == EVENT_PUSH)
        draw_fitted(row, 0, 0, row.width, INK_GOOD, message("frontier.visited.new"));
    else if (scene->event.kind == EVENT_CUT && !last->node)
        draw_fitted(row, 0, 0, row.width, INK_DIM, message("frontier.visited.unasked"));
}

/* Lists the states in the table, newest first. If the table is an array, each shows its index. */
static void draw_states(const struct scene *scene, struct area area)
{
    const struct frontier *f = frontier_of(scene->run);
    enum side side = f->last.side;
    bool keyed = f->model->working && f->key_range;
    int x = 0, y = 0, pitch = 0;
    for (uint32_t id = f->at[side].pushes, left = MOST_SCANNED; id && left && y < area.height;
         id--, left--) {
        const void *state = node_state(frontier_node(f, side, id));
        if (frontier_visited(f, side, state) != id)
            continue;
        int digits = text_width(NUM(f->key_range - 1));
        const char *key =
            keyed ? FORMAT("[%*llu]", digits, (unsigned long long)f->model->key(scene->ctx, state))
                  : "";
        const char *name = NODE_NAME(f, side, id);
        bool twin = id == f->last.twin,
             fresh = id == f->last.node && scene->event.kind == EVENT_PUSH;
        pitch = MAX(pitch, 2 + text_width(key) + text_width(name));
        if (x && x + pitch - 1 > area.width) {
            x = 0;
            y++;
        }
        style_t style = twin    ? INK_OTHER | ON_OTHER | BOLD
                        : fresh ? style_of_move(scene)
                                : INK_PLAIN;
        int at = draw_text(area, x, y, style, twin ? GLYPH_SOURCE : fresh ? GLYPH_HERE : " ");
        draw_text(area, draw_text(area, at, y, twin || fresh ? style : INK_DIM, key), y, style,
                  name);
        x += pitch;
    }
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
    int y = draw_working(&working, area_part(area, 0, 0, area.width, area.height - 1));
    draw_lookup_result(scene, area_row(area, y++));
    draw_fitted(area, 0, y++, area.width, INK_DIM,
                SAID(f->key_range ? "frontier.visited.array" : "frontier.visited.hash", "count",
                     GROUPED(f->at[f->last.side].states), "range", GROUPED(f->key_range)));
    draw_states(scene, area_part(area, 0, y, area.width, area.height - y));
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
    return (struct wants){.least = {width, height}, .ideal = {width + 12, height + 4}};
}

static void subtitle(const struct view *view, struct buf *out)
{
    view_fill(view, "{state}", out);
}

const struct pane pane_visited = {
    .id = "visited", .suits = frontier_runs, .wants = wants, .draw = draw, .subtitle = subtitle};
