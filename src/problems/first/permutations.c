/* permutations.c: print every order of 1 .. n. State: the boxes filled so far, and used[].
 * Check: three numbers have 6 orders, in a tree of 16 nodes. */
#include "problems/shared/boxes.h"

#include "model/inline_dfs.h"

enum { MOST = 9, MOST_ORDERS = 362880 };
enum { USED = 1, NO_UNDO };

static const struct rule rules[] = {
    [USED] = {.id = "used", .family = FEASIBILITY},
    [NO_UNDO] = {.id = "no-undo", .family = MISTAKE},
};

/* Digit i of a rank says which of the numbers that are left goes in box i. */
static int rank(const struct boxes *boxes, const struct filling *filling)
{
    int rank = 0;
    unsigned left = ~0U;
    for (int i = 0; i < boxes->n; i++) {
        unsigned bit = 1U << (filling->numbers[i] - 1);
        rank = rank * (boxes->n - i) + bits_count(left & (bit - 1));
        left ^= bit;
    }
    return rank;
}

static void unrank(const struct boxes *boxes, int rank, uint8_t *numbers)
{
    for (int i = boxes->n - 1; i >= 0; i--) {
        numbers[i] = (uint8_t)(rank % (boxes->n - i) + 1);
        rank /= boxes->n - i;
        for (int later = i + 1; later < boxes->n; later++)
            numbers[later] = (uint8_t)(numbers[later] + (numbers[later] >= numbers[i]));
    }
}

static void parse(struct reader *in, struct input *input)
{
    int n = read_int(in, "n", 1, MOST);
    *(struct boxes *)input_add(input) = (struct boxes){n, n, 5, MOST_ORDERS, rank, unrank};
}

static bool is_used(const struct filling *filling, move_t move)
{
    return filling->used >> (move - 1) & 1;
}

static int prune(const struct context *ctx, const void *state, const void *cursor, move_t move)
{
    return rule_on(ctx, USED) && is_used(state, move) ? USED : NO_RULE;
}

static void apply(const struct context *ctx, const void *parent, move_t move, void *child)
{
    boxes_put(child, parent, move, is_used(parent, move));
}

static void back(const struct context *ctx, void *state, void *cursor, move_t move,
                 const void *child)
{
    if (rule_on(ctx, NO_UNDO))
        ((struct filling *)state)->used = ((const struct filling *)child)->used;
}

static const struct model model;
DFS_SPECIALISE(fast_loop, model)
static const struct model model = {
    .state_size = sizeof(struct filling),
    .next = boxes_next,
    .prune_move = prune,
    .apply = apply,
    .back = back,
    .classify = boxes_classify,
    .on_solution = boxes_record,
    .fast_loop = fast_loop,
};

static void random_input(struct rng *rng, int size, struct buf *out)
{
    buf_printf(out, "%d\n", size);
}

static void vars(const struct scene *scene, struct template_vars *vars)
{
    boxes_vars(scene, vars);
    vars_set(vars, "undoing",
             SAID(rule_on(scene->ctx, NO_UNDO) ? "permutations.forgets" : "permutations.undoes",
                  "move", NUM(scene->event.move)));
}

static void draw(const struct scene *scene, struct picture *picture)
{
    bool over = scene->event.kind == EVENT_DONE;
    uint32_t used = over ? 0 : ((const struct filling *)scene->state)->used;
    cells_add_mask(boxes_draw(scene, picture),
                   (struct mask_row){"used", used, INK_PATH | ON_PATH, false});
}

const struct problem problem_permutations = {
    .id = "permutations",
    RULES(rules),
    METHODS({{DFS(&model)}}),
    .goal = GOAL_ALL,
    .countable = true,
    .instance_size = sizeof(struct boxes),
    .kept_size = BOXES_KEPT_SIZE(MOST_ORDERS),
    .parse = parse,
    .answer = boxes_answer,
    .random = random_input,
    .sizes = {1, 5, MOST},
    .label = boxes_label,
    .vars = vars,
    .draw = draw,
};
