/* table.c: a memo whose key has two parts, as a table. Only the cells in view are looked up, so the
 * size of the memo does not matter. A table that does not fit follows the present state. */
#include "engine/dfs/view.h"
#include "ui/panes/memo/parts.h"

enum { REACH = 64 /* the most rows or columns that are gathered on each side of the focus */ };

/* The rows or the columns near the focus, and those of them that are in view. */
struct axis {
    struct heading {
        int64_t index;
        const char *text;
    } items[2 * REACH];
    int count, focus;
    int width; /* of the widest heading */
    int first, shown;
};

struct table {
    const struct memo_view *memo;
    struct axis rows, columns;
    int64_t present[MEMO_AXES];
    int left;       /* the width of the rows' headings */
    int cell_width; /* with the room for a mark */
};

static const char *axis_name(const struct table *table, enum memo_axis axis)
{
    return setup_message(table->memo->view->setup, axis == MEMO_ROW ? "memo-rows" : "memo-columns");
}

/* Appends the headings from `index` on, in the direction `by`, and returns the new count. */
static int gather(const struct table *table, enum memo_axis which, int64_t index, int by,
                  struct heading *items)
{
    const struct view *view = table->memo->view;
    const struct memo_layout *layout = table->memo->model->memo_layout;
    int64_t counts[MEMO_AXES];
    int count = 0;
    struct buf text = {0};
    layout->size(view->scene.ctx, counts);
    for (index = MIN(index, counts[which] - (by < 0));
         index >= 0 && index < counts[which] && count < REACH; index += by) {
        buf_cut(&text, 0);
        layout->heading(view->scene.ctx, which, index, &text);
        if (text.length)
            items[count++] = (struct heading){index, arena_text(view->arena, buf_text(&text))};
    }
    buf_free(&text);
    return count;
}

static void gather_axis(const struct table *table, enum memo_axis which, struct axis *axis)
{
    struct heading earlier[REACH];
    axis->focus = gather(table, which, table->present[which] - 1, -1, earlier);
    for (int i = 0; i < axis->focus; i++)
        axis->items[i] = earlier[axis->focus - 1 - i];
    axis->count =
        axis->focus + gather(table, which, table->present[which], 1, axis->items + axis->focus);
    for (int i = 0; i < axis->count; i++)
        axis->width = MAX(axis->width, text_width(axis->items[i].text));
}

static struct table *table_of(const struct memo_view *memo)
{
    const struct view *view = memo->view;
    const struct memo_layout *layout = memo->model->memo_layout;
    struct table *table = arena_alloc(view->arena, 1, sizeof *table);
    table->memo = memo;
    const void *from = view->scene.from ? view->scene.from : view->scene.state;
    layout->locate(view->scene.ctx, memo->state ? memo->state : from, table->present);
    gather_axis(table, MEMO_ROW, &table->rows);
    gather_axis(table, MEMO_COLUMN, &table->columns);
    table->left = MAX(table->rows.width + 1, text_width(axis_name(table, MEMO_ROW)));
    table->cell_width = MAX(layout->value_width, table->columns.width) + 1;
    return table;
}

/* A ruled table has a line between its cells, and a space after each value. */
static struct size pitch_of(const struct table *table, bool ruled)
{
    return (struct size){table->cell_width + 2 * ruled, 1 + ruled};
}

static struct size size_of(const struct table *table, bool ruled)
{
    struct size pitch = pitch_of(table, ruled);
    return (struct size){table->left + 1 + table->columns.count * pitch.width,
                         2 + ruled + table->rows.count * pitch.height};
}

struct size memo_table_size(const struct memo_view *memo, bool ruled)
{
    return size_of(table_of(memo), ruled);
}

/* Writes the key of a cell. Returns false if no state can be there. */
static bool key_at(const struct table *table, int row, int column, uint64_t *key)
{
    const struct memo_view *memo = table->memo;
    const int64_t index[MEMO_AXES] = {table->rows.items[row].index,
                                      table->columns.items[column].index};
    void *state = arena_alloc(memo->view->arena, 1, memo->model->state_size);
    if (!memo->model->memo_layout->state_at(memo->view->scene.ctx, index, state))
        return false;
    dfs_memo_key(memo->view->run, memo->rule, state, key);
    return true;
}

static void scroll(struct axis *axis, int room)
{
    axis->shown = CLAMP(room, 0, axis->count);
    axis->first = scroll_to(axis->focus, axis->count, axis->shown);
}

