/* memo_layout.h: how the screen shows a model's memo. A key of two parts is shown as a table, whose
 * axes are named by the messages "memo-rows" and "memo-columns". Any other key is shown in a list,
 * under the message "memo-keys". The search itself uses none of this. */
#pragma once
#include "model/model.h"

enum memo_axis { MEMO_ROW, MEMO_COLUMN, MEMO_AXES };

struct memo_layout {
    /* A table needs these four. An `index` is a cell's row and column. `size` returns false if
     * the table would be so sparse that a list reads better. */
    bool (*size)(const struct context *ctx, int64_t counts[MEMO_AXES]);
    void (*locate)(const struct context *ctx, const void *state, int64_t index[MEMO_AXES]);
    /* Fills in as much of a zeroed state as `key` reads. Returns false if no state can be there. */
    bool (*state_at)(const struct context *ctx, const int64_t index[MEMO_AXES], void *state);
    /* Writes a heading. A row or column without one is left out, and few in a row may lack one. */
    void (*heading)(const struct context *ctx, enum memo_axis axis, int64_t index, struct buf *out);
    int value_width; /* the usual width of a stored value, so that the columns do not shift */

    /* A list needs this. `key` is as the model's `key` wrote it. */
    void (*name)(const struct context *ctx, const uint64_t *key, struct buf *out);
};

/* For a problem's `draw` and `vars`. Reads the value that `memo_rule` has stored for a state by the
 * scene's step. Returns false if there is none. */
bool memo_recall(const struct scene *scene, const void *state, double *value);

/* Names a set of `count` things that are called A, B, C and so on, as in "A·CD". */
static inline void write_letters(uint64_t set, int count, struct buf *out)
{
    for (int i = 0; i < count; i++)
        buf_add(out, set >> i & 1 ? FORMAT("%c", 'A' + i) : "·");
}
