/* Fills the first empty square in every way. Tilings are told apart by the least of their eight
 * drawings, each trimmed to the board. Reads a drawn board and drawn pieces. */
#include "oracle.h"

enum { SIDE = 8, LETTERS = 26, MOST = 20000 };

struct tiler {
    char board[SIDE][SIDE], given[SIDE][SIDE]; /* '.' is empty; 0 is off the board */
    int size[LETTERS], y[LETTERS][SIDE], x[LETTERS][SIDE];
    bool used[LETTERS], found_given;
    char (*all)[SIDE * SIDE], (*families)[SIDE * SIDE];
    int all_count, family_count;
};

static void turn(int *y, int *x, int way)
{
    *x = way >= 4 ? -*x : *x;
    for (int quarter = 0; quarter < way % 4; quarter++) {
        int old = *y;
        *y = *x;
        *x = -old;
    }
}

static void trimmed(char board[SIDE][SIDE], int way, char out[SIDE * SIDE])
{
    int top = SIDE, left = SIDE;
    memset(out, 0, (size_t)SIDE * SIDE);
    for (int pass = 0; pass < 2; pass++)
        for (int i = 0; i < SIDE * SIDE; i++) {
            int y = i / SIDE, x = i % SIDE;
            char mark = board[y][x];
            turn(&y, &x, way);
            top = mark ? MIN(top, y) : top;
            left = mark ? MIN(left, x) : left;
            if (mark && pass)
                out[(y - top) * SIDE + x - left] = mark;
        }
}

static bool add_new(char (*set)[SIDE * SIDE], int *count, const char *drawing)
{
    for (int i = 0; i < *count; i++)
        if (!memcmp(set[i], drawing, sizeof *set))
            return false;
    memcpy(set[(*count)++], drawing, sizeof *set);
    return true;
}

static void record(struct tiler *t)
{
    char least[SIDE * SIDE], image[SIDE * SIDE];
    trimmed(t->board, 0, least);
    trimmed(t->given, 0, image);
    t->found_given |= !memcmp(least, image, sizeof least);
    add_new(t->all, &t->all_count, least);
    for (int way = 1; way < 8; way++) {
        trimmed(t->board, way, image);
        if (memcmp(image, least, sizeof least) < 0)
            memcpy(least, image, sizeof least);
    }
    add_new(t->families, &t->family_count, least);
}

/* Lays the piece with its square `anchor` on square `at`. */
static bool lay(struct tiler *t, int piece, int way, int anchor, int at)
{
    for (int i = 0; i < t->size[piece]; i++) {
        int y = t->y[piece][i] - t->y[piece][anchor], x = t->x[piece][i] - t->x[piece][anchor];
        turn(&y, &x, way);
        y += at / SIDE;
        x += at % SIDE;
        if (y < 0 || y >= SIDE || x < 0 || x >= SIDE || t->board[y][x] != '.')
            return false;
        t->board[y][x] = (char)('A' + piece);
    }
    return true;
}

static void fill(struct tiler *t)
{
    char before[SIDE][SIDE], tried[8 * SIDE][SIDE * SIDE];
    const char *empty = memchr(t->board, '.', sizeof before);
    memcpy(before, t->board, sizeof before);
    if (!empty)
        record(t);
    for (int piece = 0; empty && piece < LETTERS; piece++)
        for (int i = 0, count = 0; !t->used[piece] && i < 8 * t->size[piece]; i++) {
            t->used[piece] = true;
            if (lay(t, piece, i % 8, i / 8, (int)(empty - (char *)t->board)) &&
                add_new(tried, &count, (char *)t->board))
                fill(t);
            t->used[piece] = false;
            memcpy(t->board, before, sizeof before);
        }
}

/* Reads up to a blank line, and returns what follows. */
static const char *read_drawing(const char *text, char board[SIDE][SIDE])
{
    for (int y = 0; *text && *text != '\n'; y++, text++)
        for (int x = 0; *text != '\n'; x++, text++)
            if (*text != '#')
                board[y][x] = *text;
    return text;
}

bool oracle_polyomino(const char *input, const char *answer)
{
    struct tiler t = {.all = xcalloc(MOST, sizeof *t.all),
                      .families = xcalloc(MOST, sizeof *t.all)};
    input = read_drawing(input, t.board);
    for (int y = 0, x = 0; *input; y += *input == '\n', x = *input++ == '\n' ? 0 : x + 1)
        if (*input >= 'A' && *input <= 'Z') {
            int piece = *input - 'A';
            t.y[piece][t.size[piece]] = y;
            t.x[piece][t.size[piece]++] = x;
        }
    int families = take_int(&answer), all = take_int(&answer);
    read_drawing(answer + 1, t.given);
    fill(&t);
    free(t.all);
    free(t.families);
    return families == t.family_count && all == t.all_count && t.found_given == (all > 0);
}
