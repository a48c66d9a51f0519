/* Tries every word of each length in alphabetical order, on a board of two rows. */
#include "oracle.h"

static void play(int board[2][4], int move)
{
    int old[2][4];
    memcpy(old, board, sizeof old);
    for (int i = 0; i < 8 && move < 2; i++)
        board[i / 4][i % 4] = move ? old[i / 4][(i + 3) % 4] : old[1 - i / 4][i % 4];
    if (move == 2) {
        board[0][1] = old[1][1];
        board[0][2] = old[0][1];
        board[1][2] = old[0][2];
        board[1][1] = old[1][2];
    }
}

bool oracle_magic_board(const char *input, const char *answer)
{
    int target[2][4];
    for (int i = 0; i < 8; i++)
        target[i / 4][i < 4 ? i : 7 - i] = take_int(&input);
    for (int length = 0, words = 1; length < 15; length++, words *= 3)
        for (int number = 0; number < words; number++) {
            int board[2][4] = {{1, 2, 3, 4}, {8, 7, 6, 5}};
            char word[16] = "";
            for (int i = 0, weight = words / 3; weight; i++, weight /= 3) {
                word[i] = (char)('A' + number / weight % 3);
                play(board, word[i] - 'A');
            }
            if (!memcmp(board, target, sizeof board))
                return !strcmp(answer, FORMAT("%d\n%s\n", length, word));
        }
    return false;
}
