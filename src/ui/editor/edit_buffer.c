#include "ui/editor/edit_buffer.h"

#include "base/mem.h"
#include "base/reader.h"
#include "ui/keys.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#define GAPS " " READER_PUNCTUATION

enum {
    UNDO_BYTES = 32 << 20,
    PAGE_LINES = 10,
    LEAST_TABLE = 3,
    LONGEST_NUMBER = 8, /* a longer word alone on its line is a packed row, such as nine tiles */
};

static size_t offset_of(const struct edit_buffer *buffer, const char *at)
{
    return (size_t)(at - buf_text(&buffer->text));
}

static void forget_oldest(struct edit_buffer *buffer)
{
    free(buffer->undos[0].text);
    memmove(buffer->undos, buffer->undos + 1, (size_t)--buffer->undo_count * sizeof *buffer->undos);
}

void edit_buffer_free(struct edit_buffer *buffer)
{
    while (buffer->undo_count)
        forget_oldest(buffer);
    buf_free(&buffer->text);
}

static void push_undo(struct edit_buffer *buffer)
{
    size_t most = CLAMP(UNDO_BYTES / (buffer->text.length + 1), 1, MOST_UNDOS);
    while ((size_t)buffer->undo_count >= most)
        forget_oldest(buffer);
    buffer->undos[buffer->undo_count++] =
        (struct version){xstrdup(buf_text(&buffer->text)), buffer->at};
}

/* Replaces the bytes from `from` up to `to`, and leaves the cursor after the new text. */
static void splice(struct edit_buffer *buffer, size_t from, size_t to, const char *text)
{
    struct buf spliced = {0};
    buf_add_bytes(&spliced, buf_text(&buffer->text), from);
    buf_add(&spliced, text);
    buffer->at = spliced.length;
    buf_add(&spliced, buf_text(&buffer->text) + to);
    buf_free(&buffer->text);
    buffer->text = spliced;
    buffer->holding = false;
    buffer->version++;
}

static void put(struct edit_buffer *buffer, size_t from, size_t to, const char *bytes,
                size_t length)
{
    struct buf plain = {0};
    reader_plain(bytes, length, &plain);
    if (buffer->text.length)
        push_undo(buffer);
    splice(buffer, from, to, buf_text(&plain));
    buffer->typing = false;
    buf_free(&plain);
}

void edit_buffer_replace(struct edit_buffer *buffer, const char *bytes, size_t length)
{
    put(buffer, 0, buffer->text.length, bytes, length);
    buffer->at = 0;
}

void edit_buffer_insert(struct edit_buffer *buffer, const char *bytes, size_t length)
{
    put(buffer, buffer->at, buffer->at, bytes, length);
}

bool edit_buffer_undo(struct edit_buffer *buffer)
{
    if (!buffer->undo_count)
        return false;
    struct version last = buffer->undos[--buffer->undo_count];
    splice(buffer, 0, buffer->text.length, last.text);
    buffer->at = last.at;
    buffer->typing = false;
    free(last.text);
    return true;
}

struct span edit_buffer_line(const struct edit_buffer *buffer, size_t at)
{
    const char *text = buf_text(&buffer->text);
    while (at && text[at - 1] != '\n')
        at--;
    return (struct span){text + at, strcspn(text + at, "\n")};
}

int edit_buffer_line_number(const struct edit_buffer *buffer, size_t at)
{
    int number = 1;
    while (at--)
        number += buffer->text.data[at] == '\n';
    return number;
}

/* Moves `*line` up or down by one line. Returns false if there is no such line. */
static bool next_line(const struct edit_buffer *buffer, struct span *line, int by)
{
    size_t start = offset_of(buffer, line->start), end = start + line->length;
    if (by < 0 ? !start : end == buffer->text.length)
        return false;
    *line = edit_buffer_line(buffer, by < 0 ? start - 1 : end + 1);
    return true;
}

size_t edit_buffer_offset(const struct edit_buffer *buffer, int line, int column)
{
    struct span span = edit_buffer_line(buffer, 0);
    while (--line > 0 && next_line(buffer, &span, 1))
        continue;
    const char *at = span.start;
    while (--column > 0 && at < span.start + span.length)
        text_next(&at);
    return offset_of(buffer, at);
}

void edit_buffer_go(struct edit_buffer *buffer, int line, int column)
{
    buffer->at = edit_buffer_offset(buffer, line, column);
    buffer->typing = false;
}

/* The length of the only word on a line; 0 if there are none or several. */
static size_t lone_word(struct span line)
{
    const char *word = line.start + strspn(line.start, " ");
    size_t length = strcspn(word, GAPS "\n");
    return word + length + strspn(word + length, " ") == line.start + line.length ? length : 0;
}

