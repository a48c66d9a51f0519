#include "support/monkey.h"

#include "platform/clock.h"
#include "problems/registry.h"
#include "ui/viewer/actions.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { WIDEST = 300, TALLEST = 100, FROZEN_SECONDS = 60 };

struct monkey_counts monkey_counts;
static char folder[] = "/tmp/searchlab-XXXXXX";

int monkey_effort(void)
{
    const char *soak = getenv("SEARCHLAB_SOAK");
    return soak ? (int)CLAMP(strtol(soak, NULL, 10), 1, 100000) : 1;
}

int monkey_confine(void)
{
    return !mkdtemp(folder) || chdir(folder) || setenv("HOME", folder, 1) ||
           setenv("XDG_STATE_HOME", folder, 1);
}

static void remove_all(const char *path)
{
    DIR *inside = opendir(path);
    for (const struct dirent *entry; inside && (entry = readdir(inside));) {
        struct buf child = {0};
        buf_printf(&child, "%s/%s", path, entry->d_name);
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            remove_all(buf_text(&child));
        buf_free(&child);
    }
    if (inside)
        closedir(inside);
    remove(path);
}

void monkey_release(void)
{
    alarm(0);
    remove_all(folder);
}

struct size monkey_size(struct rng *rng)
{
    /* Most faults are at the edges of what fits. */
    static const struct size ranges[][2] = {
        {{1, 1}, {12, 8}},
        {{1, 1}, {WIDEST, 6}},
        {{1, 1}, {8, TALLEST}},
        {{1, 1}, {LEAST_WIDTH, LEAST_HEIGHT}},
        {{LEAST_WIDTH, LEAST_HEIGHT}, {LEAST_WIDTH + 2, LEAST_HEIGHT + 2}},
        {{LEAST_WIDTH, LEAST_HEIGHT}, {100, 30}},
        {{LEAST_WIDTH, LEAST_HEIGHT}, {140, 40}},
        {{1, 1}, {WIDEST, TALLEST}}};
    const struct size *range = ranges[rng_between(rng, 0, COUNT(ranges) - 1)];
    int width = rng_between(rng, range[0].width, range[1].width);
    return (struct size){width, rng_between(rng, range[0].height, range[1].height)};
}

void monkey_look(struct rng *rng)
{
    language_set((enum language)rng_between(rng, 0, LANGUAGES - 1));
    text_use_ascii(!rng_between(rng, 0, 3));
}

static const char *fault_of(const struct cell *cell, bool first, bool last)
{
    if (!cell->c)
        return first || text_char_width(cell[-1].c) != 2 ? "a stray right half" : NULL;
    if (text_is_control(cell->c))
        return "a control character";
    if (cell_shown(*cell, GROUNDS_DOTTED) < 0x80)
        return NULL;
    if (text_char_width(cell->c) == 2)
        return last || cell[1].c ? "half a wide character" : NULL;
    return text_stand_in(U'─') ? "a symbol with no stand-in" : NULL;
}

void monkey_inspect(const struct canvas *canvas)
{
    struct buf text = {0};
    alarm(FROZEN_SECONDS); /* ends a test whose next frame never comes */
    monkey_counts.frames++;
    canvas_text(canvas, &text);
    for (int at = 0; at < canvas->width * canvas->height; at++) {
        int x = at % canvas->width;
        const struct cell *cell = &canvas->cells[at];
        const char *fault = cell->c == ' ' ? NULL : fault_of(cell, !x, x == canvas->width - 1);
        if (fault)
            fail_msg("%s (U+%04X) at %d,%d of:\n%s", fault, cell->c, x, at / canvas->width,
                     buf_text(&text));
    }
    assert_lacks(buf_text(&text), MESSAGE_MISSING);
    buf_free(&text);
}

static int random_key(struct rng *rng)
{

    static const uint32_t odd[] = U"？１，。【】　中\x01\x0f\x12\x1a\x1f\x85";
    static const int common[] = {PRESS_RIGHT, PRESS_DOWN, PRESS_UP,        PRESS_LEFT,  PRESS_ENTER,
                                 PRESS_TAB,   PRESS_TAB,  PRESS_PAGE_DOWN, PRESS_ESCAPE};
    int kind = rng_between(rng, 0, 19), typed = rng_between(rng, ' ', PRESS_BACKSPACE);
    if (kind < 7)
        return common[rng_between(rng, 0, COUNT(common) - 1)];
    if (kind < 14)
        return actions[rng_between(rng, 0, action_count - 1)].key;
    if (kind < 16)
        return rng_between(rng, '0', kind == 14 ? '3' : '9');
    if (kind < 18)
        return typed;
    return kind < 19 ? rng_between(rng, PRESS_LEFT, PRESS_F1 + 11)
                     : (int)odd[rng_between(rng, 0, COUNT(odd) - 2)];
}

/* A typed file name must not leave the folder, and quitting would waste the other keys. */
static bool is_wanted(const struct app *app, int key)
{
    return app->top->kind->takes_text ? key != '/' : key != 'q' && key != 'm';
}

/* An input of any problem, whole or cut short. */
static void paste_something(struct app *app, struct rng *rng)
{
    const struct problem *problem = problems[rng_between(rng, 0, problem_count - 1)];
    struct screen *screen = app->top;
    bool typed = screen->kind->takes_text;
    while (screen && !screen_as_viewer(screen))
        screen = screen->below;
    if (screen && viewer_of(app)->lesson_run->setup.problem->random && rng_between(rng, 0, 3))
        problem = viewer_of(app)->lesson_run->setup.problem;
    struct buf text = {0};
    problem->random(rng, rng_between(rng, problem->sizes.least, problem->sizes.small), &text);
    buf_cut(&text, (size_t)rng_between(rng, 0, 4 * (int)text.length));
    if (!typed || !strchr(buf_text(&text), '/'))
        app_paste(app, buf_text(&text), text.length);
    buf_free(&text);
}

void monkey_play(struct app *app, struct rng *rng, int keys)
{
    struct size size = {80, 24};
    double now = clock_seconds();
    app->what_if_seconds = 0.02;
    for (int pressed = 0; pressed < keys && app->top;) {
        bool tiny = size.width < LEAST_WIDTH || size.height < LEAST_HEIGHT;
        if (!rng_between(rng, 0, tiny ? 1 : 9)) {
            size = monkey_size(rng);
            monkey_counts.resizes++;
        }
        monkey_inspect(app_draw(app, size));
        for (int slices = rng_between(rng, -2, 2); slices > 0; slices--)
            app_work(app, now += 0.2);
        if (!rng_between(rng, 0, 59)) {
            paste_something(app, rng);
            continue;
        }
        if (!rng_between(rng, 0, 7)) {
            int x = rng_between(rng, -1, size.width), y = rng_between(rng, -1, size.height);
            app_mouse(app, x, y, rng_between(rng, -3, 6) / 3);
            monkey_counts.clicks++;
            continue;
        }
        int key = random_key(rng);
        if (!is_wanted(app, key))
            continue;
        app_key(app, key);
        monkey_counts.keys++;
        pressed++;
    }
    app_free(app);
}
