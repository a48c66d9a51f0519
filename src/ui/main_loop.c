#include "ui/main_loop.h"

#include "platform/clock.h"
#include "platform/machine.h"
#include "platform/terminal.h"

/* Counts that tick up need not be redrawn often, least of all over SSH. */
#define ROUTINE_REDRAW_SECONDS 0.1

static void show(struct app *app)
{
    const struct canvas *canvas = app_draw(app, terminal_size());
    terminal_take(!app->top->kind->selectable, app->top->kind->has_undo);
    terminal_show(canvas, app->blank ? theme_black : app->theme);
}

/* Waits for an event, and then takes all that have arrived, so that a held key cannot run ahead of
 * the screen. Sets `*any` if there was one. Returns false if the program must end. */
static bool take_events(struct app *app, double seconds, bool *any)
{
    for (bool first = true; app->top; first = false) {
        struct terminal_event event = terminal_next(first ? seconds : 0);
        if (event.kind == TERMINAL_NOTHING || event.kind == TERMINAL_LEAVE)
            return event.kind == TERMINAL_NOTHING;
        *any = true;
        if (!first) /* a key may depend on the frame before it, such as which panes had room */
            app_draw(app, terminal_size());
        if (event.kind == TERMINAL_KEY)
            app_key(app, event.key);
        else if (event.kind == TERMINAL_MOUSE)
            app_mouse(app, event.x, event.y, event.key);
        else if (event.kind == TERMINAL_PASTE)
            app_paste(app, event.text, event.length);
    }
    return false;
}

double main_loop_work(struct main_loop *loop)
{
    if (loop->urgent ||
        (loop->stale && clock_seconds() - loop->shown_at >= ROUTINE_REDRAW_SECONDS)) {
        show(loop->app);
        loop->shown_at = clock_seconds();
        loop->stale = false;
    }
    struct work_status status = app_work(loop->app, clock_seconds());
    loop->stale |= status.changed;
    loop->urgent = status.urgent || (loop->stale && isinf(status.wait));
    double wait = loop->urgent  ? 0
                  : loop->stale ? MIN(status.wait, ROUTINE_REDRAW_SECONDS)
                                : status.wait;
    /* The limit on the wait also covers a signal that came just before it. */
    return CLAMP(wait, 0, POLL_SECONDS);
}

bool main_loop_listen(struct main_loop *loop, double seconds)
{
    if (!take_events(loop->app, seconds, &loop->urgent))
        return false;
    if (clock_seconds() - loop->polled_at >= POLL_SECONDS) {
        loop->polled_at = clock_seconds();
        loop->urgent |= app_poll_files(loop->app);
    }
    return true;
}

bool main_loop_run(struct app *app, bool stdin_used, struct error *err)
{
    if (!terminal_open(stdin_used, err))
        return false;
    machine_return_large_blocks();
    struct main_loop loop = {app, .urgent = true};
    for (bool going = app->top; going;)
        going = main_loop_listen(&loop, main_loop_work(&loop));
    terminal_close();
    return true;
}
