/* The part of system.h that is the same everywhere. */
#include "system.h"

#include <dirent.h>
#include <string.h>
#include <sys/stat.h>

static void join(char path[PATH_SIZE], const char *folder, const char *name)
{
    assert_true(snprintf(path, PATH_SIZE, "%s/%s", folder, name) < PATH_SIZE);
}

static bool is_wanted(const char *name, const char *ending)
{
    return strcmp(name, ".") != 0 && strcmp(name, "..") != 0 && strlen(name) >= strlen(ending) &&
           strcmp(name + strlen(name) - strlen(ending), ending) == 0;
}

void make_folders(const char *path)
{
    Problem problem;
    if (!os_make_folders(path, &problem)) {
        fail_msg("%s", problem.text);
    }
}

int each_name(const char *folder, const char *ending,
              void (*visit)(const char *folder, const char *name, void *context), void *context)
{
    DIR *list = opendir(folder);
    if (list == NULL) {
        return 0;
    }
    int count = 0;
    for (const struct dirent *entry = readdir(list); entry != NULL; entry = readdir(list)) {
        if (is_wanted(entry->d_name, ending)) {
            count++;
            if (visit != NULL) {
                visit(folder, entry->d_name, context);
            }
        }
    }
    closedir(list);
    return count;
}

void copy_file(const char *from, const char *to)
{
    FILE *original = fopen(from, "rb");
    FILE *copy = fopen(to, "wb");
    assert_true(original != NULL && copy != NULL);
    char block[BUFSIZ];
    for (size_t size = sizeof block; size == sizeof block;) {
        size = fread(block, 1, sizeof block, original);
        assert_int_equal(fwrite(block, 1, size, copy), size);
    }
    assert_int_equal(fclose(original) | fclose(copy) | chmod(to, 0755), 0);
}

static void copy_into(const char *folder, const char *name, void *destination)
{
    char from[PATH_SIZE];
    char to[PATH_SIZE];
    join(from, folder, name);
    join(to, *(const char **)destination, name);
    copy_file(from, to);
}

void copy_files(const char *from, const char *ending, const char *to)
{
    make_folders(to);
    assert_true(each_name(from, ending, copy_into, &to) > 0);
}
