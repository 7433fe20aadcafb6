/* Older files are brought up to date as JSON, a version at a time, before any table reads them.
 *
 * A step knows only the two versions that it joins, and holds its own copy of any list that it
 * needs, so nothing that changes later can break it. It leaves alone whatever makes no sense, for
 * the table to complain of. */
#ifndef STORE_MIGRATIONS_H
#define STORE_MIGRATIONS_H

#include <jansson.h>

/* Changes a document in place, but for its "version". */
typedef void Migration(json_t *document);

/* The document as version `current`, where steps[0] leads from version 1 to 2. One that is not of
 * an older version is returned as it is. The original is untouched; the caller releases the result.
 */
json_t *migrate(json_t *document, Migration *const *steps, int current);

Migration migrate_profile_from_1, migrate_replay_from_1;

/* The id that version 1.0.0 gave a night's number, or NULL. */
const char *night_id_in_1(int number);

#endif
