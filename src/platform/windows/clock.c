#include "platform/clock.h"

#include "platform/windows/wide.h"

#include <math.h>

double clock_seconds(void)
{
    LARGE_INTEGER ticks, each_second;
    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&each_second);
    return (double)ticks.QuadPart / (double)each_second.QuadPart;
}

void clock_sleep(double seconds)
{
    Sleep((DWORD)ceil(seconds * 1000));
}
