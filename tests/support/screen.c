#include "support/screen.h"

#include "cli/options.h"
#include "lesson/course/course.h"
#include "lesson/own_board.h"
#include "platform/file.h"
#include "problems/registry.h"

#include <stdlib.h>
#include <string.h>

static struct size size;

void set_size(int width, int height)
{
    size = (struct size){width, height};
}

static struct app *open_app(struct lesson *lesson, const struct options *options, struct error *err)
{
    struct app *app = app_new(&themes[0]);
    set_size(80, 24);
    if (!lesson || !viewer_open(app, lesson, options->page ? (int)options->page - 1 : 0, err))
        fail_msg("%s:%d: %s", err->file, err->line, err->text);
    app_settle(app, size, 0);
    return app;
}

static struct lesson *lesson_of_sample(const char *name, const struct request *request,
                                       struct error *err)
{
    const char *path = FORMAT("%s/tests/own/programs/%s", getenv("SOURCE_ROOT"), name);
    struct buf input = {0};
    struct own_program *program = own_program_open(path, (struct own_choices){0}, err);
    if (!program || !own_program_wait(program, err) ||
        !file_read(FORMAT("%.*s.in", (int)(strrchr(path, '.') - path), path), READER_MAX_BYTES,
                   &input, err))
        fail_msg("%s", err->text);
    struct lesson *lesson =
        lesson_of_program(program, buf_text(&input), input.length, NULL, request, err);
    buf_free(&input);
    return lesson;
}

enum opened { A_PROBLEM, A_LESSON, A_PROGRAM };

static struct app *open_named(const char *name, enum opened kind, const char *board,
                              const char *words)
{
    char *line = xstrdup(words), *argv[MAX_WORDS];
    struct options options;
    struct error err;
    struct lesson *lesson;
    assert_true(options_parse(&options, split_words(line, argv), argv, &err));
    text_use_ascii(options.ascii);
    if (kind == A_PROGRAM) {
        lesson = lesson_of_sample(name, &options.request, &err);
    } else if (kind == A_PROBLEM) {
        const struct problem *problem = problem_find(name, NOWHERE, &err);
        board = board ? board : input_example(problem);
        lesson = lesson_of_board(problem, board, strlen(board), NOWHERE, 0, &options.request,
                                 &(bool){false}, &err);
    } else {
        bool in_tests = !strncmp(name, "tests/", strlen("tests/"));
        lesson = lesson_open(in_tests ? FORMAT("%s/%s", getenv("SOURCE_ROOT"), name) : name,
                             &options.request, &(bool){false}, &err);
    }
    struct app *app = open_app(lesson, &options, &err);
    options_free(&options);
    free(line);
    return app;
}

struct app *open_board(const char *problem, const char *board, const char *options)
{
    return open_named(problem, A_PROBLEM, board, options);
}

struct app *open_lesson(const char *name, const char *options)
{
    return open_named(name, A_LESSON, NULL, options);
}

struct app *open_program(const char *name, const char *options)
{
    return open_named(name, A_PROGRAM, NULL, options);
}

struct app *open_lesson_text(const char *text, const char *theme)
{
    struct error err;
    struct app *app = app_new(theme_find(theme, &err));
    struct lesson *lesson = lesson_parse("t.yaml", text, strlen(text), &(struct request){0}, &err);
    if (!lesson || !viewer_open(app, lesson, 0, &err))
        fail_msg("%s", err.text);
    set_size(80, 24);
    return app;
}

struct app *open_trial(const struct setup *setup, const char *board)
{
    struct error err;
    struct lesson *lesson = lesson_of_board(setup->problem, board, strlen(board), NOWHERE, 0,
                                            &(struct request){0}, &(bool){false}, &err);
    assert_non_null(lesson);
    lesson->pages[0].setup = *setup;
    return open_app(lesson, &(struct options){0}, &err);
}

struct viewer *viewer_of(const struct app *app)
{
    struct screen *screen = app->top;
    while (!screen_as_viewer(screen))
        screen = screen->below;
    return (struct viewer *)screen;
}

const struct run *run_of(const struct app *app)
{
    return viewer_player(viewer_of(app))->now;
}

/* Takes one of tmux's names: "Right", "NPage", "F2", "c". PRESS_NONE if it is none of them. */
static int key_named(const char *name)
{
    static const struct {
        const char *name;
        int key;
    } named[] = {{"Left", PRESS_LEFT},
                 {"Right", PRESS_RIGHT},
                 {"Up", PRESS_UP},
                 {"Down", PRESS_DOWN},
                 {"PPage", PRESS_PAGE_UP},
                 {"NPage", PRESS_PAGE_DOWN},
                 {"Home", PRESS_HOME},
                 {"End", PRESS_END},
                 {"Tab", PRESS_TAB},
                 {"BTab", PRESS_BACK_TAB},
                 {"Enter", PRESS_ENTER},
                 {"Escape", PRESS_ESCAPE},
                 {"Space", ' '},
                 {"DC", PRESS_DELETE},
                 {"BSpace", PRESS_BACKSPACE},
                 {"S-Left", PRESS_SHIFT_LEFT},
                 {"S-Right", PRESS_SHIFT_RIGHT}};
    for (int i = 0; i < COUNT(named); i++)
        if (!strcmp(name, named[i].name))
            return named[i].key;
    for (int i = 0; i < 12; i++)
        if (!strcmp(name, FORMAT("F%d", i + 1)))
            return PRESS_F1 + i;
    if (!strncmp(name, "C-", 2) && name[2] >= 'a' && name[2] <= 'z')
        return PRESS_CONTROL(name[2] - 'a' + 'A');
    uint32_t c = text_next(&name);
    return *name ? PRESS_NONE : (int)c;
}

void press(struct app *app, const char *keys)
{
    char *line = xstrdup(keys), *rest = NULL;
    for (char *word = strtok_r(line, " ", &rest); word; word = strtok_r(NULL, " ", &rest)) {
        char *star = strchr(word + 1, '*');
        long count = star ? strtol(star + 1, NULL, 10) : 1;
        if (star)
            *star = '\0';
        assert_int_not_equal(key_named(word), PRESS_NONE);
        while (count--) {
            app_key(app, key_named(word));
            app_settle(app, size, 0);
        }
    }
    free(line);
}

void paste(struct app *app, const char *text)
{
    app_paste(app, text, strlen(text));
    app_settle(app, size, 0);
}

static const char *text_of(const struct canvas *canvas)
{
    static struct buf text;
    buf_cut(&text, 0);
    canvas_text(canvas, &text);
    return buf_text(&text);
}

const char *screen_of(struct app *app)
{
    return text_of(app_settle(app, size, INFINITY));
}

const char *glimpse(struct app *app)
{
    return text_of(app_draw(app, size));
}
