#include "save_folder.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

bool save_folder_name(SaveFolder *folder, const char *path, Problem *problem)
{
    enum { LONGEST = PATH_SIZE - KEPT_NAME_SIZE - sizeof "/.part" };
    if (path[0] == '\0') {
        return problem_set(problem, "the data folder has no name");
    }
    if (strlen(path) > LONGEST) {
        return problem_set(problem, "%.100s...: the path is over %d bytes long", path, LONGEST);
    }
    memcpy(folder->path, path, strlen(path) + 1);
    folder->profile = save_folder_path(folder, "profile.json");
    folder->backup = save_folder_path(folder, "profile.backup.json");
    folder->lock = save_folder_path(folder, "profile.lock");
    folder->replays = save_folder_path(folder, "replays");
    return true;
}

Path save_folder_path(const SaveFolder *folder, const char *name)
{
    Path path;
    path_join(path.text, folder->path, name, &(Problem){""});
    return path;
}

static bool is_readable(const char *path, Problem *problem)
{
    Bytes start;
    bool readable = file_read_if_there(path, 0, &start, problem);
    bytes_free(&start);
    return readable;
}

bool save_folder_is_readable(const SaveFolder *folder, Problem *problem)
{
    return is_readable(folder->profile.text, problem) && is_readable(folder->backup.text, problem);
}

Snapshot *snapshot_take(const SaveFolder *folder, const Rulebook *rulebook)
{
    Snapshot *snapshot = memory_new(sizeof *snapshot);
    profile_file_read(&snapshot->first, folder->profile.text, rulebook);
    profile_file_read(&snapshot->backup, folder->backup.text, rulebook);
    Finding first = snapshot->first.finding;
    bool first_decides = first == FOUND_PROFILE || first == FOUND_NEWER;
    snapshot->used = first_decides ? &snapshot->first : &snapshot->backup;
    return snapshot;
}

void snapshot_free(Snapshot *snapshot)
{
    if (snapshot != NULL) {
        profile_file_free(&snapshot->first);
        profile_file_free(&snapshot->backup);
        free(snapshot);
    }
}

static SaveStatus status_of(const ProfileFile *file, Problem *cause)
{
    if (file->finding != FOUND_NEWER && file->finding != FOUND_UNREADABLE) {
        return SAVES_KEEPING;
    }
    *cause = file->report.causes[0];
    return file->finding == FOUND_NEWER ? SAVES_NEWER : SAVES_UNUSABLE;
}

SaveStatus snapshot_status(const Snapshot *snapshot, Problem *cause)
{
    SaveStatus status = status_of(&snapshot->first, cause);
    return status != SAVES_KEEPING ? status : status_of(&snapshot->backup, cause);
}

LoadReport snapshot_report(const Snapshot *snapshot)
{
    const ProfileFile *first = &snapshot->first;
    const ProfileFile *backup = &snapshot->backup;
    LoadReport report = {0};
    if (first->finding == FOUND_PROFILE) {
        return first->report;
    }
    if (snapshot_status(snapshot, &(Problem){""}) != SAVES_KEEPING) {
        return report;
    }
    if (backup->finding == FOUND_PROFILE) {
        report_add(&report, LOAD_RESTORED, &first->report.causes[0]);
        for (int i = 0; i < backup->report.cause_count; i++) {
            report_add(&report, LOAD_RESTORED, &backup->report.causes[min_int(i, CAUSES_KEPT - 1)]);
        }
        return report;
    }
    if (first->finding == FOUND_DAMAGED) {
        report_add(&report, LOAD_FRESH_START, &first->report.causes[0]);
    }
    if (backup->finding == FOUND_DAMAGED) {
        report_add(&report, LOAD_FRESH_START, &backup->report.causes[0]);
    }
    return report;
}

bool snapshot_needs_rewriting(const Snapshot *snapshot)
{
    return snapshot_report(snapshot).outcome != LOAD_FINE ||
           !bytes_equal(snapshot->first.bytes, snapshot->backup.bytes);
}
