/* dlx.c: the search of the dancing-links engine. */
#include "engine/dlx/dlx.h"

static int head_of(const struct links *links, int x)
{
    return links->seat[x].head;
}

static move_t move_of(const struct links *links, int x)
{
    return links->matrix->row[links->row[x]].move;
}

static void emit(struct dlx *dlx, enum event_kind kind)
{
    struct run *run = &dlx->run;
    run->tally.steps++;
    run->event = (struct event){.kind = kind,
                                .depth = run->depth,
                                .move = run->depth ? dlx->path[run->depth - 1] : run->ctx.limit};
}

/* Ends the search when a mistake has broken the links, which shows as an impossibly long list. */
static void give_up(struct dlx *dlx)
{
    emit(dlx, EVENT_FAIL);
    dlx->next_node = LINKS_END;
    dlx->stage = DLX_OVER;
}

/* Unlinks or relinks one node of the cover in progress. */
static void move_node(struct dlx *dlx, struct links *links)
{
    int x = dlx->next_node, anchor = dlx->covers[dlx->cover_count - 1];
    bool header = links_is_header(links, x);
    if (!dlx->moves_left--) {
        give_up(dlx);
        return;
    }
    dlx->moved = x;
    dlx->anchor = anchor;
    if (dlx->undoing) {
        links_relink(links, x);
        dlx->next_node = header ? LINKS_END : links_before(links, anchor, x);
        dlx->cover_count -= header;
        emit(dlx, header ? EVENT_UNCOVER : EVENT_RELINK);
    } else {
        links_unlink(links, x);
        dlx->next_node = links_after(links, anchor, x);
        emit(dlx, header ? EVENT_COVER : EVENT_UNLINK);
    }
}

/* Returns true if a whole cover is sure to end before step `until`. Its steps will not be shown, so
 * it can be done at once. */
static bool ends_before(const struct dlx *dlx, const struct links *links, int anchor,
                        uint64_t until)
{
    uint64_t most = links->repeated
                        ? (uint64_t)links->matrix->rows
                        : (uint64_t)links->size[head_of(links, anchor)] * (uint64_t)links->longest;
    return !dlx->own && most + 1 < until - dlx->run.tally.steps;
}

static void cover(struct dlx *dlx, struct links *links, int anchor, uint64_t until)
{
    if ((size_t)dlx->cover_count >= dlx->cover_room)
        RESERVE(dlx->covers, dlx->cover_room, dlx->cover_count + 1);
    dlx->covers[dlx->cover_count++] = anchor;
    if (ends_before(dlx, links, anchor, until)) {
        dlx->run.tally.steps += (uint64_t)links_cover(links, anchor);
        return;
    }
    dlx->next_node = head_of(links, anchor);
    dlx->undoing = false;
    dlx->moves_left = links->count;
}

static void uncover(struct dlx *dlx, struct links *links, uint64_t until)
{
    int anchor = dlx->covers[dlx->cover_count - 1];
    if (ends_before(dlx, links, anchor, until)) {
        dlx->run.tally.steps += (uint64_t)links_uncover(links, anchor);
        dlx->cover_count--;
        return;
    }
    dlx->next_node = links_before(links, anchor, head_of(links, anchor));
    dlx->undoing = true;
    dlx->moves_left = links->count;
}

static void enter(struct dlx *dlx, int taken, enum event_kind kind)
{
    struct run *run = &dlx->run;
    run->depth++;
    run->tally.nodes++;
    emit(dlx, kind);
    RESERVE(dlx->frames, dlx->frame_room, run->depth + 1);
    dlx->frames[run->depth] = (struct dlx_frame){.start = run->tally.steps,
                                                 .taken = taken,
                                                 .base = dlx->cover_count,
                                                 .h = dlx->h,
                                                 .first_blamed = dlx->blamed_count};
    dlx->stage = DLX_TAKING;
    dlx->at_limit = false;
}

static void start_leaving(struct dlx *dlx)
{
    dlx->stage = DLX_LEAVING;
    if (!rule_on(&dlx->run.ctx, dlx->model->order_mistake))
        return;
    for (int i = dlx->frames[dlx->run.depth].base, j = dlx->cover_count - 1; i < j; i++, j--) {
        int anchor = dlx->covers[i];
        dlx->covers[i] = dlx->covers[j];
        dlx->covers[j] = anchor;
    }
}

