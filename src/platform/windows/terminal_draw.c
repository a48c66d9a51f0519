/* terminal_draw.c: puts a canvas on the console. From Windows 10, a console understands escape
 * sequences, which give 256 colours. An older one takes a grid of cells, in 16 colours. */
#include "platform/windows/terminal_private.h"

#include "base/mem.h"
#include "base/text.h"
#include "canvas/escapes.h"
#include "platform/charset.h"

#include <stdlib.h>

#define ENTER_SCREEN CSI "?1049h" CSI "?25l" CSI "?7l"
#define LEAVE_SCREEN CSI "0m" CSI "?7h" CSI "?25h" CSI "?1049l"
/* A terminal that knows these shows all that lies between them at once. */
#define FRAME_BEGIN CSI "?2026h"
#define FRAME_END CSI "?2026l"
enum { INK_BITS = 0x0F, GROUND_BITS = 0xF0, CELL_COLOURS = 8, ZERO_WIDTH_SPACE = 0xFEFF };

static HANDLE users, screen; /* the buffer that the user had, and the one that we draw on */
static DWORD users_mode;
static WORD users_colours;
static bool has_escapes, has_wide_cells;
static struct buf *shown; /* for each row, the bytes that drew it */
static int shown_rows;

static CONSOLE_SCREEN_BUFFER_INFO describe(HANDLE buffer)
{
    CONSOLE_SCREEN_BUFFER_INFO info = {0};
    GetConsoleScreenBufferInfo(buffer, &info);
    return info;
}

struct size terminal_size(void)
{
    SMALL_RECT window = window_place();
    return (struct size){window.Right - window.Left + 1, window.Bottom - window.Top + 1};
}

SMALL_RECT window_place(void)
{
    return describe(screen).srWindow;
}

void window_forget(void)
{
    while (shown_rows)
        buf_free(&shown[--shown_rows]);
    free(shown);
    shown = NULL;
}

/* Returns true, and remembers the row, unless the screen has it already. */
static bool row_changed(int y, const struct buf *row)
{
    if (row->length == shown[y].length && !memcmp(buf_text(row), buf_text(&shown[y]), row->length))
        return false;
    buf_cut(&shown[y], 0);
    buf_add_bytes(&shown[y], row->data, row->length);
    return true;
}

/* The console numbers its colours with blue as the lowest bit, where xterm has red. */
static int console_colour(int colour)
{
    return (colour & 1 ? FOREGROUND_RED : 0) | (colour & 2 ? FOREGROUND_GREEN : 0) |
           (colour & 4 ? FOREGROUND_BLUE : 0);
}

/* The console's plain colours are dark, so on a dark ground we use its intense ones. Intense black
 * is its grey. */
static WORD cell_attributes(struct look look)
{
    enum { GREY = FOREGROUND_INTENSITY, WHITE = 7 };
    int ink = look.ink == OWN_COLOUR ? users_colours & INK_BITS : console_colour(look.ink);
    int ground = look.ground == OWN_COLOUR ? (users_colours & GROUND_BITS) >> 4
                 : look.ground == WHITE    ? WHITE | FOREGROUND_INTENSITY
                                           : console_colour(look.ground);
    if (look.dim)
        ink = GREY;
    else if ((ground & WHITE) != WHITE && (look.bold || look.ink != OWN_COLOUR))
        ink |= FOREGROUND_INTENSITY;
    return (WORD)((look.reverse ? ink << 4 | ground : ground << 4 | ink) |
                  (look.underline ? COMMON_LVB_UNDERSCORE : 0));
}

/* A cell holds 16 bits, and no accents. A wide character goes in both of its cells, unless the
 * console, like Wine's, would then show it twice. */
