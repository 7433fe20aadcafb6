/* Walking a table, and the types that hold other values. */
#include "store/schema.h"

#include "base/words.h"
#include "document.h"

#include <string.h>

Names schema_names(const Field *field, const void *context)
{
    if (field->names != NULL) {
        return field->names(context);
    }
    Names names = {0};
    for (int i = 0; i < MAX_NAMES && field->words[i] != NULL; i++) {
        names.of[i] = field->words[i];
    }
    return names;
}

bool schema_read_inner(const Field *field, int index, json_t *json, void *record, Reader *reader)
{
    size_t length = strlen(reader->path);
    char *end = reader->path + length;
    if (index >= 0) {
        snprintf(end, sizeof reader->path - length, "[%d]", index);
    } else if (field->name != NULL) {
        snprintf(end, sizeof reader->path - length, "%s%s", length > 0 ? "." : "", field->name);
    }
    if (json == NULL && field->required) {
        return problem_set(reader->problem, "is missing");
    }
    void *value = (char *)record + field->offset;
    memset(value, 0, field->size);
    Salvage *salvage = reader->salvage;
    reader->salvage = field->strict ? NULL : salvage;
    bool read = field->type->read(field, json, value, reader);
    reader->salvage = salvage;
    if (!read || (field->check != NULL && !field->check(value, reader->context, reader->problem))) {
        return false;
    }
    *end = '\0';
    return true;
}

bool schema_salvage(const Field *field, json_t *json, void *record, const void *context,
                    Salvage *salvage, Problem *problem)
{
    Reader reader = {.context = context, .problem = problem, .salvage = salvage};
    Field root = *field;
    root.name = NULL;
    if (schema_read_inner(&root, -1, json, record, &reader)) {
        return true;
    }
    return reader.path[0] != '\0' && problem_within(problem, reader.path);
}

bool schema_read(const Field *field, json_t *json, void *record, const void *context,
                 Problem *problem)
{
    return schema_salvage(field, json, record, context, NULL, problem);
}

json_t *schema_load_json(const char *path, Problem *problem)
{
    return document_load(path, DATA_FILE_LIMIT, problem);
}

bool schema_load(const Field *field, const char *folder, const char *name, void *record,
                 const void *context, Problem *problem)
{
    char path[PATH_SIZE];
    if (!path_join(path, folder, name, problem)) {
        return false;
    }
    json_t *json = schema_load_json(path, problem);
    bool loaded = json != NULL && (schema_read(field, json, record, context, problem) ||
                                   problem_within(problem, path));
    json_decref(json);
    return loaded;
}

json_t *schema_write(const Field *field, const void *record, const void *context)
{
    return field->type->write(field, (const char *)record + field->offset, context);
}

/* Checks that `json`, unless it was left out, is an object with no key but `names`. A lenient
 * reading carries the others. */
static bool has_only(json_t *json, const Names *names, Carried others, Reader *reader)
{
    if (json != NULL && !json_is_object(json)) {
        return problem_set(reader->problem, "must be an object, in { }");
    }
    for (void *at = json_object_iter(json); at != NULL; at = json_object_iter_next(json, at)) {
        const char *key = json_object_iter_key(at);
        if (word_choose(key, names->of, &(int){0}, reader->problem)) {
            continue;
        }
        if (reader->salvage == NULL) {
            return false;
        }
        salvage_carry(reader, key, json_object_iter_value(at), others);
    }
    return true;
}

/* In a lenient reading a bad member takes its default, if it has one. */
static bool read_member(const Field *member, json_t *object, void *record, Reader *reader)
{
    json_t *json = json_object_get(object, member->name);
    Bookmark start = salvage_bookmark(reader);
    if (schema_read_inner(member, -1, json, record, reader)) {
        if (salvage_has_carried_since(reader, start)) {
            salvage_add_step(reader, start, json_string(member->name));
        }
        return true;
    }
    if (reader->salvage == NULL || member->required) {
        return false;
    }
    if (member->carried_if_bad) {
        problem_within(reader->problem, reader->path);
        salvage_back_out(reader, start);
        reader->salvage->repair_count = start.repair_count; /* nothing in it is mended after all */
        salvage_carry(reader, member->name, json, CARRIED_UNREADABLE);
    } else {
        schema_may_repair(reader);
        salvage_back_out(reader, start);
    }
    return schema_read_inner(member, -1, NULL, record, reader);
}

