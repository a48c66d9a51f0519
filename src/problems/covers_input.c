/* covers_input.c: a matrix as text: as 0s and 1s, or as the items and options of Knuth's DLX1. */
#include "base/text.h"
#include "problems/covers.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_ROWS = 100000, MOST_COLUMNS = 10000, MOST_ONES = 2000000, LONGEST_NAME = 8 };
#define DIGITS "0123456789"

static void add_row(struct reader *in, struct matrix *matrix, struct arena *arena,
                    const int *columns, int count)
{
    if (matrix->rows == MOST_ROWS || matrix->ones + count > MOST_ONES)
        READER_FAIL(in, "exact-cover.errors.large", "rows", GROUPED(MOST_ROWS), "ones",
                    GROUPED(MOST_ONES));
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

/* Moves past blank lines and comments. */
static bool next_line(struct reader *in)
{
    for (reader_skip(in, ""); *in->at == '|'; reader_skip(in, ""))
        in->at += strcspn(in->at, "\n");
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

/* Keeps `items` sorted by name. Returns how many are primary. */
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
            READER_FAIL(in, "exact-cover.errors.name", "name", FORMAT("%.40s", item.name));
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
        if (!item || item->last_row == matrix->rows) {
            READER_FAIL(in, item ? "exact-cover.errors.twice" : "exact-cover.errors.unknown",
                        "name", FORMAT("%.40s", key.name));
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

/* Items may be named by numerals, so only a line of exactly two numbers announces a matrix. */
void covers_parse_either(struct reader *in, struct input *input)
{
    const char *at = in->at + strspn(in->at, " \n");
    int numbers = 0;
    for (; *at >= '0' && *at <= '9'; numbers++) {
        at += strspn(at, DIGITS);
        at += strspn(at, " ,");
    }
    if (numbers == 2 && (!*at || *at == '\n'))
        covers_parse_matrix(in, input);
    else
        parse_items(in, input);
}

/* Some of the rows may be the parts of a hidden exact cover; the others are noise. */
static void write_rows(struct rng *rng, int rows, int columns, int parts, bool named,
                       struct buf *out)
{
    int *owner = xcalloc((size_t)columns, sizeof *owner),
        *rank = xcalloc((size_t)rows, sizeof *rank);
    int share = CLAMP(rows / 3, 3, 12); /* one entry in this many is a 1 */
    for (int row = 0; row < rows; row++)
        rank[row] = row;
    rng_shuffle(rng, rank, rows);
    for (int column = 0; column < columns; column++)
        owner[column] = rng_between(rng, 0, MAX(parts, 1) - 1);
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            bool one =
                rank[row] < parts ? owner[column] == rank[row] : !rng_between(rng, 0, share - 1);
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
