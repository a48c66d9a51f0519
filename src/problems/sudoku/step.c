#include "problems/sudoku/step.h"

#include "model/dlx_model.h"
#include "problems/sudoku/model.h"

/* Looks for a unit of `cell` in which another cell already holds `digit`. */
static bool find_clash(struct sudoku_step *step, int cell, int digit)
{
    const struct sudoku_units *units = step->grid->units;
    for (int kind = 0; kind < SUDOKU_UNIT_KINDS; kind++)
        for (int i = 0; i < step->grid->side; i++) {
            int unit = units->seats[cell][kind].unit, other = units->cells[unit][i];
            if (other == cell || step->logic.digits[other] != digit)
                continue;
            step->cause = SUDOKU_BY_CLASH;
            step->cell = cell;
            step->digit = digit;
            step->unit = unit;
            step->other = other;
            return true;
        }
    return false;
}

static void find_last_place(struct sudoku_step *step, int digit)
{
    for (int kind = SUDOKU_UNIT_KINDS; kind--;) {
        struct sudoku_seat seat = step->grid->units->seats[step->cell][kind];
        if (step->logic.places[seat.unit][digit - 1] == BIT(seat.index)) {
            step->cause = SUDOKU_BY_LAST_PLACE;
            step->unit = seat.unit;
            step->wanted = digit;
        }
    }
}

static void find_lock(struct sudoku_step *step)
{
    struct sudoku_lock lock = step->reasons.locks[step->cell][step->digit - 1];
    step->cause = SUDOKU_BY_LOCK;
    step->unit = lock.from;
    step->locked_unit = lock.into;
}

static void find_contradiction(struct sudoku_step *step)
{
    const struct sudoku_logic *logic = &step->logic;
    for (int cell = step->grid->cells; logic->clash && cell--;)
        if (logic->digits[cell] && find_clash(step, cell, logic->digits[cell]))
            return;
    step->cause = logic->failed_cell >= 0 ? SUDOKU_BY_NO_DIGIT : SUDOKU_BY_NO_PLACE;
    step->other = logic->failed_cell;
    step->unit = logic->failed_unit;
    step->wanted = logic->failed_digit + 1;
}

/* If some blanks of a unit have too few digits, then its other digits have too few places. This
 * gives whichever of the two sets is smaller. */
static void find_crowd(struct sudoku_step *step)
{
    struct sudoku_crowd *crowd = &step->crowd;
    if (!sudoku_find_crowd(step->grid, step->logic.candidates, crowd))
        return;
    const uint8_t *cells = step->grid->units->cells[crowd->unit];
    struct sudoku_crowd rest = {crowd->unit, 0,
                                (unsigned)bits_below(step->grid->side) & ~crowd->digits};
    for (int i = 0; i < step->grid->side; i++)
        if (step->logic.digits[cells[i]])
            rest.digits &= ~(unsigned)step->logic.candidates[cells[i]];
        else
            rest.cells |= 1U << i & ~crowd->cells;
    step->unit = crowd->unit;
    if (!crowd->digits) {
        step->cause = SUDOKU_BY_NO_DIGIT;
        step->other = cells[bits_first(crowd->cells)];
    } else if (bits_count(crowd->cells) <= bits_count(rest.digits)) {
        step->cause = SUDOKU_BY_CROWD;
    } else {
        step->cause = rest.cells ? SUDOKU_BY_FEW_PLACES : SUDOKU_BY_NO_PLACE;
        step->wanted = bits_first(rest.digits) + 1;
        *crowd = rest;
    }
}

static void make_move(struct sudoku_step *step)
{
    uint8_t digits[SUDOKU_MOST_CELLS];
    step->reasons.struck = 0;
    if (step->logic.candidates[step->cell] >> (step->digit - 1) & 1) {
        sudoku_logic_guess(&step->logic, step->cell, step->digit - 1);
        return;
    }
    memcpy(digits, step->logic.digits, sizeof digits);
    digits[step->cell] = (uint8_t)step->digit;
    sudoku_logic_start(&step->logic, step->grid, digits, &step->reasons);
}

