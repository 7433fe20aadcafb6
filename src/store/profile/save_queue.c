#include "save_queue.h"

#include "base/memory.h"
#include "os/thread.h"
#include "profile_schema.h"
#include "schema/document.h"
#include "store/replay_file.h"

#include <stdlib.h>

typedef struct ReplayJob {
    struct ReplayJob *next;
    const char *folder;
    char path[PATH_SIZE];
    bool removing;
    Recording recording;
} ReplayJob;

struct SaveQueue {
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

static bool write_both(const SaveQueue *queue, const Profile *profile, Problem *problem)
{
    json_t *json = profile_to_json(profile, queue->rulebook);
    bool written =
        (reads_back(json, queue->rulebook, problem) || problem_within(problem, queue->path)) &&
        document_save(json, queue->path, PROFILE_FILE_LIMIT, problem) &&
        document_save(json, queue->backup, PROFILE_FILE_LIMIT, problem);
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
static void do_next(SaveQueue *queue)
{
    Profile *profile = queue->waiting;
    ReplayJob *job = profile == NULL ? queue->replays : NULL;
    bool profile_is_saved = !queue->last_failed;
    queue->waiting = NULL;
    queue->replays = job != NULL ? job->next : queue->replays;
    monitor_leave(queue->monitor);

    Problem problem;
    bool done = job != NULL ? do_replay_job(job, profile_is_saved, &problem)
                            : write_both(queue, profile, &problem);
    bool was_profile = job == NULL;
    discard(profile);
    if (job != NULL) {
        recording_free(&job->recording);
        free(job);
    }

    monitor_enter(queue->monitor);
    queue->last_failed = was_profile ? !done : queue->last_failed;
    if (!done) {
        queue->failure_untold = true;
        queue->failure = problem;
    }
}

static void work(void *data)
{
    SaveQueue *queue = data;
    monitor_enter(queue->monitor);
    while (queue->waiting != NULL || queue->replays != NULL || !queue->finishing) {
        if (queue->waiting != NULL || queue->replays != NULL) {
            do_next(queue);
        } else {
            monitor_wait(queue->monitor);
        }
    }
    monitor_leave(queue->monitor);
}

SaveQueue *save_queue_start(const char *path, const char *backup, const Rulebook *rulebook,
                            Problem *problem)
{
    SaveQueue *queue = memory_new(sizeof *queue);
    *queue =
        (SaveQueue){.path = path, .backup = backup, .rulebook = rulebook, .monitor = monitor_new()};
    queue->thread = thread_start(work, queue);
    if (queue->thread == NULL) {
        monitor_free(queue->monitor);
        free(queue);
        problem_set(problem, "the system has no thread to spare for saving");
        return NULL;
    }
    return queue;
}

void save_queue_add_profile(SaveQueue *queue, const Profile *profile)
{
    Profile *copy = memory_new(sizeof *copy);
    *copy = profile_copy(profile);
    monitor_enter(queue->monitor);
    Profile *overtaken = queue->waiting;
    queue->waiting = copy;
    monitor_wake_all(queue->monitor);
    monitor_leave(queue->monitor);
    discard(overtaken);
}

void save_queue_add_replay(SaveQueue *queue, const char *folder, const char *path,
                           const Recording *recording)
{
    ReplayJob *job = memory_new(sizeof *job);
    job->folder = folder;
    snprintf(job->path, sizeof job->path, "%s", path);
    job->removing = recording == NULL;
    if (recording != NULL) {
        job->recording = recording_copy(recording);
    }
    monitor_enter(queue->monitor);
    ReplayJob **end = &queue->replays;
    while (*end != NULL) {
        end = &(*end)->next;
    }
    *end = job;
    monitor_wake_all(queue->monitor);
    monitor_leave(queue->monitor);
}

bool save_queue_take_failure(SaveQueue *queue, Problem *problem)
{
    monitor_enter(queue->monitor);
    bool failed = queue->failure_untold;
    if (failed) {
        *problem = queue->failure;
    }
    queue->failure_untold = false;
    monitor_leave(queue->monitor);
    return failed;
}

bool save_queue_finish(SaveQueue *queue, Problem *problem)
{
    monitor_enter(queue->monitor);
    queue->finishing = true;
    monitor_wake_all(queue->monitor);
    monitor_leave(queue->monitor);
    thread_join(queue->thread);
    bool failed = queue->last_failed;
    if (failed) {
        *problem = queue->failure;
    }
    monitor_free(queue->monitor);
    free(queue);
    return !failed;
}
