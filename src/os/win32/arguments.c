#include "os/arguments.h"

#include "base/memory.h"

#include <windows.h>

#include <shellapi.h>

char *const *os_arguments(int *count, char *const *arguments)
{
    wchar_t **wide = CommandLineToArgvW(GetCommandLineW(), count);
    if (wide == NULL) {
        return arguments;
    }
    char **narrow = memory_new((*count + 1) * sizeof *narrow);
    for (int i = 0; i < *count; i++) {
        int size = WideCharToMultiByte(CP_UTF8, 0, wide[i], -1, NULL, 0, NULL, NULL);
        narrow[i] = memory_new(size + 1);
        WideCharToMultiByte(CP_UTF8, 0, wide[i], -1, narrow[i], size, NULL, NULL);
    }
    LocalFree(wide);
    return narrow;
}
