#include "daemon/http/routes.h"

#include <string.h>

// Matches one "{name}ending" against the rest of a segment, and moves both cursors past it.
static bool match_value(const char **pattern, const char **path, wb_path_values *values, size_t *used) {
    const char *ending = strchr(*pattern, '}') + 1;
    size_t ending_length = strcspn(ending, "/");
    size_t segment_length = strcspn(*path, "/");
    if (segment_length <= ending_length)
        return false;
    size_t length = segment_length - ending_length;
    if (memcmp(*path + length, ending, ending_length) != 0 || *used + length >= sizeof values->storage)
        return false;

    char *text = memcpy(values->storage + *used, *path, length);
    text[length] = '\0';
    *used += length + 1;
    values->values[values->count].name = *pattern + 1;
    values->values[values->count++].text = text;
    *pattern = ending + ending_length;
    *path += segment_length;
    return true;
}

bool wb_path_match(const char *pattern, const char *path, wb_path_values *values) {
    size_t used = 0;
    values->count = 0;
    while (*pattern) {
        if (*pattern != '{') {
            if (*pattern++ != *path++)
                return false;
        } else if (values->count == WB_MAX_PATH_VALUES || !match_value(&pattern, &path, values, &used)) {
            return false;
        }
    }
    return *path == '\0';
}

const char *wb_path_value(const wb_path_values *values, const char *name) {
    size_t length = strlen(name);
    for (int32_t i = 0; i < values->count; i++)
        if (strncmp(values->values[i].name, name, length) == 0 && values->values[i].name[length] == '}')
            return values->values[i].text;
    return NULL;
}
