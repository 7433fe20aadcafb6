#include "store/saves.h"

#include "base/memory.h"
#include "profile_schema.h"
#include "save_queue.h"
#include "schema/document.h"

#include <inttypes.h>
#include <stdlib.h>

enum { MOST_SET_ASIDE = 9999 };

typedef enum SaveState {
    SAVE_FINE,
    SAVE_RESTORED,
    SAVE_LOST,
    SAVE_GAME_DROPPED,
    SAVE_NEWER,
    SAVE_IN_USE,
    SAVE_UNUSABLE,
} SaveState;

struct Saves {
    const Rulebook *rulebook;
    char folder[PATH_SIZE];
    SaveStatus status;
    Problem cause;
    char path[PATH_SIZE], backup[PATH_SIZE], replays[PATH_SIZE];
    Lock *lock;
    SaveQueue *queue; /* NULL while nothing may be written */
};

typedef enum Finding {
    FOUND_NOTHING,
    FOUND_GOOD,
    FOUND_GAME_DROPPED,
    FOUND_DAMAGED,
    FOUND_NEWER,
    FOUND_UNREADABLE,
} Finding;

/* One of the two files, as it was read. */
typedef struct Copy {
    const char *path;
    Finding finding;
    json_t *json;
    Profile profile; /* a new one, unless the file was usable */
    Problem problem;
} Copy;

static Finding examine(Copy *copy, const Rulebook *rulebook)
{
    static const Finding findings[] = {
        [VERDICT_GOOD] = FOUND_GOOD,
        [VERDICT_GAME_DROPPED] = FOUND_GAME_DROPPED,
        [VERDICT_DAMAGED] = FOUND_DAMAGED,
        [VERDICT_NEWER] = FOUND_NEWER,
    };
    PathKind kind = os_path_kind(copy->path);
    if (kind != PATH_FILE) {
        bool missing = kind == PATH_MISSING;
        problem_set(&copy->problem, "%s: is %s", copy->path,
                    missing ? "missing" : "not an ordinary file");
        return missing ? FOUND_NOTHING : FOUND_UNREADABLE;
    }
    bool unreadable = false;
    copy->json = document_try_load(copy->path, PROFILE_FILE_LIMIT, &unreadable, &copy->problem);
    if (copy->json == NULL) {
        return unreadable ? FOUND_UNREADABLE : FOUND_DAMAGED;
    }
    Verdict verdict = profile_from_json(&copy->profile, copy->json, rulebook, &copy->problem);
    problem_within(&copy->problem, copy->path);
    return findings[verdict];
}

static void copy_read(Copy *copy, const char *path, const Rulebook *rulebook)
{
    *copy = (Copy){.path = path, .profile = profile_starting(rulebook)};
    copy->finding = examine(copy, rulebook);
}

static void copy_free(Copy *copy)
{
    json_decref(copy->json);
    profile_free(&copy->profile);
}

static bool is_usable(const Copy *copy)
{
    return copy->finding == FOUND_GOOD || copy->finding == FOUND_GAME_DROPPED;
}

static Copy *better_of(Copy *first, Copy *backup)
{
    return is_usable(first) || first->finding == FOUND_NEWER ? first : backup;
}

/* Keeps a file under a name that nothing has, and adds that to its problem. One that is still of
 * use is copied, not moved, so that there is no moment without it. */
static bool set_aside(Copy *copy, const char *folder, Problem *problem)
{
    for (int number = 1; number <= MOST_SET_ASIDE; number++) {
        char name[sizeof "profile-damaged-9999.json"];
        char path[PATH_SIZE];
        snprintf(name, sizeof name, "profile-damaged-%d.json", number);
        if (!path_join(path, folder, name, problem)) {
            return false;
        }
        if (os_path_kind(path) == PATH_MISSING) {
            Problem cause = copy->problem;
            problem_set(&copy->problem, "%s (kept as %s)", cause.text, name);
            return is_usable(copy) ? document_save(copy->json, path, PROFILE_FILE_LIMIT, problem)
                                   : os_replace(copy->path, path, problem);
        }
    }
    return problem_set(problem, "%s: holds too many damaged profiles", folder);
}

