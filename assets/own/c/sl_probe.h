/* sl_probe.h: the macros that searchlab inserts into its copy of a user's C or C++ program.
 *
 * It includes no system header, since a user's global may be called `y1`, `index` or `link`. A step
 * that is only counted is handled here. Any other step calls into sl_runtime.c, in three parts:
 * sl_begin_...() counts it and says whether it is wanted, the macro's arguments write its items,
 * and sl_end_step() closes the record. */
#pragma once

#define SL_RARE(x) __builtin_expect(!!(x), 0)
#define SL_INLINE static __inline__ __attribute__((always_inline, unused))
#define SL_COLD __attribute__((cold, nothrow))

/* `SL_EXPECT(x, value SL_ODDS)` keeps the usual path of a loop free of jumps. It is in two parts
 * since a user's condition may hold line markers, which a macro's argument must not. */
#if __GNUC__ >= 9 || __clang_major__ >= 13
#define SL_EXPECT __builtin_expect_with_probability
#define SL_ODDS , 0.8
#else
#define SL_EXPECT __builtin_expect
#define SL_ODDS
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef unsigned long long sl_count;
enum { SL_CONDITIONS = 32, SL_OPEN_CALLS = 100000, SL_LONGEST_ROW = 2048 };

/* What is volatile must be right at the instruction where a program crashes.
 *
 * Most steps are firings, so a firing changes only one number. The runtime gives each condition an
 * allowance of firings, and adds that to `steps` and `fired` in advance. A firing counts the
 * allowance down, and the runtime takes back whatever is left when it is next called. */
struct sl_run {
    volatile sl_count steps, pops;
    volatile unsigned depth;
    volatile int line;
    const char *volatile no_return; /* the fields of the `n` record, or NULL */
    sl_count stop;                  /* this step and all later ones go to the runtime */
    unsigned ceiling;               /* so does a call that begins at this depth or deeper, */
    unsigned floor;                 /* and one that ends at this depth or shallower */
    unsigned quick_depth;           /* from this depth on, the quick version takes over */
    unsigned off;
    int asking; /* the rule that is calling its helper, or SL_ANSWERED, or 0 */
    sl_count fired[SL_CONDITIONS];
    volatile sl_count allowance[SL_CONDITIONS]; /* 0 if the condition is off */
    sl_count open[SL_OPEN_CALLS];               /* the step that began each open call */
};
extern struct sl_run sl_run;

/* The quick version of a search counts here, and leaves the compiler free to optimise. */
struct sl_quick {
    sl_count nodes, fired[SL_CONDITIONS];
    sl_count depth; /* its open calls, which are counted only in a search that may call exit() */
    volatile int is_running;
    sl_count subtrees; /* that it has searched */
    sl_count large;    /* a subtree of so many steps goes to the runtime when it ends */
};
extern struct sl_quick sl_quick;

/* A value's code is b (boolean), c (character), i (signed), u (unsigned), f (floating point),
 * s (C string), p (pointer), r (a record whose bytes are its value) or ? (anything else). */
struct sl_watch {
    const void *address;
    void (*scan)(int variable, const void *address); /* NULL for a plain array or a scalar */
    void (*show)(const void *cell);                  /* for the codes r and ? */
    long size[3], cell_size;
    int rank, code, changes;
};

struct sl_call {
    int line, code; /* the caller's line, and the code of the result or 0 */
    long long whole;
    double real;
};

enum { SL_ANSWERED = -1 };
enum { SL_NOT_TAKEN, SL_COUNTED, SL_WANTED };
SL_COLD int sl_begin_call(void);
SL_COLD int sl_begin_condition(int condition);
SL_COLD int sl_begin_queue_step(int letter, long size, int counts);
SL_COLD void sl_write_call(int function, int own_line);
SL_COLD void sl_write_condition(int condition);
SL_COLD void sl_end_step(void);
SL_COLD void sl_end_call(int code, long long whole, double real);
SL_COLD void sl_begin_move(void);
SL_COLD void sl_end_move(void);
SL_COLD void sl_after_subtree(sl_count steps);

