/* rewrite.c: turn one string into another in at most ten replacements.
 * State: the string. Move: a rewriting rule, and the position at which it is applied.
 * Check: with ab -> ba, aabb becomes bbaa in 4 steps. */
#include "problems/rewrite/rewrite.h"

#include "shapes/cells.h"
#include "shapes/chips.h"

enum { SEEN = 1, TOO_FAR, LARGER, ONE_NODE };

static const struct rule rules[] = {
    [SEEN] = {.id = "seen", .family = MEMO},
    [TOO_FAR] = {.id = "too-far", .family = FEASIBILITY, .extra = true},
    [LARGER] = {.id = "m5-larger-side", .family = MISTAKE},
    [ONE_NODE] = {.id = "m5-one-node", .family = MISTAKE},
};

struct replacement {
    int side, rule;
    size_t at;
};

static move_t encode(struct replacement r)
{
    return (move_t)r.at << 4 | r.rule << 1 | r.side;
}

static struct replacement decode(move_t move)
{
    return (struct replacement){(int)(move & 1), (int)(move >> 1 & 7), (size_t)move >> 4};
}

static void read_string(struct reader *in, const char *what, struct word *word)
{
    const char *text = read_word(in, what);
    size_t length = 0;
    while (text[length] > ' ' && text[length] <= '~')
        length++;
    if (text[length] || length > WORD)
        READER_FAIL(in, "rewrite.input.bad-string", "most", NUM(WORD));
    word->length = MIN(length, WORD);
    memcpy(word->text, text, word->length);
}

static void parse(struct reader *in, struct input *input)
{
    struct rewriting *rewrite = input_add(input);
    read_string(in, "start", &rewrite->ends[FORWARD]);
    read_string(in, "goal", &rewrite->ends[BACKWARD]);
    for (; reader_more(in) && rewrite->rule_count < MOST_RULES; rewrite->rule_count++) {
        read_string(in, "left", &rewrite->rules[rewrite->rule_count][FORWARD]);
        read_string(in, "right", &rewrite->rules[rewrite->rule_count][BACKWARD]);
    }
    if (reader_more(in) && *read_word(in, "left"))
        READER_FAIL(in, "rewrite.input.too-many", "most", NUM(MOST_RULES));
}

static void prepare(void *instance, const struct setup *setup, struct arena *arena)
{
    ((struct rewriting *)instance)->distances = rewrite_distances(instance, arena);
}

static void set_state(const struct word *word, struct rewrite_state *s)
{
    s->length = (uint8_t)word->length;
    memcpy(s->text, word->text, word->length);
}

static void root(const struct context *ctx, void *state)
{
    set_state(&((const struct rewriting *)ctx->in)->ends[ctx->backward], state);
}

/* Matches may overlap, so the next match is looked for from one letter further on. */
static bool next_match(const struct context *ctx, const void *state, void *cursor, move_t *move)
{
    const struct rewriting *rewrite = ctx->in;
    const struct rewrite_state *s = state;
    struct replacement *r = cursor;
    for (r->side = ctx->backward; r->rule < rewrite->rule_count; r->rule++, r->at = 0) {
        const char *match = strstr(s->text + r->at, rewrite->rules[r->rule][r->side].text);
        if (match) {
            r->at = (size_t)(match - s->text);
            *move = encode(*r);
            r->at++;
            return true;
        }
    }
    return false;
}

static void apply(const struct context *ctx, const void *parent, move_t move, void *child)
{
    struct replacement r = decode(move);
    const struct word *rule = ((const struct rewriting *)ctx->in)->rules[r.rule];
    const struct word *old = &rule[r.side], *new = &rule[!r.side];
    const struct rewrite_state *s = parent;
    struct rewrite_state *next = child;
    *next = (struct rewrite_state){.length = (uint8_t)(s->length - old->length + new->length),
                                   .steps = (uint8_t)(s->steps + 1)};
    memcpy(next->text, s->text, r.at);
    memcpy(next->text + r.at, new->text, new->length);
    memcpy(next->text + r.at + new->length, s->text + r.at + old->length,
           s->length - r.at - old->length);
}

static int prune_move(const struct context *ctx, const void *state, const void *cursor, move_t move)
{
    const struct rewriting *rewrite = ctx->in;
    const struct rewrite_state *s = state;
    struct replacement r = decode(move);
    const struct word *rule = rewrite->rules[r.rule];
    if (!rule_on(ctx, TOO_FAR))
        return NO_RULE;
    int price = rewrite_price_after(rewrite->distances, (enum side)r.side, s, r.at,
                                    rule[r.side].length, rule[!r.side].text);
    return price > (MOST_STEPS - s->steps - 1) * STEP_PRICE ? TOO_FAR : NO_RULE;
}

