/* A survey is a depth-first walk of the unpruned subtree. Where the search has been, the walk
 * follows a replay of the search, which says what became of each child.
 *
 * A subtree is often far too large to walk, so the survey may sample it. It records every child of
 * a node that it visits, but it visits a narrow child only with a probability p in proportion to
 * the child's share. Whatever it then finds below that child counts 1/p times. This keeps each
 * estimate unbiased, as in Knuth's method, and keeps the number of visits on each level near
 * `samples`.
 *
 * That number falls where branches die, and a deep level may then rest on a handful of visits. So a
 * survey may take an earlier one as its guide. It then makes p inversely proportional to the size
 * of the child's level, so that the branches that live on replace those that died. */
#include "timeline/silhouette/profile.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    WORK = 256,            /* moves and steps in one call */
    SEARCHED_SAMPLES = 16, /* the searched nodes get this many times more samples than the rest */
    WATCHED_STEPS = 4000,  /* a subtree's first steps are never sampled, so its depth is seen */
    /* In a subtree of more steps than this, the replay abandons each child that is not visited. */
    MOST_REPLAYED = 200000
};

/* A node on the walk's path. */
struct frame {
    int first, count; /* its moves, in the survey's arrays */
    int next;         /* the move to look at first */
    int fate;
    bool following; /* the replay is still inside it */
    double share;   /* each child's share of the interval */
    double weight;  /* how many nodes each child stands for */
};

/* Stratified sampling: one child is chosen in each unit of the sum of the probabilities. */
struct stratum {
    double sum, choose_at;
};

struct survey_state {
    struct profile *profile;
    struct run *run;
    bool abandons;
    struct rng rng;
    int top; /* the depth of the subtree's root */
    struct frame *frames;
    struct stratum (*strata)[2];
    move_t *moves;
    uint8_t *fates;
    int frame_count, strata_count;
    int frames_used; /* a frame beyond `frame_count` still has the last node of its level */
    size_t frame_room, strata_room, move_room, fate_room;
};

void fates_of_swept_moves(const struct setup *setup, uint8_t *fates, int count, bool finished)
{
    unsigned sweeping = 0;
    int last = NO_RULE;
    for (int rule = 1; rule < setup->problem->rule_end; rule++)
        if (setup->problem->rules[rule].sweeps && setup->on & RULE(rule))
            sweeping |= RULE(last = rule);
    for (int first = 0, end; first < count && sweeping; first = end + 1) {
        for (end = first; end < count && fates[end] == FATE_UNREACHED;)
            end++;
        int before = first ? fates[first - 1] : NO_RULE, after = end < count ? fates[end] : NO_RULE;
        int rule = sweeping & RULE(before) ? before : sweeping & RULE(after) ? after : last;
        if (end < count || finished)
            memset(fates + first, rule, (size_t)(end - first));
    }
}

static void record(const struct survey *survey, int depth, int fate, double share, double nodes)
{
    struct profile *profile = survey->state->profile;
    int index = depth / survey->levels.per - profile->first;
    profile->nodes[fate] = MIN(profile->nodes[fate] + nodes, 1e306);
    profile->deepest = MAX(profile->deepest, depth);
    if (index >= profile->count || depth % survey->levels.per)
        return;
    *profile_share(profile, index, fate) += (float)share;
    profile->levels[index].nodes += nodes;
    profile->levels[index].searched += fate == FATE_SEARCHED ? nodes : 0;
}

static int by_code(const void *a, const void *b)
{
    move_t first = *(const move_t *)a, second = *(const move_t *)b;
    return (first > second) - (first < second);
}

static void sort_moves(move_t *moves, int count)
{
    int sorted = 1;
    while (sorted < count && moves[sorted - 1] <= moves[sorted])
        sorted++;
    if (sorted < count)
        qsort(moves, (size_t)count, sizeof *moves, by_code);
}

