#include "ui/draft.h"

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
    LONGEST_NUMBER = 8, /* a longer word that stands alone is a board, such as nine tiles */
};

static size_t offset_of(const struct draft *draft, const char *at)
{
    return (size_t)(at - buf_text(&draft->text));
}

static void forget_oldest(struct draft *draft)
{
    free(draft->undos[0].text);
    memmove(draft->undos, draft->undos + 1, (size_t)--draft->undo_count * sizeof *draft->undos);
}

void draft_free(struct draft *draft)
{
    while (draft->undo_count)
        forget_oldest(draft);
    buf_free(&draft->text);
}

static void remember(struct draft *draft)
{
    size_t most = CLAMP(UNDO_BYTES / (draft->text.length + 1), 1, DRAFT_UNDOS);
    while ((size_t)draft->undo_count >= most)
        forget_oldest(draft);
    draft->undos[draft->undo_count++] =
        (struct version){xstrdup(buf_text(&draft->text)), draft->at};
}

/* Leaves the cursor after the new text. */
static void splice(struct draft *draft, size_t from, size_t to, const char *text)
{
    struct buf spliced = {0};
    buf_add_bytes(&spliced, buf_text(&draft->text), from);
    buf_add(&spliced, text);
    draft->at = spliced.length;
    buf_add(&spliced, buf_text(&draft->text) + to);
    buf_free(&draft->text);
    draft->text = spliced;
    draft->holding = false;
    draft->version++;
}

static void put(struct draft *draft, size_t from, size_t to, const char *bytes, size_t length)
{
    struct buf plain = {0};
    reader_plain(bytes, length, &plain);
    if (draft->text.length)
        remember(draft);
    splice(draft, from, to, buf_text(&plain));
    draft->typing = false;
    buf_free(&plain);
}

void draft_replace(struct draft *draft, const char *bytes, size_t length)
{
    put(draft, 0, draft->text.length, bytes, length);
    draft->at = 0;
}

void draft_insert(struct draft *draft, const char *bytes, size_t length)
{
    put(draft, draft->at, draft->at, bytes, length);
}

bool draft_undo(struct draft *draft)
{
    if (!draft->undo_count)
        return false;
    struct version last = draft->undos[--draft->undo_count];
    splice(draft, 0, draft->text.length, last.text);
    draft->at = last.at;
    draft->typing = false;
    free(last.text);
    return true;
}

struct span draft_line(const struct draft *draft, size_t at)
{
    const char *text = buf_text(&draft->text);
    while (at && text[at - 1] != '\n')
        at--;
    return (struct span){text + at, strcspn(text + at, "\n")};
}

int draft_line_number(const struct draft *draft, size_t at)
{
    int number = 1;
    while (at--)
        number += draft->text.data[at] == '\n';
    return number;
}

/* Moves to the line above or below. False if there is none. */
static bool next_line(const struct draft *draft, struct span *line, int by)
{
    size_t start = offset_of(draft, line->start), end = start + line->length;
    if (by < 0 ? !start : end == draft->text.length)
        return false;
    *line = draft_line(draft, by < 0 ? start - 1 : end + 1);
    return true;
}

size_t draft_offset(const struct draft *draft, int line, int column)
{
    struct span span = draft_line(draft, 0);
    while (--line > 0 && next_line(draft, &span, 1))
        continue;
    const char *at = span.start;
    while (--column > 0 && at < span.start + span.length)
        text_next(&at);
    return offset_of(draft, at);
}

void draft_go(struct draft *draft, int line, int column)
{
    draft->at = draft_offset(draft, line, column);
    draft->typing = false;
}

/* The length of the only word on a line; 0 if there are none or several. */
static size_t lone_word(struct span line)
{
    const char *word = line.start + strspn(line.start, " ");
    size_t length = strcspn(word, GAPS "\n");
    return word + length + strspn(word + length, " ") == line.start + line.length ? length : 0;
}

static bool is_packed(const struct draft *draft, struct span line)
{
    size_t length = lone_word(line);
    struct span above = line, below = line;
    return length > LONGEST_NUMBER ||
           (length && strspn(line.start, " -0123456789") < line.length) ||
           (length >= LEAST_TABLE &&
            ((next_line(draft, &above, -1) && lone_word(above) == length) ||
             (next_line(draft, &below, 1) && lone_word(below) == length)));
}