static int skip_round(const struct context *ctx, const void *root)
{
    const struct rewriting *rewrite = ctx->in;
    int price = rewrite_price_after(rewrite->distances, FORWARD, root, 0, 0, "");
    return rule_on(ctx, TOO_FAR) && price > MOST_STEPS * STEP_PRICE ? TOO_FAR : NO_RULE;
}

static enum verdict classify(const struct context *ctx, const void *state)
{
    const char *goal_text = ((const struct rewriting *)ctx->in)->ends[BACKWARD].text;
    return strcmp(((const struct rewrite_state *)state)->text, goal_text) != 0 ? UNFINISHED
                                                                               : SOLVED;
}

enum { HASH_BASE = 131 };

static uint64_t key(const struct context *ctx, const void *state)
{
    uint64_t hash = 0;
    for (const char *c = ((const struct rewrite_state *)state)->text; *c; c++)
        hash = hash * HASH_BASE + (uint8_t)*c;
    return hash;
}

static void name(const struct context *ctx, const void *state, struct buf *out)
{
    buf_add(out, ((const struct rewrite_state *)state)->text);
}

static void working(const struct context *ctx, const void *state, struct working *working)
{
    for (const char *c = ((const struct rewrite_state *)state)->text; *c; c++) {
        working_add(working, 0, message("rewrite.letter"), FORMAT("%c", *c));
        working_add(working, 1, "ASCII", NUM(*c));
    }
    format_into(working->result, "h = h × %d + c → %llu", HASH_BASE,
                (unsigned long long)key(ctx, state));
}

static const struct model moves = {.state_size = sizeof(struct rewrite_state),
                                   .cursor_size = sizeof(struct replacement),
                                   .root = root,
                                   .next = next_match,
                                   .apply = apply,
                                   .prune_move = prune_move,
                                   .skip_round = skip_round,
                                   .classify = classify};

static const struct frontier_model model = {
    .moves = &moves,
    .backward = &moves,
    .most_moves = MOST_STEPS,
    .key = key,
    .identity = offsetof(struct rewrite_state, steps),
    .seen_rule = SEEN,
    .larger_rule = LARGER,
    .alternate_rule = ONE_NODE,
    .name = name,
    .working = working,
};

static void answer(const void *instance, const struct outcome *outcome, struct buf *out)
{
    bool found = outcome->found && outcome->value <= MOST_STEPS;
    buf_add(out, found ? FORMAT("%.0f\n", outcome->value) : "NO ANSWER!\n");
}

static void random_word(struct rng *rng, int length, struct word *word)
{
    word->length = (size_t)length;
    for (int i = 0; i < length; i++)
        word->text[i] = (char)('a' + rng_between(rng, 0, 2));
}

static void random_puzzle(struct rng *rng, int size, struct buf *out)
{
    struct rewriting rewrite = {.rule_count = MIN(MOST_RULES, 1 + size / 2)};
    struct context ctx = {.in = &rewrite};
    struct rewrite_state s = {0}, next;
    random_word(rng, size, &rewrite.ends[FORWARD]);
    random_word(rng, size, &rewrite.ends[BACKWARD]);
    for (int i = 0; i < rewrite.rule_count; i++) {
        int length = rng_between(rng, 1, 2);
        random_word(rng, length, &rewrite.rules[i][FORWARD]);
        random_word(rng, rng_between(rng, 1, length + (size > 8)), &rewrite.rules[i][BACKWARD]);
    }
    set_state(&rewrite.ends[rng_between(rng, 0, 7) ? FORWARD : BACKWARD], &s);
    for (int step = 0; step < MIN(size, MOST_STEPS); step++) {
        struct replacement cursor = {0};
        move_t move, chosen = -1;
        for (int seen = 0; next_match(&ctx, &s, &cursor, &move); seen++)
            chosen = rng_between(rng, 0, seen) ? chosen : move;
        if (chosen < 0)
            break;
        apply(&ctx, &s, chosen, &next);
        s = next.length <= WORD ? next : s;
    }
    buf_printf(out, "%s %s\n", rewrite.ends[FORWARD].text, s.text);
    for (int i = 0; i < rewrite.rule_count; i++)
        buf_printf(out, "%s %s\n", rewrite.rules[i][FORWARD].text, rewrite.rules[i][BACKWARD].text);
}

static void label(const struct context *ctx, const void *from, move_t move, struct buf *out)
{
    struct replacement r = decode(move);
    const struct word *rule = ((const struct rewriting *)ctx->in)->rules[r.rule];
    buf_printf(out, "%s→%s@%zu", rule[r.side].text, rule[!r.side].text, r.at + 1);
}

/* The side that has reached the string shown. A solution is always shown from the start. */
static enum side side_shown(const struct scene *scene)
{
    return scene->event.kind == EVENT_DONE ? FORWARD : frontier_progress(scene).step_side;
}

