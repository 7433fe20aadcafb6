#include "system/system.h"

#include <ftw.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

enum { ROOM_WHEN_FULL = 100, NOBODY = 65534, MOST_OPEN_FOLDERS = 8 };

void skip_on_windows(const char *lacking)
{
    (void)lacking;
}

void sleep_microseconds(int microseconds)
{
    usleep(microseconds);
}

void make_temporary_folder(char path[PATH_SIZE])
{
    snprintf(path, PATH_SIZE, "/tmp/zombie-chef-test-XXXXXX");
    assert_true(mkdtemp(path) != NULL && chmod(path, 0755) == 0);
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

void remove_tree(const char *path)
{
    assert_int_equal(nftw(path, remove_entry, MOST_OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS), 0);
}

void make_link(const char *target, const char *path)
{
    assert_int_equal(symlink(target, path), 0);
}

static void limit_files(bool full)
{
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = full ? ROOM_WHEN_FULL : limit.rlim_max;
    signal(SIGXFSZ, SIG_IGN);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &limit), 0);
}

void fill_disk(void)
{
    limit_files(true);
}

void empty_disk(void)
{
    limit_files(false);
}

/* Nothing is read-only for root, who therefore becomes someone else meanwhile. */
void forbid_writing(void)
{
    assert_int_equal(chmod(".", 0555), 0);
    assert_true(getuid() != 0 || seteuid(NOBODY) == 0);
}

void allow_writing(void)
{
    assert_int_equal(seteuid(getuid()), 0);
    assert_int_equal(chmod(".", 0755), 0);
}

int count_sockets(void)
{
    const int most_files = 1024;
    int count = 0;
    for (int file = 0; file < most_files; file++) {
        struct sockaddr_storage address = {0};
        socklen_t size = sizeof address;
        count += getsockname(file, (struct sockaddr *)&address, &size) == 0 &&
                 (address.ss_family == AF_INET || address.ss_family == AF_INET6);
    }
    return count;
}
