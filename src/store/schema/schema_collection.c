/* Lists that are read an item at a time, so that one bad item costs no other. */
#include "base/memory.h"
#include "salvage.h"

#include <stdio.h>
#include <stdlib.h>

/* The members that tell an item from the others, as they will be written. */
static json_t *identity_of(const Field *field, const void *item, const void *context)
{
    json_t *written = schema_write(field->inner, item, context);
    json_t *identity = json_object();
    for (const char *const *name = field->collection->identity; *name != NULL; name++) {
        json_object_set(identity, *name, json_object_get(written, *name));
    }
    json_decref(written);
    return identity;
}

static bool read_item(const Field *field, int index, json_t *json, void *item, void *owner,
                      Reader *reader)
{
    Bookmark start = salvage_bookmark(reader);
    bool read = schema_read_inner(field->inner, index, json, item, reader);
    if (read && salvage_has_carried_since(reader, start)) {
        salvage_add_step(reader, start, identity_of(field, item, reader->context));
    }
    if (read && field->collection->enter(owner, item, reader->context, reader->problem)) {
        return true;
    }
    if (read) { /* what it carries stays, since it may have been entered in another place */
        start.carried_count = salvage_bookmark(reader).carried_count;
        snprintf(reader->path + start.path_length, sizeof reader->path - start.path_length, "[%d]",
                 index);
    }
    bool unknown_word = !read && field->inner->type == &FIELD_WORD && json_is_string(json);
    if (unknown_word ? reader->salvage == NULL : !schema_may_repair(reader)) {
        return false;
    }
    salvage_back_out(reader, start);
    if (unknown_word) {
        salvage_carry(reader, NULL, json, CARRIED_ID);
    }
    return true;
}

static bool read_collection(const Field *field, json_t *json, void *value, Reader *reader)
{
    bool good = json == NULL || json_is_array(json) ||
                problem_set(reader->problem, "must be a list, in [ ]");
    void *item = memory_new(field->inner->size);
    for (int i = 0; good && i < (int)json_array_size(json); i++) {
        good = read_item(field, i, json_array_get(json, i), item, value, reader);
    }
    free(item);
    return good;
}

static json_t *write_collection(const Field *field, const void *value, const void *context)
{
    json_t *list = json_array();
    void *item = memory_new(field->inner->size);
    for (int i = 0; list != NULL && field->collection->get(value, i, item, context); i++) {
        if (json_array_append_new(list, schema_write(field->inner, item, context)) != 0) {
            json_decref(list);
            list = NULL;
        }
    }
    free(item);
    return list;
}

const FieldType FIELD_COLLECTION = {read_collection, write_collection};
