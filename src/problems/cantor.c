/* cantor.c: find a permutation's rank, or the permutation of a rank (the Cantor expansion).
 * In the tree of all permutations, the rank is the number of leaves to the left.
 * State: the values placed so far. Move: the next value. Check: 3 1 4 2 has rank 13. */
#include "model/model.h"
#include "problems/shared/callbacks.h"
#include "shapes/chips.h"
#include "shapes/ledger.h"

enum { MOST = 20 /* 20! is the last factorial that fits in 64 bits */ };
enum { SKIP_BLOCK = 1, COUNT_USED };

static const struct rule rules[] = {
    [SKIP_BLOCK] = {.id = "skip-block", .family = FEASIBILITY},
    [COUNT_USED] = {.id = "count-used", .family = MISTAKE},
};

struct cantor {
    bool unranks;
    int n;
    uint8_t values[MOST]; /* the permutation to rank */
    int64_t rank;         /* the rank to turn into a permutation */
};

struct state {
    int64_t before; /* how many permutations come before all those with this prefix */
    uint32_t used;
    int length;
    uint8_t values[MOST], digits[MOST];
};

static int64_t factorial(int n)
{
    int64_t product = 1;
    while (n > 1)
        product *= n--;
    return product;
}

static void parse(struct reader *in, struct input *input)
{
    struct cantor *task = input_add(input);
    const char *way = read_word(in, "way");
    task->unranks = !strcmp(way, "unrank");
    if (!task->unranks && strcmp(way, "rank") != 0)
        READER_FAIL(in, "cantor.no-such-way", "text", way);
    if (task->unranks) {
        task->n = read_int(in, "n", 1, MOST);
        task->rank = read_long(in, "rank", 0, factorial(task->n) - 1);
        return;
    }
    int count = reader_numbers_left(in);
    task->n = CLAMP(count, 1, MOST);
    read_permutation(in, "value", task->values, task->n, 1);
}

static int64_t block_size(const struct cantor *task, int length)
{
    return factorial(task->n - length);
}

static void root(const struct context *ctx, void *state)
{
    ((struct state *)state)->used = 1; /* there is no value 0 */
}

static void open_values(const struct context *ctx, const void *state, struct move_mask *mask)
{
    mask->word[0].todo =
        bits_below(((const struct cantor *)ctx->in)->n + 1) & ~((const struct state *)state)->used;
}

static void apply(const struct context *ctx, const void *parent, move_t move, void *child)
{
    struct state s = *(const struct state *)parent;
    uint64_t excluded = rule_on(ctx, COUNT_USED) ? 1 : s.used;
    int digit = bits_count(bits_below((int)move) & ~excluded);
    s.used |= (uint32_t)BIT(move);
    s.values[s.length] = (uint8_t)move;
    s.digits[s.length++] = (uint8_t)digit;
    s.before += digit * block_size(ctx->in, s.length);
    *(struct state *)child = s;
}

static bool leads_to_target(const struct cantor *task, const struct state *s)
{
    if (task->unranks)
        return s->before <= task->rank && task->rank < s->before + block_size(task, s->length);
    return !memcmp(s->values, task->values, (size_t)s->length);
}

static int prune_child(const struct context *ctx, const void *child)
{
    return rule_on(ctx, SKIP_BLOCK) && !leads_to_target(ctx->in, child) ? SKIP_BLOCK : NO_RULE;
}

static enum verdict classify(const struct context *ctx, const void *state)
{
    if (((const struct state *)state)->length < ((const struct cantor *)ctx->in)->n)
        return UNFINISHED;
    return leads_to_target(ctx->in, state) ? SOLVED : FAILED;
}

static const struct model model = {
    .state_size = sizeof(struct state),
    .root = root,
    .open_mask = open_values,
    .apply = apply,
    .prune_child = prune_child,
    .classify = classify,
};

static void write_values(const uint8_t *values, int count, struct buf *out)
{
    for (int i = 0; i < count; i++)
        buf_printf(out, i ? " %d" : "%d", values[i]);
}
#define VALUES(s) WRITTEN(write_values, (s)->values, (s)->length)
#define TARGET(task) WRITTEN(write_values, (task)->values, (task)->n)

static void answer(const void *instance, const struct outcome *outcome, struct buf *out)
{
    const struct state *s = outcome->state;
    bool unranks = ((const struct cantor *)instance)->unranks;
    buf_printf(out, "%s\n", !outcome->found ? "-1" : unranks ? VALUES(s) : NUM(s->before));
}

static void random_input(struct rng *rng, int size, struct buf *out)
{
    int values[MOST], n = CLAMP(size, 1, MOST);
    if (rng_between(rng, 0, 1)) {
        buf_printf(out, "unrank %d %s\n", n, NUM(rng_next(rng) % (uint64_t)factorial(n)));
        return;
    }
    random_order(rng, values, n);
    buf_add(out, "rank");
    for (int i = 0; i < n; i++)
        buf_printf(out, " %d%s", values[i] + 1, i + 1 < n ? "" : "\n");
}

