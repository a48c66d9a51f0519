#include "own/engine.h"
#include "ui/viewer/private.h"

#define SLICE_SECONDS 0.002
#define FRAME_SECONDS (1.0 / 30)
#define BACKGROUND_POLL_SECONDS 0.02

/* In steps per second. 0 means as fast as the steps can be counted. */
static const double speeds[] = {1, 2, 4, 8, 16, 30, 120, 1e3, 1e4, 1e5, 1e6, 0};
enum { USUAL_SPEED = 2 };

static double speed_of(const struct playback *playback)
{
    return speeds[playback->speed + USUAL_SPEED];
}

void viewer_play(struct viewer *viewer, uint64_t until)
{
    viewer_go(viewer, (struct target){.kind = TO_AHEAD, .step = 1});
    viewer->playback = (struct playback){true, viewer->playback.speed, .until = until};
}

void playback_change_speed(struct playback *playback, int by)
{
    playback->speed = CLAMP(playback->speed + by, -USUAL_SPEED, COUNT(speeds) - 1 - USUAL_SPEED);
    playback->next_tick = 0;
}

const char *playback_speed_text(const struct playback *playback, char out[static FORMAT_SIZE])
{
    double speed = speed_of(playback);
    return format_into(
        out, "%s", speed > 0 ? SAID("ui.speed", "steps", BRIEF(speed)) : message("ui.full-speed"));
}

/* Advances playback, but never past the steps that have been counted. True if it needs a redraw. */
static bool tick(struct playback *playback, struct player *player, double now)
{
    double speed = speed_of(playback),
           period = speed > 0 ? MAX(1 / speed, FRAME_SECONDS) : FRAME_SECONDS;
    bool due = playback->next_tick > 0 && now >= playback->next_tick;
    if (due || playback->next_tick == 0)
        playback->next_tick = now + period;
    uint64_t step = player->now->tally.steps + (uint64_t)lround(speed * period);
    if (due)
        player_jump(player, speed > 0 ? MIN(step, playback->until) : playback->until);
    step = player->now->tally.steps;
    playback->playing =
        step < playback->until && !(timeline_complete(player->timeline) &&
                                    step == timeline_lead(player->timeline)->tally.steps);
    return due || !playback->playing;
}

/* Starts the work that the last frame asked for. True if that included a background run. */
static bool start_requests(struct viewer *viewer)
{
    struct view_requests *requests = &viewer->output->requests;
    bool any = requests->run_count;
    for (int i = 0; i < requests->run_count; i++)
        background_ask(viewer->lesson_run->background, requests->runs[i].kind,
                       &requests->runs[i].setup, viewer->lesson_run->instance, 1,
                       FOR_SECONDS(viewer->screen.app->what_if_seconds));
    for (int i = 0; i < requests->cut_count; i++)
        savings_ask(viewer_player(viewer)->savings, requests->cuts[i]);
    requests->run_count = requests->cut_count = 0;
    return any;
}

static struct work_status work_on_panes(struct viewer *viewer)
{
    const struct pane_set *set = &viewer->panes;
    struct view_context context = viewer_context(viewer);
    struct work_status status = AT_REST;
    /* While the run is playing, another frame will soon come anyway. */
    status.changed = status.urgent = status.arriving =
        viewer->output->unfinished && !viewer->playback.playing;
    const struct pane *shown[MAX_PANES];
    for (int i = viewer_panes_on_show(viewer, shown); i--;)
        if (shown[i]->work)
            status = work_status_join(
                status, shown[i]->work(&context, pane_set_state(set, shown[i]), SLICE_SECONDS));
    return status;
}

struct work_status viewer_work(struct screen *screen, double now)
{
    struct viewer *viewer = (struct viewer *)screen;
    struct player *player = viewer_player(viewer);
    struct lesson_run *lesson_run = viewer->lesson_run;
    bool started = start_requests(viewer);
    if (viewer->runs.relocating && (player == lesson_run->player || !player_seeking(player)) &&
        !viewer->playback.playing && !viewer->runs.ghost) {
        viewer_relocate(viewer, SLICE_SECONDS);
        return (struct work_status){
            .changed = true, .arriving = true, .seeking = true, .urgent = !viewer->runs.relocating};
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
    if (own_program_of(player->now->setup) && !own_repeats(player->now) &&
        !viewer->runs.said_it_differs) {
        NOTIFY(viewer, "own.differs");
        status.changed = viewer->runs.said_it_differs = true;
    }
    if (viewer->playback.playing) {
        status.changed = status.urgent = tick(&viewer->playback, player, now);
        status.wait = viewer->playback.playing ? viewer->playback.next_tick - now : INFINITY;
    }
    int unfinished = background_poll(lesson_run->background);
    status.changed |= background_take_news(lesson_run->background) || started;
    status.arriving =
        lesson_run->totals.waiting || (unfinished && viewer->output->requests.essential);
    status.wait =
        MIN(status.wait, unfinished ? background_pause(BACKGROUND_POLL_SECONDS) : INFINITY);

    bool counted = player_work(player, SLICE_SECONDS) ||
                   (viewer->playback.playing && timeline_count(player->timeline));
    if (counted)
        status = work_status_join(status, (struct work_status){.changed = true});
    status = work_status_join(status, lab_work(viewer, SLICE_SECONDS));
    return status.seeking ? status : work_status_join(status, work_on_panes(viewer));
}