static void write_cells(const struct canvas *canvas, const struct theme *theme, int y)
{
    const struct cell *row = canvas->cells + (size_t)y * (size_t)canvas->width;
    CHAR_INFO *cells = xcalloc((size_t)canvas->width, sizeof *cells);
    for (int x = 0, width; x < canvas->width; x += width) {
        width = x + 1 < canvas->width && !row[x + 1].c ? 2 : 1;
        uint32_t c = cell_shown(row[x], theme_grounds(theme, CELL_COLOURS));
        WORD attributes = cell_attributes(theme_look(theme, row[x].style, CELL_COLOURS));
        for (int i = 0; i < width; i++)
            cells[x + i] = (CHAR_INFO){{c <= UINT16_MAX ? (wchar_t)c : L'?'}, attributes};
        if (width == 2 && !has_wide_cells) {
            cells[x + 1].Char.UnicodeChar = ZERO_WIDTH_SPACE;
        } else if (width == 2 && c <= UINT16_MAX) {
            cells[x].Attributes |= COMMON_LVB_LEADING_BYTE;
            cells[x + 1].Attributes |= COMMON_LVB_TRAILING_BYTE;
        }
    }
    SMALL_RECT place = window_place();
    place.Top = place.Bottom = (SHORT)(place.Top + y);
    WriteConsoleOutputW(screen, cells, (COORD){(SHORT)canvas->width, 1}, (COORD){0, 0}, &place);
    free(cells);
}

/* On either kind of console, a row has changed if its escape sequences have. */
void terminal_show(const struct canvas *canvas, const struct theme *theme)
{
    static const struct theme *shown_theme;
    if (canvas->height != shown_rows || theme != shown_theme) {
        window_forget();
        shown = xcalloc((size_t)canvas->height, sizeof *shown);
        shown_rows = canvas->height;
        shown_theme = theme;
    }
    struct buf row = {0}, frame = {0};
    buf_add(&frame, FRAME_BEGIN);
    for (int y = 0; y < canvas->height; y++, buf_cut(&row, 0)) {
        escapes_row(canvas, theme, y, &row);
        if (!row_changed(y, &row))
            continue;
        if (has_escapes)
            buf_add(&frame, buf_text(&row));
        else
            write_cells(canvas, theme, y);
    }
    if (frame.length > strlen(FRAME_BEGIN)) {
        buf_add(&frame, FRAME_END);
        wide_print(screen, frame.data);
    }
    buf_free(&row);
    buf_free(&frame);
}

/* Returns how many cells the console takes to print `text`, and then erases it. */
static int measure(const char *text)
{
    COORD start = {0, describe(screen).dwCursorPosition.Y};
    SetConsoleCursorPosition(screen, start);
    wide_print(screen, text);
    int cells = describe(screen).dwCursorPosition.X;
    FillConsoleOutputCharacterW(screen, L' ', (DWORD)cells, start, &(DWORD){0});
    SetConsoleCursorPosition(screen, start);
    return cells;
}

/* A buffer of our own leaves the user's as it was. It is as large, so the window can grow as far.
 */
static bool open_own_buffer(void)
{
    screen =
        CreateConsoleScreenBuffer(GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE,
                                  NULL, CONSOLE_TEXTMODE_BUFFER, NULL);
    if (screen == INVALID_HANDLE_VALUE)
        return false;
    SetConsoleScreenBufferSize(screen, describe(users).dwSize);
    SetConsoleActiveScreenBuffer(screen);
    SetConsoleCursorInfo(screen, &(CONSOLE_CURSOR_INFO){.dwSize = 1, .bVisible = FALSE});
    return true;
}

bool window_open(void)
{
    fflush(stdout);
    screen = users = wide_handle(stdout);
    GetConsoleMode(users, &users_mode);
    users_colours = describe(users).wAttributes;
    /* Wine's console accepts this mode, but then prints the sequences. */
    has_escapes =
        SetConsoleMode(users, ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING) &&
        !measure(CSI "m");
    if (has_escapes) {
        wide_print(screen, ENTER_SCREEN);
    } else {
        SetConsoleMode(users, users_mode);
        if (!open_own_buffer())
            return false;
    }
    has_wide_cells = measure("中") == 2;
    charset_measured(measure(CHARSET_SAMPLE));
    return true;
}

void window_close(void)
{
    window_forget();
    if (has_escapes) {
        wide_print(screen, LEAVE_SCREEN);
        SetConsoleMode(users, users_mode);
    } else {
        SetConsoleActiveScreenBuffer(users);
        CloseHandle(screen);
    }
}