static void vars(const struct scene *scene, struct template_vars *vars)
{
    const struct cantor *task = scene->ctx->in;
    const struct state *s = scene->state;
    int64_t block = block_size(task, s->length);
    int digit = s->length ? s->digits[s->length - 1] : 0;
    int64_t earlier = s->before - digit * block;
    const char *way = task->unranks ? "unrank" : "rank";
    vars_set(vars, "way", way);
    vars_set(vars, "start", VALUES(s));
    vars_int(vars, "digit", digit);
    vars_int(vars, "rest", task->n - s->length);
    vars_int(vars, "block", block);
    vars_int(vars, "before", s->before);
    vars_int(vars, "last", s->before + block - 1);
    vars_set(vars, "task",
             SAID(FORMAT("cantor.tasks.%s", way), "values", TARGET(task), "n", NUM(task->n), "rank",
                  NUM(task->rank)));
    vars_set(vars, "working",
             SAID(FORMAT("cantor.workings.%s", leads_to_target(task, s) ? way : "astray"), "digit",
                  NUM(digit), "block", NUM(block), "earlier", NUM(earlier), "before",
                  NUM(s->before), "dividend", NUM(task->rank - earlier), "remainder",
                  NUM(task->rank - s->before)));
}

static void draw_ledger(const struct scene *scene, struct picture *picture)
{
    enum { VALUE, DIGIT, BLOCK, RUNNING, ROWS };
    const struct cantor *task = scene->ctx->in;
    const struct state *s = scene->state;
    struct ledger *ledger = picture_ledger(picture, ROWS, task->n);
    int64_t before = 0;
    ledger->heads[VALUE] = message("cantor.heads.value");
    ledger->heads[DIGIT] = message("cantor.heads.digit");
    ledger->heads[BLOCK] = message("cantor.heads.block");
    ledger->heads[RUNNING] = message(task->unranks ? "cantor.heads.left" : "cantor.heads.sum");
    ledger->text_width = MAX(2, text_width(NUM(factorial(task->n))));
    ledger->focus = MAX(s->length - 1, 0);
    for (int i = 0; i < task->n; i++) {
        bool fresh = i == s->length - 1 && scene_just_moved(scene);
        style_t style = fresh || scene_is_solved(scene) ? style_of_move(scene) : INK_PATH;
        ledger_set(ledger, BLOCK, i, fresh ? style : INK_PLAIN, NUM(block_size(task, i + 1)));
        if (i >= s->length) {
            ledger_set(ledger, VALUE, i, INK_DIM, "·");
            continue;
        }
        bool cut = fresh && scene->event.kind == EVENT_CUT; /* a cut skips its own block too */
        before += (s->digits[i] + cut) * block_size(task, i + 1);
        ledger_set(ledger, VALUE, i, style | BOLD,
                   FORMAT("%s%d", cut ? GLYPH_CUT : "", s->values[i]));
        ledger_set(ledger, DIGIT, i, style, NUM(s->digits[i] + cut));
        ledger_set(ledger, RUNNING, i, style, NUM(task->unranks ? task->rank - before : before));
    }
    picture_caption(picture, task->unranks ? SAID("cantor.wanted", "rank", NUM(task->rank))
                                           : SAID("cantor.counting", "values", TARGET(task)));
}

static void draw(const struct scene *scene, struct picture *picture)
{
    const struct cantor *task = scene->ctx->in;
    const struct state *s = scene->state;
    bool moved = scene_just_moved(scene);
    uint32_t used = moved ? ((const struct state *)scene->from)->used : s->used;
    draw_ledger(scene, picture);
    struct chips *pool = picture_chips(picture, task->n, task->n > 9 ? 3 : 2);
    picture_caption(picture, message("cantor.pool"));
    for (int value = 1; value <= task->n; value++) {
        if (used >> value & 1)
            chips_set(pool, value - 1, INK_DIM, "·");
        else if (moved && value == scene->event.move)
            chips_set(pool, value - 1, style_of_move(scene), FORMAT(GLYPH_HERE "%d", value));
        else if (moved && value < scene->event.move)
            chips_set(pool, value - 1, INK_CUT, FORMAT(GLYPH_CUT "%d", value));
        else
            chips_set(pool, value - 1, ON_LIGHT, NUM(value));
    }
}

const struct problem problem_cantor = {
    .id = "cantor",
    RULES(rules),
    METHODS({{DFS(&model)}}),
    .goal = GOAL_FIRST,
    .instance_size = sizeof(struct cantor),
    .parse = parse,
    .answer = answer,
    .random = random_input,
    .sizes = {1, 6, MOST},
    .label = label_number,
    .vars = vars,
    .draw = draw,
};
