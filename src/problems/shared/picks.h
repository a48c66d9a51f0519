/* picks.h: the model, labels and pictures that all problems built on a struct sums share. */
#pragma once
#include "model/sums.h"
#include "shapes/picture.h"

enum { SKIP, TAKE, UNDECIDED = -1 };

/* Lets depth-first search try the same choices as one whole tree. It cannot do AIM_DISTINCT. */
extern const struct model sums_model;

/* Appends an item that is skipped or taken. */
void picks_add(struct sums *sums, struct input *input, int64_t weight);

/* An item's letter, or its number if there are over 26. It lasts to the end of the block. */
#define ITEM_NAME(sums, item) picks_name((char[FORMAT_SIZE]){0}, sums, item)
const char *picks_name(char out[static FORMAT_SIZE], const struct sums *sums, int item);

/* Callbacks for struct problem. picks_answer() prints the best value. For a counting problem it is
 * called only to print a first solution, as each item's option, from 0. */
void picks_label(const struct context *ctx, const void *from, move_t move, struct buf *out);
void picks_vars(const struct scene *scene, struct template_vars *vars);
void picks_answer(const void *instance, const struct outcome *outcome, struct buf *out);

/* `options` holds each item's option in this scene, or UNDECIDED. */
struct picks {
    int options[SUMS_MOST];
    int touched; /* the item that this step is about, or -1 */
};
struct picks picks_of(const struct scene *scene);
/* The style of an item. In meet in the middle, the right half has a colour of its own. */
style_t picks_style(const struct scene *scene, const struct picks *picks, int item);

/* Draws the items as chips, in two groups under meet in the middle. `marks` has a character for
 * each option, and `value` gives the number to show for an item. */
void picks_draw_items(const struct scene *scene, struct picture *picture, const char *marks,
                      int64_t (*value)(const struct sums *sums, int item));
int64_t picks_weight(const struct sums *sums, int item); /* what taking the item adds */
/* Draws items that are skipped or taken: a bar as long as the limit, and the items beneath it. */
void picks_draw(const struct scene *scene, struct picture *picture);
void picks_note_answer(const struct scene *scene, struct picture *picture);

/* Writes `size` random numbers from 1 to `largest` on one line. Returns their total. */
int64_t picks_random(struct rng *rng, int size, int64_t largest, struct buf *out);
