/* Decides whether this copy of the game may write, and which profile. */
#include "store/saves.h"

#include "base/memory.h"
#include "set_aside.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { RETRY_SECONDS = 1, BACKUP_SECONDS = 25 };

struct Saves {
    const Rulebook *rulebook;
    SaveFolder folder;
    bool has_folder; /* or its path is no good */
    SaveQueue *queue;
    Lock *lock;
    SaveStatus status; /* SAVES_KEEPING once the queue is released, which then knows better */
    Problem cause;
    bool has_kept;      /* the queue has been released, so the backup is this copy's own */
    Snapshot *snapshot; /* taken with the lock, and kept while a profile has yet to be chosen */
    LoadReport news;    /* not yet handed over */
    double last_retry, last_backup;
};

static void stand_back(Saves *saves, SaveStatus status)
{
    saves->status = status;
    if (saves->lock != NULL) {
        os_unlock(saves->lock);
        saves->lock = NULL;
    }
}

/* Takes the lock and a snapshot that may be overwritten, or sets the status to say why not. */
static bool claim(Saves *saves)
{
    const SaveFolder *folder = &saves->folder;
    bool taken = false;
    if (saves->lock == NULL && saves->has_folder && os_make_folders(folder->path, &saves->cause)) {
        saves->lock = os_lock(folder->lock.text, &taken, &saves->cause);
    }
    if (taken) {
        problem_set(&saves->cause, "%s: another copy of the game is using it", folder->path);
    }
    if (saves->lock == NULL || !save_folder_is_readable(folder, &saves->cause)) {
        stand_back(saves, taken ? SAVES_IN_USE : SAVES_UNUSABLE);
        return false;
    }
    Snapshot *snapshot = snapshot_take(folder, saves->rulebook);
    SaveStatus status = snapshot_status(snapshot, &saves->cause);
    if (status != SAVES_KEEPING) {
        snapshot_free(snapshot);
        stand_back(saves, status);
        return false;
    }
    saves->snapshot = snapshot;
    return true;
}

/* Uses the snapshot up. `to_write` may be NULL. */
static void start_writing(Saves *saves, const Profile *to_write)
{
    saves->news = snapshot_report(saves->snapshot);
    set_aside_originals(saves->queue, &saves->folder, saves->snapshot, &saves->news);
    save_queue_release(saves->queue, saves->snapshot, to_write);
    snapshot_free(saves->snapshot);
    saves->snapshot = NULL;
    saves->status = SAVES_KEEPING;
    saves->has_kept = true;
}

static bool has_progress(const Saves *saves, const Profile *profile)
{
    Profile starting = profile_starting(saves->rulebook);
    return !profile_same_progress(profile, &starting, saves->rulebook);
}

static void go_on_with_mine(Saves *saves, const Profile *mine)
{
    bool played = has_progress(saves, mine);
    start_writing(saves, mine);
    if (saves->news.outcome == LOAD_FRESH_START && played) {
        saves->news.outcome = LOAD_RESTORED;
    }
}

static void go_on_with_theirs(Saves *saves, Profile *profile)
{
    Settings mine = profile->settings;
    profile_free(profile);
    *profile = profile_copy(&saves->snapshot->used->profile);
    settings_apply_changes(&profile->settings, &save_queue_saved(saves->queue)->settings, &mine);
    start_writing(saves, profile);
}

/* This copy's own backup can only be behind it, so it is no rival. */
static bool has_rival(const Saves *saves)
{
    const Snapshot *snapshot = saves->snapshot;
    return snapshot->used->finding == FOUND_PROFILE &&
           !(saves->has_kept && snapshot->used == &snapshot->backup);
}

/* For a queue that is held: starts writing `mine` if that loses nothing, or sets the status.
 * Returns true if it is the profile on disk that should be used, since `mine` has no progress. */
static bool try_to_write(Saves *saves, const Profile *mine, bool may_replace)
{
    bool undecidable = saves->status == SAVES_NEWER || saves->status == SAVES_CONFLICT;
    if (undecidable || (saves->snapshot == NULL && !claim(saves))) {
        return false;
    }
    const Profile *loaded = save_queue_saved(saves->queue);
    const Profile *theirs = &saves->snapshot->used->profile;
    bool found = has_rival(saves);
    bool played = !profile_same_progress(mine, loaded, saves->rulebook);
    bool moved_on = found && !profile_same_progress(theirs, loaded, saves->rulebook) &&
                    !profile_same_progress(theirs, mine, saves->rulebook);
    bool other_settings = memcmp(&theirs->settings, &loaded->settings, sizeof(Settings)) != 0;
    if (played && moved_on) {
        saves->status = SAVES_CONFLICT;
        problem_set(&saves->cause, "%s: holds other progress than this game's",
                    saves->folder.profile.text);
        return false;
    }
    if (!played && found && (may_replace || moved_on || other_settings)) {
        saves->status = SAVES_IN_USE;
        problem_set(&saves->cause, "%s: has changed, and is yet to be loaded",
                    saves->folder.profile.text);
        return may_replace;
    }
    go_on_with_mine(saves, mine);
    return false;
}

