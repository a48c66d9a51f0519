/* process.h: child processes with limits, and scratch folders for them to work in. When searchlab
 * ends, however it ends, the children are killed and the folders are removed; if it is killed on
 * Windows, the next searchlab removes them. Any thread may call these. After a failure, errno has
 * the reason. */
#pragma once
#include "base/buf.h"

#include <stdbool.h>

struct process;

struct process_request {
    const char *const *argv; /* ends with NULL; argv[0] is an absolute path */
    const char *folder;      /* the child's working folder */
    /* The files of its three streams, absolute or within `folder`. NULL stands for an empty one. */
    const char *input, *output, *errors;
    const char *variable; /* optional: "NAME=value", to add to its environment */
    /* The limits. A limit of 0 is left as it is. On Windows a program's stack is set when it is
     * linked, and the size of its files is checked only when it is polled. */
    double seconds; /* of processor time */
    size_t memory, stack, file_size;
    bool low_priority;
};

struct process_status {
    enum { PROCESS_RUNNING, PROCESS_EXITED, PROCESS_KILLED, PROCESS_OVER_LIMIT } state;
    int code;           /* the exit status, if it has exited */
    const char *signal; /* such as "SIGSEGV", if it was killed or went over a limit */
};

bool process_possible(void); /* false on a system that cannot start programs, such as a browser */
/* Appends the absolute path of the program `name`, found as a shell would. False if there is none.
 */
bool process_find(const char *name, struct buf *path);
extern const char process_suffix[]; /* what the name of a program's file must end with */

struct process *process_start(const struct process_request *request); /* NULL on failure */
struct process_status process_poll(struct process *process);          /* never waits */
void process_free(struct process *process); /* kills it and its own children; accepts NULL */

bool scratch_new(struct buf *path);  /* makes an empty folder, and appends its absolute path */
void scratch_free(const char *path); /* removes that folder with all that it holds */
