/* queue.c: the container of a frontier search, in pop order; for two-way search, both. */
#include "ui/panes/pane.h"

#include "engine/frontier/view.h"
#include "shapes/picture.h"

#include <stdlib.h>

enum { MOST_ROWS = 100, FIGURES_GAP = 2 };
enum { ROOMY = 25 }; /* with this many columns beside a name, "g + h = f" gets its spaces */

struct column {
    const struct scene *scene;
    const struct frontier *f;
    enum side side;
    struct area area;
    bool sorted; /* false if pop order would give away the answer to a question */
    int name_width;
};

static bool uses_buckets(const struct frontier *f)
{
    return f->container == CONTAINER_PRIORITY && f->uses_buckets;
}

static bool shows_h(const struct column *column)
{
    return column->f->estimates && column->side == FORWARD;
}

static const char *figures(char out[static FORMAT_SIZE], const struct column *column,
                           const struct queued *queued)
{
    const struct frontier *f = column->f;
    const char *g = REAL(frontier_shown(f, queued->g));
    if (f->container == CONTAINER_DEQUE)
        return format_into(out, "%s %s", queued->front ? "↑" : "↓",
                           message(queued->front ? "frontier.ends.front" : "frontier.ends.back"));
    if (!shows_h(column))
        return format_into(out, "%s", f->container == CONTAINER_QUEUE ? "" : g);
    const char *h = REAL(frontier_shown(f, queued->h));
    if (!column->sorted)
        return format_into(out, "%s + %s", g, h);
    const char *sum = REAL(frontier_shown(f, queued->f));
    if (column->area.width < column->name_width + ROOMY)
        return format_into(out, "%s+%s=" STRESS_ON "%s" STRESS_OFF, g, h, sum);
    return format_into(out, "%s + %s = " STRESS_ON "%s" STRESS_OFF, g, h, sum);
}

static void draw_entry(const struct column *column, int y, const struct queued *queued,
                       const char *glyph, style_t style)
{
    struct area row = area_row(column->area, y);
    const char *text = figures((char[FORMAT_SIZE]){0}, column, queued);
    bool stale = frontier_stale(column->f, column->side, queued->id);
    int gap = *text ? FIGURES_GAP : 0,
        width = CLAMP(row.width - 2 - gap - text_width(text), 5, column->name_width);
    style = stale && !(style & GROUND_MASK) ? INK_GHOST : style;
    draw_fill(row, style, ' ');
    draw_text(row, 0, 0, style, glyph);
    draw_fitted(row, 2, 0, width, style, NODE_NAME(column->f, column->side, queued->id));
    int x = draw_text(row, 2 + width + gap, 0, style & ~(style_t)BOLD, text);
    if (stale)
        draw_fitted(row, x + 1, 0, row.width - x - 1, style, message("frontier.queue.stale"));
}

static void draw_boundary(const struct column *column, int y, const char *text)
{
    struct area row = area_row(column->area, y);
    draw_across(row, 0, row.width - 1, 0, INK_DIM);
    draw_text(row, 1, 0, INK_DIM, FORMAT(" %s ", text));
}

/* Entries are grouped by layer, by cost or by bucket. */
static bool opens_group(const struct column *column, const struct queued *lineup, int index)
{
    const struct frontier *f = column->f;
    int shift = uses_buckets(f) ? f->model->bucket_shift : 0;
    if (!column->sorted || (f->container == CONTAINER_PRIORITY && !uses_buckets(f)))
        return false;
    return !index || lineup[index - 1].f >> shift != lineup[index].f >> shift;
}

static void draw_group(const struct column *column, int y, const struct queued *queued)
{
    const struct frontier *f = column->f;
    int shift = f->model->bucket_shift;
    if (f->container == CONTAINER_QUEUE)
        draw_boundary(column, y, SAID("frontier.queue.layer", "depth", NUM(queued->f)));
    else if (f->container == CONTAINER_DEQUE)
        draw_boundary(column, y,
                      SAID("frontier.queue.cost", "g", REAL(frontier_shown(f, queued->g))));
    else
        draw_boundary(column, y,
                      SAID("frontier.queue.bucket", "from",
                           REAL(frontier_shown(f, queued->f >> shift << shift))));
}

static int by_id(const void *a, const void *b)
{
    return ((const struct queued *)a)->id > ((const struct queued *)b)->id ? 1 : -1;
}

/* The node that is being expanded is drawn above the container that it was popped from. */
static void draw_current(const struct column *column, int y)
{
    const struct frontier *f = column->f;
    enum event_kind kind = column->scene->event.kind;
    if (f->side != column->side || !f->current || kind == EVENT_ROUND || kind == EVENT_DONE)
        return;
    struct queued queued = frontier_queued(f, column->side, f->current);
    bool now = f->last.node == f->current, cut = now && (kind == EVENT_CUT || kind == EVENT_REJECT);
    draw_entry(column, y, &queued,
               cut                                     ? GLYPH_CUT
               : scene_is_solved(column->scene) && now ? GLYPH_SOLUTION
                                                       : GLYPH_NODE,
               now ? style_of_move(column->scene) : INK_PATH | BOLD);
}

