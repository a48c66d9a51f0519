/* permutations.c: print every order of 1 .. n. State: the boxes filled so far, and used[].
 * Check: three numbers have 6 orders, in a tree of 16 nodes. */
#include "problems/shared/boxes.h"

#include "model/inline_dfs.h"

enum { USED = 1, NO_UNDO };

static const struct rule rules[] = {
    [USED] = {.id = "used", .family = FEASIBILITY},
    [NO_UNDO] = {.id = "no-undo", .family = MISTAKE},
};

static void parse(struct reader *in, struct input *input)
{
    int n = read_int(in, "n", 1, MOST_ORDERED);
    *(struct boxes *)input_add(input) = (struct boxes){.n = n, .count = n, .width = 5};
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
    BOXES_MODEL, .prune_move = prune, .apply = apply, .back = back, .fast_loop = fast_loop,
};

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
    BOXES_PROBLEM(MOST_ORDERS),
    .parse = parse,
    .random = random_size_only,
    .sizes = {1, 5, MOST_ORDERED},
    .vars = vars,
    .draw = draw,
};
