/* Plays the walk, and compares each board with every earlier one. */
#include "oracle.h"

bool oracle_zobrist(const char *input, const char *answer)
{
    int seen[64][9], board[9], count = 1, blank = 0;
    for (int i = 0; i < 9; i++) {
        board[i] = seen[0][i] = take_int(&input);
        blank = board[i] ? blank : i;
    }
    for (; *input; input++) {
        int step = (*input == 'R') - (*input == 'L') + 3 * ((*input == 'D') - (*input == 'U'));
        int twin = 0;
        board[blank] = board[blank + step];
        board[blank += step] = 0;
        while (twin < count && memcmp(seen[twin], board, sizeof board) != 0)
            twin++;
        if (twin == count)
            memcpy(seen[count++], board, sizeof board);
    }
    return is_number(answer, count);
}
