#include "platform/process.h"

#include "base/mem.h"
#include "base/text.h"
#include "platform/file.h"
#include "platform/path.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <math.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/personality.h>
#endif

enum { INHERITED_FILES = 1024, CANNOT_RUN = 127, LOW_PRIORITY = 10 };

/* Each child leads a process group, so that its own children can be killed with it. */
struct process {
    pid_t id;
    struct process_status status;
    struct process *next;
};

const char process_suffix[] = "";
extern char **environ;

/* searchlab cannot clean up after SIGKILL or a crash, so a small shell script does. It reads the
 * list of living groups each time that changes. The stream ends when searchlab does, and the script
 * then kills the last list and removes the scratch folders. */
static const char cleaner_script[] = "while read -r now; do groups=$now; done\n"
                                     "[ -z \"$groups\" ] || kill -s KILL -- $groups\n"
                                     "rm -rf -- \"$1\"";
static struct {
    pthread_mutex_t lock;
    pid_t owner, id;
    int stream;
    struct buf folder; /* holds all the scratch folders */
    struct process *living;
} cleaner = {.lock = PTHREAD_MUTEX_INITIALIZER};

bool process_possible(void)
{
    return true;
}

static bool take_if_program(const char *candidate, struct buf *path)
{
    char *here = path_resolve(".");
    bool found = file_is_plain(candidate) && !access(candidate, X_OK) &&
                 (here || path_is_absolute(candidate));
    if (found) /* Links are not followed, since a program may act on the name that it is run by. */
        path_join(here, candidate, path);
    free(here);
    return found;
}

bool process_find(const char *name, struct buf *path)
{
    if (strchr(name, '/'))
        return take_if_program(name, path);
    const char *list = getenv("PATH");
    char *folders = xstrdup(list ? list : "/usr/bin:/bin"), *rest = folders;
    bool found = false;
    for (const char *folder; !found && (folder = text_split(&rest, ":"));) {
        struct buf candidate = {0};
        path_join(folder, name, &candidate);
        found = take_if_program(buf_text(&candidate), path);
        buf_free(&candidate);
    }
    free(folders);
    return found;
}

/* The functions from here to run_child() run between fork and exec, so they allocate nothing. */
static void redirect(int stream, const char *path, int flags)
{
    int file = open(path ? path : "/dev/null", flags, 0600);
    if (file < 0 || dup2(file, stream) < 0)
        _exit(CANNOT_RUN);
}

static void leave_searchlab_behind(void)
{
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    signal(SIGXFSZ, SIG_DFL);
    signal(SIGPIPE, SIG_DFL);
    for (int file = STDERR_FILENO + 1; file < INHERITED_FILES; file++)
        close(file);
}

static void limit(uint8_t resource, rlim_t most)
{
    struct rlimit now;
    if (!getrlimit(resource, &now))
        setrlimit(resource, &(struct rlimit){MIN(most, now.rlim_max), MIN(most, now.rlim_max)});
}

static void run_child(const struct process_request *request, char *const *environment)
{
    setsid(); /* It also loses the terminal, so it can neither read keys nor draw. */
    if (chdir(request->folder))
        _exit(CANNOT_RUN);
    redirect(STDIN_FILENO, request->input, O_RDONLY);
    redirect(STDOUT_FILENO, request->output, O_WRONLY | O_CREAT | O_TRUNC | O_APPEND);
    redirect(STDERR_FILENO, request->errors, O_WRONLY | O_CREAT | O_TRUNC | O_APPEND);
    leave_searchlab_behind();
    limit(RLIMIT_CORE, 0);
    if (request->seconds > 0)
        limit(RLIMIT_CPU, (rlim_t)ceil(request->seconds));
    if (request->memory)
        limit(RLIMIT_AS, request->memory + request->stack);
    if (request->stack)
        limit(RLIMIT_STACK, request->stack);
    if (request->file_size)
        limit(RLIMIT_FSIZE, request->file_size);
    if (request->low_priority)
        setpriority(PRIO_PROCESS, 0, LOW_PRIORITY);
#ifdef __linux__
    personality(ADDR_NO_RANDOMIZE); /* so that a program which orders pointers repeats itself */
#endif
    execve(request->argv[0], (char *const *)request->argv, environment);
    _exit(CANNOT_RUN);
}

static void wait_for(pid_t id, int *status)
{
    while (waitpid(id, status, 0) < 0 && errno == EINTR)
        continue;
}

static void stop_cleaner(void)
{
    if (cleaner.owner != getpid())
        return;
    shutdown(cleaner.stream, SHUT_WR);
    wait_for(cleaner.id, NULL);
}

