/* input.c: reads a matrix as 0s and 1s, in Knuth's DLX1 format, or in the OR-Library format. */
#include "problems/covers/covers.h"

#include <limits.h>
#include <stdlib.h>

enum { MOST_ROWS = 100000, MOST_COLUMNS = 10000, MOST_ONES = 2000000, LONGEST_NAME = 8 };
#define DIGITS "0123456789"

static void fail_too_large(struct reader *in)
{
    READER_FAIL(in, "exact-cover.errors.large", "rows", GROUPED(MOST_ROWS), "ones",
                GROUPED(MOST_ONES));
}

static void add_row(struct reader *in, struct matrix *matrix, struct arena *arena,
                    const int *columns, int count)
{
    if (matrix->rows == MOST_ROWS || matrix->ones + count > MOST_ONES)
        fail_too_large(in);
    matrix_add(matrix, arena, matrix->rows, columns, count);
}

void covers_parse_matrix(struct reader *in, struct input *input)
{
    struct covers *covers = input_add(input);
    int rows = read_int(in, "rows", 1, MOST_ROWS);
    struct matrix *matrix = matrix_new(&input->arena, read_int(in, "columns", 1, MOST_COLUMNS));
    int *ones = arena_alloc(&input->arena, (size_t)matrix->columns, sizeof *ones);
    covers->cover.matrix = matrix;
    while (rows-- && !in->failed) {
        int count = 0;
        for (int column = 0; column < matrix->columns; column++)
            if (read_int(in, "entry", 0, 1))
                ones[count++] = column;
        add_row(in, matrix, &input->arena, ones, count);
    }
}

struct item {
    const char *name;
    int column, last_row;
};

static int by_name(const void *a, const void *b)
{
    return strcmp(((const struct item *)a)->name, ((const struct item *)b)->name);
}

/* Moves past blank lines and comments. Returns false at the end of the input. */
static bool next_line(struct reader *in)
{
    for (reader_skip(in, ""); *in->at == '|'; reader_skip(in, ""))
        reader_skip_line(in);
    return reader_more(in);
}

static bool line_goes_on(const struct reader *in)
{
    char next = in->at[strspn(in->at, " ")];
    return !in->failed && next && next != '\n';
}

static bool is_name(const char *word)
{
    int length = 0;
    for (const char *at = word; text_next(&at);)
        length++;
    return length <= LONGEST_NAME && !strpbrk(word, ":|");
}

/* Reads the line of item names into `items`, sorted by name. Returns how many are primary. */
static int read_items(struct reader *in, struct arena *arena, struct item *items, int *count)
{
    int primary = -1;
    do {
        struct item item = {arena_text(arena, read_word(in, "items")), *count, -1};
        if (!strcmp(item.name, "|") && primary < 0) {
            primary = *count;
            continue;
        }
        if (!is_name(item.name))
            READER_FAIL(in, "exact-cover.errors.name", "name", EXCERPT(item.name));
        else if (*count == MOST_COLUMNS)
            READER_FAIL(in, "exact-cover.errors.items", "most", GROUPED(MOST_COLUMNS));
        else if (bsearch(&item, items, (size_t)*count, sizeof item, by_name))
            READER_FAIL(in, "exact-cover.errors.twice", "name", item.name);
        if (in->failed)
            break;
        int at = (*count)++;
        for (; at && by_name(&item, &items[at - 1]) < 0; at--)
            items[at] = items[at - 1];
        items[at] = item;
    } while (line_goes_on(in));
    return primary < 0 ? *count : primary;
}

static void read_option(struct reader *in, struct matrix *matrix, struct arena *arena,
                        struct item *items, int *ones)
{
    int count = 0;
    while (line_goes_on(in)) {
        struct item key = {.name = read_word(in, "items")};
        struct item *item = bsearch(&key, items, (size_t)matrix->columns, sizeof key, by_name);
        if (strchr(key.name, ':'))
            READER_FAIL(in, "exact-cover.errors.colour", "name", EXCERPT(key.name));
        if (!item || item->last_row == matrix->rows) {
            READER_FAIL(in, item ? "exact-cover.errors.twice" : "exact-cover.errors.unknown",
                        "name", EXCERPT(key.name));
            return;
        }
        item->last_row = matrix->rows;
        ones[count++] = item->column;
    }
    add_row(in, matrix, arena, ones, count);
}

static void parse_items(struct reader *in, struct input *input)
{
    struct arena *arena = &input->arena;
    struct covers *covers = input_add(input);
    struct item *items = xcalloc(MOST_COLUMNS, sizeof *items);
    int count = 0;
    next_line(in);
    int primary = read_items(in, arena, items, &count);
    struct matrix *matrix = matrix_new(arena, count);
    int *ones = arena_alloc(arena, (size_t)count, sizeof *ones);
    covers->cover.matrix = matrix;
    covers->names = arena_alloc(arena, (size_t)count, sizeof *covers->names);
    for (int i = 0; i < count; i++) {
        covers->names[items[i].column] = items[i].name;
        matrix->secondary[i] = i >= primary;
    }
    while (next_line(in))
        read_option(in, matrix, arena, items, ones);
    free(items);
}

/* A first line of two numbers may be two item names. read_uses() returns whether the lines below
 * are valid options for such items, and counts those lines and the uses of each name. */
struct uses {
    int lines, of[2];
};

