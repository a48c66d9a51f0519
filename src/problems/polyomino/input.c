/* input.c: reads a board and pieces drawn in text, and builds the matrix of their placements. */
#include "problems/polyomino/polyomino.h"

#include <stdlib.h>

enum { LARGEST_PIECE = 16, NO_CELL = -1 };
static const char letters[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
static const char pentominoes[] = ".FF I L. .N PP TTT U.U V.. W.. .X. .Y ZZ.\n"
                                  "FF. I L. .N PP .T. UUU V.. WW. XXX YY .Z.\n"
                                  ".F. I L. NN P. .T. ... VVV .WW .X. .Y .ZZ\n"
                                  "... I LL N. .. ... ... ... ... ... .Y ...\n"
                                  "... I\n";

/* A set of squares: a piece, or the board. */
struct polyform {
    int count, height, width;
    struct poly_square square[POLY_CELLS];
};

/* Applies one of the 8 rotations and flips (0 is none), and moves the result to the top left. */
static struct polyform turned(const struct polyform *figure, int turn)
{
    struct polyform result = {.count = figure->count};
    struct poly_square least = {INT32_MAX, INT32_MAX};
    for (int i = 0; i < figure->count; i++) {
        struct poly_square at = figure->square[i];
        at = (struct poly_square){turn & 1 ? -at.y : at.y, turn & 2 ? -at.x : at.x};
        result.square[i] = at = turn & 4 ? (struct poly_square){at.x, at.y} : at;
        least = (struct poly_square){MIN(least.y, at.y), MIN(least.x, at.x)};
    }
    for (int i = 0; i < figure->count; i++) {
        struct poly_square *at = &result.square[i];
        *at = (struct poly_square){at->y - least.y, at->x - least.x};
        result.height = MAX(result.height, at->y + 1);
        result.width = MAX(result.width, at->x + 1);
    }
    return result;
}

static int find_square(const struct polyform *figure, struct poly_square at)
{
    for (int i = 0; i < figure->count; i++)
        if (figure->square[i].y == at.y && figure->square[i].x == at.x)
            return i;
    return NO_CELL;
}

static bool same_figure(const struct polyform *a, const struct polyform *b)
{
    for (int i = 0; i < a->count; i++)
        if (find_square(b, a->square[i]) == NO_CELL)
            return false;
    return true;
}

static void add_cell(struct reader *in, struct polyform *board, int y, int x)
{
    if (y >= POLY_SIDE || x >= POLY_SIDE || board->count == POLY_CELLS)
        READER_FAIL(in, "polyomino.errors.board", "side", NUM(POLY_SIDE), "cells", NUM(POLY_CELLS));
    else
        board->square[board->count++] = (struct poly_square){y, x};
}

/* Whether a blank line follows every line of text, as in text copied from some web pages. */
static bool is_double_spaced(const char *text)
{
    bool filled = false;
    for (const char *end; *text; text = end + (*end == '\n')) {
        bool before = filled;
        end = text + strcspn(text, "\n");
        filled = text + strspn(text, " ") < end;
        if (before && filled)
            return false;
    }
    return true;
}

/* Whether a space follows every square, as in text copied from a spreadsheet. */
static bool is_spaced_out(const char *text)
{
    for (; *text; text++)
        if (!strchr(" \n", text[0]) && !strchr(" \n", text[1]))
            return false;
    return true;
}

static bool is_board_row(const char *line)
{
    line += strspn(line, " ");
    return *line != '\n' && strspn(line, " .#") == strcspn(line, "\n");
}

/* A drawn board ends at a blank line, unless that is only the spacing between its rows. */
static void read_board(struct reader *in, struct polyform *board)
{
    reader_skip(in, "");
    if (*in->at != '.' && *in->at != '#') {
        int height = read_int(in, "height", 1, POLY_SIDE);
        int width = read_int(in, "width", 1, POLY_SIDE);
        for (int i = 0; i < height * width; i++)
            add_cell(in, board, i / width, i % width);
        return;
    }
    bool doubled = is_double_spaced(in->at);
    for (int y = 0, x = 0; !in->failed && *(in->at += strspn(in->at, " "));) {
        if (*in->at == '\n' && !x && !(doubled && is_board_row(in->at + 1)))
            break;
        if (*in->at == '\n') {
            in->at++;
            y += x > 0;
            x = 0;
        } else if (read_char(in, "square", ".#")) {
            x++;
        } else {
            add_cell(in, board, y, x++);
        }
    }
    if (!board->count)
        READER_FAIL(in, "polyomino.errors.empty");
}

static bool is_connected(const struct polyform *piece)
{
    struct polyform reached = {.count = 1, .square = {piece->square[0]}};
    for (int i = 0; i < reached.count; i++)
        for (int j = 0; j < piece->count; j++) {
            struct poly_square from = reached.square[i], to = piece->square[j];
            if (abs(from.y - to.y) + abs(from.x - to.x) == 1 &&
                find_square(&reached, to) == NO_CELL)
                reached.square[reached.count++] = to;
        }
    return reached.count >= piece->count;
}

/* The squares that show one letter are one piece. Blank lines and columns that only space out the
 * drawing are not part of it. */
static void read_pieces(struct reader *in, const char *text, struct polyform *pieces)
{
    const char *last[POLY_PIECES] = {0};
    bool doubled = is_double_spaced(text), filled = false;
    int stride = is_spaced_out(text) ? 2 : 1;
    for (int y = 0, x = 0; *text && !in->failed; text++) {
        const char *letter = strchr(letters, *text), *end = text;
        struct polyform *piece = letter ? &pieces[letter - letters] : NULL;
        if (piece && piece->count < LARGEST_PIECE) {
            piece->square[piece->count++] = (struct poly_square){y, x / stride};
            last[letter - letters] = text;
        } else if (!strchr(" .\n", *text)) {
            in->token = text;
            text_next(&end);
            READER_FAIL(in, piece ? "polyomino.errors.piece" : "polyomino.errors.letter", "text",
                        FORMAT("%.*s", (int)(end - text), text), "most", NUM(LARGEST_PIECE));
        }
        y += *text == '\n' && (filled || !doubled);
        x = *text == '\n' ? 0 : x + 1;
        filled = *text != '\n' && (filled || *text != ' ');
    }
    for (int i = 0; i < POLY_PIECES; i++)
        if (!is_connected(&pieces[i])) {
            in->token = last[i];
            READER_REMARK(in, "polyomino.errors.apart", "text", FORMAT("%c", letters[i]));
        }
}

static void number_cells(struct polyomino *poly, struct polyform *board, int cell_at[][POLY_SIDE])
{
    *board = turned(board, 0);
    poly->height = board->height;
    poly->width = board->width;
    bool wide = board->width > board->height;
    for (int i = 0; i < POLY_SIDE * POLY_SIDE; i++) {
        int along = i / POLY_SIDE, across = i % POLY_SIDE;
        struct poly_square at = {wide ? across : along, wide ? along : across};
        cell_at[at.y][at.x] = find_square(board, at) == NO_CELL ? NO_CELL : poly->cells;
        if (cell_at[at.y][at.x] != NO_CELL)
            poly->square[poly->cells++] = at;
    }
    memcpy(board->square, poly->square, sizeof board->square);
    for (int turn = 0; turn < POLY_TURNS; turn++) {
        struct polyform image = turned(board, turn);
        if (!same_figure(&image, board))
            continue;
        for (int cell = 0; cell < poly->cells; cell++)
            poly->image[poly->turns][cell] = (uint8_t)find_square(board, image.square[cell]);
        poly->turns++;
    }
}

static void add_placements(const struct polyomino *poly, int cell_at[][POLY_SIDE],
                           const struct polyform *piece, struct matrix *matrix, struct arena *arena)
{
    for (int x = 0; x + piece->width <= poly->width; x++)
        for (int y = 0; y + piece->height <= poly->height; y++) {
            int columns[LARGEST_PIECE + 1] = {poly->cells + poly->pieces};
            bool fits = true;
            for (int i = 0; i < piece->count; i++) {
                columns[i + 1] = cell_at[y + piece->square[i].y][x + piece->square[i].x];
                fits &= columns[i + 1] != NO_CELL;
            }
            if (fits)
                matrix_add(matrix, arena, matrix->rows, columns, piece->count + 1);
        }
}

/* If the pieces have more area than the board, their columns are secondary: each may go unused. */
static void build_matrix(struct polyomino *poly, struct polyform *board,
                         const struct polyform *pieces, struct arena *arena)
{
    int cell_at[POLY_SIDE][POLY_SIDE], count = 0, area = 0;
    number_cells(poly, board, cell_at);
    for (int i = 0; i < POLY_PIECES; i++) {
        count += pieces[i].count > 0;
        area += pieces[i].count;
    }
    struct matrix *matrix = matrix_new(arena, poly->cells + count);
    poly->cover.matrix = matrix;
    for (int i = 0; i < POLY_PIECES; i++) {
        struct polyform seen[POLY_TURNS];
        for (int turn = 0; pieces[i].count && turn < POLY_TURNS; turn++) {
            int first_same = 0;
            seen[turn] = turned(&pieces[i], turn);
            while (!same_figure(&seen[first_same], &seen[turn]))
                first_same++;
            if (first_same == turn)
                add_placements(poly, cell_at, &seen[turn], matrix, arena);
        }
        if (pieces[i].count) {
            matrix->secondary[poly->cells + poly->pieces] = area > poly->cells;
            poly->area[poly->pieces] = pieces[i].count;
            poly->letter[poly->pieces++] = letters[i];
        }
    }
}

void polyomino_parse(struct reader *in, struct input *input)
{
    struct polyomino *poly = input_add(input);
    struct polyform board = {0}, *pieces = xcalloc(POLY_PIECES, sizeof *pieces);
    read_board(in, &board);
    bool drawn = strpbrk(in->at, letters);
    read_pieces(in, drawn ? in->at : pentominoes, pieces);
    in->at += drawn ? strlen(in->at) : 0;
    if (!in->failed)
        build_matrix(poly, &board, pieces, &input->arena);
    free(pieces);
}

/* Grows a random piece of up to `size` squares from square `first`, over the blank squares. */
static void grow(struct rng *rng, char *drawing, int squares, int width, int first, char letter,
                 int size)
{
    int own[LARGEST_PIECE] = {first}, count = 1;
    drawing[first] = letter;
    for (int tries = 0; count < size && tries < 40; tries++) {
        int from = own[rng_between(rng, 0, count - 1)], way = rng_between(rng, 0, 2);
        int to = way == 2 ? from + width : from + 2 * way - 1;
        if (to >= 0 && to < squares && (way == 2 || to / width == from / width) && !drawing[to])
            drawing[own[count++] = to] = letter;
    }
}

/* Cuts a rectangle of about `size` squares, perhaps with a hole, into pieces. */
void polyomino_random(struct rng *rng, int size, struct buf *out)
{
    int height = 1;
    while ((height + 1) * (height + 1) <= MIN(size, 100))
        height++;
    int width = MIN(size, 100) / height, squares = height * width, pieces = 0;
    char drawing[POLY_CELLS] = {0};
    if (squares > 1 && !rng_between(rng, 0, 3))
        drawing[rng_between(rng, 0, squares - 1)] = '.';
    for (int i = 0; i < squares; i++)
        buf_printf(out, "%c%s", drawing[i] ? '#' : '.', (i + 1) % width ? "" : "\n");
    buf_add(out, "\n");
    for (int i = 0; i < squares; i++) {
        if (!drawing[i])
            grow(rng, drawing, squares, width, i, letters[pieces++ % POLY_PIECES],
                 rng_between(rng, size > 16 ? 5 : 3, size > 16 ? 7 : 5));
        buf_printf(out, "%c%s", drawing[i], (i + 1) % width ? "" : "\n");
    }
    if (pieces < POLY_PIECES && !rng_between(rng, 0, 3))
        buf_printf(out, "\n%c%c\n", letters[pieces], letters[pieces]); /* one spare domino */
}
