/* One table says how a struct is written in JSON, and serves for reading and writing alike:
 *
 *     static const Field PIE[] = {
 *         {MEMBER(Pie, id), AS_ID, REQUIRED},
 *         {MEMBER(Pie, baking), AS_SECONDS(1, SECONDS(90)), .initial = SECONDS(20)},
 *         {MEMBER(Pie, fillings), AS_LIST(Pie, fillings, count, 1, 4), EACH(AS_WORD(KIND_NAMES))},
 *         {0},
 *     };
 *     static const Field PIE_FILE = {.size = sizeof(Pie), AS_OBJECT(PIE)};
 *
 * Members are read in the table's order. Each is zeroed first, padding and all, and takes its
 * default if it is left out. An unknown name, a wrong type or a value out of range is a problem
 * that gives the path to it, such as "fillings[2]".
 *
 * A lenient reading, which is for the profile, mends instead: a number is clamped, a text is cut,
 * any other bad member takes its default, and a bad item of a collection is left out. Unknown names
 * are carried along. See src/store/schema/salvage.h. */
#ifndef STORE_SCHEMA_H
#define STORE_SCHEMA_H

#include "base/problem.h"
#include "rules/tuning.h"

#include <jansson.h>
#include <stddef.h>

enum { MAX_NAMES = 96, NO_WORD = -1, DATA_FILE_LIMIT = 1 << 20 };

typedef struct Field Field;
typedef struct Salvage Salvage;

/* Names that come from data, such as the zombies' ids. They end with NULL. */
typedef struct Names {
    const char *of[MAX_NAMES + 1];
} Names;

typedef struct Reader {
    const void *context;
    Problem *problem;
    Salvage *salvage; /* NULL unless the reading is lenient */
    char path[200];   /* to the value being read */
} Reader;

/* A way of writing a value. `json` is NULL for one that was left out. */
typedef struct FieldType {
    bool (*read)(const Field *field, json_t *json, void *value, Reader *reader);
    json_t *(*write)(const Field *field, const void *value, const void *context);
} FieldType;

/* A list that its owner keeps in a way of its own: in order, each item once, or of any length. */
typedef struct Collection {
    /* Gives the owner an item. A problem says that it was refused, or was not where it belongs. */
    bool (*enter)(void *owner, const void *item, const void *context, Problem *problem);
    /* Copies an item out, or returns false if the index is past the end. */
    bool (*get)(const void *owner, int index, void *item, const void *context);
    const char *identity[3]; /* the members that tell one object from another, ending with NULL */
} Collection;

struct Field {
    const char *name;
    size_t offset, size;
    const FieldType *type;
    const char *const *words;            /* for a word or a map; or else: */
    Names (*names)(const void *context); /* the same, from data that was read earlier */
    const Field *inner;                  /* an object's members, or each item of a list or map */
    const int *initials;                 /* a map's defaults, where they differ by name */
    const Collection *collection;
    ptrdiff_t count_at; /* from a list to its count, or 0 if it has none */
    /* Optional, for what a range can't say. It sees the value once that is read. */
    bool (*check)(const void *value, const void *context, Problem *problem);
    int low, high; /* of a number, or the length of a list or text */
    int initial;
    bool required;
    bool unless_zero; /* a member that is not written while it is all zero */
    /* These three are for a lenient reading. */
    bool unclamped;      /* a number that is out of range is as bad as any other wrong value */
    bool strict;         /* nothing inside it is mended or carried */
    bool carried_if_bad; /* it takes its default, but is written back as it was */
};

extern const FieldType FIELD_INT, FIELD_SECONDS, FIELD_FLAG, FIELD_BOOL, FIELD_WORD, FIELD_ID,
    FIELD_TEXT, FIELD_SEED, FIELD_HASH, FIELD_FORMAT, FIELD_VERSION, FIELD_OBJECT, FIELD_LIST,
    FIELD_MAP, FIELD_COLLECTION;

/* Where a value is. Without either, an object's members are those of the struct around it. */
#define MEMBER_AS(key, Type, member) \
    .name = (key), .offset = offsetof(Type, member), .size = sizeof(((Type *)0)->member)
#define MEMBER(Type, member) MEMBER_AS(#member, Type, member)

