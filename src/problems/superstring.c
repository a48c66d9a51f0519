/* superstring.c: the shortest text that contains every word. Ties go to the first in the alphabet.
 * State: a node of the words' Aho-Corasick automaton, and the words found. Move: a letter.
 * BFS tries the letters in order, so each state is first reached by its alphabetically first
 * shortest text. Check: CAB, ABC and BC give CABC. */
#include "model/inline_frontier.h"
#include "problems/shared/callbacks.h"
#include "shapes/overlaps.h"

enum { MOST_WORDS = 12, LONGEST = 50, LETTERS = 26 };

/* A node of the automaton is a prefix of some word. Sets of words are bit masks. */
struct prefix {
    uint16_t next[LETTERS];
    uint16_t own;         /* the words that equal this prefix */
    uint16_t ends;        /* the words that equal it or one of its suffixes */
    uint16_t begun;       /* the words that start with it or with a non-empty suffix of it */
    uint8_t word, length; /* it is the first `length` letters of word number `word` */
};

struct superstring {
    int n, prefix_count;
    char words[MOST_WORDS][LONGEST + 1];
    uint32_t alphabet; /* the letters in use */
    uint16_t copied;   /* the words that the input repeats later */
    struct prefix *prefixes;
};

struct state {
    uint16_t prefix; /* the longest suffix of the text that starts some word */
    uint16_t found;
};

enum { MOST_PREFIXES = MOST_WORDS * LONGEST + 1 };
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

