#include "handout/reel.h"

#include "ui/actions.h"

#include <string.h>

enum { MOST_STEPS = 200, MOST_FRAMES = 5000, CELLS_A_SECOND = 18 };
#define STEP_SECONDS 1.5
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

bool reel_next(struct reel *reel)
{
    struct stage *stage = reel->stage;
    int page = stage->tour->page;
    unsigned on = stage->tour->setup.on;
    if (reel->count && !move(reel)) {
        buf_free(&reel->text);
        return false;
    }
    reel->new_page = !reel->count++ || stage->tour->page != page;
    bool new_run = reel->new_page || stage->tour->setup.on != on;
    reel->canvas =
        app_settle(stage->screen.app, reel->size, new_run ? EXPORT_SECONDS : GLANCE_SECONDS);
    struct buf before = reel->text;
    reel->text = (struct buf){0};
    canvas_text(reel->canvas, &reel->text);
    int fresh = new_prose_width(stage, buf_text(&before), buf_text(&reel->text));
    reel->seconds = MAX(STEP_SECONDS, round(10.0 * fresh / CELLS_A_SECOND) / 10);
    buf_free(&before);
    return true;
}