SL_COLD void sl_item(int letter, const char *name);
SL_COLD void sl_text(const char *text);
SL_COLD void sl_number(int code, long long whole, double real);
SL_COLD void sl_string(const char *text, long length);
SL_COLD void sl_value(int code, const void *value, long size);
SL_COLD void sl_values(int code, const void *values, long size, long count);
SL_COLD int sl_has_room(void); /* whether more of a long value is of any use */
SL_COLD void sl_set_size(long size);

__attribute__((nothrow)) int sl_watch(int variable, const struct sl_watch *watch);
__attribute__((nothrow)) void sl_unwatch(const int *variable);
SL_COLD void sl_watch_in_call(int variable, const struct sl_watch *watch);
SL_COLD void sl_look(int variable, int rank, long i, long j, long k);
long sl_corner(int variable, long length); /* how much of a side this long is watched */
void sl_row(int variable, long row, const void *cells, long length);

/* These stand in for the library's functions. */
void *sl_fopen(const char *name, const char *mode);
void *sl_freopen(const char *name, const char *mode, void *stream);
int sl_system(const char *command);
__INTPTR_TYPE__ sl_time(void *out);
long sl_clock(void);
int sl_gettimeofday(void *out, void *zone);
int sl_clock_gettime(int clock, void *out);
int sl_getpid(void);
long long sl_nanoseconds(void);
unsigned sl_random(void);
__attribute__((noreturn)) void sl_exit(int status);

/* The rewritten program defines these. */
extern const int sl_condition_count, sl_is_queue, sl_has_quick_version, sl_can_mix, sl_is_random;
extern void (*sl_flush)(void);

#ifdef __cplusplus
}
#endif

/* The firings that `steps` includes, and that have not happened yet. */
SL_INLINE sl_count sl_unused(void)
{
    sl_count sum = 0;
    int i;
#pragma GCC unroll 16
    for (i = 0; i < sl_condition_count; i++)
        sum += sl_run.allowance[i];
    return sum;
}

/* Each of these takes a step and returns 1, or returns 0 if the runtime must take it. */
SL_INLINE int sl_step(void)
{
    sl_count step = sl_run.steps + 1;
    if (SL_RARE(step >= sl_run.stop))
        return 0;
    sl_run.steps = step;
    return 1;
}

SL_INLINE int sl_enter(void)
{
    sl_count step = sl_run.steps + 1;
    unsigned depth = sl_run.depth;
    if (SL_RARE(step >= sl_run.stop) || SL_RARE(depth >= sl_run.ceiling))
        return 0;
    sl_run.open[depth] = step - sl_unused();
    sl_run.steps = step;
    sl_run.depth = depth + 1;
    return 1;
}

SL_INLINE void sl_leave(const struct sl_call *call)
{
    unsigned depth = sl_run.depth;
    if (SL_RARE(depth <= sl_run.floor) || !sl_step())
        sl_end_call(call->code, call->whole, call->real);
    else
        sl_run.depth = depth - 1;
    sl_run.line = call->line;
}

#define SL_AT(number) ((void)(sl_run.line = (number)))

#define SL_NO_RETURN(line, name) sl_run.no_return = #line "\t" name;

#define SL_CALL(function, own_line, watches, items)                                                \
    if (!sl_enter() && sl_begin_call() == SL_WANTED) {                                             \
        watches sl_write_call(function, own_line);                                                 \
        items sl_end_step();                                                                       \
    }                                                                                              \
    struct sl_call sl_this __attribute__((cleanup(sl_leave))) = {sl_run.line, 0, 0, 0};

#define SL_RESULT(x)                                                                               \
    (sl_this.code = SL_CODE(x), SL_CODE(x) == 'f' ? (void)(sl_this.real = (double)(x))             \
                                                  : (void)(sl_this.whole = (long long)(x)))

/* Only the caller knows its loops' variables, so it notes them just before the call. */
#define SL_MOVE(items)                                                                             \
    ({                                                                                             \
        if (SL_RARE(sl_run.steps + 1 >= sl_run.stop)) {                                            \
            sl_begin_move();                                                                       \
            items sl_end_move();                                                                   \
        }                                                                                          \
    })

