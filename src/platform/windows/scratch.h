/* scratch.h: what process.c needs to know of the scratch folders. */
#pragma once
#include <stdbool.h>

bool scratch_holds(const char *path); /* whether it lies in one of them */
/* Kills every child that is still running, and waits, so that their files can be removed. */
void process_end_all(void);
