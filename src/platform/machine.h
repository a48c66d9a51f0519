/* machine.h: what this computer can give to searches, and hints to it about memory. */
#pragma once
#include <stddef.h>

void machine_prepare(void); /* sets up the process; main() calls it first */
int machine_cores(void);    /* at least 1 */

/* The bytes that all searches together may take. It stays safely under the machine's memory, and
 * under any limit that ulimit or a container has set. Call it first on the main thread. */
size_t machine_memory(void);

/* From now on, a large block goes back to the system when it is freed, and grows without being
 * copied. That suits the screen. */
void machine_return_large_blocks(void);
/* From now on, some freed memory is kept for reuse. That suits a series of short runs. */
void machine_keep_freed_blocks(void);
/* Asks for huge pages for a new block. Without them, its page faults cost as much as filling it. */
void machine_use_huge_pages(void *block, size_t bytes);
