#include "support/tmux.h"

#include "platform/clock.h"

#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static char folder[FORMAT_SIZE];

const char *tmux_folder(void)
{
    return folder;
}

static const char *capture(const char *const *argv)
{
    static struct buf out;
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    pid_t child = fork();
    if (!child) {
        dup2(ends[1], STDOUT_FILENO);
        close(ends[0]);
        close(ends[1]);
        execvp(argv[0], (char *const *)argv);
        _exit(127);
    }
    close(ends[1]);
    buf_cut(&out, 0);
    char block[4096];
    for (ssize_t got; (got = read(ends[0], block, sizeof block)) > 0;)
        buf_add_bytes(&out, block, (size_t)got);
    close(ends[0]);
    waitpid(child, NULL, 0);
    return buf_text(&out);
}

const char *tmux_command(const char *const *arguments)
{
    const char *argv[2 * MAX_WORDS] = {"tmux",      "-u", "-f",
                                       "/dev/null", "-S", FORMAT("%s/.socket", folder)};
    for (int count = 6; *arguments && count < COUNT(argv) - 1;)
        argv[count++] = *arguments++;
    return capture(argv);
}

int tmux_start(void **state)
{
    /* A socket's path must be short, which rules out some systems' TMPDIR. */
    if (!mkdtemp((char *)format_into(folder, "/tmp/searchlab-XXXXXX")))
        return -1;
    TMUX("new-session", "-d", "-x", "80", "-y", "24", "-c", folder, "env", "-u", "XDG_STATE_HOME",
         "LC_ALL=C.UTF-8", "TERM=screen-256color", "PS1=ready$ ", FORMAT("HOME=%s", folder), "sh",
         "-i");
    TMUX("set-option", "-s", "escape-time", "0");
    return 0;
}

int tmux_stop(void **state)
{
    /* The hang-up of a closing pane can leave LeakSanitizer spinning in a program as it exits. */
    const char *leader = TMUX("display-message", "-p", "#{pane_pid}");
    if (strtol(leader, NULL, 10) > 1)
        capture((const char *const[]){"pkill", "-KILL", "-s",
                                      FORMAT("%.*s", (int)strcspn(leader, "\n"), leader), NULL});
    TMUX("kill-server");
    capture((const char *const[]){"rm", "-rf", folder, NULL});
    return 0;
}

void tmux_shell(const char *line)
{
    TMUX("send-keys", "-l", line);
    TMUX("send-keys", "Enter");
}

void tmux_press(const char *keys)
{
    char *line = xstrdup(keys), *argv[MAX_WORDS];
    split_words(line, argv);
    argv[0] = (char[]){"send-keys"};
    tmux_command((const char *const *)argv);
    free(line);
}

const char *tmux_screen(void)
{
    return TMUX("capture-pane", "-p");
}

void tmux_expect(const char *text)
{
    for (double deadline = clock_seconds() + 30; clock_seconds() < deadline;) {
        if (strstr(tmux_screen(), text))
            return;
        clock_sleep(0.01);
    }
    assert_contains(tmux_screen(), text);
}
