/* Every sequence of moves, shortest first, on the shelf as a string. */
#include "oracle.h"

static bool can_sort(const char *shelf, int n, int moves)
{
    if (!moves)
        return !strncmp(shelf, "abcdefghijklmno", (size_t)n);
    for (int i = 0; i < n; i++)
        for (int j = i + 1; j < n; j++)
            for (int k = j + 1; k <= n; k++) {
                char next[16];
                memcpy(next, shelf, sizeof next);
                memcpy(next + i, shelf + j, (size_t)(k - j));
                memcpy(next + i + k - j, shelf + i, (size_t)(j - i));
                if (can_sort(next, n, moves - 1))
                    return true;
            }
    return false;
}

bool oracle_booksort(const char *input, const char *answer)
{
    struct buf truth = {0};
    for (int shelves = take_int(&input); shelves--;) {
        char shelf[16] = {0};
        int n = take_int(&input), moves = 0;
        for (int i = 0; i < n; i++)
            shelf[i] = (char)('a' + take_int(&input) - 1);
        while (moves < 5 && !can_sort(shelf, n, moves))
            moves++;
        buf_add(&truth, moves < 5 ? FORMAT("%d\n", moves) : "5 or more\n");
    }
    return is_text(answer, &truth);
}
