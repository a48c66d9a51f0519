/* scene.c: reads a step of meet in the middle for the screen: its picks, variables and sentence. */
#include "engine/mitm/stages.h"

/* Returns how many equal sums come before `place`, so that each can be shown with its own picks. */
static size_t equals_before(const struct sum_list *list, size_t place)
{
    enum { FURTHEST = 1 << 12 }; /* in a long unsorted list, any equal sum will do */
    if (list->sorted)
        return place - sums_below(*list, sum_at(*list, place));
    size_t equals = 0;
    for (size_t i = 0; i < MIN(place, FURTHEST); i++)
        equals += sum_at(*list, i) == sum_at(*list, place);
    return equals;
}

static int list_picks(const struct mitm *mitm, int half, size_t place, move_t *picks)
{
    const struct sum_list *list = &mitm->lists[half];
    return sums_trace(mitm->sums, mitm->bounds[half], mitm->bounds[half + 1], sum_at(*list, place),
                      equals_before(list, place), picks);
}

static int tree_picks(const struct mitm *mitm, move_t *picks)
{
    const struct run *run = &mitm->run;
    int depth = run->event.kind == EVENT_CUT ? run->event.depth : MAX(run->depth, 0);
    for (int i = 0; i < depth; i++)
        picks[i] = pick_of(mitm->bounds[mitm->half] + i, mitm->frames[i].tried - 1);
    return depth;
}

/* Finds the picks of the sum just taken from a copy, or of a copy's first sum over the limit. */
static int merge_picks(const struct mitm *mitm, move_t *picks)
{
    const struct merge *merge = &mitm->merge;
    if (mitm->run.event.kind != EVENT_COLLECT && mitm->run.event.kind != EVENT_CUT)
        return 0;
    int way = merge->way;
    size_t place = merge->next[way] - 1;
    if (mitm->step_kind == STEP_TAIL) {
        for (way = 0; merge->end[way] == merge->old.count;)
            way++;
        place = merge->end[way];
    }
    bool shifted = mitm->stage == MITM_MERGE;
    int length = sums_trace(mitm->sums, mitm->bounds[mitm->half], merge->item + !shifted,
                            sum_at(merge->old, place), equals_before(&merge->old, place), picks);
    if (shifted)
        picks[length++] = pick_of(merge->item, way);
    return length;
}

static int pair_picks(const struct mitm *mitm, move_t *picks)
{
    int length = 0;
    if (mitm->pair.left != NO_INDEX)
        length += list_picks(mitm, LEFT, mitm->pair.left, picks);
    if (mitm->pair.right != NO_INDEX)
        length += list_picks(mitm, RIGHT, mitm->pair.right, picks + length);
    return length;
}

void mitm_scene(const struct run *run, struct scene *scene, struct arena *arena)
{
    const struct mitm *mitm = mitm_of(run);
    move_t *picks = arena_alloc(arena, SUMS_MOST, sizeof *picks);
    struct partial *state = arena_alloc(arena, 1, sizeof *state);
    if (mitm->stage == MITM_TREE)
        scene->length = tree_picks(mitm, picks);
    else if (mitm->stage == MITM_MERGE || mitm->stage == MITM_THIN)
        scene->length = merge_picks(mitm, picks);
    else if (mitm->stage >= MITM_FILL)
        scene->length = pair_picks(mitm, picks);
    for (int i = 0; i < scene->length; i++) {
        state->next = pick_item(picks[i]) + 1;
        state->sum += mitm->sums->items[pick_item(picks[i])].adds[pick_option(picks[i])];
    }
    scene->state = state;
    scene->path = picks;
    if (run->event.depth > 0) /* a pick names its item, so any state will do */
        scene->from = state;
}

struct halves mitm_halves(const struct scene *scene)
{
    const struct mitm *mitm = mitm_of(scene->run);
    if (!mitm)
        return (struct halves){false, ((const struct sums *)scene->ctx->in)->n, -1};
    bool merging = mitm->stage == MITM_MERGE && mitm->merge.ways;
    return (struct halves){true, mitm->bounds[1], merging ? mitm->merge.item : -1};
}

