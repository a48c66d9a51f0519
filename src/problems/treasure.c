/* treasure.c: dig roads to every room at the least cost. A road costs its length times its depth.
 * State: the rooms dug, the number of layers and the cost. Move: the set of rooms in the next
 * layer; the first is the entrance. Each new room pays for its shortest road to any dug room, at
 * this layer's depth. That may be too much, but the best tree is also tried with its true
 * layers. */
#include "model/memo_layout.h"
#include "shapes/bounds/gauge.h"
#include "shapes/chips.h"
#include "shapes/network.h"

#include <math.h>

enum { MOST = 12, MOST_ROADS = 10000, LONGEST = 1000000, NO_ROAD = LONGEST + 1 };
enum { UNREACHED = 1, DOMINATED, NO_BETTER, ROAD_BOUND, SET_ONLY, NEAREST, FIRST_ROOM };

static const struct rule rules[] = {
    [UNREACHED] = {.id = "no-road", .family = FEASIBILITY},
    [DOMINATED] = {.id = "dominated", .family = MEMO},
    [NO_BETTER] = {.id = "no-better", .family = OPTIMALITY, .extra = true},
    [ROAD_BOUND] = {.id = "cheapest-roads", .family = BOUNDS, .extra = true},
    [SET_ONLY] = {.id = "forget-depth", .family = MISTAKE},
    [NEAREST] = {.id = "nearest-room", .family = MISTAKE},
    [FIRST_ROOM] = {.id = "first-room-only", .family = MISTAKE},
};

struct mine {
    int n;
    unsigned full;
    int length[MOST][MOST];
    int (*link)[MOST]; /* [set][room]: the shortest road from the set to the room */
};

struct state {
    unsigned dug, stranded; /* `stranded` holds the rooms that were dug with no road */
    int layers, cost;
};

static void parse(struct reader *in, struct input *input)
{
    struct mine *mine = input_add(input);
    mine->n = read_int(in, "n", 1, MOST);
    mine->full = (unsigned)bits_below(mine->n);
    for (int i = 0; i < MOST * MOST; i++)
        mine->length[i / MOST][i % MOST] = NO_ROAD;
    for (int roads = read_int(in, "m", 0, MOST_ROADS); roads--;) {
        int a = read_int(in, "room", 1, mine->n) - 1, b = read_int(in, "room", 1, mine->n) - 1;
        int length = read_int(in, "length", 0, LONGEST);
        if (a != b && length < mine->length[a][b])
            mine->length[a][b] = mine->length[b][a] = length;
    }
}

static void prepare(void *instance, const struct setup *setup, struct arena *arena)
{
    struct mine *mine = instance;
    mine->link = arena_alloc(arena, mine->full + 1, sizeof *mine->link);
    for (unsigned set = 0; set <= mine->full; set++)
        for (int room = 0; room < mine->n; room++)
            mine->link[set][room] =
                set ? MIN(mine->link[set & (set - 1)][room], mine->length[bits_first(set)][room])
                    : NO_ROAD;
}

/* Offers each submask of the undug rooms, largest first. The cursor is the rooms to leave out. */
static bool next(const struct context *ctx, const void *state, void *cursor, move_t *move)
{
    const struct mine *mine = ctx->in;
    move_t *at = cursor, rest = mine->full & ~((const struct state *)state)->dug;
    if (rest == mine->full) {
        bool more = next_below(cursor, mine->n, move);
        *move = (move_t)BIT(*move);
        return more;
    }
    *move = rest ^ *at;
    if (*move)
        *at = rest ^ ((*move - 1) & rest);
    return *move != 0;
}

/* The undug room with the shortest road to a dug one. */
static int nearest_room(const struct mine *mine, unsigned dug)
{
    int nearest = bits_first(~dug);
    for (int room = nearest; room < mine->n; room++)
        if (!(dug >> room & 1) && mine->link[dug][room] < mine->link[dug][nearest])
            nearest = room;
    return nearest;
}

static int prune_move(const struct context *ctx, const void *state, const void *cursor, move_t move)
{
    unsigned dug = ((const struct state *)state)->dug;
    if (!dug)
        return rule_on(ctx, FIRST_ROOM) && move != 1 ? FIRST_ROOM : NO_RULE;
    return rule_on(ctx, NEAREST) && !(move >> nearest_room(ctx->in, dug) & 1) ? NEAREST : NO_RULE;
}

static void apply(const struct context *ctx, const void *parent, move_t move, void *child)
{
    const struct state *s = parent;
    const int *link = ((const struct mine *)ctx->in)->link[s->dug];
    struct state grown = {s->dug | (unsigned)move, s->stranded, s->layers + 1, s->cost};
    for (unsigned left = s->dug ? (unsigned)move : 0; left; left &= left - 1) {
        int room = bits_first(left);
        if (link[room] == NO_ROAD)
            grown.stranded |= 1U << room;
        else
            grown.cost += link[room] * s->layers;
    }
    *(struct state *)child = grown;
}