static void solved(struct dlx *dlx)
{
    struct run *run = &dlx->run;
    const struct dlx_model *model = dlx->model;
    double value = model->value ? model->value(&run->ctx, dlx->path, run->depth) : run->depth;
    struct solution_weight weight = {.weight = 1};
    if (model->on_solution)
        weight = model->on_solution(&run->ctx, NULL, dlx->path, run->depth, &run->outcome);
    emit(dlx, EVENT_SOLUTION);
    dlx->frames[run->depth].unrefuted = true;
    if (run_count_solution(run, value, weight))
        run_keep(run, value, NULL, 0, dlx->path, run->depth);
    if (run->setup->goal == GOAL_FIRST)
        dlx->stage = DLX_OVER;
    else
        start_leaving(dlx);
}

static void classify(struct dlx *dlx, struct links *links, struct dlx_frame *top)
{
    int first = links->right[LINKS_ROOT];
    if (first == LINKS_ROOT) {
        solved(dlx);
    } else if (links->repeated && dlx->run.depth >= dlx->run.ctx.limit) {
        dlx->next_limit = MIN(dlx->next_limit, dlx->run.depth + 1);
        dlx->at_limit = true;
        start_leaving(dlx);
    } else {
        top->column = rule_on(&dlx->run.ctx, dlx->model->fewest_rule) ? links_fewest(links) : first;
        top->cursor = top->column;
        dlx->stage = DLX_CHOSEN;
        emit(dlx, EVENT_BRANCH);
    }
}

/* Covers the next column of the row just taken, or classifies the node if none is left. In an exact
 * cover, the column that was branched on is covered already, once for all of its rows. */
static void take(struct dlx *dlx, struct links *links, struct dlx_frame *top, uint64_t until)
{
    bool begun = dlx->cover_count > top->base;
    int next = links->right[begun ? dlx->covers[dlx->cover_count - 1] : top->taken];
    if (top->taken != LINKS_ROOT && links->repeated && !begun)
        cover(dlx, links, top->taken, until);
    else if (top->taken != LINKS_ROOT && next != top->taken)
        cover(dlx, links, next, until);
    else
        classify(dlx, links, top);
}

static int cutting_rule(struct dlx *dlx, struct links *links, int x)
{
    const struct dlx_model *model = dlx->model;
    if (links->banned[links->row[x]])
        return model->ban_rule;
    if (dlx->frames[dlx->run.depth].jumping && rule_on(&dlx->run.ctx, model->jump_rule))
        return model->jump_rule;
    int rule = model->prune_move ? model->prune_move(&dlx->run.ctx, NULL, NULL, move_of(links, x))
                                 : NO_RULE;
    if (rule || !rule_on(&dlx->run.ctx, model->limit_rule))
        return rule;
    dlx->h = links_heuristic(links, x, NULL);
    int f = dlx->run.depth + 1 + dlx->h;
    if (f <= dlx->run.ctx.limit)
        return NO_RULE;
    dlx->next_limit = MIN(dlx->next_limit, f);
    return model->limit_rule;
}

static void close_column(struct dlx *dlx, struct links *links, const struct dlx_frame *top,
                         uint64_t until)
{
    dlx->stage = DLX_CLOSING;
    if (!links->repeated) {
        uncover(dlx, links, until);
        return;
    }
    for (int x = links->node[top->column].down; x != top->column; x = links->node[x].down)
        if (links->banned[links->row[x]] == dlx->run.depth + 1)
            links_ban(links, links->row[x], 0);
}

static void try_next(struct dlx *dlx, struct links *links, struct dlx_frame *top, uint64_t until)
{
    struct run *run = &dlx->run;
    dlx_ban(dlx, links, run->depth, top->cursor);
    int x = top->cursor = links->node[top->cursor].down;
    if (x == top->column) {
        close_column(dlx, links, top, until);
        return;
    }
    if (top->tried == (uint64_t)links->matrix->rows || run->depth == links->matrix->columns) {
        give_up(dlx);
        return;
    }
    top->tried++;
    int rule = cutting_rule(dlx, links, x);
    if (rule) {
        run->tally.steps++;
        run->tally.cuts[rule]++;
        run->event = (struct event){
            .kind = EVENT_CUT, .rule = rule, .depth = run->depth + 1, .move = move_of(links, x)};
        return;
    }
    RESERVE(dlx->path, dlx->path_room, run->depth + 1);
    dlx->path[run->depth] = move_of(links, x);
    enter(dlx, x, EVENT_ENTER);
}

static int heuristic_at_root(const struct dlx *dlx, struct links *links)
{
    return rule_on(&dlx->run.ctx, dlx->model->limit_rule) ? links_heuristic(links, LINKS_ROOT, NULL)
                                                          : 0;
}

