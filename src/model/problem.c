#include "model/problem.h"

#define EVENT_ID(name, id) id,
const char *const event_ids[EVENT_KIND_COUNT] = {EVENT_KINDS(EVENT_ID)};

const char *const family_ids[FAMILIES] = {"feasibility", "optimality", "redundancy", "ordering",
                                          "memo",        "bounds",     "mistake"};

const char *const goal_ids[GOAL_COUNT + 1] = {"first", "best", "all", "count"};

void ranking_add(struct ranking *ranking, const char *label, double score, bool chosen)
{
    if (ranking->count == MAX_RANKED)
        return;
    struct ranked *item = &ranking->items[ranking->count++];
    *item = (struct ranked){.score = score, .chosen = chosen};
    SET_TEXT(item->label, "%s", label);
}

const char *written_text(char out[static SAID_SIZE], struct buf written)
{
    snprintf(out, SAID_SIZE, "%s", buf_text(&written));
    buf_free(&written);
    return out;
}

const char *bits_text(char *out, uint64_t bits, int width, bool highest_first)
{
    for (int bit = 0; bit < width; bit++)
        out[highest_first ? width - 1 - bit : bit] = bits >> bit & 1 ? '1' : '0';
    return out;
}

void random_order(struct rng *rng, int *items, int count)
{
    for (int i = 0; i < count; i++)
        items[i] = i;
    rng_shuffle(rng, items, count);
}

void write_path(label_fn *label, const struct context *ctx, const move_t *path, int length,
                const char *between, struct buf *out)
{
    for (int i = 0; i < length; i++) {
        buf_add(out, i ? between : "");
        label(ctx, NULL, path[i], out);
    }
}

void answer_with_limit(const void *instance, const struct outcome *outcome, struct buf *out)
{
    buf_printf(out, "%d\n", outcome->limit);
}
