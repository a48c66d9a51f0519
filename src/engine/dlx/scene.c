/* scene.c: reads a step of the dancing-links engine for the screen: its path, tree and sentence. */
#include "base/order.h"
#include "engine/dlx/dlx.h"

#include <math.h>
#include <stdlib.h>

enum { NAMED_COLUMNS = 6, OFFERED_COLUMNS = 8 };

static const int *heuristic_at(const struct dlx *dlx, int depth)
{
    return rule_on(&dlx->run.ctx, dlx->model->limit_rule) ? &dlx->frames[MAX(depth, 0)].h : NULL;
}

struct figures dlx_figures(const struct run *run, const void *state, int depth)
{
    return (struct figures){.has_estimate = true, .value = depth, .estimate = *(const int *)state};
}

void dlx_scene(const struct run *run, struct scene *scene, struct arena *arena)
{
    const struct dlx *dlx = (const struct dlx *)run;
    bool shows_best = run->event.kind == EVENT_DONE && run->outcome.found;
    scene->length = shows_best ? run->outcome.length : MAX(run->depth, 0);
    move_t *path = arena_alloc(arena, (size_t)scene->length + 1, sizeof *path);
    memcpy(path, shows_best ? run->outcome.path : dlx->path, (size_t)scene->length * sizeof *path);
    scene->path = path;
    scene->state = heuristic_at(dlx, run->depth);
    if (run->event.kind == EVENT_CUT) {
        path[scene->length++] = run->event.move;
        scene->state = run->event.rule == dlx->model->limit_rule ? &dlx->h : NULL;
    }
    if (run->event.depth > 0 && run->event.kind != EVENT_DONE)
        scene->from = dlx; /* there are no states, so this only says that the step has a move */
}

struct level dlx_level(const struct run *run, int depth)
{
    const struct dlx *dlx = (const struct dlx *)run;
    if (depth < 0)
        return (struct level){.tried = run->tally.rounds};
    return (struct level){dlx->frames[depth].start, dlx->frames[depth].tried,
                          depth ? dlx->path[depth - 1] : run->ctx.limit, heuristic_at(dlx, depth)};
}

/* A column's list of rows does not change while the search is branching on it. */
static int rows_to_try(const struct dlx *dlx, int depth, move_t *moves, int room)
{
    const struct dlx_frame *frame = &dlx->frames[depth];
    if (!frame->column || (depth == dlx->run.depth && dlx->stage > DLX_TRYING))
        return 0;
    const struct links *links = dlx_links(&dlx->run);
    int count = 0;
    for (int x = links->node[frame->cursor].down; x != frame->column && count < room;
         x = links->node[x].down)
        moves[count++] = links->matrix->row[links->row[x]].move;
    return count;
}

int dlx_pending(const struct run *run, int depth, move_t *moves, int room)
{
    if (depth < 0) {
        moves[0] = run->ctx.limit;
        return run->event.kind == EVENT_START;
    }
    const struct dlx *dlx = (const struct dlx *)run;
    if (depth < run->depth || dlx->stage != DLX_TAKING)
        return rows_to_try(dlx, depth, moves, room);
    struct run *ahead = run_clone(run); /* the column is not chosen yet, so run a clone ahead */
    dlx_finish_taking(ahead);
    int count = rows_to_try((const struct dlx *)ahead, depth, moves, room);
    run_free(ahead);
    return count;
}

void dlx_name(const struct run *run, int x, struct buf *out)
{
    const struct dlx_model *model = ((const struct dlx *)run)->model;
    if (x != LINKS_ROOT && x <= model->matrix(&run->ctx)->columns)
        model->name(&run->ctx, x - 1, out);
    else
        buf_add(out, NUM(x));
}

void dlx_full_name(const struct run *run, int x, struct buf *out)
{
    int columns = ((const struct dlx *)run)->model->matrix(&run->ctx)->columns;
    SAY(out,
        x == LINKS_ROOT ? "dlx.root"
        : x <= columns  ? "dlx.header"
                        : "dlx.node",
        "x", WRITTEN(dlx_name, run, x));
}

