#include "trace/replay.h"

#include "base/bits.h"

#include <stdlib.h>
#include <string.h>

enum { WINDOW = 1 << 13 };

/* A frame is a node on the present path. Its state, like its move, is the place of its record. */
struct frame {
    uint64_t start, tried, place;
};

struct replay {
    struct run run;
    uint64_t last, next, last_pop; /* places */
    uint64_t roots_tried;
    struct frame *frames;
    size_t room;
};

/* The part of the spool that a run and its clones read last. */
struct window {
    uint64_t start, end;
    char bytes[WINDOW];
};

const struct trace *replay_trace(const struct setup *setup)
{
    return setup->problem->recording ? (const struct trace *)setup->problem : NULL;
}

struct record replay_record(const struct run *run)
{
    const struct trace *trace = replay_trace(run->setup);
    if (run->event.kind == EVENT_DONE)
        return (struct record){.head.line = trace->cut_short ? trace->last_line : 0};
    return run->event.kind == EVENT_START ? (struct record){0}
                                          : trace_record(trace, ((const struct replay *)run)->last);
}

uint64_t replay_place(const struct run *run)
{
    return run->tally.steps ? ((const struct replay *)run)->last : NO_PLACE;
}

uint64_t replay_last_pop(const struct run *run)
{
    return ((const struct replay *)run)->last_pop;
}

static void start(struct run *run)
{
    ((struct replay *)run)->last_pop = NO_PLACE;
    run->shared->tables = xcalloc(1, sizeof(struct window));
    run->ctx.limit = INT_MAX;
}

static struct record_head next_head(struct replay *replay)
{
    struct window *window = replay->run.shared->tables;
    struct record_head head;
    uint64_t place = replay->last = replay->next;
    if (place < window->start || place + sizeof head > window->end) {
        window->start = place;
        window->end = place + WINDOW;
        spool_read(&replay_trace(replay->run.setup)->spool, place, window->bytes, WINDOW);
    }
    memcpy(&head, window->bytes + (place - window->start), sizeof head);
    replay->next += record_size(&head);
    return head;
}

static void count_child(struct replay *replay)
{
    int depth = replay->run.depth;
    ++*(depth < 0 ? &replay->roots_tried : &replay->frames[depth].tried);
}

static void enter(struct replay *replay)
{
    struct run *run = &replay->run;
    count_child(replay);
    run->depth++;
    RESERVE(replay->frames, replay->room, run->depth + 1);
    replay->frames[run->depth] = (struct frame){run->tally.steps, 0, replay->last};
    run->event.kind = run->depth ? EVENT_ENTER : EVENT_ROUND;
}

static void step(struct replay *replay)
{
    struct run *run = &replay->run;
    struct record_head head = next_head(replay);
    run->tally.steps++;
    run->tally.nodes += head.counts[COUNT_NODES];
    run->tally.cuts[head.rule] += head.rule ? head.counts[COUNT_CUTS] : 0;
    run->outcome.count = run->tally.solutions += head.counts[COUNT_SOLUTIONS];
    run->event = (struct event){
        .kind = head.kind, .rule = head.rule, .depth = head.depth, .move = (move_t)replay->last};
    if (head.has & BIT(FIGURE_LIMIT)) {
        double limit = replay_record(run).numbers[FIGURE_LIMIT];
        run->ctx.limit = (int)CLAMP(limit, -INT_MAX, INT_MAX);
    }
    if (head.kind == EVENT_ENTER) {
        enter(replay);
    } else if (head.kind == EVENT_POP) {
        replay->last_pop = replay->last;
    } else if (head.kind == EVENT_BACK) {
        run->event.move = (move_t)replay->frames[run->depth--].place;
    } else if (head.kind == EVENT_CUT && head.depth == run->depth + 1) {
        count_child(replay);
    }
    run->tally.rounds += run->event.kind == EVENT_ROUND;
}

static void advance(struct run *run, uint64_t until, int floor)
{
    const struct trace *trace = replay_trace(run->setup);
    do {
        if (run->tally.steps == trace->events) {
            run_finish(run);
            run->status = trace->cut_short ? RUN_OUT_OF_STEPS : RUN_COMPLETE;
            return;
        }
        step((struct replay *)run);
    } while (run->tally.steps < until && run->depth >= floor);
}

static size_t bytes(const struct run *run)
{
    return (size_t)(run->depth + 1) * sizeof(struct frame);
}

static size_t table_bytes(const void *tables)
{
    return sizeof(struct window);
}

static void detach(struct run *copy)
{
    struct replay *replay = (struct replay *)copy;
    replay->frames = copy->depth < 0 ? NULL : xmemdup(replay->frames, bytes(copy));
    replay->room = bytes(copy) / sizeof(struct frame);
}

static void release(struct run *run)
{
    free(((struct replay *)run)->frames);
}

static void fill_scene(const struct run *run, struct scene *scene, struct arena *arena)
{
    bool blank = run->event.kind == EVENT_START || run->event.kind == EVENT_DONE;
    scene->state = &((const struct replay *)run)->last;
    scene->from = blank ? NULL : scene->state;
}

