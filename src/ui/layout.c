#include "ui/layout.h"

#include "base/mem.h"

#include <math.h>
#include <string.h>

enum { MAX_GROUPS = 3 };

/* What a pane or a group needs along one axis, frames included. */
struct need {
    int least, ideal;
    bool grows;
};

struct plan {
    const struct wants *wants;
    int count;
    struct size room;
    int group[MAX_FRAMES];
    struct rect best[MAX_FRAMES];
    double best_score;
    bool best_fits;
    bool any_will_do, may_cramp; /* stop at the first layout; try those that do not fit as well */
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
    return (struct need){least + FRAME_CELLS, MAX(least, ideal) + FRAME_CELLS, wants->grows};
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
        struct need needs[MAX_FRAMES] = {0};
        int members[MAX_FRAMES], lengths[MAX_FRAMES], count = 0;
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
    return CLAMP((frame.width - FRAME_CELLS) / (double)MAX(size.width, 1), 0, 1) *
           CLAMP((frame.height - FRAME_CELLS) / (double)MAX(size.height, 1), 0, 1);
}

/* Room beyond the ideal size is worth less and less, and extra width is worth more than height. */
static double worth_of_spare_room(struct rect frame, struct size ideal)
{
    double wider = (frame.width - FRAME_CELLS) / (double)MAX(ideal.width, 1),
           taller = (frame.height - FRAME_CELLS) / (double)MAX(ideal.height, 1);
    return sqrt(CLAMP(wider, 0, 1.8) * CLAMP(taller, 0, 1.4));
}

/* How well a frame suits a pane. `step` is 0 unless the pane has a larger picture that counts. */
static double score_of(const struct wants *wants, struct rect frame, int step)
{
    double score = (wants->greedy  ? 8
                    : wants->grows ? 3
                                   : 1) *
                       fraction(frame, wants->ideal) +
                   (wants->greedy ? 4 : 1.2) * sqrt(step);
    return (wants->minor ? score / 2 : score) +
           (wants->grows ? worth_of_spare_room(frame, wants->ideal) : 0);
}

/* Whether the `picture` in pane `at` takes too much of the width, while a pane that could use it is
 * cropped. Too much is more than half, or a little more if the picture fills its frame. */
static bool crops_another(const struct plan *plan, const struct rect *frames, int at,
                          struct size picture)
{
    bool fills = 4 * picture.height >= 3 * (frames[at].height - FRAME_CELLS);
    int most = plan->room.width * (fills ? 58 : 50) / 100;
    for (int i = 0; i < plan->count && frames[at].width > most; i++)
        if (plan->wants[i].grows && frames[i].x != frames[at].x &&
            frames[i].width - FRAME_CELLS < plan->wants[i].ideal.width)
            return true;
    return false;
}

/* Among many panes, one that does not grow should neither hide lines nor be mostly blank. Blank
 * space looks best when it is shared, so its cost grows with its square. */
static double cost_of_misfit(const struct plan *plan, const struct wants *wants, struct rect frame)
{
    int used = (wants->ideal.width + FRAME_CELLS) * (wants->ideal.height + FRAME_CELLS);
    double share = MAX(frame.width * frame.height - used, 0) /
                   (double)MAX(plan->room.width * plan->room.height, 1);
    bool hides = frame.height - FRAME_CELLS < wants->ideal.height;
    return wants->grows || plan->count <= MAX_GROUPS ? 0 : 20 * share * share + 0.4 * hides;
}

/* Other things being equal, panes come in reading order, with the small ones at the right. A pane
 * that follows another goes beneath it, so that the text has the same place on most pages. */
static double score_of_order(const struct wants *wants, const struct rect *frames, int at)
{
    struct rect frame = frames[at];
    double score = wants[at].follows && frame.x == frames[at - 1].x ? 1.5 : 0;
    score -= 0.01 * (frame.y < frames[at - 1].y && frame.x <= frames[at - 1].x);
    for (int i = 0; i < at && !wants[at].grows; i++)
        score -= 0.05 * (wants[i].grows && frames[i].x > frame.x);
    return score;
}