/* Decides what the two files come to, and moves damaged ones out of the way of later writes. */
static SaveState recover(Copy copies[2], const char *folder, Problem *problem)
{
    for (int i = 0; i < 2; i++) {
        if (copies[i].finding == FOUND_NEWER || copies[i].finding == FOUND_UNREADABLE) {
            *problem = copies[i].problem;
            return copies[i].finding == FOUND_NEWER ? SAVE_NEWER : SAVE_UNUSABLE;
        }
    }
    Copy *first = &copies[0];
    Copy *backup = &copies[1];
    const Copy *used = better_of(first, backup);
    for (Copy *copy = copies; copy < copies + 2; copy++) {
        bool keep =
            copy->finding == FOUND_DAMAGED || (copy == used && copy->finding == FOUND_GAME_DROPPED);
        if (keep && !set_aside(copy, folder, problem)) {
            return SAVE_UNUSABLE;
        }
    }
    if (first->finding == FOUND_GOOD ||
        (first->finding == FOUND_NOTHING && backup->finding == FOUND_NOTHING)) {
        return SAVE_FINE;
    }
    if (is_usable(used)) {
        *problem = first->problem;
        return used == first ? SAVE_GAME_DROPPED : SAVE_RESTORED;
    }
    *problem = first->finding == FOUND_DAMAGED ? first->problem : backup->problem;
    return SAVE_LOST;
}

static bool name_files(Saves *saves, const char *folder, Problem *problem)
{
    if (folder[0] == '\0') {
        return problem_set(problem, "the data folder has no name");
    }
    return path_join(saves->path, folder, "profile.json", problem) &&
           path_join(saves->backup, folder, "profile.backup.json", problem) &&
           path_join(saves->replays, folder, "replays", problem);
}

static SaveState claim(Saves *saves, const char *folder, Problem *problem)
{
    char path[PATH_SIZE];
    bool taken = false;
    if (os_make_folders(folder, problem) && path_join(path, folder, "profile.lock", problem)) {
        saves->lock = os_lock(path, &taken, problem);
    }
    if (taken) {
        problem_set(problem, "%s: another copy of the game is using it", folder);
        return SAVE_IN_USE;
    }
    return saves->lock != NULL ? SAVE_FINE : SAVE_UNUSABLE;
}

static Saves *load(const char *folder, const Rulebook *rulebook, Profile *profile, SaveState *state,
                   Problem *problem)
{
    Saves *saves = memory_new(sizeof *saves);
    if (!name_files(saves, folder, problem)) {
        *profile = profile_starting(rulebook);
        *state = SAVE_UNUSABLE;
        return saves;
    }
    *state = claim(saves, folder, problem);
    Copy copies[2];
    copy_read(&copies[0], saves->path, rulebook);
    copy_read(&copies[1], saves->backup, rulebook);
    *profile = profile_copy(&better_of(&copies[0], &copies[1])->profile);
    if (*state == SAVE_FINE) {
        *state = recover(copies, folder, problem);
    }
    if (*state < SAVE_NEWER) {
        saves->queue = save_queue_start(saves->path, saves->backup, rulebook, problem);
        *state = saves->queue != NULL ? *state : SAVE_UNUSABLE;
    }
    /* Back to two good files at once, without waiting for the player to change something. */
    bool whole = copies[0].finding == FOUND_GOOD && copies[1].finding == FOUND_GOOD;
    if (!whole && (is_usable(&copies[0]) || is_usable(&copies[1]))) {
        saves_store(saves, profile);
    }
    copy_free(&copies[0]);
    copy_free(&copies[1]);
    return saves;
}

Settings saves_peek_settings(const char *folder, const Rulebook *rulebook)
{
    Saves saves;
    if (!name_files(&saves, folder, &(Problem){""})) {
        return settings_default();
    }
    Copy copies[2];
    copy_read(&copies[0], saves.path, rulebook);
    copy_read(&copies[1], saves.backup, rulebook);
    Settings settings = better_of(&copies[0], &copies[1])->profile.settings;
    copy_free(&copies[0]);
    copy_free(&copies[1]);
    return settings;
}

