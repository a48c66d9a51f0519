/* memo.c: the memo of a depth-first search, as it stands at the step on show. A model may have two
 * memo rules. Each one that is on gets its own table, as far as there is room. */
#include "engine/dfs/view.h"
#include "ui/panes/memo/parts.h"

enum { MEMO_RULES = 2, USUAL_WIDTH = 44 /* of the verdict */ };

bool memo_view_get(const struct memo_view *memo, const uint64_t *key, struct memo_note *note)
{
    const struct run *run = memo->view->run;
    return run->shared->tables && memo_get(run->shared->tables, key, run->tally.steps, note);
}

bool memo_view_is_present(const struct memo_view *memo, const uint64_t *key)
{
    return memo->state &&
           !memcmp(key, memo->key, (size_t)(memo->model->more_key_words + 2) * sizeof *key);
}

style_t memo_view_style(const struct memo_view *memo)
{
    return BOLD | (memo->hit ? INK_OTHER | REVERSE : ON_NOW);
}

const char *memo_view_mark(const struct memo_view *memo)
{
    return memo->hit ? GLYPH_SOURCE : GLYPH_HERE;
}

/* The state that a step is about. After BACK, that is the node which was left. */
static const void *subject_of(const struct view *view, const struct model *model)
{
    const struct scene *scene = &view->scene;
    if (!scene->from)
        return NULL;
    void *state = arena_alloc(view->arena, 1, model->state_size);
    model->apply(scene->ctx, scene->from, scene->event.move, state);
    return state;
}

static struct memo_view memo_of(const struct view *view, int rule)
{
    const struct run *run = view->run;
    const struct model *model = view->setup->method->model.dfs;
    const char *name = setup_message(view->setup, "g");
    struct memo_view memo = {.view = view,
                             .model = model,
                             .rule = rule,
                             .finishes = rule == model->memo_rule,
                             .has_values = !model->value || view->setup->problem->goal == GOAL_BEST,
                             .value_name = name ? name : message("memo.depth"),
                             .state = subject_of(view, model)};
    /* A child that another rule cut never reached the memo. */
    bool cut = run->event.kind == EVENT_CUT;
    memo.hit = cut && run->event.rule == rule;
    if (memo.state &&
        ((cut && !memo.hit) || (model->has_key && !model->has_key(&run->ctx, memo.state))))
        memo.state = NULL;
    dfs_memo_key(run, rule, memo.state ? memo.state : view->scene.state, memo.key);
    if (!memo.state)
        return memo;
    memo.value = dfs_figures(run, memo.state, run->event.depth).value;
    memo.has = memo_view_get(&memo, memo.key, &memo.after);
    memo.had =
        memo.has && memo_get(run->shared->tables, memo.key, run->tally.steps - 1, &memo.before);
    memo.stored = memo.has && (!memo.had || memo.before.source != memo.after.source);
    return memo;
}

/* Lists the memo rules that are on, or one that is off if none is. Returns how many. */
static int rules_to_show(const struct view *view, int rules[static MEMO_RULES])
{
    const struct model *model = view->setup->method->model.dfs;
    int count = 0;
    if (rule_on(&view->run->ctx, model->dominance_rule))
        rules[count++] = model->dominance_rule;
    if (rule_on(&view->run->ctx, model->memo_rule))
        rules[count++] = model->memo_rule;
    if (!count)
        rules[count++] = model->memo_rule ? model->memo_rule : model->dominance_rule;
    return count;
}

static bool is_table(const struct memo_view *memo)
{
    const struct memo_layout *layout = memo->model->memo_layout;
    return layout && layout->size && layout->size(memo->view->scene.ctx, (int64_t[MEMO_AXES]){0});
}

