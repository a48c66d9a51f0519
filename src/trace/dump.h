/* dump.h: a run of any engine, written as a trace. Main thread only. */
#pragma once
#include "engine/run.h"

#include <stdio.h>

/* Stops early if `out` fails. A run that is out of budget leaves a trace that is cut short. */
enum run_status trace_dump(const struct setup *setup, const void *instance, FILE *out);
