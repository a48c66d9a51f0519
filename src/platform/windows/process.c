/* process.c: each child runs in a job object, which limits it and holds its own children. Windows
 * kills a job's processes when our handle to it is closed, however searchlab ends. */
#include "platform/process.h"

#include "base/mem.h"
#include "platform/clock.h"
#include "platform/file.h"
#include "platform/path.h"
#include "platform/windows/children.h"
#include "platform/windows/command.h"
#include "platform/windows/wide.h"

#include <stdlib.h>

#define TICKS_EACH_SECOND 1e7
#define CHECK_SECONDS 0.05 /* between two looks at a child's time and files */
#define DYING_SECONDS 2.0
/* Exit codes that windows.h leaves out. */
#define ENDED_BY_FAIL_FAST 0xC0000409 /* as abort() does in the newer C library */
#define ENDED_BY_JOB_TIME 0xC0000044
#define ENDED_BY_FILE_SIZE 0xC0000904
enum { STREAMS = 3 };

struct process {
    HANDLE handle, job;
    struct process_status status;
    char *folder;
    double seconds, checked_at;
    size_t file_size;
    struct process *next;
};

static SRWLOCK guard = SRWLOCK_INIT;
static struct process *living;

bool process_possible(void)
{
    return true;
}

static HANDLE make_job(const struct process_request *request)
{
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {
        .BasicLimitInformation = {.LimitFlags =
                                      JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                      JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION |
                                      (request->seconds > 0 ? JOB_OBJECT_LIMIT_PROCESS_TIME : 0) |
                                      (request->memory ? JOB_OBJECT_LIMIT_PROCESS_MEMORY : 0),
                                  .PerProcessUserTimeLimit.QuadPart =
                                      (LONGLONG)(request->seconds * TICKS_EACH_SECOND)},
        .ProcessMemoryLimit = request->memory ? request->memory + request->stack : 0};
    HANDLE job = CreateJobObjectW(NULL, NULL);
    if (job &&
        SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits))
        return job;
    wide_fail();
    if (job)
        CloseHandle(job);
    return NULL;
}

static HANDLE open_stream(const char *folder, const char *name, bool writing)
{
    struct buf path = {0};
    path_join(folder, name ? name : "\\\\.\\NUL", &path);
    if (name && writing)
        file_put(path.data, "", 0);
    /* Without the right to write anywhere else, each write appends. */
    DWORD access =
        writing ? FILE_GENERIC_WRITE & ~(DWORD)(name ? FILE_WRITE_DATA : 0) : GENERIC_READ;
    SECURITY_ATTRIBUTES inherited = {sizeof inherited, .bInheritHandle = TRUE};
    HANDLE file =
        CreateFileW(WIDE_PATH(path.data), access, SHARE_ALL, &inherited, OPEN_EXISTING, 0, NULL);
    if (file == INVALID_HANDLE_VALUE)
        wide_fail();
    buf_free(&path);
    return file;
}

/* The child starts suspended, so that it can do nothing before it is in its job. It has a console
 * of its own, with no window, and it inherits only its three streams. */
static bool create(const struct process_request *request, HANDLE streams[static STREAMS],
                   PROCESS_INFORMATION *child)
{
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(NULL, 1, 0, &size);
    STARTUPINFOEXW start = {.StartupInfo = {.cb = sizeof start,
                                            .dwFlags = STARTF_USESTDHANDLES,
                                            .hStdInput = streams[0],
                                            .hStdOutput = streams[1],
                                            .hStdError = streams[2]},
                            .lpAttributeList = xcalloc(size, 1)};
    InitializeProcThreadAttributeList(start.lpAttributeList, 1, 0, &size);
    UpdateProcThreadAttribute(start.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST, streams,
                              STREAMS * sizeof *streams, NULL, NULL);
    DWORD flags = CREATE_SUSPENDED | CREATE_NO_WINDOW | CREATE_UNICODE_ENVIRONMENT |
                  EXTENDED_STARTUPINFO_PRESENT |
                  (request->low_priority ? BELOW_NORMAL_PRIORITY_CLASS : 0);
    wchar_t *line = command_line(request->argv),
            *variables = command_environment(request->variable);
    /* Before Windows 8, a child can join our job only if it leaves any that we are in. */
    bool created = false;
    for (int leaves = 1; leaves >= 0 && !created; leaves--)
        created = CreateProcessW(WIDE_PATH(request->argv[0]), line, NULL, NULL, TRUE,
                                 flags | (leaves ? CREATE_BREAKAWAY_FROM_JOB : 0), variables,
                                 WIDE_PATH(request->folder), &start.StartupInfo, child) ||
                  wide_fail();
    DeleteProcThreadAttributeList(start.lpAttributeList);
    free(start.lpAttributeList);
    free(line);
    free(variables);
    return created;
}

/* Returns the child's handle, or NULL. */
static HANDLE start_in_job(const struct process_request *request, HANDLE job)
{
    HANDLE streams[STREAMS] = {open_stream(request->folder, request->input, false),
                               open_stream(request->folder, request->output, true),
                               open_stream(request->folder, request->errors, true)};
    bool opened = true;
    for (int i = 0; i < STREAMS; i++)
        opened &= streams[i] != INVALID_HANDLE_VALUE;
    PROCESS_INFORMATION child;
    bool created = opened && create(request, streams, &child);
    for (int i = 0; i < STREAMS; i++)
        if (streams[i] != INVALID_HANDLE_VALUE)
            CloseHandle(streams[i]);
    if (!created)
        return NULL;
    bool joined = AssignProcessToJobObject(job, child.hProcess) || wide_fail();
    if (joined) {
        ResumeThread(child.hThread);
    } else {
        TerminateProcess(child.hProcess, EXIT_FAILURE);
        CloseHandle(child.hProcess);
    }
    CloseHandle(child.hThread);
    return joined ? child.hProcess : NULL;
}

