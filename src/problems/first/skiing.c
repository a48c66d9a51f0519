/* skiing.c: the longest walk that falls at every step. State: a square; the root's moves choose
 * where to start. Check: on the heights 3 2 / 0 1 the longest walk has 4 squares. */
#include "problems/shared/squares.h"

#include "model/memo_layout.h"
#include "shapes/cells.h"

#include <limits.h>

enum { WIDEST_BRIEF = 7 }; /* the most cells that BRIEF() takes */
enum { MOST_SIDE = 100, MOST_TABLE_SIDE = 6 };
enum { DOWNHILL = 1, KNOWN };

static const struct rule rules[] = {
    [DOWNHILL] = {.id = "downhill", .family = FEASIBILITY},
    [KNOWN] = {.id = "known-value", .family = MEMO},
};

/* `numbers` holds the heights. */
static void parse(struct reader *in, struct input *input)
{
    struct squares *hill = squares_read(in, input, MOST_SIDE, FOUR_WAYS);
    hill->numbers = arena_alloc(&input->arena, (size_t)hill->count, sizeof *hill->numbers);
    for (int square = 0; square < hill->count; square++)
        hill->numbers[square] = read_int(in, "height", -INT_MAX, INT_MAX);
}

static bool falls(const struct context *ctx, const struct spot *from, move_t to)
{
    const int *heights = ((const struct squares *)ctx->in)->numbers;
    return from->at == NO_SQUARE || heights[to] < heights[from->at];
}

static int prune(const struct context *ctx, const void *state, const void *cursor, move_t move)
{
    return rule_on(ctx, DOWNHILL) && !falls(ctx, state, move) ? DOWNHILL : NO_RULE;
}

static void apply(const struct context *ctx, const void *parent, move_t move, void *child)
{
    *(struct spot *)child = spot_after(parent, move, !falls(ctx, parent, move));
}

/* A walk ends where no neighbour is lower. Its moves are still tried, as a program would. */
static enum verdict classify(const struct context *ctx, const void *state)
{
    if (((const struct spot *)state)->illegal)
        return FAILED;
    for (move_t cursor = 0, to; squares_next(ctx, state, &cursor, &to);)
        if (falls(ctx, state, to))
            return UNFINISHED;
    return SOLVED_SO_FAR;
}

/* The memo must not give a square's value to a walk that climbed onto it. */
static void key(const struct context *ctx, const void *state, uint64_t *key)
{
    const struct spot *spot = state;
    *key = (uint32_t)spot->at | (uint64_t)spot->illegal << 32;
}

static void name_key(const struct context *ctx, const uint64_t *key, struct buf *out)
{
    squares_label(ctx, NULL, (int32_t)*key, out);
}

static const struct model model = {
    SQUARES_MOVES,        .state_size = sizeof(struct spot),
    .prune_move = prune,  .apply = apply,
    .classify = classify, .key = key,
    .memo_rule = KNOWN,   .memo_layout = &(const struct memo_layout){.name = name_key},
};

static void random_input(struct rng *rng, int size, struct buf *out)
{
    buf_printf(out, "%d %d\n", size, size);
    for (int i = 1; i <= size * size; i++)
        buf_printf(out, "%d%c", rng_between(rng, 0, size * size), i % size ? ' ' : '\n');
}

/* The most squares on a walk from a square, or 0 if the memo does not have that yet. The memo
 * stores how many follow it. */
static int longest_from(const struct scene *scene, int square)
{
    double rest;
    return memo_recall(scene, &(struct spot){.at = square}, &rest) ? (int)rest + 1 : 0;
}

static void vars(const struct scene *scene, struct template_vars *vars)
{
    const int *heights = ((const struct squares *)scene->ctx->in)->numbers;
    int from = scene->from ? *(const int *)scene->from : NO_SQUARE, to = (int)scene->event.move;
    int longest = scene->from ? longest_from(scene, to) : 0;
    vars_int(vars, "height", scene->from ? heights[to] : 0);
    vars_int(vars, "from-height", from == NO_SQUARE ? 0 : heights[from]);
    vars_int(vars, "longest", longest);
    vars_set(vars, "going",
             SAID(from == NO_SQUARE ? "skiing.starts" : "skiing.slides", "move",
                  WRITTEN(squares_label, scene->ctx, NULL, to)));
    vars_set(vars, "noted",
             SAID(longest ? "skiing.noted" : "skiing.forgotten", "longest", NUM(longest)));
}

