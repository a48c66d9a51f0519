/* Gives every room a parent in every way, and prices each tree by its true depths. */
#include "oracle.h"

enum { MOST = 12 };

struct map {
    int n, parent[MOST];              /* the entrance is its own parent */
    long long road[MOST][MOST], best; /* -1: none */
};

static void price(struct map *map)
{
    long long cost = 0;
    int entrances = 0;
    for (int room = 0; room < map->n; room++) {
        int depth = 0;
        for (int at = room; map->parent[at] != at; at = map->parent[at])
            if (++depth > map->n)
                return;
        entrances += !depth;
        cost += depth * map->road[room][map->parent[room]];
    }
    if (entrances == 1 && (map->best < 0 || cost < map->best))
        map->best = cost;
}

static void choose(struct map *map, int room)
{
    if (room == map->n)
        price(map);
    for (int parent = 0; room < map->n && parent < map->n; parent++)
        if (parent == room || map->road[room][parent] >= 0) {
            map->parent[room] = parent;
            choose(map, room + 1);
        }
}

bool oracle_treasure(const char *input, const char *answer)
{
    struct map map = {.n = take_int(&input), .best = -1};
    memset(map.road, -1, sizeof map.road);
    for (int roads = take_int(&input); roads--;) {
        int a = take_int(&input) - 1, b = take_int(&input) - 1, length = take_int(&input);
        if (map.road[a][b] < 0 || length < map.road[a][b])
            map.road[a][b] = map.road[b][a] = length;
    }
    choose(&map, 0);
    return is_number(answer, map.best);
}
