#include "handout/reel.h"

#include "base/clock.h"
#include "ui/actions.h"

#include <string.h>

enum { MOST_STEPS = 200, MOST_FRAMES = 5000, CELLS_A_SECOND = 18 };
#define STEP_SECONDS 1.5
#define TOGGLE_SECONDS 2.0
#define GLANCE_SECONDS 0.05

static uint64_t step_of(const struct stage *stage)
{
    return stage_player(stage)->now->tally.steps;
}

/* PageDown would play a long stretch against the clock. */
static bool move_in_lesson(struct stage *stage)
{
    const struct mark *mark = &stage->tour->marks[stage->tour->page];
    uint64_t step = step_of(stage), stride = (mark->end - mark->start - 1) / LONGEST_STRETCH + 1;
    if (remote_at_end(stage))
        return false;
    act_page(stage, 1);
    if (stage->playing)
        stage_go_step(stage, MIN(step + stride, mark->end));
    return true;
}

static bool move(struct reel *reel)
{
    struct stage *stage = reel->stage;
    buf_cut(&stage->notice, 0);
    if (stage_is_lesson(stage))
        return reel->count < MOST_FRAMES && move_in_lesson(stage);
    if (reel->count == MOST_STEPS || stage_player(stage)->now->status != RUN_GOING)
        return false;
    act_step(stage, 1);
    return true;
}

/* The width of the lines beneath the panes that the frame before did not have. */
static int new_prose_width(const struct stage *stage, const char *before, const char *text)
{
    int width = 0, bottom = 0;
    struct buf line = {0};
    for (int i = 0; i < stage->panes_shown; i++)
        bottom = MAX(bottom, stage->frames[i].y + stage->frames[i].height);
    for (int y = 0; *text; y++, text += line.length) {
        buf_cut(&line, 0);
        buf_add_bytes(&line, text, strcspn(text, "\n") + 1);
        width += y < bottom || strstr(before, buf_text(&line)) ? 0 : text_width(buf_text(&line));
    }
    buf_free(&line);
    return width;
}

/* A toggle may lead into a run with no end in sight, which is then shown still under way. */
static const struct canvas *draw(const struct reel *reel, bool toggled)
{
    struct app *app = reel->stage->screen.app;
    double deadline = clock_seconds() + TOGGLE_SECONDS;
    while (toggled && player_hunting(reel->stage->tour->player)) {
        if (clock_seconds() > deadline)
            return app_draw(app, reel->size);
        app_work(app, app->now);
    }
    return app_settle(app, reel->size, reel->new_page || toggled ? EXPORT_SECONDS : GLANCE_SECONDS);
}

bool reel_next(struct reel *reel)
{
    struct stage *stage = reel->stage;
    int page = stage->tour->page;
    unsigned on = stage->tour->setup.on;
    bool stuck = stage->screen.app->gave_up || *stage->tour->totals.given_up;
    if (reel->count && (stuck || !move(reel))) {
        buf_free(&reel->text);
        return false;
    }
    reel->new_page = !reel->count++ || stage->tour->page != page;
    reel->canvas = draw(reel, !reel->new_page && stage->tour->setup.on != on);
    struct buf before = reel->text;
    reel->text = (struct buf){0};
    canvas_text(reel->canvas, &reel->text);
    int fresh = new_prose_width(stage, buf_text(&before), buf_text(&reel->text));
    reel->seconds = MAX(STEP_SECONDS, round(10.0 * fresh / CELLS_A_SECOND) / 10);
    buf_free(&before);
    return true;
}
