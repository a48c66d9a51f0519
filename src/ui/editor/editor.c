#include "ui/editor/editor.h"

#include "base/number.h"
#include "platform/file.h"
#include "platform/path.h"
#include "ui/dialogs.h"

#include <inttypes.h>
#include <string.h>

enum { LIVE_BYTES = 300000 };

static const struct problem *problem_of(const struct editor *editor)
{
    return editor->host.setup->problem;
}

/* Parses the text, and returns NULL if it has an error. `core_only` avoids building big tables. */
static struct lesson *read_input(struct editor *editor)
{
    const struct buf *text = &editor->buffer.text;
    struct lesson *board =
        lesson_of_board(problem_of(editor), buf_text(text), text->length,
                        (struct source_pos){editor->path.data, 1, 1}, 0,
                        &(struct request){.core_only = true}, &(bool){false}, &editor->err);
    editor->read_version = editor->buffer.version;
    editor->verdict = board ? INPUT_GOOD : INPUT_BAD;
    if (board && board->pages->board->input.count == editor->host.board->input.count)
        board->pages->instance = editor->host.instance;
    return board;
}

static void drop_picture(struct editor *editor)
{
    run_free(editor->run);
    lesson_free(editor->board);
    editor->run = NULL;
    editor->board = NULL;
}

/* The text is parsed here and not at each key, so that a burst of keys causes only one parse. */
static struct work_status work(struct screen *screen, double now)
{
    struct editor *editor = (struct editor *)screen;
    if (editor->read_version == editor->buffer.version)
        return AT_REST;
    editor->read_version = editor->buffer.version;
    editor->verdict = INPUT_UNREAD;
    struct lesson *board = editor->buffer.text.length <= LIVE_BYTES ? read_input(editor) : NULL;
    if (editor->verdict != INPUT_BAD)
        drop_picture(editor);
    if (board) {
        struct page *page = board->pages;
        page->setup =
            setup_new(page->setup.problem, method_usual(page->setup.problem, *page_instance(page)));
        setup_keep_to_core(&page->setup);
        editor->board = board;
        editor->run = run_start(&page->setup, *page_instance(page), true);
    }
    return (struct work_status){.wait = INFINITY, .changed = true, .urgent = true};
}

static void run_board(struct editor *editor)
{
    struct lesson *board = read_input(editor);
    editor->runs_at_once = false;
    if (!board) {
        edit_buffer_use_cells(&editor->buffer, false);
        edit_buffer_go(&editor->buffer, editor->err.line, editor->err.column);
        return;
    }
    screen_close(&editor->screen);
    editor->host.run(editor->host.data, board, buf_text(&editor->notice));
}

static void choose_mode(struct editor *editor)
{
    work(&editor->screen, 0);
    bool table = edit_buffer_find_table(&editor->buffer) || editor_board_width(editor) > 1;
    edit_buffer_use_cells(&editor->buffer, table);
    editor->untouched = true;
}

void editor_offer(struct editor *editor, const char *text, size_t length)
{
    edit_buffer_replace(&editor->buffer, text, length);
    drop_picture(editor);
    if (!editor->runs_at_once)
        choose_mode(editor);
    if (editor->runs_at_once || editor->verdict == INPUT_BAD)
        run_board(editor);
}

static void paste(struct screen *screen, const char *text, size_t length)
{
    struct editor *editor = (struct editor *)screen;
    buf_cut(&editor->notice, 0);
    if (editor->untouched || editor->buffer.by_cells)
        editor_offer(editor, text, length);
    else
        edit_buffer_insert(&editor->buffer, text, length);
}

static void cancel_prompt(void *data)
{
    struct editor *editor = data;
    if (editor->runs_at_once)
        screen_close(&editor->screen);
}

/* Reads the next word as a number. If there is no word left, `*number` keeps its value. */
static bool take_number(const char **text, uint64_t *number)
{
    const char *word = *text + strspn(*text, " ,");
    int length = (int)strcspn(word, " ,");
    *text = word + length;
    return !length || number_whole(FORMAT("%.*s", length, word), number);
}

static bool random_typed(void *data, const char *typed, struct error *err)
{
    struct editor *editor = data;
    const struct problem *problem = problem_of(editor);
    uint64_t size = (uint64_t)problem->sizes.small, seed = *editor->host.seed + 1;
    if (!take_number(&typed, &size) || !take_number(&typed, &seed) || typed[strspn(typed, " ")] ||
        size < (uint64_t)problem->sizes.least || size > (uint64_t)problem->sizes.most)
        return FAIL(err, NOWHERE, "author.want-size", "least", NUM(problem->sizes.least), "most",
                    NUM(problem->sizes.most), "small", NUM(problem->sizes.small));
    struct buf text = {0};
    problem->random(&(struct rng){seed}, (int)size, &text);
    *editor->host.seed = seed;
    SAY(&editor->notice, "author.drawn", "size", NUM(size), "seed", FORMAT("%" PRIu64, seed));
    editor_offer(editor, buf_text(&text), text.length);
    buf_free(&text);
    return true;
}

