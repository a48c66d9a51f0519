/* clock.h: time, for pacing and for reports. It never decides what a step contains. */
#pragma once

double clock_seconds(void); /* since some fixed moment; it never goes back */
void clock_sleep(double seconds);
