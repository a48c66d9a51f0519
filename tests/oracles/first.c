/* The seven first problems, each by loops or a table and without a search. */
#include "oracle.h"

enum { MOST_SQUARES = 64 };

static void add_line(struct buf *out, const int *numbers, int count, int width)
{
    for (int i = 0; i < count; i++)
        buf_printf(out, "%*d", width, numbers[i]);
    buf_add(out, "\n");
}

bool oracle_permutations(const char *input, const char *answer)
{
    int n = take_int(&input), order[] = {1, 2, 3, 4, 5, 6, 7, 8, 9};
    struct buf truth = {0};
    do
        add_line(&truth, order, n, 5);
    while (next_permutation(order, n));
    return is_text(answer, &truth);
}

/* Arranges r zeros and n - r ones in every way, and prints where the zeros stand. */
bool oracle_combinations(const char *input, const char *answer)
{
    int n = take_int(&input), r = take_int(&input), left_out[20] = {0}, chosen[20] = {0};
    struct buf truth = {0};
    for (int i = r; i < n; i++)
        left_out[i] = 1;
    do {
        for (int i = 0, count = 0; i < n; i++)
            if (!left_out[i])
                chosen[count++] = i + 1;
        add_line(&truth, chosen, r, 3);
    } while (next_permutation(left_out, n));
    return is_text(answer, &truth);
}

static int take_square(const char **input, int columns)
{
    int row = take_int(input) - 1;
    return row * columns + take_int(input) - 1;
}

/* Two squares share a side if this is 1, a corner if 2, and are a knight's move apart if 5. */
static int distance_squared(int a, int b, int columns)
{
    int rows_apart = a / columns - b / columns, columns_apart = a % columns - b % columns;
    return rows_apart * rows_apart + columns_apart * columns_apart;
}

/* ways[set][at] counts the walks that cover just that set of squares and end there. */
bool oracle_maze_paths(const char *input, const char *answer)
{
    int rows = take_int(&input), columns = take_int(&input), walls = take_int(&input);
    int count = rows * columns, start = take_square(&input, columns);
    int goal = take_square(&input, columns), blocked = 0, total = 0;
    while (walls--)
        blocked |= 1 << take_square(&input, columns);
    int(*ways)[16] = xcalloc((size_t)1 << count, sizeof *ways);
    ways[1 << start][start] = 1;
    for (int set = 0; set < 1 << count; set++) {
        total += ways[set][goal];
        for (int at = 0; at < count; at++)
            for (int to = 0; ways[set][at] && to < count; to++)
                if (!((set | blocked) >> to & 1) && distance_squared(at, to, columns) == 1)
                    ways[set | 1 << to][to] += ways[set][at];
    }
    free(ways);
    return is_number(answer, blocked >> goal & 1 ? 0 : total);
}

/* Every square of water takes the least number of any that it touches, until nothing changes. */
bool oracle_lakes(const char *input, const char *answer)
{
    int rows = take_int(&input), columns = take_int(&input), count = rows * columns;
    int least[MOST_SQUARES] = {0}, lakes = 0;
    for (int i = 0; i < count; i++)
        least[i] = input[1 + i + i / columns] == 'W' ? i : -1;
    for (int round = 0; round < count; round++)
        for (int a = 0; a < count; a++)
            for (int b = 0; b < count; b++)
                if (least[b] >= 0 && distance_squared(a, b, columns) <= 2)
                    least[a] = MIN(least[a], least[b]);
    for (int i = 0; i < count; i++)
        lakes += least[i] == i;
    return is_number(answer, lakes);
}

bool oracle_knight_moves(const char *input, const char *answer)
{
    int rows = take_int(&input), columns = take_int(&input), count = rows * columns;
    int moves[MOST_SQUARES];
    struct buf truth = {0};
    memset(moves, -1, sizeof moves);
    moves[take_square(&input, columns)] = 0;
    for (int round = 0; round < count; round++)
        for (int a = 0; a < count; a++)
            for (int b = 0; b < count; b++)
                if (moves[a] == round && moves[b] < 0 && distance_squared(a, b, columns) == 5)
                    moves[b] = round + 1;
    for (int i = 0; i < count; i++)
        buf_printf(&truth, (i + 1) % columns ? "%-5d" : "%d\n", moves[i]);
    return is_text(answer, &truth);
}

bool oracle_skiing(const char *input, const char *answer)
{
    int rows = take_int(&input), columns = take_int(&input), count = rows * columns;
    int height[MOST_SQUARES] = {0}, steps[MOST_SQUARES] = {0}, most = 0;
    for (int i = 0; i < count; i++)
        height[i] = take_int(&input);
    for (int round = 0; round < count; round++)
        for (int a = 0; a < count; a++)
            for (int b = 0; b < count; b++)
                if (height[b] < height[a] && distance_squared(a, b, columns) == 1) {
                    steps[a] = MAX(steps[a], steps[b] + 1);
                    most = MAX(most, steps[a]);
                }
    return is_number(answer, most + 1);
}

/* fewest[set] tries each part of the set as the load of one car. */
bool oracle_kittens(const char *input, const char *answer)
{
    int n = take_int(&input), capacity = take_int(&input), load[1 << 8] = {0}, fewest[1 << 8] = {0};
    for (int i = 0; i < n; i++)
        for (int weight = take_int(&input), set = 0; set < 1 << i; set++)
            load[set | 1 << i] = load[set] + weight;
    for (int set = 1; set < 1 << n; set++) {
        fewest[set] = n;
        for (int car = set; car; car = (car - 1) & set)
            if (load[car] <= capacity)
                fewest[set] = MIN(fewest[set], fewest[set ^ car] + 1);
    }
    return is_number(answer, fewest[(1 << n) - 1]);
}
