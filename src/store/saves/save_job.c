#include "save_job.h"

#include "base/memory.h"
#include "profile/profile_schema.h"
#include "replay/replay_document.h"
#include "schema/document.h"

#include <stdlib.h>

static bool spell_profile(const Job *job, const JobPlace *place, Bytes *text, Problem *problem)
{
    json_t *json = profile_to_json(job->profile, place->rulebook);
    bool spelt = document_spell(json, job->path.text, PROFILE_FILE_LIMIT, text, problem);
    json_decref(json);
    return spelt;
}

static bool keep_profile(const Job *job, const JobPlace *place, Problem *problem)
{
    Bytes text;
    bool kept =
        spell_profile(job, place, &text, problem) && file_replace(job->path.text, text, problem);
    bytes_free(&text);
    return kept;
}

/* The lock can't see a text editor, a sync client, a second folder that links to the same file, or
 * another copy on a file system without locks. So the file is looked at before it is replaced. */
static JobResult write_profile(const Job *job, JobPlace *place, Problem *problem)
{
    const char *path = job->path.text;
    Bytes text = {0};
    Bytes there = {0};
    JobResult result = JOB_FAILED;
    if (spell_profile(job, place, &text, problem) &&
        file_read_if_there(path, PROFILE_FILE_LIMIT, &there, problem)) {
        bool is_written = bytes_equal(there, text);
        if (!is_written && there.data != NULL && !bytes_equal(there, place->known)) {
            problem_set(problem, "%s: something else has changed it", path);
            result = JOB_FORESTALLED;
        } else if (is_written || file_replace(path, text, problem)) {
            bytes_free(&place->known);
            place->known = text;
            text = (Bytes){0};
            result = JOB_DONE;
        }
    }
    bytes_free(&text);
    bytes_free(&there);
    return result;
}

static bool write_backup(const char *path, Bytes text, Problem *problem)
{
    Bytes there;
    bool written = file_read_if_there(path, text.size, &there, problem) &&
                   (bytes_equal(there, text) || file_replace(path, text, problem));
    bytes_free(&there);
    return written;
}

/* Any recording fits the profile's limit, so none is retried for ever for its size. */
static bool write_replay(const Job *job, const JobPlace *place, Problem *problem)
{
    return os_make_folders(place->folder->replays.text, problem) &&
           replay_document_save(job->recording, job->path.text, PROFILE_FILE_LIMIT, problem);
}

static bool do_other(const Job *job, const JobPlace *place, Problem *problem)
{
    switch (job->kind) {
    case JOB_KEEP_FILE:
        /* An original that has been removed needs no keeping, unlike one whose drive is away. */
        return os_follow_links(job->original, (Path){""}.text, problem) &&
               (os_path_kind(job->original) == PATH_MISSING ||
                file_copy(job->original, job->path.text, problem));
    case JOB_KEEP_PROFILE:
        return keep_profile(job, place, problem);
    case JOB_BACKUP:
        return write_backup(job->path.text, place->known, problem);
    case JOB_MATCH:
        return os_make_folders(place->folder->replays.text, problem) &&
               match_document_save(job->match, job->path.text, PROFILE_FILE_LIMIT, problem);
    case JOB_REMOVE_REPLAY:
        os_remove(job->path.text); /* one that is left behind costs the player nothing */
        return true;
    default:
        return write_replay(job, place, problem);
    }
}

JobResult job_do(const Job *job, JobPlace *place, Problem *problem)
{
    if (!os_make_folders(place->folder->path, problem)) { /* in case it has been removed */
        return JOB_FAILED;
    }
    if (job->kind == JOB_PROFILE) {
        return write_profile(job, place, problem);
    }
    return do_other(job, place, problem) ? JOB_DONE : JOB_FAILED;
}

void job_free(Job *job)
{
    if (job->profile != NULL) {
        profile_free(job->profile);
    }
    if (job->recording != NULL) {
        recording_free(job->recording);
    }
    if (job->match != NULL) {
        match_recording_free(job->match);
    }
    free(job->match);
    free(job->profile);
    free(job->recording);
    free(job);
}

Profile *job_copy_profile(const Profile *profile)
{
    Profile *copy = memory_new(sizeof *copy);
    *copy = profile_copy(profile);
    return copy;
}

Recording *job_copy_recording(const Recording *recording)
{
    Recording *copy = memory_new(sizeof *copy);
    *copy = recording_copy(recording);
    return copy;
}

MatchRecording *job_copy_match(const MatchRecording *recording)
{
    MatchRecording *copy = memory_new(sizeof *copy);
    *copy = match_recording_copy(recording);
    return copy;
}
