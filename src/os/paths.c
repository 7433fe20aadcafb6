/* Following links and making folders, which go the same way on every system. */
#include "paths.h"

#include <string.h>

enum { MOST_LINKS = 40 };

static bool is_separator(char character)
{
    return character != '\0' && strchr(PATH_SEPARATORS, character) != NULL;
}

/* Keeps the first `kept` bytes of a path and adds `rest`, without any separator at its end. */
static bool extend(char path[PATH_SIZE], size_t kept, const char *rest, Problem *problem)
{
    size_t end = kept + snprintf(path + kept, PATH_SIZE - kept, "%s", rest);
    if (end >= PATH_SIZE - 1) {
        return problem_set(problem, "%.100s...: the path is too long", path);
    }
    while (end > 1 && is_separator(path[end - 1])) {
        path[--end] = '\0';
    }
    return true;
}

/* The length of a path without its last name. */
static size_t folder_length(const char *path)
{
    size_t length = strlen(path);
    while (length > 0 && !is_separator(path[length - 1])) {
        length--;
    }
    return length;
}

static bool is_in_a_folder(const char *path)
{
    char folder[PATH_SIZE];
    snprintf(folder, sizeof folder, "%.*s.", (int)folder_length(path), path);
    return os_path_kind(folder) == PATH_FOLDER;
}

bool os_follow_links(const char *path, char target[PATH_SIZE], Problem *problem)
{
    if (!extend(target, 0, path, problem)) {
        return false;
    }
    char next[PATH_SIZE];
    int links = 0;
    for (; read_link(target, next); links++) {
        if (links == MOST_LINKS) {
            return problem_set(problem, "%s: its links lead round in a circle", path);
        }
        if (!extend(target, path_is_absolute(next) ? 0 : folder_length(target), next, problem)) {
            return false;
        }
    }
    return links == 0 || is_in_a_folder(target) ||
           problem_set(problem, "%s: is a link to %s, whose folder is missing", path, target);
}

static bool make_last_folder(const char *path, Problem *problem)
{
    char target[PATH_SIZE];
    return os_path_kind(path) == PATH_FOLDER ||
           (os_follow_links(path, target, problem) && make_folder(target, problem));
}

bool os_make_folders(const char *path, Problem *problem)
{
    char above[PATH_SIZE];
    if (!extend(above, 0, path, problem)) {
        return false;
    }
    for (char *at = above; *at != '\0'; at++) {
        char character = *at;
        if (is_separator(character)) {
            *at = '\0';
            make_last_folder(above, &(Problem){""}); /* if this matters, the last one fails too */
            *at = character;
        }
    }
    return make_last_folder(above, problem);
}
