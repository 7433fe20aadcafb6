#include "salvage.h"

#include <stdio.h>
#include <string.h>

void salvage_note_repair(Salvage *salvage, const Problem *problem)
{
    if (salvage->repair_count < REPAIRS_KEPT) {
        salvage->repairs[salvage->repair_count] = *problem;
    }
    salvage->repair_count++;
}

bool schema_may_repair(Reader *reader)
{
    if (reader->salvage == NULL) {
        return false;
    }
    problem_within(reader->problem, reader->path);
    salvage_note_repair(reader->salvage, reader->problem);
    return true;
}

void salvage_carry(Reader *reader, const char *name, json_t *value, Carried kind)
{
    json_t *entry = json_pack("{sO s[s?] si}", "value", value, "way", name, "kind", (int)kind);
    if (kind == CARRIED_UNREADABLE) { /* a message can end in the middle of a character */
        json_object_set_new(entry, "cause", json_string_nocheck(reader->problem->text));
    }
    json_array_append_new(reader->salvage->carried, entry);
}

static json_t *carried_by(const Reader *reader)
{
    return reader->salvage != NULL ? reader->salvage->carried : NULL;
}

Bookmark salvage_bookmark(const Reader *reader)
{
    int repair_count = reader->salvage != NULL ? reader->salvage->repair_count : 0;
    return (Bookmark){strlen(reader->path), json_array_size(carried_by(reader)), repair_count};
}

bool salvage_has_carried_since(const Reader *reader, Bookmark bookmark)
{
    return json_array_size(carried_by(reader)) > bookmark.carried_count;
}

void salvage_add_step(Reader *reader, Bookmark bookmark, json_t *step)
{
    json_t *carried = carried_by(reader);
    for (size_t i = bookmark.carried_count; i < json_array_size(carried); i++) {
        json_array_insert(json_object_get(json_array_get(carried, i), "way"), 0, step);
    }
    json_decref(step);
}

void salvage_back_out(Reader *reader, Bookmark bookmark)
{
    while (salvage_has_carried_since(reader, bookmark)) {
        json_array_remove(carried_by(reader), json_array_size(carried_by(reader)) - 1);
    }
    reader->path[bookmark.path_length] = '\0';
}

static bool has_identity(const json_t *item, json_t *identity)
{
    for (void *at = json_object_iter(identity); at != NULL;
         at = json_object_iter_next(identity, at)) {
        const json_t *member = json_object_get(item, json_object_iter_key(at));
        if (!json_equal(member, json_object_iter_value(at))) {
            return false;
        }
    }
    return true;
}

/* Items are mostly wanted in order, so the search goes round from where the last one was found. */
static json_t *find_item(json_t *list, json_t *identity, size_t *last_found)
{
    size_t count = json_array_size(list);
    for (size_t i = 0; i < count; i++) {
        size_t index = (*last_found + i) % count;
        if (has_identity(json_array_get(list, index), identity)) {
            *last_found = index;
            return json_array_get(list, index);
        }
    }
    return NULL;
}

static void put_back(const json_t *entry, json_t *document, size_t *last_found)
{
    const json_t *way = json_object_get(entry, "way");
    size_t last = json_array_size(way) - 1;
    json_t *holder = document;
    for (size_t i = 0; i < last; i++) {
        json_t *step = json_array_get(way, i);
        holder = json_is_string(step) ? json_object_get(holder, json_string_value(step))
                                      : find_item(holder, step, last_found);
    }
    const char *name = json_string_value(json_array_get(way, last));
    const json_t *in_its_place = json_object_get(holder, name);
    if (name == NULL) {
        json_array_append(holder, json_object_get(entry, "value"));
    } else if (in_its_place == NULL || json_is_null(in_its_place)) {
        json_object_set(holder, name, json_object_get(entry, "value"));
    }
}

void carried_put_back(json_t *carried, json_t *document)
{
    size_t last_found = 0;
    for (size_t i = 0; i < json_array_size(carried); i++) {
        put_back(json_array_get(carried, i), document, &last_found);
    }
}

static bool goes_by(const json_t *entry, size_t index, const char *name)
{
    const char *step = json_string_value(json_array_get(json_object_get(entry, "way"), index));
    return step != NULL && strcmp(step, name) == 0;
}

json_t *carried_without(json_t *carried, const char *outer, const char *inner)
{
    json_t *rest = json_array();
    for (size_t i = 0; i < json_array_size(carried); i++) {
        json_t *entry = json_array_get(carried, i);
        if (!goes_by(entry, 0, outer) || (inner != NULL && !goes_by(entry, 1, inner))) {
            json_array_append(rest, entry);
        }
    }
    return rest;
}

Carried carried_kind(const json_t *entry)
{
    return (Carried)json_integer_value(json_object_get(entry, "kind"));
}

Problem carried_place(const json_t *entry)
{
    const json_t *way = json_object_get(entry, "way");
    Problem place = {""};
    for (size_t i = 0; i < json_array_size(way); i++) {
        const char *name = json_string_value(json_array_get(way, i));
        size_t used = strlen(place.text);
        if (name != NULL && used + 1 + strlen(name) < sizeof place.text) {
            snprintf(place.text + used, sizeof place.text - used, "%s%s", i > 0 ? "." : "", name);
        }
    }
    return place;
}
