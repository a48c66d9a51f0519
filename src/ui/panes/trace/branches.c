/* branches.c: the tree of a queue's trace, as an outline: the way down to the node popped
 * last, that node's siblings, and its children so far. */
#include "base/bits.h"
#include "trace/replay.h"
#include "ui/panes/pane.h"

enum { MOST_ANCESTORS = 8, MOST_CHILDREN = 64, INDENT = 2 };

struct rows {
    const struct trace *trace;
    uint64_t now; /* the place of this step's record */
    struct row {
        uint64_t place;
        int level;
        bool on_path;
    } at[MOST_ANCESTORS + 2 * MOST_CHILDREN + 1];
    int count;
};

static bool suits(const struct setup *setup)
{
    return replay_trace(setup) && replay_trace(setup)->has_pedigree && !walks_a_tree(setup);
}

static struct wants wants(const struct view *view)
{
    return (struct wants){.least = {30, 8}, .ideal = {44, 24}};
}

static void add_row(struct rows *rows, uint64_t place, int level, bool on_path)
{
    rows->at[rows->count++] = (struct row){place, level, on_path};
}

/* A pop's children are the pushes and refusals that follow it, from `from` up to `to`. */
static void add_children(struct rows *rows, uint64_t from, uint64_t to, int level, int most)
{
    for (uint64_t place = from; most--;) {
        struct record_head head = trace_record(rows->trace, place).head;
        bool refusal = head.kind == EVENT_CUT || head.kind == EVENT_REJECT;
        if (place > from && (head.kind == EVENT_POP || head.kind == EVENT_ROUND))
            return;
        if (place > from &&
            (head.kind == EVENT_PUSH || (refusal && !(head.has & BIT(FIGURE_PUSH)))))
            add_row(rows, place, level, false);
        if ((place += record_size(&head)) > to)
            return;
    }
}

/* Returns whether the way goes further up than the rows do. */
static bool gather(struct rows *rows, uint64_t pop)
{
    struct pedigree own = trace_pedigree(rows->trace, pop), above = own;
    uint64_t ancestors[MOST_ANCESTORS];
    int level = 0;
    for (; above.parent != NO_PLACE && level < MOST_ANCESTORS; level++) {
        ancestors[level] = above.parent;
        above = trace_pedigree(rows->trace, above.parent);
    }
    for (int i = 0; i < level; i++)
        add_row(rows, ancestors[level - 1 - i], i, true);
    if (level)
        add_children(rows, own.parent, own.push - 1, level, MOST_CHILDREN / 2);
    add_row(rows, pop, level, true);
    add_children(rows, pop, rows->now, level + 1, MOST_CHILDREN);
    if (level)
        add_children(rows, own.push, rows->now, level, MOST_CHILDREN / 2);
    return above.parent != NO_PLACE;
}

static void draw_row(const struct view *view, const struct rows *rows, int index, struct area area,
                     int y)
{
    const struct row *row = &rows->at[index];
    struct record record = trace_record(rows->trace, row->place);
    bool refused = record.head.kind == EVENT_CUT || record.head.kind == EVENT_REJECT;
    style_t style = refused        ? view_rule_ink(view, record.head.rule)
                    : row->on_path ? INK_PATH | BOLD
                                   : INK_PLAIN;
    if (row->place == rows->now)
        style = refused ? INK_CUT | ON_CUT | BOLD : INK_NOW | ON_NOW | BOLD;
    int x = row->level * INDENT, parent = index;
    while (row->level && rows->at[parent].level >= row->level)
        parent--;
    if (row->level) {
        draw_joint(area, x - INDENT, y - (index - parent) + 1, INK_DIM, NORTH);
        draw_down(area, x - INDENT, y - (index - parent) + 1, y, INK_DIM);
        draw_across(area, x - INDENT, x - 1, y, INK_DIM);
    }
    x = draw_text(area, x, y, style, refused ? GLYPH_CUT : row->on_path ? GLYPH_NODE : GLYPH_LEFT);
    x = draw_text(area, x, y, style, record.head.rule ? FORMAT("%d ", record.head.rule) : " ");
    x = draw_text(area, x, y, style, record.move) + 1;
    if (record.head.has & BIT(FIGURE_G))
        x = draw_text(area, x, y, INK_DIM, REAL(record.numbers[FIGURE_G]));
    if (record.head.has & BIT(FIGURE_H))
        draw_text(area, x, y, INK_DIM, FORMAT("+%s", REAL(record.numbers[FIGURE_H])));
}

static void draw(const struct view *view, struct area area)
{
    struct rows rows = {.trace = replay_trace(view->setup), .now = replay_place(view->run)};
    uint64_t pop = replay_last_pop(view->run);
    if (pop == NO_PLACE)
        return;
    bool deeper = gather(&rows, pop);
    int focus = 0;
    for (int i = 0; i < rows.count; i++)
        focus = rows.at[i].place == pop || rows.at[i].place == rows.now ? i : focus;
    int first = scroll_to(focus, rows.count, area.height);
    for (int i = 0; i < rows.count; i++)
        draw_row(view, &rows, i, area, i - first);
    draw_right(area, area.width, 0, INK_DIM, deeper || first ? "↑" : "");
}

const struct pane pane_branches = {
    .id = "branches", .shows_traces = true, .suits = suits, .wants = wants, .draw = draw};
