#include "export/frame_sequence.h"

#include "platform/clock.h"

#include <string.h>

enum { MOST_STEPS = 200, MOST_FRAMES = 5000, CELLS_A_SECOND = 18 };
#define STEP_SECONDS 1.5
#define TOGGLE_SECONDS 2.0
#define STEP_WAIT_SECONDS 0.05

/* The total width of the lines below the panes that were not in the previous frame. */
static int new_prose_width(const struct viewer *viewer, const char *before, const char *text)
{
    int width = 0, bottom = 0;
    struct buf line = {0};
    struct frame_report frame = viewer_last_frame(viewer);
    for (int i = 0; i < frame.shown; i++)
        bottom = MAX(bottom, frame.frames[i].y + frame.frames[i].height);
    for (int y = 0; *text; y++, text += line.length) {
        buf_cut(&line, 0);
        buf_add_bytes(&line, text, strcspn(text, "\n") + 1);
        width += y < bottom || strstr(before, buf_text(&line)) ? 0 : text_width(buf_text(&line));
    }
    buf_free(&line);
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
    bool stuck = sequence->app->gave_up || *lesson_run->totals.given_up;
    bool full = sequence->count == (viewer_is_lesson(viewer) ? MOST_FRAMES : MOST_STEPS);
    if (sequence->count && (stuck || full || !viewer_advance(viewer))) {
        buf_free(&sequence->text);
        return false;
    }
    sequence->new_page = !sequence->count++ || lesson_run->page != page;
    sequence->canvas = draw(sequence, !sequence->new_page && lesson_run->setup.on != on);
    struct buf before = sequence->text;
    sequence->text = (struct buf){0};
    canvas_text(sequence->canvas, &sequence->text);
    int fresh = new_prose_width(viewer, buf_text(&before), buf_text(&sequence->text));
    sequence->seconds = MAX(STEP_SECONDS, round(10.0 * fresh / CELLS_A_SECOND) / 10);
    buf_free(&before);
    return true;
}