void dlx_rank(const struct run *run, struct ranking *ranking)
{
    const struct links *links = dlx_links(run);
    size_t room = (size_t)links->matrix->columns;
    int *heads = xcalloc(2 * room, sizeof *heads), *order = heads + room, count = 0;
    double *sizes = xcalloc(room, sizeof *sizes);
    for (int head = links->right[LINKS_ROOT]; head != LINKS_ROOT && count < (int)room;
         head = links->right[head]) {
        sizes[count] = links->size[head];
        heads[count++] = head;
    }
    order_by(order, sizes, count);
    for (int i = 0; i < MIN(count, MAX_RANKED); i++)
        ranking_add(ranking, WRITTEN(dlx_name, run, heads[order[i]]), sizes[order[i]],
                    heads[order[i]] == dlx_column_at_hand(run));
    free(heads);
    free(sizes);
}

void dlx_row_name(const struct run *run, int row, struct buf *out)
{
    const struct matrix *matrix = ((const struct dlx *)run)->model->matrix(&run->ctx);
    run->setup->problem->label(&run->ctx, NULL, matrix->row[row].move, out);
}

bool dlx_danced(const struct run *run)
{
    enum event_kind kind = run->event.kind;
    return kind == EVENT_COVER || kind == EVENT_UNLINK || kind == EVENT_RELINK ||
           kind == EVENT_UNCOVER;
}

bool dlx_relinked(const struct run *run)
{
    return run->event.kind == EVENT_RELINK || run->event.kind == EVENT_UNCOVER;
}

static bool is_about_a_row(const struct run *run)
{
    enum event_kind kind = run->event.kind;
    return run->event.depth && (kind == EVENT_ENTER || kind == EVENT_CUT || kind == EVENT_BACK);
}

int dlx_column_at_hand(const struct run *run)
{
    const struct dlx *dlx = (const struct dlx *)run;
    enum event_kind kind = run->event.kind;
    if (dlx_danced(run))
        return dlx_links(run)->seat[dlx->anchor].head;
    if (kind == EVENT_BRANCH)
        return dlx->frames[run->depth].column;
    return is_about_a_row(run) ? dlx->frames[run->event.depth - 1].column : 0;
}

int dlx_node_at_hand(const struct run *run)
{
    const struct dlx *dlx = (const struct dlx *)run;
    if (dlx_danced(run))
        return dlx->moved;
    return is_about_a_row(run) ? dlx->frames[run->event.depth - 1].cursor : LINKS_ROOT;
}

int dlx_row_at_hand(const struct run *run)
{
    const struct dlx *dlx = (const struct dlx *)run;
    const struct links *links = dlx_links(run);
    if (is_about_a_row(run))
        return links->row[dlx_node_at_hand(run)];
    if (run->depth < 0)
        return -1;
    const struct dlx_frame *top = &dlx->frames[run->depth];
    if (run->event.kind != EVENT_BRANCH && !(dlx_danced(run) && dlx->anchor == top->column))
        return links->row[top->taken];
    struct vertical_links ends = links->node[top->column];
    return links->row[dlx_relinked(run) ? ends.up : ends.down];
}

struct dlx_focus dlx_focus(const struct scene *scene)
{
    const struct run *run = scene->run;
    if (run->engine != &engine_dlx)
        return (struct dlx_focus){-1, -1};
    const struct links *links = dlx_links(run);
    int row = dlx_danced(run) ? links->row[((const struct dlx *)run)->moved] : -1;
    return (struct dlx_focus){dlx_column_at_hand(run) - 1,
                              row < 0 ? -1 : links->matrix->row[row].move};
}

bool dlx_is_banned(const struct scene *scene, int row)
{
    return dlx_links(scene->run)->banned[row];
}

