#include "child.h"

#include "base/mem.h"
#include "platform/clock.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { ANSWER_MILLISECONDS = 20000, MOST_WORDS = 32 };

#define FRAME_END "\033[?2026l" /* the end of synchronised output */

static const char *program, *terminal = "xterm-256color";

void child_use_terminal(const char *name)
{
    terminal = name;
}

void child_use_program(const char *path)
{
    program = path;
}

void give_up(const char *what)
{
    fprintf(stderr, "bench: cannot go on: %s\n", what);
    exit(2);
}

static double now(void)
{
    return clock_seconds() * 1000;
}

static struct child spawn(const char *arguments, int master, int slave, unsigned seconds)
{
    struct child child = {.master = master, .slave = slave, .started = now()};
    if ((child.pid = fork()) < 0)
        give_up("fork");
    if (child.pid)
        return child;
    char *argv[MOST_WORDS] = {xstrdup(program)}, *rest = xstrdup(arguments);
    for (int i = 1; i + 1 < MOST_WORDS && (argv[i] = strtok_r(rest, " ", &rest));)
        i++;
    close(master);
    setsid();
    dup2(slave, STDOUT_FILENO);
    if (isatty(slave))
        dup2(slave, STDIN_FILENO);
    dup2(open("/dev/null", O_WRONLY), STDERR_FILENO);
    setenv("TERM", terminal, true);
    alarm(seconds);
    execv(program, argv);
    _exit(127);
}

static struct cost reap(const struct child *child)
{
    struct rusage usage;
    int status;
    wait4(child->pid, &status, 0, &usage);
    close(child->master);
    return (struct cost){now() - child->started, (double)usage.ru_maxrss / 1024,
                         WIFEXITED(status) ? WEXITSTATUS(status) : -1};
}

struct cost child_run(const char *arguments, unsigned seconds, struct buf *out)
{
    int ends[2];
    char block[4096];
    if (pipe(ends))
        give_up("pipe");
    struct child child = spawn(arguments, ends[0], ends[1], seconds);
    close(ends[1]);
    for (ssize_t got; (got = read(child.master, block, sizeof block)) > 0;)
        if (out)
            buf_add_bytes(out, block, (size_t)got);
    return reap(&child);
}

/* Reads until what has come ends with a whole frame. False if nothing comes for so long. */
static bool read_frame(struct child *child, int milliseconds)
{
    char block[1 << 16];
    child->bytes = child->marked = 0;
    while (child->marked < strlen(FRAME_END)) {
        if (poll(&(struct pollfd){.fd = child->master, .events = POLLIN}, 1, milliseconds) < 1)
            return false;
        ssize_t got = read(child->master, block, sizeof block);
        if (got <= 0)
            return false;
        for (ssize_t i = 0; i < got; i++)
            child->marked =
                block[i] == FRAME_END[child->marked] ? child->marked + 1 : block[i] == FRAME_END[0];
        child->bytes += (size_t)got;
    }
    return true;
}

double child_open(struct child *child, const char *arguments)
{
    int master = posix_openpt(O_RDWR | O_NOCTTY);
    if (master < 0 || grantpt(master) || unlockpt(master))
        give_up("no pseudo-terminal");
    int slave = open(ptsname(master), O_RDWR | O_NOCTTY);
    ioctl(slave, TIOCSWINSZ, &(struct winsize){.ws_row = 40, .ws_col = 140});
    *child = spawn(arguments, master, slave, 0);
    if (!read_frame(child, ANSWER_MILLISECONDS))
        give_up(arguments);
    return now() - child->started;
}

static bool has_unread_keys(const struct child *child)
{
    return poll(&(struct pollfd){.fd = child->slave, .events = POLLIN}, 1, 0) > 0;
}

double child_press(struct child *child, const char *keys)
{
    while (poll(&(struct pollfd){.fd = child->master, .events = POLLIN}, 1, 0) > 0)
        read_frame(child, REST_MILLISECONDS);
    double start = now();
    if (write(child->master, keys, strlen(keys)) < 0)
        give_up("the terminal has closed");
    do { /* a frame that ends before the keys are taken was already on its way */
        if (!read_frame(child, ANSWER_MILLISECONDS))
            give_up("a key drew no frame");
    } while (has_unread_keys(child));
    return now() - start;
}

bool child_rests(struct child *child, double seconds)
{
    for (double end = clock_seconds() + seconds; clock_seconds() < end;)
        if (!read_frame(child, REST_MILLISECONDS))
            return true;
    return false;
}

double child_cpu_time(const struct child *child)
{
    clockid_t clock;
    struct timespec time;
    if (clock_getcpuclockid(child->pid, &clock) || clock_gettime(clock, &time))
        give_up("no CPU clock");
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

struct cost child_close(struct child *child)
{
    kill(child->pid, SIGKILL);
    close(child->slave);
    return reap(child);
}
