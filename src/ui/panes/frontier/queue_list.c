/* queue_list.c: a frontier search's container as a list of names, with the front at the top. */
#include "ui/panes/frontier/queue.h"

enum { GAP = 2, LEAST_NAME = 5 };
enum { ROOMY = 25 }; /* with this many columns beside a name, "g + h = f" gets its spaces */

static bool is_grouped(const struct column *column)
{
    const struct frontier *f = column->f;
    return column->sorted && (f->container != CONTAINER_PRIORITY || f->uses_buckets);
}

static void draw_entry(const struct column *column, int y, const struct entry *entry,
                       int name_width)
{
    struct area row = area_row(column->area, y);
    bool in_heading = is_grouped(column) && column->f->container != CONTAINER_PRIORITY;
    const char *figures = in_heading ? ""
                                     : WRITTEN(queue_figures, column, &entry->queued,
                                               row.width >= name_width + ROOMY);
    int gap = *figures ? GAP : 0;
    int width = CLAMP(row.width - 2 - gap - text_width(figures), LEAST_NAME, name_width);
    draw_fill(row, entry->style, ' ');
    draw_text(row, 0, 0, entry->style, entry->glyph);
    draw_fitted(row, 2, 0, width, entry->style,
                NODE_NAME(column->f, column->side, entry->queued.id));
    int x = draw_text(row, 2 + width + gap, 0, entry->style & ~(style_t)BOLD, figures);
    if (entry->stale)
        x = draw_fitted(row, x + 1, 0, row.width - x - 1, entry->style,
                        message("frontier.queue.stale"));
    const char *pointed = FORMAT(" ◂ %s", entry->label);
    const char *label = x + text_width(pointed) > row.width ? FORMAT(" %s", entry->label) : pointed;
    if (*entry->label && x + text_width(label) <= row.width)
        draw_text(row, x, 0, INK_TITLE | BOLD, label);
}

/* Entries are grouped by layer, by cost or by bucket. */
static cost_t group_of(const struct frontier *f, const struct entry *entry)
{
    int shift = f->container == CONTAINER_PRIORITY ? f->model->bucket_shift : 0;
    return entry->queued.f >> shift << shift;
}

static bool opens_group(const struct column *column, const struct entries *entries, int index)
{
    return is_grouped(column) && (!index || group_of(column->f, &entries->at[index - 1]) !=
                                                group_of(column->f, &entries->at[index]));
}

static void draw_group(const struct column *column, int y, const struct entry *first)
{
    const struct frontier *f = column->f;
    struct area row = area_row(column->area, y);
    const char *text =
        f->container == CONTAINER_PRIORITY
            ? SAID("frontier.queue.bucket", "from", REAL(frontier_shown(f, group_of(f, first))))
            : WRITTEN(queue_figures, column, &first->queued, true);
    draw_across(row, 0, row.width - 1, 0, INK_DIM);
    draw_text(row, 1, 0, INK_DIM, FORMAT(" %s ", text));
}

static int lines_needed(const struct column *column, const struct entries *entries)
{
    int lines = entries->count + (entries->left_out > 0);
    for (int i = 0; i < entries->count; i++)
        lines += opens_group(column, entries, i);
    return lines;
}

void queue_draw_list(const struct column *column)
{
    const struct frontier *f = column->f;
    struct entries entries;
    struct entry current;
    int lines = column->area.height - 1, room = MIN(lines, MOST_ENTRIES), name_width = 0, y = 1;
    /* The headings of groups take lines too. If even three entries lack room, there are none. */
    queue_entries(column, room, &entries);
    while (room > 3 && lines_needed(column, &entries) > lines)
        queue_entries(column, --room, &entries);
    bool headings = lines_needed(column, &entries) <= lines;
    for (int i = 0; i < entries.count; i++)
        name_width =
            MAX(name_width, text_width(NODE_NAME(f, column->side, entries.at[i].queued.id)));
    if (queue_current(column, &current)) {
        name_width = MAX(name_width, text_width(NODE_NAME(f, column->side, current.queued.id)));
        draw_entry(column, 0, &current, name_width);
    }
    if (!frontier_waiting(f, column->side))
        draw_text(column->area, 2, y, INK_DIM, message("frontier.queue.empty"));
    for (int i = 0; i <= entries.count; i++) {
        if (i == entries.tail && entries.left_out)
            draw_text(column->area, 2, y++, INK_DIM,
                      SAID("frontier.queue.more", "count", GROUPED(entries.left_out)));
        if (i == entries.count)
            break;
        if (headings && opens_group(column, &entries, i))
            draw_group(column, y++, &entries.at[i]);
        draw_entry(column, y++, &entries.at[i], name_width);
    }
}
