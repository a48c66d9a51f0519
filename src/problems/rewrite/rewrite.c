/* rewrite.c: turn one string into another in at most ten replacements.
 * State: the string. Move: a rewriting rule, and the position at which it is applied.
 * Check: with ab -> ba, aabb becomes bbaa in 4 steps. */
#include "problems/rewrite/rewrite.h"

static const struct rule rules[] = {
    [SEEN_STRING] = {.id = "seen", .family = MEMO},
    [TOO_FAR] = {.id = "too-far", .family = FEASIBILITY, .extra = true},
    [LETTER_COUNTS] = {.id = "letter-counts", .family = FEASIBILITY, .extra = true},
    [LARGER] = {.id = "m5-larger-side", .family = MISTAKE},
    [ONE_NODE] = {.id = "m5-one-node", .family = MISTAKE},
};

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
    struct rewriting *rewrite = instance;
    rewrite->counts = rewrite_letter_counts(rewrite, arena);
    rewrite->distances = rewrite_distances(rewrite, arena);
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
            *move = encode_replacement(*r);
            r->at++;
            return true;
        }
    }
    return false;
}

static void apply(const struct context *ctx, const void *parent, move_t move, void *child)
{
    struct replacement r = decode_replacement(move);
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
    struct replacement r = decode_replacement(move);
    const struct word *rule = rewrite->rules[r.rule];
    int left = MOST_STEPS - s->steps - 1;
    if (rule_on(ctx, LETTER_COUNTS) &&
        rewrite_steps_by_counts(rewrite->counts, (enum side)r.side, s->text, r.rule) > left)
        return LETTER_COUNTS;
    if (!rule_on(ctx, TOO_FAR))
        return NO_RULE;
    int price = rewrite_price_after(rewrite->distances, (enum side)r.side, s, r.at,
                                    rule[r.side].length, rule[!r.side].text);
    return price > left * STEP_PRICE ? TOO_FAR : NO_RULE;
}

static int skip_round(const struct context *ctx, const void *root)
{
    const struct rewriting *rewrite = ctx->in;
    if (rule_on(ctx, LETTER_COUNTS) &&
        rewrite_steps_by_counts(rewrite->counts, FORWARD, rewrite->ends[FORWARD].text, -1) >
            MOST_STEPS)
        return LETTER_COUNTS;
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
    .seen_rule = SEEN_STRING,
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
    .label = rewrite_label,
    .vars = rewrite_vars,
    .draw = rewrite_draw,
};
