/* dump.h: writes a run of any engine as a trace. It reads messages, so it is for the main
 * thread. */
#pragma once
#include "engine/run.h"

#include <stdio.h>

/* It stops early if `out` fails. A run that exceeds its budget leaves a trace that is cut short. */
enum run_status trace_dump(const struct setup *setup, const void *instance, FILE *out);