static void add_column(const struct dlx *dlx, const struct links *links, struct template_vars *vars)
{
    int head = dlx_column_at_hand(&dlx->run);
    vars_set(vars, "c", WRITTEN(dlx_name, &dlx->run, head));
    vars_int(vars, "size", links->size[head]);
    const char *text =
        head && dlx->model->meaning ? WRITTEN(dlx->model->meaning, &dlx->run.ctx, head - 1) : "";
    vars_set(vars, "meaning", *text ? SAID("dlx.meaning", "text", text) : "");
}

/* Sets the choices for the question "which column is next?", both right and wrong. */
static void add_choices(const struct dlx *dlx, const struct links *links,
                        struct template_vars *vars)
{
    struct buf offered = {0}, right = {0}, reasons = {0};
    int chosen = dlx->run.event.kind == EVENT_BRANCH ? dlx_column_at_hand(&dlx->run) : 0;
    bool fewest = rule_on(&dlx->run.ctx, dlx->model->fewest_rule);
    int head = links->right[LINKS_ROOT];
    for (int i = 0; chosen && head != LINKS_ROOT && i < links->matrix->columns;
         i++, head = links->right[head]) {
        bool fits = head == chosen || (fewest && links->size[head] == links->size[chosen]);
        struct buf *list = fits ? &right : &offered;
        if (i >= OFFERED_COLUMNS && head != chosen)
            continue;
        buf_add(list, list->length ? "|" : "");
        dlx_name(&dlx->run, head, list);
        if (fits)
            continue;
        buf_add(&reasons, reasons.length ? "|" : "");
        SAY(&reasons, fewest ? "arguments.column.larger" : "arguments.column.later", "theirs",
            NUM(links->size[head]), "ours", NUM(links->size[chosen]), "column",
            WRITTEN(dlx_name, &dlx->run, chosen));
    }
    vars_set(vars, "column-reasons", buf_text(&reasons));
    buf_free(&reasons);
    vars_set(vars, "other-columns", buf_text(&offered));
    vars_set(vars, "best-columns", buf_text(&right));
    buf_free(&offered);
    buf_free(&right);
}

static void add_node(const struct dlx *dlx, const struct links *links, struct template_vars *vars)
{
    int x = dlx_danced(&dlx->run) ? dlx->moved : LINKS_ROOT;
    int before, after;
    links_neighbours(links, x, &before, &after);
    vars_set(vars, "x", WRITTEN(dlx_name, &dlx->run, x));
    vars_set(vars, "before", WRITTEN(dlx_name, &dlx->run, before));
    vars_set(vars, "after", WRITTEN(dlx_name, &dlx->run, after));
    vars_set(vars, "before-node", WRITTEN(dlx_full_name, &dlx->run, before));
    vars_set(vars, "after-node", WRITTEN(dlx_full_name, &dlx->run, after));
    vars_set(vars, "home", WRITTEN(dlx_name, &dlx->run, links->seat[x].head));
    vars_int(vars, "home-size", links->size[links->seat[x].head]);
    vars_set(vars, "owner",
             links_is_header(links, x) ? "" : WRITTEN(dlx_row_name, &dlx->run, links->row[x]));
}

static bool goes_deeper(const struct dlx *dlx)
{
    return dlx->run.event.kind == EVENT_BACK && dlx->run.depth < 0 && dlx->next_limit < INT_MAX &&
           !dlx->run.outcome.found;
}

