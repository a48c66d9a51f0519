/* sl_library.h: the part of sl_runtime.c that stands in for files, clocks and random devices. */
#ifdef _WIN32
#define NOWHERE "NUL"
#else
#define NOWHERE "/dev/null"
#endif

void *sl_fopen(const char *name, const char *mode)
{
    (void)name;
    return *mode == 'r' ? fopen("input", "r") : fopen("output", "a");
}

void *sl_freopen(const char *name, const char *mode, void *stream)
{
    (void)name;
    if (stream == stderr)
        return freopen(NOWHERE, "w", stderr);
    return freopen(*mode == 'r' ? "input" : "output", *mode == 'r' ? "r" : "a", (FILE *)stream);
}

int sl_system(const char *command)
{
    (void)command;
    return 0;
}

void sl_exit(int status)
{
    write_end("finished", NULL);
    _Exit(status);
}

/* Time passes with each step and each look at the clock, so a loop that waits for it does end. The
 * end of an open call is counted in advance, as a quick search counts it. Annealing often runs
 * until the clock says stop, and its turns are slow, so there each turn takes longer. */
static long long elapsed_nanoseconds(void)
{
    enum { EACH_STEP = 5, EACH_RANDOM_TURN = 2000, EACH_LOOK = 1000 };
    static sl_count looks;
    sl_count searching =
        sl_is_random ? nodes_made() * EACH_RANDOM_TURN : (steps_taken() + open_calls()) * EACH_STEP;
    return (long long)(searching + ++looks * EACH_LOOK);
}

enum { BILLION = 1000000000 };

long long sl_nanoseconds(void)
{
    return (long long)(plan.clock % 4000000000U) * BILLION + elapsed_nanoseconds();
}

__INTPTR_TYPE__ sl_time(void *out)
{
    time_t now = (time_t)plan.clock + (time_t)(elapsed_nanoseconds() / BILLION);
    if (out)
        *(time_t *)out = now;
    return (__INTPTR_TYPE__)now;
}

long sl_clock(void)
{
    return (long)(elapsed_nanoseconds() / (BILLION / CLOCKS_PER_SEC));
}

int sl_gettimeofday(void *out, void *zone)
{
    long long now = sl_nanoseconds();
    (void)zone;
    ((struct timeval *)out)->tv_sec = now / BILLION;
    ((struct timeval *)out)->tv_usec = now % BILLION / 1000;
    return 0;
}

int sl_clock_gettime(int clock, void *out)
{
    long long now = sl_nanoseconds();
    (void)clock;
    ((struct timespec *)out)->tv_sec = now / BILLION;
    ((struct timespec *)out)->tv_nsec = now % BILLION;
    return 0;
}

int sl_getpid(void)
{
    return 1000;
}

unsigned sl_random(void) /* SplitMix64 */
{
    static sl_count calls;
    sl_count x = plan.clock + ++calls * 0x9E3779B97F4A7C15ULL;
    x = (x ^ x >> 30) * 0xBF58476D1CE4E5B9ULL;
    x = (x ^ x >> 27) * 0x94D049BB133111EBULL;
    return (unsigned)(x ^ x >> 31);
}