static void hand_over_news(Saves *saves, LoadReport *report)
{
    *report = saves->news;
    saves->news = (LoadReport){0};
}

/* What can be read, without the lock. */
static Profile peek(const SaveFolder *folder, const Rulebook *rulebook, LoadReport *report)
{
    Snapshot *snapshot = snapshot_take(folder, rulebook);
    Profile profile = profile_copy(&snapshot->used->profile);
    *report = snapshot_report(snapshot);
    snapshot_free(snapshot);
    return profile;
}

Saves *saves_open(const char *folder, const Rulebook *rulebook, WorkerMode threading,
                  Profile *profile, LoadReport *report)
{
    Saves *saves = memory_new(sizeof *saves);
    saves->rulebook = rulebook;
    saves->last_retry = saves->last_backup = -INFINITY;
    saves->has_folder = save_folder_name(&saves->folder, folder, &saves->cause);
    if (claim(saves)) {
        *profile = profile_copy(&saves->snapshot->used->profile);
    } else if (saves->has_folder) {
        *profile = peek(&saves->folder, rulebook, &saves->news);
    } else {
        *profile = profile_starting(rulebook);
    }
    saves->queue = save_queue_open(&saves->folder, rulebook, threading, profile);
    if (saves->snapshot != NULL) {
        start_writing(saves, snapshot_needs_rewriting(saves->snapshot) ? profile : NULL);
    } else if (saves->status != SAVES_UNUSABLE) { /* the files are another game's to see to */
        saves->news = (LoadReport){0};
    }
    hand_over_news(saves, report);
    return saves;
}

Settings saves_peek_settings(const char *folder, const Rulebook *rulebook)
{
    SaveFolder files;
    if (!save_folder_name(&files, folder, &(Problem){""})) {
        return settings_default();
    }
    Profile profile = peek(&files, rulebook, &(LoadReport){0});
    Settings settings = profile.settings;
    profile_free(&profile);
    return settings;
}

SaveStatus saves_status(Saves *saves, Problem *cause)
{
    if (saves->status == SAVES_KEEPING) {
        return save_queue_is_failing(saves->queue, cause) ? SAVES_FAILING : SAVES_KEEPING;
    }
    if (cause != NULL) {
        *cause = saves->cause;
    }
    return saves->status;
}

static bool is_due(double *last, double now, int seconds)
{
    bool due = fabs(now - *last) >= seconds;
    *last = due ? now : *last;
    return due;
}

bool saves_poll(Saves *saves, double now, bool may_replace, Profile *profile, LoadReport *report)
{
    bool replace = false;
    if (is_due(&saves->last_retry, now, RETRY_SECONDS)) {
        if (save_queue_is_held(saves->queue)) {
            replace = try_to_write(saves, profile, may_replace);
        } else {
            save_queue_retry(saves->queue, is_due(&saves->last_backup, now, BACKUP_SECONDS));
        }
    }
    if (replace) {
        go_on_with_theirs(saves, profile);
    }
    hand_over_news(saves, report);
    return replace;
}

static Job job_to_keep(Saves *saves, const Profile *profile, const char *what,
                       char name[KEPT_NAME_SIZE])
{
    set_aside_name(saves->queue, &saves->folder, what, name);
    return (Job){.kind = JOB_KEEP_PROFILE,
                 .path = save_folder_path(&saves->folder, name),
                 .profile = job_copy_profile(profile)};
}

bool saves_resolve(Saves *saves, bool keep_mine, Profile *profile, LoadReport *report)
{
    char loser[KEPT_NAME_SIZE] = "";
    bool in_conflict = saves->status == SAVES_CONFLICT;
    if (in_conflict && keep_mine) {
        set_aside_file(saves->queue, &saves->folder, saves->snapshot->used, "other", loser);
        go_on_with_mine(saves, profile);
    } else if (in_conflict) {
        Job job = job_to_keep(saves, profile, "other", loser);
        save_queue_add(saves->queue, &job);
        go_on_with_theirs(saves, profile);
    }
    hand_over_news(saves, report);
    memcpy(report->not_chosen, loser, sizeof loser);
    return in_conflict && !keep_mine;
}

bool saves_can_replace(Saves *saves, const Profile *profile)
{
    SaveStatus status = saves_status(saves, NULL);
    return status == SAVES_KEEPING || (status == SAVES_UNUSABLE && !has_progress(saves, profile));
}

