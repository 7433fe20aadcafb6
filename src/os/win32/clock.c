#include "os/clock.h"

#include <windows.h>

int64_t os_milliseconds(void)
{
    return (int64_t)GetTickCount64();
}

void os_sleep(int milliseconds)
{
    Sleep((DWORD)milliseconds);
}