/* It is false if the condition is switched off. */
#define SL_FIRES(condition, looks, items)                                                          \
    ({                                                                                             \
        int sl_taken = SL_COUNTED;                                                                 \
        sl_count sl_left = sl_run.allowance[condition];                                            \
        if (!SL_RARE(!sl_left)) {                                                                  \
            sl_run.allowance[condition] = sl_left - 1;                                             \
        } else if (sl_run.off & 1u << (condition)) {                                               \
            sl_taken = SL_NOT_TAKEN;                                                               \
        } else if ((sl_taken = sl_begin_condition(condition)) == SL_WANTED) {                      \
            looks sl_write_condition(condition);                                                   \
            items sl_end_step();                                                                   \
        }                                                                                          \
        sl_taken != SL_NOT_TAKEN;                                                                  \
    })

/* A test in a helper fires in place of the condition that calls the helper, and with its move. For
 * any other caller, the test is only switched. */
#define SL_ASK(condition, move)                                                                    \
    SL_MOVE(move);                                                                                 \
    sl_run.asking = sl_run.off & 1u << (condition) ? 0 : (condition) + 1;
#define SL_ANSWERS(asker, condition, looks, items)                                                 \
    (sl_run.asking == (asker) ? SL_FIRES(condition, looks, items) && (sl_run.asking = SL_ANSWERED) \
                              : !(sl_run.off & 1u << (condition)))
#define SL_ASKED(holds, fires)                                                                     \
    ({                                                                                             \
        int sl_answer = sl_run.asking;                                                             \
        sl_run.asking = 0;                                                                         \
        (holds) && (sl_answer == SL_ANSWERED || (fires)) ? 1 : (SL_MOVE(), 0);                     \
    })

/* A call or a loop is handed over in a block like `if (SL_IS_QUICK) { SL_HAND_OVER ... }`. */
#define SL_IS_QUICK (sl_run.depth >= sl_run.quick_depth)
#define SL_HAND_OVER const int sl_line __attribute__((cleanup(sl_end_quick))) = sl_begin_quick();

/* Returns the line reached, or -1 if the quick version is running already. */
SL_INLINE int sl_begin_quick(void)
{
    if (sl_quick.is_running)
        return -1;
    sl_quick.is_running = 1;
    return sl_run.line;
}

/* Moves the counts of a subtree over to the run. */
SL_INLINE void sl_end_quick(const int *line)
{
    sl_count steps = 2 * sl_quick.nodes, total;
    int i;
    if (*line < 0)
        return;
    sl_quick.nodes = 0;
#pragma GCC unroll 16
    for (i = 0; i < sl_condition_count; i++) {
        steps += sl_quick.fired[i];
        sl_run.fired[i] += sl_quick.fired[i];
        sl_quick.fired[i] = 0;
    }
    sl_run.steps = total = sl_run.steps + steps;
    sl_run.line = *line;
    sl_quick.subtrees++;
    __asm__ volatile("" ::: "memory"); /* The timer may look at the counts from here on. */
    sl_quick.is_running = 0;
    if (SL_RARE(steps >= sl_quick.large) || SL_RARE(total + 1 >= sl_run.stop))
        sl_after_subtree(steps);
}

SL_INLINE void sl_quick_leave(const int *unused)
{
    (void)unused;
    sl_quick.depth--;
}