struct process *process_start(const struct process_request *request)
{
    HANDLE job = make_job(request);
    if (!job)
        return NULL;
    HANDLE handle = start_in_job(request, job);
    if (!handle) {
        CloseHandle(job);
        return NULL;
    }
    struct process *process = xcalloc(1, sizeof *process);
    AcquireSRWLockExclusive(&guard);
    *process = (struct process){handle,
                                job,
                                .folder = xstrdup(request->folder),
                                .seconds = request->seconds,
                                .file_size = request->file_size,
                                .next = living};
    living = process;
    ReleaseSRWLockExclusive(&guard);
    return process;
}

static double seconds_of(FILETIME time)
{
    return (double)((uint64_t)time.dwHighDateTime << 32 | time.dwLowDateTime) / TICKS_EACH_SECOND;
}

/* A job's own limit on time is checked only every few seconds, and leaves out the system's time. */
static bool over_time(const struct process *process)
{
    FILETIME started, ended, system, user;
    return process->seconds > 0 &&
           GetProcessTimes(process->handle, &started, &ended, &system, &user) &&
           seconds_of(system) + seconds_of(user) > process->seconds;
}

/* Windows has no limit on the size of a file, so we watch those in the child's folder. */
static bool over_file_size(const struct process *process)
{
    struct arena arena = {0};
    bool over = false;
    const char **names = process->file_size ? file_list(process->folder, &arena) : NULL;
    for (; names && *names && !over; names++) {
        struct buf path = {0};
        WIN32_FILE_ATTRIBUTE_DATA info;
        path_join(process->folder, *names, &path);
        over = GetFileAttributesExW(WIDE_PATH(path.data), GetFileExInfoStandard, &info) &&
               ((uint64_t)info.nFileSizeHigh << 32 | info.nFileSizeLow) > process->file_size;
        buf_free(&path);
    }
    arena_free(&arena);
    return over;
}

/* A crash gives an exit code with its top two bits set. We name it as a judge would. `return -1`
 * sets those bits too, but Windows' own codes have zeros after them. */
static struct process_status status_of(DWORD code)
{
    static const struct {
        DWORD code;
        const char *signal;
    } crashes[] = {{STATUS_ACCESS_VIOLATION, "SIGSEGV"},      {STATUS_STACK_OVERFLOW, "SIGSEGV"},
                   {STATUS_INTEGER_DIVIDE_BY_ZERO, "SIGFPE"}, {STATUS_INTEGER_OVERFLOW, "SIGFPE"},
                   {STATUS_ILLEGAL_INSTRUCTION, "SIGILL"},    {ENDED_BY_FAIL_FAST, "SIGABRT"}};
    if (code == ENDED_BY_JOB_TIME || code == ERROR_NOT_ENOUGH_QUOTA)
        return (struct process_status){PROCESS_OVER_LIMIT, .signal = "SIGXCPU"};
    if (code == ENDED_BY_FILE_SIZE)
        return (struct process_status){PROCESS_OVER_LIMIT, .signal = "SIGXFSZ"};
    for (int i = 0; i < COUNT(crashes); i++)
        if (crashes[i].code == code)
            return (struct process_status){PROCESS_KILLED, .signal = crashes[i].signal};
    return code >> 24 == 0xC0 ? (struct process_status){PROCESS_KILLED, .signal = "signal"}
                              : (struct process_status){PROCESS_EXITED, .code = (int)code};
}

struct process_status process_poll(struct process *process)
{
    DWORD code;
    if (process->status.state != PROCESS_RUNNING)
        return process->status;
    if (WaitForSingleObject(process->handle, 0) == WAIT_OBJECT_0 &&
        GetExitCodeProcess(process->handle, &code)) {
        process->status = status_of(code);
    } else if (clock_seconds() - process->checked_at >= CHECK_SECONDS) {
        process->checked_at = clock_seconds();
        if (over_time(process))
            TerminateJobObject(process->job, ENDED_BY_JOB_TIME);
        else if (over_file_size(process))
            TerminateJobObject(process->job, ENDED_BY_FILE_SIZE);
    }
    return process->status;
}

/* A process that has been killed keeps its files open for a moment. */
static void kill_and_wait(const struct process *process)
{
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION count;
    double deadline = clock_seconds() + DYING_SECONDS;
    TerminateJobObject(process->job, EXIT_FAILURE);
    WaitForSingleObject(process->handle, (DWORD)(DYING_SECONDS * 1000));
    while (QueryInformationJobObject(process->job, JobObjectBasicAccountingInformation, &count,
                                     sizeof count, NULL) &&
           count.ActiveProcesses && clock_seconds() < deadline)
        clock_sleep(0.001);
}

void process_end_all(void)
{
    AcquireSRWLockExclusive(&guard);
    for (const struct process *process = living; process; process = process->next)
        kill_and_wait(process);
    ReleaseSRWLockExclusive(&guard);
}

void process_free(struct process *process)
{
    if (!process)
        return;
    kill_and_wait(process);
    AcquireSRWLockExclusive(&guard);
    struct process **link = &living;
    while (*link != process)
        link = &(*link)->next;
    *link = process->next;
    ReleaseSRWLockExclusive(&guard);
    CloseHandle(process->handle);
    CloseHandle(process->job);
    free(process->folder);
    free(process);
}
