#include "system/process.h"

#include "base/memory.h"
#include "system/system.h"

#include <ctype.h>
#include <stdlib.h>
#include <windows.h>

enum { ESCAPE = 27 };

static const COORD TERMINAL_SIZE = {120, 30};

struct Process {
    HANDLE handle;
    HANDLE job;      /* holds it and whatever it starts, and ends them if the test ends */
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

static HANDLE open_job(void)
{
    HANDLE job = CreateJobObjectW(NULL, NULL);
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {.BasicLimitInformation.LimitFlags =
                                                       JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE};
    assert_true(
        SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits));
    return job;
}

static void launch(Process *process, const char *command, STARTUPINFOEXW *start)
{
    wchar_t wide[PATH_SIZE];
    MultiByteToWideChar(CP_UTF8, 0, command, -1, wide, PATH_SIZE);
    /* Without DETACHED_PROCESS, a test that has no console would open one for each program. */
    bool redirected = process->terminal == NULL;
    DWORD flags = CREATE_SUSPENDED | (redirected ? DETACHED_PROCESS : EXTENDED_STARTUPINFO_PRESENT);
    PROCESS_INFORMATION started;
    start->StartupInfo.cb = sizeof *start;
    if (!CreateProcessW(NULL, wide, NULL, NULL, redirected, flags, NULL, NULL, &start->StartupInfo,
                        &started)) {
        fail_msg("can't run %s: error %lu", command, GetLastError());
    }
    process->handle = started.hProcess;
    process->job = open_job();
    assert_true(AssignProcessToJobObject(process->job, process->handle));
    ResumeThread(started.hThread);
    CloseHandle(started.hThread);
}

static void launch_redirected(Process *process, const char *command, HANDLE errors)
{
    STARTUPINFOEXW start = {
        .StartupInfo = {.dwFlags = STARTF_USESTDHANDLES,
                        .hStdInput = open_file("in", GENERIC_READ, OPEN_ALWAYS),
                        .hStdOutput = open_file("out", GENERIC_WRITE, CREATE_ALWAYS),
                        .hStdError = inheritable(errors)}};
    launch(process, command, &start);
    CloseHandle(start.StartupInfo.hStdInput);
    CloseHandle(start.StartupInfo.hStdOutput);
}

/* A program would inherit the test's streams, so it takes a shell to point one at the console. */
static void launch_on_terminal(Process *process, const char *command, HANDLE screen)
{
    char shell[PATH_SIZE];
    snprintf(shell, sizeof shell, "cmd /c \"%s >out 2>CONOUT$\"", command);
    HANDLE keys;
    assert_true(CreatePipe(&keys, &process->keyboard, NULL, 0));
    assert_int_equal(CreatePseudoConsole(TERMINAL_SIZE, inheritable(keys), inheritable(screen), 0,
                                         &process->terminal),
                     S_OK);
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(NULL, 1, 0, &size);
    STARTUPINFOEXW start = {.lpAttributeList = memory_new(size)};
    assert_true(InitializeProcThreadAttributeList(start.lpAttributeList, 1, 0, &size));
    assert_true(UpdateProcThreadAttribute(start.lpAttributeList, 0,
                                          PROC_THREAD_ATTRIBUTE_PSEUDOCONSOLE, process->terminal,
                                          sizeof process->terminal, NULL, NULL));
    launch(process, shell, &start);
    DeleteProcThreadAttributeList(start.lpAttributeList);
    free(start.lpAttributeList);
    CloseHandle(keys);
}

Process *process_start(const char *program, const char *line, Errors errors)
{
    Process *process = memory_new(sizeof *process);
    char path[MAX_PATH];
    char command[PATH_SIZE];
    assert_in_range(GetFullPathNameA(program, sizeof path, path, NULL), 1, sizeof path - 1);
    snprintf(command, sizeof command, "\"%s\" %s", path, line);
    HANDLE written;
    if (errors == ERRORS_TO_FILE) {
        written = open_file("err", GENERIC_WRITE, CREATE_ALWAYS);
    } else {
        assert_true(CreatePipe(&process->errors, &written, NULL, 0));
    }
    if (errors == ERRORS_TO_TERMINAL) {
        launch_on_terminal(process, command, written);
    } else {
        launch_redirected(process, command, written);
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

static bool read_byte(const Process *process, char *byte)
{
    return (process->terminal == NULL || terminal_has_more(process)) &&
           ReadFile(process->errors, byte, 1, &(DWORD){0}, NULL);
}

/* A console adds codes of its own, each from an escape to a letter. */
bool process_read(Process *process, char *byte)
{
    for (bool in_code = false; read_byte(process, byte);) {
        if (!in_code && *byte != ESCAPE) {
            return true;
        }
        in_code = !isalpha((unsigned char)*byte);
    }
    return false;
}

void process_kill(Process *process)
{
    TerminateJobObject(process->job, (UINT)PROCESS_KILLED);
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
    CloseHandle(process->job);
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
