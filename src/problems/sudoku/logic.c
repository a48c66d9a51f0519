#include "problems/sudoku/logic.h"

#include <stddef.h>

enum { SMALLEST_BOX = 2, LARGEST_BOX = 4 };

static struct sudoku_units all_units[LARGEST_BOX - SMALLEST_BOX + 1];

static void fill_units(void)
{
    for (int box = SMALLEST_BOX; box <= LARGEST_BOX; box++) {
        struct sudoku_units *units = &all_units[box - SMALLEST_BOX];
        struct sudoku grid = {.box = box, .side = box * box};
        uint8_t count[SUDOKU_MOST_UNITS] = {0};
        for (int cell = 0; cell < grid.side * grid.side; cell++)
            for (int kind = 0; kind < SUDOKU_UNIT_KINDS; kind++) {
                int unit = kind * SUDOKU_MOST_SIDE + sudoku_unit(&grid, (unsigned)kind, cell);
                units->seats[cell][kind] = (struct sudoku_seat){(uint8_t)unit, count[unit]};
                units->cells[unit][count[unit]++] = (uint8_t)cell;
            }
    }
}

const struct sudoku_units *sudoku_units(const struct sudoku *grid)
{
    static bool filled;
    prepare_once(&filled, fill_units);
    return &all_units[grid->box - SMALLEST_BOX];
}

void sudoku_logic_start(struct sudoku_logic *logic, const struct sudoku *grid,
                        const uint8_t *digits, struct sudoku_reasons *reasons)
{
    unsigned used[SUDOKU_MOST_UNITS] = {0};
    memset(logic, 0, offsetof(struct sudoku_logic, queue));
    logic->grid = grid;
    logic->reasons = reasons;
    logic->failed_cell = logic->failed_unit = logic->failed_digit = -1;
    memcpy(logic->digits, digits, (size_t)grid->cells);
    for (int cell = 0; cell < grid->cells; cell++)
        for (int kind = 0; kind < SUDOKU_UNIT_KINDS; kind++) {
            unsigned *digits_used = &used[grid->units->seats[cell][kind].unit];
            logic->clash |= (*digits_used & 1U << digits[cell] >> 1) != 0;
            *digits_used |= 1U << digits[cell] >> 1;
        }
    for (int cell = 0; cell < grid->cells; cell++) {
        const struct sudoku_seat *seats = grid->units->seats[cell];
        unsigned taken = used[seats[0].unit] | used[seats[1].unit] | used[seats[2].unit];
        logic->candidates[cell] =
            (uint16_t)(digits[cell] ? BIT(digits[cell] - 1) : bits_below(grid->side) & ~taken);
        for (unsigned left = logic->candidates[cell]; left; left &= left - 1)
            for (int kind = 0; kind < SUDOKU_UNIT_KINDS; kind++)
                logic->places[seats[kind].unit][bits_first(left)] |=
                    (uint16_t)BIT(seats[kind].index);
    }
}

static void fail(struct sudoku_logic *logic, int cell, int unit, int digit)
{
    if (logic->failed)
        return;
    logic->failed = true;
    logic->failed_cell = cell;
    logic->failed_unit = unit;
    logic->failed_digit = digit;
}

static void force(struct sudoku_logic *logic, int cell, int digit, bool last_place)
{
    if (!logic->digits[cell])
        logic->queue[logic->queued++] = (struct sudoku_forced){
            (uint8_t)cell, (uint8_t)digit, (uint8_t)MIN(logic->wave + 1, UINT8_MAX), last_place};
}

static inline void check_cell(struct sudoku_logic *logic, int cell)
{
    unsigned candidates = logic->candidates[cell];
    if (candidates & (candidates - 1) || !(logic->on & RULE(SUDOKU_PROPAGATE)))
        return;
    if (candidates)
        force(logic, cell, bits_first(candidates), false);
    else
        fail(logic, cell, -1, -1);
}

static inline void check_unit(struct sudoku_logic *logic, int unit, int digit)
{
    enum { FILLS = RULE(SUDOKU_PROPAGATE) | RULE(SUDOKU_HIDDEN) };
    unsigned places = logic->places[unit][digit];
    logic->unchecked[unit] |= (uint16_t)BIT(digit);
    if (places & (places - 1))
        return;
    if (places && (logic->on & FILLS) == FILLS)
        force(logic, logic->grid->units->cells[unit][bits_first(places)], digit, true);
    if (!places && logic->on & (RULE(SUDOKU_HIDDEN) | RULE(SUDOKU_LOCKED)))
        fail(logic, -1, unit, digit);
}

/* The digit must be a candidate of the cell. */
static void eliminate(struct sudoku_logic *logic, int cell, int digit)
{
    logic->candidates[cell] ^= (uint16_t)BIT(digit);
    check_cell(logic, cell);
    for (int kind = 0; kind < SUDOKU_UNIT_KINDS; kind++) {
        struct sudoku_seat seat = logic->grid->units->seats[cell][kind];
        logic->places[seat.unit][digit] ^= (uint16_t)BIT(seat.index);
        check_unit(logic, seat.unit, digit);
    }
}

