/* What tests need of the system, in one spelling for POSIX and Windows. A call that goes wrong
 * fails the test. */
#ifndef TESTS_SYSTEM_SYSTEM_H
#define TESTS_SYSTEM_SYSTEM_H

#include "os/files.h"
#include "support/testing.h"

/* Skips the rest of a test on Windows, which lacks what is named. */
void skip_on_windows(const char *lacking);

void sleep_microseconds(int microseconds);

/* Makes an empty folder among the system's temporary files. */
void make_temporary_folder(char path[PATH_SIZE]);

void make_folders(const char *path);

/* Removes a file, a link, or a folder with all that is in it. */
void remove_tree(const char *path);

/* Calls `visit`, unless it is NULL, with each name in a folder that has the ending. Returns how
 * many there are, which is 0 if the folder is missing. */
int each_name(const char *folder, const char *ending,
              void (*visit)(const char *folder, const char *name, void *context), void *context);

/* Copies those of a folder's files that have the ending into another, which is made if need be. */
void copy_files(const char *from, const char *ending, const char *to);

/* The copy may be run, if it is a program. */
void copy_file(const char *from, const char *to);

/* Makes a symbolic link. On Windows that takes a privilege, and without it the test is skipped. */
void make_link(const char *target, const char *path);

/* While the disk is full, writing any file but the smallest fails with EFBIG. */
void fill_disk(void);
void empty_disk(void);

/* Takes away the right to change the working folder, and gives it back. Skips on Windows. */
void forbid_writing(void);
void allow_writing(void);

/* How many IPv4 and IPv6 sockets this process has open. Skips on Windows. */
int count_sockets(void);

#endif
