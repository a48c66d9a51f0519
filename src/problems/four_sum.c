/* four_sum.c: count the ways to pick one number from each of four lists so that the sum is 0.
 * State: the sum so far. Move: pick a number from the next list (shared/picks.c).
 * Check: two rows of zeros give 16. */
#include "problems/shared/picks.h"
#include "shapes/cells.h"

enum { LISTS = 4, MOST = 5000, LARGEST = 1 << 28 };
enum { MERGE_EQUAL = 1 };

static const struct rule rules[] = {[MERGE_EQUAL] = {.id = "m6-merge-equal", .family = MISTAKE}};

static void parse(struct reader *in, struct input *input)
{
    struct sums *sums = input_add(input);
    *sums = (struct sums){.aim = AIM_COUNT, .twins_rule = MERGE_EQUAL};
    int n = read_int(in, "n", 1, MOST);
    int64_t(*lists)[MOST] = arena_alloc(&input->arena, LISTS, sizeof *lists);
    for (int row = 0; row < n; row++)
        for (int list = 0; list < LISTS; list++)
            lists[list][row] = read_int(in, "number", -LARGEST, LARGEST);
    for (int list = 0; list < LISTS; list++)
        sums_add(sums, &input->arena, lists[list], n);
}

static void random_input(struct rng *rng, int size, struct buf *out)
{
    int largest = size < 10 ? 9 : MIN(size * size * 16, LARGEST);
    buf_printf(out, "%d\n", size);
    for (int i = 1; i <= LISTS * size; i++)
        buf_printf(out, "%d%c", rng_between(rng, -largest, largest), i % LISTS ? ' ' : '\n');
}

static void label(const struct context *ctx, const void *from, move_t move, struct buf *out)
{
    const struct sum_item *list = &((const struct sums *)ctx->in)->items[pick_item(move)];
    buf_add(out, NUM(list->adds[pick_option(move)]));
}

static void vars(const struct scene *scene, struct template_vars *vars)
{
    picks_vars(scene, vars);
    vars_int(vars, "n", ((const struct sums *)scene->ctx->in)->items[0].options);
}

/* Of a long list, only the rows round the picked number are shown. */
static void draw(const struct scene *scene, struct picture *picture)
{
    enum { WINDOW = 8 };
    const struct sums *sums = scene->ctx->in;
    struct picks picks = picks_of(scene);
    int n = sums->items[0].options, rows = MIN(n, WINDOW);
    struct cells *cells = picture_cells(picture, rows + 1, LISTS);
    int64_t widest = 0;
    for (int list = 0; list < LISTS; list++) {
        const int64_t *numbers = sums->items[list].adds;
        int picked = picks.options[list], first = scroll_to(MAX(picked, 0), n, rows);
        for (int i = 0; i < n; i++)
            widest = MAX(widest, MAX(numbers[i], -numbers[i]));
        cells_set(cells, 0, list, INK_TITLE, ITEM_NAME(sums, list));
        for (int i = first; i < first + rows; i++)
            cells_set(cells, i - first + 1, list,
                      i == picked ? picks_style(scene, &picks, list) | UNDERLINE : INK_PLAIN,
                      NUM(numbers[i]));
    }
    cells->text_width = text_width(NUM(widest)) + 1;
    picture_note(picture, INK_PLAIN,
                 SAID("four-sum.picked", "sum", NUM(((const struct partial *)scene->state)->sum)));
    picks_note_answer(scene, picture);
}

const struct problem problem_four_sum = {
    .id = "four-sum",
    RULES(rules),
    METHODS({
        {MITM, .params = mitm_with_hash_without_merge},
        {DFS(&sums_model), .omits = RULE(MERGE_EQUAL)},
    }),
    .goal = GOAL_COUNT,
    .instance_size = sizeof(struct sums),
    .parse = parse,
    .answer = picks_answer,
    .random = random_input,
    .sizes = {1, 7, 4000},
    .label = label,
    .vars = vars,
    .draw = draw,
};
