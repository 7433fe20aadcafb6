/* On Windows SDL shares a file that it writes with nobody, but the audio tests read and remove the
 * disk driver's recording as it grows. The linker sends every SDL_RWFromFile through here, by
 * the name that it has inside SDL. */
#include <SDL_rwops.h>
#include <stdbool.h>
#include <string.h>
#include <windows.h>

SDL_RWops *__real_SDL_RWFromFile_REAL(const char *path, const char *mode);
SDL_RWops *__wrap_SDL_RWFromFile_REAL(const char *path, const char *mode);

SDL_RWops *__wrap_SDL_RWFromFile_REAL(const char *path, const char *mode)
{
    if (strstr(path, ".raw") == NULL) {
        return __real_SDL_RWFromFile_REAL(path, mode);
    }
    bool writing = mode[0] == 'w';
    HANDLE shared = CreateFileA(path, writing ? GENERIC_WRITE : GENERIC_READ,
                                FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                                writing ? CREATE_ALWAYS : OPEN_EXISTING, 0, NULL);
    if (shared == INVALID_HANDLE_VALUE) {
        return NULL;
    }
    SDL_RWops *file = __real_SDL_RWFromFile_REAL("NUL", mode);
    CloseHandle(file->hidden.windowsio.h);
    file->hidden.windowsio.h = shared;
    return file;
}
