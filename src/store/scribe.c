#include "scribe.h"

#include "base/memory.h"
#include "document.h"
#include "os/thread.h"
#include "profile_schema.h"
#include "store/replay_file.h"

#include <stdlib.h>

typedef struct ReplayJob {
    struct ReplayJob *next;
    const char *folder;
    char path[PATH_SIZE];
    bool removing;
    Recording recording;
} ReplayJob;

struct Scribe {
    const char *path, *backup;
    const Rulebook *rulebook;
    Thread *thread;
    Monitor *monitor; /* guards all that follows */
    Profile *waiting;
    ReplayJob *replays;
    bool finishing;
    bool last_failed, failure_untold;
    Problem failure;
};

static void discard(Profile *profile)
{
    if (profile != NULL) {
        profile_free(profile);
        free(profile);
    }
}

/* Both files get the same profile, so one that would not load again must never reach them. */
static bool reads_back(json_t *json, const Rulebook *rulebook, Problem *problem)
{
    if (json == NULL) {
        return problem_set(problem, "a name is not valid UTF-8, or a value is out of range");
    }
    Profile again;
    Verdict verdict = profile_from_json(&again, json, rulebook, problem);
    profile_free(&again);
    return verdict <= VERDICT_GAME_DROPPED;
}

static bool write_both(const Scribe *scribe, const Profile *profile, Problem *problem)
{
    json_t *json = profile_to_json(profile, scribe->rulebook);
    bool written =
        (reads_back(json, scribe->rulebook, problem) || problem_within(problem, scribe->path)) &&
        document_save(json, scribe->path, PROFILE_FILE_LIMIT, problem) &&
        document_save(json, scribe->backup, PROFILE_FILE_LIMIT, problem);
    json_decref(json);
    return written;
}

static bool do_replay_job(const ReplayJob *job, bool profile_is_saved, Problem *problem)
{
    if (!job->removing) {
        return os_make_folders(job->folder, problem) &&
               replay_file_save(&job->recording, job->path, problem);
    }
    if (profile_is_saved) { /* or the one on disk may still name it */
        os_remove(job->path);
    }
    return true;
}

/* Does one job, outside the monitor. Called inside it, with at least one job waiting. */
static void do_next(Scribe *scribe)
{
    Profile *profile = scribe->waiting;
    ReplayJob *job = profile == NULL ? scribe->replays : NULL;
    bool profile_is_saved = !scribe->last_failed;
    scribe->waiting = NULL;
    scribe->replays = job != NULL ? job->next : scribe->replays;
    monitor_leave(scribe->monitor);

    Problem problem;
    bool done = job != NULL ? do_replay_job(job, profile_is_saved, &problem)
                            : write_both(scribe, profile, &problem);
    bool was_profile = job == NULL;
    discard(profile);
    if (job != NULL) {
        recording_free(&job->recording);
        free(job);
    }

    monitor_enter(scribe->monitor);
    scribe->last_failed = was_profile ? !done : scribe->last_failed;
    if (!done) {
        scribe->failure_untold = true;
        scribe->failure = problem;
    }
}

static void work(void *data)
{
    Scribe *scribe = data;
    monitor_enter(scribe->monitor);
    while (scribe->waiting != NULL || scribe->replays != NULL || !scribe->finishing) {
        if (scribe->waiting != NULL || scribe->replays != NULL) {
            do_next(scribe);
        } else {
            monitor_wait(scribe->monitor);
        }
    }
    monitor_leave(scribe->monitor);
}

Scribe *scribe_start(const char *path, const char *backup, const Rulebook *rulebook,
                     Problem *problem)
{
    Scribe *scribe = memory_new(sizeof *scribe);
    *scribe =
        (Scribe){.path = path, .backup = backup, .rulebook = rulebook, .monitor = monitor_new()};
    scribe->thread = thread_start(work, scribe);
    if (scribe->thread == NULL) {
        monitor_free(scribe->monitor);
        free(scribe);
        problem_set(problem, "the system has no thread to spare for saving");
        return NULL;
    }
    return scribe;
}

void scribe_hand(Scribe *scribe, const Profile *profile)
{
    Profile *copy = memory_new(sizeof *copy);
    *copy = profile_copy(profile);
    monitor_enter(scribe->monitor);
    Profile *overtaken = scribe->waiting;
    scribe->waiting = copy;
    monitor_wake_all(scribe->monitor);
    monitor_leave(scribe->monitor);
    discard(overtaken);
}

void scribe_hand_replay(Scribe *scribe, const char *folder, const char *path,
                        const Recording *recording)
{
    ReplayJob *job = memory_new(sizeof *job);
    job->folder = folder;
    snprintf(job->path, sizeof job->path, "%s", path);
    job->removing = recording == NULL;
    if (recording != NULL) {
        job->recording = recording_copy(recording);
    }
    monitor_enter(scribe->monitor);
    ReplayJob **end = &scribe->replays;
    while (*end != NULL) {
        end = &(*end)->next;
    }
    *end = job;
    monitor_wake_all(scribe->monitor);
    monitor_leave(scribe->monitor);
}

bool scribe_take_failure(Scribe *scribe, Problem *problem)
{
    monitor_enter(scribe->monitor);
    bool failed = scribe->failure_untold;
    if (failed) {
        *problem = scribe->failure;
    }
    scribe->failure_untold = false;
    monitor_leave(scribe->monitor);
    return failed;
}

bool scribe_finish(Scribe *scribe, Problem *problem)
{
    monitor_enter(scribe->monitor);
    scribe->finishing = true;
    monitor_wake_all(scribe->monitor);
    monitor_leave(scribe->monitor);
    thread_join(scribe->thread);
    bool failed = scribe->last_failed;
    if (failed) {
        *problem = scribe->failure;
    }
    monitor_free(scribe->monitor);
    free(scribe);
    return !failed;
}