static void begin_round(struct dlx *dlx, struct links *links)
{
    dlx->h = heuristic_at_root(dlx, links);
    dlx->run.ctx.limit = MAX(dlx->next_limit, dlx->h);
    dlx->next_limit = INT_MAX;
    dlx->run.tally.rounds++;
    enter(dlx, LINKS_ROOT, EVENT_ROUND);
}

/* Takes one step, or the steps of a whole cover, or only moves on to the next stage. */
static void proceed(struct dlx *dlx, struct links *links, uint64_t until)
{
    struct run *run = &dlx->run;
    struct dlx_frame *top = &dlx->frames[MAX(run->depth, 0)];
    if (dlx->next_node != LINKS_END) {
        move_node(dlx, links);
    } else if (dlx->stage == DLX_OVER ||
               (run->depth < 0 && (run->outcome.found || dlx->next_limit == INT_MAX))) {
        run_finish(run);
    } else if (run->depth < 0) {
        begin_round(dlx, links);
    } else if (dlx->stage == DLX_TAKING) {
        take(dlx, links, top, until);
    } else if (dlx->stage == DLX_CHOSEN) {
        dlx->stage = DLX_TRYING;
        if (!links->repeated)
            cover(dlx, links, top->column, until);
    } else if (dlx->stage == DLX_TRYING) {
        try_next(dlx, links, top, until);
    } else if (dlx->stage == DLX_CLOSING) {
        dlx->at_limit = false;
        start_leaving(dlx);
    } else if (dlx->cover_count > top->base) {
        uncover(dlx, links, until);
    } else {
        if (rule_on(&run->ctx, dlx->model->jump_rule) && run->depth && !dlx->own)
            dlx_pass_blame(dlx, links);
        emit(dlx, EVENT_BACK);
        run->depth--;
        dlx->stage = DLX_TRYING;
    }
}

static __attribute__((flatten)) void advance(struct run *run, uint64_t until, int floor)
{
    struct dlx *dlx = (struct dlx *)run;
    if (run_table_bytes(run) > run->shared->allowance) {
        run->status = RUN_OUT_OF_MEMORY;
        return;
    }
    struct links *links = dlx_writable_links(run);
    uint64_t first = run->tally.steps;
    while (run->status == RUN_GOING && run->tally.steps < until &&
           (run->depth >= floor || run->tally.steps == first))
        proceed(dlx, links, run->depth >= floor ? until : first + 1);
    dlx_links_moved(run);
}

void dlx_finish_taking(struct run *run)
{
    struct dlx *dlx = (struct dlx *)run;
    struct links *links = dlx_writable_links(run);
    while (dlx->stage == DLX_TAKING)
        proceed(dlx, links, UINT64_MAX);
    dlx_links_moved(run);
}

static void start(struct run *run)
{
    struct dlx *dlx = (struct dlx *)run;
    dlx->model = run->setup->method->model.dlx;
    dlx->next_node = LINKS_END;
    RESERVE(dlx->frames, dlx->frame_room, 1);
    RESERVE(dlx->path, dlx->path_room, 1);
    RESERVE(dlx->covers, dlx->cover_room, 1);
    RESERVE(dlx->blamed, dlx->blamed_room, 1);
    dlx_create_links(run);
    run->ctx.limit = heuristic_at_root(dlx, dlx_writable_links(run));
    dlx->frames[0] = (struct dlx_frame){.h = run->ctx.limit};
}

static void abandon(struct run *run)
{
    struct dlx *dlx = (struct dlx *)run;
    dlx->stage = DLX_LEAVING;
    dlx->frames[run->depth].unrefuted = true;
}

static bool has_rounds(const struct run *run)
{
    return ((const struct dlx *)run)->model->repeated;
}

const struct engine engine_dlx = {
    .id = "dlx",
    .size = sizeof(struct dlx),
    .start = start,
    .advance = advance,
    .detach = dlx_detach,
    .bytes = dlx_bytes,
    .release = dlx_release,
    .release_tables = dlx_release_tables,
    .table_bytes = dlx_table_bytes,
    .scene = dlx_scene,
    .explain = dlx_explain,
    .level = dlx_level,
    .pending = dlx_pending,
    .figures = dlx_figures,
    .rank = dlx_rank,
    .has_rounds = has_rounds,
    .abandon = abandon,
    .fork = dlx_create_links,
    .walker = dlx_walker,
};

const struct algorithm algorithm_dlx = {.id = "dlx", .engine = &engine_dlx};