void saves_replace(Saves *saves, Profile *profile, Profile other, char kept[KEPT_NAME_SIZE])
{
    kept[0] = '\0';
    if (has_progress(saves, profile)) {
        Job job = job_to_keep(saves, profile, "replaced", kept);
        save_queue_add(saves->queue, &job);
    }
    profile_free(profile);
    *profile = other;
    saves_store(saves, profile);
}

bool saves_kept_file(const Saves *saves, int index, KeptFile *file)
{
    return saves->has_folder && set_aside_find(&saves->folder, index, file);
}

bool saves_flush(Saves *saves, Problem *problem)
{
    SaveQueue *queue = saves->queue;
    save_queue_flush(queue);
    if (save_queue_is_held(queue)) {
        try_to_write(saves, save_queue_latest(queue), false);
        save_queue_flush(queue);
    }
    if (saves->status != SAVES_KEEPING && saves->status != SAVES_CONFLICT &&
        profile_same_progress(save_queue_latest(queue), save_queue_saved(queue), saves->rulebook)) {
        return true;
    }
    return saves_status(saves, problem) == SAVES_KEEPING;
}

/* With nobody left to choose, both are kept. */
static void keep_mine_beside(Saves *saves)
{
    char name[KEPT_NAME_SIZE];
    Job *job = memory_new(sizeof *job);
    *job = job_to_keep(saves, save_queue_latest(saves->queue), "other", name);
    job_do(job, &(JobPlace){.folder = &saves->folder, .rulebook = saves->rulebook}, &saves->cause);
    job_free(job);
}

void saves_give_folder(Saves *saves, const char *folder)
{
    if (!saves->has_folder) {
        saves->has_folder = save_folder_name(&saves->folder, folder, &saves->cause);
    }
}

void saves_close(Saves *saves)
{
    saves_flush(saves, &(Problem){""});
    if (saves->status == SAVES_CONFLICT) {
        keep_mine_beside(saves);
    }
    save_queue_close(saves->queue);
    snapshot_free(saves->snapshot);
    stand_back(saves, SAVES_UNUSABLE);
    free(saves);
}

void saves_store(Saves *saves, const Profile *profile)
{
    save_queue_add_profile(saves->queue, profile, true);
}

void saves_autosave(Saves *saves, const Profile *profile)
{
    save_queue_add_profile(saves->queue, profile, false);
}

static Path replay_path(const Saves *saves, uint64_t hash)
{
    char name[KEPT_NAME_SIZE] = "replays/last.json";
    if (hash != LAST_GAME) {
        snprintf(name, sizeof name, "replays/%016" PRIx64 ".json", hash);
    }
    return save_folder_path(&saves->folder, name);
}

static bool give_path(const Saves *saves, Path found, char path[PATH_SIZE], Problem *problem)
{
    memcpy(path, found.text, PATH_SIZE);
    return saves->has_folder || problem_set(problem, "%s", saves->cause.text);
}

bool saves_replay_path(const Saves *saves, uint64_t hash, char path[PATH_SIZE], Problem *problem)
{
    return give_path(saves, replay_path(saves, hash), path, problem);
}

static bool add_recording(Saves *saves, JobKind kind, Path path, const Recording *recording)
{
    if (recording->track.ticks > LONGEST_RECORDING) {
        return false;
    }
    Job job = {.kind = kind, .path = path, .recording = job_copy_recording(recording)};
    save_queue_add(saves->queue, &job);
    return true;
}

bool saves_store_replay(Saves *saves, const Recording *recording, uint64_t hash)
{
    return add_recording(saves, JOB_REPLAY, replay_path(saves, hash), recording);
}

void saves_drop_replay(Saves *saves, uint64_t hash)
{
    Job job = {.kind = JOB_REMOVE_REPLAY, .path = replay_path(saves, hash), .hash = hash};
    save_queue_add(saves->queue, &job);
}

static Path match_path(const Saves *saves, uint64_t hash)
{
    char name[KEPT_NAME_SIZE] = "replays/last-match.json";
    if (hash != LAST_GAME) {
        snprintf(name, sizeof name, "replays/foul-%016" PRIx64 ".json", hash);
    }
    return save_folder_path(&saves->folder, name);
}

void saves_store_match(Saves *saves, const MatchRecording *recording, uint64_t hash)
{
    Job job = {
        .kind = JOB_MATCH, .path = match_path(saves, hash), .match = job_copy_match(recording)};
    save_queue_add(saves->queue, &job);
}

bool saves_match_path(const Saves *saves, uint64_t hash, char path[PATH_SIZE], Problem *problem)
{
    return give_path(saves, match_path(saves, hash), path, problem);
}

void saves_keep_unfinished(Saves *saves, const Recording *recording, char name[KEPT_NAME_SIZE])
{
    snprintf(name, KEPT_NAME_SIZE, "replays/unfinished-%016" PRIx64 ".json", recording->final_hash);
    add_recording(saves, JOB_KEEP_GAME, save_folder_path(&saves->folder, name), recording);
}
