/* A page's files are in memory, and the page copies each finished one to where it belongs. */
#include "os/files.h"

#include "base/memory.h"
#include "posix/failure.h"

#include <emscripten.h>
#include <stdlib.h>
#include <unistd.h>

/* The page holds the claim until it is closed. */
struct Lock {
    char nothing;
};

/* As in packaging/web/page/saves.js. */
typedef enum Claim { CLAIM_HELD, CLAIM_TAKEN, CLAIM_REFUSED } Claim;

static void tell_page(const char *path)
{
    EM_ASM(Module.page.fileChanged(UTF8ToString($0)), path);
}

bool os_program_folder(char folder[PATH_SIZE], Problem *problem)
{
    return getcwd(folder, PATH_SIZE) != NULL || failed(".", problem);
}

bool os_sync(FILE *file)
{
    return fflush(file) == 0;
}

bool os_replace(const char *from, const char *to, Problem *problem)
{
    if (rename(from, to) != 0) {
        return failed(to, problem);
    }
    tell_page(to);
    return true;
}

void os_remove(const char *path)
{
    if (unlink(path) == 0) {
        tell_page(path);
    }
}

Lock *os_lock(const char *path, bool *taken, Problem *problem)
{
    (void)path;
    Claim claim = (Claim)EM_ASM_INT(return Module.page.saves.claim);
    *taken = claim == CLAIM_TAKEN;
    if (claim != CLAIM_HELD) {
        EM_ASM(stringToUTF8(Module.page.saves.fault, $0, $1), problem->text, sizeof problem->text);
        return NULL;
    }
    return memory_new(sizeof(Lock));
}

void os_unlock(Lock *lock)
{
    free(lock);
}