/* A cell of a line, with its number there from 0. */
struct place_in_line {
    struct span cell;
    int index; /* -1 if the line has no cells */
};

/* Cell number `index`, or the last one that starts by `limit` if that comes sooner. */
static struct place_in_line find_cell(const struct draft *draft, struct span line, int index,
                                      size_t limit)
{
    struct place_in_line found = {{line.start, 0}, -1};
    bool packed = is_packed(draft, line);
    for (const char *at = line.start; found.index < index;) {
        const char *start = at += strspn(at, GAPS);
        if (at == line.start + line.length || (found.index >= 0 && offset_of(draft, at) > limit))
            break;
        if (packed)
            text_next(&at);
        else
            at += strcspn(at, GAPS "\n");
        found = (struct place_in_line){{start, (size_t)(at - start)}, found.index + 1};
    }
    return found;
}

static struct place_in_line cell_at(const struct draft *draft, size_t at)
{
    return find_cell(draft, draft_line(draft, at), INT_MAX, at);
}

static int count_cells(const struct draft *draft, struct span line)
{
    return find_cell(draft, line, INT_MAX, SIZE_MAX).index + 1;
}

static void go_to_cell(struct draft *draft, struct span line, int index)
{
    draft->at = offset_of(draft, find_cell(draft, line, index, SIZE_MAX).cell.start);
    draft->typing = false;
}

struct span draft_cell(const struct draft *draft, size_t at)
{
    return cell_at(draft, at).cell;
}

bool draft_skip_cells(struct draft *draft, int by)
{
    struct span line = draft_line(draft, draft->at);
    int index = cell_at(draft, draft->at).index + by;
    if (index < 0 || index >= count_cells(draft, line))
        return false;
    go_to_cell(draft, line, index);
    return true;
}

/* Passes over lines that have no cells. */
static bool go_to_row(struct draft *draft, int by, int index)
{
    struct span line = draft_line(draft, draft->at);
    while (next_line(draft, &line, by))
        if (count_cells(draft, line)) {
            go_to_cell(draft, line, MAX(index, 0));
            return true;
        }
    return false;
}

/* How many lines in a row, beyond this one, have as many cells; `most` at most. */
static int like_rows(const struct draft *draft, struct span line, int by, int most)
{
    int count = 0, cells = count_cells(draft, line);
    while (count < most && next_line(draft, &line, by) && count_cells(draft, line) == cells)
        count++;
    return count;
}

bool draft_find_table(struct draft *draft)
{
    enum { HEADING_LINES = 8 };
    struct span line = draft_line(draft, 0);
    for (int i = 0; i < HEADING_LINES && (!i || next_line(draft, &line, 1)); i++)
        if (count_cells(draft, line) >= LEAST_TABLE &&
            like_rows(draft, line, 1, LEAST_TABLE) >= LEAST_TABLE - 1) {
            go_to_cell(draft, line, 0);
            return true;
        }
    return false;
}

int draft_square(const struct draft *draft, int rows, int columns)
{
    struct span line = draft_line(draft, draft->at);
    int cells = count_cells(draft, line), index = cell_at(draft, draft->at).index;
    if (cells && cells % (rows * columns) == 0)
        return index < rows * columns ? index : -1;
    int above = like_rows(draft, line, -1, rows);
    return cells == columns && above < rows && above + 1 + like_rows(draft, line, 1, rows) >= rows
               ? above * columns + index
               : -1;
}

void draft_use_cells(struct draft *draft, bool by_cells)
{
    draft->by_cells = by_cells;
    draft->typing = draft->holding = false;
    if (by_cells && !draft_cell(draft, draft->at).length && !go_to_row(draft, -1, INT_MAX))
        go_to_row(draft, 1, 0);
}

static size_t before(const struct draft *draft, size_t at)
{
    while (at && (draft->text.data[--at] & 0xC0) == 0x80)
        continue;
    return at;
}

static size_t after(const struct draft *draft, size_t at)
{
    const char *next = buf_text(&draft->text) + at;
    text_next(&next);
    return offset_of(draft, next);
}

static void move_across(struct draft *draft, int by)
{
    if (!draft->by_cells)
        draft->at = by < 0 ? before(draft, draft->at) : after(draft, draft->at);
    else if (!draft_skip_cells(draft, by))
        go_to_row(draft, by, by < 0 ? INT_MAX : 0);
}

