/* playback.h: what the viewer does between keys: it plays, seeks and counts. */
#pragma once
#include "ui/app.h"

struct viewer;

struct playback {
    bool playing;
    int speed; /* 0 is the usual speed; each step up or down is one press of + or - */
    double next_tick;
    uint64_t until; /* the step at which playing stops */
};

void viewer_play(struct viewer *viewer, uint64_t until);
void playback_change_speed(struct playback *playback, int by);
const char *playback_speed_text(const struct playback *playback, char out[static FORMAT_SIZE]);
struct work_status viewer_work(struct screen *screen, double now);