static int draw_heading(const struct column *column)
{
    const struct frontier *f = column->f;
    uint32_t waiting = frontier_waiting(f, column->side);
    if (f->two_way) {
        bool smaller = column->scene->event.kind == EVENT_ROUND &&
                       waiting < frontier_waiting(f, !column->side);
        style_t style = (column->side == FORWARD ? INK_PATH : INK_OTHER) | BOLD;
        const char *side =
            message(column->side == FORWARD ? "frontier.sides.forward" : "frontier.sides.backward");
        int x = draw_text(column->area, 0, 0, style,
                          SAID("frontier.queue.from", "side", side, "count", GROUPED(waiting)));
        const char *mark = message("frontier.queue.smaller");
        if (smaller)
            draw_text(column->area, x, 0, INK_NOW,
                      x + text_width(mark) > column->area.width ? " ◂" : mark);
    } else if (f->container == CONTAINER_PRIORITY) {
        const char *ties = !column->sorted ? "frontier.queue.unsorted"
                           : f->tie_flip   ? "frontier.queue.newest"
                                           : "frontier.queue.oldest";
        draw_fitted(column->area, 0, 0, column->area.width, INK_DIM,
                    FORMAT("%s; %s", shows_h(column) ? "g+h=f" : "g", message(ties)));
    } else if (!column->sorted) {
        draw_fitted(column->area, 0, 0, column->area.width, INK_DIM,
                    message("frontier.queue.unsorted"));
    }
    return f->two_way || f->container == CONTAINER_PRIORITY || !column->sorted;
}

static void draw_column(struct column *column)
{
    const struct frontier *f = column->f;
    enum event_kind kind = column->scene->event.kind;
    struct queued lineup[MOST_ROWS];
    int height = column->area.height, y = draw_heading(column);
    int count = frontier_lineup(f, column->side, lineup, CLAMP(height - y - 1, 0, MOST_ROWS));
    uint32_t waiting = frontier_waiting(f, column->side), shown = 0;
    bool pushed = (kind == EVENT_PUSH || kind == EVENT_MEET) && f->last.side == column->side;
    uint32_t fresh = pushed ? f->last.node : 0;
    if (!column->sorted)
        qsort(lineup, (size_t)count, sizeof *lineup, by_id);
    if (f->current && f->side == column->side)
        column->name_width = text_width(NODE_NAME(f, column->side, f->current));
    for (int i = 0; i < count; i++)
        column->name_width =
            MAX(column->name_width, text_width(NODE_NAME(f, column->side, lineup[i].id)));
    column->name_width =
        MAX(column->name_width, fresh ? text_width(NODE_NAME(f, column->side, fresh)) : 0);
    draw_current(column, y++);
    if (!waiting)
        draw_text(column->area, 2, y, INK_DIM, message("frontier.queue.empty"));
    /* The last rows are kept for the count of the rest, and for a push that is out of view. */
    for (int i = 0; i < count; i++, shown++) {
        int limit = height - (shown + 1 < waiting) - (fresh && fresh != lineup[i].id);
        bool opens = opens_group(column, lineup, i);
        if (y + opens >= limit)
            break;
        if (opens)
            draw_group(column, y++, &lineup[i]);
        style_t style = lineup[i].id == fresh     ? style_of_move(column->scene)
                        : column->side == FORWARD ? INK_PLAIN
                                                  : INK_OTHER;
        draw_entry(column, y++, &lineup[i], lineup[i].id == fresh ? GLYPH_HERE : GLYPH_PENDING,
                   style);
        fresh = lineup[i].id == fresh ? 0 : fresh;
    }
    if (waiting > shown + !!fresh)
        draw_text(column->area, 2, y++, INK_DIM,
                  SAID("frontier.queue.more", "count", GROUPED(waiting - shown - !!fresh)));
    if (fresh) {
        struct queued queued = frontier_queued(f, column->side, fresh);
        draw_entry(column, y, &queued, GLYPH_HERE, style_of_move(column->scene));
    }
}

static void draw(const struct view *view, struct area area)
{
    const struct scene *scene = &view->scene;
    const struct frontier *f = frontier_of(scene->run);
    /* In pop order, the first line would give away which node is popped next. */
    bool sorted = !view->asking || f->container == CONTAINER_QUEUE ||
                  (f->container == CONTAINER_DEQUE && view->context.asked_about != EVENT_POP);
    int half = (area.width - 1) / 2;
    if (!f->two_way) {
        draw_column(&(struct column){scene, f, f->side, area, sorted, 0});
        return;
    }
    draw_column(
        &(struct column){scene, f, FORWARD, area_part(area, 0, 0, half, area.height), sorted, 0});
    draw_down(area, half, 0, area.height - 1, INK_DIM);
    draw_column(&(struct column){scene, f, BACKWARD,
                                 area_part(area, half + 1, 0, area.width - half - 1, area.height),
                                 sorted, 0});
}

static struct wants wants(const struct view *view)
{
    const struct frontier *f = frontier_of(view->run);
    int name = text_width(vars_get(&view->vars, "state")) + 2;
    int width = 2 + name +
                (f->estimates                      ? (f->model->unit ? 20 : 14)
                 : f->container == CONTAINER_QUEUE ? 0
                                                   : 9);
    width = f->two_way ? 2 * MAX(width, 13) + 1
                       : MAX(width, f->container == CONTAINER_PRIORITY ? 24 : 16);
    return (struct wants){.least = {width, 7}, .ideal = {width + (f->two_way ? 12 : 4), 16}};
}

static void subtitle(const struct view *view, struct buf *out)
{
    const struct frontier *f = frontier_of(view->run);
    const char *kind = f->container == CONTAINER_DEQUE ? "deque"
                       : uses_buckets(f)               ? "buckets"
                                                       : "heap";
    if (f->container != CONTAINER_QUEUE)
        buf_printf(out, "%s · ", message(FORMAT("frontier.queue.kinds.%s", kind)));
    buf_add(out, GROUPED((uint64_t)frontier_waiting(f, FORWARD) + frontier_waiting(f, BACKWARD)));
}

const struct pane pane_queue = {
    .id = "queue", .suits = frontier_runs, .wants = wants, .draw = draw, .subtitle = subtitle};
