/* large.c: the depth-first model on a 16 by 16 grid, which is too large for planes. A state holds
 * only the digits, and logic.h works out the rest again at each node. */
#include "problems/sudoku/crowd.h"
#include "problems/sudoku/model.h"

#include <limits.h>

/* Chooses a digit's last place as the cell to fill next, if there is one. */
static void choose_hidden(const struct sudoku_logic *logic, struct sudoku_state *s)
{
    for (int digit = 0; digit < SUDOKU_MOST_SIDE; digit++)
        for (int unit = 0; unit < SUDOKU_MOST_UNITS; unit++) {
            unsigned places = logic->places[unit][digit];
            if (!places || places & (places - 1))
                continue;
            int cell = logic->grid->units->cells[unit][bits_first(places)];
            if (!logic->digits[cell]) {
                s->pos = cell;
                s->forced = (uint8_t)(digit + 1);
                return;
            }
        }
}

/* Returns the blank to fill next, or -1. */
static int choose_cell(const struct context *ctx, const struct sudoku_logic *logic)
{
    int chosen = -1, fewest = INT_MAX, most_peers = 0;
    for (int cell = 0; cell < SUDOKU_MOST_CELLS; cell++) {
        int count = rule_on(ctx, SUDOKU_FEWEST) ? bits_count(logic->candidates[cell]) : 0;
        if (logic->digits[cell] || count > fewest)
            continue;
        int peers = sudoku_breaks_ties(ctx) ? sudoku_blank_peers(logic, cell) : 0;
        if (count < fewest || peers > most_peers) {
            chosen = cell;
            fewest = count;
            most_peers = peers;
        }
    }
    return chosen;
}

static bool is_wide_open(const struct sudoku_logic *logic)
{
    int total = 0;
    for (int cell = 0; cell < SUDOKU_MOST_CELLS; cell++)
        total += logic->digits[cell] ? 0 : bits_count(logic->candidates[cell]);
    return total > SUDOKU_WIDE_OPEN;
}

void sudoku_settle_large(const struct context *ctx, struct sudoku_state *s)
{
    struct sudoku_logic logic;
    struct sudoku_crowd crowd;
    sudoku_logic_start(&logic, ctx->in, s->digits, NULL);
    s->clash = logic.clash;
    s->forced = 0;
    s->refuted_by = NO_RULE;
    if (!sudoku_logic_deduce(&logic, ctx->on) || (s->clash && ctx->on & SUDOKU_DEDUCING)) {
        s->refuted_by = SUDOKU_HIDDEN;
        if (ctx->on & SUDOKU_DEDUCING) {
            sudoku_refute(ctx, s);
            return;
        }
    }
    memcpy(s->digits, logic.digits, sizeof s->digits);
    s->pos = choose_cell(ctx, &logic);
    if (s->pos < 0)
        return;
    bool forced = rule_on(ctx, SUDOKU_FEWEST) && bits_count(logic.candidates[s->pos]) <= 1;
    if (!forced && rule_on(ctx, SUDOKU_HIDDEN) && !rule_on(ctx, SUDOKU_PROPAGATE))
        choose_hidden(&logic, s);
    s->candidates = (unsigned)bits_below(SUDOKU_MOST_SIDE);
    for (enum sudoku_unit kind = 0; kind < SUDOKU_UNIT_KINDS; kind++)
        s->candidates &= ~sudoku_held_in_unit(&logic, s->pos, kind);
    s->locked_out = (uint16_t)(s->candidates & ~(unsigned)logic.candidates[s->pos]);
    if (!s->refuted_by && !s->clash && rule_on(ctx, SUDOKU_PIGEONHOLE) && is_wide_open(&logic) &&
        sudoku_find_crowd(ctx->in, logic.candidates, &crowd))
        s->refuted_by = SUDOKU_PIGEONHOLE;
}
