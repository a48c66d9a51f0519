/* mitm_scene.c: a step of meet in the middle as picks, numbers and a sentence. */
#include "base/words.h"
#include "search/mitm_stages.h"

/* Equal sums stand for different picks: this says which of them the one at `place` is. */
static size_t twins_before(const struct sum_list *list, size_t place)
{
    enum { FURTHEST = 1 << 12 }; /* in a long list out of order, any twin will do */
    if (list->sorted)
        return place - sums_below(list->at, place, list->at[place]);
    size_t twins = 0;
    for (size_t i = 0; i < MIN(place, FURTHEST); i++)
        twins += list->at[i] == list->at[place];
    return twins;
}

static int list_picks(const struct mitm *mitm, int half, size_t place, move_t *picks)
{
    const struct sum_list *list = &mitm->lists[half];
    return sums_trace(mitm->sums, mitm->bounds[half], mitm->bounds[half + 1], list->at[place],
                      twins_before(list, place), picks);
}

static int tree_picks(const struct mitm *mitm, move_t *picks)
{
    const struct run *run = &mitm->run;
    int depth = run->event.kind == EVENT_CUT ? run->event.depth : MAX(run->depth, 0);
    for (int i = 0; i < depth; i++)
        picks[i] = pick_of(mitm->bounds[mitm->half] + i, mitm->frames[i].tried - 1);
    return depth;
}

/* The picks behind the sum that was just taken from a copy, or the least that is over the limit. */
static int merge_picks(const struct mitm *mitm, move_t *picks)
{
    const struct merge *merge = &mitm->merge;
    if (mitm->run.event.kind != EVENT_COLLECT && mitm->run.event.kind != EVENT_CUT)
        return 0;
    int way = merge->way;
    size_t place = merge->next[way] - 1;
    if (mitm->deed == DEED_TAIL) {
        for (way = 0; merge->end[way] == merge->old.count;)
            way++;
        place = merge->end[way];
    }
    bool shifted = mitm->stage == MITM_MERGE;
    int length = sums_trace(mitm->sums, mitm->bounds[mitm->half], merge->item + !shifted,
                            merge->old.at[place], twins_before(&merge->old, place), picks);
    if (shifted)
        picks[length++] = pick_of(merge->item, way);
    return length;
}

static int pair_picks(const struct mitm *mitm, move_t *picks)
{
    int length = 0;
    if (mitm->pair.left != NO_PLACE)
        length += list_picks(mitm, LEFT, mitm->pair.left, picks);
    if (mitm->pair.right != NO_PLACE)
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

static void add_sizes(const struct mitm *mitm, struct facts *facts)
{
    const struct sums *sums = mitm->sums;
    int half = mitm->half;
    facts_set(facts, "half", words(half == LEFT ? "mitm.left" : "mitm.right"));
    facts_int(facts, "half-items", mitm->bounds[half + 1] - mitm->bounds[half]);
    facts_set(facts, "size", GROUPED(mitm->lists[half].count));
    facts_set(facts, "left-size", GROUPED(mitm->lists[LEFT].count));
    facts_set(facts, "right-size", GROUPED(mitm->lists[RIGHT].count));
    facts_set(facts, "pairs", GROUPED(mitm->lists[LEFT].count * mitm->lists[RIGHT].count));
    facts_set(facts, "whole", GROUPED((uint64_t)sums_ways(sums, 0, sums->n)));
    facts_set(facts, "looks", GROUPED(mitm->looks));
    facts_int(facts, "percent", (long long)(100 * mitm->sort_done / MAX(mitm->sort_steps, 1)));
}

static void add_merge(const struct mitm *mitm, struct facts *facts)
{
    const struct merge *merge = &mitm->merge;
    size_t over = 0;
    for (int way = 0; way < merge->ways; way++)
        over += merge->old.count - merge->end[way];
    facts_set(facts, "old-size", GROUPED(merge->old.count));
    facts_set(facts, "over", GROUPED(over));
    facts_int(facts, "copies", merge->ways);
}

static void add_pair(const struct mitm *mitm, struct facts *facts)
{
    const struct sums *sums = mitm->sums;
    const struct pair *pair = &mitm->pair;
    int64_t a = pair->left == NO_PLACE ? 0 : mitm->lists[LEFT].at[pair->left];
    int64_t b = pair->right == NO_PLACE ? 0 : mitm->lists[RIGHT].at[pair->right];
    facts_set(facts, "a", SUM_TEXT(sums, a));
    facts_set(facts, "b", SUM_TEXT(sums, b));
    facts_int(facts, "key", b >> sums->tag_bits);
    facts_int(facts, "need", (sums->high >> sums->tag_bits) - (a >> sums->tag_bits));
    facts_set(facts, "partners", GROUPED(pair->count));
    facts_set(facts, "range", GROUPED(pair->high - pair->low));
    facts_set(facts, "listed", GROUPED(pair->listed));
    facts_set(facts, "slot", pair->slot == NO_PLACE ? "" : GROUPED(pair->slot));
}

/* What the questions ask about. Each is empty at a step that it does not fit. */
static void add_answers(const struct scene *scene, struct facts *facts)
{
    const struct mitm *mitm = mitm_of(scene->run);
    enum deed deed = mitm->deed;
    bool compared = mitm->pairing == PAIR_POINTERS && deed >= DEED_TOO_BIG && deed <= DEED_PARTNERS;
    facts_set(facts, "mover",
              compared ? words(deed == DEED_TOO_BIG ? "mitm.right-moves" : "mitm.left-moves") : "");
    facts_set(facts, "left-moves", words("mitm.left-moves"));
    facts_set(facts, "right-moves", words("mitm.right-moves"));
    facts_set(facts, "merged",
              deed == DEED_TAKE ? SUM_TEXT(mitm->sums, ((const struct partial *)scene->state)->sum)
                                : "");
    facts_set(facts, "found",
              deed == DEED_COUNT || deed == DEED_PARTNERS ? NUM(mitm->pair.count) : "");
    facts_set(facts, "sought",
              mitm->pairing == PAIR_HASH && mitm->pair.left != NO_PLACE
                  ? FORMAT("%s", facts_get(facts, "need"))
                  : "");
}

const char *mitm_explain(const struct scene *scene, struct facts *facts)
{
#define MITM_DEED_KEY(name, key) key,
    static const char *const keys[] = {MITM_DEEDS(MITM_DEED_KEY)};
    const struct mitm *mitm = mitm_of(scene->run);
    add_sizes(mitm, facts);
    add_merge(mitm, facts);
    add_pair(mitm, facts);
    add_answers(scene, facts);
    facts_set(facts, "deed", keys[mitm->deed] ? keys[mitm->deed] : "");
    if (mitm->deed == DEED_ALONE && mitm->pairing == PAIR_HASH)
        return "missing";
    return keys[mitm->deed];
}
