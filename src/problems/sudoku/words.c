/* words.c: the values that fill a sudoku's sentences, and its list of blanks. */
#include "problems/sudoku/model.h"
#include "problems/sudoku/step.h"

void sudoku_label(const struct context *ctx, const void *from, move_t move, struct buf *out)
{
    const struct sudoku *grid = ctx->in;
    buf_printf(out, "%s=%s", SUDOKU_PLACE(grid, sudoku_cell(move)),
               SUDOKU_SYMBOL(grid, sudoku_digit(move)));
}

static void set_unit(struct template_vars *vars, const char *name, int unit)
{
    static const char *const kinds[SUDOKU_UNIT_KINDS] = {"row", "column", "box"};
    vars_set(vars, name,
             SAID(FORMAT("sudoku.units.%s", kinds[MAX(unit, 0) / SUDOKU_MOST_SIDE]), "number",
                  NUM(unit % SUDOKU_MOST_SIDE + 1)));
}

static void set_digits(struct template_vars *vars, const char *name, const struct sudoku *grid,
                       unsigned digits)
{
    struct buf list = {0};
    for (; digits; digits &= digits - 1)
        buf_printf(&list, "%s%s", list.length ? "," : "",
                   SUDOKU_SYMBOL(grid, bits_first(digits) + 1));
    vars_set(vars, name, buf_text(&list));
    buf_free(&list);
}

/* Sets a variable to a message that is filled from the variables so far. */
static void set_phrase(struct template_vars *vars, const char *name, const char *key)
{
    struct buf phrase = {0};
    template_fill(vars, key ? message(FORMAT("sudoku.%s", key)) : "", false, &phrase);
    vars_set(vars, name, buf_text(&phrase));
    buf_free(&phrase);
}

static void set_phrases(const struct scene *scene, const struct sudoku_step *step,
                        struct template_vars *vars)
{
    static const char *const causes[] = {
        [SUDOKU_BY_CHOICE] = "causes.choice",     [SUDOKU_BY_LAST_PLACE] = "causes.last-place",
        [SUDOKU_BY_CLASH] = "causes.clash",       [SUDOKU_BY_LOCK] = "causes.lock",
        [SUDOKU_BY_NO_PLACE] = "causes.no-place", [SUDOKU_BY_NO_DIGIT] = "causes.no-digit",
        [SUDOKU_BY_CROWD] = "causes.crowd",       [SUDOKU_BY_FEW_PLACES] = "causes.few-places"};
    const bool propagates = rule_on(scene->ctx, SUDOKU_PROPAGATE);
    const bool later = step->cause >= SUDOKU_BY_NO_PLACE;
    const bool guess = step->cause == SUDOKU_BY_CHOICE && step->choices > 1;
    set_phrase(vars, "reason",
               guess && sudoku_breaks_ties(scene->ctx) ? "causes.peers" : causes[step->cause]);
    set_phrase(vars, "refusal",
               step->cause == SUDOKU_BY_LAST_PLACE ? "refusals.last-place"
               : !later                            ? "refusals.at-once"
               : step->forced                      ? "refusals.after-forced"
                                                   : "refusals.after-move");
    set_phrase(vars, "result",
               step->forced           ? (step->cell < 0 ? "results.at-root" : "results.forced")
               : propagates           ? "results.none"
               : step->reasons.struck ? "results.struck"
               : step->cell < 0       ? "results.levels"
                                      : NULL);
}

void sudoku_vars(const struct scene *scene, struct template_vars *vars)
{
    struct sudoku_step step;
    sudoku_step_of(scene, &step);
    const struct sudoku *grid = step.grid;
    vars_int(vars, "side", grid->side);
    vars_set(vars, "lowest", SUDOKU_SYMBOL(grid, 1));
    vars_set(vars, "highest", SUDOKU_SYMBOL(grid, grid->side));
    vars_int(vars, "blanks", grid->blanks);
    vars_set(vars, "cell", SUDOKU_PLACE(grid, MAX(step.cell, 0)));
    vars_set(vars, "digit", SUDOKU_SYMBOL(grid, step.digit));
    vars_set(vars, "other", SUDOKU_PLACE(grid, MAX(step.other, 0)));
    vars_set(vars, "wanted", SUDOKU_SYMBOL(grid, step.wanted));
    vars_int(vars, "choices", step.choices);
    vars_int(vars, "peers", step.peers);
    vars_int(vars, "forced", step.forced);
    vars_int(vars, "struck", step.reasons.struck);
    vars_int(vars, "crowd", bits_count(step.crowd.cells));
    set_digits(vars, "crowd-digits", grid, step.crowd.digits);
    set_unit(vars, "unit", step.unit);
    set_unit(vars, "locked-unit", step.locked_unit);
    set_phrases(scene, &step, vars);
}

static bool is_blank(const struct sudoku *grid, const struct sudoku_state *s, int cell)
{
    return grid->side > SUDOKU_SIDE ? !s->digits[cell]
                                    : plane_has(&s->blank, grid->tables->pos[cell]);
}

void sudoku_rank(const struct context *ctx, const void *state, struct ranking *ranking)
{
    enum { MOST_PEERS = 3 * SUDOKU_MOST_SIDE };
    const struct sudoku *grid = ctx->in;
    const struct sudoku_state *s = state;
    const bool by_peers = sudoku_breaks_ties(ctx);
    uint8_t digits[SUDOKU_MOST_CELLS] = {0};
    int counts[SUDOKU_MOST_CELLS], peers[SUDOKU_MOST_CELLS];
    struct sudoku_logic logic;
    sudoku_add_digits(grid, s, digits);
    sudoku_logic_start(&logic, grid, digits, NULL);
    sudoku_logic_deduce(&logic, ctx->on & RULE(SUDOKU_LOCKED));
    for (int cell = 0; cell < grid->cells; cell++) {
        counts[cell] = !is_blank(grid, s, cell) ? -1
                       : grid->side > SUDOKU_SIDE
                           ? bits_count(logic.candidates[cell])
                           : bits_count(plane_digits(s->places, grid->tables->pos[cell]));
        peers[cell] = by_peers ? sudoku_blank_peers(&logic, cell) : 0;
    }
    for (int count = 0; count <= grid->side; count++)
        for (int most = by_peers ? MOST_PEERS : 0; most >= 0; most--)
            for (int cell = 0; cell < grid->cells; cell++)
                if (counts[cell] == count && peers[cell] == most)
                    ranking_add(ranking,
                                SAID(by_peers ? "sudoku.ranked-by-peers" : "sudoku.ranked", "cell",
                                     SUDOKU_PLACE(grid, cell), "peers", NUM(most)),
                                count, s->pos >= 0 && cell == grid->tables->cell_at[s->pos]);
}
