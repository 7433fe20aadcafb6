#include "set_aside.h"

#include "base/numbers.h"
#include "profile/profile_schema.h"

#include <string.h>

static bool is_taken(SaveQueue *queue, const SaveFolder *folder, const char *name)
{
    Path path = save_folder_path(folder, name);
    PathKind kind = os_path_kind(path.text);
    /* In a folder that is out of reach every name is PATH_OTHER, and no write will succeed. */
    return kind == PATH_FILE || kind == PATH_FOLDER || save_queue_has(queue, path.text);
}

static void spell_name(char name[KEPT_NAME_SIZE], const char *what, int number)
{
    snprintf(name, KEPT_NAME_SIZE, "profile-%s-%d.json", what, number);
}

static bool is_there(const SaveFolder *folder, const char *what, int number, KeptFile *file)
{
    spell_name(file->name, what, number);
    memcpy(file->path, save_folder_path(folder, file->name).text, PATH_SIZE);
    return os_path_kind(file->path) == PATH_FILE;
}

bool set_aside_find(const SaveFolder *folder, int index, KeptFile *file)
{
    static const char *const kinds[] = {"replaced", "other", "earlier", "damaged"};
    for (int kind = 0; kind < COUNT_OF(kinds); kind++) {
        int count = 0;
        while (is_there(folder, kinds[kind], count + 1, file)) {
            count++;
        }
        if (index < count) {
            return is_there(folder, kinds[kind], count - index, file);
        }
        index -= count;
    }
    return false;
}

void set_aside_name(SaveQueue *queue, const SaveFolder *folder, const char *what,
                    char name[KEPT_NAME_SIZE])
{
    int number = 0;
    do {
        spell_name(name, what, ++number);
    } while (is_taken(queue, folder, name));
}

static void keep(SaveQueue *queue, const SaveFolder *folder, const ProfileFile *file,
                 const char *name)
{
    Job job = {
        .kind = JOB_KEEP_FILE, .path = save_folder_path(folder, name), .original = file->path};
    save_queue_add(queue, &job);
}

void set_aside_file(SaveQueue *queue, const SaveFolder *folder, const ProfileFile *file,
                    const char *what, char name[KEPT_NAME_SIZE])
{
    set_aside_name(queue, folder, what, name);
    keep(queue, folder, file, name);
}

static bool is_faulty(const ProfileFile *file, const Snapshot *snapshot)
{
    return file->finding == FOUND_DAMAGED ||
           (file == snapshot->used && file->report.outcome >= LOAD_REPAIRED);
}

void set_aside_originals(SaveQueue *queue, const SaveFolder *folder, const Snapshot *snapshot,
                         LoadReport *report)
{
    const ProfileFile *first = &snapshot->first;
    const ProfileFile *backup = &snapshot->backup;
    const ProfileFile *used = snapshot->used;
    char name[KEPT_NAME_SIZE];
    if (is_faulty(first, snapshot)) {
        set_aside_file(queue, folder, first, "damaged", report->set_aside);
    }
    if (is_faulty(backup, snapshot)) {
        bool is_the_news = first->finding == FOUND_NOTHING;
        set_aside_file(queue, folder, backup, "damaged", is_the_news ? report->set_aside : name);
    } else if (used == first && is_faulty(first, snapshot) && backup->finding == FOUND_PROFILE &&
               !bytes_equal(first->bytes, backup->bytes)) {
        set_aside_file(queue, folder, backup, "earlier", name); /* it may hold what was mended */
    }
    if (used->finding == FOUND_PROFILE && used->version < PROFILE_VERSION) {
        snprintf(name, sizeof name, "profile-version-%d.json", used->version);
        if (!is_taken(queue, folder, name)) {
            keep(queue, folder, used, name);
        }
    }
}