void saves_store(Saves *saves, const Profile *profile)
{
    if (saves->queue != NULL) {
        save_queue_add_profile(saves->queue, profile);
    }
}

bool saves_replay_path(const Saves *saves, uint64_t hash, char path[PATH_SIZE], Problem *problem)
{
    char name[sizeof "0123456789abcdef.json"] = "last.json";
    if (hash != LAST_GAME) {
        snprintf(name, sizeof name, "%016" PRIx64 ".json", hash);
    }
    return path_join(path, saves->replays, name, problem);
}

bool saves_store_replay(Saves *saves, const Recording *recording, uint64_t hash)
{
    char path[PATH_SIZE];
    if (saves->queue != NULL && saves_replay_path(saves, hash, path, &(Problem){""})) {
        save_queue_add_replay(saves->queue, saves->replays, path, recording);
    }
    return recording == NULL || recording->ticks <= LONGEST_RECORDING;
}

void saves_drop_replay(Saves *saves, uint64_t hash)
{
    saves_store_replay(saves, NULL, hash);
}

Saves *saves_open(const char *folder, const Rulebook *rulebook, WorkerMode threading,
                  Profile *profile, LoadReport *report)
{
    static const LoadOutcome outcomes[SAVE_UNUSABLE + 1] = {[SAVE_RESTORED] = LOAD_RESTORED,
                                                            [SAVE_LOST] = LOAD_FRESH_START,
                                                            [SAVE_GAME_DROPPED] =
                                                                LOAD_GAME_LEFT_OUT};
    static const SaveStatus statuses[] = {
        [SAVE_NEWER] = SAVES_NEWER, [SAVE_IN_USE] = SAVES_IN_USE, [SAVE_UNUSABLE] = SAVES_UNUSABLE};
    (void)threading;
    SaveState state = SAVE_FINE;
    Problem cause = {""};
    Saves *saves = load(folder, rulebook, profile, &state, &cause);
    *report = (LoadReport){
        .outcome = outcomes[state], .cause_count = outcomes[state] != LOAD_FINE, .causes = {cause}};
    saves->rulebook = rulebook;
    saves->status = statuses[state];
    saves->cause = cause;
    snprintf(saves->folder, sizeof saves->folder, "%s", folder);
    return saves;
}

void saves_autosave(Saves *saves, const Profile *profile)
{
    saves_store(saves, profile);
}

void saves_keep_unfinished(Saves *saves, const Recording *recording, char name[KEPT_NAME_SIZE])
{
    char path[PATH_SIZE];
    snprintf(name, KEPT_NAME_SIZE, "replays/unfinished-%016" PRIx64 ".json", recording->final_hash);
    if (saves->queue != NULL && path_join(path, saves->folder, name, &(Problem){""})) {
        save_queue_add_replay(saves->queue, saves->replays, path, recording);
    }
}

SaveStatus saves_status(Saves *saves, Problem *cause)
{
    if (saves->queue != NULL && save_queue_take_failure(saves->queue, &saves->cause)) {
        saves->status = SAVES_FAILING;
    }
    if (cause != NULL && saves->status != SAVES_KEEPING) {
        *cause = saves->cause;
    }
    return saves->status;
}

bool saves_poll(Saves *saves, double now, bool may_replace, Profile *profile, LoadReport *report)
{
    (void)now, (void)may_replace;
    *report = (LoadReport){0};
    if (saves->status == SAVES_FAILING) {
        saves->status = SAVES_KEEPING;
        saves_store(saves, profile);
    }
    return false;
}

bool saves_resolve(Saves *saves, bool keep_mine, Profile *profile, LoadReport *report)
{
    return saves_poll(saves, 0, !keep_mine, profile, report);
}

bool saves_flush(Saves *saves, Problem *problem)
{
    if (saves->queue == NULL) {
        return true;
    }
    bool written = save_queue_finish(saves->queue, problem);
    saves->queue = save_queue_start(saves->path, saves->backup, saves->rulebook, problem);
    return written;
}

void saves_close(Saves *saves)
{
    if (saves->queue != NULL) {
        save_queue_finish(saves->queue, &(Problem){""});
    }
    if (saves->lock != NULL) {
        os_unlock(saves->lock);
    }
    free(saves);
}