/* Chooses the cells in view, and widens them if one of their values needs that. */
static void fit(struct table *table, struct area area, bool ruled)
{
    for (int width = 0; width < table->cell_width;) {
        struct size pitch = pitch_of(table, ruled);
        width = table->cell_width;
        scroll(&table->rows, (area.height - 2 - ruled) / pitch.height);
        scroll(&table->columns, (area.width - table->left - 1) / pitch.width);
        for (int i = 0; i < table->rows.shown * table->columns.shown; i++) {
            uint64_t key[MEMO_KEY_WORDS];
            struct memo_note note;
            if (key_at(table, table->rows.first + i / table->columns.shown,
                       table->columns.first + i % table->columns.shown, key) &&
                memo_view_get(table->memo, key, &note))
                table->cell_width = MAX(table->cell_width, text_width(MEMO_VALUE(note.value)) + 1);
        }
    }
}

/* If a key leaves out one of its parts by mistake, several cells share it, and all light up. */
static void draw_cell(const struct table *table, int row, int column, struct area cell)
{
    const struct memo_view *memo = table->memo;
    uint64_t key[MEMO_KEY_WORDS];
    struct memo_note note;
    if (!key_at(table, row, column, key))
        return;
    bool filled = memo_view_get(memo, key, &note), present = memo_view_is_present(memo, key);
    style_t style = present ? memo_view_style(memo) : filled ? BOLD | ON_DARK : INK_GHOST;
    draw_fill(cell, style, ' ');
    draw_right(cell, table->cell_width, 0, style,
               filled    ? MEMO_VALUE(note.value)
               : present ? "?"
                         : "·");
    if (present && table->columns.items[column].index == table->present[MEMO_COLUMN])
        draw_text(cell, 0, 0, style, memo_view_mark(memo));
}

static style_t heading_style(const struct table *table, enum memo_axis axis,
                             const struct heading *heading)
{
    bool present = table->memo->state && heading->index == table->present[axis];
    return !present ? INK_PLAIN : table->memo->hit ? ON_OTHER | BOLD : memo_view_style(table->memo);
}

/* Names the axes. Arrows show in which directions there is more of the table. */
static void draw_axis_names(const struct table *table, struct area area, struct size size)
{
    const struct axis *rows = &table->rows, *columns = &table->columns;
    draw_text(area, 0, 1, INK_DIM, axis_name(table, MEMO_ROW));
    draw_centred(area_part(area, table->left, 0, size.width - table->left, 1), 0, INK_DIM,
                 FORMAT("%s%s%s", columns->first ? "◂ " : "", axis_name(table, MEMO_COLUMN),
                        columns->first + columns->shown < columns->count ? " ▸" : ""));
    if (rows->first)
        draw_text(area, table->left, 2, BOLD, "▴");
    if (rows->first + rows->shown < rows->count)
        draw_text(area, table->left, size.height - 1, BOLD, "▾");
}

struct size memo_table_draw(const struct memo_view *memo, struct area area)
{
    struct table *table = table_of(memo);
    const struct axis *rows = &table->rows, *columns = &table->columns;
    struct size whole = size_of(table, true);
    bool ruled = whole.width <= area.width && whole.height <= area.height;
    fit(table, area, ruled);
    struct size pitch = pitch_of(table, ruled);
    struct size size = {table->left + 1 + columns->shown * pitch.width,
                        2 + ruled + rows->shown * pitch.height};
    for (int i = 0; i <= rows->shown && ruled; i++)
        draw_across(area, table->left, size.width - 1, 2 + 2 * i, INK_GHOST);
    for (int j = 0; j <= (ruled ? columns->shown : 0); j++)
        draw_down(area, table->left + j * pitch.width, 2, size.height - 1, INK_GHOST);
    for (int j = 0; j < columns->shown; j++) {
        const struct heading *heading = &columns->items[columns->first + j];
        style_t style = heading_style(table, MEMO_COLUMN, heading);
        struct area cell =
            area_part(area, table->left + 1 + j * pitch.width, 1, pitch.width - ruled, 1);
        draw_fill(cell, style, ' ');
        draw_right(cell, table->cell_width, 0, style, heading->text);
        for (int i = 0; i < rows->shown; i++)
            draw_cell(
                table, rows->first + i, columns->first + j,
                area_part(area, cell.x - area.x, 2 + ruled + i * pitch.height, cell.width, 1));
    }
    for (int i = 0; i < rows->shown; i++) {
        const struct heading *heading = &rows->items[rows->first + i];
        style_t style = heading_style(table, MEMO_ROW, heading);
        struct area cell = area_part(area, 0, 2 + ruled + i * pitch.height, table->left, 1);
        draw_fill(cell, style, ' ');
        draw_right(cell, table->left - 1, 0, style, heading->text);
    }
    draw_axis_names(table, area, size);
    pane_hides(memo->view, (struct hidden_lines){.above = rows->first,
                                                 .below = rows->count - rows->first - rows->shown,
                                                 .or_more = rows->focus == REACH ||
                                                            rows->count - rows->focus == REACH});
    return size;
}
