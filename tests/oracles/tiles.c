/* Every walk of the blank, shortest first. The inputs are all within a few moves of the goal. */
#include "oracle.h"

static bool reaches(int *board, const int *goal, int side, int moves)
{
    if (!moves)
        return !memcmp(board, goal, sizeof *board * (size_t)side * (size_t)side);
    int blank = 0;
    while (board[blank])
        blank++;
    bool found = false;
    for (int cell = 0; cell < side * side && !found; cell++) {
        if (abs(cell / side - blank / side) + abs(cell % side - blank % side) != 1)
            continue;
        board[blank] = board[cell];
        board[cell] = 0;
        found = reaches(board, goal, side, moves - 1);
        board[cell] = board[blank];
        board[blank] = 0;
    }
    return found;
}

static bool is_distance(const char *answer, int *board, const int *goal, int side)
{
    int moves = 0;
    while (!reaches(board, goal, side, moves))
        moves++;
    return is_number(answer, moves);
}

bool oracle_tiles(const char *input, const char *answer)
{
    int board[16], goal[16];
    for (int i = 0; i < 16; i++) {
        board[i] = take_int(&input);
        goal[i] = (i + 1) % 16;
    }
    return is_distance(answer, board, goal, 4);
}

bool oracle_eight_puzzle(const char *input, const char *answer)
{
    int board[9];
    for (int i = 0; i < 9; i++)
        board[i] = input[i] - '0';
    return is_distance(answer, board, (int[]){1, 2, 3, 8, 0, 4, 7, 6, 5}, 3);
}
