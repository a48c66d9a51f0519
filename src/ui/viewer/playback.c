/* viewer_play.c: what the stage does between keys: playing, hunting and counting. */
#include "ui/viewer/viewer.h"

#define SLICE_SECONDS 0.002
#define FRAME_SECONDS (1.0 / 30)
#define BACKGROUND_POLL_SECONDS 0.02

/* Steps a second; 0 is as fast as it can count. */
static const double speeds[] = {1, 2, 4, 8, 16, 30, 120, 1e3, 1e4, 1e5, 1e6, 0};
enum { USUAL_SPEED = 2 };

static double speed_of(const struct viewer *viewer)
{
    return speeds[viewer->speed + USUAL_SPEED];
}

void viewer_play(struct viewer *viewer, uint64_t until)
{
    viewer_go(viewer, (struct target){.kind = TO_AHEAD, .step = 1});
    viewer->playing = true;
    viewer->play_until = until;
    viewer->next_tick = 0;
}

void viewer_change_speed(struct viewer *viewer, int by)
{
    viewer->speed = CLAMP(viewer->speed + by, -USUAL_SPEED, COUNT(speeds) - 1 - USUAL_SPEED);
    viewer->next_tick = 0;
}

const char *viewer_speed_text(const struct viewer *viewer, char out[static FORMAT_SIZE])
{
    double speed = speed_of(viewer);
    return format_into(
        out, "%s", speed > 0 ? SAID("ui.speed", "steps", BRIEF(speed)) : message("ui.full-speed"));
}

/* True if it moved. It never waits for steps that have not been counted. */
static bool tick(struct viewer *viewer, double now)
{
    struct player *player = viewer_player(viewer);
    double speed = speed_of(viewer),
           period = speed > 0 ? MAX(1 / speed, FRAME_SECONDS) : FRAME_SECONDS;
    bool due = viewer->next_tick > 0 && now >= viewer->next_tick;
    if (due || viewer->next_tick == 0)
        viewer->next_tick = now + period;
    uint64_t step = player->now->tally.steps + (uint64_t)lround(speed * period);
    if (due)
        player_jump(player, speed > 0 ? MIN(step, viewer->play_until) : viewer->play_until);
    step = player->now->tally.steps;
    viewer->playing =
        step < viewer->play_until && !(timeline_complete(player->timeline) &&
                                       step == timeline_lead(player->timeline)->tally.steps);
    return due || !viewer->playing;
}

struct work_status viewer_work(struct screen *screen, double now)
{
    struct viewer *viewer = (struct viewer *)screen;
    struct player *player = viewer_player(viewer);
    struct lesson_run *lesson_run = viewer->lesson_run;
    if (viewer->relocating && (player == lesson_run->player || !player_seeking(player)) &&
        !viewer->playing && !viewer->ghost) {
        viewer_relocate(viewer, SLICE_SECONDS);
        return (struct work_status){
            .changed = true, .arriving = true, .seeking = true, .urgent = !viewer->relocating};
    }
    if (player_seeking(player) || lesson_run->phase == LESSON_RUN_GOING ||
        lesson_run->phase == LESSON_RUN_MEASURING) {
        bool seeking_event =
            player->seek.target.kind == TO_EVENT && lesson_run->phase != LESSON_RUN_GOING;
        bool there = player != lesson_run->player ? player_seek(player, SLICE_SECONDS)
                                                  : lesson_run_seek(lesson_run, SLICE_SECONDS);
        if (there && seeking_event && viewer_player(viewer)->missed)
            NOTIFY(viewer, "ui.no-such-step");
        saved_position_resume(viewer);
        return (struct work_status){
            .changed = true, .arriving = true, .seeking = true, .urgent = there};
    }
    struct work_status status = AT_REST;
    if (viewer->playing) {
        status.changed = status.urgent = tick(viewer, now);
        status.wait = viewer->playing ? viewer->next_tick - now : INFINITY;
    }
    int unfinished = background_poll(lesson_run->background);
    status.changed |= background_take_news(lesson_run->background);
    status.arriving = lesson_run->totals.waiting;
    status.wait = MIN(status.wait, unfinished ? BACKGROUND_POLL_SECONDS : INFINITY);

    bool counted =
        player_work(player, SLICE_SECONDS) || (viewer->playing && timeline_count(player->timeline));
    if (counted)
        status = work_status_join(status, (struct work_status){.changed = true});
    return work_status_join(status, lab_work(viewer, SLICE_SECONDS));
}
