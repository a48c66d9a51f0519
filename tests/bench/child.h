/* child.h: the real program as a child process, on a pipe or on a 140x40 pseudo-terminal.
 * Arguments are one line, split at spaces. Times are in milliseconds. */
#pragma once
#include "base/buf.h"

#include <stdbool.h>
#include <sys/types.h>

#define RIGHT "\033OC"
#define LEFT "\033OD"
#define DOWN "\033OB"
#define HOME "\033OH"
#define END "\033OF"
#define PAGE_DOWN "\033[6~"

/* While anything is being counted, frames come ten times a second. */
enum { REST_MILLISECONDS = 400 };

struct cost {
    double time, megabytes; /* by the wall clock; the most that was resident */
    int status;             /* -1 if a signal ended it */
};

struct child {
    pid_t pid;
    int master, slave;
    double started;
    size_t marked, bytes; /* how much of a frame's end mark has come; the size of the last frame */
};

void child_use_program(const char *path);
void child_use_terminal(const char *name); /* TERM, which starts as xterm-256color */
_Noreturn void give_up(const char *what);

/* Runs to the end, or for `seconds` at most. `out` may be NULL. */
struct cost child_run(const char *arguments, unsigned seconds, struct buf *out);

double child_open(struct child *child, const char *arguments); /* the time to the first frame */
double child_press(struct child *child, const char *keys);     /* ... to the frame that answers */
bool child_rests(struct child *child, double seconds); /* waits so long for the frames to stop */
double child_cpu_time(const struct child *child);
struct cost child_close(struct child *child);
