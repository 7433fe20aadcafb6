/* A Recording as JSON: the whole of a replay file, or a suspended game inside the profile. */
#ifndef STORE_REPLAY_SCHEMA_H
#define STORE_REPLAY_SCHEMA_H

#include "store/schema.h"

/* Needs no context. Whether or not reading succeeds, the recording is left ready to free. */
extern const FieldType FIELD_RECORDING;

#endif
