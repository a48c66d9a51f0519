/* queue.c: the entries in the queue of a user's program, in the order in which they will pop. */
#include "shapes/picture.h"
#include "ui/panes/own/own.h"

#include <stdlib.h>

enum { STEPS_EXAMINED = 400, MARGIN = 2, LABEL_WIDTH = 10, WIDEST = 48 };

struct entry {
    int64_t turn; /* the entries are listed by this */
    int32_t push;
    bool unordered; /* its place in the order is not known */
};

struct lineup {
    struct entry *entries;
    int count;
    uint32_t unrecorded;
};

static int by_turn(const void *a, const void *b)
{
    int64_t first = ((const struct entry *)a)->turn, second = ((const struct entry *)b)->turn;
    return (first > second) - (first < second);
}

/* The order of a heap or a deque is known only from the pops that the recording goes on to. It is
 * also the answer to many a question. */
static struct lineup lineup_of(const struct view *view, int32_t now)
{
    const struct own_recording *recording = own_recording(view->run);
    enum own_order order = recording->outline->order;
    struct lineup lineup;
    const int32_t *pushes = own_waiting_pushes(recording, now, &lineup.count, view->arena);
    lineup.unrecorded = recording->steps[now].size - (uint32_t)lineup.count;
    lineup.entries = arena_alloc(view->arena, (size_t)lineup.count + 1, sizeof *lineup.entries);
    bool by_pops = order == ORDER_PRIORITY || order == ORDER_DEQUE;
    for (int i = 0; i < lineup.count; i++) {
        int32_t push = pushes[i], pop = view->asking ? NOT_RECORDED : recording->steps[push].link;
        lineup.entries[order == ORDER_STACK ? i : lineup.count - 1 - i] = (struct entry){
            by_pops && pop >= 0 ? pop : (int64_t)INT32_MAX + push, push, by_pops && pop < 0};
    }
    if (by_pops)
        qsort(lineup.entries, (size_t)lineup.count, sizeof *lineup.entries, by_turn);
    return lineup;
}

static void draw_entry(const struct view *view, struct area row, int32_t index, const char *glyph,
                       style_t style, const char *label)
{
    const struct own_recording *recording = own_recording(view->run);
    struct buf text = {0};
    own_write_items(recording, &recording->steps[index], 'a', true, &text);
    if (MARGIN + text_width(buf_text(&text)) > row.width) {
        buf_cut(&text, 0);
        own_write_items(recording, &recording->steps[index], 'a', false, &text);
    }
    draw_fill(row, style, ' ');
    draw_text(row, 0, 0, style, glyph);
    int x = draw_fitted(row, MARGIN, 0, row.width - MARGIN, style, buf_text(&text));
    if (*label && x + text_width(label) + 3 <= row.width)
        draw_text(row, x, 0, INK_TITLE | BOLD, FORMAT(" ◂ %s", label));
    buf_free(&text);
}

static void draw_popped(const struct view *view, struct area row, int32_t now)
{
    const struct own_step *step = &own_recording(view->run)->steps[now];
    enum event_kind kind = view->scene.event.kind;
    bool lit = kind == EVENT_POP || kind == EVENT_SOLUTION;
    if (step->open >= 0 && kind != EVENT_DONE && !own_is_seed(view->run, step))
        draw_entry(view, row, step->open, kind == EVENT_SOLUTION ? GLYPH_SOLUTION : GLYPH_NODE,
                   lit ? style_of_move(&view->scene) : INK_PATH | BOLD,
                   message("frontier.queue.popped"));
}

static const char *label_of(const struct view *view, const struct lineup *lineup, int i)
{
    enum own_order order = outline_of(view->setup)->order;
    bool has_ends = order == ORDER_FIFO;
    return lineup->entries[i].unordered ? (view->asking ? "" : message("own.unordered"))
           : !i && !lineup->unrecorded
               ? message(has_ends ? "frontier.ends.front" : "frontier.queue.next")
           : has_ends && i + 1 == lineup->count ? message("frontier.ends.back")
                                                : "";
}

/* When not all fit, the last row goes to the entry just pushed, or else to the last one. */
static void draw(const struct view *view, struct area area)
{
    int32_t now = own_step_index(view->run);
    if (now < 0) {
        draw_if_unrecorded(view, area);
        return;
    }
    struct lineup lineup = lineup_of(view, now);
    int y = 1, last = lineup.count - 1;
    draw_popped(view, area_row(area, 0), now);
    if (lineup.unrecorded || !lineup.count)
        draw_fitted(area, MARGIN, y++, area.width - MARGIN, INK_DIM,
                    lineup.unrecorded
                        ? SAID("own.not-recorded", "count", GROUPED(lineup.unrecorded))
                        : message("frontier.queue.empty"));
    int head = lineup.count <= area.height - y ? lineup.count : MAX(area.height - y - 2, 0);
    for (int i = head; i < lineup.count; i++)
        last = lineup.entries[i].push == now ? i : last;
    for (int i = 0; i < lineup.count; i++) {
        const struct entry *entry = &lineup.entries[i];
        bool fresh = entry->push == now && view->scene.event.kind == EVENT_PUSH;
        if (i == head)
            draw_text(
                area, MARGIN, y++, INK_DIM,
                SAID("frontier.queue.more", "count", GROUPED((uint64_t)(lineup.count - head - 1))));
        if (i < head || i == last)
            draw_entry(view, area_row(area, y++), entry->push,
                       fresh              ? GLYPH_HERE
                       : entry->unordered ? "?"
                                          : GLYPH_PENDING,
                       fresh ? style_of_move(&view->scene) : INK_PLAIN,
                       i && entry[-1].unordered && i < head ? "" : label_of(view, &lineup, i));
    }
}

static struct wants wants(const struct view *view)
{
    const struct own_recording *census = &own_census(view->run)->recording;
    int width = 8, rows = 4;
    for (size_t i = 0; i < MIN(census->step_count, STEPS_EXAMINED); i++)
        if (census->steps[i].kind == 'p') {
            const struct own_step *push = &census->steps[i];
            width = MAX(width, text_width(WRITTEN(own_write_items, census, push, 'a', true)));
            rows = MAX(rows, (int)MIN(push->size, 14) + 2);
        }
    return (struct wants){.least = {MIN(MARGIN + width + 2, 24), 4},
                          .ideal = {MIN(MARGIN + width + LABEL_WIDTH + 2, WIDEST), rows}};
}

static void subtitle(const struct view *view, struct buf *out)
{
    const char *name = outline_of(view->setup)->queue;
    const struct own_step *step = view->run->unrecorded ? NULL : own_step(view->run);
    buf_add(out, name ? name : "");
    if (step)
        buf_printf(out, "%s%s", out->length ? " · " : "", GROUPED(step->size));
}

const struct pane pane_own_queue = {.id = "queue",
                                    .suits = searches_by_queue,
                                    .shows_programs = true,
                                    .wants = wants,
                                    .subtitle = subtitle,
                                    .draw = draw};
