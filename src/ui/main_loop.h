/* main_loop.h: runs the app on the real terminal. */
#pragma once
#include "ui/app.h"

/* Returns when the user leaves, with the terminal restored. Fails if there is no terminal to use.
 * `stdin_used` says that standard input has been read for a board, so keys cannot come from it. */
bool main_loop_run(struct app *app, bool stdin_used, struct error *err);

/* A web page may not block, so it calls the two halves of that loop itself. */
struct main_loop {
    struct app *app;
    bool urgent, stale; /* a new frame is needed at once; or soon */
    double shown_at, polled_at;
};
/* Draws a frame if one is due, and does a slice of work. Returns how long the caller may wait. */
double main_loop_work(struct main_loop *loop);
/* Waits up to this long for events, and handles them. Returns false if the program must end. */
bool main_loop_listen(struct main_loop *loop, double seconds);