/* Follows the failure links in BFS order, so that a node's suffix is complete before the node. */
static void link_suffixes(struct superstring *task)
{
    uint16_t queue[MOST_PREFIXES] = {0}, suffix_of[MOST_PREFIXES] = {0};
    for (int head = 0, tail = 1; head < tail; head++) {
        struct prefix *at = &task->prefixes[queue[head]];
        const struct prefix *suffix = &task->prefixes[suffix_of[queue[head]]];
        at->ends |= suffix->ends;
        at->begun |= suffix->begun;
        for (int letter = 0; letter < LETTERS; letter++) {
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
    task->n = read_int(in, "n", 1, MOST_WORDS);
    task->prefixes = arena_alloc(&input->arena, MOST_PREFIXES, sizeof *task->prefixes);
    task->prefix_count = 1;
    for (int word = 0; word < task->n; word++) {
        const char *text = read_word(in, "word");
        size_t length = strspn(text, "ABCDEFGHIJKLMNOPQRSTUVWXYZ");
        if (text[length] || length > LONGEST) {
            READER_FAIL(in, "superstring.bad-word", "most", NUM(LONGEST));
            return;
        }
        memcpy(task->words[word], text, length);
        add_word(task, word);
    }
    link_suffixes(task);
}

static void open_letters(const struct context *ctx, const void *state, struct move_mask *mask)
{
    mask->word[0].todo = ((const struct superstring *)ctx->in)->alphabet;
}

/* A letter that is part of no missing word is useless: the text would be shorter without it. */
static int prune_move(const struct context *ctx, const void *state, const void *cursor, move_t move)
{
    const struct prefix *prefixes = ((const struct superstring *)ctx->in)->prefixes;
    const struct state *s = state;
    bool helps = prefixes[prefixes[s->prefix].next[move]].begun & ~s->found;
    return rule_on(ctx, IDLE) && !helps ? IDLE : NO_RULE;
}

static void apply(const struct context *ctx, const void *parent, move_t move, void *child)
{
    const struct superstring *task = ctx->in;
    const struct state *s = parent;
    uint16_t next = task->prefixes[s->prefix].next[move];
    unsigned ends = rule_on(ctx, OWN_ONLY) ? task->prefixes[next].own : task->prefixes[next].ends;
    if (rule_on(ctx, LAST_COPY))
        ends &= ~(unsigned)task->copied;
    *(struct state *)child = (struct state){next, (uint16_t)(s->found | ends)};
}

static enum verdict classify(const struct context *ctx, const void *state)
{
    uint64_t all = bits_below(((const struct superstring *)ctx->in)->n);
    return ((const struct state *)state)->found == all ? SOLVED : UNFINISHED;
}

static uint64_t key(const struct context *ctx, const void *state)
{
    const struct state *s = state;
    unsigned found = rule_on(ctx, NODE_ONLY) ? 0 : s->found;
    return (uint64_t)s->prefix << ((const struct superstring *)ctx->in)->n | found;
}

static uint64_t key_range(const struct context *ctx)
{
    const struct superstring *task = ctx->in;
    return (uint64_t)task->prefix_count << task->n;
}

static const struct model moves = {
    .state_size = sizeof(struct state),
    .open_mask = open_letters,
    .prune_move = prune_move,
    .apply = apply,
    .classify = classify,
};

enum { NAME_LETTERS = 6, TEXT_LETTERS = 24 };

/* Returns at most the last `room` letters of the text, or a dot if it is empty. */
static const char *tail_of(char out[static FORMAT_SIZE], const char *text, int length, int room)
{
    int cut = MAX(0, length - room);
    return format_into(out, "%s%.*s", cut ? "…" : length ? "" : "·", length - cut, text + cut);
}
#define TAIL(...) tail_of((char[FORMAT_SIZE]){0}, __VA_ARGS__)

static const char *node_of(char out[static FORMAT_SIZE], const struct superstring *task,
                           const struct state *s)
{
    const struct prefix *prefix = &task->prefixes[s->prefix];
    return tail_of(out, task->words[prefix->word], prefix->length, NAME_LETTERS);
}
#define NODE(task, s) node_of((char[FORMAT_SIZE]){0}, task, s)

/* The first word's bit is written first, to match the order of the rows in the picture. */
#define MASK(task, found) BITS_IN_ORDER(found, ((const struct superstring *)(task))->n)

static void name(const struct context *ctx, const void *state, struct buf *out)
{
    const struct state *s = state;
    buf_printf(out, "%s/%s", NODE(ctx->in, s), MASK(ctx->in, s->found));
}

static const struct frontier_model model;
FRONTIER_SPECIALISE(fast_loop, model)
static const struct frontier_model model = {
    .moves = &moves,
    .most_moves = MOST_PREFIXES, /* more than the total length of the words */
    .key = key,
    .key_range = key_range,
    .seen_rule = SEEN,
    .name = name,
    .fast_loop = fast_loop,
};

static void answer(const void *instance, const struct outcome *outcome, struct buf *out)
{
    write_path(label_letter, NULL, outcome->path, outcome->length, "", out);
    buf_add(out, outcome->found ? "\n" : "-1\n");
}

/* Only two or three letters are used, so that the words overlap. */
static void random_words(struct rng *rng, int size, struct buf *out)
{
    int n = CLAMP(size, 1, MOST_WORDS), letters = rng_between(rng, 2, 3);
    int longest = n <= 4 ? 3 : n * LONGEST / MOST_WORDS;
    buf_printf(out, "%d\n", n);
    for (int word = 0; word < n; word++) {
        for (int left = rng_between(rng, longest * 2 / 3 - 1, longest); left; left--)
            buf_printf(out, "%c", 'A' + rng_between(rng, 0, letters - 1));
        buf_add(out, "\n");
    }
}

static void vars(const struct scene *scene, struct template_vars *vars)
{
    const struct superstring *task = scene->ctx->in;
    const struct state *s = scene->state;
    struct buf text = {0};
    write_path(label_letter, NULL, scene->path, scene->length, "", &text);
    vars_set(vars, "text", TAIL(buf_text(&text), scene->length, TEXT_LETTERS));
    vars_set(vars, "node", NODE(task, s));
    vars_set(vars, "mask", MASK(task, s->found));
    vars_int(vars, "found", bits_count(s->found));
    vars_int(vars, "n", task->n);
    vars_int(vars, "prefixes", task->prefix_count);
    buf_free(&text);
}

/* Where the longest suffix of the text that is also a prefix of `word` begins. */
static int overlap_start(const char *text, int length, const char *word)
{
    int start = MAX(0, length - (int)strlen(word));
    while (strncmp(text + start, word, (size_t)(length - start)) != 0)
        start++;
    return start;
}

static void draw(const struct scene *scene, struct picture *picture)
{
    const struct superstring *task = scene->ctx->in;
    const struct state *s = scene->state, *from = scene->from ? scene->from : s;
    struct buf letters = {0};
    write_path(label_letter, NULL, scene->path, scene->length, "", &letters);
    const char *text = arena_text(picture->arena, buf_text(&letters));
    buf_free(&letters);
    struct overlaps *overlaps = picture_overlaps(picture, text, task->n);
    overlaps->lit = task->prefixes[s->prefix].length;
    overlaps->style = style_of_move(scene);
    overlaps->focus = task->prefixes[s->prefix].word;
    for (int i = 0; i < task->n; i++) {
        const char *word = task->words[i], *place = strstr(text, word);
        struct overlap *row = &overlaps->rows[i];
        overlaps->widest += (int)strlen(word);
        if (!place)
            *row = (struct overlap){word, GLYPH_PENDING, overlap_start(text, scene->length, word),
                                    INK_PATH | ON_PATH | BOLD};
        else if (s->found >> i & 1)
            *row = (struct overlap){word, GLYPH_SOLUTION, (int)(place - text),
                                    from->found >> i & 1 ? INK_GOOD : INK_GOOD | ON_GOOD | BOLD};
        else /* the word is in the text, but a mistake has missed it */
            *row = (struct overlap){word, GLYPH_CUT, (int)(place - text), INK_CUT | ON_CUT};
    }
    picture_note(picture, INK_PLAIN,
                 SAID("superstring.state", "node", NODE(task, s), "mask", MASK(task, s->found)));
}

const struct problem problem_superstring = {
    .id = "superstring",
    RULES(rules),
    METHODS({{BFS(&model)}}),
    .goal = GOAL_FIRST,
    .instance_size = sizeof(struct superstring),
    .parse = parse,
    .answer = answer,
    .random = random_words,
    .sizes = {1, 4, MOST_WORDS},
    .label = label_letter,
    .vars = vars,
    .draw = draw,
};
