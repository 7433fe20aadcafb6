#include "store/puzzle_file.h"

#include "base/memory.h"
#include "schema/document.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { INDEX_LIMIT = 1 << 20 };

static const char ID_LETTERS[] = "abcdefghijklmnopqrstuvwxyz0123456789_";

bool puzzle_file_load(PuzzleSheet *sheet, const char *path, Problem *problem)
{
    FILE *file = os_open(path, "rb", problem);
    if (file == NULL) {
        return false;
    }
    char *bytes = memory_new(PUZZLE_FILE_LIMIT + 1);
    size_t size = fread(bytes, 1, PUZZLE_FILE_LIMIT + 1, file);
    bool read = ferror(file) ? problem_set(problem, "%s", strerror(errno))
                             : puzzle_file_read(sheet, bytes, size, problem);
    free(bytes);
    fclose(file);
    return read || problem_within(problem, path);
}

static bool check_index(const json_t *ids, Problem *problem)
{
    size_t count = json_array_size(ids);
    if (count == 0 || count > MAX_PUZZLES) {
        return problem_set(problem, "must be a list of 1 to %d ids", MAX_PUZZLES);
    }
    for (size_t i = 0; i < count; i++) {
        const char *id = json_string_value(json_array_get(ids, i));
        size_t length = id == NULL ? 0 : strspn(id, ID_LETTERS);
        if (length == 0 || length >= ID_SIZE || id[length] != '\0') {
            return problem_set(problem, "id %d must be 1 to %d of a-z, 0-9 and _", (int)i + 1,
                               ID_SIZE - 1);
        }
        for (size_t earlier = 0; earlier < i; earlier++) {
            if (json_equal(json_array_get(ids, earlier), json_array_get(ids, i))) {
                return problem_set(problem, "\"%s\" is listed twice", id);
            }
        }
    }
    return true;
}

static bool load_sheet(PuzzleSheet *sheet, const char *assets, const char *id, Problem *problem)
{
    char name[sizeof "puzzles/.txt" + ID_SIZE];
    char path[PATH_SIZE];
    snprintf(name, sizeof name, "puzzles/%s.txt", id);
    if (!path_join(path, assets, name, problem) || !puzzle_file_load(sheet, path, problem)) {
        return false;
    }
    snprintf(sheet->id, sizeof sheet->id, "%s", id);
    return (sheet->title[0] != '\0' && sheet->puzzle.par > 0 && sheet->solution.count > 0) ||
           problem_set(problem, "%s: needs a title, a par and a solution", path);
}

bool puzzle_book_load(PuzzleBook *book, const char *assets, Problem *problem)
{
    char path[PATH_SIZE];
    json_t *ids = path_join(path, assets, "puzzles/book.json", problem)
                      ? document_load(path, INDEX_LIMIT, problem)
                      : NULL;
    bool loaded = ids != NULL && (check_index(ids, problem) || problem_within(problem, path));
    for (book->count = 0; loaded && book->count < (int)json_array_size(ids); book->count++) {
        const char *id = json_string_value(json_array_get(ids, book->count));
        loaded = load_sheet(&book->sheets[book->count], assets, id, problem);
    }
    json_decref(ids);
    return loaded;
}

int puzzle_book_find(const PuzzleBook *book, const char *id)
{
    for (int i = 0; i < book->count; i++) {
        if (strcmp(book->sheets[i].id, id) == 0) {
            return i + 1;
        }
    }
    return 0;
}
