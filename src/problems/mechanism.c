/* mechanism.c: bring twelve knobs to position 1. Turning a knob also drags one other knob along.
 * State: two bits for each knob, with 0 for position 1. Move: the knob to turn.
 * Check: a turn makes two steps, so knobs that need an odd number of steps can never be solved. */
#include "model/inline_frontier.h"
#include "model/memo_layout.h"
#include "shapes/dials.h"

enum { KNOBS = 12, POSITIONS = 4 };
enum { SEEN = 1, ESTIMATE, F_LIMIT, COMMUTE, PARITY, UNHALVED, LATE_LINK, GROUPS };

static const struct rule rules[] = {
    [SEEN] = {.id = "seen", .family = MEMO},
    [ESTIMATE] = {.id = "estimate", .family = ORDERING},
    [F_LIMIT] = {.id = "f-limit", .family = OPTIMALITY},
    [COMMUTE] = {.id = "commute", .family = REDUNDANCY, .extra = true},
    [PARITY] = {.id = "parity", .family = FEASIBILITY, .extra = true},
    [UNHALVED] = {.id = "unhalved", .family = MISTAKE},
    [LATE_LINK] = {.id = "late-link", .family = MISTAKE},
    [GROUPS] = {.id = "groups", .family = FEASIBILITY, .extra = true},
};

struct mechanism {
    uint32_t start;
    uint8_t links[KNOBS][POSITIONS]; /* the knob that is dragged by a turn from this position */
};

struct state {
    uint32_t knobs;
    uint16_t turned, dragged; /* the knobs that the last move changed; 0 at a root */
};

static int position_of(uint32_t knobs, int knob)
{
    return (int)(knobs >> 2 * knob & 3);
}

static uint32_t advanced(uint32_t knobs, int knob, int by)
{
    int position = position_of(knobs, knob);
    return knobs ^ (uint32_t)(position ^ ((position + by) & 3)) << 2 * knob;
}

/* The total steps needed. Positions 2, 3 and 4 are 3, 2 and 1 steps from position 1. */
static int steps_left(uint32_t knobs)
{
    uint32_t low = knobs & 0x555555, high = knobs >> 1 & 0x555555;
    return bits_count(low) + 2 * bits_count(low ^ high);
}

static void parse(struct reader *in, struct input *input)
{
    struct mechanism *mechanism = input_add(input);
    for (int knob = 0; knob < KNOBS; knob++) {
        int position = read_int(in, "position", 1, POSITIONS) - 1;
        mechanism->start = advanced(mechanism->start, knob, position);
        for (int from = 0; from < POSITIONS; from++)
            mechanism->links[knob][from] = (uint8_t)(read_int(in, "link", 1, KNOBS) - 1);
    }
}

static int link_of(const struct context *ctx, int knob, int position)
{
    return ((const struct mechanism *)ctx->in)->links[knob][position & 3];
}

static void root(const struct context *ctx, void *state)
{
    ((struct state *)state)->knobs = ((const struct mechanism *)ctx->in)->start;
}

/* A group is a set of knobs that drag only each other, and that no other knob drags. It has two
 * teams if every turn moves one knob of each. */
struct group {
    unsigned teams[2]; /* sets of knobs; if there are no teams, both are the whole group */
    int steps[2];      /* the steps that each team needs */
};

/* The first team is the knobs that an even number of links joins to `first`. */
static struct group group_of(const struct context *ctx, uint32_t knobs, int first)
{
    struct group group = {.teams = {1U << first}};
    for (unsigned before = 0; before != group.teams[0] + group.teams[1];) {
        before = group.teams[0] + group.teams[1];
        for (int i = 0; i < KNOBS * POSITIONS; i++) {
            int knob = i / POSITIONS, dragged = link_of(ctx, knob, i);
            for (int team = 0; team < 2; team++)
                group.teams[!team] |= (group.teams[team] >> knob & 1) << dragged |
                                      (group.teams[team] >> dragged & 1) << knob;
        }
    }
    for (int i = 0; i < 2 * KNOBS; i++)
        if (group.teams[i % 2] >> i / 2 & 1)
            group.steps[i % 2] += (POSITIONS - position_of(knobs, i / 2)) % POSITIONS;
    return group;
}

/* A turn makes two steps in one group. Two teams always make equally many steps, so what they need
 * may differ only by whole circles. Returns a group that breaks these rules, or an empty one. */
static struct group stuck_group(const struct context *ctx, uint32_t knobs)
{
    for (int first = 0; first < KNOBS; first++) {
        struct group group = group_of(ctx, knobs, first);
        if (group.teams[0] == group.teams[1] ? group.steps[0] % 2
                                             : (group.steps[0] - group.steps[1]) % POSITIONS)
            return group;
    }
    return (struct group){0};
}

static int skip_round(const struct context *ctx, const void *state)
{
    uint32_t knobs = ((const struct state *)state)->knobs;
    if (rule_on(ctx, PARITY) && steps_left(knobs) % 2)
        return PARITY;
    return rule_on(ctx, GROUPS) && stuck_group(ctx, knobs).teams[0] ? GROUPS : NO_RULE;
}

