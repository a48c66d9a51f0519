/* list.c: a memo as a list of keys and values, in the order that the keys came. If the list does
 * not fit, it shows the newest keys, and the present state's key too. */
#include "ui/panes/memo/parts.h"

enum { MOST_SCANNED = 4096 };

/* Without a name from the model, a key is known by the step that stored it. */
static void write_key(const struct memo_view *memo, const uint64_t *key, struct buf *out)
{
    struct memo_note note;
    if (memo->model->memo_layout)
        memo->model->memo_layout->name(memo->view->scene.ctx, key + 1, out);
    else if (memo_view_get(memo, key, &note))
        SAY(out, "memo.unnamed", "step", GROUPED(note.source));
    else
        SAY(out, "memo.this-state");
}

static void draw_entry(const struct memo_view *memo, const uint64_t *key, struct area row)
{
    struct memo_note note;
    bool filled = memo_view_get(memo, key, &note), present = memo_view_is_present(memo, key);
    style_t style = present ? memo_view_style(memo) : INK_PLAIN;
    const char *value = !filled ? "?" : memo->has_values ? MEMO_VALUE(note.value) : "";
    draw_fill(row, style, ' ');
    draw_text(row, 0, 0, style, present ? memo_view_mark(memo) : "");
    int end = draw_right(row, row.width - 1, 0, style | BOLD, value);
    draw_fitted(row, 2, 0, end - 3, style, WRITTEN(write_key, memo, key));
}

/* Lists the newest keys of this rule and this round, newest first. Returns how many, and sets
 * `*or_more` if there may be older ones. */
static int newest_keys(const struct memo_view *memo, const uint64_t **keys, bool *or_more)
{
    const struct run *run = memo->view->run;
    int found = run->shared->tables
                    ? memo_newest_keys(run->shared->tables, run->tally.steps, keys, MOST_SCANNED)
                    : 0;
    int count = 0;
    for (int i = 0; i < found; i++)
        if (keys[i][0] == memo->key[0])
            keys[count++] = keys[i];
    *or_more = count == MOST_SCANNED;
    return count;
}

struct size memo_list_draw(const struct memo_view *memo, struct area area)
{
    enum { MARGINS = 5, LEAST_WIDTH = 16 };
    int rows = MAX(area.height - 1, 0);
    bool or_more;
    int most = rows * MAX(area.width / LEAST_WIDTH, 1) + 1;
    const uint64_t **keys = arena_alloc(memo->view->arena, MOST_SCANNED + 1, sizeof *keys);
    /* A present state that has no entry yet is shown at the end, where it would go. */
    int count = memo->state && !memo->has;
    keys[0] = memo->key;
    count += newest_keys(memo, keys + count, &or_more);

    const char *title = setup_message(memo->view->setup, "memo-keys");
    title = title ? title : message("memo.keys");
    int names = 0, values = 1;
    for (int i = 0; i < MIN(count, most); i++) {
        struct memo_note note;
        names = MAX(names, text_width(WRITTEN(write_key, memo, keys[i])));
        if (memo_view_get(memo, keys[i], &note))
            values = MAX(values, text_width(MEMO_VALUE(note.value)));
    }
    int width = MAX(names + values + MARGINS, LEAST_WIDTH);
    int across = MAX(area.width / width, 1), shown = MIN(count, across * rows);
    bool listed = !memo->state;
    for (int i = 0; i < shown; i++)
        listed |= memo_view_is_present(memo, keys[i]);
    if (!listed && shown)
        keys[shown - 1] = memo->key;
    draw_fitted(area, 2, 0, area.width - 2, INK_DIM,
                shown < count ? SAID("memo.newest", "keys", title) : title);
    pane_hides(memo->view, (struct hidden_lines){.above = count - shown, .or_more = or_more});
    width = MIN(width, area.width);
    for (int i = 0; i < shown; i++) {
        struct area row = area_part(area, i / rows * width, 1 + i % rows, width, 1);
        draw_entry(memo, keys[shown - 1 - i], row);
        if (i >= rows)
            draw_text(row, 0, 0, INK_GHOST,
                      memo_view_is_present(memo, keys[shown - 1 - i]) ? "" : "│");
    }
    return (struct size){area.width, area.height};
}
