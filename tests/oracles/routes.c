/* Shortest routes by relaxing every edge until nothing changes, with no queue of any kind. */
#include "oracle.h"

#include <math.h>
#include <stdio.h>

enum { MOST_PLACES = 1024, MOST_EDGES = 8192 };

struct roads {
    int count;
    struct {
        int from, to;
        double cost;
    } edges[MOST_EDGES];
    double distance[MOST_PLACES];
};

static struct roads *new_roads(void)
{
    struct roads *roads = xcalloc(1, sizeof *roads);
    for (int i = 0; i < MOST_PLACES; i++)
        roads->distance[i] = INFINITY;
    return roads;
}

static void join(struct roads *roads, int from, int to, double cost)
{
    roads->edges[roads->count].from = from;
    roads->edges[roads->count].to = to;
    roads->edges[roads->count++].cost = cost;
}

/* Frees `roads`. -1 if there is no route. */
static double distance_to(struct roads *roads, int goal)
{
    for (bool changed = true; changed;) {
        changed = false;
        for (int i = 0; i < roads->count; i++) {
            double *far = &roads->distance[roads->edges[i].to];
            double offer = roads->distance[roads->edges[i].from] + roads->edges[i].cost;
            changed |= offer < *far;
            *far = fmin(*far, offer);
        }
    }
    double distance = roads->distance[goal];
    free(roads);
    return isinf(distance) ? -1 : distance;
}

/* Names are single letters. */
bool oracle_graph(const char *input, const char *answer)
{
    struct roads *roads = new_roads();
    roads->distance[(int)input[0]] = 0;
    for (const char *line = strchr(input, '\n') + 1; *line; line = strchr(line, '\n') + 1) {
        if (line[2] != '=')
            join(roads, line[0], line[4], strtod(line + 5, NULL));
        if (line[2] == '-')
            join(roads, line[4], line[0], strtod(line + 5, NULL));
    }
    return is_number(answer, (long long)distance_to(roads, input[2]));
}

static bool is_floor(const char *map, int side, int x, int y)
{
    return x >= 0 && y >= 0 && x < side && y < side && !strchr("#@", map[y * (side + 1) + x]);
}

/* Maps are square. */
bool oracle_grid(const char *input, const char *answer)
{
    struct roads *roads = new_roads();
    bool octile = *input == 't';
    const char *map = octile ? strstr(input, "map\n") + 4 : input;
    int side = (int)strcspn(map, "\n"), goal = 0;
    for (int cell = 0; cell < side * side; cell++) {
        int x = cell % side, y = cell / side;
        char kind = map[y * (side + 1) + x];
        roads->distance[cell] = kind == 'S' ? 0 : INFINITY;
        goal = kind == 'G' ? cell : goal;
        for (int i = 0; i < 9; i++) {
            int u = x + i % 3 - 1, v = y + i / 3 - 1;
            bool slant = u != x && v != y;
            if ((octile || !slant) && is_floor(map, side, x, y) && is_floor(map, side, u, v) &&
                is_floor(map, side, u, y) && is_floor(map, side, x, v))
                join(roads, v * side + u, cell,
                     kind > '0' && kind <= '9' ? kind - '0'
                     : slant                   ? sqrt(2)
                                               : 1);
        }
    }
    for (int end = 0; octile && end < 2; end++) {
        const char *at = strchr(strstr(map, end ? "goal" : "start"), ' ');
        goal = take_int(&at);
        goal += side * take_int(&at);
        roads->distance[goal] = end ? roads->distance[goal] : 0;
    }
    return fabs(strtod(answer, NULL) - distance_to(roads, goal)) < 1e-4;
}

bool oracle_circuit(const char *input, const char *answer)
{
    struct roads *roads = new_roads();
    int rows = take_int(&input), columns = take_int(&input), across = columns + 1;
    roads->distance[0] = 0;
    for (int row = 0; row < rows; row++)
        for (int column = 0; column < columns; column++) {
            int corner = row * across + column, rises = input[1 + corner] == '/';
            join(roads, corner, corner + across + 1, rises);
            join(roads, corner + across + 1, corner, rises);
            join(roads, corner + 1, corner + across, !rises);
            join(roads, corner + across, corner + 1, !rises);
        }
    double turns = distance_to(roads, rows * across + columns);
    return turns < 0 ? !strcmp(answer, "NO SOLUTION\n") : is_number(answer, (long long)turns);
}

static int take_cell(const char **input, int columns)
{
    int row = take_int(input) - 1;
    return row * columns + take_int(input) - 1;
}

/* Up to 16 cells and 4 types. A place is 16 times the keys held, plus the cell. */
bool oracle_rescue(const char *input, const char *answer)
{
    enum { CELLS = 16, SETS = 16, NO_SUCH_KEY = SETS, END = CELLS * SETS };
    struct roads *roads = new_roads();
    int needs[CELLS][CELLS] = {0}, keys[CELLS] = {0};
    int rows = take_int(&input), columns = take_int(&input), cells = rows * columns;
    take(&input);
    for (int left = take_int(&input); left--;) {
        int a = take_cell(&input, columns), b = take_cell(&input, columns), type = take_int(&input);
        needs[a][b] = needs[b][a] = type ? 1 << (type - 1) : NO_SUCH_KEY;
    }
    for (int left = take_int(&input); left--;) {
        int cell = take_cell(&input, columns);
        keys[cell] |= 1 << (take_int(&input) - 1);
    }
    roads->distance[(size_t)keys[0] * CELLS] = 0;
    for (int held = 0; held < SETS; held++) {
        join(roads, held * CELLS + cells - 1, END, 0);
        for (int a = 0; a < cells; a++)
            for (int b = 0; b < cells; b++)
                if (abs(a / columns - b / columns) + abs(a % columns - b % columns) == 1 &&
                    !(needs[a][b] & ~held))
                    join(roads, held * CELLS + a, (held | keys[b]) * CELLS + b, 1);
    }
    return is_number(answer, (long long)distance_to(roads, END));
}