#define REQUIRED .required = true
#define UNLESS_ZERO .unless_zero = true
#define UNCLAMPED .unclamped = true
#define STRICTLY .strict = true
#define CARRIED_IF_BAD .carried_if_bad = true
#define SECONDS(count) ((count)*TICKS_PER_SECOND)

/* An int. */
#define AS_INT(least, most) .type = &FIELD_INT, .low = (least), .high = (most)
/* An int of ticks, written as seconds. Its range and default are in ticks. */
#define AS_SECONDS(least, most) .type = &FIELD_SECONDS, .low = (least), .high = (most)
/* An int of 0 or 1, and a bool: both are written as true or false. */
#define AS_FLAG .type = (&FIELD_FLAG)
#define AS_BOOL .type = (&FIELD_BOOL)
/* An int or enum, written as its name. If the default is NO_WORD, null stands for that. */
#define AS_WORD(list) .type = &FIELD_WORD, .words = (list)
#define AS_NAME(source) .type = &FIELD_WORD, .names = (source)
/* A char array: of a-z, 0-9 and _ for an id; of so many characters, on one line, for a text. */
#define AS_ID .type = (&FIELD_ID)
#define AS_TEXT(most) .type = &FIELD_TEXT, .high = (most)
/* A uint64_t, written as a string of decimal or of hexadecimal digits. */
#define AS_SEED .type = (&FIELD_SEED)
#define AS_HASH .type = (&FIELD_HASH)
/* Marks that head a table and are stored nowhere: what kind of file this is, as a list of one word,
 * and which version. A file that has others is refused for that, before its members are looked at.
 */
#define AS_FORMAT(list) .type = &FIELD_FORMAT, .words = (list), REQUIRED
#define AS_VERSION(version) .type = &FIELD_VERSION, .high = (version), REQUIRED
/* A struct. Its table ends with {0}. */
#define AS_OBJECT(members) .type = &FIELD_OBJECT, .inner = (members)
/* These three are arrays with room for `room` items, and EACH says what an item is. A list has an
 * int beside it for its length; a tuple is always full; and a map is written as an object, with a
 * name for each index from `.words` or `.names`. */
#define AS_LIST(Type, member, count, least, room)        \
    .type = &FIELD_LIST, .low = (least), .high = (room), \
    .count_at = (ptrdiff_t)offsetof(Type, count) - (ptrdiff_t)offsetof(Type, member)
#define AS_TUPLE(room) .type = &FIELD_LIST, .low = (room), .high = (room)
#define AS_MAP(room) .type = &FIELD_MAP, .high = (room)
/* The value is the collection's owner, and EACH gives the `.size` of an item too. */
#define AS_COLLECTION(how) .type = &FIELD_COLLECTION, .collection = (how)
#define EACH(...) .inner = (&(const Field){__VA_ARGS__})

/* Reads `field` of `record`. `context` is passed on to the table's names and checks. After a
 * problem the record is only partly filled in. */
bool schema_read(const Field *field, json_t *json, void *record, const void *context,
                 Problem *problem);

/* The same, leniently. It fails only for a mark, a REQUIRED member or a value of the wrong type at
 * the top. */
bool schema_salvage(const Field *field, json_t *json, void *record, const void *context,
                    Salvage *salvage, Problem *problem);

/* As schema_read, from the file FOLDER/NAME, of at most DATA_FILE_LIMIT bytes, which a problem
 * names. */
bool schema_load(const Field *field, const char *folder, const char *name, void *record,
                 const void *context, Problem *problem);

/* The same file as plain JSON, for the caller to release; or NULL. */
json_t *schema_load_json(const char *path, Problem *problem);

/* The JSON for `field` of `record`, for the caller to release; or NULL if a value has no spelling,
 * such as text that is not UTF-8. */
json_t *schema_write(const Field *field, const void *record, const void *context);

/* For a FieldType's own use: reads a value inside the one being read, adding `field->name` to the
 * path, or `index` if that is not negative. */
bool schema_read_inner(const Field *field, int index, json_t *json, void *record, Reader *reader);

/* For a FieldType's own use, once it has set the reader's problem: if the reading is lenient, notes
 * that as a repair and returns true, and the type then mends the value. */
bool schema_may_repair(Reader *reader);

/* A field's `words`, or its `names`. */
Names schema_names(const Field *field, const void *context);

#endif
