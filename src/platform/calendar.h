/* calendar.h: the date and the time of day, for records that people read. */
#pragma once
#include "base/buf.h"

#include <stdint.h>

int64_t calendar_now(void); /* in seconds since 1970 */

/* That time in the user's time zone, as "2026-03-09 18:05", or "" for 0. The string lives until
 * the end of the enclosing block. */
#define CALENDAR(seconds) calendar_text((char[FORMAT_SIZE]){0}, seconds)
const char *calendar_text(char out[static FORMAT_SIZE], int64_t seconds);
