#include "ui/document_draw.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

enum { COLUMN_GAP = 3, CODE_MARGIN = 2, NARROW = 50 };

struct pen {
    struct area area;
    enum document_look look;
    int y;
    bool too_wide;
};

/* Wraps `text` into `width` cells from column `x`, at the pen's line. Returns how many lines. */
static int put_text(const struct pen *pen, int x, int width, enum alignment alignment,
                    style_t style, const char *text)
{
    int count = text_wrap(text, width, NULL, 0);
    if (pen->y >= pen->area.height || pen->y + count <= 0)
        return MAX(count, 1);
    struct span *lines = xcalloc((size_t)count + 1, sizeof *lines);
    struct buf line = {0};
    bool stressed = false;
    text_wrap(text, width, lines, count);
    for (int i = 0; i < count; i++) {
        buf_cut(&line, 0);
        buf_add_bytes(&line, lines[i].start, lines[i].length);
        int spare = MAX(width - text_width(buf_text(&line)), 0);
        int at = x + (alignment == ALIGN_RIGHT ? spare : alignment == ALIGN_CENTRE ? spare / 2 : 0);
        for (const char *run = buf_text(&line); *run;) {
            size_t length = strcspn(run, STRESS_ON STRESS_OFF);
            char mark = run[length];
            line.data[(size_t)(run - line.data) + length] = '\0';
            at = draw_text(pen->area, at, pen->y + i,
                           stressed && !style ? INK_TITLE | BOLD : style | (stressed ? BOLD : 0),
                           run);
            stressed = mark ? mark == *STRESS_ON : stressed;
            run += length + (mark != '\0');
        }
    }
    buf_free(&line);
    free(lines);
    return MAX(count, 1);
}

static void put_heading(struct pen *pen, const struct block *heading)
{
    const char *text = heading->texts[0];
    int width = pen->area.width;
    if (heading->level > 1 || pen->look == LOOK_ARTICLE) {
        pen->y += put_text(pen, 0, width, ALIGN_LEFT, INK_TITLE | BOLD, text);
        if (heading->level == 1)
            draw_across(pen->area, 0, width - 1, pen->y++, INK_TITLE);
        return;
    }
    style_t band = INK_TITLE | REVERSE | BOLD;
    int padding = pen->look == LOOK_AIRY_SLIDE;
    int lines = text_wrap(text, width - 2, NULL, 0) + 2 * padding;
    draw_fill(area_part(pen->area, 0, pen->y, width, lines), band, ' ');
    pen->y += padding;
    pen->y += put_text(pen, 1, width - 2, ALIGN_CENTRE, band, text) + padding;
}

static void put_item(struct pen *pen, const struct block *item)
{
    const char *marker = item->number >= 0 ? FORMAT("%d.", item->number)
                         : item->level > 1 ? "–"
                                           : "•";
    int x = (pen->look != LOOK_ARTICLE) + 3 * (item->level - 1);
    x = draw_text(pen->area, x, pen->y, INK_TITLE | BOLD, marker) + 1;
    pen->y += put_text(pen, x, pen->area.width - x, ALIGN_LEFT, INK_PLAIN, item->texts[0]);
}

/* The cells of the widest thing in `text` that should not be broken. */
static int longest_word(const char *text)
{
    int longest = 1, word = 0;
    for (uint32_t c; (c = text_next(&text));) {
        int width = text_char_width(c);
        word = c == ' ' ? 0 : width > 1 ? width : word + width;
        longest = MAX(longest, word);
    }
    return longest;
}

/* Sets the columns' widths and returns the table's. Until the table fits, it narrows the column
 * that has most to spare beyond its longest word. */
static int fit_columns(struct pen *pen, const struct block *table, int gap, int *widths)
{
    int least[MAX_TABLE_COLUMNS] = {0}, total = gap * (table->columns - 1) + 2;
    for (int i = 0; i < table->count; i++) {
        int column = i % table->columns;
        int width = text_width(table->texts[i]), word = longest_word(table->texts[i]);
        widths[column] = MAX(widths[column], CLAMP(width, 1, pen->area.width));
        least[column] = MAX(least[column], word);
    }
    for (int i = 0; i < table->columns; i++)
        total += widths[i];
    for (; total > pen->area.width; total--) {
        int loosest = 0, widest = 0;
        for (int i = 1; i < table->columns; i++) {
            loosest = widths[i] - least[i] > widths[loosest] - least[loosest] ? i : loosest;
            widest = widths[i] > widths[widest] ? i : widest;
        }
        bool breaks_word = widths[loosest] <= least[loosest];
        pen->too_wide |= breaks_word;
        if (widths[widest] <= 1)
            break;
        widths[breaks_word ? widest : loosest]--;
    }
    return total;
}

/* The gap between columns is the widest at which no cell wraps, or else 2, or for many columns 1.
 */
