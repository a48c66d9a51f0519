/* process.c: a web page cannot start programs. */
#include "platform/process.h"

#include <errno.h>

const char process_suffix[] = "";

static bool refuse(void)
{
    errno = ENOSYS;
    return false;
}

bool process_possible(void)
{
    return false;
}

bool process_find(const char *name, struct buf *path)
{
    return refuse();
}

struct process *process_start(const struct process_request *request)
{
    refuse();
    return NULL;
}

struct process_status process_poll(struct process *process)
{
    return (struct process_status){PROCESS_EXITED, .code = 1};
}

void process_free(struct process *process)
{
}

bool scratch_new(struct buf *path)
{
    return refuse();
}

void scratch_free(const char *path)
{
}