/* The walker has just come to a node, which has been recorded. */
static void push(struct survey *survey, int fate, bool following, double share, double weight)
{
    struct survey_state *state = survey->state;
    struct walker *walker = survey->walker;
    const struct frame *above = state->frame_count ? &state->frames[state->frame_count - 1] : NULL;
    int first = above ? above->first + above->count : 0;
    if ((size_t)first + MOST_MOVES > state->move_room)
        RESERVE(state->moves, state->move_room, first + MOST_MOVES);
    int count = walker->list(walker, state->moves + first, MOST_MOVES);
    if (survey->sorts)
        sort_moves(state->moves + first, count);
    if (count == MOST_MOVES || (count && walker->depth == DEEPEST_LEVEL)) {
        state->profile->exact = false;
        state->profile->truncated = true;
    }
    count = walker->depth == DEEPEST_LEVEL ? 0 : count;
    if ((size_t)state->frame_count == state->frame_room)
        RESERVE(state->frames, state->frame_room, state->frame_count + 1);
    if (state->frame_count < state->frames_used)
        state->profile->irregular |= state->frames[state->frame_count].count != count;
    state->frames_used = MAX(state->frames_used, state->frame_count + 1);
    state->frames[state->frame_count++] =
        (struct frame){first, count, 0, fate, following, share / MAX(count, 1), weight};
    if (following) {
        RESERVE(state->fates, state->fate_room, first + count + 1);
        memset(state->fates + first, FATE_UNREACHED, (size_t)count);
    } else if (count) {
        record(survey, walker->depth + 1, fate, share, weight * count);
    }
}

/* The probability with which a child of the deepest frame was chosen for a visit, or 0. */
static double choose(struct survey *survey, const struct frame *frame, bool searched)
{
    struct survey_state *state = survey->state;
    int depth = survey->walker->depth + 1;
    /* Where the guide has missed most of a level, the nodes that are found so far stand in. */
    double share = survey->guide ? frame->weight / MAX(survey->guide->levels[depth].nodes,
                                                       state->profile->levels[depth].nodes)
                                 : frame->share;
    double p = share * survey->samples * (searched ? SEARCHED_SAMPLES : 1);
    if (!survey->samples || p >= 1 ||
        (searched && state->run->tally.steps < survey->start + WATCHED_STEPS))
        return 1;
    RESERVE(state->strata, state->strata_room, state->frame_count);
    for (; state->strata_count < state->frame_count; state->strata_count++)
        for (int i = 0; i < 2; i++)
            state->strata[state->strata_count][i] = (struct stratum){0, rng_unit(&state->rng)};
    struct stratum *stratum = &state->strata[state->frame_count - 1][searched];
    state->profile->exact = false;
    stratum->sum += p;
    if (stratum->sum < stratum->choose_at)
        return 0;
    stratum->choose_at = floor(stratum->choose_at) + 1 + rng_unit(&state->rng);
    return p;
}

static bool try_visit(struct survey *survey, int index, int fate, bool following)
{
    const struct frame *frame = &survey->state->frames[survey->state->frame_count - 1];
    double p = choose(survey, frame, following);
    if (p > 0) {
        survey->walker->down(survey->walker, survey->state->moves[frame->first + index]);
        push(survey, fate, following, frame->share / p, MIN(frame->weight / p, 1e300));
    }
    return p > 0;
}

/* Takes the replay past the subtree that it has just entered. */
static void skip_subtree(struct survey *survey)
{
    struct run **run = &survey->state->run;
    if (!survey->state->abandons) {
        timeline_leave(survey->timeline, run, (*run)->depth, (*run)->tally.steps);
        return;
    }
    (*run)->engine->abandon(*run);
    run_until(*run, UINT64_MAX, (*run)->depth);
}