/* The caller holds the lock. A socket is used, since writing to a broken pipe raises a signal. */
static bool start_cleaner(void)
{
    if (cleaner.owner == getpid())
        return true;
    const char *temporary = getenv("TMPDIR");
    int ends[2];
    buf_cut(&cleaner.folder, 0);
    path_join(temporary && path_is_absolute(temporary) ? temporary : "/tmp", "searchlab-XXXXXX",
              &cleaner.folder);
    if (!mkdtemp(cleaner.folder.data) || socketpair(AF_UNIX, SOCK_STREAM, 0, ends))
        return false;
    cleaner.id = fork();
    if (!cleaner.id) {
        setsid();
        dup2(ends[0], STDIN_FILENO);
        redirect(STDOUT_FILENO, NULL, O_WRONLY);
        redirect(STDERR_FILENO, NULL, O_WRONLY);
        leave_searchlab_behind();
        execl("/bin/sh", "sh", "-c", cleaner_script, "searchlab", cleaner.folder.data, NULL);
        _exit(CANNOT_RUN);
    }
    close(ends[0]);
    if (cleaner.id < 0) {
        close(ends[1]);
        rmdir(cleaner.folder.data);
        return false;
    }
    cleaner.stream = ends[1];
    cleaner.owner = getpid();
    cleaner.living = NULL;
    fcntl(cleaner.stream, F_SETFD, FD_CLOEXEC);
    atexit(stop_cleaner);
    return true;
}

static void tell_cleaner(void)
{
    struct buf line = {0};
    for (const struct process *process = cleaner.living; process; process = process->next)
        buf_printf(&line, "-%ld ", (long)process->id);
    buf_add(&line, "\n");
    send(cleaner.stream, line.data, line.length, MSG_NOSIGNAL);
    buf_free(&line);
}

/* Returns our own environment with `variable` in place of any of the same name. */
static const char **environment_with(const char *variable)
{
    size_t count = 0, kept = 0;
    while (environ[count])
        count++;
    const char **all = xcalloc(count + 2, sizeof *all);
    for (size_t i = 0; i < count; i++)
        if (!variable || strncmp(environ[i], variable, strcspn(variable, "=") + 1) != 0)
            all[kept++] = environ[i];
    all[kept] = variable;
    return all;
}

struct process *process_start(const struct process_request *request)
{
    const char **environment = environment_with(request->variable);
    struct process *process = NULL;
    pthread_mutex_lock(&cleaner.lock);
    pid_t id = start_cleaner() ? fork() : -1;
    if (!id)
        run_child(request, (char *const *)environment);
    if (id > 0) {
        process = xcalloc(1, sizeof *process);
        *process = (struct process){.id = id, .next = cleaner.living};
        cleaner.living = process;
        tell_cleaner();
    }
    pthread_mutex_unlock(&cleaner.lock);
    free(environment);
    return process;
}

static const char *signal_name(int number)
{
#define NAMED(signal)                                                                              \
    {                                                                                              \
        signal, #signal                                                                            \
    }
    static const struct {
        int number;
        const char *name;
    } names[] = {NAMED(SIGSEGV), NAMED(SIGABRT), NAMED(SIGFPE),  NAMED(SIGBUS),  NAMED(SIGILL),
                 NAMED(SIGKILL), NAMED(SIGTRAP), NAMED(SIGXCPU), NAMED(SIGXFSZ), NAMED(SIGTERM)};
    for (int i = 0; i < COUNT(names); i++)
        if (names[i].number == number)
            return names[i].name;
    return "signal";
}

/* The child is not reaped until process_free(), so that nothing else can be given its group's id.
 */
struct process_status process_poll(struct process *process)
{
    siginfo_t info = {0};
    if (process->status.state != PROCESS_RUNNING ||
        waitid(P_PID, (id_t)process->id, &info, WEXITED | WNOHANG | WNOWAIT) || !info.si_pid)
        return process->status;
    int code = info.si_status;
    bool over_limit = code == SIGXCPU || code == SIGXFSZ || code == SIGKILL;
    if (info.si_code == CLD_EXITED)
        process->status = (struct process_status){.state = PROCESS_EXITED, .code = code};
    else
        process->status = (struct process_status){
            .state = over_limit ? PROCESS_OVER_LIMIT : PROCESS_KILLED, .signal = signal_name(code)};
    return process->status;
}

void process_free(struct process *process)
{
    if (!process)
        return;
    kill(process->id, SIGKILL); /* It may not have made its group yet. */
    kill(-process->id, SIGKILL);
    pthread_mutex_lock(&cleaner.lock);
    struct process **link = &cleaner.living;
    while (*link != process)
        link = &(*link)->next;
    *link = process->next;
    tell_cleaner();
    pthread_mutex_unlock(&cleaner.lock);
    wait_for(process->id, NULL);
    free(process);
}

bool scratch_new(struct buf *path)
{
    size_t start = path->length;
    pthread_mutex_lock(&cleaner.lock);
    bool ready = start_cleaner();
    if (ready)
        path_join(cleaner.folder.data, "XXXXXX", path);
    pthread_mutex_unlock(&cleaner.lock);
    return ready && mkdtemp(path->data + start);
}

static int remove_entry(const char *path, const struct stat *info, int kind, struct FTW *place)
{
    remove(path);
    return 0;
}

void scratch_free(const char *path)
{
    nftw(path, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}
