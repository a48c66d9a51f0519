/* picks.h: what the problems built on a struct sums share: names, facts and the row of items. */
#pragma once
#include "model/sums.h"
#include "shapes/picture.h"

enum { SKIP, TAKE, UNDECIDED = -1 };

/* Lets the depth-first engine walk the same choices as one whole tree. Not for AIM_DISTINCT. */
extern const struct model sums_model;

/* Appends an item that is skipped or taken. */
void picks_add(struct sums *sums, struct input *input, int64_t weight);

/* A letter, or past 26 items a number. Lives until the end of the enclosing block. */
#define ITEM_NAME(sums, item) picks_name((char[FORMAT_SIZE]){0}, sums, item)
const char *picks_name(char out[static FORMAT_SIZE], const struct sums *sums, int item);

/* Callbacks of a problem. The answer is the best value; of a search that counts, it is asked only
 * for the first solution, and gives each item's option, from 0. */
void picks_label(const struct context *ctx, const void *from, move_t move, struct buf *out);
void picks_vars(const struct scene *scene, struct template_vars *vars);
void picks_answer(const void *instance, const struct outcome *outcome, struct buf *out);

/* Each item's option in this scene, or UNDECIDED. */
struct picks {
    int options[SUMS_MOST];
    int touched; /* the item that this step is about, or -1 */
};
struct picks picks_of(const struct scene *scene);
/* How to show an item; the right half has a colour of its own. */
style_t picks_style(const struct scene *scene, const struct picks *picks, int item);

/* The items as chips, under meet in the middle a group for each half. `marks` has a character for
 * each option; `value` gives the number to show for an item. */
void picks_draw_items(const struct scene *scene, struct picture *picture, const char *marks,
                      int64_t (*value)(const struct sums *sums, int item));
int64_t picks_weight(const struct sums *sums, int item); /* what taking it adds */
/* For items that are skipped or taken: a bar as long as the limit, and the items beneath it. */
void picks_draw(const struct scene *scene, struct picture *picture);
void picks_note_answer(const struct scene *scene, struct picture *picture);

/* `size` numbers from 1 to `largest` on one line. Returns their total. */
int64_t picks_random(struct rng *rng, int size, int64_t largest, struct buf *out);
