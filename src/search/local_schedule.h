/* local_schedule.h: from the parameters that were set to those that were left on "auto". */
#ifndef LOCAL_SCHEDULE_H
#define LOCAL_SCHEDULE_H
#include "search/local.h"

void local_plan(struct local *local);
#endif
