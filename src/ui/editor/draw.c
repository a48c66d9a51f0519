/* draw.c: draws the editor. From top to bottom it shows the input format, the text beside its
 * picture, any error, and the key hints. */
#include "shapes/cells.h"
#include "ui/editor/editor.h"
#include "ui/widgets.h"

enum { STATUS_LINES = 2, HINT_LINES = 2, LEAST_TEXT_WIDTH = 28 };

/* Builds the picture and sets `*cells` to its grid. Returns the square under the cursor, or -1. */
static int make_picture(const struct editor *editor, struct picture *picture, struct cells **cells)
{
    *cells = NULL;
    if (!editor->run)
        return -1;
    /* The picture may point to the scene, so the scene goes in its arena. */
    struct scene *scene = arena_alloc(picture->arena, 1, sizeof *scene);
    *scene = run_scene(editor->run, picture->arena);
    editor->run->setup->problem->draw(scene, picture);
    *cells = cells_of(picture);
    return *cells ? edit_buffer_square(&editor->buffer, (*cells)->rows, (*cells)->columns) : -1;
}

int editor_board_width(const struct editor *editor)
{
    struct picture picture = {.arena = &(struct arena){0}};
    struct cells *cells;
    int width = make_picture(editor, &picture, &cells) < 0 ? 0 : cells->columns;
    arena_free(picture.arena);
    return width;
}

static int width_between(const char *start, const char *end)
{
    int width = 0;
    while (start < end)
        width += text_char_width(text_next(&start));
    return width;
}

static void mark(struct area row, struct span line, struct span part, style_t flags)
{
    if (part.start >= line.start && part.start <= line.start + line.length)
        draw_flags(area_part(row, width_between(line.start, part.start), 0,
                             MAX(1, width_between(part.start, part.start + part.length)), 1),
                   flags);
}

/* The text that the error is about. It is empty if the error is that something is missing. */
static struct span error_span(const struct editor *editor)
{
    const struct edit_buffer *buffer = &editor->buffer;
    size_t at = edit_buffer_offset(buffer, editor->err.line, editor->err.column);
    struct span cell = edit_buffer_cell(buffer, at);
    const char *start = buf_text(&buffer->text) + at;
    return (struct span){
        start, cell.start + cell.length > start ? (size_t)(cell.start + cell.length - start) : 0};
}

static bool shows_error(const struct editor *editor)
{
    return editor->verdict == INPUT_BAD && editor->buffer.text.length;
}

static void draw_lines(const struct editor *editor, struct area area)
{
    const struct edit_buffer *buffer = &editor->buffer;
    const char *text = buf_text(&buffer->text);
    struct span cursor = buffer->by_cells ? edit_buffer_cell(buffer, buffer->at)
                                          : (struct span){text + buffer->at, 0};
    int count = edit_buffer_line_number(buffer, buffer->text.length),
        gutter = text_width(NUM(count)) + 2;
    int first = scroll_to(edit_buffer_line_number(buffer, buffer->at) - 1, count, area.height);
    int cursor_end =
        width_between(edit_buffer_line(buffer, buffer->at).start, cursor.start + cursor.length);
    int room = area.width - gutter, left = MAX(0, cursor_end + 3 - room);
    size_t at = edit_buffer_offset(buffer, first + 1, 1);
    for (int y = 0; y < MIN(area.height, count - first); y++) {
        struct span line = edit_buffer_line(buffer, at);
        struct area row = area_part(area_part(area, gutter, y, room, 1), -left, 0, left + room, 1);
        bool faulty = shows_error(editor) && editor->err.line == first + y + 1;
        draw_right(area, gutter - 2, y, faulty ? INK_CUT | BOLD : INK_DIM, NUM(first + y + 1));
        draw_text(area, gutter - 2, y, INK_CUT | BOLD, faulty ? GLYPH_CUT : "");
        const char *next = line.start, *end = line.start + line.length;
        for (int x = 0; next < end && x < row.width;) {
            uint32_t c = text_next(&next);
            draw_char(row, x, 0, INK_PLAIN, c);
            x += text_char_width(c);
        }
        draw_text(area, area.width - 1, y, INK_DIM, next < end ? "›" : "");
        draw_text(area, gutter - 1, y, INK_DIM, left && line.length ? "‹" : "");
        if (faulty)
            mark(row, line, error_span(editor), ON_CUT | BOLD | UNDERLINE);
        if (buffer->holding)
            mark(row, line, edit_buffer_cell(buffer, buffer->held), ON_OTHER | BOLD | UNDERLINE);
        mark(row, line, cursor, REVERSE);
        at += line.length + 1;
    }
}

