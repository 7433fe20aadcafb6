#include "system/process.h"

#include "base/memory.h"
#include "system/system.h"

#include <stdlib.h>
#include <windows.h>

static const COORD TERMINAL_SIZE = {120, 30};

struct Process {
    HANDLE handle;
    HANDLE errors;   /* the end that the test reads */
    HANDLE keyboard; /* a terminal closes if this does */
    HPCON terminal;
};

static HANDLE inheritable(HANDLE handle)
{
    assert_true(SetHandleInformation(handle, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT));
    return handle;
}

static HANDLE open_file(const char *path, DWORD access, DWORD creation)
{
    return inheritable(
        CreateFileA(path, access, FILE_SHARE_READ | FILE_SHARE_WRITE, NULL, creation, 0, NULL));
}

static void launch(Process *process, const char *program, const char *line, STARTUPINFOEXW *start)
{
    char command[PATH_SIZE];
    wchar_t wide[PATH_SIZE];
    snprintf(command, sizeof command, "\"%s\" %s", program, line);
    MultiByteToWideChar(CP_UTF8, 0, command, -1, wide, PATH_SIZE);
    /* Without DETACHED_PROCESS, a test that has no console would open one for each program. */
    bool redirected = process->terminal == NULL;
    PROCESS_INFORMATION started;
    start->StartupInfo.cb = sizeof *start;
    if (!CreateProcessW(NULL, wide, NULL, NULL, redirected,
                        redirected ? DETACHED_PROCESS : EXTENDED_STARTUPINFO_PRESENT, NULL, NULL,
                        &start->StartupInfo, &started)) {
        fail_msg("can't run %s: error %lu", program, GetLastError());
    }
    CloseHandle(started.hThread);
    process->handle = started.hProcess;
}

static void launch_redirected(Process *process, const char *program, const char *line,
                              HANDLE errors)
{
    STARTUPINFOEXW start = {
        .StartupInfo = {.dwFlags = STARTF_USESTDHANDLES,
                        .hStdInput = open_file("in", GENERIC_READ, OPEN_ALWAYS),
                        .hStdOutput = open_file("out", GENERIC_WRITE, CREATE_ALWAYS),
                        .hStdError = inheritable(errors)}};
    launch(process, program, line, &start);
    CloseHandle(start.StartupInfo.hStdInput);
    CloseHandle(start.StartupInfo.hStdOutput);
}

/* A pseudo console takes the program's other two streams as well. */
static void launch_on_terminal(Process *process, const char *program, const char *line,
                               HANDLE screen)
{
    HANDLE keys;
    assert_true(CreatePipe(&keys, &process->keyboard, NULL, 0));
    assert_int_equal(CreatePseudoConsole(TERMINAL_SIZE, keys, screen, 0, &process->terminal), S_OK);
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(NULL, 1, 0, &size);
    STARTUPINFOEXW start = {.StartupInfo.dwFlags = STARTF_USESTDHANDLES,
                            .lpAttributeList = memory_new(size)};
    assert_true(InitializeProcThreadAttributeList(start.lpAttributeList, 1, 0, &size));
    assert_true(UpdateProcThreadAttribute(start.lpAttributeList, 0,
                                          PROC_THREAD_ATTRIBUTE_PSEUDOCONSOLE, process->terminal,
                                          sizeof process->terminal, NULL, NULL));
    launch(process, program, line, &start);
    DeleteProcThreadAttributeList(start.lpAttributeList);
    free(start.lpAttributeList);
    CloseHandle(keys);
}

Process *process_start(const char *program, const char *line, Errors errors)
{
    Process *process = memory_new(sizeof *process);
    HANDLE written;
    if (errors == ERRORS_TO_FILE) {
        written = open_file("err", GENERIC_WRITE, CREATE_ALWAYS);
    } else {
        assert_true(CreatePipe(&process->errors, &written, NULL, 0));
    }
    if (errors == ERRORS_TO_TERMINAL) {
        launch_on_terminal(process, program, line, written);
    } else {
        launch_redirected(process, program, line, written);
    }
    CloseHandle(written);
    return process;
}

/* A terminal outlives its program, so reading it never comes to an end by itself. */
static bool terminal_has_more(const Process *process)
{
    enum { NAP = 10, NAPS_AFTER_THE_END = 200 };
    DWORD waiting = 0;
    for (int naps = 0; naps < NAPS_AFTER_THE_END; Sleep(NAP)) {
        if (!PeekNamedPipe(process->errors, NULL, 0, NULL, &waiting, NULL) || waiting > 0) {
            break;
        }
        naps += WaitForSingleObject(process->handle, 0) == WAIT_OBJECT_0;
    }
    return waiting > 0;
}

bool process_read(Process *process, char *byte)
{
    return (process->terminal == NULL || terminal_has_more(process)) &&
           ReadFile(process->errors, byte, 1, &(DWORD){0}, NULL);
}

void process_kill(Process *process)
{
    TerminateProcess(process->handle, (UINT)PROCESS_KILLED);
}

void process_ask_to_stop(Process *process, int request)
{
    (void)process, (void)request;
    fail_msg("%s", "Windows has no signals to send");
}

int process_finish(Process *process)
{
    DWORD status = 0;
    WaitForSingleObject(process->handle, INFINITE);
    assert_true(GetExitCodeProcess(process->handle, &status));
    CloseHandle(process->handle);
    if (process->errors != NULL) {
        CloseHandle(process->errors);
    }
    if (process->terminal != NULL) {
        CloseHandle(process->keyboard);
        ClosePseudoConsole(process->terminal);
    }
    free(process);
    return (int)status;
}