/* A packed line has no spaces between its cells, so each character is a cell. */
static bool is_packed(const struct edit_buffer *buffer, struct span line)
{
    size_t length = lone_word(line);
    struct span above = line, below = line;
    return length > LONGEST_NUMBER ||
           (length && strspn(line.start, " -0123456789") < line.length) ||
           (length >= LEAST_TABLE &&
            ((next_line(buffer, &above, -1) && lone_word(above) == length) ||
             (next_line(buffer, &below, 1) && lone_word(below) == length)));
}

/* A cell, with its index in its line. */
struct indexed_cell {
    struct span cell;
    int index; /* -1 if the line has no cells */
};

/* Finds cell number `index`, but stops at the last cell that starts at or before offset `limit`. */
static struct indexed_cell find_cell(const struct edit_buffer *buffer, struct span line, int index,
                                     size_t limit)
{
    struct indexed_cell found = {{line.start, 0}, -1};
    bool packed = is_packed(buffer, line);
    for (const char *at = line.start; found.index < index;) {
        const char *start = at += strspn(at, GAPS);
        if (at == line.start + line.length || (found.index >= 0 && offset_of(buffer, at) > limit))
            break;
        if (packed)
            text_next(&at);
        else
            at += strcspn(at, GAPS "\n");
        found = (struct indexed_cell){{start, (size_t)(at - start)}, found.index + 1};
    }
    return found;
}

static struct indexed_cell cell_at(const struct edit_buffer *buffer, size_t at)
{
    return find_cell(buffer, edit_buffer_line(buffer, at), INT_MAX, at);
}

static int count_cells(const struct edit_buffer *buffer, struct span line)
{
    return find_cell(buffer, line, INT_MAX, SIZE_MAX).index + 1;
}

static void go_to_cell(struct edit_buffer *buffer, struct span line, int index)
{
    buffer->at = offset_of(buffer, find_cell(buffer, line, index, SIZE_MAX).cell.start);
    buffer->typing = false;
}

struct span edit_buffer_cell(const struct edit_buffer *buffer, size_t at)
{
    return cell_at(buffer, at).cell;
}

bool edit_buffer_skip_cells(struct edit_buffer *buffer, int by)
{
    struct span line = edit_buffer_line(buffer, buffer->at);
    int index = cell_at(buffer, buffer->at).index + by;
    if (index < 0 || index >= count_cells(buffer, line))
        return false;
    go_to_cell(buffer, line, index);
    return true;
}

/* Goes to cell `index` of the nearest line above or below that has any cells. */
static bool go_to_row(struct edit_buffer *buffer, int by, int index)
{
    struct span line = edit_buffer_line(buffer, buffer->at);
    while (next_line(buffer, &line, by))
        if (count_cells(buffer, line)) {
            go_to_cell(buffer, line, MAX(index, 0));
            return true;
        }
    return false;
}

/* Counts the adjacent lines in direction `by` that have as many cells as `line`, up to `most`. */
static int count_similar_rows(const struct edit_buffer *buffer, struct span line, int by, int most)
{
    int count = 0, cells = count_cells(buffer, line);
    while (count < most && next_line(buffer, &line, by) && count_cells(buffer, line) == cells)
        count++;
    return count;
}

bool edit_buffer_find_table(struct edit_buffer *buffer)
{
    enum { HEADING_LINES = 8 };
    struct span line = edit_buffer_line(buffer, 0);
    for (int i = 0; i < HEADING_LINES && (!i || next_line(buffer, &line, 1)); i++)
        if (count_cells(buffer, line) >= LEAST_TABLE &&
            count_similar_rows(buffer, line, 1, LEAST_TABLE) >= LEAST_TABLE - 1) {
            go_to_cell(buffer, line, 0);
            return true;
        }
    return false;
}

int edit_buffer_square(const struct edit_buffer *buffer, int rows, int columns)
{
    struct span line = edit_buffer_line(buffer, buffer->at);
    int cells = count_cells(buffer, line), index = cell_at(buffer, buffer->at).index;
    if (cells && cells % (rows * columns) == 0)
        return index < rows * columns ? index : -1;
    int above = count_similar_rows(buffer, line, -1, rows);
    return cells == columns && above < rows &&
                   above + 1 + count_similar_rows(buffer, line, 1, rows) >= rows
               ? above * columns + index
               : -1;
}

void edit_buffer_use_cells(struct edit_buffer *buffer, bool by_cells)
{
    buffer->by_cells = by_cells;
    buffer->typing = buffer->holding = false;
    if (by_cells && !edit_buffer_cell(buffer, buffer->at).length && !go_to_row(buffer, -1, INT_MAX))
        go_to_row(buffer, 1, 0);
}

static size_t before(const struct edit_buffer *buffer, size_t at)
{
    while (at && (buffer->text.data[--at] & 0xC0) == 0x80)
        continue;
    return at;
}

static size_t after(const struct edit_buffer *buffer, size_t at)
{
    const char *next = buf_text(&buffer->text) + at;
    text_next(&next);
    return offset_of(buffer, next);
}

