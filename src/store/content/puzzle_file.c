#include "store/puzzle_file.h"

#include "replay/setup_schema.h"
#include "schema/file_bytes.h"

#include <string.h>

typedef struct BookIndex {
    char ids[MAX_PUZZLES][ID_SIZE];
    int count;
} BookIndex;

static bool check_ids(const void *ids, const void *index, Problem *problem)
{
    return ids_are_unique(ids_of(ids, ID_SIZE, ((const BookIndex *)index)->count), problem);
}

static const Field INDEX = {MEMBER_AS("puzzles/book.json", BookIndex, ids),
                            AS_LIST(BookIndex, ids, count, 1, MAX_PUZZLES), EACH(AS_ID, REQUIRED),
                            .check = check_ids};

bool puzzle_file_load(PuzzleSheet *sheet, const char *path, Problem *problem)
{
    Bytes bytes;
    bool loaded =
        file_read(path, PUZZLE_FILE_LIMIT, &bytes, problem) &&
        (puzzle_file_read(sheet, bytes.data, bytes.size, problem) || problem_within(problem, path));
    bytes_free(&bytes);
    return loaded;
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
    BookIndex index = {0};
    bool loaded = schema_load(&INDEX, assets, INDEX.name, &index, &index, problem);
    for (book->count = 0; loaded && book->count < index.count; book->count++) {
        loaded = load_sheet(&book->sheets[book->count], assets, index.ids[book->count], problem);
    }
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
