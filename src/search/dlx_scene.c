/* dlx_scene.c: a step of the dancing-links engine, for the tree and for the words. */
#include "base/words.h"
#include "search/dlx.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { NAMED_COLUMNS = 6 };

void dlx_scene(const struct run *run, struct scene *scene, struct arena *arena)
{
    const struct dlx *dlx = (const struct dlx *)run;
    bool shows_best = run->event.kind == EVENT_DONE && run->outcome.found;
    scene->length = shows_best ? run->outcome.length : MAX(run->depth, 0);
    move_t *path = arena_alloc(arena, (size_t)scene->length + 1, sizeof *path);
    memcpy(path, shows_best ? run->outcome.path : dlx->path, (size_t)scene->length * sizeof *path);
    scene->path = path;
    if (run->event.kind == EVENT_CUT)
        path[scene->length++] = run->event.move;
    if (run->event.depth > 0 && run->event.kind != EVENT_DONE)
        scene->from = dlx; /* there are no states: this only says that the step has a move */
}

struct level dlx_level(const struct run *run, int depth)
{
    const struct dlx *dlx = (const struct dlx *)run;
    if (depth < 0)
        return (struct level){.tried = run->tally.rounds};
    return (struct level){dlx->frames[depth].start, dlx->frames[depth].tried,
                          depth ? dlx->path[depth - 1] : run->ctx.limit, NULL};
}

/* A column stands still for as long as it is branched on. */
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
    struct run *ahead = run_clone(run); /* its column is not chosen yet */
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

int dlx_column_at_hand(const struct run *run)
{
    const struct dlx *dlx = (const struct dlx *)run;
    enum event_kind kind = run->event.kind;
    if (dlx_danced(run))
        return dlx_links(run)->seat[dlx->anchor].head;
    if (kind == EVENT_CHOOSE)
        return dlx->frames[run->depth].column;
    bool of_a_row = kind == EVENT_ENTER || kind == EVENT_CUT || kind == EVENT_BACK;
    return of_a_row && run->event.depth ? dlx->frames[run->event.depth - 1].column : 0;
}

struct dlx_focus dlx_focus(const struct run *run)
{
    if (run->engine != &engine_dlx)
        return (struct dlx_focus){-1, -1};
    const struct links *links = dlx_links(run);
    int row = dlx_danced(run) ? links->row[((const struct dlx *)run)->moved] : -1;
    return (struct dlx_focus){dlx_column_at_hand(run) - 1,
                              row < 0 ? -1 : links->matrix->row[row].move};
}

static void set_name(const struct run *run, struct facts *facts, const char *fact, int x)
{
    struct buf name = {0};
    dlx_name(run, x, &name);
    facts_set(facts, fact, buf_text(&name));
    buf_free(&name);
}

static void add_column(const struct dlx *dlx, const struct links *links, struct facts *facts)
{
    struct buf text = {0};
    int head = dlx_column_at_hand(&dlx->run);
    set_name(&dlx->run, facts, "c", head);
    facts_int(facts, "size", links->size[head]);
    if (head && dlx->model->meaning)
        dlx->model->meaning(&dlx->run.ctx, head - 1, &text);
    facts_set(facts, "meaning", text.length ? SAID("dlx.meaning", "text", buf_text(&text)) : "");
    buf_free(&text);
}

static void add_node(const struct dlx *dlx, const struct links *links, struct facts *facts)
{
    struct buf row = {0};
    int x = dlx_danced(&dlx->run) ? dlx->moved : LINKS_ROOT;
    bool sideways = links_sideways(links, x);
    set_name(&dlx->run, facts, "x", x);
    set_name(&dlx->run, facts, "before", sideways ? links->left[x] : links->node[x].up);
    set_name(&dlx->run, facts, "after", sideways ? links->right[x] : links->node[x].down);
    set_name(&dlx->run, facts, "home", links->seat[x].head);
    facts_int(facts, "home-size", links->size[links->seat[x].head]);
    if (!links_is_header(links, x))
        dlx_row_name(&dlx->run, links->row[x], &row);
    facts_set(facts, "owner", buf_text(&row));
    buf_free(&row);
}

