#include "export/export.h"

#include "canvas/cast.h"
#include "canvas/svg.h"
#include "export/dot.h"
#include "export/handout/handout.h"

#define DOT_SECONDS 10.0 /* the longest wait for the end of a run */

static const struct canvas *frame_of(const struct export_job *job)
{
    return app_settle(job->app, job->size, EXPORT_SECONDS);
}

static void write_text(const struct export_job *job, const char *title, struct buf *out)
{
    canvas_text(frame_of(job), out);
}

static void write_svg(const struct export_job *job, const char *title, struct buf *out)
{
    canvas_svg(frame_of(job), job->app->theme, out);
}

/* At step 0 there is no tree yet, so unless the user chose that step, this writes the whole run. */
static void write_dot(const struct export_job *job, const char *title, struct buf *out)
{
    app_settle(job->app, job->size, 0);
    struct player *player = viewer_player(job->viewer);
    if (!job->at_step && !player->now->tally.steps) {
        player_add_target(player, (struct target){.kind = TO_END});
        player_seek(player, DOT_SECONDS);
    }
    dot_tree(player, title, job->nodes, out);
}

static void write_html(const struct export_job *job, const char *title, struct buf *out)
{
    struct handout *handout = handout_new(NULL);
    handout_add(handout, job->viewer, job->at_step);
    handout_finish(handout, out);
}

static void write_cast(const struct export_job *job, const char *title, struct buf *out)
{
    struct viewer *viewer = job->viewer;
    struct cast cast = cast_open(job->size, job->app->theme, title, out);
    double seconds = 0;
    for (struct frame_sequence sequence = {.app = job->app, .viewer = viewer, .size = job->size};
         frame_sequence_next(&sequence);) {
        const char *page = SAID("ui.page", "page", NUM(viewer_lesson_run(viewer)->page + 1),
                                "total", NUM(viewer_lesson_run(viewer)->lesson->page_count));
        cast_frame(&cast, seconds, sequence.canvas,
                   sequence.new_page && viewer_is_lesson(viewer) ? page : NULL);
        seconds += sequence.seconds;
    }
    cast_close(&cast, seconds);
}

static const struct format {
    const char *id;
    void (*write)(const struct export_job *job, const char *title, struct buf *out);
    bool needs_viewer;
} formats[] = {
    {"text", write_text, false}, {"svg", write_svg, false},  {"dot", write_dot, true},
    {"html", write_html, true},  {"cast", write_cast, true},
};

const char *export_format(int index)
{
    return index < COUNT(formats) ? formats[index].id : NULL;
}

bool export_gave_up(const struct export_job *job)
{
    return job->viewer && viewer_gave_up(job->viewer);
}

bool export_write(const struct export_job *job, const char *format, struct buf *out,
                  struct error *err)
{
    struct names names = {.given = format};
    int i = 0;
    while (i < COUNT(formats) && !names_offer(&names, formats[i].id))
        i++;
    if (i == COUNT(formats))
        return names_fail(&names, "errors.kinds.format", NOWHERE, err);
    if (formats[i].needs_viewer && !job->viewer)
        return FAIL(err, NOWHERE, "handout.no-stage", "format", format);
    if (formats[i].write == write_dot &&
        !dot_suits(&lesson_run_page(viewer_lesson_run(job->viewer))->setup))
        return FAIL(err, NOWHERE, "handout.no-tree");
    if (formats[i].write != write_dot &&
        (job->size.width < LEAST_WIDTH || job->size.height < LEAST_HEIGHT))
        return FAIL(err, NOWHERE, "handout.too-small", "least",
                    FORMAT("%dx%d", LEAST_WIDTH, LEAST_HEIGHT));
    struct buf title = {0};
    if (job->viewer)
        viewer_title(job->viewer, &title);
    formats[i].write(job, buf_text(&title), out);
    buf_free(&title);
    return true;
}
