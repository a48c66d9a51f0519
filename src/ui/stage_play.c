/* stage_play.c: what the stage does between keys: playing, hunting and counting. */
#include "ui/stage.h"

#define SLICE_SECONDS 0.002
#define FRAME_SECONDS (1.0 / 30)
#define TRIAL_POLL_SECONDS 0.02

/* Steps a second; 0 is as fast as it can count. */
static const double speeds[] = {1, 2, 4, 8, 16, 30, 120, 1e3, 1e4, 1e5, 1e6, 0};
enum { USUAL_SPEED = 2 };

static double speed_of(const struct stage *stage)
{
    return speeds[stage->speed + USUAL_SPEED];
}

void stage_play(struct stage *stage, uint64_t until)
{
    stage_go(stage, (struct target){.kind = TO_AHEAD, .step = 1});
    stage->playing = true;
    stage->play_until = until;
    stage->next_beat = 0;
}

void stage_change_speed(struct stage *stage, int by)
{
    stage->speed = CLAMP(stage->speed + by, -USUAL_SPEED, COUNT(speeds) - 1 - USUAL_SPEED);
    stage->next_beat = 0;
}

const char *stage_speed_text(const struct stage *stage, char out[static FORMAT_SIZE])
{
    double speed = speed_of(stage);
    return format_into(
        out, "%s", speed > 0 ? SAID("ui.speed", "steps", BRIEF(speed)) : words("ui.full-speed"));
}

/* True if it moved. It never waits for steps that have not been counted. */
static bool beat(struct stage *stage, double now)
{
    struct player *player = stage_player(stage);
    double speed = speed_of(stage),
           period = speed > 0 ? MAX(1 / speed, FRAME_SECONDS) : FRAME_SECONDS;
    bool due = stage->next_beat > 0 && now >= stage->next_beat;
    if (due || stage->next_beat == 0)
        stage->next_beat = now + period;
    uint64_t step = player->now->tally.steps + (uint64_t)lround(speed * period);
    if (due)
        player_seek(player, speed > 0 ? MIN(step, stage->play_until) : stage->play_until);
    step = player->now->tally.steps;
    stage->playing =
        step < stage->play_until && !(timeline_complete(player->timeline) &&
                                      step == timeline_lead(player->timeline)->tally.steps);
    return due || !stage->playing;
}

struct pulse stage_work(struct screen *screen, double now)
{
    struct stage *stage = (struct stage *)screen;
    struct player *player = stage_player(stage);
    struct tour *tour = stage->tour;
    if (stage->relocating && (player == tour->player || !player_hunting(player)) &&
        !stage->playing && !stage->ghost) {
        stage_relocate(stage, SLICE_SECONDS);
        return (struct pulse){
            .changed = true, .arriving = true, .seeking = true, .urgent = !stage->relocating};
    }
    if (player_hunting(player) || tour->phase == TOUR_GOING || tour->phase == TOUR_MEASURING) {
        bool seeking_event = player->hunt.target.kind == TO_EVENT && tour->phase != TOUR_GOING;
        bool there = player != tour->player ? player_pursue(player, SLICE_SECONDS)
                                            : tour_pursue(tour, SLICE_SECONDS);
        if (there && seeking_event && stage_player(stage)->missed)
            NOTIFY(stage, "ui.no-such-step");
        moment_resume(stage);
        return (struct pulse){.changed = true, .arriving = true, .seeking = true, .urgent = there};
    }
    struct pulse pulse = AT_REST;
    if (stage->playing) {
        pulse.changed = pulse.urgent = beat(stage, now);
        pulse.wait = stage->playing ? stage->next_beat - now : INFINITY;
    }
    int unfinished = trials_poll(tour->trials);
    pulse.changed |= trials_take_news(tour->trials);
    pulse.arriving = tour->totals.waiting;
    pulse.wait = MIN(pulse.wait, unfinished ? TRIAL_POLL_SECONDS : INFINITY);

    bool counted =
        player_work(player, SLICE_SECONDS) || (stage->playing && timeline_count(player->timeline));
    if (counted)
        pulse = pulse_join(pulse, (struct pulse){.changed = true});
    return pulse_join(pulse, lab_work(stage, SLICE_SECONDS));
}
