#include "platform/machine.h"

#include "base/mem.h"

#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

/* We leave this much for the program itself, its stacks and its checkpoints. */
#define OTHER_BYTES (UINT64_C(64) << 20)
#define LEAST_BYTES (UINT64_C(16) << 20)

void machine_prepare(void)
{
    signal(SIGXFSZ, SIG_IGN); /* a write past the user's size limit then fails like any other */
}

int machine_cores(void)
{
    return (int)MAX(sysconf(_SC_NPROCESSORS_ONLN), 1);
}

/* getrlimit takes an int, or under _GNU_SOURCE an unsigned enum; a byte converts to either. */
static uint64_t process_limit(uint8_t resource)
{
    struct rlimit limit;
    if (getrlimit(resource, &limit) || limit.rlim_cur == RLIM_INFINITY)
        return UINT64_MAX;
#ifdef __GLIBC__
    mallopt(M_ARENA_MAX, 1); /* each thread's own heap would use 64 MB of the limit */
#endif
    return (uint64_t)limit.rlim_cur;
}

static uint64_t container_limit(void)
{
    char text[32] = "";
    FILE *file = fopen("/sys/fs/cgroup/memory.max", "r");
    uint64_t limit = file && fgets(text, sizeof text, file) ? strtoull(text, NULL, 10) : 0;
    if (file)
        fclose(file);
    return limit ? limit : UINT64_MAX;
}

size_t machine_memory(void)
{
    static size_t usable;
    if (!usable) {
        uint64_t limits[] = {(uint64_t)sysconf(_SC_PHYS_PAGES) * (uint64_t)sysconf(_SC_PAGESIZE),
                             process_limit(RLIMIT_AS), process_limit(RLIMIT_DATA),
                             container_limit()};
        uint64_t least = SIZE_MAX;
        for (int i = 0; i < COUNT(limits); i++)
            least = MIN(least, limits[i]);
        usable = (size_t)MAX((least - MIN(least, OTHER_BYTES)) / 8 * 7, LEAST_BYTES);
    }
    return usable;
}

void machine_keep_freed_blocks(void)
{
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 16 << 20);
    mallopt(M_TRIM_THRESHOLD, 48 << 20);
#endif
}

void machine_return_large_blocks(void)
{
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 1 << 20);
#endif
}

void machine_use_huge_pages(void *block, size_t bytes)
{
#ifdef MADV_HUGEPAGE
    enum { PAGE = 2 << 20 };
    size_t lead = -(uintptr_t)block % PAGE;
    if (bytes >= lead + PAGE)
        madvise((char *)block + lead, (bytes - lead) / PAGE * PAGE, MADV_HUGEPAGE);
#endif
}