static void move_across(struct edit_buffer *buffer, int by)
{
    if (!buffer->by_cells)
        buffer->at = by < 0 ? before(buffer, buffer->at) : after(buffer, buffer->at);
    else if (!edit_buffer_skip_cells(buffer, by))
        go_to_row(buffer, by, by < 0 ? INT_MAX : 0);
}

static void move_down(struct edit_buffer *buffer, int by)
{
    int column = 1, line = edit_buffer_line_number(buffer, buffer->at) + by;
    for (size_t at = offset_of(buffer, edit_buffer_line(buffer, buffer->at).start); at < buffer->at;
         column++)
        at = after(buffer, at);
    if (!buffer->by_cells)
        edit_buffer_go(buffer, line, column);
    for (int i = 0; buffer->by_cells && i < abs(by); i++)
        go_to_row(buffer, by < 0 ? -1 : 1, cell_at(buffer, buffer->at).index);
}

static bool move(struct edit_buffer *buffer, int key)
{
    struct span line = edit_buffer_line(buffer, buffer->at);
    if (key == PRESS_LEFT || key == PRESS_RIGHT)
        move_across(buffer, key == PRESS_LEFT ? -1 : 1);
    else if (key == PRESS_UP || key == PRESS_DOWN)
        move_down(buffer, key == PRESS_UP ? -1 : 1);
    else if (key == PRESS_PAGE_UP || key == PRESS_PAGE_DOWN)
        move_down(buffer, key == PRESS_PAGE_UP ? -PAGE_LINES : PAGE_LINES);
    else if (key == PRESS_HOME || key == PRESS_END)
        buffer->at = offset_of(buffer, line.start) + (key == PRESS_END ? line.length : 0);
    else
        return false;
    buffer->typing = false;
    return true;
}

/* Replaces the bytes from `from` up to `to` with `key`. Consecutive keys make one undo step. */
static void type(struct edit_buffer *buffer, size_t from, size_t to, int key)
{
    struct buf typed = {0};
    if (key)
        text_add_char(&typed, (uint32_t)key);
    if (!buffer->typing)
        push_undo(buffer);
    splice(buffer, from, to, buf_text(&typed));
    buffer->typing = key != PRESS_ENTER;
    buf_free(&typed);
}

static void swap(struct edit_buffer *buffer)
{
    size_t at = buffer->at;
    struct span first = edit_buffer_cell(buffer, MIN(at, buffer->held)),
                last = edit_buffer_cell(buffer, MAX(at, buffer->held));
    const char *between = first.start + first.length;
    buffer->holding = false;
    if (first.start == last.start)
        return;
    struct buf swapped = {0};
    buf_add_bytes(&swapped, last.start, last.length);
    buf_add_bytes(&swapped, between, (size_t)(last.start - between));
    buf_add_bytes(&swapped, first.start, first.length);
    size_t from = offset_of(buffer, first.start), to = from + swapped.length;
    put(buffer, from, to, swapped.data, swapped.length);
    buffer->at = at < buffer->held ? from : to - first.length;
    buf_free(&swapped);
}

static bool is_typed(int key)
{
    return key < PRESS_LEFT && !text_is_control((uint32_t)key);
}

/* The first character typed replaces the cell, and the next ones lengthen it. */
static void cell_key(struct edit_buffer *buffer, int key)
{
    struct span cell = edit_buffer_cell(buffer, buffer->at);
    size_t start = offset_of(buffer, cell.start), end = start + cell.length;
    bool packed = is_packed(buffer, edit_buffer_line(buffer, start));
    if (key == ' ' && buffer->typing) {
        move(buffer, PRESS_RIGHT);
    } else if (key == ' ' && buffer->holding) {
        swap(buffer);
    } else if (key == ' ') {
        buffer->holding = cell.length;
        buffer->held = start;
    } else if (key == PRESS_BACKSPACE && before(buffer, end) > start) {
        type(buffer, before(buffer, end), end, 0);
    } else if (key == PRESS_BACKSPACE) {
        move(buffer, packed ? PRESS_LEFT : PRESS_NONE);
        buffer->typing = false;
    } else if (is_typed(key) && (key > '~' || !strchr(GAPS, key))) {
        type(buffer, buffer->typing ? end : start, end, key);
        buffer->at = start;
        move(buffer, packed ? PRESS_RIGHT : PRESS_NONE);
    }
}

void edit_buffer_key(struct edit_buffer *buffer, int key)
{
    /* A Chinese input method turns the backslash into this comma. */
    key = key == U'、' ? '\\' : key_plain(key);
    if (move(buffer, key))
        return;
    if (buffer->by_cells)
        cell_key(buffer, key);
    else if (key == PRESS_BACKSPACE && buffer->at)
        type(buffer, before(buffer, buffer->at), buffer->at, 0);
    else if (key == PRESS_DELETE && buffer->at < buffer->text.length)
        type(buffer, buffer->at, after(buffer, buffer->at), 0);
    else if (key == PRESS_ENTER || is_typed(key))
        type(buffer, buffer->at, buffer->at, key);
}