static bool read_uses(const char *at, const struct span names[2], struct uses *uses)
{
    for (; *(at += strspn(at, " \n")); at += strcspn(at, "\n")) {
        bool used[2] = {false, false};
        uses->lines += *at != '|';
        for (size_t length; (length = strcspn(at, " \n|")); at += strspn(at, " ")) {
            int item = length == names[1].length && !strncmp(at, names[1].start, length);
            if (used[item] || length != names[item].length ||
                strncmp(at, names[item].start, length) != 0)
                return false;
            used[item] = true;
            uses->of[item]++;
            at += length;
        }
    }
    return uses->lines;
}

/* Whether a first line of two numbers is a matrix's size, and not two item names. The lines below
 * it decide. Both readings are valid only if every one of those lines is "1". */
static bool is_matrix(struct reader *in)
{
    const char *at = in->token = in->at + strspn(in->at, " \n");
    struct span names[2];
    struct uses uses = {0};
    for (int i = 0; i < 2; i++) {
        names[i] = (struct span){at, strspn(at, DIGITS)};
        at += names[i].length;
        at += strspn(at, " ,");
    }
    if (!names[0].length || !names[1].length || (*at && *at != '\n'))
        return false;
    long rows = strtol(names[0].start, NULL, 10), columns = strtol(names[1].start, NULL, 10);
    if (rows == columns || !read_uses(at, names, &uses))
        return true;
    bool one_column = columns == 1 && !uses.of[0] && uses.lines == rows;
    if (one_column || (rows == 1 && !uses.of[1] && uses.lines == columns))
        READER_REMARK(in,
                      one_column ? "exact-cover.errors.as-size" : "exact-cover.errors.as-names");
    return one_column;
}

void covers_parse_either(struct reader *in, struct input *input)
{
    if (is_matrix(in))
        covers_parse_matrix(in, input);
    else
        parse_items(in, input);
}

static void read_costs(struct reader *in, int sets)
{
    int first = read_int(in, "cost", 0, INT_MAX);
    for (int set = 1; set < sets; set++)
        if (read_int(in, "cost", 0, INT_MAX) != first)
            READER_REMARK(in, "set-cover.input.costs");
}

/* The file lists, for each element, the sets that cover it. Here a set is a row and an element is a
 * column. So the matrix is written out as text, a column at a time, and that text is parsed. */
static void parse_or_library(struct reader *in, struct input *input)
{
    enum { MOST_ENTRIES = READER_MAX_BYTES / 2 - 16 };
    int elements = read_int(in, "elements", 1, MOST_COLUMNS), ones = 0;
    int sets = read_int(in, "sets", 1, MIN(MOST_ROWS, MOST_ENTRIES / elements));
    struct buf *text = &input->own_text;
    read_costs(in, sets);
    buf_printf(text, "%d %d\n", sets, elements);
    size_t top = text->length;
    for (int i = 1; i <= sets * elements && !in->failed; i++)
        buf_add_bytes(text, i % elements ? "0 " : "0\n", 2);
    for (int element = 0; element < elements; element++)
        for (int left = read_int(in, "count", 0, sets); left--;) {
            int entry = (read_int(in, "set", 1, sets) - 1) * elements + element;
            if (++ones > MOST_ONES)
                fail_too_large(in);
            if (in->failed)
                return;
            text->data[top + 2 * (size_t)entry] = '1';
        }
    if (in->failed)
        return;
    struct reader own;
    reader_open(&own, text->data, text->length, NOWHERE, in->topic, in->err);
    covers_parse_matrix(&own, input);
    in->failed = !reader_close(&own);
}

const struct input_format covers_set_formats[] = {{"or-library", parse_or_library}, {0}};

/* `parts` of the rows form an exact cover, and the other rows are random. */
static void write_rows(struct rng *rng, int rows, int columns, int parts, bool named,
                       struct buf *out)
{
    int *owner = xcalloc((size_t)columns, sizeof *owner),
        *rank = xcalloc((size_t)rows, sizeof *rank);
    int one_in = CLAMP(rows / 3, 3, 12); /* one entry in this many is a 1 */
    random_order(rng, rank, rows);
    for (int column = 0; column < columns; column++)
        owner[column] = rng_between(rng, 0, MAX(parts, 1) - 1);
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            bool one =
                rank[row] < parts ? owner[column] == rank[row] : !rng_between(rng, 0, one_in - 1);
            if (one || !named)
                buf_add(out, named ? FORMAT("x%d ", column + 1) : one ? "1 " : "0 ");
        }
        buf_add(out, "\n");
    }
    free(owner);
    free(rank);
}

void covers_random_exact(struct rng *rng, int size, struct buf *out)
{
    int columns = size / 2 + 2, primary = rng_between(rng, columns / 2, columns);
    bool named = !rng_between(rng, 0, 2);
    for (int column = 0; named && column < columns; column++)
        buf_printf(out, "%sx%d%c", column == primary ? "| " : "", column + 1,
                   column + 1 < columns ? ' ' : '\n');
    if (!named)
        buf_printf(out, "%d %d\n", size, columns);
    int parts = rng_between(rng, 0, 3) ? MIN(size, CLAMP(size / 3, 2, 12)) : 0;
    write_rows(rng, size, columns, parts, named, out);
}

void covers_random_set(struct rng *rng, int size, struct buf *out)
{
    buf_printf(out, "%d %d\n", size, size);
    write_rows(rng, size, size, 0, false, out);
}
