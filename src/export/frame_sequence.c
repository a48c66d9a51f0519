#include "export/frame_sequence.h"

#include "platform/clock.h"

#include <stddef.h>
#include <string.h>

enum { MOST_STEPS = 200, MOST_FRAMES = 5000, CELLS_A_SECOND = 18 };
#define STEP_SECONDS 1.5
#define TOGGLE_SECONDS 2.0
#define STEP_WAIT_SECONDS 0.05

/* Writes the lines of the frame's prose to `out`. Returns the total width of those that were not in
 * the prose `before`. */
static int read_prose(const struct frame_sequence *sequence, const char *before, struct buf *out)
{
    const struct canvas *canvas = sequence->canvas;
    struct rect prose = viewer_last_frame(sequence->viewer).prose;
    int width = 0;
    for (int y = MAX(prose.y, 0); y < MIN(prose.y + prose.height, canvas->height); y++) {
        struct canvas row = {MIN(prose.width, canvas->width - prose.x), 1,
                             canvas->cells + (ptrdiff_t)y * canvas->width + prose.x};
        size_t start = out->length;
        canvas_text(&row, out);
        width += strstr(before, buf_text(out) + start) ? 0 : text_width(buf_text(out) + start);
    }
    return width;
}

/* After a toggle, the seek may never end. In that case the frame shows it still in progress. */
static const struct canvas *draw(const struct frame_sequence *sequence, bool toggled)
{
    struct app *app = sequence->app;
    double deadline = clock_seconds() + TOGGLE_SECONDS;
    while (toggled && player_seeking(viewer_lesson_run(sequence->viewer)->player)) {
        if (clock_seconds() > deadline)
            return app_draw(app, sequence->size);
        app_work(app, app->now);
    }
    return app_settle(app, sequence->size,
                      sequence->new_page || toggled ? EXPORT_SECONDS : STEP_WAIT_SECONDS);
}

bool frame_sequence_next(struct frame_sequence *sequence)
{
    struct viewer *viewer = sequence->viewer;
    const struct lesson_run *lesson_run = viewer_lesson_run(viewer);
    int page = lesson_run->page;
    unsigned on = lesson_run->setup.on;
    bool full = sequence->count == (viewer_is_lesson(viewer) ? MOST_FRAMES : MOST_STEPS);
    if (sequence->count && (viewer_gave_up(viewer) || full || !viewer_advance(viewer))) {
        buf_free(&sequence->prose);
        return false;
    }
    sequence->new_page = !sequence->count++ || lesson_run->page != page;
    sequence->canvas = draw(sequence, !sequence->new_page && lesson_run->setup.on != on);
    struct buf before = sequence->prose;
    sequence->prose = (struct buf){0};
    int fresh = read_prose(sequence, buf_text(&before), &sequence->prose);
    sequence->seconds = MAX(STEP_SECONDS, round(10.0 * fresh / CELLS_A_SECOND) / 10);
    buf_free(&before);
    return true;
}
