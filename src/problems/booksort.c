/* booksort.c: sort a shelf in at most four moves. Each move lifts a block of books to another
 * place. State: the order of the books. Move: two neighbouring blocks change places.
 * Check: 5 4 3 2 1 takes 3 moves. */
#include "model/inline_dfs.h"
#include "shapes/shelf.h"

enum { MOST = 15, MOST_MOVES = 4 };
enum { F_LIMIT = 1, ONE_WAY, KEEP_LINKS, HALVES };

static const struct rule rules[] = {
    [F_LIMIT] = {.id = "f-limit", .family = OPTIMALITY},
    [ONE_WAY] = {.id = "one-way", .family = REDUNDANCY},
    [KEEP_LINKS] = {.id = "keep-links", .family = REDUNDANCY, .extra = true},
    [HALVES] = {.id = "divide-by-two", .family = MISTAKE},
};

struct booksort {
    int n;
    uint8_t book[MOST];
};

/* The state has four bits for each book, with the first book in the lowest bits. */
struct state {
    uint64_t books;
};

/* The blocks [from, middle) and [middle, to) change places. `leftwards` lifts the second one. */
struct lift {
    int from, middle, to;
    bool leftwards;
};

static void parse(struct reader *in, struct input *input)
{
    for (int shelves = read_int(in, "shelves", 1, 1000); shelves--;) {
        struct booksort *shelf = input_add(input);
        shelf->n = read_int(in, "n", 1, MOST);
        read_permutation(in, "book", shelf->book, shelf->n, 1);
    }
}

static int book_at(const struct state *s, int place)
{
    return (int)(s->books >> 4 * place & 15);
}

static struct lift lift_of(move_t move)
{
    int code = (int)move;
    return (struct lift){code >> 9 & 15, code >> 5 & 15, code >> 1 & 15, code & 1};
}

/* Two neighbours are linked if they are books k and k + 1. This tests the pair before `place`. */
static bool is_linked(const struct state *s, int place)
{
    return place > 0 && book_at(s, place - 1) + 1 == book_at(s, place);
}

/* Counts the neighbours that are not linked, all at once: it adds 1 to every book, and compares the
 * result with the next book. Top bits are added separately, so that 15 + 1 does not carry. */
static int wrong_links(const struct context *ctx, const struct state *s)
{
    const uint64_t ones = UINT64_MAX / 15;
    uint64_t successors = ((s->books & 7 * ones) + ones) ^ (s->books & 8 * ones);
    uint64_t differs = successors ^ s->books >> 4;
    int pairs = ((const struct booksort *)ctx->in)->n - 1;
    return bits_count((differs | differs >> 1 | differs >> 2 | differs >> 3) & ones &
                      bits_below(4 * pairs));
}

static int links_per_move(const struct context *ctx)
{
    return rule_on(ctx, HALVES) ? 2 : 3; /* a move changes 3 pairs, so it makes at most 3 links */
}

static int heuristic(const struct context *ctx, const void *state)
{
    return (wrong_links(ctx, state) + links_per_move(ctx) - 1) / links_per_move(ctx);
}

static void rounds(const struct context *ctx, int *first, int *last)
{
    *last = MOST_MOVES;
}

static void root(const struct context *ctx, void *state)
{
    const struct booksort *shelf = ctx->in;
    for (int i = 0; i < shelf->n; i++)
        ((struct state *)state)->books |= (uint64_t)shelf->book[i] << 4 * i;
}

static void open_lifts(const struct context *ctx, const void *state, void *cursor)
{
    *(struct lift *)cursor = (struct lift){0, 1, 2, false};
}

static bool next(const struct context *ctx, const void *state, void *cursor, move_t *move)
{
    int n = ((const struct booksort *)ctx->in)->n;
    struct lift *at = cursor;
    if (at->to > n)
        return false;
    *move = at->from << 9 | at->middle << 5 | at->to << 1 | at->leftwards;
    at->leftwards = !at->leftwards;
    if (at->leftwards || ++at->to <= n)
        return true;
    if (++at->middle == n)
        at->middle = ++at->from + 1;
    at->to = at->middle + 1;
    return true;
}

/* The place at which this move would break a link, or 0 if it breaks none. */
static int broken_link(const struct state *s, struct lift lift)
{
    if (is_linked(s, lift.from))
        return lift.from;
    if (is_linked(s, lift.middle))
        return lift.middle;
    return is_linked(s, lift.to) ? lift.to : 0;
}

/* KEEP_LINKS is safe, since treating two linked books as one never makes the answer longer. */
static int prune_move(const struct context *ctx, const void *state, const void *cursor, move_t move)
{
    if (rule_on(ctx, ONE_WAY) && lift_of(move).leftwards)
        return ONE_WAY; /* lifting the other block to the right gives the same shelf */
    return rule_on(ctx, KEEP_LINKS) && broken_link(state, lift_of(move)) ? KEEP_LINKS : NO_RULE;
}

static void apply(const struct context *ctx, const void *parent, move_t move, void *child)
{
    uint64_t books = ((const struct state *)parent)->books;
    struct lift l = lift_of(move);
    uint64_t left = books & (BIT(4 * l.middle) - BIT(4 * l.from));
    uint64_t right = books & (BIT(4 * l.to) - BIT(4 * l.middle));
    ((struct state *)child)->books =
        (books ^ left ^ right) | left << 4 * (l.to - l.middle) | right >> 4 * (l.middle - l.from);
}

