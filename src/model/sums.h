/* sums.h: the model for meet in the middle. A problem picks one option for each item, and only the
 * sum of the picks matters. Its instance must begin with a struct sums.
 *
 * A second condition can be packed into the sum, as a count in high bits or a mask in low bits. */
#pragma once
#include "model/model.h"

enum { SUMS_MOST = 50 };

/* What is asked about the totals from `low` to `high`. */
enum aim {
    AIM_COUNT,   /* how many combinations of picks give such a total */
    AIM_LARGEST, /* the largest such total that the picks can give */
    /* How many different totals occur, apart from 0. Only tag bits may be set in these totals. */
    AIM_DISTINCT,
};

struct sums {
    int n;
    struct sum_item {
        int name; /* the item's position in the input, from 0 */
        int options;
        const int64_t *adds; /* what each option adds */
    } items[SUMS_MOST];
    enum aim aim;
    int64_t low, high;
    int tag_bits; /* how many low bits record which items were used; they must never carry */

    /* The engines apply these rules. Give each the problem's number for it, or leave it 0. */
    int over_rule;     /* cut a sum that is above `high`; no option may be negative */
    int twins_rule;    /* keep only one of several equal sums in a half */
    int no_empty_rule; /* a mistake: drop each half's first sum, which picks option 0 throughout */
    int splits_rule;   /* a mistake: AIM_DISTINCT counts pairs (halved for symmetry), not totals */

    /* Optional. `value` turns a total into the outcome's value, and `show` formats a sum. */
    double (*value)(const struct sums *sums, int64_t total);
    void (*show)(const struct sums *sums, int64_t sum, char out[static FORMAT_SIZE]);
};

/* The `state` of a scene. The scene's path lists the picks that add up to `sum`. */
struct partial {
    int next; /* the item to decide next */
    int64_t sum;
};

static inline move_t pick_of(int item, int option)
{
    return (move_t)option * SUMS_MOST + item;
}

static inline int pick_item(move_t pick)
{
    return (int)(pick % SUMS_MOST);
}

static inline int pick_option(move_t pick)
{
    return (int)(pick / SUMS_MOST);
}

/* Appends an item. The options are copied into `arena`. */
void sums_add(struct sums *sums, struct arena *arena, const int64_t *adds, int options);

/* These count the ways to pick for the items `first` .. `end` - 1, and bound their sums. */
double sums_ways(const struct sums *sums, int first, int end);
struct sum_range {
    int64_t least, most;
};
struct sum_range sums_range(const struct sums *sums, int first, int end);
double sums_value(const struct sums *sums, int64_t total);

/* Formats a sum as a string that lives until the end of the enclosing block. */
#define SUM_TEXT(sums, sum) sums_text((char[FORMAT_SIZE]){0}, sums, sum)
const char *sums_text(char out[static FORMAT_SIZE], const struct sums *sums, int64_t sum);
int64_t sums_untagged(const struct sums *sums, int64_t sum);

/* Writes picks for the items `first` .. `end` - 1 that add up to `sum`, and returns how many. It
 * skips the first `skip` ways to do so, but never the last. Its time is about the square root of
 * sums_ways(), so lists of sums need not record their picks. */
int sums_trace(const struct sums *sums, int first, int end, int64_t sum, size_t skip,
               move_t *picks);

/* A list of sums. A `narrow` one holds int32_t in place of int64_t, which halves its memory. */
struct sum_list {
    void *data;
    size_t count;
    bool sorted, narrow;
};

static inline size_t sum_size(struct sum_list list)
{
    return list.narrow ? sizeof(int32_t) : sizeof(int64_t);
}

static inline int64_t sum_at(struct sum_list list, size_t place)
{
    return list.narrow ? ((const int32_t *)list.data)[place] : ((const int64_t *)list.data)[place];
}

static inline void sum_put(struct sum_list list, size_t place, int64_t sum)
{
    if (list.narrow)
        ((int32_t *)list.data)[place] = (int32_t)sum;
    else
        ((int64_t *)list.data)[place] = sum;
}

/* The sums from `first` up to `end`, in the same memory. */
static inline struct sum_list sums_part(struct sum_list list, size_t first, size_t end)
{
    list.data = (char *)list.data + first * sum_size(list);
    list.count = end - first;
    return list;
}

/* Returns how many values of a sorted list are below `bound`. */
size_t sums_below(struct sum_list list, int64_t bound);
void sums_sort(int64_t *list, size_t count);

extern const struct engine engine_mitm;
extern const struct algorithm algorithm_mitm;
#define MITM .algorithm = &algorithm_mitm, .model = {NULL} /* the instance is the model */

/* Use one as a method's `params` to offer pairing by a hash table, which finds exact totals only.
 * The second also leaves out merging, which works only for items of at most three options. */
extern const struct param mitm_with_hash[], mitm_with_hash_without_merge[];

/* For `draw`, under any engine: how the items are split into halves. */
struct halves {
    bool split;  /* only meet in the middle splits the items */
    int middle;  /* the first item of the right half, or `n` if the items are not split */
    int merging; /* the item whose options are being merged into a list, or -1 */
};
struct halves mitm_halves(const struct scene *scene);
