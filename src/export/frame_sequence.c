#include "export/frame_sequence.h"

#include "platform/clock.h"
#include "ui/viewer/actions.h"

#include <string.h>

enum { MOST_STEPS = 200, MOST_FRAMES = 5000, CELLS_A_SECOND = 18 };
#define STEP_SECONDS 1.5
#define TOGGLE_SECONDS 2.0
#define STEP_WAIT_SECONDS 0.05

static uint64_t step_of(const struct viewer *viewer)
{
    return viewer_player(viewer)->now->tally.steps;
}

/* PageDown would play a long stretch against the clock. */
static bool move_in_lesson(struct viewer *viewer)
{
    const struct mark *mark = &viewer->lesson_run->marks[viewer->lesson_run->page];
    uint64_t step = step_of(viewer), stride = (mark->end - mark->start - 1) / LONGEST_STRETCH + 1;
    if (navigation_at_end(viewer))
        return false;
    act_page(viewer, 1);
    if (viewer->playing)
        viewer_go_step(viewer, MIN(step + stride, mark->end));
    return true;
}

static bool move(struct frame_sequence *sequence)
{
    struct viewer *viewer = sequence->viewer;
    buf_cut(&viewer->notice, 0);
    if (viewer_is_lesson(viewer))
        return sequence->count < MOST_FRAMES && move_in_lesson(viewer);
    if (sequence->count == MOST_STEPS || viewer_player(viewer)->now->status != RUN_GOING)
        return false;
    act_step(viewer, 1);
    return true;
}

/* The width of the lines beneath the panes that the frame before did not have. */
static int new_prose_width(const struct viewer *viewer, const char *before, const char *text)
{
    int width = 0, bottom = 0;
    struct buf line = {0};
    for (int i = 0; i < viewer->panes_shown; i++)
        bottom = MAX(bottom, viewer->frames[i].y + viewer->frames[i].height);
    for (int y = 0; *text; y++, text += line.length) {
        buf_cut(&line, 0);
        buf_add_bytes(&line, text, strcspn(text, "\n") + 1);
        width += y < bottom || strstr(before, buf_text(&line)) ? 0 : text_width(buf_text(&line));
    }
    buf_free(&line);
    return width;
}

/* A toggle may lead into a run with no end in sight, which is then shown still under way. */
static const struct canvas *draw(const struct frame_sequence *sequence, bool toggled)
{
    struct app *app = sequence->viewer->screen.app;
    double deadline = clock_seconds() + TOGGLE_SECONDS;
    while (toggled && player_seeking(sequence->viewer->lesson_run->player)) {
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
    int page = viewer->lesson_run->page;
    unsigned on = viewer->lesson_run->setup.on;
    bool stuck = viewer->screen.app->gave_up || *viewer->lesson_run->totals.given_up;
    if (sequence->count && (stuck || !move(sequence))) {
        buf_free(&sequence->text);
        return false;
    }
    sequence->new_page = !sequence->count++ || viewer->lesson_run->page != page;
    sequence->canvas = draw(sequence, !sequence->new_page && viewer->lesson_run->setup.on != on);
    struct buf before = sequence->text;
    sequence->text = (struct buf){0};
    canvas_text(sequence->canvas, &sequence->text);
    int fresh = new_prose_width(viewer, buf_text(&before), buf_text(&sequence->text));
    sequence->seconds = MAX(STEP_SECONDS, round(10.0 * fresh / CELLS_A_SECOND) / 10);
    buf_free(&before);
    return true;
}
