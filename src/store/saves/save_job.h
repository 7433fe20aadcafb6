/* One write to the data folder. */
#ifndef STORE_SAVE_JOB_H
#define STORE_SAVE_JOB_H

#include "save_folder.h"

/* The most urgent first. */
typedef enum JobKind {
    /* These three keep something that a profile would overwrite, and none is written before them.
     */
    JOB_KEEP_FILE,
    JOB_KEEP_PROFILE,
    JOB_KEEP_GAME,
    JOB_BACKUP,
    JOB_PROFILE,
    JOB_REPLAY,
    JOB_MATCH,
    JOB_REMOVE_REPLAY,
} JobKind;

typedef struct Job {
    JobKind kind;
    Path path;
    /* What is written, as the kind needs. The job owns the profile and the recordings. */
    const char *original; /* the path of a file to keep */
    Profile *profile;
    Recording *recording;
    MatchRecording *match;
    uint64_t hash;    /* of a replay */
    bool with_backup; /* for a profile: the backup follows at once */
    /* The queue's own. */
    struct Job *next;
    bool running;
    bool resting;    /* it failed, and waits for the next retry */
    Problem failure; /* empty unless the last try at this path failed */
} Job;

/* What jobs share. Only one runs at a time. */
typedef struct JobPlace {
    const SaveFolder *folder;
    const Rulebook *rulebook;
    Bytes known; /* what profile.json held when it was last read or written here */
} JobPlace;

typedef enum JobResult {
    JOB_DONE,
    JOB_FAILED,
    JOB_FORESTALLED, /* something else has written profile.json, which is left as it is */
} JobResult;

/* Sets `problem` unless the job is done. */
JobResult job_do(const Job *job, JobPlace *place, Problem *problem);

/* Frees a job from malloc, and what it owns. */
void job_free(Job *job);

/* Copies on the heap, for a job to own. */
Profile *job_copy_profile(const Profile *profile);
Recording *job_copy_recording(const Recording *recording);
MatchRecording *job_copy_match(const MatchRecording *recording);

#endif