/* The estimate, with the columns that prove it. */
static void add_estimate(const struct dlx *dlx, struct links *links, struct facts *facts)
{
    const struct run *run = &dlx->run;
    const struct dlx_frame *top = &dlx->frames[MAX(run->depth, 0)];
    bool cut = run->event.kind == EVENT_CUT;
    struct buf names = {0};
    if (cut && run->event.rule == dlx->model->limit_rule) {
        int *picked = xcalloc((size_t)links->matrix->columns, sizeof *picked);
        int count = links_estimate(links, top->cursor, picked);
        for (int i = 0; i < MIN(count, NAMED_COLUMNS); i++) {
            buf_add(&names, i ? " " : "");
            dlx_name(run, picked[i], &names);
        }
        buf_add(&names, count > NAMED_COLUMNS ? " …" : "");
        free(picked);
    }
    int g = MAX(run->depth, 0) + cut, h = cut ? dlx->estimate : top->estimate;
    facts_set(facts, "apart", buf_text(&names));
    facts_int(facts, "g", g);
    facts_int(facts, "h", h);
    facts_int(facts, "f", g + h);
    facts_int(facts, "limit", run->ctx.limit);
    facts_set(facts, "next-limit", dlx->next_limit == INT_MAX ? "?" : NUM(dlx->next_limit));
    buf_free(&names);
}

static const char *explain_dance(const struct dlx *dlx, const struct links *links)
{
    bool chosen = links_is_header(links, dlx->anchor);
    bool secondary = links->matrix->secondary[links->seat[dlx->anchor].head - 1];
    switch (dlx->run.event.kind) {
    case EVENT_COVER:
        return chosen ? "cover-chosen" : secondary ? "cover-secondary" : NULL;
    case EVENT_UNLINK:
        return links->repeated ? "unlink-sideways" : NULL;
    case EVENT_RELINK:
        return links->repeated ? "relink-sideways" : NULL;
    default:
        if (!chosen && dlx_rule_on(dlx, dlx->model->order_mistake))
            return "uncover-misordered";
        return secondary ? "uncover-secondary" : NULL;
    }
}

static const char *explain_back(const struct dlx *dlx)
{
    if (dlx->run.event.depth)
        return dlx->at_limit ? "no-more-rows" : "drop";
    return dlx->next_limit < INT_MAX && !dlx->run.outcome.found ? "deeper" : "exhausted";
}

const char *dlx_explain(const struct scene *scene, struct facts *facts)
{
    const struct dlx *dlx = (const struct dlx *)scene->run;
    struct links *links = dlx_links(scene->run);
    bool estimates = dlx_rule_on(dlx, dlx->model->limit_rule);
    facts_int(facts, "rows", links->matrix->rows);
    facts_int(facts, "columns", links->matrix->columns);
    facts_int(facts, "ones", links->matrix->ones);
    add_column(dlx, links, facts);
    add_node(dlx, links, facts);
    add_estimate(dlx, links, facts);
    if (dlx->model->value)
        facts_real(facts, "g", dlx->model->value(scene->ctx, scene->path, scene->length));
    if (dlx_danced(scene->run))
        return explain_dance(dlx, links);
    switch (scene->event.kind) {
    case EVENT_ROUND:
        return !links->repeated ? "linked" : estimates ? "row-estimate" : "row-limit";
    case EVENT_ENTER:
        return estimates ? "take-within" : "take";
    case EVENT_CHOOSE:
        if (links->size[dlx_column_at_hand(scene->run)] <= 0)
            return "choose-empty";
        return dlx_rule_on(dlx, dlx->model->fewest_rule) ? NULL : "choose-first";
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