static void draw_middle(const struct editor *editor, struct area area)
{
    struct picture picture = {.arena = &(struct arena){0}};
    struct cells *cells;
    int square = make_picture(editor, &picture, &cells);
    if (square >= 0 && editor->buffer.by_cells) {
        cells->focus_row = square / cells->columns;
        cells->focus_column = square % cells->columns;
        cells->squares[square].style = INK_NOW | ON_NOW | BOLD | REVERSE;
    }
    int width = editor->run ? MAX(LEAST_TEXT_WIDTH, area.width * 2 / 5) : area.width;
    const char *title = message(editor->buffer.by_cells ? "author.by-cells" : "author.by-lines");
    draw_lines(editor, draw_frame(area_part(area, 0, 0, width, area.height), title, true));
    if (editor->run) {
        title = message(editor->verdict == INPUT_GOOD ? "ui.panes.board" : "author.last-good");
        area = draw_frame(area_part(area, width, 0, area.width - width, area.height), title, false);
        if (picture_measure(&picture, 0, false).height > area.height)
            picture.note_count = 0; /* make room by dropping the notes about the search */
        picture_draw(&picture, area_part(area, 1, 0, area.width - 2, area.height));
    }
    arena_free(picture.arena);
}

static style_t add_status(const struct editor *editor, struct buf *out)
{
    if (editor->notice.length && !shows_error(editor)) {
        buf_add(out, buf_text(&editor->notice));
    } else if (editor->buffer.holding) {
        buf_add(out, message("author.holding"));
    } else if (shows_error(editor)) {
        SAY(out, "author.fault", "line", NUM(editor->err.line), "column", NUM(editor->err.column),
            "text", editor->err.text);
        return INK_CUT;
    } else if (editor->verdict == INPUT_GOOD && editor->board) {
        SAY(out, "author.good", "count", NUM(editor->board->pages->board->input.count));
        return INK_GOOD;
    } else {
        buf_add(out, message(editor->buffer.text.length ? "author.unread" : "author.empty"));
    }
    return INK_WARN;
}

void editor_draw(const struct screen *screen, struct area area)
{
    const struct editor *editor = (const struct editor *)screen;
    const struct setup *setup = editor->host.setup;
    const char *format = setup_message(setup, "format");
    struct area text = area_part(area, 1, 0, area.width - 2, area.height);
    struct buf status = {0};
    style_t ink = add_status(editor, &status);
    int format_lines = MIN(text_wrap(format, text.width, NULL, 0), area.height / 3);
    int lines =
        CLAMP(text_wrap(buf_text(&status), text.width, NULL, 0), STATUS_LINES, 2 * STATUS_LINES);
    int y = area.height - HINT_LINES - lines;
    draw_fitted(text, 0, 0, text.width, INK_TITLE | BOLD,
                SAID("author.title", "problem", message(FORMAT("%s.name", setup->problem->id))));
    draw_wrapped(area_part(text, 0, 1, text.width, format_lines), 0, INK_PLAIN, format);
    draw_middle(editor, area_part(area, 0, 1 + format_lines, area.width, y - 1 - format_lines));
    draw_wrapped(area_part(text, 0, y, text.width, lines), 0, ink, buf_text(&status));
    draw_hints(area_row(text, y + lines),
               message(editor->buffer.by_cells ? "author.hints.cells" : "author.hints.lines"));
    draw_hints(area_row(text, y + lines + 1), message("author.hints.editor"));
    buf_free(&status);
}
