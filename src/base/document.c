#include "base/document.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"
enum { TAB_STOP = 4, MOST_ITEM_DIGITS = 4, INNER_INDENT = 2 };

struct parser {
    struct arena *arena;
    char **lines;
    int count, at;
};

static const char *unindented(const char *line)
{
    return line + strspn(line, " ");
}

/* Splits the text into lines, with spaces for tabs and no spaces at their ends. */
static void split_lines(struct parser *p, const char *text)
{
    struct buf line = {0};
    size_t room = 0;
    for (; *text; text += *text == '\n') {
        buf_cut(&line, 0);
        for (; *text && *text != '\n'; text++)
            buf_add_bytes(&line, *text == '\t' ? "    " : text,
                          *text == '\t' ? TAB_STOP - line.length % TAB_STOP : 1);
        while (line.length && strchr(" \r", line.data[line.length - 1]))
            buf_cut(&line, line.length - 1);
        RESERVE(p->lines, room, p->count + 1);
        p->lines[p->count++] = arena_text(p->arena, buf_text(&line));
    }
    buf_free(&line);
}

/* The kind of block that a line starts. `*rest` is what follows its marker. */
static enum block_kind kind_of(const char *line, const char **rest)
{
    const char *start = *rest = unindented(line);
    size_t hashes = strspn(start, "#"), digits = strspn(start, DIGITS);
    bool numbered = digits && digits <= MOST_ITEM_DIGITS && !strncmp(start + digits, ". ", 2);
    if (!strncmp(start, "```", 3))
        return BLOCK_CODE;
    if (*start == '|')
        return BLOCK_TABLE;
    bool heading = hashes && start[hashes] == ' ';
    if (!heading && !numbered && strncmp(start, "- ", 2) != 0)
        return BLOCK_PARAGRAPH;
    *rest = unindented(strchr(start, ' '));
    return heading ? BLOCK_HEADING : BLOCK_ITEM;
}

static bool next_is(const struct parser *p, enum block_kind kind)
{
    return p->at < p->count && *p->lines[p->at] &&
           kind_of(p->lines[p->at], &(const char *){0}) == kind;
}

static bool is_chinese_punctuation(uint32_t c)
{
    return (c >= 0x3000 && c <= 0x303F) || (c >= 0xFF00 && c <= 0xFF65);
}

/* Whether a space joins two lines of a paragraph. Chinese has none between its words. */
static bool needs_space(const char *line, const char *next_line)
{
    uint32_t last = 0, first = text_next(&next_line);
    while (*line)
        last = text_next(&line);
    return !is_chinese_punctuation(last) && !is_chinese_punctuation(first) &&
           (last < 0x2E80 || first < 0x2E80);
}

static void set_count(struct parser *p, struct block *block, int count)
{
    block->count = count;
    block->texts = arena_alloc(p->arena, (size_t)count + 1, sizeof *block->texts);
}

/* Reads a heading, a paragraph or an item, whose first line has `first` after its marker. */
static void read_prose(struct parser *p, struct block *block, const char *first)
{
    const char *line = p->lines[p->at++], *marker = unindented(line);
    struct buf text = {0};
    block->level = block->kind == BLOCK_HEADING ? (int)strspn(marker, "#")
                                                : 1 + (marker - line >= INNER_INDENT);
    block->number =
        block->kind == BLOCK_ITEM && *marker != '-' ? (int)strtol(marker, NULL, 10) : -1;
    buf_add(&text, first);
    for (; block->kind != BLOCK_HEADING && next_is(p, BLOCK_PARAGRAPH); p->at++) {
        const char *more = unindented(p->lines[p->at]);
        buf_printf(&text, "%s%s", needs_space(p->lines[p->at - 1], more) ? " " : "", more);
    }
    set_count(p, block, 1);
    block->texts[0] = arena_text(p->arena, buf_text(&text));
    buf_free(&text);
}

/* Code that is never closed runs to the end of the text. */
static void read_code(struct parser *p, struct block *block)
{
    size_t indent = strspn(p->lines[p->at++], " ");
    int first = p->at;
    while (p->at < p->count && !next_is(p, BLOCK_CODE))
        p->at++;
    set_count(p, block, p->at++ - first);
    for (int i = 0; i < block->count; i++)
        block->texts[i] = p->lines[first + i] + MIN(indent, strspn(p->lines[first + i], " "));
}

