/* knapsack.c: choose the most valuable set of items that fits within a capacity.
 * State: the next item to decide, and the weight and value taken. Move: take it, or skip it.
 * Check: capacity 10 with (6,30) (5,24) (5,23) (3,9) gives 47, which a greedy choice misses. */
#include "base/number.h"
#include "base/order.h"
#include "model/memo_layout.h"
#include "shapes/bounds/gauge.h"
#include "shapes/bounds/sack.h"
#include "shapes/chips.h"

#include <math.h>

enum { MOST = 10000, LARGEST = 1000000, LARGEST_SUM = 1000000000, LETTERS = 26 };
enum { MOST_COLUMNS = 5000 /* of a memo that is shown as a table */ };
enum {
    TOO_HEAVY = 1,
    TAKE_ALL,
    TWIN,
    BY_RATIO,
    DOMINATED,
    FRACTIONAL,
    MEMOISED,
    ROUNDED,
    SHORT_KEY
};
enum { SKIP, TAKE };

/* The first six rules are one of each family, in the order in which the course teaches them. */
static const struct rule rules[] = {
    [TOO_HEAVY] = {.id = "too-heavy", .family = FEASIBILITY},
    [TAKE_ALL] = {.id = "take-all-bound", .family = OPTIMALITY},
    [TWIN] = {.id = "twin-skipped", .family = REDUNDANCY},
    [BY_RATIO] = {.id = "best-ratio-first", .family = ORDERING},
    [DOMINATED] = {.id = "dominated", .family = MEMO},
    [FRACTIONAL] = {.id = "fraction-bound", .family = BOUNDS},
    [MEMOISED] = {.id = "known-value", .family = MEMO},
    [ROUNDED] = {.id = "round-room", .family = BOUNDS, .extra = true},
    [SHORT_KEY] = {.id = "m10-short-key", .family = MISTAKE},
};

struct item {
    int number, weight, value;
    int value_from; /* the total value of this item and all later ones */
    int unit_from;  /* the greatest common divisor of their weights; 0 if there are none */
    bool twin;      /* it has the same weight and value as the item before it */
};

struct knapsack {
    int capacity, n;
    const struct item *items; /* in the order they are decided, then one empty item */
    const int *by_ratio;      /* indices into `items`, best value per weight first */
    bool sorted;
};

struct state {
    int next, weight, value;
    bool barred; /* the next item equals a skipped one, so taking it repeats an earlier choice */
};

static void read_items(struct reader *in, struct knapsack *sack, struct arena *arena,
                       bool value_first)
{
    struct item *items = arena_alloc(arena, (size_t)sack->n, sizeof *items);
    int64_t weights = 0, values = 0;
    for (int i = 0; i < sack->n && !in->failed; i++) {
        items[i].number = i + 1;
        if (value_first)
            items[i].value = read_int(in, "value", 0, LARGEST);
        items[i].weight = read_int(in, "weight", 1, LARGEST);
        if (!value_first)
            items[i].value = read_int(in, "value", 0, LARGEST);
        weights += items[i].weight;
        values += items[i].value;
        if (MAX(weights, values) > LARGEST_SUM)
            READER_FAIL(in, "knapsack.input.sum", "most", GROUPED(LARGEST_SUM));
    }
    sack->items = items;
}

static void parse(struct reader *in, struct input *input)
{
    struct knapsack *sack = input_add(input);
    sack->capacity = read_int(in, "capacity", 0, LARGEST_SUM);
    sack->n = read_int(in, "n", 1, MOST);
    if (sack->capacity == sack->n) /* then the input is also valid in Pisinger's layout */
        READER_REMARK(in, "knapsack.input.either");
    read_items(in, sack, &input->arena, false);
}

/* Many files in Pisinger's layout end with their solution, a 0 or 1 per item. It is ignored. */
static void parse_pisinger(struct reader *in, struct input *input)
{
    struct knapsack *sack = input_add(input);
    sack->n = read_int(in, "n", 1, MOST);
    sack->capacity = read_int(in, "capacity", 0, LARGEST_SUM);
    read_items(in, sack, &input->arena, true);
    for (int left = reader_numbers_left(in) == sack->n ? sack->n : 0; left--;)
        read_int(in, "taken", 0, 1);
    buf_printf(&input->own_text, "%d %d\n", sack->capacity, sack->n);
    for (int i = 0; i < sack->n; i++)
        buf_printf(&input->own_text, "%d %d\n", sack->items[i].weight, sack->items[i].value);
}