/* A lower bound on the length still to dig: every undug room needs a road of its own. */
static int shortest_roads(const struct mine *mine, const struct state *s)
{
    int total = 0;
    for (unsigned left = mine->full & ~s->dug; left; left &= left - 1)
        total += mine->link[mine->full][bits_first(left)];
    return total;
}

static int prune_child(const struct context *ctx, const void *child)
{
    const struct state *s = child;
    if (rule_on(ctx, UNREACHED) && s->stranded)
        return UNREACHED;
    if (rule_on(ctx, NO_BETTER) && s->cost >= ctx->best)
        return NO_BETTER;
    if (rule_on(ctx, ROAD_BOUND) && s->cost + s->layers * shortest_roads(ctx->in, s) >= ctx->best)
        return ROAD_BOUND; /* each of those roads will be at least `layers` deep */
    return NO_RULE;
}

static double bound(const struct context *ctx, const void *state, int rule)
{
    const struct state *s = state;
    if (rule == ROAD_BOUND)
        return s->layers * shortest_roads(ctx->in, s);
    return rule == NO_BETTER ? 0 : NAN;
}

static enum verdict classify(const struct context *ctx, const void *state)
{
    const struct state *s = state;
    if (s->dug != ((const struct mine *)ctx->in)->full)
        return UNFINISHED;
    return s->stranded ? FAILED : SOLVED;
}

static double value(const struct context *ctx, const void *state)
{
    return ((const struct state *)state)->cost;
}

static void key(const struct context *ctx, const void *state, uint64_t *key)
{
    const struct state *s = state;
    *key = ((uint64_t)(rule_on(ctx, SET_ONLY) ? 0 : s->layers) << MOST | s->dug) * 2 + !s->stranded;
}

/* The memo's table has a column for each number of layers. It has a row for each set of rooms, and
 * a second one for when some of them have no road. */
static bool table_size(const struct context *ctx, int64_t counts[MEMO_AXES])
{
    const struct mine *mine = ctx->in;
    counts[MEMO_ROW] = 2 * ((int64_t)mine->full + 1);
    counts[MEMO_COLUMN] = mine->n + 1;
    return true;
}

static void locate(const struct context *ctx, const void *state, int64_t index[MEMO_AXES])
{
    const struct state *s = state;
    index[MEMO_ROW] = 2 * s->dug + !!s->stranded;
    index[MEMO_COLUMN] = s->layers;
}

static bool state_at(const struct context *ctx, const int64_t index[MEMO_AXES], void *state)
{
    struct state *s = state;
    *s = (struct state){.dug = (unsigned)(index[MEMO_ROW] / 2),
                        .stranded = (unsigned)(index[MEMO_ROW] % 2),
                        .layers = (int)index[MEMO_COLUMN]};
    return s->layers <= bits_count(s->dug) && (s->layers > 1 || bits_count(s->dug) == 1);
}

static void heading(const struct context *ctx, enum memo_axis axis, int64_t index, struct buf *out)
{
    int n = ((const struct mine *)ctx->in)->n;
    if (axis == MEMO_COLUMN) {
        buf_add(out, index ? NUM(index - 1) : ""); /* the entrance is not counted as a layer */
    } else if (index > 1 && !(index % 2 && rule_on(ctx, UNREACHED))) {
        buf_add(out, index % 2 ? GLYPH_CUT : "");
        for (int room = 1; room <= n; room++)
            buf_add(out, !(index >> room & 1) ? "·" : n < 10 ? NUM(room) : GLYPH_NODE);
    }
}

static const struct memo_layout memo_layout = {.size = table_size,
                                               .locate = locate,
                                               .state_at = state_at,
                                               .heading = heading,
                                               .value_width = 3};

static const struct model model = {
    .state_size = sizeof(struct state),
    .next = next,
    .prune_move = prune_move,
    .apply = apply,
    .prune_child = prune_child,
    .classify = classify,
    .value = value,
    .bound = bound,
    .key = key,
    .memo_layout = &memo_layout,
    .dominance_rule = DOMINATED,
};

/* Makes a random tree, so that every room can be reached, and adds some more roads. */
static void random_input(struct rng *rng, int size, struct buf *out)
{
    int roads = size - 1 + size / 2;
    buf_printf(out, "%d %d\n", size, roads);
    for (int i = 0; i < roads; i++) {
        int room = i < size - 1 ? i + 2 : rng_between(rng, 2, size);
        int other = rng_between(rng, 1, room - 1), reach = 1 << rng_between(rng, 2, 5);
        buf_printf(out, "%d %d %d\n", other, room, rng_between(rng, 1, reach));
    }
}

static void label(const struct context *ctx, const void *from, move_t move, struct buf *out)
{
    for (move_t left = move; left; left &= left - 1)
        buf_printf(out, "%s%d", left == move ? "" : ",", bits_first((uint64_t)left) + 1);
}

