/* For each length, which sets of pieces can be laid end to end without crossing a joint. */
#include "oracle.h"

enum { MOST = 12 };

static bool can_build(const int *pieces, int n, int length)
{
    bool laid[1 << MOST] = {true};
    for (int set = 0; set < 1 << n; set++) {
        int sum = 0;
        for (int i = 0; i < n; i++)
            sum += set >> i & 1 ? pieces[i] : 0;
        if (set == (1 << n) - 1)
            return laid[set] && sum % length == 0;
        for (int i = 0; i < n && laid[set]; i++)
            laid[set | 1 << i] |= sum % length + pieces[i] <= length;
    }
    return false;
}

bool oracle_sticks(const char *input, const char *answer)
{
    int n = take_int(&input), pieces[MOST] = {0}, length = 1;
    for (int i = 0; i < n; i++)
        pieces[i] = take_int(&input);
    while (!can_build(pieces, n, length))
        length++;
    return is_number(answer, length);
}
