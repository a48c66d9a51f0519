/* machine.h: what this computer can give to searches. */
#pragma once
#include <stddef.h>

int machine_cores(void); /* at least 1 */

/* The bytes that all searches together may take. It stays safely under the machine's memory, and
 * under any limit that ulimit or a container has set. Call it first on the main thread. */
size_t machine_memory(void);
