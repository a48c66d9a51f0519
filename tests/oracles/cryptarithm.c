/* Reads the three words as whole numbers. Any true assignment is right, and -1 if none is. */
#include "oracle.h"

static bool adds_up(const char *words, int n, const int *digits)
{
    long long numbers[3] = {0};
    unsigned seen = 0;
    for (int i = 0; i < n; i++)
        seen |= 1U << (digits[i] & 31);
    for (int row = 0; row < 3; row++)
        for (int i = 0; i < n; i++)
            numbers[row] = numbers[row] * n + digits[words[row * (n + 1) + i] - 'A'];
    return seen == (1U << n) - 1 && numbers[0] + numbers[1] == numbers[2];
}

bool oracle_cryptarithm(const char *input, const char *answer)
{
    int n = take_int(&input), digits[26] = {0};
    bool refused = is_number(answer, -1), possible;
    for (int i = 0; i < n; i++)
        digits[i] = refused ? i : take_int(&answer);
    do
        possible = adds_up(input + 1, n, digits);
    while (refused && !possible && next_permutation(digits, n));
    return possible != refused;
}