static const struct input_format formats[] = {{"pisinger", parse_pisinger}, {0}};

static double ratio(const struct item *item)
{
    return (double)item->value / item->weight;
}

static void prepare(void *instance, const struct setup *setup, struct arena *arena)
{
    struct knapsack *sack = instance;
    size_t n = (size_t)sack->n;
    struct item *items = arena_alloc(arena, n + 1, sizeof *items);
    int *order = arena_alloc(arena, n, sizeof *order);
    double *keys = arena_alloc(arena, n, sizeof *keys);
    for (int i = 0; i < sack->n; i++)
        keys[i] = -ratio(&sack->items[i]);
    order_by(order, keys, sack->n);
    sack->sorted = setup->on & RULE(BY_RATIO);
    for (int i = sack->n; i--;) {
        items[i] = sack->items[sack->sorted ? order[i] : i];
        items[i].value_from = items[i].value + items[i + 1].value_from;
        items[i].unit_from =
            (int)number_gcd((unsigned)items[i].weight, (unsigned)items[i + 1].unit_from);
        order[i] = sack->sorted ? i : order[i];
    }
    /* Equal items still give different solutions, so TWIN must not cut when counting. */
    for (int i = 1; i < sack->n && setup->goal != GOAL_COUNT; i++)
        items[i].twin =
            items[i].weight == items[i - 1].weight && items[i].value == items[i - 1].value;
    sack->items = items;
    sack->by_ratio = order;
}

static bool next(const struct context *ctx, const void *state, void *cursor, move_t *move)
{
    bool more = next_below(cursor, 2, move);
    /* The mistake SHORT_KEY tries SKIP first, because only that order shows its wrong answer. */
    *move = *move == rule_on(ctx, SHORT_KEY) ? TAKE : SKIP;
    return more;
}

static void apply(const struct context *ctx, const void *parent, move_t move, void *child)
{
    const struct state *s = parent;
    const struct item *item = &((const struct knapsack *)ctx->in)->items[s->next];
    *(struct state *)child = (struct state){s->next + 1, s->weight + (move ? item->weight : 0),
                                            s->value + (move ? item->value : 0),
                                            !move && item[1].twin && rule_on(ctx, TWIN)};
}

static int prune_move(const struct context *ctx, const void *state, const void *cursor, move_t move)
{
    return move == TAKE && ((const struct state *)state)->barred && rule_on(ctx, TWIN) ? TWIN
                                                                                       : NO_RULE;
}

/* The room that a bound fills. Any set of the undecided items weighs a multiple of their unit, so
 * ROUNDED leaves the remainder empty. */
static int room_for(const struct knapsack *sack, const struct state *s, int rule)
{
    int room = MAX(sack->capacity - s->weight, 0), unit = sack->items[s->next].unit_from;
    return rule == ROUNDED && unit > 1 ? room - room % unit : room;
}

/* An upper bound on what the undecided items can add: the greedy value if items could be split. */
static int fractional_gain(const struct knapsack *sack, const struct state *s, int rule)
{
    int room = room_for(sack, s, rule), gain = 0;
    for (int i = sack->sorted ? s->next : 0; i < sack->n; i++) {
        const struct item *item = &sack->items[sack->by_ratio[i]];
        if (sack->by_ratio[i] < s->next)
            continue;
        if (item->weight > room)
            return gain + (int)((int64_t)item->value * room / item->weight);
        room -= item->weight;
        gain += item->value;
    }
    return gain;
}

static int prune_child(const struct context *ctx, const void *child)
{
    const struct knapsack *sack = ctx->in;
    const struct state *s = child;
    if (rule_on(ctx, TOO_HEAVY) && s->weight > sack->capacity)
        return TOO_HEAVY;
    if (rule_on(ctx, TAKE_ALL) && s->value + sack->items[s->next].value_from <= ctx->best)
        return TAKE_ALL; /* even taking every remaining item cannot beat the best */
    if (rule_on(ctx, FRACTIONAL) && s->value + fractional_gain(sack, s, FRACTIONAL) <= ctx->best)
        return FRACTIONAL;
    /* If rounding changes nothing, FRACTIONAL has just made the same test. */
    bool tested = rule_on(ctx, FRACTIONAL) && sack->items[s->next].unit_from <= 1;
    if (rule_on(ctx, ROUNDED) && !tested &&
        s->value + fractional_gain(sack, s, ROUNDED) <= ctx->best)
        return ROUNDED;
    return NO_RULE;
}

