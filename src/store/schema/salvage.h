/* What a lenient reading mended, and what it carries along.
 *
 * A value that the tables have no place for is carried with the way to it, and put back into the
 * JSON that is next written. If whatever held it has gone by then, it goes too.
 *
 * The carried values are a JSON list of objects with:
 *     "value"  as it was read
 *     "way"    steps from the root: a member's name, an object of the members that identify an item
 *              of a list, or null for the end of a list
 *     "kind"   a Carried
 *     "cause"  for CARRIED_UNREADABLE, the problem
 * Once a reading is over the list is never changed, so threads can share it. */
#ifndef STORE_SALVAGE_H
#define STORE_SALVAGE_H

#include "store/schema.h"

enum { REPAIRS_KEPT = 3 };

struct Salvage {
    int repair_count;
    Problem repairs[REPAIRS_KEPT]; /* the first few */
    json_t *carried;               /* a list that the caller makes and releases */
};

typedef enum Carried {
    CARRIED_ID,         /* a key of a map or a word in a list, which other content may have */
    CARRIED_NAME,       /* a member that its object's table lacks, which may be a typing slip */
    CARRIED_UNREADABLE, /* a member that is CARRIED_IF_BAD */
} Carried;

void salvage_note_repair(Salvage *salvage, const Problem *problem);

/* For the types that hold other values. All but salvage_carry do nothing if the reader is strict.
 */

/* Carries a member of the object being read or, if `name` is NULL, an item of the list. */
void salvage_carry(Reader *reader, const char *name, json_t *value, Carried kind);

/* Where a reader had got to before it went into a value. */
typedef struct Bookmark {
    size_t path_length, carried_count;
    int repair_count;
} Bookmark;

Bookmark salvage_bookmark(const Reader *reader);
bool salvage_has_carried_since(const Reader *reader, Bookmark bookmark);

/* Puts a step, which it releases, at the start of the way to all that was carried since. */
void salvage_add_step(Reader *reader, Bookmark bookmark, json_t *step);

/* Backs out of a value that could not be read. */
void salvage_back_out(Reader *reader, Bookmark bookmark);

/* For a finished list, which may be NULL. */

void carried_put_back(json_t *carried, json_t *document);

/* A new list without what lies at or under the member `outer`, or its member `inner` if given. */
json_t *carried_without(json_t *carried, const char *outer, const char *inner);

Carried carried_kind(const json_t *entry);

/* The names on an entry's way, as in "settings.vsync". */
Problem carried_place(const json_t *entry);

#endif