/* Reads a cell, and returns the bar that ends it or the end of the row. A bar is text if it is
 * escaped, or is inside backquotes or a template such as {n|node|nodes}. */
static const char *read_cell(const char *at, bool is_last, struct buf *out)
{
    char closer = 0;
    buf_cut(out, 0);
    for (at = unindented(at); *at && (*at != '|' || closer || (is_last && at[1])); at++) {
        if (*at == closer)
            closer = 0;
        else if (!closer && *at == '`' && strchr(at + 1, '`'))
            closer = '`';
        else if (!closer && *at == '{' && at[1] >= 'a' && at[1 + strcspn(at + 1, "{}")] == '}')
            closer = '}';
        at += at[0] == '\\' && at[1] == '|';
        buf_add_bytes(out, at, 1);
    }
    while (out->length && out->data[out->length - 1] == ' ')
        buf_cut(out, out->length - 1);
    return at;
}

/* Returns how many cells the row has, and stores them unless `cells` is NULL. */
static int read_row(struct parser *p, const char *line, const char **cells)
{
    struct buf cell = {0};
    int count = 0;
    for (const char *at = unindented(line); at[0] && at[1]; count++) {
        at = read_cell(at + 1, count == MAX_TABLE_COLUMNS - 1, &cell);
        if (cells)
            cells[count] = arena_text(p->arena, buf_text(&cell));
    }
    buf_free(&cell);
    return count;
}

static void read_alignments(struct parser *p, const char *line, struct block *table)
{
    const char *cells[MAX_TABLE_COLUMNS];
    for (int i = read_row(p, line, cells); i--;) {
        bool left = cells[i][0] == ':', right = cells[i][0] && strchr(cells[i] + 1, ':');
        table->alignments[i] = left && right ? ALIGN_CENTRE
                               : right       ? ALIGN_RIGHT
                               : left        ? ALIGN_LEFT
                                             : ALIGN_UNSTATED;
    }
}

static void read_table(struct parser *p, struct block *table)
{
    char **lines = p->lines + p->at;
    int rows = 0;
    table->columns = 1;
    for (; next_is(p, BLOCK_TABLE); p->at++) {
        int cells = read_row(p, lines[rows++], NULL);
        table->columns = MAX(table->columns, cells);
    }
    table->alignments = arena_alloc(p->arena, (size_t)table->columns, sizeof *table->alignments);
    table->has_header = rows > 1 && !lines[1][strspn(lines[1], "|-: ")] && strchr(lines[1], '-');
    set_count(p, table, (rows - table->has_header) * table->columns);
    for (int i = 0; i < table->count; i++)
        table->texts[i] = "";
    const char **cells = table->texts;
    for (int row = 0; row < rows; row++)
        if (row == 1 && table->has_header) {
            read_alignments(p, lines[row], table);
        } else {
            read_row(p, lines[row], cells);
            cells += table->columns;
        }
}

void document_parse(struct document *document, const char *text)
{
    struct parser p = {.arena = &document->arena};
    document_free(document);
    split_lines(&p, text);
    for (struct block **link = &document->first; p.at < p.count;) {
        if (!*p.lines[p.at]) {
            p.at++;
            continue;
        }
        const char *rest;
        struct block *block = *link = arena_alloc(p.arena, 1, sizeof *block);
        link = &block->next;
        block->kind = kind_of(p.lines[p.at], &rest);
        if (block->kind == BLOCK_CODE)
            read_code(&p, block);
        else if (block->kind == BLOCK_TABLE)
            read_table(&p, block);
        else
            read_prose(&p, block, rest);
    }
    free(p.lines);
}

void document_free(struct document *document)
{
    arena_free(&document->arena);
    document->first = NULL;
}

enum alignment column_alignment(const struct block *table, int column)
{
    if (table->alignments[column])
        return table->alignments[column];
    for (int i = column + table->has_header * table->columns; i < table->count; i += table->columns)
        if (table->texts[i][strspn(table->texts[i], DIGITS ",.%+-…" STRESS_ON STRESS_OFF)])
            return ALIGN_LEFT;
    return ALIGN_RIGHT;
}
