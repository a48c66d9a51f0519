/* lakes.c: count the lakes in a field, by flooding each from its first square. A solution is the
 * first square of a lake. State: the square, and under depth-first search all the marks.
 * Check: "W.W" has 2 lakes, and two W that touch at a corner are 1. */
#include "problems/shared/marks.h"

#define AROUND_SQUARES READER_PUNCTUATION "\"'" /* as when a field is copied from a program */

enum { MOST_SIDE = 100 };
enum { SEEN = MARKS_TEST + 1, UNDO };

static const struct rule rules[] = {
    [MARKS_TEST] = {.id = "marked", .family = FEASIBILITY},
    [SEEN] = {.id = "seen", .family = MEMO},
    [UNDO] = {.id = "undo-mark", .family = MISTAKE},
};

/* `numbers` lists the squares of water, and ends with NO_SQUARE. */
static void parse(struct reader *in, struct input *input)
{
    struct squares *field = squares_read(in, input, MOST_SIDE, EIGHT_WAYS);
    int *water = field->numbers =
        arena_alloc(&input->arena, (size_t)field->count + 1, sizeof *water);
    for (int square = 0; square < field->count; square++) {
        const char *gap = in->at;
        reader_skip(in, AROUND_SQUARES);
        if (square % field->columns && memchr(gap, '\n', (size_t)(in->at - gap)))
            READER_FAIL(in, "lakes.input.ragged", "columns", NUM(field->columns));
        field->blocked[square] = read_char(in, "square", ".Ww") == 0;
        if (!field->blocked[square])
            *water++ = square;
    }
    reader_skip(in, AROUND_SQUARES);
    *water = NO_SQUARE;
    field->mistake_rule = UNDO;
}

static const struct model depth_first = {MARKS_MODEL(MOST_SIDE * MOST_SIDE), .keeps_marks = true};

/* Breadth-first search tries each square of water in turn as a start, and keeps its own marks. */
static bool source(const struct context *ctx, int index, void *state)
{
    int square = ((const struct squares *)ctx->in)->numbers[index];
    *(struct spot *)state = (struct spot){.at = MAX(square, 0), .first = true};
    return square != NO_SQUARE;
}

static const struct frontier_model breadth_first = {
    SQUARES_FLOOD,
    .source = source,
    .sources_in_turn = true,
    .seen_rule = SEEN,
};

static void answer(const void *instance, const struct outcome *outcome, struct buf *out)
{
    buf_printf(out, "%s\n", NUM(outcome->count));
}

static void random_input(struct rng *rng, int size, struct buf *out)
{
    buf_printf(out, "%d %d\n", size, size);
    for (int i = 1; i <= size * size; i++)
        buf_printf(out, "%c%s", rng_between(rng, 0, 2) ? '.' : 'W', i % size ? "" : "\n");
}

static bool has_queue(const struct scene *scene)
{
    return scene->ctx->setup->method->algorithm == &algorithm_bfs;
}

static enum wave wave_of(const struct scene *scene, int square)
{
    enum wave wave = squares_ripple(scene, square).wave;
    if (wave == WAVE_WALL || has_queue(scene))
        return wave;
    bool over = scene->event.kind == EVENT_DONE; /* the state is then that of the first lake */
    bool marked = over ? !rule_on(scene->ctx, UNDO) : is_marked(scene->state, square);
    return marked ? WAVE_CLOSED : WAVE_BLANK;
}

/* The program counts a lake before it enters the first square, and the search a step after. */
static int lakes_found(const struct scene *scene)
{
    bool entering = !has_queue(scene) && scene->event.kind == EVENT_ENTER &&
                    squares_classify(scene->ctx, scene->state) == SOLVED_SO_FAR;
    return (int)scene->outcome->count + entering;
}

/* The search counts lakes without numbering their squares. For the picture, this numbers the groups
 * of marked squares in reading order, which is the order in which the search met them. When
 * marks are taken away, each square of water gets a new number as the scan reaches it. */
static const int *number_lakes(const struct scene *scene, struct arena *arena)
{
    const struct squares *field = scene->ctx->in;
    int *lake = arena_alloc(arena, (size_t)field->count, sizeof *lake), lakes = 0;
    if (rule_on(scene->ctx, UNDO)) {
        for (int i = 0; i < lakes_found(scene); i++)
            lake[field->numbers[i]] = i + 1;
        return lake;
    }
    int *stack = arena_alloc(arena, (size_t)field->count, sizeof *stack);
    for (const int *first = field->numbers; *first != NO_SQUARE; first++) {
        int top = 0;
        if (!lake[*first] && wave_of(scene, *first) > WAVE_WALL)
            lake[stack[top++] = *first] = ++lakes;
        while (top) {
            int at = stack[--top];
            for (move_t cursor = 0, to; squares_next(scene->ctx, &at, &cursor, &to);)
                if (!lake[to] && wave_of(scene, (int)to) > WAVE_WALL)
                    lake[stack[top++] = (int)to] = lakes;
        }
    }
    return lake;
}

static const struct plot land = {{.wave = WAVE_WALL}, " ", ON_FAINT, 0};
static const struct plot water = {{.wave = WAVE_BLANK}, "W", ON_PATH | BOLD, 0};
static const struct plot flooded = {{.wave = WAVE_CLOSED}, "1", 0, 0};
static const struct plot counted = {{.wave = WAVE_BLANK}, "1", ON_CUT | BOLD, 0};

static void describe(const struct map *map, int row, int column, struct plot *plot)
{
    int square = row * map->columns + column, lake = ((const int *)map->data)[square];
    enum wave wave = wave_of(map->scene, square);
    *plot = wave == WAVE_WALL ? land : wave > WAVE_WALL ? flooded : lake ? counted : water;
    plot->ripple.wave = wave;
    if (lake)
        SET_TEXT(plot->text, "%d", lake);
}

static void draw(const struct scene *scene, struct picture *picture)
{
    struct map *map = squares_map(scene, picture, describe);
    enum event_kind kind = scene->event.kind;
    bool forgets = rule_on(scene->ctx, UNDO);
    map->data = number_lakes(scene, picture->arena);
    map->styles[WAVE_BLANK] = ON_PATH | BOLD;
    map->styles[WAVE_CLOSED] = ON_GOOD | BOLD;
    map_key(map, water, message("lakes.water"));
    map_key(map, forgets ? counted : flooded, message(forgets ? "lakes.counted" : "lakes.flooded"));
    if (has_queue(scene))
        map_key(map, (struct plot){.ripple.wave = WAVE_OPEN}, message("map.queued"));
    else
        squares_key_path(map, message("map.path"));
    if (!has_queue(scene) && kind != EVENT_DONE)
        squares_pin_path(map);
    else if (kind != EVENT_DONE && kind != EVENT_START && kind != EVENT_ROUND)
        squares_pin(map, *(const int *)scene->state, WAVE_NOW)->text = wave_glyph(scene, WAVE_NOW);
    picture_note(picture, (forgets ? INK_CUT : INK_GOOD) | BOLD,
                 SAID("lakes.found", "count", GROUPED((uint64_t)lakes_found(scene))));
}

const struct problem problem_lakes = {
    .id = "lakes",
    RULES(rules),
    METHODS({
        {DFS(&depth_first), .omits = RULE(SEEN)},
        {BFS(&breadth_first), .omits = RULE(MARKS_TEST) | RULE(UNDO)},
    }),
    .goal = GOAL_ALL,
    SQUARES_PROBLEM,
    .parse = parse,
    .answer = answer,
    .random = random_input,
    .sizes = {1, 6, MOST_SIDE},
    .vars = marks_vars,
    .draw = draw,
};
