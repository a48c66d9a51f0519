#include "platform/calendar.h"

#include <time.h>

int64_t calendar_now(void)
{
    return (int64_t)time(NULL);
}

const char *calendar_text(char out[static FORMAT_SIZE], int64_t seconds)
{
    time_t when = (time_t)seconds;
    const struct tm *local = seconds > 0 ? localtime(&when) : NULL;
    if (!local || !strftime(out, FORMAT_SIZE, "%Y-%m-%d %H:%M", local))
        out[0] = '\0';
    return out;
}
