#include "save_queue.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

struct SaveQueue {
    JobPlace place; /* the worker's, unless the queue is held */
    Worker *worker; /* its lock guards all that follows */
    Job *jobs;      /* oldest first */
    Profile *saved;
    bool backup_is_behind;
    bool held;
};

/* The job of a kind for a path, or for any if that is NULL, that is not running. */
static Job *find(const SaveQueue *queue, JobKind kind, const char *path)
{
    Job *job = queue->jobs;
    while (job != NULL && (job->kind != kind || job->running ||
                           (path != NULL && strcmp(job->path.text, path) != 0))) {
        job = job->next;
    }
    return job;
}

/* The job may be NULL. */
static void discard(SaveQueue *queue, Job *job)
{
    for (Job **link = &queue->jobs; *link != NULL; link = &(*link)->next) {
        if (*link == job) {
            *link = job->next;
            job_free(job);
            return;
        }
    }
}

static void supersede(SaveQueue *queue, Job *older, Job *newer)
{
    newer->with_backup = newer->with_backup || older->with_backup;
    newer->failure = older->failure;
    discard(queue, older);
}

static void insert(SaveQueue *queue, const Job *wanted)
{
    const char *path = wanted->path.text;
    Job *job = memory_new(sizeof *job);
    *job = *wanted;
    Job *older = find(queue, job->kind, path);
    if (older != NULL) {
        supersede(queue, older, job);
    }
    if (job->kind == JOB_REPLAY) {
        discard(queue, find(queue, JOB_REMOVE_REPLAY, path));
    } else if (job->kind == JOB_REMOVE_REPLAY &&
               !profile_names_replay(save_queue_latest(queue), job->hash)) {
        discard(queue, find(queue, JOB_REPLAY, path));
    }
    Job **end = &queue->jobs;
    while (*end != NULL) {
        end = &(*end)->next;
    }
    *end = job;
}

static void insert_backup(SaveQueue *queue)
{
    insert(queue, &(Job){.kind = JOB_BACKUP, .path = queue->place.folder->backup});
}

static bool is_ready(const SaveQueue *queue, const Job *job)
{
    if (job->kind == JOB_PROFILE) {
        return find(queue, JOB_KEEP_FILE, NULL) == NULL &&
               find(queue, JOB_KEEP_PROFILE, NULL) == NULL &&
               find(queue, JOB_KEEP_GAME, NULL) == NULL;
    }
    if (job->kind == JOB_REMOVE_REPLAY) {
        return find(queue, JOB_PROFILE, NULL) == NULL && !queue->backup_is_behind &&
               !profile_names_replay(queue->saved, job->hash) &&
               find(queue, JOB_REPLAY, job->path.text) == NULL;
    }
    return true;
}

static Job *next_job(const SaveQueue *queue)
{
    Job *best = NULL;
    for (Job *job = queue->jobs; job != NULL && !queue->held; job = job->next) {
        if (!job->resting && (best == NULL || job->kind < best->kind) && is_ready(queue, job)) {
            best = job;
        }
    }
    return best;
}

static void note_done(SaveQueue *queue, Job *job)
{
    if (job->kind == JOB_PROFILE) {
        Profile *before = queue->saved;
        queue->saved = job->profile;
        job->profile = before;
        queue->backup_is_behind = true;
    } else if (job->kind == JOB_BACKUP) {
        queue->backup_is_behind = false;
    }
    if (job->with_backup) {
        insert_backup(queue);
    }
    discard(queue, job);
}

static void note_failed(SaveQueue *queue, Job *job, const Problem *problem)
{
    Job *newer = find(queue, job->kind, job->path.text);
    job->running = false;
    job->resting = true;
    job->failure = *problem;
    if (newer != NULL) {
        supersede(queue, job, newer);
    }
}

static bool do_next_job(void *owner)
{
    SaveQueue *queue = owner;
    Job *job = next_job(queue);
    if (job == NULL) {
        return false;
    }
    job->running = true;
    worker_unlock(queue->worker);
    Problem problem;
    JobResult result = job_do(job, &queue->place, &problem);
    worker_lock(queue->worker);
    if (result == JOB_DONE) {
        note_done(queue, job);
    } else {
        note_failed(queue, job, &problem);
    }
    queue->held = result == JOB_FORESTALLED;
    return true;
}

