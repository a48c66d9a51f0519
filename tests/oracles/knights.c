/* Every walk of the gap, shortest first, on the board as it is written. */
#include "oracle.h"

static bool reaches_goal(char *board, int jumps)
{
    static const int leaps[8][2] = {{1, 2},  {2, 1},  {-1, 2},  {-2, 1},
                                    {1, -2}, {2, -1}, {-1, -2}, {-2, -1}};
    if (!jumps)
        return !strcmp(board, "111110111100*110000100000");
    int gap = (int)strcspn(board, "*");
    for (int i = 0; i < 8; i++) {
        int row = gap / 5 + leaps[i][0], column = gap % 5 + leaps[i][1];
        if (row < 0 || row > 4 || column < 0 || column > 4)
            continue;
        char next[26];
        memcpy(next, board, sizeof next);
        next[gap] = board[row * 5 + column];
        next[row * 5 + column] = '*';
        if (reaches_goal(next, jumps - 1))
            return true;
    }
    return false;
}

bool oracle_knights(const char *input, const char *answer)
{
    struct buf truth = {0};
    for (int boards = take_int(&input); boards--;) {
        char board[26] = {0};
        for (int i = 0; i < 25; i++) {
            input += strspn(input, " \n");
            board[i] = *input++;
        }
        int jumps = 0;
        while (!reaches_goal(board, jumps))
            jumps++;
        buf_printf(&truth, "%d\n", jumps);
    }
    return is_text(answer, &truth);
}
