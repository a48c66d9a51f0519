/* queue.c: the container of a frontier search, in pop order; for two-way search, both. */
#include "ui/panes/frontier/queue.h"

#include "shapes/picture.h"

enum { LEAST_CARDS = 4 }; /* the popped node, the front, the count of the rest, and the back */

static bool shows_h(const struct column *column)
{
    return column->f->estimates && column->side == FORWARD;
}

void queue_figures(const struct column *column, const struct queued *queued, bool spaced,
                   struct buf *out)
{
    const struct frontier *f = column->f;
    bool secret = view_hides_costs(column->view) &&
                  !frontier_popped(f, column->side, frontier_node(f, column->side, queued->id));
    const char *g = secret ? "?" : REAL(frontier_shown(f, queued->g)), *space = spaced ? " " : "";
    if (f->container == CONTAINER_QUEUE)
        SAY(out, "frontier.queue.layer", "depth", NUM(queued->f));
    else if (f->container == CONTAINER_DEQUE && !column->sorted)
        buf_printf(out, "%s %s", queued->front ? "↑" : "↓",
                   message(queued->front ? "frontier.ends.front" : "frontier.ends.back"));
    else if (!shows_h(column))
        buf_printf(out, "g%s=%s%s", space, space, g);
    else
        buf_printf(out, "%s%s+%s%s", g, space, space, REAL(frontier_shown(f, queued->h)));
    if (shows_h(column) && column->sorted)
        buf_printf(out, "%s=%s" STRESS_ON "%s" STRESS_OFF, space, space,
                   REAL(frontier_shown(f, queued->f)));
}

/* The node that this step pushed on the column's side, or 0. */
static uint32_t just_pushed(const struct column *column)
{
    enum event_kind kind = column->view->scene.event.kind;
    bool pushed = kind == EVENT_PUSH || kind == EVENT_MEET;
    return pushed && column->f->last.side == column->side ? column->f->last.node : 0;
}

static const char *label_of(const struct column *column, bool first, bool last)
{
    if (!column->sorted)
        return "";
    if (column->f->container == CONTAINER_PRIORITY)
        return first ? message("frontier.queue.next") : "";
    return first ? message("frontier.ends.front") : last ? message("frontier.ends.back") : "";
}

static struct entry entry_of(const struct column *column, struct queued queued, const char *label)
{
    bool fresh = queued.id == just_pushed(column);
    bool stale = frontier_stale(column->f, column->side, queued.id);
    style_t style = fresh                     ? style_of_move(&column->view->scene)
                    : stale                   ? INK_GHOST
                    : column->side == FORWARD ? INK_PLAIN
                                              : INK_OTHER;
    return (struct entry){queued, fresh ? GLYPH_HERE : GLYPH_PENDING, label, style, stale};
}

/* The order of pushes hides the order of pops, except in a plain queue, which is listed by name. */
static bool is_listed_after(const struct column *column, uint32_t a, uint32_t b)
{
    const struct frontier *f = column->f;
    if (f->container != CONTAINER_QUEUE)
        return a > b;
    return strcmp(NODE_NAME(f, column->side, a), NODE_NAME(f, column->side, b)) > 0;
}

static void hide_order(const struct column *column, struct queued *lineup, int count)
{
    for (int i = 1; i < count; i++)
        for (int j = i; j && is_listed_after(column, lineup[j - 1].id, lineup[j].id); j--) {
            struct queued moved = lineup[j];
            lineup[j] = lineup[j - 1];
            lineup[j - 1] = moved;
        }
}

/* When not all fit, the last place goes to a plain queue's back, or to the node just pushed. */
void queue_entries(const struct column *column, int room, struct entries *entries)
{
    const struct frontier *f = column->f;
    struct queued lineup[MOST_ENTRIES];
    uint32_t waiting = frontier_waiting(f, column->side);
    uint32_t tail = f->container == CONTAINER_QUEUE && column->sorted ? f->at[column->side].pushes
                                                                      : just_pushed(column);
    int count = frontier_lineup(f, column->side, lineup, MAX(room, 0));
    if ((uint32_t)count < waiting)
        count = MAX(count - 1, 0);
    for (int i = 0; i < count; i++)
        tail = lineup[i].id == tail ? 0 : tail;
    count -= tail && count;
    if (!column->sorted)
        hide_order(column, lineup, count);
    entries->count = entries->tail = count;
    for (int i = 0; i < count; i++)
        entries->at[i] =
            entry_of(column, lineup[i], label_of(column, i == 0, (uint32_t)i + 1 == waiting));
    if (tail && waiting)
        entries->at[entries->count++] = entry_of(column, frontier_queued(f, column->side, tail),
                                                 label_of(column, waiting == 1, true));
    entries->left_out = waiting - (uint32_t)entries->count;
}

