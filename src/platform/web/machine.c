#include "platform/machine.h"

/* WebAssembly's memory is one block of at most 2 GB, which never shrinks. A table that grows needs
 * room for two copies, and the browser of a school's computer has little to spare. */
enum { SEARCH_BYTES = 500 << 20 };

int machine_cores(void)
{
    return 1;
}

size_t machine_memory(void)
{
    return SEARCH_BYTES;
}

void machine_prepare(void)
{
}

void machine_keep_freed_blocks(void)
{
}

void machine_return_large_blocks(void)
{
}

void machine_use_huge_pages(void *block, size_t bytes)
{
}
