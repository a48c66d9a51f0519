/* images.c: uses the board's eight symmetries. The rotations and flips of a solution are its
 * images. The search finds only some of them, and this file counts the others.
 *
 * Each edge of the board holds one queen, and a rotation can bring any of those to row 1. So the
 * search may require that no edge queen is nearer to a corner than the queen of row 1. If that
 * queen is in the corner, a flip about its diagonal swaps row 2 with column 2. So the search may
 * then require that the queen of column 2 is no nearer to the corner than the queen of row 2. */
#include "problems/queens/queens.h"

static int from_corner(int column, int n)
{
    return MIN(column, n - 1 - column);
}

/* The columns that `plan` forbids in `row`. `empty` holds the side columns that have no queen. */
static uint32_t barred(int n, int plan, int row, uint32_t empty)
{
    if (plan >= n)
        return row < plan - n ? 2 : 0;
    int margin = from_corner(plan, n);
    uint32_t middle = (uint32_t)(bits_below(n - margin) & ~bits_below(margin));
    if (row == n - 1)
        return ~middle;
    if (row == n - 1 - margin && empty) /* the last row where a side column may be filled */
        return bits_count(empty) == 1 ? ~empty : UINT32_MAX;
    return middle >> row & 1 ? 0 : 1U | 1U << (n - 1);
}

const struct queens_plan *queens_plans(int n, struct arena *arena)
{
    struct queens_plan *plans = arena_alloc(arena, 2 * (size_t)n, sizeof *plans);
    for (int plan = 0; plan < 2 * n; plan++)
        for (int row = 1; row < n; row++)
            for (uint32_t left = 0; left < 2; left++)
                for (uint32_t right = 0; right < 2; right++)
                    plans[plan].rows[row].barred[left][right] =
                        barred(n, plan, row, (1 - left) | (1 - right) << (n - 1));
    return plans;
}

const char *queens_why_barred(int plan, move_t square, uint32_t columns, int n, move_t *source)
{
    int row = (int)(square / QUEENS_MOST), column = (int)(square % QUEENS_MOST);
    if (plan >= n) {
        *source = QUEENS_MOST + row;
        return "flip";
    }
    if (row == n - 1 || from_corner(row, n) < from_corner(plan, n)) {
        *source = from_corner(row == n - 1 ? column : row, n);
        return "nearer";
    }
    *source = square - column + (columns & 1 || column == 0 ? n - 1 : 0);
    return "side";
}

static int compare(const struct queens_board *a, const struct queens_board *b)
{
    return a->column[0] != b->column[0] ? a->column[0] - b->column[0] : memcmp(a, b, sizeof *a);
}

static void list(struct queens_listed *listed, const struct queens_board *board)
{
    int at = listed->count;
    for (; at && compare(board, &listed->boards[at - 1]) < 0; at--)
        listed->boards[at] = listed->boards[at - 1];
    listed->boards[at] = *board;
    listed->count = MIN(listed->count + 1, QUEENS_LISTED);
}

static struct queens_board mirrored(const struct queens_board *board, int n)
{
    struct queens_board image = {0};
    for (int row = 0; row < n; row++)
        image.column[row] = (uint8_t)(n - 1 - board->column[row]);
    return image;
}

static struct queens_board quarter_turned(const struct queens_board *board, int n)
{
    struct queens_board image = {0};
    for (int row = 0; row < n; row++)
        image.column[board->column[row]] = (uint8_t)(n - 1 - row);
    return image;
}

/* Compares two boards, taking for each the smaller of itself and its mirror image. */
static int compare_unmirrored(const struct queens_board *a, const struct queens_board *b, int n)
{
    int order = from_corner(a->column[0], n) - from_corner(b->column[0], n);
    if (order)
        return order;
    struct queens_board a2 = mirrored(a, n), b2 = mirrored(b, n);
    return compare(compare(a, &a2) < 0 ? a : &a2, compare(b, &b2) < 0 ? b : &b2);
}

/* Writes the distinct rotations of turns[0] after it, and returns their number, itself included.
 * Returns 0 if one of them is smaller, since that one is counted instead. */
static int rotate(struct queens_board turns[static 4], int n)
{
    for (int count = 1; count < 4; count++) {
        turns[count] = quarter_turned(&turns[count - 1], n);
        if (!compare(&turns[count], &turns[0]))
            return count;
        if (compare_unmirrored(&turns[count], &turns[0], n) < 0)
            return 0;
    }
    return 4;
}

uint64_t queens_count_images(struct queens_listed *listed, const struct queens_board *board, int n,
                             bool mirror, bool rotation)
{
    struct queens_board turns[4] = {*board};
    int count = rotation ? rotate(turns, n) : 1;
    /* With the first queen in the middle column, the search finds the mirror image itself. */
    bool doubled = mirror && 2 * board->column[0] != n - 1;
    for (int i = 0; i < count; i++) {
        if (listed->count == QUEENS_LISTED &&
            from_corner(turns[i].column[0], n) > listed->boards[QUEENS_LISTED - 1].column[0])
            continue;
        list(listed, &turns[i]);
        if (doubled) {
            struct queens_board image = mirrored(&turns[i], n);
            list(listed, &image);
        }
    }
    return (uint64_t)count * (doubled ? 2 : 1);
}