#define SL_SHARE(id, x)                                                                            \
    typedef __typeof__(x) sl_type_##id;                                                            \
    if (!sl_shared_##id)                                                                           \
        sl_shared_##id = (void *)&x;
#define SL_SHARED(id) (*(sl_type_##id *)sl_shared_##id)

#define SL_QUICK_DEPTH                                                                             \
    const int sl_open __attribute__((cleanup(sl_quick_leave))) = (sl_quick.depth++, 0);
#define SL_QUICK_NODE sl_quick.nodes++;
/* An outer turn is stored at once, so that the timer sees the count move. */
#define SL_QUICK_OUTER_TURN *(volatile sl_count *)&sl_quick.nodes = sl_quick.nodes + 1;
#define SL_QUICK_COUNT(condition) (sl_quick.fired[condition]++, 1)
#define SL_QUICK_FIRES(condition)                                                                  \
    (!SL_RARE(sl_run.off & 1u << (condition)) && SL_QUICK_COUNT(condition))

#define SL_COUNT_POP() ((void)(sl_run.pops = sl_run.pops + 1))
/* `counts` is 0 for a push, and for a pop that is shown early and counted where it happens. */
#define SL_QUEUE_STEP(letter, size, counts, items)                                                 \
    ({                                                                                             \
        if (sl_step()) {                                                                           \
            if (counts)                                                                            \
                SL_COUNT_POP();                                                                    \
        } else if (sl_begin_queue_step(letter, (long)(size), counts) == SL_WANTED) {               \
            items sl_end_step();                                                                   \
        }                                                                                          \
    })

/* These make a struct sl_watch for a plain array, whose size need not be a constant. */
#define SL_LENGTH(x) ((long)(sizeof(x) / sizeof((x)[0])))
#define SL_ARRAY(x, changes, show, rank, cell, a, b, c)                                            \
    {                                                                                              \
        (const void *)&(x), 0, show, {a, b, c}, sizeof(cell), rank, SL_CELL_CODE(cell, show),      \
            changes                                                                                \
    }
#define SL_ARRAY0(x, changes, show) SL_ARRAY(x, changes, show, 0, x, 0, 0, 0)
#define SL_ARRAY1(x, changes, show) SL_ARRAY(x, changes, show, 1, (x)[0], SL_LENGTH(x), 0, 0)
#define SL_ARRAY2(x, changes, show)                                                                \
    SL_ARRAY(x, changes, show, 2, (x)[0][0], SL_LENGTH(x), SL_LENGTH((x)[0]), 0)
#define SL_ARRAY3(x, changes, show)                                                                \
    SL_ARRAY(x, changes, show, 3, (x)[0][0][0], SL_LENGTH(x), SL_LENGTH((x)[0]),                   \
             SL_LENGTH((x)[0][0]))
#define SL_CELL_CODE(cell, show) ((show) ? 'r' : SL_CODE(cell))

#define SL_WATCH_GLOBAL(variable, ...)                                                             \
    __attribute__((constructor)) static void sl_watch_##variable(void)                             \
    {                                                                                              \
        struct sl_watch sl_shape = __VA_ARGS__;                                                    \
        sl_watch(variable, &sl_shape);                                                             \
    }
#define SL_WATCH_LOCAL(variable, ...)                                                              \
    struct sl_watch sl_shape_##variable = __VA_ARGS__;                                             \
    const int sl_watch_##variable __attribute__((cleanup(sl_unwatch))) =                           \
        sl_watch(variable, &sl_shape_##variable);
#define SL_WATCH_IN_CALL(variable, ...)                                                            \
    {                                                                                              \
        struct sl_watch sl_shape = __VA_ARGS__;                                                    \
        sl_watch_in_call(variable, &sl_shape);                                                     \
    }

#ifdef __cplusplus
#include "sl_templates.h"
#else
enum { SL_POINTER_CLASS = 5 }; /* __builtin_classify_type() gives less for any whole number */
#define SL_CODE(x)                                                                                 \
    _Generic((x), _Bool: 'b', char: 'c', unsigned char: 'u', unsigned short: 'u', unsigned: 'u',   \
        unsigned long: 'u', unsigned long long: 'u', float: 'f', double: 'f', long double: 'f',    \
        char *: 's', const char *: 's',                                                            \
        default: __builtin_classify_type(x) < SL_POINTER_CLASS    ? 'i'                            \
                 : __builtin_classify_type(x) == SL_POINTER_CLASS ? 'p'                            \
                                                                  : '?')
                               /* The value is copied, so that the variable itself can stay in a register. */
#define SL_VALUE(x)                                                                                \
    {                                                                                              \
        __typeof__((void)0, (x)) sl_copy = (x);                                                    \
        sl_value(SL_CODE(sl_copy), &sl_copy, sizeof sl_copy);                                      \
    }
#define SL_INDEX(x) ((long)(x))
#define SL_VALUES(x, cell) sl_values(SL_CODE(cell), x, sizeof(cell), sizeof(x) / sizeof(cell));
#endif
