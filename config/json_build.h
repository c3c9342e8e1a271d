// Building JSON so that one lack of memory spoils the whole, and is checked for once. Each takes over both
// references, and gives NULL if either is NULL, as json_pack's "o" does.
#pragma once
#include <jansson.h>

static inline json_t *wb_with_item(json_t *array, json_t *value) {
    if (json_array_append_new(array, value) == 0)
        return array;
    json_decref(array);
    return NULL;
}

static inline json_t *wb_with_member(json_t *object, const char *name, json_t *value) {
    if (json_object_set_new(object, name, value) == 0)
        return object;
    json_decref(object);
    return NULL;
}