static double bound(const struct context *ctx, const void *state, int rule)
{
    const struct knapsack *sack = ctx->in;
    const struct state *s = state;
    if (rule == TAKE_ALL)
        return sack->items[s->next].value_from;
    return rule == FRACTIONAL || rule == ROUNDED ? (double)fractional_gain(sack, s, rule) : NAN;
}

static enum verdict classify(const struct context *ctx, const void *state)
{
    const struct knapsack *sack = ctx->in;
    const struct state *s = state;
    return s->next < sack->n ? UNFINISHED : s->weight > sack->capacity ? FAILED : SOLVED;
}

static double value(const struct context *ctx, const void *state)
{
    return ((const struct state *)state)->value;
}

static void key(const struct context *ctx, const void *state, uint64_t *key)
{
    const struct state *s = state;
    *key = (uint64_t)(2 * s->next + s->barred) << 32 |
           (rule_on(ctx, SHORT_KEY) ? 0 : (uint64_t)s->weight);
}

static const char *name_of(char *out, const struct knapsack *sack, int place)
{
    int number = sack->items[place].number;
    return sack->n <= LETTERS ? format_into(out, "%c", 'A' + number - 1)
                              : format_into(out, "%d", number);
}
#define NAME_OF(sack, place) name_of((char[FORMAT_SIZE]){0}, sack, place)

/* The memo's table has a column for each weight. It has a row for each number of items decided, and
 * a second one where the next item may be barred. */
static bool table_size(const struct context *ctx, int64_t counts[MEMO_AXES])
{
    const struct knapsack *sack = ctx->in;
    int64_t total = 0;
    for (int i = 0; i < sack->n; i++)
        total += sack->items[i].weight;
    counts[MEMO_ROW] = 2 * (int64_t)sack->n + 1;
    counts[MEMO_COLUMN] = 1 + (rule_on(ctx, TOO_HEAVY) ? MIN(sack->capacity, total) : total);
    return counts[MEMO_COLUMN] <= MOST_COLUMNS;
}

static void locate(const struct context *ctx, const void *state, int64_t index[MEMO_AXES])
{
    const struct state *s = state;
    index[MEMO_ROW] = 2 * s->next + s->barred;
    index[MEMO_COLUMN] = s->weight;
}

static bool state_at(const struct context *ctx, const int64_t index[MEMO_AXES], void *state)
{
    *(struct state *)state = (struct state){.next = (int)(index[MEMO_ROW] / 2),
                                            .weight = (int)index[MEMO_COLUMN],
                                            .barred = index[MEMO_ROW] % 2};
    return true;
}

static void heading(const struct context *ctx, enum memo_axis axis, int64_t index, struct buf *out)
{
    const struct knapsack *sack = ctx->in;
    int decided = (int)(index / 2);
    if (axis == MEMO_COLUMN)
        buf_add(out, NUM(index));
    else if (decided && index % 2 == 0)
        buf_add(out, sack->n <= LETTERS ? FORMAT("%d (%s)", decided, NAME_OF(sack, decided - 1))
                                        : NUM(decided));
    else if (decided && sack->items[decided].twin && rule_on(ctx, TWIN))
        SAY(out, "knapsack.barred", "item", NAME_OF(sack, decided), "decided", NUM(decided));
}

static void name_key(const struct context *ctx, const uint64_t *key, struct buf *out)
{
    heading(ctx, MEMO_ROW, (int64_t)(*key >> 32), out);
    buf_printf(out, ", %s", GROUPED((uint32_t)*key));
}

static const struct memo_layout memo_layout = {.name = name_key,
                                               .size = table_size,
                                               .locate = locate,
                                               .state_at = state_at,
                                               .heading = heading,
                                               .value_width = 2};

