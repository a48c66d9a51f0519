#include "support/wire.h"

#include "platform/clock.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

enum { PATIENCE_SECONDS = 30 };

static int master = -1;
static pid_t child;
static struct buf printed;
static size_t seen;

static void become_shell(const char *terminal, const char *line)
{
    static const char *const unwanted[] = {"LC_ALL", "LC_CTYPE", "LC_MESSAGES", "LANG", "NO_COLOR"};
    close(master);
    setsid();
    int slave = open(terminal, O_RDWR);
    ioctl(slave, TIOCSCTTY, 0);
    ioctl(slave, TIOCSWINSZ, &(struct winsize){.ws_row = 24, .ws_col = 80});
    for (int stream = 0; stream < 3; stream++)
        dup2(slave, stream);
    for (int i = 0; i < COUNT(unwanted); i++)
        unsetenv(unwanted[i]);
    signal(SIGPIPE, SIG_DFL);
    setenv("TERM", "xterm-256color", 1);
    execlp("sh", "sh", "-c", line, (char *)NULL);
    _exit(127);
}

void wire_start(const char *line)
{
    wire_hang_up();
    buf_cut(&printed, 0);
    seen = 0;
    master = posix_openpt(O_RDWR | O_NOCTTY);
    assert_true(master >= 0 && !grantpt(master) && !unlockpt(master));
    const char *terminal = ptsname(master);
    assert_non_null(terminal);
    if (!(child = fork()))
        become_shell(terminal, line);
}

void wire_send(const char *bytes)
{
    assert_int_equal(write(master, bytes, strlen(bytes)), strlen(bytes));
}

/* True if anything came. */
static bool listen_briefly(void)
{
    char block[4096];
    struct pollfd wire = {.fd = master, .events = POLLIN};
    ssize_t got = poll(&wire, 1, 20) > 0 ? read(master, block, sizeof block) : 0;
    for (ssize_t i = 0; i < got; i++)
        if (block[i]) /* old terminals are sent NULs as padding */
            buf_add_bytes(&printed, &block[i], 1);
    return got > 0;
}

static const char *await(const char *text, const char *nudge)
{
    static struct buf news;
    const char *found;
    double last_nudge = 0;
    for (double deadline = clock_seconds() + PATIENCE_SECONDS;
         !(found = strstr(buf_text(&printed) + seen, text));) {
        if (clock_seconds() > deadline)
            assert_contains(buf_text(&printed) + seen, text);
        /* Keys come before background work, so a flood of them would hold that work up. */
        if (!listen_briefly() && nudge && clock_seconds() > last_nudge + 0.3) {
            wire_send(nudge);
            last_nudge = clock_seconds();
        }
    }
    size_t end = (size_t)(found - buf_text(&printed)) + strlen(text);
    buf_cut(&news, 0);
    buf_add_bytes(&news, buf_text(&printed) + seen, end - seen);
    seen = end;
    return buf_text(&news);
}

const char *wire_expect(const char *text)
{
    return await(text, NULL);
}

const char *wire_expect_screen(const char *text)
{
    return await(text, "\f");
}

void wire_signal(int number)
{
    kill(child, number);
}

void wire_hang_up(void)
{
    if (master >= 0)
        close(master);
    master = -1;
}

int wire_finish(void)
{
    int status;
    for (double deadline = clock_seconds() + PATIENCE_SECONDS; !waitpid(child, &status, WNOHANG);) {
        if (clock_seconds() > deadline)
            wire_signal(SIGKILL);
        if (!listen_briefly())
            clock_sleep(0.001);
    }
    while (listen_briefly())
        continue;
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

static bool is_undone(const char *set, const char *reset)
{
    const char *last = NULL;
    for (const char *at = buf_text(&printed); (at = strstr(at, set)); at++)
        last = at;
    return !last || strstr(last, reset);
}

bool wire_is_restored(void)
{
    struct termios modes;
    return !tcgetattr(master, &modes) && modes.c_lflag & ECHO && modes.c_lflag & ICANON &&
           modes.c_iflag & IXON && is_undone("?1049h", "?1049l") && is_undone("?25l", "?25h") &&
           is_undone("1000h", "1000l") && is_undone("?2004h", "?2004l");
}