/* Lines the string up with the other end. Returns how many more steps it needs at least. */
static const char *align(const struct scene *scene, struct lined_up *alignment,
                         char out[static FORMAT_SIZE])
{
    rewrite_align(scene->ctx->in, side_shown(scene), scene->state, alignment);
    return alignment->price >= NEVER
               ? "∞"
               : format_into(out, "%d", (alignment->price + STEP_PRICE - 1) / STEP_PRICE);
}

static void vars(const struct scene *scene, struct template_vars *vars)
{
    struct lined_up alignment;
    vars_set(vars, "needed", align(scene, &alignment, (char[FORMAT_SIZE]){0}));
    vars_int(vars, "rule", decode(scene->event.move).rule + 1);
}

/* Draws a string in one row, and highlights `length` letters from `at`. */
static void draw_string(struct cells *cells, int row, const char *text, size_t at, size_t length,
                        style_t style)
{
    for (size_t i = 0; text[i]; i++)
        cells_set(cells, row, (int)i, i >= at && i < at + length ? style : ON_DARK,
                  FORMAT("%c", text[i]));
}

/* Draws the string over the other end, with the price of each edit between them. */
static void draw_alignment(const struct scene *scene, struct picture *picture, int width)
{
    const struct rewrite_state *s = scene->state;
    struct lined_up alignment;
    const char *needed = align(scene, &alignment, (char[FORMAT_SIZE]){0});
    style_t style = scene_cut_rule(scene) == TOO_FAR ? INK_CUT | BOLD : INK_OTHER | BOLD;
    struct cells *cells = picture_cells(picture, 3, MAX(width, alignment.count));
    cells->text_width = 2;
    cells->thumbnail = true;
    picture_caption(picture,
                    message(side_shown(scene) == FORWARD ? "rewrite.to-goal" : "rewrite.to-start"));
    for (int i = 0; i < alignment.count; i++) {
        const struct aligned *pair = &alignment.pairs[i];
        style_t letters = pair->price ? ON_DARK | BOLD : INK_DIM;
        cells_set(cells, 0, i, letters, FORMAT("%c", pair->letter ? pair->letter : '-'));
        cells_set(cells, 2, i, letters, FORMAT("%c", pair->target ? pair->target : '-'));
        if (pair->price)
            cells_set(cells, 1, i, style,
                      pair->price >= NEVER        ? "∞"
                      : pair->price >= STEP_PRICE ? NUM(pair->price / STEP_PRICE)
                                                  : FORMAT(".%d", 10 * pair->price / STEP_PRICE));
    }
    picture_note(picture, style, SAID("rewrite.needs", "taken", NUM(s->steps), "needed", needed));
}

static void draw(const struct scene *scene, struct picture *picture)
{
    const struct rewriting *rewrite = scene->ctx->in;
    const struct rewrite_state *s = scene->state, *from = scene->from;
    struct replacement r = decode(from ? scene->event.move : 0);
    const struct word *rule = rewrite->rules[r.rule];
    int width = (int)MAX(rewrite->ends[FORWARD].length, rewrite->ends[BACKWARD].length) + 2;
    struct cells *cells =
        picture_cells(picture, 3, MAX(width, MAX(s->length, from ? from->length : 0)));
    cells->focus_column = (int)r.at;
    if (from) {
        draw_string(cells, 0, from->text, r.at, rule[r.side].length, INK_PATH | ON_PATH | BOLD);
        cells_set(cells, 1, (int)r.at, INK_NOW, r.side == FORWARD ? "↓" : "↑");
    }
    draw_string(cells, 2, s->text, r.at, from ? rule[!r.side].length : s->length,
                style_of_move(scene));
    picture_caption(picture,
                    FORMAT("%s → %s", rewrite->ends[FORWARD].text, rewrite->ends[BACKWARD].text));

    struct chips *chips = picture_chips(picture, rewrite->rule_count, 1);
    for (int i = 0; i < rewrite->rule_count; i++) {
        const char *text =
            FORMAT("%s→%s", rewrite->rules[i][FORWARD].text, rewrite->rules[i][BACKWARD].text);
        chips_set(chips, i, from && i == r.rule ? INK_NOW | ON_NOW | BOLD : INK_PLAIN, text);
        chips->text_width = MAX(chips->text_width, text_width(text));
    }
    picture_note(picture, INK_OTHER,
                 from && r.side == BACKWARD ? message("rewrite.backwards") : "");
    if (rule_on(scene->ctx, TOO_FAR))
        draw_alignment(scene, picture, width);
}

const struct problem problem_rewrite = {
    .id = "rewrite",
    RULES(rules),
    METHODS({
        {BIDIRECTIONAL(&model)},
        {BFS(&model), .omits = RULE(LARGER) | RULE(ONE_NODE)},
    }),
    .goal = GOAL_FIRST,
    .instance_size = sizeof(struct rewriting),
    .parse = parse,
    .prepare = prepare,
    .answer = answer,
    .random = random_puzzle,
    .sizes = {1, 6, WORD},
    .label = label,
    .vars = vars,
    .draw = draw,
};
