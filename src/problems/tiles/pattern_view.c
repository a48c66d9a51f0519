#include "problems/tiles/pattern_view.h"

enum { CELL_WIDTH = 3, GAP = 2, CAPTION_WIDTH = 11 };

static int other_sum(const struct tiles *tiles, const uint8_t *board, int split)
{
    return tiles_patterns_lookup(tiles, board, !split).sum;
}

void tiles_patterns_vars(const struct tiles *tiles, const uint8_t *board,
                         struct template_vars *vars)
{
    struct tiles_lookup best = tiles_patterns_best(tiles, board);
    for (int group = 0; group < tiles->patterns->groups; group++) {
        vars_int(vars, FORMAT("table-%c", 'a' + group), best.moves[group]);
        vars_int(vars, FORMAT("manhattan-%c", 'a' + group), best.distance[group]);
    }
    if (tiles->patterns->splits > 1)
        vars_int(vars, "other-split", other_sum(tiles, board, best.split));
}

/* A shape of small boards in two rows: the goal, and then the board as each table sees it. */
struct tables {
    int side, count;
    bool at_every_scale;
    struct tiles_lookup lookup;
    struct square goal[TILES_MOST], seen[TILES_GROUPS][TILES_MOST];
};

/* The room for one small board, with its caption and the gap after it. */
static struct size slot_size(const struct tables *tables)
{
    return (struct size){MAX(tables->side * CELL_WIDTH, CAPTION_WIDTH) + GAP, 1 + tables->side};
}

/* The smallest scale may have only the goal. */
static struct size slots_at(const struct tables *tables, int scale)
{
    return scale || tables->at_every_scale ? (struct size){tables->count / 2 + 1, 2}
                                           : (struct size){1, 1};
}

static struct size measure_tables(const void *data, int scale)
{
    struct size slot = slot_size(data), slots = slots_at(data, scale);
    return (struct size){slots.width * slot.width - GAP, slots.height * slot.height};
}

static void draw_small_board(struct area area, int side, const char *caption,
                             const struct square *squares)
{
    draw_text(area, 0, 0, INK_PLAIN, caption);
    for (int cell = 0; cell < side * side; cell++) {
        struct area place =
            area_part(area, cell % side * CELL_WIDTH, 1 + cell / side, CELL_WIDTH, 1);
        draw_fill(place, squares[cell].style, ' ');
        draw_centred(place, 0, squares[cell].style, squares[cell].text);
    }
}

/* The tables take the last slots, so an empty slot comes after the goal. */
static void draw_tables(const void *data, struct area area, int scale)
{
    const struct tables *tables = data;
    struct size slot = slot_size(tables), slots = slots_at(tables, scale);
    draw_small_board(area, tables->side, message("tiles.goal"), tables->goal);
    for (int group = 0; group < tables->count && slots.height > 1; group++) {
        int at = 2 * slots.width - tables->count + group;
        draw_small_board(area_part(area, at % slots.width * slot.width,
                                   at / slots.width * slot.height, slot.width - GAP, slot.height),
                         tables->side,
                         SAID("tiles.patterns.table", "group", FORMAT("%c", 'A' + group), "moves",
                              NUM(tables->lookup.moves[group])),
                         tables->seen[group]);
    }
}

static struct square tile_square(int tile, int group)
{
    struct square square = {.style = ink_series(group) | REVERSE};
    SET_TEXT(square.text, "%d", tile);
    return square;
}

void tiles_patterns_draw(const struct tiles *tiles, const uint8_t *board, int moved_tile,
                         struct picture *picture)
{
    struct square *squares = cells_of(picture)->squares;
    struct tables *tables =
        picture_add(picture, (struct shape){measure_tables, draw_tables, NULL}, sizeof *tables);
    picture->parts[picture->part_count - 1].aside = true;
    tables->side = tiles->side;
    tables->count = tiles->patterns->groups;
    /* One split is chosen in order to see its tables. Two are the default, and must leave room for
     * the tree in 80 columns. */
    picture->needs_asides = tiles->patterns->splits == 1 && tiles->side <= 4;
    tables->at_every_scale = picture->needs_asides || picture->large;
    tables->lookup = tiles_patterns_best(tiles, board);
    const uint8_t *group_of = tiles->patterns->split[tables->lookup.split].group;
    for (int cell = 0; cell < tiles->cells; cell++) {
        int tile = board[cell], own = group_of[tile];
        if (tiles->goal[cell])
            tables->goal[cell] = tile_square(tiles->goal[cell], group_of[tiles->goal[cell]]);
        if (!tile)
            continue;
        for (int group = 0; group < tables->count; group++)
            tables->seen[group][cell] = (struct square){.text = "·", .style = INK_DIM | ON_LIGHT};
        tables->seen[own][cell] = tile == moved_tile ? squares[cell] : tile_square(tile, own);
        if (tile != moved_tile)
            squares[cell].style = ink_series(own) | ON_DARK | BOLD;
        SET_TEXT(squares[cell].corner, "%c", 'A' + own);
    }
}

/* Writes a text such as "7+9+3". */
static void write_terms(const struct tiles *tiles, const int *terms, struct buf *out)
{
    for (int group = 0; group < tiles->patterns->groups; group++)
        buf_printf(out, group ? "+%d" : "%d", terms[group]);
}

void tiles_patterns_note(const struct tiles *tiles, const uint8_t *board, const char *name,
                         struct picture *picture)
{
    struct tiles_lookup best = tiles_patterns_best(tiles, board);
    const char *terms = WRITTEN(write_terms, tiles, best.moves);
    int distance = 0;
    for (int group = 0; group < tiles->patterns->groups; group++)
        distance += best.distance[group];
    picture_note(picture, INK_PLAIN,
                 tiles->patterns->splits == 1
                     ? FORMAT("%s = %s = %d", name, terms, best.sum)
                     : SAID("tiles.patterns.larger", "name", name, "terms", terms, "other",
                            NUM(other_sum(tiles, board, best.split)), "sum", NUM(best.sum)));
    picture_note(picture, INK_DIM,
                 SAID("tiles.patterns.manhattan", "terms",
                      WRITTEN(write_terms, tiles, best.distance), "sum", NUM(distance)));
}