/* Sets the variables about h. "apart" names the columns that links_heuristic() counted. */
static void add_heuristic(const struct dlx *dlx, struct links *links, struct template_vars *vars)
{
    const struct run *run = &dlx->run;
    const struct dlx_frame *top = &dlx->frames[MAX(run->depth, 0)];
    bool cut = run->event.kind == EVENT_CUT;
    struct buf names = {0};
    if (cut && run->event.rule == dlx->model->limit_rule) {
        int *picked = xcalloc((size_t)links->matrix->columns, sizeof *picked);
        int count = links_heuristic(links, top->cursor, picked);
        for (int i = 0; i < MIN(count, NAMED_COLUMNS); i++) {
            buf_add(&names, i ? " " : "");
            dlx_name(run, picked[i], &names);
        }
        buf_add(&names, count > NAMED_COLUMNS ? " …" : "");
        free(picked);
    }
    int g = MAX(run->depth, 0) + cut, h = cut ? dlx->h : top->h;
    vars_set(vars, "apart", buf_text(&names));
    bool tried =
        run->event.kind == EVENT_ENTER || (cut && run->event.rule == dlx->model->limit_rule);
    vars_set(vars, "estimated",
             tried && rule_on(&dlx->run.ctx, dlx->model->limit_rule) ? "yes" : "");
    vars_set(vars, "deeper", goes_deeper(dlx) ? "yes" : "");
    vars_int(vars, "g", g);
    vars_int(vars, "h", h);
    vars_int(vars, "f", g + h);
    vars_int(vars, "limit", run->ctx.limit);
    vars_set(vars, "next-limit", dlx->next_limit == INT_MAX ? "?" : NUM(dlx->next_limit));
    buf_free(&names);
}

static const char *explain_link_step(const struct dlx *dlx, const struct links *links)
{
    bool chosen = links_is_header(links, dlx->anchor);
    bool secondary = links->matrix->secondary[links->seat[dlx->anchor].head - 1];
    switch (dlx->run.event.kind) {
    case EVENT_COVER:
        if (chosen && links->right[LINKS_ROOT] == LINKS_ROOT)
            return "cover-last";
        return chosen ? "cover-chosen" : secondary ? "cover-secondary" : NULL;
    case EVENT_UNLINK:
        if (links->repeated)
            return "unlink-sideways";
        return links->size[links->seat[dlx->moved].head] ? NULL : "unlink-last";
    case EVENT_RELINK:
        return links->repeated ? "relink-sideways" : NULL;
    default:
        if (!chosen && rule_on(&dlx->run.ctx, dlx->model->order_mistake))
            return "uncover-misordered";
        return secondary ? "uncover-secondary" : NULL;
    }
}

static const char *explain_back(const struct dlx *dlx)
{
    if (dlx->run.event.depth)
        return dlx->at_limit ? "no-more-rows" : "drop";
    return goes_deeper(dlx) ? "deeper" : "exhausted";
}

const char *dlx_explain(const struct scene *scene, struct template_vars *vars)
{
    const struct dlx *dlx = (const struct dlx *)scene->run;
    struct links *links = dlx_writable_links(scene->run);
    bool estimates = rule_on(&dlx->run.ctx, dlx->model->limit_rule);
    vars_int(vars, "rows", links->matrix->rows);
    vars_int(vars, "columns", links->matrix->columns);
    vars_int(vars, "ones", links->matrix->ones);
    add_column(dlx, links, vars);
    add_choices(dlx, links, vars);
    add_node(dlx, links, vars);
    add_heuristic(dlx, links, vars);
    if (dlx->model->value)
        vars_real(vars, "g", dlx->model->value(scene->ctx, scene->path, scene->length));
    if (dlx_danced(scene->run))
        return explain_link_step(dlx, links);
    switch (scene->event.kind) {
    case EVENT_ROUND:
        return !links->repeated ? "linked" : estimates ? "row-estimate" : "row-limit";
    case EVENT_ENTER:
        return estimates ? "take-within" : "take";
    case EVENT_BRANCH:
        if (links->size[dlx_column_at_hand(scene->run)] <= 0)
            return "branch-empty";
        return rule_on(&dlx->run.ctx, dlx->model->fewest_rule) ? NULL : "branch-first";
    case EVENT_SOLUTION:
        return scene->run->setup->goal == GOAL_BEST ? "no-better" : NULL;
    case EVENT_BETTER:
        return isinf(scene->event.value) ? "first-best" : NULL;
    case EVENT_FAIL:
        return "tangled";
    case EVENT_BACK:
        return explain_back(dlx);
    default:
        return NULL;
    }
}