void editor_ask_random(struct editor *editor)
{
    const struct problem *problem = problem_of(editor);
    dialog_prompt(
        editor->screen.app,
        (struct prompt){.title = SAID("author.random-title", "least", NUM(problem->sizes.least),
                                      "most", NUM(problem->sizes.most)),
                        .entered = random_typed,
                        .data = editor,
                        .cancelled = cancel_prompt,
                        .initial = NUM(problem->sizes.small)});
}

static bool take_file(struct screen *screen, const char *path, struct error *err)
{
    struct editor *editor = (struct editor *)screen;
    struct buf text = {0};
    bool ok = (file_is_plain(path) || FAIL(err, NOWHERE, "author.no-file")) &&
              file_read(path, READER_MAX_BYTES, &text, err);
    if (ok) {
        buf_cut(&editor->path, 0);
        buf_add(&editor->path, path);
        editor_offer(editor, buf_text(&text), text.length);
    }
    buf_free(&text);
    return ok;
}

static bool file_typed(void *data, const char *typed, struct error *err)
{
    struct buf path = {0};
    path_typed(typed, &path);
    bool ok = take_file(data, buf_text(&path), err);
    buf_free(&path);
    return ok;
}

void editor_ask_file(struct editor *editor)
{
    const struct host *host = editor->screen.app->host;
    if (host) {
        cancel_prompt(editor);
        host->pick_file();
        return;
    }
    dialog_prompt(editor->screen.app, (struct prompt){.title = message("author.file-title"),
                                                      .entered = file_typed,
                                                      .data = editor,
                                                      .cancelled = cancel_prompt});
}

/* Up and Down move by one row of the board, even if the whole board is written on one line. */
static bool move_on_board(struct editor *editor, int key)
{
    int width = editor->buffer.by_cells && (key == PRESS_UP || key == PRESS_DOWN)
                    ? editor_board_width(editor)
                    : 0;
    return width && edit_buffer_skip_cells(&editor->buffer, key == PRESS_UP ? -width : width);
}

static void key(struct screen *screen, int key)
{
    struct editor *editor = (struct editor *)screen;
    struct edit_buffer *buffer = &editor->buffer;
    buf_cut(&editor->notice, 0);
    editor->untouched = false;
    if (key == PRESS_ESCAPE) {
        editor->host.cancel(editor->host.data, buf_text(&buffer->text));
        screen_close(screen);
    } else if (key == PRESS_F(4) || key == PRESS_CONTROL('D') ||
               (key == PRESS_ENTER && buffer->by_cells)) {
        run_board(editor);
    } else if (key == PRESS_TAB || key == PRESS_BACK_TAB) {
        edit_buffer_use_cells(buffer, !buffer->by_cells);
    } else if (key == PRESS_F(3) || key == PRESS_CONTROL('Z')) {
        buf_add(&editor->notice, edit_buffer_undo(buffer) ? "" : message("author.no-undo"));
    } else if (key == PRESS_F(5) || key == PRESS_CONTROL('U')) {
        edit_buffer_replace(buffer, "", 0);
        edit_buffer_use_cells(buffer, false);
        drop_picture(editor);
    } else if (key == PRESS_F(6) || key == PRESS_CONTROL('R')) {
        editor_ask_random(editor);
    } else if (key == PRESS_F(7) || key == PRESS_CONTROL('O')) {
        editor_ask_file(editor);
    } else if (!move_on_board(editor, key)) {
        edit_buffer_key(buffer, key);
    }
}

static void release(struct screen *screen)
{
    struct editor *editor = (struct editor *)screen;
    drop_picture(editor);
    edit_buffer_free(&editor->buffer);
    buf_free(&editor->notice);
    buf_free(&editor->path);
}

struct editor *editor_open(struct app *app, struct editor_host host, const char *earlier_text)
{
    static const struct screen_kind kind = {.takes_text = true,
                                            .has_undo = true,
                                            .draw = editor_draw,
                                            .key = key,
                                            .work = work,
                                            .paste = paste,
                                            .take_file = take_file,
                                            .release = release};
    struct editor *editor = app_push(app, &kind, sizeof *editor);
    editor->host = host;
    if (earlier_text)
        edit_buffer_replace(&editor->buffer, earlier_text, strlen(earlier_text));
    editor_offer(editor, host.board->text, strlen(host.board->text));
    return editor;
}
