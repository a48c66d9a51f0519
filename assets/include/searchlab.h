/* searchlab.h: records your own search, for `searchlab replay`. C99 or C++98, and later.
 *
 * Start your program with these lines. The judge has neither this file nor -DSEARCHLAB, so there
 * every TRACE(...) vanishes, arguments and all.
 *
 *     #ifdef SEARCHLAB
 *     #include "searchlab.h"
 *     #else
 *     #define TRACE(call)
 *     #endif
 *
 *     TRACE(enter("row %d", r));          a node begins; its name is written as for printf
 *     TRACE(leave());                     ... and ends
 *     TRACE(scope("row %d", r));          enter now, and leave when this block is left
 *     TRACE(cut("column", "row %d", r));  the rule "column" refuses a child
 *     TRACE(solution());
 *     TRACE(push("%d,%d", x, y));         a state joins the queue
 *     TRACE(pop("%d,%d", x, y));          ... and is taken from it, under the same name
 *     TRACE(value("g", cost));            a number that goes with the next of the above
 *
 * The trace goes to trace.jsonl. It is for one source file, and one thread.
 */
#ifndef SEARCHLAB_H
#define SEARCHLAB_H
#ifndef SEARCHLAB
#define TRACE(call)
#else
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifndef SEARCHLAB_FILE
#define SEARCHLAB_FILE "trace.jsonl"
#endif
#ifndef SEARCHLAB_LIMIT /* of events, so that a search that never ends cannot fill the disk */
#define SEARCHLAB_LIMIT 10000000
#endif

#define TRACE(call) searchlab_##call
/* A name may be left out, so each format gets a space in front, which is dropped again. */
#define searchlab_enter(...) searchlab_event(__FILE__, __LINE__, "enter", NULL, " " __VA_ARGS__)
#define searchlab_cut(rule, ...) searchlab_event(__FILE__, __LINE__, "cut", rule, " " __VA_ARGS__)
#define searchlab_push(...) searchlab_event(__FILE__, __LINE__, "push", NULL, " " __VA_ARGS__)
#define searchlab_pop(...) searchlab_event(__FILE__, __LINE__, "pop", NULL, " " __VA_ARGS__)
#define searchlab_leave() searchlab_event(__FILE__, __LINE__, "leave", NULL, NULL)
#define searchlab_solution() searchlab_event(__FILE__, __LINE__, "solution", NULL, NULL)
#define searchlab_value(name, number) searchlab_keep(name, (double)(number))

#define SEARCHLAB_PASTE(a, b) a##b
#define SEARCHLAB_GUARD(line) SEARCHLAB_PASTE(searchlab_guard_, line)
#ifdef __GNUC__
#define SEARCHLAB_PRINTF __attribute__((format(printf, 5, 6)))
#define searchlab_scope(...)                                                                       \
    __attribute__((cleanup(searchlab_unwind), unused)) int SEARCHLAB_GUARD(__LINE__) =             \
        (searchlab_enter(__VA_ARGS__), __LINE__)
#else
#define SEARCHLAB_PRINTF
#endif

enum { SEARCHLAB_VALUES = 16, SEARCHLAB_FLUSHED = 100000, SEARCHLAB_LISTS = 65521 };

/* Pushes are numbered from 1. Those that are still waiting are in a hash table, by their names. */
struct searchlab_pushed {
    unsigned long hash;
    long next;
};

static struct searchlab_state {
    FILE *file;
    long events;
    int value_count;
    const char *names[SEARCHLAB_VALUES];
    double values[SEARCHLAB_VALUES];
    struct searchlab_pushed *pushed;
    long pushes, room, first[SEARCHLAB_LISTS], last[SEARCHLAB_LISTS];
} searchlab_trace;

static inline void searchlab_quote(const char *before, const char *text)
{
    FILE *file = searchlab_trace.file;
    fputs(before, file);
    fputc('"', file);
    for (; *text; text++) {
        if (*text == '"' || *text == '\\')
            fputc('\\', file);
        fputc((unsigned char)*text < ' ' ? ' ' : *text, file);
    }
    fputc('"', file);
}

static inline void searchlab_finish(void)
{
    if (searchlab_trace.events <= SEARCHLAB_LIMIT)
        fputs("{\"event\":\"done\"}\n", searchlab_trace.file);
    searchlab_trace.events = SEARCHLAB_LIMIT + 1; /* a destructor may still be to run */
}