static bool next(const struct context *ctx, const void *state, void *cursor, move_t *move)
{
    return next_below(cursor, KNOBS, move);
}

static void apply(const struct context *ctx, const void *parent, move_t move, void *child)
{
    uint32_t knobs = ((const struct state *)parent)->knobs;
    int knob = (int)move, dragged = link_of(ctx, knob, position_of(knobs, knob));
    *(struct state *)child = (struct state){advanced(advanced(knobs, knob, 1), dragged, 1),
                                            (uint16_t)knob, (uint16_t)dragged};
}

/* Two turns that do not drag each other work in either order, so only the lower goes first. */
static int prune_move(const struct context *ctx, const void *state, const void *cursor, move_t move)
{
    const struct state *s = state;
    bool swaps = rule_on(ctx, COMMUTE) && move < s->turned && move != s->dragged &&
                 link_of(ctx, (int)move, position_of(s->knobs, (int)move)) != s->turned;
    return swaps ? COMMUTE : NO_RULE;
}

static int heuristic(const struct context *ctx, const void *state)
{
    int steps = steps_left(((const struct state *)state)->knobs);
    return rule_on(ctx, UNHALVED) ? steps : (steps + 1) / 2; /* a turn makes two steps */
}

static enum verdict classify(const struct context *ctx, const void *state)
{
    return ((const struct state *)state)->knobs ? UNFINISHED : SOLVED;
}

static uint64_t key(const struct context *ctx, const void *state)
{
    return ((const struct state *)state)->knobs;
}

static void memo_key(const struct context *ctx, const void *state, uint64_t *words)
{
    words[0] = key(ctx, state);
}

static void name(const struct context *ctx, const void *state, struct buf *out)
{
    for (int knob = 0; knob < KNOBS; knob++)
        buf_printf(out, "%d", position_of(((const struct state *)state)->knobs, knob) + 1);
}

static void name_key(const struct context *ctx, const uint64_t *words, struct buf *out)
{
    name(ctx, &(struct state){.knobs = (uint32_t)words[0]}, out);
}

static const struct memo_layout memo_layout = {.name = name_key};

static const struct model model = {
    .state_size = sizeof(struct state),
    .root = root,
    .skip_round = skip_round,
    .next = next,
    .prune_move = prune_move,
    .apply = apply,
    .heuristic = heuristic,
    .classify = classify,
    .key = memo_key,
    .memo_layout = &memo_layout,
    .limit_rule = F_LIMIT,
    .dominance_rule = SEEN,
};

/* In the backward search, a move is a knob and how far it went: one step, or two if it dragged
 * itself. The knob that it dragged depends on the position that it came from. */
static int dragged_before(const struct context *ctx, uint32_t knobs, move_t move)
{
    int knob = (int)move % KNOBS, steps = rule_on(ctx, LATE_LINK) ? 0 : 1 + (int)move / KNOBS;
    return link_of(ctx, knob, position_of(knobs, knob) + POSITIONS - steps);
}

static bool next_back(const struct context *ctx, const void *state, void *cursor, move_t *move)
{
    uint32_t knobs = ((const struct state *)state)->knobs;
    while (next_below(cursor, 2 * (move_t)KNOBS, move))
        if ((dragged_before(ctx, knobs, *move) == *move % KNOBS) == (*move >= KNOBS))
            return true;
    return false;
}

static void apply_back(const struct context *ctx, const void *parent, move_t move, void *child)
{
    uint32_t knobs = ((const struct state *)parent)->knobs;
    int knob = (int)move % KNOBS, dragged = dragged_before(ctx, knobs, move);
    *(struct state *)child = (struct state){advanced(advanced(knobs, knob, 3), dragged, 3),
                                            (uint16_t)knob, (uint16_t)dragged};
}

/* The goal is all zeros, so this needs no `root`. */
static const struct model backward = {
    .state_size = sizeof(struct state), .next = next_back, .apply = apply_back};

static void open_all(const struct context *ctx, const void *state, struct move_mask *mask)
{
    mask->word[0].todo = bits_below(KNOBS);
}

/* The frontier engine is faster if it gets the moves as a mask. */
static const struct model forward = {
    .state_size = sizeof(struct state),
    .root = root,
    .skip_round = skip_round,
    .open_mask = open_all,
    .apply = apply,
    .heuristic = heuristic,
    .classify = classify,
};

static const struct frontier_model queue_model;
FRONTIER_SPECIALISE(fast_loop, queue_model)
static const struct frontier_model queue_model = {
    .moves = &forward,
    .backward = &backward,
    .key = key,
    .identity = sizeof(uint32_t),
    .seen_rule = SEEN,
    .heuristic_rule = ESTIMATE,
    .name = name,
    .ways = KNOBS,
    .fast_loop = fast_loop,
};

static void label(const struct context *ctx, const void *from, move_t move, struct buf *out)
{
    buf_add(out, NUM(move % KNOBS + 1));
}

