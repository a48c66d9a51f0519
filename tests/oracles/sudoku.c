/* Every completion, cell by cell in reading order. */
#include "oracle.h"

struct grid {
    int box, side, digit[81];
};

static struct grid read_grid(const char *text)
{
    struct grid grid = {0};
    int count = 0;
    for (; *text && count < 81; text++)
        if (*text >= '0' && *text <= '9')
            grid.digit[count++] = *text - '0';
    grid.box = count == 16 ? 2 : 3;
    grid.side = grid.box * grid.box;
    return grid;
}

static bool fits(const struct grid *grid, int cell)
{
    int n = grid->side, box = grid->box;
    for (int other = 0; other < n * n; other++)
        if (other != cell && grid->digit[other] == grid->digit[cell] &&
            (other / n == cell / n || other % n == cell % n ||
             (other / n / box == cell / n / box && other % n / box == cell % n / box)))
            return false;
    return true;
}

/* The best score on the target of any completion from `cell` on, or -1. */
static int best_score(struct grid *grid, int cell)
{
    if (cell == grid->side * grid->side)
        return 0;
    int clue = grid->digit[cell], best = -1;
    int weight = 10 - MAX(abs(cell / 9 - 4), abs(cell % 9 - 4));
    for (int digit = clue ? clue : 1; digit <= (clue ? clue : grid->side); digit++) {
        grid->digit[cell] = digit;
        int rest = fits(grid, cell) ? best_score(grid, cell + 1) : -1;
        if (rest >= 0)
            best = MAX(best, rest + weight * digit);
    }
    grid->digit[cell] = clue;
    return best;
}

bool oracle_sudoku(const char *input, const char *answer)
{
    struct grid puzzle = read_grid(input), filled = read_grid(answer);
    if (best_score(&puzzle, 0) < 0)
        return !strcmp(answer, "No Solution!\n");
    bool right = strlen(input) == strlen(answer);
    for (int cell = 0; cell < puzzle.side * puzzle.side; cell++)
        right &= filled.digit[cell] >= 1 && filled.digit[cell] <= puzzle.side &&
                 fits(&filled, cell) &&
                 (!puzzle.digit[cell] || puzzle.digit[cell] == filled.digit[cell]);
    return right;
}

bool oracle_target_sudoku(const char *input, const char *answer)
{
    struct grid puzzle = read_grid(input);
    return is_number(answer, best_score(&puzzle, 0));
}
