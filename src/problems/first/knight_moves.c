/* knight_moves.c: a knight's fewest moves from one square to every other. State: a square.
 * Check: from a corner of a 3 by 3 board, the far corner takes 4 and the middle is never reached.
 */
#include "problems/shared/squares.h"

enum { MOST_SIDE = 400, SEEN = 1 };

static const struct rule rules[] = {[SEEN] = {.id = "seen", .family = MEMO}};

static void parse(struct reader *in, struct input *input)
{
    struct squares *board = squares_read(in, input, MOST_SIDE, KNIGHT_JUMPS);
    board->start = squares_read_square(in, board);
}

/* No square is a goal, so the search goes on until its queue is empty. */
static const struct frontier_model model = {SQUARES_FLOOD, .seen_rule = SEEN};

static void answer(const void *instance, const struct outcome *outcome, struct buf *out)
{
    const struct squares *board = instance;
    for (int square = 0; square < board->count; square++)
        buf_printf(out, (square + 1) % board->columns ? "%-5d" : "%d\n",
                   (int)frontier_final_cost(outcome, &(struct spot){.at = square}));
}

static void random_input(struct rng *rng, int size, struct buf *out)
{
    int rows = rng_between(rng, (size + 1) / 2, size), row = rng_between(rng, 1, rows);
    buf_printf(out, "%d %d %d %d\n", rows, size, row, rng_between(rng, 1, size));
}

static void describe(const struct map *map, int row, int column, struct plot *plot)
{
    int square = row * map->columns + column;
    plot->ripple = squares_ripple(map->scene, square);
    if (square == ((const struct squares *)map->scene->ctx->in)->start && !plot->ripple.has_g)
        SET_TEXT(plot->text, "♞");
    else if (!plot->ripple.has_g && map->scene->event.kind == EVENT_DONE)
        SET_TEXT(plot->text, "-1");
}

/* The knight stands on the square that was popped, and the square that it tries is lit. */
static void draw(const struct scene *scene, struct picture *picture)
{
    struct map *map = squares_map(scene, picture, describe);
    enum event_kind kind = scene->event.kind;
    map_show_frontier(map, true);
    map->key_count--; /* the last key is the path's, and only the knight's square is drawn */
    if (kind == EVENT_DONE || kind == EVENT_ROUND)
        return;
    bool jumps = scene->from && kind != EVENT_POP;
    if (jumps)
        squares_pin(map, *(const int *)scene->from, WAVE_TRAIL)->text = "♞";
    squares_pin(map, *(const int *)scene->state, WAVE_NOW)->text = jumps ? NULL : "♞";
}

const struct problem problem_knight_moves = {
    .id = "knight-moves",
    RULES(rules),
    METHODS({{BFS(&model)}}),
    .goal = GOAL_FIRST,
    SQUARES_PROBLEM,
    .parse = parse,
    .answer = answer,
    .random = random_input,
    .sizes = {1, 6, MOST_SIDE},
    .draw = draw,
};