static void answer(const void *instance, const struct outcome *outcome, struct buf *out)
{
    buf_printf(out, "%d\n", outcome->found ? outcome->length : -1);
    write_path(label, NULL, outcome->path, outcome->length, " ", out);
    buf_add(out, outcome->found ? "\n" : "");
}

/* Chooses random links, and then makes `size` backward moves from the goal. */
static void random_input(struct rng *rng, int size, struct buf *out)
{
    struct mechanism mechanism;
    struct context ctx = {.in = &mechanism};
    struct state s = {0};
    for (int i = 0; i < KNOBS * POSITIONS; i++) {
        int knob = i / POSITIONS, other = knob + rng_between(rng, 1, KNOBS - 1);
        mechanism.links[knob][i % POSITIONS] = (uint8_t)(other % KNOBS);
    }
    for (int i = 0; i < size; i++)
        apply_back(&ctx, &s, rng_between(rng, 0, KNOBS - 1), &s);
    for (int knob = 0; knob < KNOBS; knob++) {
        const uint8_t *links = mechanism.links[knob];
        buf_printf(out, "%d %d %d %d %d\n", position_of(s.knobs, knob) + 1, links[0] + 1,
                   links[1] + 1, links[2] + 1, links[3] + 1);
    }
}

/* The group that this step's cut is about, or an empty one. */
static struct group group_shown(const struct scene *scene)
{
    if (scene->event.kind != EVENT_CUT || scene->event.rule != GROUPS)
        return (struct group){0};
    return stuck_group(scene->ctx, ((const struct mechanism *)scene->ctx->in)->start);
}

static void vars(const struct scene *scene, struct template_vars *vars)
{
    const struct state *s = scene->state, *from = scene->from ? scene->from : s;
    vars_int(vars, "dragged", s->dragged + 1);
    vars_int(vars, "earlier", from->turned + 1);
    vars_int(vars, "left", steps_left(s->knobs));
    struct group group = group_shown(scene);
    const char *kind = group.teams[0] == group.teams[1] ? "odd-group" : "teams";
    vars_set(vars, "moved", message(FORMAT("mechanism.%s.moved", kind)));
    vars_set(vars, "needed",
             SAID(FORMAT("mechanism.%s.needed", kind), "a", NUM(group.steps[0]), "b",
                  NUM(group.steps[1])));
}

static void draw(const struct scene *scene, struct picture *picture)
{
    const struct state *s = scene->state;
    bool moved = scene_just_moved(scene);
    struct group group = group_shown(scene);
    struct dials *dials = picture_dials(picture, KNOBS);
    for (int knob = 0; knob < KNOBS; knob++) {
        struct dial *dial = &dials->items[knob];
        bool turned = moved && knob == s->turned, dragged = moved && knob == s->dragged;
        dial->position = position_of(s->knobs, knob);
        dial->style = turned           ? style_of_move(scene)
                      : dragged        ? INK_OTHER | ON_OTHER | BOLD
                      : dial->position ? INK_PLAIN
                                       : INK_GOOD;
        SET_TEXT(dial->above, "%s%d", turned ? "●" : dragged ? "○" : "#", knob + 1);
        SET_TEXT(dial->below, "→%d", link_of(scene->ctx, knob, dial->position) + 1);
        if ((group.teams[0] | group.teams[1]) >> knob & 1) {
            bool first = group.teams[0] >> knob & 1;
            dial->style = (first ? INK_PATH | ON_PATH : INK_OTHER | ON_OTHER) | BOLD;
            SET_TEXT(dial->above, "%c%d", first ? 'A' : 'B', knob + 1);
        }
    }
    bool estimates = rule_on(scene->ctx, ESTIMATE) || rule_on(scene->ctx, F_LIMIT);
    picture_note(picture, INK_DIM, message("mechanism.legend"));
    picture_note(picture, INK_PLAIN,
                 SAID(estimates ? "mechanism.estimate" : "mechanism.left", "left",
                      NUM(steps_left(s->knobs)), "h", NUM(heuristic(scene->ctx, s))));
}

static const struct param astar_params[] = {
    {.id = "queue", .choices = frontier_queues, .usual = QUEUE_BUCKETS, .core = "heap"},
    {.id = "ties", .choices = frontier_ties, .usual = TIES_NEWEST},
    {0}};

/* COMMUTE is safe only if paths are tried in knob order, as they are in depth-first search. */
enum { DEEPENING = RULE(F_LIMIT) | RULE(COMMUTE) };

const struct problem problem_mechanism = {
    .id = "mechanism",
    RULES(rules),
    METHODS({
        {ASTAR(&queue_model), .omits = DEEPENING | RULE(LATE_LINK), .params = astar_params},
        {BIDIRECTIONAL(&queue_model), .omits = DEEPENING | RULE(ESTIMATE) | RULE(UNHALVED)},
        {IDASTAR(&model), .omits = RULE(ESTIMATE) | RULE(LATE_LINK)},
    }),
    .goal = GOAL_FIRST,
    .instance_size = sizeof(struct mechanism),
    .parse = parse,
    .answer = answer,
    .random = random_input,
    .sizes = {0, 4, 17},
    .label = label,
    .vars = vars,
    .draw = draw,
};