static const struct model model = {
    .state_size = sizeof(struct state),
    .next = next,
    .apply = apply,
    .prune_move = prune_move,
    .prune_child = prune_child,
    .classify = classify,
    .value = value,
    .bound = bound,
    .key = key,
    .memo_layout = &memo_layout,
    .memo_rule = MEMOISED,
    .dominance_rule = DOMINATED,
};

static void random_input(struct rng *rng, int size, struct buf *out)
{
    int largest = size < 15 ? 7 : 100, weight = 0, worth = 0;
    buf_printf(out, "%d %d\n", MAX(1, size * largest / (size < 15 ? 4 : 10)), size);
    for (int i = 0; i < size; i++) {
        if (!i || rng_between(rng, 0, 5)) { /* otherwise the last item is repeated */
            weight = rng_between(rng, 1, largest);
            worth = rng_between(rng, 1, size < 15 ? 20 : 100);
        }
        buf_printf(out, "%d %d\n", weight, worth);
    }
}

static void label(const struct context *ctx, const void *from, move_t move, struct buf *out)
{
    buf_printf(out, "%c%s", move ? '+' : '-', NAME_OF(ctx->in, ((const struct state *)from)->next));
}

static void rank(const struct context *ctx, const void *state, struct ranking *ranking)
{
    const struct knapsack *sack = ctx->in;
    for (int i = ((const struct state *)state)->next; i < sack->n; i++) {
        const struct item *item = &sack->items[i];
        ranking_add(ranking, FORMAT("%s %d/%d", NAME_OF(sack, i), item->value, item->weight),
                    ratio(item), !ranking->count);
    }
}

static void vars(const struct scene *scene, struct template_vars *vars)
{
    const struct knapsack *sack = scene->ctx->in;
    const struct state *s = scene->state, *from = scene->from;
    int rest = sack->items[s->next].value_from, gain = fractional_gain(sack, s, FRACTIONAL);
    vars_int(vars, "n", sack->n);
    vars_int(vars, "capacity", sack->capacity);
    vars_int(vars, "weight", s->weight);
    vars_int(vars, "room", sack->capacity - s->weight);
    vars_int(vars, "decided", s->next);
    vars_int(vars, "rest", rest);
    vars_int(vars, "with-rest", s->value + rest);
    vars_int(vars, "gain", gain);
    vars_int(vars, "with-gain", s->value + gain);
    vars_int(vars, "unit", sack->items[s->next].unit_from);
    vars_int(vars, "rounded", room_for(sack, s, ROUNDED));
    vars_int(vars, "with-rounded", s->value + fractional_gain(sack, s, ROUNDED));
    vars_set(vars, "item", from ? NAME_OF(sack, from->next) : "");
    vars_set(vars, "previous", from && from->next ? NAME_OF(sack, from->next - 1) : "");
    vars_set(vars, "choice",
             !from ? ""
                   : SAID(scene->event.move ? "knapsack.take" : "knapsack.skip", "item",
                          NAME_OF(sack, from->next)));
}

static void pack(struct sack *drawn, struct picture *picture, const struct knapsack *sack,
                 int place, style_t style, const char *value)
{
    drawn->items[drawn->count++] =
        (struct sack_item){.name = arena_text(picture->arena, NAME_OF(sack, place)),
                           .value = arena_text(picture->arena, value),
                           .weight = sack->items[place].weight,
                           .style = style};
}

/* Adds the items that a bound imagines in the sack: all that are undecided, or as many as fit. */
static void pack_bound(const struct scene *scene, const struct state *s, struct sack *drawn,
                       struct picture *picture)
{
    const struct knapsack *sack = scene->ctx->in;
    int rule = gauge_rule(scene, s), gain = 0;
    int room = rule == TAKE_ALL ? sack->capacity - s->weight : room_for(sack, s, rule);
    int unusable = rule == ROUNDED ? room_for(sack, s, FRACTIONAL) - room : 0;
    if (unusable) {
        drawn->items[drawn->count++] = (struct sack_item){
            .name = GLYPH_CUT, .value = "", .weight = unusable, .style = INK_CUT | ON_DARK};
        drawn->title =
            arena_text(picture->arena, SAID("knapsack.unusable", "unusable", NUM(unusable), "room",
                                            NUM(room + unusable), "rounded", NUM(room)));
    }
    for (int i = 0; rule && i < sack->n && (rule == TAKE_ALL ? room >= -sack->capacity : room > 0);
         i++) {
        int place = rule == TAKE_ALL ? i : sack->by_ratio[i];
        if (place < s->next)
            continue;
        const struct item *item = &sack->items[place];
        bool sliced = rule != TAKE_ALL && item->weight > room;
        pack(drawn, picture, sack, place, ON_OTHER,
             FORMAT("+%d", sliced ? fractional_gain(sack, s, rule) - gain : item->value));
        drawn->items[drawn->count - 1].sliced = sliced;
        room -= item->weight;
        gain += item->value;
    }
}

