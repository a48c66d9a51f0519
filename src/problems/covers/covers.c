/* covers.c: choose rows of a matrix so that each column has exactly one 1 (`exact-cover`), or at
 * least one, with the fewest rows (`set-cover`). State: the rows chosen. Move: one more row.
 * Check: the 6 by 7 matrix of Knuth's paper is covered exactly by its rows 1, 4 and 5. */
#include "problems/covers/covers.h"

#include "model/inline_dfs.h"

enum { FEWEST = 1, SAME_ROW, BACKJUMP, SAME_ORDER };
enum { F_LIMIT = FEWEST + 1, TRIED_ROW };

static const struct rule exact_rules[] = {
    [FEWEST] = {.id = "fewest-first", .family = ORDERING},
    [SAME_ROW] = {.id = "same-row", .family = REDUNDANCY, .extra = true, .reshapes = true},
    [BACKJUMP] = {.id = "backjump", .family = REDUNDANCY, .extra = true},
    [SAME_ORDER] = {.id = "m7-same-order", .family = MISTAKE},
};

static const struct rule set_rules[] = {
    [FEWEST] = {.id = "fewest-first", .family = ORDERING},
    [F_LIMIT] = {.id = "f-limit", .family = OPTIMALITY},
    [TRIED_ROW] = {.id = "tried-row", .family = REDUNDANCY, .reshapes = true},
};

/* Columns are named A to Z, then AA and so on, so that they are not confused with row numbers. */
static void name(const struct context *ctx, int column, struct buf *out)
{
    enum { LETTERS = 26 };
    const struct covers *covers = ctx->in;
    char text[8] = {0}, *first = text + sizeof text - 1;
    for (int rest = column; rest >= 0; rest = rest / LETTERS - 1)
        *--first = (char)('A' + rest % LETTERS);
    buf_add(out, covers->names ? covers->names[column] : first);
}

static const struct model bits;
DFS_SPECIALISE(fast_loop, bits)
static const struct model bits = {COVER_MODEL, .prune_move = cover_jump, .back = cover_back,
                                  .on_solution = covers_weight, .fast_loop = fast_loop};

static const struct dlx_model exact = {
    .matrix = cover_matrix,
    .name = name,
    .value = cover_links_value,
    .on_solution = covers_weight,
    .fewest_rule = FEWEST,
    .jump_rule = BACKJUMP,
    .order_mistake = SAME_ORDER,
};

static const struct dlx_model repeated = {
    .matrix = cover_matrix,
    .name = name,
    .repeated = true,
    .fewest_rule = FEWEST,
    .limit_rule = F_LIMIT,
    .ban_rule = TRIED_ROW,
};

static void prepare(void *instance, const struct setup *setup, struct arena *arena)
{
    if (setup->on & RULE(SAME_ROW))
        covers_drop_copies(instance, arena);
    cover_prepare(instance, setup, &exact, arena);
}

static void answer_rows(const void *instance, const struct outcome *outcome, struct buf *out)
{
    move_t last = -1;
    for (int i = 0; i < outcome->length; i++) {
        move_t next = INT64_MAX;
        for (int k = 0; k < outcome->length; k++)
            next = outcome->path[k] > last ? MIN(next, outcome->path[k]) : next;
        if (next < INT64_MAX) /* under a mistake, a row may have been taken twice */
            buf_printf(out, "%s%d", i ? " " : "", (int)next + 1);
        last = next;
    }
    buf_add(out, outcome->found ? "\n" : "No Solution!\n");
}

static void label(const struct context *ctx, const void *from, move_t move, struct buf *out)
{
    buf_printf(out, "r%d", (int)move + 1);
}

static void draw(const struct scene *scene, struct picture *picture)
{
    struct cover_view view = cover_view(scene, picture->arena);
    covers_show_copies(scene->ctx->in, &view);
    picture_matrix(picture, scene, view, name);
}

const struct problem problem_exact_cover = {
    .id = "exact-cover",
    RULES(exact_rules),
    METHODS({
        {DFS(&bits), .omits = RULE(SAME_ORDER), .suits = cover_suits},
        {DLX(&exact)},
    }),
    .goal = GOAL_FIRST,
    .countable = true,
    .instance_size = sizeof(struct covers),
    .parse = covers_parse_either,
    .prepare = prepare,
    .answer = answer_rows,
    .random = covers_random_exact,
    .sizes = {1, 14, 500},
    .label = label,
    .vars = cover_vars,
    .draw = draw,
    .rank = cover_rank,
};

const struct problem problem_set_cover = {
    .id = "set-cover",
    .kin = "exact-cover",
    RULES(set_rules),
    METHODS({{DLX(&repeated)}}),
    .goal = GOAL_FIRST,
    .instance_size = sizeof(struct covers),
    .parse = covers_parse_matrix,
    .formats = covers_set_formats,
    .random = covers_random_set,
    .sizes = {1, 12, 70},
    .label = label,
    .vars = cover_vars,
    .draw = draw,
};
