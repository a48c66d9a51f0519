/* combinations.c: print every choice of r of the numbers 1 .. n, in rising order.
 * State: the boxes filled so far. Check: 3 of 5 can be chosen in 10 ways. */
#include "problems/shared/boxes.h"

enum { RISING = 1, TOO_FEW };

static const struct rule rules[] = {
    [RISING] = {.id = "rising", .family = REDUNDANCY},
    [TOO_FEW] = {.id = "too-few", .family = FEASIBILITY},
};

static void parse(struct reader *in, struct input *input)
{
    int n = read_int(in, "n", 1, MOST_BOXES), r = read_int(in, "r", 0, n);
    *(struct boxes *)input_add(input) =
        (struct boxes){.n = n, .count = r, .width = 3, .rising = true};
}

static bool rises(const struct filling *filling, move_t move)
{
    return !filling->count || move > filling->numbers[filling->count - 1];
}

static int prune(const struct context *ctx, const void *state, const void *cursor, move_t move)
{
    const struct boxes *boxes = ctx->in;
    int empty = boxes->count - ((const struct filling *)state)->count - 1;
    if (rule_on(ctx, RISING) && !rises(state, move))
        return RISING;
    return rule_on(ctx, TOO_FEW) && boxes->n - move < empty ? TOO_FEW : NO_RULE;
}

static void apply(const struct context *ctx, const void *parent, move_t move, void *child)
{
    boxes_put(child, parent, move, !rises(parent, move));
}

static const struct model model = {
    BOXES_MODEL,
    .prune_move = prune,
    .apply = apply,
};

static void random_input(struct rng *rng, int size, struct buf *out)
{
    buf_printf(out, "%d %d\n", size, rng_between(rng, size / 3, (2 * size + 1) / 3));
}

/* The numbers that the search has passed fade, so that the bright ones are those still left. */
static void draw(const struct scene *scene, struct picture *picture)
{
    const struct filling *filling = scene->state;
    struct cells *pool = boxes_draw(scene, picture);
    bool fades = rule_on(scene->ctx, RISING) && scene->event.kind != EVENT_DONE;
    for (int i = 0; fades && filling->used >> i; i++)
        if (!(filling->used >> i & 1) && !style_marks_step(cells_at(pool, 0, i)->style))
            cells_at(pool, 0, i)->style = INK_GHOST;
    struct cells *row = cells_of(picture);
    for (int i = filling->count; scene_cut_rule(scene) == TOO_FEW && i < row->columns; i++)
        cells_set(row, 0, i, INK_CUT | BOLD, "?");
}

const struct problem problem_combinations = {
    .id = "combinations",
    RULES(rules),
    METHODS({{DFS(&model)}}),
    BOXES_PROBLEM(1 << MOST_BOXES),
    .parse = parse,
    .random = random_input,
    .sizes = {1, 7, MOST_BOXES},
    .vars = boxes_vars,
    .draw = draw,
};