static void move_down(struct draft *draft, int by)
{
    int column = 1, line = draft_line_number(draft, draft->at) + by;
    for (size_t at = offset_of(draft, draft_line(draft, draft->at).start); at < draft->at; column++)
        at = after(draft, at);
    if (!draft->by_cells)
        draft_go(draft, line, column);
    for (int i = 0; draft->by_cells && i < abs(by); i++)
        go_to_row(draft, by < 0 ? -1 : 1, cell_at(draft, draft->at).index);
}

static bool move(struct draft *draft, int key)
{
    struct span line = draft_line(draft, draft->at);
    if (key == PRESS_LEFT || key == PRESS_RIGHT)
        move_across(draft, key == PRESS_LEFT ? -1 : 1);
    else if (key == PRESS_UP || key == PRESS_DOWN)
        move_down(draft, key == PRESS_UP ? -1 : 1);
    else if (key == PRESS_PAGE_UP || key == PRESS_PAGE_DOWN)
        move_down(draft, key == PRESS_PAGE_UP ? -PAGE_LINES : PAGE_LINES);
    else if (key == PRESS_HOME || key == PRESS_END)
        draft->at = offset_of(draft, line.start) + (key == PRESS_END ? line.length : 0);
    else
        return false;
    draft->typing = false;
    return true;
}

/* A run of typing is one change. */
static void type(struct draft *draft, size_t from, size_t to, int key)
{
    struct buf typed = {0};
    if (key)
        text_add_char(&typed, (uint32_t)key);
    if (!draft->typing)
        remember(draft);
    splice(draft, from, to, buf_text(&typed));
    draft->typing = key != PRESS_ENTER;
    buf_free(&typed);
}

static void swap(struct draft *draft)
{
    size_t at = draft->at;
    struct span first = draft_cell(draft, MIN(at, draft->held)),
                last = draft_cell(draft, MAX(at, draft->held));
    const char *between = first.start + first.length;
    draft->holding = false;
    if (first.start == last.start)
        return;
    struct buf swapped = {0};
    buf_add_bytes(&swapped, last.start, last.length);
    buf_add_bytes(&swapped, between, (size_t)(last.start - between));
    buf_add_bytes(&swapped, first.start, first.length);
    size_t from = offset_of(draft, first.start), to = from + swapped.length;
    put(draft, from, to, swapped.data, swapped.length);
    draft->at = at < draft->held ? from : to - first.length;
    buf_free(&swapped);
}

static bool is_typed(int key)
{
    return key < PRESS_LEFT && !text_is_control((uint32_t)key);
}

/* The first character typed replaces the cell, and the next ones lengthen it. */
static void cell_key(struct draft *draft, int key)
{
    struct span cell = draft_cell(draft, draft->at);
    size_t start = offset_of(draft, cell.start), end = start + cell.length;
    bool packed = is_packed(draft, draft_line(draft, start));
    if (key == ' ' && draft->typing) {
        move(draft, PRESS_RIGHT);
    } else if (key == ' ' && draft->holding) {
        swap(draft);
    } else if (key == ' ') {
        draft->holding = cell.length;
        draft->held = start;
    } else if (key == PRESS_BACKSPACE && before(draft, end) > start) {
        type(draft, before(draft, end), end, 0);
    } else if (key == PRESS_BACKSPACE) {
        move(draft, packed ? PRESS_LEFT : PRESS_NONE);
        draft->typing = false;
    } else if (is_typed(key) && (key > '~' || !strchr(GAPS, key))) {
        type(draft, draft->typing ? end : start, end, key);
        draft->at = start;
        move(draft, packed ? PRESS_RIGHT : PRESS_NONE);
    }
}

void draft_key(struct draft *draft, int key)
{
    /* An input method turns the backslash into this comma. */
    key = key == U'、' ? '\\' : key_plain(key);
    if (move(draft, key))
        return;
    if (draft->by_cells)
        cell_key(draft, key);
    else if (key == PRESS_BACKSPACE && draft->at)
        type(draft, before(draft, draft->at), draft->at, 0);
    else if (key == PRESS_DELETE && draft->at < draft->text.length)
        type(draft, draft->at, after(draft, draft->at), 0);
    else if (key == PRESS_ENTER || is_typed(key))
        type(draft, draft->at, draft->at, key);
}
