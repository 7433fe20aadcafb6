/* A game written down: enough to play it again, and to tell if it comes out differently. */
#ifndef RULES_RECORDING_H
#define RULES_RECORDING_H

#include "rules/kitchen.h"
#include "rules/track.h"

enum { LONGEST_RECORDING = 4 * 60 * 60 * TICKS_PER_SECOND };

/* A zeroed Recording is empty and safe to free. */
typedef struct Recording {
    Setup setup;
    uint64_t seed;
    int rules; /* the RULES_VERSION that made its checks */
    Track track;
    uint64_t final_hash; /* set by recording_seal */
} Recording;

/* Starts a kitchen, and an empty recording of it. */
void recording_start(Recording *recording, Kitchen *kitchen, const Setup *setup, uint64_t seed);
void recording_free(Recording *recording);

/* A copy that is freed separately. */
Recording recording_copy(const Recording *recording);

/* Ticks the kitchen and writes the tick down. */
void recording_tick(Recording *recording, Kitchen *kitchen, Command command, EventList *events);

/* Notes the kitchen's present hash, ready for saving. Recording can go on afterwards. */
void recording_seal(Recording *recording, const Kitchen *kitchen);

/* Whether its checks can be compared with this build's. One from an earlier version plays the
 * same, but its checks were made another way. */
static inline bool recording_is_checked(const Recording *recording)
{
    return recording->rules == RULES_VERSION;
}

/* Plays on from wherever in the recording `kitchen` stands, to `last_tick` or the end. Returns
 * false, naming the tick and leaving the kitchen there, if the game ends early or a check differs.
 */
bool recording_verify_to(const Recording *recording, Kitchen *kitchen, int last_tick,
                         Problem *problem);

/* The same from the start to the end, into a new recording that has this build's checks and can be
 * carried on. The caller frees that whatever the answer. */
bool recording_resume(Recording *resumed, const Recording *recording, Kitchen *kitchen,
                      Problem *problem);

#endif
