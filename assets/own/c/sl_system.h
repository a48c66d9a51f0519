/* sl_system.h: the part of sl_runtime.c that starts a run, times it and catches its crashes. */
enum { TICK_MILLISECONDS = 20, PATIENT_TICKS = 25, HANDLER_STACK = 1 << 16 };

#ifdef SL_WITH_EXCEPTIONS
/* These belong to the C++ ABI that gcc and clang share. */
struct type_info {
    const void *methods;
    const char *name;
};
const struct type_info *__cxa_current_exception_type(void);
char *__cxa_demangle(const char *name, char *out, size_t *length, int *status);
#endif

/* An exception that nothing catches ends in abort(), as a failed assertion does. */
static void on_abort(int number)
{
    (void)number;
#ifdef SL_WITH_EXCEPTIONS
    const struct type_info *type = __cxa_current_exception_type();
    if (type && !strcmp(type->name, "St9bad_alloc"))
        stop_run("memory", NULL);
    if (type) {
        const char *name = __cxa_demangle(type->name + (*type->name == '*'), NULL, NULL, NULL);
        stop_run("crash", name ? name : type->name);
    }
#endif
    stop_run("crash", "SIGABRT");
}

/* The first tick asks the next step to end the run. True if the program has had a whole tick to
 * take a step and has not, so that the caller must end it. */
static int tick_finds_it_stuck(void)
{
    int stuck = state.out_of_time && !state.busy;
    state.out_of_time = 1;
    *(volatile sl_count *)&sl_run.stop = 0;
    return stuck;
}

/* A subtree that was handed over may never end, and the run reports nothing meanwhile. */
static int tick_gives_up_subtree(void)
{
    static sl_count subtrees, ticks;
    ticks = subtrees == sl_quick.subtrees && is_lost() ? ticks + 1 : 0;
    subtrees = sl_quick.subtrees;
    return ticks > PATIENT_TICKS && !plan.resume && !state.busy;
}

#ifdef _WIN32
#include <windows.h>

static HANDLE main_thread;
static volatile int overflowed;

static DWORD WINAPI keep_time(void *unused)
{
    for (;; Sleep(TICK_MILLISECONDS)) {
        if (overflowed)
            stop_run("stack", NULL);
        FILETIME created, ended, kernel, user;
        GetProcessTimes(GetCurrentProcess(), &created, &ended, &kernel, &user);
        sl_count used = ((sl_count)(kernel.dwHighDateTime + user.dwHighDateTime) << 32) +
                        kernel.dwLowDateTime + user.dwLowDateTime;
        int is_stuck =
            plan.milliseconds && used / 10000 >= plan.milliseconds && tick_finds_it_stuck();
        if (!is_stuck && !sl_quick.is_running)
            continue;
        SuspendThread(main_thread);
        CONTEXT context = {.ContextFlags = CONTEXT_CONTROL};
        GetThreadContext(main_thread, &context); /* This waits until the thread has stopped. */
        write_progress();
        /* The program may hold the lock of its output, so that is left. */
        if ((is_stuck && !state.busy) || tick_gives_up_subtree()) {
            write_end("time", NULL);
            TerminateProcess(GetCurrentProcess(), 0);
        }
        ResumeThread(main_thread);
    }
    return unused != NULL;
}

static LONG WINAPI on_fault(EXCEPTION_POINTERS *fault)
{
    switch (fault->ExceptionRecord->ExceptionCode) {
    case EXCEPTION_STACK_OVERFLOW: /* Too little stack is left, so the other thread reports it. */
        for (overflowed = 1;;)
            Sleep(INFINITE);
    case EXCEPTION_ACCESS_VIOLATION:
        stop_run("crash", "SIGSEGV");
    case EXCEPTION_INT_DIVIDE_BY_ZERO:
    case EXCEPTION_INT_OVERFLOW:
        stop_run("crash", "SIGFPE");
    case EXCEPTION_ILLEGAL_INSTRUCTION:
        stop_run("crash", "SIGILL");
    default:
        return EXCEPTION_CONTINUE_SEARCH;
    }
}

static void catch_endings(void)
{
    ULONG spare = HANDLER_STACK;
    SetThreadStackGuarantee(&spare);
    AddVectoredExceptionHandler(1, on_fault);
    signal(SIGABRT, on_abort);
    main_thread = OpenThread(THREAD_SUSPEND_RESUME, FALSE, GetCurrentThreadId());
    CreateThread(NULL, HANDLER_STACK, keep_time, NULL, STACK_SIZE_PARAM_IS_A_RESERVATION, NULL);
}
#else
#include <sys/resource.h>

static size_t stack_end;     /* the lowest address that the stack may reach */
static sl_count early_ticks; /* those that are still to come before the time is up */

static void on_signal(int number, siginfo_t *info, void *context)
{
    /* The arguments and the environment use some of the stack, and one frame may be large. */
    enum { ABOVE = 1 << 20, BELOW = 64 << 20 };
    size_t address = (size_t)info->si_addr;
    (void)context;
    if (number == SIGPROF && early_ticks) {
        early_ticks--;
        write_progress();
        if (tick_gives_up_subtree())
            stop_run("time", NULL);
    } else if (number == SIGPROF) {
        if (tick_finds_it_stuck())
            stop_run("time", NULL);
    } else if (number == SIGABRT) {
        on_abort(number);
    } else if (number == SIGSEGV || number == SIGBUS) {
        if (stack_end && address < stack_end + ABOVE && address > stack_end - BELOW)
            stop_run("stack", NULL);
        stop_run("crash", number == SIGBUS ? "SIGBUS" : "SIGSEGV");
    } else {
        stop_run("crash", number == SIGFPE ? "SIGFPE" : number == SIGILL ? "SIGILL" : "SIGTRAP");
    }
}

static void catch_endings(void)
{
    static const int numbers[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT, SIGPROF};
    static char spare[HANDLER_STACK];
    struct rlimit stack;
    size_t top = (size_t)__builtin_frame_address(0);
    if (!getrlimit(RLIMIT_STACK, &stack) && stack.rlim_cur < top)
        stack_end = top - stack.rlim_cur;
    sigaltstack(&(stack_t){.ss_sp = spare, .ss_size = sizeof spare}, NULL);
    struct sigaction action = {.sa_sigaction = on_signal,
                               .sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESTART};
    sigfillset(&action.sa_mask);
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++)
        sigaction(numbers[i], &action, NULL);
    early_ticks = (plan.milliseconds - 1) / TICK_MILLISECONDS;
    long first = (long)(plan.milliseconds - early_ticks * TICK_MILLISECONDS);
    struct itimerval timer = {.it_interval = {.tv_usec = TICK_MILLISECONDS * 1000L},
                              .it_value = {.tv_usec = plan.milliseconds ? first * 1000 : 0}};
    setitimer(ITIMER_PROF, &timer, NULL);
}
#endif

static void at_exit(void)
{
    write_end("finished", NULL);
}

/* It runs before the constructors of the user's globals, so at_exit() follows their destructors. */
__attribute__((constructor(101))) static void start_run(void)
{
    read_plan();
    report.file = fopen("report", "wb");
    if (report.file)
        setvbuf(report.file, NULL, _IONBF, 0);
    atexit(at_exit);
    start_steps();
    catch_endings();
}
