/* schedule.h: from the parameters that were set to those that were left on "auto". */
#pragma once
#include "engine/local/local.h"

void local_plan(struct local *local);