static int choose_gap(const struct pen *pen, const struct block *table)
{
    struct pen wide = {.area.width = 2 * pen->area.width};
    int tight = fit_columns(&wide, table, 0, (int[MAX_TABLE_COLUMNS]){0});
    int gap = (pen->area.width - tight) / MAX(table->columns - 1, 1);
    return gap < 1 && table->columns <= 4 ? 2 : CLAMP(gap, 1, COLUMN_GAP);
}

static void put_table(struct pen *pen, const struct block *table)
{
    int widths[MAX_TABLE_COLUMNS] = {0}, gap = choose_gap(pen, table);
    enum alignment alignments[MAX_TABLE_COLUMNS];
    int total = fit_columns(pen, table, gap, widths);
    int left = pen->look == LOOK_ARTICLE ? 0 : MAX(pen->area.width - total, 0) / 2;
    for (int i = 0; i < table->columns; i++)
        alignments[i] = column_alignment(table, i);
    for (int row = 0; row * table->columns < table->count; row++) {
        const char *const *cells = table->texts + (ptrdiff_t)row * table->columns;
        bool header = table->has_header && !row;
        int lines = 1;
        for (int i = 0; i < table->columns; i++)
            lines = MAX(lines, text_wrap(cells[i], widths[i], NULL, 0));
        if (!header && (row - table->has_header) % 2)
            draw_fill(area_part(pen->area, left, pen->y, total, lines), ON_FAINT, ' ');
        for (int i = 0, x = left + 1; i < table->columns; x += widths[i++] + gap)
            put_text(pen, x, widths[i], alignments[i], header ? BOLD : INK_PLAIN, cells[i]);
        pen->y += lines;
        if (header)
            draw_across(pen->area, left, left + total - 1, pen->y++, INK_TITLE);
    }
}

/* A line that is too long goes on below, indented further than it began. */
static void put_code_line(struct pen *pen, const char *line, int margin)
{
    int room = pen->area.width - 2 * margin, indent = MIN((int)strspn(line, " "), room / 2);
    const char *comment = strstr(line, "//");
    struct buf piece = {0};
    line += strspn(line, " ");
    for (int x = indent; x == indent || *line; x = indent + 2) {
        struct span first = {line, 0};
        buf_cut(&piece, 0);
        buf_printf(&piece, "%.*s", 8 * MAX(room, 1), line); /* more than one line can hold */
        pen->too_wide |= text_wrap(buf_text(&piece), room - x, &first, 1) > 1;
        size_t plain =
            !comment ? first.length : (size_t)CLAMP(comment - line, 0, (ptrdiff_t)first.length);
        struct area row = area_row(pen->area, pen->y++);
        draw_fill(row, ON_FAINT, ' ');
        draw_colour_only(row, 0, 0, INK_DIM, ' ', U'│');
        buf_cut(&piece, first.length);
        draw_text(row, margin + x, 0, INK_DIM, buf_text(&piece));
        buf_cut(&piece, plain);
        draw_text(row, margin + x, 0, INK_PLAIN, buf_text(&piece));
        line += first.length + strspn(line + first.length, " ");
    }
    buf_free(&piece);
}

static void put_code(struct pen *pen, const struct block *code)
{
    int padding = pen->look == LOOK_AIRY_SLIDE;
    for (int i = -padding; i < code->count + padding; i++)
        put_code_line(pen, i >= 0 && i < code->count ? code->texts[i] : "",
                      pen->area.width < NARROW ? 1 : CODE_MARGIN);
}

static bool gap_between(const struct pen *pen, const struct block *above, const struct block *below)
{
    if (above->kind == BLOCK_ITEM && below->kind == BLOCK_ITEM)
        return below->level == 1 &&
               (pen->look == LOOK_AIRY_SLIDE ||
                (above->level == 1 && (above->number < 0) != (below->number < 0)));
    return above->kind != BLOCK_HEADING || pen->look == LOOK_AIRY_SLIDE ||
           (above->level == 1 && pen->look == LOOK_SLIDE);
}

struct document_extent document_draw(const struct document *document, enum document_look look,
                                     struct area area, int first)
{
    struct pen pen = {area, look, .y = -first};
    for (const struct block *block = document->first; block; block = block->next) {
        if (block->kind == BLOCK_HEADING)
            put_heading(&pen, block);
        else if (block->kind == BLOCK_ITEM)
            put_item(&pen, block);
        else if (block->kind == BLOCK_TABLE)
            put_table(&pen, block);
        else if (block->kind == BLOCK_CODE)
            put_code(&pen, block);
        else
            pen.y += put_text(&pen, 0, area.width, ALIGN_LEFT, INK_PLAIN, block->texts[0]);
        pen.y += block->next && gap_between(&pen, block, block->next);
    }
    return (struct document_extent){pen.y + first, pen.too_wide};
}

struct document_extent document_measure(const struct document *document, enum document_look look,
                                        int width)
{
    return document_draw(document, look, (struct area){.width = width}, 0);
}