static enum verdict classify(const struct context *ctx, const void *state)
{
    return wrong_links(ctx, state) ? UNFINISHED : SOLVED;
}

static const struct model model;
DFS_SPECIALISE(fast_loop, model)
static const struct model model = {
    .state_size = sizeof(struct state),
    .cursor_size = sizeof(struct lift),
    .rounds = rounds,
    .root = root,
    .open = open_lifts,
    .next = next,
    .prune_move = prune_move,
    .apply = apply,
    .heuristic = heuristic,
    .classify = classify,
    .limit_rule = F_LIMIT,
    .fast_loop = fast_loop,
    .mistakes = RULE(HALVES),
};

/* The shelf is a few moves from sorted, since a shuffled one nearly always needs "5 or more". */
static void random_input(struct rng *rng, int size, struct buf *out)
{
    struct booksort shelf = {.n = CLAMP(size, 2, MOST)};
    struct state s = {UINT64_C(0x0FEDCBA987654321) & bits_below(4 * shelf.n)};
    for (int moves = rng_between(rng, 2, MOST_MOVES + 1); moves--;) {
        int middle = rng_between(rng, 1, shelf.n - 1), from = rng_between(rng, 0, middle - 1);
        apply(NULL, &s, from << 9 | middle << 5 | rng_between(rng, middle + 1, shelf.n) << 1, &s);
    }
    buf_printf(out, "1\n%d\n", shelf.n);
    for (int i = 0; i < shelf.n; i++)
        buf_printf(out, "%d%c", book_at(&s, i), i + 1 < shelf.n ? ' ' : '\n');
}

static void name_block(const struct state *s, int from, int to, struct buf *out)
{
    buf_printf(out, "%d", book_at(s, from));
    for (int i = to - from > 3 ? to - 1 : from + 1; i < to; i++)
        buf_printf(out, to - from > 3 ? "…%d" : ",%d", book_at(s, i));
}

/* Names the block that is lifted, and the last book that it passes. */
static void label(const struct context *ctx, const void *from, move_t move, struct buf *out)
{
    struct lift l = lift_of(move);
    if (l.leftwards) {
        buf_printf(out, "%d◂", book_at(from, l.from));
        name_block(from, l.middle, l.to, out);
    } else {
        name_block(from, l.from, l.middle, out);
        buf_printf(out, "▸%d", book_at(from, l.to - 1));
    }
}

static void vars(const struct scene *scene, struct template_vars *vars)
{
    const struct state *from = scene->from ? scene->from : scene->state;
    struct lift l = scene->from ? lift_of(scene->event.move) : (struct lift){0, 1, 2, false};
    vars_set(vars, l.leftwards ? "passed" : "lifted", WRITTEN(name_block, from, l.from, l.middle));
    vars_set(vars, l.leftwards ? "lifted" : "passed", WRITTEN(name_block, from, l.middle, l.to));
    vars_int(vars, "n", ((const struct booksort *)scene->ctx->in)->n);
    vars_int(vars, "wrong", wrong_links(scene->ctx, scene->state));
    vars_int(vars, "per-move", links_per_move(scene->ctx));
    vars_int(vars, "parted", book_at(from, broken_link(from, l)));
    vars_int(vars, "parted-from", book_at(from, broken_link(from, l)) - 1);
}

/* Marks the lifted block in its new place, with arrows that show which way it moved. */
static void mark_lift(const struct scene *scene, struct book *books)
{
    struct lift l = lift_of(scene->event.move);
    bool undone = scene->event.kind == EVENT_BACK, on_left = l.leftwards != undone;
    int joint = undone ? l.middle : l.from + l.to - l.middle;
    for (int i = on_left ? l.from : joint; i < (on_left ? joint : l.to); i++) {
        books[i].style = style_of_move(scene);
        books[i].under = on_left ? '<' : '>';
    }
}

static void draw(const struct scene *scene, struct picture *picture)
{
    int n = ((const struct booksort *)scene->ctx->in)->n;
    const struct state *s = scene->state;
    struct book *books = picture_shelf(picture, n);
    for (int i = 0; i < n; i++)
        books[i] = (struct book){.number = book_at(s, i),
                                 .style = scene_is_solved(scene) ? INK_GOOD : INK_PATH,
                                 .joint = i + 1 < n && !is_linked(s, i + 1) ? INK_WARN : INK_PLAIN};
    if (scene->from)
        mark_lift(scene, books);
    const char *wrong = NUM(wrong_links(scene->ctx, s));
    picture_note(picture, INK_WARN, SAID("booksort.wrong", "wrong", wrong));
    picture_note(picture, INK_PLAIN,
                 rule_on(scene->ctx, F_LIMIT)
                     ? FORMAT("h = ⌈%s/%d⌉ = %d", wrong, links_per_move(scene->ctx),
                              heuristic(scene->ctx, s))
                     : "");
}

const struct problem problem_booksort = {
    .id = "booksort",
    RULES(rules),
    METHODS({
        {IDASTAR(&model)},
        {IDDFS(&model), .omits = RULE(F_LIMIT) | RULE(HALVES)},
    }),
    .goal = GOAL_FIRST,
    .instance_size = sizeof(struct booksort),
    .parse = parse,
    .answer = answer_with_limit,
    .no_answer = "5 or more",
    .random = random_input,
    .sizes = {2, 6, MOST},
    .label = label,
    .vars = vars,
    .draw = draw,
};
