#ifndef TESTS_SUPPORT_VERIFYING_H
#define TESTS_SUPPORT_VERIFYING_H

#include "rules/recording.h"

/* As recording_verify_to, from the start to the end. */
static inline bool recording_verify(const Recording *recording, Kitchen *kitchen, Problem *problem)
{
    kitchen_start(kitchen, &recording->setup, recording->seed);
    return recording_verify_to(recording, kitchen, recording->track.ticks, problem);
}

#endif
