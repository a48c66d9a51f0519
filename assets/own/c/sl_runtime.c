/* sl_runtime.c: the part of an instrumented C or C++ program that follows the plan and writes the
 * report, as src/own/README.md describes them. It is compiled once, apart from the user's program.
 *
 * A user's global called `read`, `write`, `time` or `signal` takes the place of the library's
 * function when the two are linked, so none of those is called here. */
#define _GNU_SOURCE
#include "sl_probe.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#include <time.h>

#define LEAST(a, b) ((a) < (b) ? (a) : (b))

struct sl_run sl_run;
struct sl_quick sl_quick;
void (*sl_flush)(void);

/* Each part uses those above it. No part allocates memory, so the program's own addresses are the
 * same under any plan. */
#include "sl_report.h"

#include "sl_watch.h"

#include "sl_plan.h"

#include "sl_mixing.h"

#include "sl_limits.h"

#include "sl_totals.h"

#include "sl_steps.h"

#include "sl_library.h"

#include "sl_system.h"