static void describe(const struct map *map, int row, int column, struct plot *plot)
{
    int square = row * map->columns + column;
    plot->ripple.wave = longest_from(map->scene, square) ? WAVE_CLOSED : WAVE_BLANK;
    SET_TEXT(plot->text, "%s",
             BRIEF(((const struct squares *)map->scene->ctx->in)->numbers[square]));
}

/* The heights with the walk on them, and beside them the memo, which has the same shape. */
static void draw_tables(const struct scene *scene, struct picture *picture)
{
    const struct squares *hill = scene->ctx->in;
    struct cells *heights = picture_cells(picture, hill->rows, hill->columns);
    picture_caption(picture, message("skiing.heights"));
    struct cells *memo = picture_cells(picture, hill->rows, hill->columns);
    picture_aside(picture, message("skiing.table"));
    heights->numbered = memo->numbered = true;
    memo->text_width = 2;
    for (int i = 0; i < hill->count; i++) {
        int row = i / hill->columns, column = i % hill->columns, longest = longest_from(scene, i);
        cells_set(heights, row, column, ON_FAINT, BRIEF(hill->numbers[i]));
        cells_set(memo, row, column, longest ? ON_GOOD | BOLD : INK_DIM | ON_FAINT,
                  longest ? NUM(longest) : "·");
        heights->text_width = MAX(heights->text_width, text_width(heights->squares[i].text) + 1);
    }
    for (int i = 0; i < scene->length; i++) {
        int at = (int)scene->path[i];
        bool last = i == scene->length - 1;
        cells_set(heights, at / hill->columns, at % hill->columns,
                  scene_is_solved(scene) || (last && scene_just_moved(scene))
                      ? style_of_move(scene)
                      : INK_PATH | ON_PATH | BOLD,
                  FORMAT("%s%s", BRIEF(hill->numbers[at]),
                         last ? "" : squares_arrow(hill, at, (int)scene->path[i + 1])));
    }
    if (scene_cut_rule(scene) == KNOWN)
        heights->squares[scene->event.move].style = memo->squares[scene->event.move].style =
            INK_OTHER | REVERSE | BOLD;
    else if (scene->from && scene->event.kind == EVENT_BACK)
        heights->squares[scene->event.move].style = memo->squares[scene->event.move].style =
            INK_NOW | ON_NOW | BOLD;
}

static void draw(const struct scene *scene, struct picture *picture)
{
    const struct squares *hill = scene->ctx->in;
    if (MAX(hill->rows, hill->columns) <= MOST_TABLE_SIDE) {
        draw_tables(scene, picture);
    } else {
        struct map *map = squares_map(scene, picture, describe);
        map->styles[WAVE_CLOSED] = ON_GOOD;
        int highest = 0;
        for (int i = 0; i < hill->count; i++)
            highest = MAX(highest, hill->numbers[i]);
        map->widest_text = highest < 1000 ? text_width(NUM(highest)) : WIDEST_BRIEF;
        squares_pin_path(map);
        map_key(map, (struct plot){.ripple.wave = WAVE_CLOSED}, message("skiing.known"));
        map_key(map, (struct plot){.ripple.wave = WAVE_TRAIL}, message("map.path"));
    }
    picture_note(picture, INK_GOOD | BOLD, SAID("skiing.best", "best", BEST(scene, "–")));
}

const struct problem problem_skiing = {
    .id = "skiing",
    RULES(rules),
    METHODS({{DFS(&model)}}),
    .goal = GOAL_BEST,
    .maximises = true,
    SQUARES_PROBLEM,
    .parse = parse,
    .random = random_input,
    .sizes = {1, 6, MOST_SIDE},
    .vars = vars,
    .draw = draw,
};
