/* view.c: the tiles that the key holds, the last XOR in binary, and the keys so far. */
#include "problems/zobrist/zobrist.h"

#include "base/bits.h"
#include "base/messages.h"
#include "shapes/binary.h"
#include "shapes/cells.h"
#include "shapes/chips.h"

enum { SIDE = ZOBRIST_SIDE, CELLS = ZOBRIST_CELLS, KEYS_SHOWN = 12 };

/* The board whose key the last XOR was for. */
static int board_at(const struct zobrist_state *s)
{
    return s->todo ? s->keyed : MAX(s->keyed - 1, 0);
}

static bool takes_out(const struct zobrist_state *s)
{
    return s->todo && !s->afresh;
}

void zobrist_label(const struct context *ctx, const void *from, move_t move, struct buf *out)
{
    SAY(out, "zobrist.cell", "cell", NUM(move));
}

void zobrist_vars(const struct scene *scene, struct template_vars *vars)
{
    static const char *const findings[] = {"partial", "new", "repeat", "collision", "fooled"};
    const struct zobrist *walk = scene->ctx->in;
    const struct zobrist_state *s = scene->state;
    const char *role = s->afresh ? "add" : takes_out(s) ? "out" : "in";
    uint32_t number = walk->numbers[s->tile][s->cell];
    vars_set(vars, "role", role);
    vars_set(vars, "finding", findings[s->finding]);
    vars_set(vars, "action",
             SAID(FORMAT("zobrist.actions.%s", role), "tile", NUM(s->tile), "cell", NUM(s->cell)));
    vars_set(vars, "verdict", message(FORMAT("zobrist.findings.%s", findings[s->finding])));
    vars_int(vars, "before", s->before);
    vars_int(vars, "number", number);
    vars_int(vars, "key", s->key);
    vars_int(vars, "bits", walk->bits);
    vars_int(vars, "board", board_at(s));
    vars_int(vars, "distinct", s->distinct);
    vars_int(vars, "collisions", s->collisions);
}

static struct cells *draw_tiles(struct picture *picture, const uint8_t *board, style_t style)
{
    struct cells *cells = picture_cells(picture, SIDE, SIDE);
    for (int cell = 0; cell < CELLS && board; cell++)
        cells_set(cells, cell / SIDE, cell % SIDE, board[cell] ? style : INK_DIM,
                  board[cell] ? NUM(board[cell]) : "·");
    return cells;
}

/* A tile in brackets is not in the key: not yet, or no longer. */
static void draw_board(const struct scene *scene, struct picture *picture)
{
    const struct zobrist *walk = scene->ctx->in;
    const struct zobrist_state *s = scene->state;
    const uint8_t *board = walk->boards[board_at(s) - takes_out(s)];
    struct cells *cells = draw_tiles(picture, board, ON_LIGHT | BOLD);
    cells->ruled = 1;
    for (int cell = 0; cell < CELLS; cell++) {
        bool now = scene->length && cell == s->cell;
        bool absent = !scene->length || (takes_out(s) ? now : s->todo >> cell & 1);
        if (board[cell] && (now || absent))
            cells_set(cells, cell / SIDE, cell % SIDE, now ? style_of_move(scene) : INK_DIM,
                      FORMAT(absent ? "(%d)" : "%d", board[cell]));
    }
}

static void draw_xor(const struct scene *scene, struct picture *picture)
{
    const struct zobrist *walk = scene->ctx->in;
    const struct zobrist_state *s = scene->state;
    uint32_t number = s->key ^ s->before;
    bool blank = !scene->length;
    const char *name = blank ? "⊕ z[ ][ ]" : FORMAT("⊕ z[%d][%d]", s->tile, s->cell);
    struct binary *binary = picture_binary(picture, walk->bits);
    binary_add(binary, (struct binary_row){"key", s->before, 0, 0, false});
    binary_add(binary, (struct binary_row){arena_text(picture->arena, name), number, number,
                                           INK_PATH | ON_PATH | BOLD, blank});
    binary_add(binary, (struct binary_row){"= key", s->key, number, style_of_move(scene), blank});
    picture_caption(picture, message("zobrist.table"));
}

/* The latest keys, with the one that the newest matches. */
static void draw_keys(const struct scene *scene, struct picture *picture, style_t twin)
{
    const struct zobrist *walk = scene->ctx->in;
    const struct zobrist_state *s = scene->state;
    int count = MIN(walk->slides + 1, KEYS_SHOWN), first = MAX(0, board_at(s) + 1 - count);
    struct chips *keys = picture_chips(picture, count, 1 + text_width(NUM(bits_below(walk->bits))));
    keys->focus = board_at(s) - first;
    for (int i = first; i < first + count; i++) {
        const char *key = NUM(s->keys[i]);
        if (i >= s->keyed)
            chips_set(keys, i - first, INK_DIM, "·");
        else if (s->finding >= ZOBRIST_REPEAT && i == s->twin)
            chips_set(keys, i - first, twin, FORMAT(GLYPH_SOURCE "%s", key));
        else if (i == board_at(s))
            chips_set(keys, i - first, style_of_move(scene), FORMAT(GLYPH_HERE "%s", key));
        else
            chips_set(keys, i - first, INK_PLAIN, key);
    }
    picture_caption(picture, SAID("zobrist.keys", "count", NUM(s->distinct)));
}

void zobrist_draw(const struct scene *scene, struct picture *picture)
{
    const struct zobrist *walk = scene->ctx->in;
    const struct zobrist_state *s = scene->state;
    bool twinned = s->finding >= ZOBRIST_REPEAT, clash = s->finding >= ZOBRIST_COLLISION;
    style_t twin = clash ? INK_CUT | ON_CUT | BOLD : INK_OTHER | ON_OTHER | BOLD;
    draw_board(scene, picture);
    draw_tiles(picture, twinned ? walk->boards[s->twin] : NULL, twin)->thumbnail = true;
    picture_caption(picture, FORMAT("%*s", twinned ? 0 : text_width(message("zobrist.twin")),
                                    twinned ? message("zobrist.twin") : ""));
    picture_aside(picture);
    draw_xor(scene, picture);
    draw_keys(scene, picture, twin);
}