/* Whether there is room for one more event. */
static inline int searchlab_ready(const char *source)
{
    struct searchlab_state *trace = &searchlab_trace;
    if (!trace->file) {
        trace->file = fopen(SEARCHLAB_FILE, "w");
        if (!trace->file) {
            perror(SEARCHLAB_FILE);
            exit(1);
        }
        searchlab_quote("{\"trace\":1,\"source\":", source);
        fputs("}\n", trace->file);
        atexit(searchlab_finish);
    }
    if (trace->events == SEARCHLAB_LIMIT) {
        fputs("{\"event\":\"done\",\"complete\":false}\n", trace->file);
        fflush(trace->file);
    }
    return trace->events <= SEARCHLAB_LIMIT && trace->events++ < SEARCHLAB_LIMIT;
}

static inline void searchlab_keep(const char *name, double value)
{
    struct searchlab_state *trace = &searchlab_trace;
    if (trace->value_count < SEARCHLAB_VALUES) {
        trace->names[trace->value_count] = name;
        trace->values[trace->value_count++] = value;
    }
}

static inline unsigned long searchlab_hash(const char *name)
{
    unsigned long hash = 0;
    for (; *name; name++)
        hash = hash * 1000003 + (unsigned char)*name;
    return hash;
}

static inline void searchlab_add_push(unsigned long hash)
{
    struct searchlab_state *trace = &searchlab_trace;
    long push = ++trace->pushes, list = (long)(hash % SEARCHLAB_LISTS);
    if (push >= trace->room) {
        trace->room = 2 * push;
        trace->pushed = (struct searchlab_pushed *)realloc(
            trace->pushed, (size_t)trace->room * sizeof *trace->pushed);
        if (!trace->pushed) {
            perror("searchlab.h");
            exit(1);
        }
    }
    trace->pushed[push].hash = hash;
    trace->pushed[push].next = 0;
    *(trace->first[list] ? &trace->pushed[trace->last[list]].next : &trace->first[list]) = push;
    trace->last[list] = push;
}

/* Writes which push a pop takes: the oldest waiting one of the same name, if there is one. */
static inline void searchlab_take_push(unsigned long hash)
{
    struct searchlab_state *trace = &searchlab_trace;
    long list = (long)(hash % SEARCHLAB_LISTS), before = 0, push = trace->first[list];
    for (; push && trace->pushed[push].hash != hash; push = trace->pushed[push].next)
        before = push;
    if (!push)
        return;
    *(before ? &trace->pushed[before].next : &trace->first[list]) = trace->pushed[push].next;
    if (trace->last[list] == push)
        trace->last[list] = before;
    fprintf(trace->file, ",\"push\":%ld", push);
}

SEARCHLAB_PRINTF
static inline void searchlab_event(const char *source, int line, const char *event,
                                   const char *rule, const char *format, ...)
{
    struct searchlab_state *trace = &searchlab_trace;
    int value_count = trace->value_count;
    trace->value_count = 0;
    if (!searchlab_ready(source))
        return;
    fprintf(trace->file, "{\"event\":\"%s\",\"line\":%d", event, line);
    if (rule)
        searchlab_quote(",\"rule\":", rule);
    if (format) {
        char move[128];
        va_list arguments;
        va_start(arguments, format);
        int end = vsnprintf(move, sizeof move, format, arguments) < 128 ? 0 : 124;
        va_end(arguments);
        while (end && (move[end] & 0xC0) == 0x80) /* too long: cut it between characters */
            end--;
        move[end ? end : 127] = '\0';
        searchlab_quote(",\"move\":", move + 1);
        if (!strcmp(event, "push"))
            searchlab_add_push(searchlab_hash(move));
        else if (!strcmp(event, "pop"))
            searchlab_take_push(searchlab_hash(move));
    }
    for (int i = 0; i < value_count; i++) {
        double value = trace->values[i];
        searchlab_quote(",", trace->names[i]);
        /* JSON has no infinity. */
        fprintf(trace->file, value > -1e308 && value < 1e308 ? ":%.15g" : ":\"%g\"", value);
    }
    fputs("}\n", trace->file);
    /* A crash loses what is still in the buffer. After so many events, speed matters more. */
    if (trace->events < SEARCHLAB_FLUSHED)
        fflush(trace->file);
}

static inline void searchlab_unwind(const int *line)
{
    searchlab_event("", *line, "leave", NULL, NULL);
}
#endif
#endif