/* `forced` is the digit whose last place the cell is, or 0. */
static void explain_cut(struct sudoku_step *step, int rule, int forced)
{
    if (rule == SUDOKU_HIDDEN && forced && forced != step->digit) {
        find_last_place(step, forced);
    } else if (rule >= SUDOKU_SHARED_RULES_END || find_clash(step, step->cell, step->digit)) {
        return;
    } else if (!(step->logic.candidates[step->cell] >> (step->digit - 1) & 1)) {
        find_lock(step);
    } else {
        make_move(step);
        (rule == SUDOKU_PIGEONHOLE ? find_crowd : find_contradiction)(step);
    }
}

static void follow_links(struct sudoku_step *step, struct dlx_focus focus)
{
    step->moving = focus.move;
    if (focus.column < 0)
        return;
    struct sudoku_need need = sudoku_need(step->grid, focus.column);
    if (need.kind < 0)
        step->need_cell = need.major * step->grid->side + need.minor;
    else
        step->unit = need.kind * SUDOKU_MOST_SIDE + need.major;
}

/* Sets up the grid as it was before the step's move. Returns true if that move has been made. */
static bool start_before_move(const struct scene *scene, struct sudoku_step *step, bool by_states)
{
    const struct event *event = &scene->event;
    const void *before = event->kind == EVENT_DONE ? scene->state : scene->from;
    uint8_t digits[SUDOKU_MOST_CELLS] = {0};
    sudoku_fill(step->grid, scene->path, scene->length - (event->kind == EVENT_CUT && scene->from),
                digits);
    if (by_states && before)
        sudoku_add_digits(step->grid, before, digits);
    bool moved = step->cell >= 0 && digits[step->cell];
    if (moved)
        digits[step->cell] = 0;
    sudoku_logic_start(&step->logic, step->grid, digits, &step->reasons);
    if (by_states && event->kind != EVENT_START && event->kind != EVENT_DONE && !step->logic.clash)
        sudoku_logic_deduce(&step->logic, scene->ctx->on);
    return moved;
}

static int next_guess(const struct scene *scene, const struct sudoku_step *step)
{
    const struct sudoku_state *s = scene->state;
    bool at_node = scene->event.kind == EVENT_ENTER || scene->event.kind == EVENT_ROUND;
    if (!at_node || s->pos < 0 || s->forced)
        return -1;
    int cell = step->grid->tables->cell_at[s->pos];
    return bits_count(step->logic.candidates[cell]) > 1 ? cell : -1;
}

void sudoku_step_of(const struct scene *scene, struct sudoku_step *step)
{
    const struct event *event = &scene->event;
    const bool by_states = setup_uses(scene->ctx->setup, &engine_dfs);
    *step = (struct sudoku_step){.grid = scene->ctx->in,
                                 .cell = scene->from ? sudoku_cell(event->move) : -1,
                                 .digit = scene->from ? sudoku_digit(event->move) : 0,
                                 .other = -1,
                                 .unit = -1,
                                 .locked_unit = -1,
                                 .need_cell = -1};
    bool moved = start_before_move(scene, step, by_states);
    int forced = by_states && scene->from ? ((const struct sudoku_state *)scene->from)->forced : 0;
    step->choices = bits_count(step->logic.candidates[MAX(step->cell, 0)]);
    step->peers = sudoku_blank_peers(&step->logic, MAX(step->cell, 0));
    follow_links(step, dlx_focus(scene));
    if (event->kind == EVENT_ENTER && forced == step->digit && forced)
        find_last_place(step, forced);
    if (moved)
        make_move(step);
    if (event->kind == EVENT_CUT && by_states)
        explain_cut(step, event->rule, forced);
    if (event->kind == EVENT_FAIL)
        find_contradiction(step);
    for (int cell = 0; cell < step->grid->cells; cell++)
        step->forced += step->reasons.forced[cell].wave > 0;
    step->next_guess = by_states ? next_guess(scene, step) : -1;
}
