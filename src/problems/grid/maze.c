/* maze.c: reads a maze drawn in text, in this program's marks or in those of other courses. */
#include "problems/grid/grid.h"

#define OWN_MARKS "#123456789SG."

/* Each of `marks` stands for the character in the same place of `meanings`. */
struct legend {
    const char *marks, *meanings;
};
static const struct legend usual = {OWN_MARKS "ABE% ", OWN_MARKS "SGG#."};
/* In a Pac-Man maze, the one dot of food is the goal. Ghosts and capsules do not block the way. */
static const struct legend pacman = {"%P.Go ", "#SG..."};

/* Where the maze's cells are in the text. */
struct drawing {
    struct span rows[GRID_MOST_SIDE + 1];
    int height;
    size_t width;
    size_t pitch; /* 2 if there is a space between the cells */
    bool padded;  /* short rows are filled with floor, as editors trim trailing spaces */
};

static void add_row(struct drawing *drawing, const char *start, size_t length)
{
    drawing->rows[drawing->height++] = (struct span){start, length};
    drawing->width = MAX(drawing->width, length);
}

/* Takes each word as a row. Returns whether all the words have the same length. */
static bool find_words(const char *at, struct drawing *drawing)
{
    bool even = true;
    *drawing = (struct drawing){.pitch = 1};
    for (size_t length; *(at += strspn(at, " \n")) && drawing->height <= GRID_MOST_SIDE;
         at += length) {
        add_row(drawing, at, length = strcspn(at, " \n"));
        even &= length == drawing->rows[0].length;
    }
    drawing->width = drawing->rows[0].length;
    return even;
}

/* Takes each line as a row, without the indentation that all lines share. A line of spaces is a row
 * of floor only if it is inside the maze and is as long as the rows above it. */
static void find_lines(const char *at, struct drawing *drawing)
{
    size_t indent = SIZE_MAX;
    *drawing = (struct drawing){.pitch = 1};
    for (size_t all; at[strspn(at, " \n")] && drawing->height <= GRID_MOST_SIDE;
         at += all + (at[all] == '\n')) {
        size_t length = all = strcspn(at, "\n");
        while (length && at[length - 1] == ' ')
            length--;
        if (length)
            indent = MIN(indent, strspn(at, " "));
        if (length || (drawing->height && all >= drawing->width))
            add_row(drawing, at, length);
    }
    for (struct span *row = drawing->rows; row < drawing->rows + drawing->height; row++)
        if (row->length)
            *row = (struct span){row->start + indent, row->length - indent};
    drawing->width -= drawing->height ? indent : 0;
}

/* Whether every second column is empty, so that the spaces only separate the cells. */
static bool is_spaced_out(const struct drawing *drawing)
{
    for (const struct span *row = drawing->rows; row < drawing->rows + drawing->height; row++)
        for (size_t x = 1; x < row->length; x += 2)
            if (row->start[x] != ' ')
                return false;
    return drawing->width > 1;
}

/* Decides whether spaces are floor, or separate the cells, or only surround the rows. */
static void find_drawing(const char *text, bool dots_are_floor, struct drawing *drawing)
{
    find_lines(text, drawing);
    int lines = drawing->height;
    if (is_spaced_out(drawing) && (lines > 1 || dots_are_floor)) {
        drawing->pitch = 2;
        drawing->padded = !dots_are_floor;
        return;
    }
    bool even = find_words(text, drawing);
    if (dots_are_floor || (even && (drawing->height == lines || strpbrk(text, "123456789"))))
        return;
    find_lines(text, drawing);
    for (int y = 0; y < lines; y++)
        drawing->padded |= strcspn(drawing->rows[y].start, " \n") < MAX(drawing->rows[y].length, 1);
}

static size_t cells_in(const struct drawing *drawing, size_t length)
{
    return (length + drawing->pitch - 1) / drawing->pitch;
}

/* Appends the maze in OWN_MARKS. Returns whether the user's text was different. */
static bool translate(struct reader *in, const struct drawing *drawing, const struct legend *legend,
                      struct buf *out)
{
    char meanings[256] = {0}, line[GRID_MOST_SIDE + 1];
    size_t width = cells_in(drawing, drawing->width);
    bool differs = drawing->padded || drawing->pitch > 1, has_goal = false;
    for (int i = 0; legend->marks[i]; i++)
        meanings[(unsigned char)legend->marks[i]] = legend->meanings[i];
    for (int y = 0; y < drawing->height && !in->failed; y++) {
        const struct span *row = &drawing->rows[y];
        size_t length = cells_in(drawing, row->length);
        memset(line, '.', width);
        for (size_t x = 0; x < MIN(length, width); x++) {
            const char *at = row->start + x * drawing->pitch;
            line[x] = meanings[(unsigned char)*at];
            differs |= line[x] != *at;
            if (line[x] && (line[x] != 'G' || !has_goal)) {
                has_goal |= line[x] == 'G';
                continue;
            }
            in->at = at;
            read_char(in, "cell", legend->marks);
            READER_FAIL(in, legend == &pacman ? "grid.input.food" : "grid.input.ends");
        }
        in->token = row->start;
        if (length != width && !drawing->padded)
            READER_FAIL(in, "grid.input.ragged", "length", NUM(length), "width", NUM(width));
        line[width] = '\n';
        buf_add_bytes(out, line, width + 1);
    }
    if (!has_goal || !strchr(buf_text(out), 'S'))
        READER_FAIL(in, legend == &pacman ? "grid.input.food" : "grid.input.ends");
    return differs;
}

static void build(struct grid *grid, const char *marks, struct arena *arena)
{
    size_t starts = 0;
    for (const char *at = marks; (at = strchr(at, 'S')); at++)
        starts++;
    struct grid_state *start = arena_alloc(arena, starts, sizeof *start);
    uint8_t *weight = grid_new_weights(grid, arena);
    grid->starts = start;
    for (int y = 0; y < grid->height; y++, marks++)
        for (int x = 0; x < grid->width; x++, marks++) {
            bool digit = *marks >= '1' && *marks <= '9';
            weight[grid_cell(grid, x + 1, y + 1)] = (uint8_t)(digit ? *marks - '0' : *marks != '#');
            grid->weights |= 1U << weight[grid_cell(grid, x + 1, y + 1)];
            if (*marks == 'S')
                start[grid->start_count++] = grid_place(x, y);
            if (*marks == 'G')
                grid->goal = grid_place(x, y);
        }
    grid_make_tables(grid, arena);
}

void grid_parse_maze(struct reader *in, struct input *input)
{
    struct grid *grid = input_add(input);
    struct drawing drawing;
    const struct legend *legend = strchr(in->at, '%') && strchr(in->at, 'P') ? &pacman : &usual;
    find_drawing(in->at, legend != &pacman && strchr(in->at, '.'), &drawing);
    size_t width = cells_in(&drawing, drawing.width);
    if (!drawing.height)
        read_word(in, "cell"); /* reports that it is missing */
    if (width > GRID_MOST_SIDE || drawing.height > GRID_MOST_SIDE)
        READER_FAIL(in, "grid.input.too-big", "most", NUM(GRID_MOST_SIDE));
    if (in->failed)
        return;
    bool foreign = translate(in, &drawing, legend, &input->own_text);
    in->at += strlen(in->at);
    grid->width = (int)width;
    grid->height = drawing.height;
    if (!in->failed)
        build(grid, buf_text(&input->own_text), &input->arena);
    if (!foreign)
        buf_free(&input->own_text);
}