static void try_plan(struct plan *plan, const struct wants *wants, int groups, bool columns,
                     int step)
{
    struct rect frames[MAX_FRAMES] = {0};
    place(plan, wants, groups, columns, frames);
    double score = 0;
    bool fits = true;
    for (int i = 0; i < plan->count; i++) {
        double least = fraction(frames[i], wants[i].least);
        fits &= least == 1;
        bool larger = step && plan->wants[i].larger[step - 1].width;
        if (larger && crops_another(plan, frames, i, wants[i].least))
            return;
        score += 20 * least - cost_of_misfit(plan, &wants[i], frames[i]) +
                 score_of(&wants[i], frames[i], larger ? step : 0) +
                 (i ? score_of_order(wants, frames, i) : 0);
    }
    if (fits > plan->best_fits || (fits == plan->best_fits && score > plan->best_score + 1e-9)) {
        plan->best_score = score;
        plan->best_fits = fits;
        memcpy(plan->best, frames, sizeof frames);
    }
}

/* The least room that the groups need for the panes that have been put in them so far. */
struct groups {
    int count, thickness[MAX_GROUPS], length[MAX_GROUPS];
};

/* Backtracking: tries pane `at` in each existing group, and in a new group. A branch is cut as
 * soon as the least sizes overflow the room. */
static void search(struct plan *plan, const struct wants *wants, int at,
                   const struct groups *groups, bool columns, int step)
{
    if (at == plan->count) {
        try_plan(plan, wants, groups->count, columns, step);
        return;
    }
    int across = columns ? plan->room.width : plan->room.height,
        along = columns ? plan->room.height : plan->room.width;
    for (int g = MIN(groups->count, MAX_GROUPS - 1); g >= 0; g--) {
        if (plan->any_will_do && plan->best_fits)
            return;
        if (at && wants[at].follows && g != plan->group[at - 1])
            continue;
        struct groups next = *groups;
        next.count = MAX(next.count, g + 1);
        next.thickness[g] = MAX(next.thickness[g], need_of(&wants[at], columns).least);
        next.length[g] += need_of(&wants[at], !columns).least;
        int thickness = 0;
        for (int i = 0; i < next.count; i++)
            thickness += next.thickness[i];
        plan->group[at] = g;
        if (plan->may_cramp || (thickness <= across && next.length[g] <= along))
            search(plan, wants, at + 1, &next, columns, step);
    }
}

/* Tries columns and then rows, with every picture that has larger scales at scale `step`. */
static void search_at(struct plan *plan, int step)
{
    struct wants wants[MAX_FRAMES] = {0};
    bool differs = !step;
    for (int i = 0; i < plan->count; i++) {
        wants[i] = wants_at(&plan->wants[i], step);
        differs |= step && plan->wants[i].larger[step - 1].width;
    }
    for (int rows = 0; rows < 2 && differs; rows++)
        search(plan, wants, 0, &(struct groups){0}, !rows, step);
}

bool layout_fits(const struct wants *wants, int count, struct size room)
{
    struct plan plan = {
        .wants = wants, .count = count, .room = room, .best_score = -1, .any_will_do = true};
    search_at(&plan, 0);
    return plan.best_fits;
}

static bool same_size(struct size a, struct size b)
{
    return a.width == b.width && a.height == b.height;
}

static bool same_wants(const struct wants *a, const struct wants *b)
{
    return same_size(a->least, b->least) && same_size(a->ideal, b->ideal) && a->grows == b->grows &&
           a->greedy == b->greedy && a->minor == b->minor && a->follows == b->follows &&
           !memcmp(a->larger, b->larger, sizeof a->larger);
}

void layout_panes(struct layout *last, const struct wants *wants, int count, struct size room,
                  struct rect *frames)
{
    bool known = count == last->count && same_size(room, last->room);
    for (int i = 0; i < count; i++) {
        known &= same_wants(&wants[i], &last->wants[i]);
        last->wants[i] = wants[i];
    }
    last->count = count;
    last->room = room;
    if (!known) {
        struct plan plan = {.wants = wants, .count = count, .room = room, .best_score = -1};
        plan.may_cramp = !layout_fits(wants, count, room);
        for (int step = 0; step <= LARGER_SIZES; step++)
            search_at(&plan, step);
        memcpy(last->frames, plan.best, sizeof plan.best);
    }
    memcpy(frames, last->frames, (size_t)count * sizeof *frames);
}
