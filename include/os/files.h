/* The file calls that differ by system. Paths are UTF-8. A problem names the path and the cause. */
#ifndef OS_FILES_H
#define OS_FILES_H

#include "base/problem.h"

#include <stdio.h>

enum { PATH_SIZE = 1024 };

/* What is at a path. Links are followed, and what is out of reach is PATH_OTHER. */
typedef enum PathKind { PATH_MISSING, PATH_FILE, PATH_FOLDER, PATH_OTHER } PathKind;

PathKind os_path_kind(const char *path);

/* Where a path leads if its last name is a link, or else the path itself. The target need not
 * exist, but a link into a folder that is missing, as on a drive that is away, is a problem. */
bool os_follow_links(const char *path, char target[PATH_SIZE], Problem *problem);

/* The folder that holds the running program, with links followed. */
bool os_program_folder(char folder[PATH_SIZE], Problem *problem);

/* Makes a folder and any that are missing above it, each where its links lead. One that exists is
 * left as it is. */
bool os_make_folders(const char *path, Problem *problem);

/* As fopen. Here and in os_replace, a file that another program holds is waited for briefly. */
FILE *os_open(const char *path, const char *mode, Problem *problem);

/* Gives a file the permissions and owner of the one at `model`, as far as the system allows. On
 * Windows a new file has those of its folder. */
void os_copy_permissions(const char *model, FILE *file);

/* Pushes what has been written through to the disk, if its file system can. On failure errno has
 * the cause. */
bool os_sync(FILE *file);

/* Renames a file in one step, over `to` if that exists, and waits for the disk. */
bool os_replace(const char *from, const char *to, Problem *problem);

/* Removes a file, or a link itself, if it can. */
void os_remove(const char *path);

/* A claim on a file that only one holder can have. It ends with the process, however that ends. */
typedef struct Lock Lock;

/* Creates the file if need be. On failure `taken` says whether someone else has the claim. On a
 * file system without locks every claim succeeds. */
Lock *os_lock(const char *path, bool *taken, Problem *problem);
void os_unlock(Lock *lock);

#endif