static style_t style_of_item(const struct scene *scene, int place)
{
    int touched = scene->from ? ((const struct state *)scene->from)->next : -1;
    if (place == touched)
        return style_of_move(scene) | (scene->event.kind == EVENT_BACK ? ON_DARK : 0);
    if (place == touched - 1 && scene_cut_rule(scene) == TWIN)
        return INK_OTHER | ON_OTHER;
    if (place >= scene->length)
        return ON_LIGHT;
    return scene->path[place] == TAKE ? ON_PATH : INK_DIM | ON_DARK;
}

static void draw_sack(const struct scene *scene, struct picture *picture)
{
    const struct knapsack *sack = scene->ctx->in;
    struct state s = *(const struct state *)scene->state;
    struct sack *drawn = picture_sack(picture, sack->capacity, sack->n + 1);
    int rule = scene_cut_rule(scene);
    drawn->weight = s.weight;
    for (int i = 0; i < scene->length; i++)
        if (scene->path[i] == TAKE)
            pack(drawn, picture, sack, i, style_of_item(scene, i), NUM(sack->items[i].value));
    /* Once an item has been taken out again, all that is left to search here is without it. */
    bool taken_out = scene->event.kind == EVENT_BACK && scene->from && scene->event.move == TAKE &&
                     !rule_on(scene->ctx, SHORT_KEY);
    s.next += taken_out;
    if (taken_out || scene->event.kind == EVENT_ENTER || scene->event.kind == EVENT_ROUND ||
        rule == TAKE_ALL || rule == FRACTIONAL || rule == ROUNDED)
        pack_bound(scene, &s, drawn, picture);
}

/* A long list of items is shown a page at a time, to leave room for the sack and the bars. */
static void draw_items(const struct scene *scene, struct picture *picture)
{
    enum { PAGE = 12 };
    const struct knapsack *sack = scene->ctx->in;
    int focus = scene->from ? ((const struct state *)scene->from)->next : 0;
    int count = sack->n > LETTERS ? PAGE : sack->n,
        first = MIN(focus / count * count, sack->n - count);
    struct chips *chips = picture_chips(picture, count, 0);
    picture_caption(picture, SAID(count < sack->n ? "knapsack.some-items" : "knapsack.items",
                                  "count", NUM(count), "n", NUM(sack->n)));
    chips->flush = true;
    chips->focus = focus - first;
    for (int i = 0; i < sack->n; i++) {
        const struct item *item = &sack->items[i];
        const char *sign = i >= scene->length ? " " : scene->path[i] == TAKE ? "+" : "-";
        const char *text = FORMAT("%s%s %d/%d", sign, NAME_OF(sack, i), item->value, item->weight);
        chips->text_width = MAX(chips->text_width, text_width(text));
        if (i >= first && i < first + count)
            chips_set(chips, i - first, style_of_item(scene, i), text);
    }
}

static void draw(const struct scene *scene, struct picture *picture)
{
    draw_sack(scene, picture);
    picture_gauge(picture, scene);
    draw_items(scene, picture);
}

const struct problem problem_knapsack = {
    .id = "knapsack",
    RULES(rules),
    METHODS({{DFS(&model)}}),
    .goal = GOAL_BEST,
    .maximises = true,
    .countable = true,
    .instance_size = sizeof(struct knapsack),
    .parse = parse,
    .formats = formats,
    .prepare = prepare,
    .random = random_input,
    .sizes = {1, 9, 100},
    .label = label,
    .vars = vars,
    .draw = draw,
    .rank = rank,
};