/* Takes one step of the replay, which stands in the deepest frame. Its cuts are visited later. */
static void follow(struct survey *survey, struct frame *frame)
{
    struct survey_state *state = survey->state;
    struct run *run = state->run;
    int depth = survey->walker->depth, index = frame->next, tries = frame->count;
    if (!run_step(run) || run->depth < depth) {
        fates_of_swept_moves(run->setup, state->fates + frame->first, frame->count, true);
        frame->following = false;
        frame->next = 0;
        return;
    }
    if (run->event.kind != EVENT_ENTER && run->event.kind != EVENT_CUT)
        return;
    for (; tries && state->moves[frame->first + index] != run->event.move; tries--)
        index = (index + 1) % frame->count;
    /* Under a mistake, the search may try a move that the unpruned tree does not have. */
    state->profile->exact &= tries > 0;
    if (tries) {
        frame->next = (index + 1) % frame->count;
        state->fates[frame->first + index] = (uint8_t)run->event.rule;
    }
    if (run->event.kind == EVENT_CUT)
        return;
    if (tries)
        record(survey, depth + 1, FATE_SEARCHED, frame->share, frame->weight);
    if (!tries || !try_visit(survey, index, FATE_SEARCHED, true))
        skip_subtree(survey);
}

static void start(struct survey *survey)
{
    struct survey_state *state = survey->state = xcalloc(1, sizeof *state);
    int top = state->top = survey->walker->depth, per = survey->levels.per;
    if (survey->timeline)
        timeline_seek(survey->timeline, &state->run, survey->start);
    state->abandons = survey->samples && state->run && state->run->engine->fork &&
                      survey->end - survey->start > MOST_REPLAYED;
    if (state->abandons) {
        struct run *fork = run_fork(state->run, state->run->ctx.on);
        run_free(state->run);
        state->run = fork;
    }
    struct profile head = {
        .samples = survey->samples, .exact = true, .first = (top + per - 1) / per};
    head.count = MAX(survey->levels.count - head.first, 0);
    head.fates = state->run ? state->run->setup->problem->rule_end + 2 : 1;
    head.bytes = sizeof head +
                 (size_t)head.count * (sizeof *head.levels + (size_t)head.fates * sizeof(float));
    struct profile *profile = state->profile = xcalloc(1, head.bytes);
    *profile = head;
    profile->levels = (struct profile_level *)(profile + 1);
    profile->shares = (float *)(profile->levels + head.count);
    state->rng.state = survey->seed;
    record(survey, top, FATE_SEARCHED, 1, 1);
    push(survey, FATE_SEARCHED, state->run, 1, 1);
}

/* Goes on to the next child of the deepest frame that the replay has not entered, or else up. */
static void advance(struct survey *survey, struct frame *frame)
{
    struct survey_state *state = survey->state;
    if (frame->next == frame->count) {
        if (--state->frame_count)
            survey->walker->up(survey->walker);
        return;
    }
    int index = frame->next++, fate = frame->fate;
    if (state->run && fate == FATE_SEARCHED) {
        fate = state->fates[frame->first + index];
        if (fate == FATE_SEARCHED)
            return;
        record(survey, survey->walker->depth + 1, fate, frame->share, frame->weight);
    }
    try_visit(survey, index, fate, false);
}

struct profile *survey_work(struct survey *survey)
{
    if (!survey->state)
        start(survey);
    struct survey_state *state = survey->state;
    for (int i = 0; i < WORK && state->frame_count; i++) {
        struct frame *frame = &state->frames[state->frame_count - 1];
        (frame->following ? follow : advance)(survey, frame);
    }
    if (state->frame_count)
        return NULL;
    struct profile *profile = state->profile;
    state->profile = NULL;
    survey_stop(survey);
    return profile;
}

void survey_stop(struct survey *survey)
{
    struct survey_state *state = survey->state;
    if (!state)
        return;
    while (survey->walker->depth > state->top)
        survey->walker->up(survey->walker);
    run_free(state->run);
    free(state->profile);
    free(state->frames);
    free(state->strata);
    free(state->moves);
    free(state->fates);
    free(state);
    survey->state = NULL;
}