static void place(struct sudoku_logic *logic, int cell, int digit)
{
    const struct sudoku_units *units = logic->grid->units;
    logic->digits[cell] = (uint8_t)(digit + 1);
    for (uint64_t others = logic->candidates[cell] & ~BIT(digit); others; others &= others - 1)
        eliminate(logic, cell, bits_first(others));
    for (int kind = 0; kind < SUDOKU_UNIT_KINDS; kind++) {
        struct sudoku_seat seat = units->seats[cell][kind];
        for (uint64_t others = logic->places[seat.unit][digit] & ~BIT(seat.index); others;
             others &= others - 1)
            eliminate(logic, units->cells[seat.unit][bits_first(others)], digit);
    }
}

static void fill_forced(struct sudoku_logic *logic)
{
    for (int i = 0; i < logic->queued && !logic->failed; i++) {
        struct sudoku_forced forced = logic->queue[i];
        if (logic->digits[forced.cell])
            continue;
        logic->wave = forced.wave;
        if (logic->reasons)
            logic->reasons->forced[forced.cell] = forced;
        place(logic, forced.cell, forced.digit);
    }
    logic->queued = 0;
}

/* If the digit's places in `from` all lie in another unit, strikes it from the rest of that unit.
 */
static void strike_locked(struct sudoku_logic *logic, int from, int digit)
{
    const struct sudoku_units *units = logic->grid->units;
    unsigned places = logic->places[from][digit];
    int from_kind = from / SUDOKU_MOST_SIDE, first = units->cells[from][bits_first(places)];
    if (logic->digits[first] || bits_count(places) > logic->grid->box)
        return;
    for (int kind = 0; kind < SUDOKU_UNIT_KINDS; kind++) {
        int into = units->seats[first][kind].unit;
        bool locked = (kind == SUDOKU_BOX) != (from_kind == SUDOKU_BOX);
        for (unsigned left = places; locked && (left &= left - 1);)
            locked = units->seats[units->cells[from][bits_first(left)]][kind].unit == into;
        for (unsigned left = locked ? logic->places[into][digit] : 0; left; left &= left - 1) {
            int cell = units->cells[into][bits_first(left)];
            if (units->seats[cell][from_kind].unit == from)
                continue;
            eliminate(logic, cell, digit);
            if (!logic->reasons)
                continue;
            logic->reasons->locks[cell][digit] = (struct sudoku_lock){(uint8_t)from, (uint8_t)into};
            logic->reasons->struck++;
        }
    }
}

/* Forced cells are the simpler reason, so a lock is sought only when none is waiting. */
static bool finish(struct sudoku_logic *logic)
{
    fill_forced(logic);
    for (int unit = 0, quiet = 0; logic->on & RULE(SUDOKU_LOCKED) && quiet < SUDOKU_MOST_UNITS;
         unit = (unit + 1) % SUDOKU_MOST_UNITS, quiet++)
        while (logic->unchecked[unit] && !logic->failed) {
            int digit = bits_first(logic->unchecked[unit]);
            logic->unchecked[unit] ^= (uint16_t)BIT(digit);
            strike_locked(logic, unit, digit);
            fill_forced(logic);
            quiet = 0;
        }
    return !logic->failed;
}

bool sudoku_logic_deduce(struct sudoku_logic *logic, unsigned on)
{
    logic->on = on;
    for (int cell = 0; cell < logic->grid->cells; cell++)
        check_cell(logic, cell);
    for (int digit = 0; digit < logic->grid->side; digit++)
        for (int kind = 0; kind < SUDOKU_UNIT_KINDS; kind++)
            for (int number = 0; number < logic->grid->side; number++)
                check_unit(logic, kind * SUDOKU_MOST_SIDE + number, digit);
    return finish(logic);
}

bool sudoku_logic_guess(struct sudoku_logic *logic, int cell, int digit)
{
    logic->wave = 0;
    place(logic, cell, digit);
    return finish(logic);
}

int sudoku_blank_peers(const struct sudoku_logic *logic, int cell)
{
    const struct sudoku_units *units = logic->grid->units;
    const struct sudoku_seat *seats = units->seats[cell];
    int peers = 0;
    for (int kind = 0; kind < SUDOKU_UNIT_KINDS; kind++)
        for (int i = 0; i < logic->grid->side; i++) {
            int other = units->cells[seats[kind].unit][i];
            bool in_box = units->seats[other][SUDOKU_BOX].unit == seats[SUDOKU_BOX].unit;
            peers += !logic->digits[other] && other != cell && in_box == (kind == SUDOKU_BOX);
        }
    return peers;
}

unsigned sudoku_held_in_unit(const struct sudoku_logic *logic, int cell, enum sudoku_unit kind)
{
    const uint8_t *cells = logic->grid->units->cells[logic->grid->units->seats[cell][kind].unit];
    unsigned digits = 0;
    for (int i = 0; i < logic->grid->side; i++)
        digits |= cells[i] == cell ? 0 : 1U << logic->digits[cells[i]] >> 1;
    return digits;
}