static void vars(const struct scene *scene, struct template_vars *vars)
{
    const struct mine *mine = scene->ctx->in;
    const struct state *s = scene->state, *from = scene->from ? scene->from : s;
    struct buf roads = {0};
    for (unsigned left = s->dug & ~from->dug & ~s->stranded; left; left &= left - 1)
        buf_printf(&roads, "%s%d", roads.length ? "+" : "",
                   mine->link[from->dug][bits_first(left)]);
    vars_set(vars, "price",
             SAID(from->dug ? "treasure.price" : "treasure.entrance", "layer", NUM(from->layers),
                  "roads", roads.length ? buf_text(&roads) : "0", "added",
                  NUM(s->cost - from->cost), "cost", NUM(s->cost)));
    buf_free(&roads);
    vars_int(vars, "n", mine->n);
    vars_int(vars, "layer", s->layers - 1);
    vars_int(vars, "next-layer", s->layers);
    vars_int(vars, "stranded", s->stranded ? bits_first(s->stranded) + 1 : 0);
    vars_int(vars, "nearest", nearest_room(mine, from->dug) + 1);
    vars_int(vars, "roads", shortest_roads(mine, s));
    vars_int(vars, "at-least", s->cost + s->layers * shortest_roads(mine, s));
}

/* Marks each dug room with its layer, and finds the room that its road comes from, or -1. */
static void draw_rooms(const struct scene *scene, struct network *map, int *parent)
{
    const struct mine *mine = scene->ctx->in;
    unsigned dug = 0;
    for (int room = 0; room < mine->n; room++) {
        SET_TEXT(map->vertices[room].name, "%d", room + 1);
        parent[room] = -1;
    }
    for (int layer = 0; layer < scene->length; dug |= (unsigned)scene->path[layer++])
        for (uint64_t left = (uint64_t)scene->path[layer]; left; left &= left - 1) {
            int room = bits_first(left);
            for (int other = 0; other < mine->n && mine->link[dug][room] != NO_ROAD; other++)
                if (dug >> other & 1 && mine->length[other][room] == mine->link[dug][room])
                    parent[room] = other;
            bool stranded = layer && parent[room] < 0;
            bool fresh = layer == scene->length - 1 && scene->event.kind != EVENT_BACK;
            struct vertex *vertex = &map->vertices[room];
            vertex->style =
                fresh || scene_is_solved(scene) ? style_of_move(scene) : INK_PATH | BOLD;
            SET_TEXT(vertex->values[0], "%s",
                     stranded ? GLYPH_CUT
                     : layer  ? FORMAT("×%d", layer)
                              : "★");
            map->focus = room;
        }
}

static void draw_roads(const struct mine *mine, struct network *map, const int *parent)
{
    for (int a = 0; a < mine->n; a++)
        for (int b = a + 1; b < mine->n; b++) {
            if (mine->length[a][b] == NO_ROAD)
                continue;
            struct link *link = &map->links[map->link_count++];
            *link = (struct link){a, b, true, "", INK_DIM};
            SET_TEXT(link->label, "%d", mine->length[a][b]);
            if (parent[a] == b || parent[b] == a)
                link->style = (map->vertices[parent[a] == b ? a : b].style & INK_MASK) | BOLD;
        }
}

/* If there are too many roads to draw, each room is listed with its parent. */
static void list_rooms(const struct network *map, const int *parent, struct picture *picture)
{
    struct chips *rooms = picture_chips(picture, map->vertex_count, 8);
    picture_caption(picture, message("treasure.rooms"));
    for (int room = 0; room < map->vertex_count; room++) {
        const struct vertex *vertex = &map->vertices[room];
        chips_set(rooms, room, vertex->style ? vertex->style : ON_LIGHT,
                  parent[room] < 0
                      ? FORMAT("%d %s", room + 1, vertex->values[0])
                      : FORMAT("%d◂%d %s", room + 1, parent[room] + 1, vertex->values[0]));
    }
}

static void draw(const struct scene *scene, struct picture *picture)
{
    const struct mine *mine = scene->ctx->in;
    struct network map = {.vertex_count = mine->n, .value_count = 1, .value_width = 2};
    int parent[MOST] = {0}, ends = 0;
    draw_rooms(scene, &map, parent);
    for (int i = 0; i < MOST * MOST; i++)
        ends += mine->length[i / MOST][i % MOST] != NO_ROAD;
    if (ends / 2 <= ROW_LINKS) {
        draw_roads(mine, &map, parent);
        *picture_network(picture) = map;
    } else {
        list_rooms(&map, parent, picture);
    }

    const char *layers = WRITTEN(write_path, label, NULL, scene->path, scene->length, " → ");
    picture_note(picture, INK_PATH, SAID("treasure.layers", "layers", *layers ? layers : "-"));
    picture_gauge(picture, scene);
}

const struct problem problem_treasure = {
    .id = "treasure",
    RULES(rules),
    METHODS({{DFS(&model)}}),
    .goal = GOAL_BEST,
    .instance_size = sizeof(struct mine),
    .parse = parse,
    .prepare = prepare,
    .random = random_input,
    .sizes = {1, 6, MOST},
    .label = label,
    .vars = vars,
    .draw = draw,
};