/* Says what the stored numbers mean, or that nothing is being stored. */
static void draw_caption(const struct memo_view *memo, struct area row)
{
    const struct view *view = memo->view;
    const char *key = !rule_on(&view->run->ctx, memo->rule) ? "memo.off"
                      : !memo->has_values                   ? "memo.holds.seen"
                      : memo->finishes                      ? "memo.holds.finish"
                                                            : "memo.holds.arrival";
    draw_fitted(row, 0, 0, row.width, INK_TITLE,
                SAID(key, "extreme",
                     message(view->setup->problem->maximises ? "memo.most" : "memo.least"), "name",
                     memo->value_name));
}

static void draw_memo(const struct memo_view *memo, struct area area)
{
    int verdict = area.height >= 9 ? VERDICT_HEIGHT : area.height > 4;
    int caption = area.height - verdict > 5;
    struct area body = area_part(area, 0, caption, area.width, area.height - caption - verdict);
    if (caption)
        draw_caption(memo, area);
    /* A lesson that has not asked for this pane is not about an empty table. */
    if (memo->view->added && !rule_on(&memo->view->run->ctx, memo->rule))
        return;
    struct size used = is_table(memo) ? memo_table_draw(memo, body) : memo_list_draw(memo, body);
    memo_verdict_draw(memo, area_part(area, 0, caption + MIN(used.height + 1, body.height),
                                      MIN(MAX(used.width, USUAL_WIDTH), area.width), verdict));
}

static struct size size_of(const struct memo_view *memo, bool ruled)
{
    struct size size = is_table(memo) ? memo_table_size(memo, ruled) : (struct size){34, 9};
    return (struct size){MAX(size.width, 34) + 1, size.height + 1 + VERDICT_HEIGHT};
}

static void draw(const struct view *view, struct area area)
{
    int rules[MEMO_RULES], count = rules_to_show(view, rules);
    struct memo_view first = memo_of(view, rules[0]), last = memo_of(view, rules[count - 1]);
    struct size size = size_of(&first, false);
    int half = area.width / 2, upper = area.height / 2;
    if (count > 1 && half >= size.width) {
        draw_memo(&first, area_part(area, 1, 0, half - 1, area.height));
        draw_memo(&last, area_part(area, half + 1, 0, half - 1, area.height));
    } else if (count > 1 && upper > size.height) {
        draw_memo(&first, area_part(area, 1, 0, area.width - 1, upper - 1));
        draw_memo(&last, area_part(area, 1, upper, area.width - 1, upper));
    } else {
        draw_memo(last.hit || last.stored ? &last : &first,
                  area_part(area, 1, 0, area.width - 1, area.height));
        pane_hides(view, (struct hidden_lines){.within = count > 1 ? size.height : 0});
    }
}

static struct wants wants(const struct view *view)
{
    enum { NARROW = 30, LOW = 7, SMALL_WIDTH = 42, SMALL_HEIGHT = 11 };
    int rules[MEMO_RULES];
    rules_to_show(view, rules);
    struct memo_view memo = memo_of(view, rules[0]);
    struct size plain = size_of(&memo, false), ruled = size_of(&memo, true);
    /* A small table asks to be shown whole. */
    struct wants wants = {
        .least = {plain.width <= SMALL_WIDTH ? plain.width : NARROW,
                  plain.height <= SMALL_HEIGHT && view->screen.height > 2 * SMALL_HEIGHT
                      ? plain.height
                      : LOW},
        .ideal = {MIN(plain.width, 70), MIN(plain.height, 22)}};
    if (ruled.width <= view->screen.width * 3 / 5 && ruled.height <= view->screen.height)
        wants.larger[1] = wants.larger[2] = ruled;
    return wants;
}

/* The engine uses no memo while it counts solutions. */
static bool suits(const struct setup *setup)
{
    if (!setup_uses(setup, &engine_dfs) || setup->goal == GOAL_COUNT)
        return false;
    return setup->method->model.dfs->memo_rule || setup->method->model.dfs->dominance_rule;
}

const struct pane pane_memo = {.id = "memo", .suits = suits, .wants = wants, .draw = draw};