static struct level level(const struct run *run, int depth)
{
    const struct replay *replay = (const struct replay *)run;
    if (depth < 0)
        return (struct level){.tried = replay->roots_tried};
    const struct frame *frame = &replay->frames[depth];
    return (struct level){frame->start, frame->tried, (move_t)frame->place, &frame->place};
}

/* To list the children still to be tried, we would have to read the whole subtree, so we do not. */
static int pending(const struct run *run, int depth, move_t *moves, int room)
{
    return 0;
}

/* The stack pane chooses its headings by asking about the scene's own state at depth 0. That
 * question is answered for the whole trace, not for one record. */
static struct figures figures(const struct run *run, const void *state, int depth)
{
    const struct trace *trace = replay_trace(run->setup);
    struct record record = trace_record(trace, *(const uint64_t *)state);
    bool heading = !depth && state == &((const struct replay *)run)->last &&
                   (run->depth >= 0 || run->event.kind != EVENT_CUT);
    bool has_h = trace->has_h && (heading || record.head.has & BIT(FIGURE_H));
    return (struct figures){.has_value = heading ? trace->has_g : record.head.has & BIT(FIGURE_G),
                            .has_estimate = has_h,
                            .value = record.numbers[FIGURE_G],
                            .estimate = has_h ? (int)record.numbers[FIGURE_H] : 0};
}

static bool has_tree(const void *instance)
{
    return (*(const struct trace *const *)instance)->has_tree;
}

static const char *explain_end(const struct run *run, struct template_vars *vars)
{
    const struct trace *trace = replay_trace(run->setup);
    vars_set(vars, "open", GROUPED((uint64_t)(run->depth + 1)));
    if (trace->too_deep)
        return "too-deep";
    if (trace->cut_short)
        return run->depth < 0 ? "cut-short" : "cut-short-within";
    return *trace->answer ? "done" : "ended";
}

static const char *explain_step(const struct scene *scene, struct template_vars *vars)
{
    const struct run *run = scene->run;
    const struct trace *trace = replay_trace(run->setup);
    struct record record = replay_record(run);
    struct buf details = {0};
    const char *move = vars_get(vars, "move");
    enum event_kind kind = run->event.kind;
    bool named = move && *move, has_note = *record.note;
    record_details(&record, &details);
    vars_set(vars, "details", buf_text(&details));
    vars_set(vars, "note", record.note);
    vars_set(vars, "event", trace_event_id(kind));
    vars_set(vars, "events", GROUPED(trace->events));
    vars_set(vars, "rule", kind == EVENT_CUT ? trace->rules[run->event.rule].id : "");
    buf_free(&details);
    if (kind == EVENT_DONE)
        return explain_end(run, vars);
    if (kind == EVENT_ENTER && !named)
        return "enter-unnamed";
    if (kind == EVENT_BACK && !named)
        return "back-unnamed";
    if (kind == EVENT_ROUND && record.head.kind == EVENT_ENTER)
        return "root";
    if (kind == EVENT_CUT && !named)
        return "cut-unnamed";
    bool has_sentence = kind == EVENT_ENTER || kind == EVENT_BACK || kind == EVENT_CUT ||
                        kind == EVENT_SOLUTION || kind == EVENT_BETTER || kind == EVENT_FAIL;
    return has_sentence ? event_ids[kind] : has_note ? "noted" : "other";
}

static void label(const struct context *ctx, const void *from, move_t move, struct buf *out)
{
    struct record record = trace_record(*(const struct trace *const *)ctx->in, (uint64_t)move);
    buf_add(out, record.move);
}

static void answer(const void *instance, const struct outcome *outcome, struct buf *out)
{
    buf_printf(out, "%s\n", (*(const struct trace *const *)instance)->answer);
}

static void parse(struct reader *in, struct input *input)
{
    READER_FAIL(in, "replay.fixed");
}

#define READS_A_TRACE                                                                              \
    .id = "replay", .size = sizeof(struct replay), .start = start, .advance = advance,             \
    .detach = detach, .bytes = bytes, .release = release, .release_tables = free,                  \
    .table_bytes = table_bytes, .scene = fill_scene, .explain = explain_step

/* A trace that never enters a node has no tree to walk. */
static const struct engine nested = {READS_A_TRACE, .level = level, .pending = pending,
                                     .figures = figures},
                           flat = {READS_A_TRACE};
static const struct algorithm algorithms[] = {{.id = "replay", .engine = &nested},
                                              {.id = "replay", .engine = &flat}};

const struct problem problem_replay = {
    .id = "replay",
    .rule_end = 1,
    METHODS({
        {.algorithm = &algorithms[0], .suits = has_tree},
        {.algorithm = &algorithms[1]},
    }),
    .goal = GOAL_ALL,
    .instance_size = sizeof(struct trace *),
    .parse = parse,
    .answer = answer,
    .label = label,
};
