#include "migrations.h"

json_t *migrate(json_t *document, Migration *const *steps, int current)
{
    double written = json_number_value(json_object_get(document, "version"));
    if (written < 1 || written >= current || written != (int)written) {
        return json_incref(document);
    }
    json_t *copy = json_deep_copy(document);
    for (int version = (int)written; version < current; version++) {
        steps[version - 1](copy);
    }
    json_object_set_new(copy, "version", json_integer(current));
    return copy;
}
