#include "ui/layout.h"

#include "base/mem.h"

#include <math.h>
#include <string.h>

enum { FRAME = 2, MAX_GROUPS = 3 };

/* What a pane or a group needs along one axis, frames included. */
struct need {
    int least, ideal;
    bool grows;
};

struct plan {
    const struct wants *wants;
    int count;
    struct size room;
    int group[MAX_PANES];
    struct rect best[MAX_PANES];
    double best_score;
    bool best_fits;
};

static struct wants wants_at(const struct wants *wants, int step)
{
    struct wants at = *wants;
    if (step && wants->larger[step - 1].width)
        at.least = at.ideal = wants->larger[step - 1];
    return at;
}

static struct need need_of(const struct wants *wants, bool across)
{
    int least = across ? wants->least.width : wants->least.height;
    int ideal = across ? wants->ideal.width : wants->ideal.height;
    return (struct need){least + FRAME, MAX(least, ideal) + FRAME, wants->grows};
}

/* Divides `room`. Each gets its least length, and then the same fraction of what it lacks to be
 * ideal. Whatever is left goes to those that grow. */
static void share(const struct need *needs, int count, int room, int *lengths)
{
    int least = 0, shortfall = 0, growers = 0, used = 0, last = MAX(count - 1, 0);
    for (int i = 0; i < count; i++) {
        least += needs[i].least;
        shortfall += needs[i].ideal - needs[i].least;
        growers += needs[i].grows;
        last = needs[i].grows ? i : last;
    }
    int spare = room - least, over = spare - shortfall;
    for (int i = 0; i < count; i++) {
        if (spare < 0)
            lengths[i] = needs[i].least * room / MAX(least, 1);
        else if (over < 0)
            lengths[i] =
                needs[i].least +
                ((needs[i].ideal - needs[i].least) * spare + shortfall / 2) / MAX(shortfall, 1);
        else
            lengths[i] = needs[i].ideal + (!growers         ? over / count
                                           : needs[i].grows ? over / growers
                                                            : 0);
        used += lengths[i];
    }
    lengths[last] += room - used;
}

/* With `columns`, each group is a column of panes. Otherwise each group is a row. */
static void place(const struct plan *plan, const struct wants *wants, int groups, bool columns,
                  struct rect *frames)
{
    struct need group_needs[MAX_GROUPS] = {0};
    int thickness[MAX_GROUPS] = {0};
    for (int i = 0; i < plan->count; i++) {
        struct need need = need_of(&wants[i], columns), *all = &group_needs[plan->group[i]];
        *all = (struct need){MAX(all->least, need.least), MAX(all->ideal, need.ideal),
                             all->grows || need.grows};
    }
    share(group_needs, groups, columns ? plan->room.width : plan->room.height, thickness);
    for (int g = 0, offset = 0; g < groups; offset += thickness[g++]) {
        struct need needs[MAX_PANES] = {0};
        int members[MAX_PANES], lengths[MAX_PANES], count = 0;
        for (int i = 0; i < plan->count; i++)
            if (plan->group[i] == g) {
                needs[count] = need_of(&wants[i], !columns);
                members[count++] = i;
            }
        if (count)
            share(needs, count, columns ? plan->room.height : plan->room.width, lengths);
        for (int m = 0, along = 0; m < count; along += lengths[m++])
            frames[members[m]] = columns ? (struct rect){offset, along, thickness[g], lengths[m]}
                                         : (struct rect){along, offset, lengths[m], thickness[g]};
    }
}

static double fraction(struct rect frame, struct size size)
{
    return CLAMP((frame.width - FRAME) / (double)MAX(size.width, 1), 0, 1) *
           CLAMP((frame.height - FRAME) / (double)MAX(size.height, 1), 0, 1);
}

static void try_plan(struct plan *plan, int groups, bool columns, int step)
{
    struct wants wants[MAX_PANES] = {0};
    struct rect frames[MAX_PANES] = {0};
    for (int i = 0; i < plan->count; i++)
        wants[i] = wants_at(&plan->wants[i], step);
    place(plan, wants, groups, columns, frames);
    double score = 0, screen = plan->room.width * plan->room.height;
    bool fits = true;
    for (int i = 0; i < plan->count; i++) {
        double least = fraction(frames[i], wants[i].least);
        fits &= least == 1;
        score += 20 * least + (wants[i].greedy  ? 8
                               : wants[i].grows ? 3
                                                : 1) *
                                  fraction(frames[i], wants[i].ideal);
        score += wants[i].grows ? frames[i].width * frames[i].height / screen : 0;
        score += step && plan->wants[i].larger[step - 1].width
                     ? (wants[i].greedy ? 4 : 1.2) * sqrt(step)
                     : 0;
        /* Other things being equal, panes come in reading order. */
        score -= 0.01 * (i && frames[i].y < frames[i - 1].y && frames[i].x <= frames[i - 1].x);
    }
    if (fits > plan->best_fits || (fits == plan->best_fits && score > plan->best_score + 1e-9)) {
        plan->best_score = score;
        plan->best_fits = fits;
        memcpy(plan->best, frames, sizeof frames);
    }
}

/* Backtracking: tries pane `at` in each existing group, and in a new group. */
static void search(struct plan *plan, int at, int groups)
{
    if (at == plan->count) {
        for (int step = 0; step <= LARGER_SIZES; step++) {
            try_plan(plan, groups, true, step);
            try_plan(plan, groups, false, step);
        }
        return;
    }
    for (int g = MIN(groups, MAX_GROUPS - 1); g >= 0; g--) {
        plan->group[at] = g;
        search(plan, at + 1, MAX(groups, g + 1));
    }
}

static bool same_size(struct size a, struct size b)
{
    return a.width == b.width && a.height == b.height;
}

static bool same_wants(const struct wants *a, const struct wants *b)
{
    return same_size(a->least, b->least) && same_size(a->ideal, b->ideal) && a->grows == b->grows &&
           a->greedy == b->greedy && !memcmp(a->larger, b->larger, sizeof a->larger);
}

int layout_panes(struct layout *last, const struct wants *wants, int count, struct size room,
                 struct rect *frames)
{
    count = MIN(count, MAX_PANES);
    bool known = count == last->count && same_size(room, last->room);
    for (int i = 0; i < count; i++) {
        known &= same_wants(&wants[i], &last->wants[i]);
        last->wants[i] = wants[i];
    }
    last->count = count;
    last->room = room;
    for (; !known && count; count--) {
        struct plan plan = {.wants = wants, .count = count, .room = room, .best_score = -1};
        search(&plan, 0, 0);
        known = plan.best_fits || count <= 2;
        last->placed = count;
        memcpy(last->frames, plan.best, sizeof plan.best);
    }
    count = MIN(last->placed, last->count);
    memcpy(frames, last->frames, (size_t)count * sizeof *frames);
    return count;
}