bool queue_current(const struct column *column, struct entry *entry)
{
    const struct frontier *f = column->f;
    const struct scene *scene = &column->view->scene;
    enum event_kind kind = scene->event.kind;
    if (f->side != column->side || !f->current || kind == EVENT_ROUND || kind == EVENT_DONE)
        return false;
    bool now = f->last.node == f->current, cut = now && (kind == EVENT_CUT || kind == EVENT_REJECT);
    bool stale = frontier_stale(f, column->side, f->current);
    *entry = (struct entry){frontier_queued(f, column->side, f->current),
                            cut                             ? GLYPH_CUT
                            : now && scene_is_solved(scene) ? GLYPH_SOLUTION
                                                            : GLYPH_NODE,
                            message("frontier.queue.popped"),
                            now ? style_of_move(scene) : INK_PATH | BOLD, stale};
    return true;
}

/* Returns how many lines it took. */
static int draw_heading(const struct column *column)
{
    const struct frontier *f = column->f;
    uint32_t waiting = frontier_waiting(f, column->side);
    if (f->two_way) {
        bool smaller = column->view->scene.event.kind == EVENT_ROUND &&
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
    } else if (f->container == CONTAINER_PRIORITY && column->sorted) {
        const char *ties = f->tie_flip ? "frontier.queue.newest" : "frontier.queue.oldest";
        draw_fitted(column->area, 0, 0, column->area.width, INK_DIM,
                    SAID("frontier.queue.order", "figure", shows_h(column) ? "f=g+h" : "g", "ties",
                         message(ties)));
    } else if (!column->sorted) {
        draw_fitted(column->area, 0, 0, column->area.width, INK_DIM,
                    message(f->container == CONTAINER_QUEUE ? "frontier.queue.shuffled"
                                                            : "frontier.queue.unsorted"));
    }
    return f->two_way || f->container == CONTAINER_PRIORITY || !column->sorted;
}

static void draw_column(struct column column, struct size card)
{
    int top = draw_heading(&column);
    struct area area = column.area;
    column.area = area = area_part(area, 0, top, area.width, area.height - top);
    if (card.width &&
        (area.width + 1) / (card.width + 1) * (area.height / card.height) >= LEAST_CARDS)
        queue_draw_boards(&column, card);
    else
        queue_draw_list(&column);
}

/* Pop order would show which node is popped next. A priority queue's sums would also give away the
 * numbers of the next push. A question that the lesson itself words may be about reading a queue.
 */
static bool may_show_order(const struct view *view)
{
    return !view->asking ||
           (frontier_of(view->run)->container != CONTAINER_PRIORITY && !view->scene.asking_pop);
}

static void draw(const struct view *view, struct area area)
{
    const struct frontier *f = frontier_of(view->run);
    struct size card = queue_card_size(view);
    bool sorted = may_show_order(view);
    int half = (area.width - 1) / 2;
    if (!f->two_way) {
        draw_column((struct column){view, f, f->side, area, sorted}, card);
        return;
    }
    struct area left = area_part(area, 0, 0, half, area.height);
    struct area right = area_part(area, half + 1, 0, area.width - half - 1, area.height);
    draw_column((struct column){view, f, FORWARD, left, sorted}, card);
    draw_down(area, half, 0, area.height - 1, INK_DIM);
    draw_column((struct column){view, f, BACKWARD, right, sorted}, card);
}

static struct wants wants(const struct view *view)
{
    const struct frontier *f = frontier_of(view->run);
    struct size card = queue_card_size(view);
    int name = text_width(vars_get(&view->vars, "state")) + 2;
    int width = 2 + name + (f->estimates ? (f->model->unit ? 18 : 14) : f->two_way ? 0 : 9);
    width = f->two_way ? 2 * MAX(width, 13) + 1
                       : MAX(width, f->container == CONTAINER_PRIORITY ? 24 : 16);
    struct size least = {width, 7}, ideal = {width + (f->two_way ? 12 : 2), 16};
    if (card.width)
        ideal = (struct size){MAX(ideal.width, 6 * (card.width + 1)), 3 * card.height + 1};
    return (struct wants){.least = least, .ideal = ideal};
}

static void subtitle(const struct view *view, struct buf *out)
{
    const struct frontier *f = frontier_of(view->run);
    const char *kind = f->container == CONTAINER_DEQUE ? "deque"
                       : f->uses_buckets               ? "buckets"
                                                       : "heap";
    if (f->container != CONTAINER_QUEUE)
        buf_printf(out, "%s · ", message(FORMAT("frontier.queue.kinds.%s", kind)));
    buf_add(out, GROUPED((uint64_t)frontier_waiting(f, FORWARD) + frontier_waiting(f, BACKWARD)));
}

const struct pane pane_queue = {
    .id = "queue", .suits = frontier_runs, .wants = wants, .draw = draw, .subtitle = subtitle};
