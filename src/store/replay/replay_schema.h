/* A Recording as JSON: the whole of a replay file, or a suspended game inside the profile. */
#ifndef STORE_REPLAY_SCHEMA_H
#define STORE_REPLAY_SCHEMA_H

#include "store/schema.h"

/* Needs no context. Whether or not reading succeeds, the recording is left ready to free. */
extern const FieldType FIELD_RECORDING;

/* The value of each is a whole Track, whose ticks have been read. With no size, they zero nothing.
 */
extern const FieldType FIELD_COMMANDS, FIELD_CHECKS;
#define TRACK_PART(key, Type, member, part) \
    .name = (key), .offset = offsetof(Type, member), .type = &(part)

/* For the RULES_VERSION that made a file's checks. */
bool check_rules(const void *value, const void *context, Problem *problem);

#endif
