/* Plays every list of drags on a plain array, in the judge's order. */
#include "oracle.h"

struct grid {
    int at[5][8];
};

static void fall(struct grid *grid)
{
    for (int pass = 0; pass < 7; pass++)
        for (int x = 0; x < 5; x++)
            for (int y = 0; y < 7; y++)
                if (!grid->at[x][y]) {
                    grid->at[x][y] = grid->at[x][y + 1];
                    grid->at[x][y + 1] = 0;
                }
}

static void settle(struct grid *grid)
{
    struct grid old;
    do {
        fall(grid);
        old = *grid;
        for (int x = 0; x < 5; x++)
            for (int y = 0; y < 7; y++) {
                int colour = old.at[x][y];
                if (x < 3 && old.at[x + 1][y] == colour && old.at[x + 2][y] == colour)
                    grid->at[x][y] = grid->at[x + 1][y] = grid->at[x + 2][y] = 0;
                if (y < 5 && old.at[x][y + 1] == colour && old.at[x][y + 2] == colour)
                    grid->at[x][y] = grid->at[x][y + 1] = grid->at[x][y + 2] = 0;
            }
    } while (memcmp(&old, grid, sizeof old) != 0);
}

static bool clears(const struct grid *grid, int drags, struct buf *moves)
{
    static const struct grid empty;
    if (!drags)
        return !memcmp(grid, &empty, sizeof empty);
    size_t length = moves->length;
    for (int x = 0; x < 5; x++)
        for (int y = 0; grid->at[x][y]; y++)
            for (int way = 1; way >= -1; way -= 2) {
                if (x + way < 0 || x + way > 4)
                    continue;
                struct grid next = *grid;
                next.at[x][y] = grid->at[x + way][y];
                next.at[x + way][y] = grid->at[x][y];
                settle(&next);
                buf_printf(moves, "%d %d %d\n", x, y, way);
                if (clears(&next, drags - 1, moves))
                    return true;
                buf_cut(moves, length);
            }
    return false;
}

bool oracle_mayan(const char *input, const char *answer)
{
    struct grid grid = {0};
    struct buf truth = {0};
    int drags = take_int(&input);
    for (int x = 0; x < 5; x++)
        for (int y = 0; (grid.at[x][y] = take_int(&input)); y++)
            continue;
    if (!clears(&grid, drags, &truth))
        buf_add(&truth, "-1\n");
    return is_text(answer, &truth);
}
