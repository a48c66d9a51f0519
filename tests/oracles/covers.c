/* Every subset of the rows, which are bit masks. */
#include "oracle.h"

struct rows {
    int count;
    unsigned mask[32], primary;
};

static struct rows read_matrix(const char *input)
{
    struct rows rows = {.count = take_int(&input)};
    int columns = take_int(&input);
    rows.primary = (1U << columns) - 1;
    for (int i = 0; i < rows.count * columns; i++)
        rows.mask[i / columns] |= (unsigned)take_int(&input) << i % columns;
    return rows;
}

/* The items are called x1, x2 and so on. */
static struct rows read_items(const char *input)
{
    struct rows rows = {0};
    unsigned line = 0;
    bool first = true;
    while (*input) {
        char c = *input++;
        if (c == 'x')
            line |= 1U << take_int(&input);
        if ((c == '|' || c == '\n') && !rows.primary)
            rows.primary = line;
        if (c == '\n' && line && !first)
            rows.mask[rows.count++] = line;
        first &= c != '\n';
        line = c == '\n' ? 0 : line;
    }
    return rows;
}

static bool covers(const struct rows *rows, unsigned subset, bool exactly)
{
    unsigned covered = 0;
    for (int row = 0; row < rows->count; row++)
        if (subset >> row & 1) {
            if (exactly && (covered & rows->mask[row] || !(rows->mask[row] & rows->primary)))
                return false;
            covered |= rows->mask[row];
        }
    return (covered & rows->primary) == rows->primary;
}

bool oracle_exact_cover(const char *input, const char *answer)
{
    struct rows rows = *input == 'x' ? read_items(input) : read_matrix(input);
    bool solvable = false;
    for (unsigned subset = 0; subset < 1U << rows.count; subset++)
        solvable |= covers(&rows, subset, true);
    if (!solvable)
        return !strcmp(answer, "No Solution!\n");
    unsigned chosen = 0;
    for (int row; (row = take_int(&answer)); chosen |= 1U << (row - 1))
        if (chosen >> (row - 1) || row > rows.count)
            return false;
    return covers(&rows, chosen, true);
}

bool oracle_set_cover(const char *input, const char *answer)
{
    struct rows rows = read_matrix(input);
    int least = -1;
    for (unsigned subset = 0; subset < 1U << rows.count; subset++)
        if ((least < 0 || __builtin_popcount(subset) < least) && covers(&rows, subset, false))
            least = __builtin_popcount(subset);
    return is_number(answer, least);
}
