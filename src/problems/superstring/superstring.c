/* superstring.c: the automaton, and BFS over it. Letters are tried in order, so each state is first
 * reached by its alphabetically first shortest text. Check: CAB, ABC and BC give CABC. */
#include "problems/superstring/superstring.h"

#include "model/inline_frontier.h"

enum { MOST_PREFIXES = SUPERSTRING_WORDS * SUPERSTRING_LONGEST + 1 };
enum { SEEN = 1, IDLE, OWN_ONLY, LAST_COPY, NODE_ONLY };

static const struct rule rules[] = {
    [SEEN] = {.id = "seen", .family = MEMO},
    [IDLE] = {.id = "idle-letter", .family = REDUNDANCY, .extra = true},
    [OWN_ONLY] = {.id = "no-suffix-masks", .family = MISTAKE},
    [LAST_COPY] = {.id = "assign-mask", .family = MISTAKE},
    [NODE_ONLY] = {.id = "forget-mask", .family = MISTAKE},
};

static void add_word(struct superstring *task, int word)
{
    struct prefix *at = task->prefixes;
    for (int i = 0; task->words[word][i]; i++) {
        int letter = task->words[word][i] - 'A';
        if (!at->next[letter]) {
            at->next[letter] = (uint16_t)task->prefix_count;
            task->prefixes[task->prefix_count++] =
                (struct prefix){.word = (uint8_t)word, .length = (uint8_t)(i + 1)};
        }
        at = &task->prefixes[at->next[letter]];
        at->begun |= (uint16_t)BIT(word);
        task->alphabet |= (uint32_t)BIT(letter);
    }
    task->copied |= at->own;
    at->ends = at->own |= (uint16_t)BIT(word);
}

/* Shorter prefixes first, so that each one's longest proper suffix is complete before it. */
static void link_suffixes(struct superstring *task)
{
    uint16_t queue[MOST_PREFIXES] = {0}, suffix_of[MOST_PREFIXES] = {0};
    for (int head = 0, tail = 1; head < tail; head++) {
        struct prefix *at = &task->prefixes[queue[head]];
        const struct prefix *suffix = &task->prefixes[suffix_of[queue[head]]];
        at->ends |= suffix->ends;
        at->begun |= suffix->begun;
        for (int letter = 0; letter < SUPERSTRING_LETTERS; letter++) {
            uint16_t child = at->next[letter], shorter = head ? suffix->next[letter] : 0;
            if (child)
                suffix_of[queue[tail++] = child] = shorter;
            else
                at->next[letter] = shorter;
        }
    }
}

static void parse(struct reader *in, struct input *input)
{
    struct superstring *task = input_add(input);
    task->n = read_int(in, "n", 1, SUPERSTRING_WORDS);
    task->prefixes = arena_alloc(&input->arena, MOST_PREFIXES, sizeof *task->prefixes);
    task->prefix_count = 1;
    for (int word = 0; word < task->n; word++) {
        const char *text = read_word(in, "word");
        size_t length = strspn(text, "ABCDEFGHIJKLMNOPQRSTUVWXYZ");
        if (text[length] || length > SUPERSTRING_LONGEST) {
            READER_FAIL(in, "superstring.bad-word", "most", NUM(SUPERSTRING_LONGEST));
            return;
        }
        memcpy(task->words[word], text, length);
        add_word(task, word);
    }
    link_suffixes(task);
}

static void root(const struct context *ctx, void *state)
{
    *(struct superstring_state *)state = (struct superstring_state){0, 0};
}

static void open_letters(const struct context *ctx, const void *state, void *cursor)
{
    struct move_mask *mask = cursor;
    mask->base = 0;
    mask->word[0].todo = ((const struct superstring *)ctx->in)->alphabet;
}

/* A letter that is in no word's first occurrence could be deleted. */
static int prune_move(const struct context *ctx, const void *state, const void *cursor, move_t move)
{
    const struct prefix *prefixes = ((const struct superstring *)ctx->in)->prefixes;
    const struct superstring_state *s = state;
    bool helps = prefixes[prefixes[s->prefix].next[move]].begun & ~s->found;
    return rule_on(ctx, IDLE) && !helps ? IDLE : NO_RULE;
}

static void apply(const struct context *ctx, const void *parent, move_t move, void *child)
{
    const struct superstring *task = ctx->in;
    const struct superstring_state *s = parent;
    uint16_t next = task->prefixes[s->prefix].next[move];
    unsigned ends = rule_on(ctx, OWN_ONLY) ? task->prefixes[next].own : task->prefixes[next].ends;
    if (rule_on(ctx, LAST_COPY))
        ends &= ~(unsigned)task->copied;
    *(struct superstring_state *)child =
        (struct superstring_state){next, (uint16_t)(s->found | ends)};
}

static enum verdict classify(const struct context *ctx, const void *state)
{
    uint64_t all = bits_below(((const struct superstring *)ctx->in)->n);
    return ((const struct superstring_state *)state)->found == all ? SOLVED : UNFINISHED;
}

static uint64_t key(const struct context *ctx, const void *state)
{
    const struct superstring_state *s = state;
    unsigned found = rule_on(ctx, NODE_ONLY) ? 0 : s->found;
    return (uint64_t)s->prefix << ((const struct superstring *)ctx->in)->n | found;
}

static uint64_t key_range(const struct context *ctx)
{
    const struct superstring *task = ctx->in;
    return (uint64_t)task->prefix_count << task->n;
}

static const struct model moves = {
    .state_size = sizeof(struct superstring_state),
    .root = root,
    .open = open_letters,
    .mask = {.words = 1},
    .prune_move = prune_move,
    .apply = apply,
    .classify = classify,
};

static const struct frontier_model model;
FRONTIER_SPECIALISE(fast_loop, model)
static const struct frontier_model model = {
    .moves = &moves,
    .most_moves = MOST_PREFIXES, /* longer than all the words in a row */
    .key = key,
    .key_range = key_range,
    .seen_rule = SEEN,
    .name = superstring_name,
    .fast_loop = fast_loop,
};

/* Only a mistake finds nothing. */
static void answer(const void *instance, const struct outcome *outcome, struct buf *out)
{
    superstring_spell(outcome->path, outcome->length, out);
    buf_add(out, outcome->found ? "\n" : "-1\n");
}

/* Few letters, so that the words overlap. */
static void random_words(struct rng *rng, int size, struct buf *out)
{
    int n = CLAMP(size, 1, SUPERSTRING_WORDS), letters = rng_between(rng, 2, 3);
    int longest = n <= 4 ? 3 : n * SUPERSTRING_LONGEST / SUPERSTRING_WORDS;
    buf_printf(out, "%d\n", n);
    for (int word = 0; word < n; word++) {
        for (int left = rng_between(rng, longest * 2 / 3 - 1, longest); left; left--)
            buf_printf(out, "%c", 'A' + rng_between(rng, 0, letters - 1));
        buf_add(out, "\n");
    }
}

static const struct method methods[] = {{BFS(&model)}};

const struct problem problem_superstring = {
    .id = "superstring",
    RULES(rules),
    METHODS(methods),
    .goal = GOAL_FIRST,
    .instance_size = sizeof(struct superstring),
    .parse = parse,
    .answer = answer,
    .random = random_words,
    .sizes = {1, 4, SUPERSTRING_WORDS},
    .label = superstring_label,
    .vars = superstring_vars,
    .draw = superstring_draw,
};