static void add_sizes(const struct mitm *mitm, struct template_vars *vars)
{
    const struct sums *sums = mitm->sums;
    int half = mitm->half;
    vars_set(vars, "half", message(half == LEFT ? "mitm.left" : "mitm.right"));
    vars_int(vars, "half-items", mitm->bounds[half + 1] - mitm->bounds[half]);
    vars_set(vars, "size", GROUPED(mitm->lists[half].count));
    vars_set(vars, "left-size", GROUPED(mitm->lists[LEFT].count));
    vars_set(vars, "right-size", GROUPED(mitm->lists[RIGHT].count));
    vars_set(vars, "pairs", GROUPED(mitm->lists[LEFT].count * mitm->lists[RIGHT].count));
    vars_set(vars, "whole", GROUPED((uint64_t)sums_ways(sums, 0, sums->n)));
    vars_set(vars, "looks", GROUPED(mitm->looks));
    vars_int(vars, "percent",
             (long long)(UINT64_C(100) * mitm->sort_done / MAX(mitm->sort_steps, 1)));
}

static void add_merge(const struct mitm *mitm, struct template_vars *vars)
{
    const struct merge *merge = &mitm->merge;
    size_t over = 0;
    for (int way = 0; way < merge->ways; way++)
        over += merge->old.count - merge->end[way];
    vars_set(vars, "old-size", GROUPED(merge->old.count));
    vars_set(vars, "over", GROUPED(over));
    vars_int(vars, "copies", merge->ways);
}

static void add_pair(const struct mitm *mitm, struct template_vars *vars)
{
    const struct sums *sums = mitm->sums;
    const struct pair *pair = &mitm->pair;
    int64_t a = pair->left == NO_INDEX ? 0 : sum_at(mitm->lists[LEFT], pair->left);
    int64_t b = pair->right == NO_INDEX ? 0 : sum_at(mitm->lists[RIGHT], pair->right);
    vars_set(vars, "a", SUM_TEXT(sums, a));
    vars_set(vars, "b", SUM_TEXT(sums, b));
    vars_int(vars, "key", b >> sums->tag_bits);
    vars_int(vars, "need", (sums->high >> sums->tag_bits) - (a >> sums->tag_bits));
    vars_set(vars, "partners", GROUPED(pair->count));
    vars_set(vars, "range", GROUPED(pair->high - pair->low));
    vars_set(vars, "listed", GROUPED(pair->listed));
    vars_set(vars, "slot", pair->slot == NO_INDEX ? "" : GROUPED(pair->slot));
}

/* Sets the variables that questions ask about. Each is empty if its question does not apply. */
static void add_answers(const struct scene *scene, struct template_vars *vars)
{
    const struct mitm *mitm = mitm_of(scene->run);
    enum step_kind step_kind = mitm->step_kind;
    bool compared =
        mitm->pairing == PAIR_POINTERS && step_kind >= STEP_TOO_BIG && step_kind <= STEP_PARTNERS;
    vars_set(vars, "mover",
             compared ? message(step_kind == STEP_TOO_BIG ? "mitm.right-moves" : "mitm.left-moves")
                      : "");
    vars_set(vars, "left-moves", message("mitm.left-moves"));
    vars_set(vars, "right-moves", message("mitm.right-moves"));
    vars_set(vars, "merged",
             step_kind == STEP_TAKE
                 ? SUM_TEXT(mitm->sums, ((const struct partial *)scene->state)->sum)
                 : "");
    vars_set(vars, "found",
             step_kind == STEP_COUNT || step_kind == STEP_PARTNERS ? NUM(mitm->pair.count) : "");
    vars_set(vars, "sought",
             mitm->pairing == PAIR_HASH && mitm->pair.left != NO_INDEX
                 ? FORMAT("%s", vars_get(vars, "need"))
                 : "");
}

const char *mitm_explain(const struct scene *scene, struct template_vars *vars)
{
#define MITM_STEP_KEY(name, key) key,
    static const char *const keys[] = {MITM_STEPS(MITM_STEP_KEY)};
    const struct mitm *mitm = mitm_of(scene->run);
    add_sizes(mitm, vars);
    add_merge(mitm, vars);
    add_pair(mitm, vars);
    add_answers(scene, vars);
    vars_set(vars, "deed", keys[mitm->step_kind] ? keys[mitm->step_kind] : "");
    if (mitm->step_kind == STEP_ALONE && mitm->pairing == PAIR_HASH)
        return "missing";
    return keys[mitm->step_kind];
}
