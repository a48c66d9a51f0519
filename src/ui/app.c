#include "ui/app.h"

#include "base/messages.h"
#include "platform/clock.h"

#include <stdlib.h>
#include <string.h>

struct app *app_new(const struct theme *theme)
{
    struct app *app = xcalloc(1, sizeof *app);
    app->theme = theme;
    app->usual_theme = &themes[0];
    app->what_if_seconds = 2;
    app->seek_seconds = 60;
    return app;
}

/* Frees the closed screens from the top down, since a screen may borrow from those beneath it. */
void app_free_closed(struct app *app)
{
    for (struct screen **link = &app->top, *screen; (screen = *link);) {
        if (!screen->closed) {
            link = &screen->below;
            continue;
        }
        *link = screen->below;
        if (screen->kind->release)
            screen->kind->release(screen);
        free(screen);
    }
}

void app_free(struct app *app)
{
    app_quit(app);
    app_free_closed(app);
    progress_free(app->progress);
    request_free(&app->overrides);
    canvas_free(&app->canvas);
    free(app->zones.at);
    buf_free(&app->exit_message);
    free(app);
}

void *app_push(struct app *app, const struct screen_kind *kind, size_t size)
{
    struct screen *screen = xcalloc(1, size);
    *screen = (struct screen){.kind = kind, .app = app, .below = app->top};
    app->top = screen;
    return screen;
}

void screen_close(struct screen *screen)
{
    screen->closed = true;
}

void app_quit(struct app *app)
{
    for (struct screen *screen = app->top; screen; screen = screen->below)
        screen_close(screen);
}

/* The "blank screen" button of a presentation remote sends "." or "b". */
static bool asks_for_blank(const struct screen *top, int key)
{
    return top && (key == '.' || key == 'b') &&
           !(top->kind->is_typing ? top->kind->is_typing(top) : top->kind->takes_text);
}

void app_key(struct app *app, int key)
{
    app->tip = NULL;
    if (app->blank || asks_for_blank(app->top, key_plain(key)))
        app->blank = !app->blank;
    else if (key == PRESS_F2)
        language_set((language_current() + 1) % LANGUAGES);
    else if (app->top)
        app->top->kind->key(app->top, app->top->kind->takes_text ? key : key_plain(key));
    app_free_closed(app);
}

void app_mouse(struct app *app, int x, int y, enum mouse_action action)
{
    app->tip = NULL;
    if (app->blank)
        app->blank = false;
    else if (action == MOUSE_OTHER_BUTTON) /* the user probably meant to paste */
        app->tip = "ui.hold-shift";
    else if (app->top && action != MOUSE_CLICK)
        zones_wheel(app, x, y, action);
    else if (app->top)
        zones_click(app, x, y);
    app->zones.count = 0;
    app_free_closed(app);
}

void app_paste(struct app *app, const char *text, size_t length)
{
    enum { LONGEST_LINE = 1000 };
    struct screen *top = app->top;
    app->blank = false;
    app->tip = NULL;
    if (top && top->kind->paste) {
        top->kind->paste(top, text, length);
    } else if (top && top->kind->takes_text) {
        const char *end = text + MIN(strcspn(text, "\r\n"), LONGEST_LINE);
        for (uint32_t c; text < end && !top->closed && (c = text_next(&text));)
            if (!text_is_control(c))
                top->kind->key(top, (int)c);
    }
    app_free_closed(app);
}

bool app_poll_files(struct app *app)
{
    return app->top && app->top->kind->poll_files && app->top->kind->poll_files(app->top);
}

struct work_status app_work(struct app *app, double now)
{
    struct screen *screen = app->blank ? NULL : app->top;
    app->now = now;
    progress_save(app->progress); /* saved between frames, so that no frame waits for the disk */
    while (screen && screen->kind->overlay && !screen->kind->work)
        screen = screen->below;
    return screen && screen->kind->work ? screen->kind->work(screen, now) : AT_REST;
}

static void draw_from(struct screen *screen, struct area area)
{
    if (screen->kind->overlay && screen->below)
        draw_from(screen->below, area);
    if (screen->kind->arrange)
        screen->kind->arrange(screen, (struct size){area.width, area.height});
    screen->kind->draw(screen, area);
}

static bool too_small(struct size size)
{
    return size.width < LEAST_WIDTH || size.height < LEAST_HEIGHT;
}

const struct canvas *app_draw(struct app *app, struct size size)
{
    struct area area = canvas_reset(&app->canvas, size.width, size.height);
    app->zones.count = 0;
    if (app->blank)
        return &app->canvas;
    if (too_small(size))
        draw_wrapped(area, 0, INK_WARN,
                     SAID("ui.too-small", "size", FORMAT("%dx%d", size.width, size.height), "least",
                          FORMAT("%dx%d", LEAST_WIDTH, LEAST_HEIGHT)));
    else if (app->top)
        draw_from(app->top, area);
    if (app->tip) {
        struct area row = area_row(area, area.height - 1);
        draw_fill(row, INK_PLAIN, ' ');
        draw_fitted(row, 1, 0, row.width - 2, INK_WARN, message(app->tip));
    }
    return &app->canvas;
}

/* Drawing is what asks for counts, so drawing and work alternate until nothing changes. `app->now`
 * does not advance, so playback does not move meanwhile. */
const struct canvas *app_settle(struct app *app, struct size size, double seconds)
{
    double start = clock_seconds(), arrived = start;
    if (too_small(size)) /* no screen is drawn, so the wait would never end */
        return app_draw(app, size);
    for (bool changed = true; changed;) {
        app_draw(app, size);
        double drawn = clock_seconds();
        changed = false;
        for (struct work_status status = {0}; !isinf(status.wait);) {
            if (status.wait > 0)
                clock_sleep(0.0002);
            status = app_work(app, app->now);
            changed |= status.changed || status.arriving;
            double now = clock_seconds();
            arrived = status.arriving ? now : arrived;
            bool out_of_time = status.seeking && now - start > app->seek_seconds;
            app->gave_up |= out_of_time;
            if (now - arrived > seconds || out_of_time)
                return app_draw(app, size);
            /* Draw again, since only a new frame notices that its counts are ready. */
            if (status.arriving && (status.urgent || status.wait > 0 || now - drawn > POLL_SECONDS))
                break;
        }
    }
    return &app->canvas;
}