static bool is_zero(const char *bytes, size_t size)
{
    return size == 0 || (bytes[0] == 0 && memcmp(bytes, bytes + 1, size - 1) == 0);
}

/* Adds a member to an object. If that fails, the object is released and NULL is returned. */
static json_t *with_member(json_t *object, const Field *member, const void *record,
                           const void *context)
{
    if (member->unless_zero && is_zero((const char *)record + member->offset, member->size)) {
        return object;
    }
    if (json_object_set_new(object, member->name, schema_write(member, record, context)) != 0) {
        json_decref(object);
        return NULL;
    }
    return object;
}

static bool is_mark(const Field *member)
{
    return member->type == &FIELD_FORMAT || member->type == &FIELD_VERSION;
}

static bool read_object(const Field *field, json_t *json, void *value, Reader *reader)
{
    Names names = {0};
    for (int i = 0; i < MAX_NAMES && field->inner[i].name != NULL; i++) {
        names.of[i] = field->inner[i].name;
    }
    const Field *member = field->inner;
    bool good = true;
    for (; good && json_is_object(json) && is_mark(member); member++) {
        good = read_member(member, json, value, reader);
    }
    good = good && has_only(json, &names, CARRIED_NAME, reader);
    for (; good && member->name != NULL; member++) {
        good = read_member(member, json, value, reader);
    }
    return good;
}

static json_t *write_object(const Field *field, const void *value, const void *context)
{
    json_t *object = json_object();
    for (const Field *member = field->inner; member->name != NULL; member++) {
        object = with_member(object, member, value, context);
    }
    return object;
}

/* One item of a list or map, as a member of the array. */
static Field item_of(const Field *array, int index, const char *name)
{
    Field item = *array->inner;
    item.name = name;
    item.size = array->size / array->high;
    item.offset = item.size * index;
    item.initial = array->initials != NULL ? array->initials[index] : item.initial;
    return item;
}

static bool read_list(const Field *field, json_t *json, void *value, Reader *reader)
{
    bool is_tuple = field->count_at == 0;
    int count = json == NULL && is_tuple ? field->high : (int)json_array_size(json);
    if ((json != NULL && !json_is_array(json)) || count < field->low || count > field->high) {
        return is_tuple ? problem_set(reader->problem, "must be a list of %d, in [ ]", field->high)
                        : problem_set(reader->problem, "must be a list of %d to %d, in [ ]",
                                      field->low, field->high);
    }
    if (!is_tuple) {
        memcpy((char *)value + field->count_at, &count, sizeof count);
    }
    for (int i = 0; i < count; i++) {
        Field item = item_of(field, i, NULL);
        if (!schema_read_inner(&item, i, json_array_get(json, i), value, reader)) {
            return false;
        }
    }
    return true;
}

static json_t *write_list(const Field *field, const void *value, const void *context)
{
    int count = field->high;
    if (field->count_at != 0) {
        memcpy(&count, (const char *)value + field->count_at, sizeof count);
    }
    json_t *list = json_array();
    for (int i = 0; i < count; i++) {
        Field item = item_of(field, i, NULL);
        if (json_array_append_new(list, schema_write(&item, value, context)) != 0) {
            json_decref(list);
            return NULL;
        }
    }
    return list;
}

static Names keys_of(const Field *map, const void *context)
{
    Names names = schema_names(map, context);
    if (map->high < MAX_NAMES) {
        names.of[map->high] = NULL;
    }
    return names;
}

static bool read_map(const Field *field, json_t *json, void *value, Reader *reader)
{
    Names keys = keys_of(field, reader->context);
    bool good = has_only(json, &keys, CARRIED_ID, reader);
    for (int i = 0; good && keys.of[i] != NULL; i++) {
        Field item = item_of(field, i, keys.of[i]);
        good = read_member(&item, json, value, reader);
    }
    return good;
}

static json_t *write_map(const Field *field, const void *value, const void *context)
{
    Names keys = keys_of(field, context);
    json_t *object = json_object();
    for (int i = 0; keys.of[i] != NULL; i++) {
        Field item = item_of(field, i, keys.of[i]);
        object = with_member(object, &item, value, context);
    }
    return object;
}

const FieldType FIELD_OBJECT = {read_object, write_object};
const FieldType FIELD_LIST = {read_list, write_list};
const FieldType FIELD_MAP = {read_map, write_map};
