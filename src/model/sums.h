/* sums.h: problems that pick one option for each item, and care only for what the picks add up to.
 *
 * Such a problem's instance begins with a struct sums. That is all that meet in the middle needs.
 * A second condition rides in spare bits of the sum: a count above it, or a bit mask below. */
#pragma once
#include "model/model.h"

enum { SUMS_MOST = 50 };

/* What is asked about the totals from `low` to `high`. */
enum aim {
    AIM_COUNT,    /* in how many ways they are made */
    AIM_LARGEST,  /* the largest that is made */
    AIM_DISTINCT, /* how many are made, apart from 0; they are the tags, and nothing else */
};

struct sums {
    int n;
    struct sum_item {
        int name; /* its place in the input, from 0 */
        int options;
        const int64_t *adds; /* what each option adds */
    } items[SUMS_MOST];
    enum aim aim;
    int64_t low, high;
    int tag_bits; /* low bits that say which items were used, and never carry */

    /* Rules that the engines apply, by the problem's own numbers for them. */
    int over_rule;     /* a sum is above `high` already; only if no option is negative */
    int twins_rule;    /* a half keeps one of equal sums */
    int no_empty_rule; /* a mistake: each half loses its first sum, that of option 0 throughout */
    int splits_rule;   /* a mistake: AIM_DISTINCT counts the ways, a mirrored two as one */

    /* Optional. The outcome's value for a total, and a sum as it is shown. */
    double (*value)(const struct sums *sums, int64_t total);
    void (*show)(const struct sums *sums, int64_t sum, char out[static FORMAT_SIZE]);
};

/* The state of a scene. Its path lists the picks that make `sum`. */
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

/* How many ways there are to decide the items from `first` up to `end`. */
double sums_ways(const struct sums *sums, int first, int end);
struct sum_range {
    int64_t least, most;
};
struct sum_range sums_range(const struct sums *sums, int first, int end); /* of their sums */
double sums_value(const struct sums *sums, int64_t total);

/* A sum as a string that lives until the end of the enclosing block. */
#define SUM_TEXT(sums, sum) sums_text((char[FORMAT_SIZE]){0}, sums, sum)
const char *sums_text(char out[static FORMAT_SIZE], const struct sums *sums, int64_t sum);
int64_t sums_untagged(const struct sums *sums, int64_t sum);

/* Writes picks for the items from `first` up to `end` that add up to `sum`: the way after `skip`
 * others, or the last. Returns how many it wrote. Costs about the root of the number of ways, so
 * that lists of sums need not remember where each came from. */
int sums_trace(const struct sums *sums, int first, int end, int64_t sum, size_t skip,
               move_t *picks);

/* In a sorted list, how many are below `bound`. */
size_t sums_below(const int64_t *list, size_t count, int64_t bound);
void sums_sort(int64_t *list, size_t count);

extern const struct engine engine_mitm;
extern const struct algorithm algorithm_mitm;
#define MITM .algorithm = &algorithm_mitm, .model = {NULL} /* the instance is the model */

/* Methods restate a parameter with these. A hash table finds equal sums only, and merging suits
 * items of at most three options. */
extern const struct param mitm_with_hash[], mitm_with_hash_without_merge[];

/* For pictures, under any engine. */
struct halves {
    bool split;  /* only meet in the middle splits the items */
    int middle;  /* the first item of the right half; all the items are on the left if not split */
    int merging; /* the item whose options are being merged into a list, or -1 */
};
struct halves mitm_halves(const struct scene *scene);