SaveQueue *save_queue_open(const SaveFolder *folder, const Rulebook *rulebook, WorkerMode threading,
                           const Profile *loaded)
{
    SaveQueue *queue = memory_new(sizeof *queue);
    queue->place = (JobPlace){.folder = folder, .rulebook = rulebook};
    queue->saved = job_copy_profile(loaded);
    queue->held = true;
    queue->worker = worker_open(threading, do_next_job, queue);
    return queue;
}

void save_queue_close(SaveQueue *queue)
{
    worker_close(queue->worker);
    while (queue->jobs != NULL) {
        discard(queue, queue->jobs);
    }
    profile_free(queue->saved);
    free(queue->saved);
    bytes_free(&queue->place.known);
    free(queue);
}

void save_queue_add(SaveQueue *queue, const Job *job)
{
    worker_lock(queue->worker);
    insert(queue, job);
    worker_unlock(queue->worker);
    worker_run(queue->worker);
}

static Job job_to_write(const SaveQueue *queue, const Profile *profile, bool with_backup)
{
    return (Job){.kind = JOB_PROFILE,
                 .path = queue->place.folder->profile,
                 .profile = job_copy_profile(profile),
                 .with_backup = with_backup};
}

void save_queue_add_profile(SaveQueue *queue, const Profile *profile, bool with_backup)
{
    Job job = job_to_write(queue, profile, with_backup);
    save_queue_add(queue, &job);
}

bool save_queue_has(SaveQueue *queue, const char *path)
{
    worker_lock(queue->worker);
    const Job *job = queue->jobs;
    while (job != NULL && strcmp(job->path.text, path) != 0) {
        job = job->next;
    }
    worker_unlock(queue->worker);
    return job != NULL;
}

void save_queue_retry(SaveQueue *queue, bool backup)
{
    worker_lock(queue->worker);
    if (backup && queue->backup_is_behind) {
        insert_backup(queue);
    }
    for (Job *job = queue->jobs; job != NULL; job = job->next) {
        job->resting = false;
    }
    bool any = queue->jobs != NULL;
    worker_unlock(queue->worker);
    if (any) {
        worker_run(queue->worker);
    }
}

void save_queue_flush(SaveQueue *queue)
{
    /* The first round may write a profile that the backup then has to follow. */
    for (int round = 0; round < 2; round++) {
        save_queue_retry(queue, round > 0);
        worker_flush(queue->worker);
    }
}

/* The profile is what a player knows and cares about. Otherwise the earliest is the cause. */
static bool is_graver(const Job *job, const Job *other)
{
    return other->kind != JOB_PROFILE && (job->kind == JOB_PROFILE || job->kind < other->kind);
}

bool save_queue_is_failing(SaveQueue *queue, Problem *cause)
{
    worker_lock(queue->worker);
    const Job *gravest = NULL;
    for (const Job *job = queue->jobs; job != NULL; job = job->next) {
        if (job->failure.text[0] != '\0' && (gravest == NULL || is_graver(job, gravest))) {
            gravest = job;
        }
    }
    if (gravest != NULL && cause != NULL) {
        *cause = gravest->failure;
    }
    worker_unlock(queue->worker);
    return gravest != NULL;
}

bool save_queue_is_held(SaveQueue *queue)
{
    worker_lock(queue->worker);
    bool held = queue->held;
    worker_unlock(queue->worker);
    return held;
}

const Profile *save_queue_saved(const SaveQueue *queue)
{
    return queue->saved;
}

const Profile *save_queue_latest(const SaveQueue *queue)
{
    const Profile *latest = queue->saved;
    for (const Job *job = queue->jobs; job != NULL; job = job->next) {
        latest = job->kind == JOB_PROFILE ? job->profile : latest;
    }
    return latest;
}

void save_queue_release(SaveQueue *queue, const Snapshot *snapshot, const Profile *to_write)
{
    /* Copied first, since it may be the waiting profile or the saved one. */
    Job job = to_write != NULL ? job_to_write(queue, to_write, true) : (Job){0};
    worker_lock(queue->worker);
    discard(queue, find(queue, JOB_PROFILE, NULL));
    discard(queue, find(queue, JOB_BACKUP, NULL));
    if (to_write != NULL) {
        insert(queue, &job);
    }
    profile_free(queue->saved);
    *queue->saved = profile_copy(&snapshot->used->profile);
    bytes_free(&queue->place.known);
    queue->place.known = bytes_copy(snapshot->first.bytes);
    queue->backup_is_behind = false;
    queue->held = false;
    worker_unlock(queue->worker);
    save_queue_retry(queue, false);
}
